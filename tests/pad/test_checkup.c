// Single tests in scripted hands, unlike the simulator's: exact, abrupt, or not doing as asked.
#include "pad/results.h"
#include "pad/sim_pad.h"
#include "support/rig.h"

typedef PadReading (*Hand)(double seconds);

static PadReading tilted(SrVec tilt) {
    return (PadReading){.sticks = {{(int16_t)lround(clamp(tilt.x, -1, 1) * INT16_MAX),
                                    (int16_t)lround(clamp(tilt.y, -1, 1) * INT16_MAX)}}};
}

static PadReading pulled(double left, double right) {
    return (PadReading){.triggers = {(int16_t)(left * INT16_MAX), (int16_t)(right * INT16_MAX)}};
}

// The hand is heard at `rate`, as a pad reports, and polled 1,000 times a second.
static Text summary_of(TestKind kind, Hand hand, double seconds, double rate, const char *tuning) {
    Checkup checkup = {.pad = sim_profile()};
    checkup_start(&checkup, 1U << step_of(kind, STICK_LEFT), seconds, 0);
    for (int poll = 0; checkup_is_running(&checkup); poll++) {
        const PadReading reading = hand(floor(poll * rate / 1000) / rate);
        assert_true(poll < 60000);
        checkup_read(&checkup, poll / 1000.0, &reading);
    }
    const SrParams params = tuned(tuning);
    Text summary = {0};
    write_summary(&summary, &checkup, &params);
    checkup_clear(&checkup);
    return summary;
}

// `wanted` is the faults and the verdict, at every rate, timed or not, and whatever the tuning.
static void assert_judged(TestKind kind, Hand hand, const char *wanted) {
    for (int variant = 0; variant < 4; variant++) {
        Text summary = summary_of(kind, hand, variant % 2 ? 12.3 : 0, variant < 2 ? 125 : 1000,
                                  variant == 1 ? "stick.deadzone=0.7 stick.outer=0.25" : "");
        Text judged = {0};
        for (const char *line = strtok(summary.data, "\n"); line; line = strtok(NULL, "\n"))
            if (!strncmp(line, "fault=", 6) || !strncmp(line, "verdict=", 8) ||
                !strncmp(line, "incomplete=", 11))
                text_printf(&judged, "%s%s", judged.length ? " " : "", line);
        assert_string_equal(judged.data, wanted);
        text_free(&summary);
        text_free(&judged);
    }
}

static void assert_says(TestKind kind, Hand hand, const char *part) {
    Text summary = summary_of(kind, hand, 8, 1000, "");
    assert_contains(summary.data, part);
    text_free(&summary);
}

#define HAND(name, reading)                                                                        \
    static PadReading name(double t) {                                                             \
        (void)t;                                                                                   \
        return reading;                                                                            \
    }

HAND(absent, (PadReading){0})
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

TEST(a_control_that_is_never_touched_gets_no_verdict_unless_that_is_the_test) {
    assert_judged(TEST_REST, absent, "verdict=good");
    assert_says(TEST_REST, absent, "note=Left stick: rest read exactly 0 throughout");
    for (TestKind kind = TEST_SWEEP; kind < TEST_KINDS; kind++) {
        char wanted[32];
        FORMAT(wanted, "incomplete=%s", test_name(kind));
        assert_judged(kind, absent, wanted);
    }
}

static SrVec round_at(double turns, double diagonals) {
    const double angle = 2 * SR_PI * turns;
    const double radius = 1 - (1 - diagonals) * pow(sin(2 * angle), 2);
    return (SrVec){radius * cos(angle), radius * sin(angle)};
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
    assert_judged(TEST_SWEEP, half_circle, "incomplete=sweep");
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

static SrVec towards(double side, double tilt) {
    const SrVec way = direction_vector((Direction)((int)side % DIRECTIONS));
    return (SrVec){way.x * tilt, way.y * tilt};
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

// Out and back at an even speed, with no rest, each way in turn.
static double ramp(double t, double period) {
    return 1 - fabs(2 * fmod(t, period) / period - 1);
}

static double within(double tilt, double from, double to, double reads) {
    return tilt > from && tilt < to ? reads : tilt;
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
HAND(jabbing, tilted(towards(t, fmod(t, 1) < 0.5)))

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
    assert_judged(TEST_TRIGGERS, jammed, "fault=trigger_rest incomplete=triggers verdict=faulty");
}

HAND(mashing, (PadReading){.buttons = fmod(t, 0.1) < 0.05})
HAND(lingering, (PadReading){.buttons = fmod(t, 2.5) < 2.4})
HAND(bouncing, (PadReading){.buttons = fmod(t, 1) < 0.3 && fabs(fmod(t, 1) - 0.1) > 0.012})
HAND(held_down, (PadReading){.buttons = 4U | (fmod(t, 1) < 0.2)})

TEST(a_quick_or_lingering_finger_is_no_fault) {
    assert_judged(TEST_BUTTONS, mashing, "verdict=good");
    assert_judged(TEST_BUTTONS, lingering, "verdict=good");
    assert_says(TEST_BUTTONS, mashing, "note=Not pressed, or not working: B1, B2, B3, B4, B6");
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

RUN_TESTS(CASE(rest_waits_for_the_hand_to_go_and_sees_both_axes),
          CASE(advice_that_would_make_one_sample_worse_is_not_given),
          CASE(a_control_that_is_never_touched_gets_no_verdict_unless_that_is_the_test),
          CASE(a_sweep_may_be_fast_reversed_or_halting),
          CASE(a_gate_and_snapping_are_named_and_not_blamed_on_the_hand),
          CASE(only_a_spring_makes_a_flick), CASE(a_slow_push_tells_the_pad_from_the_hand),
          CASE(a_trigger_is_judged_by_where_it_comes_back_to),
          CASE(a_quick_or_lingering_finger_is_no_fault),
          CASE(a_stall_in_the_program_is_not_the_pads_fault))
