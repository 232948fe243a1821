// What lies over and beside a screen: the menu, messages, the text field and the settings.
#include "formats/replay_file.h"
#include "support/rig.h"

static void open_wide(Rig *rig) {
    rig_prepare(rig);
    rig_open(rig,
             (AppOptions){.screen = SCREEN_LAB,
                          .window = {.width = 1280, .height = 720, .renderer = RENDERER_SOFTWARE}});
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
    assert_exactly(rig.app->devices.audio.synth.music, 1);
    rig_tap(&rig, SDL_SCANCODE_ESCAPE);
    rig_choose(&rig, "Settings");
    rig_choose(&rig, "Music");
    rig_choose(&rig, "Rumble");
    rig_close(&rig);

    rig_open(&rig, (AppOptions){.skips_title = true});
    rig.pad = plug_pad("Pad", true, &rumble);
    rig_frames(&rig, 2);
    rig_tap_button(&rig, SDL_CONTROLLER_BUTTON_A);
    assert_exactly(rig.app->devices.audio.synth.music, 0);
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

TEST(the_music_has_a_volume_of_its_own_which_is_heard_as_it_is_set) {
    Rig rig;
    rig_start(&rig, SCREEN_PLAY, NULL);
    rig_frames(&rig, 2);
    const Synth *synth = &rig.app->devices.audio.synth;
    const double volume = synth->volume;
    rig_tap(&rig, SDL_SCANCODE_ESCAPE);
    rig_choose(&rig, "Settings");
    rig_choose(&rig, "Music"); // round to 0
    for (int i = 0; i < 5; i++)
        rig_tap(&rig, SDL_SCANCODE_RIGHT);
    assert_true(synth->music == 0.25 && synth->volume == volume);
    assert_file_contains(path_in(rig.system.folders.user, "settings.ini").text, "music_volume = 5");
    rig_close(&rig);
}

static void open_controls(Rig *rig, const char *keys) {
    rig_prepare(rig);
    if (keys)
        write_user_file(&rig->system.folders, "keys.ini", keys);
    rig_open(rig, (AppOptions){0});
    rig_choose(rig, "Settings");
    rig_choose(rig, "Change the controls");
}

static Action meaning_in_play(const Rig *rig, Control control) {
    return bindings_lookup(&rig->app->devices.controls.bindings, control, SCOPE_PLAY);
}

TEST(a_key_is_rebound_in_the_window_and_the_users_file_keeps_its_comments) {
    Rig rig;
    open_controls(&rig, "; for my left hand\n[keys]\njump = X, V ; two thumbs\n");
    const Path keys = path_in(rig.system.folders.user, "keys.ini");
    rig_choose(&rig, "Jump");
    rig_tap(&rig, SDL_SCANCODE_ESCAPE);
    assert_true(menu_shows(&rig.app->overlays.menu, PAGE_CONTROLS));
    rig_choose(&rig, "Jump");
    rig_tap(&rig, SDL_SCANCODE_R);
    assert_contains(rig_message(&rig), "R was taken from \"Start again\"");
    assert_true(menu_shows(&rig.app->overlays.menu, PAGE_CONTROLS)); // and R did nothing else
    assert_file_contains(keys.text, "; for my left hand\n");
    assert_file_contains(keys.text, "jump = R, V ; two thumbs\n");
    rig_choose(&rig, "Jump");
    rig_tap(&rig, SDL_SCANCODE_V);
    assert_file_contains(keys.text, "jump = V, R ;");
    rig_close(&rig);

    rig_open(&rig, (AppOptions){0});
    assert_true(meaning_in_play(&rig, SDL_SCANCODE_R) == ACTION_JUMP &&
                meaning_in_play(&rig, SDL_SCANCODE_X) == ACTION_NONE);
    rig_choose(&rig, "Settings");
    rig_choose(&rig, "Change the controls");
    rig_choose(&rig, "Back to the usual");
    assert_int_equal(meaning_in_play(&rig, SDL_SCANCODE_R), ACTION_RETRY);
    assert_file_contains(path_in(keys.text, ".old").text, "two thumbs");
    rig_close(&rig);
}

TEST(a_pad_alone_rebinds_a_button_and_start_leaves_it) {
    Rig rig;
    open_controls(&rig, NULL);
    rig.pad = plug_pad("Pad", true, NULL);
    rig_frames(&rig, 2);
    rig_choose(&rig, "Start again");
    rig_tap_button(&rig, SDL_CONTROLLER_BUTTON_START);
    assert_int_equal(meaning_in_play(&rig, FIRST_PAD_CONTROL + SDL_CONTROLLER_BUTTON_START),
                     ACTION_MENU);
    rig_choose(&rig, "Start again");
    tilt_stick(rig.pad, STICK_LEFT, 1, 0);
    rig_frames(&rig, 2);
    rig_tap_button(&rig, SDL_CONTROLLER_BUTTON_Y);
    assert_int_equal(meaning_in_play(&rig, FIRST_PAD_CONTROL + SDL_CONTROLLER_BUTTON_Y),
                     ACTION_RETRY);
    assert_int_equal(meaning_in_play(&rig, SDL_SCANCODE_R), ACTION_RETRY);
    rig_close(&rig);
}

TEST(rebinding_never_writes_over_a_file_that_cannot_be_read_nor_makes_one) {
    Rig rig;
    open_controls(&rig, "[keys]\njmup = X\n");
    const Folders *folders = &rig.system.folders;
    rig_choose(&rig, "Jump");
    rig_tap(&rig, SDL_SCANCODE_C);
    assert_contains(rig_message(&rig), "keys.ini:2");
    assert_file_contains(path_in(folders->user, "keys.ini").text, "jmup");
    write_user_file(folders, "keys.ini", "");
    Bindings bindings;
    Bindings read;
    Error error;
    for (Control key = 0; key < FIRST_PAD_CONTROL; key++) {
        const bool changed = bindings_change(&bindings, folders, ACTION_JUMP, key, &error);
        assert_ok(bindings_load(&read, folders, &error), error);
        assert_int_equal(changed, read.controls[ACTION_JUMP][DEVICE_KEYS][0] == key);
        assert_true(changed || key < SDL_SCANCODE_A || key > SDL_SCANCODE_BACKSLASH);
    }
    rig_close(&rig);
}

RUN_TESTS(CASE(the_bar_the_panel_and_a_menu_are_drawn_and_the_menu_takes_the_mouse),
          CASE(a_message_is_drawn_and_then_goes), CASE(settings_take_effect_and_are_remembered),
          CASE(a_name_changed_after_the_question_is_asked_about_again),
          CASE(a_held_key_repeats_about_twenty_times_a_second),
          CASE(a_direction_key_takes_over_from_a_stick_that_is_left_tilted),
          CASE(a_fixed_seed_gives_the_same_run_again),
          CASE(a_replay_that_goes_another_way_stops_and_says_where),
          CASE(the_music_has_a_volume_of_its_own_which_is_heard_as_it_is_set),
          CASE(a_key_is_rebound_in_the_window_and_the_users_file_keeps_its_comments),
          CASE(a_pad_alone_rebinds_a_button_and_start_leaves_it),
          CASE(rebinding_never_writes_over_a_file_that_cannot_be_read_nor_makes_one))
