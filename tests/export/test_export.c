// What can be seen of an export without running it. tests/e2e/exports.sh and engines.sh run them.
#include "export/project.h"

#include "support/check.h"

#include <string.h>

// The caller frees it.
static Text exported(Engine engine, ExportPart part, const char *assignments) {
    const Folders folders = scratch_folders();
    const SrParams params = tuned(assignments);
    Text code = {0};
    Error error;
    assert_ok(
        export_write(&code, &(Export){engine, part, &params, "mine", NULL, NULL}, &folders, &error),
        error);
    return code;
}

static bool is_intact(const Text *file) {
    ExportIdentity identity;
    return export_identify(file, &identity) && !identity.is_edited;
}

static void assert_has(Engine engine, ExportPart part, const char *assignments, const char *text) {
    Text code = exported(engine, part, assignments);
    assert_contains(code.data, text);
    text_free(&code);
}

TEST(every_export_is_sealed_tidy_and_names_its_own_file) {
    for (Engine engine = 0; engine < ENGINE_COUNT; engine++) {
        for (int variant = 0; variant < 2 * PART_COUNT; variant++) {
            const ExportPart part = (ExportPart)(variant / 2);
            if (!ENGINES[engine].files[part])
                continue;
            Text code = exported(engine, part, variant % 2 ? "player.view=top" : "");
            assert_true(is_intact(&code));
            assert_null(strstr(code.data, " \n"));
            assert_null(strstr(code.data, "$1"));
            assert_null(strstr(code.data, "centre_"));
            if (part != PART_RUN)
                assert_contains(code.data, ENGINES[engine].files[part]);
            text_free(&code);
        }
    }
}

TEST(an_export_takes_a_files_name_only_if_that_file_gave_itself_the_name) {
    const Folders folders = scratch_folders();
    const SrParams params = sr_params_default();
    for (int is_named = 0; is_named < 2; is_named++) {
        const Path path =
            write_user_file(&folders, "Hero.cs", is_named ? "// Save this as Hero.cs\n" : "\n");
        const Export request = {ENGINE_UNITY, PART_PLAYER, &params, "mine", path.text, NULL};
        Text code = {0};
        Error error;
        assert_ok(export_write(&code, &request, &folders, &error), error);
        assert_contains(code.data, is_named ? "class Hero :" : "class SinerunPlayer :");
        text_free(&code);
    }
}

TEST(the_run_in_gml_is_25_lines_at_most_in_the_articles_names) {
    static const char *const MODELS[] = {"linear", "sine", "tuned"};
    for (int variant = 0; variant < 12; variant++) {
        char choices[128];
        FORMAT(choices, "player.model=%s player.tilt=%s player.overshoot=%d", MODELS[variant / 4],
               variant & 1 ? "speed" : "accel", variant >> 1 & 1);
        Text code = exported(ENGINE_GML, PART_RUN, choices);
        int lines = 0;
        for (const char *at = code.data; *at; at++)
            lines += *at == '\n';
        assert_in_range(lines, 15, 25);
        assert_contains(code.data, "xspeed = 0;\nmaxxspeed = 4;\nacceleration = 0.05;\n");
        assert_int_equal(strstr(code.data, "accelerationreductionfactor") != NULL, variant >= 8);
        assert_int_equal(strstr(code.data, "sin(") != NULL, variant >= 4);
        text_free(&code);
    }
}

TEST(a_controller_shows_its_values_in_the_engines_units) {
    const char *values = "player.max_speed=5 jump.gravity=0.5 jump.height=64 jump.coyote=9 "
                         "units.tile=32 enemy.life=90";
    assert_has(ENGINE_GODOT, PART_USUAL, values, "extends CharacterBody2D\n");
    assert_has(ENGINE_GODOT, PART_USUAL, values, "px/s\") var max_speed := 300.0\n");
    assert_has(ENGINE_GODOT, PART_USUAL, values, "var jump_gravity := 1800.0\n");
    assert_has(ENGINE_GODOT, PART_USUAL, values, "var jump_coyote := 0.15\n");
    assert_has(ENGINE_GODOT, PART_ENEMY, values, "var enemy_life := 1.5\n");
    assert_has(ENGINE_UNITY, PART_USUAL, values, "double maxSpeed = 9.375;\n");
    assert_has(ENGINE_UNITY, PART_USUAL, values, "double jumpHeight = 2.0;\n");
    assert_has(ENGINE_GODOT, PART_USUAL, "stick.invert_x=on", "inverts the stick");
}

// `code`, with each `old` replaced, between `before` and `after`.
static bool is_intact_as(const Text *code, const char *before, const char *old, const char *new,
                         const char *after) {
    Text file = {0};
    text_printf(&file, "%s", before);
    const char *rest = code->data;
    for (const char *found; (found = strstr(rest, old)); rest = found + strlen(old))
        text_printf(&file, "%.*s%s", (int)(found - rest), rest, new);
    text_printf(&file, "%s%s", rest, after);
    const bool intact = is_intact(&file);
    text_free(&file);
    return intact;
}

TEST(a_seal_survives_saving_but_no_edit) {
    Text code = exported(ENGINE_LUA, PART_USUAL, "");
    assert_true(is_intact_as(&code, "", "\n", "\r\n", ""));
    assert_true(is_intact_as(&code, "", "\n", "\r", ""));
    assert_true(is_intact_as(&code, "\xEF\xBB\xBF", "\n", "\r\n", "\r\n \r\n"));
    assert_true(is_intact_as(&code, "", "replaced.\n", "replaced.", ""));

    assert_false(is_intact_as(&code, "", "max_speed = 4,", "max_speed = 5,", ""));
    assert_false(is_intact_as(&code, "", "\n\n", "\n", ""));
    assert_false(is_intact_as(&code, "", "replaced.", "replaced. Mine now.", ""));
    assert_false(is_intact_as(&code, "-- mine\n", "\n", "\n", ""));
    assert_false(is_intact_as(&code, "", "\n", "\n", "print(1)\n"));
    text_append(&code, "\0more", 5);
    assert_false(is_intact(&code));
    text_free(&code);
}

TEST(every_export_is_known_for_what_it_is_whatever_its_name) {
    static const char NAME[] = "\"amplitude\" using System; deadzone #include <";
    const Folders folders = scratch_folders();
    Script script = {0};
    Error error;
    assert_ok(script_parse(&script, "1*2", &error), error);
    const SrParams params = tuned("enemy.life=2");
    for (Engine engine = 0; engine < ENGINE_COUNT; engine++) {
        for (int variant = 0; variant < 2 * PART_COUNT; variant++) {
            const ExportPart part = (ExportPart)(variant / 2);
            if (!ENGINES[engine].files[part])
                continue;
            const bool is_check = variant % 2 && part != PART_RUN && part != PART_MOVER;
            Text code = {0};
            const Export request = {engine, part, &params, NAME, NULL, is_check ? &script : NULL};
            assert_ok(export_write(&code, &request, &folders, &error), error);
            ExportIdentity identity;
            assert_true(export_identify(&code, &identity));
            assert_int_equal(identity.engine, engine);
            assert_int_equal(identity.part, part == PART_USUAL && ENGINES[engine].is_controller
                                                ? PART_PLAYER
                                                : part);
            assert_int_equal(identity.is_check, is_check);
            assert_string_equal(identity.tuning, NAME);
            text_free(&code);
        }
    }
    script_free(&script);
}

// A file that version 1.1 wrote into a project must be known for ever.
TEST(an_export_replaces_only_the_same_thing) {
    static const struct {
        const char *file;
        Engine engine;
        ExportPart part;
    } OLD[] = {{"sinerun_player.gd", ENGINE_GODOT, PART_PLAYER},
               {"sinerun_spawner.gd", ENGINE_GODOT, PART_ENEMY},
               {"SinerunPlayer.cs", ENGINE_UNITY, PART_PLAYER},
               {"movement.lua", ENGINE_LUA, PART_USUAL}};
    for (int i = 0; i < COUNT_OF(OLD); i++) {
        Text old = read_file(path_in(TEST_DATA, "v2/exports/%s", OLD[i].file).text);
        ExportIdentity identity;
        assert_true(export_identify(&old, &identity));
        assert_string_equal(identity.tuning, "ice");
        for (int variant = 0; variant < ENGINE_COUNT * PART_COUNT; variant++) {
            const Engine engine = (Engine)(variant / PART_COUNT);
            const ExportPart part = (ExportPart)(variant % PART_COUNT);
            if (!ENGINES[engine].files[part] ||
                (part == PART_USUAL && ENGINES[engine].is_controller))
                continue;
            Text code = exported(engine, part, "");
            const Folders folders = scratch_folders();
            const Path path = write_user_file(&folders, "file", old.data);
            const bool is_same = engine == OLD[i].engine && part == OLD[i].part;
            Error error;
            assert_int_equal(export_save(path.text, &code, &error), is_same);
            assert_file_contains(path.text, is_same ? "preset \"mine\"" : "preset \"ice");
            if (!is_same)
                assert_contains(error.message, "is from 'export ");
            text_free(&code);
        }
        text_free(&old);
    }
}

TEST(a_tunings_name_becomes_a_name_that_every_engine_takes) {
    static const struct {
        const char *preset;
        Engine engine;
        ExportPart part;
        const char *file;
    } CASES[] = {{"hero*", ENGINE_GODOT, PART_USUAL, "hero_player.gd"},
                 {"celeste-like, changed", ENGINE_UNITY, PART_ENEMY, "CelesteLikeSpawner.cs"},
                 {"8 bit", ENGINE_UNITY, PART_PLAYER, "Sinerun8BitPlayer.cs"},
                 {"../Bats.v2", ENGINE_LUA, PART_ENEMY, "sinerun____bats_v2_spawner.lua"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Export request = {CASES[i].engine, CASES[i].part, .preset_name = CASES[i].preset};
        assert_string_equal(export_named_file(&request).text, CASES[i].file);
    }
}

TEST(a_godot_export_takes_its_actions_from_the_project_that_it_is_written_into) {
    static const char *const CASES[][4] = {
        {"[input]\n\nleft={\n\"events\": []\n}\nmove_left={\n}\nmove_left_p1={\n}\njump={\n}\n",
         "move_left", "ui_right", "jump"},
        {"[input]\r\n\"Walk Right\"={\r\n}\r\nP1Jump={\r\n}\r\n", "ui_left", "Walk Right",
         "P1Jump"},
        {"[input]\nlook_left={\n}\nwall_jump={\n}\n\"right\\\"\"={\n}\n[layers]\njump={\n}\n",
         "ui_left", "ui_right", "ui_accept"},
        {"jump={\n}\n", "ui_left", "ui_right", "ui_accept"},
    };
    const Folders folders = scratch_folders();
    const SrParams params = sr_params_default();
    const Path path = path_in(folders.user, "actors/hero.gd");
    os_make_folder(path_in(folders.user, "actors").text);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        write_user_file(&folders, "project.godot", CASES[i][0]);
        Text code = {0};
        Error error;
        const Export request = {ENGINE_GODOT, PART_USUAL, &params, "hero", path.text, NULL};
        assert_ok(export_write(&code, &request, &folders, &error), error);
        char wanted[256];
        FORMAT(wanted,
               "left_action := &\"%s\"\n@export var right_action := &\"%s\"\n@export var "
               "jump_action := &\"%s\"\n",
               CASES[i][1], CASES[i][2], CASES[i][3]);
        assert_contains(code.data, wanted);
        text_free(&code);
    }
}

// Games that users have exported look for this name, and wait for the time that it gives.
TEST(the_live_file_is_put_off_each_second_and_shares_its_folder) {
    const Folders folders = scratch_folders();
    write_user_file(&folders, "main.lua", "");
    Project project;
    Error error;
    assert_true(project_recognise(&project, folders.user));
    assert_ok(project_remember(&project, &folders, &error), error);
    const SrParams params = sr_params_default();
    const Path path = path_in(folders.user, ".sinerun/dc01a0a8.txt");
    LiveFile windows[3] = {0};
    live_update(&windows[2], &folders, &params, "killed", 999);
    live_update(&windows[0], &folders, &params, "post*", 1000);
    live_update(&windows[1], &folders, &params, "ice", 1000);
    assert_file_contains(path.text, "\nuntil 1002\nend\n");
    write_file(path.text, "untouched");
    live_update(&windows[0], &folders, &params, "post", 1000);
    assert_file_contains(path.text, "untouched");
    live_update(&windows[0], &folders, &params, "post", 1001);
    assert_file_contains(path.text, "\nuntil 1003\nend\n");
    live_close(&windows[1]);
    assert_file_contains(path_in(folders.user, ".sinerun/.gitignore").text, "*");
    live_close(&windows[0]);
    assert_int_equal(os_version(path_in(folders.user, ".sinerun").text), 0);
}

RUN_TESTS(CASE(every_export_is_sealed_tidy_and_names_its_own_file),
          CASE(an_export_takes_a_files_name_only_if_that_file_gave_itself_the_name),
          CASE(the_run_in_gml_is_25_lines_at_most_in_the_articles_names),
          CASE(a_controller_shows_its_values_in_the_engines_units),
          CASE(a_seal_survives_saving_but_no_edit),
          CASE(every_export_is_known_for_what_it_is_whatever_its_name),
          CASE(an_export_replaces_only_the_same_thing),
          CASE(a_tunings_name_becomes_a_name_that_every_engine_takes),
          CASE(a_godot_export_takes_its_actions_from_the_project_that_it_is_written_into),
          CASE(the_live_file_is_put_off_each_second_and_shares_its_folder))
