// Exporting from the window: the F4 page, a dropped project folder, and the key that writes to it.
#pragma once

#include "export/project.h"
#include "screens/screen.h"

// All zeros copies the usual part.
typedef struct {
    int part, delivery;   // the page's two settings, each as a place in its own list
    LiveFile live[2];     // under the name that the tuning stands in for, and under its own
    ProjectResult result; // what PAGE_CLASH and PAGE_WRITTEN are about
    bool is_in_use;       // a project has been opened or written to, since the window was
    SrParams kept;        // the values at that time
} Exporting;

// For PAGE_EXPORT, PAGE_CLASH and PAGE_WRITTEN.
void exporting_fill_menu(const Exporting *exporting, Menu *menu);

// Each is false if the command or the path is none of its business.
bool exporting_act(Exporting *exporting, const Host *host, Command command);
bool exporting_take_drop(Exporting *exporting, const Host *host, const char *path);

// Once a frame, so that a running game follows the values.
void exporting_update(Exporting *exporting, const Host *host);

void exporting_close(Exporting *exporting);

ProjectState exporting_project_state(const Exporting *exporting, const Editor *editor);
