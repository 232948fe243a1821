// The replay format: text, a line a tick. It is described in docs/replays.md.
#pragma once

#include "base/error.h"
#include "base/text.h"
#include "sim/replay.h"
#include "sim/stage.h"
#include "sim/world.h"

#include <stdio.h>

bool replay_save(const Replay *replay, const char *path, Error *error);

// Whether the file begins as a replay does.
bool replay_is_at(const char *path);

// `replay` is zeroed, and the caller frees it whatever the result.
bool replay_load(Replay *replay, const char *path, Error *error);
bool replay_read(Replay *replay, FILE *file, const char *name, Error *error);

void replay_level_write(Text *out, const Level *level);

// Gathers those lines. Start with a zeroed level and the rest zero, and free it whatever happens.
typedef struct {
    Level *level;
    Text arena, waves, packed;
    int block_count;
} LevelReader;

// Takes the line that is `word`, a space and `rest`. A word that it does not know is an error.
bool replay_level_take(LevelReader *reader, const char *word, char *rest, Error *error);
bool replay_level_finish(LevelReader *reader, Mode mode, Error *error);
void replay_level_free(LevelReader *reader);

enum { MAX_REPLAY_BLOCKS = 10000000, MAX_REPLAY_GRIP = 1000 };

void blocks_pack(Text *hex, const Stage *stage);

// Adds `count` blocks to a stage that has been started.
bool blocks_unpack(Stage *stage, int count, const Text *hex, Error *error);
