// Holds each test's figures against the limits in faults.c, and gives the verdict.
#include "pad/results.h"

#include "motion/scalar.h"

#include <math.h>

// One judging of a pad's results.
typedef struct {
    Findings *findings;
    const PadProfile *pad;
    const PadResults *results;
} Judge;

// One stick's results, each NULL unless it can be judged by.
typedef struct {
    const PadTest *rest, *sweep, *flick, *slow;
    double grain; // how far a coarse stick's reading may be out, which is not a second fault
} StickResults;

static int step_of_test(const PadTest *test) {
    return step_of(test->kind, test->side);
}

// Keeps the finding if its size makes it a fault. Returns it, or NULL.
static Finding *add(const Judge *judge, const PadTest *test, PadPart part, Fault fault, double size,
                    Words text) {
    if (!is_fault(fault, size))
        return NULL;
    Finding *finding = &judge->findings->list[judge->findings->count++];
    *finding = (Finding){.fault = fault,
                         .verdict = fault_verdict(fault, part, size),
                         .step = step_of_test(test),
                         .part = part,
                         .size = size,
                         .subject = describe_part(judge->pad, part),
                         .text = text};
    return finding;
}

static Finding *add_at(const Judge *judge, const PadTest *test, Fault fault, double size, SrVec at,
                       Words text) {
    Finding *finding = add(judge, test, PART_STICK + (int)test->side, fault, size, text);
    if (finding)
        finding->to = at;
    return finding;
}

static void add_along(const Judge *judge, const PadTest *test, Fault fault, double size,
                      Stretch stretch, Words text) {
    const SrVec way = direction_vector(stretch.direction);
    Finding *finding = add_at(judge, test, fault, size, tilt_times(way, stretch.to), text);
    if (finding)
        finding->from = tilt_times(way, stretch.from);
}

static void remark(const Judge *judge, Words text) {
    judge->findings->remarks[judge->findings->remark_count++] = text;
}

static double beyond_grain(const StickResults *stick, double size) {
    return size > stick->grain ? size : 0;
}

// A loose stick rests wherever the last push left it, so then the flicks say where its centre is,
// unless it rested further off than any push left it.
static SrVec centre_of(const StickResults *stick) {
    const SrVec rested = stick->rest ? stick->rest->rest.centre : (SrVec){0, 0};
    if (!stick->flick)
        return rested;
    const FlickFigures *flicks = &stick->flick->flick;
    const bool is_loose = is_fault(FAULT_LOOSE_CENTRE, beyond_grain(stick, flicks->looseness));
    const bool explains_rest =
        is_loose && tilt_distance(rested, flicks->centre) <= 2 * flicks->looseness;
    return !stick->rest || explains_rest ? flicks->centre : rested;
}

// Returns the drift, if that is a fault.
static SrVec judge_rest(const Judge *judge, const StickResults *stick) {
    const PadTest *rest = stick->rest;
    const PadTest *witness = rest ? rest : stick->flick;
    const SrVec centre = centre_of(stick);
    const bool drifts = witness && add_at(judge, witness, FAULT_DRIFT, sr_length(centre), centre,
                                          words("rests %.0f%% off centre, %s",
                                                100 * sr_length(centre), way_name(centre)));
    if (rest)
        add_at(judge, rest, FAULT_JITTER, beyond_grain(stick, rest->rest.noise), centre,
               words("strays by up to %.0f%% with no hand on it", 100 * rest->rest.noise));
    return drifts ? centre : (SrVec){0, 0};
}

// A spike at the wrong moment looks like snapback, so a stick with spikes must make it a habit, and
// its worst flick is passed over.
static void judge_flicks(const Judge *judge, const StickResults *stick) {
    const FlickFigures *flicks = &stick->flick->flick;
    add_at(judge, stick->flick, FAULT_LOOSE_CENTRE, beyond_grain(stick, flicks->looseness),
           flicks->loosest.settled,
           words("settles in places %.0f%% apart; the worst follows a push %s",
                 100 * flicks->looseness, way_name(flicks->loosest.pushed)));
    const bool spiky =
        flicks->spiky || (stick->rest && is_fault(FAULT_SNAPBACK, stick->rest->rest.noise / 2));
    const bool doubted = spiky && flicks->count > 1;
    if (doubted && flicks->habitual < 2)
        return;
    const Flick *flick = doubted ? &flicks->runner_up : &flicks->worst;
    add_at(judge, stick->flick, FAULT_SNAPBACK, beyond_grain(stick, flick->overshoot),
           flick->pushed,
           words("springs %.0f%% past its centre after a push %s", 100 * flick->overshoot,
                 way_name(flick->pushed)));
}

// Whether an axis is frozen at the edge of a dead patch here, so that the gate cannot be seen.
static bool is_frozen(const StickResults *stick, SrVec at) {
    static const double NEAR = 0.07; // half a bin of the outline
    if (!stick->slow || stick->slow->slow.dead_patch.to == 0)
        return false;
    const Stretch patch = stick->slow->slow.dead_patch;
    const double out = tilt_along(at, direction_vector(patch.direction));
    return lesser(fabs(out - patch.from), fabs(out - patch.to)) < NEAR;
}

static double snapping_of(const PadTest *sweep) {
    return sweep ? greater(sweep->sweep.snapping[0], sweep->sweep.snapping[1]) : 0;
}

static void add_shortfall(const Judge *judge, const PadTest *test, Fault fault, Shortfall gap,
                          const char *when) {
    add_at(judge, test, fault, gap.size, gap.at,
           words("reaches only %.0f%% %s%s", 100 * sr_length(gap.at), way_name(gap.at), when));
}

static void judge_sweep(const Judge *judge, const StickResults *stick, SrVec drift) {
    const PadTest *test = stick->sweep;
    const SweepFigures *sweep = &test->sweep;
    const Shortfalls worst = sweep_shortfalls(sweep, drift);
    if (sweep->on_some_laps.size > worst.sides.size)
        add_shortfall(judge, test, FAULT_SHORT_REACH, sweep->on_some_laps, " on some laps");
    else
        add_shortfall(judge, test, FAULT_SHORT_REACH, worst.sides, "");
    if (!is_frozen(stick, worst.diagonals.at))
        add_shortfall(judge, test, FAULT_SHORT_DIAGONALS, worst.diagonals, "");

    const double width = snapping_of(test);
    const char *axes = width == sweep->snapping[0] ? "its x axis" : "its y axis";
    if (is_fault(FAULT_AXIS_SNAPPING, lesser(sweep->snapping[0], sweep->snapping[1])))
        axes = "either axis";
    add_at(judge, test, FAULT_AXIS_SNAPPING, width, (SrVec){width, 0},
           words("reads 0 on %s until that is %.0f%% out", axes, 100 * width));
}

// An axis that snaps to 0 does so at the centre too, which is not a second fault.
static double deadzone_beyond_snapping(const StickResults *stick) {
    static const double SAME = 0.06; // how far the two tests may differ on one width
    const double deadzone = stick->slow->slow.inner_deadzone;
    const double snapping = snapping_of(stick->sweep);
    return is_fault(FAULT_AXIS_SNAPPING, snapping) && deadzone < snapping + SAME ? 0 : deadzone;
}

static void judge_slow(const Judge *judge, const StickResults *stick) {
    const PadTest *test = stick->slow;
    const SlowFigures *slow = &test->slow;
    const Stretch patch = slow->dead_patch;
    const Stretch dropout = slow->dropout;
    add_at(judge, test, FAULT_INNER_DEADZONE, deadzone_beyond_snapping(stick),
           (SrVec){slow->inner_deadzone, 0},
           words("reports nothing within %.0f%% of its centre", 100 * slow->inner_deadzone));
    add_along(judge, test, FAULT_DEAD_PATCH, patch.to - patch.from, patch,
              words("freezes from %.0f%% to %.0f%% of a push %s", 100 * greater(patch.from, 0),
                    100 * patch.to, way_name(direction_vector(patch.direction))));
    add_along(judge, test, FAULT_DROPOUT, dropout.to, dropout,
              words("drops to 0 about %.0f%% of the way through a push %s", 100 * dropout.from,
                    way_name(direction_vector(dropout.direction))));
    add_at(judge, test, FAULT_COARSE, slow->step, (SrVec){0, 0},
           words("moves in steps of %.1f%%, which is about %.0f bits", 100 * slow->step,
                 slow->step > 0 ? log2(2 / slow->step) : 0));
}

static bool was_seen_working(const PadResults *results, PadPart part) {
    for (int step = 0; step < MAX_STEPS; step++)
        if (results->steps[step]->fates[part] == FATE_WORKS)
            return true;
    return false;
}

static bool has_sign_of_life(const PadResults *results) {
    for (PadPart part = 0; part < PAD_PARTS; part++)
        if (was_seen_working(results, part))
            return true;
    return false;
}

// With no answer, silence from the whole pad, or from a part that worked in another test, may only
// mean that nobody is there.
static void judge_fate(const Judge *judge, const PadTest *test, PadPart part) {
    const Fate fate = test->fates[part];
    if (fate == FATE_SILENT && test->kind != TEST_MOTORS &&
        (!has_sign_of_life(judge->results) || was_seen_working(judge->results, part)))
        judge->findings->incomplete |= 1U << step_of_test(test);
    else if (fate == FATE_SILENT || fate == FATE_DEAD)
        add(judge, test, part, FAULT_DEAD, 1,
            words("%s%s",
                  test->kind == TEST_MOTORS ? "could not be felt"
                                            : "gave nothing when it was asked for",
                  fate == FATE_SILENT ? ", if this pad has one" : ""))
            ->is_unconfirmed = fate == FATE_SILENT;
}

// Judges what makes a stick's other tests pointless. Returns whether there is any such thing.
static bool judge_whole_stick(const Judge *judge, StickSide side) {
    const PadTest *newest = NULL;
    for (TestKind kind = 0; kind < TEST_TRIGGERS; kind++) {
        const PadTest *test = result_of(judge->results, kind, side);
        if (test->phase != TEST_DONE)
            continue;
        if (!newest || test->started >= newest->started)
            newest = test;
        if (test->stick.dead)
            return add_at(
                judge, test, FAULT_DEAD, 1, (SrVec){0, 0},
                words("gives nothing for %s", describe_directions(test->stick.dead).text));
        if (pad_test_saw_wrap(test))
            return add_at(judge, test, FAULT_WRAP, 1, test->stick.leapt_from,
                          words("reads as the opposite side at full tilt %s",
                                way_name(test->stick.leapt_from)));
    }
    if (!newest)
        return false;
    judge_fate(judge, newest, PART_STICK + (int)side);
    judge->findings->is_digital[side] = pad_test_is_digital(newest) && pad_test_is_usable(newest);
    return newest->fates[side] >= FATE_SILENT || judge->findings->is_digital[side];
}

static const PadTest *if_usable(const Judge *judge, TestKind kind, StickSide side) {
    const PadTest *test = result_of(judge->results, kind, side);
    return pad_test_is_usable(test) && !pad_test_settles_stick(test) ? test : NULL;
}

static void judge_stick(const Judge *judge, StickSide side) {
    static const double GRAIN = 1.5; // steps: a little over one on each axis
    if (judge_whole_stick(judge, side))
        return;
    StickResults stick = {if_usable(judge, TEST_REST, side), if_usable(judge, TEST_SWEEP, side),
                          if_usable(judge, TEST_FLICK, side), if_usable(judge, TEST_SLOW, side), 0};
    if (stick.slow)
        stick.grain = GRAIN * stick.slow->slow.step;
    const SrVec drift = judge_rest(judge, &stick);
    if (stick.sweep)
        judge_sweep(judge, &stick, drift);
    if (stick.flick)
        judge_flicks(judge, &stick);
    if (stick.slow)
        judge_slow(judge, &stick);
}

static void judge_trigger(const Judge *judge, const PadTest *test, PadPart part) {
    const TriggerFigures *trigger = &test->triggers.each[part - PART_TRIGGER];
    add(judge, test, part, FAULT_TRIGGER_REST, trigger->rested ? trigger->rest : 0,
        words("rests %.0f%% pulled", 100 * trigger->rest));
    add(judge, test, part, FAULT_TRIGGER_SHORT, trigger->pulls > 0 ? 1 - trigger->greatest : 0,
        words("stops at %.0f%% of a full pull", 100 * trigger->greatest));
}

static void judge_button(const Judge *judge, const PadTest *test, int button) {
    const ButtonTally *tally = &test->buttons.each[button];
    add(judge, test, PART_BUTTON + button, FAULT_CHATTER, tally->bounces,
        words("lets go for %.0f ms in the middle of a press", 1000 * tally->shortest_gap));
    add(judge, test, PART_BUTTON + button, FAULT_STUCK,
        (double)(buttons_stuck(&test->buttons) >> button & 1),
        words("was down for %.0f s, and never came up",
              button_held_seconds(&test->buttons, button)));
}

// The triggers, the buttons or the motors.
static void judge_parts(const Judge *judge, const PadTest *test) {
    for (PadPart part = PART_TRIGGER; part < PAD_PARTS; part++) {
        const bool is_tested =
            pad_test_has_part(test, judge->pad, part) && test->fates[part] != FATE_ABSENT;
        if (is_tested)
            judge_fate(judge, test, part);
        if (is_tested && test->kind == TEST_TRIGGERS)
            judge_trigger(judge, test, part);
        if (part >= PART_BUTTON && test->kind == TEST_BUTTONS) // an optional one can stick too
            judge_button(judge, test, part - PART_BUTTON);
    }
}

static bool has_finding(const Findings *findings, Fault fault, PadPart part) {
    for (const Finding *it = findings->list; it < findings->list + findings->count; it++)
        if (it->fault == fault && it->part == part)
            return true;
    return false;
}

// Each of a stick's tests shows the same crosstalk, which is named once.
static void judge_crosstalk(const Judge *judge, const PadTest *test) {
    if (test->kind < TEST_TRIGGERS &&
        has_finding(judge->findings, FAULT_CROSSTALK, PART_STICK + (int)test->side))
        return;
    for (const Coupling *it = test->crosstalk.list;
         it < test->crosstalk.list + test->crosstalk.count; it++) {
        const Words follower = describe_part(judge->pad, it->follower);
        if (it->strokes < STROKES_TO_BE_SURE) {
            judge->findings->incomplete |= 1U << step_of_test(test);
            continue;
        }
        add(judge, test, it->source, FAULT_CROSSTALK, it->gain,
            it->follower >= PART_BUTTON
                ? words("always comes together with %s", follower.text)
                : words("also moves %s, by %.0f%%", follower.text, 100 * it->gain));
    }
}

// Why a test that ran gives less than a whole answer, or "".
static Words shortcoming_of(const Judge *judge, const PadTest *test) {
    const Words title = describe_step(test->kind, test->side);
    const Words wanted = describe_wanted(test, judge->pad);
    const int seen =
        count_directions(test->kind == TEST_FLICK ? test->flick.directions : test->slow.directions);
    const PadPart unsure = pad_test_unsure_source(test);
    if (unsure != NO_PART)
        return words("%s seemed to move another control, but only once. Test it again.",
                     describe_part(judge->pad, unsure).text);
    if (pad_test_settles_stick(test))
        return words("%s", "");
    if (!pad_test_is_usable(test) && test->kind >= TEST_TRIGGERS && *wanted.text)
        return words("Not seen working: %s.", wanted.text);
    if (!pad_test_is_usable(test) && test->kind == TEST_SWEEP && test->touched)
        return words("%s did not go all the way round. If you did, part of its travel is dead.",
                     title.text);
    if (!pad_test_is_usable(test))
        return words("%s showed too little to judge. Run it again.", title.text);
    if (test->kind == TEST_SWEEP && test->sweep.fell_short_once)
        return words("%s fell short on one lap. More laps would show whether that was the hand.",
                     title.text);
    if (test->kind == TEST_FLICK && seen < DIRECTIONS)
        return words("%s saw only %d of the 4 directions.", title.text, seen);
    if (test->kind == TEST_SLOW && seen < DIRECTIONS)
        return words("%s had a slow enough push in only %d of the 4 directions.", title.text, seen);
    return words("%s", test->crosstalk.triggers_together
                           ? "The triggers moved together. Pull one at a time, to show "
                             "that neither moves the other."
                           : "");
}

// A sweep shows that a reading jumps, but only a slow push shows how.
static bool needs_slow_test(const Judge *judge, const PadTest *test) {
    bool jumped = false;
    for (int bin = 0; bin < SWEEP_BINS && test == if_usable(judge, TEST_SWEEP, test->side); bin++)
        jumped |= test->sweep.broken[bin];
    return jumped && result_of(judge->results, TEST_SLOW, test->side)->phase != TEST_DONE;
}

static void remark_on(const Judge *judge, const PadTest *test) {
    const Words shortcoming = shortcoming_of(judge, test);
    if (*shortcoming.text) {
        remark(judge, shortcoming);
        judge->findings->partial |= 1U << step_of_test(test);
    }
    if (needs_slow_test(judge, test))
        remark(judge, words("%s jumped during its sweep. The slow test looks into that.",
                            describe_part(judge->pad, PART_STICK + (int)test->side).text));
    Words absent = {""};
    for (PadPart part = 0; part < PAD_PARTS; part++)
        if (test->fates[part] == FATE_ABSENT)
            absent = words("%s%s%s", absent.text, *absent.text ? ", " : "",
                           describe_part(judge->pad, part).text);
    if (*absent.text)
        remark(judge, words("Said not to be on this pad: %s.", absent.text));
}

Verdict findings_step_verdict(const Findings *findings, int step) {
    Verdict verdict = findings->incomplete >> step & 1 ? VERDICT_UNKNOWN : VERDICT_GOOD;
    for (const Finding *it = findings->list; it < findings->list + findings->count; it++)
        if (it->step == step && it->verdict > verdict)
            verdict = it->verdict;
    return verdict;
}

static const char *meaning_of(const Findings *findings) {
    bool is_built_in = true;
    bool is_unconfirmed = true;
    for (const Finding *it = findings->list; it < findings->list + findings->count; it++) {
        is_built_in &= fault_may_be_built_in(it->fault);
        is_unconfirmed &= it->is_unconfirmed || it->verdict != VERDICT_FAULTY;
    }
    switch (findings->verdict) {
    case VERDICT_GOOD:
        return findings->partial ? "No fault was found, but not everything was seen"
                                 : "No fault was found";
    case VERDICT_UNKNOWN: return "No fault was found, but there was too little to go by";
    case VERDICT_WORN:
        return is_built_in ? "New pads also do this, so it needs no repair"
                           : "It shows wear, which some games will forgive";
    default:
        return is_unconfirmed ? "It needs repair, if what gave nothing was really tried. The "
                                "question about it had no answer"
                              : "It needs repair";
    }
}

// Only a person can say whether a motor turns, so motors that nobody spoke for hold up no verdict
// on the controls.
static void conclude(const Judge *judge) {
    Findings *findings = judge->findings;
    const unsigned motors = 1U << step_of(TEST_MOTORS, STICK_LEFT);
    unsigned done = 0;
    for (int step = 0; step < MAX_STEPS; step++) {
        const PadTest *test = judge->results->steps[step];
        done |= (unsigned)(test->phase == TEST_DONE) << step;
        if (pad_test_settles_stick(test))
            done |= ((1U << STICK_TESTS) - 1) << step_of(TEST_REST, test->side);
    }
    findings->incomplete |= judge->results->planned & ~done;
    int counts[2] = {0}; // of the pad's steps: not done, and done
    for (int step = 0; step < MAX_STEPS; step++) {
        const Verdict verdict = findings_step_verdict(findings, step);
        const bool is_excused =
            verdict == VERDICT_UNKNOWN && 1U << step == motors && done & ~motors;
        if (verdict > findings->verdict && !is_excused)
            findings->verdict = verdict;
        counts[done >> step & 1] += (int)(checkup_all_steps(judge->pad) >> step & 1);
    }
    findings->headline = counts[0] ? words("%s (%d of %d tests).", meaning_of(findings), counts[1],
                                           counts[0] + counts[1])
                                   : words("%s.", meaning_of(findings));
}

void find_faults(Findings *findings, const PadProfile *pad, const PadResults *results) {
    const Judge judge = {findings, pad, results};
    bool swept = false;
    findings->verdict = VERDICT_GOOD;
    findings->count = findings->remark_count = 0;
    findings->incomplete = findings->partial = 0;
    for (StickSide side = 0; side < STICKS; side++) {
        findings->is_digital[side] = false;
        judge_stick(&judge, side);
        if (findings->is_digital[side])
            remark(&judge, words("%s is a lever or a d-pad: it is only ever on or off.",
                                 describe_part(pad, PART_STICK + (int)side).text));
    }
    for (int step = 0; step < MAX_STEPS; step++) {
        const PadTest *test = results->steps[step];
        if (test->phase != TEST_DONE)
            continue;
        judge_parts(&judge, test);
        judge_crosstalk(&judge, test);
        remark_on(&judge, test);
        findings->incomplete |=
            (unsigned)!(pad_test_is_usable(test) || pad_test_settles_stick(test)) << step;
        swept |= test->kind == TEST_SWEEP;
    }
    if (findings->incomplete && !has_sign_of_life(results))
        remark(&judge, words("Nothing at all came from the pad. Check its cable or its pairing."));
    if (swept && pad->reach_caveat)
        remark(&judge, words("%s", pad->reach_caveat));
    conclude(&judge);
}
