#include "tuning/feel.h"

#include "base/text.h"
#include "motion/scalar.h"

#include <sinerun/enemy.h>
#include <sinerun/player.h>

#include <math.h>
#include <string.h>

static const struct {
    const char *key, *unit;
    Manoeuvre manoeuvre;
} FIGURES[FIGURE_COUNT] = {
    [TOP_TICKS] = {"top_ticks", "ticks", WHILE_STARTING},
    [TOP_PX] = {"top_px", "px", WHILE_STARTING},
    [STOP_TICKS] = {"stop_ticks", "ticks", WHILE_STOPPING},
    [STOP_PX] = {"stop_px", "px", WHILE_STOPPING},
    [TURN_TICKS] = {"turn_ticks", "ticks", WHILE_TURNING},
    [TURN_PX] = {"turn_px", "px", WHILE_TURNING},
    [JUMP_HEIGHT_PX] = {"jump_height_px", "px", WHILE_JUMPING},
    [JUMP_RISE_TICKS] = {"jump_rise_ticks", "ticks", WHILE_JUMPING},
    [JUMP_AIR_TICKS] = {"jump_air_ticks", "ticks", WHILE_JUMPING},
    [JUMP_LENGTH_PX] = {"jump_length_px", "px", WHILE_JUMPING},
    [HOP_HEIGHT_PX] = {"hop_height_px", "px", WHILE_JUMPING},
};

typedef struct {
    double ticks, px;
} Span;

static const Span NEVER = {INFINITY, INFINITY};

static Span to_top(const SrPlayerParams *params, double tilt) {
    double v = 0;
    double x = 0;
    for (int tick = 1; tick <= FEEL_LIMIT; tick++) {
        const double next = sr_player_run(params, v, tilt);
        if (next == v)
            break;
        v = next;
        x += v;
        if (v >= params->max_speed - FEEL_TOLERANCE)
            return (Span){tick, x};
    }
    return NEVER;
}

static Span to_stop(const SrPlayerParams *params) {
    double v = params->max_speed;
    double x = 0;
    for (int tick = 1; tick <= FEEL_LIMIT; tick++) {
        v = sr_player_run(params, v, 0);
        x += v;
        // With overshoot the speed can pass through zero and go on.
        if (fabs(v) <= FEEL_TOLERANCE && fabs(sr_player_run(params, v, 0)) <= FEEL_TOLERANCE)
            return (Span){tick, x};
    }
    return NEVER;
}

static Span to_turn(const SrPlayerParams *params) {
    double v = params->max_speed;
    double x = 0;
    for (int tick = 1; tick <= FEEL_LIMIT; tick++) {
        v = sr_player_run(params, v, -1);
        x += greater(v, 0);
        if (v <= FEEL_TOLERANCE)
            return (Span){tick, x};
    }
    return NEVER;
}

Feel feel_measure_run(const SrPlayerParams *params) {
    const Span top = to_top(params, 1);
    const Span stop = to_stop(params);
    const Span turn = to_turn(params);
    return (Feel){{
        [TOP_TICKS] = top.ticks,
        [TOP_PX] = top.px,
        [STOP_TICKS] = stop.ticks,
        [STOP_PX] = stop.px,
        [TURN_TICKS] = turn.ticks,
        [TURN_PX] = turn.px,
    }};
}

typedef struct {
    Span rise;   // up to the highest tick
    Span flight; // along the ground, to the tick of landing
} Arc;

// A jump at top speed from level ground. A tap holds the button for the first tick alone.
static Arc jump(const SrParams *params, bool tapped) {
    SrPlayer player = {.xspeed = params->player.max_speed};
    Arc arc = {.flight = NEVER};
    for (int tick = 1; tick <= FEEL_LIMIT; tick++) {
        sr_player_step_on_floor(&player, params, (SrInput){.h = 1, .jump = !tapped || tick == 1});
        if (-player.y > arc.rise.px + FEEL_TOLERANCE)
            arc.rise = (Span){tick, -player.y};
        if (!player.airborne) {
            arc.flight = (Span){tick, player.x};
            break;
        }
    }
    return arc;
}

Feel feel_measure_jump(const SrParams *params) {
    SrParams side_view = *params;
    side_view.player.view = SR_VIEW_SIDE;
    const Arc held = jump(&side_view, false);
    return (Feel){{
        [JUMP_HEIGHT_PX] = held.rise.px,
        [JUMP_RISE_TICKS] = held.rise.ticks,
        [JUMP_AIR_TICKS] = held.flight.ticks,
        [JUMP_LENGTH_PX] = held.flight.px,
        [HOP_HEIGHT_PX] = jump(&side_view, true).rise.px,
    }};
}

Feel feel_measure(const SrParams *params) {
    Feel feel = feel_measure_run(&params->player);
    const Feel of_jump = feel_measure_jump(params);
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++)
        if (figure_is_of_jump(figure))
            feel.figures[figure] = of_jump.figures[figure];
    return feel;
}

double feel_ticks_to_top(const SrPlayerParams *params, double tilt) {
    return to_top(params, tilt).ticks;
}

const char *figure_key(Figure figure) {
    return FIGURES[figure].key;
}

const char *figure_unit(Figure figure) {
    return FIGURES[figure].unit;
}

bool figure_is_ticks(Figure figure) {
    return strcmp(figure_unit(figure), "ticks") == 0;
}

bool figure_is_of_jump(Figure figure) {
    return figure_manoeuvre(figure) == WHILE_JUMPING;
}

Manoeuvre figure_manoeuvre(Figure figure) {
    return FIGURES[figure].manoeuvre;
}

Number figure_text(Figure figure, double value) {
    Number number = {"never"};
    if (isfinite(value))
        FORMAT(number.text, "%.*f", figure_is_ticks(figure) ? 0 : 3, value);
    return number;
}

// The figures that can be asked for, and a set of requests.

static bool has_jump(const SrParams *params) {
    return params->player.view == SR_VIEW_SIDE;
}

// clang-format off
#define TICKS(longest) .type = SR_WHOLE, .unit = "ticks", .step = 1, \
    .min = 1, .usual_min = 1, .usual_max = (longest), .max = FEEL_LIMIT
#define PX(least, low, high, by) .type = SR_REAL, .unit = "px", .step = (by), \
    .min = (least), .usual_min = (low), .usual_max = (high), .max = 1e9
#define FOLLOW " Ask for another, and the constants follow."

static const SrParam REQUESTS[FIGURE_COUNT] = {
    [TOP_TICKS] = {.key = "feel.to_top_speed", TICKS(3600),
     .help = "Time from rest to top speed." FOLLOW},
    [STOP_TICKS] = {.key = "feel.to_stop", TICKS(3600),
     .help = "Time to stop from top speed." FOLLOW},
    [STOP_PX] = {.key = "feel.stop_distance", PX(0, 0, 4000, 0.5),
     .help = "The slide after letting go at top speed." FOLLOW},
    [TURN_TICKS] = {.key = "feel.to_turn", TICKS(3600),
     .help = "Time to turn round from top speed." FOLLOW},
    [JUMP_HEIGHT_PX] = {.key = "feel.jump_height", PX(1, 4, 320, 2), .applies = has_jump,
     .help = "How far a held jump rises." FOLLOW},
    [JUMP_RISE_TICKS] = {.key = "feel.jump_rise", TICKS(90), .applies = has_jump,
     .help = "Time to the top of a held jump." FOLLOW},
    [JUMP_LENGTH_PX] = {.key = "feel.jump_length", PX(0.1, 8, 640, 4), .applies = has_jump,
     .help = "The level ground that a held jump covers at top speed." FOLLOW},
};
// clang-format on

const SrParam *figure_request(Figure figure) {
    return REQUESTS[figure].key ? &REQUESTS[figure] : NULL;
}

void target_want(FeelTarget *target, Figure figure, double value) {
    target->wanted[figure] = true;
    target->values[figure] = value;
}

FeelTarget target_part(const FeelTarget *target, bool of_jump) {
    FeelTarget part = *target;
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++)
        part.wanted[figure] &= figure_is_of_jump(figure) == of_jump;
    return part;
}

bool target_accepts(const FeelTarget *target, Figure figure, double value) {
    const double error = fabs(value - target->values[figure]);
    return !target->wanted[figure] || error <= (figure_is_ticks(figure) ? 0 : SOLVER_PX_TOLERANCE);
}

bool target_is_met(const FeelTarget *target, const Feel *feel) {
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++)
        if (!target_accepts(target, figure, feel->figures[figure]))
            return false;
    return true;
}

// Notes in plain words about a tuning that will surprise whoever plays it.

static const double SLIGHT_TILT = 0.05;

// A stop longer than this many widths of the body is a slide.
enum { LONGEST_STOP = 10 };

// A fall that takes this many times as long as a free one looks like gliding.
static const double SLOWEST_FALL = 1.25;

static double free_fall_ticks(const SrJumpParams *jump) {
    return ceil(sqrt(2 * jump->height / (jump->gravity * jump->fall)));
}

#define NOTE(traps, subject, ...)                                                                  \
    ((traps).subjects[(traps).count] = (subject),                                                  \
     FORMAT((traps).notes[(traps).count++], __VA_ARGS__))

Traps traps_find(const SrParams *params, const Feel *feel, Units units) {
    const double stop = feel->figures[STOP_TICKS];
    const double turn = feel->figures[TURN_TICKS];
    const double creep = feel_ticks_to_top(&params->player, SLIGHT_TILT);
    Traps traps = {0};
    if (isinf(stop))
        NOTE(traps, TRAP_OF_PLAYER, "The player never stops. %s.",
             params->player.overshoot ? "Turn overshoot off" : "Raise brake");
    if (isinf(feel->figures[TOP_TICKS]))
        NOTE(traps, TRAP_OF_PLAYER, "The player never reaches top speed. Raise acceleration.");
    if (isfinite(stop) && feel->figures[STOP_PX] > LONGEST_STOP * params->player.width)
        NOTE(traps, TRAP_OF_PLAYER, "Letting go slides %s. If that is too slippery, raise brake.",
             units_text(units, "px", feel->figures[STOP_PX]).text);
    const double fall = feel->figures[JUMP_AIR_TICKS] - feel->figures[JUMP_RISE_TICKS];
    if (params->player.view == SR_VIEW_SIDE &&
        fall > SLOWEST_FALL * free_fall_ticks(&params->jump) + 1)
        NOTE(traps, TRAP_OF_PLAYER, "A jump glides down, at no more than %s. Raise jump.max_fall.",
             units_text(units, "px/t", params->jump.max_fall).text);
    if (stop < turn)
        NOTE(traps, TRAP_OF_TURNING, "Letting go (%s) beats reversing (%s). Raise turn.",
             units_text(units, "ticks", stop).text, units_text(units, "ticks", turn).text);
    if (isfinite(creep))
        NOTE(traps, TRAP_OF_STICK,
             "On a stick, a 5%% tilt reaches top speed in %.1f s. To walk: tilt = speed.",
             creep / SR_TICKS_PER_SECOND);
    if (sr_enemy_height(&params->enemy) < 1)
        NOTE(traps, TRAP_OF_ENEMIES, "The wave is flat. Raise its height.");
    return traps;
}
