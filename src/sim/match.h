// What the rules of the Arena and of the Castle have in common.
#pragma once

#include "sim/level.h"

// What happened in one tick, as bits, for sound and effects.
enum {
    EVENT_JUMP = 1 << 0,
    EVENT_LAND = 1 << 1,
    EVENT_HIT = 1 << 2,
    EVENT_NEAR_MISS = 1 << 3,
    EVENT_CLAIM = 1 << 4,
    EVENT_WAVE_BEGINS = 1 << 5,  // or one of the Gorgon's patterns
    EVENT_WAVE_CLEARED = 1 << 6, // or she is wounded
    EVENT_VICTORY = 1 << 7,      // the last wave, or the Castle's goal
    EVENT_GAME_OVER = 1 << 8,
    EVENT_PUT_BACK = 1 << 9,     // on safe ground, or in the Castle on the checkpoint
    EVENT_RUNE_LOST = 1 << 10,   // it faded in the Arena's overtime, and took a heart
    EVENT_RUNES_LIGHT = 1 << 11, // the Gorgon rests
    EVENT_GOAL_OPENS = 1 << 12,  // she is beaten
    EVENT_SHATTER = 1 << 13,     // a pane
    EVENT_KNOCK = 1 << 14,       // on one, too slowly
};

enum { MAX_HEARTS = 3, RUNE_RADIUS = 16, RUNE_HOLD_TICKS = 10 };

typedef struct {
    int hearts, hits;
    int safe_ticks; // left, in which heads pass through
} Health;

// The parts of a world that the rules work on, all borrowed for one call.
typedef struct {
    const Level *level;
    const SrParams *params;
    SrPlayer *player;
    Health *health;
    Random *random;
    unsigned *events;
} Match;

// Takes a heart, and throws the player back from a head at `from`. With no harm it is only counted.
void match_take_hit(const Match *match, SrVec from);

// Whether the player is slow enough to claim a rune.
bool player_has_stopped(const SrPlayer *player, const SrPlayerParams *body);

// The tuning, but with the default volleys in place of a swarm, which nobody could dodge.
SrParams params_playable(const SrParams *tuning);

// Whether a change to it can change how Play goes. The others belong to the pad, the Lab or the
// panel: they neither mark a recording as tuned nor tell score tables apart.
bool param_affects_play(const SrParam *param);

// Whether its value sets this tuning's scores and times apart from others'. A default never does,
// so that adding a parameter keeps every record.
bool param_marks_records(const SrParams *params, const SrParam *param);
