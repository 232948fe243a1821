#include "sim/reach_targets.h"

#include "base/memory.h"
#include "motion/scalar.h"

#include <math.h>
#include <stdlib.h>

// In px. It keeps the estimates on the hopeful side of rounding, and gives a ledge an area.
static const double MARGIN = 0.25;
enum { LONGEST_RUN_UP = 120 }; // in ticks
// In jump heights, for each jump left. What is lower is looked for on the way down.
static const double DEEPEST_DROP = 1.5;

static void add_place(Targets *targets, SrRect feet) {
    const SrRect box = {feet.left - MARGIN, feet.top - MARGIN, feet.right + MARGIN,
                        feet.bottom + MARGIN};
    stage_add(&targets->places, (Block){.box = box, BLOCK_SURFACE, 1});
}

static double run_up(const SrPlayerParams *body) {
    double distance = 0;
    double speed = 0;
    for (int tick = 0; tick < LONGEST_RUN_UP && speed < body->max_speed; tick++) {
        speed = sr_player_run(body, speed, 1);
        distance += speed;
    }
    return distance;
}

void targets_start(Targets *targets, const Level *level, const Ledges *ledges,
                   const SrParams *params) {
    targets_free(targets);
    stage_start(&targets->places, level->stage.extent);
    for (int i = 0; i < ledges->count; i++) {
        const Ledge *ledge = &ledges->items[i];
        add_place(targets, (SrRect){ledge->first_x, ledge->y, ledge->last_x, ledge->y});
    }
    for (int i = 0; i < level->goal_count; i++)
        add_place(targets, sr_rect_for_feet(level->goals[i], &params->player));
    stage_finish(&targets->places);
    targets->ledge_count = ledges->count;
    targets->remaining = ledges->count + (level->goal_count > 0);
    targets->nodes = memory_zeroed(((size_t)ledges->count + 1) * sizeof(int));
    for (int i = 0; i <= ledges->count; i++)
        targets->nodes[i] = -1;
    const SrRates rates = sr_player_rates(&params->player, params->player.max_speed);
    targets->steering = greater(rates.drive * greater(params->player.turn, 1), rates.braking);
    targets->run_up = run_up(&params->player);
}

void targets_free(Targets *targets) {
    stage_free(&targets->places);
    free(targets->nodes);
    *targets = (Targets){0};
}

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
static double range_of(const Targets *targets, const SrParams *params, const SrPlayer *body,
                       double direction, double ticks) {
    const double top_speed = params->player.max_speed;
    const double push_off = body->airborne ? 0 : targets->steering;
    const double speed = lesser(direction * body->xspeed + push_off, top_speed);
    const double steering = targets->steering * params->jump.air_control;
    const double speeding_up = steering > 0 ? lesser((top_speed - speed) / steering, ticks) : ticks;
    const double end_speed = speed + steering * speeding_up;
    return greater((speed + end_speed) / 2 * speeding_up + end_speed * (ticks - speeding_up), 0);
}

static bool remains(const Targets *targets, const Block *place) {
    return targets->nodes[min_int((int)(place - targets->places.blocks), targets->ledge_count)] < 0;
}

static TargetRange range_from_above(const Targets *targets, const SrPlayerParams *params,
                                    const SrPlayer *body, int *looked_at) {
    const double around = targets->run_up + 2 * greater(params->width, params->height);
    BlockCursor near = stage_near(&targets->places, (SrRect){body->x - around, body->y - around,
                                                             body->x + around, body->y + around});
    for (const Block *place; (place = stage_next(&near)); ++*looked_at)
        if (remains(targets, place))
            return RANGE_IN;
    return RANGE_OUT;
}

TargetRange targets_range(const Targets *targets, const SrParams *params, const SrPlayer *body,
                          int *looked_at) {
    if (params->player.view == SR_VIEW_TOP)
        return range_from_above(targets, &params->player, body, looked_at);
    const Flight flight = longest_flight(&params->jump, body);
    const double top_speed = params->player.max_speed;
    const double run_up_px = body->airborne ? 0 : targets->run_up;
    const double lowest = body->y + DEEPEST_DROP * flight.falls * params->jump.height;
    const double widest = run_up_px + top_speed * ticks_until(&params->jump, &flight, lowest);
    BlockCursor near = stage_near(
        &targets->places, (SrRect){body->x - widest, flight.peak_y, body->x + widest, lowest});
    TargetRange nearness = RANGE_OUT;
    for (const Block *place; (place = stage_next(&near)); ++*looked_at) {
        if (!remains(targets, place))
            continue;
        const double across = greater(place->box.left - body->x, body->x - place->box.right);
        const double ticks = ticks_until(&params->jump, &flight, place->box.bottom);
        if (across <= range_of(targets, params, body, place->box.left > body->x ? 1 : -1, ticks))
            return RANGE_IN;
        if (!body->airborne && across <= run_up_px + top_speed * ticks)
            nearness = RANGE_AFTER_RUN_UP;
    }
    return nearness;
}
