// A sprite's frame or a glyph, at the size that it is shown. Whoever makes a picture frees it.
#include "gfx/pixels.h"

#include "motion/scalar.h"

// Blending a row of whole vectors is quicker than blending a shorter, ragged one.
enum { PIXELS_A_VECTOR = 8 };

static SDL_Rect ink_box(const SDL_Surface *image) {
    SDL_Point low = {image->w, image->h};
    SDL_Point high = {0, 0};
    for (int y = 0; y < image->h; y++)
        for (int x = 0; x < image->w; x++)
            if (surface_row(image, y)[x] >> 24) {
                low = (SDL_Point){min_int(low.x, x), min_int(low.y, y)};
                high = (SDL_Point){max_int(high.x, x + 1), y + 1};
            }
    return high.x == 0 ? (SDL_Rect){0} : (SDL_Rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

Picture picture_cut(SDL_Surface *image, SDL_Point anchor, bool opaque) {
    if (!image)
        return (Picture){0};
    const SDL_Rect box = opaque ? (SDL_Rect){0, 0, image->w, image->h} : ink_box(image);
    const int width =
        opaque ? box.w : (box.w + PIXELS_A_VECTOR - 1) / PIXELS_A_VECTOR * PIXELS_A_VECTOR;
    Picture picture = {.opaque = opaque};
    if (width > 0)
        picture.surface =
            SDL_CreateRGBSurfaceWithFormat(0, width, box.h, 32, SDL_PIXELFORMAT_ARGB8888);
    if (picture.surface) {
        picture.ink = (SDL_Rect){box.x - anchor.x, box.y - anchor.y, box.w, box.h};
        SDL_ConvertPixels(box.w, box.h, image->format->format, surface_row(image, box.y) + box.x,
                          image->pitch, SDL_PIXELFORMAT_ARGB8888, picture.surface->pixels,
                          picture.surface->pitch);
        for (int y = 0; y < box.h && opaque; y++)
            for (int x = 0; x < box.w; x++)
                surface_row(picture.surface, y)[x] |= 0xFF000000;
    }
    SDL_FreeSurface(image);
    return picture;
}

void picture_free(Picture *picture) {
    if (picture->own_texture)
        SDL_DestroyTexture(picture->own_texture);
    SDL_FreeSurface(picture->surface);
    *picture = (Picture){0};
}
