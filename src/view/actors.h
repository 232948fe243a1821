// Draws the player and the ghosts, in stage px.
//
// Animation is worked out from a runner's last few ticks and keeps no state, so it is right for
// ghosts and after rewinding too.
#pragma once

#include "gfx/ui.h"
#include "sim/timeline.h"
#include "view/art/figures.h"

enum { THE_PLAYER = -1 }; // where a ghost's number can be given

enum { RUNNER_MEMORY = 48 }; // ticks

// All that is needed to draw a runner, or to follow one with the camera.
typedef struct {
    const Stage *stage;
    SrPlayerParams body;
    SrPlayer recent[RUNNER_MEMORY]; // the latest first
    int tick;
    double lag; // how far the picture is behind that tick
    int facing; // -1 left, 1 right
    Hero hero;  // HERO_POST for the player and HERO_GHOST for any other, until it is changed
} Runner;

Runner runner_in(const Timeline *timeline, int runner, double lag);

// One who has got to path[tick], having come along the rest.
Runner runner_on_path(const Stage *stage, const SrPlayerParams *body, const SrPlayer *path,
                      int tick, double lag);

// Where the feet were on the stage, up to RUNNER_MEMORY - 2 ticks ago.
SrVec runner_feet(const Runner *runner, int ticks_ago);

// As tall as the body. `colour` tints, but GOLD, the player's own, leaves a hero as painted.
void runner_draw(Ui *ui, const Runner *runner, Colour colour);

// Shorthands for a runner in a timeline. The point is where the feet are on the stage.
const SrPlayer *runner_at(const Timeline *timeline, int runner, int tick);
const SrParams *runner_params(const Timeline *timeline, int runner, int tick);
SrVec runner_point(const Timeline *timeline, int runner, int tick, double lag);
void draw_runner(Ui *ui, const Timeline *timeline, int runner, double lag, Colour colour);
