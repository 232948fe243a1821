// A hopeful estimate of what a body might get to. It works in closed form, with no ticks, since it
// is asked of every state; and it decides only what is tried first.
#include "sim/reach/search.h"

#include "motion/scalar.h"

#include <math.h>

// In jump heights, for each jump left. What is lower is looked for on the way down.
static const double DEEPEST_DROP = 1.5;
enum { PLACES_A_TICK = 4 }; // that can be weighed in the time of one tick

// The longest flight that a body has left: up to a peak, and then down.
typedef struct {
    double peak_y, ticks_to_peak;
    double fall_speed; // at the peak
    int falls; // the height is best lost in equal parts: one before each air jump, and one after
} Flight;

static double ticks_to_fall(const SrJumpParams *jump, double speed, double distance) {
    const double gravity = jump->gravity * jump->fall;
    const double end_speed = lesser(sqrt(speed * speed + 2 * gravity * distance), jump->max_fall);
    const double speeding_up = (end_speed * end_speed - speed * speed) / (2 * gravity);
    return (end_speed - speed) / gravity + (distance - speeding_up) / jump->max_fall;
}

static Flight longest_flight(const SrJumpParams *jump, const SrPlayer *body) {
    const int air_jumps = jump->air_jumps - (body->airborne ? body->air_jumps_used : 0);
    const double rise = greater(-body->yspeed, 0);
    Flight flight = {body->y - rise * rise / (2 * jump->gravity), rise / jump->gravity,
                     greater(body->yspeed, 0), 1 + air_jumps};
    const int coyote = body->airborne ? body->coyote_left : jump->coyote + 1;
    const int jumps = air_jumps + (coyote > 0);
    if (jumps > 0) {
        flight.peak_y -= jumps * jump->height;
        flight.ticks_to_peak += coyote + jumps * sqrt(2 * jump->height / jump->gravity);
        flight.fall_speed = 0;
    }
    return flight;
}

// How long it can be before the body comes down past `y`.
static double ticks_until(const SrJumpParams *jump, const Flight *flight, double y) {
    const double drop = greater(y - flight->peak_y, 0) / flight->falls;
    return flight->ticks_to_peak + flight->falls * ticks_to_fall(jump, flight->fall_speed, drop) +
           1;
}

// How far the body can fly in that time, one way: `direction` is -1 or 1.
static double flight_px(const SideSearch *side, const SrParams *params, const SrPlayer *body,
                        double direction, double ticks) {
    const double top_speed = greater(params->player.max_speed, fabs(body->xspeed));
    const double push_off = body->airborne ? 0 : side->steering;
    const double speed = lesser(direction * body->xspeed + push_off, top_speed);
    const double steering = side->steering * params->jump.air_control;
    const double speeding_up = steering > 0 ? lesser((top_speed - speed) / steering, ticks) : ticks;
    const double end_speed = speed + steering * speeding_up;
    return greater((speed + end_speed) / 2 * speeding_up + end_speed * (ticks - speeding_up), 0);
}

static Range range_to(const Reach *reach, const SrPlayer *body, const Flight *flight,
                      SrRect place) {
    const SideSearch *side = &reach->search->side;
    const double across = greater(place.left - body->x, body->x - place.right);
    const double ticks = ticks_until(&reach->params.jump, flight, place.bottom);
    if (place.bottom < flight->peak_y)
        return RANGE_OUT;
    if (across <= flight_px(side, &reach->params, body, place.left > body->x ? 1 : -1, ticks))
        return RANGE_IN;
    const bool after_run_up =
        !body->airborne && across <= side->run_up + reach->params.player.max_speed * ticks;
    return after_run_up ? RANGE_AFTER_RUN_UP : RANGE_OUT;
}

static Range nearer(Range a, Range b) {
    return a > b ? a : b;
}

Range range_of(Reach *reach, const Node *node) {
    const SrPlayer *body = &node->body;
    const SrParams *params = &reach->params;
    const Level *level = reach->level;
    const Flight flight = longest_flight(&params->jump, body);
    const double lowest = body->y + DEEPEST_DROP * flight.falls * params->jump.height;
    const double widest = (body->airborne ? 0 : reach->search->side.run_up) +
                          greater(params->player.max_speed, fabs(body->xspeed)) *
                              ticks_until(&params->jump, &flight, lowest);
    const SrRect area = {body->x - widest, flight.peak_y, body->x + widest, lowest};
    Range range = RANGE_OUT;
    int weighed = PLACES_A_TICK;
    for (int i = 0; i < level->goal_count && !reach_found(reach, REACH_GOAL); i++, weighed++) {
        const SrRect goal = sr_rect_for_feet(level->goals[i], &params->player);
        range = goal.top > lowest ? range : nearer(range, range_to(reach, body, &flight, goal));
    }
    BlockCursor near = stage_near(&reach->ledges.places, area);
    for (int i; range != RANGE_IN && (i = ledges_next(&near)) >= 0; weighed++)
        if (!reach_found(reach, i))
            range = nearer(range, range_to(reach, body, &flight, near.stage->blocks[i].box));
    if (level->stage.has[BLOCK_SPRING]) {
        near = stage_near(&level->stage, (SrRect){area.left, area.top - params->player.height,
                                                  area.right, area.bottom});
        for (const Block *it; range != RANGE_IN && (it = stage_next(&near)); weighed++)
            if (it->kind == BLOCK_SPRING &&
                (node->detail <= 1 || !reach->search->ridden[it - level->stage.blocks]))
                range = nearer(range, range_to(reach, body, &flight,
                                               sr_rect_for_feet(it->box, &params->player)));
    }
    reach->work += weighed / PLACES_A_TICK;
    return range;
}
