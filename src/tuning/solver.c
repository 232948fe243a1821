#include "tuning/solver.h"

#include "motion/scalar.h"

#include <sinerun/player.h>

#include <math.h>

// Each count of ticks only grows or only shrinks with any one constant, so bisection finds the band
// of values that gives it. The height, if wanted, is fitted again at every step.

enum { BISECTIONS = 32, HEIGHT_FITS = 16, FEWEST_DIGITS = 3, MOST_DIGITS = 10, MAX_KNOBS = 4 };

// One constant can hide the effect of another, as max_fall does of fall, so they take turns.
enum { ROUNDS = 3 };

// A value is taken from the middle of its band, but no further in than this factor.
static const double DEEPEST = 1.25;

// A count of ticks to reach.
typedef struct {
    const FeelTarget *target;
    Figure figure;
    double ticks;
} Goal;

static void set_within_range(SrParams *params, const SrParam *knob, double value) {
    sr_param_set(params, knob, clamp(value, knob->min, knob->max));
}

// The highest tick falls a little short of jump.height, which matters when gravity is strong.
static void fit_height(SrParams *params, const FeelTarget *target) {
    if (!target->wanted[JUMP_HEIGHT_PX])
        return;
    const SrParam *knob = sr_param_find("jump.height");
    const double wanted = target->values[JUMP_HEIGHT_PX];
    set_within_range(params, knob, wanted);
    for (int i = 0; i < HEIGHT_FITS; i++) {
        const double peak = params->jump.height - sr_jump_shortfall(&params->jump);
        if (fabs(wanted - peak) < SOLVER_PX_TOLERANCE - FEEL_TOLERANCE)
            return;
        set_within_range(params, knob, round((params->jump.height + wanted - peak) * 100) / 100);
    }
}

static SrParams with(const Goal *goal, SrParams params, const SrParam *knob, double value) {
    set_within_range(&params, knob, value);
    fit_height(&params, goal->target);
    return params;
}

static double ticks_of(const Goal *goal, const SrParams *params) {
    return feel_measure_jump(params).figures[goal->figure];
}

static double ticks_with(const Goal *goal, const SrParams *params, const SrParam *knob,
                         double value) {
    const SrParams changed = with(goal, *params, knob, value);
    return ticks_of(goal, &changed);
}

// The value at which the count crosses `ticks`, or the end of the range if it never does.
static double crossing(const Goal *goal, const SrParams *params, const SrParam *knob, double ticks,
                       bool grows) {
    double low = knob->min;
    double high = knob->max;
    for (int i = 0; i < BISECTIONS; i++) {
        const double middle = sqrt(low * high);
        if ((ticks_with(goal, params, knob, middle) < ticks) == grows)
            low = middle;
        else
            high = middle;
    }
    return low;
}

// Brings the count as near to the goal as this one constant can.
static SrParams steered(const Goal *goal, const SrParams *params, const char *key) {
    const SrParam *knob = sr_param_find(key);
    const double at_min = ticks_with(goal, params, knob, knob->min);
    const double at_max = ticks_with(goal, params, knob, knob->max);
    const double ticks = clamp(goal->ticks, lesser(at_min, at_max), greater(at_min, at_max));
    if (ticks_of(goal, params) == ticks)
        return *params;
    const double one_edge = crossing(goal, params, knob, ticks - 0.5, at_max > at_min);
    const double other_edge = crossing(goal, params, knob, ticks + 0.5, at_max > at_min);
    const double nearest = clamp(sr_param_get(params, knob), lesser(one_edge, other_edge),
                                 greater(one_edge, other_edge));
    const double value = clamp(sqrt(one_edge * other_edge), nearest / DEEPEST, nearest * DEEPEST);
    int digits = FEWEST_DIGITS;
    while (digits < MOST_DIGITS &&
           ticks_with(goal, params, knob, number_rounded(value, digits)) != ticks)
        digits++;
    return with(goal, *params, knob, number_rounded(value, digits));
}

// Uses the first of `keys` that is enough alone, or else all of them. They end at a NULL.
static SrParams reach(const Goal *goal, SrParams params, const char *const keys[MAX_KNOBS]) {
    for (int i = 0; i < MAX_KNOBS && keys[i]; i++) {
        const SrParams changed = steered(goal, &params, keys[i]);
        if (ticks_of(goal, &changed) == goal->ticks)
            return changed;
    }
    for (int round = 0; round < ROUNDS; round++)
        for (int i = 0; i < MAX_KNOBS && keys[i]; i++)
            params = steered(goal, &params, keys[i]);
    return params;
}

// `target` wants only figures of the jump. Gives the nearest that was found, if none meets it.
static SrParams solve_jump(const SrParams *start, const FeelTarget *target) {
    SrParams params = *start;
    const Feel feel = feel_measure_jump(start);
    if (target_is_met(target, &feel))
        return params;
    const char *free_height = target->wanted[JUMP_HEIGHT_PX] ? NULL : "jump.height";
    fit_height(&params, target);
    if (target->wanted[JUMP_RISE_TICKS]) {
        const Goal rise = {target, JUMP_RISE_TICKS, target->values[JUMP_RISE_TICKS]};
        const char *const of_rise[MAX_KNOBS] = {"jump.gravity", free_height};
        params = reach(&rise, params, of_rise);
    }
    if (target->wanted[JUMP_LENGTH_PX]) {
        const double ticks = round(target->values[JUMP_LENGTH_PX] / params.player.max_speed);
        // A jump that is too long to measure would be no answer at all.
        const Goal air = {target, JUMP_AIR_TICKS, lesser(ticks, FEEL_LIMIT)};
        const char *const of_fall[MAX_KNOBS] = {"jump.fall", "jump.max_fall"};
        const char *const of_all[MAX_KNOBS] = {"jump.gravity", "jump.fall", "jump.max_fall",
                                               free_height};
        params = reach(&air, params, target->wanted[JUMP_RISE_TICKS] ? of_fall : of_all);
    }
    return params;
}

static Solution checked(const SrParams *params, const FeelTarget *target) {
    const Feel feel = feel_measure(params);
    return (Solution){target_is_met(target, &feel), *params, feel};
}

// The run and the jump share only the top speed, which neither changes.
Solution solver_solve(const SrParams *start, const FeelTarget *target) {
    const FeelTarget run = target_part(target, false);
    const FeelTarget jump = target_part(target, true);
    SrParams params = solve_run(start, &run, PREFER_REDUCTION);
    params = solve_jump(&params, &jump);
    return checked(&params, target);
}

static FeelTarget figures_to_keep(const SrParams *start, const FeelTarget *asked) {
    static const Figure TIMES[] = {TOP_TICKS, STOP_TICKS, TURN_TICKS};
    const Feel feel = feel_measure_run(&start->player);
    FeelTarget target = target_part(asked, false);
    for (int i = 0; i < COUNT_OF(TIMES); i++) {
        // Given its length, a stop's time belongs to the shape of the curve.
        const bool follows = TIMES[i] == STOP_TICKS && asked->wanted[STOP_PX];
        if (!follows && isfinite(feel.figures[TIMES[i]]))
            target_want(&target, TIMES[i], feel.figures[TIMES[i]]);
    }
    return target;
}

Solution solver_switch_model(const SrParams *start, SrModel model, const FeelTarget *asked,
                             const SrParams *familiar) {
    const FeelTarget target = figures_to_keep(start, asked);
    SrParams switched = *start;
    switched.player.model = model;

    SrParams restored = switched;
    restored.player.acceleration = familiar->player.acceleration;
    restored.player.reduction = familiar->player.reduction;
    restored.player.brake = familiar->player.brake;
    restored.player.turn = familiar->player.turn;
    const Solution as_before = checked(&restored, &target);
    if (as_before.met)
        return as_before;

    // Only the tuned model uses reduction, so keeping that brings back the curve it last had.
    const SrParams solved = solve_run(&switched, &target, PREFER_ACCELERATION);
    return checked(&solved, &target);
}
