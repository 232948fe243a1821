// The report: one HTML page for the pad's owner, with its plots as inline SVG.
#include "pad/results.h"

#include "base/memory.h"
#include "motion/scalar.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// Every chart is drawn from -100 to 100, with a margin for its labels.
enum { HALF = 100, MOST_POINTS = 900, MOST_FLICKS = 12 };
static const double FLICK_BEFORE = 0.04, FLICK_AFTER = 0.16;  // seconds round its coming home
static const double MARGIN = 1.2;                             // past which a point is held back
static const double TRIGGER_HEIGHT = 0.9, AXIS_HEIGHT = 0.48; // of full travel, on that scale

typedef struct {
    Text *out;
    bool down;
} Stroke;

static void stroke_to(Stroke *stroke, SrVec point) {
    text_printf(stroke->out, "%c%.1f %.1f", stroke->down ? 'L' : 'M',
                HALF * clamp(point.x, -MARGIN, MARGIN), HALF * clamp(point.y, -MARGIN, MARGIN));
    stroke->down = true;
}

// Dots, thinned to MOST_POINTS but for those that leap, which may be spikes.
static void plot_rest(Stroke *stroke, const Recording *recording, double scale) {
    const int stride = recording->count / MOST_POINTS + 1;
    SrVec last = {HUGE_VAL, 0};
    for (int i = 0; i < recording->count; i++) {
        const SrVec tilt = sample_tilt(recording->samples[i]);
        const double moved = tilt_distance(tilt, last);
        if (moved == 0 || (i % stride != 0 && moved < scale / 4))
            continue;
        last = tilt;
        stroke->down = false;
        stroke_to(stroke, (SrVec){tilt.x / scale, tilt.y / scale});
        text_printf(stroke->out, "h0");
    }
}

static void plot_outline(Stroke *stroke, const Outline *outline) {
    for (int bin = 0; bin <= SWEEP_BINS; bin++) {
        const SrVec point = outline_point(outline, bin % SWEEP_BINS);
        if (outline_covers(outline, bin % SWEEP_BINS))
            stroke_to(stroke, point);
        else
            stroke->down = false;
    }
}

// Each flick's tilt along its push, laid over the others from the moment that it comes home.
static void plot_flicks(Stroke *stroke, const Recording *recording) {
    Flick flick;
    for (int from = 0, count = 0; count < MOST_FLICKS && flick_next(recording, &from, &flick);
         count++) {
        const double start = recording->samples[flick.arrival].seconds - FLICK_BEFORE;
        stroke->down = false;
        for (int i = recording_index_at(recording, start); i < recording->count; i++) {
            const double share =
                (recording->samples[i].seconds - start) / (FLICK_BEFORE + FLICK_AFTER);
            if (share > 1)
                break;
            stroke_to(stroke,
                      (SrVec){2 * greater(share, 0) - 1,
                              -tilt_along(sample_tilt(recording->samples[i]), flick.pushed)});
        }
    }
}

// One axis or trigger against time, in its half of the chart.
static void plot_axis(Stroke *stroke, const PadTest *test, int axis) {
    const Recording *recording = &test->recording;
    stroke->down = false;
    for (int i = 0; i < recording->path_count; i += recording->path_count / MOST_POINTS + 1) {
        const double value = tilt_axis(recording->path[i], axis);
        const double height = test->kind == TEST_TRIGGERS ? TRIGGER_HEIGHT * value - axis
                                                          : 0.5 - axis + AXIS_HEIGHT * value;
        stroke_to(stroke, (SrVec){2.0 * i / recording->path_count - 1, -height});
    }
}

static void plot(Text *out, const PadTest *test, const char *style, double rest_scale) {
    Stroke stroke = {out, false};
    text_printf(out, "<path class=\"%s%s\" d=\"", style, test->kind == TEST_REST ? " dots" : "");
    if (test->kind == TEST_REST)
        plot_rest(&stroke, &test->recording, rest_scale);
    else if (test->kind == TEST_SWEEP)
        plot_outline(&stroke, &test->sweep.outline);
    else if (test->kind == TEST_FLICK)
        plot_flicks(&stroke, &test->recording);
    else
        for (int axis = 0; axis < 2; axis++)
            plot_axis(&stroke, test, axis);
    text_printf(out, "\"/>");
}

static void write_label(Text *out, int x, int y, const char *label) {
    text_printf(out, "<text x=\"%d\" y=\"%d\">%s</text>", x, y, label);
}

static void write_frame(Text *out, TestKind kind, double rest_scale) {
    if (kind <= TEST_SWEEP) {
        char label[32];
        FORMAT(label, "ring: %.0f%%", kind == TEST_REST ? 100 * rest_scale : 100);
        text_printf(out, "<circle class=\"grid\" r=\"100\"/><path class=\"grid\" d=\"M-100 0H100M0 "
                         "-100V100\"/>");
        write_label(out, -116, 116, label);
    } else if (kind == TEST_FLICK) {
        text_printf(out, "<path class=\"grid\" d=\"M-100 0H100M-100 -100H100\"/>");
        write_label(out, 78, -104, "rim");
        write_label(out, 62, -5, "centre");
        write_label(out, -100, 116, "0.2 s round each release");
    } else if (kind == TEST_SLOW) {
        text_printf(out, "<path class=\"grid\" d=\"M-100 -50H100M-100 50H100\"/>");
        write_label(out, -116, -46, "x");
        write_label(out, -116, 54, "y");
        write_label(out, -100, 116, "each axis over time");
    } else {
        text_printf(
            out, "<path class=\"grid\" d=\"M-100 -90H100M-100 0H100M-100 10H100M-100 100H100\"/>");
        write_label(out, -116, -40, "L");
        write_label(out, -116, 60, "R");
        write_label(out, -100, 116, "each pull over time");
    }
}

// Over the previous run, if `before` is one.
static void write_chart(Text *out, const PadTest *test, const PadTest *before) {
    const bool compared = before->phase == TEST_DONE;
    double rest_scale = 0.25;
    while (test->kind == TEST_REST && rest_scale < 1 &&
           greater(test->rest.peak, compared ? before->rest.peak : 0) > rest_scale)
        rest_scale *= 2;
    text_printf(
        out, "<svg viewBox=\"-122 -122 244 244\" role=\"img\" aria-label=\"Plot of the %s test\">",
        test_name(test->kind));
    write_frame(out, test->kind, rest_scale);
    if (compared)
        plot(out, before, "before", rest_scale);
    plot(out, test, "now", rest_scale);
    text_printf(out, "</svg>\n");
}

#define OPENING "<!DOCTYPE html>\n<!-- sinerun pad report, version 1 -->\n"

static bool is_report(const Text *text) {
    return text->length >= strlen(OPENING) && memcmp(text->data, OPENING, strlen(OPENING)) == 0;
}

const FileKind REPORT_FILE = {"a pad report", is_report};

static const char STYLE[] =
    "body{font:15px/1.45 system-ui,sans-serif;color:#1d1a33;background:#fff;max-width:60rem;"
    "margin:2rem auto;padding:0 1rem}\n"
    "h1{margin:0;font-size:1.7rem;overflow-wrap:anywhere}h2{margin:2rem 0 .5rem;font-size:1.2rem}\n"
    "h3{margin:0;font-size:1rem}small,th,.quiet{color:#5e5980;font-weight:400}\n"
    ".verdict{border-left:.5rem solid;background:#f4f3fa;padding:.7rem 1rem;margin:1.2rem 0}\n"
    ".verdict b{font-size:1.8rem;text-transform:capitalize;margin-right:.6rem}\n"
    ".verdict span{color:#1d1a33}.good{color:#0b7a57}.worn{color:#96600a}.faulty{color:#c01f47}\n"
    ".incomplete{color:#5e5980}table{border-collapse:collapse;width:100%}\n"
    "td,th{text-align:left;vertical-align:top;padding:.3rem .8rem .3rem 0;"
    "border-bottom:1px solid #dedce9}\n"
    ".tests{display:grid;grid-template-columns:repeat(auto-fill,minmax(17rem,1fr));gap:1.4rem}\n"
    ".tests table{font-size:.85rem}.tests td+td,.tests th+th{text-align:right;white-space:nowrap;"
    "padding:.3rem 0 .3rem .4rem}\n"
    "section,tr{break-inside:avoid}h2{break-after:avoid}\n"
    "svg{display:block;max-width:13rem;margin:auto}svg path,svg "
    "circle{fill:none;stroke-linecap:round;stroke-linejoin:round}\n"
    "svg "
    "text{font-size:11px;fill:#5e5980}.grid{stroke:#cfcce0}.now{stroke:#4b35d1;stroke-width:1.6}\n"
    ".before{stroke:#9a96b3;stroke-dasharray:4 3}.now.dots{stroke-width:4}\n"
    ".before.dots{stroke-dasharray:none;stroke-width:7;stroke-linecap:square;opacity:.6}\n";

// Anything that came from the device or the user goes through here.
static void write_text(Text *out, const char *before, const char *text, const char *after) {
    text_printf(out, "%s", before);
    for (; *text; text++)
        if (strchr("<>&\"'", *text))
            text_printf(out, "&#%d;", *text);
        else
            text_append(out, text, 1);
    text_printf(out, "%s", after);
}

static void write_head(Text *out, const Checkup *checkup, time_t when) {
    const PadProfile *pad = &checkup->pad;
    char date[32];
    strftime(date, sizeof date, "%Y-%m-%d %H:%M", localtime(&when));
    text_printf(out, OPENING
                "<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n");
    write_text(out, "<title>Pad check-up: ", pad->name, "</title>\n");
    text_printf(out, "<style>\n%s</style>\n</head>\n<body>\n", STYLE);
    write_text(out, "<small>Pad check-up</small>\n<h1>", pad->name, "</h1>\n");
    text_printf(out, "<small>%s &middot; %s</small>\n", date, pad->type);
    if (*checkup->note)
        write_text(out, "<p><b>Job:</b> ", checkup->note, "</p>\n");
}

static void write_finding(Text *out, const Finding *finding) {
    text_printf(out, "<tr><td><b>%s</b><br><span class=\"%s\">%s</span></td>",
                fault_info(finding->fault)->title, verdict_name(finding->verdict),
                verdict_name(finding->verdict));
    write_text(out, "<td>", finding->subject.text, " ");
    write_text(out, "", finding->text.text, ".</td>");
}

static Words limit_of(const Finding *finding) {
    const double worn = fault_info(finding->fault)->worn_from;
    const double faulty = fault_faulty_from(finding->fault, finding->part);
    const bool is_shortfall = finding->fault == FAULT_SHORT_REACH ||
                              finding->fault == FAULT_SHORT_DIAGONALS ||
                              finding->fault == FAULT_TRIGGER_SHORT;
    if (worn == 1 || finding->fault == FAULT_DROPOUT)
        return words("Any is a fault.");
    if (isinf(faulty))
        return words("Noted from %.3g%%.", 100 * worn);
    if (worn == faulty)
        return words("Faulty from %.3g%%.", 100 * faulty);
    return words("Worn from %.3g%%%s, faulty from %.3g%%.", 100 * worn,
                 is_shortfall ? " short" : "", 100 * faulty);
}

static void write_findings(Text *out, const Findings *findings) {
    if (findings->count > 0)
        text_printf(out,
                    "<h2>Findings</h2>\n<table><tr><th>Fault</th><th>Measured</th><th>Limit</th>"
                    "<th>What you would notice</th><th>What to try</th></tr>\n");
    for (const Finding *it = findings->list; it < findings->list + findings->count; it++) {
        write_finding(out, it);
        text_printf(out, "<td>%s</td><td>%s</td><td>%s</td></tr>\n", limit_of(it).text,
                    fault_info(it->fault)->symptom, fault_info(it->fault)->remedy);
    }
    if (findings->count > 0)
        text_printf(out, "</table>\n");
    for (int i = 0; i < findings->remark_count; i++)
        write_text(out, "<p>", findings->remarks[i].text, "</p>\n");
}

static const char *fate_of(const Finding *old, const Findings *now) {
    for (const Finding *it = now->list; it < now->list + now->count; it++)
        if (it->fault == old->fault && it->part == old->part)
            return "Still there";
    return now->incomplete >> old->step & 1 ? "Not known" : "<b class=\"good\">Gone</b>";
}

static void write_comparison(Text *out, const Checkup *checkup, const Findings *now) {
    const PadResults results = checkup_results_before(checkup);
    Findings *before = memory_zeroed(sizeof *before);
    find_faults(before, &checkup->pad, &results);
    const char *was = verdict_name(before->verdict);
    const char *is = verdict_name(now->verdict);
    text_printf(
        out,
        "<h2>Before and after</h2>\n<p>Before: <b class=\"%s\">%s</b>. After: <b "
        "class=\"%s\">%s</b>. In the plots the earlier run is grey, and dashed or square.</p>\n",
        was, was, is, is);
    if (before->count > 0)
        text_printf(out, "<table><tr><th>Fault</th><th>Before</th><th>After</th></tr>\n");
    for (const Finding *old = before->list; old < before->list + before->count; old++) {
        write_finding(out, old);
        text_printf(out, "<td>%s</td></tr>\n", fate_of(old, now));
    }
    if (before->count > 0)
        text_printf(out, "</table>\n");
    free(before);
}

static void write_value(Text *out, const PadFigures *figures, const char *key) {
    text_printf(out, "<td>");
    for (const PadFigure *it = figures->list; it < figures->list + figures->count; it++)
        if (strcmp(it->key, key) == 0)
            text_printf(out, "%s%s", it->value, it->unit);
    text_printf(out, "</td>");
}

static void write_figures(Text *out, const Checkup *checkup, int step) {
    PadFigures now;
    PadFigures before;
    list_figures(&now, &checkup->latest[step], &checkup->pad);
    list_figures(&before, &checkup->previous[step], &checkup->pad);
    text_printf(out, "<table><tr><th></th>%s<th>Should be</th></tr>\n",
                before.count > 0 ? "<th>Before</th><th>After</th>" : "<th>Measured</th>");
    for (const PadFigure *it = now.list; it < now.list + now.count; it++) {
        if (!*it->label)
            continue;
        write_text(out, "<tr><td>", it->label, "</td>");
        if (before.count > 0)
            write_value(out, &before, it->key);
        write_value(out, &now, it->key);
        write_text(out, "<td class=\"quiet\">", it->limit, "</td></tr>\n");
    }
    text_printf(out, "</table>");
}

static void write_buttons(Text *out, const PadProfile *pad, const ButtonTallies *tallies) {
    text_printf(
        out,
        "<table><tr><th></th><th>Presses</th><th>Shortest gap (sound: over %.0f ms)</th></tr>\n",
        1000 * BOUNCE_SECONDS);
    for (int button = 0; button < MAX_PAD_BUTTONS; button++) {
        const ButtonTally *tally = &tallies->each[button];
        if (!((pad->buttons & ~pad->optional) >> button & 1) && tally->presses == 0)
            continue;
        write_text(out, "<tr><td>", pad->button_labels[button], "</td>");
        text_printf(out, "<td>%d</td><td>", tally->presses);
        if (!isinf(tally->shortest_gap))
            text_printf(out, "%.0f ms", 1000 * tally->shortest_gap);
        text_printf(out, "</td></tr>\n");
    }
    text_printf(out, "</table>");
}

static void write_sought(Text *out, TestKind kind) {
    text_printf(out, "<br><small>Checked for: no response");
    for (Fault fault = 0; fault < FAULTS; fault++)
        if (fault_info(fault)->test == kind) {
            Words title = words("%s", fault_info(fault)->title);
            text_lower(title.text);
            text_printf(out, ", %s", title.text);
        }
    text_printf(out, "</small>\n");
}

static void write_tests(Text *out, const Checkup *checkup, const Findings *findings) {
    text_printf(out, "<h2>Measurements</h2>\n<div class=\"tests\">\n");
    for (int step = 0; step < MAX_STEPS; step++) {
        const PadTest *test = &checkup->latest[step];
        if (test->phase != TEST_DONE || test->fates[test->side] == FATE_ABSENT)
            continue;
        const char *verdict = verdict_name(findings_step_verdict(findings, step));
        text_printf(out, "<section><h3>%s</h3><span class=\"%s\">%s</span>\n",
                    describe_step(test->kind, test->side).text, verdict, verdict);
        write_sought(out, test->kind);
        if (test->kind < TEST_BUTTONS)
            write_chart(out, test, &checkup->previous[step]);
        if (test->kind == TEST_BUTTONS)
            write_buttons(out, &checkup->pad, &test->buttons);
        else
            write_figures(out, checkup, step);
        text_printf(out, "</section>\n");
    }
    text_printf(out, "</div>\n");
}

void write_report(Text *out, const Checkup *checkup, time_t when) {
    const PadResults results = checkup_results(checkup);
    Findings *findings = memory_zeroed(sizeof *findings);
    find_faults(findings, &checkup->pad, &results);
    const char *verdict = verdict_name(findings->verdict);
    write_head(out, checkup, when);
    text_printf(out, "<p class=\"verdict %s\"><b>%s</b> <span>%s</span></p>\n", verdict, verdict,
                findings->headline.text);
    write_findings(out, findings);
    if (checkup_has_before(checkup))
        write_comparison(out, checkup, findings);
    write_tests(out, checkup, findings);
    write_text(
        out,
        "<p class=\"quiet\">Percentages are of full travel. The verdict is about the pad itself, "
        "whatever a game's settings. Made by sinerun, for the model with the id ",
        checkup->pad.guid, ".</p>\n</body>\n</html>\n");
    free(findings);
}

bool report_save(const Folders *folders, const Checkup *checkup, const SrParams *params, Path *page,
                 Error *error) {
    const time_t now = time(NULL);
    char stem[64];
    strftime(stem, sizeof stem, "pad-%Y%m%d-%H%M%S", localtime(&now));
    Text samples = {0};
    Text summary = {0};
    Text html = {0};
    write_samples(&samples, checkup);
    text_printf(&summary, "version=1\nname=%s\nguid=%s\n", checkup->pad.name, checkup->pad.guid);
    if (*checkup->note)
        text_printf(&summary, "job=%s\n", checkup->note);
    write_summary(&summary, checkup, params);
    write_report(&html, checkup, now);
    const bool saved = file_save_new(folders, "reports/", stem, "csv", &samples, page, error) &&
                       file_save_new(folders, "reports/", stem, "txt", &summary, page, error) &&
                       file_save_new(folders, "reports/", stem, "html", &html, page, error);
    text_free(&samples);
    text_free(&summary);
    text_free(&html);
    return saved;
}
