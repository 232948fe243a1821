// A pad's check-up: the steps still to go, and the latest two results of each test. The window and
// the terminal both drive it.
#pragma once

#include "base/text.h"
#include "pad/pad_test.h"
#include <stddef.h>

enum { MAX_STEPS = STICK_TESTS + TEST_KINDS, NOTE_SIZE = 256 };

// A result for each step: the left stick's four, the right's, and then the other tests.
typedef struct {
    const PadTest *steps[MAX_STEPS];
    unsigned planned; // a bit for each step of the latest run, even if that was stopped
} PadResults;

// All zeros but `pad` is one where nothing has been run. It owns its tests.
typedef struct {
    PadProfile pad;
    char note[NOTE_SIZE]; // about the job, for the report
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

// Yes or no, to the question that the step is asking.
void checkup_answer(Checkup *checkup, bool yes, double now);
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

// The words for all this, which are the same in the window, the terminal and the report.

typedef struct {
    char text[160];
} Words;

// What a running test asks of the user.
typedef struct {
    Words title;       // "Left stick: sweep"
    Words instruction; // what to do, or a question
    Words remaining;   // what is still to do, or ""
} Prompt;

Prompt prompt_for(const PadTest *test, const PadProfile *pad);

PRINTF_LIKE(1) Words words(const char *format, ...);
const char *stick_name(StickSide side);                   // "left"
Words describe_step(TestKind kind, StickSide side);       // "Left stick: sweep", or "Buttons"
Words describe_part(const PadProfile *pad, PadPart part); // "Left stick", "LT" or "Button A"
Words describe_directions(unsigned directions);           // "right, up and left"
// What a test still wants worked, or wanted when it ended: "A, B and Start".
Words describe_wanted(const PadTest *test, const PadProfile *pad);
