#include "fuzz/parsers.h"

#include "formats/arena_file.h"
#include "formats/preset.h"
#include "formats/replay_file.h"
#include "formats/script.h"
#include "formats/value.h"
#include "level/map.h"
#include "sim/reach.h"

#include <assert.h>
#include <math.h>

static Text text_of(const uint8_t *bytes, size_t size) {
    Text text = {0};
    text_append(&text, (const char *)bytes, size);
    return text;
}

// Whatever is accepted can have other values saved over it, and then reads as those.
void fuzz_preset(const uint8_t *bytes, size_t size) {
    Text text = text_of(bytes, size);
    Text updated = {0};
    Preset preset;
    Error error;
    SrParams params = sr_params_default();
    value_assign(&params, text.data, &error);
    if (preset_parse("fuzz", &text, NULL, &preset, &error)) {
        params = preset.params;
        params.player.brake = 1.25;
        params.enemy.life = 77;
        const bool ok = preset_update(&updated, "fuzz", &text, &params, &error) &&
                        preset_parse("fuzz", &updated, NULL, &preset, &error);
        assert(ok && sr_params_equal(&params, &preset.params));
    }
    text_free(&text);
    text_free(&updated);
}

// The arena, a '~', and the waves. Whatever is accepted can be played.
void fuzz_waves(const uint8_t *bytes, size_t size) {
    const uint8_t *split = memchr(bytes, '~', size);
    if (!split)
        return;
    const size_t before = (size_t)(split - bytes);
    Text arena = text_of(bytes, before);
    Text waves = text_of(split + 1, size - before - 1);
    Level level = {0};
    const SrParams params = sr_params_default();
    Error error;
    if (arena_parse(&level, "fuzz", &arena, &error) &&
        waves_parse(&level, "fuzz", &waves, NULL, &error)) {
        World world = {0};
        world_start(&world, MODE_ARENA, &level, size, &params);
        while (world.tick < 300)
            world_step(&world, &params, (TickInput){.buttons = (uint8_t)(world.tick / 9 % 32)});
        assert(isfinite(world.player.x + world.player.y + world.arena.rune.x));
        world_free(&world);
    }
    level_free(&level);
    text_free(&arena);
    text_free(&waves);
}

// A refusal names the file. Whatever is accepted can be measured, entered and searched.
void fuzz_map(const uint8_t *bytes, size_t size) {
    Text text = text_of(bytes, size);
    SrParams params = sr_params_default();
    params.player.view = size % 2 ? SR_VIEW_TOP : SR_VIEW_SIDE;
    Map map = {0};
    Error error;
    if (map_parse(&map, "fuzz", &text, &params.player, &error)) {
        Reach reach = {0};
        reach_start(&reach, &map.level, &params);
        reach_work(&reach, 1000);
        assert(solid_area(&map.level.stage) >= 0 && isfinite(reach.start.x + reach.start.y));
        assert(reach.reached <= reach.ledges.count);
        reach_free(&reach);
    } else {
        assert(strncmp(error.message, "fuzz", strlen("fuzz")) == 0);
    }
    map_free(&map);
    text_free(&text);
}

void fuzz_replay(const uint8_t *bytes, size_t size) {
    Text text = text_of(bytes, size);
    FILE *file = tmpfile();
    assert(file);
    fwrite(text.data, 1, size + 1, file);
    rewind(file);
    Replay replay = {0};
    World world = {0};
    Error error;
    if (replay_read(&replay, file, "fuzz", &error))
        assert(replay_verify(&replay, &world) <= replay.tick_count);
    fclose(file);
    world_free(&world);
    replay_free(&replay);
    text_free(&text);
}

void fuzz_script(const uint8_t *bytes, size_t size) {
    Text text = text_of(bytes, size);
    Script script = {0};
    Error error;
    if (script_parse(&script, text.data, &error))
        for (const HeldInput *it = script.holds; it < script.holds + script.count; it++)
            assert(fabs(it->input.h) <= 1 && fabs(it->input.v) <= 1 && it->ticks > 0 &&
                   script.ticks <= MAX_TRACE_TICKS);
    script_free(&script);
    text_free(&text);
}
