#include "formats/replay_file.h"
#include "sim/arena_runs.h"

// test_bot_seeds does this in both views, on many seeds.
TEST(the_bot_wins) {
    const SrParams params = tuned("");
    assert_true(play(&params, 1, THE_BOT, 8).won);
}

TEST(other_tunings_can_clear_the_first_waves) {
    const char *const settings[] = {"player.model=linear",
                                    "player.model=linear player.max_speed=1 player.acceleration=1",
                                    "jump.height=20", "player.overshoot=on"};
    for (int i = 0; i < COUNT_OF(settings); i++) {
        const SrParams params = tuned(settings[i]);
        assert_int_equal(play(&params, 1, THE_BOT, 2).wave, 2);
    }
}

static Level arena_with(const char *waves) {
    const Folders folders = scratch_folders();
    const Path path = write_user_file(&folders, "waves.ini", waves ? waves : "");
    Level level = {0};
    Error error;
    assert_ok(arena_load(&level, &folders, waves ? path.text : NULL, &error), error);
    return level;
}

// Overtime begins 30 s into this wave, and runes fade at 15, 30, 45, 60 and 75 s.
TEST(overtime_ends_a_run_that_never_claims_unless_it_is_of_format_1) {
    const SrParams params = tuned("spawn.rate=0");
    Level level = arena_with("[A]\nseconds=20");
    World world = {0};
    for (int old = 0; old <= 1; old++) {
        level.stage.rules = old ? RULES_1 : RULES_NOW;
        int lost = 0;
        world_start(&world, MODE_ARENA, &level, 1, &params);
        while (world.arena.phase != PHASE_OVER && world.tick < 9000) {
            world_step(&world, &params, (TickInput){0});
            lost += (world.events & EVENT_RUNE_LOST) != 0;
        }
        assert_int_equal(world.tick, old ? 9000 : BREAK_TICKS + 75 * 60);
        assert_int_equal(lost, old ? 0 : 3);
    }
    world_free(&world);
    level_free(&level);
}

TEST(a_swarm_plays_as_the_default_volleys_do) {
    const SrParams swarm = tuned("spawn.formation=swarm spawn.count=2000 spawn.rate=60");
    const SrParams plain = tuned("");
    const Outcome outcome = play(&swarm, 1, THE_BOT, 2);
    assert_true(outcome.wave == 2 && outcome.ticks == play(&plain, 1, THE_BOT, 2).ticks);
}

TEST(practice_starts_at_its_wave_counts_its_deeds_and_is_replayed_but_sets_no_record) {
    const SrParams params = tuned("");
    const Path path = path_in(scratch_folders().user, "practice.replay");
    Level level = arena_with(NULL);
    Bot *bot = calloc(1, sizeof *bot);
    World world = {0};
    Replay replay = {0};
    Error error;
    int runes = 0;
    int near_misses = 0;
    level.first_wave = 4;
    world_start(&world, MODE_ARENA, &level, 1, &params);
    replay_start(&replay, MODE_ARENA, &level, 1, &params);
    while (world.tick < 3000) {
        const TickInput input = bot_play(bot, &world, &params);
        world_step(&world, &params, input);
        replay_record(&replay, &world, &params, input);
        runes += (world.events & EVENT_CLAIM) != 0;
        near_misses += (world.events & EVENT_NEAR_MISS) != 0;
    }
    assert_true(world.arena.wave == 5 && runes > 0 && near_misses > 0);
    assert_true(world.arena.runes == runes && world.arena.near_misses == near_misses);
    assert_ok(replay_save(&replay, path.text, &error) && replay_load(&replay, path.text, &error),
              error);
    assert_int_equal(replay_verify(&replay, &world), 0);
    assert_false(replay_can_set_record(&replay));
    replay_free(&replay);
    world_free(&world);
    level_free(&level);
    free(bot);
}

RUN_TESTS(CASE(the_bot_wins), CASE(other_tunings_can_clear_the_first_waves),
          CASE(overtime_ends_a_run_that_never_claims_unless_it_is_of_format_1),
          CASE(a_swarm_plays_as_the_default_volleys_do),
          CASE(practice_starts_at_its_wave_counts_its_deeds_and_is_replayed_but_sets_no_record))
