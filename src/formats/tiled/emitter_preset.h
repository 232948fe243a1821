// The preset that an emitter names, in a map or in a file of waves.
#pragma once

#include "base/watch.h"
#include "sim/emitter.h"

// Finds the file of a preset that is given by name.
typedef struct {
    bool (*find)(const Folders *folders, const char *name, Path *path, Error *error);
    const Folders *folders;
} PresetFinder;

// Gives the emitter the enemies of `wanted`: a name, or a path from `from_file`. With no `presets`
// it refuses. `watched`, unless NULL, gains the preset's file even if that cannot be read.
bool emitter_preset_load(Emitter *emitter, const char *from_file, const char *wanted,
                         const PresetFinder *presets, WatchList *watched, Error *error);
