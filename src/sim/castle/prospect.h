// Whether a tuning can finish a level of the Castle, found out in portions before the run: it must
// reach the goal, and reach and stop on each of the Gorgon's runes. Enemies are ignored.
//
//     prospect_start(&prospect, &level, &params);
//     each frame: prospect_work(&prospect, 10000)
#pragma once

#include "sim/reach.h"

typedef enum {
    PROSPECT_UNKNOWN, // there is more to do
    PROSPECT_FINISHES,
    PROSPECT_NO_WAY_TO_GOAL,
    PROSPECT_NO_WAY_TO_RUNE,
    PROSPECT_CANNOT_STOP,
} ProspectVerdict;

// It owns its Reach, which borrows the level.
typedef struct {
    Reach reach;
    int rune; // those before it are in order
    ProspectVerdict verdict;
} Prospect;

// `prospect` is zeroed or has been used. reach_is_for(&prospect->reach, params) says whether it
// needs starting again.
void prospect_start(Prospect *prospect, const Level *level, const SrParams *params);
void prospect_free(Prospect *prospect);

// Simulates about `ticks` more. Ten thousand take about a millisecond.
ProspectVerdict prospect_work(Prospect *prospect, int ticks);

// A sentence for the player, or NULL while nothing is known to be wrong.
const char *prospect_warning(ProspectVerdict verdict);
