// From above, the body can get wherever it fits. So the search goes from room to room of the floor
// plan, and the proof is a careful walk: along one axis at a time, with a stop before each turn.
#include "sim/reach/search.h"

#include "motion/scalar.h"

#include <math.h>

enum { MOST_TRIES = 200, LONGEST_HOLD = 1000000, LONGEST_STOP = 6000 };
static const double DEEPEST_AIM = 8; // in px, past the near side of where it is going

// A way along one axis, to anywhere from `low` to `high`.
typedef struct {
    SrVec axis;
    double low, high;
} Leg;

static double place_along(const SrPlayer *body, SrVec way) {
    return dot(feet_of(body), way);
}

static double speed_along(const SrPlayer *body, SrVec way) {
    return dot((SrVec){body->xspeed, body->yspeed}, way);
}

// Whether one more tick of `input` would leave it unable to stop within `room` px, on this grip.
static bool would_overshoot(const Reach *reach, SrPlayer body, SrInput input, SrVec way,
                            double grip, double room) {
    for (int tick = 0; tick < LONGEST_STOP && room >= 0; tick++, input = (SrInput){0}) {
        sr_player_accelerate(&body, &reach->params, input, grip);
        if (speed_along(&body, way) <= 0)
            return false;
        room -= speed_along(&body, way);
    }
    return true;
}

// Lets go until the body stops. Each of these returns the new node, or -1 if it is hurt.
static int coast(Reach *reach, int from, SrVec way) {
    Node node = node_after(reach, from, (SrInput){0});
    for (Contacts contacts;
         node.ticks < LONGEST_STOP && (node.body.xspeed != 0 || node.body.yspeed != 0);) {
        const double before = speed_along(&node.body, way);
        if (!node_step(reach, &node, &contacts))
            return -1;
        if (reach->params.player.overshoot && before * speed_along(&node.body, way) < 0)
            break; // it would rock for ever
    }
    return node.ticks > 0 ? node_add(reach, node) : from;
}

// Holds for as long as the body could still stop short of `aim`. Where a single tick would go too
// far, the stick is tilted less.
static int push(Reach *reach, int from, SrVec way, double aim, bool is_wary) {
    Node node = node_after(reach, from, (SrInput){way.x, way.y, false});
    const TopSearch *top = &reach->search->top;
    for (Contacts contacts = {0};
         node.ticks < LONGEST_HOLD && !contacts.spring && node.h + node.v != 0;) {
        const double before = place_along(&node.body, way);
        const double grip = is_wary
                                ? top->least_grip
                                : body_control(&reach->level->stage, &node.body, &reach->params);
        // No stop takes longer than one from top speed, which saves running most of them.
        const double speed = speed_along(&node.body, way) + top->most_drive * grip;
        if (speed * (1 + top->stop_ticks / grip) >= aim - before &&
            would_overshoot(reach, node.body, node_input(&node), way, grip, aim - before)) {
            if (node.ticks > 0)
                break;
            node.h /= 2;
            node.v /= 2;
            continue;
        }
        if (!node_step(reach, &node, &contacts))
            return -1;
        if (place_along(&node.body, way) == before)
            break;
    }
    return coast(reach, node_add(reach, node), way);
}

static int walk_once(Reach *reach, int node, Leg leg, bool is_wary) {
    const double depth = lesser((leg.high - leg.low) * 3 / 4, DEEPEST_AIM);
    for (int i = 0; i < MOST_TRIES && node >= 0; i++) {
        const double at = place_along(&reach->search->nodes[node].body, leg.axis);
        if (at >= leg.low && at <= leg.high)
            return node;
        node = at < leg.low ? push(reach, node, leg.axis, leg.low + depth, is_wary)
                            : push(reach, node, (SrVec){-leg.axis.x, -leg.axis.y}, depth - leg.high,
                                   is_wary);
        if (node >= 0 && place_along(&reach->search->nodes[node].body, leg.axis) == at)
            break;
    }
    return -1;
}

// If the ground ahead is more slippery than that underfoot, a second go expects the worst.
static int walk(Reach *reach, int node, Leg leg) {
    const int arrived = walk_once(reach, node, leg, false);
    return arrived < 0 && reach->search->top.least_grip < 1 ? walk_once(reach, node, leg, true)
                                                            : arrived;
}

static Leg across(double left, double right) {
    return (Leg){{1, 0}, left, right};
}

static Leg upright(double top, double bottom) {
    return (Leg){{0, 1}, top, bottom};
}

static SrRect shared(SrRect a, SrRect b) {
    return (SrRect){greater(a.left, b.left), greater(a.top, b.top), lesser(a.right, b.right),
                    lesser(a.bottom, b.bottom)};
}

static void enter(TopSearch *top, int room, int node) {
    top->plan.rooms[room].node = node;
    *(top->first < 0 ? &top->first : &top->plan.rooms[top->last].next) = room;
    top->last = room;
}

// Enters each room that the body is in.
static void enter_at(Reach *reach, int node) {
    TopSearch *top = &reach->search->top;
    const SrPlayer *body = &reach->search->nodes[node].body;
    for (int i = 0; i < top->plan.room_count; i++) {
        const Room *room = &top->plan.rooms[i];
        const SrRect both = shared(room->box, (SrRect){body->x, body->y, body->x, body->y});
        if (room->node < 0 && both.left <= both.right && both.top <= both.bottom)
            enter(top, i, node);
    }
}

// A start against a slanted wall is under its stairs, and first steps away.
static void make_plan(Reach *reach, bool avoids_springs) {
    static const SrVec WAYS[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    TopSearch *top = &reach->search->top;
    top->avoids_springs = avoids_springs;
    top->first = -1;
    reach->ran_out =
        !plan_make(&top->plan, &reach->level->stage, &reach->params.player, avoids_springs);
    enter_at(reach, 0);
    for (int i = 0; i < COUNT_OF(WAYS) && top->first < 0; i++) {
        const int node =
            push(reach, 0, WAYS[i], place_along(&reach->start, WAYS[i]) + DEEPEST_AIM, true);
        if (node >= 0)
            enter_at(reach, node);
    }
}

void top_start(Reach *reach) {
    const Stage *stage = &reach->level->stage;
    TopSearch *top = &reach->search->top;
    const SrPlayerParams *body = &reach->params.player;
    top->most_drive = sr_player_rates(body, body->max_speed).drive * greater(body->turn, 1);
    double speed = body->max_speed;
    for (; speed > 0 && top->stop_ticks < LONGEST_STOP; top->stop_ticks++)
        speed = sr_player_run(body, speed, 0);
    top->least_grip = 1;
    for (const Block *it = stage->blocks; it < stage->blocks + stage->block_count; it++)
        top->least_grip = it->grip > 0 ? lesser(top->least_grip, it->grip) : top->least_grip;
    Node still = node_after(reach, 0, (SrInput){0}); // for a goal that it starts on
    if (!reach->done && node_step(reach, &still, &(Contacts){0}))
        make_plan(reach, stage->has[BLOCK_SPRING]);
    else
        top->first = -1;
}

static void visit_goals(Reach *reach, const Room *room) {
    for (int i = 0; i < reach->level->goal_count && !reach_found(reach, REACH_GOAL); i++) {
        const SrRect part =
            shared(room->box, sr_rect_for_feet(reach->level->goals[i], &reach->params.player));
        if (part.left > part.right || part.top > part.bottom)
            continue;
        walk(reach, walk(reach, room->node, across(part.left, part.right)),
             upright(part.top, part.bottom));
        reach->ran_out |= !reach_found(reach, REACH_GOAL);
    }
}

static void visit_ledges(Reach *reach, const Room *room) {
    const SrRect box = room->box;
    BlockCursor near =
        stage_near(&reach->ledges.places, (SrRect){box.left, box.bottom, box.right, box.bottom});
    for (int i; (i = ledges_next(&near)) >= 0;) {
        const Ledge *ledge = &reach->ledges.items[i];
        // At its very end, the feet would pass it by.
        const double left = greater(
            box.left, greater(ledge->first_x, ledge->left - reach->ledges.half_width + BODY_FLUSH));
        const double right = lesser(
            box.right, lesser(ledge->last_x, ledge->right + reach->ledges.half_width - BODY_FLUSH));
        const int above = reach_found(reach, i) || ledge->y != box.bottom || left > right
                              ? -1
                              : walk(reach, room->node, across(left, right));
        if (above >= 0)
            push(reach, above, (SrVec){0, 1}, HUGE_VAL, false);
    }
}

// A door that the body is level with needs no step: the next room's own walk along x goes through.
static void go_through(Reach *reach, const Room *room, int to) {
    TopSearch *top = &reach->search->top;
    const SrRect door = shared(room->box, top->plan.rooms[to].box);
    const double y = reach->search->nodes[room->node].body.y;
    int node = room->node;
    if (y < door.top || y > door.bottom)
        node = walk(reach, walk(reach, node, across(room->box.left, room->box.right)),
                    upright(door.top, door.bottom));
    if (node >= 0)
        enter(top, to, node);
    reach->ran_out |= node < 0;
}

bool top_take_turn(Reach *reach) {
    TopSearch *top = &reach->search->top;
    if (top->first < 0 && top->avoids_springs) // it has been everywhere that it can without them
        make_plan(reach, false);
    if (top->first < 0)
        return false;
    const Room *room = &top->plan.rooms[top->first];
    top->first = room->next;
    reach->work++;
    visit_goals(reach, room);
    visit_ledges(reach, room);
    for (int door = room->first_door; door >= 0; door = top->plan.doors[door].next)
        if (top->plan.rooms[top->plan.doors[door].to].node < 0)
            go_through(reach, room, top->plan.doors[door].to);
    return true;
}
