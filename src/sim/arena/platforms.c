#include "sim/arena/platforms.h"

#include "motion/scalar.h"

#include <math.h>

// How far inside the screen the walls are, in px, so that the art stays in view.
enum { SIDE_WALL = 5, TOP_WALL = 11, BOTTOM_WALL = 4 };

void arena_build_stage(const Arena *arena, Stage *stage) {
    const double right = STAGE_WIDTH - SIDE_WALL;
    stage_start(stage, (SrRect){0, 0, STAGE_WIDTH, STAGE_HEIGHT});
    // The floor is a bound rather than a solid, since in top view it is not there.
    stage->bounds[SR_VIEW_SIDE] = (SrRect){SIDE_WALL, -HUGE_VAL, right, arena->platforms[0].y};
    stage->bounds[SR_VIEW_TOP] = (SrRect){SIDE_WALL, TOP_WALL, right, STAGE_HEIGHT - BOTTOM_WALL};
    for (const Platform *it = arena->platforms + 1; it < arena->platforms + arena->count; it++)
        stage_add(stage,
                  (Block){.box = {it->x, it->y, it->x + it->width, it->y}, BLOCK_ONE_WAY, 1});
    stage_finish(stage);
}

static bool can_hop(const Platform *from, const Platform *to, const SrParams *params) {
    const double gap = greater(to->x - (from->x + from->width), from->x - (to->x + to->width));
    // Only a jump straight up is counted on, since every tuning can make that one.
    return gap < 0 && from->y - to->y < params->jump.height - params->jump.gravity;
}

unsigned arena_reachable(const Arena *arena, const SrParams *params) {
    unsigned reached = 1;
    for (int pass = 1; pass < arena->count; pass++)
        for (int from = 0; from < arena->count; from++)
            for (int to = 1; to < arena->count; to++)
                if (reached >> from & 1 &&
                    can_hop(&arena->platforms[from], &arena->platforms[to], params))
                    reached |= 1U << to;
    return reached;
}
