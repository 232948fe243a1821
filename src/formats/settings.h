// Preferences that are no part of a tuning, and of which only the assists reach a run.
#pragma once

#include "base/file.h"
#include "formats/units.h"

enum { MAX_VOLUME = 10 };

// What is being tuned. The panel and the Lab show one at a time.
typedef enum {
    SUBJECT_RUN,
    SUBJECT_JUMP,
    SUBJECT_ENEMIES,
    SUBJECT_LEVEL,
    SUBJECT_STICK,
    SUBJECTS
} Subject;
extern const char *const SUBJECT_NAMES[SUBJECTS];

// How much of the tuning shows beside a screen.
typedef enum { PANEL_STRIP, PANEL_FULL, PANEL_NONE, PANEL_MODES } PanelMode;

typedef struct {
    int volume, music_volume; // the second is a share of the first
    bool muted, music, shake, rumble;
    bool assist_slower, assist_no_harm;
    bool lab_visited;
    Subject lab_subject;
    int lab_unfolded; // a bit for each Subject
    UnitSystem units;
    PanelMode play_panel;
    int window_width, window_height; // as the user last made it, or 0
    bool fullscreen;
} Settings;

// A missing file gives the defaults, and so does a bad one, along with false.
bool settings_load(Settings *settings, const Folders *folders, Error *error);

// Stores what differs between `before` and `after`, leaving what another copy has stored since.
bool settings_save(const Settings *before, const Settings *after, const Folders *folders,
                   Error *error);
