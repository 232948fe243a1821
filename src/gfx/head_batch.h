// Draws thousands of heads, skipping each one that those in front of it hide completely.
//
// So the cost of filling pixels, on a processor or a GPU, stops growing once the stage is full. The
// picture is the same as if all were drawn, but for the soft edge of a deep pile on one pixel. The
// batch owns its arrays; zero it to start.
#pragma once

#include "gfx/art.h"

// Coverage is kept a bit a pixel, in upright strips a word wide, so that a vector holds several
// rows of a strip. A head is a few square tiles of such bits, and at 1280 x 720 just one.
enum { HEAD_TILE = 32 };

typedef struct {
    // For each frame, where it shows at all and where it is opaque.
    uint32_t inked[HEAD_FRAMES][HEAD_TILE], solid[HEAD_FRAMES][HEAD_TILE];
    ptrdiff_t place; // in `covered`, from where the first tile is
} HeadTile;

// The most heads that are drawn at one pixel in one frame of their animation.
enum { DEEPEST_PILE = 4 };

typedef struct {
    Canvas *canvas;
    Picture *pictures; // borrowed from the art
    int width;         // of the sheet that the tiles were made from
    SDL_Point origin;  // of the first tile, from a head's anchor
    SDL_Point span;    // in tiles
    HeadTile *tiles;

    bool skips_hidden;
    bool is_filling_up; // few of the latest heads were seen
    uint32_t *covered;  // by the heads so far, a strip after a strip
    size_t covered_size;
    int rows;
    SDL_Point corner; // of `covered`, in pixels

    Stamp *shown; // from the front to the back
    int count, capacity;
} HeadBatch;

// `count` is about how many will be added.
void head_batch_begin(HeadBatch *batch, Art *art, int count);

// Add heads from the front to the back.
void head_batch_add(HeadBatch *batch, const SrVec *positions, const uint8_t *frames, int count);

void head_batch_draw(HeadBatch *batch);
void head_batch_free(HeadBatch *batch);
