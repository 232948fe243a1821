// The rules of the Castle: a race from a level's start to its goal, with runes to stop on and
// perhaps the Gorgon to beat. The world calls them after each move. docs/castle.md has them in
// words.
#pragma once

#include "sim/match.h"

enum {
    MISSED_RUNE_TICKS = 5 * SR_TICKS_PER_SECOND, // added at the goal, for each
    RECOVERY_TICKS = 24,                         // without control, after being put back
    GORGON_WAKING_TICKS = 90,
};

typedef enum {
    CASTLE_READY, // the clock and the emitters wait for the first input
    CASTLE_RUNNING,
    CASTLE_FINISHED,
} CastleState;

typedef enum {
    GORGON_GONE,      // beaten, or not in this level; only now does the goal count
    GORGON_WAKING,    // before each new pattern
    GORGON_ATTACKING, // the pattern's emitters are on
    GORGON_RESTING,   // they are off, and its runes can be claimed
} GorgonState;

typedef struct {
    GorgonState state;
    int ticks;   // in that state
    int pattern; // from 1 to the lair's pattern_count
} Gorgon;

typedef enum {
    RUNE_HIDDEN,  // it belongs to a later pattern
    RUNE_DORMANT, // it lights when the Gorgon next rests
    RUNE_LIT,
    RUNE_CLAIMED,
} RuneState;

typedef struct {
    CastleState state;
    int ticks;        // since the first input
    int fines;        // the ticks that hits have added to the clock
    int tries;        // from 1
    uint64_t claimed; // a bit for each of the level's runes
    int claims;
    int rune, held;  // the lit rune last stood on, and for how many ticks it has been stopped on
    uint32_t broken; // a bit for each of the level's panes
    SrVec checkpoint;
    SrVec fell_at;  // where the last try ended
    int recovering; // ticks left without control
    Gorgon gorgon;
    int prowled; // the ticks for which she has attacked in all, and so has moved
} Castle;

void castle_start(Castle *castle, const Match *match);

// What one tick's moves came to.
typedef struct {
    bool pressed; // there was any input
    bool fell;    // into a pit or onto a hazard
    SrVec from;   // where the feet were before
    SrVec safe_ground;
    SrContact head;
} CastleTick;

void castle_step(Castle *castle, const Match *match, const CastleTick *tick);

uint64_t castle_hash(const Castle *castle, uint64_t hash);
bool castle_takes_input(const Castle *castle);
bool castle_emitter_is_on(const Castle *castle, const Emitter *emitter, SrVec player);
RuneState castle_rune_state(const Castle *castle, const Level *level, int rune);

// Whether the player stands on that rune, moving or not.
bool castle_rune_covers(SrRect rune, const SrPlayer *player, const SrPlayerParams *body);

// How far to the right of her box the Gorgon is, after `ahead` more ticks of attack.
double castle_gorgon_shift(const Castle *castle, const Lair *lair, double ahead);

// Where an emitter's next heads are born: one that is on the Gorgon goes with her.
SrVec castle_emitter_place(const Castle *castle, const Lair *lair, const Emitter *emitter,
                           int ahead);

bool player_is_at_top_speed(const SrPlayer *player, const SrPlayerParams *body);

// After a move from `from`: breaks each whole pane that it met at top speed, or else stops it
// there. Returns the events.
unsigned castle_meet_panes(uint32_t *broken, const Level *level, const SrPlayerParams *body,
                           SrVec from, SrPlayer *player);

static inline int castle_clock(const Castle *castle) {
    return castle->ticks + castle->fines;
}

// The ticks that unclaimed runes would add, and the clock with those added: a run's result.
int castle_penalty(const Castle *castle, const Level *level);
int castle_result(const Castle *castle, const Level *level);
