// What a screen is given, and what it must provide. The app owns all that these point to.
#pragma once

#include "gfx/ui.h"
#include "level/map.h"
#include "platform/system.h"
#include "screens/menu.h"
#include "screens/run.h"

// The parts that a screen may change, when it is called on. Its own functions take only those
// that they need.
typedef struct {
    const System *system;
    Devices *devices;
    Editor *editor;
    Run *run;
    Menu *menu;
    Message *message;
} Host;

// In units.
typedef struct {
    Rect bar, panel; // empty when hidden
    Rect content;    // all the rest: the stage, and the plots below it
    Rect stage, plots;
    Rect strip;  // over the foot of the stage, in place of the panel; empty when hidden
    double zoom; // units a stage px
} Layout;

// The user's game, if they are working on one; it is behind once they have tuned since writing.
typedef enum { PROJECT_NONE, PROJECT_OPEN, PROJECT_BEHIND } ProjectState;

// The same parts, as drawing sees them.
typedef struct {
    const Devices *devices;
    const Editor *editor;
    const Run *run;
    const Menu *menu;
    Layout layout;
    double lag; // how far the picture is behind the latest tick, from 0 to 1 ticks
    ProjectState project;
} Scene;

// How a screen wants the next frame run.
typedef struct {
    double speed; // of time: 1, less for slow motion, or 0 to pause
    bool polls;   // wants `hear` called as often as can be, between frames too
    bool changed; // its picture has, though time may be paused
    bool hides_strip;
} Pace;

// `self` is `size` zeroed bytes that belong to the screen. Those marked * may be NULL.
typedef struct {
    const char *name, *title;
    const char *invitation;    // its item in another screen's menu
    const char *first_tunable; // the key that the panel selects on arriving
    unsigned scope;
    const Action *main_actions; // what F1 leads with, up to an ACTION_NONE; may be NULL
    bool has_strip;             // and opens with that rather than the panel
    bool has_music;
    bool shows_pads; // so until a menu is open their buttons do nothing, and plugging is no news
    bool wants_messages_on_top;
    size_t size;
    bool (*open)(void *self, const Host *host, Error *error); // *
    void (*close)(void *self, const Host *host);              // also after a failed open
    // * For when it is next entered. On failure nothing changes.
    bool (*open_level)(void *self, const Host *host, const LevelRequest *request, Error *error);
    void (*enter)(void *self, const Host *host);
    void (*leave)(void *self, const Host *host);     // *
    void (*interrupt)(void *self, const Host *host); // the user has gone away: pause
    Pace (*update)(void *self, const Host *host);    // once a frame
    void (*tick)(void *self, const Host *host, TickInput input);
    bool (*act)(void *self, const Host *host, Command command); // false leaves it to the app
    // * Each event, and then NULL once there are no more.
    void (*hear)(void *self, const Host *host, const SDL_Event *event);
    // The top of PAGE_MAIN, or the whole of a page from PAGE_OF_SCREEN on.
    void (*fill_menu)(const void *self, const Host *host, Page page);
    void (*draw)(const void *self, const Scene *scene, Ui *ui);
    // * What a message must not hide. It is clipped to the message.
    void (*draw_over_message)(const void *self, const Scene *scene, Ui *ui);
    Timeline *(*timeline)(void *self);
} Screen;

// Everything drawn until canvas_restore() is in stage px.
static inline Viewport layout_enter_stage(const Layout *layout, Canvas *canvas) {
    return canvas_enter(canvas, layout->stage, layout->zoom);
}
