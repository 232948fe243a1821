// All that the window's program owns. Only the files that route between these parts see it whole.
#pragma once

#include "app/browser.h"
#include "app/exporting.h"
#include "app/outputs.h"
#include "app/pacer.h"
#include "app/panel.h"
#include "app/screens.h"
#include "app/sound.h"
#include "app/text_field.h"
#include "app/timings.h"
#include "platform/window.h"

// What is shown over a screen, or beside it.
typedef struct {
    Menu menu;
    Browser browser;
    Exporting exporting;
    TextField field;
    Message message;
    Panel panel;
    Layout layout;     // of the latest picture
    bool panel_hidden; // on a screen with no strip, where that is not remembered
    bool shows_timings;
} Overlays;

typedef struct {
    Pacer pacer;
    Timings timings;
    Pace pace; // that the screen last asked for
    double now, lag;
    int frame;
    int last_frame; // after which it quits, having drawn every one; 0 for no limit
    int redraws;    // still owed while nothing moves
    bool minimised, quit;
    double next_chores;
    bool autosave_failed;
    WindowShape shape; // when last looked at
} Loop;

typedef struct {
    const System *system;
    OutputPaths outputs;
    Window window;
    Ui ui;
    Devices devices;
    SoundState sound;
    Editor editor;
    Run run;
    Screens screens;
    Overlays overlays;
    Loop loop;
} App;

// A change needs a second frame, since the first may itself send a command.
static inline void loop_redraw(Loop *loop) {
    loop->redraws = 2;
}

// Whether the user is in a menu or a text field, where keys and buttons mean other things.
static inline bool overlays_take_input(const Overlays *overlays) {
    return menu_is_open(&overlays->menu) || field_is_open(&overlays->field);
}

static inline PanelMode app_panel_mode(const App *app) {
    if (screens_shown(&app->screens)->has_strip)
        return app->devices.settings.play_panel;
    return app->overlays.panel_hidden ? PANEL_NONE : PANEL_FULL;
}

static inline unsigned app_scope(const App *app) {
    const unsigned usual = screens_shown(&app->screens)->scope;
    return usual == SCOPE_PLAY &&
                   screens_timeline(&app->screens, SCREEN_PLAY)->world.mode == MODE_CASTLE
               ? SCOPE_CASTLE
               : usual;
}

// False where the screen is showing the buttons, and they must do nothing else.
static inline bool app_obeys_pads(const App *app) {
    return !screens_shown(&app->screens)->shows_pads || overlays_take_input(&app->overlays);
}
