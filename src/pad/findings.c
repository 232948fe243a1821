#include "base/text.h"
#include "motion/scalar.h"
#include "pad/checkup.h"
#include "pad/results.h"
#include <math.h>
#include <stdarg.h>
#include <stdio.h>

// Keeps `finding` if its size makes it a fault, and says whether it did.
PRINTF_LIKE(3) static bool add(Findings *findings, Finding finding, const char *format, ...) {
    finding.verdict = fault_verdict(finding.fault, finding.size);
    if (finding.verdict == VERDICT_GOOD)
        return false;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(finding.text, sizeof finding.text, format, arguments);
    va_end(arguments);
    findings->list[findings->count++] = finding;
    return true;
}

static Finding on_stick(const PadTest *test, Fault fault, double size, SrVec to) {
    Finding finding = {.fault = fault,
                       .step = step_of(test->kind, test->side),
                       .control = (int)test->side,
                       .size = size,
                       .to = to};
    FORMAT(finding.part, "%s", stick_title(test->side));
    return finding;
}

// One stick's results, each NULL unless it can be judged by.
typedef struct {
    const PadTest *rest, *sweep, *flick, *slow;
    double grain; // how far a coarse stick's reading may be out, which is not a second fault
} StickResults;

static double beyond_grain(const StickResults *stick, double size) {
    return size > stick->grain ? size : 0;
}

static bool is_loose(const StickResults *stick) {
    return stick->flick &&
           fault_verdict(FAULT_LOOSE_CENTRE, beyond_grain(stick, stick->flick->flick.looseness)) !=
               VERDICT_GOOD;
}

// A loose stick rests wherever the last push left it, so then the flicks say where its centre is,
// unless it rested further off than any push left it.
static SrVec centre_of(const StickResults *stick) {
    if (!stick->rest)
        return stick->flick->flick.centre;
    const SrVec rested = stick->rest->rest.centre;
    if (!is_loose(stick))
        return rested;
    const FlickFigures *flicks = &stick->flick->flick;
    return tilt_distance(rested, flicks->centre) > 2 * flicks->looseness ? rested : flicks->centre;
}

static SrVec judge_rest(Findings *findings, const StickResults *stick) {
    const PadTest *rest = stick->rest;
    const PadTest *flick = stick->flick;
    if (!rest && !flick)
        return (SrVec){0, 0};
    const SrVec centre = centre_of(stick);
    const bool drifts =
        add(findings, on_stick(rest ? rest : flick, FAULT_DRIFT, sr_length(centre), centre),
            "rests %.0f%% off centre, %s", 100 * sr_length(centre), way_name(centre));
    if (rest)
        add(findings, on_stick(rest, FAULT_JITTER, beyond_grain(stick, rest->rest.noise), centre),
            "strays by up to %.0f%% with no hand on it", 100 * rest->rest.noise);
    return drifts ? centre : (SrVec){0, 0};
}

static void judge_flicks(Findings *findings, const StickResults *stick) {
    const PadTest *test = stick->flick;
    const FlickFigures *flicks = &test->flick;
    add(findings,
        on_stick(test, FAULT_LOOSE_CENTRE, beyond_grain(stick, flicks->looseness),
                 flicks->loosest.settled),
        "settles in places %.0f%% apart; the worst follows a push %s", 100 * flicks->looseness,
        way_name(flicks->loosest.pushed));
    // A spike at the wrong moment looks like snapback, so a stick with spikes must make it a habit.
    const double limit = fault_info(FAULT_SNAPBACK)->worn_from;
    const bool spiky = flicks->spiky || (stick->rest && stick->rest->rest.noise > 2 * limit);
    const bool doubted = spiky && flicks->count > 1;
    if (doubted && flicks->habitual < 2)
        return;
    const Flick *flick = doubted ? &flicks->runner_up : &flicks->worst;
    add(findings,
        on_stick(test, FAULT_SNAPBACK, beyond_grain(stick, flick->overshoot), flick->pushed),
        "springs %.0f%% past its centre after a push %s", 100 * flick->overshoot,
        way_name(flick->pushed));
}

// Whether an axis is frozen at the edge of a dead patch here, so that the gate cannot be seen.
static bool is_frozen(const StickResults *stick, SrVec at) {
    static const double NEAR = 0.07;
    if (!stick->slow || stick->slow->slow.dead_patch.to == 0)
        return false;
    const Stretch patch = stick->slow->slow.dead_patch;
    const double out = tilt_along(at, direction_vector(patch.direction));
    return lesser(fabs(out - patch.from), fabs(out - patch.to)) < NEAR;
}

static void judge_sweep(Findings *findings, const StickResults *stick, SrVec centre) {
    const PadTest *test = stick->sweep;
    const SweepFigures *sweep = &test->sweep;
    const Shortfalls worst = sweep_shortfalls(sweep, centre);
    for (int diagonal = 0; diagonal < 2; diagonal++) {
        const Shortfall gap = diagonal ? worst.diagonals : worst.sides;
        if (diagonal && is_frozen(stick, gap.at))
            continue;
        add(findings,
            on_stick(test, diagonal ? FAULT_SHORT_DIAGONALS : FAULT_SHORT_REACH, gap.size, gap.at),
            "reaches only %.0f%% %s", 100 * sr_length(gap.at), way_name(gap.at));
    }
    const double width = greater(sweep->snapping[0], sweep->snapping[1]);
    const bool both = fault_verdict(FAULT_AXIS_SNAPPING,
                                    lesser(sweep->snapping[0], sweep->snapping[1])) != VERDICT_GOOD;
    add(findings, on_stick(test, FAULT_AXIS_SNAPPING, width, (SrVec){width, 0}),
        "reads 0 on %s until that is %.0f%% out",
        both                          ? "either axis"
        : width == sweep->snapping[0] ? "its x axis"
                                      : "its y axis",
        100 * width);
}

static Finding on_stretch(const PadTest *test, Fault fault, double size, Stretch stretch) {
    const SrVec way = direction_vector(stretch.direction);
    Finding finding = on_stick(test, fault, size, (SrVec){way.x * stretch.to, way.y * stretch.to});
    finding.from = (SrVec){way.x * stretch.from, way.y * stretch.from};
    return finding;
}

// An axis that snaps to 0 does so at the centre too, which is not a second fault.
static double deadzone_beyond_snapping(const StickResults *stick) {
    static const double SAME = 0.06;
    const double deadzone = stick->slow->slow.inner_deadzone;
    const double snapping =
        stick->sweep ? greater(stick->sweep->sweep.snapping[0], stick->sweep->sweep.snapping[1])
                     : 0;
    const bool snaps = fault_verdict(FAULT_AXIS_SNAPPING, snapping) != VERDICT_GOOD;
    return snaps && deadzone < snapping + SAME ? 0 : deadzone;
}

static void judge_slow(Findings *findings, const StickResults *stick) {
    const PadTest *test = stick->slow;
    const SlowFigures *slow = &test->slow;
    const Stretch patch = slow->dead_patch;
    const Stretch dropout = slow->dropout;
    add(findings,
        on_stick(test, FAULT_INNER_DEADZONE, deadzone_beyond_snapping(stick),
                 (SrVec){slow->inner_deadzone, 0}),
        "reports nothing within %.0f%% of its centre", 100 * slow->inner_deadzone);
    add(findings, on_stretch(test, FAULT_DEAD_PATCH, patch.to - patch.from, patch),
        "freezes from %.0f%% to %.0f%% of a push %s", 100 * greater(patch.from, 0), 100 * patch.to,
        way_name(direction_vector(patch.direction)));
    add(findings, on_stretch(test, FAULT_DROPOUT, dropout.to, dropout),
        "drops to 0 about %.0f%% of the way through a push %s", 100 * dropout.from,
        way_name(direction_vector(dropout.direction)));
    add(findings, on_stick(test, FAULT_COARSE, slow->step, (SrVec){0, 0}),
        "moves in steps of %.1f%%, which is about %.0f bits", 100 * slow->step,
        slow->step > 0 ? log2(2 / slow->step) : 0);
}

static const PadTest *if_usable(const PadResults *results, TestKind kind, StickSide side) {
    const PadTest *test = result_of(results, kind, side);
    return pad_test_is_usable(test) ? test : NULL;
}

static void judge_stick(Findings *findings, const PadResults *results, StickSide side) {
    StickResults stick = {if_usable(results, TEST_REST, side), if_usable(results, TEST_SWEEP, side),
                          if_usable(results, TEST_FLICK, side), if_usable(results, TEST_SLOW, side),
                          0};
    if (stick.slow)
        stick.grain = 1.5 * stick.slow->slow.step; // a step on each axis
    const SrVec drift = judge_rest(findings, &stick);
    if (stick.sweep)
        judge_sweep(findings, &stick, drift);
    if (stick.flick)
        judge_flicks(findings, &stick);
    if (stick.slow)
        judge_slow(findings, &stick);
}

static void judge_trigger(Findings *findings, const PadProfile *pad, const PadTest *test,
                          StickSide side) {
    const TriggerFigures *trigger = &test->triggers.each[side];
    Finding finding = {.step = step_of(TEST_TRIGGERS, STICK_LEFT), .control = (int)side};
    FORMAT(finding.part, "%s", pad->trigger_labels[side]);
    finding.fault = FAULT_TRIGGER_REST;
    finding.size = trigger->rested ? trigger->rest : 0;
    add(findings, finding, "rests %.0f%% pulled", 100 * trigger->rest);
    finding.fault = FAULT_TRIGGER_SHORT;
    finding.size = trigger->pulls > 0 ? 1 - trigger->greatest : 0;
    add(findings, finding, "stops at %.0f%% of a full pull", 100 * trigger->greatest);
}

static void judge_button(Findings *findings, const PadProfile *pad, const PadTest *test,
                         int button) {
    const ButtonTally *tally = &test->buttons.each[button];
    Finding finding = {.step = step_of(TEST_BUTTONS, STICK_LEFT), .control = button};
    FORMAT(finding.part, "Button %s", pad->button_labels[button]);
    finding.fault = FAULT_CHATTER;
    finding.size = tally->bounces;
    add(findings, finding, "lets go for %.0f ms in the middle of a press",
        1000 * tally->shortest_gap);
    finding.fault = FAULT_STUCK;
    finding.size = button_is_stuck(&test->buttons, button);
    add(findings, finding, "was down for %.0f s, and never came up",
        button_held_seconds(&test->buttons, button));
}

Verdict findings_step_verdict(const Findings *findings, int step) {
    Verdict verdict = findings->incomplete >> step & 1 ? VERDICT_UNKNOWN : VERDICT_GOOD;
    for (const Finding *it = findings->list; it < findings->list + findings->count; it++)
        if (it->step == step && it->verdict > verdict)
            verdict = it->verdict;
    return verdict;
}

void find_faults(Findings *findings, const PadProfile *pad, const PadResults *results) {
    const PadTest *triggers = result_of(results, TEST_TRIGGERS, STICK_LEFT);
    const PadTest *buttons = result_of(results, TEST_BUTTONS, STICK_LEFT);
    findings->count = 0;
    findings->incomplete = 0;
    findings->verdict = VERDICT_GOOD;
    for (StickSide side = 0; side < STICKS; side++)
        judge_stick(findings, results, side);
    for (StickSide side = 0; side < STICKS && triggers->phase == TEST_DONE; side++)
        judge_trigger(findings, pad, triggers, side);
    for (int button = 0; button < MAX_PAD_BUTTONS && buttons->phase == TEST_DONE; button++)
        judge_button(findings, pad, buttons, button);
    for (int step = 0; step < MAX_STEPS; step++) {
        if (results->steps[step]->phase == TEST_DONE && !pad_test_is_usable(results->steps[step]))
            findings->incomplete |= 1U << step;
        const Verdict verdict = findings_step_verdict(findings, step);
        findings->verdict = verdict > findings->verdict ? verdict : findings->verdict;
    }
}

#define REMARK(assessment, ...)                                                                    \
    text_format((assessment)->remarks[(assessment)->remark_count++].text, sizeof(Effect),          \
                __VA_ARGS__)

static void remark_on_step(Assessment *assessment, const PadProfile *pad, const PadTest *test) {
    char text[100];
    describe_step(text, sizeof text, test->kind, test->side);
    const unsigned missing = test->kind == TEST_FLICK ? ~test->flick.directions & ALL_DIRECTIONS
                                                      : directions_wanted(test);
    if (!pad_test_is_usable(test) && test->kind == TEST_SWEEP && test->touched) {
        REMARK(assessment,
               "%s did not go all the way round. If you did, part of its travel is dead.", text);
    } else if (!pad_test_is_usable(test)) {
        REMARK(assessment, "%s showed too little to judge. Run it again.", text);
    } else if (test->kind == TEST_REST && !test->touched && test->rest.peak == 0) {
        REMARK(assessment,
               "%s read exactly 0 throughout. Wiggle it first, to show that it reports.", text);
    } else if (missing && test->kind == TEST_SLOW) {
        REMARK(assessment, "%s had a slow enough push in only %d of the 4 directions.", text,
               DIRECTIONS - count_directions(missing));
    } else if (missing) {
        REMARK(assessment, "%s saw only %d of the 4 directions.", text,
               DIRECTIONS - count_directions(missing));
    } else if (test->kind == TEST_BUTTONS) {
        describe_buttons(text, sizeof text, pad,
                         buttons_unpressed(&test->buttons, pad->buttons & ~pad->optional));
        if (*text)
            REMARK(assessment, "Not pressed, or not working: %s.", text);
    }
}

// A sweep shows that a reading jumps, but only a slow push shows how.
static bool needs_slow_test(const PadResults *results, StickSide side) {
    const PadTest *sweep = result_of(results, TEST_SWEEP, side);
    bool jumped = false;
    for (int bin = 0; bin < SWEEP_BINS && pad_test_is_usable(sweep); bin++)
        jumped |= sweep->sweep.broken[bin];
    return jumped && result_of(results, TEST_SLOW, side)->phase != TEST_DONE;
}

static void write_headline(Assessment *assessment, int done, int steps) {
    static const char *const MEANINGS[] = {
        [VERDICT_GOOD] = "No fault was found",
        [VERDICT_UNKNOWN] = "No fault was found, but there was too little to go by",
        [VERDICT_WORN] = "It shows wear, which some games will forgive",
        [VERDICT_FAULTY] = "It needs repair",
    };
    const char *meaning = MEANINGS[assessment->findings.verdict];
    if (done < steps)
        FORMAT(assessment->headline, "%s (%d of %d tests).", meaning, done, steps);
    else
        FORMAT(assessment->headline, "%s.", meaning);
}

void assess(Assessment *assessment, const PadProfile *pad, const PadResults *results,
            const SrParams *params) {
    Findings *findings = &assessment->findings;
    find_faults(findings, pad, results);
    for (int i = 0; i < findings->count; i++)
        assessment->effects[i] = effect_of_finding(&findings->list[i], results, params);
    assessment->advice = advise(results, params);
    assessment->remark_count = 0;
    int done = 0;
    int steps = 0;
    bool swept = false;
    for (int step = 0; step < MAX_STEPS; step++) {
        const PadTest *test = results->steps[step];
        steps += (int)(checkup_all_steps(pad) >> step & 1);
        if (test->phase != TEST_DONE)
            continue;
        done++;
        swept |= test->kind == TEST_SWEEP;
        remark_on_step(assessment, pad, test);
    }
    for (StickSide side = 0; side < STICKS; side++)
        if (needs_slow_test(results, side))
            REMARK(assessment, "%s jumped during its sweep. The slow test looks into that.",
                   stick_title(side));
    if (swept && pad->reach_caveat)
        REMARK(assessment, "%s", pad->reach_caveat);
    if (!assessment->advice.cures)
        REMARK(assessment, "No usable setting keeps the player quite still with this stick.");
    write_headline(assessment, done, steps);
}
