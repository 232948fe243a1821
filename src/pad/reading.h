// What the tests know of a pad: what it is, and what it reads now. The platform fills both in.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Also says which trigger.
typedef enum { STICK_LEFT, STICK_RIGHT, STICKS } StickSide;

typedef enum { MOTOR_LOW, MOTOR_HIGH, MOTOR_LEFT_TRIGGER, MOTOR_RIGHT_TRIGGER, MOTORS } Motor;

typedef struct {
    int16_t x, y;
} RawStick;

enum { MAX_PAD_BUTTONS = 64, PAD_LABEL_SIZE = 16 };

// Anything that can be at fault: the first of its kind, plus its side, its Motor or its number.
typedef int PadPart;
enum {
    NO_PART = -1,
    PART_STICK,
    PART_TRIGGER = PART_STICK + STICKS,
    PART_MOTOR = PART_TRIGGER + STICKS,
    PART_BUTTON = PART_MOTOR + MOTORS,
    PAD_PARTS = PART_BUTTON + MAX_PAD_BUTTONS,
};

typedef struct {
    RawStick sticks[STICKS];
    int16_t triggers[STICKS];
    uint64_t buttons; // a bit for each that is down
} PadReading;

typedef struct {
    char name[96], guid[33];
    const char *type;
    const char *reach_caveat; // why its reach cannot be trusted, or NULL
    bool is_unmapped;         // so it is not known which of its buttons and axes are one control
    bool has_stick[STICKS], has_trigger[STICKS], has_motor[MOTORS];
    uint64_t buttons;  // a bit for each that it has
    uint64_t optional; // those that no test waits for, since the system may keep them
    uint64_t tilting;  // those that may rightly move with a stick: its click, and the d-pad
    char button_labels[MAX_PAD_BUTTONS][PAD_LABEL_SIZE];
    char button_names[MAX_PAD_BUTTONS][PAD_LABEL_SIZE]; // for scripts: as in keys.ini, or "b3"
    char trigger_labels[STICKS][PAD_LABEL_SIZE];
} PadProfile;
