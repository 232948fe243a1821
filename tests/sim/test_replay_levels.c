// Replays that hold a level, and the conversion of those that are older than levels.
#include "formats/arena_file.h"
#include "formats/replay_file.h"
#include "support/check.h"

static void record(Replay *replay, Mode mode, const Level *level, const SrParams *params) {
    World world = {0};
    replay_start(replay, mode, level, 3, params);
    world_start(&world, mode, level, 3, params);
    while (world.tick < 400) {
        const int right = world.tick > 100 ? BUTTON_RIGHT : 0;
        const TickInput input = {.buttons =
                                     (uint8_t)(right | (world.tick % 70 < 40) * BUTTON_JUMP)};
        world_step(&world, params, input);
        replay_record(replay, &world, params, input);
    }
    world_free(&world);
}

static Text text_of(const Replay *replay) {
    const Folders folders = scratch_folders();
    const Path path = path_in(folders.user, "saved.replay");
    Error error;
    assert_ok(replay_save(replay, path.text, &error), error);
    return read_file(path.text);
}

static bool parse(Replay *replay, const char *text, Error *error) {
    const Folders folders = scratch_folders();
    return replay_load(replay, write_user_file(&folders, "my.replay", text).text, error);
}

static int first_difference(const Replay *replay) {
    World world = {0};
    const int tick = replay_verify(replay, &world);
    world_free(&world);
    return tick;
}

// Noise, which merges and packs worst, over ice with a hazard in it.
static Level rough_level(int side) {
    Level level = {.name = "Höhle 2", .tile = {16, 12}, .start = {-60.1, 0}};
    Random random = {1};
    uint8_t *filled = malloc((size_t)side * (size_t)side);
    for (int i = 0; i < side * side; i++)
        filled[i] = (uint8_t)random_below(&random, 2);
    stage_start(&level.stage, (SrRect){-100, -200, 16 * side, 12 * side});
    stage_add_tiles(&level.stage, &(Tiles){filled, side, side, {0, 0}, level.tile}, BLOCK_SOLID, 1);
    stage_add(&level.stage, (Block){.box = {-100, 0, 1.0 / 3, 5}, BLOCK_ONE_WAY, 0.1});
    stage_add(&level.stage, (Block){.box = {90, -9, 99, 0}, BLOCK_HAZARD, 1});
    stage_add_polygon(&level.stage, (const SrVec[]){{-50, 0}, {-20, -9.1}, {-10, -1}}, 3,
                      BLOCK_SOLID, 1);
    level_add_spring(&level, (SrRect){-8, -4, 0, 0}, 70, 9);
    stage_finish(&level.stage);
    free(filled);
    level_add_goal(&level, (SrRect){1, 2, 3, 4});
    level_add_rune(&level, (SrRect){5, 6, 7, 8});
    level_add_sign(&level, (SrRect){0, 0, 9, 9}, "3 tiles; #1\nend 0");

    Emitter emitter = {.at = {40, -50}};
    emitter_set(&emitter, sr_param_find("enemy.period"), 77.7);
    emitter_set(&emitter, sr_param_find("spawn.formation"), SR_FORMATION_RING);
    level_add_emitter(&level, &emitter);
    level.resumes = level.has_spawner = true;
    level.resume_at = (SrVec){-30, -7};
    level.spawner_corner = (SrVec){-100, -200};
    return level;
}

TEST(a_replay_holds_its_whole_level_in_a_few_bytes_a_block) {
    const SrParams params = tuned("jump.air_jumps=1");
    Level level = rough_level(300);
    Replay replay = {0};
    Replay read = {0};
    Error error;
    record(&replay, MODE_LAB, &level, &params);
    Text text = text_of(&replay);
    assert_true(text.length < 12 * (size_t)level.stage.block_count);
    assert_ok(parse(&read, text.data, &error), error);
    assert_int_equal(first_difference(&read), 0);
    const Level *got = &read.level;
    assert_int_equal(got->stage.block_count, level.stage.block_count);
    for (int i = 0; i < level.stage.block_count; i++) {
        const Block *block = &got->stage.blocks[i];
        assert_memory_equal(&block->box, &level.stage.blocks[i].box, sizeof block->box);
        assert_memory_equal(&block->slant, &level.stage.blocks[i].slant, sizeof block->slant);
        assert_memory_equal(&block->push, &level.stage.blocks[i].push, sizeof block->push);
        assert_true(block->kind == level.stage.blocks[i].kind &&
                    block->grip == level.stage.blocks[i].grip);
    }
    assert_string_equal(got->name, "Höhle 2");
    assert_string_equal(got->signs[0].text, "3 tiles; #1?end 0");
    assert_true(got->tile.y == 12 && got->start.x == -60.1 && got->goals[0].bottom == 4 &&
                got->runes[0].left == 5);
    text_free(&text);
    replay_free(&replay);
    replay_free(&read);
    level_free(&level);
}

TEST(a_damaged_level_is_refused) {
    const char *const cases[][2] = {
        {"extent 0 0 nan 5\n", "my.replay:3: corrupt"},
        {"extent 9 0 1 5\n", "my.replay:3: corrupt"},
        {"start 1\n", "my.replay:3: corrupt"},
        {"emitter 0 0 0.5\n", "my.replay:3: corrupt"},
        {"emits enemy.life=5\n", "my.replay:3: corrupt"},
        {"emitter 0 0 0\nemits player.turn=2\n", "my.replay:4: corrupt"},
        {"extent 0 0 9 9\nblocks 9999999\npacked 789c030000000001\n", "blocks"},
        {"extent 0 0 9 9\nblocks 1\npacked 789c030000000001\n", "blocks"},
        {"extent 0 0 9 9\nblocks 0\npacked 789c03000000000z\n", "blocks"},
        {"blocks 0\npacked 789c030000000001\n", "no extent"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char text[160];
        Replay replay = {0};
        Error error;
        FORMAT(text, "sinerun replay 2\nmode lab\n%send 0\n", cases[i][0]);
        assert_false(parse(&replay, text, &error));
        assert_contains(error.message, cases[i][1]);
        replay_free(&replay);
    }
}

// Each case plays differently under today's rules: the jump is just a platform's height, and the
// wave's loop is out of range.
TEST(format_1_is_played_by_the_rules_that_it_was_recorded_under) {
    const char *const cases[][2] = {{"jump.height=120", "[A]\nrate=1"},
                                    {"", "[A]\nloop=0.01\ninside=on"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Folders folders = scratch_folders();
        const SrParams params = tuned(cases[i][0]);
        Level level = {0};
        Replay replay = {0};
        Error error;
        const Path waves = write_user_file(&folders, "waves.ini", cases[i][1]);
        assert_ok(arena_load(&level, &folders, waves.text, &error), error);
        level.stage.rules = RULES_1;
        record(&replay, MODE_ARENA, &level, &params);
        Text text = text_of(&replay);
        assert_ok(parse(&replay, text.data, &error), error);
        assert_true(first_difference(&replay) == 0 && replay.level.waves_id == level.waves_id);
        memset(strstr(text.data, "rules 1"), ' ', strlen("rules 1"));
        assert_ok(parse(&replay, text.data, &error), error);
        assert_int_not_equal(first_difference(&replay), 0);
        text.data[strlen("sinerun replay ")] = '1';
        assert_ok(parse(&replay, text.data, &error), error);
        assert_int_equal(first_difference(&replay), 0);
        text_free(&text);
        replay_free(&replay);
        level_free(&level);
    }
}

// These files are never regenerated: every later release must play them to the bit.
TEST(the_stored_replays_of_both_formats_verify) {
    const struct {
        const char *name;
        int ticks;
    } rows[] = {{"v1/lab", 900},    {"v1/edited", 2400}, {"v1/victory", 19000}, {"v2/level", 900},
                {"v2/waves", 1500}, {"v3/gorgon", 560},  {"v3/pane", 200},      {"v3/hills", 700}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        Replay replay = {0};
        Error error;
        assert_ok(replay_load(&replay, path_in(TEST_DATA, "%s.replay", rows[i].name).text, &error),
                  error);
        assert_int_equal(replay.tick_count, rows[i].ticks);
        assert_int_equal(first_difference(&replay), 0);
        replay_free(&replay);
    }
}

RUN_TESTS(CASE(a_replay_holds_its_whole_level_in_a_few_bytes_a_block),
          CASE(a_damaged_level_is_refused),
          CASE(format_1_is_played_by_the_rules_that_it_was_recorded_under),
          CASE(the_stored_replays_of_both_formats_verify))
