// The best scores of each tuning, and the replays of the last and best runs.
#pragma once

#include "base/file.h"
#include "sim/replay.h"

#include <stdint.h>

enum { KEPT_SCORES = 5 };

typedef struct {
    int64_t points;
    int wave; // the one reached, from 1
} Score;

typedef struct {
    Score best[KEPT_SCORES]; // the highest first; 0 points is an empty place
} ScoreTable;

// A table belongs to the waves, and to the values that can affect Play.
typedef struct {
    char text[9];
} TableId;

TableId scores_table_id(const SrParams *params, uint32_t waves_id);

// Merges each table that an earlier release kept under another id into the one it now belongs to.
bool scores_migrate(const Folders *folders, Error *error);

bool scores_load(const Folders *folders, TableId id, ScoreTable *table, Error *error);

// Keeps a finished run as the last, and its score and replay if they earn it and it was not
// practice or tuned midway. `rank` is set to its place in the table, from 0, or to -1. The score
// takes the place of `earlier`, which the same run had at its victory.
bool scores_submit(const Folders *folders, const Replay *replay, Score score, Score earlier,
                   int *rank, Error *error);

// What a game has come to so far.
Score score_of(const ArenaRun *run);

// Whether nothing was pressed in `replay`, while the file at `path` is a run in which something
// was.
bool recording_is_worth_more(const char *path, const Replay *replay);

Path scores_last_replay(const Folders *folders);
Path scores_best_replay(const Folders *folders, TableId id);

// Once ever, calls `refile` for each STEM.ini in a subfolder of records, with its best replay, from
// which the name that it should now have can be worked out.
typedef bool (*Refiler)(const Folders *folders, const char *stem, const Replay *best, Error *error);
bool records_refile(const Folders *folders, const char *subfolder, Refiler refile, Error *error);

// `wave` counts from 1, which is where everyone has been.
bool progress_load(const Folders *folders, uint32_t waves_id, int *wave, Error *error);

// It never lowers what is stored, and leaves a file that cannot be read as it is.
bool progress_reach(const Folders *folders, uint32_t waves_id, int wave, Error *error);
