// Exporting from the window: the F4 page, a dropped project folder, and the key that writes to it.
#pragma once

#include "export/project.h"
#include "screens/screen.h"

// All zeros copies the usual part.
typedef struct {
    int part, delivery; // the page's two settings, each as a place in its own list
    LiveFile live;
    ProjectResult asked; // what PAGE_CLASH is about
} Exporting;

// For PAGE_EXPORT and PAGE_CLASH.
void exporting_fill_menu(const Exporting *exporting, Menu *menu);

// Each is false if the command or the path is none of its business.
bool exporting_act(Exporting *exporting, const Host *host, Command command);
bool exporting_take_drop(const Host *host, const char *path);

// Once a frame, so that a running game follows the values.
void exporting_update(Exporting *exporting, const Host *host);
