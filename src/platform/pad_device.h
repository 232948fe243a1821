// One connected device, mapped or not: what is pressed on it, its sticks and its motors.
// `Pads` opens, feeds and closes these; the rest of the program only reads them.
#pragma once

#include "pad/reading.h"
#include <SDL.h>
#include <stdbool.h>

// A trigger, or one direction of a stick, read as a button. Worn and odd controls rest anywhere,
// so presses and releases are judged from where this one does.

// Levels run from 0 to 1.
typedef struct {
    double level, rest;
    double peak;     // of the present press
    double moved_at; // seconds
    bool pressed;
} Lever;

// SDL's buttons, then the triggers and the sticks' directions read as buttons.
typedef enum {
    PAD_NONE = -1,
    PAD_LEFT_TRIGGER = SDL_CONTROLLER_BUTTON_MAX,
    PAD_RIGHT_TRIGGER,
    PAD_LEFT_STICK_LEFT,
    PAD_LEFT_STICK_RIGHT,
    PAD_LEFT_STICK_UP,
    PAD_LEFT_STICK_DOWN,
    PAD_RIGHT_STICK_LEFT,
    PAD_RIGHT_STICK_RIGHT,
    PAD_RIGHT_STICK_UP,
    PAD_RIGHT_STICK_DOWN,
    PAD_CONTROLS,
} PadControl;

enum { MAX_RAW_BUTTONS = 64, PAD_LEVERS = PAD_CONTROLS - PAD_LEFT_TRIGGER };

typedef struct {
    SDL_JoystickID id;
    SDL_Joystick *joystick;
    SDL_GameController *controller; // NULL if the device has no mapping
    uint64_t held, seen;            // a bit for each PadControl
    uint64_t raw_held, raw_seen;    // and for each of the device's own buttons
    Lever levers[PAD_LEVERS];       // from PAD_LEFT_TRIGGER on
} Pad;

static inline uint64_t pad_bit(int index) {
    return (uint64_t)1 << index;
}

// Takes the device as it is now to be at rest: what is down or tilted already is not a press.
void pad_settle(Pad *pad, double now);

// Takes in one of this device's events. True if it is a press of a button, hat or lever.
bool pad_follow(Pad *pad, const SDL_Event *event, double now);

// How far the left stick has been pushed from where it rests, from 0 to 1.
double pad_push(const Pad *pad);

// An unmapped device's sticks are taken to be axes 0 and 1, then 2 and 3.
RawStick pad_stick(const Pad *pad, StickSide side);

// From 0 to 1, as the device reports it.
double pad_trigger(const Pad *pad, StickSide side);

// Whether the mapping gives this control something that the device really has.
bool pad_has(const Pad *pad, PadControl control);

// Whether it can jump, and go left and right.
bool pad_can_play(const Pad *pad);

bool pad_can_rumble(const Pad *pad, Motor motor);
void pad_rumble(const Pad *pad, Motor motor, int milliseconds);

// What can be said about a device: its name and make, what its controls are called, and where SDL
// or its mapping gets in the way.

typedef enum {
    PAD_FAMILY_GENERIC,
    PAD_FAMILY_XBOX,
    PAD_FAMILY_PLAYSTATION,
    PAD_FAMILY_NINTENDO,
} PadFamily;

// `pad` may be NULL.
PadFamily pad_family(const Pad *pad);

typedef struct {
    char name[96], guid[33];
    const char *type, *battery;
} PadFacts;

PadFacts pad_facts(const Pad *pad);

// False for the mice, keyboards and pedals that systems list as joysticks, mapped or not.
bool pad_seems_a_gamepad(const Pad *pad);

// Sentences for whoever is judging this device. Each is NULL where it does not apply.
typedef struct {
    const char *reach;   // why a full reach proves nothing
    const char *rumble;  // why a motor that is there is not offered
    const char *mapping; // why it cannot play, though mapped
} PadCaveats;

PadCaveats pad_caveats(const Pad *pad);

// As printed on this pad, which may be NULL.
const char *pad_control_label(const Pad *pad, PadControl control);

// As written in keys.ini.
const char *pad_control_name(PadControl control);
