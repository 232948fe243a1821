#include "gfx/head_batch.h"

#include "base/memory.h"
#include "motion/vectorised.h"

#include <stdlib.h>

enum { ROWS_AT_ONCE = 8, VECTORS_A_TILE = HEAD_TILE / ROWS_AT_ONCE, HEADS_AT_ONCE = 256 };
// So few hide hardly any of one another, and a GPU draws them sooner than that can be found out.
enum { FEW_HEADS = 3000 };
enum { FEW_SEEN = 5 }; // one head in so many

typedef uint32_t Rows __attribute__((vector_size(4 * ROWS_AT_ONCE), aligned(4), may_alias));

_Static_assert((int)HEAD_FRAMES <= MAX_STAMP_PICTURES, "every frame can be stamped");

INLINED int tiles_for(int pixels) {
    return (pixels + HEAD_TILE - 1) / HEAD_TILE;
}

static void mark_tiles(HeadBatch *batch, int frame) {
    const Picture *picture = &batch->pictures[frame];
    for (int row = 0; row < picture->ink.h; row++)
        for (int column = 0; column < picture->ink.w; column++) {
            const uint32_t alpha = surface_row(picture->surface, row)[column] >> 24;
            const int x = picture->ink.x + column - batch->origin.x;
            const int y = picture->ink.y + row - batch->origin.y;
            HeadTile *tile = &batch->tiles[y / HEAD_TILE * batch->span.x + x / HEAD_TILE];
            tile->inked[frame][y % HEAD_TILE] |= (uint32_t)(alpha > 0) << x % HEAD_TILE;
            tile->solid[frame][y % HEAD_TILE] |= (uint32_t)(alpha == 255) << x % HEAD_TILE;
        }
}

static void make_tiles(HeadBatch *batch) {
    SDL_Rect all = {0, 0, 1, 1};
    for (int frame = 0; frame < HEAD_FRAMES; frame++)
        SDL_UnionRect(&all, &batch->pictures[frame].ink, &all);
    batch->origin = (SDL_Point){all.x, all.y};
    batch->span = (SDL_Point){tiles_for(all.w), tiles_for(all.h)};
    free(batch->tiles);
    batch->tiles = memory_zeroed((size_t)batch->span.x * (size_t)batch->span.y * sizeof(HeadTile));
    for (int frame = 0; frame < HEAD_FRAMES; frame++)
        mark_tiles(batch, frame);
}

static uint32_t *word_at(const HeadBatch *batch, int strip, int row) {
    return batch->covered + (ptrdiff_t)strip * batch->rows + row;
}

// A border round the clip counts as covered, so that a head outside needs no special case.
static void uncover(HeadBatch *batch, SDL_Rect clip) {
    const SDL_Point border = {batch->span.x * HEAD_TILE, batch->span.y * HEAD_TILE};
    const int strips = tiles_for(clip.w);
    batch->corner = (SDL_Point){clip.x - border.x, clip.y - border.y};
    batch->rows = clip.h + 2 * border.y;
    if (!batch->skips_hidden)
        return;
    const size_t size =
        (size_t)(strips + 2 * batch->span.x + 1) * (size_t)batch->rows * sizeof *batch->covered;
    if (size > batch->covered_size)
        batch->covered = memory_resize(batch->covered, batch->covered_size = size);
    memset(batch->covered, 0xFF, size);
    for (int strip = 0; strip < strips; strip++)
        memset(word_at(batch, batch->span.x + strip, border.y), 0,
               (size_t)clip.h * sizeof *batch->covered);
    for (int i = 0; i < batch->span.x * batch->span.y; i++)
        batch->tiles[i].place =
            word_at(batch, i % batch->span.x, i / batch->span.x * HEAD_TILE) - batch->covered;
}

void head_batch_begin(HeadBatch *batch, Art *art, int count) {
    const Sheet *sheet = art_sheet(art, SPRITE_SMALL_HEAD);
    batch->canvas = art->canvas;
    batch->pictures = sheet->frames;
    batch->count = 0;
    batch->is_filling_up = false;
    batch->skips_hidden = count > FEW_HEADS || art->canvas->surface;

    if (batch->width != sheet->width)
        make_tiles(batch);
    batch->width = sheet->width;
    uncover(batch, art->canvas->viewport.clip);
}

// A tile lies across two strips, `shift` bits into the left one. What spills over to the right is
// shifted in two steps, because it may be by all 32 bits.
#define LEFT_PART(rows, shift) ((rows) << (shift))
#define RIGHT_PART(rows, shift) ((rows) >> 1 >> (HEAD_TILE - 1 - (shift)))

INLINED bool shows(const Rows *left, const Rows *right, const Rows *inked, unsigned shift) {
    Rows showing = {0};
    for (int i = 0; i < VECTORS_A_TILE; i++)
        showing |=
            (LEFT_PART(inked[i], shift) & ~left[i]) | (RIGHT_PART(inked[i], shift) & ~right[i]);
    uint64_t pairs[ROWS_AT_ONCE / 2];
    memcpy(pairs, &showing, sizeof pairs);
    return pairs[0] | pairs[1] | pairs[2] | pairs[3];
}

INLINED void cover(Rows *left, Rows *right, const Rows *solid, unsigned shift) {
    for (int i = 0; i < VECTORS_A_TILE; i++) {
        left[i] |= LEFT_PART(solid[i], shift);
        right[i] |= RIGHT_PART(solid[i], shift);
    }
}

VECTORISED(add, (HeadBatch * batch, const SrVec *positions, const uint8_t *frames, int count),
           (batch, positions, frames, count)) {
    const Viewport view = batch->canvas->viewport;
    // Copies, which no store below can be thought to change.
    uint32_t *const covered = batch->covered;
    const ptrdiff_t rows = batch->rows;
    const HeadTile *const tiles = batch->tiles;
    const SDL_Point to_anchor = {batch->corner.x - batch->origin.x,
                                 batch->corner.y - batch->origin.y};
    // From the corner to a head's first tile, and half a pixel on so that truncating rounds.
    const SrVec origin = {view.origin.x - to_anchor.x + 0.5, view.origin.y - to_anchor.y + 0.5};
    const SrVec limit = {(tiles_for(view.clip.w) + batch->span.x) * HEAD_TILE,
                         view.clip.h + batch->span.y * HEAD_TILE};
    int xs[HEADS_AT_ONCE];
    int ys[HEADS_AT_ONCE];
    for (int i = 0; i < count; i++) {
        xs[i] = (int)clamp(origin.x + positions[i].x * view.zoom, 0, limit.x);
        ys[i] = (int)clamp(origin.y + positions[i].y * view.zoom, 0, limit.y);
    }

    const HeadTile *const end = tiles + (ptrdiff_t)batch->span.x * batch->span.y;
    Stamp *next = batch->shown + batch->count;
    for (int i = 0; i < count && !batch->skips_hidden; i++) {
        *next = (Stamp){(int16_t)(xs[i] + to_anchor.x), (int16_t)(ys[i] + to_anchor.y), frames[i]};
        next += xs[i] > 0 && ys[i] > 0 && xs[i] < (int)limit.x && ys[i] < (int)limit.y;
    }
    // Covering for a hidden head changes nothing. Until most are hidden, that costs a small head
    // less than a branch that cannot be foretold.
    const bool covers_anyway = end == tiles + 1 && !batch->is_filling_up;
    for (int i = 0, last = batch->skips_hidden ? count : 0; i < last; i++) {
        const int frame = frames[i];
        const unsigned shift = (unsigned)xs[i] % HEAD_TILE;
        uint32_t *left = covered + (unsigned)xs[i] / HEAD_TILE * rows + ys[i];
        uint32_t *right = left + rows;
        const HeadTile *tile = tiles;
        while (!covers_anyway && tile < end &&
               !shows((Rows *)(left + tile->place), (Rows *)(right + tile->place),
                      (const Rows *)tile->inked[frame], shift))
            tile++;
        if (tile == end)
            continue;
        *next = (Stamp){(int16_t)(xs[i] + to_anchor.x), (int16_t)(ys[i] + to_anchor.y), frame};
        next += covers_anyway
                    ? shows((Rows *)left, (Rows *)right, (const Rows *)tile->inked[frame], shift)
                    : true;
        for (; tile < end; tile++) // the tiles before it add nothing
            cover((Rows *)(left + tile->place), (Rows *)(right + tile->place),
                  (const Rows *)tile->solid[frame], shift);
    }
    batch->is_filling_up = (next - batch->shown - batch->count) * FEW_SEEN < count;
    batch->count = (int)(next - batch->shown);
}

void head_batch_add(HeadBatch *batch, const SrVec *positions, const uint8_t *frames, int count) {
    if (batch->count + count > batch->capacity) {
        batch->capacity = 2 * (batch->count + count);
        batch->shown = memory_resize(batch->shown, (size_t)batch->capacity * sizeof(Stamp));
    }
    for (int done = 0; done < count; done += HEADS_AT_ONCE)
        add(batch, positions + done, frames + done, min_int(count - done, HEADS_AT_ONCE));
}

// A soft edge hides nothing, so without this a whole volley on one spot would be drawn.
static void thin_piles(HeadBatch *batch) {
    enum { PILES = 1024 };
    struct {
        Stamp stamp;
        int depth;
    } piles[PILES] = {0}; // the latest, by a hash of the stamp
    int kept = 0;
    for (int i = 0; i < batch->count; i++) {
        const Stamp stamp = batch->shown[i];
        const unsigned hash =
            (unsigned)((stamp.x * 11 + stamp.y) * HEAD_FRAMES + stamp.picture) % PILES;
        const bool same = memcmp(&piles[hash].stamp, &stamp, sizeof stamp) == 0;
        piles[hash].stamp = stamp;
        piles[hash].depth = same ? piles[hash].depth + 1 : 1;
        batch->shown[kept] = stamp;
        kept += piles[hash].depth <= DEEPEST_PILE;
    }
    batch->count = kept;
}

void head_batch_draw(HeadBatch *batch) {
    thin_piles(batch);
    for (int front = 0, back = batch->count - 1; front < back; front++, back--) {
        const Stamp stamp = batch->shown[front];
        batch->shown[front] = batch->shown[back];
        batch->shown[back] = stamp;
    }
    if (batch->count > 0)
        draw_stamps(batch->canvas, batch->pictures, HEAD_FRAMES, batch->shown, batch->count);
}

void head_batch_free(HeadBatch *batch) {
    free(batch->tiles);
    free(batch->covered);
    free(batch->shown);
    *batch = (HeadBatch){0};
}
