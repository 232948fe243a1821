// The values being tuned, and all that keeps them from being lost: undo, autosave, saving under
// a name, and reloading a preset that is edited outside.
#pragma once

#include "io/shelf.h"

enum { UNDO_STEPS = 256 };

typedef struct {
    SrParams params;
    PresetRef source; // the preset last loaded or saved
    SrParams as_loaded;
    uint64_t stamp; // of the preset's file when these values came from it, or 0
} Version;

typedef struct {
    const Folders *folders;
    Version now;
    Version history[UNDO_STEPS]; // a ring, of steps `first` to `last`; `now` is step `cursor`
    int first, cursor, last;
    int gesture;             // of the latest edit
    bool unsaved;            // since the last autosave
    uint64_t autosave_stamp; // of the autosave that this copy read or wrote
    bool overridden;         // so the autosave holds other values, which the next one replaces
    uint32_t writer;         // tells this copy's autosaves from another's
    Path rescued;            // where another copy's autosave was last kept
    char rescued_writer[48]; // and its first line, which names that copy
    uint64_t watched_stamp, settling_stamp;
} Tuning;

// Starts from the autosave, or the defaults. False, with those, if the autosave cannot be read.
bool tuning_start(Tuning *tuning, const Folders *folders, Error *error);

// Takes what the command line asked for. It is not autosaved until the user tunes.
void tuning_override(Tuning *tuning, const Version *version);

// Edits with the same non-zero gesture, such as a held key or a drag, are one step of undo.
void tuning_edit(Tuning *tuning, const SrParams *params, int gesture);
void tuning_adopt(Tuning *tuning, const Version *version);
bool tuning_load(Tuning *tuning, const PresetRef *ref, Error *error);

bool tuning_undo(Tuning *tuning);
bool tuning_redo(Tuning *tuning);

// Whether anything but the stick differs from the preset.
bool version_is_modified(const Version *version);

bool tuning_autosave(Tuning *tuning, Error *error);

typedef enum { SAVE_DONE, SAVE_WOULD_REPLACE, SAVE_FAILED } SaveResult;
SaveResult tuning_save_as(Tuning *tuning, const char *name, bool may_replace, Error *error);

// Call a few times a second. A file is read once it has stayed the same between two calls.
typedef enum { RELOAD_NONE, RELOAD_DONE, RELOAD_FAILED } ReloadResult;
ReloadResult tuning_watch(Tuning *tuning, Error *error);

// What --preset, which may be NULL, and each --set ask for.
typedef struct {
    const char *preset;
    const char *const *sets;
    int set_count;
} Overrides;

bool version_override(Version *version, const Overrides *overrides, const Folders *folders,
                      Error *error);

// Reads a preset as a version. `stick` is kept unless the file names it, and may be NULL.
bool version_read(const PresetRef *ref, const SrStickParams *stick, Version *version, Error *error);
