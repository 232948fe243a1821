#include "pad/checkup.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

enum { STICK_STEPS = STICKS * STICK_TESTS };

int step_of(TestKind kind, StickSide side) {
    return (int)kind + ((int)kind < STICK_TESTS ? (int)side * STICK_TESTS : STICK_TESTS);
}

TestKind step_kind(int step) {
    return (TestKind)(step < STICK_TESTS ? step : step - STICK_TESTS);
}

StickSide step_side(int step) {
    return step >= STICK_TESTS && step < STICK_STEPS ? STICK_RIGHT : STICK_LEFT;
}

unsigned checkup_all_steps(const PadProfile *pad) {
    unsigned steps = 0;
    for (int step = 0; step < STICK_STEPS; step++)
        steps |= (unsigned)pad->has_stick[step_side(step)] << step;
    if (pad->has_trigger[STICK_LEFT] || pad->has_trigger[STICK_RIGHT])
        steps |= 1U << step_of(TEST_TRIGGERS, STICK_LEFT);
    if (pad->buttons)
        steps |= 1U << step_of(TEST_BUTTONS, STICK_LEFT);
    for (Motor motor = 0; motor < MOTORS; motor++)
        steps |= (unsigned)pad->has_motor[motor] << step_of(TEST_MOTORS, STICK_LEFT);
    return steps;
}

static void begin_from(Checkup *checkup, int step, double now) {
    while (step < MAX_STEPS && !(checkup->planned >> step & 1))
        step++;
    if (step < MAX_STEPS)
        checkup->running = pad_test_start(step_kind(step), step_side(step), checkup->seconds, now);
}

void checkup_start(Checkup *checkup, unsigned steps, double seconds, double now) {
    checkup_stop(checkup);
    checkup->planned = steps;
    checkup->seconds = seconds;
    begin_from(checkup, 0, now);
}

static void set_aside(Checkup *checkup, int step) {
    PadTest *latest = &checkup->latest[step];
    // A run that showed nothing is no "before".
    if (pad_test_is_usable(latest) || pad_test_settles_stick(latest)) {
        pad_test_free(&checkup->previous[step]);
        checkup->previous[step] = *latest;
        *latest = (PadTest){0};
    }
    pad_test_free(latest);
}

// Keeps a step that has ended, and begins the next that is worth running.
static void move_on(Checkup *checkup, double now) {
    if (checkup->running.phase != TEST_DONE)
        return;
    const int step = step_of(checkup->running.kind, checkup->running.side);
    PadTest *done = &checkup->latest[step];
    set_aside(checkup, step);
    *done = checkup->running;
    checkup->running = (PadTest){0};
    checkup->finished++;
    for (int later = step + 1; later % STICK_TESTS != 0 && pad_test_settles_stick(done); later++) {
        set_aside(checkup, later);
        checkup->planned &= ~(1U << later);
    }
    begin_from(checkup, step + 1, now);
    if (checkup_is_running(checkup) && checkup->running.kind < TEST_TRIGGERS &&
        checkup->running.side == done->side)
        pad_test_inherit(&checkup->running, done);
}

void checkup_read(Checkup *checkup, double now, const PadReading *reading) {
    pad_test_read(&checkup->running, &checkup->pad, now, reading);
    move_on(checkup, now);
}

void checkup_answer(Checkup *checkup, bool yes, double now) {
    pad_test_answer(&checkup->running, &checkup->pad, yes, now);
    move_on(checkup, now);
}

void checkup_skip(Checkup *checkup, double now) {
    if (checkup_is_running(checkup))
        pad_test_skip(&checkup->running, &checkup->pad, now);
    move_on(checkup, now);
}

void checkup_stop(Checkup *checkup) {
    pad_test_free(&checkup->running);
}

void checkup_set_aside(Checkup *checkup) {
    for (int step = 0; step < MAX_STEPS; step++)
        set_aside(checkup, step);
    checkup->finished++;
}

void checkup_clear(Checkup *checkup) {
    checkup_stop(checkup);
    for (int step = 0; step < MAX_STEPS; step++) {
        pad_test_free(&checkup->latest[step]);
        pad_test_free(&checkup->previous[step]);
    }
    checkup->planned = 0;
    *checkup->note = '\0';
    checkup->finished++;
}

bool checkup_is_running(const Checkup *checkup) {
    return pad_test_is_running(&checkup->running);
}

PadResults checkup_results(const Checkup *checkup) {
    PadResults results = {.planned = checkup->planned};
    for (int step = 0; step < MAX_STEPS; step++)
        results.steps[step] = &checkup->latest[step];
    return results;
}

static bool has_both(const Checkup *checkup, int step) {
    return checkup->latest[step].phase == TEST_DONE && checkup->previous[step].phase == TEST_DONE;
}

PadResults checkup_results_before(const Checkup *checkup) {
    PadResults results = checkup_results(checkup);
    for (int step = 0; step < MAX_STEPS; step++)
        if (has_both(checkup, step))
            results.steps[step] = &checkup->previous[step];
    return results;
}

bool checkup_has_results(const Checkup *checkup) {
    for (int step = 0; step < MAX_STEPS; step++)
        if (checkup->latest[step].phase == TEST_DONE)
            return true;
    return false;
}

bool checkup_has_before(const Checkup *checkup) {
    for (int step = 0; step < MAX_STEPS; step++)
        if (has_both(checkup, step))
            return true;
    return false;
}

const PadTest *result_of(const PadResults *results, TestKind kind, StickSide side) {
    return results->steps[step_of(kind, side)];
}

Words words(const char *format, ...) {
    Words said;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(said.text, sizeof said.text, format, arguments);
    va_end(arguments);
    return said;
}

const char *stick_name(StickSide side) {
    return side == STICK_LEFT ? "left" : "right";
}

Words describe_step(TestKind kind, StickSide side) {
    Words title = kind < TEST_TRIGGERS ? words("%s stick: %s", stick_name(side), test_name(kind))
                                       : words("%s", test_name(kind));
    *title.text = (char)toupper(*title.text);
    return title;
}

Words describe_part(const PadProfile *pad, PadPart part) {
    static const char *const MOTOR_NAMES[MOTORS] = {"Low", "High", "Left trigger", "Right trigger"};
    if (part >= PART_BUTTON)
        return words("Button %s", pad->button_labels[part - PART_BUTTON]);
    if (part >= PART_MOTOR)
        return words("%s motor", MOTOR_NAMES[part - PART_MOTOR]);
    if (part >= PART_TRIGGER)
        return words("%s", pad->trigger_labels[part - PART_TRIGGER]);
    return words("%s stick", part == PART_STICK + STICK_LEFT ? "Left" : "Right");
}

// "A, B and C". Start from all zeros.
typedef struct {
    Words all, with_commas;
} List;

static void add_to_list(List *list, const char *item) {
    const char *so_far = list->with_commas.text;
    list->all = words("%s%s%s", so_far, *so_far ? " and " : "", item);
    list->with_commas = words("%s%s%s", so_far, *so_far ? ", " : "", item);
}

Words describe_directions(unsigned directions) {
    List list = {0};
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        if (directions >> direction & 1)
            add_to_list(&list, direction_name(direction));
    return list.all;
}

Words describe_wanted(const PadTest *test, const PadProfile *pad) {
    if (test->kind < TEST_TRIGGERS)
        return describe_directions(pad_test_directions_wanted(test));
    List list = {0};
    for (PadPart part = 0; part < PAD_PARTS; part++)
        if (pad_test_wants(test, pad, part))
            add_to_list(&list, part >= PART_BUTTON ? pad->button_labels[part - PART_BUTTON]
                                                   : describe_part(pad, part).text);
    return list.all;
}

static const char *instruction_for(const PadTest *test) {
    static const char *const INSTRUCTIONS[TEST_KINDS] = {
        [TEST_REST] = "Let go of the stick and do not touch the pad.",
        [TEST_SWEEP] = "Press it against its rim and roll it slowly round and round.",
        [TEST_FLICK] =
            "Push it to its rim, let it spring back, and wait. Repeat in each direction.",
        [TEST_SLOW] = "Push it slowly to its rim, and slowly back. Repeat in each direction.",
        [TEST_TRIGGERS] = "Pull each trigger all the way, one at a time, then let go of it.",
        [TEST_BUTTONS] = "Press and release every button, one at a time. A stick may click, too.",
        [TEST_MOTORS] = "Hold the pad in your hands.",
    };
    return test->kind == TEST_REST && test->phase == TEST_WAITING
               ? "Wiggle the stick once, then let go."
               : INSTRUCTIONS[test->kind];
}

static Words request_by_name(const PadTest *test, const char *wanted) {
    if (test->kind >= TEST_TRIGGERS)
        return words("Nothing has come yet. %s %s now.",
                     test->kind == TEST_BUTTONS ? "Press" : "Pull", wanted);
    return words("Nothing has come yet. Push the %s stick all the way %s now.",
                 stick_name(test->side), test->stick.pushed ? wanted : "to one side");
}

static Words buttons_to_let_go(const PadTest *test, const PadProfile *pad) {
    static const double LONG_PRESS_SECONDS = 1.2;
    List list = {0};
    for (int button = 0; button < MAX_PAD_BUTTONS && test->kind == TEST_BUTTONS; button++)
        if (button_held_seconds(&test->buttons, button) > LONG_PRESS_SECONDS)
            add_to_list(&list, pad->button_labels[button]);
    return list.all;
}

Prompt prompt_for(const PadTest *test, const PadProfile *pad) {
    const Words wanted = describe_wanted(test, pad);
    const Words held = buttons_to_let_go(test, pad);
    Prompt prompt = {
        describe_step(test->kind, test->side), words("%s", instruction_for(test)), {""}};
    if (pad_test_wants_answer(test)) {
        prompt.instruction =
            words("%s %s", describe_part(pad, test->question.part).text,
                  test->question.kind == ASKING_IF_FELT ? "is running. Can you feel it?"
                                                        : "gives nothing. Does this pad have it?");
        prompt.remaining =
            words("Tap any button for yes. For no, hold one for a second and let go.");
    } else if (test->question.kind == ASKING_BY_NAME) {
        prompt.instruction = request_by_name(test, wanted.text);
        prompt.remaining =
            words("%s", test->stick.pushed
                            ? ""
                            : "If that does nothing, wait. Skip, if this pad has no such thing.");
    } else if (*held.text) {
        prompt.remaining = words("Let go of %s", held.text);
    } else if (*wanted.text) {
        prompt.remaining = words("Still to do: %s", wanted.text);
    }
    return prompt;
}
