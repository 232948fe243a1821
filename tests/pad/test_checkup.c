// Single tests in scripted hands: which fault each names, and at what size.
#include "pad/hands.h"

HAND(drifting_down, tilted(hand_resting(t, (SrVec){0, 0.4})))
HAND(slow_to_let_go, tilted((SrVec){t > 0.2 && t < 2 ? 0.5 : 0.04, 0}))
HAND(spiking, tilted(hand_resting(t, (SrVec){fmod(t, 1.3) < 0.008 ? 0.9 : 0, 0})))

TEST(rest_waits_for_the_hand_to_go_and_sees_both_axes) {
    assert_judged(TEST_REST, drifting_down, "fault=drift verdict=faulty");
    assert_says(TEST_REST, drifting_down,
                "effect=In top view, with no hand on it, the player reaches top speed");
    assert_judged(TEST_REST, slow_to_let_go, "verdict=good");
    assert_judged(TEST_REST, spiking, "fault=jitter verdict=faulty");
}

// The default shape would quieten the rest, but it turns a spike of 0.9 into (0.9 - 0.2) / 0.75.
TEST(advice_that_would_make_one_sample_worse_is_not_given) {
    Text summary = summary_of(TEST_REST, spiking, 0, 1000, "stick.shape=none");
    assert_null(strstr(summary.data, "advice="));
    assert_contains(summary.data, "note=No usable setting");
    text_free(&summary);
}

static SrVec snapped(SrVec tilt) {
    return (SrVec){fabs(tilt.x) < 0.2 ? 0 : tilt.x, fabs(tilt.y) < 0.2 ? 0 : tilt.y};
}

HAND(circle, tilted(round_at(t / 3.6, 1)))
HAND(square, tilted(hand_sweeping(t, 1, true)))
HAND(half_circle, tilted(hand_sweeping(t, 0.5, false)))
HAND(racing, tilted(round_at(2 * t, 1)))
HAND(there_and_back, tilted(round_at(fabs(fmod(t / 3, 2.2) - 1.1), 1)))
HAND(notched, tilted(round_at((floor(t) + lesser(2 * fmod(t, 1), 1)) / 4, 1)))
HAND(pinched, tilted(round_at(t / 3, 0.8)))
HAND(frozen_quarter, tilted(round_at(fmod(t / 3, 1) < 0.26 ? 0 : t / 3, 1)))
HAND(snapping, tilted(snapped(round_at(t / 2, 1))))

TEST(a_sweep_may_be_fast_reversed_or_halting) {
    assert_says(TEST_SWEEP, circle, "coverage_pct=100.0\ncircularity_pct=0.0\n");
    assert_says(TEST_SWEEP, square, "circularity_pct=20.5\n");
    assert_says(TEST_SWEEP, half_circle, "25 of 48");
    static const Hand SOUND[] = {circle, square, racing, there_and_back, notched};
    for (int i = 0; i < COUNT_OF(SOUND); i++)
        assert_judged(TEST_SWEEP, SOUND[i], "verdict=good");
    assert_outcome(summary_of(TEST_SWEEP, half_circle, 8, 125, ""), "incomplete=sweep");
    assert_says(TEST_SWEEP, half_circle, "did not go all the way round|!circularity");
}

TEST(a_gate_and_snapping_are_named_and_not_blamed_on_the_hand) {
    assert_judged(TEST_SWEEP, pinched, "fault=short_diagonals verdict=worn");
    // (0.8 - 0.2) / 0.75, and a little more at the edge of the bin
    assert_says(TEST_SWEEP, pinched, "sweep_diagnosis=In top view, you never reach full tilt");
    assert_says(TEST_SWEEP, pinched, "input stops at 0.80");
    assert_judged(TEST_SWEEP, snapping, "fault=axis_snapping verdict=worn");
    assert_says(TEST_SWEEP, snapping, "sweep_diagnosis=You reach full tilt");
    assert_says(TEST_SWEEP, frozen_quarter, "note=Left stick jumped during its sweep");
}

HAND(springing, tilted(hand_flicking(t, 0.22, 0.02)))
HAND(reversing, tilted((SrVec){fmod(t, 1) < 0.5 ? 1 : -1, 0}))
HAND(easing, tilted(towards(t / 2, lesser(greater(1.5 - fabs(fmod(t, 2) - 0.8) * 2, 0), 1))))
HAND(loose_on_the_left, tilted(towards(t, fmod(t, 1) < 0.3                        ? 1
                                          : (int)t % DIRECTIONS == DIRECTION_LEFT ? 0.12
                                                                                  : 0)))
HAND(loose_one_way, tilted((SrVec){t < 0.5 ? 0 : fmod(t, 1) > 0.7 ? -1 : t < 1 ? 0 : -0.12, 0}))

TEST(only_a_spring_makes_a_flick) {
    assert_says(TEST_FLICK, springing, "snapback_pct=22.00\nsnapback_ms=20\n");
    assert_says(TEST_FLICK, springing, "effect=Letting go pushes you back for");
    assert_judged(TEST_FLICK, springing, "fault=snapback verdict=worn");
    assert_judged(TEST_FLICK, reversing, "incomplete=flick");
    assert_judged(TEST_FLICK, easing, "incomplete=flick");
    assert_judged(TEST_FLICK, loose_on_the_left, "fault=loose_centre verdict=worn");
    assert_judged(TEST_FLICK, loose_one_way, "fault=loose_centre verdict=worn");
}

HAND(even, tilted(towards(t / 3, ramp(t, 3))))
HAND(brisk, tilted(towards(t / 0.48, ramp(t, 0.48))))
HAND(halting, tilted(towards(t / 3, ramp(floor(t * 2) / 2 + lesser(fmod(t, 0.5) * 2, 0.5), 3))))
HAND(eight_bits, tilted(towards(t / 3, round(ramp(t, 3) * 127) / 127)))
HAND(five_bits, tilted(towards(t / 3, floor(ramp(t, 3) * 16) / 16)))
HAND(hollow, tilted(towards(t / 3, within(ramp(t, 3), 0, 0.2, 0))))
HAND(frozen, tilted(towards(t / 3, within(ramp(t, 3), 0.4, 0.65, 0.4))))
HAND(frozen_midway, tilted(towards(t / 3, within(ramp(t, 3), 0.4, 0.65, 0.525))))
HAND(frozen_at_the_rim, tilted(towards(t / 3, within(lesser(1.1 * ramp(t, 3), 1), 0.75, 1, 0.75))))
HAND(dropping, tilted(towards(t / 3, within(ramp(t, 3), 0.4, 0.65, 0))))
HAND(dropping_at_the_rim, tilted(towards(t / 3, within(ramp(t, 3), 0.75, 2, 0))))
HAND(blinking, tilted(towards(t / 3, fmod(t, 0.7) < 0.016 ? 0 : ramp(t, 3))))
HAND(jabbing, tilted(towards(t, fmod(t, 1) < 0.5 ? 0.9 : 0)))

// Each push sets out from where a loose stick was left by the last, and is let go from the rim.
static PadReading cutting_corners(double t) {
    const double share = fmod(t, 2);
    const SrVec from = towards(t / 2 + 3, 0.3);
    const SrVec to = towards(t / 2, 1);
    return tilted(share < 1 ? (SrVec){lerp(from.x, to.x, share), lerp(from.y, to.y, share)}
                            : towards(t / 2, share < 1.2 ? 1 : 0.3));
}

TEST(a_slow_push_tells_the_pad_from_the_hand) {
    static const Hand SOUND[] = {even, brisk, halting, eight_bits, cutting_corners};
    for (int i = 0; i < COUNT_OF(SOUND); i++)
        assert_judged(TEST_SLOW, SOUND[i], "verdict=good");
    assert_judged(TEST_SLOW, jabbing, "incomplete=slow");
    assert_judged(TEST_SLOW, five_bits, "fault=coarse verdict=worn");
    assert_judged(TEST_SLOW, hollow, "fault=inner_deadzone verdict=worn");
    static const Hand FROZEN[] = {frozen, frozen_midway, frozen_at_the_rim};
    static const Hand DROPPING[] = {dropping, dropping_at_the_rim, blinking};
    for (int i = 0; i < COUNT_OF(FROZEN); i++) {
        assert_judged(TEST_SLOW, FROZEN[i], "fault=dead_patch verdict=faulty");
        assert_judged(TEST_SLOW, DROPPING[i], "fault=dropout verdict=faulty");
    }
    assert_says(TEST_SLOW, frozen, "effect=Input leaps from 0.27 to 0.60");
}

HAND(digital, pulled(fmod(t, 2) > 1, fmod(t, 3) > 2))
HAND(half_until_pulled, pulled(t<1 ? 0.5 : fmod(t, 2)> 1, ramp(t, 2)))
HAND(sticky, pulled(t < 1 ? 0 : lerp(0.08, 1, ramp(t, 2)), ramp(t, 2)))
HAND(stopped, pulled(ramp(t, 2), 0.85 * ramp(t, 2)))
HAND(jammed, pulled(1, ramp(t, 2)))

TEST(a_trigger_is_judged_by_where_it_comes_back_to) {
    assert_judged(TEST_TRIGGERS, digital, "verdict=good");
    assert_judged(TEST_TRIGGERS, half_until_pulled, "verdict=good");
    assert_judged(TEST_TRIGGERS, sticky, "fault=trigger_rest verdict=worn");
    assert_judged(TEST_TRIGGERS, stopped, "fault=trigger_short verdict=worn");
    assert_judged(TEST_TRIGGERS, jammed, "fault=dead fault=trigger_rest verdict=faulty");
}

// The others are pressed as usual, all the while.
static PadReading with_first_button(double t, bool down) {
    return (PadReading){.buttons = (each_button(t) & ~1U) | down};
}

HAND(mashing, with_first_button(t, fmod(t, 0.1) < 0.05 && t < 3))
HAND(lingering, with_first_button(t, t > 3.9 && t < 6.3))
HAND(bouncing, with_first_button(t, fmod(t, 1) < 0.3 && fabs(fmod(t, 1) - 0.1) > 0.012))
HAND(held_down, (PadReading){.buttons = 4U | each_button(t)})

TEST(a_quick_or_lingering_finger_is_no_fault) {
    assert_judged(TEST_BUTTONS, mashing, "verdict=good");
    assert_judged(TEST_BUTTONS, lingering, "verdict=good");
    assert_says(
        TEST_BUTTONS, mashing,
        "button_b0_presses=30\nbutton_b0_shortest_gap_ms=|button_b14_presses=1\n|!b14_shortest");
    assert_says(TEST_BUTTONS, bouncing, "Button B0 lets go for 2|effect=One press counts as two");
    assert_judged(TEST_BUTTONS, bouncing, "fault=chatter verdict=faulty");
    assert_judged(TEST_BUTTONS, held_down, "fault=stuck verdict=faulty");
    assert_says(TEST_BUTTONS, held_down, "finding=Button B2 was down");
}

TEST(a_stall_in_the_program_is_not_the_pads_fault) {
    ButtonTallies tallies = button_tallies_empty();
    button_tallies_add(&tallies, 0, 1);
    button_tallies_add(&tallies, 0.2, 0);
    button_tallies_add(&tallies, 0.2, 1);
    assert_true(tallies.each[0].presses == 2 && tallies.each[0].bounces == 0);

    Recording recording = {0};
    for (int poll = 0; poll < 1000; poll += poll == 400 ? 300 : 1)
        recording_add(&recording, (Sample){.seconds = poll / 1000.0, .x = (int16_t)(32 * poll)});
    assert_near(recording.path[path_points(0.55)].x, 0.55 * 32000 / 32767, 0.002);
    recording_free(&recording);
}

HAND(circling_the_centre,
     tilted((SrVec){0.1 + 0.03 * cos(20 * SR_PI * t), -0.05 + 0.03 * sin(20 * SR_PI * t)}))
HAND(short_on_the_left, tilted((SrVec){greater(round_at(t / 2, 1).x, -0.8), round_at(t / 2, 1).y}))
HAND(eight_bit_circle, tilted((SrVec){round(128 * round_at(t / 2, 1).x) / 128,
                                      round(128 * round_at(t / 2, 1).y) / 128}))
HAND(snapping_y, tilted((SrVec){round_at(t / 2, 1).x, snapped(round_at(t / 2, 1)).y}))
HAND(frozen_left,
     tilted(towards(t / 2, (int)(t / 2) % 4 == 2 ? within(ramp(t, 2), 0.4, 0.7, 0.4) : ramp(t, 2))))
HAND(frozen_by_the_centre,
     tilted(towards(t / 2, fmod(t, 8) < 2 ? within(ramp(t, 2), 0, 0.3, 0) : ramp(t, 2))))
HAND(barely_frozen, tilted(towards(t / 2, within(ramp(t, 2), 0.4, 0.495, 0.4))))
HAND(hollow_one_way, tilted((SrVec){t > 3 ? 0 : within(ramp(t, 3), 0, 0.2, 0), 0}))
HAND(worn_triggers, pulled(t < 1 ? 0 : lerp(0.2, 1, ramp(t, 2)), 0.7 * ramp(t + 1, 2)))

// Each size is the one that the hand was built with.
TEST(every_figure_is_the_size_that_was_put_in) {
    assert_says(TEST_REST, circling_the_centre,
                "drift_pct=11.18\ndrift_x_pct=10.00\ndrift_y_pct=-5.00\nnoise_pct=3.00\nwiggled=no|"
                "verdict=good");
    assert_says(
        TEST_REST, drifting_down,
        "finding=Left stick rests 40% off centre, downwards.|wiggled=yes|least_deadzone=0.05");
    assert_says(TEST_REST, spiking, "finding=Left stick strays by up to ");
    assert_says(TEST_SWEEP, short_on_the_left,
                "reach_right_pct=100.0\nreach_up_pct=100.0\nreach_left_pct=80.0\nreach_down_pct="
                "100.0\n|reaches only 80% to the left.|"
                "effect=You never reach full tilt to the left: input stops at 0.80|"
                "sweep_diagnosis=You never reach full tilt to the "
                "left|changes_per_second_at_least=1000|!short_diagonals|!jumped");
    assert_text(summary_of(TEST_SWEEP, short_on_the_left, 0, 125, "stick.outer=0.25"),
                "effect=Your outer limit makes up|changes_per_second_at_least=12");
    assert_says(TEST_SWEEP, eight_bit_circle, "smallest_step=255\n|resolution_pct=0.78");
    assert_says(TEST_SWEEP, snapping, "reads 0 on either axis until that is 2|within 12 degrees");
    assert_says(TEST_SWEEP, snapping_y, "reads 0 on its y axis|axis_snapping_pct=2");
    assert_says(TEST_FLICK, springing,
                "overshoot_pct=2|looseness_pct=0.0|springs 2|after a push to the right|saw only 1 "
                "of the 4");
    assert_says(
        TEST_FLICK, loose_on_the_left,
        "flicks=8\n|looseness_pct=12.0|the worst follows a push to the "
        "left|snapback_pct=0.00\nsnapback_ms=0\n|flick_diagnosis=Letting go does not|!note=");
    assert_says(TEST_SLOW, five_bits,
                "step_pct=6.|steps of 6.|about 5 bits|You have only 13 strengths");
    assert_says(TEST_SLOW, hollow,
                "inner_deadzone_pct=20.|dead_patch_pct=0.0|nothing within 20%|effect=Your own "
                "deadzone|!step_pct");
    assert_text(summary_of(TEST_SLOW, hollow, 0, 1000, "stick.shape=none"),
                "The gentlest input you can give is 0.20|slow_directions=4|!note=");
    assert_says(TEST_SLOW, hollow_one_way,
                "fault=inner_deadzone|slow_directions=1|in only 1 of the 4");
    assert_says(TEST_SLOW, frozen_left,
                "freezes from 40% to 70% of a push to the left|!dead_patch_pct=0");
    assert_says(TEST_SLOW, barely_frozen, "dead_patch_pct=9.|verdict=good");
    assert_says(TEST_SLOW, frozen_by_the_centre,
                "freezes from 0% to 30% of a push to the right|!fault=inner");
    assert_says(TEST_SLOW, dropping, "drops to 0 about 3|Input falls to 0 from as much as 0.6");
    assert_says(TEST_TRIGGERS, worn_triggers,
                "left_trigger_rest_pct=20.0\nleft_trigger_max_pct=100.0\nright_trigger_rest_pct=0."
                "0\nright_trigger_max_pct=70.0\n|"
                "LT rests 20% pulled|RT stops at 70% of a full pull|effect=A car");
}

HAND(blinking_once, tilted(towards(t / 3, t > 1.1 && t < 1.116 ? 0 : ramp(t, 3))))
HAND(blinking_twice, tilted(towards(t / 3, fabs(fabs(t - 1.5) - 0.4) < 0.008 ? 0 : ramp(t, 3))))

TEST(one_blink_may_be_luck_but_two_are_a_dropout) {
    assert_judged(TEST_SLOW, blinking_once, "verdict=good");
    assert_judged(TEST_SLOW, blinking_twice, "fault=dropout verdict=faulty");
}

static SrVec short_left_on(double t, bool is_short) {
    const SrVec at = round_at(t / 2, 1);
    return (SrVec){is_short ? greater(at.x, -0.7) : at.x, at.y};
}

HAND(short_on_even_laps, tilted(short_left_on(t, fmod(t, 4) < 2)))
HAND(short_on_odd_laps, tilted(short_left_on(t, fmod(t, 4) > 2)))
HAND(slipping_once, tilted(short_left_on(t, t < 2)))
HAND(wrapping, tilted((SrVec){within(round_at(t / 2, 1).x, -2, -0.98, 1), round_at(t / 2, 1).y}))
HAND(wrapping_once, t > 2 ? circle(t * 1.8) : wrapping(t))
HAND(wrapping_upwards, tilted((SrVec){towards(t / 3, ramp(t, 3)).x,
                                      within(towards(t / 3, ramp(t, 3)).y, -2, -0.95, 1)}))

TEST(a_rim_that_is_wrong_only_now_and_then_is_found) {
    assert_judged(TEST_SWEEP, short_on_even_laps, "fault=short_reach verdict=faulty");
    assert_text(summary_of(TEST_SWEEP, short_on_odd_laps, 0, 125, ""),
                "reaches only 70% to the left on some laps");
    assert_judged(TEST_SWEEP, slipping_once, "verdict=good");
    assert_text(summary_of(TEST_SWEEP, slipping_once, 0, 125, ""), "!note=");
    assert_text(summary_of(TEST_SWEEP, slipping_once, 5, 125, ""), "fell short on one lap");
    assert_judged(TEST_SWEEP, wrapping, "fault=wrap verdict=faulty");
    assert_judged(TEST_SWEEP, wrapping_once, "fault=wrap verdict=faulty");
    assert_says(TEST_SWEEP, wrapping, "opposite side at full tilt to the left|!note=|!diagnosis");
    assert_says(TEST_SLOW, wrapping_upwards, "opposite side at full tilt upwards");
}

HAND(bouncing_far, tilted(hand_flicking(t, 0.5, 0.02)))
HAND(very_hollow, tilted(towards(t / 3, within(ramp(t, 3), 0, 0.35, 0))))
HAND(three_bits, tilted(towards(t / 3, round(ramp(t, 3) * 6) / 6)))

TEST(what_pads_are_also_built_with_never_makes_one_faulty) {
    assert_judged(TEST_FLICK, bouncing_far, "fault=snapback verdict=worn");
    assert_judged(TEST_SLOW, very_hollow, "fault=inner_deadzone verdict=worn");
    assert_judged(TEST_SLOW, three_bits, "fault=coarse verdict=worn");
    assert_int_equal(fault_verdict(FAULT_AXIS_SNAPPING, PART_STICK, 0.9), VERDICT_WORN);
}

// XInput forgives 7849 of 32767 on the left, which is 24.0%, and 8689 on the right, which is 26.5%.
TEST(each_stick_has_its_own_limit) {
    assert_int_equal(fault_verdict(FAULT_DRIFT, PART_STICK + STICK_LEFT, 0.25), VERDICT_FAULTY);
    assert_int_equal(fault_verdict(FAULT_DRIFT, PART_STICK + STICK_RIGHT, 0.26), VERDICT_WORN);
    assert_int_equal(fault_verdict(FAULT_JITTER, PART_STICK + STICK_RIGHT, 0.27), VERDICT_FAULTY);
    assert_int_equal(fault_verdict(FAULT_SHORT_REACH, PART_STICK + STICK_RIGHT, 0.26),
                     VERDICT_FAULTY);
}

static void assert_takes(TestKind kind, Hand hand, double least, double most) {
    Checkup checkup = {.pad = sim_profile()};
    assert_near(run_step(&checkup, kind, hand, 0, 250), (least + most) / 2, (most - least) / 2);
    checkup_clear(&checkup);
}

HAND(pulling_in_turn, pulled(t<1 ? ramp(t, 1) : 0, t> 1 && t < 2 ? ramp(t, 1) : 0))
HAND(pulling_lazily, pulled(t<1 ? 0.7 * ramp(t, 1) : t> 3 && t < 4 ? ramp(t, 1) : 0,
                            t > 1 && t < 2 ? ramp(t, 1) : 0))
HAND(pushing_once_round, tilted(towards(t / 2, t < 8 ? ramp(t, 2) : 0)))
HAND(pushing_and_dropping, tilted(towards(t / 2, t < 8 && fmod(t, 2) < 1 ? ramp(t, 2) : 0)))
HAND(flicking_each_way, tilted(towards(t, t < 4 && fmod(t, 1) < 0.3 ? 0.95 : 0)))
HAND(springing_once,
     tilted(t > 0.3 && t < 0.32 ? towards(0, -0.3) : towards(t, fmod(t, 1) < 0.3 ? 0.95 : 0)))
HAND(pressing_each, (PadReading){.buttons = t < 4.5 ? each_button(t) : 0})

// A review comes every 0.3 s.
TEST(a_test_ends_as_soon_as_it_has_enough_and_asks_again_when_in_doubt) {
    assert_takes(TEST_REST, drifting_down, 3.9, 4.3);
    assert_takes(TEST_SWEEP, circle, 2.25 * 3.6, 2.25 * 3.6 + 0.6);
    assert_takes(TEST_SWEEP, pinched, 2.75 * 3, 2.75 * 3 + 0.6);
    assert_takes(TEST_SWEEP, slipping_once, 7, 4.25 * 2 + 0.5);
    assert_takes(TEST_SWEEP, wrapping, 1, 1.5);
    assert_takes(TEST_FLICK, flicking_each_way, 3.6, 4);
    assert_takes(TEST_FLICK, springing_once, 4.4, 5);
    assert_takes(TEST_SLOW, pushing_once_round, 8, 8.7);
    assert_takes(TEST_SLOW, pushing_and_dropping, 9.5, 9.9);
    assert_takes(TEST_SLOW, jabbing, 30, 31);
    assert_takes(TEST_TRIGGERS, pulling_in_turn, 2.2, 2.6);
    assert_takes(TEST_TRIGGERS, pulling_lazily, 4.2, 4.6);
    assert_takes(TEST_BUTTONS, pressing_each, 4.6, 5);
}

TEST(the_manual_has_each_fault_under_its_test_and_with_its_limits) {
    Text manual = read_file(TEST_DATA "../../docs/pad.md");
    for (Fault fault = 0; fault < FAULTS; fault++) {
        const FaultInfo *info = fault_info(fault);
        const char *row = strstr(manual.data, words("| `%s` |", info->name).text);
        assert_non_null(row);
        char line[256];
        FORMAT(line, "%.*s", (int)strcspn(row, "\n"), row);
        const bool is_any = info->worn_from == 1 || fault == FAULT_DROPOUT;
        assert_contains(line, is_any ? "| any |" : words("| %.3g%%", 100 * info->worn_from).text);
        if (!is_any)
            assert_contains(line, isinf(info->faulty_from)
                                      ? "| never |"
                                      : words("| %.3g%%", 100 * info->faulty_from).text);
        while (strncmp(row, "\n| ", 3) != 0 || row[3] == '|')
            row--;
        const char *test = info->test == TEST_KINDS ? "any" : test_name(info->test);
        assert_memory_equal(row + 3, test, strlen(test));
    }
    text_free(&manual);
}

RUN_TESTS(CASE(rest_waits_for_the_hand_to_go_and_sees_both_axes),
          CASE(advice_that_would_make_one_sample_worse_is_not_given),
          CASE(a_sweep_may_be_fast_reversed_or_halting),
          CASE(a_gate_and_snapping_are_named_and_not_blamed_on_the_hand),
          CASE(only_a_spring_makes_a_flick), CASE(a_slow_push_tells_the_pad_from_the_hand),
          CASE(a_trigger_is_judged_by_where_it_comes_back_to),
          CASE(a_quick_or_lingering_finger_is_no_fault),
          CASE(a_stall_in_the_program_is_not_the_pads_fault),
          CASE(every_figure_is_the_size_that_was_put_in),
          CASE(one_blink_may_be_luck_but_two_are_a_dropout),
          CASE(a_rim_that_is_wrong_only_now_and_then_is_found),
          CASE(what_pads_are_also_built_with_never_makes_one_faulty),
          CASE(each_stick_has_its_own_limit),
          CASE(a_test_ends_as_soon_as_it_has_enough_and_asks_again_when_in_doubt),
          CASE(the_manual_has_each_fault_under_its_test_and_with_its_limits))
