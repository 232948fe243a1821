// The Pad screen, with virtual pads in simulated hands.
#include "formats/calibration.h"
#include "pad/sim_rig.h"

static const Checkup *checkup_of(const Rig *rig) {
    return &rig_tester(rig)->shown->checkup;
}

#define HAND(name, motion)                                                                         \
    static void name(Rig *rig) {                                                                   \
        const double t = rig->time - rig->began;                                                   \
        const SrVec tilt = motion;                                                                 \
        tilt_stick(rig->pad, rig_tester(rig)->side, tilt.x, tilt.y);                               \
    }

HAND(circle, hand_sweeping(t, 1, false))
HAND(drifting, hand_resting(t, (SrVec){0.24, -0.07}))
HAND(centred, hand_resting(t, (SrVec){0, 0}))

static void start(Rig *rig, bool mapped) {
    rig_start(rig, SCREEN_PAD, NULL);
    rig->pad = plug_pad("Worn pad", mapped, NULL);
    rig->app->window.frame_rate = 20;
    rig_frames(rig, 2);
}

static void perform(Rig *rig, SDL_Scancode key, void (*hand)(Rig *)) {
    rig->on_sleep = hand;
    rig->began = rig->time;
    rig_tap(rig, key);
    rig_finish_checkup(rig);
}

static void hold(Rig *rig, SDL_GameControllerButton first, SDL_GameControllerButton second) {
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(rig->pad, first, (Uint8)down);
        SDL_JoystickSetVirtualButton(rig->pad, second, (Uint8)down);
        rig_wait(rig, down ? 1.1 : 0.2);
    }
}

static void hold_chord(Rig *rig) {
    hold(rig, SDL_CONTROLLER_BUTTON_BACK, SDL_CONTROLLER_BUTTON_START);
}

TEST(a_pad_alone_is_checked_cured_and_reported) {
    Random random = {1};
    SimPad pad = sim_sound_pad(&random);
    pad.sticks[STICK_LEFT] =
        (SimStick){.offset = {0.3, 0}, .offset_fades = true, .bits = 12, .swing_seconds = 0.02};
    sim_add_fault(&pad, FAULT_SNAPBACK, STICK_RIGHT, &random);
    SimRig sim;
    Rig *rig = &sim.rig;
    start(rig, true);
    rig->app->window.frame_rate = 10;
    hold(rig, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_A);
    sim_rig_take_pad(&sim, sim_user(pad, &random));
    rig_finish_checkup(rig);
    rig->on_sleep = NULL;
    const Findings *findings = &rig_tester(rig)->findings;
    assert_true(findings->count == 2 && findings->verdict == VERDICT_FAULTY &&
                !findings->incomplete);
    assert_true(findings->list[0].fault == FAULT_DRIFT &&
                findings->list[1].fault == FAULT_SNAPBACK);

    hold_chord(rig);
    assert_in_range(rig->app->overlays.menu.count, 1, 10);
    rig_choose(rig, "Apply");
    assert_exactly(rig_params(rig)->stick.centre_x, 0.3);
    assert_true(findings->verdict == VERDICT_FAULTY && !rig_tester(rig)->advice.differs);
    assert_contains(rig_tester(rig)->effects[0].text, "does not move the player");
    hold_chord(rig);
    rig_choose(rig, "Save a report");
    assert_file_contains(strtok(rig->app->overlays.message.text + strlen("Saved "), ","),
                         "Right stick springs");
    const PadProfile profile = checkup_of(rig)->pad;
    rig_close(rig);
    assert_true(calibration_exists(&rig->system.folders, profile.guid));
}

TEST(testing_the_right_stick_leaves_the_cure_of_the_left) {
    Rig rig;
    start(&rig, true);
    perform(&rig, SDL_SCANCODE_1, drifting);
    // The tilt gives hinput 0.04 / 0.75, and 0.05 takes 566 ticks: so a little under 9 seconds.
    assert_contains(rig_tester(&rig)->effects[0].text, "reaches top speed in 8.");
    rig_tap(&rig, SDL_SCANCODE_RETURN);
    rig_tap(&rig, SDL_SCANCODE_4);
    perform(&rig, SDL_SCANCODE_1, centred);
    rig_tap(&rig, SDL_SCANCODE_RETURN);
    assert_contains(rig_message(&rig), "nothing to apply");
    rig_tap(&rig, SDL_SCANCODE_TAB);
    rig_tap(&rig, SDL_SCANCODE_TAB);
    rig_tap_button(&rig, SDL_CONTROLLER_BUTTON_A);
    rig_wait(&rig, 5);
    assert_exactly(rig_params(&rig)->stick.centre_x, 0.24);
    assert_true(rig_world(&rig)->tick >= 300 && rig_world(&rig)->player.x == 0);
    rig_close(&rig);
}

TEST(a_pad_that_comes_back_has_its_old_results_as_before) {
    Rig rig;
    start(&rig, true);
    perform(&rig, SDL_SCANCODE_1, drifting);
    rig.on_sleep = NULL;
    unplug_pad(rig.pad);
    rig_frames(&rig, 2);
    assert_int_equal(rig_tester(&rig)->findings.verdict, VERDICT_FAULTY);
    rig.pad = plug_pad("Worn pad", true, NULL);
    rig_frames(&rig, 2);
    assert_false(checkup_has_results(checkup_of(&rig)));
    perform(&rig, SDL_SCANCODE_1, centred);
    assert_int_equal(rig_tester(&rig)->findings.verdict, VERDICT_GOOD);
    assert_int_equal(rig_tester(&rig)->verdict_before, VERDICT_FAULTY);
    rig_close(&rig);
}

TEST(it_starts_on_a_gamepad_and_follows_presses_except_in_a_test) {
    Rig rig;
    rig_start(&rig, SCREEN_PAD, NULL);
    SDL_Joystick *mouse = plug_pad("Some Mouse", false, NULL);
    SDL_Joystick *pad = plug_pad("Pad", true, NULL);
    rig_frames(&rig, 2);
    assert_string_equal(checkup_of(&rig)->pad.name, "Pad");
    rig.pad = mouse;
    rig_tap_button(&rig, 0);
    assert_string_equal(checkup_of(&rig)->pad.name, "Some Mouse");
    rig_tap(&rig, SDL_SCANCODE_5);
    rig_tap(&rig, SDL_SCANCODE_2);
    rig_tap_button(&rig, 0);
    assert_string_equal(checkup_of(&rig)->pad.name, "Pad");
    unplug_pad(pad);
    rig_frames(&rig, 2);
    assert_contains(rig_message(&rig), "unplugged, so the test has no result");
    assert_string_equal(checkup_of(&rig)->pad.name, "Some Mouse");
    rig_close(&rig);
}

static bool menu_offers(const Rig *rig, Action action) {
    const Menu *menu = &rig->app->overlays.menu;
    for (int i = 0; i < menu->count; i++)
        if (menu->items[i].command.action == action)
            return true;
    return false;
}

TEST(rumble_is_offered_only_where_there_is_a_motor) {
    Rig rig;
    Rumble rumble = {0};
    start(&rig, true);
    hold_chord(&rig);
    rig_choose(&rig, "Single tests");
    assert_true(menu_offers(&rig, ACTION_TEST_SLOW) && !menu_offers(&rig, ACTION_RUMBLE_HIGH));
    rig.pad = plug_pad("Other", true, &rumble);
    rig_wait(&rig, 1);
    rig_tap_button(&rig, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    rig_choose(&rig, "Rumble: high");
    assert_true(rumble.low == 0 && rumble.high > 0 && !menu_offers(&rig, ACTION_RUMBLE_LEFT));
    rig_close(&rig);
}

TEST(buttons_and_triggers_are_counted_and_do_nothing_until_the_chord_is_held) {
    Rig rig;
    start(&rig, true);
    for (int button = 0; button <= SIM_BUTTONS; button++)
        rig_tap_button(&rig, button % SIM_BUTTONS);
    static const int16_t PULLS[] = {16384, 29490, 3277};
    for (int i = 0; i < COUNT_OF(PULLS); i++) {
        set_pad(rig.pad, &(PadReading){.triggers = {0, PULLS[i]}});
        rig_frames(&rig, 2);
    }
    const TestedPad *tested = rig_tester(&rig)->shown;
    assert_true(tested->buttons.each[0].presses == 2 && tested->buttons.each[14].presses == 1);
    assert_near(tested->buttons.each[0].shortest_gap, 29 / 20.0, 0.11);
    assert_near(tested->triggers[STICK_RIGHT].least, 0.1, 0.001);
    assert_near(tested->triggers[STICK_RIGHT].greatest, 0.9, 0.001);
    assert_true(rig.app->screens.shown == SCREEN_PAD && !checkup_is_running(checkup_of(&rig)));
    rig_tap(&rig, SDL_SCANCODE_F7);
    hold_chord(&rig);
    assert_false(rig_tester(&rig)->mapping);
    rig_choose(&rig, "Lab");
    assert_int_equal(rig.app->screens.shown, SCREEN_LAB);
    rig_close(&rig);
}

TEST(a_bounce_while_a_frame_is_drawn_is_not_missed) {
    Rig rig;
    start(&rig, true);
    rig_tap(&rig, SDL_SCANCODE_B);
    for (int change = 1; change <= 3; change++) {
        SDL_JoystickSetVirtualButton(rig.pad, SDL_CONTROLLER_BUTTON_X, change != 2);
        SDL_JoystickUpdate();
    }
    rig_frames(&rig, 1);
    rig_tap(&rig, SDL_SCANCODE_SPACE);
    const Findings *findings = &rig_tester(&rig)->findings;
    assert_true(findings->count == 1 && findings->list[0].fault == FAULT_CHATTER);
    assert_string_equal(findings->list[0].subject.text, "Button X");
    rig_close(&rig);
}

TEST(keys_start_skip_and_stop_a_check_up) {
    Rig rig;
    start(&rig, true);
    rig_tap(&rig, SDL_SCANCODE_C);
    rig_tap(&rig, SDL_SCANCODE_SPACE);
    assert_int_equal(checkup_of(&rig)->running.kind, TEST_SWEEP);
    rig_tap(&rig, SDL_SCANCODE_ESCAPE);
    assert_true(!checkup_is_running(checkup_of(&rig)) && rig.app->overlays.menu.depth == 0);
    assert_int_equal(rig_tester(&rig)->findings.verdict, VERDICT_UNKNOWN);
    rig_tap(&rig, SDL_SCANCODE_F7);
    rig_tap(&rig, SDL_SCANCODE_RETURN);
    assert_null(strstr(rig_message(&rig), "can now play"));
    rig_close(&rig);
}

// Only the countdown is written in that colour, in the right third of the screen.
static bool shows_countdown(const Rig *rig) {
    app_draw(rig->app);
    const SDL_Surface *frame = rig->app->ui.canvas.surface;
    for (int y = 0; y < frame->h; y++)
        for (int x = frame->w * 2 / 3; x < frame->w; x++)
            if ((((const uint32_t *)frame->pixels)[y * frame->pitch / 4 + x] << 8 | 0xFF) == ACCENT)
                return true;
    return false;
}

TEST(a_question_shows_how_long_it_waits) {
    Rig rig;
    rig_prepare(&rig);
    rig_open(&rig, (AppOptions){
                       .screen = SCREEN_PAD,
                       .window = {.width = 1920, .height = 1080, .renderer = RENDERER_SOFTWARE}});
    rig.pad = plug_pad("Worn pad", true, NULL);
    rig.app->window.frame_rate = 5;
    rig_frames(&rig, 2);
    rig_tap(&rig, SDL_SCANCODE_B);
    assert_false(shows_countdown(&rig));
    rig_wait(&rig, 12);
    assert_true(pad_test_wants_answer(&checkup_of(&rig)->running) && shows_countdown(&rig));
    rig_close(&rig);
}

static void nudge_axis(Rig *rig, int axis, Sint16 value) {
    for (int i = 0; i < 2; i++) {
        SDL_JoystickSetVirtualAxis(rig->pad, axis, i ? 0 : value);
        rig_frames(rig, 2);
    }
}

TEST(an_unmapped_device_is_tested_then_mapped_for_good) {
    Rig rig;
    start(&rig, false);
    assert_null(rig.app->devices.pads.pads[0].controller);
    perform(&rig, SDL_SCANCODE_2, circle);
    assert_true(pad_test_is_usable(&checkup_of(&rig)->latest[TEST_SWEEP]));
    rig.on_sleep = NULL;
    tilt_stick(rig.pad, STICK_LEFT, 0, 0);
    rig_frames(&rig, 1);
    rig_tap(&rig, SDL_SCANCODE_F7);
    rig_tap_button(&rig, 7);
    nudge_axis(&rig, 3, -30000); // an axis that runs backwards
    nudge_axis(&rig, 2, 30000);
    while (rig_tester(&rig)->mapping)
        rig_tap_button(&rig, 7);
    assert_contains(rig_message(&rig), "can now play");
    rig_close(&rig);

    SDL_Quit();
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    rig_open(&rig, (AppOptions){.screen = SCREEN_LAB, .muted = true});
    rig.pad = plug_pad("Worn pad", false, NULL);
    rig_frames(&rig, 2);
    SDL_JoystickSetVirtualAxis(rig.pad, 3, INT16_MIN);
    rig_tap_button(&rig, 7);
    assert_true(rig_world(&rig)->input.h == 1 && rig_world(&rig)->player.airborne);
    rig_close(&rig);
}

TEST(a_dropped_database_maps_a_connected_device) {
    Rig rig;
    char line[128];
    start(&rig, false);
    FORMAT(line, "\xEF\xBB\xBF# mine\r\n%s,Named,a:b0,leftx:a0,\r\n",
           pad_facts(&rig.app->devices.pads.pads[0]).guid);
    push_drop(write_user_file(&rig.system.folders, "notes.txt", "shopping list").text);
    rig_frames(&rig, 1);
    assert_contains(rig_message(&rig), "notes.txt:1: expected a mapping");
    push_drop(write_user_file(&rig.system.folders, "db.txt", line).text);
    rig_frames(&rig, 1);
    assert_non_null(rig.app->devices.pads.pads[0].controller);
    rig_close(&rig);
}

TEST(with_no_pad_the_mouse_is_a_stick) {
    Rig rig;
    rig_start(&rig, SCREEN_PAD, NULL);
    push_mouse(SDL_MOUSEBUTTONDOWN, 340, 120);
    rig_frames(&rig, 40);
    assert_true(rig_world(&rig)->player.xspeed > 3);
    push_mouse(SDL_MOUSEBUTTONUP, 340, 120);
    rig_frames(&rig, 20);
    assert_exactly(rig_world(&rig)->player.xspeed, 0);
    rig_close(&rig);
}

TEST(the_menu_forgets_a_pads_results) {
    Rig rig;
    rig_start(&rig, SCREEN_PAD, NULL);
    rig.pad = plug_pad("Pad", true, NULL);
    rig_frames(&rig, 2);
    rig_tap(&rig, SDL_SCANCODE_1);
    rig_tap(&rig, SDL_SCANCODE_SPACE);
    assert_true(checkup_has_results(&rig_tester(&rig)->shown->checkup));
    rig_tap(&rig, SDL_SCANCODE_ESCAPE);
    rig_choose(&rig, "Single tests");
    rig_choose(&rig, "Forget");
    assert_false(checkup_has_results(&rig_tester(&rig)->shown->checkup));
    rig_close(&rig);
}

// SDL's mapping for one has no Back, no d-pad, no triggers and no right stick.
TEST(a_single_joy_con_starts_skips_saves_and_leaves_by_itself) {
    Rig rig;
    char line[200];
    start(&rig, false);
    FORMAT(line,
           "%s,Joy-Con "
           "(L),a:b0,b:b1,x:b2,y:b3,start:b6,leftstick:b7,leftshoulder:b9,rightshoulder:b10,leftx:"
           "a0,lefty:a1,\n",
           pad_facts(&rig.app->devices.pads.pads[0]).guid);
    push_drop(write_user_file(&rig.system.folders, "db.txt", line).text);
    rig_frames(&rig, 2);
    hold(&rig, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_A);
    rig_wait(&rig, 0.5);
    assert_true(checkup_is_running(checkup_of(&rig)));
    SDL_JoystickSetVirtualButton(rig.pad, SDL_CONTROLLER_BUTTON_B, 1);
    rig_wait(&rig, 0.6);
    hold(&rig, SDL_CONTROLLER_BUTTON_B, SDL_CONTROLLER_BUTTON_B);
    assert_int_equal(checkup_of(&rig)->running.kind, TEST_SWEEP);
    static const char *const ITEMS[] = {"Save a report", "Lab"};
    for (int i = 0; i < COUNT_OF(ITEMS); i++) {
        const Menu *menu = &rig.app->overlays.menu;
        hold(&rig, SDL_CONTROLLER_BUTTON_X, SDL_CONTROLLER_BUTTON_Y);
        for (int tries = 0; !strstr(menu->items[menu_selected(menu)].label, ITEMS[i]); tries++) {
            assert_true(tries < menu->count);
            nudge_axis(&rig, 1, INT16_MAX);
        }
        rig_tap_button(&rig, SDL_CONTROLLER_BUTTON_A);
    }
    assert_file_contains(rig_tester(&rig)->shown->report.text, "Joy-Con (L)");
    assert_int_equal(rig.app->screens.shown, SCREEN_LAB);
    rig_close(&rig);
}

TEST(a_device_with_no_mapping_starts_stops_and_saves_by_itself) {
    Rig rig;
    start(&rig, false);
    hold(&rig, 9, 9);
    rig_tap(&rig, SDL_SCANCODE_SPACE);
    hold(&rig, 2, 3);
    assert_false(checkup_is_running(checkup_of(&rig)));
    hold(&rig, 2, 3);
    assert_contains(rig_message(&rig), "Saved ");
    hold(&rig, 2, 3);
    assert_true(rig_tester(&rig)->mapping);
    rig_close(&rig);
}

static int open_nothing(const char *url) {
    assert_true(strncmp(url, "file:///", 8) == 0 && text_ends_with(url, ".html") &&
                !strchr(url, ' '));
    return SDL_SetHint("sinerun test: opened", url) ? 0 : -1;
}

TEST(the_motors_are_felt_a_note_is_taken_and_one_key_opens_the_report) {
    Rig rig;
    Rumble rumble = {0};
    rig_start(&rig, SCREEN_PAD, NULL);
    rig.pad = plug_pad("Pad", true, &rumble);
    rig_frames(&rig, 2);
    rig_tap(&rig, SDL_SCANCODE_X);
    rig_wait(&rig, 0.7);
    assert_true(rumble.low > 0 && rumble.high == 0);
    static const SDL_Scancode ANSWERS[] = {SDL_SCANCODE_Y, SDL_SCANCODE_N, SDL_SCANCODE_Y};
    for (int i = 0; i < COUNT_OF(ANSWERS); i++) {
        rig_tap(&rig, ANSWERS[i]);
        rig_wait(&rig, 0.6);
        assert_true(i > 0 || rumble.high > 0);
    }
    assert_string_equal(rig_tester(&rig)->findings.list[0].subject.text, "High motor");
    rig_tap(&rig, SDL_SCANCODE_F9);
    assert_contains(rig_message(&rig), "No browser could be started");

    rig.system.open_url = open_nothing;
    rig_tap(&rig, SDL_SCANCODE_E);
    push_text("Ticket 41");
    rig_tap(&rig, SDL_SCANCODE_RETURN);
    rig_tap(&rig, SDL_SCANCODE_F9);
    const Path page = rig_tester(&rig)->shown->report;
    assert_file_contains(page.text, "Ticket 41");
    assert_contains(SDL_GetHint("sinerun test: opened"), os_file_name(page.text));
    rig_tap(&rig, SDL_SCANCODE_F9);
    assert_string_equal(rig_tester(&rig)->shown->report.text, page.text);
    rig_close(&rig);
}

TEST(the_tuning_is_one_key_away_and_other_screens_keep_theirs) {
    Rig rig;
    start(&rig, true);
    assert_int_equal(app_panel_mode(rig.app), PANEL_NONE);
    rig_tap(&rig, SDL_SCANCODE_H);
    assert_true(app_panel_mode(rig.app) == PANEL_FULL && !rig.app->overlays.panel_hidden);
    rig_close(&rig);
}

RUN_TESTS(CASE(the_menu_forgets_a_pads_results), CASE(a_pad_alone_is_checked_cured_and_reported),
          CASE(testing_the_right_stick_leaves_the_cure_of_the_left),
          CASE(a_pad_that_comes_back_has_its_old_results_as_before),
          CASE(it_starts_on_a_gamepad_and_follows_presses_except_in_a_test),
          CASE(rumble_is_offered_only_where_there_is_a_motor),
          CASE(buttons_and_triggers_are_counted_and_do_nothing_until_the_chord_is_held),
          CASE(a_bounce_while_a_frame_is_drawn_is_not_missed),
          CASE(keys_start_skip_and_stop_a_check_up), CASE(a_question_shows_how_long_it_waits),
          CASE(an_unmapped_device_is_tested_then_mapped_for_good),
          CASE(a_dropped_database_maps_a_connected_device), CASE(with_no_pad_the_mouse_is_a_stick),
          CASE(a_single_joy_con_starts_skips_saves_and_leaves_by_itself),
          CASE(a_device_with_no_mapping_starts_stops_and_saves_by_itself),
          CASE(the_motors_are_felt_a_note_is_taken_and_one_key_opens_the_report),
          CASE(the_tuning_is_one_key_away_and_other_screens_keep_theirs))
