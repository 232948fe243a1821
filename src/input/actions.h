// Everything that a key or a button can do. Input, menus, the F1 page, keys.ini and the manual's
// table of controls all come from this one list.
#pragma once

#include "input/lab_actions.h"
#include "input/pad_actions.h"
#include "input/play_actions.h"
#include "platform/pads.h"

#include <sinerun/trig.h>

// Where an action works. With a menu open, its own actions come before the screen's.
enum {
    SCOPE_PLAY = 1, // the title and the Arena
    SCOPE_LAB = 2,
    SCOPE_PAD = 4,
    SCOPE_CASTLE = 8,
    SCOPE_BUT_CASTLE = SCOPE_PLAY | SCOPE_LAB | SCOPE_PAD,
    SCOPE_ALL = SCOPE_BUT_CASTLE | SCOPE_CASTLE,
    SCOPE_MENU = 16,
};

// clang-format off
// ROW(id, name, group, scope, repeats, key, second key, button, second button, help)
#define ACTION_LIST(ROW) \
    ROW(MENU_UP, "menu_up", "Menus", MENU, true, UP, W, BUTTON(DPAD_UP), PAD_LEFT_STICK_UP, "Item above") \
    ROW(MENU_DOWN, "menu_down", "Menus", MENU, true, DOWN, S, BUTTON(DPAD_DOWN), PAD_LEFT_STICK_DOWN, "Item below") \
    ROW(CHOOSE, "choose", "Menus", MENU, false, RETURN, SPACE, BUTTON(A), BUTTON(START), "Choose") \
    ROW(BACK, "back", "Menus", MENU, false, ESCAPE, UNKNOWN, BUTTON(B), PAD_NONE, "Back") \
    ROW(LEFT, "left", "Move", ALL, false, LEFT, A, BUTTON(DPAD_LEFT), PAD_NONE, "Left") \
    ROW(RIGHT, "right", "Move", ALL, false, RIGHT, D, BUTTON(DPAD_RIGHT), PAD_NONE, "Right") \
    ROW(UP, "up", "Move", ALL, false, UP, W, BUTTON(DPAD_UP), PAD_NONE, "Up, in top view") \
    ROW(DOWN, "down", "Move", ALL, false, DOWN, S, BUTTON(DPAD_DOWN), PAD_NONE, "Down, or drop through") \
    ROW(JUMP, "jump", "Move", ALL, false, SPACE, UNKNOWN, BUTTON(A), PAD_NONE, "Jump") \
    ROW(RETRY, "retry", "Move", ALL, false, R, UNKNOWN, PAD_NONE, PAD_NONE, "Start again") \
    ROW(MENU, "menu", "Window", ALL, false, ESCAPE, UNKNOWN, BUTTON(START), PAD_NONE, "Pause and menu") \
    ROW(PAUSE, "pause", "Window", CASTLE, false, P, UNKNOWN, PAD_NONE, PAD_NONE, "Pause, in the Castle") \
    ROW(NEXT_SCREEN, "next_screen", "Window", ALL, false, TAB, UNKNOWN, BUTTON(BACK), PAD_NONE, "Next screen") \
    ROW(HELP, "help", "Window", ALL, false, F1, UNKNOWN, PAD_NONE, PAD_NONE, "All keys") \
    ROW(HIDE_PANEL, "hide_panel", "Window", ALL, false, H, UNKNOWN, PAD_NONE, PAD_NONE, "More or less tuning") \
    ROW(TIMINGS, "timings", "Window", ALL, false, F3, UNKNOWN, PAD_NONE, PAD_NONE, "Frame times") \
    ROW(FULLSCREEN, "fullscreen", "Window", ALL, false, F11, UNKNOWN, PAD_NONE, PAD_NONE, "Fullscreen") \
    ROW(MUTE, "mute", "Window", ALL, false, N, UNKNOWN, PAD_NONE, PAD_NONE, "Mute") \
    ROW(SELECT_UP, "select_up", "Tune", ALL, true, I, UNKNOWN, BUTTON(LEFTSHOULDER), PAD_NONE, "Value above") \
    ROW(SELECT_DOWN, "select_down", "Tune", ALL, true, K, UNKNOWN, BUTTON(RIGHTSHOULDER), PAD_NONE, "Value below") \
    ROW(SECTION_UP, "section_up", "Tune", ALL, true, U, PAGEUP, PAD_RIGHT_STICK_UP, PAD_NONE, "Subject before") \
    ROW(SECTION_DOWN, "section_down", "Tune", ALL, true, O, PAGEDOWN, PAD_RIGHT_STICK_DOWN, PAD_NONE, "Next subject") \
    ROW(MORE, "more", "Tune", ALL, false, SEMICOLON, UNKNOWN, PAD_NONE, PAD_NONE, "More or fewer values") \
    ROW(DECREASE, "decrease", "Tune", ALL, true, J, UNKNOWN, PAD_LEFT_TRIGGER, PAD_NONE, "Decrease") \
    ROW(INCREASE, "increase", "Tune", ALL, true, L, UNKNOWN, PAD_RIGHT_TRIGGER, PAD_NONE, "Increase") \
    ROW(COARSE, "coarse", "Tune", ALL, false, LSHIFT, RSHIFT, BUTTON(X), PAD_NONE, "Hold: steps x10") \
    ROW(FINE, "fine", "Tune", ALL, false, LCTRL, RCTRL, BUTTON(Y), PAD_NONE, "Hold: steps /10") \
    ROW(TYPE, "type", "Tune", ALL, false, T, UNKNOWN, PAD_NONE, PAD_NONE, "Type the value") \
    ROW(RESET, "reset", "Tune", ALL, false, BACKSPACE, UNKNOWN, PAD_NONE, PAD_NONE, "Reset this value") \
    ROW(RESET_ALL, "reset_all", "Tune", ALL, false, DELETE, UNKNOWN, PAD_NONE, PAD_NONE, "Back to the defaults") \
    ROW(UNDO, "undo", "Tune", ALL, true, Z, UNKNOWN, PAD_NONE, PAD_NONE, "Undo") \
    ROW(REDO, "redo", "Tune", ALL, true, Y, UNKNOWN, PAD_NONE, PAD_NONE, "Redo") \
    ROW(NEXT_MODEL, "next_model", "Tune", ALL, false, M, UNKNOWN, PAD_NONE, PAD_NONE, "Next model, same feel") \
    ROW(NEXT_VIEW, "next_view", "Tune", BUT_CASTLE, false, V, UNKNOWN, PAD_NONE, PAD_NONE, "Side or top view") \
    ROW(NEXT_PRESET, "next_preset", "Tune", BUT_CASTLE, false, P, UNKNOWN, PAD_NONE, PAD_NONE, "Next preset") \
    ROW(PRESETS, "presets", "Tune", ALL, false, F2, UNKNOWN, PAD_NONE, PAD_NONE, "Browse presets") \
    ROW(SAVE, "save", "Tune", ALL, false, F5, UNKNOWN, PAD_NONE, PAD_NONE, "Save as a preset") \
    ROW(EXPORT, "export", "Tune", ALL, false, F4, UNKNOWN, PAD_NONE, PAD_NONE, "Export as code") \
    ROW(WRITE_PROJECT, "write_project", "Tune", ALL, false, F8, UNKNOWN, PAD_NONE, PAD_NONE, "Write to your project") \
    LAB_ACTIONS(ROW) \
    PAD_ACTIONS(ROW)

typedef enum {
    ACTION_NONE,
#define AS_ID(id, ...) ACTION_##id,
    ACTION_LIST(AS_ID)
#undef AS_ID
    BOUND_ACTIONS,
    // These have no key: they come from a menu or the mouse.
    ACTION_OPEN_PAGE = BOUND_ACTIONS,
    ACTION_POINT_AT_ITEM,
    ACTION_SHOW_SCREEN,
    ACTION_CHOOSE_SUBJECT,
    ACTION_SELECT_TUNABLE,
    ACTION_SET_TUNABLE,
    ACTION_NUDGE_TUNABLE,
    ACTION_SCROLL_PANEL,
    ACTION_LOAD_PRESET,
    ACTION_EXPORT_FOR,
    ACTION_EXPORT_PART,
    ACTION_EXPORT_DELIVERY,
    ACTION_WRITE_MOVER,
 ACTION_COPY_LINES,
 ACTION_CLOSE_PROJECT,
    ACTION_VOLUME,
    ACTION_MUSIC,
    ACTION_SLOWER,
    ACTION_NO_HARM,
    ACTION_REBIND,
    ACTION_DEFAULT_CONTROLS,
    ACTION_SHAKE,
    ACTION_RUMBLE,
    ACTION_NEXT_PANEL,
    ACTION_PASTE,
    ACTION_UNITS,
    ACTION_QUIT,
    PLAY_KEYLESS_ACTIONS,
    LAB_KEYLESS_ACTIONS,
    PAD_KEYLESS_ACTIONS,
} Action;
// clang-format on

// A key by its position, or a pad's control. 0 is neither.
typedef int Control;
enum { FIRST_PAD_CONTROL = SDL_NUM_SCANCODES, CONTROL_COUNT = FIRST_PAD_CONTROL + PAD_CONTROLS };

typedef enum { DEVICE_KEYS, DEVICE_PAD, DEVICES } Device;
enum { BINDINGS_EACH = 2 };

typedef struct {
    const char *name, *group, *help;
    unsigned scope;
    bool repeats;
    Control defaults[DEVICES][BINDINGS_EACH];
} ActionInfo;

extern const ActionInfo ACTIONS[BOUND_ACTIONS];

bool action_steers(Action action); // one of the four directions
bool action_moves(Action action);  // or jump
bool action_tunes(Action action);
bool action_repeats(Action action);

// An action, with whatever a menu item or the mouse adds to it.
typedef struct {
    Action action;
    int argument;  // which page, item, screen, tunable or the like
    double amount; // a value, or a number of steps
    SrVec at;
    const char *text;            // that was typed
    const struct Tuning *tuning; // to act on in place of the one in force, or NULL
    int gesture; // the same for every command of one drag or one held key, and otherwise 0
} Command;
