// Volleys in the Lab: from its own spawner, and from a level's emitters.
#include "sim/world.h"
#include "support/check.h"

#define STRAIGHT "enemy.vspeed=0 enemy.hspeed=1 "

// Far from the origin, and many screens wide.
static Level long_level(void) {
    Level level = {.start = {-9000, 5300}};
    stage_start(&level.stage, (SrRect){-10000, 5000, -2000, 5400});
    stage_add(&level.stage, (Block){.box = {-10000, 5300, -8000, 5400}, BLOCK_SOLID, 1});
    stage_finish(&level.stage);
    return level;
}

static void add_emitter(Level *level, SrVec at, const char *key, double value) {
    Emitter emitter = {.at = at};
    emitter_set(&emitter, sr_param_find(key), value);
    assert_true(level_add_emitter(level, &emitter));
}

static void idle(World *world, const SrParams *params, int ticks) {
    for (int tick = 0; tick < ticks; tick++)
        world_step(world, params, (TickInput){0});
}

// Copies out those that were born in the last tick, and returns how many there are.
static int newborn(const World *world, SrEnemy *heads, int room) {
    int count = 0;
    SrEnemy enemy;
    for (SrSwarmCursor each = {.swarm = &world->swarm}; sr_swarm_next(&each, &enemy);)
        if (enemy.age == 1 && count++ < room)
            heads[count - 1] = enemy;
    return count;
}

TEST(volleys_wait_for_the_delay_and_turn_by_the_spin) {
    const SrParams params = tuned(STRAIGHT "enemy.direction=10 spawn.rate=15 spawn.delay=30 "
                                           "spawn.spin=-25");
    World world = {0};
    world_start(&world, MODE_LAB, NULL, 1, &params);
    int volleys = 0;
    for (int tick = 1; tick <= 150; tick++) {
        idle(&world, &params, 1);
        SrEnemy head = {0};
        const int born = newborn(&world, &head, 1);
        // The first leaves at once, with that tick's share of the rate already counted.
        assert_int_equal(born, tick == 31 || (tick > 31 && tick % 4 == 2));
        if (born)
            assert_near(remainder(head.params.direction - (10 - 25 * volleys++), 360), 0, 1e-9);
    }
    world_free(&world);
}

TEST(a_fan_fills_its_spread) {
    const SrParams params = tuned("spawn.formation=fan spawn.count=4 spawn.spread=160");
    World world = {0};
    world_start(&world, MODE_LAB, NULL, 1, &params);
    const Volley volley = world_lab_volley(&world, &params);
    for (int i = 0; i < 4; i++)
        assert_near(formation_place(&volley, i, NULL).direction, -60 + 40 * i, 1e-12);
    world_free(&world);
}

TEST(in_a_level_the_spawner_is_off_until_turned_on) {
    const SrParams params = tuned("spawn.x=100 spawn.y=50");
    Level level = long_level();
    World world = {0};
    world_start(&world, MODE_LAB, &level, 1, &params);
    idle(&world, &params, 200);
    assert_int_equal(world.swarm.count, 0);
    level.has_spawner = true;
    level.spawner_corner = (SrVec){-9500, 5000};
    world_start(&world, MODE_LAB, &level, 1, &params);
    idle(&world, &params, 1);
    SrEnemy head = {0};
    assert_int_equal(newborn(&world, &head, 1), 1);
    assert_true(head.birth.x == -9400 && head.birth.y == 5050);
    world_free(&world);
    level_free(&level);
}

TEST(an_emitter_follows_the_tuning_under_its_own_values) {
    const SrParams preset = tuned("enemy.hspeed=3 enemy.amplitude=4 spawn.rate=2 player.turn=5");
    const SrParams tuning = tuned("enemy.hspeed=2 enemy.amplitude=9 enemy.life=77");
    Emitter own = {0};
    emitter_set(&own, sr_param_find("enemy.height"), 50); // derived, so it comes last
    emitter_set(&own, sr_param_find("enemy.amplitude"), 2);
    Emitter named = own;
    emitter_use_preset(&named, &preset);
    const SrParams live = emitter_params(&own, &tuning);
    const SrParams fixed = emitter_params(&named, &tuning);
    assert_true(live.enemy.hspeed == 2 && live.enemy.life == 77 && live.enemy.amplitude == 2);
    assert_true(fixed.enemy.hspeed == 3 && fixed.enemy.life == 1200 && fixed.enemy.amplitude == 2);
    assert_true(fixed.spawn.rate == 2 && fixed.player.turn == 1);
    assert_near(sr_enemy_height(&live.enemy), 50, 1e-9);
    assert_near(sr_enemy_height(&fixed.enemy), 50, 1e-9);
}

TEST(an_emitter_has_room_for_every_value_that_it_can_set) {
    int count = 0;
    for (const SrParam *param = sr_params_begin(); param != sr_params_end(); param++)
        count += emitter_can_set(param);
    assert_in_range(count, 20, MAX_OVERRIDES);
}

TEST(each_emitter_sends_the_volley_that_was_previewed_in_its_own_time) {
    const SrParams params = tuned(STRAIGHT "spawn.rate=1 spawn.spin=40");
    Level level = long_level();
    add_emitter(&level, (SrVec){-9100, 5100}, "spawn.delay", 7);
    add_emitter(&level, (SrVec){-3000, 5200}, "spawn.spin", -5);
    World world = {0};
    world_start(&world, MODE_LAB, &level, 1, &params);
    int volleys[2] = {0};
    for (int tick = 1; tick <= 170; tick++) {
        Placement previews[2];
        for (int i = 0; i < 2; i++) {
            const SrParams own = emitter_params(&level.emitters[i], &params);
            const Volley volley = world_emitter_volley(&world, i, &own);
            previews[i] = formation_place(&volley, 0, NULL);
        }
        idle(&world, &params, 1);
        SrEnemy head = {0};
        if (!newborn(&world, &head, 1))
            continue;
        const int i = head.birth.x == -3000;
        assert_true(volleys[i] > 0 || tick == (i ? 1 : 8));
        assert_exactly(head.params.direction, (i ? -5 : 40) * volleys[i]++);
        assert_true(head.params.direction == previews[i].direction &&
                    head.birth.y == previews[i].at.y);
    }
    assert_true(volleys[0] == 3 && volleys[1] == 3);
    world_free(&world);
    level_free(&level);
}

TEST(a_head_crosses_a_large_stage_hits_a_tall_body_and_goes_at_the_edge) {
    const SrParams params =
        tuned("enemy.vspeed=0 enemy.hspeed=10 enemy.direction=180 player.height=60");
    Level level = long_level();
    add_emitter(&level, (SrVec){-1000, 5240}, "spawn.rate", 0.05); // off the map
    World world = {0};
    world_start(&world, MODE_LAB, &level, 1, &params);
    idle(&world, &params, 790);
    assert_true(world.swarm.count == 1 && world.health.hits == 0);
    idle(&world, &params, 100);
    assert_true(world.swarm.count == 1 && world.health.hits == 1);
    idle(&world, &params, 100);
    assert_int_equal(world.swarm.count, 0);
    world_free(&world);
    level_free(&level);
}

TEST(a_head_hits_a_body_by_its_width) {
    Level level = long_level();
    add_emitter(&level, (SrVec){-9000 + 35, 5290}, "enemy.hspeed", 0);
    World world = {0};
    for (int wide = 0; wide < 2; wide++) {
        const SrParams params =
            tuned(wide ? STRAIGHT "player.width=60" : STRAIGHT "player.width=56");
        world_start(&world, MODE_LAB, &level, 1, &params);
        idle(&world, &params, 5);
        assert_int_equal(world.health.hits, wide);
    }
    world_free(&world);
    level_free(&level);
}

TEST(a_body_that_is_put_back_meets_nothing_on_the_way) {
    const SrParams params = tuned(STRAIGHT);
    Level level = long_level();
    add_emitter(&level, (SrVec){-8000, 5389}, "enemy.hspeed", 0);
    World world = {0};
    world_start(&world, MODE_LAB, &level, 1, &params);
    idle(&world, &params, 2);
    world.player = (SrPlayer){.x = -7000, .y = 5500, .airborne = true};
    idle(&world, &params, 1);
    assert_int_equal(world.events, EVENT_PUT_BACK);
    world_free(&world);
    level_free(&level);
}

TEST(castle_heads_come_from_the_edge_of_the_players_screenful) {
    const SrParams params = sr_params_default();
    Level level = long_level();
    add_emitter(&level, (SrVec){-3000, 5100}, "spawn.formation", SR_FORMATION_CASTLE);
    World world = {0};
    world_start(&world, MODE_LAB, &level, 1, &params);
    idle(&world, &params, 1);
    SrEnemy head = {0};
    assert_int_equal(newborn(&world, &head, 1), 1);
    assert_near(head.birth.x, -9000 + STAGE_WIDTH / 2.0 + 14, 1e-9);
    assert_exactly(head.birth.y, 5300 - 11);
    world_free(&world);
    level_free(&level);
}

TEST(a_reloaded_level_resumes_where_the_player_stood_and_outside_any_solid) {
    const SrParams params = sr_params_default();
    Level level = long_level();
    level.resumes = true;
    level.resume_at = (SrVec){-8100, 5310};
    World world = {0};
    world_start(&world, MODE_LAB, &level, 1, &params);
    assert_true(world.player.x == -8100 && world.player.y == 5300);
    while (!(world.events & EVENT_PUT_BACK) && world.tick < 200)
        world_step(&world, &params, (TickInput){.buttons = BUTTON_RIGHT});
    assert_true(world.contacts.pit && world.player.y == 5300);
    assert_near(world.player.x, -8007, 2);
    world_free(&world);
    level_free(&level);
}

RUN_TESTS(CASE(volleys_wait_for_the_delay_and_turn_by_the_spin), CASE(a_fan_fills_its_spread),
          CASE(in_a_level_the_spawner_is_off_until_turned_on),
          CASE(an_emitter_follows_the_tuning_under_its_own_values),
          CASE(an_emitter_has_room_for_every_value_that_it_can_set),
          CASE(each_emitter_sends_the_volley_that_was_previewed_in_its_own_time),
          CASE(a_head_crosses_a_large_stage_hits_a_tall_body_and_goes_at_the_edge),
          CASE(a_head_hits_a_body_by_its_width),
          CASE(a_body_that_is_put_back_meets_nothing_on_the_way),
          CASE(castle_heads_come_from_the_edge_of_the_players_screenful),
          CASE(a_reloaded_level_resumes_where_the_player_stood_and_outside_any_solid))
