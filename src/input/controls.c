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

// The desktop's own habits: Ctrl or Cmd with a letter, and Alt+Enter. They cannot be rebound.

SDL_Keymod shortcut_modifiers(const Controls *controls, Uint16 held) {
    static const struct {
        SDL_Scancode key;
        SDL_Keymod modifier;
    } KEYS[] = {{SDL_SCANCODE_LCTRL, KMOD_LCTRL},
                {SDL_SCANCODE_RCTRL, KMOD_RCTRL},
                {SDL_SCANCODE_LALT, KMOD_LALT},
                {SDL_SCANCODE_RALT, KMOD_RALT}};
    unsigned modifiers = held;
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        if (action_moves(bindings_lookup(&controls->bindings, (Control)KEYS[i].key, SCOPE_ALL)))
            modifiers &= ~(unsigned)KEYS[i].modifier;
    return (SDL_Keymod)modifiers;
}

// A layout with no Latin letters, such as Russian, goes by the place on a US keyboard.
static SDL_Keycode letter_of(SDL_Scancode key, SDL_Keycode symbol) {
    enum { LAST_LATIN = 0x24F };
    const bool is_letter_key = key >= SDL_SCANCODE_A && key <= SDL_SCANCODE_Z;
    const bool is_other_script = symbol > LAST_LATIN && !(symbol & SDLK_SCANCODE_MASK);
    return is_letter_key && is_other_script ? SDLK_a + (SDL_Keycode)(key - SDL_SCANCODE_A) : symbol;
}

Action shortcut_for(SDL_Keymod modifiers, SDL_Scancode key, SDL_Keycode symbol) {
    // With Ctrl as well, Alt is how Windows reports AltGr, which types.
    if (modifiers & KMOD_ALT)
        return key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER ? ACTION_FULLSCREEN
                                                                          : ACTION_NONE;
    if (!(modifiers & (KMOD_CTRL | KMOD_GUI)))
        return ACTION_NONE;
    switch (letter_of(key, symbol)) {
    case SDLK_z: return modifiers & KMOD_SHIFT ? ACTION_REDO : ACTION_UNDO;
    case SDLK_y: return ACTION_REDO;
    case SDLK_s: return ACTION_SAVE;
    case SDLK_v: return ACTION_PASTE;
    default: return ACTION_NONE;
    }
}

// Ctrl is held for fine steps, perhaps while the other hand runs.
bool shortcut_lets_through(SDL_Keymod modifiers, Action action) {
    if (modifiers & (KMOD_LALT | KMOD_GUI))
        return false;
    switch (modifiers & KMOD_CTRL ? action : ACTION_NONE) {
    case ACTION_NONE:
    case ACTION_FINE:
    case ACTION_COARSE:
    case ACTION_DECREASE:
    case ACTION_INCREASE:
    case ACTION_SELECT_UP:
    case ACTION_SELECT_DOWN: return true;
    default: return action_moves(action);
    }
}
