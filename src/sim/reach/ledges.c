#include "sim/reach/ledges.h"

#include "base/memory.h"
#include "motion/scalar.h"

#include <math.h>
#include <stdlib.h>

static const double MARGIN = 0.25; // gives a ledge an area, in px

static void add(Ledges *ledges, Ledge ledge) {
    ledges->items = memory_grow(ledges->items, ledges->count, &ledges->capacity, sizeof ledge);
    ledges->items[ledges->count++] = ledge;
}

static int by_place(const void *first, const void *second) {
    const Ledge *a = first;
    const Ledge *b = second;
    return (int)sign(a->y != b->y               ? a->y - b->y
                     : a->first_x != b->first_x ? a->first_x - b->first_x
                                                : a->gradient - b->gradient);
}

// Zero for two that lie in one straight line.
static double line_order(const Ledge *a, const Ledge *b) {
    return a->gradient != b->gradient
               ? a->gradient - b->gradient
               : (a->y - a->gradient * a->left) - (b->y - b->gradient * b->left);
}

static int by_line(const void *first, const void *second) {
    const Ledge *a = first;
    const Ledge *b = second;
    return (int)sign(line_order(a, b) != 0 ? line_order(a, b) : a->first_x - b->first_x);
}

static void sort(Ledges *ledges, int (*order)(const void *, const void *)) {
    if (ledges->count > 0)
        qsort(ledges->items, (size_t)ledges->count, sizeof(Ledge), order);
}

static Ledge top_of(const Block *block, const SrPlayerParams *body) {
    const SrRect box = block->box;
    const SrRect feet = sr_rect_for_feet(box, body);
    return (Ledge){block_corners(block).at[0].y,
                   box.left,
                   box.right,
                   feet.left,
                   feet.right,
                   block->slant.top / (box.right - box.left)};
}

static bool can_be_ledge(const Stage *stage, const SrPlayerParams *body, const Block *block) {
    const double y = block->box.top;
    if (body->view == SR_VIEW_TOP)
        return block->kind == BLOCK_SOLID && block->slant.top == 0 &&
               y - body->height >= stage->extent.top && y <= stage->extent.bottom;
    const SrSolid solid = block_solid(block);
    return block_is_ground(block) && sr_solid_is_floor(&solid) &&
           y - body->height <= stage->extent.bottom;
}

// Leaves out of `part` the feet that clear an edge which slants away from them. `depth` is how far
// its furthest point reaches past them, and `slant` is positive if that point is at the left.
static void trim(Ledge *part, SrRect box, double slant, double depth, double half_width) {
    if (depth >= fabs(slant))
        return;
    const double across = half_width + (box.right - box.left) * depth / fabs(slant);
    if (slant > 0)
        part->last_x = lesser(part->last_x, box.left + across);
    else
        part->first_x = greater(part->first_x, box.right - across);
}

// The parts of level `ground` where the body would be in a solid or a hazard.
static void find_blocked(Ledges *blocked, const Stage *stage, const SrPlayerParams *body,
                         const Ledge *ground) {
    blocked->count = 0;
    BlockCursor near =
        stage_near(stage, (SrRect){ground->left - body->width, ground->y - body->height,
                                   ground->right + body->width, ground->y});
    for (const Block *block; (block = stage_next(&near));) {
        const SrRect feet = sr_rect_for_feet(block->box, body);
        if (!block_bars(block) || feet.top >= ground->y || feet.bottom <= ground->y)
            continue;
        Ledge part = {.first_x = feet.left, .last_x = feet.right};
        trim(&part, block->box, block->slant.top, ground->y - feet.top, body->width / 2);
        trim(&part, block->box, -block->slant.bottom, feet.bottom - ground->y, body->width / 2);
        add(blocked, part);
    }
    sort(blocked, by_place);
}

// The feet may be flush against a wall, but not on the very end of the ground.
static void add_part(Ledges *ledges, const Ledge *ground, double first_x, double last_x,
                     double half_width) {
    if (first_x > last_x || last_x <= ground->first_x || first_x >= ground->last_x)
        return;
    add(ledges, (Ledge){ground->y, greater(ground->left, first_x - half_width),
                        lesser(ground->right, last_x + half_width), first_x, last_x, 0});
}

static void add_clear_parts(Ledges *ledges, const Ledge *ground, const Ledges *blocked,
                            SrRect extent, double half_width) {
    double from = greater(ground->first_x, extent.left + half_width);
    const double end = lesser(ground->last_x, extent.right - half_width);
    for (int i = 0; i < blocked->count; i++) {
        add_part(ledges, ground, from, lesser(blocked->items[i].first_x, end), half_width);
        from = greater(from, blocked->items[i].last_x);
    }
    add_part(ledges, ground, from, end, half_width);
}

// The outside of the map's ceiling and walls, unless there is nothing else to stand on.
static void drop_roof(Ledges *ledges, SrRect extent) {
    int kept = 0;
    for (int i = 0; i < ledges->count; i++) {
        const Ledge ledge = ledges->items[i];
        if (ledge.y > extent.top || ledge.gradient != 0 ||
            (ledge.left > extent.left && ledge.right < extent.right))
            ledges->items[kept++] = ledge;
    }
    ledges->count = kept > 0 ? kept : ledges->count;
}

SrVec ledge_surface(const Ledge *ledge, double x) {
    x = clamp(x, ledge->left, ledge->right);
    return (SrVec){x, ledge->y + ledge->gradient * (x - ledge->left)};
}

// The corner that is uphill holds the body.
static SrVec feet_on(const Ledge *ledge, double half_width, double x) {
    return (SrVec){x, ledge_surface(ledge, x - sign(ledge->gradient) * half_width).y};
}

SrVec ledge_feet(const Ledges *ledges, int index, double x) {
    return feet_on(&ledges->items[index], ledges->half_width, x);
}

// A slope counts, whole, if there is room on its middle.
static bool is_open(const Stage *stage, const SrPlayerParams *body, const Ledge *slope) {
    const double half_width = body->width / 2;
    const double middle = (slope->left + slope->right) / 2 + sign(slope->gradient) * half_width;
    return body_is_clear(stage, body, feet_on(slope, half_width, middle));
}

static void place_ledges(Ledges *ledges, SrRect extent) {
    stage_start(&ledges->places, extent);
    for (const Ledge *it = ledges->items; it < ledges->items + ledges->count; it++) {
        const double end = ledge_surface(it, it->right).y;
        const SrRect box = {it->first_x - MARGIN, lesser(it->y, end) - MARGIN, it->last_x + MARGIN,
                            greater(it->y, end) + MARGIN};
        stage_add(&ledges->places, (Block){.box = box, BLOCK_SURFACE, 1});
    }
    stage_finish(&ledges->places);
}

void ledges_find(Ledges *ledges, const Stage *stage, const SrPlayerParams *body) {
    Ledges tops = {0};
    Ledges blocked = {0};
    for (int i = 0; i < stage->block_count; i++)
        if (can_be_ledge(stage, body, &stage->blocks[i]))
            add(&tops, top_of(&stage->blocks[i], body));
    sort(&tops, by_line);

    ledges->count = 0;
    ledges->half_width = body->width / 2;
    for (int i = 0; i < tops.count;) {
        // Tops in line join across any crack that is too narrow to fall down.
        Ledge ground = tops.items[i++];
        for (; i < tops.count && line_order(&tops.items[i], &ground) == 0 &&
               tops.items[i].first_x < ground.last_x;
             i++) {
            ground.right = greater(ground.right, tops.items[i].right);
            ground.last_x = greater(ground.last_x, tops.items[i].last_x);
        }
        if (ground.gradient == 0) {
            find_blocked(&blocked, stage, body, &ground);
            add_clear_parts(ledges, &ground, &blocked, stage->extent, body->width / 2);
        } else if (is_open(stage, body, &ground)) {
            add(ledges, ground);
        }
    }
    drop_roof(ledges, stage->extent);
    sort(ledges, by_place);
    place_ledges(ledges, stage->extent);
    ledges_free(&tops);
    ledges_free(&blocked);
}

void ledges_free(Ledges *ledges) {
    free(ledges->items);
    stage_free(&ledges->places);
    *ledges = (Ledges){0};
}

int ledges_next(BlockCursor *near) {
    const Block *place = stage_next(near);
    return place ? (int)(place - near->stage->blocks) : -1;
}

bool ledge_holds(const Ledges *ledges, int index, SrVec feet) {
    const Ledge *ledge = &ledges->items[index];
    return feet.x >= ledge->first_x && feet.x <= ledge->last_x &&
           fabs(feet.y - ledge_feet(ledges, index, feet.x).y) <=
               (ledge->gradient == 0 ? 0 : BODY_FLUSH);
}

int ledge_under(const Ledges *ledges, SrVec feet) {
    BlockCursor near = stage_near(&ledges->places, (SrRect){feet.x, feet.y, feet.x, feet.y});
    int index = ledges_next(&near);
    while (index >= 0 && !ledge_holds(ledges, index, feet))
        index = ledges_next(&near);
    return index;
}

int ledge_near(const Ledges *ledges, SrVec point, double distance) {
    int nearest = -1;
    const double across = distance + ledges->half_width;
    BlockCursor near = stage_near(&ledges->places, (SrRect){point.x - across, point.y - distance,
                                                            point.x + across, point.y + distance});
    for (int i; (i = ledges_next(&near)) >= 0;) {
        const SrVec at = ledge_surface(&ledges->items[i], point.x);
        const double away = sr_length((SrVec){point.x - at.x, point.y - at.y});
        if (away <= distance) {
            distance = away;
            nearest = i;
        }
    }
    return nearest;
}
