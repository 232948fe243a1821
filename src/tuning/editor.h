// The tuning being edited: the values in force, how they feel, and which one is selected.
//
// Every edit in the window comes through here, and says what came of it in the borrowed message.
#pragma once

#include "base/message.h"
#include "formats/settings.h"
#include "tuning/feel.h"
#include "tuning/history.h"
#include "tuning/solver.h"
#include "tuning/tuning.h"

typedef enum { SAVE_DONE, SAVE_WOULD_REPLACE, SAVE_FAILED } SaveResult;
SaveResult history_save_as(History *history, const char *name, bool may_replace, Error *error);

// Call a few times a second. A file is read once it has stayed the same between two calls.
typedef enum { RELOAD_NONE, RELOAD_DONE, RELOAD_FAILED } ReloadResult;
ReloadResult history_watch(History *history, Error *error);

// The pad that drives. Its calibration, if it has one, is in force over the tuning's stick values.
typedef struct {
    char guid[GUID_SIZE]; // empty if there is none
    bool is_calibrated, unsaved;
    SrStickParams stick, stored;
} DrivingPad;

typedef struct {
    History history;
    DrivingPad pad;
    StickValues given;        // by --set, and so in force even over a calibration
    SrParams params;          // the history's, with the stick's values that are in force
    const SrParams *replayed; // the values of a replay being watched, which are in force instead
    Message *message;
    const Settings *settings; // for the units that values are shown in; NULL is px and ticks
    SrParams measured;        // what `feel` and `traps` describe
    UnitSystem measured_in;
    Feel feel;
    Traps traps;
    FeelTarget asked; // the figures that the user has asked for since last changing a constant
    int selected;     // a tunable
    Subject chosen;   // read it with subject_of(), as selecting a value of another goes there
    int unfolded;     // a bit for each Subject
    bool hides_swarm; // as Play does, where nobody could dodge one
    SrParams defaults;
    Feel default_feel; // kept, since it takes a simulation
} Editor;

// `editor` is zeroed but for its message. False if the overrides are bad.
bool editor_open(Editor *editor, const Folders *folders, const Overrides *overrides, Error *error);

// Stores whatever has changed.
bool editor_autosave(Editor *editor, Error *error);

const SrParams *editor_params(const Editor *editor);

// The same without any pad's calibration, for all that leaves the window.
SrParams editor_portable_params(const Editor *editor);

// How to show a value, with units_text().
Units editor_units(const Editor *editor);

// The name of the values in force.
TuningName editor_name(const Editor *editor);

// Brings `params`, `feel` and `traps` up to date. Call after changing the history directly.
void editor_measure(Editor *editor);

// False, with a message, while a replay holds the values.
bool editor_may_edit(Editor *editor);

// Edits with the same non-zero gesture, such as a held key or a drag, are one step of undo.
void editor_set(Editor *editor, const SrParams *params, int gesture);
void editor_load(Editor *editor, const PresetRef *ref);

// `wanted` is a name or a path, as for --preset.
void editor_load_named(Editor *editor, const char *wanted);

// Loads all but the stick's values, for passing through presets that were not asked for by name.
void editor_try(Editor *editor, const PresetRef *ref);
void editor_reset_all(Editor *editor);

// `guid` is empty for no pad, here and below.
void editor_use_pad(Editor *editor, const char *guid);

// The stick's values that are in force while this pad drives.
SrStickParams editor_stick_of(const Editor *editor, const char *guid);

// Gives a pad, driving or not, values of its own, as a step that can be undone.
void editor_calibrate(Editor *editor, const char *guid, const SrStickParams *stick);

void editor_undo(Editor *editor);
void editor_redo(Editor *editor);
