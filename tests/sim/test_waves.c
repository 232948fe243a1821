// A user's own file of waves, from its text to the heads that it sends.
#include "formats/arena_file.h"
#include "level/map.h"
#include "sim/world.h"
#include "support/check.h"

static bool load(Level *level, const char *text, Error *error) {
    const Folders folders = scratch_folders();
    write_user_file(&folders, "beside.ini", "[enemy]\nhspeed = 5\nlife = 99\n");
    write_user_file(&folders, "presets/mine.ini", "[enemy]\nhspeed = 7\n");
    return arena_load(level, &folders, write_user_file(&folders, "my.ini", text).text, error);
}

static Level loaded(const char *text) {
    Level level = {0};
    Error error;
    assert_ok(load(&level, text, &error), error);
    return level;
}

// Steps to the next announcement of a head, and returns the newest.
static Warning next_warning(World *world, const SrParams *params) {
    do {
        world_step(world, params, (TickInput){0});
        world->health.safe_ticks = 9;
        assert_true(world->tick < 2000);
    } while (world->warning_count == 0 ||
             world->warnings[world->warning_count - 1].due != world->tick + WARNING_TICKS);
    return world->warnings[world->warning_count - 1];
}

TEST(heading_veer_and_spin_are_added_to_the_users_direction) {
    Level level = loaded("[Wave #1]\nhint = Wave #1\nheading = 30\nveer = 100\n");
    const SrParams params = tuned("enemy.direction=7 spawn.spin=2 spawn.delay=20");
    assert_string_equal(level.waves[0].name, "Wave #1");
    assert_string_equal(level.waves[0].hint, "Wave #1");
    World world = {0};
    world_start(&world, MODE_ARENA, &level, 1, &params);
    assert_exactly(next_warning(&world, &params).params.direction, 37);
    assert_int_equal(world.tick, BREAK_TICKS + 21);
    assert_exactly(next_warning(&world, &params).params.direction, 139);
    world_free(&world);
    level_free(&level);
}

static void assert_in_their_ranges(const SrEnemyParams *enemy) {
    SrParams born = sr_params_default();
    born.enemy = *enemy;
    born.enemy.direction = 0; // any angle will do
    for (const SrParam *param = sr_params_begin(); param != sr_params_end(); param++)
        if (!param->read && !sr_param_set(&born, param, sr_param_get(&born, param)))
            fail_msg("%s is %g", param->key, sr_param_get(&born, param));
}

TEST(no_factor_takes_a_value_out_of_its_range) {
    const char *const files[] = {
        "[low]\nloop = 0.0005\namplitude = 0.1\nlife = 0.01\nhspeed = 0\n",
        "[high]\nloop = 64\namplitude = 16\nlife = 16\nhspeed = 8\nvspeed = 8\nvary = 0.9\n",
    };
    for (int i = 0; i < COUNT_OF(files); i++) {
        Level level = loaded(files[i]);
        for (const SrParam *param = sr_params_begin(); param != sr_params_end(); param++)
            for (int end = 0; end < 2 && sr_param_in_section(param, "enemy"); end++) {
                SrParams params = sr_params_default();
                sr_param_set(&params, param, end ? param->max : param->min);
                World world = {0};
                world_start(&world, MODE_ARENA, &level, 1, &params);
                const Warning warning = next_warning(&world, &params);
                assert_in_their_ranges(&warning.params);
                SrEnemy head = sr_enemy_spawn(&warning.params, warning.at);
                while (head.age < 1000)
                    sr_enemy_step(&head);
                assert_true(isfinite(sr_length(sr_enemy_position(&head))));
                world_free(&world);
            }
        level_free(&level);
    }
}

TEST(a_waves_emitter_sends_in_that_wave_only_and_starts_afresh) {
    Level level = loaded("[One]\nrate = 0\nseconds = 3\nrunes = 0\n"
                         "[Two]\nrate = 0\nseconds = 2\nrunes = 0\nemitter.spawn.delay = 1s\n"
                         "emitter.enemy.life = 500\nemitter.preset = beside.ini\n"
                         "emitter.x = 600\nemitter.spawn.spin = 90\n"
                         "[Three]\nrate = 0\nseconds = 1\nrunes = 0\nemitter.preset = mine\n");
    const SrParams params = sr_params_default();
    World world = {0};
    world_start(&world, MODE_ARENA, &level, 1, &params);
    for (int round = 0; round < 2; round++) {
        const Warning two = next_warning(&world, &params);
        assert_true(world.arena.wave == 3 * round + 1 && world.arena.phase_ticks == 61);
        assert_true(two.at.x == 600 && two.at.y == 180 && two.params.direction == 0);
        assert_true(two.params.hspeed == 5 && two.params.life == 500);
        assert_exactly(next_warning(&world, &params).params.hspeed, 7);
        assert_int_equal(world.arena.wave, 3 * round + 2);
    }
    world_free(&world);
    level_free(&level);
}

static uint32_t id_of(const char *text) {
    Level level = loaded(text);
    const uint32_t id = level.waves_id;
    level_free(&level);
    return id;
}

TEST(waves_that_play_differently_have_different_ids) {
    const uint32_t id = id_of("[A]\nrate=2\nveer=5\nemitter.enemy.life=9\n");
    assert_int_not_equal(id, 0);
    assert_int_equal(id_of("; mine\n[B]\nhint=Hi\nemitter.enemy.life=9\nveer=5.0\nrate=2\n"), id);
    assert_int_not_equal(id_of("[A]\nrate=3\nveer=5\nemitter.enemy.life=9\n"), id);
    assert_int_not_equal(id_of("[A]\nrate=2\nveer=5\nemitter.enemy.life=8\n"), id);
    const Folders folders = scratch_folders();
    Level built_in = {0};
    Error error;
    assert_ok(arena_load(&built_in, &folders, NULL, &error), error);
    assert_int_equal(built_in.waves_id, 0);
    level_free(&built_in);
}

TEST(bad_waves_get_their_line_and_cause) {
    const char *const cases[][2] = {
        {"[A]\nsecnds=3", "my.ini:2: unknown key 'secnds'; did you mean 'seconds'?"},
        {"[A]\nrate=1\nrate=2", "my.ini:3: duplicate key rate"},
        {"[A]\nformation=v", "not one of stream"},
        {"; none", "there are no waves"},
        {"rate=1", "my.ini:1: expected a wave's [name]"},
        {"[A]\nemitter.x=9000", "my.ini:2: emitter.x"},
        {"[A]\nemitter.z=1", "my.ini:2: unknown key 'emitter.z'"},
        {"[A]\nemitter.preset=nothing", "my.ini:2: "},
        {"[A]\nemitter.player.turn=2", "my.ini:2: player.turn does not apply"},
        {"[A]\nemitter.enemy.loop=0.0005", "my.ini:2: enemy.loop"},
        {"[A]\nemitter.enemy.life=5\nemitter.enemy.life=6", "my.ini:3: duplicate"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Level level = {0};
        Error error;
        assert_false(load(&level, cases[i][0], &error));
        assert_contains(error.message, cases[i][1]);
        level_free(&level);
    }
}

TEST(bad_platforms_get_their_cause) {
    const char *const cases[][2] = {{"[floor]\nwidth=100", "must be a floor"},
                                    {"[floor]\ny=300\n[low]\ny=320", "platform 2"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Level level = {0};
        Text text = {0};
        Error error;
        text_printf(&text, "%s", cases[i][0]);
        assert_false(arena_parse(&level, "arena.ini", &text, &error));
        assert_contains(error.message, cases[i][1]);
        text_free(&text);
    }
}

TEST(waves_take_units_and_an_empty_section_is_a_plain_wave) {
    Level level = loaded("[One]\nseconds = 20s\nheading = 90deg\nvary = "
                         "20%\n[Two]\n[Three]\nseconds = 120 ticks\n[Four]\n");
    assert_int_equal(level.wave_count, 4);
    assert_true(level.waves[0].seconds == 20 && level.waves[0].heading == 90 &&
                level.waves[0].vary == 0.2);
    assert_string_equal(level.waves[1].name, "Two");
    assert_true(level.waves[1].seconds == 30 && level.waves[2].seconds == 2);
    Error error;
    assert_false(load(&level, "[One]\nseconds = 20px\n", &error));
    assert_contains(error.message, "my.ini:2");
    level_free(&level);
}

RUN_TESTS(CASE(heading_veer_and_spin_are_added_to_the_users_direction),
          CASE(no_factor_takes_a_value_out_of_its_range),
          CASE(a_waves_emitter_sends_in_that_wave_only_and_starts_afresh),
          CASE(waves_that_play_differently_have_different_ids),
          CASE(bad_waves_get_their_line_and_cause), CASE(bad_platforms_get_their_cause),
          CASE(waves_take_units_and_an_empty_section_is_a_plain_wave))
