#include "pad/results.h"
#include "pad/sim_user.h"
#include "support/check.h"

enum {
    LEFT_STICK_STEPS = (1 << STICK_TESTS) - 1,
    RIGHT_STICK_STEPS = LEFT_STICK_STEPS << STICK_TESTS
};

static Advice advice_for(SimPad pad, unsigned steps, const SrParams *params, Random *random) {
    Checkup checkup = {.pad = sim_profile()};
    sim_run(&checkup, steps, sim_user(pad, random));
    const PadResults results = checkup_results(&checkup);
    const Advice advice = advise(&results, params);
    checkup_clear(&checkup);
    return advice;
}

// How far the player goes while the hand is off, over flicks and rests that the advice never saw.
static double unwanted_motion(SimPad pad, SrParams params, SrView view, Random random) {
    enum { FLICKS = 16, TICKS = 40 };
    params.player.view = view;
    pad.random = random;
    double motion = 0;
    for (int flick = 0; flick < FLICKS; flick++) {
        const double swung = pad.sticks[STICK_LEFT].swing_seconds;
        SrPlayer player = {0};
        for (int tick = 0; tick < TICKS; tick++) {
            const double seconds = swung + tick / 60.0;
            const SrVec lever =
                sim_spring(&pad.sticks[STICK_LEFT],
                           direction_vector((Direction)(flick % DIRECTIONS)), seconds);
            const SrVec input = sr_stick_apply(
                &params, raw_tilt(sim_read_stick(&pad, STICK_LEFT, lever, flick + seconds)));
            sr_player_step_on_floor(&player, &params, (SrInput){input.x, input.y, false});
            motion += hypot(player.xspeed, player.yspeed);
        }
    }
    return motion;
}

static SrParams with_stick(SrParams params, SrStickParams stick) {
    params.stick = stick;
    return params;
}

static bool pushes(const SrParams *params, Sample sample) {
    const SrVec input = sr_stick_apply(params, sample_tilt(sample));
    return input.x != 0 || (params->player.view == SR_VIEW_TOP && input.y != 0);
}

static void assert_no_sample_wakes(const Recording *rest, SrParams before, SrParams after,
                                   SrView view) {
    before.player.view = after.player.view = view;
    for (int i = 0; i < rest->count; i++)
        assert_true(pushes(&before, rest->samples[i]) || !pushes(&after, rest->samples[i]));
}

TEST(for_any_mix_of_faults_the_advice_never_adds_motion) {
    static const char *const TUNINGS[] = {"",
                                          "",
                                          "stick.deadzone=0.05",
                                          "stick.deadzone=0.4",
                                          "stick.shape=none",
                                          "stick.shape=radial stick.curve=0.5",
                                          "stick.centre_x=0.2 stick.invert_x=on"};
    static const double UNSEEN_PX = 0.1; // in all, on samples that the advice never saw
    const char *asked = getenv("PAD_TRIALS");
    const int pads = asked ? (int)strtol(asked, NULL, 10) : 400;
    Random random = {5};
    double totals[2] = {0};
    for (int i = 0; i < pads; i++) {
        SimPad pad = sim_sound_pad(&random);
        for (Fault fault = 0; fault <= FAULT_COARSE; fault++)
            if (random_below(&random, 5) == 0)
                sim_add_fault(&pad, fault, STICK_LEFT, &random);
        const SrParams before = tuned(TUNINGS[i % COUNT_OF(TUNINGS)]);
        Checkup checkup = {.pad = sim_profile()};
        sim_run(&checkup, LEFT_STICK_STEPS, sim_user(pad, &random));
        const PadResults results = checkup_results(&checkup);
        const Advice advice = advise(&results, &before);
        const SrParams after = with_stick(before, advice.stick);
        for (SrView view = SR_VIEW_SIDE; view <= SR_VIEW_TOP; view++) {
            const double was = unwanted_motion(pad, before, view, random);
            const double is = unwanted_motion(pad, after, view, random);
            if (is > was + UNSEEN_PX)
                fail_msg("pad %d: '%s' takes %g px to %g", i, advice.text, was, is);
            assert_no_sample_wakes(&checkup.latest[TEST_REST].recording, before, after, view);
            totals[0] += was;
            totals[1] += is;
        }
        checkup_clear(&checkup);
    }
    print_message("%.0f px became %.0f\n", totals[0], totals[1]);
    assert_true(totals[1] < totals[0] / 2);
}

static SimPad perfect_pad(void) {
    const SimStick stick = {.bits = 16, .swing_seconds = 0.02, .offset_fades = true};
    return (SimPad){.sticks = {stick, stick}, .report_seconds = 0.004};
}

TEST(a_steady_offset_is_recentred_and_the_deadzone_is_left) {
    Random random = {6};
    SimPad pad = perfect_pad();
    pad.sticks[STICK_LEFT].offset = (SrVec){0.1, 0.4};
    const SrParams params = tuned("");
    const Advice advice = advice_for(pad, 1 << TEST_REST, &params, &random);
    assert_string_equal(advice.text, "centre +0.10, +0.40");
    assert_exactly(unwanted_motion(pad, with_stick(params, advice.stick), SR_VIEW_TOP, random), 0);

    const SrParams overdone = tuned("stick.deadzone=0.45");
    assert_exactly(advice_for(pad, 1 << TEST_REST, &overdone, &random).stick.deadzone, 0.45);
    assert_exactly(advice_for(pad, LEFT_STICK_STEPS, &overdone, &random).stick.deadzone, 0.2);
}

TEST(a_loose_stick_keeps_a_deadzone_that_holds_it) {
    Random random = {7};
    SimPad pad = perfect_pad();
    pad.sticks[STICK_LEFT].wear[FAULT_LOOSE_CENTRE] =
        (Wear){.size = 0.12, .way = {-1, 0}, .variant = 1};
    const SrParams params = tuned("");
    const Advice advice = advice_for(pad, 1 << TEST_REST | 1 << TEST_FLICK, &params, &random);
    assert_exactly(advice.stick.deadzone, 0.2);
    assert_exactly(unwanted_motion(pad, with_stick(params, advice.stick), SR_VIEW_SIDE, random), 0);
}

TEST(the_right_stick_and_a_sound_one_give_no_advice) {
    Random random = {8};
    const SrParams cured = tuned("stick.centre_x=0.3 stick.deadzone=0.3");
    assert_false(advice_for(perfect_pad(), RIGHT_STICK_STEPS, &cured, &random).differs);
    const SrParams usual = tuned("");
    assert_false(advice_for(perfect_pad(), LEFT_STICK_STEPS, &usual, &random).differs);
}

TEST(a_repaired_stick_loses_its_old_centre) {
    Random random = {9};
    const SrParams cured = tuned("stick.centre_x=0.3");
    assert_string_equal(advice_for(perfect_pad(), LEFT_STICK_STEPS, &cured, &random).text,
                        "centre +0.00, +0.00");
}

TEST(a_short_side_gets_an_outer_limit_that_reaches_it) {
    Random random = {10};
    SimPad pad = perfect_pad();
    pad.sticks[STICK_LEFT].wear[FAULT_SHORT_REACH] =
        (Wear){.size = 0.2, .way = {0, -1}, .variant = 2};
    const SrParams params = tuned("");
    const SrParams cured =
        with_stick(params, advice_for(pad, LEFT_STICK_STEPS, &params, &random).stick);
    assert_exactly(sr_stick_apply(&cured, (SrVec){0, -0.8}).y, -1);
    assert_near(cured.stick.outer, 0.215, 0.006);
}

RUN_TESTS(CASE(for_any_mix_of_faults_the_advice_never_adds_motion),
          CASE(a_steady_offset_is_recentred_and_the_deadzone_is_left),
          CASE(a_loose_stick_keeps_a_deadzone_that_holds_it),
          CASE(the_right_stick_and_a_sound_one_give_no_advice),
          CASE(a_repaired_stick_loses_its_old_centre),
          CASE(a_short_side_gets_an_outer_limit_that_reaches_it))
