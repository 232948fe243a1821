// The faults that other games shipped with, through the whole program.
#include "support/rig.h"
#include "tuning/tunables.h"

static int jumps_in(const Rig *rig) {
    const Timeline *timeline = rig_timeline(rig);
    int jumps = 0;
    for (int tick = 1; tick <= timeline->head; tick++)
        jumps +=
            timeline_at(timeline, tick)->input.jump && !timeline_at(timeline, tick - 1)->input.jump;
    return jumps;
}

TEST(every_refresh_rate_gives_the_same_ticks_and_states) {
    const double rates[] = {30, 59.94, 60, 144, 240};
    double first = 0;
    for (int i = 0; i < COUNT_OF(rates); i++) {
        Rig rig;
        rig_start(&rig, SCREEN_LAB, "spawn.rate=0");
        rig.app->window.frame_rate = rates[i];
        rig.app->overlays.panel_hidden = true;
        push_key(SDL_SCANCODE_D, true);
        rig_wait(&rig, 10);
        assert_in_range(rig_world(&rig)->tick, 599, 601);
        const double x = timeline_at(rig_timeline(&rig), 590)->player.x;
        first = i == 0 ? x : first;
        assert_exactly(x, first);
        assert_near(x, 36.089 + 560 * 4, 0.001);
        rig_close(&rig);
    }
}

TEST(input_shows_in_the_frame_of_its_first_tick) {
    Rig rig;
    rig_start(&rig, SCREEN_LAB, "player.acceleration=32");
    rig_frames(&rig, 10);
    push_key(SDL_SCANCODE_RIGHT, true);
    rig_frames(&rig, 1);
    assert_exactly(rig_world(&rig)->player.x, 4);
    assert_true(rig.app->loop.lag < 0.25);
    rig_close(&rig);
}

TEST(a_tap_within_one_frame_is_exactly_one_jump) {
    const double frame_ticks[] = {0.01, 1, 3};
    for (int i = 0; i < COUNT_OF(frame_ticks); i++) {
        Rig rig;
        rig_start(&rig, SCREEN_LAB, NULL);
        rig.time += (frame_ticks[i] - 1) / 60;
        push_key(SDL_SCANCODE_SPACE, true);
        push_key(SDL_SCANCODE_SPACE, false);
        rig_frames(&rig, 60);
        assert_int_equal(jumps_in(&rig), 1);
        rig_close(&rig);
    }
}

TEST(a_release_and_a_press_within_one_frame_are_a_second_jump) {
    Rig rig;
    rig_start(&rig, SCREEN_LAB, NULL);
    push_key(SDL_SCANCODE_SPACE, true);
    rig_frames(&rig, 60);
    push_key(SDL_SCANCODE_SPACE, false);
    push_key(SDL_SCANCODE_SPACE, true);
    rig_frames(&rig, 5);
    assert_int_equal(jumps_in(&rig), 2);
    rig_close(&rig);
}

TEST(keys_do_not_stick_across_focus_or_screens) {
    Rig rig;
    rig_start(&rig, SCREEN_LAB, NULL);
    push_key(SDL_SCANCODE_RIGHT, true);
    rig_frames(&rig, 5);
    push_window_event(SDL_WINDOWEVENT_FOCUS_LOST); // and the release goes to another window
    rig_frames(&rig, 1);
    const int paused_at = rig_world(&rig)->tick;
    rig_frames(&rig, 30);
    assert_int_equal(rig_world(&rig)->tick, paused_at);
    push_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    rig_tap(&rig, SDL_SCANCODE_F);
    rig_frames(&rig, 30);
    assert_true(rig_world(&rig)->tick > paused_at && rig_world(&rig)->player.xspeed == 0);

    push_key(SDL_SCANCODE_LEFT, true);
    rig_tap(&rig, SDL_SCANCODE_TAB);
    push_key(SDL_SCANCODE_LEFT, false);
    rig_tap(&rig, SDL_SCANCODE_TAB);
    rig_tap(&rig, SDL_SCANCODE_TAB);
    rig_frames(&rig, 30);
    assert_true(rig.app->screens.shown == SCREEN_LAB && rig_world(&rig)->player.xspeed == 0);
    rig_close(&rig);
}

TEST(a_minimised_or_paused_window_sleeps_and_does_not_draw) {
    for (int minimised = 0; minimised < 2; minimised++) {
        Rig rig;
        rig_start(&rig, SCREEN_PLAY, NULL);
        push_window_event(minimised ? SDL_WINDOWEVENT_MINIMIZED : SDL_WINDOWEVENT_FOCUS_LOST);
        rig_frames(&rig, 20); // for the scenery to fill in
        const int drawn = rig.app->loop.frame;
        const double began = rig.time;
        rig_frames(&rig, 100);
        assert_true(rig.app->loop.frame == drawn && rig.time - began > 2 &&
                    rig_world(&rig)->tick == 0);
        rig_close(&rig);
    }
}

TEST(hotplug_works_every_time_and_unplugging_the_active_pad_pauses) {
    Rig rig;
    rig_start(&rig, SCREEN_PLAY, "spawn.rate=0");
    for (int round = 0; round < 50; round++) {
        SDL_Joystick *pad = plug_pad("Pad", true, NULL);
        rig_frames(&rig, 1);
        tilt_stick(pad, STICK_LEFT, round % 2 ? -1 : 0.575, 0);
        rig_frames(&rig, 2);
        assert_near(rig_world(&rig)->input.h, round % 2 ? -1 : 0.5, 1e-4);
        unplug_pad(pad);
        rig_frames(&rig, 1);
        assert_true(menu_shows(&rig.app->overlays.menu, PAGE_MAIN));
        rig_tap(&rig, SDL_SCANCODE_ESCAPE);
        rig_frames(&rig, 1);
        assert_exactly(rig_world(&rig)->input.h, 0);
    }
    rig_close(&rig);
}

TEST(the_second_pad_plays_on_when_the_first_is_removed) {
    Rig rig;
    rig_start(&rig, SCREEN_LAB, NULL);
    SDL_Joystick *first = plug_pad("First", true, NULL);
    SDL_Joystick *second = plug_pad("Second", true, NULL);
    rig_frames(&rig, 1);
    tilt_stick(first, STICK_LEFT, 0.24, 0);
    tilt_stick(second, STICK_LEFT, -1, 0);
    rig_frames(&rig, 2);
    assert_exactly(rig_world(&rig)->input.h, -1);
    unplug_pad(first);
    tilt_stick(second, STICK_LEFT, 0, 0);
    SDL_JoystickSetVirtualButton(second, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, 1);
    rig_frames(&rig, 3);
    assert_exactly(rig_world(&rig)->input.h, 1);
    rig_close(&rig);
}

TEST(a_pad_that_appears_twice_jumps_once_and_tunes_once) {
    for (int length = 1; length < 5; length++) {
        Rig rig;
        rig_start(&rig, SCREEN_LAB, NULL);
        SDL_Joystick *pads[] = {plug_pad("Pad", true, NULL), plug_pad("Its copy", true, NULL)};
        rig_frames(&rig, 1);
        const int row = rig.app->editor.selected;
        for (int frame = 0; frame < 20; frame++) {
            for (int late = 0; late < 2; late++) {
                const Uint8 down = frame >= late && frame < late + length;
                SDL_JoystickSetVirtualButton(pads[late], SDL_CONTROLLER_BUTTON_A, down);
                SDL_JoystickSetVirtualButton(pads[late], SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, down);
            }
            rig_frames(&rig, 1);
        }
        assert_true(jumps_in(&rig) == 1 && rig.app->editor.selected == row + 1);
        rig_close(&rig);
    }
}

TEST(keys_can_be_rebound_and_a_bad_file_keeps_the_defaults) {
    Rig rig;
    rig_prepare(&rig);
    write_user_file(&rig.system.folders, "keys.ini", "[Keys]\njump = z, comma\n");
    rig_open(&rig, (AppOptions){.screen = SCREEN_LAB});
    rig_tap(&rig, SDL_SCANCODE_SPACE);
    assert_int_equal(jumps_in(&rig), 0);
    rig_tap(&rig, SDL_SCANCODE_Z);
    assert_int_equal(jumps_in(&rig), 1);
    assert_string_equal(ui_label(&rig.app->ui, ACTION_UNDO).text, "");
    rig_close(&rig);

    write_user_file(&rig.system.folders, "keys.ini", "[keys]\njump = Z\nundo = Z");
    rig_open(&rig, (AppOptions){.screen = SCREEN_LAB});
    assert_contains(rig_message(&rig), "keys.ini:3: Z already does jump, on line 2");
    rig_tap(&rig, SDL_SCANCODE_SPACE);
    assert_int_equal(jumps_in(&rig), 1);
    rig_close(&rig);
}

TEST(the_default_bindings_read_back_and_none_hides_another) {
    const Folders folders = scratch_folders();
    Bindings defaults;
    Bindings read;
    Text text = {0};
    Error error;
    assert_ok(bindings_load(&defaults, &folders, &error), error);
    bindings_write(&text, &defaults);
    write_user_file(&folders, "keys.ini", text.data);
    assert_ok(bindings_load(&read, &folders, &error), error); // a clash would be refused
    assert_memory_equal(&read, &defaults, sizeof read);
    text_free(&text);
}

RUN_TESTS(CASE(every_refresh_rate_gives_the_same_ticks_and_states),
          CASE(input_shows_in_the_frame_of_its_first_tick),
          CASE(a_tap_within_one_frame_is_exactly_one_jump),
          CASE(a_release_and_a_press_within_one_frame_are_a_second_jump),
          CASE(keys_do_not_stick_across_focus_or_screens),
          CASE(a_minimised_or_paused_window_sleeps_and_does_not_draw),
          CASE(hotplug_works_every_time_and_unplugging_the_active_pad_pauses),
          CASE(the_second_pad_plays_on_when_the_first_is_removed),
          CASE(a_pad_that_appears_twice_jumps_once_and_tunes_once),
          CASE(keys_can_be_rebound_and_a_bad_file_keeps_the_defaults),
          CASE(the_default_bindings_read_back_and_none_hides_another))
