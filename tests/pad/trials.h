// What the trials of simulated and of scripted pads share.
#pragma once

#include "pad/checkup.h"
#include "pad/faults.h"

#include <stdlib.h>

// The test that must find a fault. For a dead control or crosstalk, that goes by the part.
static inline TestKind sim_test_for(Fault fault, PadPart part) {
    static const TestKind FOUND_BY[FAULTS] = {
        [FAULT_DRIFT] = TEST_REST,
        [FAULT_JITTER] = TEST_REST,
        [FAULT_LOOSE_CENTRE] = TEST_FLICK,
        [FAULT_SNAPBACK] = TEST_FLICK,
        [FAULT_SHORT_REACH] = TEST_SWEEP,
        [FAULT_SHORT_DIAGONALS] = TEST_SWEEP,
        [FAULT_AXIS_SNAPPING] = TEST_SWEEP,
        [FAULT_INNER_DEADZONE] = TEST_SLOW,
        [FAULT_DEAD_PATCH] = TEST_SLOW,
        [FAULT_DROPOUT] = TEST_SLOW,
        [FAULT_COARSE] = TEST_SLOW,
        [FAULT_WRAP] = TEST_SWEEP,
        [FAULT_TRIGGER_REST] = TEST_TRIGGERS,
        [FAULT_TRIGGER_SHORT] = TEST_TRIGGERS,
        [FAULT_CHATTER] = TEST_BUTTONS,
        [FAULT_STUCK] = TEST_BUTTONS,
    };

    if (fault < FAULT_DEAD)
        return FOUND_BY[fault];
    return part >= PART_BUTTON ? TEST_BUTTONS : part >= PART_TRIGGER ? TEST_TRIGGERS : TEST_SWEEP;
}

static inline unsigned sim_stick_steps(StickSide side) {
    return ((1U << STICK_TESTS) - 1) << step_of(TEST_REST, side);
}

// PAD_TRIALS overrides the number of pads.
static inline int sim_trials(int usual) {
    const char *asked = getenv("PAD_TRIALS");
    return asked ? (int)strtol(asked, NULL, 10) : usual;
}
