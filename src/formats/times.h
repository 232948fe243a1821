// The Castle's best times, with the replay of each. One is kept for each level as it is now, and
// for each tuning that plays differently in it.
#pragma once

#include "base/file.h"
#include "sim/replay.h"

typedef struct {
    int ticks; // castle_result(); 0 where the level has not been finished
    int tries, hits;
    bool untouched; // some run, perhaps a slower one, was finished with no hit
} BestTime;

BestTime times_of_world(const World *world);

// Of all that can change a run. Signs, titles, medal times and the order of things cannot.
uint32_t times_id(const Level *level, const SrParams *params);

// Quick enough for a menu: it reads no replay.
bool times_load(const Folders *folders, const Level *level, const SrParams *params, BestTime *best,
                Error *error);

// Keeps a finished run as the last, and as the best if it is and was not tuned midway. A file that
// cannot be read is left as it is, and named in the error.
bool times_submit(const Folders *folders, const Replay *replay, BestTime time, bool *is_best,
                  Error *error);

// There is no file there until the level has been finished.
Path times_best_replay(const Folders *folders, const Level *level, const SrParams *params);

// Gives each time that an earlier release stored the name that it has now.
bool times_migrate(const Folders *folders, Error *error);

typedef struct {
    char level[LEVEL_NAME_SIZE];
    BestTime time;
    Path replay;
} StoredTime;

// All zeros is empty. The caller frees `times`.
typedef struct {
    const Folders *folders;
    StoredTime *times;
    int count, capacity;
} TimeList;

// Every one, of any tuning and of levels as they once were, by level and then by time.
void times_list(TimeList *list, const Folders *folders);
