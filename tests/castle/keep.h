// Small maps and runs for the Castle's tests. The floor is at y = 160, and has a pit from x = 400
// to 448.
#pragma once

#include "castle/bot.h"
#include "formats/preset.h"
#include "level/castle_map.h"
#include "level/map.h"
#include "motion/scalar.h"
#include "sim/replay.h"
#include "support/check.h"

#define PROPERTY(name, value) "<property name='" name "' value='" value "'/>"
#define OBJECT(place, properties)                                                                  \
    "<object " place "><properties>" properties "</properties></object>"
#define RUNE_AT(x, properties)                                                                     \
    OBJECT("name='rune' x='" #x "' y='144' width='32' height='16'", properties)
#define GOAL_AT(x) OBJECT("name='goal' x='" #x "' y='112' width='32' height='48'", "")

static inline bool open_keep(Map *map, const Folders *folders, const char *properties,
                             const char *objects, Error *error) {
    Text text = {0};
    text_printf(
        &text,
        "<map orientation='orthogonal' width='200' height='12' tilewidth='16' tileheight='16'>"
        "<properties>%s</properties><objectgroup name='solid'>"
        "<object x='0' y='160' width='400' height='32'/>"
        "<object x='448' y='160' width='2752' height='32'/></objectgroup>"
        "<objectgroup name='things'><object name='start' x='100' y='160'/>%s"
        "</objectgroup></map>",
        properties, objects);
    const Path path = write_user_file(folders, "keep.tmx", text.data);
    text_free(&text);
    const SrParams params = sr_params_default();
    map_free(map);
    return level_open(map, &(LevelRequest){.level = path.text}, folders, &params.player, error) &&
           castle_prepare(map, error);
}

// A level, a tuning and a run in them. Free it with visit_free().
typedef struct {
    Folders folders;
    Map map;
    SrParams params;
    World world;
    Replay replay;
} Visit;

static inline void visit_restart(Visit *visit) {
    world_start(&visit->world, MODE_CASTLE, &visit->map.level, 1, &visit->params);
    replay_start(&visit->replay, MODE_CASTLE, &visit->map.level, 1, &visit->params);
}

static inline Visit *visit_keep(const char *properties, const char *objects) {
    Visit *visit = calloc(1, sizeof *visit);
    Error error;
    visit->folders = scratch_folders();
    visit->params = sr_params_default();
    assert_ok(open_keep(&visit->map, &visit->folders, properties, objects, &error), error);
    visit_restart(visit);
    return visit;
}

// `number` is from 1.
static inline Visit *visit_castle(int number, const char *character) {
    Visit *visit = calloc(1, sizeof *visit);
    Error error;
    Preset preset;
    char name[LEVEL_NAME_SIZE];
    visit->folders = scratch_folders();
    assert_ok(
        preset_read(path_in(TEST_ASSETS, "presets/%s.ini", character).text, NULL, &preset, &error),
        error);
    visit->params = preset.params;
    FORMAT(name, "castle-%d", number);
    assert_ok(level_open(&visit->map, &(LevelRequest){.level = name}, &visit->folders,
                         &visit->params.player, &error) &&
                  castle_prepare(&visit->map, &error),
              error);
    visit_restart(visit);
    return visit;
}

static inline void visit_free(Visit *visit) {
    map_free(&visit->map);
    world_free(&visit->world);
    replay_free(&visit->replay);
    free(visit);
}

static inline void visit_step(Visit *visit, TickInput input) {
    world_step(&visit->world, &visit->params, input);
    replay_record(&visit->replay, &visit->world, &visit->params, input);
}

// Holds the buttons until one of the `events`, and returns the ticks that took, or 0 for never.
static inline int hold_until(Visit *visit, uint8_t buttons, unsigned events, int patience) {
    for (int tick = 1; tick <= patience; tick++) {
        visit_step(visit, (TickInput){.buttons = buttons});
        if (visit->world.events & events)
            return tick;
    }
    return 0;
}

// Returns whether the bot finished before the clock had passed `limit`, in ticks.
static inline bool visit_by_bot(Visit *visit, BotSkill skill, int seed, int limit) {
    CastleBot *bot = calloc(1, sizeof *bot);
    const World *world = &visit->world;
    visit_restart(visit);
    castle_bot_start(bot, world->level, &visit->params, skill, (uint64_t)seed);
    while (world->castle.state != CASTLE_FINISHED &&
           max_int(world->tick, castle_clock(&world->castle)) <= limit)
        visit_step(visit, castle_bot_play(bot, world));
    castle_bot_free(bot);
    free(bot);
    return world->castle.state == CASTLE_FINISHED;
}
