// A list of commands over the stage, which puts everything within reach of a pad.
//
// Its items are filled in afresh whenever they are needed, so they never go stale.
#pragma once

#include "base/error.h"
#include "input/actions.h"

typedef enum {
    PAGE_MAIN,
    PAGE_TUNING,
    PAGE_SETTINGS,
    PAGE_CONTROLS,
    PAGE_PRESETS,
    PAGE_RECENT,
    PAGE_EXPORT,
    PAGE_CLASH,
    PAGE_WRITTEN,
    PAGE_HELP,
    PAGE_OF_SCREEN, // a screen numbers its own pages from here
} Page;

enum { MAX_MENU_ITEMS = 1024, MAX_MENU_DEPTH = 4 };

typedef struct {
    Command command;
    char label[64], note[24];
    bool stays; // choosing it leaves the menu open
} MenuItem;

typedef struct {
    struct {
        Page page;
        int selected;
    } stack[MAX_MENU_DEPTH];
    int depth;            // 0 when closed
    double guard_seconds; // while above 0, the jump control does not choose
    char title[48], footer[840];
    bool is_large;           // for a first screen, with few and short items
    bool is_drawn_by_screen; // along its foot, so messages go to the top
    SrVec place;             // of its middle on the stage, as shares of the stage's size
    MenuItem items[MAX_MENU_ITEMS];
    int count;
} Menu;

// Goes back to the page if it is already on the stack.
void menu_open(Menu *menu, Page page);

// For a menu that comes up by itself while jump, which also chooses, may be being tapped. That
// control is ignored until it has been left alone for a moment.
void menu_guard(Menu *menu);
void menu_back(Menu *menu);
void menu_close(Menu *menu);
bool menu_shows(const Menu *menu, Page page);

static inline bool menu_is_open(const Menu *menu) {
    return menu->depth > 0;
}

// These are for an open menu.
Page menu_page(const Menu *menu);
int menu_selected(const Menu *menu);
void menu_select(Menu *menu, int item);

PRINTF_LIKE(4) MenuItem *menu_add(Menu *menu, Action action, int argument, const char *format, ...);

// A bound action, under its help line.
MenuItem *menu_add_action(Menu *menu, Action action);
