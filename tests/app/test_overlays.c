// What lies over and beside a screen: the menu, messages, the text field and the settings.
#include "formats/replay_file.h"
#include "support/rig.h"

static void open_wide(Rig *rig) {
    rig_prepare(rig);
    rig_open(rig,
             (AppOptions){.screen = SCREEN_LAB, .window = {1280, 720, false, RENDERER_SOFTWARE}});
}

static int count_of(const Rig *rig, Rect area, Colour colour) {
    int count = 0;
    for (int y = (int)area.y; y < area.y + area.h; y += 2)
        for (int x = (int)area.x; x < area.x + area.w; x += 4)
            count += rig_pixel(rig, (SrVec){x, y}) == colour;
    return count;
}

TEST(the_bar_the_panel_and_a_menu_are_drawn_and_the_menu_takes_the_mouse) {
    Rig rig;
    open_wide(&rig);
    const Layout *layout = &rig.app->overlays.layout;
    const SrVec middle = rect_centre(layout->stage);
    const Rect under_the_menu = {middle.x - 100, middle.y - 60, 200, 120};
    assert_true(count_of(&rig, layout->bar, PANEL) > 3000 && count_of(&rig, layout->bar, GOLD) > 5);
    assert_true(count_of(&rig, layout->panel, ACCENT) > 50);
    assert_int_equal(count_of(&rig, under_the_menu, PANEL), 0);
    rig_tap(&rig, SDL_SCANCODE_ESCAPE);
    assert_true(count_of(&rig, under_the_menu, PANEL) > 1500);

    const SrVec spawner = rig_stage_point(&rig, (SrVec){96, 160});
    push_mouse(SDL_MOUSEBUTTONDOWN, spawner.x, spawner.y);
    rig_frames(&rig, 1);
    push_mouse(SDL_MOUSEBUTTONUP, spawner.x, spawner.y + 60);
    rig_frames(&rig, 2);
    assert_exactly(rig_params(&rig)->spawn.y, 160);
    rig_close(&rig);
}

TEST(a_message_is_drawn_and_then_goes) {
    Rig rig;
    open_wide(&rig);
    const Rect plots = rig.app->overlays.layout.plots;
    const Rect corner = {plots.x, plots.y + plots.h - 80, 200, 80};
    push_drop("no/such/preset.ini");
    rig_frames(&rig, 2);
    assert_true(count_of(&rig, corner, DANGER) > 20);
    rig_tap(&rig, SDL_SCANCODE_F); // frozen, so only its going can cause a redraw
    rig_wait(&rig, 12);
    assert_int_equal(count_of(&rig, corner, DANGER), 0);
    rig_close(&rig);
}

TEST(settings_take_effect_and_are_remembered) {
    Rig rig;
    Rumble rumble = {0};
    rig_start(&rig, SCREEN_PLAY, NULL);
    rig_frames(&rig, 2);
    assert_true(rig.app->devices.audio.synth.music);
    rig_tap(&rig, SDL_SCANCODE_ESCAPE);
    rig_choose(&rig, "Settings");
    rig_choose(&rig, "Music");
    rig_choose(&rig, "Rumble");
    rig_close(&rig);

    rig_open(&rig, (AppOptions){.skips_title = true});
    rig.pad = plug_pad("Pad", true, &rumble);
    rig_frames(&rig, 2);
    rig_tap_button(&rig, SDL_CONTROLLER_BUTTON_A);
    assert_false(rig.app->devices.audio.synth.music);
    while (rig_world(&rig)->health.hits == 0)
        screens_tick(&rig.app->screens, (TickInput){0});
    assert_int_equal(rumble.low, 0);
    rig_close(&rig);
}

TEST(a_name_changed_after_the_question_is_asked_about_again) {
    Rig rig;
    rig_start(&rig, SCREEN_LAB, NULL);
    write_user_file(&rig.system.folders, "presets/a.ini", "[player]\nturn = 2");
    const Path other = write_user_file(&rig.system.folders, "presets/ab.ini", "[player]\nturn = 3");
    rig_tap(&rig, SDL_SCANCODE_F5);
    for (int letter = 0; letter < 2; letter++) {
        push_text(letter ? "b" : "a");
        rig_tap(&rig, SDL_SCANCODE_RETURN);
    }
    assert_file_contains(other.text, "turn = 3");
    rig_close(&rig);
}

TEST(a_held_key_repeats_about_twenty_times_a_second) {
    Rig rig;
    rig_start(&rig, SCREEN_LAB, NULL);
    push_key(SDL_SCANCODE_L, true);
    rig_wait(&rig, 1.32);
    assert_near(rig.app->devices.controls.repeats, 20, 3);
    rig_close(&rig);
}

TEST(a_direction_key_takes_over_from_a_stick_that_is_left_tilted) {
    Rig rig;
    rig_start(&rig, SCREEN_LAB, NULL);
    rig.pad = plug_pad("Pad", true, NULL);
    rig_frames(&rig, 2);
    tilt_stick(rig.pad, STICK_LEFT, 0.3, 0);
    rig_frames(&rig, 5);
    assert_true(rig_world(&rig)->input.h > 0);
    rig_tap(&rig, SDL_SCANCODE_LEFT);
    rig_frames(&rig, 5);
    assert_exactly(rig_world(&rig)->input.h, 0);
    rig_close(&rig);
}

TEST(a_fixed_seed_gives_the_same_run_again) {
    Rig rig;
    rig_start(&rig, SCREEN_PLAY, NULL);
    const uint64_t first = rig_world(&rig)->random.state;
    rig_tap(&rig, SDL_SCANCODE_R);
    assert_int_equal(rig_world(&rig)->random.state, first);
    rig_close(&rig);
}

TEST(a_replay_that_goes_another_way_stops_and_says_where) {
    Rig rig;
    Replay replay = {0};
    Error error;
    rig_prepare(&rig);
    const Path path = path_in(rig.system.folders.user, "changed.replay");
    assert_ok(replay_load(&replay, TEST_DATA "v1/lab.replay", &error), error);
    replay.ticks[6].hash++;
    assert_ok(replay_save(&replay, path.text, &error), error);
    rig_open(&rig, (AppOptions){.replay = path.text});
    rig_frames(&rig, 20);
    assert_contains(rig_message(&rig), "at tick 7");
    assert_int_equal(rig_world(&rig)->tick, 7);
    rig_close(&rig);
    replay_free(&replay);
}

RUN_TESTS(CASE(the_bar_the_panel_and_a_menu_are_drawn_and_the_menu_takes_the_mouse),
          CASE(a_message_is_drawn_and_then_goes), CASE(settings_take_effect_and_are_remembered),
          CASE(a_name_changed_after_the_question_is_asked_about_again),
          CASE(a_held_key_repeats_about_twenty_times_a_second),
          CASE(a_direction_key_takes_over_from_a_stick_that_is_left_tilted),
          CASE(a_fixed_seed_gives_the_same_run_again),
          CASE(a_replay_that_goes_another_way_stops_and_says_where))
