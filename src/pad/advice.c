// Chooses stick settings that cure what the left stick's tests saw.
#include "pad/results.h"

#include "base/memory.h"
#include "motion/scalar.h"

#include <sinerun/player.h>

#include <math.h>
#include <stdlib.h>

// As shares of full tilt.
static const double MARGIN = 0.02,
                    OUTER_MARGIN = 0.01; // past the furthest stray; the shortest reach
static const double LEAST_DEADZONE = 0.05;
static const double LARGEST_DEADZONE = 0.5; // beyond it, the cure is worse than the fault
static const double WORTH_RECENTRING = 0.06;
// As ratios.
static const double SPIKINESS = 5; // the greatest noise over the mean, past which it is spikes
static const double UNSEEN = 0.3;  // how much more there may be than a few seconds showed

// What the stick read while no hand was on it, and how far it gets when one is.
typedef struct {
    Sample *loose;
    int count, capacity;
    SrVec low, high; // the corners of the box round its resting places
    bool rested;
    bool thorough; // it was seen at rest, and after a push each way
    bool erratic;  // it may do worse than was seen, so nothing that adds to its gain is safe
    double swing;  // the most that noise or a spring took it from a resting place
    double step;   // of a coarse stick
    SrVec rim[2 * DIRECTIONS];
    int rim_count;
} Proof;

static void add_rest(Proof *proof, const Recording *recording, int first, int end, SrVec place) {
    for (int i = first; i < end; i++) {
        proof->loose = memory_grow(proof->loose, proof->count, &proof->capacity, sizeof(Sample));
        proof->loose[proof->count++] = recording->samples[i];
    }
    if (!proof->rested)
        proof->low = proof->high = place;
    proof->rested = true;
    proof->low = (SrVec){lesser(proof->low.x, place.x), lesser(proof->low.y, place.y)};
    proof->high = (SrVec){greater(proof->high.x, place.x), greater(proof->high.y, place.y)};
}

// The first sample of a flick that is no longer the tail of the push.
static int first_free_sample(const Recording *recording, const Flick *flick) {
    const double home = tilt_along(flick->settled, flick->pushed);
    int i = flick->arrival;
    while (i < flick->end &&
           tilt_along(sample_tilt(recording->samples[i]), flick->pushed) > home + MARGIN)
        i++;
    return i;
}

static Proof gather(const PadResults *results) {
    const PadTest *rest = result_of(results, TEST_REST, STICK_LEFT);
    const PadTest *flicks = result_of(results, TEST_FLICK, STICK_LEFT);
    const PadTest *sweep = result_of(results, TEST_SWEEP, STICK_LEFT);
    const PadTest *slow = result_of(results, TEST_SLOW, STICK_LEFT);
    Proof proof = {.thorough = pad_test_is_usable(rest) && pad_test_is_usable(flicks) &&
                               flicks->flick.directions == ALL_DIRECTIONS};
    if (pad_test_is_usable(rest)) {
        add_rest(&proof, &rest->recording, 0, rest->recording.count, rest->rest.centre);
        proof.swing = rest->rest.noise;
        proof.erratic = is_fault(FAULT_JITTER, proof.swing) &&
                        proof.swing > SPIKINESS * recording_noise(&rest->recording);
    }
    if (pad_test_is_usable(flicks))
        proof.swing = greater(proof.swing, flicks->flick.worst.overshoot);
    if (pad_test_is_usable(slow)) { // each of these hides how far it strays
        proof.erratic |= is_fault(FAULT_INNER_DEADZONE, slow->slow.inner_deadzone);
        proof.thorough &= slow->slow.dropout.to == 0 && slow->slow.dead_patch.to == 0;
        proof.step = slow->slow.step;
    }
    Flick flick;
    for (int from = 0; pad_test_is_usable(flicks) && flick_next(&flicks->recording, &from, &flick);)
        add_rest(&proof, &flicks->recording, first_free_sample(&flicks->recording, &flick),
                 flick.end, flick.settled);
    for (Direction direction = 0;
         direction < DIRECTIONS && pad_test_is_usable(sweep) && !pad_test_is_digital(sweep);
         direction++) {
        const Outline *outline = &sweep->sweep.outline;
        const int diagonal = (2 * (int)direction + 1) * SWEEP_BINS / 8;
        proof.rim[proof.rim_count++] = outline_reach(outline, direction);
        if (outline_covers(outline, diagonal) && !sweep->sweep.broken[diagonal])
            proof.rim[proof.rim_count++] = outline_point(outline, diagonal);
    }
    return proof;
}

static SrInput input_of(const SrParams *params, SrVec tilt) {
    const SrVec input = sr_stick_apply(params, tilt);
    return (SrInput){input.x, params->player.view == SR_VIEW_TOP ? input.y : 0, false};
}

static double strength(const SrParams *params, SrVec tilt) {
    const SrInput input = input_of(params, tilt);
    return lesser(sr_length((SrVec){input.h, input.v}), 1);
}

// How far the samples carry a player who should be standing still.
static double unwanted_travel(const Proof *proof, const SrParams *params) {
    SrPlayer player = {0};
    double travel = 0;
    double next_tick = 0;
    for (const Sample *it = proof->loose; it < proof->loose + proof->count; it++) {
        const bool starts_a_recording = it == proof->loose || it->seconds < it[-1].seconds;
        if (!starts_a_recording && it->seconds < next_tick)
            continue;
        next_tick = it->seconds + 1.0 / SR_TICKS_PER_SECOND;
        sr_player_step_on_floor(&player, params, input_of(params, sample_tilt(*it)));
        travel += sr_length((SrVec){player.xspeed, player.yspeed});
    }
    return travel;
}

// In either view, no sample pushes harder and the player goes no further.
static bool is_harmless(const Proof *proof, const SrParams *params, const SrStickParams *stick) {
    for (SrView view = SR_VIEW_SIDE; view <= SR_VIEW_TOP; view++) {
        SrParams before = *params;
        before.player.view = view;
        SrParams after = before;
        after.stick = *stick;
        for (const Sample *it = proof->loose; it < proof->loose + proof->count; it++) {
            const double push = strength(&after, sample_tilt(*it));
            if (push > 0 && push > strength(&before, sample_tilt(*it)))
                return false;
        }
        if (unwanted_travel(proof, &after) > unwanted_travel(proof, &before))
            return false;
    }
    return true;
}

// The next hundredth up from `needed` and a margin.
static double with_margin(double needed, double margin) {
    return ceil((needed + margin) * 100 - 1e-9) / 100;
}

static double furthest_stray(const Proof *proof, const SrStickParams *stick) {
    double furthest = 0;
    for (const Sample *it = proof->loose; it < proof->loose + proof->count; it++)
        furthest = greater(furthest, sr_length(sr_stick_recentre(stick, sample_tilt(*it))));
    return furthest;
}

static double furthest_resting_place(const Proof *proof, const SrStickParams *stick) {
    const SrVec low = sr_stick_recentre(stick, proof->low);
    const SrVec high = sr_stick_recentre(stick, proof->high);
    return hypot(greater(-low.x, high.x), greater(-low.y, high.y));
}

// To the nearest hundredth.
static double centre_value(double low, double high) {
    const SrParam *param = sr_param_find("stick.centre_x");
    const double middle = round(100 * (low + high) / 2) / 100;
    return clamp(middle, param->min, param->max) + 0.0; // which is never -0
}

static SrStickParams recentred(const Proof *proof, SrStickParams stick) {
    SrVec centre = {centre_value(proof->low.x, proof->high.x),
                    centre_value(proof->low.y, proof->high.y)};
    const double looseness =
        tilt_distance(proof->low, proof->high); // an offset within it is not steady
    if (!proof->rested || tilt_distance(centre, (SrVec){stick.centre_x, stick.centre_y}) <
                              greater(WORTH_RECENTRING, looseness))
        return stick;
    if (sr_length(centre) < WORTH_RECENTRING)
        centre = (SrVec){0, 0};
    stick.centre_x = centre.x;
    stick.centre_y = centre.y;
    return stick;
}

// A few seconds cannot show that a stick never strays, so a deadzone is lowered only to the
// default, and only if that leaves as much again to spare.
static SrStickParams quietened(const Proof *proof, SrStickParams stick, double stray) {
    const double usual = sr_params_default().stick.deadzone;
    if (!proof->rested)
        return stick;
    if (stick.shape == SR_SHAPE_NONE && stray > 0)
        stick.shape = SR_SHAPE_AUTO;
    if (proof->thorough && !proof->erratic && stray < usual / 2)
        stick.deadzone = lesser(stick.deadzone, usual);
    if (stick.shape != SR_SHAPE_NONE)
        stick.deadzone = greater(stick.deadzone, with_margin(stray, MARGIN));
    return stick;
}

static SrStickParams stretched(const Proof *proof, SrStickParams stick) {
    double shortest = 1;
    for (int i = 0; i < proof->rim_count; i++)
        shortest = lesser(shortest, sr_length(sr_stick_recentre(&stick, proof->rim[i])));
    const SrParam *outer = sr_param_find("stick.outer");
    const bool scales = sr_param_applies(&(SrParams){.stick = stick}, outer);
    if (shortest >= (scales ? 1 - stick.outer : 1 - MARGIN))
        return stick;
    stick.outer = greater(stick.outer, lesser(with_margin(1 - shortest, OUTER_MARGIN), outer->max));
    stick.shape = scales ? stick.shape : SR_SHAPE_AUTO;
    return stick;
}

// Tries each mix of three concessions, fewest and mildest first, and takes the first that is safe.
static SrStickParams choose(const Proof *proof, const SrParams *params) {
    enum { KEEPS_OUTER = 1, KEEPS_CENTRE = 2, IGNORES_STRAYS = 4, CHOICES = 8 };
    for (int choice = 0; choice < CHOICES; choice++) {
        const SrStickParams *old = &params->stick;
        SrStickParams stick = choice & KEEPS_CENTRE ? *old : recentred(proof, *old);
        if (!(choice & KEEPS_OUTER))
            stick = stretched(proof, stick);
        // A wider deadzone can only quieten a stick. These also magnify whatever escapes it.
        const bool adds_gain = stick.centre_x != old->centre_x || stick.centre_y != old->centre_y ||
                               stick.outer != old->outer;
        if (adds_gain && (proof->erratic || choice & IGNORES_STRAYS))
            continue;
        const double stray = choice & IGNORES_STRAYS
                                 ? furthest_resting_place(proof, &stick) + MARGIN
                                 : furthest_stray(proof, &stick);
        stick =
            quietened(proof, stick, stray + (adds_gain ? UNSEEN * proof->swing + proof->step : 0));
        if (stick.deadzone <= greater(LARGEST_DEADZONE, params->stick.deadzone) &&
            is_harmless(proof, params, &stick))
            return stick;
    }
    return params->stick;
}

static void describe(Advice *advice, const SrStickParams *old) {
    const SrStickParams *stick = &advice->stick;
    Text text = {0};
    if (stick->centre_x != old->centre_x || stick->centre_y != old->centre_y)
        text_printf(&text, "; centre %+.2f, %+.2f", stick->centre_x, stick->centre_y);
    if (stick->deadzone != old->deadzone)
        text_printf(&text, "; deadzone %.2f", stick->deadzone);
    if (stick->outer != old->outer)
        text_printf(&text, "; outer limit %.2f", stick->outer);
    if (stick->shape != old->shape)
        text_printf(&text, "; shape auto");
    advice->differs = text.length > 0;
    FORMAT(advice->text, "%s", advice->differs ? text.data + 2 : "");
    text_free(&text);
}

Advice advise(const PadResults *results, const SrParams *params) {
    const Proof proof = gather(results);
    Advice advice = {.stick = choose(&proof, params)};
    const double stray = furthest_stray(&proof, &advice.stick);
    advice.cures =
        stray == 0 || (advice.stick.shape != SR_SHAPE_NONE && stray < advice.stick.deadzone);
    if (proof.rested)
        advice.least_deadzone = greater(with_margin(stray, MARGIN), LEAST_DEADZONE);
    describe(&advice, &params->stick);
    free(proof.loose);
    return advice;
}
