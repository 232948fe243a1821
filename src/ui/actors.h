// Draws the player, the ghosts and the heads, in stage px.
//
// Animation is worked out from the timeline's last few ticks and keeps no state, so it is right
// for ghosts and after rewinding too.
#pragma once

#include "game/timeline.h"
#include "ui/ui.h"

enum { THE_PLAYER = -1 }; // where a ghost's number can be given

const SrPlayer *runner_at(const Timeline *timeline, int runner, int tick);

// Where the feet are on the stage, `lag` of a tick before `tick`.
SrVec runner_point(const Timeline *timeline, int runner, int tick, double lag);

void draw_runner(Ui *ui, const Timeline *timeline, int runner, double lag, Colour colour);

// With more heads than this they are drawn smaller, as a crowd.
enum { CROWD_FROM = 400 };

void draw_heads(Ui *ui, const World *world, double lag);

// Where each head has been, and with `ahead` where it will go. Trails shorten, and then vanish, as
// heads grow many.
void draw_head_trails(Ui *ui, const World *world, bool ahead);
