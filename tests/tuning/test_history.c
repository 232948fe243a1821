// Whatever replaces a tuning or a calibration, it is not lost.
#include "formats/calibration.h"
#include "support/check.h"
#include "tuning/editor.h"
#include "tuning/history.h"

#define PAD_A "030000005e0400008e02000014010000"
#define PAD_B "030000004c050000c405000011810000"

typedef struct {
    Editor editor;
    Message message;
} Window;

static Editor *open_window(const Folders *folders, const char *preset, const char *set) {
    Window *window = calloc(1, sizeof *window);
    Error error;
    window->editor.message = &window->message;
    assert_ok(
        editor_open(&window->editor, folders, &(Overrides){preset, &set, set != NULL}, &error),
        error);
    return &window->editor;
}

static void autosave(Editor *editor) {
    Error error;
    assert_ok(editor_autosave(editor, &error), error);
}

static void quit(Editor *editor) {
    autosave(editor);
    free(editor);
}

static void type(Editor *editor, const char *key, double value) {
    SrParams params = *editor_params(editor);
    assert_true(sr_param_set(&params, sr_param_find(key), value));
    editor_set(editor, &params, 0);
}

static int recent_count(const Folders *folders, const char *holding) {
    PresetList list = {0};
    int count = 0;
    recent_scan(&list, folders);
    for (int i = 0; i < list.count; i++) {
        Text text = read_file(list.presets[i].path.text);
        count += strstr(text.data, holding) != NULL;
        text_free(&text);
    }
    preset_list_free(&list);
    return count;
}

static void reload(Editor *editor) {
    Error error;
    history_watch(&editor->history, &error);
    assert_int_equal(history_watch(&editor->history, &error), RELOAD_DONE);
    editor_measure(editor);
}

TEST(a_typed_value_outlives_whatever_replaces_it) {
    enum { LOADING, RESETTING, RESTARTING, RELOADING, UNDOING, WAYS };
    for (int way = 0; way < WAYS; way++) {
        const Folders folders = scratch_folders();
        const Path path = write_user_file(&folders, "mine.ini", "[player]\nturn = 2");
        Editor *editor = open_window(&folders, path.text, NULL);
        type(editor, "player.brake", 0.777);
        if (way == LOADING) {
            editor_load_named(editor, "ice");
        } else if (way == RESETTING) {
            editor_reset_all(editor);
        } else if (way == RELOADING) {
            write_file(path.text, "[player]\nturn = 3.5");
            reload(editor);
        } else if (way == UNDOING) {
            editor_undo(editor);
        }
        for (int start = 0; way == RESTARTING && start < 2; start++) {
            quit(editor);
            editor = open_window(&folders, start ? "ice" : "heavy", NULL);
            type(editor, "player.turn", 5);
        }
        for (int step = 0; step < 2 * UNDO_STEPS; step++)
            type(editor, "player.turn", 1 + step / 100.0);
        assert_true(editor_params(editor)->player.brake != 0.777);
        quit(editor);
        assert_int_equal(recent_count(&folders, "\nbrake = 0.777\n"), 1);
    }
}

TEST(undo_and_redo_work_after_a_restart) {
    const Folders folders = scratch_folders();
    Editor *editor = open_window(&folders, "ice", NULL);
    type(editor, "player.turn", 0.777);
    editor_reset_all(editor);
    type(editor, "player.turn", 4);
    editor_undo(editor);
    quit(editor);
    editor = open_window(&folders, NULL, NULL);
    assert_exactly(editor_params(editor)->player.turn, 1);
    editor_undo(editor);
    assert_exactly(editor_params(editor)->player.turn, 0.777);
    assert_string_equal(editor_name(editor).text, "ice*");
    editor_redo(editor);
    editor_redo(editor);
    assert_exactly(editor_params(editor)->player.turn, 4);
    quit(editor);
}

TEST(recent_tunings_are_bounded_dated_and_never_tuned_over) {
    const Folders folders = scratch_folders();
    const Path notes = write_user_file(&folders, "recent/notes.ini", "; mine");
    Editor *editor = open_window(&folders, NULL, NULL);
    for (int line = 1; line <= MAX_RECENT + 5; line++) {
        type(editor, "jump.height", 100 + line);
        editor_reset_all(editor);
    }
    PresetList list = {0};
    recent_scan(&list, &folders);
    assert_int_equal(list.count, MAX_RECENT);
    assert_true(strlen(list.presets[0].name) == strlen("2027-01-02 11:52") &&
                list.presets[0].name[13] == ':');
    editor_load(editor, &list.presets[MAX_RECENT - 1]);
    assert_exactly(editor_params(editor)->jump.height, 106);
    editor_load(editor, &list.presets[0]);
    assert_string_equal(editor_name(editor).text, "post*");
    type(editor, "jump.height", 50);
    quit(editor);
    assert_file_contains(list.presets[0].path.text, "; post with jump.height 205\n");
    assert_file_contains(notes.text, "; mine");
    preset_list_free(&list);
}

TEST(two_windows_and_broken_files_lose_nothing) {
    const Folders folders = scratch_folders();
    write_user_file(&folders, "autosave.ini", "[player]\nturn = oops");
    write_user_file(&folders, "history.ini", "[sinerun]\nversion = 9");
    Editor *windows[] = {open_window(&folders, NULL, NULL), open_window(&folders, NULL, NULL)};
    assert_true(windows[0]->message->is_error);
    for (int turn = 2; turn < 12; turn++) {
        type(windows[turn % 2], "player.turn", turn);
        autosave(windows[turn % 2]);
    }
    assert_int_equal(recent_count(&folders, "turn = oops"), 1);
    assert_int_equal(recent_count(&folders, "\nturn = 10\n"), 1);
    assert_int_equal(recent_count(&folders, "\nturn = 11\n"), 1);
    assert_int_equal(recent_count(&folders, ""), 3);
    assert_file_contains(path_in(folders.user, "history.ini.old").text, "version = 9");
    quit(windows[0]);
    quit(windows[1]);
}

TEST(a_preset_changes_the_stick_only_where_that_is_meant) {
    const Folders folders = scratch_folders();
    const SrParams curved = tuned("stick.curve=0.5");
    Text printed = {0};
    preset_write(&printed, &curved, true);
    const Path path = write_user_file(&folders, "printed.ini", printed.data);
    Editor *editor = open_window(&folders, NULL, "stick.deadzone=0.3");
    const SrStickParams *stick = &editor_params(editor)->stick;
    editor_try(editor, &(PresetRef){.path = path});
    assert_true(stick->deadzone == 0.3 && stick->curve == 0);
    editor_load_named(editor, path.text);
    assert_true(stick->deadzone == 0.3 && stick->curve == 0.5);
    write_file(path.text, "[stick]\ndeadzone = 0.2\ncurve = 0\n[player]\nturn = 2");
    reload(editor);
    assert_true(stick->deadzone == 0.3 && stick->curve == 0);
    text_free(&printed);
    quit(editor);
}

TEST(a_calibration_belongs_to_its_pad_and_can_be_undone) {
    const Folders folders = scratch_folders();
    const SrStickParams cured = tuned("stick.deadzone=0.07 stick.centre_x=0.25").stick;
    Editor *editor = open_window(&folders, NULL, NULL);
    const SrStickParams *stick = &editor_params(editor)->stick;
    editor_use_pad(editor, PAD_A);
    editor_calibrate(editor, PAD_A, &cured);
    editor_load_named(editor, write_user_file(&folders, "p.ini", "[stick]\ndeadzone = 0.4").text);
    assert_true(stick->deadzone == 0.07 && stick->centre_x == 0.25);
    editor_undo(editor);
    type(editor, "stick.deadzone", 0.1);
    editor_undo(editor);
    assert_exactly(stick->deadzone, 0.07);
    editor_use_pad(editor, PAD_B);
    assert_true(stick->deadzone == 0.2 && stick->centre_x == 0);
    type(editor, "stick.centre_y", -0.1);
    quit(editor);

    editor = open_window(&folders, NULL, "stick.deadzone=0.5");
    stick = &editor_params(editor)->stick;
    assert_exactly(stick->centre_y, 0);
    assert_exactly(editor_stick_of(editor, PAD_B).centre_y, -0.1);
    editor_use_pad(editor, PAD_A);
    assert_true(stick->deadzone == 0.5 && stick->centre_x == 0.25);
    editor_calibrate(editor, PAD_A, &cured);
    assert_exactly(stick->deadzone, 0.07);
    quit(editor);
    SrStickParams stored = {0};
    Error error;
    assert_ok(calibration_load(&folders, PAD_A, &stored, &error), error);
    assert_exactly(stored.deadzone, 0.07);
}

TEST(only_set_wins_over_a_calibration_whatever_the_tuning_held) {
    const Folders folders = scratch_folders();
    const SrStickParams cured = tuned("stick.deadzone=0.07 stick.curve=0.5").stick;
    const Path path = write_user_file(&folders, "p.ini", "[stick]\ncurve = 0.9");
    Error error;
    assert_ok(calibration_save(&folders, PAD_A, &cured, &cured, &error), error);
    Editor *editor = open_window(&folders, path.text, "stick.deadzone=0.2"); // the default
    editor_use_pad(editor, PAD_A);
    assert_exactly(editor_params(editor)->stick.deadzone, 0.2);
    assert_exactly(editor_params(editor)->stick.curve, 0.5);
    quit(editor);
}

TEST(the_autosave_opened_by_its_path_is_not_reloaded_over_what_is_tuned) {
    const Folders folders = scratch_folders();
    const Path path = write_user_file(&folders, "autosave.ini", "[player]\nturn = 2");
    Editor *editor = open_window(&folders, path.text, NULL);
    Error error;
    type(editor, "player.turn", 3);
    autosave(editor);
    type(editor, "player.turn", 4);
    for (int look = 0; look < 2; look++)
        assert_int_equal(history_watch(&editor->history, &error), RELOAD_NONE);
    assert_exactly(editor->history.now.params.player.turn, 4);
    quit(editor);
}

TEST(a_calibration_never_leaves_its_pad) {
    const Folders folders = scratch_folders();
    const SrStickParams cured = tuned("stick.deadzone=0.35 stick.outer=0.2").stick;
    Editor *editor = open_window(&folders, NULL, NULL);
    editor_use_pad(editor, PAD_A);
    editor_calibrate(editor, PAD_A, &cured);
    type(editor, "stick.deadzone", 0.36);
    type(editor, "player.turn", 2);
    assert_exactly(editor_params(editor)->stick.deadzone, 0.36);
    const SrParams wanted = tuned("player.turn=2");
    SrParams portable = editor_portable_params(editor);
    assert_true(sr_params_equal(&portable, &wanted));

    const SrParams recorded = *editor_params(editor);
    editor->replayed = &recorded;
    portable = editor_portable_params(editor);
    assert_true(sr_params_equal(&portable, &wanted));
    quit(editor);
    assert_file_contains(autosave_path(&folders).text, "deadzone = 0.2\n");
}

TEST(tuning_and_undoing_again_and_again_leaves_one_copy_in_recent) {
    const Folders folders = scratch_folders();
    Editor *editor = open_window(&folders, NULL, NULL);
    type(editor, "player.brake", 0.777);
    editor_reset_all(editor);
    for (int i = 0; i < MAX_RECENT + 5; i++) {
        type(editor, "player.turn", 3);
        autosave(editor);
        editor_undo(editor);
    }
    type(editor, "player.turn", 3); // passing through a kept tuning does not take it away
    autosave(editor);
    type(editor, "player.turn", 4);
    quit(editor);
    assert_int_equal(recent_count(&folders, "brake = 0.777"), 1);
    assert_int_equal(recent_count(&folders, "\nturn = 3\n"), 1);
    assert_int_equal(recent_count(&folders, ""), 3);
}

TEST(a_damaged_history_is_named_with_its_own_fault) {
    const Folders folders = scratch_folders();
    write_user_file(&folders, "autosave.ini", "[player]\novershoot = 0\n");
    write_user_file(&folders, "history.ini", "[0]\nplayer.turn = oops\n");
    Editor *editor = open_window(&folders, NULL, NULL);
    assert_contains(editor->message->text, "history.ini:2: player.turn: 'oops'");
    quit(editor);
}

RUN_TESTS(CASE(only_set_wins_over_a_calibration_whatever_the_tuning_held),
          CASE(the_autosave_opened_by_its_path_is_not_reloaded_over_what_is_tuned),
          CASE(a_typed_value_outlives_whatever_replaces_it),
          CASE(undo_and_redo_work_after_a_restart),
          CASE(recent_tunings_are_bounded_dated_and_never_tuned_over),
          CASE(two_windows_and_broken_files_lose_nothing),
          CASE(a_preset_changes_the_stick_only_where_that_is_meant),
          CASE(a_calibration_belongs_to_its_pad_and_can_be_undone),
          CASE(a_calibration_never_leaves_its_pad),
          CASE(tuning_and_undoing_again_and_again_leaves_one_copy_in_recent),
          CASE(a_damaged_history_is_named_with_its_own_fault))
