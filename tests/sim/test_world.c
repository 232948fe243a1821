#include "formats/arena_file.h"
#include "sim/arena/bot.h"
#include "support/check.h"

static Level real_level(void) {
    const Folders folders = scratch_folders();
    Level arena = {0};
    Error error;
    assert_ok(arena_load(&arena, &folders, NULL, &error), error);
    return arena;
}

static World start_wave(const Level *level, const SrParams *params, int wave) {
    World world = {0};
    world_start(&world, MODE_ARENA, level, 1, params);
    world.arena.wave = wave;
    world.arena.phase = PHASE_WAVE;
    return world;
}

static unsigned hold(World *world, const SrParams *params, int ticks, uint8_t buttons) {
    unsigned events = 0;
    for (int tick = 0; tick < ticks; tick++) {
        world_step(world, params, (TickInput){.buttons = buttons});
        events |= world->events;
    }
    return events;
}

TEST(formations_place_their_heads) {
    Volley volley = {.count = 4,
                     .origin = {100, 100},
                     .direction = 10,
                     .spread = 80,
                     .player = {200, 200},
                     .facing = 1};
    const struct {
        SrFormation formation;
        int size;
        double last_direction;
    } rows[] = {{SR_FORMATION_STREAM, 1, 10}, {SR_FORMATION_EIGHT, 8, 325},
                {SR_FORMATION_RING, 4, 280},  {SR_FORMATION_FAN, 4, 40},
                {SR_FORMATION_AIMED, 1, -35}, {SR_FORMATION_CASTLE, 1, 190}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        volley.formation = rows[i].formation;
        assert_int_equal(formation_size(&volley), rows[i].size);
        assert_near(formation_place(&volley, rows[i].size - 1, NULL).direction,
                    rows[i].last_direction, 1e-8);
    }
    assert_true(formation_place(&volley, 0, NULL).at.x > STAGE_WIDTH &&
                formation_place(&volley, 0, NULL).at.y == 200);
    volley.facing = -1;
    assert_true(formation_place(&volley, 0, NULL).at.x < 0);
}

TEST(a_rune_is_claimed_by_stopping_and_not_by_passing) {
    Level level = real_level();
    const SrParams params = tuned("spawn.rate=0");
    World world = start_wave(&level, &params, 0);
    const double rune = world.arena.rune.x;
    assert_false(hold(&world, &params, 200, BUTTON_RIGHT) & EVENT_CLAIM);
    assert_true(world.player.x > rune + RUNE_RADIUS);
    world.player.x = rune + 10;
    assert_true(hold(&world, &params, RUNE_HOLD_TICKS, 0) & EVENT_CLAIM);
    assert_true(world.arena.score == 100 && world.arena.multiplier == 2 &&
                world.arena.rune.x != rune);
    world_free(&world);
    level_free(&level);
}

static unsigned send_head(World *world, const SrParams *params, double above_centre) {
    const SrEnemyParams straight = tuned("enemy.vspeed=0 enemy.hspeed=4").enemy;
    const SrEnemy enemy = sr_enemy_spawn(
        &straight,
        (SrVec){world->player.x - 60, world->player.y - params->player.height / 2 - above_centre});
    assert_true(sr_swarm_add(&world->swarm, &enemy));
    return hold(world, params, 40, 0);
}

TEST(near_misses_build_the_multiplier_and_three_hits_end_the_run) {
    Level level = real_level();
    const SrParams params = tuned("spawn.rate=0");
    World world = start_wave(&level, &params, 0);
    assert_int_equal(send_head(&world, &params, 40), 0);
    assert_int_equal(send_head(&world, &params, 20), EVENT_NEAR_MISS);
    assert_true(world.arena.score == 50 && world.arena.multiplier == 2);
    for (int hearts = 2; hearts >= 0; hearts--) {
        const double x = world.player.x;
        assert_true(send_head(&world, &params, 0) & EVENT_HIT);
        assert_false(send_head(&world, &params, 0) &
                     (EVENT_HIT | EVENT_NEAR_MISS)); // a moment of safety
        assert_true(world.health.hearts == hearts && world.arena.multiplier == 1 &&
                    world.player.x > x);
        hold(&world, &params, 60, 0);
    }
    assert_int_equal(world.arena.phase, PHASE_OVER);
    world_free(&world);
    level_free(&level);
}

TEST(no_head_is_born_within_half_a_second_of_its_warning) {
    Level level = real_level();
    Random random = {1};
    for (int wave = 0; wave < 2 * level.wave_count; wave++) {
        SrParams params = wave < level.wave_count ? sr_params_default() : random_params(&random);
        World world = start_wave(&level, &params, wave);
        int warned_by[600] = {0};
        int born = 0;
        world.health.safe_ticks = 9999;
        for (int tick = 1; tick < COUNT_OF(warned_by); tick++) {
            hold(&world, &params, 1, 0);
            SrEnemy enemy;
            for (SrSwarmCursor each = {.swarm = &world.swarm}; sr_swarm_next(&each, &enemy);)
                born += enemy.age == 1;
            warned_by[tick] = born + world.warning_count;
            assert_true(wave >= level.wave_count || born <= warned_by[max_int(tick - 30, 0)]);
            assert_true(tick > 30 || world.swarm.count == 0);
        }
        assert_true(warned_by[COUNT_OF(warned_by) - 1] > 0 || wave >= level.wave_count);
        world_free(&world);
    }
    level_free(&level);
}

static uint32_t hash_after_wave(const Level *level, const char *settings, int wave) {
    const SrParams params = tuned(settings);
    World world = start_wave(level, &params, wave);
    world.health.safe_ticks = 9999;
    hold(&world, &params, 400, 0);
    const uint32_t hash = world_hash(&world);
    world_free(&world);
    return hash;
}

TEST(tuning_the_enemy_shows_in_every_wave) {
    const char *const changes[] = {"enemy.hspeed=1.2",    "enemy.vspeed=3", "enemy.amplitude=2",
                                   "enemy.direction=15",  "enemy.loop=3",   "enemy.math=nes",
                                   "enemy.timer=50",      "enemy.life=60",  "spawn.rate=2",
                                   "spawn.formation=ring"};
    Level level = real_level();
    assert_true(level.wave_count >= 8);
    for (int wave = 0; wave <= level.wave_count; wave++)
        for (int i = 0; i < COUNT_OF(changes); i++)
            assert_int_not_equal(hash_after_wave(&level, changes[i], wave),
                                 hash_after_wave(&level, "", wave));
    level_free(&level);
}

TEST(endless_waves_get_harder) {
    Level level = real_level();
    for (int wave = 0; wave < 40; wave++) {
        assert_true(level_wave(&level, wave + level.wave_count).rate >
                    level_wave(&level, wave).rate);
        assert_true(level_wave(&level, wave + level.wave_count).hspeed >
                    level_wave(&level, wave).hspeed);
    }
    level_free(&level);
}

TEST(a_rune_is_where_the_widest_body_can_stand) {
    Level level = real_level();
    SrParams params = tuned("spawn.rate=0");
    params.player.width = 500;
    World world = start_wave(&level, &params, 0);
    for (int rune = 0; rune < 10; rune++) {
        assert_in_range(world.arena.rune.x, 255, 385);
        hold(&world, &params, RUNE_LIFE_TICKS, 0);
    }
    world_free(&world);
    level_free(&level);
}

TEST(each_value_at_both_ends_leaves_the_game_playable) {
    Level level = real_level();
    Bot *bot = calloc(1, sizeof *bot);
    for (const SrParam *param = sr_params_begin(); param != sr_params_end(); param++)
        for (int end = 0; end < 2; end++) {
            SrParams params = sr_params_default();
            sr_param_set(&params, param, end ? param->usual_max : param->usual_min);
            World world = start_wave(&level, &params, 1);
            *bot = (Bot){0};
            while (world.arena.claims < 2 && world.tick < 12000) {
                world.health.safe_ticks = 1000; // only whether runes can be reached is at issue
                world_step(&world, &params, bot_play(bot, &world, &params));
                assert_true(world.player.x > 0 && world.player.x < STAGE_WIDTH &&
                            world.player.y <= STAGE_HEIGHT);
            }
            if (world.arena.claims < 2)
                fail_msg("%s at its %s", param->key, end ? "highest" : "lowest");
            world_free(&world);
        }
    free(bot);
    level_free(&level);
}

RUN_TESTS(CASE(formations_place_their_heads),
          CASE(a_rune_is_claimed_by_stopping_and_not_by_passing),
          CASE(near_misses_build_the_multiplier_and_three_hits_end_the_run),
          CASE(no_head_is_born_within_half_a_second_of_its_warning),
          CASE(tuning_the_enemy_shows_in_every_wave), CASE(endless_waves_get_harder),
          CASE(a_rune_is_where_the_widest_body_can_stand),
          CASE(each_value_at_both_ends_leaves_the_game_playable))
