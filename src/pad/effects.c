#include "pad/results.h"

#include "base/text.h"
#include "motion/scalar.h"
#include "tuning/feel.h"

#include <sinerun/player.h>

#include <ctype.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>

static const double TICK = 1.0 / SR_TICKS_PER_SECOND, FULL = 0.9995;
enum { MINUTE = 60 * SR_TICKS_PER_SECOND };

PRINTF_LIKE(1) static Effect say(const char *format, ...) {
    Effect effect;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(effect.text, sizeof effect.text, format, arguments);
    va_end(arguments);
    return effect;
}

static Effect prefixed(const char *prefix, Effect effect) {
    effect.text[0] = (char)tolower((unsigned char)effect.text[0]);
    return say("%s %s", prefix, effect.text);
}

static SrParams seen_from_above(SrParams params) {
    params.player.view = SR_VIEW_TOP;
    return params;
}

static double input_for(const SrParams *params, SrVec tilt) {
    return lesser(sr_length(sr_stick_apply(params, tilt)), 1);
}

// The right stick steers nothing, so it is judged as a stick with no calibration would be.
static SrParams params_for(StickSide side, SrParams params) {
    if (side == STICK_RIGHT)
        params.stick = sr_params_default().stick;
    return params;
}

// Plays a recording over and over for a minute, or holds `tilt` if there is none. "" if it is
// still.
static Effect creep_in_view(const SrParams *params, const Recording *recording, SrVec tilt) {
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
            return say("With no hand on it, the player reaches top speed in %.1f s.", tick * TICK);
        travel += speed;
    }
    return travel > 0 ? say("With no hand on it, the player moves %.*f px a minute.",
                            travel < 10 ? 2 : 0, travel)
                      : (Effect){""};
}

static Effect creep(const SrParams *params, const Recording *recording, SrVec tilt) {
    const SrParams above = seen_from_above(*params);
    const Effect here = creep_in_view(params, recording, tilt);
    if (*here.text)
        return here;
    const Effect there = creep_in_view(&above, recording, tilt);
    return *there.text ? prefixed("In top view,", there)
                       : say("At rest the stick does not move the player.");
}

// The worst case: one tick falls on the peak.
static Effect push_back(const SrParams *params, const Recording *recording, const Flick *flick) {
    const double peak = recording->samples[flick->peak].seconds;
    int ticks = 0;
    for (int tick = -6; tick <= 6 && flick->snapback > 0; tick++) {
        const int at = recording_index_at(recording, peak + tick * TICK);
        SrParams upright = *params;
        upright.stick.invert_x = upright.stick.invert_y = false;
        const SrVec input = sr_stick_apply(&upright, sample_tilt(recording->samples[at]));
        ticks += at >= flick->arrival && tilt_along(input, flick->pushed) < 0;
    }
    return ticks > 0
               ? say("Letting go pushes you back for %d tick%s.", ticks, ticks == 1 ? "" : "s")
               : say("Letting go does not push you back.");
}

static Effect shortfall(const SrParams *params, SrVec at) {
    const double input = input_for(params, at);
    return input < FULL
               ? say("You never reach full tilt %s: input stops at %.3f.", way_name(at), input)
               : say("Your outer limit makes up for it.");
}

static Effect weakest_reach(const SrParams *params, const SweepFigures *sweep) {
    const SrParams above = seen_from_above(*params);
    SrVec weakest = outline_reach(&sweep->outline, DIRECTION_RIGHT);
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        if (input_for(params, outline_reach(&sweep->outline, direction)) <
            input_for(params, weakest))
            weakest = outline_reach(&sweep->outline, direction);
    if (input_for(params, weakest) < FULL)
        return shortfall(params, weakest);
    const Shortfall corner = sweep_shortfalls(sweep, (SrVec){0, 0}).diagonals;
    if (fault_verdict(FAULT_SHORT_DIAGONALS, corner.size) != VERDICT_GOOD &&
        input_for(&above, corner.at) < FULL)
        return prefixed("In top view,", shortfall(&above, corner.at));
    return say("You reach full tilt in every direction.");
}

static Effect of_stick(const Finding *finding, const PadTest *test, const SrParams *params) {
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
        return say("In top view, you cannot head within %.0f degrees of an axis except along it.",
                   asin(finding->size) * 180 / SR_PI);
    case FAULT_INNER_DEADZONE:
        return to > 0.01 ? say("The gentlest input you can give is %.2f.", to)
                         : say("Your own deadzone is as large, and hides it.");
    case FAULT_DEAD_PATCH:
        return to > from ? say("Input leaps from %.2f to %.2f, with nothing between.", from, to)
                         : say("Your deadzone hides it.");
    case FAULT_DROPOUT:
        return to > 0 ? say("Input falls to 0 from as much as %.2f, and the player brakes.", to)
                      : say("Your deadzone hides it.");
    default: break;
    }
    int inputs = 0;
    for (int step = 1; (step - 1) * finding->size < 1; step++)
        inputs += input_for(params, (SrVec){step * finding->size, 0}) >
                  input_for(params, (SrVec){(step - 1) * finding->size, 0});
    return say("You have only %d strengths of input, up to full tilt.", inputs);
}

Effect effect_of_finding(const Finding *finding, const PadResults *results,
                         const SrParams *params) {
    switch (finding->fault) {
    case FAULT_TRIGGER_REST:
        return say("It does not move the player here. A racing game would creep or drag.");
    case FAULT_TRIGGER_SHORT:
        return say(
            "It does not move the player here. A racing game would lack %.0f%% of its throttle.",
            100 * finding->size);
    case FAULT_CHATTER:
        return say("One press counts as two. As the jump button, it can cut a jump short.");
    case FAULT_STUCK:
        return say("It cannot be pressed again. As the jump button, it jumps only once.");
    default: break;
    }
    const PadTest *test = results->steps[finding->step];
    const SrParams own = params_for(test->side, *params);
    const Effect effect = of_stick(finding, test, &own);
    return test->side == STICK_LEFT ? effect
                                    : prefixed("It steers nothing here. If it did:", effect);
}

Effect effect_of_test(const PadTest *test, const SrParams *params) {
    const SrParams own = params_for(test->side, *params);
    const bool usable = pad_test_is_usable(test);
    if (test->kind == TEST_REST)
        return usable ? creep(&own, &test->recording, test->rest.centre)
                      : say("The stick never moved, and may not be reporting. Wiggle it first.");
    if (test->kind == TEST_SWEEP)
        return usable ? weakest_reach(&own, &test->sweep)
                      : say("The sweep covered %d of %d directions. Go all the way round.",
                            trace_sweep(&test->recording).covered, SWEEP_BINS);
    return usable ? push_back(&own, &test->recording, &test->flick.worst)
                  : say("No flick was seen. Push to the rim and let the stick spring back.");
}
