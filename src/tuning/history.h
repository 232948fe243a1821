// The tuning in force, and the steps that led to it.
//
// Edits that follow one another are a line of work. Anything else, such as loading a preset or
// undoing, ends the line, which is first kept as a recent tuning. So whatever replaces a tuning, a
// file still holds it.
#pragma once

#include "base/watch.h"
#include "tuning/tuning.h"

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
    int gesture;             // of the latest edit
    Path line;               // the recent tuning that this line of work is kept as, once it is
    bool line_unkept;        // edited since then
    bool unsaved;            // since the last autosave
    uint64_t autosave_stamp; // of an autosave that can be replaced with nothing lost
    WatchedFile watched;     // the source's file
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
