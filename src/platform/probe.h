// Reads a device for the check-up, in the same way for the window and the terminal.
#pragma once

#include "pad/checkup.h"
#include "platform/pad_device.h"

// A stick's click, and the d-pad.
#define PAD_TILTING_BUTTONS                                                                        \
    (3U << SDL_CONTROLLER_BUTTON_LEFTSTICK | 15U << SDL_CONTROLLER_BUTTON_DPAD_UP)

// A mapped pad's buttons are numbered as SDL numbers them, and any other's as the device does.
PadProfile probe_profile(const Pad *pad);

// Brings `reading` up to date: with one event, or with the whole device if `event` is NULL, which
// is for when no more are waiting. False if there is no news for `running`, which may be idle.
bool probe_read(const Pad *pad, const SDL_Event *event, const PadTest *running,
                PadReading *reading);

// Keeps turning the motor that `running` is asking about, if any. Call at least every frame.
void probe_turn_motor(const Pad *pad, const PadTest *running, double now);
