#include "io/tuning.h"
#include "support/check.h"

static Tuning *start(const Folders *folders) {
    Tuning *tuning = calloc(1, sizeof *tuning);
    Error error;
    assert_ok(tuning_start(tuning, folders, &error), error);
    return tuning;
}

static void set_turn(Tuning *tuning, double turn, int gesture) {
    SrParams params = tuning->now.params;
    params.player.turn = turn;
    tuning_edit(tuning, &params, gesture);
}

static void load(Tuning *tuning, const char *name) {
    PresetRef ref;
    Error error;
    assert_ok(shelf_find(tuning->folders, name, &ref, &error) && tuning_load(tuning, &ref, &error),
              error);
}

static void autosave(Tuning *tuning) {
    Error error;
    assert_ok(tuning_autosave(tuning, &error), error);
}

TEST(a_gesture_is_one_step_and_undo_is_bounded) {
    const Folders folders = scratch_folders();
    Tuning *tuning = start(&folders);
    set_turn(tuning, 2, 7);
    set_turn(tuning, 3, 7);
    set_turn(tuning, 4, 8);
    assert_true(tuning_undo(tuning) && tuning->now.params.player.turn == 3);
    assert_true(tuning_undo(tuning) && tuning->now.params.player.turn == 1);
    assert_false(tuning_undo(tuning));
    assert_true(tuning_redo(tuning) && tuning->now.params.player.turn == 3);
    for (int i = 0; i < 1000; i++)
        set_turn(tuning, 5 + i / 100.0, 0);
    assert_false(tuning_redo(tuning));
    for (int back = 1; back < UNDO_STEPS; back++)
        assert_true(tuning_undo(tuning) &&
                    tuning->now.params.player.turn == 5 + (999 - back) / 100.0);
    assert_false(tuning_undo(tuning));
    free(tuning);
}

TEST(the_autosave_returns_and_an_override_leaves_it_alone) {
    const Folders folders = scratch_folders();
    Tuning *first = start(&folders);
    load(first, "ice");
    set_turn(first, 2.5, 0);
    autosave(first);
    Tuning *second = start(&folders);
    tuning_override(second, &(Version){.params = tuned("player.turn=9")});
    autosave(second);
    Tuning *third = start(&folders);
    assert_true(sr_params_equal(&third->now.params, &first->now.params));
    assert_string_equal(third->now.source.name, "ice");
    set_turn(second, 8, 0);
    autosave(second);
    assert_file_contains(path_in(folders.user, "presets/previous-autosave.ini").text,
                         "\nturn = 2.5\n");
    free(first), free(second), free(third);
}

TEST(a_preset_keeps_the_stick_unless_it_names_it) {
    const Folders folders = scratch_folders();
    Tuning *tuning = start(&folders);
    const SrParams mine = tuned("stick.deadzone=0.3 stick.curve=0.5 player.brake=2");
    const SrParams wanted = tuned("stick.deadzone=0.1 stick.curve=0.5");
    tuning_edit(tuning, &mine, 0);
    load(tuning, write_user_file(&folders, "pad.ini", "[stick]\ndeadzone = 0.1").text);
    assert_true(sr_params_equal(&tuning->now.params, &wanted));
    free(tuning);
}

TEST(two_copies_and_a_broken_autosave_lose_nothing) {
    const Folders folders = scratch_folders();
    Tuning *first = calloc(1, sizeof *first);
    Error error;
    write_user_file(&folders, "autosave.ini", "[player]\nturn = oops");
    assert_false(tuning_start(first, &folders, &error));
    set_turn(first, 2, 0);
    autosave(first);
    Tuning *second = start(&folders);
    set_turn(first, 3, 0);
    autosave(first);
    set_turn(second, 4, 0);
    autosave(second);
    assert_file_contains(path_in(folders.user, "presets/rescued.ini").text, "turn = oops");
    assert_file_contains(path_in(folders.user, "presets/rescued-2.ini").text, "\nturn = 3\n");
    assert_file_contains(path_in(folders.user, "autosave.ini").text, "\nturn = 4\n");
    set_turn(first, 5, 0);
    autosave(first);
    Tuning *third = start(&folders);
    set_turn(third, 6, 0);
    autosave(third);
    set_turn(first, 7, 0);
    autosave(first);
    assert_file_contains(path_in(folders.user, "presets/rescued-3.ini").text, "\nturn = 4\n");
    assert_file_contains(path_in(folders.user, "presets/rescued-4.ini").text, "\nturn = 6\n");
    free(first), free(second), free(third);
}

TEST(saving_asks_before_replacing_and_keeps_comments) {
    const Folders folders = scratch_folders();
    const Path path =
        write_user_file(&folders, "presets/hero.ini", "; My hero\n[player]\nturn = 2 ; snappy\n");
    const char *const refused[] = {"tight", "TIGHT", "autosave", "../up",
                                   "a/b",   "",      ".hidden",  "new\nline"};
    Tuning *tuning = start(&folders);
    Error error;
    set_turn(tuning, 5, 0);
    for (int i = 0; i < COUNT_OF(refused); i++)
        assert_int_equal(tuning_save_as(tuning, refused[i], true, &error), SAVE_FAILED);
    assert_int_equal(tuning_save_as(tuning, "Hero", false, &error), SAVE_WOULD_REPLACE);
    assert_file_contains(path.text, "turn = 2 ; snappy");
    assert_int_equal(tuning_save_as(tuning, "hero", true, &error), SAVE_DONE);
    set_turn(tuning, 6, 0);
    assert_int_equal(tuning_save_as(tuning, "hero", false, &error), SAVE_DONE);
    assert_file_contains(path.text, "; My hero\n[player]\nturn = 6 ; snappy\n");
    assert_false(version_is_modified(&tuning->now));
    free(tuning);
}

TEST(saving_asks_when_the_file_is_not_the_one_that_was_loaded) {
    const Folders folders = scratch_folders();
    const Path mine = write_user_file(&folders, "presets/hero.ini", "[player]\nturn = 9");
    Tuning *first = start(&folders);
    Error error;
    load(first, write_user_file(&folders, "hero.ini", "[player]\nturn = 2").text);
    autosave(first);
    Tuning *second = start(&folders);
    assert_int_equal(tuning_save_as(second, "hero", false, &error), SAVE_WOULD_REPLACE);
    load(second, "hero");
    load(second, "ice");
    write_file(mine.text, "[player]\nturn = 10.5");
    assert_true(tuning_undo(second));
    assert_int_equal(tuning_save_as(second, "hero", false, &error), SAVE_WOULD_REPLACE);
    free(first), free(second);
}

// Polls three times, and checks that the value never goes anywhere but from `old` to `new`.
static void watch(Tuning *tuning, double old, double new) {
    Error error;
    for (int i = 0; i < 3; i++) {
        assert_int_not_equal(tuning_watch(tuning, &error), RELOAD_FAILED);
        assert_true(tuning->now.params.player.turn == old || tuning->now.params.player.turn == new);
    }
    assert_exactly(tuning->now.params.player.turn, new);
}

TEST(every_way_of_saving_reloads_with_no_reset_between) {
    const Folders folders = scratch_folders();
    const Path path = write_user_file(&folders, "live.ini", "[player]\nturn = 2");
    Tuning *tuning = start(&folders);
    Error error;
    load(tuning, path.text);
    write_file(path.text, ""); // truncate, then write
    watch(tuning, 2, 2);
    write_file(path.text, "; half\n[player]\n");
    watch(tuning, 2, 2);
    write_file(path.text, "[player]\nturn = 3");
    watch(tuning, 2, 3);
    assert_int_equal(rename(write_user_file(&folders, "new", "[player]\nturn = 4").text, path.text),
                     0);
    watch(tuning, 3, 4);
    remove(path.text);
    watch(tuning, 4, 4);
    write_file(path.text, "[player]\nturn = 5.0");
    watch(tuning, 4, 5);
    write_file(path.text, "[player]\nturn = 6"); // twice in one second
    write_file(path.text, "[player]\nturn = 7");
    watch(tuning, 5, 7);
    set_turn(tuning, 8, 0);
    write_file(path.text, "[player]\nturn = 7 ; only a comment is new");
    watch(tuning, 8, 8);
    write_file(path.text, "[player]\nturn = 700");
    tuning_watch(tuning, &error);
    assert_int_equal(tuning_watch(tuning, &error), RELOAD_FAILED);
    assert_contains(error.message, "live.ini:2: player.turn");
    assert_exactly(tuning->now.params.player.turn, 8);
    free(tuning);
}

RUN_TESTS(CASE(a_gesture_is_one_step_and_undo_is_bounded),
          CASE(the_autosave_returns_and_an_override_leaves_it_alone),
          CASE(a_preset_keeps_the_stick_unless_it_names_it),
          CASE(two_copies_and_a_broken_autosave_lose_nothing),
          CASE(saving_asks_before_replacing_and_keeps_comments),
          CASE(saving_asks_when_the_file_is_not_the_one_that_was_loaded),
          CASE(every_way_of_saving_reloads_with_no_reset_between))
