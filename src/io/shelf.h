// Presets by name: the built-in ones, the user's own, and the autosave.
#pragma once

#include "io/preset.h"

typedef struct {
    char name[PRESET_NAME_SIZE];
    Path path;
    bool built_in;
} PresetRef;

typedef struct {
    PresetRef *presets; // the built-in ones first, each kind in order of name
    int count, capacity;
} Shelf;

void shelf_scan(Shelf *shelf, const Folders *folders);
void shelf_free(Shelf *shelf);

// Resolves what a user gave to --preset: a name, "autosave" or a path.
bool shelf_find(const Folders *folders, const char *wanted, PresetRef *ref, Error *error);

// The preset's opening comment, or nothing.
void shelf_describe(const PresetRef *ref, char *out, size_t size);

// Where a preset of this name would be saved. Refuses a name that cannot be one.
bool shelf_place(const Folders *folders, const char *name, PresetRef *ref, Error *error);

Path shelf_autosave_path(const Folders *folders);
