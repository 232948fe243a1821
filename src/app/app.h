// The window's program: opens it, and closes it. Between the two, call app_frame().
#pragma once

#include "app/state.h"

typedef struct {
    WindowOptions window;
    ScreenId screen;
    bool skips_title;
    Overrides overrides;
    const char *replay, *mappings, *waves; // each may be NULL
    LevelRequest level;                    // of a NULL level if there is none
    OutputPaths outputs;
    bool has_seed;
    uint32_t seed;
    int frames; // after which it quits; 0 for no limit
    bool muted;
} AppOptions;

// NULL, with the cause, if it cannot start.
App *app_open(const System *system, const AppOptions *options, Error *error);

// Saves what was asked for and frees the app. False if something could not be saved.
bool app_close(App *app, Error *error);
