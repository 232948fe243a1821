// In side view the feet move along x, and then along y. Each move follows a face that is nearer to
// its own axis than to the other, and is stopped by the rest: so x climbs a floor and stops at a
// wall, and y runs down a wall and stops on a floor. In top view they slide along any face.
#include "motion/scalar.h"
#include "motion/trace.h"

// Nearly straight down, so that running with a stick does not drop through by accident.
static const double DROP_TILT = 0.85;
enum { MOST_GLANCES = 8 }; // in a tick, off the sides of a round wall

static double along(SrVec point, Axis axis) {
    return axis == ACROSS ? point.x : point.y;
}

static SrVec moved_to(SrVec point, Axis axis, double place) {
    return axis == ACROSS ? (SrVec){place, point.y} : (SrVec){point.x, place};
}

static bool is_stopped(const Trace *trace) {
    return trace->normal.x != 0 || trace->normal.y != 0;
}

// Along the face, until it ends or the move does.
static SrVec along_face(const Slide *slide, const Trace *trace, Axis axis, double target) {
    const SrVec from = trace->at;
    const SrVec end =
        sr_face_end(&slide->room->solids[trace->solid], slide->body, trace->normal, axis);
    const double share = (target - along(from, axis)) / (along(end, axis) - along(from, axis));
    if (!(share >= 0 && share < 1))
        return end;
    return moved_to((SrVec){lerp(from.x, end.x, share), lerp(from.y, end.y, share)}, axis, target);
}

static inline Trace advance(const Slide *slide, SrVec from, Axis axis, double target) {
    Trace trace = sr_trace(slide, from, moved_to(from, axis, target));
    double turned = 0; // which way the face being followed turns the move aside
    for (int legs = slide->near_slope ? 4 * slide->room->count : 0; legs > 0; legs--) {
        const SrVec normal = trace.normal;
        const double aside = along(normal, axis == ACROSS ? UPRIGHT : ACROSS);
        const bool follows = normal.x * normal.y != 0 && is_shallow(normal) == (axis == ACROSS) &&
                             aside * turned >= 0;
        if (is_stopped(&trace) ? !follows : along(trace.at, axis) == target)
            break;
        turned = aside;
        trace = sr_trace(slide, trace.at,
                         follows ? along_face(slide, &trace, axis, target)
                                 : moved_to(trace.at, axis, target));
    }
    return trace;
}

// The highest platform that the feet come down through, in place of `ground` if it is no lower.
// The feet are taken along the straight line, so that a fast diagonal fall cannot cut the corner.
static void meet_platforms(const Slide *slide, SrVec from, SrVec to, Trace *ground) {
    for (int i = 0; slide->on_platforms && !slide->near_slope && i < slide->room->count; i++) {
        const SrRect box = sr_rect_for_feet(slide->room->solids[i].box, slide->body);
        if (!slide->room->solids[i].one_way || from.y > box.top || to.y <= box.top)
            continue;
        const double x = lerp(from.x, to.x, (box.top - from.y) / (to.y - from.y));
        if (x >= box.left && x <= box.right && box.top <= ground->at.y)
            *ground = (Trace){{to.x, box.top}, {0, -1}, i};
    }
}

// A jump of height H must get onto a ledge H px up, though its highest tick is a hair below H. So
// at the peak, feet that are no more than that below a ledge in their way are lifted onto it.
static void mount_ledge(const Slide *slide, SrPlayer *player, const SrJumpParams *jump) {
    const SrVec feet = {player->x, player->y};
    const double highest =
        sr_trace(slide, feet, (SrVec){feet.x, feet.y - sr_jump_shortfall(jump) - ROUNDING}).at.y;
    for (int i = 0; i < slide->room->count; i++) {
        const SrSolid *solid = &slide->room->solids[i];
        const SrRect box = sr_solid_for_feet(solid, slide->body, feet.x);
        if (box.top < highest || box.top >= player->y)
            continue;
        const double x =
            advance(slide, (SrVec){feet.x, box.top}, ACROSS, feet.x + player->xspeed).at.x;
        const bool holds = solid->one_way
                               ? slide->on_platforms && feet.x >= box.left && feet.x <= box.right
                               : x > box.left && x < box.right;
        if (holds)
            player->y = box.top;
    }
}

static SrHit hit_of(const Trace *trace) {
    return (SrHit){trace->normal, trace->solid};
}

static SrSides slide_from_side(const Slide *slide, SrPlayer *player, SrVec from) {
    const SrVec wanted = {player->x + player->xspeed, player->y + player->yspeed};
    const Trace across = advance(slide, from, ACROSS, wanted.x);
    SrSides touched = {
        .left = across.at.x > wanted.x, .right = across.at.x < wanted.x, .across = hit_of(&across)};

    Trace upright = advance(slide, across.at, UPRIGHT, wanted.y);
    touched.above = upright.at.y > wanted.y;
    meet_platforms(slide, from, (SrVec){across.at.x, wanted.y}, &upright);
    if (!is_stopped(&upright) && player->yspeed >= 0) {
        // Feet that come down exactly to the ground have landed. A walker also follows it down.
        const bool walks = slide->near_slope && is_floor(player->touching[1]);
        const double lowest = wanted.y + (walks ? fabs(across.at.x - from.x) : 0);
        const Trace below =
            sr_trace(slide, upright.at, (SrVec){upright.at.x, lowest + 4 * ROUNDING});
        if (is_floor(below.normal) && below.at.y <= lowest)
            upright = below;
    }
    // Two steep faces that wedge the body hold it as a floor would, or it could never jump out.
    touched.below = is_stopped(&upright) && !touched.above;
    touched.upright = hit_of(&upright);
    if (touched.below && !is_floor(touched.upright.normal))
        touched.upright.normal = (SrVec){0, -1};

    player->x = upright.at.x;
    player->y = upright.at.y;
    if (touched.left || touched.right)
        player->xspeed = 0;
    if (touched.below)
        sr_player_land(player, player->y);
    else if (touched.above)
        player->yspeed = greater(player->yspeed, 0);
    player->touching[0] = touched.across.normal;
    player->touching[1] = touched.upright.normal;
    return touched;
}

static void note_side(SrSides *touched, SrVec normal) {
    touched->left |= normal.x > 0;
    touched->right |= normal.x < 0;
    touched->above |= normal.y > 0;
    touched->below |= normal.y < 0;
}

static void glide(const Slide *slide, SrPlayer *player, SrVec to, SrSides *touched) {
    SrVec walls[2] = {{0, 0}, {0, 0}}; // the last two that were met
    for (int i = 0; i < MOST_GLANCES; i++) {
        const Trace trace = sr_trace(slide, (SrVec){player->x, player->y}, to);
        const SrVec normal = trace.normal;
        player->x = trace.at.x;
        player->y = trace.at.y;
        if (!is_stopped(&trace))
            return;
        walls[1] = walls[0];
        walls[0] = normal;
        const SrVec velocity = sr_along_walls((SrVec){player->xspeed, player->yspeed}, walls);
        const SrVec rest = sr_along_walls((SrVec){to.x - player->x, to.y - player->y}, walls);
        player->xspeed = velocity.x;
        player->yspeed = velocity.y;
        to = (SrVec){player->x + rest.x, player->y + rest.y};
        *(is_shallow(normal) ? &touched->upright : &touched->across) = hit_of(&trace);
        note_side(touched, normal);
    }
}

static SrSides slide_from_above(const Slide *slide, SrPlayer *player, SrVec from) {
    const SrVec wanted = {player->x + player->xspeed, player->y + player->yspeed};
    SrSides touched = {.across.solid = -1, .upright.solid = -1};
    player->x = from.x;
    player->y = from.y;
    if (slide->near_slope) {
        glide(slide, player, wanted, &touched);
    } else { // one axis at a time, so that no seam between rectangles can catch
        glide(slide, player, (SrVec){wanted.x, from.y}, &touched);
        glide(slide, player, (SrVec){player->x, wanted.y}, &touched);
    }
    return touched;
}

static void note_wall(SrVec walls[2], SrVec normal, SrInput input) {
    const bool is_new = dot(normal, walls[0]) < 1 - ROUNDING;
    if (is_new && dot(normal, (SrVec){input.h, input.v}) < 0) {
        walls[1] = walls[0];
        walls[0] = normal;
    }
}

// Finds the walls that the body is flush with and is being steered into.
static void settle(const Slide *slide, SrPlayer *player, SrInput input, SrVec walls[2]) {
    const SrRect limits = slide->limits;
    SrVec feet = {player->x, player->y};
    walls[0] = walls[1] = (SrVec){0, 0};
    for (int i = 0; i < slide->room->count; i++)
        if (!slide->room->solids[i].one_way)
            note_wall(walls, sr_trace_flush(slide, &slide->room->solids[i], &feet), input);
    note_wall(walls, (SrVec){(feet.x == limits.left) - (feet.x == limits.right), 0}, input);
    note_wall(walls, (SrVec){0, (feet.y == limits.top) - (feet.y == limits.bottom)}, input);
    player->x = feet.x;
    player->y = feet.y;
}

static SrRect limits_of(const SrRect *bounds, const SrPlayerParams *body) {
    if (!bounds)
        return (SrRect){-HUGE_VAL, -HUGE_VAL, HUGE_VAL, HUGE_VAL};
    SrRect limits = {bounds->left + body->width / 2,
                     lesser(bounds->top + body->height, bounds->bottom),
                     bounds->right - body->width / 2, bounds->bottom};
    if (limits.left > limits.right) // a body wider than its bounds stays in their middle
        limits.left = limits.right = (limits.left + limits.right) / 2;
    return limits;
}

static bool is_near_slope(const SrPlayer *player, const SrParams *params, const SrRoom *room) {
    const SrRect reach = sr_player_reach(player, params);
    for (int i = 0; i < room->count; i++) {
        if (!is_slanted(room->solids[i].slant))
            continue;
        const SrRect box = room->solids[i].box;
        if (box.left <= reach.right && box.right >= reach.left && box.top <= reach.bottom &&
            box.bottom >= reach.top)
            return true;
    }
    return false;
}

// As for most of a jump: nothing so much as touches the way, or lies just under it.
static bool is_in_the_open(const Slide *slide, const SrPlayer *player) {
    const SrVec to = {player->x + player->xspeed, player->y + player->yspeed};
    const SrRect way = {lesser(player->x, to.x), lesser(player->y, to.y), greater(player->x, to.x),
                        greater(player->y, to.y) + ROUNDING};
    const SrRect limits = slide->limits;
    bool is_open = way.left > limits.left && way.right < limits.right && way.top > limits.top &&
                   way.bottom < limits.bottom;
    for (int i = 0; is_open && i < slide->room->count; i++) {
        const SrRect box = sr_rect_for_feet(slide->room->solids[i].box, slide->body);
        is_open = way.right < box.left || way.left > box.right || way.bottom < box.top ||
                  way.top > box.bottom;
    }
    return is_open && !slide->near_slope;
}

SrSides sr_player_slide(SrPlayer *player, const SrParams *params, SrInput input,
                        const SrRoom *room) {
    const bool side_view = params->player.view == SR_VIEW_SIDE;
    const SrRect limits = limits_of(room->bounds, &params->player);
    const Slide slide = {room, &params->player, limits, is_near_slope(player, params, room),
                         side_view && !(input.v >= DROP_TILT)};
    if (player->peaked)
        mount_ledge(&slide, player, &params->jump);
    if (is_in_the_open(&slide, player)) {
        player->x += player->xspeed;
        player->y += player->yspeed;
        player->touching[0] = player->touching[1] = (SrVec){0, 0};
        return (SrSides){.across.solid = -1, .upright.solid = -1};
    }
    const SrVec from = {clamp(player->x, limits.left, limits.right),
                        clamp(player->y, limits.top, limits.bottom)};
    SrSides touched = (side_view ? slide_from_side : slide_from_above)(&slide, player, from);
    SrVec walls[2];
    if (!side_view || slide.near_slope)
        settle(&slide, player, input, walls);
    for (int i = 0; i < 2 && !side_view; i++) {
        player->touching[i] = walls[i];
        note_side(&touched, walls[i]);
    }
    return touched;
}

SrRect sr_player_reach(const SrPlayer *player, const SrParams *params) {
    // A slope turns each px along x into up to one along y, and a steep one turns that back.
    const double lift = player->peaked ? sr_jump_shortfall(&params->jump) : 0;
    const double upright = fabs(player->xspeed) + fabs(player->yspeed) + lift + 8 * ROUNDING;
    const double across = fabs(player->xspeed) + upright + params->player.width / 2;
    return (SrRect){player->x - across, player->y - params->player.height - upright,
                    player->x + across, player->y + upright};
}
