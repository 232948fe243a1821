// Every connected device, and which of them drives: the one last used on purpose. The presses and
// the stick that the game sees are that pad's alone, so an idle device can do no harm.
#pragma once

#include "base/error.h"
#include "platform/pad_device.h"

enum { MAX_PADS = 16, NO_PAD = -1 };

typedef enum { USED_NOTHING, USED_KEYS, USED_PAD } LastUsed;

typedef struct {
    SDL_JoystickID by;
    double at;
} PadPress;

typedef struct {
    Pad pads[MAX_PADS];
    int count;
    SDL_JoystickID active;       // the pad that drives, or NO_PAD
    SDL_JoystickID last_pressed; // mapped or not, or NO_PAD

    LastUsed last_used;
    uint64_t held; // the controls reported as pressed and not yet as released
    double now;    // of the latest event
    PadPress presses[PAD_CONTROLS], any_press;
    struct {
        SDL_JoystickID from;
        double at;
    } takeover;
    bool started_video;
} Pads;

// What one event changed, with a bit for each PadControl. Releases come before presses.
typedef struct {
    uint64_t pressed, released;
    bool devices_changed, lost_active;
} PadChange;

bool pads_open(Pads *pads, Error *error);
void pads_close(Pads *pads);

// Call after adding mappings: SDL sends no news of them, and leaves open pads on their old ones.
void pads_rescan(Pads *pads);
PadChange pads_handle(Pads *pads, const SDL_Event *event, double now);

// Call when a direction key is pressed. No pad then drives until one is used again.
PadChange pads_yield(Pads *pads);

const Pad *pads_find(const Pads *pads, SDL_JoystickID id);

// The device last pressed, or else the one most like a gamepad. NULL if there is none.
const Pad *pads_best(const Pads *pads);

// The driving pad's left stick; centred if none drives.
RawStick pads_driving_stick(const Pads *pads);

// Whether that stick is pushed well past where it rests.
bool pads_push_left_stick(const Pads *pads);

void pads_stop_rumble(Pads *pads);
