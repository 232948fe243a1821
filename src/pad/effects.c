// What the left stick's samples, and each of its faults, do to the player in the real model.
#include "pad/results.h"

#include "base/text.h"
#include "motion/scalar.h"
#include "tuning/feel.h"

#include <sinerun/player.h>

#include <ctype.h>
#include <math.h>

static const double TICK = 1.0 / SR_TICKS_PER_SECOND;
static const double FULL = 0.9995;                             // an input that is printed as 1.000
static const double FAINT = 0.01;                              // and one too small to speak of
enum { MINUTE = 60 * SR_TICKS_PER_SECOND, LONGEST_SWING = 6 }; // in ticks

static Words prefixed(const char *prefix, Words effect) {
    effect.text[0] = (char)tolower((unsigned char)effect.text[0]);
    return words("%s %s", prefix, effect.text);
}

static SrParams seen_from_above(SrParams params) {
    params.player.view = SR_VIEW_TOP;
    return params;
}

static double input_for(const SrParams *params, SrVec tilt) {
    return lesser(sr_length(sr_stick_apply(params, tilt)), 1);
}

// Plays a recording over and over for a minute, or holds `tilt` if there is none. "" if it is
// still.
static Words creep_in_view(const SrParams *params, const Recording *recording, SrVec tilt) {
    SrPlayer player = {0};
    double travel = 0;
    for (int tick = 1; tick <= MINUTE; tick++) {
        if (recording) {
            const double seconds = fmod(tick * TICK, greater(recording_seconds(recording), TICK));
            tilt = sample_tilt(recording->samples[recording_index_at(recording, seconds)]);
        }
        const SrVec input = sr_stick_apply(params, tilt);
        sr_player_step_on_floor(&player, params, (SrInput){input.x, input.y, false});
        const double speed = sr_length((SrVec){player.xspeed, player.yspeed});
        if (speed >= params->player.max_speed - FEEL_TOLERANCE)
            return words("With no hand on it, the player reaches top speed in %.1f s.",
                         tick * TICK);
        travel += speed;
    }
    return travel > 0 ? words("With no hand on it, the player moves %.*f px a minute.",
                              travel < 10 ? 2 : 0, travel)
                      : (Words){""};
}

static Words creep(const SrParams *params, const Recording *recording, SrVec tilt) {
    const SrParams above = seen_from_above(*params);
    const Words here = creep_in_view(params, recording, tilt);
    if (*here.text)
        return here;
    const Words there = creep_in_view(&above, recording, tilt);
    return *there.text ? prefixed("In top view,", there)
                       : words("At rest the stick does not move the player.");
}

// The worst case: one tick falls on the peak.
static Words push_back(const SrParams *params, const Recording *recording, const Flick *flick) {
    const double peak = recording->samples[flick->peak].seconds;
    int ticks = 0;
    for (int tick = -LONGEST_SWING; tick <= LONGEST_SWING && flick->snapback > 0; tick++) {
        const int at = recording_index_at(recording, peak + tick * TICK);
        SrParams upright = *params;
        upright.stick.invert_x = upright.stick.invert_y = false;
        const SrVec input = sr_stick_apply(&upright, sample_tilt(recording->samples[at]));
        ticks += at >= flick->arrival && tilt_along(input, flick->pushed) < 0;
    }
    return ticks > 0
               ? words("Letting go pushes you back for %d tick%s.", ticks, ticks == 1 ? "" : "s")
               : words("Letting go does not push you back.");
}

static Words shortfall(const SrParams *params, SrVec at) {
    const double input = input_for(params, at);
    return input < FULL
               ? words("You never reach full tilt %s: input stops at %.3f.", way_name(at), input)
               : words("Your outer limit makes up for it.");
}

static Words weakest_reach(const SrParams *params, const SweepFigures *sweep) {
    const SrParams above = seen_from_above(*params);
    SrVec weakest = outline_reach(&sweep->outline, DIRECTION_RIGHT);
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        if (input_for(params, outline_reach(&sweep->outline, direction)) <
            input_for(params, weakest))
            weakest = outline_reach(&sweep->outline, direction);
    if (input_for(params, weakest) < FULL)
        return shortfall(params, weakest);
    const Shortfall corner = sweep_shortfalls(sweep, (SrVec){0, 0}).diagonals;
    if (is_fault(FAULT_SHORT_DIAGONALS, corner.size) && input_for(&above, corner.at) < FULL)
        return prefixed("In top view,", shortfall(&above, corner.at));
    return words("You reach full tilt in every direction.");
}

static Words few_strengths(const SrParams *params, double step) {
    int inputs = 0;
    for (int steps = 0; steps * step < 1; steps++)
        inputs += input_for(params, (SrVec){(steps + 1) * step, 0}) >
                  input_for(params, (SrVec){steps * step, 0});
    return words("You have only %d strengths of input, up to full tilt.", inputs);
}

static Words of_stick(const Finding *finding, const PadTest *test, const SrParams *params) {
    const SrParams above = seen_from_above(*params);
    const double from = input_for(params, finding->from);
    const double to = input_for(params, finding->to);
    switch (finding->fault) {
    case FAULT_DRIFT:
    case FAULT_JITTER:
    case FAULT_LOOSE_CENTRE:
        return creep(params, test->kind == TEST_REST ? &test->recording : NULL, finding->to);
    case FAULT_SNAPBACK: return push_back(params, &test->recording, &test->flick.worst);
    case FAULT_SHORT_REACH: return shortfall(params, finding->to);
    case FAULT_SHORT_DIAGONALS: return prefixed("In top view,", shortfall(&above, finding->to));
    case FAULT_AXIS_SNAPPING:
        return words("In top view, you cannot head within %.0f degrees of an axis except along it.",
                     asin(finding->size) * 180 / SR_PI);
    case FAULT_INNER_DEADZONE:
        return to > FAINT ? words("The gentlest input you can give is %.2f.", to)
                          : words("Your own deadzone is as large, and hides it.");
    case FAULT_DEAD_PATCH:
        return to > from ? words("Input leaps from %.2f to %.2f, with nothing between.", from, to)
                         : words("Your deadzone hides it.");
    case FAULT_DROPOUT:
        return to > 0 ? words("Input falls to 0 from as much as %.2f, and the player brakes.", to)
                      : words("Your deadzone hides it.");
    case FAULT_COARSE: return few_strengths(params, finding->size);
    default: return words("%s", fault_info(finding->fault)->symptom);
    }
}

Words effect_of_finding(const Finding *finding, const PadResults *results, const SrParams *params) {
    return finding->part == PART_STICK + STICK_LEFT
               ? of_stick(finding, results->steps[finding->step], params)
               : words("%s", fault_info(finding->fault)->symptom);
}

// The right stick steers nothing, so it is judged as a stick with no calibration would be.
Words effect_of_test(const PadTest *test, const SrParams *params) {
    SrParams own = *params;
    if (test->side == STICK_RIGHT)
        own.stick = sr_params_default().stick;
    const bool usable = pad_test_is_usable(test);
    if (test->kind == TEST_REST)
        return usable ? creep(&own, &test->recording, test->rest.centre)
                      : words("The stick never moved, and may not be reporting. Wiggle it first.");
    const SweepTrace trace = trace_sweep(&test->recording);
    if (test->kind == TEST_SWEEP)
        return usable ? weakest_reach(&own, &test->sweep)
                      : words("The sweep covered %d of %d directions. Go all the way round.",
                              outline_coverage(&trace.outline), SWEEP_BINS);
    return usable ? push_back(&own, &test->recording, &test->flick.worst)
                  : words("No flick was seen. Push to the rim and let the stick spring back.");
}
