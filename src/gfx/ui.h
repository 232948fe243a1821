// What every view draws with, and the few widgets. Widgets are immediate: one call draws it and
// says what the mouse did to it. A view edits nothing in answer, but sends a command.
#pragma once

#include "gfx/art.h"
#include "gfx/fonts.h"
#include "gfx/head_batch.h"
#include "input/controls.h"

typedef struct {
    SrVec at, pressed_at; // in units
    bool down;
    bool pressed, released, moved; // since the last frame
    int wheel;
    int presses; // counts up, to tell one drag from the next
    int grabbed; // the handle that the latest press fell on, or 0
} Mouse;

// Whose keys or buttons the prompts name.
typedef struct {
    const Bindings *bindings;
    Device device;
    const Pad *pad; // may be NULL
} Prompting;

enum { MAX_COMMANDS = 8 };

typedef struct {
    Canvas canvas;
    Fonts fonts;
    Art art;
    HeadBatch heads;
    Mouse mouse;
    bool deaf; // set while drawing what lies under a menu
    Prompting prompting;
    Command commands[MAX_COMMANDS]; // sent in this frame, to be carried out after it
    int command_count;
} Ui;

// The caller closes the ui whatever the result. It must not move.
bool ui_open(Ui *ui, SDL_Renderer *renderer, const Folders *folders, Error *error);
void ui_close(Ui *ui);

void ui_handle(Ui *ui, const SDL_Event *event);
void ui_end_frame(Ui *ui);

// These take units, not stage px.
bool ui_hovers(const Ui *ui, Rect area);
bool ui_clicked(const Ui *ui, Rect area);
bool ui_drags(const Ui *ui, Rect area); // from the press in `area` until the release

// ui_drags() for something that moves as it is dragged. Each such `handle` has its own number.
bool ui_grabs(Ui *ui, int handle, Rect area);

// For the commands of the drag in progress.
int ui_gesture(const Ui *ui);
void ui_send(Ui *ui, Command command);

// A titled box. Returns the room inside.
Rect ui_card(Ui *ui, Rect area, const char *title);

// The framed box of a menu or a question.
void ui_dialog(Ui *ui, Rect area);

// The action's key or button. Empty if the device in use has none for it.
Label ui_label(const Ui *ui, Action action);

// Its label and `words`, which a click carries out. Moves `at` past itself.
void ui_prompt_for(Ui *ui, SrVec *at, Action action, const char *words);

// For two actions that are each other's opposite.
void ui_prompt_pair(Ui *ui, SrVec *at, Action first, Action second, const char *words);

// Small text on a dark patch, so that it can be read over anything.
void ui_tag(Ui *ui, SrVec at, Align align, Colour colour, const char *text);

// A track filled to `share`.
void ui_meter(Ui *ui, Rect track, double share, Colour colour);
void ui_slider(Ui *ui, Rect track, double share, Colour colour);

// How far along `track` the mouse is, from 0 to 1.
double ui_share_at_mouse(const Ui *ui, Rect track);

void ui_logo(Ui *ui, Rect area, double width, double phase);

#define TEXT_AT(ui, x, y, ...) draw_text(&(ui)->fonts, (SrVec){x, y}, __VA_ARGS__)
#define LEFT(size, colour) ((Style){size, colour, ALIGN_LEFT, 0})
#define CENTRED(size, colour) ((Style){size, colour, ALIGN_CENTRE, 0})
#define RIGHT(size, colour) ((Style){size, colour, ALIGN_RIGHT, 0})
#define WITHIN(size, colour, width) ((Style){size, colour, ALIGN_LEFT, greater(width, 1)})
