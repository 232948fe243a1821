// Exporting from the window: the F4 page, dropped projects, and the key that writes to them.
#include "support/rig.h"
#include "tuning/tunables.h"

static Path user_path(const Rig *rig, const char *name) {
    return path_in(rig->system.folders.user, "%s", name);
}

// `entries` ends with NULL, and one that ends in a slash is a folder.
static void make_project(const Rig *rig, const char *const *entries) {
    for (; *entries; entries++) {
        if (text_ends_with(*entries, "/"))
            os_make_folder(user_path(rig, *entries).text);
        else
            write_file(user_path(rig, *entries).text, "\n");
    }
}

#define MAKE_PROJECT(rig, ...) make_project(rig, (const char *const[]){__VA_ARGS__, NULL})

static void drop(Rig *rig, const char *name) {
    push_drop(user_path(rig, name).text);
    rig_frames(rig, 1);
}

static void assert_copied(const char *part) {
    char *copied = SDL_GetClipboardText();
    assert_contains(copied, part);
    SDL_free(copied);
}

TEST(the_page_has_a_row_for_each_engine_and_copies_the_part_chosen) {
    Rig rig;
    rig_start(&rig, SCREEN_LAB, "player.max_speed=5");
    rig_tap(&rig, SDL_SCANCODE_F4);
    const Menu *menu = &rig.app->overlays.menu;
    int rows = 0;
    for (int i = 0; i < menu->count; i++)
        rows += menu->items[i].command.action == ACTION_EXPORT_FOR;
    assert_int_equal(rows, 7);
    assert_contains(menu->footer, "drop your project's folder");
    rig_tap(&rig, SDL_SCANCODE_RETURN);
    assert_copied("xspeed = 0;\nmaxxspeed = 5;\n");
    rig_tap(&rig, SDL_SCANCODE_F4);
    rig_choose(&rig, "Godot 4");
    assert_copied("var max_speed := 300.0\n");

    rig_tap(&rig, SDL_SCANCODE_F4);
    rig_choose(&rig, "Which part");
    rig_choose(&rig, "Which part");
    rig_choose(&rig, "Which part");
    rig_choose(&rig, "Unity");
    assert_copied("class SinerunSpawner : MonoBehaviour");
    assert_contains(rig_message(&rig), "SinerunSpawner.cs");
    rig_close(&rig);
}

TEST(a_file_and_a_check_are_saved_under_the_name_in_their_comment) {
    Rig rig;
    rig_start(&rig, SCREEN_LAB, NULL);
    rig_tap(&rig, SDL_SCANCODE_F4);
    rig_choose(&rig, "Send it to");
    rig_choose(&rig, "L\u00D6VE");
    assert_file_contains(user_path(&rig, "exports/post-lua/movement.lua").text,
                         "Save this as movement.lua");
    rig_tap(&rig, SDL_SCANCODE_F4);
    rig_choose(&rig, "Send it to");
    rig_choose(&rig, "L\u00D6VE");
    assert_file_contains(user_path(&rig, "exports/post-lua/check_movement.lua").text,
                         "sinerun check: ok");
    rig_close(&rig);
}

TEST(a_dropped_project_says_the_engine_and_where_each_file_goes) {
    static const struct {
        const char *dropped, *file, *says;
    } CASES[] = {
        {"godot", "godot/post_player.gd", "Save this as post_player.gd"},
        {"godot/project.godot", "godot/post_player.gd", "Save this as post_player.gd"},
        {"old/", "old/post_player.gd", "for Godot 3 and 4"},
        {"unity", "unity/Assets/PostPlayer.cs", "class PostPlayer : MonoBehaviour"},
        {"maker/Game.yyp", "maker/scripts/sinerun/sinerun.gml", "This is sinerun.gml"},
        {"l\u00F6ve game", "l\u00F6ve game/post_player.lua", "require \"post_player\""},
    };
    Rig rig;
    rig_start(&rig, SCREEN_LAB, NULL);
    MAKE_PROJECT(&rig, "godot/", "godot/project.godot", "old/", "unity/", "unity/Assets/",
                 "unity/ProjectSettings/", "maker/", "maker/Game.yyp", "maker/scripts/",
                 "maker/scripts/sinerun/", "maker/scripts/sinerun/sinerun.yy",
                 "maker/scripts/sinerun/sinerun.gml", "l\u00F6ve game/", "l\u00F6ve game/main.lua");
    write_file(user_path(&rig, "old/project.godot").text, "config_version=4\r\n");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        drop(&rig, CASES[i].dropped);
        assert_contains(rig_message(&rig), "F8 now writes");
        rig_tap(&rig, SDL_SCANCODE_F8);
        assert_contains(rig_message(&rig), "Wrote ");
        assert_file_contains(user_path(&rig, CASES[i].file).text, CASES[i].says);
    }
    rig_close(&rig);
}

TEST(the_key_writes_the_latest_values_after_a_restart_but_never_over_an_edit) {
    Rig rig;
    rig_start(&rig, SCREEN_LAB, NULL);
    MAKE_PROJECT(&rig, "game/", "game/project.godot", "game/actors/");
    const Path player = user_path(&rig, "game/post_player.gd");
    const Path moved = user_path(&rig, "game/actors/knight.gd");
    drop(&rig, "game");
    assert_int_equal(os_version(player.text), 0);
    rig_tap(&rig, SDL_SCANCODE_F8);
    assert_file_contains(player.text, "var max_speed := 240.0\n");
    rig_close(&rig);

    assert_true(os_rename(player.text, moved.text));
    const char *const faster = "player.max_speed=5";
    rig_open(&rig, (AppOptions){.overrides = {.sets = &faster, .set_count = 1}});
    rig_tap(&rig, SDL_SCANCODE_F8);
    assert_file_contains(moved.text, "var max_speed := 300.0\n");
    assert_int_equal(os_version(player.text), 0);

    Text edited = read_file(moved.text);
    text_printf(&edited, "# mine\n");
    write_file(player.text, edited.data);
    text_free(&edited);
    rig_tap(&rig, SDL_SCANCODE_F8);
    assert_file_contains(player.text, "# mine");
    assert_contains(rig_message(&rig), "wrote only actors/knight.gd");
    assert_contains(rig_message(&rig), "post_player.gd was edited");
    rig_close(&rig);
}

static void write_preset(Rig *rig, const char *name, const char *text) {
    write_file(user_path(rig, name).text, text);
    drop(rig, name);
    rig_tap(rig, SDL_SCANCODE_F8);
    if (menu_shows(&rig->app->overlays.menu, PAGE_WRITTEN))
        rig_choose(rig, "Done");
}

static void copy_old_export(const Rig *rig, const char *name) {
    Text old = read_file(path_in(TEST_DATA, "v2/exports/%s", name).text);
    write_file(path_in(rig->system.folders.user, "game/%s", name).text, old.data);
    text_free(&old);
}

TEST(a_remembered_project_of_the_first_kind_is_read) {
    Rig rig;
    rig_start(&rig, SCREEN_LAB, NULL);
    MAKE_PROJECT(&rig, "game/", "game/main.lua");
    char remembered[2 * PATH_SIZE];
    FORMAT(remembered, "sinerun project 1\r\n%s\r\n", user_path(&rig, "game").text);
    write_file(user_path(&rig, "project.txt").text, remembered);
    rig_tap(&rig, SDL_SCANCODE_F8);
    assert_contains(rig_message(&rig), "Wrote post_player.lua");
    rig_close(&rig);
}

TEST(what_stands_in_the_way_is_named) {
    Rig rig;
    rig_start(&rig, SCREEN_LAB, NULL);
    MAKE_PROJECT(&rig, "photos/", "maker/", "maker/Game.yyp");
    rig_tap(&rig, SDL_SCANCODE_F8);
    assert_contains(rig_message(&rig), "drop your game's project folder");
    drop(&rig, "photos");
    assert_contains(rig_message(&rig), "is not the folder of a Godot");
    drop(&rig, "maker");
    rig_tap(&rig, SDL_SCANCODE_F8);
    assert_contains(rig_message(&rig), "create a Script named sinerun");
    assert_int_equal(remove(user_path(&rig, "maker/Game.yyp").text), 0);
    rig_tap(&rig, SDL_SCANCODE_F8);
    assert_contains(rig_message(&rig), "there is no project at");
    rig_close(&rig);
}

TEST(a_watched_replays_values_do_not_replace_a_presets_export) {
    Rig rig;
    rig_prepare(&rig);
    rig_open(&rig, (AppOptions){.replay = TEST_DATA "v1/lab.replay"});
    rig_tap(&rig, SDL_SCANCODE_F4);
    rig_choose(&rig, "Send it to");
    rig_choose(&rig, "L\u00D6VE");
    assert_contains(rig_message(&rig), "exports/replay-lua/movement.lua");
    rig_close(&rig);
}

TEST(each_tuning_has_a_file_of_its_own_for_the_part_being_tuned) {
    Rig rig;
    rig_start(&rig, SCREEN_LAB, NULL);
    MAKE_PROJECT(&rig, "game/", "game/project.godot");
    drop(&rig, "game");
    write_preset(&rig, "hero.ini", "[jump]\nheight = 50\n");
    write_preset(&rig, "bats.ini", "[enemy]\nhspeed = 3\n");
    write_preset(&rig, "ring.ini", "[spawn]\ncount = 9\n");
    assert_file_contains(user_path(&rig, "game/hero_player.gd").text, "jump_height := 50.0");
    assert_file_contains(user_path(&rig, "game/bats_spawner.gd").text, "enemy_hspeed := 180.0");
    assert_file_contains(user_path(&rig, "game/ring_spawner.gd").text, "spawn_count := 9");
    assert_int_equal(os_version(user_path(&rig, "game/hero_spawner.gd").text), 0);
    assert_int_equal(os_version(user_path(&rig, "game/bats_player.gd").text), 0);

    write_preset(&rig, "both.ini", "[player]\nturn = 2\n[spawn]\ncount = 9\n");
    assert_contains(rig_message(&rig), "Wrote both_player.gd in");
    rig.app->editor.selected = tunable_for_key("enemy.hspeed");
    rig_tap(&rig, SDL_SCANCODE_F8);
    assert_contains(rig_message(&rig), "Wrote both_spawner.gd in");

    write_preset(&rig, "a b.ini", "[jump]\nheight = 60\n");
    write_preset(&rig, "a-b.ini", "[jump]\nheight = 70\n"); // which would have the same file
    assert_true(menu_shows(&rig.app->overlays.menu, PAGE_CLASH));
    rig_tap(&rig, SDL_SCANCODE_RETURN);
    assert_file_contains(user_path(&rig, "game/a_b_player.gd").text, "jump_height := 60.0");
    rig_close(&rig);
}

TEST(a_file_of_the_old_name_is_kept_and_is_asked_about_if_it_is_another_tunings) {
    Rig rig;
    rig_start(&rig, SCREEN_LAB, NULL);
    MAKE_PROJECT(&rig, "game/", "game/project.godot");
    const Path old = user_path(&rig, "game/sinerun_player.gd");
    copy_old_export(&rig, "sinerun_player.gd");
    drop(&rig, "game");
    write_preset(&rig, "ice.ini", "[jump]\nheight = 50\n");
    assert_file_contains(old.text, "jump_height := 50.0");

    write_preset(&rig, "hero.ini", "[jump]\nheight = 60\n");
    rig_choose(&rig, "Write hero_player.gd beside it");
    assert_file_contains(user_path(&rig, "game/hero_player.gd").text, "jump_height := 60.0");
    write_preset(&rig, "rival.ini", "[jump]\nheight = 70\n");
    assert_contains(rig.app->overlays.menu.footer, "sinerun_player.gd is the export of \"ice\"");
    assert_file_contains(old.text, "jump_height := 50.0");
    rig_choose(&rig, "Replace sinerun_player.gd");
    assert_file_contains(old.text, "jump_height := 70.0");

    copy_old_export(&rig, "sinerun_spawner.gd");
    write_preset(&rig, "moths.ini", "[enemy]\nhspeed = 3\n");
    assert_contains(rig.app->overlays.menu.footer, "sinerun_spawner.gd is the export of");
    rig_close(&rig);
}

TEST(a_whole_module_stays_whole) {
    Rig rig;
    rig_start(&rig, SCREEN_LAB, NULL);
    MAKE_PROJECT(&rig, "game/", "game/main.lua");
    copy_old_export(&rig, "movement.lua");
    drop(&rig, "game");
    write_preset(&rig, "bats.ini", "[enemy]\nhspeed = 3\n");
    rig_choose(&rig, "Replace movement.lua");
    assert_file_contains(user_path(&rig, "game/movement.lua").text, "enemy_hspeed = 3,");
    assert_file_contains(user_path(&rig, "game/movement.lua").text, "max_speed = 4,");
    rig_close(&rig);
}

TEST(the_key_keeps_a_mover_a_mover) {
    Rig rig;
    rig_start(&rig, SCREEN_LAB, NULL);
    MAKE_PROJECT(&rig, "game/", "game/project.godot");
    drop(&rig, "game");
    rig_tap(&rig, SDL_SCANCODE_F4);
    rig_choose(&rig, "Which part");
    rig_choose(&rig, "Write to your project");
    assert_contains(rig_message(&rig), "Wrote post_mover.gd in");
    rig_close(&rig);
    rig_open(&rig, (AppOptions){0});
    write_preset(&rig, "post.ini", "[jump]\nheight = 50\n");
    assert_contains(rig_message(&rig), "Wrote post_mover.gd in");
    assert_file_contains(user_path(&rig, "game/post_mover.gd").text, "jump_height := 50.0");
    rig_close(&rig);
}

static Path live_path(const Rig *rig, const char *preset) {
    return path_in(rig->system.folders.user, "game/%s", export_live_file(preset).text);
}

TEST(the_live_file_follows_each_change_in_its_frame_and_goes_with_the_window) {
    Rig rig;
    rig_start(&rig, SCREEN_LAB, NULL);
    MAKE_PROJECT(&rig, "game/", "game/project.godot", "unity/", "unity/Assets/",
                 "unity/ProjectSettings/");
    drop(&rig, "game");
    const Path live = live_path(&rig, "post");
    assert_file_contains(live.text, "sinerun live 1\nmodel 2 tuned\nmax_speed 4\n");
    assert_file_contains(live.text, "\nstick_shape 2 scaled_axial\n");
    assert_file_contains(user_path(&rig, "game/.sinerun/.gitignore").text, "*\n");
    rig.app->editor.selected = tunable_for_key("player.max_speed");
    push_key(SDL_SCANCODE_L, true);
    rig_frames(&rig, 1);
    push_key(SDL_SCANCODE_L, false);
    assert_file_contains(live.text, "\nmax_speed 4.1\n");
    rig_tap(&rig, SDL_SCANCODE_Z);
    assert_file_contains(live.text, "\nmax_speed 4\n");

    rig_tap(&rig, SDL_SCANCODE_G);
    write_file(user_path(&rig, "hero.ini").text, "[jump]\nheight = 50\n");
    drop(&rig, "hero.ini");
    assert_int_equal(os_version(live.text), 0);
    for (int swaps = 0; swaps < 4; swaps++) { // with post, as which the hero's game then moves
        assert_file_contains(live_path(&rig, "hero").text,
                             swaps % 2 ? "\njump_height 72\n" : "\njump_height 50\n");
        rig_tap(&rig, SDL_SCANCODE_X);
    }
    drop(&rig, "unity");
    assert_false(os_is_folder(user_path(&rig, "game/.sinerun").text));
    assert_false(os_is_folder(user_path(&rig, "unity/.sinerun").text));
    drop(&rig, "game");
    rig_tap(&rig, SDL_SCANCODE_F4);
    rig_choose(&rig, "Close your project");
    assert_false(os_is_folder(user_path(&rig, "game/.sinerun").text));
    drop(&rig, "game");
    assert_true(os_is_file(live_path(&rig, "hero").text));
    rig_close(&rig);
    assert_false(os_is_folder(user_path(&rig, "game/.sinerun").text));
}

TEST(a_pads_calibration_reaches_neither_the_live_file_nor_the_project) {
    Rig rig;
    rig_start(&rig, SCREEN_LAB, NULL);
    MAKE_PROJECT(&rig, "game/", "game/main.lua");
    drop(&rig, "game");
    SDL_Joystick *pad = plug_pad("Worn", true, NULL);
    rig_frames(&rig, 2);
    SrStickParams worn = sr_params_default().stick;
    worn.deadzone = 0.45;
    editor_calibrate(&rig.app->editor, rig.app->editor.pad.guid, &worn);
    rig_tap(&rig, SDL_SCANCODE_F8);
    assert_exactly(rig_params(&rig)->stick.deadzone, 0.45);
    assert_file_contains(live_path(&rig, "post").text, "\nstick_deadzone 0.2\n");
    assert_file_contains(user_path(&rig, "game/post_player.lua").text, "stick_deadzone = 0.2,");
    unplug_pad(pad);
    rig_close(&rig);
}

// Returns where its script goes.
static Path open_gamemaker_project(Rig *rig) {
    MAKE_PROJECT(rig, "game/", "game/Game.yyp", "game/scripts/sinerun/",
                 "game/scripts/sinerun/sinerun.yy");
    drop(rig, "game");
    return user_path(rig, "game/scripts/sinerun/sinerun.gml");
}

TEST(gamemaker_has_one_whole_module_and_asks_before_another_tuning_takes_it) {
    Rig rig;
    rig_start(&rig, SCREEN_LAB, NULL);
    const Path script = open_gamemaker_project(&rig);
    write_preset(&rig, "hero.ini", "[jump]\nheight = 50\n");
    assert_file_contains(script.text, "enemy_hspeed: 1.0625,");
    write_preset(&rig, "bats.ini", "[enemy]\nhspeed = 3\n");
    assert_int_equal(rig.app->overlays.menu.count, 2);
    assert_file_contains(script.text, "jump_height: 50,");
    rig_choose(&rig, "Replace sinerun.gml");
    assert_file_contains(script.text, "enemy_hspeed: 3,");
    rig_close(&rig);
}

TEST(a_project_with_no_levels_opens_from_the_command_line_too) {
    Rig rig;
    rig_prepare(&rig);
    MAKE_PROJECT(&rig, "game/", "game/main.lua");
    const Path folder = user_path(&rig, "game");
    rig_open(&rig, (AppOptions){.screen = SCREEN_LAB, .level.level = folder.text});
    rig_frames(&rig, 1);
    assert_true(os_is_file(live_path(&rig, "post").text));
    rig_close(&rig);
}

static void save_as(Rig *rig, const char *name) {
    rig_tap(rig, SDL_SCANCODE_F5);
    push_text(name);
    rig_frames(rig, 1);
    rig_tap(rig, SDL_SCANCODE_RETURN);
}

TEST(a_game_follows_through_saving_under_a_new_name_and_its_own_file_is_offered) {
    Rig rig;
    rig_start(&rig, SCREEN_LAB, NULL);
    MAKE_PROJECT(&rig, "game/", "game/project.godot");
    drop(&rig, "game");
    rig_tap(&rig, SDL_SCANCODE_F8);
    rig_choose(&rig, "Done");
    save_as(&rig, "hero");
    rig.app->editor.selected = tunable_for_key("player.max_speed");
    rig_tap(&rig, SDL_SCANCODE_L);
    assert_file_contains(live_path(&rig, "post").text, "\nmax_speed 4.1\n");
    assert_file_contains(live_path(&rig, "hero").text, "\nmax_speed 4.1\n");
    rig_tap(&rig, SDL_SCANCODE_F8);
    rig_tap(&rig, SDL_SCANCODE_RETURN);
    const Path script = user_path(&rig, "game/post_player.gd");
    assert_file_contains(script.text, "max_speed := 246.0");
    assert_file_contains(script.text, export_live_file("hero").text);
    assert_file_contains(script.text, "Save this as post_player.gd");
    assert_int_equal(os_version(user_path(&rig, "game/hero_player.gd").text), 0);
    assert_false(menu_is_open(&rig.app->overlays.menu));
    rig_close(&rig);
    assert_false(os_is_folder(user_path(&rig, "game/.sinerun").text));
}

TEST(a_first_export_says_what_to_do_with_it_and_can_become_a_mover) {
    Rig rig;
    rig_start(&rig, SCREEN_LAB, NULL);
    MAKE_PROJECT(&rig, "game/", "game/project.godot");
    const Menu *menu = &rig.app->overlays.menu;
    drop(&rig, "game");
    rig_tap(&rig, SDL_SCANCODE_F4);
    assert_null(strstr(menu->footer, "drop your project"));
    rig_tap(&rig, SDL_SCANCODE_RETURN);
    assert_string_equal(
        menu->footer,
        "Drag it from the FileSystem dock onto a CharacterBody2D that has a collision shape, and "
        "run the game. It takes the place of that node's script.");
    rig_choose(&rig, "Keep my own script");
    assert_int_equal(os_version(user_path(&rig, "game/post_player.gd").text), 0);
    assert_string_equal(menu->title, "Wrote post_mover.gd");
    assert_contains(menu->footer, "remove your own gravity");
    rig_choose(&rig, "Copy");
    char *copied = SDL_GetClipboardText();
    assert_string_equal(copied,
                        "velocity = $Mover.step($Mover.read_axis(\"ui_left\", \"ui_right\"), "
                        "$Mover.read_jump(\"ui_accept\"), delta)\nmove_and_slide()\n");
    SDL_free(copied);
    rig_choose(&rig, "Done");
    rig_tap(&rig, SDL_SCANCODE_F8);
    assert_false(menu_is_open(menu));
    rig_close(&rig);
}

static ProjectState project_state(const Rig *rig) {
    return exporting_project_state(&rig->app->overlays.exporting, &rig->app->editor);
}

TEST(the_game_is_behind_from_a_change_until_it_is_written_or_undone) {
    Rig rig;
    rig_start(&rig, SCREEN_LAB, NULL);
    MAKE_PROJECT(&rig, "game/", "game/main.lua");
    assert_int_equal(project_state(&rig), PROJECT_NONE);
    drop(&rig, "game");
    static const SDL_Scancode KEYS[] = {SDL_SCANCODE_L, SDL_SCANCODE_Z, SDL_SCANCODE_L,
                                        SDL_SCANCODE_F8};
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        rig_tap(&rig, KEYS[i]);
        assert_int_equal(project_state(&rig), i % 2 ? PROJECT_OPEN : PROJECT_BEHIND);
    }
    rig_tap(&rig, SDL_SCANCODE_F4);
    rig_choose(&rig, "Close your project");
    assert_int_equal(project_state(&rig), PROJECT_NONE);
    rig_close(&rig);
}

TEST(a_new_gamemaker_script_is_filled_but_one_with_code_is_left) {
    Rig rig;
    rig_start(&rig, SCREEN_LAB, NULL);
    const Path script = open_gamemaker_project(&rig);
    write_file(script.text, "function sinerun(){\r\n\tmine = 1;\r\n}");
    rig_tap(&rig, SDL_SCANCODE_F8);
    assert_file_contains(script.text, "mine = 1");
    write_file(script.text, "// Script assets have changed for v2.3.0 see\r\n// "
                            "https://help.yoyogames.com/hc/en-us/articles/360005277377 for more "
                            "information\r\nfunction sinerun(){\r\n\r\n}");
    rig_tap(&rig, SDL_SCANCODE_F8);
    assert_contains(rig.app->overlays.menu.footer,
                    "Put your own objects there.\n\nCreate:  mover = sr_player_new(x, y);\nStep:");
    rig_close(&rig);
}

RUN_TESTS(CASE(a_watched_replays_values_do_not_replace_a_presets_export),
          CASE(the_page_has_a_row_for_each_engine_and_copies_the_part_chosen),
          CASE(a_file_and_a_check_are_saved_under_the_name_in_their_comment),
          CASE(a_dropped_project_says_the_engine_and_where_each_file_goes),
          CASE(the_key_writes_the_latest_values_after_a_restart_but_never_over_an_edit),
          CASE(a_remembered_project_of_the_first_kind_is_read),
          CASE(what_stands_in_the_way_is_named),
          CASE(each_tuning_has_a_file_of_its_own_for_the_part_being_tuned),
          CASE(a_file_of_the_old_name_is_kept_and_is_asked_about_if_it_is_another_tunings),
          CASE(a_whole_module_stays_whole), CASE(the_key_keeps_a_mover_a_mover),
          CASE(the_live_file_follows_each_change_in_its_frame_and_goes_with_the_window),
          CASE(a_pads_calibration_reaches_neither_the_live_file_nor_the_project),
          CASE(gamemaker_has_one_whole_module_and_asks_before_another_tuning_takes_it),
          CASE(a_project_with_no_levels_opens_from_the_command_line_too),
          CASE(a_game_follows_through_saving_under_a_new_name_and_its_own_file_is_offered),
          CASE(a_first_export_says_what_to_do_with_it_and_can_become_a_mover),
          CASE(the_game_is_behind_from_a_change_until_it_is_written_or_undone),
          CASE(a_new_gamemaker_script_is_filled_but_one_with_code_is_left))
