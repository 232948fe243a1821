// The Castle bot's knowledge of a level: the spots that can be got to from the start, the runs and
// leaps that join them, and so about how long it takes from each to one target. Heads are ignored.
//
// Routes own their lists, and all zeros is empty.
#pragma once

#include "sim/castle/castle.h"

// Those with two are for leftwards and rightwards.
typedef struct {
    SrVec at;
    double speeds[2]; // the most with which it can be passed
    double edges[2];  // the x at which walking on would be a fall, if that is near; or infinite
    double ticks;     // to the target; HUGE_VAL if there is no way
    int next;         // in its column, or -1
    bool is_explored;
} Spot;

typedef struct {
    int from, to; // spots
    double ticks;
} Link;

typedef struct {
    const Level *level; // borrowed
    SrParams params;
    int *columns; // the first spot in each upright strip of the level, or -1
    Spot *spots;
    Link *links;
    int spot_count, spot_capacity, link_count, link_capacity;
} Routes;

// `routes` is zeroed or has been used.
void routes_find(Routes *routes, const Level *level, const SrParams *params);
void routes_free(Routes *routes);

// Makes the ground under `box` the target.
void routes_aim(Routes *routes, SrRect box);

// For feet that are on the ground. NULL if no way leads there.
const Spot *routes_spot(const Routes *routes, SrVec feet);
double routes_ticks_from(const Routes *routes, SrVec feet);

// Adds to the ticks from the spot there, until the next target.
void routes_shun(Routes *routes, SrVec feet, double ticks);

// One tick as the world takes it, but for the heads. `broken` has a bit for each pane.
Contacts routes_step(const Routes *routes, SrPlayer *player, uint32_t *broken, SrInput input);
