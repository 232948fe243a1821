// One short manoeuvre of the Castle's bot, and how good it would be. A plan ends at rest, so that
// the bot is never worse off for finding nothing better.
#pragma once

#include "castle/routes.h"
#include "sim/foresight.h"

// Times are world ticks.
typedef struct {
    int first_push, first_until; // a wait, or a step back for a run-up
    double aim;                  // the x to come to rest at after that
    uint8_t leap;                // BUTTON_JUMP, BUTTON_DOWN or neither
    int leap_from, leap_until;
} Plan;

// What plans are tried against. It owns its routes, and borrows the stage.
typedef struct {
    const Stage *stage;
    SrParams params;
    Steering steering;
    Routes routes;
    SrRect target;
    uint32_t broken; // the panes
    Forecast forecast;
    int forecast_tick; // the world's, when it was made
    int exposed_from;  // the tick at which heads can hurt again
    double eagerness;  // how many ticks it will spend to get one nearer to the target
    double caution;    // px to keep from heads and edges, where that costs little
} Outlook;

TickInput plan_input(const Plan *plan, const Outlook *outlook, const SrPlayer *player, int tick);

// The best that it can find from `player` at `tick`, which is `current` unless another is better.
Plan plan_improve(const Plan *current, const Outlook *outlook, const SrPlayer *player, int tick,
                  Random *random);
