#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier): for chdir
#include "support/check.h"
#include "tuning/editor.h"
#include "tuning/history.h"

#include <unistd.h>

static History *start(const Folders *folders) {
    History *history = calloc(1, sizeof *history);
    Error error;
    assert_ok(autosave_restore(history, folders, &error), error);
    return history;
}

static void set_turn(History *history, double turn, int gesture) {
    SrParams params = history->now.params;
    params.player.turn = turn;
    history_edit(history, &params, NULL, gesture);
}

static void load(History *history, const char *name) {
    Tuning tuning = history->now;
    Error error;
    assert_ok(tuning_override(&tuning, &(Overrides){.preset = name}, history->folders, &error),
              error);
    history_adopt(history, &tuning);
}

static void autosave(History *history) {
    Error error;
    assert_ok(autosave_write(history, &error), error);
}

TEST(a_gesture_is_one_step_and_undo_is_bounded) {
    const Folders folders = scratch_folders();
    History *history = start(&folders);
    set_turn(history, 2, 7);
    set_turn(history, 3, 7);
    set_turn(history, 4, 8);
    assert_true(history_undo(history) && history->now.params.player.turn == 3);
    assert_true(history_undo(history) && history->now.params.player.turn == 1);
    assert_false(history_undo(history));
    assert_true(history_redo(history) && history->now.params.player.turn == 3);
    for (int i = 0; i < 1000; i++)
        set_turn(history, 5 + i / 100.0, 0);
    assert_false(history_redo(history));
    for (int back = 1; back < UNDO_STEPS; back++)
        assert_true(history_undo(history) &&
                    history->now.params.player.turn == 5 + (999 - back) / 100.0);
    assert_false(history_undo(history));
    free(history);
}

TEST(the_autosave_returns_and_an_override_leaves_it_alone) {
    const Folders folders = scratch_folders();
    History *first = start(&folders);
    load(first, "ice");
    set_turn(first, 2.5, 0);
    autosave(first);
    History *second = start(&folders);
    history_override(second, &(Tuning){.params = tuned("player.turn=9")});
    autosave(second);
    History *third = start(&folders);
    assert_true(sr_params_equal(&third->now.params, &first->now.params));
    assert_string_equal(third->now.source.name, "ice");
    free(first), free(second), free(third);
}

static double turn_of(const Folders *folders, const char *wanted) {
    Tuning tuning = tuning_default(folders);
    Error error;
    assert_ok(tuning_override(&tuning, &(Overrides){.preset = wanted}, folders, &error), error);
    return tuning.params.player.turn;
}

TEST(what_is_named_or_listed_is_what_loads) {
    const Folders folders = scratch_folders();
    write_user_file(&folders, "presets/hero.ini.ini", "[player]\nturn = 2");
    write_user_file(&folders, "presets/ice.ini", "[player]\nturn = 3");
    write_user_file(&folders, "presets/heavy.INI", "[player]\nturn = 4");
    write_user_file(&folders, "presets/autosave.ini", "[player]\nturn = 5");
    write_user_file(&folders, "presets/previous-autosave.ini", "[player]\nturn = 6");
    assert_int_equal(chdir(folders.user), 0);
    assert_exactly(turn_of(&folders, "ice"), 3);
    assert_exactly(turn_of(&folders, "hero.ini"), 2);
    write_user_file(&folders, "hero.ini", "[player]\nturn = 7");
    assert_exactly(turn_of(&folders, "hero.ini"), 7);
    assert_int_equal(chdir("/"), 0);

    PresetList list = {0};
    int own = 0;
    preset_list_scan(&list, &folders);
    for (const PresetRef *ref = list.presets; ref < list.presets + list.count; ref++) {
        assert_exactly(turn_of(&folders, ref->name), turn_of(&folders, ref->path.text));
        own += ref->kind == PRESET_OWN;
    }
    assert_int_equal(own, 5);
    preset_list_free(&list);
}

TEST(saving_asks_before_replacing_and_keeps_comments) {
    const Folders folders = scratch_folders();
    const Path path =
        write_user_file(&folders, "presets/hero.ini", "; My hero\n[player]\nturn = 2 ; snappy\n");
    const char *const refused[] = {"tight", "TIGHT", "autosave", "../up",
                                   "a/b",   "",      ".hidden",  "new\nline"};
    History *history = start(&folders);
    Error error;
    set_turn(history, 5, 0);
    for (int i = 0; i < COUNT_OF(refused); i++)
        assert_int_equal(history_save_as(history, refused[i], true, &error), SAVE_FAILED);
    assert_int_equal(history_save_as(history, "Hero", false, &error), SAVE_WOULD_REPLACE);
    assert_file_contains(path.text, "turn = 2 ; snappy");
    assert_int_equal(history_save_as(history, "hero", true, &error), SAVE_DONE);
    set_turn(history, 6, 0);
    assert_int_equal(history_save_as(history, "hero", false, &error), SAVE_DONE);
    assert_file_contains(path.text, "; My hero\n[player]\nturn = 6 ; snappy\n");
    assert_false(tuning_is_modified(&history->now));
    free(history);
}

TEST(saving_asks_when_the_file_is_not_the_one_that_was_loaded) {
    const Folders folders = scratch_folders();
    const Path mine = write_user_file(&folders, "presets/hero.ini", "[player]\nturn = 9");
    History *first = start(&folders);
    Error error;
    load(first, write_user_file(&folders, "hero.ini", "[player]\nturn = 2").text);
    autosave(first);
    History *second = start(&folders);
    assert_int_equal(history_save_as(second, "hero", false, &error), SAVE_WOULD_REPLACE);
    load(second, "hero");
    load(second, "ice");
    write_file(mine.text, "[player]\nturn = 10.5");
    assert_true(history_undo(second));
    assert_int_equal(history_save_as(second, "hero", false, &error), SAVE_WOULD_REPLACE);
    free(first), free(second);
}

// Polls three times, and checks that the value never goes anywhere but from `old` to `new`.
static void watch(History *history, double old, double new) {
    Error error;
    for (int i = 0; i < 3; i++) {
        assert_int_not_equal(history_watch(history, &error), RELOAD_FAILED);
        assert_true(history->now.params.player.turn == old ||
                    history->now.params.player.turn == new);
    }
    assert_exactly(history->now.params.player.turn, new);
}

TEST(every_way_of_saving_reloads_with_no_reset_between) {
    const Folders folders = scratch_folders();
    const Path path = write_user_file(&folders, "live.ini", "[player]\nturn = 2");
    History *history = start(&folders);
    Error error;
    load(history, path.text);
    write_file(path.text, ""); // truncate, then write
    watch(history, 2, 2);
    write_file(path.text, "; half\n[player]\n");
    watch(history, 2, 2);
    write_file(path.text, "[player]\nturn = 3");
    watch(history, 2, 3);
    assert_true(os_rename(write_user_file(&folders, "new", "[player]\nturn = 4").text, path.text));
    watch(history, 3, 4);
    remove(path.text);
    watch(history, 4, 4);
    write_file(path.text, "[player]\nturn = 5.0");
    watch(history, 4, 5);
    write_file(path.text, "[player]\nturn = 6"); // twice in one second
    write_file(path.text, "[player]\nturn = 7");
    watch(history, 5, 7);
    set_turn(history, 8, 0);
    write_file(path.text, "[player]\nturn = 7 ; only a comment is new");
    watch(history, 8, 8);
    write_file(path.text, "[player]\nturn = 700");
    history_watch(history, &error);
    assert_int_equal(history_watch(history, &error), RELOAD_FAILED);
    assert_contains(error.message, "live.ini:2: player.turn");
    assert_exactly(history->now.params.player.turn, 8);
    free(history);
}

RUN_TESTS(CASE(a_gesture_is_one_step_and_undo_is_bounded),
          CASE(the_autosave_returns_and_an_override_leaves_it_alone),
          CASE(what_is_named_or_listed_is_what_loads),
          CASE(saving_asks_before_replacing_and_keeps_comments),
          CASE(saving_asks_when_the_file_is_not_the_one_that_was_loaded),
          CASE(every_way_of_saving_reloads_with_no_reset_between))
