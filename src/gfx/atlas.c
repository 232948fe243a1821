// The one texture that a GPU draws sprites, glyphs and plain shapes from, so that a whole frame is
// a few draw calls. It is only a cache: a picture is copied in when first drawn, nothing is ever
// taken out, and when it is full it starts again. The renderer owns the texture.
#include "gfx/pixels.h"

#include "motion/scalar.h"

// Every GPU that SDL supports takes the smaller, and every one that drives 4K takes the larger.
enum { SMALL_SIDE = 2048, LARGE_SIDE = 4096, MOST_LINES_FOR_SMALL = 1200 };

static SDL_Texture *new_texture(SDL_Renderer *renderer, int width, int height) {
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                             SDL_TEXTUREACCESS_STATIC, width, height);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeNearest); // so slots need no gap between them
    return texture;
}

void atlas_fit(Atlas *atlas, SDL_Renderer *renderer, SDL_Point output) {
    const bool large = min_int(output.x, output.y) > MOST_LINES_FOR_SMALL;
    const int side = large ? LARGE_SIDE : SMALL_SIDE;
    if (atlas->texture && atlas->side == side)
        return;
    atlas_forget(atlas);
    atlas->side = side;
    atlas->texture = new_texture(renderer, side, side);
    const uint32_t white = 0xFFFFFFFF;
    SDL_UpdateTexture(atlas->texture, &(SDL_Rect){0, 0, 1, 1}, &white, sizeof white);
}

void atlas_forget(Atlas *atlas) {
    if (atlas->texture)
        SDL_DestroyTexture(atlas->texture);
    atlas->texture = NULL;
    atlas_clear(atlas);
}

void atlas_clear(Atlas *atlas) {
    atlas->generation++;
    atlas->next = (SDL_Point){1, 0};
    atlas->shelf_height = 1;
}

bool atlas_suits(const Atlas *atlas, const Picture *picture) {
    return max_int(picture->surface->w, picture->surface->h) <= atlas->side / 4;
}

SDL_Texture *atlas_texture_for(SDL_Renderer *renderer, Picture *picture) {
    const SDL_Surface *surface = picture->surface;
    if (!picture->own_texture) {
        picture->own_texture = new_texture(renderer, surface->w, surface->h);
        SDL_UpdateTexture(picture->own_texture, NULL, surface->pixels, surface->pitch);
    }
    return picture->own_texture;
}

bool atlas_place(Atlas *atlas, Picture *picture) {
    if (picture->generation == atlas->generation)
        return true;
    const SDL_Surface *surface = picture->surface;
    if (atlas->next.x + surface->w > atlas->side) {
        atlas->next = (SDL_Point){0, atlas->next.y + atlas->shelf_height};
        atlas->shelf_height = 0;
    }
    if (atlas->next.y + surface->h > atlas->side)
        return false;
    picture->slot = atlas->next;
    picture->generation = atlas->generation;
    SDL_UpdateTexture(atlas->texture,
                      &(SDL_Rect){atlas->next.x, atlas->next.y, surface->w, surface->h},
                      surface->pixels, surface->pitch);
    atlas->next.x += surface->w;
    atlas->shelf_height = max_int(atlas->shelf_height, surface->h);
    return true;
}
