// Whole runs of the Arena, for the quick and the slow tests of its bot.
#pragma once

#include "formats/arena_file.h"
#include "sim/arena/bot.h"
#include "support/check.h"

enum { PATIENCE = 20 * 60 * SR_TICKS_PER_SECOND, THE_BOT = -1, A_BEGINNER = -2 };

typedef struct {
    int hits, wave, ticks;
    bool won, lost;
} Outcome;

// A beginner goes for the runes, dawdles half of the time, and never dodges.
static inline TickInput hand(int held, Bot *bot, const World *world, const SrParams *params) {
    if (held != A_BEGINNER)
        return held == THE_BOT ? bot_play(bot, world, params)
                               : (TickInput){.buttons = (uint8_t)held};
    World unseen = *world;
    unseen.swarm.used = unseen.warning_count = 0;
    return world->tick % 240 < 120 ? (TickInput){0} : bot_play(bot, &unseen, params);
}

// `held` is the buttons to hold throughout, THE_BOT or A_BEGINNER.
static inline Outcome play(const SrParams *params, int seed, int held, int last_wave) {
    const Folders folders = scratch_folders();
    Level arena = {0};
    Error error;
    assert_ok(arena_load(&arena, &folders, NULL, &error), error);
    Bot *bot = calloc(1, sizeof *bot);
    World world = {0};
    world_start(&world, MODE_ARENA, &arena, (uint64_t)seed, params);
    while (world.arena.phase != PHASE_OVER && world.arena.wave < last_wave && world.tick < PATIENCE)
        world_step(&world, params, hand(held, bot, &world, params));
    const Outcome outcome = {world.health.hits, world.arena.wave, world.tick,
                             world.events & EVENT_VICTORY, world.arena.phase == PHASE_OVER};
    world_free(&world);
    level_free(&arena);
    free(bot);
    return outcome;
}
