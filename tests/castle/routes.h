// The Castle bot's knowledge of a level: spots along every ledge, the runs and jumps that join
// them, and so about how long it takes from each to one target. Enemies are ignored.
//
// Routes own their lists, and all zeros is empty.
#pragma once

#include "sim/reach/ledges.h"

typedef struct {
    SrVec at;
    double ticks; // to the target; HUGE_VAL if there is no way
} Spot;

typedef struct {
    int from, to; // spots
    double ticks;
} Link;

typedef struct {
    Ledges ledges;
    int *first_spots; // of each ledge, and then the number of spots
    Spot *spots;
    Link *links;
    int spot_count, link_count, link_capacity;
    double top_speed;
} Routes;

// `routes` is zeroed or has been used.
void routes_find(Routes *routes, const Stage *stage, const SrParams *params);
void routes_free(Routes *routes);

// Makes the ground under the middle of `box` the target.
void routes_aim(Routes *routes, SrRect box);

// From feet that are on the ground.
double routes_ticks_from(const Routes *routes, SrVec feet);
