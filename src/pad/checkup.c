#include "pad/checkup.h"
#include "base/text.h"
#include <string.h>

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
    if (pad_test_is_usable(latest)) { // a run that showed nothing is no "before"
        pad_test_free(&checkup->previous[step]);
        checkup->previous[step] = *latest;
        *latest = (PadTest){0};
    }
    pad_test_free(latest);
}

static void move_on(Checkup *checkup, double now) {
    const int step = step_of(checkup->running.kind, checkup->running.side);
    set_aside(checkup, step);
    checkup->latest[step] = checkup->running;
    checkup->running = (PadTest){0};
    checkup->finished++;
    begin_from(checkup, step + 1, now);
}

void checkup_read(Checkup *checkup, double now, const PadReading *reading) {
    pad_test_read(&checkup->running, &checkup->pad, now, reading);
    if (checkup->running.phase == TEST_DONE)
        move_on(checkup, now);
}

void checkup_skip(Checkup *checkup, double now) {
    if (!checkup_is_running(checkup))
        return;
    pad_test_finish(&checkup->running, &checkup->pad);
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
    checkup->finished++;
}

bool checkup_is_running(const Checkup *checkup) {
    return pad_test_is_running(&checkup->running);
}

PadResults checkup_results(const Checkup *checkup) {
    PadResults results;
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

static const double LONG_PRESS_SECONDS = 1.2;

void describe_step(char *out, size_t size, TestKind kind, StickSide side) {
    if (kind >= TEST_TRIGGERS)
        text_format(out, size, "%s", kind == TEST_TRIGGERS ? "Triggers" : "Buttons");
    else
        text_format(out, size, "%s: %s", stick_title(side), test_name(kind));
}

static void add_to_list(char *list, size_t size, const char *item, bool last) {
    const size_t length = strlen(list);
    text_format(list + length, size - length, "%s%s",
                length == 0 ? ""
                : last      ? " and "
                            : ", ",
                item);
}

void describe_buttons(char *out, size_t size, const PadProfile *pad, uint64_t buttons) {
    *out = '\0';
    for (int button = 0; button < MAX_PAD_BUTTONS; button++)
        if (buttons >> button & 1)
            add_to_list(out, size, pad->button_labels[button], buttons >> button == 1);
}

unsigned directions_wanted(const PadTest *test) {
    if (test->kind == TEST_FLICK)
        return test->flick.count > 0 ? test->flick.wanted : ALL_DIRECTIONS;
    return test->kind == TEST_SLOW ? ALL_DIRECTIONS & ~test->slow.directions : 0;
}

static const char *stick_instruction(const PadTest *test) {
    switch (test->kind) {
    case TEST_SWEEP: return "Press it against its rim and roll it slowly round and round.";
    case TEST_FLICK:
        return "Push it to its rim, let it spring back, and wait. Repeat in each direction.";
    case TEST_SLOW: return "Push it slowly to its rim, and slowly back. Repeat in each direction.";
    default: break;
    }
    return test->phase == TEST_WAITING ? "Wiggle the stick once, then let go."
                                       : "Let go of the stick and do not touch the pad.";
}

static void prompt_buttons(Prompt *prompt, const ButtonTallies *tallies, const PadProfile *pad) {
    uint64_t held = 0;
    for (int button = 0; button < MAX_PAD_BUTTONS; button++)
        held |= (uint64_t)(button_held_seconds(tallies, button) > LONG_PRESS_SECONDS) << button;
    char list[sizeof prompt->remaining - 16];
    describe_buttons(list, sizeof list, pad,
                     held ? held : buttons_unpressed(tallies, pad->buttons & ~pad->optional));
    FORMAT(prompt->instruction, "Press and release every button, and click both sticks.");
    if (*list)
        FORMAT(prompt->remaining, "%s %s", held ? "Let go of" : "Still to do:", list);
}

Prompt prompt_for(const PadTest *test, const PadProfile *pad) {
    Prompt prompt = {0};
    describe_step(prompt.title, sizeof prompt.title, test->kind, test->side);
    if (test->kind == TEST_BUTTONS) {
        prompt_buttons(&prompt, &test->buttons, pad);
        return prompt;
    }
    char list[64] = "";
    if (test->kind == TEST_TRIGGERS) {
        const unsigned wanted = test->triggers.wanted;
        FORMAT(prompt.instruction, "Pull each trigger all the way, then let go of it.");
        for (StickSide side = 0; side < STICKS; side++)
            if (wanted >> side & 1)
                add_to_list(list, sizeof list, pad->trigger_labels[side], true);
    } else {
        const unsigned wanted = directions_wanted(test);
        FORMAT(prompt.instruction, "%s", stick_instruction(test));
        for (Direction side = 0; side < DIRECTIONS; side++)
            if (wanted >> side & 1)
                add_to_list(list, sizeof list, direction_name(side), wanted >> side == 1);
    }
    if (*list)
        FORMAT(prompt.remaining, "Still to do: %s", list);
    return prompt;
}
