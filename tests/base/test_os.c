// What os.h promises on every system.
#include "formats/preset_list.h"
#include "support/check.h"

#include <SDL.h>
#include <string.h>

#define ACCENTED "Zo\xC3\xAB \xE6\x97\xA5\xE6\x9C\xAC" // no one legacy code page has all of it

static void note_name(void *names, const char *name) {
    if (name[0] != '.')
        text_printf(names, "<%s>", name);
}

static void assert_holds_only(const char *folder, const char *wanted) {
    Text names = {0};
    os_list(folder, note_name, &names);
    assert_string_equal(names.data, wanted);
    text_free(&names);
}

TEST(a_name_in_any_script_is_saved_listed_and_read_with_its_bytes_unchanged) {
    const Path folder = path_in(scratch_folders().user, ACCENTED "/deeper/");
    const Path path = path_in(folder.text, ACCENTED ".ini");
    Error error;
    os_make_folder(folder.text);
    assert_ok(os_replace(path.text, "a\nb\r\n\x1A.", 7, &error), error);
    assert_holds_only(folder.text, "<" ACCENTED ".ini>");
    Text text = read_file(path.text);
    assert_string_equal(text.data, "a\nb\r\n\x1A.");
    text_free(&text);
    assert_true(os_is_file(path.text) && !os_is_folder(path.text));
    assert_true(os_is_folder(folder.text) && !os_is_file(folder.text));
}

TEST(a_save_replaces_the_file_changes_its_version_and_leaves_nothing_else) {
    const Folders folders = scratch_folders();
    const Path path = path_in(folders.user, "saved");
    Error error;
    assert_ok(os_check_writable(path.text, &error), error);
    assert_int_equal(os_version(path.text), 0);
    assert_ok(os_replace(path.text, "old", 3, &error), error);
    const uint64_t version = os_version(path.text);
    assert_true(version && version == os_version(path.text));
    assert_ok(os_replace(path.text, "new", 3, &error), error);
    assert_int_not_equal(os_version(path.text), version);
    assert_file_contains(path.text, "new");
    assert_holds_only(folders.user, "<saved>");

    assert_false(os_replace(folders.user, "new", 3, &error));
    assert_contains(error.message, "it is a folder");
    assert_false(os_check_writable(path_in(folders.user, "missing/saved").text, &error));
    assert_contains(error.message, "No such file");
}

static int close_soon(void *file) {
    SDL_Delay(30);
    return fclose(file);
}

TEST(a_save_outlasts_another_program_that_is_reading_the_file) {
    const Folders folders = scratch_folders();
    const Path path = write_user_file(&folders, "saved", "old");
    Error error;
    SDL_Thread *reader = SDL_CreateThread(close_soon, "reader", fopen(path.text, "rb"));
    const bool saved = os_replace(path.text, "new", 3, &error);
    SDL_WaitThread(reader, NULL);
    assert_ok(saved, error);
    assert_file_contains(path.text, "new");
}

TEST(a_file_has_one_absolute_path_whether_or_not_it_exists) {
    const Folders folders = scratch_folders();
    write_user_file(&folders, "inner/present", "");
    for (int exists = 0; exists < 2; exists++) {
        const char *name = exists ? "present" : "absent";
        char got[PATH_SIZE];
        os_absolute_path(path_in(folders.user, "inner/../inner/./%s", name).text, got);
        assert_string_equal(got, path_in(folders.user, "inner/%s", name).text);
    }
}

TEST(a_file_name_follows_the_systems_separators) {
    assert_string_equal(os_file_name("a/b/c.ini"), "c.ini");
    assert_string_equal(os_file_name("c.ini"), "c.ini");
    assert_string_equal(os_file_name("a/"), "");
#ifdef _WIN32
    assert_string_equal(os_file_name("C:\\a/b\\c.ini"), "c.ini");
    assert_string_equal(os_file_name("C:c.ini"), "c.ini");
#else
    assert_string_equal(os_file_name("a\\b:c.ini"), "a\\b:c.ini");
#endif
}

TEST(a_preset_name_that_windows_could_not_hold_is_refused_everywhere) {
    static const char *const DEVICES[] = {"CON",  "con.ini", "Nul", "aux.old",
                                          "prn ", "COM1",    "lpt9"};
    static const char *const MARKED[] = {"a:b", "a/b", "a\\b", "why?", "a*", "\"a\"", "<a>", "a|b"};
    static const char *const FINE[] = {"console", "com", "com10", "my con", "a.con", ACCENTED};
    const Folders folders = scratch_folders();
    PresetRef ref;
    Error error;
    for (int i = 0; i < COUNT_OF(DEVICES); i++) {
        assert_false(preset_place(&folders, DEVICES[i], &ref, &error));
        assert_contains(error.message, "for a device");
    }
    for (int i = 0; i < COUNT_OF(MARKED); i++) {
        assert_false(preset_place(&folders, MARKED[i], &ref, &error));
        assert_contains(error.message, "cannot hold any of");
    }
    for (int i = 0; i < COUNT_OF(FINE); i++)
        assert_ok(preset_place(&folders, FINE[i], &ref, &error) &&
                      os_replace(ref.path.text, "", 0, &error),
                  error);
}

RUN_TESTS(CASE(a_name_in_any_script_is_saved_listed_and_read_with_its_bytes_unchanged),
          CASE(a_save_replaces_the_file_changes_its_version_and_leaves_nothing_else),
          CASE(a_save_outlasts_another_program_that_is_reading_the_file),
          CASE(a_file_has_one_absolute_path_whether_or_not_it_exists),
          CASE(a_file_name_follows_the_systems_separators),
          CASE(a_preset_name_that_windows_could_not_hold_is_refused_everywhere))
