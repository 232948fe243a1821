// The floor plan for top view. Whatever bars the way is grown by the body, so that the feet are a
// point. A sweep from the left then cuts what is left into rooms: one ends wherever its top or its
// bottom changes. A gap that the body only just fits is a room of no width.
#include "sim/reach/search.h"

#include "base/memory.h"
#include "motion/scalar.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// A slanted wall is taken as stairs that cover it: steps this long in px, or this many of them.
enum { STAIR = 1, MOST_STAIRS = 512 };
enum { MOST_ROOMS = 2000000, MOST_LOOKS = 500000000 }; // the second takes about a second

typedef struct {
    SrRect *boxes;
    int count, capacity;
} Boxes;

static void add_box(Boxes *list, SrRect box) {
    list->boxes = memory_grow(list->boxes, list->count, &list->capacity, sizeof box);
    list->boxes[list->count++] = box;
}

static void add_stairs(Boxes *walls, const Block *block, const SrPlayerParams *body) {
    const Corners corners = block_corners(block);
    const SrVec *at = corners.at;
    const double rise = greater(fabs(block->slant.top), fabs(block->slant.bottom));
    const int steps = (int)clamp(ceil(lesser(rise, at[1].x - at[0].x) / STAIR), 1, MOST_STAIRS);
    for (int i = 0; i < steps; i++) {
        const double from = (double)i / steps;
        const double to = (double)(i + 1) / steps;
        const SrRect stair = {lerp(at[0].x, at[1].x, from),
                              lesser(lerp(at[0].y, at[1].y, from), lerp(at[0].y, at[1].y, to)),
                              lerp(at[0].x, at[1].x, to),
                              greater(lerp(at[3].y, at[2].y, from), lerp(at[3].y, at[2].y, to))};
        add_box(walls, sr_rect_for_feet(steps == 1 ? block->box : stair, body));
    }
}

static int by_left(const void *a, const void *b) {
    return (int)sign(((const SrRect *)a)->left - ((const SrRect *)b)->left);
}

typedef struct {
    Plan *plan;
    SrRect limits;
    Boxes across;     // the walls that the sweep is in, from the top down
    int *open, *next; // the rooms that it is in, likewise; and room for those that follow
    int open_count;
} Sweep;

static void add_door(Plan *plan, int from, int to) {
    plan->doors = memory_grow(plan->doors, plan->door_count, &plan->door_capacity, sizeof(Door));
    plan->doors[plan->door_count] = (Door){to, plan->rooms[from].first_door};
    plan->rooms[from].first_door = plan->door_count++;
}

// The room that has `gap`: an open one made wider, or a new one with a door to each that it meets.
static int room_for(Sweep *sweep, SrRect gap, int *passed) {
    Plan *plan = sweep->plan;
    while (*passed < sweep->open_count && plan->rooms[sweep->open[*passed]].box.bottom < gap.top)
        ++*passed;
    SrRect *before = *passed < sweep->open_count ? &plan->rooms[sweep->open[*passed]].box : NULL;
    if (before && before->top == gap.top && before->bottom == gap.bottom) {
        before->right = gap.right;
        return sweep->open[*passed];
    }
    plan->rooms = memory_grow(plan->rooms, plan->room_count, &plan->room_capacity, sizeof(Room));
    plan->rooms[plan->room_count] = (Room){gap, -1, -1, -1};
    for (int i = *passed;
         i < sweep->open_count && plan->rooms[sweep->open[i]].box.top <= gap.bottom; i++) {
        add_door(plan, sweep->open[i], plan->room_count);
        add_door(plan, plan->room_count, sweep->open[i]);
    }
    return plan->room_count++;
}

static void add_strip(Sweep *sweep, double left, double right) {
    int count = 0;
    int passed = 0;
    double top = sweep->limits.top;
    for (int i = 0; i <= sweep->across.count; i++) {
        const SrRect *wall = i < sweep->across.count ? &sweep->across.boxes[i] : NULL;
        const double bottom = lesser(wall ? wall->top : HUGE_VAL, sweep->limits.bottom);
        if (top <= bottom)
            sweep->next[count++] = room_for(sweep, (SrRect){left, top, right, bottom}, &passed);
        top = wall ? greater(top, wall->bottom) : top;
    }
    memcpy(sweep->open, sweep->next, (size_t)count * sizeof(int));
    sweep->open_count = count;
}

// Returns whether there were any.
static bool leave_walls(Boxes *across, double x) {
    const int before = across->count;
    across->count = 0;
    for (int i = 0; i < before; i++)
        if (across->boxes[i].right > x)
            across->boxes[across->count++] = across->boxes[i];
    return across->count < before;
}

static void enter_wall(Boxes *across, SrRect wall) {
    add_box(across, wall);
    for (int i = across->count - 1; i > 0 && across->boxes[i - 1].top > wall.top; i--) {
        across->boxes[i] = across->boxes[i - 1];
        across->boxes[i - 1] = wall;
    }
}

static bool sweep_across(Sweep *sweep, const Boxes *walls) {
    const SrRect *wall = walls->boxes;
    const SrRect *end = wall + walls->count;
    int64_t looks = 0;
    double x = sweep->limits.left;
    for (; wall < end && wall->left < x; wall++)
        enter_wall(&sweep->across, *wall);
    while (looks < MOST_LOOKS && sweep->plan->room_count < MOST_ROOMS) {
        const bool is_edge = x == sweep->limits.left || x == sweep->limits.right;
        const bool left_any = leave_walls(&sweep->across, x);
        if (is_edge || (left_any && wall < end && wall->left == x))
            add_strip(sweep, x, x);
        if (x == sweep->limits.right)
            return true;
        for (; wall < end && wall->left == x; wall++, looks += sweep->across.count)
            enter_wall(&sweep->across, *wall);
        double until = lesser(wall < end ? wall->left : HUGE_VAL, sweep->limits.right);
        for (int i = 0; i < sweep->across.count; i++, looks++)
            until = lesser(until, sweep->across.boxes[i].right);
        add_strip(sweep, x, until);
        x = until;
    }
    return false;
}

bool plan_make(Plan *plan, const Stage *stage, const SrPlayerParams *body, bool avoids_springs) {
    plan_free(plan);
    const SrRect bounds = stage->bounds[SR_VIEW_TOP];
    Sweep sweep = {.plan = plan,
                   .limits = {bounds.left + body->width / 2, bounds.top + body->height,
                              bounds.right - body->width / 2, bounds.bottom}};
    Boxes walls = {0};
    for (const Block *it = stage->blocks;
         it < stage->blocks + stage->block_count && walls.count < MOST_ROOMS; it++)
        if (block_bars(it) || (avoids_springs && it->kind == BLOCK_SPRING))
            add_stairs(&walls, it, body);
    add_box(&walls, (SrRect){.left = 2 * STAGE_FURTHEST}); // never met, and the list is never empty
    qsort(walls.boxes, (size_t)walls.count, sizeof(SrRect), by_left);
    sweep.open = memory_zeroed((size_t)walls.count * sizeof(int));
    sweep.next = memory_zeroed((size_t)walls.count * sizeof(int));
    const bool whole = walls.count < MOST_ROOMS && sweep.limits.left <= sweep.limits.right &&
                       sweep_across(&sweep, &walls);
    free(walls.boxes);
    free(sweep.across.boxes);
    free(sweep.open);
    free(sweep.next);
    return whole;
}

void plan_free(Plan *plan) {
    free(plan->rooms);
    free(plan->doors);
    *plan = (Plan){0};
}
