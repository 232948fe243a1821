#include "pad/pad_test.h"

#include "motion/scalar.h"

#include <math.h>
#include <stdlib.h>

// As shares of full travel.
static const double TOUCH = 0.3;         // of a stick's movement, which only a hand causes
static const double TRIGGER_TOUCH = 0.1; // and of a trigger's
static const double PUSHED = 0.7;        // further out than a stick drifts
static const double STILL = 0.12;  // and the noise, is what a stick that was let go stays within
static const double KNOCKED = 0.5; // from where it began its rest
static const double NEAR_THE_END = 0.75; // of an axis, on both sides of a wrap
static const double PAST_ANY_BOUNCE = 0.6;
static const double ON_A_SWITCH = 0.05; // from one of the values that switches give

// In seconds.
static const double REST_LENGTH = 3;
static const double SETTLE = 0.6;       // of stillness, before the rest is measured
static const double KNOCK = 0.09;       // longer than any spike
static const double NO_REVERSAL = 0.03; // too short for a hand to cross from end to end
static const double REVIEW = 0.3;       // between two measurings, at the least
static const double SILENCE =
    5;                          // before a control is asked for by name, or a timed test goes ahead
static const double NAMING = 6; // that it is asked for
static const double READING = 0.5;  // of a question, before a press answers it
static const double ANSWERING = 12; // that a question stands
static const double HOLD_FOR_NO = 0.7, HOLD_TO_SKIP = 1.5;
static const double PATIENCE = 8;          // for progress, after which a test makes do
static const double LONGEST_SETTLING = 12; // of a stick that is never still
static const double LONGEST_OVERTIME = 4;  // for a button that is down to come up, or prove stuck
static const double LONGEST_HANDLING = 30; // for a hand that is plainly at work

PadTest pad_test_start(TestKind kind, StickSide side, double seconds, double now) {
    return (PadTest){.kind = kind,
                     .side = side,
                     .phase = TEST_WAITING,
                     .length = kind == TEST_REST && seconds == 0 ? REST_LENGTH : seconds,
                     .buttons = button_tallies_empty(),
                     .settle_by = now + LONGEST_SETTLING,
                     .started = now,
                     .reviewed = now,
                     .progressed = now};
}

void pad_test_inherit(PadTest *test, const PadTest *earlier) {
    test->fates[test->side] = earlier->fates[test->side];
    test->stick.is_analog = earlier->stick.is_analog;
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

static bool is_of_stick(const PadTest *test) {
    return test->kind < TEST_TRIGGERS;
}

bool pad_test_has_part(const PadTest *test, const PadProfile *pad, PadPart part) {
    if (part >= PART_BUTTON)
        return test->kind == TEST_BUTTONS &&
               (pad->buttons & ~pad->optional) >> (part - PART_BUTTON) & 1;
    if (part >= PART_MOTOR)
        return test->kind == TEST_MOTORS && pad->has_motor[part - PART_MOTOR];
    if (part >= PART_TRIGGER)
        return test->kind == TEST_TRIGGERS && pad->has_trigger[part - PART_TRIGGER];
    return is_of_stick(test) && part == PART_STICK + (int)test->side;
}

// The test's first part, from `from` on, that has this fate.
static PadPart find_part(const PadTest *test, const PadProfile *pad, Fate fate, PadPart from) {
    for (PadPart part = from; part < PAD_PARTS; part++)
        if (test->fates[part] == fate && pad_test_has_part(test, pad, part))
            return part;
    return NO_PART;
}

bool pad_test_is_digital(const PadTest *test) {
    return test->stick.pushed && !test->stick.is_analog;
}

bool pad_test_saw_wrap(const PadTest *test) {
    return test->stick.leapt_back && test->stick.is_analog;
}

// A stick that is silent in the rest test may only have been left alone, so the sweep decides.
bool pad_test_settles_stick(const PadTest *test) {
    if (!is_of_stick(test))
        return false;
    if (test->kind == TEST_REST)
        return test->fates[test->side] > FATE_SILENT;
    return test->fates[test->side] >= FATE_SILENT || test->stick.dead || pad_test_saw_wrap(test) ||
           (pad_test_is_digital(test) && test->stick.pushed == ALL_DIRECTIONS);
}

PadPart pad_test_unsure_source(const PadTest *test) {
    for (int i = 0; i < test->crosstalk.count; i++)
        if (test->crosstalk.list[i].strokes < STROKES_TO_BE_SURE)
            return test->crosstalk.list[i].source;
    return NO_PART;
}

bool pad_test_wants(const PadTest *test, const PadProfile *pad, PadPart part) {
    const bool to_pull = test->kind == TEST_TRIGGERS && test->question.kind == ASKING_NOTHING;
    return pad_test_has_part(test, pad, part) &&
           (test->fates[part] == FATE_UNKNOWN || part == pad_test_unsure_source(test) ||
            (to_pull && test->triggers.wanted >> (part - PART_TRIGGER) & 1));
}

unsigned pad_test_directions_wanted(const PadTest *test) {
    if (test->kind == TEST_FLICK)
        return test->flick.count > 0 ? test->flick.wanted : ALL_DIRECTIONS;
    if (test->kind == TEST_SLOW && !pad_test_is_digital(test))
        return ALL_DIRECTIONS & ~test->slow.directions;
    return test->kind == TEST_SWEEP || test->kind == TEST_SLOW
               ? ALL_DIRECTIONS & ~test->stick.pushed
               : 0;
}

double pad_test_progress(const PadTest *test) {
    if (test->length == 0)
        return lesser(test->evidence.share, 1);
    const double now = test->recording_began + recording_seconds(&test->recording);
    return test->phase == TEST_MEASURING ? clamp((now - test->phase_began) / test->length, 0, 1)
                                         : 0;
}

// Whether the stick went further from where it began, and for longer, than a fault would take it.
static bool was_knocked(const Recording *recording) {
    int away = 0;
    for (int i = 0; i < recording->path_count && away < path_points(KNOCK); i++)
        away = tilt_distance(recording->path[i], recording->path[0]) > KNOCKED ? away + 1 : 0;
    return away >= path_points(KNOCK);
}

static Evidence measure_stick(PadTest *test) {
    const Recording *recording = &test->recording;
    if (test->kind == TEST_REST) {
        test->rest = measure_rest(recording->samples, recording->count);
        const bool whole = test->phase == TEST_MEASURING &&
                           recording_seconds(recording) >= lesser(test->length, REST_LENGTH) / 2;
        return (Evidence){.usable = whole && !was_knocked(recording)};
    }
    if (pad_test_saw_wrap(test))
        return (Evidence){.share = 1, .ample = true};
    if (test->kind == TEST_FLICK)
        return (test->flick = measure_flicks(recording)).evidence;
    if (pad_test_is_digital(test)) {
        const bool all = test->stick.pushed == ALL_DIRECTIONS;
        return (Evidence){(double)count_directions(test->stick.pushed) / DIRECTIONS, all, all};
    }
    return test->kind == TEST_SWEEP ? (test->sweep = measure_sweep(recording)).evidence
                                    : (test->slow = follow_slow(recording)).evidence;
}

// Nothing more is expected of a part that has been given up.
static Evidence measure_parts(PadTest *test, const PadProfile *pad) {
    bool expected[PAD_PARTS];
    uint64_t buttons = 0;
    for (PadPart part = 0; part < PAD_PARTS; part++)
        expected[part] = test->fates[part] <= FATE_WORKS && pad_test_has_part(test, pad, part);
    for (int button = 0; button < MAX_PAD_BUTTONS; button++)
        buttons |= (uint64_t)expected[PART_BUTTON + button] << button;
    if (test->kind == TEST_BUTTONS)
        return buttons_evidence(&test->buttons, buttons);
    if (test->kind == TEST_TRIGGERS)
        return (test->triggers = measure_triggers(&test->recording, &expected[PART_TRIGGER]))
            .evidence;
    return (Evidence){.usable = find_part(test, pad, FATE_UNKNOWN, 0) == NO_PART};
}

// Crosstalk takes long to measure, so it waits until the test would otherwise end.
static void measure(PadTest *test, const PadProfile *pad, bool is_last) {
    Evidence *evidence = &test->evidence;
    *evidence = is_of_stick(test) ? measure_stick(test) : measure_parts(test, pad);
    const bool would_end = is_last || (evidence->ample && test->length == 0);
    if (would_end && test->kind != TEST_REST && test->kind != TEST_MOTORS)
        test->crosstalk = measure_crosstalk(&test->recording, pad, test->kind, test->side);
    evidence->ample &= pad_test_unsure_source(test) == NO_PART;
}

static void finish(PadTest *test, const PadProfile *pad) {
    measure(test, pad, true);
    if (test->kind == TEST_SLOW)
        test->slow = measure_slow(&test->recording);
    if (test->kind == TEST_SWEEP)
        test->stick.dead |= test->sweep.dead;
    test->question.kind = ASKING_NOTHING;
    test->phase = TEST_DONE;
}

static void enter(PadTest *test, TestPhase phase, double now) {
    test->phase = phase;
    test->phase_began = test->progressed = now;
}

// Switches give the centre, an end, or the diagonal of a circle.
static bool is_on_a_switch(double value) {
    const double out = fabs(value);
    return lesser(lesser(out, 1 - out), fabs(out - sqrt(0.5))) < ON_A_SWITCH;
}

// A wrap leaps from one end of an axis to the other, and back as the hand eases off.
static void watch_for_wrap(PadTest *test, const Sample *before, const Sample *after) {
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        const SrVec way = direction_vector(direction);
        const double to = -tilt_along(sample_tilt(*after), way);
        if (tilt_along(sample_tilt(*before), way) < NEAR_THE_END ||
            after->seconds - before->seconds > NO_REVERSAL)
            continue;
        if (tilt_along(test->stick.leapt_from, way) < 0)
            test->stick.leapt_back |= to > PAST_ANY_BOUNCE;
        else if (to > NEAR_THE_END && !test->stick.leapt_back)
            test->stick.leapt_from = way;
    }
}

static void watch_stick(PadTest *test) {
    const Recording *recording = &test->recording;
    const Sample *sample = &recording->samples[recording->count - 1];
    const SrVec tilt = sample_tilt(*sample);
    test->stick.is_analog |= !is_on_a_switch(tilt.x) || !is_on_a_switch(tilt.y);
    if (recording->count > 1 && test->kind != TEST_REST)
        watch_for_wrap(test, sample - 1, sample);
    if (recording->path_count == 0)
        return;
    const SrVec latest = recording->path[recording->path_count - 1];
    if (tilt_distance(latest, recording->path[0]) > TOUCH)
        test->fates[test->side] = FATE_WORKS;
    for (Direction direction = 0; direction < DIRECTIONS && test->fates[test->side] == FATE_WORKS;
         direction++)
        test->stick.pushed |= (unsigned)(tilt_along(latest, direction_vector(direction)) > TOUCH)
                              << direction;
}

static void record(PadTest *test, double now, const PadReading *reading) {
    Recording *recording = &test->recording;
    if (recording->count == 0)
        test->recording_began = now;
    const RawStick pair = is_of_stick(test) ? reading->sticks[test->side]
                          : test->kind == TEST_TRIGGERS
                              ? (RawStick){reading->triggers[0], reading->triggers[1]}
                              : (RawStick){0, 0};
    recording_add(recording, (Sample){now - test->recording_began, pair.x, pair.y, *reading});
    if (is_of_stick(test))
        watch_stick(test);
    for (StickSide side = 0; side < STICKS; side++)
        if (abs(reading->triggers[side] - recording->samples[0].whole.triggers[side]) >
            TRIGGER_TOUCH * INT16_MAX)
            test->fates[PART_TRIGGER + side] = FATE_WORKS;
    button_tallies_add(&test->buttons, now - test->started, reading->buttons);
    for (int button = 0; button < MAX_PAD_BUTTONS && reading->buttons >> button; button++)
        if (reading->buttons >> button & 1)
            test->fates[PART_BUTTON + button] = FATE_WORKS;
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
    if (test->phase == TEST_MEASURING && was_knocked(recording))
        test->settle_by = greater(test->settle_by, test->started + LONGEST_HANDLING);
    const bool patient = now < test->settle_by;
    const double tolerance = STILL + 2 * recording_noise(recording);
    if (test->phase == TEST_MEASURING) {
        const double span = lesser(SETTLE, (recording->path_count - 1.0) / PATH_RATE);
        if (patient && span > 0 && recording_recent_motion(recording, span) > tolerance) {
            test->touched = true;
            enter(test, TEST_SETTLING, now);
        }
        return;
    }
    const bool is_let_go = recording_recent_motion(recording, SETTLE) < tolerance &&
                           sr_length(recording->path[recording->path_count - 1]) < PUSHED;
    if (is_let_go || !patient) {
        recording_free(&test->recording);
        enter(test, TEST_MEASURING, now);
    }
}

static void review(PadTest *test, const PadProfile *pad, double now) {
    // Each review goes over the whole recording, so a long one is reviewed less often.
    static const double SHARE_OF_ITS_LENGTH = 0.02;
    if (now - test->reviewed < greater(REVIEW, SHARE_OF_ITS_LENGTH * (now - test->started)))
        return;
    test->reviewed = now;
    if (test->kind == TEST_REST) {
        if (test->phase != TEST_WAITING)
            await_rest(test, now);
        return;
    }
    measure(test, pad, false);
    if (test->evidence.share > test->best_share) {
        test->best_share = test->evidence.share;
        test->progressed = now;
    }
}

// Seconds past the test's length, or past `patience` with no progress if it has no length.
static double overtime(const PadTest *test, double now, double patience) {
    return test->length > 0 ? now - test->phase_began - test->length
                            : now - test->progressed - patience;
}

// One very slow push can outlast the patience, and so can a hand that has yet to get the idea.
static bool is_still_trying(const PadTest *test, double now) {
    const bool wanting = test->kind == TEST_SLOW ? !test->evidence.ample : !test->evidence.usable;
    return wanting && test->length == 0 && now - test->progressed < LONGEST_HANDLING &&
           recording_recent_motion(&test->recording, PATIENCE) > TOUCH;
}

static bool is_over(const PadTest *test, double now) {
    const double late = overtime(test, now, PATIENCE);
    if (test->phase != TEST_MEASURING || test->recording.count == 0)
        return false;
    if (test->kind == TEST_BUTTONS && late < LONGEST_OVERTIME &&
        test->buttons.down != buttons_stuck(&test->buttons))
        return false;
    return (test->length == 0 && test->evidence.ample) ||
           (late >= 0 && !is_still_trying(test, now));
}

// Whether there is a part to ask for by name, or a direction that a sweep has not reached.
static bool has_silence(const PadTest *test, const PadProfile *pad) {
    const bool is_partial = test->kind == TEST_SWEEP && test->length == 0 && test->stick.pushed &&
                            test->stick.pushed != ALL_DIRECTIONS && !test->evidence.ample;
    return is_partial || find_part(test, pad, FATE_UNKNOWN, 0) != NO_PART;
}

// A stick that drifts or trembles is reporting, so its rest can be judged with no wiggle.
static bool is_silent_at_rest(const PadTest *test) {
    const RestFigures rest = measure_rest(test->recording.samples, test->recording.count);
    return trace_sweep(&test->recording).changes == 0 && !is_fault(FAULT_DRIFT, rest.drift);
}

static bool is_time_to_ask(const PadTest *test, double now) {
    if (test->phase == TEST_WAITING)
        return now - test->started > SILENCE &&
               (test->kind == TEST_REST ? is_silent_at_rest(test) : test->length == 0);
    return test->kind != TEST_REST && overtime(test, now, SILENCE) >= 0;
}

double pad_test_seconds_left(const PadTest *test, const PadProfile *pad) {
    const double now = test->recording_began + recording_seconds(&test->recording);
    if (pad_test_wants_answer(test))
        return test->question.began + ANSWERING - now;
    const bool is_patient = test->phase != TEST_MEASURING || test->length > 0 ||
                            test->question.kind != ASKING_NOTHING || has_silence(test, pad) ||
                            is_still_trying(test, now);
    return is_patient ? HUGE_VAL : -overtime(test, now, PATIENCE);
}

static void ask(PadTest *test, Asking kind, PadPart part, double now) {
    test->question.kind = kind;
    test->question.part = part;
    test->question.began = now;
    if (kind != ASKING_BY_NAME)
        test->question.listening = now - test->started;
}

static void stop_asking(PadTest *test, const PadProfile *pad, double now) {
    ask(test, ASKING_NOTHING, NO_PART, now);
    test->progressed = now;
    test->settle_by = now + LONGEST_SETTLING;
    test->evidence.ample = false; // until a review has counted in any part that has just woken
    if (test->kind == TEST_MOTORS || pad_test_settles_stick(test))
        finish(test, pad);
}

// Moves on to the next motor to feel, or the next silent part, from `from` on.
static void ask_next(PadTest *test, const PadProfile *pad, PadPart from, double now) {
    const bool feels = test->kind == TEST_MOTORS;
    const PadPart part = find_part(test, pad, feels ? FATE_UNKNOWN : FATE_SILENT, from);
    if (part == NO_PART)
        stop_asking(test, pad, now);
    else
        ask(test, feels ? ASKING_IF_FELT : ASKING_IF_THERE, part, now);
}

bool pad_test_wants_answer(const PadTest *test) {
    return test->question.kind >= ASKING_IF_FELT;
}

bool pad_test_takes_answer(const PadTest *test, double now) {
    return pad_test_wants_answer(test) && now > test->question.began + READING;
}

void pad_test_answer(PadTest *test, const PadProfile *pad, bool yes, double now) {
    const PadPart part = test->question.part;
    if (!pad_test_takes_answer(test, now))
        return;
    if (test->question.kind == ASKING_IF_FELT)
        test->fates[part] = yes ? FATE_WORKS : FATE_SILENT;
    else
        test->fates[part] = yes ? FATE_DEAD : FATE_ABSENT;
    if (test->fates[part] == FATE_SILENT)
        ask(test, ASKING_IF_THERE, part, now);
    else
        ask_next(test, pad, part, now);
}

// It waits a moment, so that each is felt to begin.
Motor pad_test_motor(const PadTest *test, double now) {
    const bool turns = test->question.kind == ASKING_IF_FELT && pad_test_takes_answer(test, now);
    return turns ? (Motor)(test->question.part - PART_MOTOR) : MOTORS;
}

// The press that may answer the question or skip the test: one begun since the last question came
// or went.
static Press latest_press(const PadTest *test) {
    return button_latest_press(&test->buttons, test->question.listening + READING);
}

// A timed test is not skipped, nor is any by a button that may only be being tested or leant on.
double pad_test_hold(const PadTest *test, const PadProfile *pad) {
    const Press press = latest_press(test);
    if (pad_test_wants_answer(test))
        return press.seconds / HOLD_FOR_NO;
    const bool is_timed = test->length > 0 && test->kind != TEST_REST;
    const bool is_under_test =
        test->kind == TEST_BUTTONS && test->buttons.each[press.button].presses < 2;
    return is_timed || is_under_test || pad->tilting >> press.button & 1
               ? 0
               : press.seconds / HOLD_TO_SKIP;
}

static void give_up_naming(PadTest *test, const PadProfile *pad, double now) {
    if (test->stick.pushed)
        test->stick.dead = ALL_DIRECTIONS & ~test->stick.pushed;
    for (PadPart part = 0; (part = find_part(test, pad, FATE_UNKNOWN, part)) != NO_PART;)
        test->fates[part] = FATE_SILENT;
    ask_next(test, pad, 0, now);
}

static void follow_naming(PadTest *test, const PadProfile *pad, double now) {
    if (!has_silence(test, pad))
        stop_asking(test, pad, now);
    else if (now > greater(test->question.began, test->progressed) + NAMING)
        give_up_naming(test, pad, now);
}

// Whoever skips a part that is being asked for probably lacks it. Whoever skips the question too
// has said nothing against it.
void pad_test_skip(PadTest *test, const PadProfile *pad, double now) {
    if (test->question.kind == ASKING_BY_NAME && !test->stick.pushed) {
        give_up_naming(test, pad, now);
        return;
    }
    for (PadPart part = 0; (part = find_part(test, pad, FATE_SILENT, part)) != NO_PART;)
        test->fates[part] = FATE_UNKNOWN;
    finish(test, pad);
}

// A part that wakes withdraws its question. If one goes unanswered, so would the rest.
static void follow_question(PadTest *test, const PadProfile *pad, double now) {
    if (test->fates[test->question.part] == FATE_WORKS)
        ask_next(test, pad, test->question.part, now);
    else if (latest_press(test).is_over)
        pad_test_answer(test, pad, pad_test_hold(test, pad) < 1, now);
    else if (now > test->question.began + ANSWERING)
        stop_asking(test, pad, now);
}

static void follow_hand(PadTest *test, const PadProfile *pad, double now) {
    if (test->phase == TEST_WAITING) {
        test->touched = is_touched(test);
        if (test->touched || now - test->started > SILENCE)
            enter(test, test->kind == TEST_REST ? TEST_SETTLING : TEST_MEASURING, now);
    }
    if (test->kind == TEST_REST && is_over(test, now)) // a hand may have come since the last review
        await_rest(test, now);
    if (is_over(test, now))
        finish(test, pad);
}

void pad_test_read(PadTest *test, const PadProfile *pad, double now, const PadReading *reading) {
    if (!pad_test_is_running(test))
        return;
    record(test, now, reading);
    review(test, pad, now);
    if (pad_test_wants_answer(test))
        follow_question(test, pad, now);
    else if (latest_press(test).is_over && pad_test_hold(test, pad) >= 1)
        pad_test_skip(test, pad, now);
    else if (test->question.kind == ASKING_BY_NAME)
        follow_naming(test, pad, now);
    else if (test->kind == TEST_MOTORS)
        ask_next(test, pad, 0, now);
    else if (is_time_to_ask(test, now) && has_silence(test, pad))
        ask(test, ASKING_BY_NAME, NO_PART, now);
    else
        follow_hand(test, pad, now);
}
