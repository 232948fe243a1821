// What is shown over a screen, or beside it.
#pragma once

#include "gfx/ui.h"
#include "input/devices.h"
#include "screens/menu.h"
#include "screens/screen.h"
#include "tuning/editor.h"
#include "tuning/tunables.h"

void menu_draw(const Menu *menu, const Layout *layout, Ui *ui);

// In a corner. At the bottom it lies over the plots or the floor, clear of the feel card and the
// strip. Returns the area that it covers, which is empty if there is no message.
Rect message_draw(const Message *message, const Layout *layout, bool on_top, Ui *ui);

typedef struct {
    PresetList list;
    bool shows_recent, has_recent;
    int described; // the preset that `description` is of, or -1
    char description[160];
} Browser;

void browser_free(Browser *browser);

// Lists the presets afresh, and returns the place of the loaded one, or -1.
int browser_scan(Browser *browser, const Editor *editor);
void browser_scan_recent(Browser *browser, const Folders *folders);

// With whichever was scanned last.
void browser_fill_menu(Browser *browser, Menu *menu);

// Loads the next preset, or with a `direction` of -1 the one before.
void browser_cycle(Browser *browser, Editor *editor, int direction);

void preferences_fill_menu(const Settings *settings, const SoundState *sound, Menu *menu);

// False if the command is not one of these. A change is stored at once.
bool preferences_act(Settings *settings, SoundState *sound, const Folders *folders,
                     Message *message, Command command);

// The actions of `scope`, with the controls of the device in use. `awaited` is the one whose new
// control is about to be pressed, or ACTION_NONE.
void controls_fill_menu(const Devices *devices, unsigned scope, Action awaited, Menu *menu);

// Takes that press, and stores the change. False if it is still waiting.
bool controls_rebind(Devices *devices, const Folders *folders, Action action, Control control,
                     Message *message);

void help_draw(const Screen *screen, unsigned scope, const Folders *folders, Ui *ui);

// All zeros is ready.
typedef struct {
    double scroll;
    int followed; // the selection that `scroll` last followed
    double followed_height;
    TunableList list;
} Panel;

// Call before drawing: scrolls to a selection that has moved.
void panel_fit(Panel *panel, const Editor *editor, Rect area);

// False if the command is not the panel's.
bool panel_act(Panel *panel, Command command);

void panel_draw(const Panel *panel, const Editor *editor, Rect area, Ui *ui);

void strip_draw(const Scene *scene, const Timeline *timeline, Ui *ui);

typedef enum { FIELD_CLOSED, FIELD_VALUE, FIELD_NAME, FIELD_NOTE } FieldKind;

typedef struct {
    FieldKind kind;
    char text[PRESET_NAME_SIZE];
    bool untouched;    // the first letter typed replaces the suggestion
    bool confirming;   // Enter again replaces the preset of this name
    Error refusal;     // of what was last entered, until it is edited
    TypedValues typed; // outlasts each opening
} TextField;

void field_ask_value(TextField *field, Editor *editor);
void field_ask_name(TextField *field, Editor *editor);
void field_ask_note(TextField *field, Editor *editor);
void field_close(TextField *field);

static inline bool field_is_open(const TextField *field) {
    return field->kind != FIELD_CLOSED;
}

void field_type(TextField *field, const char *text);
void field_erase(TextField *field);

// Closes the field, unless what it holds is refused or needs confirming.
// Returns what is left for the screen to do, if anything.
Command field_submit(TextField *field, Editor *editor);

void field_draw(const TextField *field, const Editor *editor, SrVec middle, Ui *ui);

enum { TIMED_FRAMES = 120 };

// In seconds.
typedef struct {
    double work[TIMED_FRAMES], gaps[TIMED_FRAMES]; // rings
    int frames;
    double tick; // a running mean
} Timings;

void timings_add_frame(Timings *timings, double work, double gap);
void timings_add_tick(Timings *timings, double seconds);

// Near the top right corner of `room`.
void timings_draw(const Timings *timings, int enemies, const char *renderer, Rect room, Ui *ui);

Layout layout_fit(const Canvas *canvas, PanelMode mode);

// Only what the stage and the plots leave bare: in software, clearing the whole window is costly.
void layout_draw_margins(const Layout *layout, Canvas *canvas);
