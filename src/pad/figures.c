#include "base/memory.h"
#include "base/text.h"
#include "motion/scalar.h"
#include "pad/results.h"
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static PadFigure *add(PadFigures *figures, const char *key, const char *label, double value,
                      int decimals, const char *unit) {
    PadFigure *figure = &figures->list[figures->count++];
    FORMAT(figure->key, "%s", key);
    FORMAT(figure->label, "%s", label);
    FORMAT(figure->value, "%.*f", decimals, value);
    figure->unit = unit;
    return figure;
}

static PadFigure *add_share(PadFigures *figures, const char *key, const char *label, double share) {
    return add(figures, key, label, 100 * share, 1, "%");
}

static void list_rest(PadFigures *figures, const PadTest *test) {
    const RestFigures *rest = &test->rest;
    add(figures, "drift_pct", "Off centre", 100 * rest->drift, 2, "%");
    add(figures, "drift_x_pct", "", 100 * rest->centre.x, 2, "%");
    add(figures, "drift_y_pct", "", 100 * rest->centre.y, 2, "%");
    add(figures, "noise_pct", "Noise", 100 * rest->noise, 2, "%");
    FORMAT(add(figures, "wiggled", "", 0, 0, "")->value, "%s", test->touched ? "yes" : "no");
}

static void list_sweep(PadFigures *figures, const PadTest *test) {
    const SweepTrace trace = trace_sweep(&test->recording);
    const double moving =
        test->recording_began + recording_seconds(&test->recording) - test->phase_began;
    add_share(figures, "coverage_pct", "", (double)trace.covered / SWEEP_BINS);
    if (!isnan(trace.circularity))
        add(figures, "circularity_pct", "Circularity", trace.circularity, 1, "%");
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        PadFigure *figure = add_share(figures, "", "", trace.outline.reach[direction]);
        FORMAT(figure->key, "reach_%s_pct", direction_name(direction));
        FORMAT(figure->label, "Reach %s", direction_name(direction));
    }
    const int first =
        recording_index_at(&test->recording, test->phase_began - test->recording_began);
    int changes = 0;
    for (int i = first + 1; i < test->recording.count; i++) {
        const Sample *sample = &test->recording.samples[i];
        changes += sample->x != sample[-1].x || sample->y != sample[-1].y;
    }
    add(figures, "smallest_step", "", trace.smallest_step, 0, "");
    add(figures, "changes_per_second_at_least", "", floor(changes / greater(moving, 0.1)), 0, "");
    add_share(figures, "axis_snapping_pct", "Snapping",
              greater(test->sweep.snapping[0], test->sweep.snapping[1]));
}

static void list_flicks(PadFigures *figures, const FlickFigures *flicks) {
    add(figures, "flicks", "", flicks->count, 0, "");
    if (flicks->count == 0)
        return;
    add(figures, "snapback_pct", "", 100 * flicks->worst.snapback, 2, "%");
    add(figures, "snapback_ms", "", 1000 * flicks->worst.snapback_seconds, 0, "ms");
    add_share(figures, "overshoot_pct", "Snapback", flicks->worst.overshoot);
    add_share(figures, "looseness_pct", "Looseness", flicks->looseness);
}

static void list_slow(PadFigures *figures, const SlowFigures *slow) {
    add(figures, "slow_directions", "", count_directions(slow->directions), 0, "");
    if (slow->judged == 0)
        return;
    add_share(figures, "inner_deadzone_pct", "Inner deadzone", slow->inner_deadzone);
    add_share(figures, "dead_patch_pct", "Dead patch", slow->dead_patch.to - slow->dead_patch.from);
    if (slow->step > 0)
        add_share(figures, "step_pct", "Step", slow->step);
}

static void list_triggers(PadFigures *figures, const PadTest *test, const PadProfile *pad) {
    for (StickSide side = 0; side < STICKS; side++) {
        const TriggerFigures *trigger = &test->triggers.each[side];
        for (int pulled = 0; pulled < 2; pulled++) {
            if (pulled ? trigger->pulls == 0 : !trigger->rested)
                continue;
            PadFigure *figure =
                add_share(figures, "", "", pulled ? trigger->greatest : trigger->rest);
            FORMAT(figure->key, "%s_trigger_%s_pct", stick_name(side), pulled ? "max" : "rest");
            FORMAT(figure->label, "%s %s", pad->trigger_labels[side],
                   pulled ? "pulled" : "at rest");
        }
    }
}

static void list_buttons(PadFigures *figures, const ButtonTallies *tallies, const PadProfile *pad) {
    for (int button = 0; button < MAX_PAD_BUTTONS; button++) {
        const ButtonTally *tally = &tallies->each[button];
        if (!(pad->buttons >> button & 1) || (pad->optional >> button & 1 && tally->presses == 0))
            continue;
        PadFigure *figure = add(figures, "", "", tally->presses, 0, "");
        FORMAT(figure->key, "button_%s_presses", pad->button_names[button]);
        if (isinf(tally->shortest_gap))
            continue;
        figure = add(figures, "", "", 1000 * tally->shortest_gap, 0, "ms");
        FORMAT(figure->key, "button_%s_shortest_gap_ms", pad->button_names[button]);
    }
}

void list_figures(PadFigures *figures, const PadTest *test, const PadProfile *pad) {
    figures->count = 0;
    if (test->phase != TEST_DONE)
        return;
    switch (test->kind) {
    case TEST_REST: list_rest(figures, test); break;
    case TEST_SWEEP: list_sweep(figures, test); break;
    case TEST_FLICK: list_flicks(figures, &test->flick); break;
    case TEST_SLOW: list_slow(figures, &test->slow); break;
    case TEST_TRIGGERS: list_triggers(figures, test, pad); break;
    default: list_buttons(figures, &test->buttons, pad); break;
    }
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
        if (tests[kind].phase == TEST_DONE)
            text_printf(out, "%s_diagnosis=%s\n", test_name(kind),
                        effect_of_test(&tests[kind], params).text);
}

void write_summary(Text *out, const Checkup *checkup, const SrParams *params) {
    const PadResults results = checkup_results(checkup);
    Assessment *assessment = memory_zeroed(sizeof *assessment);
    const Findings *findings = &assessment->findings;
    assess(assessment, &checkup->pad, &results, params);
    for (StickSide side = 0; side < STICKS; side++)
        write_stick(out, checkup, side, &assessment->advice, params);
    for (TestKind kind = TEST_TRIGGERS; kind < TEST_KINDS; kind++)
        write_figure_lines(out, result_of(&results, kind, STICK_LEFT), &checkup->pad);
    for (int i = 0; i < findings->count; i++) {
        const Finding *finding = &findings->list[i];
        text_printf(out, "fault=%s\nfinding=%s %s.\neffect=%s\n", fault_info(finding->fault)->name,
                    finding->part, finding->text, assessment->effects[i].text);
    }
    if (assessment->advice.differs)
        text_printf(out, "advice=%s\n", assessment->advice.text);
    for (int i = 0; i < assessment->remark_count; i++)
        text_printf(out, "note=%s\n", assessment->remarks[i].text);
    for (int step = 0; step < MAX_STEPS; step++)
        if (findings->incomplete >> step & 1)
            text_printf(out, "incomplete=%s\n", test_name(step_kind(step)));
    if (findings->verdict != VERDICT_UNKNOWN)
        text_printf(out, "verdict=%s\n", verdict_name(findings->verdict));
    free(assessment);
}

// Quoted, and with a mark before anything that a spreadsheet would take for a formula.
static void write_csv_text(Text *out, const char *text) {
    const char first = text[strspn(text, " ")];
    text_printf(out, "\"%s", first && strchr("=+-@", first) ? "'" : "");
    for (; *text; text++)
        text_printf(out, *text == '"' ? "%c\"" : "%c", *text);
    text_printf(out, "\"");
}

void write_samples(Text *out, const Checkup *checkup) {
    text_printf(out, "test,seconds,raw_x,raw_y,stick,buttons,device\n");
    bool first = true;
    for (const PadTest *test = checkup->latest; test < checkup->latest + MAX_STEPS; test++)
        for (int i = 0; i < test->recording.count; i++, first = false) {
            const Sample *sample = &test->recording.samples[i];
            text_printf(out, "%s,%.4f,%d,%d,%s,%" PRIu64 ",", test_name(test->kind),
                        sample->seconds, sample->x, sample->y,
                        test->kind < TEST_TRIGGERS ? stick_name(test->side) : "", sample->buttons);
            if (first)
                write_csv_text(out, checkup->pad.name);
            text_printf(out, "\n");
        }
}
