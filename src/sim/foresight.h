// What a practised player can judge: how to stop at a place, and where the heads will be.
#pragma once

#include "sim/world.h"

#include <sinerun/player.h>

// ---- Which way to push so as to come to rest at a place, as a practised player would judge it.

enum { STEERING_SPEEDS = 32 };

typedef struct {
    double max_speed;
    bool pushes_back; // pushing against the motion stops it much sooner than letting go does
    double stop_distance[STEERING_SPEEDS + 1]; // from each share of top speed, on ordinary ground
} Steering;

Steering steering_for(const SrPlayerParams *body);

// -1, 0 or 1, to stop within `slack` px of a place `gap` ahead. `control` is the grip underfoot,
// or jump.air_control.
int steering_push(const Steering *steering, double gap, double speed, double control, double slack);

// ---- Where the heads that are flying or announced will be, for the bots to try their plans
// against.

enum { FORECAST_TICKS = 144, FORECAST_HEADS = 64 };

// For each tick to come, only the heads that the player could have got to by then.
typedef struct {
    int ticks;
    int counts[FORECAST_TICKS];
    SrVec heads[FORECAST_TICKS][FORECAST_HEADS];
} Forecast;

// `ticks` is at most FORECAST_TICKS.
void forecast_make(Forecast *forecast, const World *world, const SrParams *params, int ticks);

// How far the body is from being hit, in px, after `tick` + 1 more ticks. Negative is a hit.
double forecast_clearance(const Forecast *forecast, int tick, const SrPlayer *player,
                          const SrPlayerParams *body);
