// One guided test: takes readings, asks after any control that stays silent, and ends when it has
// what it needs.
#pragma once

#include "pad/measures.h"

enum { MAX_TEST_SECONDS = 600 };

typedef enum { TEST_IDLE, TEST_WAITING, TEST_SETTLING, TEST_MEASURING, TEST_DONE } TestPhase;

// What is known of whether a part works at all.
typedef enum {
    FATE_UNKNOWN,
    FATE_WORKS,
    FATE_SILENT, // when asked for by name, and nobody has said whether the pad has it
    FATE_DEAD,   // and the pad has it
    FATE_ABSENT,
} Fate;

typedef enum { ASKING_NOTHING, ASKING_BY_NAME, ASKING_IF_FELT, ASKING_IF_THERE } Asking;

// All zeros is a test that has not been run. It owns its recording.
typedef struct {
    TestKind kind;
    StickSide side;
    TestPhase phase;
    double length; // how long to measure, or 0 for as long as it takes
    bool touched;  // if not, the control may not have been reporting at all
    Evidence evidence;
    Recording recording;

    Fate fates[PAD_PARTS];
    ButtonTallies buttons; // by the time since it started
    Crosstalk crosstalk;
    struct {
        Asking kind;
        PadPart part; // that a yes or a no is about
        double began;
        double listening; // since when a press counts
    } question;
    struct {
        bool is_analog;   // it has read something that switches could not
        unsigned pushed;  // a bit for each Direction
        unsigned dead;    // and for each that stayed silent, though the stick works
        SrVec leapt_from; // the end of an axis from which it leapt to the other
        bool leapt_back;
    } stick;

    // By the caller's clock.
    double started, recording_began, phase_began, reviewed, progressed;
    double best_share;
    double settle_by; // when a rest test stops waiting for the stick to settle

    union { // by `kind`, and kept up to date as it runs
        RestFigures rest;
        SweepFigures sweep;
        FlickFigures flick;
        SlowFigures slow;
        TriggersFigures triggers;
    };
} PadTest;

PadTest pad_test_start(TestKind kind, StickSide side, double seconds, double now);
// Passes on what the test before it learnt of the same stick.
void pad_test_inherit(PadTest *test, const PadTest *earlier);
void pad_test_free(PadTest *test);
// Call as often as the pad can be read. A tap of any button answers yes, a hold answers no, and
// when nothing is being asked a long hold skips.
void pad_test_read(PadTest *test, const PadProfile *pad, double now, const PadReading *reading);
void pad_test_answer(PadTest *test, const PadProfile *pad, bool yes, double now);
// Ends it with what it has, or goes on from asking for a part to asking whether the pad has it.
void pad_test_skip(PadTest *test, const PadProfile *pad, double now);

bool pad_test_is_running(const PadTest *test);
bool pad_test_wants_answer(const PadTest *test);
// Whether the question has also been up for long enough to read.
bool pad_test_takes_answer(const PadTest *test, double now);
// Whether the user has yet to work this part, or to work it again.
bool pad_test_wants(const PadTest *test, const PadProfile *pad, PadPart part);
// A bit for each direction in which a stick is still to be pushed.
unsigned pad_test_directions_wanted(const PadTest *test);
// The motor that should be turning, or MOTORS.
Motor pad_test_motor(const PadTest *test, double now);
// From 0 to 1.
double pad_test_progress(const PadTest *test);
// Until a question lapses, or the test makes do with what it has; HUGE_VAL if neither is coming.
double pad_test_seconds_left(const PadTest *test, const PadProfile *pad);
// How near the button that is down is to saying no, or to ending the test: 1 or more once it does.
double pad_test_hold(const PadTest *test, const PadProfile *pad);

// Whether it has ended with figures to judge by.
bool pad_test_is_usable(const PadTest *test);
bool pad_test_has_part(const PadTest *test, const PadProfile *pad, PadPart part);
// The control that seems to move another, but has done so only once; or NO_PART.
PadPart pad_test_unsure_source(const PadTest *test);
// Whether its stick has moved, but only as switches do.
bool pad_test_is_digital(const PadTest *test);
bool pad_test_saw_wrap(const PadTest *test);
// Whether its stick is dead, absent, digital or wraps, so that no other test of it would tell more.
bool pad_test_settles_stick(const PadTest *test);
