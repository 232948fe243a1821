// A player for the Castle, in side view, that presses the keys that a person would. It knows the
// level's ground, but only the heads that are flying or announced. It takes the runes in the map's
// order, and then the goal.
#pragma once

#include "castle/plan.h"

typedef enum {
    BOT_EXPERT,
    BOT_SLOPPY, // it reacts after 250 ms, and each press or release is up to 67 ms early or late
    BOT_BLIND,  // the expert, but it cannot see the heads
} BotSkill;

enum { BOT_MEMORY = 32 };

// It owns its outlook, until castle_bot_free().
typedef struct {
    BotSkill skill;
    Random random;
    Outlook outlook;
    int heading_for;   // a rune, or rune_count for the goal
    uint64_t given_up; // a bit for each rune to which there is no way back
    double nearest;    // that it has been to the target in this try, in ticks
    int stalled;       // ticks since it last got nearer
    Plan plan;
    bool was_airborne;
    uint8_t meant[BOT_MEMORY]; // the buttons for recent and coming ticks, by tick
    int early;                 // how many ticks its hand is ahead of what it meant
} CastleBot;

// Call it for each run. `bot` is zeroed or has been used, and `level` is borrowed.
void castle_bot_start(CastleBot *bot, const Level *level, const SrParams *params, BotSkill skill,
                      uint64_t seed);
void castle_bot_free(CastleBot *bot);

TickInput castle_bot_play(CastleBot *bot, const World *world);
