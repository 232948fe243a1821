// The Arena as a level: its platforms' file, and loading that with a file of waves.
#pragma once

#include "formats/preset_list.h"
#include "sim/level.h"

// Sets the level's waves, and adds their emitters to it. With no `presets`, an emitter that names
// one is refused.
bool waves_parse(Level *level, const char *path, const Text *text, const Folders *presets,
                 Error *error);

// Without their emitters, which a replay stores with any others.
void waves_write(Text *out, const Level *level);

// Never 0. It is the same for waves that play the same, whatever their names, hints and layout.
uint32_t waves_id(const Level *level);

// Reads the platforms, and builds the stage and the start from them. `name` is for messages.
bool arena_parse(Level *level, const char *name, const Text *text, Error *error);
void arena_write(Text *out, const Level *level);

// With the waves in the user's file at `waves_path`, which sets level->waves_id; or with the
// built-in ones if that is NULL. `level` is zeroed, and the caller frees it whatever the result.
bool arena_load(Level *level, const Folders *folders, const char *waves_path, Error *error);
