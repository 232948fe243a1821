// Ghosts, rewinding, retuning and recording, in a level whose pit keeps putting bodies back.
#include "sim/timeline.h"
#include "support/check.h"

enum { TICKS = 700 };

static Level pit_level(void) {
    Level level = {.start = {40, 200}};
    stage_start(&level.stage, (SrRect){0, 0, 900, 216});
    stage_add(&level.stage, (Block){.box = {0, 200, 200, 216}, BLOCK_SOLID, 1});
    stage_add(&level.stage, (Block){.box = {260, 168, 400, 216}, BLOCK_SOLID, 0.5});
    stage_finish(&level.stage);
    level_add_emitter(&level, &(Emitter){.at = {100, 100}});
    return level;
}

static TickInput input_at(int tick) {
    return (TickInput){.buttons = (uint8_t)(BUTTON_RIGHT | (tick % 55 > 40 ? BUTTON_JUMP : 0))};
}

static Timeline *started(const Level *level, const SrParams *params) {
    Timeline *timeline = calloc(1, sizeof *timeline);
    timeline_start(timeline, MODE_LAB, level, 1, params);
    return timeline;
}

// Returns how often the player was put back.
static int play_until(Timeline *timeline, const SrParams *params, int tick) {
    int falls = 0;
    while (timeline->world.tick < tick) {
        timeline_advance(timeline, params, input_at(timeline->world.tick));
        falls += (timeline->world.events & EVENT_PUT_BACK) != 0;
    }
    return falls;
}

static void finish(Timeline *timeline) {
    timeline_free(timeline);
    free(timeline);
}

static bool same_place(const SrPlayer *a, const SrPlayer *b) {
    return a->x == b->x && a->y == b->y;
}

TEST(a_ghost_goes_where_a_player_with_its_tuning_would) {
    Level level = pit_level();
    const SrParams params = sr_params_default();
    const Ghost ghost = {"slow", tuned("player.max_speed=2 jump.height=20")};
    Timeline *haunted = started(&level, &params);
    Timeline *plain = started(&level, &ghost.params);
    timeline_pin(haunted, &ghost);
    timeline_start(haunted, MODE_LAB, &level, 1, &params); // which keeps its ghosts
    play_until(haunted, &params, TICKS);
    assert_true(play_until(plain, &ghost.params, TICKS) > 2);
    for (int tick = 0; tick <= TICKS; tick++)
        assert_true(
            same_place(&timeline_at(haunted, tick)->ghosts[0], &timeline_at(plain, tick)->player));
    finish(haunted);
    finish(plain);
    level_free(&level);
}

TEST(a_ghost_that_joins_a_falling_player_is_put_back_with_them) {
    Level level = pit_level();
    const SrParams params = sr_params_default();
    Timeline *timeline = started(&level, &params);
    timeline_pin(timeline, &(Ghost){"still", tuned("player.max_speed=0.1")});
    while (timeline->world.player.y < 210)
        play_until(timeline, &params, timeline->world.tick + 1);
    timeline_regroup(timeline);
    timeline_pin(timeline, &(Ghost){"twin", params});
    assert_int_equal(play_until(timeline, &params, timeline->world.tick + 12), 1);
    const Moment *now = timeline_at(timeline, timeline->head);
    assert_true(same_place(&now->ghosts[0], &now->player));
    assert_near(now->ghosts[1].x, now->player.x, 10);
    assert_true(now->player.x > 100);
    finish(timeline);
    level_free(&level);
}

TEST(retuning_the_past_equals_having_played_it_so_and_the_recording_agrees) {
    Level level = pit_level();
    const SrParams before = sr_params_default();
    const SrParams after = tuned("jump.height=30 player.width=30");
    for (int change = 60; change < 200; change += 13) {
        Replay recording = {0};
        World check = {0};
        Timeline *retuned = started(&level, &before);
        Timeline *played = started(&level, &before);
        replay_start(&recording, MODE_LAB, &level, 1, &before);
        retuned->recording = &recording;
        play_until(retuned, &before, TICKS);
        timeline_seek(retuned, change);
        timeline_retune(retuned, &after);
        play_until(played, &before, change);
        assert_true(play_until(played, &after, TICKS) > 2);
        for (int tick = 0; tick <= TICKS; tick++)
            assert_true(same_place(&timeline_at(retuned, tick)->player,
                                   &timeline_at(played, tick)->player));
        timeline_seek(retuned, TICKS);
        assert_int_equal(world_hash(&retuned->world), world_hash(&played->world));
        assert_true(recording.tick_count == TICKS && replay_verify(&recording, &check) == 0);
        finish(retuned);
        finish(played);
        world_free(&check);
        replay_free(&recording);
    }
    level_free(&level);
}

RUN_TESTS(CASE(a_ghost_goes_where_a_player_with_its_tuning_would),
          CASE(a_ghost_that_joins_a_falling_player_is_put_back_with_them),
          CASE(retuning_the_past_equals_having_played_it_so_and_the_recording_agrees))
