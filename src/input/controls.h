// Keys and buttons over time: what is held, what repeats, and what each tick is told.
//
// It is built from events, since polling misses a tap that begins and ends within one frame.
#pragma once

#include "input/bindings.h"
#include "sim/input.h"

typedef struct {
    Bindings bindings;
    Action held[CONTROL_COUNT]; // what each control meant when it went down
    int holders[BOUND_ACTIONS];
    uint8_t tapped; // BUTTON_ bits pressed since the last tick
    uint8_t sent;   // and those that the last tick was given
    Device last_used;
    bool has_used_keys; // or the mouse; until then, prompts are for a pad if there is one
    int presses; // counts up, so that a press and its repeats can be told from the next press
    Action repeating;
    int repeats;
    double repeat_at;
} Controls;

// Returns the action to carry out, if any.
Action controls_press(Controls *controls, Control control, unsigned scope, double now);
void controls_release(Controls *controls, Control control);
void controls_release_all(Controls *controls);

// The action whose key has been held long enough to repeat, if any.
Action controls_repeat(Controls *controls, double now);

bool controls_is_held(const Controls *controls, Action action);

// Call once a tick.
TickInput controls_take_input(Controls *controls, RawStick stick);

typedef struct {
    char text[24];
} Label;

// A key by the user's own layout, or a button as printed on `pad`, which may be NULL.
Label control_label(Control control, const Pad *pad);

// The modifiers that count: not one that the user has bound to moving, such as Ctrl for jump.
SDL_Keymod shortcut_modifiers(const Controls *controls, Uint16 held);

// `symbol` is what the layout prints on `key`.
Action shortcut_for(SDL_Keymod modifiers, SDL_Scancode key, SDL_Keycode symbol);

// Whether a key that is no shortcut may still do its plain `action`.
bool shortcut_lets_through(SDL_Keymod modifiers, Action action);
