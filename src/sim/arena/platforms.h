// The Arena's platforms, from which its stage is built and on which its runes are placed.
#pragma once

#include "sim/stage.h"

enum { MAX_PLATFORMS = 16 };

// Solid from above only.
typedef struct {
    double x, y, width;
} Platform;

typedef struct {
    Platform platforms[MAX_PLATFORMS]; // the first is the floor
    int count;
} Arena;

// `stage` is zeroed or has been used.
void arena_build_stage(const Arena *arena, Stage *stage);

// Sets a bit for each platform that jumps can reach from the floor.
unsigned arena_reachable(const Arena *arena, const SrParams *params);
