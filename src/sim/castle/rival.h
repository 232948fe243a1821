// The ghost that a Castle run is raced against: where an earlier run was at each tick of its clock.
// A Rival owns its path, and all zeros is none.
#pragma once

#include "sim/replay.h"

typedef struct {
    SrPlayer player;
    int facing;
} RivalStep;

typedef struct {
    RivalStep *steps; // steps[n] is n ticks after the first input
    int count, capacity;
    struct {
        SrRect rune;
        int clock;
    } claims[MAX_CASTLE_RUNES];
    int claim_count;
} Rival;

// Plays the replay through. False, and none, if it does not go as recorded. `rival` is zeroed or
// has been used.
bool rival_trace(Rival *rival, const Replay *replay);
void rival_free(Rival *rival);

// It waits at the goal once it has finished. NULL if there is none.
const RivalStep *rival_at(const Rival *rival, int clock);

// Its clock when it claimed the rune that lies there, or 0.
int rival_claimed_at(const Rival *rival, SrRect rune);
