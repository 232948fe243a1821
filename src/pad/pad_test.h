// One guided test: takes readings, says what to do, and ends when it has what it needs.
#pragma once

#include "pad/measures.h"

typedef enum {
    TEST_REST,
    TEST_SWEEP,
    TEST_FLICK,
    TEST_SLOW,
    TEST_TRIGGERS,
    TEST_BUTTONS,
    TEST_KINDS,
} TestKind;

enum { STICK_TESTS = TEST_TRIGGERS, MAX_TEST_SECONDS = 600 };

typedef enum { TEST_IDLE, TEST_WAITING, TEST_SETTLING, TEST_MEASURING, TEST_DONE } TestPhase;

// All zeros is a test that has not been run. It owns its recording.
typedef struct {
    TestKind kind;
    StickSide side;
    TestPhase phase;
    double length; // how long to measure, or 0 for as long as it takes
    bool touched;  // if not, the control may not have been reporting at all
    Evidence evidence;
    Recording recording;

    // By the caller's clock.
    double started, recording_began, phase_began, reviewed, progressed;
    double best_share;
    double patience; // how long a rest test waits for the stick to settle

    union { // by `kind`, and kept up to date as it runs
        RestFigures rest;
        SweepFigures sweep;
        FlickFigures flick;
        SlowFigures slow;
        TriggersFigures triggers;
        ButtonTallies buttons;
    };
} PadTest;

PadTest pad_test_start(TestKind kind, StickSide side, double seconds, double now);
void pad_test_free(PadTest *test);

// Call as often as the pad can be read.
void pad_test_read(PadTest *test, const PadProfile *pad, double now, const PadReading *reading);

// Ends it with what it has.
void pad_test_finish(PadTest *test, const PadProfile *pad);

bool pad_test_is_running(const PadTest *test);

// Whether it has ended with enough to judge by.
bool pad_test_is_usable(const PadTest *test);

// From 0 to 1.
double pad_test_progress(const PadTest *test);

const char *test_name(TestKind kind);
const char *stick_name(StickSide side);  // "left"
const char *stick_title(StickSide side); // "Left stick"
