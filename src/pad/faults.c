#include "pad/faults.h"

#include <math.h>

// What games forgive by default: Unity's Input System on a stick, and XInput.
#define UNITY_DEADZONE 0.125
#define UNITY_OUTER (1 - 0.925)
#define XINPUT_STICK (7849 / 32767.0)
#define XINPUT_RIGHT_STICK (8689 / 32767.0)
#define XINPUT_TRIGGER (30 / 255.0)

#define SOUND_OFFSET 0.04 // a new stick may be this far off centre, which shortens one side
#define MOST_OUTER 0.25   // the most that stick.outer can make up
#define ANY 1
#define NEVER HUGE_VAL

#define NEW_SENSOR "Clean the stick's sensors, or replace the stick."
#define RECALIBRATE "Clear the rim of dirt, then recalibrate the pad or replace the stick."
#define FIRMWARE                                                                                   \
    "No repair is needed: the pad or its driver is made this way. It may have a raw mode."

// clang-format off
static const FaultInfo INFO[FAULTS] = {
    [FAULT_DRIFT] = {"drift", "Drift", TEST_REST, UNITY_DEADZONE, XINPUT_STICK,
        "The character or the camera moves with no hand on the stick.",
        "Recalibrate the pad. If it comes back, replace the stick."},
    [FAULT_JITTER] = {"jitter", "Jitter", TEST_REST, UNITY_DEADZONE / 2, XINPUT_STICK,
        "Aim trembles, and menus may move by themselves.", NEW_SENSOR},

    [FAULT_SHORT_REACH] = {"short_reach", "Short reach", TEST_SWEEP, UNITY_OUTER + SOUND_OFFSET, MOST_OUTER,
        "A full push that way does not give full speed.", RECALIBRATE},
    [FAULT_SHORT_DIAGONALS] = {"short_diagonals", "Short diagonals", TEST_SWEEP, UNITY_OUTER + SOUND_OFFSET, MOST_OUTER,
        "Moving diagonally is slower than it should be.", RECALIBRATE},
    [FAULT_AXIS_SNAPPING] = {"axis_snapping", "Axis snapping", TEST_SWEEP, UNITY_DEADZONE, NEVER,
        "Aim is pulled onto straight lines, across or up and down.", FIRMWARE},
    [FAULT_WRAP] = {"wrap", "Wrap-around", TEST_SWEEP, ANY, ANY,
        "Pushing all the way one way goes the other way.",
        "Recalibrate the pad. If it comes back, replace the stick."},

    [FAULT_LOOSE_CENTRE] = {"loose_centre", "Loose centre", TEST_FLICK, 0.09, XINPUT_STICK,
        "After letting go, the character or the camera may keep moving.",
        "Replace the stick: its spring or pivot is worn."},
    [FAULT_SNAPBACK] = {"snapback", "Snapback", TEST_FLICK, UNITY_DEADZONE, NEVER,
        "Letting go sharply can turn the character round.",
        "No repair is needed: many new sticks bounce. A lighter cap lessens it."},

    [FAULT_INNER_DEADZONE] = {"inner_deadzone", "Inner deadzone", TEST_SLOW, UNITY_DEADZONE, NEVER,
        "Small movements of the stick do nothing.", FIRMWARE},
    [FAULT_DEAD_PATCH] = {"dead_patch", "Dead patch", TEST_SLOW, 0.11, 0.11,
        "Speed sticks and then jumps, partway through a push.", NEW_SENSOR},
    [FAULT_DROPOUT] = {"dropout", "Dropout", TEST_SLOW, UNITY_DEADZONE, UNITY_DEADZONE,
        "The character stops for a moment while the stick is held.",
        "Check the stick's solder joints, or replace it."},
    [FAULT_COARSE] = {"coarse", "Coarse steps", TEST_SLOW, 0.028, NEVER,
        "Fine aim moves in visible steps.", FIRMWARE},

    [FAULT_TRIGGER_REST] = {"trigger_rest", "Trigger does not return", TEST_TRIGGERS, XINPUT_TRIGGER / 2, XINPUT_TRIGGER,
        "A car would creep or drag with no finger on the trigger.",
        "Clean the trigger's hinge, or replace its spring."},
    [FAULT_TRIGGER_SHORT] = {"trigger_short", "Short trigger", TEST_TRIGGERS, 0.075, MOST_OUTER,
        "A car would never have full throttle or full brakes.",
        "Check for a trigger stop or dirt, then recalibrate the pad."},

    [FAULT_CHATTER] = {"chatter", "Chatter", TEST_BUTTONS, ANY, ANY,
        "One press counts as two, and a held press is cut short.",
        "Clean the contact, or replace its pad or switch."},
    [FAULT_STUCK] = {"stuck", "Stuck button", TEST_BUTTONS, ANY, ANY,
        "It cannot be pressed again.", "Clean round the button, or replace its switch."},

    [FAULT_DEAD] = {"dead", "Dead", TEST_KINDS, ANY, ANY,
        "It does nothing in any game.", "Check its contacts and its cable, or replace it."},
    [FAULT_CROSSTALK] = {"crosstalk", "Crosstalk", TEST_KINDS, UNITY_DEADZONE, UNITY_DEADZONE,
        "Using one control also works another.",
        "Look for dirt, corrosion or a solder bridge between the two, or a bad ground."},
};
// clang-format on

const FaultInfo *fault_info(Fault fault) {
    return &INFO[fault];
}

bool is_fault(Fault fault, double size) {
    return size >= INFO[fault].worn_from;
}

bool fault_may_be_built_in(Fault fault) {
    return isinf(INFO[fault].faulty_from);
}

double fault_faulty_from(Fault fault, PadPart part) {
    const double limit = INFO[fault].faulty_from;
    return limit == XINPUT_STICK && part == PART_STICK + STICK_RIGHT ? XINPUT_RIGHT_STICK : limit;
}

Verdict fault_verdict(Fault fault, PadPart part, double size) {
    if (!is_fault(fault, size))
        return VERDICT_GOOD;
    return size < fault_faulty_from(fault, part) ? VERDICT_WORN : VERDICT_FAULTY;
}

const char *verdict_name(Verdict verdict) {
    static const char *const NAMES[] = {"good", "incomplete", "worn", "faulty"};
    return NAMES[verdict];
}

const char *test_name(TestKind kind) {
    static const char *const NAMES[] = {"rest",     "sweep",   "flick", "slow",
                                        "triggers", "buttons", "motors"};
    return NAMES[kind];
}
