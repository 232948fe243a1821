// Presets by name: the built-in ones, the user's own, and the autosave.
#pragma once

#include "base/watch.h"
#include "formats/preset.h"
#include "sim/emitter.h"

typedef enum { PRESET_OWN, PRESET_BUILT_IN, PRESET_AUTOSAVE, PRESET_RECENT } PresetKind;

typedef struct {
    char name[PRESET_NAME_SIZE];
    Path path;
    PresetKind kind;
} PresetRef;

// All zeros is empty.
typedef struct {
    PresetRef *presets;
    int count, capacity;
} PresetList;

// The built-in ones first, each kind in order of name. No two have the same name: a preset of the
// user's takes the place of a built-in one.
void preset_list_scan(PresetList *list, const Folders *folders);
void preset_list_add_folder(PresetList *list, const char *folder, PresetKind kind);
void preset_list_free(PresetList *list);

// Resolves what a user gave to --preset: a name, "autosave" or a path.
bool preset_find(const Folders *folders, const char *wanted, PresetRef *ref, Error *error);

// Among those that are listed, and never as a path.
bool preset_find_named(const Folders *folders, const char *name, PresetRef *ref, Error *error);

// The preset's opening comment, or nothing.
void preset_describe(const PresetRef *ref, char *out, size_t size);

// Where a preset of this name would be saved. Refuses a name that cannot be one.
bool preset_place(const Folders *folders, const char *typed, PresetRef *ref, Error *error);

Path autosave_path(const Folders *folders);

// Gives the emitter the enemies of `wanted`: a name, or a path from `from_file`. With no `folders`
// it refuses. `watched`, unless NULL, gains the preset's file even if that cannot be read.
bool preset_give_to_emitter(Emitter *emitter, const char *from_file, const char *wanted,
                            const Folders *folders, WatchList *watched, Error *error);
