// Silent controls, questions, crosstalk and levers: all that stands between a pad and "good".
#include "pad/hands.h"
#include "pad/sim_user.h"

static Checkup started(TestKind kind) {
    Checkup checkup = {.pad = sim_profile()};
    checkup_start(&checkup, 1U << step_of(kind, STICK_LEFT), 0, 0);
    return checkup;
}

static void assert_prompts(const Checkup *checkup, const char *parts) {
    const Prompt prompt = prompt_for(&checkup->running, &checkup->pad);
    Text text = {0};
    text_printf(&text, "%s/%s/%s/", prompt.title.text, prompt.instruction.text,
                prompt.remaining.text);
    assert_text(text, parts);
}

static uint64_t held(double t, double from, double seconds, int button) {
    return (uint64_t)(t > from && t < from + seconds) << button;
}

HAND(nobody, (PadReading){0})
HAND(sweeping, tilted(round_at(t / 2, 1)))
HAND(all_but_two, (PadReading){.buttons = t < 4.5 ? each_button(t) & ~3U : 0})
HAND(saying_yes_then_no, (PadReading){.buttons = held(t, 17, 0.2, 2) | held(t, 19, 1, 3)})
HAND(finding_them, (PadReading){.buttons = held(t, 17, 0.2, 0) | held(t, 19, 0.2, 1)})
HAND(bouncing_a_no, (PadReading){.buttons = held(t, 17, 0.5, 2) | held(t, 17.51, 0.4, 2)})

// The last press is at 4.5 s, so they are named at about 9.5 s and asked about at 15.5 s.
static Checkup asked_about_two_buttons(void) {
    Checkup checkup = started(TEST_BUTTONS);
    play(&checkup, all_but_two, 125, 0, 9);
    assert_prompts(&checkup, "Buttons/Press and release every button|/Still to do: B0 and B1/");
    assert_near(pad_test_progress(&checkup.running), 12 / 14.0, 1e-9);
    checkup_answer(&checkup, false, 9);
    play(&checkup, nobody, 125, 9, 15);
    assert_prompts(&checkup, "Press B0 and B1 now.");
    play(&checkup, nobody, 125, 15, 16.5);
    assert_prompts(&checkup, "Button B0 gives nothing. Does this pad have it?/Tap any button");
    return checkup;
}

TEST(a_silent_button_is_asked_for_by_name_and_then_asked_about) {
    Checkup checkup = asked_about_two_buttons();
    assert_true(play(&checkup, saying_yes_then_no, 125, 16.5, 60) < 21);
    assert_text(summarise(&checkup, ""),
                "finding=Button B0 gave nothing when it was asked for.|"
                "note=Said not to be on this pad: Button B1.|verdict=faulty|!B1 gave");
    checkup = asked_about_two_buttons();
    play(&checkup, finding_them, 125, 16.5, 60);
    assert_outcome(summarise(&checkup, ""), "verdict=good");

    checkup = asked_about_two_buttons();
    assert_near(play(&checkup, nobody, 125, 16.5, 60), 27.8, 0.5);
    assert_text(
        summarise(&checkup, ""),
        "B0 gave nothing when it was asked for, if this pad has one.|B1 gave|verdict=faulty");

    checkup = asked_about_two_buttons();
    play(&checkup, bouncing_a_no, 1000, 16.5, 19);
    assert_int_equal(checkup.running.fates[PART_BUTTON], FATE_ABSENT);
    assert_prompts(&checkup, "Button B1 gives nothing");
    checkup_clear(&checkup);
}

TEST(keys_answer_too_but_not_before_the_question_can_be_read) {
    Checkup checkup = asked_about_two_buttons();
    checkup_answer(&checkup, false, 16.5);
    checkup_answer(&checkup, true, 16.6);
    checkup_answer(&checkup, false, 17.1);
    play(&checkup, nobody, 125, 17.1, 60);
    assert_text(summarise(&checkup, ""), "this pad: Button B0, Button B1.|verdict=good|!fault");
}

TEST(a_pad_that_nobody_touches_has_no_verdict) {
    for (TestKind kind = 0; kind < TEST_MOTORS; kind++)
        assert_judged(kind, nobody, words("incomplete=%s", test_name(kind)).text);
    assert_says(TEST_REST, nobody, "note=Nothing at all came from the pad");
    Checkup checkup = started(TEST_REST);
    assert_prompts(&checkup, "Left stick: rest/Wiggle the stick once, then let go.//");
    play(&checkup, nobody, 125, 0, 6);
    assert_prompts(&checkup, "Push the left stick all the way to one side now.");
    play(&checkup, nobody, 125, 6, 12);
    checkup_answer(&checkup, true, 12);
    assert_outcome(summarise(&checkup, ""), "fault=dead verdict=faulty");
}

HAND(wiggling_late, tilted(hand_resting(t - 13, (SrVec){0, 0})))

TEST(a_stick_that_wakes_is_tested_after_all) {
    Checkup checkup = started(TEST_REST);
    play(&checkup, nobody, 125, 0, 13);
    play(&checkup, wiggling_late, 125, 13, 15.5);
    assert_prompts(&checkup, "Let go of the stick");
    assert_near(pad_test_progress(&checkup.running), 0.45, 0.15);
    play(&checkup, wiggling_late, 125, 15.5, 60);
    assert_outcome(summarise(&checkup, ""), "verdict=good");
}

HAND(no_y, tilted((SrVec){round_at(t / 2, 1).x, 0.02}))
HAND(no_x, tilted((SrVec){0, round_at(t / 2, 1).y}))
HAND(no_left, tilted((SrVec){greater(round_at(t / 2, 1).x, 0), round_at(t / 2, 1).y}))
HAND(only_the_right_trigger, pulled(0, t < 2 ? ramp(t, 2) : 0))

TEST(half_a_stick_is_dead_too_and_a_whole_axis_needs_no_asking) {
    assert_judged(TEST_SWEEP, no_x, "fault=dead verdict=faulty");
    assert_says(TEST_SWEEP, no_x, "Left stick gives nothing for right and left.");
    Checkup checkup = {.pad = sim_profile()};
    assert_true(run_step(&checkup, TEST_SWEEP, no_y, 0, 125) < 4.5);
    assert_text(summarise(&checkup, ""), "Left stick gives nothing for up and down.|!advice");

    checkup = started(TEST_SWEEP);
    play(&checkup, no_left, 125, 0, 14);
    assert_prompts(&checkup, "Push the left stick all the way left now.");
    play(&checkup, no_left, 125, 14, 60);
    assert_text(summarise(&checkup, ""), "Left stick gives nothing for left.|verdict=faulty");

    checkup = started(TEST_TRIGGERS);
    play(&checkup, only_the_right_trigger, 125, 0, 3);
    assert_prompts(&checkup, "Triggers/Pull each|Still to do: LT/");
    play(&checkup, only_the_right_trigger, 125, 3, 8);
    assert_prompts(&checkup, "Pull LT now.");
    play(&checkup, only_the_right_trigger, 125, 8, 14);
    checkup_answer(&checkup, false, 14);
    play(&checkup, only_the_right_trigger, 125, 14, 60);
    assert_text(summarise(&checkup, ""), "verdict=good|this pad: LT.|!left_trigger");
}

static SrVec lever_at(double t) {
    return (SrVec){round(round_at(t / 2, 1).x), round(round_at(t / 2, 1).y)};
}

HAND(lever, tilted(lever_at(t)))
HAND(round_lever, tilted(tilt_times(lever_at(t), 1 / sr_length(lever_at(t)))))
HAND(lever_with_no_up, tilted((SrVec){lever_at(t).x, greater(lever_at(t).y, 0)}))
HAND(dpad, tilted(towards(t, fmod(t, 1) > 0.5)))

TEST(a_lever_is_digital_and_has_no_stick_faults) {
    static const Hand LEVERS[] = {lever, round_lever, dpad};
    for (int i = 0; i < COUNT_OF(LEVERS); i++) {
        assert_judged(TEST_SWEEP, LEVERS[i], "verdict=good");
        assert_says(TEST_SLOW, LEVERS[i],
                    "note=digital\n|is a lever or a d-pad|verdict=good|!advice");
    }
    assert_says(TEST_SWEEP, lever, "note=digital|!resolution|!advice|!jumped");
    assert_says(TEST_SWEEP, sweeping, "!digital");
    assert_text(summary_of(TEST_SWEEP, lever_with_no_up, 0, 125, ""),
                "gives nothing for up.|verdict=faulty");
}

static PadReading with_right_stick(PadReading reading, SrVec tilt) {
    reading.sticks[STICK_RIGHT] = raw(tilt);
    return reading;
}

static double left_pull(double t) {
    return fmod(t, 3) < 1 ? ramp(t, 1) : 0;
}

static PadReading sweep_and_pull(double t) {
    PadReading reading = sweeping(t);
    reading.triggers[STICK_RIGHT] = (int16_t)(0.25 * greater(-reading.sticks[STICK_LEFT].x, 0));
    return reading;
}

HAND(in_turn, pulled(left_pull(t), left_pull(t + 2)))
HAND(trigger_into_stick, with_right_stick(in_turn(t), (SrVec){0.03, -0.25 * left_pull(t)}))
HAND(trigger_into_trigger, pulled(left_pull(t), greater(left_pull(t + 2), 0.25 * left_pull(t))))
HAND(nudging_once, with_right_stick(in_turn(t), (SrVec){t < 1 ? 0.3 * left_pull(t) : 0, 0}))
HAND(both_at_once, pulled(left_pull(t), 0.97 * left_pull(t)))
HAND(stick_into_stick, with_right_stick(sweeping(t), tilt_times(round_at(t / 2, 1), 0.25)))
HAND(faintly_into_stick, with_right_stick(sweeping(t), tilt_times(round_at(t / 2, 1), 0.1)))
HAND(two_thumbs, with_right_stick(sweeping(t), round_at(t / 2 + 0.02, 1)))
HAND(paired, (PadReading){.buttons = each_button(t) | (each_button(t) & 3 ? 3 : 0)})
HAND(leading, (PadReading){.buttons = each_button(t) | (each_button(t) & 1) << 1})
HAND(fat_finger, t < 1 ? leading(t) : (PadReading){.buttons = each_button(t)})
HAND(button_into_stick, with_right_stick((PadReading){.buttons = each_button(t)},
                                         (SrVec){each_button(t) == 4 ? 0.4 : 0, 0}))
HAND(clicking_crookedly, with_right_stick((PadReading){.buttons = each_button(t)},
                                          (SrVec){each_button(t) >> SIM_CLICKS == 2 ? 0.4 : 0, 0}))

TEST(a_control_that_moves_another_is_told_from_a_second_finger) {
    static const struct {
        TestKind kind;
        Hand hand;
        const char *finding; // or NULL
    } PADS[] = {
        {TEST_TRIGGERS, trigger_into_stick, "finding=LT also moves Right stick, by 25%."},
        {TEST_TRIGGERS, trigger_into_trigger, "finding=LT also moves RT, by 2"},
        {TEST_SWEEP, stick_into_stick, "finding=Left stick also moves Right stick, by 25%."},
        {TEST_SWEEP, sweep_and_pull, "finding=Left stick also moves RT, by 25%."},
        {TEST_BUTTONS, paired, "finding=Button B0 always comes together with Button B1."},
        {TEST_BUTTONS, leading, "finding=Button B0 always comes together with Button B1."},
        {TEST_BUTTONS, button_into_stick, "finding=Button B2 also moves Right stick, by 40%."},
        {TEST_TRIGGERS, nudging_once, NULL},
        {TEST_TRIGGERS, both_at_once, NULL},
        {TEST_SWEEP, faintly_into_stick, NULL},
        {TEST_SWEEP, two_thumbs, NULL},
        {TEST_BUTTONS, fat_finger, NULL},
        {TEST_BUTTONS, clicking_crookedly, NULL},
    };
    for (int i = 0; i < COUNT_OF(PADS); i++) {
        assert_judged(PADS[i].kind, PADS[i].hand,
                      PADS[i].finding ? "fault=crosstalk verdict=faulty" : "verdict=good");
        assert_says(PADS[i].kind, PADS[i].hand, PADS[i].finding ? PADS[i].finding : "!finding");
    }
    assert_says(TEST_TRIGGERS, both_at_once, "note=The triggers moved together");
    assert_says(TEST_TRIGGERS, in_turn, "!note");
    assert_text(summary_of(TEST_TRIGGERS, nudging_once, 2.4, 125, ""),
                "LT seemed to move another control|incomplete=triggers|!verdict");

    Checkup checkup = started(TEST_TRIGGERS);
    play(&checkup, nudging_once, 125, 0, 2.9);
    assert_prompts(&checkup, "Still to do: LT/");
    checkup.pad.is_unmapped = true; // so its button and its axis may be one trigger
    run_step(&checkup, TEST_BUTTONS, button_into_stick, 0, 125);
    assert_outcome(summarise(&checkup, ""), "verdict=good");
}

HAND(holding_long, (PadReading){.buttons = held(t, 1, 1.7, 2)})
HAND(holding_briefly, (PadReading){.buttons = held(t, 1, 1.3, 2)})
HAND(leaning_on_the_stick, (PadReading){.buttons = held(t, 1, 1.7, SIM_CLICKS)})
HAND(holding_a_pressed_one, (PadReading){.buttons = held(t, 0.6, 0.1, 2) | held(t, 1, 1.7, 2)})

static bool is_skipped(TestKind kind, Hand hand, double seconds) {
    Checkup checkup = {.pad = sim_profile()};
    checkup_start(&checkup, 1U << step_of(kind, STICK_LEFT), seconds, 0);
    const bool skipped = play(&checkup, hand, 125, 0, 4) < 3;
    checkup_clear(&checkup);
    return skipped;
}

TEST(a_long_hold_skips_a_step_which_then_has_no_verdict) {
    assert_true(is_skipped(TEST_REST, holding_long, 0) &&
                is_skipped(TEST_BUTTONS, holding_a_pressed_one, 0));
    assert_false(is_skipped(TEST_SWEEP, holding_briefly, 0) ||
                 is_skipped(TEST_SWEEP, leaning_on_the_stick, 0));
    assert_false(is_skipped(TEST_BUTTONS, holding_long, 0) ||
                 is_skipped(TEST_SWEEP, holding_long, 9));
    Checkup checkup = started(TEST_BUTTONS);
    play(&checkup, holding_a_pressed_one, 125, 0, 2.5);
    assert_prompts(&checkup, "/Let go of B2/");
    play(&checkup, holding_a_pressed_one, 125, 2.5, 60);
    assert_text(
        summarise(&checkup, ""),
        "Not seen working: B0, B1, B3, B4, B6, |incomplete=buttons|!verdict|!Nothing at all");
}

static Checkup with_motors(void) {
    Checkup checkup = {.pad = sim_profile()};
    checkup.pad.has_motor[MOTOR_LOW] = checkup.pad.has_motor[MOTOR_HIGH] =
        checkup.pad.has_motor[MOTOR_RIGHT_TRIGGER] = true;
    return checkup;
}

TEST(each_motor_is_run_and_asked_about) {
    Checkup checkup = with_motors();
    checkup_start(&checkup, 1U << step_of(TEST_MOTORS, STICK_LEFT), 0, 0);
    play(&checkup, nobody, 125, 0, 1);
    assert_prompts(&checkup, "Motors/Low motor is running. Can you feel it?");
    assert_int_equal(pad_test_motor(&checkup.running, 1), MOTOR_LOW);
    checkup_answer(&checkup, true, 1);
    assert_true(pad_test_motor(&checkup.running, 1.1) == MOTORS &&
                pad_test_motor(&checkup.running, 2) == MOTOR_HIGH);
    checkup_answer(&checkup, false, 2);
    assert_int_equal(pad_test_motor(&checkup.running, 3), MOTORS);
    checkup_answer(&checkup, true, 3);
    checkup_answer(&checkup, false, 4);
    checkup_answer(&checkup, false, 5);
    assert_text(summarise(&checkup, ""),
                "motor_low=felt\nmotor_high=still\nmotor_right_trigger=absent\n|"
                "finding=High motor could not be felt.|verdict=faulty|!incomplete");
    run_step(&checkup, TEST_MOTORS, nobody, 0, 125);
    assert_outcome(summarise(&checkup, ""), "incomplete=motors");
    run_step(&checkup, TEST_MOTORS, nobody, 0, 125);
    run_step(&checkup, TEST_SWEEP, sweeping, 0, 125);
    assert_text(summarise(&checkup, ""), "Not seen working: Low motor, High motor and Right "
                                         "trigger motor.|verdict=good|!incomplete");
}

// Runs a whole check-up in a simulated hand, and expects it to take no longer than that.
static void assert_checked(SimPad pad, bool answers, double seconds, const char *outcome,
                           const char *headline) {
    Random random = {7};
    Checkup checkup = with_motors();
    SimUser user = sim_user(pad, &random);
    user.never_answers = !answers;
    assert_in_range((int)sim_run(&checkup, checkup_all_steps(&checkup.pad), user), 5, (int)seconds);
    const PadResults results = checkup_results(&checkup);
    Findings findings;
    find_faults(&findings, &checkup.pad, &results);
    assert_string_equal(findings.headline.text, headline);
    assert_outcome(summarise(&checkup, ""), outcome);
}

TEST(a_whole_check_up_passes_over_what_it_has_settled) {
    Random random = {1};
    const SimPad sound = sim_sound_pad(&random);
    SimPad pad = sound;
    assert_checked(pad, true, 90, "verdict=good", "No fault was found.");
    sim_make_arcade_stick(&pad);
    assert_checked(pad, true, 60, "verdict=good", "No fault was found.");

    pad = sound;
    pad.sticks[STICK_LEFT] =
        (SimStick){.dead_axes = {true, true}, .bits = 8, .swing_seconds = 0.02};
    assert_checked(pad, true, 70, "fault=dead verdict=faulty", "It needs repair.");
    assert_checked(pad, false, 100, "fault=dead incomplete=motors verdict=faulty",
                   "It needs repair, if what gave nothing was really tried. The question about it "
                   "had no answer.");

    pad = sound;
    pad.leak = (Leak){PART_STICK + STICK_LEFT, PART_STICK + STICK_RIGHT, 0, 1, -0.25};
    pad.dead_motors[MOTOR_LOW] = true;
    assert_checked(pad, true, 90, "fault=crosstalk fault=dead verdict=faulty", "It needs repair.");

    pad = sound;
    pad.sticks[STICK_LEFT].overshoot = 0.4;
    pad.sticks[STICK_RIGHT].wear[FAULT_INNER_DEADZONE].size = 0.3;
    assert_checked(pad, true, 100, "fault=snapback fault=inner_deadzone verdict=worn",
                   "New pads also do this, so it needs no repair.");
    pad.triggers[STICK_LEFT] = (SimTrigger){.reach = 0.85};
    assert_checked(pad, true, 100,
                   "fault=snapback fault=inner_deadzone fault=trigger_short verdict=worn",
                   "It shows wear, which some games will forgive.");
}

TEST(a_check_up_that_is_stopped_is_not_good) {
    Checkup checkup = {.pad = sim_profile()};
    checkup_start(&checkup, 1U << TEST_SWEEP | 1U << TEST_FLICK, 0, 0);
    play(&checkup, sweeping, 125, 0, 6);
    assert_prompts(&checkup,
                   "Left stick: flick/Push it to its rim|Still to do: right, up, left and down/");
    checkup_stop(&checkup);
    const PadResults results = checkup_results(&checkup);
    Findings findings;
    find_faults(&findings, &checkup.pad, &results);
    assert_string_equal(findings.headline.text,
                        "No fault was found, but there was too little to go by (1 of 10 tests).");
    assert_outcome(summarise(&checkup, ""), "incomplete=flick");
}

TEST(a_skip_hurries_to_the_question_and_a_second_blames_nothing) {
    Checkup checkup = started(TEST_BUTTONS);
    play(&checkup, all_but_two, 125, 0, 11);
    assert_prompts(&checkup, "wait. Skip, if this pad has no such thing./");
    checkup_skip(&checkup, 11);
    assert_prompts(&checkup, "Does this pad have it?");
    checkup_skip(&checkup, 12);
    assert_outcome(summarise(&checkup, ""), "incomplete=buttons");
    checkup = started(TEST_SWEEP);
    play(&checkup, no_left, 125, 0, 14);
    checkup_skip(&checkup, 14);
    assert_outcome(summarise(&checkup, ""), "incomplete=sweep");
}

static const char *headline_of(const Checkup *checkup, Findings *findings) {
    const PadResults results = checkup_results(checkup);
    find_faults(findings, &checkup->pad, &results);
    return findings->headline.text;
}

HAND(saying_yes_twice, (PadReading){.buttons = held(t, 17, 0.2, 2) | held(t, 19, 0.2, 3)})
HAND(leaning_on_two, (PadReading){.sticks = {tilted(round_at(t / 2, 1)).sticks[STICK_LEFT]},
                                  .buttons = held(t, 1, 0.2, 0) | held(t, 2, 0.2, 1)})

TEST(a_question_counts_down_and_the_verdict_says_if_it_had_no_answer) {
    Findings findings;
    Checkup checkup = asked_about_two_buttons();
    assert_near(pad_test_seconds_left(&checkup.running, &checkup.pad), 27.8 - 16.5, 0.5);
    play(&checkup, nobody, 125, 16.5, 60);
    assert_contains(headline_of(&checkup, &findings), "had no answer");
    run_step(&checkup, TEST_SWEEP, leaning_on_two, 0, 125); // so they do work
    assert_outcome(summarise(&checkup, ""), "incomplete=buttons");

    checkup = asked_about_two_buttons();
    play(&checkup, saying_yes_twice, 125, 16.5, 60);
    assert_has(headline_of(&checkup, &findings), "It needs repair|!answer");
    checkup_clear(&checkup);
}

HAND(one_flick, tilted(t < 1.4 ? hand_flicking(t, 0, 0) : (SrVec){0, 0}))

TEST(a_test_warns_before_it_makes_do_and_is_then_only_partial) {
    Findings findings;
    Checkup checkup = started(TEST_FLICK);
    assert_true(isinf(pad_test_seconds_left(&checkup.running, &checkup.pad)));
    play(&checkup, one_flick, 125, 0, 7);
    const double left = pad_test_seconds_left(&checkup.running, &checkup.pad);
    assert_near(play(&checkup, one_flick, 125, 7, 60), 7 + left, 0.1);
    assert_contains(headline_of(&checkup, &findings), "not everything was seen");
    assert_int_equal(findings.partial, 1U << step_of(TEST_FLICK, STICK_LEFT));
    checkup_clear(&checkup);
}

static int16_t pull(double t, double from) {
    return (int16_t)(INT16_MAX * clamp(2 - fabs(t - from - 0.5) * 4, 0, 1));
}

HAND(pulling_late, (PadReading){.triggers = {pull(t, 12), pull(t, 16)}})

TEST(a_trigger_that_wakes_at_its_question_is_given_its_whole_pull) {
    Checkup checkup = started(TEST_TRIGGERS);
    play(&checkup, pulling_late, 125, 0, 15.9);
    assert_prompts(&checkup, "Does this pad have it?");
    play(&checkup, pulling_late, 125, 15.9, 60);
    assert_outcome(summarise(&checkup, ""), "verdict=good");
}

RUN_TESTS(CASE(a_silent_button_is_asked_for_by_name_and_then_asked_about),
          CASE(keys_answer_too_but_not_before_the_question_can_be_read),
          CASE(a_pad_that_nobody_touches_has_no_verdict),
          CASE(a_stick_that_wakes_is_tested_after_all),
          CASE(half_a_stick_is_dead_too_and_a_whole_axis_needs_no_asking),
          CASE(a_lever_is_digital_and_has_no_stick_faults),
          CASE(a_control_that_moves_another_is_told_from_a_second_finger),
          CASE(a_long_hold_skips_a_step_which_then_has_no_verdict),
          CASE(each_motor_is_run_and_asked_about),
          CASE(a_whole_check_up_passes_over_what_it_has_settled),
          CASE(a_check_up_that_is_stopped_is_not_good),
          CASE(a_skip_hurries_to_the_question_and_a_second_blames_nothing),
          CASE(a_question_counts_down_and_the_verdict_says_if_it_had_no_answer),
          CASE(a_test_warns_before_it_makes_do_and_is_then_only_partial),
          CASE(a_trigger_that_wakes_at_its_question_is_given_its_whole_pull))
