// The part of actions.h that belongs to the Pad screen.
#pragma once

// clang-format off
#define PAD_ACTIONS(ROW) \
    ROW(CHECK_PAD, "check_pad", "Pad", PAD, false, C, UNKNOWN, PAD_NONE, PAD_NONE, "Check this pad") \
    ROW(TEST_REST, "test_rest", "Pad", PAD, false, 1, KP_1, PAD_NONE, PAD_NONE, "Rest test") \
    ROW(TEST_SWEEP, "test_sweep", "Pad", PAD, false, 2, KP_2, PAD_NONE, PAD_NONE, "Sweep test") \
    ROW(TEST_FLICK, "test_flick", "Pad", PAD, false, 3, KP_3, PAD_NONE, PAD_NONE, "Flick test") \
    ROW(TEST_SLOW, "test_slow", "Pad", PAD, false, 0, KP_0, PAD_NONE, PAD_NONE, "Slow test") \
    ROW(TEST_TRIGGERS, "test_triggers", "Pad", PAD, false, G, UNKNOWN, PAD_NONE, PAD_NONE, "Trigger test") \
    ROW(TEST_BUTTONS, "test_buttons", "Pad", PAD, false, B, UNKNOWN, PAD_NONE, PAD_NONE, "Button test") \
    ROW(TEST_MOTORS, "test_motors", "Pad", PAD, false, X, UNKNOWN, PAD_NONE, PAD_NONE, "Motor test") \
    ROW(OTHER_STICK, "other_stick", "Pad", PAD, false, 4, KP_4, PAD_NONE, PAD_NONE, "Test the other stick") \
    ROW(NEXT_PAD, "next_pad", "Pad", PAD, false, 5, KP_5, PAD_NONE, PAD_NONE, "Next device") \
    ROW(RUMBLE_LOW, "rumble_low", "Pad", PAD, false, 6, KP_6, PAD_NONE, PAD_NONE, "Rumble: low motor") \
    ROW(RUMBLE_HIGH, "rumble_high", "Pad", PAD, false, 7, KP_7, PAD_NONE, PAD_NONE, "Rumble: high motor") \
    ROW(RUMBLE_LEFT, "rumble_left", "Pad", PAD, false, 8, KP_8, PAD_NONE, PAD_NONE, "Rumble: left trigger") \
    ROW(RUMBLE_RIGHT, "rumble_right", "Pad", PAD, false, 9, KP_9, PAD_NONE, PAD_NONE, "Rumble: right trigger") \
    ROW(APPLY, "apply", "Pad", PAD, false, RETURN, KP_ENTER, PAD_NONE, PAD_NONE, "Apply the advice") \
    ROW(REPORT, "report", "Pad", PAD, false, F6, UNKNOWN, PAD_NONE, PAD_NONE, "Save a report") \
    ROW(OPEN_REPORT, "open_report", "Pad", PAD, false, F9, UNKNOWN, PAD_NONE, PAD_NONE, "Open the report") \
    ROW(NOTE, "note", "Pad", PAD, false, E, UNKNOWN, PAD_NONE, PAD_NONE, "Note for the report") \
    ROW(MAP, "map", "Pad", PAD, false, F7, UNKNOWN, PAD_NONE, PAD_NONE, "Map this device")
// clang-format on

#define PAD_KEYLESS_ACTIONS ACTION_RUN_STEP, ACTION_TILT_SIMULATED, ACTION_SET_NOTE
