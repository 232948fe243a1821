// Tick counts are steps, which give a search no slope to follow. So each figure is estimated with
// a fraction of its last tick, and Gauss-Newton takes the shortest way, in logarithms of the
// constants, to where every estimate rounds to its target.
#include "tuning/solver.h"

#include "base/random.h"
#include "motion/scalar.h"

#include <sinerun/player.h>

#include <math.h>
#include <string.h>

enum { ACCELERATION, REDUCTION, BRAKE, TURN, KNOBS };
static const char *const KNOB_KEYS[KNOBS] = {"player.acceleration", "player.reduction",
                                             "player.brake", "player.turn"};

// The search gives up after this many simulated ticks, or this many fresh starts.
enum { TICK_BUDGET = 12000000, RESTARTS = 150, STEPS = 24 };

// How far into its band a figure is steered: enough to survive rounding the constants.
static const double SHALLOW = 0.25;
// In logarithms: the step that measures a slope, and the longest early and late steps of a descent.
static const double NUDGE = 1e-5, BOLD_STEP = 1.5, CAREFUL_STEP = 0.4;
static const double PX_WEIGHT = 10; // the band for pixels is far narrower than a tick's

typedef unsigned KnobSet; // a bit for each knob that may move

static KnobSet only(int knob) {
    return 1U << knob;
}

typedef struct {
    const FeelTarget *target;
    const SrParam *knobs[KNOBS];
    int ticks_spent;
    SrParams best; // the nearest so far
    double best_distance;
} Search;

// Below this a released player snaps to rest.
static double snap_speed(const SrPlayerParams *params) {
    return params->model == SR_MODEL_LINEAR ? 0 : params->acceleration / 2;
}

// Runs from speed `v` with input `h` until the speed is `end`, and returns the ticks with a
// fraction. A run that is far too long is cut short and extrapolated.
static double run_until(Search *search, const SrPlayerParams *params, double v, double h,
                        double end, double longest, double *px) {
    const double way = sign(end - v);
    int ticks = 0;
    for (*px = 0; ticks < longest; ticks++) {
        const double next = sr_player_run(params, v, h);
        if ((end - next) * way <= FEEL_TOLERANCE)
            break;
        v = next;
        *px += v;
    }
    search->ticks_spent += ticks + 1;
    const SrRates rates = sr_player_rates(params, v);
    const double drive = h < 0 ? rates.drive * params->turn : rates.drive;
    const double snap = h == 0 ? snap_speed(params) : 0;
    const double rate = h == 0 ? rates.braking : drive;
    const double rest = ticks > 0 ? (fabs(end - v) - snap) / rate : fabs(end - v) / (rate + snap);
    if (rest > 1)
        *px += v * (rest - 1) / 2;
    return ticks + rest;
}

// Twice the goal is far enough to tell which way to go.
static double patience(const FeelTarget *target, Figure figure) {
    return target->wanted[figure] ? 2 * target->values[figure] + 8 : FEEL_LIMIT;
}

static Feel estimate(Search *search, const SrParams *params) {
    const FeelTarget *target = search->target;
    SrPlayerParams player = params->player;
    player.overshoot = false;
    const double top = player.max_speed;
    Feel feel = {0};
    double *out = feel.figures;
    if (target->wanted[TOP_TICKS])
        out[TOP_TICKS] =
            run_until(search, &player, 0, 1, top, patience(target, TOP_TICKS), &out[TOP_PX]);
    if (target->wanted[STOP_TICKS] || target->wanted[STOP_PX]) {
        out[STOP_TICKS] =
            run_until(search, &player, top, 0, 0, patience(target, STOP_TICKS), &out[STOP_PX]);
        // Each tick more adds a jump of the snap speed. Leaving those out keeps the slope smooth,
        // and changes nothing once the ticks are right.
        if (target->wanted[STOP_TICKS])
            out[STOP_PX] =
                greater(out[STOP_PX] + (target->values[STOP_TICKS] - ceil(out[STOP_TICKS])) *
                                           lesser(snap_speed(&player), top),
                        0);
    }
    if (target->wanted[TURN_TICKS])
        out[TURN_TICKS] =
            run_until(search, &player, top, -1, 0, patience(target, TURN_TICKS), &out[TURN_PX]);
    return feel;
}

// Figures are compared as ratios. Pixels get an offset because a stop may be 0 px long.
static double log_of(Figure figure, double value, const SrParams *params) {
    return log(figure_is_ticks(figure) ? value : value + params->player.max_speed / 2);
}

static double rounded(Figure figure, double value) {
    return figure_is_ticks(figure) ? ceil(value) : value;
}

// Keeps the nearest point so far, and returns whether this one is a solution.
static bool consider(Search *search, const SrParams *params, const Feel *estimated) {
    const FeelTarget *target = search->target;
    double distance = 0;
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        const double value = rounded(figure, estimated->figures[figure]);
        if (!target_accepts(target, figure, value))
            distance += fabs(log_of(figure, value, params) -
                             log_of(figure, target->values[figure], params));
    }
    bool met = false;
    if (distance == 0) {
        const Feel feel = feel_measure_run(&params->player);
        met = target_is_met(target, &feel);
        search->ticks_spent += (int)lesser(feel.figures[STOP_TICKS], FEEL_LIMIT);
    }
    if (met || distance < search->best_distance) {
        search->best = *params;
        search->best_distance = distance;
    }
    return met;
}

static void scale_knob(SrParams *params, const SrParam *knob, double log_factor) {
    const double value = sr_param_get(params, knob) * exp(log_factor);
    sr_param_set(params, knob, clamp(value, knob->min, knob->max));
}

// One equation for each figure that is being steered: slopes . step = miss.
typedef struct {
    double slopes[FIGURE_COUNT][KNOBS];
    double miss[FIGURE_COUNT];
} Equations;

// Least squares, damped a little so that among equal fits the shortest step wins.
static void solve_equations(const Equations *equations, KnobSet knobs, double step[KNOBS]) {
    double rows[KNOBS][KNOBS + 1] = {{0}};
    for (int i = 0; i < KNOBS; i++) {
        rows[i][i] = 1e-7;
        if (!(knobs & only(i)))
            continue;
        for (int figure = 0; figure < FIGURE_COUNT; figure++) {
            for (int j = 0; j < KNOBS; j++)
                if (knobs & only(j))
                    rows[i][j] += equations->slopes[figure][i] * equations->slopes[figure][j];
            rows[i][KNOBS] += equations->slopes[figure][i] * equations->miss[figure];
        }
    }
    for (int pivot = 0; pivot < KNOBS; pivot++)
        for (int i = 0; i < KNOBS; i++) {
            const double factor = i == pivot ? 0 : rows[i][pivot] / rows[pivot][pivot];
            for (int j = 0; j <= KNOBS; j++)
                rows[i][j] -= factor * rows[pivot][j];
        }
    for (int i = 0; i < KNOBS; i++)
        step[i] = rows[i][KNOBS] / rows[i][i];
}

static void measure_slopes(Search *search, const SrParams *params, const Feel *here, KnobSet knobs,
                           const double weights[FIGURE_COUNT], Equations *equations) {
    for (int i = 0; i < KNOBS; i++) {
        if (!(knobs & only(i)))
            continue;
        const SrParam *knob = search->knobs[i];
        const double nudge = sr_param_get(params, knob) > knob->max * 0.99 ? -NUDGE : NUDGE;
        SrParams nudged = *params;
        scale_knob(&nudged, knob, nudge);
        const Feel there = estimate(search, &nudged);
        for (Figure figure = 0; figure < FIGURE_COUNT; figure++)
            if (weights[figure] != 0)
                equations->slopes[figure][i] = weights[figure] / nudge *
                                               (log_of(figure, there.figures[figure], params) -
                                                log_of(figure, here->figures[figure], params));
    }
}

// Returns whether anything moved.
static bool take_step(const Search *search, SrParams *params, const Equations *equations,
                      KnobSet knobs, double longest) {
    double step[KNOBS];
    solve_equations(equations, knobs, step);
    // A constant that is pushing against the end of its range leaves the work to the others.
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < KNOBS; i++) {
            const SrParam *knob = search->knobs[i];
            if (sr_param_get(params, knob) == (step[i] > 0 ? knob->max : knob->min))
                knobs &= ~only(i);
        }
        solve_equations(equations, knobs, step);
    }
    double size = 0;
    for (int i = 0; i < KNOBS; i++)
        size = greater(size, fabs(step[i]));
    for (int i = 0; i < KNOBS; i++)
        scale_knob(params, search->knobs[i], step[i] * longest / greater(size, longest));
    return size > 1e-7;
}

// Steers each figure, from the first time it is wrong, to `depth` (0 to 1) into its allowed band.
static bool descend(Search *search, SrParams params, KnobSet knobs, double depth) {
    const FeelTarget *target = search->target;
    double aims[FIGURE_COUNT] = {0};
    double weights[FIGURE_COUNT] = {0};
    for (int step = 0; step < STEPS; step++) {
        const Feel here = estimate(search, &params);
        if (consider(search, &params, &here))
            return true;
        Equations equations = {0};
        for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
            const double value = here.figures[figure];
            if (weights[figure] == 0 && !target_accepts(target, figure, rounded(figure, value))) {
                const double wanted = target->values[figure];
                const bool ticks = figure_is_ticks(figure);
                const double in_band = value > wanted ? wanted - depth : wanted - 1 + depth;
                aims[figure] = log_of(figure, ticks ? in_band : wanted, &params);
                weights[figure] = ticks ? 1 : PX_WEIGHT;
            }
            if (weights[figure] != 0)
                equations.miss[figure] =
                    weights[figure] * (aims[figure] - log_of(figure, value, &params));
        }
        measure_slopes(search, &params, &here, knobs, weights, &equations);
        if (!take_step(search, &params, &equations, knobs,
                       step < STEPS / 2 ? BOLD_STEP : CAREFUL_STEP))
            break;
    }
    return false;
}

static bool search_all(Search *search, const SrParams *start, StartKnob preference) {
    const bool *wanted = search->target->wanted;
    KnobSet all = 0;
    for (int i = 0; i < KNOBS; i++)
        if (sr_param_applies(start, search->knobs[i]))
            all |= only(i);
    if (!wanted[STOP_TICKS] && !wanted[STOP_PX])
        all &= ~only(BRAKE);
    if (!wanted[TURN_TICKS])
        all &= ~only(TURN);

    // First each figure's own constant alone, so that figures not asked for move least.
    const KnobSet own = all & (only(BRAKE) | only(TURN));
    const KnobSet of_start = wanted[TOP_TICKS] ? all & ~own : 0;
    const KnobSet first = only(preference == PREFER_REDUCTION ? REDUCTION : ACCELERATION);
    if (descend(search, *start, own | (of_start & first), SHALLOW) ||
        descend(search, *start, own | (of_start & ~first), SHALLOW) ||
        descend(search, *start, all, SHALLOW))
        return true;

    Random random = {1};
    for (int i = 0; i < RESTARTS && search->ticks_spent < TICK_BUDGET; i++) {
        SrParams params = *start;
        for (int k = 0; k < KNOBS; k++) {
            const SrParam *knob = search->knobs[k];
            if (all & only(k))
                sr_param_set(
                    &params, knob,
                    exp(random_between(&random, log(knob->usual_min), log(knob->usual_max))));
        }
        if (descend(search, params, all, random_between(&random, 0.01, 0.99)))
            return true;
    }
    return false;
}

static bool try_value(SrParams *params, const SrParam *knob, double value,
                      const FeelTarget *target) {
    SrParams changed = *params;
    if (!sr_param_set(&changed, knob, value))
        return false;
    const Feel feel = feel_measure_run(&changed.player);
    if (!target_is_met(target, &feel))
        return false;
    *params = changed;
    return true;
}

// Puts back each constant that need not have moved, and shortens the rest to few digits.
static void tidy(const Search *search, SrParams *params, const SrParams *start,
                 const FeelTarget *target) {
    for (int i = 0; i < KNOBS; i++) {
        const SrParam *knob = search->knobs[i];
        const double value = sr_param_get(params, knob);
        if (try_value(params, knob, sr_param_get(start, knob), target))
            continue;
        for (int digits = 3; digits <= 9; digits++)
            if (try_value(params, knob, number_rounded(value, digits), target))
                break;
    }
}

SrParams solve_run(const SrParams *start, const FeelTarget *target, StartKnob preference) {
    const Feel feel = feel_measure_run(&start->player);
    if (target_is_met(target, &feel))
        return *start;
    Search search = {.target = target, .best = *start, .best_distance = HUGE_VAL};
    for (int i = 0; i < KNOBS; i++)
        search.knobs[i] = sr_param_find(KNOB_KEYS[i]);
    FeelTarget reached = *target;
    if (!search_all(&search, start, preference))
        memcpy(reached.values, feel_measure_run(&search.best.player).figures,
               sizeof reached.values);
    tidy(&search, &search.best, start, &reached);
    return search.best;
}
