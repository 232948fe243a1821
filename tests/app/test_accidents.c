// Nothing changes by a brush against a pad, a habit of the desktop, or a key that is still tapping.
#include "formats/calibration.h"
#include "support/rig.h"

static void pull_trigger(Rig *rig) {
    for (int pulled = 1; pulled >= 0; pulled--) {
        SDL_JoystickSetVirtualAxis(rig->pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
                                   pulled ? INT16_MAX : INT16_MIN);
        rig_frames(rig, 3);
    }
}

TEST(a_pad_tunes_only_while_the_full_panel_is_open) {
    Rig rig;
    rig_start(&rig, SCREEN_PLAY, NULL);
    rig.pad = plug_pad("Pad", true, NULL);
    rig_frames(&rig, 2);
    pull_trigger(&rig);
    assert_exactly(rig_params(&rig)->player.acceleration, 0.05);
    rig_tap(&rig, SDL_SCANCODE_H);
    pull_trigger(&rig);
    assert_exactly(rig_params(&rig)->player.acceleration, 0.055);
    rig_tap(&rig, SDL_SCANCODE_H);
    pull_trigger(&rig);
    assert_exactly(rig_params(&rig)->player.acceleration, 0.055);
    rig_close(&rig);
}

TEST(shortcuts_go_by_letter_and_never_fall_through) {
    Rig rig;
    rig_start(&rig, SCREEN_LAB, NULL);
    const SrPlayerParams *player = &rig_params(&rig)->player;
    rig_tap(&rig, SDL_SCANCODE_L);
    rig_shortcut(&rig, KMOD_LCTRL, SDL_SCANCODE_Y, SDLK_z); // as on a German keyboard
    assert_exactly(player->acceleration, 0.05);
    rig_shortcut(&rig, KMOD_RCTRL | KMOD_LSHIFT, SDL_SCANCODE_Y, SDLK_z);
    assert_exactly(player->acceleration, 0.055);
    rig_shortcut(&rig, KMOD_LGUI, SDL_SCANCODE_Z, 0x44F); // and a Russian one
    assert_exactly(player->acceleration, 0.05);
    rig_shortcut(&rig, KMOD_LCTRL, SDL_SCANCODE_Z, SDLK_y);
    assert_exactly(player->acceleration, 0.055);
    rig_shortcut(&rig, KMOD_LCTRL, SDL_SCANCODE_V, SDLK_v);
    rig_shortcut(&rig, KMOD_LCTRL, SDL_SCANCODE_M, SDLK_m);
    assert_true(player->view == SR_VIEW_SIDE && player->model == SR_MODEL_TUNED);

    push_key(SDL_SCANCODE_LCTRL, true);
    rig_shortcut(&rig, KMOD_LCTRL, SDL_SCANCODE_L, SDLK_l);
    push_key(SDL_SCANCODE_LCTRL, false);
    assert_exactly(player->acceleration, 0.0555);
    rig_shortcut(&rig, KMOD_LCTRL, SDL_SCANCODE_S, SDLK_s);
    SDL_SetClipboardText("pasted\r\nsecond line");
    rig_shortcut(&rig, KMOD_LCTRL, SDL_SCANCODE_V, SDLK_v);
    rig_tap(&rig, SDL_SCANCODE_RETURN);
    assert_file_contains(path_in(rig.system.folders.user, "presets/pasted.ini").text,
                         "acceleration = 0.0555");
    rig_shortcut(&rig, KMOD_LALT, SDL_SCANCODE_RETURN, SDLK_RETURN);
    assert_true(SDL_GetWindowFlags(rig.app->window.window) & SDL_WINDOW_FULLSCREEN);
    rig_tap(&rig, SDL_SCANCODE_F5);
    rig_shortcut(&rig, KMOD_LALT, SDL_SCANCODE_RETURN, SDLK_RETURN);
    assert_true(field_is_open(&rig.app->overlays.field));
    assert_false(SDL_GetWindowFlags(rig.app->window.window) & SDL_WINDOW_FULLSCREEN);
    rig_close(&rig);
}

TEST(ctrl_is_no_modifier_for_someone_who_jumps_with_it) {
    Rig rig;
    rig_prepare(&rig);
    write_user_file(&rig.system.folders, "keys.ini", "[keys]\njump = Left Ctrl");
    rig_open(&rig, (AppOptions){.screen = SCREEN_LAB});
    rig_shortcut(&rig, KMOD_LCTRL, SDL_SCANCODE_S, SDLK_s);
    assert_false(field_is_open(&rig.app->overlays.field));
    rig_close(&rig);
}

TEST(tapping_jump_through_a_death_leaves_game_over_on_the_screen) {
    Rig rig;
    rig_start(&rig, SCREEN_PLAY, NULL);
    rig_timeline(&rig)->world.arena.phase = PHASE_OVER;
    for (int tap = 0; tap < 12; tap++) {
        rig_tap(&rig, SDL_SCANCODE_SPACE);
        rig_wait(&rig, 0.4);
    }
    assert_true(rig_world(&rig)->arena.phase == PHASE_OVER &&
                menu_is_open(&rig.app->overlays.menu));
    rig_wait(&rig, 1);
    rig_tap(&rig, SDL_SCANCODE_SPACE);
    assert_true(rig_world(&rig)->arena.phase != PHASE_OVER);
    rig_close(&rig);
}

TEST(cycling_presets_keeps_the_stick_and_recent_brings_back_what_it_replaced) {
    Rig rig;
    rig_prepare(&rig);
    const char *set = "stick.deadzone=0.33";
    write_user_file(&rig.system.folders, "presets/zz.ini", "[stick]\ndeadzone = 0.1");
    rig_open(&rig, (AppOptions){.screen = SCREEN_LAB, .overrides = {NULL, &set, 1}});
    rig_tap(&rig, SDL_SCANCODE_L);
    for (int preset = 0; preset < 20; preset++)
        rig_tap(&rig, SDL_SCANCODE_P);
    assert_exactly(rig_params(&rig)->stick.deadzone, 0.33);
    rig_close(&rig);
    rig_open(&rig, (AppOptions){.screen = SCREEN_LAB});
    rig_tap(&rig, SDL_SCANCODE_F2);
    rig_choose(&rig, "Recent");
    rig_choose(&rig, "20");
    assert_exactly(rig_params(&rig)->player.acceleration, 0.055);
    rig_close(&rig);
}

TEST(the_driving_pads_calibration_is_in_force_and_in_the_replay) {
    Rig rig;
    rig_prepare(&rig);
    const Path path = path_in(rig.system.folders.user, "run.replay");
    const SrStickParams cured = tuned("stick.centre_x=0.3").stick;
    Error error;
    rig_open(&rig, (AppOptions){.screen = SCREEN_LAB, .outputs.record = path.text});
    rig.pad = plug_pad("Worn", true, NULL);
    char guid[GUID_SIZE];
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(rig.pad), guid, sizeof guid);
    assert_ok(calibration_save(&rig.system.folders, guid, &cured, &cured, &error), error);
    tilt_stick(rig.pad, STICK_LEFT, 0.3, 0);
    rig_frames(&rig, 2);
    rig_tap_button(&rig, SDL_CONTROLLER_BUTTON_A);
    rig_frames(&rig, 60);
    assert_exactly(rig_world(&rig)->player.x, 0);
    rig_close(&rig);
    assert_file_contains(path.text, "stick.centre_x=0.3\n");
}

TEST(cycling_back_from_an_unlisted_preset_comes_to_the_last) {
    Rig rig;
    rig_prepare(&rig);
    write_user_file(&rig.system.folders, "presets/zz.ini", "[player]\nturn = 3");
    const Path outside = write_user_file(&rig.system.folders, "mine.ini", "[player]\nturn = 2");
    rig_open(&rig, (AppOptions){.screen = SCREEN_LAB, .overrides.preset = outside.text});
    push_key(SDL_SCANCODE_LSHIFT, true);
    rig_tap(&rig, SDL_SCANCODE_P);
    assert_exactly(rig_params(&rig)->player.turn, 3);
    rig_close(&rig);
}

static WindowShape reopened(Rig *rig, bool size_was_given) {
    rig_open(rig, (AppOptions){.screen = SCREEN_LAB,
                               .window = {.width = 640,
                                          .height = 360,
                                          .renderer = RENDERER_SOFTWARE,
                                          .may_shrink = !size_was_given}});
    return window_shape(&rig->app->window);
}

TEST(the_windows_size_and_fullscreen_are_remembered_but_a_given_size_is_exact) {
    Rig rig;
    rig_prepare(&rig);
    reopened(&rig, false);
    SDL_SetWindowSize(rig.app->window.window, 800, 500);
    rig_wait(&rig, 1);
    rig_close(&rig);
    assert_int_equal(reopened(&rig, true).width, 640);
    rig_wait(&rig, 1);
    rig_close(&rig);
    const WindowShape shape = reopened(&rig, false);
    assert_true(shape.width == 800 && shape.height == 500 && !shape.fullscreen);
    rig_tap(&rig, SDL_SCANCODE_F11);
    rig_wait(&rig, 1);
    rig_close(&rig);
    assert_true(reopened(&rig, false).fullscreen);
    rig_close(&rig);
}

RUN_TESTS(CASE(cycling_back_from_an_unlisted_preset_comes_to_the_last),
          CASE(a_pad_tunes_only_while_the_full_panel_is_open),
          CASE(shortcuts_go_by_letter_and_never_fall_through),
          CASE(ctrl_is_no_modifier_for_someone_who_jumps_with_it),
          CASE(tapping_jump_through_a_death_leaves_game_over_on_the_screen),
          CASE(cycling_presets_keeps_the_stick_and_recent_brings_back_what_it_replaced),
          CASE(the_driving_pads_calibration_is_in_force_and_in_the_replay),
          CASE(the_windows_size_and_fullscreen_are_remembered_but_a_given_size_is_exact))
