// Records the bot as a replay: record FILE WHERE SEED TICKS [TICK:section.key=value ...]
// WHERE is play, lab, a file of waves (.ini) for the Arena, a level for the Lab, or
// castle:LEVEL.
#include "castle/bot.h"
#include "formats/arena_file.h"
#include "formats/replay_file.h"
#include "formats/value.h"
#include "level/castle_map.h"
#include "level/map.h"
#include "sim/arena/bot.h"
#include "support/check.h"

#define CASTLE "castle:"

static bool edit(SrParams *params, int tick, int count, char **edits, Error *error) {
    for (int i = 0; i < count; i++) {
        char *colon = NULL;
        if (strtol(edits[i], &colon, 10) == tick && !value_assign(params, colon + 1, error))
            return false;
    }
    return true;
}

// The Lab has no rune to head for, so there a stick wanders instead.
static TickInput wander(int tick) {
    return (TickInput){(int16_t)(32767 * sr_sin_deg(tick * 1.7)),
                       (int16_t)(30000 * sr_sin_deg(tick * 1.1)), tick % 90 < 20 ? BUTTON_JUMP : 0};
}

static bool is_castle(const char *where) {
    return strncmp(where, CASTLE, strlen(CASTLE)) == 0;
}

static bool load(Map *map, const char *where, const SrParams *params, Error *error) {
    const Folders folders = {.assets = TEST_ASSETS};
    if (is_castle(where))
        return level_open(map, &(LevelRequest){.level = where + strlen(CASTLE)}, &folders,
                          &params->player, error) &&
               castle_prepare(map, error);
    const bool built_in = strcmp(where, "play") == 0;
    if (built_in || text_ends_with(where, ".ini"))
        return arena_load(&map->level, &folders, built_in ? NULL : where, error);
    return strcmp(where, "lab") == 0 ||
           level_open(map, &(LevelRequest){.level = where}, &folders, &params->player, error);
}

int main(int argc, char **argv) {
    if (argc < 5)
        return 2;
    const uint32_t seed = (uint32_t)strtoul(argv[3], NULL, 10);
    const long ticks = strtol(argv[4], NULL, 10);
    SrParams params = sr_params_default();
    Map map = {0};
    Replay replay = {0};
    World world = {0};
    Bot bot = {0};
    CastleBot castle_bot = {0};
    Error error;
    bool ok = edit(&params, 0, argc - 5, argv + 5, &error) && load(&map, argv[2], &params, &error);
    const Mode other = map.level.wave_count == 0 ? MODE_LAB : MODE_ARENA;
    const Mode mode = is_castle(argv[2]) ? MODE_CASTLE : other;
    if (ok) {
        replay_start(&replay, mode, &map.level, seed, &params);
        world_start(&world, replay.mode, &map.level, seed, &params);
    }
    if (ok && mode == MODE_CASTLE)
        castle_bot_start(&castle_bot, &map.level, &params, BOT_EXPERT, seed);
    while (ok && world.tick < ticks) {
        ok = edit(&params, world.tick + 1, argc - 5, argv + 5, &error);
        TickInput input = wander(world.tick);
        if (mode == MODE_ARENA)
            input = bot_play(&bot, &world, &params);
        else if (mode == MODE_CASTLE)
            input = castle_bot_play(&castle_bot, &world);
        world_step(&world, &params, input);
        replay_record(&replay, &world, &params, input);
    }
    ok = ok && replay_save(&replay, argv[1], &error);
    if (!ok)
        fprintf(stderr, "%s\n", error.message);
    castle_bot_free(&castle_bot);
    world_free(&world);
    replay_free(&replay);
    map_free(&map);
    return !ok;
}
