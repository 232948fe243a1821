// The whole program on a fake clock, with no display, driven by pushed keys and virtual pads.
#pragma once

#include "app/app.h"
#include "app/state.h"
#include "support/check.h"

typedef struct Rig {
    System system;
    double time;
    int sleeps;
    App *app;
    // Called whenever the program sleeps, which is when a hand would move a stick.
    void (*on_sleep)(struct Rig *rig);
    SDL_Joystick *pad;
    double began;
    bool keeps_first_race; // otherwise the Lab opens as on any later visit, with no ghost
} Rig;

// An empty user folder and a clock, but no app yet. `rig` must not move.
void rig_prepare(Rig *rig);
void rig_open(Rig *rig, AppOptions options);
void rig_close(Rig *rig);

// All three: straight into a screen, with "section.key=value" or NULL.
void rig_start(Rig *rig, ScreenId screen, const char *set);

void rig_frames(Rig *rig, int count);
void rig_wait(Rig *rig, double seconds);

Timeline *rig_timeline(const Rig *rig);
const char *rig_message(const Rig *rig);
const World *rig_world(const Rig *rig);
const SrParams *rig_params(const Rig *rig);

void push_key(SDL_Scancode key, bool down);
// A press and a release with modifiers held, of a key that the layout gives `symbol`.
void rig_shortcut(Rig *rig, SDL_Keymod modifiers, SDL_Scancode key, SDL_Keycode symbol);
void push_window_event(SDL_WindowEventID what);
void push_text(const char *text);
void push_drop(const char *path);
void push_mouse(Uint32 type, double x, double y);

// Presses, runs a frame, releases and runs another.
void rig_tap(Rig *rig, SDL_Scancode key);
void rig_tap_button(Rig *rig, SDL_GameControllerButton button);
void rig_click(Rig *rig, double x, double y);

// What the last frame drew at a point given in units, or in stage px, as 0xRRGGBBFF.
Colour rig_pixel(const Rig *rig, SrVec at);
SrVec rig_stage_point(const Rig *rig, SrVec px);

// Chooses the menu item that starts with `label`, with the pad if there is one.
void rig_choose(Rig *rig, const char *label);

typedef struct {
    int calls;
    Uint16 low, high;
} Rumble;

// `rumble` may be NULL.
SDL_Joystick *plug_pad(const char *name, bool mapped, Rumble *rumble);
void unplug_pad(SDL_Joystick *pad);
void tilt_stick(SDL_Joystick *pad, StickSide side, double x, double y);

// Hands that perform the three tests, `seconds` after starting.
SrVec hand_resting(double seconds, SrVec drift);
SrVec hand_sweeping(double seconds, double share_of_turn, bool square);
SrVec hand_flicking(double seconds, double snapback, double snapback_seconds);
