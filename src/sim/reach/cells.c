// Tells the side view's search whether a state is like one that it has had.
#include "sim/reach/search.h"

#include "base/memory.h"
#include "base/random.h"
#include "motion/scalar.h"

#include <math.h>

// States on the ground have no height or fall to vary, so they can afford smaller cells.
enum { GROUND_DETAIL = 1, FINEST = CELL_DETAILS - 1 + GROUND_DETAIL };
enum { FEWEST_BITS = 1 << 24, MOST_BITS = 1 << 27, BITS_A_CELL = 4096 };

// How many of the coarsest cells span a jump's height, and the speeds from rest to the highest.
static const double CELLS_A_JUMP = 2.7;
static const double CELLS_A_SPEED = 1.5;

enum {
    AIRBORNE = 1 << 0,
    CUT = 1 << 1,
    MUST_RELEASE = 1 << 2,
    MUST_JUMP = 1 << 3,
    COYOTE = 1 << 4,
    LAST_COYOTE = 1 << 5,
    AIR_JUMP = 1 << 6, // times the number used
};

// In step with the motion, but neither far below the level's features nor far above them.
static double coarsest_size(const Level *level, const SrParams *params) {
    const SrPlayerParams *body = &params->player;
    const double feature =
        greater(lesser(level->tile.x, level->tile.y), lesser(body->width, body->height));
    return clamp(params->jump.height / CELLS_A_JUMP, feature / 2, 3 * feature);
}

void cells_start(CellSet *set, const Level *level, const SrParams *params) {

    const SrRect extent = level->stage.extent;
    const double size = coarsest_size(level, params);
    const double finest = 1 << FINEST;
    const double cells =
        (extent.right - extent.left) * (extent.bottom - extent.top) / (size * size);

    set->ceiling = extent.top - size;
    set->per_px = finest / size;
    const double across = CELLS_A_SPEED / params->player.max_speed;
    const double upright = CELLS_A_SPEED / sr_jump_speed(&params->jump);
    set->per_speed = (SrVec){finest * across, finest * upright};
    set->air_jumps = params->jump.air_jumps;
    uint64_t bits = FEWEST_BITS;
    while (bits < MOST_BITS && (double)bits < cells * BITS_A_CELL)
        bits *= 2;
    set->bits = memory_zeroed(bits / 8);
    set->bit_mask = bits - 1;
}

// Moved far enough from zero that rounding towards it is rounding down.
static int64_t whole(double value) {
    return (int64_t)(value + 0x1p42);
}

Cell cell_of(const CellSet *set, const SrPlayer *body, bool cut) {
    const bool coyote = body->airborne && body->coyote_left > 0;
    const bool can_jump = !body->airborne || coyote || body->air_jumps_used < set->air_jumps;
    unsigned flags = body->airborne ? AIRBORNE + AIR_JUMP * (unsigned)body->air_jumps_used : 0;
    flags |= cut ? CUT : 0;
    flags |= can_jump && body->jump_held ? MUST_RELEASE : 0;
    flags |= can_jump && body->buffer_left > 0 ? MUST_JUMP : 0;
    flags |= !coyote ? 0 : body->coyote_left > 1 ? COYOTE : LAST_COYOTE;
    // Rest is in the middle of a cell, so that opposite ways are alike; but a jump's peak is not.
    const double half = 1 << (FINEST - 1);
    return (Cell){.x = whole(body->x * set->per_px),
                  .y = whole(greater(body->y, set->ceiling) * set->per_px),
                  .xspeed = whole(body->xspeed * set->per_speed.x + half),
                  .yspeed = whole(body->yspeed * set->per_speed.y + (body->airborne ? 0 : half)),
                  .flags = flags,
                  .on_edge_or_ground = coyote || !body->airborne};
}

static Cell coarsened(const Cell *cell, int detail) {
    const int shift = FINEST - detail;
    const int x_shift = shift - (cell->on_edge_or_ground && detail > 0 ? GROUND_DETAIL : 0);
    const int y_shift = cell->flags & AIRBORNE ? shift : x_shift;
    return (Cell){cell->x >> x_shift,    cell->y >> y_shift, cell->xspeed >> x_shift,
                  cell->yspeed >> shift, cell->flags,        cell->on_edge_or_ground};
}

// Each part has a large odd factor of its own, which is cheaper than mixing them one by one.
static uint64_t key_of(const Cell *fine, int detail) {
    const Cell cell = coarsened(fine, detail);
    return (uint64_t)cell.x * 0x9E3779B97F4A7C15U + (uint64_t)cell.y * 0xC2B2AE3D27D4EB4FU +
           (uint64_t)cell.xspeed * 0x165667B19E3779F9U +
           (uint64_t)cell.yspeed * 0xD6E8FEB86659FD93U + cell.flags;
}

// Two numbers are in one cell if they differ only in the bits that coarsening drops.
bool cell_same(const Cell *a, const Cell *b, int detail) {
    const Cell differences = {a->x ^ b->x,           a->y ^ b->y, a->xspeed ^ b->xspeed,
                              a->yspeed ^ b->yspeed, a->flags,    a->on_edge_or_ground};
    const Cell left = coarsened(&differences, detail);
    return a->flags == b->flags && !(left.x | left.y | left.xspeed | left.yspeed);
}

int cells_add(CellSet *set, const Cell *cell, int finest) {
    int coarsest_new = CELL_DETAILS;
    for (int detail = finest; detail >= 0; detail--) {
        const uint64_t bit =
            hash_mix(key_of(cell, detail), hash_mix((uint64_t)detail, 0)) & set->bit_mask;
        const uint64_t mask = (uint64_t)1 << bit % 64;
        if (set->bits[bit / 64] & mask)
            break; // and so it has been in each coarser cell, which holds this one
        coarsest_new = detail;
        set->bits[bit / 64] |= mask;
    }
    return coarsest_new;
}
