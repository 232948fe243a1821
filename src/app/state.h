// All that the window's program owns. Only the files that route between these parts see it whole.
#pragma once

#include "app/exporting.h"
#include "app/overlays/overlays.h"
#include "app/screens.h"
#include "input/controls.h"
#include "input/devices.h"
#include "platform/window.h"
#include "tuning/editor.h"

// After a stall the game runs this many ticks and drops the rest, so it slows instead of hanging.
enum { MAX_CATCH_UP = 4 };

typedef struct {
    double last_time;
    double lag; // how far the picture is behind the latest tick, from 0 to 1 ticks
    double next_frame;
} Pacer;

Pacer pacer_start(double now);

// The ticks to run now. `speed` is 1, less for slow motion, or 0 when paused.
int pacer_ticks(Pacer *pacer, double now, double speed);

// The time at which the next frame should start.
double pacer_next_frame(Pacer *pacer, double now, double frames_per_second);

// Each may be NULL, and the calls for it then do nothing.
typedef struct {
    const char *record, *log, *screenshot;
} OutputPaths;

// Finds out, before anything is played, whether each can be written with nothing lost. `replay` is
// the one being read, or NULL.
bool outputs_check(const OutputPaths *paths, const char *replay, Error *error);

bool outputs_open_log(const OutputPaths *paths, Run *run, Error *error);
void outputs_flush_log(const OutputPaths *paths, Run *run);
bool outputs_close_log(const OutputPaths *paths, Run *run, Error *error);
bool outputs_save_recording(const OutputPaths *paths, const Screens *screens, Error *error);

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
    bool tunes_pad;    // the Pad screen shows the panel only when asked
    bool shows_timings;
    Action rebinding; // whose new control is about to be pressed, or ACTION_NONE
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
    const PanelMode chosen = app->devices.settings.play_panel;
    if (screens_shown(&app->screens)->has_strip)
        return chosen == PANEL_STRIP && app->loop.pace.hides_strip ? PANEL_NONE : chosen;
    if (screens_shown(&app->screens)->shows_pads)
        return app->overlays.tunes_pad ? PANEL_FULL : PANEL_NONE;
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

void app_carry_out(App *app, Command command);

// Fills in the open page afresh, and keeps the selection on it.
void app_fill_menu(App *app);

void app_handle_events(App *app);

typedef enum { DROP_REPLAY, DROP_MAP, DROP_WAVES, DROP_MAPPINGS, DROP_PRESET } DropKind;
DropKind drop_kind(const char *path);

void drop_open(Screens *screens, Exporting *exporting, const char *path);

// What the mouse asks for is left in app->ui.commands.
void app_draw(App *app);

// One frame: input, ticks, picture, and the wait for the next. False once it is time to close.
bool app_frame(App *app);
