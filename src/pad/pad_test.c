#include "pad/pad_test.h"
#include "motion/scalar.h"
#include "pad/measures.h"
#include <math.h>

RestFigures measure_rest(const Recording *recording) {
    RestFigures rest = {0};
    for (int i = 0; i < recording->count; i++) {
        const SrVec tilt = sample_tilt(recording->samples[i]);
        rest.centre.x += tilt.x / recording->count;
        rest.centre.y += tilt.y / recording->count;
    }
    rest.drift = sr_length(rest.centre);
    for (int i = 0; i < recording->count; i++) {
        const SrVec tilt = sample_tilt(recording->samples[i]);
        rest.noise = greater(rest.noise, tilt_distance(tilt, rest.centre));
        rest.peak = greater(rest.peak, sr_length(tilt));
    }
    return rest;
}

bool rest_was_disturbed(const Recording *recording) {
    static const double FAR = 0.5, LONG_SECONDS = 0.09;
    int away = 0;
    for (int i = 0; i < recording->path_count && away < path_points(LONG_SECONDS); i++)
        away = tilt_distance(recording->path[i], recording->path[0]) > FAR ? away + 1 : 0;
    return away >= path_points(LONG_SECONDS);
}

static const double TOUCH = 0.3, PUSHED = 0.7, STILL = 0.12; // as shares of full tilt

// In seconds.
static const double REST_LENGTH = 3, SETTLE = 0.6, REVIEW = 0.3;
static const double FIRST_PATIENCE = 5; // for a touch, after which a timed test goes ahead
static const double PATIENCE = 8;       // for progress, after which a test makes do
static const double LONGEST_SETTLING = 12, LONGEST_OVERTIME = 4;
static const double LONGEST_HANDLING = 30; // a hand that is plainly at work is given this long

const char *test_name(TestKind kind) {
    static const char *const NAMES[] = {"rest", "sweep", "flick", "slow", "triggers", "buttons"};
    return NAMES[kind];
}

const char *stick_name(StickSide side) {
    return side == STICK_LEFT ? "left" : "right";
}

const char *stick_title(StickSide side) {
    return side == STICK_LEFT ? "Left stick" : "Right stick";
}

PadTest pad_test_start(TestKind kind, StickSide side, double seconds, double now) {
    PadTest test = {.kind = kind,
                    .side = side,
                    .phase = TEST_WAITING,
                    .length = kind == TEST_REST && seconds == 0 ? REST_LENGTH : seconds,
                    .patience = LONGEST_SETTLING,
                    .started = now,
                    .phase_began = now,
                    .reviewed = now,
                    .progressed = now};
    if (kind == TEST_BUTTONS)
        test.buttons = button_tallies_empty();
    return test;
}

void pad_test_free(PadTest *test) {
    recording_free(&test->recording);
    *test = (PadTest){0};
}

bool pad_test_is_running(const PadTest *test) {
    return test->phase != TEST_IDLE && test->phase != TEST_DONE;
}

bool pad_test_is_usable(const PadTest *test) {
    return test->phase == TEST_DONE && test->evidence.usable;
}

double pad_test_progress(const PadTest *test) {
    if (test->length == 0)
        return test->evidence.share;
    const double now = test->recording_began + recording_seconds(&test->recording);
    return test->phase == TEST_MEASURING ? clamp((now - test->phase_began) / test->length, 0, 1)
                                         : 0;
}

static Evidence measure(PadTest *test, const PadProfile *pad) {
    const Recording *recording = &test->recording;
    switch (test->kind) {
    case TEST_SWEEP: return (test->sweep = measure_sweep(recording)).evidence;
    case TEST_FLICK: return (test->flick = measure_flicks(recording)).evidence;
    case TEST_SLOW: return (test->slow = follow_slow(recording)).evidence;
    case TEST_TRIGGERS:
        return (test->triggers = measure_triggers(recording, pad->has_trigger)).evidence;
    case TEST_BUTTONS: return buttons_evidence(&test->buttons, pad->buttons & ~pad->optional);
    default: break;
    }
    test->rest = measure_rest(recording);
    const bool whole = test->phase == TEST_MEASURING &&
                       recording_seconds(recording) >= lesser(test->length, REST_LENGTH) / 2;
    return (Evidence){.usable = whole && !rest_was_disturbed(recording)};
}

void pad_test_finish(PadTest *test, const PadProfile *pad) {
    test->evidence = measure(test, pad);
    if (test->kind == TEST_SLOW)
        test->slow = measure_slow(&test->recording);
    test->phase = TEST_DONE;
}

static void enter(PadTest *test, TestPhase phase, double now) {
    test->phase = phase;
    test->phase_began = test->progressed = now;
}

static void record(PadTest *test, double now, const PadReading *reading) {
    if (test->recording.count == 0)
        test->recording_began = now;
    const RawStick pair = test->kind == TEST_TRIGGERS
                              ? (RawStick){reading->triggers[0], reading->triggers[1]}
                              : reading->sticks[test->side];
    Sample sample = {now - test->recording_began, pair.x, pair.y, 0};
    if (test->kind == TEST_BUTTONS) {
        button_tallies_add(&test->buttons, sample.seconds, reading->buttons);
        if (test->recording.count > 0 &&
            test->recording.samples[test->recording.count - 1].buttons == reading->buttons)
            return;
        sample = (Sample){.seconds = sample.seconds, .buttons = reading->buttons};
    }
    recording_add(&test->recording, sample);
}

// An axis reports nothing until it first moves, so a test waits for a touch, if one comes.
static bool is_touched(const PadTest *test) {
    const Recording *recording = &test->recording;
    if (test->kind == TEST_BUTTONS)
        return test->buttons.down != 0;
    if (recording->path_count == 0)
        return false;
    const SrVec latest = recording->path[recording->path_count - 1];
    return tilt_distance(latest, recording->path[0]) > TOUCH || sr_length(latest) > PUSHED;
}

// Rest is measured only while no hand is on the stick. One that never settles is taken as it
// is, unless that is plainly a hand's doing.
static void await_rest(PadTest *test, double now) {
    const Recording *recording = &test->recording;
    if (test->phase == TEST_MEASURING && rest_was_disturbed(recording))
        test->patience = LONGEST_HANDLING;
    const bool patient = now - test->started < test->patience;
    const double tolerance = STILL + 2 * recording_noise(recording);
    if (test->phase == TEST_MEASURING) {
        const double span = lesser(SETTLE, (recording->path_count - 1.0) / PATH_RATE);
        if (patient && span > 0 && recording_recent_motion(recording, span) > tolerance) {
            test->touched = true;
            enter(test, TEST_SETTLING, now);
        }
    } else if (!patient || (recording_recent_motion(recording, SETTLE) < tolerance &&
                            now - test->phase_began > SETTLE &&
                            sr_length(recording->path[recording->path_count - 1]) < PUSHED)) {
        recording_free(&test->recording);
        enter(test, TEST_MEASURING, now);
    }
}

// One very slow push can outlast the patience, and so can a hand that has yet to get the idea.
static bool is_still_trying(const PadTest *test, double now) {
    const bool wanting = test->kind == TEST_SLOW ? !test->evidence.ample : !test->evidence.usable;
    return wanting && test->length == 0 && test->kind != TEST_BUTTONS &&
           now - test->progressed < LONGEST_HANDLING &&
           recording_recent_motion(&test->recording, PATIENCE) > TOUCH;
}

static bool is_over(const PadTest *test, double now) {
    const double overtime = test->length > 0 ? now - test->phase_began - test->length
                                             : now - test->progressed - PATIENCE;
    if (test->kind == TEST_BUTTONS && overtime < LONGEST_OVERTIME &&
        buttons_are_undecided(&test->buttons))
        return false;
    if (overtime >= 0 && is_still_trying(test, now))
        return false;
    return overtime >= 0 || (test->length == 0 && test->evidence.ample);
}

static void review(PadTest *test, const PadProfile *pad, double now) {
    // Each review goes over the whole recording, so a long one is reviewed less often.
    if (now - test->reviewed < greater(REVIEW, (now - test->started) / 50))
        return;
    test->reviewed = now;
    if (test->kind == TEST_REST) {
        if (test->phase != TEST_WAITING)
            await_rest(test, now);
        return;
    }
    test->evidence = measure(test, pad);
    if (test->evidence.share > test->best_share) {
        test->best_share = test->evidence.share;
        test->progressed = now;
    }
}

void pad_test_read(PadTest *test, const PadProfile *pad, double now, const PadReading *reading) {
    if (!pad_test_is_running(test))
        return;
    record(test, now, reading);
    if (test->phase == TEST_WAITING) {
        test->touched = is_touched(test);
        if (test->touched || now - test->started > FIRST_PATIENCE)
            enter(test, test->kind == TEST_REST ? TEST_SETTLING : TEST_MEASURING, now);
    }
    review(test, pad, now);
    if (test->kind == TEST_REST && test->phase == TEST_MEASURING && is_over(test, now))
        await_rest(test, now);
    if (test->phase == TEST_MEASURING && test->recording.count > 0 && is_over(test, now))
        pad_test_finish(test, pad);
}
