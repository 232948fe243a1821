// What the program takes from the machine. Tests hand in their own clock and folders.
#pragma once

#include "base/file.h"

typedef struct {
    double (*now)(void *user); // seconds
    void (*sleep)(void *user, double seconds);
    void *user;
} Clock;

typedef struct {
    Clock clock;
    Folders folders;
    int (*typed_key)(void);           // as os_typed_key(); NULL for no terminal
    int (*open_url)(const char *url); // as SDL_OpenURL(); NULL for no browser
} System;

// Finds the assets beside the program, and the user's folder. Creates nothing.
System system_find(void);

// Says why the program is ending: on stderr, or in a box if nobody would see that.
void system_report_failure(const System *system, const Error *error);

// Creates the user's folder. False if nothing can be saved there.
bool system_open_user_folder(System *system, Error *error);

static inline double clock_now(const Clock *clock) {
    return clock->now(clock->user);
}

static inline void clock_sleep(const Clock *clock, double seconds) {
    clock->sleep(clock->user, seconds);
}
