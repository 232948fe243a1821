// The wizard is led through devices of every build, and the mapping that results is then played.
#include "platform/wizard.h"
#include "virtual_pad.h"

enum { JUMP_BUTTON = 7, TRIGGER_STEP = 10, DPAD_STEP = 12, PAUSE_FRAMES = 12 };

typedef struct {
    Desk desk;
    SDL_Joystick *device;
    Wizard wizard;
    Folders folders;
} Session;

static void wait_frames(Session *session, int count) {
    for (int frame = 0; frame < count; frame++) {
        desk_frames(&session->desk, 1);
        wizard_poll(&session->wizard, desk_pad(&session->desk, session->device));
    }
}

static void plug(Session *session) {
    desk_open(&session->desk);
    session->folders = scratch_folders();
    session->device = attach_unmapped("Odd, \"pad\": 2");
}

static void begin(Session *session) {
    desk_frames(&session->desk, 1);
    session->wizard = wizard_start(desk_pad(&session->desk, session->device));
}

static void tap(Session *session, int button) {
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(session->device, button, (Uint8)down);
        wait_frames(session, 2);
    }
}

static void tap_hat(Session *session, int hat, Uint8 way) {
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualHat(session->device, hat, down ? way : SDL_HAT_CENTERED);
        wait_frames(session, 2);
    }
}

static void glide(Session *session, int axis, double from, double to, int frames) {
    for (int frame = 1; frame <= frames; frame++) {
        set_axis(session->device, axis, lerp(from, to, (double)frame / frames));
        wait_frames(session, 1);
    }
}

static void flick(Session *session, int axis, double to) {
    glide(session, axis, 0, to, 1);
    glide(session, axis, to, 0, 1);
}

static void skip_to(Session *session, int step) {
    while (session->wizard.step < step)
        tap(session, JUMP_BUTTON);
}

static bool save(Session *session, Error *error) {
    return wizard_save(&session->wizard, &session->desk.pads,
                       SDL_JoystickInstanceID(session->device), &session->folders, error);
}

static void assert_saved_with(Session *session, const char *bindings) {
    Error error;
    assert_ok(save(session, &error), error);
    assert_file_contains(path_in(session->folders.user, "mappings.txt").text, bindings);
}

typedef struct {
    double untouched, released, pulled; // what the axis reads
    bool has_button;
} Trigger;

static void pull(Session *session, Trigger trigger, int axis, int frames, int held_frames) {
    glide(session, axis, trigger.released, lerp(trigger.released, trigger.pulled, 0.1), 1);
    SDL_JoystickSetVirtualButton(session->device, 10 + axis, trigger.has_button);
    glide(session, axis, trigger.released, trigger.pulled, frames);
    wait_frames(session, held_frames);
    glide(session, axis, trigger.pulled, trigger.released, frames);
    SDL_JoystickSetVirtualButton(session->device, 10 + axis, 0);
    wait_frames(session, PAUSE_FRAMES);
}

TEST(every_kind_of_trigger_ends_up_running_from_0_to_1) {
    static const Trigger KINDS[] = {
        {-1, -1, 1, false}, {1, 1, -1, false}, {0, -1, 1, false}, {0, 1, -1, false},
        {0, 0, 1, false},   {0, 0, -1, false}, {-1, 0, 1, false}, {-1, -1, 1, true},
        {0, -1, 1, true},   {0, 0, 1, true},
    };
    static const int PACES[][2] = {{1, 1}, {4, 0}, {10, 10}, {60, 200}};
    for (int i = 0; i < COUNT_OF(KINDS) * COUNT_OF(PACES); i++) {
        const Trigger trigger = KINDS[i / COUNT_OF(PACES)];
        const int *pace = PACES[i % COUNT_OF(PACES)];
        Session session;
        plug(&session);
        for (int axis = 4; axis < 6; axis++)
            set_axis(session.device, axis, trigger.untouched);
        begin(&session);
        tap(&session, JUMP_BUTTON);
        flick(&session, 0, 1);
        skip_to(&session, TRIGGER_STEP);
        for (int side = 0; side < STICKS; side++) {
            pull(&session, trigger, 4 + side, pace[0], pace[1]);
            assert_int_equal(session.wizard.step, TRIGGER_STEP + side + 1);
        }
        tap_hat(&session, 0, SDL_HAT_UP);
        assert_saved_with(&session, "dpup:h0.1,");
        for (StickSide side = 0; side < STICKS; side++)
            for (int quarters = 4; quarters >= 0; quarters--) {
                desk_move(&session.desk, session.device, 4 + (int)side,
                          lerp(trigger.released, trigger.pulled, quarters / 4.0));
                assert_near(pad_trigger(desk_pad(&session.desk, session.device), side),
                            quarters / 4.0, 1e-3);
            }
        desk_close(&session.desk);
    }
}

TEST(a_trigger_that_leaps_from_0_to_full_and_then_finds_its_rest) {
    Session session;
    plug(&session);
    begin(&session);
    tap(&session, JUMP_BUTTON);
    flick(&session, 0, 1);
    skip_to(&session, TRIGGER_STEP);
    glide(&session, 4, 0, 1, 1);
    glide(&session, 4, 1, -1, 1);
    wait_frames(&session, 40);
    tap(&session, 3);
    assert_saved_with(&session, "lefttrigger:a4,righttrigger:b3,");
    desk_close(&session.desk);
}

TEST(two_triggers_may_share_an_axis_and_a_dpad_may_be_two) {
    Session session;
    plug(&session);
    begin(&session);
    tap(&session, JUMP_BUTTON);
    skip_to(&session, TRIGGER_STEP);
    pull(&session, (Trigger){0, 0, 1, false}, 2, 5, 5);
    pull(&session, (Trigger){0, 0, -1, false}, 2, 5, 5);
    for (int way = 0; way < 4; way++)
        flick(&session, way < 2 ? 7 : 6, way % 2 ? 1 : -1);
    assert_saved_with(&session, "a:b7,lefttrigger:+a2,righttrigger:-a2,dpup:-a7,dpdown:+a7,"
                                "dpleft:-a6,dpright:+a6,");
    desk_close(&session.desk);
}

TEST(a_stick_may_be_a_hat_or_buttons) {
    Session session;
    plug(&session);
    begin(&session);
    tap(&session, JUMP_BUTTON);
    tap_hat(&session, 1, SDL_HAT_RIGHT);
    assert_contains(wizard_prompt(&session.wizard), "left");
    tap_hat(&session, 1, SDL_HAT_RIGHT);
    assert_contains(wizard_note(&session.wizard), "already in use");
    tap_hat(&session, 1, SDL_HAT_LEFT);
    tap(&session, 20);
    tap(&session, 21);
    assert_saved_with(&session, "a:b7,+leftx:h1.2,-leftx:h1.8,+lefty:b20,-lefty:b21,");
    SDL_JoystickSetVirtualHat(session.device, 1, SDL_HAT_LEFT);
    desk_frames(&session.desk, 1);
    assert_near(desk_steering(&session.desk), -1, 1e-4);
    desk_close(&session.desk);
}

TEST(stuck_noisy_and_late_controls_hold_nothing_up) {
    Session session;
    plug(&session);
    SDL_JoystickSetVirtualButton(session.device, 0, 1);
    SDL_JoystickSetVirtualHat(session.device, 0, SDL_HAT_DOWN);
    set_axis(session.device, 6, 1);
    set_axis(session.device, 3, 0.3);
    begin(&session);
    set_axis(session.device, 4, -1);                    // as when a device sends its first report
    SDL_JoystickSetVirtualButton(session.device, 9, 1); // a switch that stays on
    wait_frames(&session, 60);
    assert_int_equal(session.wizard.step, 0);
    tap(&session, JUMP_BUTTON);
    glide(&session, 1, 0, 0.5, 1); // a careless push, on the slant
    glide(&session, 3, 0.3, -0.8, 5);
    glide(&session, 1, 0.5, 0, 1);
    glide(&session, 3, -0.8, 0.3, 5);
    flick(&session, 3, 1);
    assert_int_equal(session.wizard.step, 2);
    flick(&session, 1, 1);
    assert_saved_with(&session, ",a:b7,leftx:a3~,lefty:a1,platform:");
    desk_close(&session.desk);
}

TEST(a_mapping_that_could_not_play_is_not_kept) {
    Session session;
    Error error;
    plug(&session);
    begin(&session);
    wizard_skip(&session.wizard);
    flick(&session, 0, 1);
    assert_false(save(&session, &error));
    assert_contains(error.message, "jumping");

    begin(&session);
    tap(&session, JUMP_BUTTON);
    tap(&session, 1); // right, with no left
    skip_to(&session, DPAD_STEP + 3);
    tap(&session, 2);
    assert_false(save(&session, &error));
    assert_contains(error.message, "left and right");
    assert_null(desk_pad(&session.desk, session.device)->controller);
    assert_false(os_version(path_in(session.folders.user, "mappings.txt").text));
    desk_close(&session.desk);
}

RUN_TESTS(CASE(every_kind_of_trigger_ends_up_running_from_0_to_1),
          CASE(a_trigger_that_leaps_from_0_to_full_and_then_finds_its_rest),
          CASE(two_triggers_may_share_an_axis_and_a_dpad_may_be_two),
          CASE(a_stick_may_be_a_hat_or_buttons),
          CASE(stuck_noisy_and_late_controls_hold_nothing_up),
          CASE(a_mapping_that_could_not_play_is_not_kept))
