// The tester's guards, each with the hand or the second fault that it is there for; and the size of
// the advice, which the trials only show to be harmless.
#include "pad/hands.h"

// A hand for each of the left stick's tests, or NULL to leave it out.
typedef struct {
    Hand rest, sweep, flick, slow;
    const char *tuning, *says;
} Case;

static void assert_cases(const Case *cases, int count) {
    for (const Case *it = cases; it < cases + count; it++) {
        const Hand hands[STICK_TESTS] = {it->rest, it->sweep, it->flick, it->slow};
        Checkup checkup = {.pad = sim_profile()};
        for (TestKind kind = 0; kind < TEST_TRIGGERS; kind++)
            if (hands[kind])
                run_step(&checkup, kind, hands[kind], kind == TEST_REST ? 0 : 8, 250);
        assert_text(summarise(&checkup, it->tuning ? it->tuning : ""), it->says);
    }
}

static PadReading along_x(double x) {
    return tilted((SrVec){x, 0});
}

static PadReading shifted(SrVec tilt, double x) {
    return tilted((SrVec){tilt.x + x, tilt.y});
}

// A flick each second, each way in turn. It is let go at 0.3 s.
static SrVec flicks(double t, double swing, double rests) {
    const double since = fmod(t, 1);
    return towards(t, since < 0.301 ? 0.95 : since < 0.321 ? rests - swing : rests);
}

static double spike(double t, double at, double size) {
    return t > at && t < at + 0.009 ? size : 0;
}

HAND(still, tilted(hand_resting(t, (SrVec){0, 0})))
HAND(nearly_centred, tilted(hand_resting(t, (SrVec){0.03, 0})))
HAND(resting_right, tilted(hand_resting(t, (SrVec){0.2, 0})))
HAND(resting_far_right, tilted(hand_resting(t, (SrVec){0.45, 0})))
HAND(shaking, tilted(tilt_times(round_at(50 * t, 1), 0.295)))
HAND(spiking, along_x(spike(fmod(t, 1), 0.5, 0.3)))
HAND(clean_flicks, tilted(flicks(t, 0, 0)))
HAND(bouncing, tilted(flicks(t, 0.295, 0)))
HAND(loose, tilted(flicks(t, 0, 0.1)))
HAND(loose_by_a_fifth, tilted(flicks(t, 0, 0.2)))
HAND(flicks_to_the_right, shifted(flicks(t, 0, 0.02), 0.17))
HAND(one_spike_at_a_release, shifted(flicks(t, 0, 0), spike(t, 0.31, -0.3)))
HAND(spikes_everywhere,
     shifted(flicks(t, 0, 0), spike(t, 0.31, -0.3) + spike(fmod(t, 1), 0.54, 0.3)))
HAND(bouncing_with_spikes,
     shifted(flicks(t, 0.2, 0), spike(t, 0.305, -0.3) + spike(fmod(t, 1), 0.54, 0.3)))
HAND(leaving_a_sweep, tilted(t < 0.3 ? (SrVec){0.6, 0.7} : (SrVec){0, 0}))
HAND(crossing_to_the_far_rim, along_x(fmod(t, 1) < 0.3 ? 0.9 : fmod(t, 1) < 0.35 ? -0.9 : 0))
HAND(pushing_again, along_x(fmod(t, 1) < 0.3 ? 0.9 : fmod(t, 1) < 0.6 ? -0.65 : 0))
HAND(settling_off_centre, along_x(fmod(t, 1) < 0.301 ? -0.9 : 0.1))
HAND(bouncing_off_centre, along_x(fmod(t, 1) < 0.301 ? -0.9 : fmod(t, 1) < 0.321 ? 0.5 : 0.2))
HAND(bouncing_far_off_centre, along_x(fmod(t, 1) < 0.301 ? -0.9 : fmod(t, 1) < 0.321 ? 0.8 : 0.295))

TEST(a_flick_is_told_from_a_spike_a_second_push_and_a_drift) {
    static const Case CASES[] = {
        {.flick = one_spike_at_a_release, .says = "fault=snapback"},
        {.flick = spikes_everywhere, .says = "verdict=good"},
        {.flick = bouncing_with_spikes, .says = "past its centre|!springs 4|!springs 5"},
        {spiking, .flick = one_spike_at_a_release, .says = "fault=jitter|!fault=snapback"},
        {.flick = leaving_a_sweep, .says = "flicks=0|flick_diagnosis=No flick was seen"},
        {.flick = crossing_to_the_far_rim, .says = "!fault=snapback"},
        {.flick = settling_off_centre, .says = "snapback_pct=0.00\nsnapback_ms=0\n"},
        {.flick = pushing_again, .says = "!fault=snapback"},
        {.flick = flicks_to_the_right, .says = "rests 17% off centre, to the right"},
        {resting_right, .flick = flicks_to_the_right, .says = "rests 20% off centre"},
        {resting_right, .flick = loose, .says = "fault=loose_centre|!fault=drift"},
        {resting_far_right, .flick = loose, .says = "fault=loose_centre|rests 45% off centre"},
        {.flick = bouncing_off_centre, .says = "snapback_pct=50.00\nsnapback_ms=20\n|springs 2"},
    };
    assert_cases(CASES, COUNT_OF(CASES));
}

// Pushes to the right, through these tilts a second apart. A negative one is jumped to.
static PadReading through(double t, const double tilts[5]) {
    const int i = (int)lesser(t, 3.999);
    const double from = fabs(tilts[i]);
    return along_x(tilts[i + 1] < 0 ? from : lerp(from, tilts[i + 1], lesser(t - i, 1)));
}

HAND(jabbing_halfway_next, t > 1 && t < 2 ? along_x(0) : through(t, (double[]){0, 1, -0.5, 1, 0}))
HAND(jabbing_to_the_rim_next, t > 1 && t < 2 ? along_x(0) : through(t, (double[]){0, 1, -1, 0, 0}))
HAND(letting_go_halfway, t > 1.5 && t < 2 ? along_x(0) : through(t, (double[]){0, 1, 0, 0, 0}))
HAND(then_jabbing, t < 2 ? letting_go_halfway(t) : along_x(greater(3 - t, 0)))
HAND(going_up_between, t < 1   ? along_x(0.8 * t)
                       : t < 2 ? tilted(towards(1, ramp(t, 1)))
                               : along_x(0.8 * greater(3 - t, 0)))
HAND(coming_back_later, t < 1 ? along_x(0.8 * t) : along_x(t < 5 ? 0 : 0.8 * greater(6 - t, 0)))
HAND(dropping_on_the_way_back, along_x(t > 1.5 && t < 3 ? within(ramp(t, 3), 0.6, 2, 0)
                                       : t < 3          ? ramp(t, 3)
                                                        : 0))
HAND(dropping_on_the_way_out, along_x(t < 1.5 ? within(ramp(t, 3), 0.6, 0.95, 0)
                                      : t < 3 ? ramp(t, 3)
                                              : 0))

TEST(a_dropout_is_told_from_the_rest_between_two_pushes) {
    static const Case CASES[] = {
        {.slow = jabbing_halfway_next, .says = "verdict=good"},
        {.slow = jabbing_to_the_rim_next, .says = "verdict=good"},
        {.slow = then_jabbing, .says = "verdict=good"},
        {.slow = going_up_between, .says = "verdict=good"},
        {.slow = coming_back_later, .says = "verdict=good"},
        {.slow = dropping_on_the_way_back, .says = "drops to 0 about 5"},
        {.slow = dropping_on_the_way_out, .says = "drops to 0 about 5|!fault=dead_patch"},
    };
    assert_cases(CASES, COUNT_OF(CASES));
}

static double stretched(double value) {
    return sign(value) * greater(fabs(value) - 0.25, 0) / 0.75;
}

static double stepped(double value) {
    return round(value * 8) / 8;
}

HAND(circle, tilted(round_at(t / 2, 1)))
HAND(circle_to_the_right, shifted(round_at(t / 2, 1), 0.2))
HAND(short_left, tilted((SrVec){greater(round_at(t / 2, 1).x, -0.795), round_at(t / 2, 1).y}))
HAND(very_short_left,
     tilted((SrVec){greater(round_at(t / 2, 1).x + 0.2, -0.6), round_at(t / 2, 1).y}))
HAND(pinched, tilted(round_at(t / 2, 0.795)))
HAND(snapping, tilted((SrVec){within(round_at(t / 4, 1).x, -0.2, 0.2, 0), round_at(t / 4, 1).y}))
HAND(snapping_smoothly, tilted((SrVec){stretched(round_at(t / 2, 1).x), round_at(t / 2, 1).y}))
HAND(pausing_on_each_axis, tilted(round_at((floor(2 * t) + lesser(2 * fmod(2 * t, 1), 1)) / 4, 1)))
HAND(frozen_round,
     tilted((SrVec){within(round_at(t / 2, 1).x, 0.4, 0.85, 0.4), round_at(t / 2, 1).y}))
HAND(frozen,
     tilted(towards(t / 2, fmod(t, 8) < 2 ? within(ramp(t, 2), 0.4, 0.85, 0.4) : ramp(t, 2))))
HAND(frozen_twice,
     tilted(towards(t / 2, within(within(ramp(t, 2), 0.15, 0.45, 0.15), 0.7, 0.85, 0.7))))
HAND(dropping, tilted(towards(t / 2, within(ramp(t, 2), 0.3, 0.6, 0))))
HAND(hollow, tilted(towards(t / 2, within(ramp(t, 2), 0, 0.2, 0))))
HAND(very_hollow, tilted(towards(t / 2, within(ramp(t, 2), 0, 0.35, 0))))
HAND(four_bits, tilted(towards(t / 2, stepped(ramp(t, 2)))))
HAND(flickering_a_step, along_x(spike(fmod(t, 0.5), 0.2, 0.125)))

TEST(what_one_fault_explains_is_not_a_second) {
    static const Case CASES[] = {
        {resting_right, circle_to_the_right, .says = "fault=drift|!fault=short"},
        {resting_right, very_short_left, .says = "fault=drift|reaches only 60% to the left"},
        {still, circle_to_the_right, .says = "reaches only 80% to the left"},
        {.sweep = snapping, .slow = hollow, .says = "on its x axis|!fault=inner|!jumped"},
        {.sweep = snapping, .slow = very_hollow, .says = "on its x axis|fault=inner"},
        {.sweep = circle, .slow = hollow, .says = "fault=inner|!fault=axis"},
        {.sweep = snapping_smoothly, .says = "on its x axis until that is 2"},
        {.sweep = pausing_on_each_axis, .says = "axis_snapping_pct=0.0"},
        {.sweep = frozen_round, .slow = frozen, .says = "fault=dead_patch|!fault=short"},
        {.slow = frozen_twice, .says = "freezes from 15% to 45% of a push"},
        {.sweep = pinched, .slow = four_bits, .says = "fault=short_diagonals|fault=coarse"},
        {flickering_a_step, .says = "fault=jitter"},
        {flickering_a_step, .slow = four_bits, .says = "fault=coarse|!fault=jitter"},
    };
    assert_cases(CASES, COUNT_OF(CASES));
}

// A deadzone is 0.02 past the furthest stray, and an outer limit 0.01 past the shortest reach, each
// to the next hundredth.
TEST(the_advice_is_as_large_as_the_manual_says) {
    static const Case CASES[] = {
        {shaking, .says = "advice=deadzone 0.32\n|least_deadzone=0.32|!No usable"},
        {shaking, .tuning = "stick.shape=none", .says = "advice=deadzone 0.32; shape auto\n"},
        {nearly_centred, .tuning = "stick.centre_x=0.3", .says = "advice=centre +0.00, +0.00"},
        {.flick = bouncing, .says = "advice=deadzone 0.32\n|suggested_deadzone=0.32"},
        {.flick = loose_by_a_fifth, .says = "advice=deadzone 0.2|!advice=centre"},
        // 0.3 / 0.8, and 0.3 of that swing again for what was not seen
        {.flick = bouncing_off_centre, .says = "advice=centre +0.20, +0.00; deadzone 0.4"},
        {.flick = bouncing_far_off_centre, .says = "advice=deadzone 0.34\n|note=No usable"},
        {.sweep = short_left, .says = "advice=outer limit 0.22\n|!least_deadzone"},
        {.sweep = pinched, .says = "advice=outer limit 0.2"},
        {.sweep = short_left, .tuning = "stick.shape=none", .says = "outer limit 0.22; shape auto"},
        {.sweep = circle, .tuning = "stick.shape=none", .says = "!advice"},
        {.sweep = short_left, .slow = hollow, .says = "!advice"},
        {spiking, short_left, .says = "advice=deadzone 0.3|!outer limit"},
        {still, .flick = clean_flicks, .tuning = "stick.deadzone=0.4",
         .says = "advice=deadzone 0.20\n"},
        {still, .flick = bouncing_off_centre, .tuning = "stick.deadzone=0.6",
         .says = "!advice=deadzone"},
        {still, NULL, clean_flicks, dropping, "stick.deadzone=0.4", "!advice"},
        {still, NULL, clean_flicks, frozen, "stick.deadzone=0.4", "!advice"},
        {still, NULL, clean_flicks, hollow, "stick.deadzone=0.4", "!advice"},
    };
    assert_cases(CASES, COUNT_OF(CASES));
    assert_text(summary_of(TEST_FLICK, bouncing_off_centre, 8, 1000, ""),
                "suggested_deadzone=0.4|!suggested_deadzone=0.4\n|!deadzone=0.41");
}

TEST(an_effect_is_of_the_samples_under_the_tuning) {
    static const Case CASES[] = {
        {shaking, .says = "effect=With no hand on it, the player moves "},
        {shaking, .tuning = "stick.deadzone=0.4", .says = "effect=At rest the stick does not"},
        {.flick = loose_by_a_fifth, .tuning = "stick.deadzone=0.1", .says = "reaches top speed in"},
        {.flick = bouncing, .says = "effect=Letting go pushes you back for 2 ticks."},
        {.flick = bouncing,
         .tuning = "stick.invert_x=on stick.invert_y=on",
         .says = "back for 2 ticks."},
        {.flick = bouncing, .tuning = "stick.deadzone=0.4", .says = "effect=Letting go does not"},
        {.slow = dropping, .tuning = "stick.deadzone=0.7", .says = "effect=Your deadzone hides it"},
        {.sweep = pinched, .tuning = "stick.outer=0.25", .says = "sweep_diagnosis=You reach full"},
    };
    assert_cases(CASES, COUNT_OF(CASES));
}

HAND(pulling_late_and_slowly,
     pulled(t > 11 && t < 15 ? ramp(t - 11, 4) : 0, t < 2 ? ramp(t, 2) : 0))

TEST(a_part_that_wakes_has_its_full_time_and_a_new_start_leaves_nothing_running) {
    assert_outcome(summary_of(TEST_TRIGGERS, pulling_late_and_slowly, 0, 125, ""), "verdict=good");
    Checkup checkup = {.pad = sim_profile(), .note = "Ticket 7"};
    checkup_start(&checkup, 1, 0, 0);
    checkup_start(&checkup, 0, 0, 0);
    assert_false(checkup_is_running(&checkup));
    checkup_start(&checkup, 1, 0, 0);
    checkup_clear(&checkup);
    assert_true(!checkup_is_running(&checkup) && !*checkup.note && checkup.finished == 1 &&
                !checkup.planned);
}

// Values 0.1 apart, with one hole of 0.3 among them, and one of 0.2 among values that lie thick.
TEST(a_hole_is_measured_against_those_that_adjoin_it) {
    static const double SPARSE[] = {-1, -0.9, -0.8, -0.7, -0.4, -0.3, -0.2};
    Histogram histogram = {0};
    for (int i = 0; i < COUNT_OF(SPARSE); i++)
        histogram_add(&histogram, SPARSE[i]);
    histogram_fill(&histogram, -0.1, 0.3);
    histogram_fill(&histogram, 0.9, 0.5);
    const Holes holes = histogram_holes(&histogram, 0);
    assert_true(holes.count == 8 && holes.holes[1].visits_below == 1);
    assert_near(holes.greatest - holes.least, 1.9, 0.004);
    assert_near(hole_excess(&holes, 3), 0.2, 0.004);
    assert_near(hole_excess(&holes, 6), 0, 0.004);
    assert_near(hole_excess(&holes, 7), 0.2, 0.004);
}

// A diagonal is from 22.5 to 67.5 degrees, on whichever side of an axis.
TEST(a_dent_beside_an_axis_is_no_short_diagonal) {
    for (int dented = 0; dented < SWEEP_BINS; dented++) {
        SweepFigures sweep = {.outline.reach = {1, 1, 1, 1}};
        for (int bin = 0; bin < SWEEP_BINS; bin++)
            sweep.outline.radius[bin] = bin == dented ? 0.7 : 1;
        const double degrees = fmod(360.0 * dented / SWEEP_BINS, 90);
        assert_int_equal(sweep_shortfalls(&sweep, (SrVec){0, 0}).diagonals.size > 0.1,
                         degrees >= 22.5 && degrees <= 67.5);
    }
}

RUN_TESTS(CASE(a_flick_is_told_from_a_spike_a_second_push_and_a_drift),
          CASE(a_dropout_is_told_from_the_rest_between_two_pushes),
          CASE(what_one_fault_explains_is_not_a_second),
          CASE(the_advice_is_as_large_as_the_manual_says),
          CASE(an_effect_is_of_the_samples_under_the_tuning),
          CASE(a_part_that_wakes_has_its_full_time_and_a_new_start_leaves_nothing_running),
          CASE(a_hole_is_measured_against_those_that_adjoin_it),
          CASE(a_dent_beside_an_axis_is_no_short_diagonal))
