// The tests, the faults that each finds, and the sizes at which those count: the table of
// docs/pad.md.
#pragma once

#include "pad/reading.h"

typedef enum {
    TEST_REST,
    TEST_SWEEP,
    TEST_FLICK,
    TEST_SLOW,
    TEST_TRIGGERS,
    TEST_BUTTONS,
    TEST_MOTORS,
    TEST_KINDS,
} TestKind;

enum { STICK_TESTS = TEST_TRIGGERS };

typedef enum {
    FAULT_DRIFT,
    FAULT_JITTER,
    FAULT_LOOSE_CENTRE,
    FAULT_SNAPBACK,
    FAULT_SHORT_REACH,
    FAULT_SHORT_DIAGONALS,
    FAULT_AXIS_SNAPPING,
    FAULT_INNER_DEADZONE,
    FAULT_DEAD_PATCH,
    FAULT_DROPOUT,
    FAULT_COARSE,
    FAULT_WRAP,
    FAULT_TRIGGER_REST,
    FAULT_TRIGGER_SHORT,
    FAULT_CHATTER,
    FAULT_STUCK,
    FAULT_DEAD,
    FAULT_CROSSTALK,
    FAULTS,
} Fault;

// In order of gravity, so the verdict on a pad is the greatest of those on its parts.
typedef enum { VERDICT_GOOD, VERDICT_UNKNOWN, VERDICT_WORN, VERDICT_FAULTY } Verdict;

// A size is the share of full travel that is wrong or lost. A fault that is simply there or not has
// a size of 1.
typedef struct {
    const char *name, *title;
    TestKind test;                // that finds it, or TEST_KINDS if any can
    double worn_from;             // and the same for both sticks
    double faulty_from;           // for the left stick; infinite if pads are also built that way
    const char *symptom, *remedy; // for the pad's owner
} FaultInfo;

const FaultInfo *fault_info(Fault fault);
bool is_fault(Fault fault, double size);
bool fault_may_be_built_in(Fault fault);
double fault_faulty_from(Fault fault, PadPart part);
Verdict fault_verdict(Fault fault, PadPart part, double size);

// "good", "worn" or "faulty"; "incomplete" for the unknown.
const char *verdict_name(Verdict verdict);
const char *test_name(TestKind kind);
