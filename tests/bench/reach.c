// The processor time that reach takes, and its longest pause when it is spread over frames:
//     bench_reach [FILE.tmx...]
// With no files it measures the gym and seeded levels of 100 x 40 tiles.
#include "sim/reach.h"
#include "level/map.h"
#include "support/check.h"

#include <time.h>

enum { TICKS_A_FRAME = 10000, COLUMNS = 100, ROWS = 40, TILE = 16, SEEDS = 3 };

static double milliseconds(void) {
    return 1e3 * (double)clock() / CLOCKS_PER_SEC;
}

static void measure(const char *name, const Level *level, const char *tuning) {
    const SrParams params = tuned(tuning);
    Reach reach = {0};
    const double began = milliseconds();
    reach_start(&reach, level, &params);
    double now = milliseconds();
    double longest = now - began;
    double last_found = 0;
    while (!reach.done) {
        const double before = now;
        const int reached = reach.reached;
        reach_work(&reach, TICKS_A_FRAME);
        now = milliseconds();
        longest = greater(longest, now - before);
        last_found = reach.reached > reached ? now - began : last_found;
    }
    printf(
        "%-14s %-18s %4d of %4d ledges in %4.0f ms; the last at %4.0f ms; longest call %.1f ms\n",
        name, *tuning ? tuning : "defaults", reach.reached, reach.ledges.count, now - began,
        last_found, longest);
    reach_free(&reach);
}

static void measure_tunings(const char *name, const Level *level) {
    static const char *const TUNINGS[] = {"", "jump.height=40", "jump.air_jumps=1",
                                          "player.view=top"};
    for (int i = 0; i < COUNT_OF(TUNINGS); i++)
        measure(name, level, TUNINGS[i]);
}

// A floor, and platforms and walls strewn over the rest.
static void strew(Level *level, uint64_t seed) {
    Random random = {seed};
    *level = (Level){.tile = {TILE, TILE}, .start = {TILE, (ROWS - 1) * TILE}};
    stage_start(&level->stage, (SrRect){0, 0, COLUMNS * TILE, ROWS * TILE});
    const SrRect floor = {0, (ROWS - 1) * TILE, COLUMNS * TILE, ROWS * TILE};
    stage_add(&level->stage, (Block){.box = floor, BLOCK_SOLID, 1});
    for (int i = 0; i < 80; i++) {
        const bool wall = i % 8 == 0;
        const int length = 2 + random_below(&random, 6);
        const double x = TILE * (2 + random_below(&random, COLUMNS - 8));
        const double y = TILE * (2 + random_below(&random, ROWS - 4));
        const SrRect box = {x, y, x + TILE * (wall ? 1 : length), y + TILE * (wall ? length : 1)};
        stage_add(&level->stage, (Block){.box = box, i % 4 == 1 ? BLOCK_ONE_WAY : BLOCK_SOLID, 1});
    }
    stage_finish(&level->stage);
}

static bool measure_map(const char *name) {
    const Folders folders = {.assets = TEST_ASSETS};
    const SrParams params = sr_params_default();
    Map map = {0};
    Error error;
    const bool ok =
        level_open(&map, &(LevelRequest){.level = name}, &folders, &params.player, &error);
    if (ok)
        measure_tunings(map.level.name, &map.level);
    else
        fprintf(stderr, "%s\n", error.message);
    map_free(&map);
    return ok;
}

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++)
        if (!measure_map(argv[i]))
            return 1;
    for (int seed = 1; argc == 1 && seed <= SEEDS; seed++) {
        Level level;
        char name[32];
        strew(&level, (uint64_t)seed);
        FORMAT(name, "100x40 seed %d", seed);
        measure_tunings(name, &level);
        level_free(&level);
    }
    return argc > 1 || measure_map("gym") ? 0 : 1;
}
