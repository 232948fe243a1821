#include "input/controls.h"

#include "motion/scalar.h"

static const double FIRST_REPEAT = 0.32, NEXT_REPEAT = 0.045;

static const struct {
    Action action;
    uint8_t button;
} MOVES[] = {{ACTION_LEFT, BUTTON_LEFT},
             {ACTION_RIGHT, BUTTON_RIGHT},
             {ACTION_UP, BUTTON_UP},
             {ACTION_DOWN, BUTTON_DOWN},
             {ACTION_JUMP, BUTTON_JUMP}};

Action controls_press(Controls *controls, Control control, unsigned scope, double now) {
    controls_release(controls, control);
    const Action action = bindings_lookup(&controls->bindings, control, scope);
    controls->last_used = control >= FIRST_PAD_CONTROL ? DEVICE_PAD : DEVICE_KEYS;
    controls->has_used_keys |= controls->last_used == DEVICE_KEYS;
    if (action == ACTION_NONE)
        return action;
    controls->held[control] = action;
    for (int i = 0; i < COUNT_OF(MOVES); i++)
        if (MOVES[i].action == action && controls->holders[action] == 0)
            controls->tapped |= MOVES[i].button;
    controls->holders[action]++;
    if (ACTIONS[action].repeats) {
        controls->presses++;
        controls->repeating = action;
        controls->repeats = 0;
        controls->repeat_at = now + FIRST_REPEAT;
    }
    return action;
}

void controls_release(Controls *controls, Control control) {
    if (controls->held[control] != ACTION_NONE)
        controls->holders[controls->held[control]]--;
    controls->held[control] = ACTION_NONE;
}

void controls_release_all(Controls *controls) {
    for (Control control = 0; control < CONTROL_COUNT; control++)
        controls_release(controls, control);
    controls->tapped = 0;
}

bool controls_is_held(const Controls *controls, Action action) {
    return action < BOUND_ACTIONS && controls->holders[action] > 0;
}

Action controls_repeat(Controls *controls, double now) {
    if (!controls_is_held(controls, controls->repeating) || now < controls->repeat_at)
        return ACTION_NONE;
    controls->repeat_at = now + NEXT_REPEAT;
    controls->repeats++;
    return controls->repeating;
}

TickInput controls_take_input(Controls *controls, RawStick stick) {
    uint8_t buttons = controls->tapped;
    for (int i = 0; i < COUNT_OF(MOVES); i++)
        buttons |= controls_is_held(controls, MOVES[i].action) ? MOVES[i].button : 0;
    // A jump let go and pressed again between two ticks waits a tick, so that both are seen.
    controls->tapped &= controls->sent & BUTTON_JUMP;
    controls->sent = buttons ^ controls->tapped;
    return (TickInput){stick.x, stick.y, controls->sent};
}

Label control_label(Control control, const Pad *pad) {
    static const struct {
        SDL_Scancode key;
        const char *label;
    } SHORT[] = {
        {SDL_SCANCODE_LEFT, "\u2190"},    {SDL_SCANCODE_UP, "\u2191"},
        {SDL_SCANCODE_RIGHT, "\u2192"},   {SDL_SCANCODE_DOWN, "\u2193"},
        {SDL_SCANCODE_ESCAPE, "Esc"},     {SDL_SCANCODE_RETURN, "Enter"},
        {SDL_SCANCODE_LSHIFT, "Shift"},   {SDL_SCANCODE_LCTRL, "Ctrl"},
        {SDL_SCANCODE_BACKSPACE, "Bksp"}, {SDL_SCANCODE_DELETE, "Del"},
        {SDL_SCANCODE_PAGEUP, "PgUp"},    {SDL_SCANCODE_PAGEDOWN, "PgDn"},
    };
    const char *name = control >= FIRST_PAD_CONTROL
                           ? pad_control_label(pad, control - FIRST_PAD_CONTROL)
                           : SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)control));
    for (int i = 0; i < COUNT_OF(SHORT); i++)
        if (control == (Control)SHORT[i].key)
            name = SHORT[i].label;
    Label label;
    FORMAT(label.text, "%s", *name ? name : control_name(control));
    return label;
}
