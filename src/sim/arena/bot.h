// A player for the Arena that sees what the screen shows and presses the keys that a person would.
//
// It heads for the rune. When that would get it hit, it tries random detours and takes the best.
#pragma once

#include "sim/foresight.h"

// Two spells of held buttons, and then on to the rune.
typedef struct {
    uint8_t buttons[2];
    int until[2]; // world ticks
} Detour;

// All zeros is ready to play.
typedef struct {
    Random random;
    Detour detour;
    Steering steering;
    Forecast forecast;
} Bot;

TickInput bot_play(Bot *bot, const World *world, const SrParams *params);
