#include "sim/body.h"

#include "base/memory.h"
#include "motion/scalar.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const SrRect FLAT_BOUNDS[] = {
    [SR_VIEW_SIDE] = {-HUGE_VAL, -HUGE_VAL, HUGE_VAL, 0},
    [SR_VIEW_TOP] = {-HUGE_VAL, -HUGE_VAL, HUGE_VAL, HUGE_VAL},
};

static const SrRect *bounds_of(const Stage *stage, SrView view) {
    return stage->bounded ? &stage->bounds[view] : &FLAT_BOUNDS[view];
}

static SrRect point(SrVec at) {
    return (SrRect){at.x, at.y, at.x, at.y};
}

static SrRect between(SrVec a, SrVec b) {
    return (SrRect){lesser(a.x, b.x), lesser(a.y, b.y), greater(a.x, b.x), greater(a.y, b.y)};
}

static SrRect for_feet_at(const Block *block, const SrPlayerParams *body, double x) {
    const SrSolid solid = block_solid(block);
    return block_is_slanted(block) ? sr_solid_for_feet(&solid, body, x)
                                   : sr_rect_for_feet(block->box, body);
}

// A steep face is a long way down for a hair across, so the allowance is both ways.
static bool is_under_slants(const Block *block, const SrPlayerParams *body, SrRect feet) {
    const bool falls[] = {block->slant.top > 0, block->slant.bottom < 0}; // away to the right
    const double top =
        for_feet_at(block, body, falls[0] ? feet.left + BODY_FLUSH : feet.right - BODY_FLUSH).top;
    const double bottom =
        for_feet_at(block, body, falls[1] ? feet.left + BODY_FLUSH : feet.right - BODY_FLUSH)
            .bottom;
    const SrRect grown = sr_rect_for_feet(block->box, body);
    return feet.bottom > top + BODY_FLUSH && feet.top < bottom - BODY_FLUSH &&
           feet.right > grown.left + BODY_FLUSH && feet.left < grown.right - BODY_FLUSH;
}

// Whether the body overlaps `block` with its feet anywhere in `feet`.
static bool overlaps(const SrPlayerParams *body, SrRect feet, const Block *block) {
    const SrRect grown = sr_rect_for_feet(block->box, body);
    return feet.right > grown.left && feet.left < grown.right && feet.bottom > grown.top &&
           feet.top < grown.bottom &&
           (!block_is_slanted(block) || is_under_slants(block, body, feet));
}

static bool block_holds(const Block *block, const SrPlayerParams *body, SrVec feet) {
    const SrRect box = for_feet_at(block, body, feet.x);
    return feet.x > box.left && feet.x < box.right &&
           fabs(feet.y - box.top) <= (block_is_slanted(block) ? BODY_FLUSH : 0);
}

bool body_touches(const SrPlayerParams *body, SrVec feet, SrRect box) {
    const SrRect grown = sr_rect_for_feet(box, body);
    return feet.x >= grown.left && feet.x <= grown.right && feet.y >= grown.top &&
           feet.y <= grown.bottom;
}

// The blocks that the body might touch with its feet anywhere in `feet`.
static BlockCursor near_body(const Stage *stage, const SrPlayerParams *body, SrRect feet) {
    const double across = body->width / 2 + 1; // a pixel more, against rounding
    return stage_near(stage, (SrRect){feet.left - across, feet.top - body->height - 1,
                                      feet.right + across, feet.bottom});
}

static const Block *first_overlap(const Stage *stage, const SrPlayerParams *body, SrRect feet,
                                  BlockKind kind) {
    if (!stage->has[kind])
        return NULL;
    BlockCursor near = near_body(stage, body, feet);
    for (const Block *block; (block = stage_next(&near));)
        if (block->kind == kind && overlaps(body, feet, block))
            return block;
    return NULL;
}

static SrVec within_bounds(const Stage *stage, const SrPlayerParams *body, SrVec feet) {
    const SrRect *bounds = bounds_of(stage, body->view);
    return (SrVec){clamp(feet.x, bounds->left + body->width / 2, bounds->right - body->width / 2),
                   clamp(feet.y, bounds->top + body->height, bounds->bottom)};
}

static bool is_within_bounds(const Stage *stage, const SrPlayerParams *body, SrVec feet) {
    const SrVec within = within_bounds(stage, body, feet);
    return within.x == feet.x && within.y == feet.y;
}

bool body_fits(const Stage *stage, const SrPlayerParams *body, SrVec feet) {
    return is_within_bounds(stage, body, feet) &&
           !first_overlap(stage, body, point(feet), BLOCK_SOLID);
}

bool body_is_clear(const Stage *stage, const SrPlayerParams *body, SrVec feet) {
    return body_fits(stage, body, feet) && !first_overlap(stage, body, point(feet), BLOCK_HAZARD);
}

typedef enum { WAY_UP, WAY_LEFT, WAY_RIGHT, WAY_DOWN, WAYS } Way;

static SrVec pushed_out(const SrPlayerParams *body, SrVec feet, const Block *solid, Way way) {
    const SrRect box = for_feet_at(solid, body, feet.x);
    const SrVec exits[WAYS] = {
        {feet.x, box.top}, {box.left, feet.y}, {box.right, feet.y}, {feet.x, box.bottom}};
    return exits[way];
}

static const SrPlayerParams SPECK = {.width = 0, .height = 0};

// Just above the feet, so that the floor is not in the way.
static SrVec ankle(SrVec feet) {
    return (SrVec){feet.x, feet.y - 0.01};
}

static bool is_open_way(const Stage *stage, SrVec from, SrVec corner, SrVec to) {
    return !first_overlap(stage, &SPECK, between(from, corner), BLOCK_SOLID) &&
           !first_overlap(stage, &SPECK, between(corner, to), BLOCK_SOLID);
}

// Whether a wall is between a place in the open and the nearest part of a body at `feet`.
static bool is_beyond_wall(const Stage *stage, const SrPlayerParams *body, SrVec place,
                           SrVec feet) {
    const SrVec from = ankle(place);
    const SrVec to = {clamp(from.x, feet.x - body->width / 2, feet.x + body->width / 2),
                      clamp(from.y, feet.y - body->height, feet.y)};
    return is_open_way(stage, from, from, from) &&
           !is_open_way(stage, from, (SrVec){to.x, from.y}, to) &&
           !is_open_way(stage, from, (SrVec){from.x, to.y}, to);
}

// Leaves the solid by each side, and goes on from there each way until clear, which also gets the
// body out of a corner. Returns the nearest such place, or `feet` if there is none.
static SrVec nearest_room(const Stage *stage, const SrPlayerParams *body, SrVec feet) {
    feet = within_bounds(stage, body, feet);
    const Block *first = first_overlap(stage, body, point(feet), BLOCK_SOLID);
    SrVec nearest = feet;
    double least = HUGE_VAL;
    for (int i = 0; first && i < WAYS * WAYS; i++) {
        SrVec at = pushed_out(body, feet, first, (Way)(i / WAYS));
        for (const Block *solid; (solid = first_overlap(stage, body, point(at), BLOCK_SOLID));)
            at = pushed_out(body, at, solid, (Way)(i % WAYS));
        const bool is_last_resort =
            stage->rules == RULES_NOW && is_beyond_wall(stage, body, feet, at);
        const double distance = sr_length((SrVec){at.x - feet.x, at.y - feet.y}) +
                                (is_last_resort ? STAGE_FURTHEST : 0);
        if (distance < least && is_within_bounds(stage, body, at) && at.y <= stage->extent.bottom) {
            least = distance;
            nearest = at;
        }
    }
    return nearest;
}

// The ground that holds the body up, or NULL.
static const Block *ground_under(const Stage *stage, const SrPlayerParams *body, SrVec feet) {
    BlockCursor near = near_body(stage, body, point(feet));
    for (const Block *block; (block = stage_next(&near));)
        if (block_is_ground(block) && block_holds(block, body, feet))
            return block;
    return NULL;
}

// Whether level ground holds the body up, under every place for the feet from `left` to `right`.
static bool is_supported(const Stage *stage, const SrPlayerParams *body, double left, double right,
                         double y) {
    if (y >= bounds_of(stage, SR_VIEW_SIDE)->bottom)
        return true;
    BlockCursor near = near_body(stage, body, (SrRect){left, y, right, y});
    for (const Block *block; (block = stage_next(&near));) {
        const SrRect box = sr_rect_for_feet(block->box, body);
        if (block_is_ground(block) && block->slant.top == 0 && box.top == y && box.left < left &&
            box.right > right)
            return true;
    }
    return false;
}

SrPlayer body_at(const Stage *stage, const SrPlayerParams *body, SrVec feet) {
    feet = nearest_room(stage, body, feet);
    if (body->view == SR_VIEW_TOP)
        return (SrPlayer){.x = feet.x, .y = feet.y};
    const bool stands =
        feet.y >= bounds_of(stage, SR_VIEW_SIDE)->bottom || ground_under(stage, body, feet);
    return (SrPlayer){
        .x = feet.x, .y = feet.y, .airborne = !stands, .touching[1].y = stands ? -1 : 0};
}

// The open space across and up and down from a place; none if it is in a solid.
static SrVec room_at(const Stage *stage, SrVec place) {
    const SrVec at = ankle(place);
    SrRect room = stage->extent;
    for (const Block *it = stage->blocks; it < stage->blocks + stage->block_count; it++) {
        const SrRect box = for_feet_at(it, &SPECK, at.x);
        const bool in_row = it->kind == BLOCK_SOLID && at.y > box.top && at.y < box.bottom;
        const bool in_column = it->kind == BLOCK_SOLID && at.x >= box.left && at.x <= box.right;
        room.left = in_row && box.left <= at.x ? greater(room.left, box.right) : room.left;
        room.right = in_row && box.right >= at.x ? lesser(room.right, box.left) : room.right;
        room.top = in_column && box.top <= at.y ? greater(room.top, box.bottom) : room.top;
        room.bottom = in_column && box.bottom >= at.y ? lesser(room.bottom, box.top) : room.bottom;
    }
    return (SrVec){greater(room.right - room.left, 0), greater(room.bottom - room.top, 0)};
}

bool body_can_start(const Stage *stage, const SrPlayerParams *body, SrVec start, double near,
                    Error *error) {
    const SrVec inside = within_bounds(stage, body, start);
    const SrVec feet = nearest_room(stage, body, start);
    if (!body_fits(stage, body, feet) || is_beyond_wall(stage, body, inside, feet) ||
        sr_length((SrVec){feet.x - inside.x, feet.y - inside.y}) > near) {
        const SrVec room = room_at(stage, start);
        return FAIL(error, "the start at %g,%g has %g x %g px of room, and the body is %g x %g",
                    start.x, start.y, room.x, room.y, body->width, body->height);
    }
    return body_is_clear(stage, body, feet) ||
           FAIL(error, "the start at %g,%g is inside a hazard", start.x, start.y);
}

// Where the feet are on several grips, the most slippery counts, and any counts before ordinary.
static double grip_under(const Stage *stage, const SrPlayerParams *body, SrVec feet) {
    double grip = HUGE_VAL;
    BlockCursor near = near_body(stage, body, point(feet));
    for (const Block *block; (block = stage_next(&near));) {
        const SrRect box = sr_rect_for_feet(block->box, body);
        const bool stood_on = body->view == SR_VIEW_SIDE && block_holds(block, body, feet);
        const bool stood_in = block->kind == BLOCK_SURFACE && feet.y <= block->box.bottom &&
                              (!block_is_slanted(block) || overlaps(body, point(feet), block));
        if (block->grip != 1 && feet.x > box.left && feet.x < box.right && (stood_on || stood_in))
            grip = lesser(grip, block->grip);
    }
    return grip == HUGE_VAL ? 1 : grip;
}

double body_control(const Stage *stage, const SrPlayer *player, const SrParams *params) {
    if (player->airborne)
        return params->jump.air_control;
    return stage->has_grip ? grip_under(stage, &params->player, feet_of(player)) : 1;
}

// Enough for any but a huge or very fast body among tiny tiles, which goes to the heap.
enum { FEW_SOLIDS = 64 };

// Copies up to `room` of the solids in `area`, and returns how many there are.
static int gather(const Stage *stage, SrRect area, SrSolid *solids, int room) {
    int count = 0;
    BlockCursor near = stage_near(stage, area);
    for (const Block *block; (block = stage_next(&near));)
        if (block_is_ground(block) && count++ < room)
            solids[count - 1] = block_solid(block);
    return count;
}

// Returns false, and does nothing, if the body starts inside a solid and `must_fit`.
static bool slide(const Stage *stage, SrPlayer *player, const SrParams *params, SrInput input,
                  bool must_fit, SrSides *touched) {
    const SrRect area = sr_player_reach(player, params);
    SrSolid few[FEW_SOLIDS];
    SrSolid *solids = few;
    const int count = gather(stage, area, few, FEW_SOLIDS);
    if (count > FEW_SOLIDS) {
        solids = memory_zeroed((size_t)count * sizeof *solids);
        gather(stage, area, solids, count);
    }
    const SrVec feet = feet_of(player);
    bool fits = !must_fit || is_within_bounds(stage, &params->player, feet);
    for (int i = 0; must_fit && i < count; i++)
        fits &= solids[i].one_way || !body_touches(&params->player, feet, solids[i].box) ||
                !overlaps(&params->player, point(feet),
                          &(Block){.box = solids[i].box, .slant = solids[i].slant});
    if (fits)
        *touched = sr_player_slide(player, params, input,
                                   &(SrRoom){solids, count, bounds_of(stage, params->player.view)});
    if (solids != few)
        free(solids);
    return fits;
}

// Ground is safe if the whole body is on it with a width to spare, and no hazard is that near.
static bool is_safe(const Stage *stage, const SrPlayerParams *body, SrVec feet) {
    const double spare = body->width;
    const double upright = body->view == SR_VIEW_TOP ? spare : 0;
    const SrRect around = {feet.x - spare, feet.y - upright, feet.x + spare, feet.y + upright};
    return !first_overlap(stage, body, around, BLOCK_HAZARD) &&
           (body->view == SR_VIEW_TOP ||
            is_supported(stage, body, around.left, around.right, feet.y));
}

// `from` itself if there is none within a few screens.
static SrVec nearest_safe_ground(const Stage *stage, const SrPlayerParams *body, SrVec from) {
    const double far = 4 * STAGE_WIDTH;
    SrVec nearest = from;
    double least = HUGE_VAL;
    BlockCursor near =
        stage_near(stage, (SrRect){from.x - far, from.y - far, from.x + far, from.y + far});
    for (const Block *block; (block = stage_next(&near));) {
        const SrRect box = block->box;
        const double middle = (box.left + box.right) / 2;
        const double leeway = greater((box.right - box.left) / 2 - body->width, 0);
        const SrVec at = {clamp(from.x, middle - leeway, middle + leeway), box.top};
        const double distance = sr_length((SrVec){at.x - from.x, at.y - from.y});
        if (distance < least && body_fits(stage, body, at) && is_safe(stage, body, at)) {
            least = distance;
            nearest = at;
        }
    }
    return nearest;
}

void body_put_back(const Stage *stage, SrPlayer *player, SrVec *safe, const SrPlayerParams *body) {
    // A place that was safe in top view may be over the very pit, as may the start.
    if (body_at(stage, body, *safe).airborne)
        *safe = nearest_safe_ground(stage, body, *safe);
    const bool jump_held = player->jump_held; // so that a button still held is no new press
    *player = body_at(stage, body, *safe);
    player->jump_held = jump_held;
}

// Only the velocity along the spring changes. Returns one that the body has just entered.
static const Block *meet_springs(const Stage *stage, SrPlayer *player, const SrPlayerParams *body,
                                 SrVec from) {
    const Block *spring = NULL;
    const SrRect way = between(from, feet_of(player));
    BlockCursor near = near_body(stage, body, way);
    for (const Block *it; (it = stage_next(&near));) {
        if (it->kind != BLOCK_SPRING || !overlaps(body, way, it) || overlaps(body, point(from), it))
            continue;
        const double speed = sr_length(it->push);
        const SrVec aside = {-it->push.y / speed, it->push.x / speed};
        const double kept = dot((SrVec){player->xspeed, player->yspeed}, aside);
        sr_player_push(player, (SrVec){it->push.x + kept * aside.x, it->push.y + kept * aside.y});
        player->airborne &= body->view == SR_VIEW_SIDE;
        spring = it;
    }
    return spring;
}

Contacts body_step(const Stage *stage, SrPlayer *player, SrVec *safe, const SrParams *params,
                   SrInput input) {
    const SrPlayerParams *body = &params->player;
    const bool side_view = body->view == SR_VIEW_SIDE;
    // Top view may have left the body any distance from the flat floor.
    if (!stage->bounded && side_view && !player->airborne)
        player->y = 0;
    const bool grips = stage->has_grip && !player->airborne;
    const double grip = grips ? grip_under(stage, body, feet_of(player)) : 1;
    player->as_in_1_1 = stage->rules != RULES_NOW;
    Contacts contacts = {.jumped = sr_player_accelerate(player, params, input, grip)};
    if (stage->rules == RULES_1)
        player->peaked = false;

    SrVec from = feet_of(player);
    if (!slide(stage, player, params, input, stage->has[BLOCK_SOLID], &contacts.touched)) {
        from = nearest_room(stage, body, from);
        player->x = from.x;
        player->y = from.y;
        slide(stage, player, params, input, false, &contacts.touched);
    }
    if (!stage->bounded)
        return contacts;

    const SrVec to = feet_of(player);
    const SrVec corner = {to.x, from.y};
    contacts.hazard = first_overlap(stage, body, between(from, to), BLOCK_HAZARD) && // seldom
                      (first_overlap(stage, body, between(from, corner), BLOCK_HAZARD) ||
                       first_overlap(stage, body, between(corner, to), BLOCK_HAZARD));
    contacts.spring = stage->has[BLOCK_SPRING] ? meet_springs(stage, player, body, from) : NULL;
    contacts.pit = side_view && to.y - body->height > stage->extent.bottom;
    if (safe && (contacts.hazard || contacts.pit))
        body_put_back(stage, player, safe, body);
    else if (safe && !player->airborne && is_safe(stage, body, to))
        *safe = to;
    return contacts;
}
