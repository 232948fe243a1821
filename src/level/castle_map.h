// A Tiled map as a level of the Castle: what its properties add to the level, and what they tell
// the player. docs/castle.md lists them.
#pragma once

#include "level/map.h"

// Call it once on a map that has been read, before playing its level in MODE_CASTLE. It fails if
// there is no goal, or a property makes no sense.
bool castle_prepare(Map *map, Error *error);

typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDALS } Medal;

enum { MAX_BACKDROPS = 16 };

// A part of a level that has another look behind it.
typedef struct {
    SrRect box;
    const char *look;
} Backdrop;

// Its text is borrowed from the map, and is never NULL.
typedef struct {
    const char *title;       // or else the level's name
    const char *description; // one line, or empty
    const char *look, *tune; // such as ramparts, gallery, tower and lair
    const char *next;        // the level that follows, or empty
    int medal_ticks[MEDALS]; // the slowest result that earns each; 0 where there is none
    Backdrop backdrops[MAX_BACKDROPS];
    int backdrop_count;
} CastleFacts;

// `character` is the name of the preset being played, which may have medal times of its own, or "".
CastleFacts castle_facts(const Map *map, const char *character);
Medal castle_medal(const CastleFacts *facts, int ticks);

// "none", "bronze", "silver" or "gold".
const char *medal_name(Medal medal);
