// The numbers: each test's, a stick's live ones, and all of them as text for scripts.
#include "pad/results.h"

#include "base/memory.h"
#include "motion/scalar.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

// A `value` of NAN is one that is not known yet.
static PadFigure *add(PadFigures *figures, const char *key, double value, int decimals) {
    PadFigure *figure = &figures->list[figures->count++];
    *figure = (PadFigure){.unit = ""};
    FORMAT(figure->key, "%s", key);
    if (!isnan(value))
        FORMAT(figure->value, "%.*f", decimals, value);
    return figure;
}

// A share of full travel, in per cent, held against a fault's limit. For a reach or a pull, the
// fault is what it lacks.
static void add_judged(PadFigures *figures, PadPart part, const char *key, const char *label,
                       double share, Fault fault) {
    const bool is_small = fault == FAULT_DRIFT || fault == FAULT_JITTER || fault == FAULT_COARSE;
    const bool is_reach = fault == FAULT_SHORT_REACH || fault == FAULT_TRIGGER_SHORT;
    const double limit = fault_info(fault)->worn_from;
    PadFigure *figure = add(figures, key, 100 * share, is_small ? 2 : 1);
    FORMAT(figure->label, "%s", label);
    FORMAT(figure->limit, "%c %.3g%%", is_reach ? '>' : '<', 100 * (is_reach ? 1 - limit : limit));
    figure->unit = "%";
    figure->verdict = fault_verdict(fault, part, is_reach ? 1 - share : share);
}

// It is no part of the verdict, since gates are made in shapes from round (0) to square (20.5).
static void add_circularity(PadFigures *figures, double circularity) {
    PadFigure *figure = add(figures, "circularity_pct", 100 * circularity, 1);
    FORMAT(figure->label, "Circularity");
    FORMAT(figure->limit, "0-21%%");
    figure->unit = "%";
}

static void list_rest(PadFigures *figures, const PadTest *test, PadPart part) {
    const RestFigures *rest = &test->rest;
    add_judged(figures, part, "drift_pct", "Offset", rest->drift, FAULT_DRIFT);
    add(figures, "drift_x_pct", 100 * rest->centre.x, 2);
    add(figures, "drift_y_pct", 100 * rest->centre.y, 2);
    add_judged(figures, part, "noise_pct", "Noise", rest->noise, FAULT_JITTER);
    FORMAT(add(figures, "wiggled", 0, 0)->value, "%s", test->touched ? "yes" : "no");
}

static void list_sweep(PadFigures *figures, const PadTest *test, PadPart part) {
    static const double SHORTEST_SECONDS = 0.1; // over which a rate is given
    const SweepTrace trace = trace_sweep(&test->recording);
    const double moving =
        test->recording_began + recording_seconds(&test->recording) - test->phase_began;
    const double circularity = outline_circularity(&trace.outline);
    add(figures, "coverage_pct", 100.0 * outline_coverage(&trace.outline) / SWEEP_BINS, 1);
    if (!isnan(circularity))
        add_circularity(figures, circularity);
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        add_judged(figures, part, words("reach_%s_pct", direction_name(direction)).text,
                   words("Reach %s", direction_name(direction)).text,
                   trace.outline.reach[direction], FAULT_SHORT_REACH);

    int changes = 0;
    const int first =
        recording_index_at(&test->recording, test->phase_began - test->recording_began);
    for (int i = first + 1; i < test->recording.count; i++) {
        const Sample *sample = &test->recording.samples[i];
        changes += sample->x != sample[-1].x || sample->y != sample[-1].y;
    }
    add(figures, "smallest_step", trace.smallest_step, 0);
    add(figures, "changes_per_second_at_least", floor(changes / greater(moving, SHORTEST_SECONDS)),
        0);
    add_judged(figures, part, "axis_snapping_pct", "Snapping",
               greater(test->sweep.snapping[0], test->sweep.snapping[1]), FAULT_AXIS_SNAPPING);
    if (test->stick.is_analog)
        add_judged(figures, part, "resolution_pct", "Resolution",
                   (double)trace.smallest_step / INT16_MAX, FAULT_COARSE);
}

static void list_flicks(PadFigures *figures, const FlickFigures *flicks, PadPart part) {
    add(figures, "flicks", flicks->count, 0);
    if (flicks->count == 0)
        return;
    add(figures, "snapback_pct", 100 * flicks->worst.snapback, 2);
    add(figures, "snapback_ms", 1000 * flicks->worst.snapback_seconds, 0);
    add_judged(figures, part, "overshoot_pct", "Snapback", flicks->worst.overshoot, FAULT_SNAPBACK);
    add_judged(figures, part, "looseness_pct", "Looseness", flicks->looseness, FAULT_LOOSE_CENTRE);
}

static void list_slow(PadFigures *figures, const SlowFigures *slow, PadPart part) {
    add(figures, "slow_directions", count_directions(slow->directions), 0);
    if (slow->judged == 0)
        return;
    add_judged(figures, part, "inner_deadzone_pct", "Inner deadzone", slow->inner_deadzone,
               FAULT_INNER_DEADZONE);
    add_judged(figures, part, "dead_patch_pct", "Dead patch",
               slow->dead_patch.to - slow->dead_patch.from, FAULT_DEAD_PATCH);
    if (slow->step > 0)
        add_judged(figures, part, "step_pct", "Step", slow->step, FAULT_COARSE);
}

static void list_triggers(PadFigures *figures, const PadTest *test, const PadProfile *pad) {
    for (StickSide side = 0; side < STICKS; side++) {
        const TriggerFigures *trigger = &test->triggers.each[side];
        const PadPart part = PART_TRIGGER + (int)side;
        if (trigger->rested && pad->has_trigger[side] && test->fates[part] != FATE_ABSENT)
            add_judged(figures, part, words("%s_trigger_rest_pct", stick_name(side)).text,
                       words("%s at rest", pad->trigger_labels[side]).text, trigger->rest,
                       FAULT_TRIGGER_REST);
        if (trigger->pulls > 0)
            add_judged(figures, part, words("%s_trigger_max_pct", stick_name(side)).text,
                       words("%s pulled", pad->trigger_labels[side]).text, trigger->greatest,
                       FAULT_TRIGGER_SHORT);
    }
}

static void list_buttons(PadFigures *figures, const ButtonTallies *tallies, const PadProfile *pad) {
    for (int button = 0; button < MAX_PAD_BUTTONS; button++) {
        const ButtonTally *tally = &tallies->each[button];
        const char *name = pad->button_names[button];
        if ((pad->buttons & ~pad->optional) >> button & 1 || tally->presses > 0)
            add(figures, words("button_%s_presses", name).text, tally->presses, 0);
        if (!isinf(tally->shortest_gap))
            add(figures, words("button_%s_shortest_gap_ms", name).text, 1000 * tally->shortest_gap,
                0);
    }
}

static void list_motors(PadFigures *figures, const PadTest *test, const PadProfile *pad) {
    static const char *const KEYS[MOTORS] = {"low", "high", "left_trigger", "right_trigger"};
    static const char *const FATES[] = {"untried", "felt", "still", "still", "absent"};
    for (Motor motor = 0; motor < MOTORS; motor++) {
        if (!pad->has_motor[motor])
            continue;
        PadFigure *figure = add(figures, words("motor_%s", KEYS[motor]).text, 0, 0);
        FORMAT(figure->label, "%s", describe_part(pad, PART_MOTOR + (int)motor).text);
        FORMAT(figure->value, "%s", FATES[test->fates[PART_MOTOR + motor]]);
    }
}

void list_figures(PadFigures *figures, const PadTest *test, const PadProfile *pad) {
    const PadPart stick = PART_STICK + (int)test->side;
    figures->count = 0;
    if (test->phase != TEST_DONE)
        return;
    switch (test->kind) {
    case TEST_REST: list_rest(figures, test, stick); break;
    case TEST_SWEEP: list_sweep(figures, test, stick); break;
    case TEST_FLICK: list_flicks(figures, &test->flick, stick); break;
    case TEST_SLOW: list_slow(figures, &test->slow, stick); break;
    case TEST_TRIGGERS: list_triggers(figures, test, pad); break;
    case TEST_BUTTONS: list_buttons(figures, &test->buttons, pad); break;
    default: list_motors(figures, test, pad); break;
    }
}

// A stick is taken to lie still if both halves of its recent samples agree on where, and it was
// never as far out as a push. Those at each end may still hold the edge of one, and are not
// measured.
void meter_read(StickMeter *meter, double now, RawStick stick) {
    static const double AGREE = 0.02, PUSH = 0.7;
    enum { HALF = METER_SAMPLES / 2, EDGE = METER_SAMPLES / 5 };
    static const double INTERVAL = 0.015; // a little under a frame at 60 Hz
    Sample *recent = meter->recent;
    trace_add(&meter->trace, stick);
    if (meter->count > 0 && now < recent[METER_SAMPLES - 1].seconds + INTERVAL)
        return;
    memmove(recent, recent + 1, (METER_SAMPLES - 1) * sizeof *recent);
    recent[METER_SAMPLES - 1] = (Sample){.seconds = now, .x = stick.x, .y = stick.y};
    meter->count = min_int(meter->count + 1, METER_SAMPLES);
    const RestFigures rest = measure_rest(recent + EDGE, METER_SAMPLES - 2 * EDGE);
    const double moved =
        tilt_distance(measure_rest(recent, HALF).centre, measure_rest(recent + HALF, HALF).centre);
    const bool is_reporting = meter->trace.changes > 0;
    if (is_reporting && meter->count == METER_SAMPLES && moved < AGREE && rest.peak < PUSH) {
        meter->rest = rest;
        meter->has_rested = true;
    }
}

// Reach and resolution would look poor until the stick had been most of the way round.
void list_live_figures(PadFigures *figures, const StickMeter *meter, StickSide side) {
    enum { NEARLY_ROUND = SWEEP_BINS - 4 };
    const PadPart part = PART_STICK + (int)side;
    const Outline *outline = &meter->trace.outline;
    const bool has_rolled = outline_coverage(outline) >= NEARLY_ROUND;
    const double unknown = (double)NAN;
    double reach = 1;
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        reach = lesser(reach, outline->reach[direction]);
    figures->count = 0;
    add_judged(figures, part, "", "Offset", meter->has_rested ? meter->rest.drift : unknown,
               FAULT_DRIFT);
    add_judged(figures, part, "", "Noise", meter->has_rested ? meter->rest.noise : unknown,
               FAULT_JITTER);
    add_judged(figures, part, "", "Reach", has_rolled ? reach : unknown, FAULT_SHORT_REACH);
    add_circularity(figures, outline_circularity(outline));
    add_judged(figures, part, "", "Resolution",
               has_rolled ? (double)meter->trace.smallest_step / INT16_MAX : unknown, FAULT_COARSE);
}

static void write_figure_lines(Text *out, const PadTest *test, const PadProfile *pad) {
    PadFigures figures;
    list_figures(&figures, test, pad);
    for (const PadFigure *it = figures.list; it < figures.list + figures.count; it++)
        text_printf(out, "%s=%s\n", it->key, it->value);
}

static void write_stick(Text *out, const Checkup *checkup, StickSide side, const Advice *advice,
                        const SrParams *params) {
    const PadTest *tests = &checkup->latest[step_of(TEST_REST, side)];
    bool tested = false;
    for (int kind = 0; kind < STICK_TESTS; kind++)
        tested |= tests[kind].phase == TEST_DONE;
    if (!tested)
        return;
    text_printf(out, "stick=%s\n", stick_name(side));
    for (int kind = 0; kind < STICK_TESTS; kind++)
        write_figure_lines(out, &tests[kind], &checkup->pad);
    const SrStickParams *stick = &advice->stick;
    text_printf(out, "deadzone=%g\nouter=%g\nsuggested_deadzone=%g\nsuggested_outer=%g\n",
                params->stick.deadzone, params->stick.outer, stick->deadzone, stick->outer);
    text_printf(out, "suggested_centre_x=%g\nsuggested_centre_y=%g\n", stick->centre_x,
                stick->centre_y);
    if (side == STICK_LEFT && advice->least_deadzone > 0)
        text_printf(out, "least_deadzone=%g\n", advice->least_deadzone);
    for (TestKind kind = TEST_REST; kind <= TEST_FLICK; kind++)
        if (tests[kind].phase == TEST_DONE && !pad_test_settles_stick(&tests[kind]))
            text_printf(out, "%s_diagnosis=%s\n", test_name(kind),
                        effect_of_test(&tests[kind], params).text);
}

static void write_findings(Text *out, const Findings *findings, const PadResults *results,
                           const SrParams *params) {
    for (const Finding *it = findings->list; it < findings->list + findings->count; it++)
        text_printf(out, "fault=%s\nfinding=%s %s.\neffect=%s\n", fault_info(it->fault)->name,
                    it->subject.text, it->text.text, effect_of_finding(it, results, params).text);
    for (int i = 0; i < findings->remark_count; i++)
        text_printf(out, "note=%s\n", findings->remarks[i].text);
    for (int step = 0; step < MAX_STEPS && findings->verdict != VERDICT_GOOD; step++)
        if (findings->incomplete >> step & 1)
            text_printf(out, "incomplete=%s\n", test_name(step_kind(step)));
    if (findings->verdict != VERDICT_UNKNOWN)
        text_printf(out, "verdict=%s\n", verdict_name(findings->verdict));
}

void write_summary(Text *out, const Checkup *checkup, const SrParams *params) {
    const PadResults results = checkup_results(checkup);
    const Advice advice = advise(&results, params);
    Findings *findings = memory_zeroed(sizeof *findings);
    find_faults(findings, &checkup->pad, &results);
    for (StickSide side = 0; side < STICKS; side++) {
        write_stick(out, checkup, side, &advice, params);
        if (findings->is_digital[side])
            text_printf(out, "note=digital\n");
    }
    for (TestKind kind = TEST_TRIGGERS; kind < TEST_KINDS; kind++)
        write_figure_lines(out, result_of(&results, kind, STICK_LEFT), &checkup->pad);
    if (advice.differs)
        text_printf(out, "advice=%s\n", advice.text);
    if (!advice.cures)
        text_printf(out, "note=" NO_CURE "\n");
    write_findings(out, findings, &results, params);
    free(findings);
}

// Quoted, and with a mark before anything that a spreadsheet would take for a formula.
static void write_csv_text(Text *out, const char *text) {
    const char first = text[strspn(text, " ")];
    text_printf(out, "\"%s", first && strchr("=+-@", first) ? "'" : "");
    for (; *text; text++)
        text_printf(out, *text == '"' ? "%c\"" : "%c", *text);
    text_printf(out, "\"");
}

// The buttons' test has a row only for each change.
void write_samples(Text *out, const Checkup *checkup) {
    text_printf(out, "test,seconds,raw_x,raw_y,stick,buttons,device\n");
    bool is_named = false;
    for (const PadTest *test = checkup->latest; test < checkup->latest + MAX_STEPS; test++)
        for (int i = 0; i < test->recording.count; i++) {
            const Sample *sample = &test->recording.samples[i];
            if (test->kind >= TEST_BUTTONS && i > 0 &&
                sample->whole.buttons == sample[-1].whole.buttons)
                continue;
            text_printf(out, "%s,%.4f,%d,%d,%s,%" PRIu64 ",", test_name(test->kind),
                        sample->seconds, sample->x, sample->y,
                        test->kind < TEST_TRIGGERS ? stick_name(test->side) : "",
                        sample->whole.buttons);
            if (!is_named)
                write_csv_text(out, checkup->pad.name);
            is_named = true;
            text_printf(out, "\n");
        }
}
