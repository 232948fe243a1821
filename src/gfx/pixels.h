// What lies under the canvas, in pixels: a mesh for a GPU, and a raster for software.
#pragma once

#include "gfx/theme.h"

#include <sinerun/trig.h>

#include <SDL.h>
#include <stdbool.h>

typedef struct {
    SDL_Surface *surface; // ARGB8888; NULL if there is nothing to show
    SDL_Rect ink; // from the point that the picture is drawn at; the surface may be a little wider
    bool opaque;

    // Where a GPU has it, which is the atlas's business.
    SDL_Texture *own_texture;
    SDL_Point slot;
    unsigned generation;
} Picture;

// Copies the part of `image` that is not clear. `image` is 32 bits with alpha on top, or NULL, and
// is freed. `anchor` is the pixel of it that goes on the point that the picture is drawn at.
Picture picture_cut(SDL_Surface *image, SDL_Point anchor, bool opaque);
void picture_free(Picture *picture);

static inline uint32_t *surface_row(const SDL_Surface *surface, int y) {
    return (uint32_t *)surface->pixels + (ptrdiff_t)y * (surface->pitch / 4);
}

// The two smooth shapes that every curve is made of, in pixels. With rectangles and pictures they
// are all that the canvas asks of raster.h, for a processor, or of mesh.h, for a GPU.
//
// An edge fades over one pixel: a pixel whose centre is d outside it is covered by 0.5 - d.

// All that is within `radius` of a box: a disc if the box is a point, else a rounded rectangle.
typedef struct {
    SrVec low, high;
    double radius;
} Blob;

// All that is within `radius` of a line, with flat ends.
typedef struct {
    SrVec from;
    SrVec way; // of length 1
    double length, radius;
    SrVec cut; // of length 1; the start is square to this, to meet the line before with no gap
} Ribbon;

// A trapezoid with upright sides and hard edges. Its top and bottom are each at two heights.
typedef struct {
    int left, right;
    double tops[2], bottoms[2];
} Trapezoid;

typedef struct {
    SDL_Texture *texture; // its first texel is white, for plain shapes
    int side;
    unsigned generation; // counts fresh starts; a picture of this generation is in it
    SDL_Point next;      // pictures go along shelves, left to right and top to bottom
    int shelf_height;
} Atlas;

// Makes the texture, if there is none yet or it does not suit an output of this size.
void atlas_fit(Atlas *atlas, SDL_Renderer *renderer, SDL_Point output);
void atlas_forget(Atlas *atlas);
void atlas_clear(Atlas *atlas);

// Scenery is too big, and gets a texture of its own from atlas_texture_for().
bool atlas_suits(const Atlas *atlas, const Picture *picture);
SDL_Texture *atlas_texture_for(SDL_Renderer *renderer, Picture *picture);

// Sets the picture's slot, copying it in if need be. Returns false if there is no room.
bool atlas_place(Atlas *atlas, Picture *picture);

// Few enough to stay in the processor's cache while SDL copies them.
enum { MESH_VERTICES = 1024, MESH_INDICES = 5 * MESH_VERTICES };

typedef struct {
    SDL_Renderer *renderer;
    Atlas atlas;
    SDL_Rect scissor;
    SDL_Texture *texture; // of the triangles that are waiting
    int vertex_count, index_count;
    SDL_Vertex vertices[MESH_VERTICES];
    uint16_t indices[MESH_INDICES];
} Mesh;

void mesh_begin(Mesh *mesh, SDL_Renderer *renderer, SDL_Rect output);
void mesh_flush(Mesh *mesh);

// Call before drawing something that lies within `bounds` and must be cut to `clip`.
void mesh_confine(Mesh *mesh, SDL_Rect bounds, SDL_Rect clip);

void mesh_fill(Mesh *mesh, SDL_Rect area, Colour colour);
void mesh_blob(Mesh *mesh, const Blob *blob, Colour colour);
void mesh_ribbon(Mesh *mesh, const Ribbon *ribbon, Colour colour);
void mesh_trapezoid(Mesh *mesh, const Trapezoid *shape, Colour colour);
void mesh_picture(Mesh *mesh, Picture *picture, SDL_Rect place, Colour tint);

// One of several pictures, drawn at (x, y).
typedef struct {
    int16_t x, y;
    int picture;
} Stamp;

enum { MAX_STAMP_PICTURES = 8 };

// The same as mesh_picture() for each stamp, but quicker. No picture may be scenery.
void mesh_stamps(Mesh *mesh, Picture *pictures, int picture_count, const Stamp *stamps, int count);

void raster_fill(SDL_Surface *target, SDL_Rect area, Colour colour);
void raster_blob(SDL_Surface *target, SDL_Rect area, const Blob *blob, Colour colour);
void raster_ribbon(SDL_Surface *target, SDL_Rect area, const Ribbon *ribbon, Colour colour);

void raster_trapezoid(SDL_Surface *target, SDL_Rect area, const Trapezoid *shape, Colour colour);

// Stretches the picture if `place` is not its size, which is slow.
void raster_picture(SDL_Surface *target, SDL_Rect area, const Picture *picture, SDL_Rect place,
                    Colour tint);
