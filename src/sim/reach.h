// Which ledges of a level a tuning can get to from the start, and whether it can get to the goal.
// Whatever is reached has a proof: inputs that take a body there, unhurt, through body_step().
// What is not reached only has no way found. Enemies are ignored.
//
// The search is done in portions, and what it has found can be used between them:
//
//     reach_start(&reach, &level, &params);
//     each frame: reach_work(&reach, 10000), and then draw reach.ledges by reach_found()
//
// It finds the same however it is portioned, on every platform. A Reach owns all but its level.
#pragma once

#include "sim/level.h"
#include "sim/reach/ledges.h"

enum { REACH_GOAL = -1 }; // in place of a ledge's index

typedef struct {
    const Level *level; // must not change or move until the next reach_start()
    SrParams params;
    SrPlayer start; // the body that every proof begins with
    Ledges ledges;
    int reached; // how many of them, so far
    // What has been found, in order: a ledge's index, or REACH_GOAL. Entries never move or change.
    int *found;
    int found_count;
    bool done;
    bool ran_out; // of room or of work, with places still to try
    int64_t work; // in ticks simulated
    struct ReachSearch *search;
} Reach;

// `reach` is zeroed or has been used. From a start that level_check_start() refuses, nothing is
// reached.
void reach_start(Reach *reach, const Level *level, const SrParams *params);
void reach_free(Reach *reach);

// Whether a tuning moves a body as does that which it was started with.
bool reach_is_for(const Reach *reach, const SrParams *params);

// Simulates about `ticks` more, and returns `done`. Ten thousand take one or two milliseconds.
bool reach_work(Reach *reach, int ticks);
void reach_finish(Reach *reach);

// `ledge` is an index into `ledges`, or REACH_GOAL.
bool reach_found(const Reach *reach, int ledge);

// All zeros is empty.
typedef struct {
    SrInput *inputs; // one for each tick, and at least one
    int ticks;
} Proof;

// `proof` is zeroed or has been used. Returns false, and empties it, if no way has been found.
bool reach_proof(const Reach *reach, int ledge, Proof *proof);
void proof_free(Proof *proof);
