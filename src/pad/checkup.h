// A pad's check-up: the steps still to go, and the latest two results of each test. The window and
// the terminal both drive it.
#pragma once

#include "pad/pad_test.h"
#include <stddef.h>

enum { MAX_STEPS = STICKS * STICK_TESTS + 2 };

// A result for each step: the left stick's four, the right's, the triggers and the buttons.
typedef struct {
    const PadTest *steps[MAX_STEPS];
} PadResults;

// All zeros but `pad` is one where nothing has been run. It owns its tests.
typedef struct {
    PadProfile pad;
    PadTest latest[MAX_STEPS], previous[MAX_STEPS];
    PadTest running;
    unsigned planned; // a bit for each step of this run
    double seconds;   // for each step, or 0
    int finished;     // counts up with each result
} Checkup;

int step_of(TestKind kind, StickSide side);
TestKind step_kind(int step);
StickSide step_side(int step);

// The steps that this pad has the controls for.
unsigned checkup_all_steps(const PadProfile *pad);

void checkup_start(Checkup *checkup, unsigned steps, double seconds, double now);
void checkup_read(Checkup *checkup, double now, const PadReading *reading);

// Moves on with what the step has so far.
void checkup_skip(Checkup *checkup, double now);

// Drops the step in progress, and keeps those that were finished.
void checkup_stop(Checkup *checkup);

// Makes the latest results the previous ones, for a pad that has been away and may have changed.
void checkup_set_aside(Checkup *checkup);

// Leaves it as if nothing had been run.
void checkup_clear(Checkup *checkup);

bool checkup_is_running(const Checkup *checkup);

// These point into the check-up. "Before" has the previous run of each test that has one.
PadResults checkup_results(const Checkup *checkup);
PadResults checkup_results_before(const Checkup *checkup);
bool checkup_has_results(const Checkup *checkup);
bool checkup_has_before(const Checkup *checkup);

const PadTest *result_of(const PadResults *results, TestKind kind, StickSide side);

// What a running test asks of the user, in the same words for the window and the terminal.

typedef struct {
    char title[40];        // "Left stick: sweep"
    char instruction[120]; // what to do
    char remaining[160];   // what is still to do, or ""
} Prompt;

Prompt prompt_for(const PadTest *test, const PadProfile *pad);

// "Left stick: sweep", or "Buttons".
void describe_step(char *out, size_t size, TestKind kind, StickSide side);

// "A, B and Start".
void describe_buttons(char *out, size_t size, const PadProfile *pad, uint64_t buttons);

// A bit for each side that a flick or slow test still wants.
unsigned directions_wanted(const PadTest *test);
