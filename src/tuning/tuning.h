// A tuning: a set of values, and the preset that they came from.
#pragma once

#include "formats/preset_list.h"

#include <sinerun/params.h>

// A bit for each parameter of the stick's section, in the table's order.
typedef unsigned StickValues;

StickValues stick_differences(const SrStickParams *a, const SrStickParams *b);

// `to`, with `which` taken from `from`.
SrStickParams stick_merged(SrStickParams to, const SrStickParams *from, StickValues which);

typedef struct Tuning {
    SrParams params;
    PresetRef source;   // the preset last loaded or saved; with no path, only its name is known
    SrParams as_loaded; // what that file held
    uint64_t version;   // of the file when these values came from it, or 0
    // After A/B swaps or saving under a new name, the preset that was in force before, whose
    // running game still follows.
    char stands_in_for[PRESET_NAME_SIZE];
} Tuning;

Tuning tuning_default(const Folders *folders);

// `stick`, which may be NULL, is kept but for what the file sets away from the defaults. A file
// that `sinerun params` printed lists every default, and does not mean them.
bool tuning_read(const PresetRef *ref, const SrStickParams *stick, Tuning *tuning, Error *error);

// Values that were put aside, with the preset of this name as their source if it is still there.
Tuning tuning_based_on(const Folders *folders, const char *name, const SrParams *params);

// What --preset, which may be NULL, and each --set ask for.
typedef struct {
    const char *preset;
    const char *const *sets;
    int set_count;
} Overrides;

bool tuning_override(Tuning *tuning, const Overrides *overrides, const Folders *folders,
                     Error *error);

// Whether anything but the stick differs from the preset.
bool tuning_is_modified(const Tuning *tuning);

// The preset's name, with a star if the values have since been changed.
typedef struct {
    char text[PRESET_NAME_SIZE + 1];
} TuningName;
TuningName tuning_name(const Tuning *tuning);

// The preset whose exports follow these values in a running game.
const char *tuning_live_name(const Tuning *tuning);

// As the autosave and the recent tunings hold it: a whole preset that says what it is based on,
// under a comment that lists what was changed.
void tuning_write(Text *out, const Tuning *tuning);

// The `preset = "name"` line of those files.
void tuning_write_source(Text *out, const Tuning *tuning);
