// Play's Arena, as a player meets it.
#include "formats/scores.h"
#include "support/play_rig.h"
#include "tuning/tunables.h"

static void play_arena(Rig *rig, Bot *bot) {
    while (is_running(rig))
        tick_holding(rig, bot_play(bot, rig_world(rig), rig_params(rig)).buttons);
    idle_to_the_end(rig);
}

TEST(a_pad_alone_goes_from_the_title_to_victory_a_record_and_its_replay) {
    Rig rig;
    Rumble rumble = {0};
    Bot *bot = calloc(1, sizeof *bot);
    rig_prepare(&rig);
    rig_open(&rig, (AppOptions){.seed = 4});
    rig.pad = plug_pad("Pad", true, &rumble);
    rig_frames(&rig, 90);
    const Play *play = play_of(&rig);
    assert_true(play->state == PLAY_TITLE &&
                rig_world(&rig)->player.x != STAGE_WIDTH / 2.0); // it plays itself
    assert_true(play->effects.next_particle > 0);                // and kicks up dust
    rig_choose(&rig, "Arena");
    play_arena(&rig, bot);
    assert_true(play->state == PLAY_WON && rig_world(&rig)->arena.wave == 8);
    assert_int_equal(play->arena.scores.best[0].points, rig_world(&rig)->arena.score);
    rig_choose(&rig, "Go on");
    idle_to_the_end(&rig);
    const int64_t score = rig_world(&rig)->arena.score;
    assert_true(play->state == PLAY_ENDED && play->arena.rank == 0 &&
                play->arena.scores.best[0].points == score);
    assert_true(play->arena.scores.best[1].points == 0 && rumble.calls > 0);
    rig_choose(&rig, "Back to the title");
    rig_choose(&rig, "Arena");
    rig_choose(&rig, "Watch the best run");
    idle_to_the_end(&rig);
    assert_true(run_is_watched(&rig.app->run) && rig_world(&rig)->arena.score == score);
    rig_choose(&rig, "Leave the replay");
    assert_true(play->state == PLAY_RUNNING && !run_is_watched(&rig.app->run) &&
                rig_world(&rig)->tick < 5);
    rig_close(&rig);
    free(bot);
}

TEST(a_run_tuned_midway_is_marked_and_sets_no_record) {
    Rig rig;
    rig_start(&rig, SCREEN_PLAY, NULL);
    rig.pad = plug_pad("Pad", true, NULL);
    rig_frames(&rig, 10);
    rig_tap(&rig, SDL_SCANCODE_L);
    rig_tap(&rig, SDL_SCANCODE_J);
    rig_timeline(&rig)->world.arena.score = 500;
    idle_to_the_end(&rig);
    const Play *play = play_of(&rig);
    assert_true(play->state == PLAY_ENDED && play->tuned && play->arena.scores.best[0].points == 0);
    assert_file_contains(scores_last_replay(&rig.system.folders).text,
                         "player.acceleration=0.055\n");
    rig_tap(&rig, SDL_SCANCODE_R);
    assert_true(play->state == PLAY_RUNNING && !play->tuned && rig_world(&rig)->health.hearts == 3);
    rig_close(&rig);
}

TEST(a_replay_leaves_the_users_tuning_alone) {
    Rig rig;
    const char *set = "player.turn=7";
    rig_prepare(&rig);
    rig_open(&rig,
             (AppOptions){.replay = TEST_DATA "v1/edited.replay", .overrides = {NULL, &set, 1}});
    rig_tap(&rig, SDL_SCANCODE_L);
    rig_frames(&rig, 200);
    assert_true(rig_world(&rig)->tick > 200 && !rig.app->overlays.message.is_error);
    rig_tap(&rig, SDL_SCANCODE_R);
    assert_true(rig_params(&rig)->player.turn == 7 &&
                rig_params(&rig)->player.acceleration == 0.05);
    rig_close(&rig);
}

static bool offers(const Rig *rig, const char *label) {
    for (int i = 0; i < menu_of(rig)->count; i++)
        if (strstr(menu_of(rig)->items[i].label, label))
            return true;
    return false;
}

static void reach_wave(Rig *rig, int wave) {
    Bot *bot = calloc(1, sizeof *bot);
    while (is_running(rig) && rig_world(rig)->arena.wave + 1 < wave)
        tick_holding(rig, bot_play(bot, rig_world(rig), rig_params(rig)).buttons);
    assert_int_equal(rig_world(rig)->arena.wave + 1, wave);
    free(bot);
}

TEST(a_wave_once_reached_can_be_practised_after_a_restart_and_sets_no_record) {
    Rig rig;
    rig_prepare(&rig);
    rig_open(&rig, (AppOptions){.seed = 4});
    rig_choose(&rig, "Arena");
    assert_false(menu_is_open(menu_of(&rig))); // there was nothing to choose
    rig_frames(&rig, 2);
    rig_tap(&rig, SDL_SCANCODE_L); // so that no score tells how far it got
    rig_tap(&rig, SDL_SCANCODE_J);
    reach_wave(&rig, 3);
    rig_close(&rig);

    rig_open(&rig, (AppOptions){.seed = 4});
    rig_choose(&rig, "Arena");
    rig_choose(&rig, "Practise");
    assert_true(offers(&rig, "Crosswinds") && !offers(&rig, "The Twins"));
    rig_choose(&rig, "3  Eight Winds");
    assert_int_equal(rig_world(&rig)->arena.wave, 2);
    reach_wave(&rig, 4);
    idle_to_the_end(&rig);
    const ArenaPlay *arena = &play_of(&rig)->arena;
    assert_true(rig_world(&rig)->arena.score > 0 && arena->scores.best[0].points == 0);
    assert_int_equal(arena->reached, 4);
    rig_choose(&rig, "Start again");
    assert_int_equal(rig_world(&rig)->arena.wave, 2);
    rig_close(&rig);
}

TEST(stored_progress_opens_only_rises_and_is_never_written_over_when_broken) {
    const Folders stored = {.user = TEST_DATA "v2/"};
    const Folders folders = scratch_folders();
    Error error;
    int wave = 0;
    assert_ok(progress_load(&stored, 0, &wave, &error), error);
    assert_int_equal(wave, 5);
    assert_ok(progress_reach(&folders, 0, 6, &error) && progress_reach(&folders, 0, 2, &error) &&
                  progress_load(&folders, 0, &wave, &error),
              error);
    assert_int_equal(wave, 6);
    const Path path = write_user_file(&folders, "progress/waves-00000000.ini", "reached = far\n");
    assert_false(progress_reach(&folders, 0, 7, &error));
    assert_contains(error.message, "waves-00000000.ini:1");
    assert_file_contains(path.text, "far");
}

TEST(a_users_waves_are_played_and_scored_apart_and_a_bad_file_says_why) {
    Rig rig;
    Error error;
    rig_prepare(&rig);
    const Folders *folders = &rig.system.folders;
    const Path bad = write_user_file(folders, "bad.ini", "[One]\nrunes = 1\nseconds = soon\n");
    const Path first = write_user_file(folders, "first.ini", "[Mine]\nseconds = 2\nrunes = 1\n");
    const Path second = write_user_file(folders, "second.ini", "[Other]\nrunes = 2\n");
    assert_null(app_open(&rig.system, &(AppOptions){.waves = bad.text}, &error));
    assert_contains(error.message, "bad.ini:3");
    assert_contains(error.message, "soon");

    rig_open(&rig, (AppOptions){.waves = first.text});
    const Play *play = play_of(&rig);
    assert_true(play->state == PLAY_RUNNING);
    assert_string_equal(rig_world(&rig)->level->waves[0].name, "Mine");
    reach_wave(&rig, 2);
    assert_true(play->arena.scores.best[0].points > 0);
    push_drop(bad.text);
    rig_frames(&rig, 1);
    assert_contains(rig_message(&rig), "bad.ini:3");
    assert_string_equal(rig_world(&rig)->level->waves[0].name, "Mine");
    push_drop(second.text);
    rig_frames(&rig, 1);
    assert_string_equal(rig_world(&rig)->level->waves[0].name, "Other");
    assert_int_equal(play->arena.scores.best[0].points, 0);
    rig_close(&rig);
    rig_open(&rig, (AppOptions){0});
    assert_int_equal(play_of(&rig)->arena.scores.best[0].points, 0);
    rig_close(&rig);
}

static bool meets_a_swarm(Rig *rig, Action action) {
    bool met = false;
    for (int i = 0; i < 16; i++) {
        app_carry_out(rig->app, (Command){.action = action});
        met |= rig_params(rig)->spawn.formation == SR_FORMATION_SWARM;
    }
    return met;
}

TEST(a_swarm_is_offered_in_the_lab_but_not_in_play) {
    for (ScreenId screen = SCREEN_PLAY; screen <= SCREEN_LAB; screen++) {
        Rig rig;
        rig_start(&rig, screen, NULL);
        rig_tap(&rig, SDL_SCANCODE_F2);
        assert_true(offers(&rig, "swarm") == (screen == SCREEN_LAB));
        rig_tap(&rig, SDL_SCANCODE_F2);
        assert_true(meets_a_swarm(&rig, ACTION_NEXT_PRESET) == (screen == SCREEN_LAB));
        rig.app->editor.selected = tunable_for_key("spawn.formation");
        assert_true(meets_a_swarm(&rig, ACTION_INCREASE) == (screen == SCREEN_LAB));
        rig_close(&rig);
    }
}

TEST(saved_waves_are_played_at_once_and_a_bad_save_keeps_the_last) {
    Rig rig;
    rig_prepare(&rig);
    const Folders *folders = &rig.system.folders;
    const Path waves = write_user_file(folders, "mine.ini", "[First]\nrunes = 1\n");
    rig_open(&rig, (AppOptions){.waves = waves.text});
    rig_timeline(&rig)->world.arena.score = 500;
    write_user_file(folders, "mine.ini", "[Second]\nrunes = 2\n");
    rig_wait(&rig, 1);
    assert_string_equal(rig_world(&rig)->level->waves[0].name, "Second");
    write_user_file(folders, "mine.ini", "[Third]\nrunes = several\n");
    rig_wait(&rig, 1);
    assert_contains(rig_message(&rig), "mine.ini:2");
    assert_string_equal(rig_world(&rig)->level->waves[0].name, "Second");
    write_user_file(folders, "mine.ini", "[First]\nrunes = 1\n");
    rig_wait(&rig, 1);
    const Score *best = play_of(&rig)->arena.scores.best;
    assert_true(best[0].points == 500 && best[1].points == 0); // the run that was cut short, once
    rig_close(&rig);
}

TEST(with_no_harm_the_arena_takes_no_heart_and_keeps_no_score) {
    Rig rig;
    rig_start(&rig, SCREEN_PLAY, NULL);
    rig.app->devices.settings.assist_no_harm = true;
    rig_tap(&rig, SDL_SCANCODE_R);
    rig_timeline(&rig)->world.arena.score = 500;
    ticks_holding(&rig, 0, 6000); // well into overtime
    const World *world = rig_world(&rig);
    assert_true(world->health.hits > 3 && world->health.hearts == 3);
    assert_true(arena_in_overtime(&world->arena, world->level));
    rig_tap(&rig, SDL_SCANCODE_R);
    assert_int_equal(play_of(&rig)->arena.scores.best[0].points, 0);
    rig_close(&rig);
}

RUN_TESTS(CASE(a_wave_once_reached_can_be_practised_after_a_restart_and_sets_no_record),
          CASE(stored_progress_opens_only_rises_and_is_never_written_over_when_broken),
          CASE(a_users_waves_are_played_and_scored_apart_and_a_bad_file_says_why),
          CASE(a_swarm_is_offered_in_the_lab_but_not_in_play),
          CASE(a_pad_alone_goes_from_the_title_to_victory_a_record_and_its_replay),
          CASE(a_run_tuned_midway_is_marked_and_sets_no_record),
          CASE(a_replay_leaves_the_users_tuning_alone),
          CASE(saved_waves_are_played_at_once_and_a_bad_save_keeps_the_last),
          CASE(with_no_harm_the_arena_takes_no_heart_and_keeps_no_score))
