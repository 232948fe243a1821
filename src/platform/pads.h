// Every connected device, mapped or not, and their buttons merged into one set.
#pragma once

#include "base/error.h"

#include <SDL.h>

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

typedef enum { STICK_LEFT, STICK_RIGHT, STICKS } StickSide;
typedef enum { MOTOR_LOW, MOTOR_HIGH, MOTOR_LEFT_TRIGGER, MOTOR_RIGHT_TRIGGER, MOTORS } Motor;

enum { MAX_PADS = 16, MAX_RAW_BUTTONS = 64 };

typedef struct {
    int16_t x, y;
} RawStick;

typedef struct {
    SDL_JoystickID id;
    SDL_Joystick *joystick;
    SDL_GameController *controller; // NULL if the device has no mapping
    uint64_t held, seen;            // a bit for each PadControl
    uint64_t raw_seen;              // and for each of the device's own buttons
} Pad;

typedef struct {
    Pad pads[MAX_PADS];
    int count;
    SDL_JoystickID active; // the one last used, or -1
    struct {
        SDL_JoystickID by;
        double until;
    } last_press[PAD_CONTROLS];
} Pads;

// What one event changed, with a bit for each PadControl.
typedef struct {
    uint64_t pressed, released;
    bool devices_changed, lost_active;
} PadChange;

bool pads_open(Pads *pads, Error *error);
void pads_close(Pads *pads);

// Also call after adding mappings, of which SDL sends no news.
PadChange pads_rescan(Pads *pads);
PadChange pads_handle(Pads *pads, const SDL_Event *event, double now);

Pad *pads_find(Pads *pads, SDL_JoystickID id);

// The left stick that is pushed furthest, of all the mapped pads.
RawStick pads_strongest_stick(const Pads *pads);
// Whether any is pushed well past where a worn stick could rest.
bool pads_push_left_stick(const Pads *pads);

void pads_stop_rumble(Pads *pads);

// An unmapped device's sticks are taken to be axes 0 and 1, then 2 and 3.
RawStick pad_stick(const Pad *pad, StickSide side);
bool pad_can_rumble(const Pad *pad, Motor motor);
void pad_rumble(const Pad *pad, Motor motor, int milliseconds);

typedef struct {
    char name[96], guid[33];
    const char *type, *battery;
} PadFacts;

PadFacts pad_facts(const Pad *pad);

// As printed on this pad, which may be NULL.
const char *pad_control_label(const Pad *pad, PadControl control);

// As written in keys.ini.
const char *pad_control_name(PadControl control);
