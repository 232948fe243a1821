#include "castle/keep.h"
#include "formats/replay_file.h"
#include "formats/times.h"
#include "sim/castle/rival.h"

#define EMITTER OBJECT("name='emitter' x='900' y='20'", "")

// Starts the clock, dawdles, and runs to the goal, which takes 70 ticks from rest.
static void run(Visit *visit, int dawdle) {
    visit_restart(visit);
    hold_until(visit, 0, 0, 7);
    hold_until(visit, BUTTON_DOWN, 0, dawdle);
    assert_true(hold_until(visit, BUTTON_RIGHT, EVENT_VICTORY, 200));
}

static bool is_best(Visit *visit, int dawdle) {
    bool best = false;
    Error error;
    run(visit, dawdle);
    assert_ok(
        times_submit(&visit->folders, &visit->replay, times_of_world(&visit->world), &best, &error),
        error);
    return best;
}

static int listed(const Visit *visit) {
    BestTime best;
    Error error;
    assert_ok(times_load(&visit->folders, &visit->map.level, &visit->params, &best, &error), error);
    return best.ticks;
}

static Path ghost_path(const Visit *visit) {
    return times_best_replay(&visit->folders, &visit->map.level, &visit->params);
}

static Path time_path(const Visit *visit) {
    const Path replay = ghost_path(visit);
    const char *stem = strstr(replay.text, "best-keep") + strlen("best-");
    return path_in(visit->folders.user, "times/%.*s.ini", (int)strcspn(stem, "."), stem);
}

static Rival ghost(const Visit *visit) {
    Replay replay = {0};
    Rival rival = {0};
    Error error;
    assert_ok(replay_load(&replay, ghost_path(visit).text, &error), error);
    assert_true(rival_trace(&rival, &replay));
    replay_free(&replay);
    return rival;
}

static int ghost_ticks(const Visit *visit) {
    Rival rival = ghost(visit);
    const int ticks = rival.count - 1;
    rival_free(&rival);
    return ticks;
}

TEST(only_a_better_time_takes_the_place_of_the_best_and_its_ghost) {
    Visit *visit = visit_keep("", GOAL_AT(300));
    assert_int_equal(listed(visit), 0);
    assert_true(is_best(visit, 20));
    assert_false(is_best(visit, 30) || is_best(visit, 20));
    assert_true(listed(visit) == 90 && ghost_ticks(visit) == 90);
    assert_true(is_best(visit, 10));
    assert_true(listed(visit) == 80 && ghost_ticks(visit) == 80);

    Rival rival = ghost(visit);
    assert_exactly(rival_at(&rival, 10)->player.x, 100);
    assert_near(rival_at(&rival, 40)->player.x, 136.089, 1e-3); // at top speed after 30 ticks
    assert_exactly(rival_at(&rival, 9999)->player.x, visit->world.player.x);
    visit->replay.ticks[20].hash++;
    assert_false(rival_trace(&rival, &visit->replay));
    assert_null(rival_at(&rival, 0));
    visit_free(visit);
}

TEST(a_run_that_is_tuned_or_unfinished_sets_no_time) {
    Visit *visit = visit_keep("", GOAL_AT(300));
    for (int finishes = 0; finishes <= 1; finishes++) {
        bool best = true;
        Error error;
        visit_restart(visit);
        visit->params.jump.height += finishes;
        hold_until(visit, BUTTON_RIGHT, 0, finishes ? 100 : 10);
        visit->params.jump.height -= finishes;
        assert_ok(times_submit(&visit->folders, &visit->replay, times_of_world(&visit->world),
                               &best, &error),
                  error);
        assert_true(!best && listed(visit) == 0 && !os_version(ghost_path(visit).text));
    }
    visit_free(visit);
}

TEST(a_better_or_unreadable_file_is_never_replaced) {
    Visit *visit = visit_keep("", GOAL_AT(300));
    assert_true(is_best(visit, 20));
    assert_int_equal(remove(time_path(visit).text), 0);
    assert_false(is_best(visit, 30));
    assert_true(listed(visit) == 90 && ghost_ticks(visit) == 90);

    const Path paths[] = {ghost_path(visit), time_path(visit)};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        bool best = false;
        Error error;
        write_file(paths[i].text, "[sinerun]\nversion = 99\n");
        run(visit, 10 - i);
        assert_false(times_submit(&visit->folders, &visit->replay, times_of_world(&visit->world),
                                  &best, &error));
        assert_contains(error.message, paths[i].text);
        assert_file_contains(paths[i].text, "version = 99");
        assert_true(i == 1 || (best && listed(visit) == 80));
    }
    visit_free(visit);
}

TEST(a_time_belongs_to_whatever_can_change_a_run_and_to_nothing_else) {
    const char *const own = PROPERTY("own_enemies", "true");
    const struct {
        const char *properties, *objects, *tuning;
        bool kept;
    } rows[] = {{PROPERTY("title", "New") PROPERTY("gold", "9"), GOAL_AT(300) EMITTER, "", true},
                {"", GOAL_AT(300) EMITTER, "stick.deadzone=0.3 units.tile=8 spawn.x=1", true},
                {own, GOAL_AT(300) EMITTER, "enemy.hspeed=3 spawn.rate=2", true},
                {"", GOAL_AT(300) EMITTER, "enemy.hspeed=3", false},
                {"", GOAL_AT(300) EMITTER, "jump.height=73", false},
                {"", GOAL_AT(301) EMITTER, "", false},
                {"", GOAL_AT(300) EMITTER RUNE_AT(50, ""), "", false},
                {"", GOAL_AT(300), "", false}};
    Visit *visit = visit_keep("", GOAL_AT(300) EMITTER);
    assert_true(is_best(visit, 20));
    for (int i = 0; i < COUNT_OF(rows); i++) {
        Error error;
        assert_ok(
            open_keep(&visit->map, &visit->folders, rows[i].properties, rows[i].objects, &error),
            error);
        visit->params = tuned(rows[i].tuning);
        assert_int_equal(listed(visit), rows[i].kept ? 90 : 0);
    }
    visit_free(visit);
}

// These files are never regenerated. The run has a checkpoint, a zone, a fall and the Gorgon.
TEST(a_stored_time_is_found_and_its_replay_verifies) {
    Visit *visit = calloc(1, sizeof *visit);
    Error error;
    visit->folders = scratch_folders();
    copy_user_file(&visit->folders, "v2/castle/", "times/keep-37f8ffdb.ini");
    copy_user_file(&visit->folders, "v2/castle/", "replays/best-keep-37f8ffdb.replay");
    assert_ok(times_migrate(&visit->folders, &error), error);
    visit->params = sr_params_default();
    assert_ok(level_open(&visit->map, &(LevelRequest){.level = TEST_DATA "v2/castle/keep.tmx"},
                         &visit->folders, &visit->params.player, &error) &&
                  castle_prepare(&visit->map, &error),
              error);
    assert_ok(replay_load(&visit->replay, ghost_path(visit).text, &error), error);
    assert_int_equal(replay_verify(&visit->replay, &visit->world), 0);
    const Path copy = path_in(visit->folders.user, "copy.replay");
    assert_ok(replay_save(&visit->replay, copy.text, &error) &&
                  replay_load(&visit->replay, copy.text, &error),
              error);
    assert_int_equal(replay_verify(&visit->replay, &visit->world), 0);
    const BestTime time = times_of_world(&visit->world);
    assert_true(time.ticks > 0 && time.ticks == listed(visit) && time.tries == 2);
    assert_string_equal(
        times_best_replay(&visit->folders, &visit->replay.level, &visit->params).text,
        ghost_path(visit).text);
    visit_free(visit);
}

TEST(a_replay_with_a_damaged_line_of_the_castle_is_refused) {
    const char *const lines[] = {"zone 0 0 9 9",  "pattern 1",   "rune 0 0 9 9\npattern 33",
                                 "lair 33 60 60", "lair 1 0 60", "first_wave -1"};
    const Folders folders = scratch_folders();
    for (int i = 0; i < COUNT_OF(lines); i++) {
        char text[128];
        Replay replay = {0};
        Error error;
        FORMAT(text, "sinerun replay 2\nmode castle\n%s\nend 0\n", lines[i]);
        assert_false(
            replay_load(&replay, write_user_file(&folders, "a.replay", text).text, &error));
        assert_contains(error.message, "is not as it should be");
        replay_free(&replay);
    }
}

TEST(a_time_belongs_to_the_ground_however_that_is_cut_up_or_ordered) {
    static const Block CUTS[][3] = {
        {{.box = {0, 90, 100, 100}, BLOCK_SOLID, 1},
         {.box = {0, 50, 30, 90}, BLOCK_SOLID, 1},
         {.box = {40, 40, 60, 50}, BLOCK_ONE_WAY, 1}},
        {{.box = {40, 40, 60, 44}, BLOCK_ONE_WAY, 1},
         {.box = {30, 90, 100, 100}, BLOCK_SOLID, 1},
         {.box = {0, 50, 30, 100}, BLOCK_SOLID, 1}},
        {{.box = {40, 40, 60, 44}, BLOCK_ONE_WAY, 1},
         {.box = {30, 90, 100, 100}, BLOCK_SOLID, 1},
         {.box = {0, 50, 30, 100}, BLOCK_SOLID, 1, {9, 0}}},
    };
    const SrParams params = sr_params_default();
    Path ghosts[COUNT_OF(CUTS)];
    for (int i = 0; i < COUNT_OF(CUTS); i++) {
        Level level = {.name = "cut"};
        stage_start(&level.stage, (SrRect){0, 0, 100, 100});
        for (int k = 0; k < COUNT_OF(CUTS[i]); k++)
            stage_add(&level.stage, CUTS[i][k]);
        ghosts[i] = times_best_replay(&(Folders){.user = "user/"}, &level, &params);
        level_free(&level);
    }
    assert_string_equal(ghosts[0].text, ghosts[1].text);
    assert_string_not_equal(ghosts[1].text, ghosts[2].text);
}

TEST(a_slower_run_with_no_hit_earns_the_mark_which_a_faster_one_then_keeps) {
    Visit *visit = visit_keep("", GOAL_AT(300));
    const struct {
        int dawdle, hits, ticks;
        bool untouched;
    } runs[] = {{20, 1, 90, false}, {30, 0, 90, true}, {10, 2, 80, true}};
    for (int i = 0; i < COUNT_OF(runs); i++) {
        BestTime best = {0};
        bool was_best = false;
        Error error;
        run(visit, runs[i].dawdle);
        visit->world.health.hits = runs[i].hits;
        assert_ok(times_submit(&visit->folders, &visit->replay, times_of_world(&visit->world),
                               &was_best, &error) &&
                      times_load(&visit->folders, &visit->map.level, &visit->params, &best, &error),
                  error);
        assert_true(best.ticks == runs[i].ticks && best.untouched == runs[i].untouched);
    }
    write_user_file(&visit->folders, time_path(visit).text + strlen(visit->folders.user),
                    "[best]\nticks = 80\nhits = 0\n");
    BestTime old;
    Error error;
    assert_ok(times_load(&visit->folders, &visit->map.level, &visit->params, &old, &error), error);
    assert_true(old.untouched);
    visit_free(visit);
}

RUN_TESTS(CASE(a_replay_with_a_damaged_line_of_the_castle_is_refused),
          CASE(only_a_better_time_takes_the_place_of_the_best_and_its_ghost),
          CASE(a_run_that_is_tuned_or_unfinished_sets_no_time),
          CASE(a_better_or_unreadable_file_is_never_replaced),
          CASE(a_time_belongs_to_whatever_can_change_a_run_and_to_nothing_else),
          CASE(a_stored_time_is_found_and_its_replay_verifies),
          CASE(a_time_belongs_to_the_ground_however_that_is_cut_up_or_ordered),
          CASE(a_slower_run_with_no_hit_earns_the_mark_which_a_faster_one_then_keeps))
