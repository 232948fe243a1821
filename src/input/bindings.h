// Which keys and buttons do what: the defaults, with the user's keys.ini over them.
#pragma once

#include "base/file.h"
#include "input/actions.h"

typedef struct {
    Control controls[BOUND_ACTIONS][DEVICES][BINDINGS_EACH];
} Bindings;

// A missing file gives the defaults, and so does a bad one, along with false.
bool bindings_load(Bindings *bindings, const Folders *folders, Error *error);

// Makes `control` the action's first on its device, and takes it from any action that it would
// clash with. Only those lines of keys.ini change. On failure nothing does.
bool bindings_change(Bindings *bindings, const Folders *folders, Action action, Control control,
                     Error *error);

// Goes back to the defaults, and sets any keys.ini aside.
void bindings_forget(Bindings *bindings, const Folders *folders);

bool bindings_are_in(const Text *text);

// As a keys.ini. If `text` is one already, only its values change.
void bindings_write(Text *text, const Bindings *bindings);

Action bindings_lookup(const Bindings *bindings, Control control, unsigned scope);

// As written in keys.ini: a key by its place on a US keyboard.
const char *control_name(Control control);
