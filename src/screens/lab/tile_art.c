// A map's own tile pictures, dim among the collision, so that a misreading shows at a glance.
// They are drawn once into one picture, which is coarser for a larger map.
#include "base/memory.h"
#include "screens/lab/lab_view.h"
#include "view/level_view.h"

#include <SDL_image.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_SIDE = 4096, MOST_PIXELS = 6000000, MOST_FILES = 256, MOST_FILE_MIB = 16 };
enum { MOST_COATS = 16 }; // times the picture may be painted over, however the tiles overlap
enum { ALPHA = 90 };

typedef struct {
    SDL_Surface *canvas;
    Transform to_canvas;
    double pixels_left;
    WatchList *watched;
    const char *paths[MOST_FILES];
    SDL_Surface *images[MOST_FILES]; // NULL for one that cannot be read
    int count;
} Painting;

// A small PNG can unpack to any size, which its heading gives.
static bool is_modest(const Text *file) {
    enum { WIDTH_AT = 16, HEIGHT_AT = 20, MOST_SIDE = 8192 };
    uint32_t size[2] = {0, 0};
    if (file->length >= HEIGHT_AT + sizeof size[1] && strncmp(file->data + 1, "PNG", 3) == 0)
        memcpy(size, file->data + WIDTH_AT, sizeof size);
    return SDL_SwapBE32(size[0]) <= MOST_SIDE && SDL_SwapBE32(size[1]) <= MOST_SIDE;
}

static SDL_Surface *load_image(const char *path) {
    Text file = {0};
    Error unread; // the level is whole without it
    SDL_Surface *loaded = NULL;
    if (os_is_file(path) && file_read(path, MOST_FILE_MIB, &file, &unread) && is_modest(&file))
        loaded = IMG_Load_RW(SDL_RWFromConstMem(file.data, (int)file.length), true);
    SDL_Surface *image =
        loaded ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_FreeSurface(loaded);
    text_free(&file);
    return image;
}

static const SDL_Surface *image_at(Painting *painting, const char *path) {
    for (int i = 0; i < painting->count; i++)
        if (strcmp(painting->paths[i], path) == 0)
            return painting->images[i];
    if (painting->count == MOST_FILES)
        return NULL;
    painting->paths[painting->count] = path;
    watch_list_add(painting->watched, path);
    return painting->images[painting->count++] = load_image(path);
}

static void paint(void *user, const Piece *piece, const Transform *place) {
    Painting *painting = user;
    const Artwork *art = &piece->art;
    const SDL_Surface *image = art->path ? image_at(painting, art->path) : NULL;
    if (!image || painting->pixels_left < 0)
        return;
    const Transform frame =
        transform_within(&painting->to_canvas, transform_within(place, art->frame));
    const Transform back = transform_inverse(&frame);
    const SrRect box = transform_box(&frame, UNIT_SQUARE);
    SDL_Surface *canvas = painting->canvas;
    const int left = (int)clamp(round(box.left), 0, canvas->w);
    const int right = (int)clamp(round(box.right), 0, canvas->w);
    for (int y = (int)clamp(round(box.top), 0, canvas->h);
         y < clamp(round(box.bottom), 0, canvas->h); y++) {
        painting->pixels_left -= right - left;
        for (int x = left; x < right; x++) {
            const SrVec share = transform_point(&back, (SrVec){x + 0.5, y + 0.5});
            const SrVec at = {lerp(art->part.left, art->part.right, share.x),
                              lerp(art->part.top, art->part.bottom, share.y)};
            if (!rect_holds((Rect){0, 0, 1, 1}, share) ||
                !rect_holds((Rect){0, 0, image->w, image->h}, at))
                continue;
            const uint32_t pixel = surface_row(image, (int)at.y)[(int)at.x];
            if (pixel >> 31)
                surface_row(canvas, y)[x] = (pixel & 0xFFFFFF) | (uint32_t)ALPHA << 24;
        }
    }
}

void tile_art_make(TileArt *art, Map *map) {
    const Rect whole = rect_of_box(map->level.stage.extent);
    const double scale = lesser(lesser(1, LONGEST_SIDE / greater(whole.w, whole.h)),
                                sqrt(MOST_PIXELS / (whole.w * whole.h)));
    Painting painting = {
        .canvas = SDL_CreateRGBSurfaceWithFormat(0, (int)ceil(whole.w * scale),
                                                 (int)ceil(whole.h * scale), 32,
                                                 SDL_PIXELFORMAT_ARGB8888),
        .to_canvas = {{scale, 0}, {0, scale}, {-whole.x * scale, -whole.y * scale}},
        .watched = &map->files,
        .pixels_left = (double)MOST_COATS * MOST_PIXELS};
    if (!painting.canvas)
        return;
    map_visit(map, map->level.stage.extent, paint, &painting);
    for (int i = 0; i < painting.count; i++)
        SDL_FreeSurface(painting.images[i]);
    *art = (TileArt){memory_zeroed(sizeof(Picture)), {whole.x, whole.y}, scale};
    *art->picture = picture_cut(painting.canvas, (SDL_Point){0, 0}, false);
}

void tile_art_forget(const TileArt *art) {
    if (!art->picture || !art->picture->own_texture)
        return;
    SDL_DestroyTexture(art->picture->own_texture);
    art->picture->own_texture = NULL;
}

void tile_art_free(TileArt *art) {
    if (art->picture)
        picture_free(art->picture);
    free(art->picture);
    *art = (TileArt){0};
}

// Not where one of its pixels would be a large square, which tells nothing.
void tile_art_draw(const TileArt *art, Canvas *canvas) {
    enum { MOST_STRETCH = 64 };
    if (art->picture && canvas->viewport.zoom <= MOST_STRETCH * art->scale)
        draw_picture(canvas, art->picture, canvas_nearest_pixel(canvas, art->corner),
                     canvas->viewport.zoom / art->scale, WHITE);
}
