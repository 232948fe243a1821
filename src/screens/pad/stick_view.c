#include "screens/pad/tester.h"

#include <math.h>

#define DEAD_BAND 0x221830FFU
#define DEAD_ZONE 0x4A2540FFU
#define RIM 0x3A3560FFU

static const double OVERHANG = 1.12, THIN = 1.2, THICK = 2;
enum { NUMBERS_HEIGHT = 12, CURVE_STEPS = 100 };

Dial dial_within(Rect area) {
    return (Dial){rect_centre(area), greater(lesser(area.w, area.h), 1) / 2 / OVERHANG};
}

SrVec dial_point(Dial dial, SrVec tilt) {
    return (SrVec){dial.centre.x + tilt.x * dial.radius, dial.centre.y + tilt.y * dial.radius};
}

void draw_dial_face(Canvas *canvas, Dial dial) {
    const SrVec at = dial.centre;
    draw_rect(canvas, (Rect){at.x - dial.radius, at.y, 2 * dial.radius, 1}, LINE);
    draw_rect(canvas, (Rect){at.x, at.y - dial.radius, 1, 2 * dial.radius}, LINE);
    draw_arc(canvas, at, dial.radius, 1, THICK, RIM);
}

static void draw_deadzone(Canvas *canvas, Dial dial, const SrParams *params) {
    const SrShape shape = sr_stick_shape(params);
    const SrVec centre = {params->stick.centre_x, params->stick.centre_y};
    const double half = params->stick.deadzone * (1 - sr_length(centre)) * dial.radius;
    const SrVec at = dial_point(dial, centre);
    const SrVec corner = dial_point(dial, (SrVec){-1, -1});
    if (shape == SR_SHAPE_RADIAL || shape == SR_SHAPE_SCALED_RADIAL) {
        draw_disc(canvas, at, half, DEAD_ZONE);
    } else if (shape != SR_SHAPE_NONE) { // each axis is dead in its band, and both in the square
        draw_rect(canvas, (Rect){at.x - half, corner.y, 2 * half, 2 * dial.radius}, DEAD_BAND);
        draw_rect(canvas, (Rect){corner.x, at.y - half, 2 * dial.radius, 2 * half}, DEAD_BAND);
        draw_rect(canvas, (Rect){at.x - half, at.y - half, 2 * half, 2 * half}, DEAD_ZONE);
    }
}

void draw_sweep_outline(Canvas *canvas, Dial dial, const PadTest *test, Colour colour) {
    const Outline *outline = &test->sweep.outline;
    Pen pen = {.width = colour == FAINT ? THIN : THICK, .colour = colour};
    for (int bin = 0; test->kind == TEST_SWEEP && bin <= SWEEP_BINS; bin++) {
        const bool covered = outline_covers(outline, bin % SWEEP_BINS);
        if (covered)
            pen_to(canvas, &pen, dial_point(dial, outline_point(outline, bin % SWEEP_BINS)));
        pen.down = covered;
    }
}

void draw_dial_position(Canvas *canvas, Dial dial, const Tester *tester, StickSide side) {
    enum { RING_RADIUS = 6 };
    Pen pen = {.width = THIN, .colour = DIM};
    for (int i = 1; i <= STICK_TRAIL; i++) {
        const RawStick earlier = tester->trails[side][(tester->timeline.head + i) % STICK_TRAIL];
        pen_to(canvas, &pen, dial_point(dial, raw_tilt(earlier)));
    }
    draw_arc(canvas, dial_point(dial, raw_tilt(tester->reading.sticks[side])), RING_RADIUS, 1,
             THICK, TEXT);
}

void drag_simulated_stick(Ui *ui, Rect area, Dial dial) {
    if (!ui_drags(ui, area))
        return;
    const SrVec tilt = {(ui->mouse.at.x - dial.centre.x) / dial.radius,
                        (ui->mouse.at.y - dial.centre.y) / dial.radius};
    const double length = greater(sr_length(tilt), 1);
    const SrVec at = ui->mouse.down ? (SrVec){tilt.x / length, tilt.y / length} : (SrVec){0, 0};
    ui_send(ui, (Command){.action = ACTION_TILT_SIMULATED, .at = at});
}

// A cross where each fault lies, for those that lie somewhere.
static void draw_findings(Canvas *canvas, Dial dial, const Findings *findings, StickSide side) {
    enum { ARM = 3 };
    for (const Finding *it = findings->list; it < findings->list + findings->count; it++) {
        if (it->fault > FAULT_DROPOUT || it->control != (int)side || it->fault == FAULT_SNAPBACK)
            continue;
        const SrVec at = dial_point(dial, it->to);
        draw_line(canvas, (SrVec){at.x - ARM, at.y - ARM}, (SrVec){at.x + ARM, at.y + ARM}, THICK,
                  DANGER);
        draw_line(canvas, (SrVec){at.x - ARM, at.y + ARM}, (SrVec){at.x + ARM, at.y - ARM}, THICK,
                  DANGER);
    }
}

void draw_stick_card(const Tester *tester, Ui *ui, Rect card, StickSide side) {
    enum { INPUT_RADIUS = 4 };
    Canvas *canvas = &ui->canvas;
    const Checkup *checkup = &tester->shown->checkup;
    const bool simulated = tester_is_simulating(tester);
    const RawStick raw = tester->reading.sticks[side];
    Rect box = ui_card(ui, card,
                       simulated            ? "SIMULATED stick: drag it with the mouse"
                       : side == STICK_LEFT ? "left stick"
                                            : "right stick");
    const Rect numbers = cut_bottom(&box, NUMBERS_HEIGHT, 0);
    const Dial dial = dial_within(box);
    if (simulated)
        drag_simulated_stick(ui, card, dial);
    const Viewport outer = canvas_clip(canvas, card);
    if (side == STICK_LEFT)
        draw_deadzone(canvas, dial, &tester->params);
    draw_dial_face(canvas, dial);
    draw_sweep_outline(canvas, dial, &checkup->previous[step_of(TEST_SWEEP, side)], FAINT);
    draw_sweep_outline(canvas, dial, &checkup->latest[step_of(TEST_SWEEP, side)], MINT);
    draw_findings(canvas, dial, &tester->assessment.findings, side);
    if (side == STICK_LEFT)
        draw_disc(canvas, dial_point(dial, sr_stick_apply(&tester->params, raw_tilt(raw))),
                  INPUT_RADIUS, GOLD);
    draw_dial_position(canvas, dial, tester, side);
    canvas_restore(canvas, outer);
    TEXT_AT(ui, dial.centre.x, numbers.y + NUMBERS_HEIGHT - 2, CENTRED(FONT_SMALL, DIM),
            "%+6d %+6d", raw.x, raw.y);
}

void draw_response_card(const Tester *tester, Ui *ui, Rect card) {
    enum { DOT_RADIUS = 4 };
    const SrParams *params = &tester->params;
    Rect box = ui_card(ui, card, "x to hinput");
    const Rect numbers = cut_bottom(&box, NUMBERS_HEIGHT, 0);
    const Dial dial = dial_within(box);
    const SrVec tilt = raw_tilt(tester->reading.sticks[STICK_LEFT]);
    const double hinput = sr_stick_apply(params, tilt).x;
    draw_dashes(&ui->canvas, dial_point(dial, (SrVec){-1, 1}), dial_point(dial, (SrVec){1, -1}), 1,
                LINE);
    Pen pen = {.width = THICK, .colour = GOLD};
    for (int i = 0; i <= CURVE_STEPS; i++) {
        const double x = 2.0 * i / CURVE_STEPS - 1;
        const double y = sr_stick_apply(params, (SrVec){x, params->stick.centre_y}).x;
        pen_to(&ui->canvas, &pen, dial_point(dial, (SrVec){x, -y}));
    }
    draw_disc(&ui->canvas, dial_point(dial, (SrVec){tilt.x, -hinput}), DOT_RADIUS, TEXT);
    TEXT_AT(ui, dial.centre.x, numbers.y + NUMBERS_HEIGHT - 2, CENTRED(FONT_SMALL, GOLD), "%+.3f",
            hinput + 0.0);
}
