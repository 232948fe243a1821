// What a release has left in a user folder opens whole. The files are never regenerated.
#include "export/project.h"
#include "support/check.h"
#include "tuning/editor.h"
#include "tuning/history.h"

// A copy, since opening a folder may write to it.
static Folders folder_with(const char *const *names, int count) {
    const Folders folders = scratch_folders();
    for (int i = 0; i < count; i++) {
        Text text = read_file(path_in(TEST_DATA "v2/", "%s", names[i]).text);
        write_user_file(&folders, names[i], text.data);
        text_free(&text);
    }
    return folders;
}

// It was made from `--preset ice` by typing 0.777, Delete, typing 0.25, one step up and one undo.
TEST(the_history_the_autosave_and_a_recent_tuning) {
    static const char *const FILES[] = {"autosave.ini", "history.ini",
                                        "recent/000001_2027-01-02_12.59.ini"};
    const Folders folders = folder_with(FILES, COUNT_OF(FILES));
    Message message = {0};
    Editor *editor = calloc(1, sizeof *editor);
    Error error;
    editor->message = &message;
    assert_ok(editor_open(editor, &folders, &(Overrides){0}, &error), error);
    assert_string_equal(message.text, "");
    const SrPlayerParams *player = &editor_params(editor)->player;
    assert_exactly(player->acceleration, 0.25);
    editor_redo(editor);
    assert_exactly(player->acceleration, 0.26);
    for (int step = 0; step < 3; step++)
        editor_undo(editor);
    assert_true(player->acceleration == 0.777 && player->max_speed == 4.5);
    assert_string_equal(editor_name(editor).text, "ice*");

    PresetList recent = {0};
    editor_reset_all(editor);
    recent_scan(&recent, &folders);
    assert_int_equal(recent.count, 1);
    assert_string_equal(recent.presets[0].name, "2027-01-02 12:59");
    editor_load(editor, &recent.presets[0]);
    assert_true(player->acceleration == 0.777 && player->max_speed == 4.5);
    assert_string_equal(editor_name(editor).text, "ice*");
    preset_list_free(&recent);
    free(editor);
}

TEST(the_settings) {
    Settings settings;
    Error error;
    assert_ok(settings_load(&settings, &(Folders){.user = TEST_DATA "v2/"}, &error), error);
    assert_true(!settings.music && settings.lab_visited && settings.volume == 6);
    assert_true(settings.units == UNITS_TILES_SECONDS && settings.play_panel == PANEL_FULL);
    assert_ok(settings_load(&settings, &(Folders){.user = TEST_DATA "v3/"}, &error), error);
    assert_true(settings.music_volume == 4 && settings.assist_slower && !settings.assist_no_harm);
    assert_true(settings.lab_subject == SUBJECT_ENEMIES && settings.lab_unfolded == 5);
    assert_true(settings.window_width == 1000 && settings.window_height == 600 &&
                settings.fullscreen);
}

// The folder that it names is on no machine, so the refusal is what shows that it was read.
TEST(the_project) {
    Project project;
    Error error;
    assert_false(project_recall(&project, &(Folders){.user = TEST_DATA "v2/"}, &error));
    assert_contains(error.message, "no project at /games/Jam 2/H\u00F6hle/ now");
}

RUN_TESTS(CASE(the_history_the_autosave_and_a_recent_tuning), CASE(the_settings), CASE(the_project))
