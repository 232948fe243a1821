// The rules of the Arena: waves, runes, hearts and score. The world calls them after each move.
#pragma once

#include "sim/match.h"

#include <stdint.h>

enum {
    MAX_MULTIPLIER = 9,
    BREAK_TICKS = 150,
    RUNE_QUICK_TICKS = 240,
    RUNE_LIFE_TICKS = 900,
};

typedef enum { PHASE_BREAK, PHASE_WAVE, PHASE_OVER } Phase;

typedef struct {
    double x, y;
    SrView view; // the one it was placed for
    int age;
    int held; // ticks that the player has stood on it
} Rune;

// What the last claim or near miss was worth, for the screen to show.
typedef struct {
    SrVec at;
    int points;
    bool quick, centred;
} Award;

typedef struct {
    Phase phase;
    int phase_ticks;
    int wave;            // from 0
    int volleys, claims; // in this wave
    int multiplier;
    int runes, near_misses; // in the whole run
    int64_t score;
    bool grazing;
    Rune rune;
    Award award;
} ArenaRun;

void arena_start(ArenaRun *run, const Match *match);
void arena_step(ArenaRun *run, const Match *match, SrContact contact);

// Whether the wave has run so long that heads seek the player, and a rune that fades costs a heart.
bool arena_in_overtime(const ArenaRun *run, const Level *level);

// Whether the player is over the rune, moving or not.
bool rune_covers(const Rune *rune, const SrPlayer *player);
