// `sinerun pad`, with a virtual pad.
#include "cli/cli.h"
#include "formats/calibration.h"
#include "pad/sim_rig.h"

static void drifting(Rig *rig) {
    const SrVec tilt = hand_resting(rig->time - rig->began, (SrVec){0.24, -0.07});
    tilt_stick(rig->pad, STICK_LEFT, tilt.x, tilt.y);
    tilt_stick(rig->pad, STICK_RIGHT, tilt.x, tilt.y);
}

static void pushing_left(Rig *rig) {
    tilt_stick(rig->pad, STICK_LEFT, -1, 0);
}

static void start(Rig *rig, void (*hand)(Rig *)) {
    rig_prepare(rig);
    SDL_Init(SDL_INIT_GAMECONTROLLER);
    rig->pad = plug_pad("Worn pad", true, NULL);
    rig->on_sleep = hand;
}

// Runs `sinerun pad` with these words, and expects each line of `lines` in what it prints.
static void assert_prints(Rig *rig, const char *words, const char *lines) {
    char line[256];
    char *argv[12];
    int argc = 0;
    FORMAT(line, "sinerun pad %s", words);
    // All that follows -o is one path, which may have spaces.
    for (char *word = strtok(line, " "); word;
         word = strtok(NULL, strcmp(word, "-o") == 0 ? "" : " "))
        argv[argc++] = word;
    argv[argc] = NULL;
    const Path path = path_in(rig->system.folders.user, "out");
    FILE *out = fopen(path.text, "wb");
    rig->began = rig->time;
    assert_int_equal(cli_run(&rig->system, argc, argv, out), STATUS_DONE);
    fclose(out);
    FORMAT(line, "%s", lines);
    for (const char *part = strtok(line, "\n"); part; part = strtok(NULL, "\n"))
        assert_file_contains(path.text, part);
}

TEST(it_lists_devices_and_shows_live_values) {
    Rig rig;
    start(&rig, pushing_left);
    assert_prints(&rig, "--list", "name=Worn pad");
    assert_prints(&rig, "--device=1 --seconds=1", "hinput=-1.000 vinput=0.000 leftx=-32767");
    plug_model("Switch", 0x057e, 0x2009);
    assert_prints(&rig, "--list", "caveat=SDL's Switch driver");
    SDL_Quit();
}

TEST(a_fault_is_a_line_and_only_the_left_stick_gives_advice) {
    Rig rig;
    start(&rig, drifting);
    assert_prints(&rig, "--test rest --seconds 2",
                  "drift_pct=25.0\nwiggled=yes\nsuggested_deadzone=0.2\nsuggested_centre_x=0.24\n"
                  "rest_diagnosis=With no hand on it\nfault=drift\nverdict=faulty");
    assert_true(rig.time - rig.began > 2.9 && rig.time - rig.began < 3.5);
    assert_prints(
        &rig, "--test rest --stick right --set stick.centre_x=-0.3",
        "stick=right\nsuggested_centre_x=-0.3\nfinding=Right stick rests 25%\nverdict=worn");
    SDL_Quit();
}

TEST(a_report_replaces_only_a_report) {
    Rig rig;
    start(&rig, drifting);
    Path path = path_in(rig.system.folders.user, "pad.html");
    char words[256];
    FORMAT(words, "--test rest --note=Ticket-9 -o %s", path.text);
    for (int run = 0; run < 2; run++)
        assert_prints(&rig, words, "fault=drift");
    assert_file_contains(path.text, "Left stick rests 25% off centre");
    assert_file_contains(path.text, "Ticket-9");
    write_file(path.text, "<p>mine");
    char argv[][16] = {"sinerun", "pad", "--test=rest", "-o"};
    assert_int_equal(cli_run(&rig.system, 5,
                             (char *[]){argv[0], argv[1], argv[2], argv[3], path.text, NULL},
                             stdout),
                     STATUS_BAD_INPUT);
    assert_file_contains(path.text, "<p>mine");
    SDL_Quit();
}

TEST(the_pads_calibration_changes_the_effect_but_not_the_verdict) {
    Rig rig;
    start(&rig, drifting);
    char guid[33];
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(rig.pad), guid, sizeof guid);
    const SrParams cured = tuned("stick.centre_x=0.24 stick.centre_y=-0.07 stick.deadzone=0.1");
    Error error;
    assert_ok(calibration_save(&rig.system.folders, guid, &cured.stick, &cured.stick, &error),
              error);
    assert_prints(
        &rig, "--test rest",
        "calibration=stored\ndeadzone=0.1\neffect=At rest the stick does not\nverdict=faulty");
    assert_prints(&rig, "--test rest --set stick.centre_x=0", "deadzone=0.1\neffect=With no hand");
    SDL_Quit();
}

// The terminal shows nothing but words, so this user keeps a check-up of their own to follow.
typedef struct {
    SimRig sim;
    Checkup shadow;
} Shadowed;

static void follow_shadow(Rig *rig) {
    Shadowed *shadowed = (Shadowed *)rig;
    checkup_read(&shadowed->shadow, rig->time, &shadowed->sim.user.reading);
    const PadReading reading =
        sim_user_act(&shadowed->sim.user, &shadowed->shadow.running, rig->time);
    set_pad(rig->pad, &reading);
}

TEST(all_goes_through_the_whole_pad_and_passes_over_a_mouse) {
    Random random = {3};
    SimPad pad = sim_sound_pad(&random);
    sim_add_fault(&pad, FAULT_DEAD_PATCH, STICK_RIGHT, &random);
    sim_add_fault(&pad, FAULT_TRIGGER_SHORT, STICK_LEFT, &random);
    sim_add_fault(&pad, FAULT_CHATTER, STICK_LEFT, &random);
    Shadowed shadowed = {.sim.user = sim_user(pad, &random), .shadow.pad = sim_profile()};
    Rig *rig = &shadowed.sim.rig;
    rig_prepare(rig);
    SDL_Init(SDL_INIT_GAMECONTROLLER);
    plug_pad("Some Mouse", false, NULL);
    rig->pad = plug_pad("Worn pad", true, NULL);
    rig->on_sleep = follow_shadow;
    checkup_start(&shadowed.shadow, checkup_all_steps(&shadowed.shadow.pad), 0, rig->time);
    assert_prints(
        rig, "--test all",
        "device=2\nstick=left\nstick=right\nfault=dead_patch\nfinding=Right stick freezes\n"
        "fault=trigger_short\nfault=chatter\nbutton_a_presses=\nverdict=faulty");
    checkup_clear(&shadowed.shadow);
    SDL_Quit();
}

static int type_no(void) {
    return 'N';
}

TEST(a_question_is_answered_at_the_keyboard) {
    Rig rig;
    Rumble rumble = {0};
    rig_prepare(&rig);
    SDL_Init(SDL_INIT_GAMECONTROLLER);
    plug_pad("Arcade stick", true, &rumble);
    rig.system.typed_key = type_no;
    assert_prints(&rig, "--test sweep --stick right",
                  "not to be on this pad: Right stick\nverdict=good");
    assert_prints(&rig, "--test motors", "motor_low=absent\nmotor_high=absent");
    assert_true(rumble.calls >= 2);
    SDL_Quit();
}

// Without it, Windows lists an Xbox pad and gives no input from it.
TEST(pads_get_a_thread_of_their_own_as_there_is_no_window) {
    Rig rig;
    start(&rig, NULL);
    assert_false(SDL_GetHintBoolean(SDL_HINT_JOYSTICK_THREAD, SDL_FALSE));
    assert_prints(&rig, "--list", "name=Worn pad");
    assert_true(SDL_GetHintBoolean(SDL_HINT_JOYSTICK_THREAD, SDL_FALSE));
    SDL_Quit();
}

RUN_TESTS(CASE(it_lists_devices_and_shows_live_values),
          CASE(a_fault_is_a_line_and_only_the_left_stick_gives_advice),
          CASE(a_report_replaces_only_a_report),
          CASE(the_pads_calibration_changes_the_effect_but_not_the_verdict),
          CASE(all_goes_through_the_whole_pad_and_passes_over_a_mouse),
          CASE(a_question_is_answered_at_the_keyboard),
          CASE(pads_get_a_thread_of_their_own_as_there_is_no_window))
