// The tuning in force, the steps that led to it, and what keeps both for the next start.
#pragma once

#include "base/watch.h"
#include "tuning/tuning.h"

enum { MAX_RECENT = 100 };

// Writes over `*path`, or if that is empty, starts a new file and sets it. Any other with the same
// text goes, so that repeats never push a tuning out.
bool recent_keep(const Folders *folders, const Text *text, Path *path, Error *error);

// The newest first, each named by its date and time.
void recent_scan(PresetList *list, const Folders *folders);

// Its values, as changes to the preset that they were based on. The stick's are left out.
bool recent_read(const Folders *folders, const PresetRef *ref, const SrStickParams *stick,
                 Tuning *tuning, Error *error);

enum { UNDO_STEPS = 256, GUID_SIZE = 33 };

// What a step did to a pad's calibration, which is no part of a tuning. An empty GUID is nothing.
typedef struct {
    char guid[GUID_SIZE];
    SrStickParams before, after;
} Recalibration;

typedef struct {
    Tuning tuning; // one from an earlier start has only its source's name, until it is gone back to
    Recalibration recalibration;
} Step;

typedef struct {
    const Folders *folders;
    Tuning now;
    Step steps[UNDO_STEPS]; // a ring, of steps `first` to `last`; `now` is step `cursor`
    int first, cursor, last;
    int gesture;               // of the latest edit
    Path line;                 // the recent tuning that this line of work is kept as, once it is
    bool line_unkept;          // edited since then
    bool unsaved;              // since the last autosave
    uint64_t autosave_version; // of an autosave that can be replaced with nothing lost
    WatchedFile watched;       // the source's file
} History;

Step *history_step(History *history, int number);

// Makes `tuning` the present step's, without adding one.
void history_amend(History *history, const Tuning *tuning);

// Edits with the same non-zero gesture, such as a held key or a drag, are one step of undo.
// `recalibration` may be NULL.
void history_edit(History *history, const SrParams *params, const Recalibration *recalibration,
                  int gesture);
void history_adopt(History *history, const Tuning *tuning);

// Takes what the command line asked for. It is not autosaved until the user tunes.
void history_override(History *history, const Tuning *tuning);

bool history_undo(History *history);
bool history_redo(History *history);

// Brings this line's recent tuning up to date.
bool history_keep_line(History *history, Error *error);

// Starts a zeroed history from those files, or from the defaults. False if one of them cannot be
// read; the history then has whatever could be.
bool autosave_restore(History *history, const Folders *folders, Error *error);

// Does nothing if nothing has changed.
bool autosave_write(History *history, Error *error);
