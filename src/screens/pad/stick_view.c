// A stick as a dial: where it is, what the game makes of that, and what has been measured of it.
#include "screens/pad/tester.h"

#define DEAD_BAND 0x221830FFU
#define DEAD_ZONE 0x4A2540FFU
#define RIM 0x3A3560FFU

// A stick's range on the screen.
typedef struct {
    SrVec centre;
    double radius;
} Dial;

// The seconds that the gold thumb takes over each movement.
static const double WIGGLE = 2, LAP = 2.6, FLICK = 1.3, SLOW_PUSH = 2.8;
static const double OVERHANG = 1.07, THIN = 1.2, THICK = 2;
enum { NUMBERS_HEIGHT = 12, FIGURES_WIDTH = 114, THUMB_RADIUS = 13, CURVE_STEPS = 100 };

static Dial dial_within(Rect area) {
    return (Dial){rect_centre(area), greater(lesser(area.w, area.h), 1) / 2 / OVERHANG};
}

static SrVec dial_point(Dial dial, SrVec tilt) {
    return (SrVec){dial.centre.x + tilt.x * dial.radius, dial.centre.y + tilt.y * dial.radius};
}

static void draw_dial_face(Canvas *canvas, Dial dial) {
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

static void draw_rim(Canvas *canvas, Dial dial, const Outline *outline, Colour colour) {
    Pen pen = {.width = colour == FAINT ? THIN : THICK, .colour = colour};
    for (int bin = 0; bin <= SWEEP_BINS; bin++) {
        const bool covered = outline_covers(outline, bin % SWEEP_BINS);
        if (covered)
            pen_to(canvas, &pen, dial_point(dial, outline_point(outline, bin % SWEEP_BINS)));
        pen.down = covered;
    }
}

static void draw_dial_position(Canvas *canvas, Dial dial, const Tester *tester, StickSide side) {
    enum { RING_RADIUS = 6 };
    Pen pen = {.width = THIN, .colour = DIM};
    for (int i = 1; i <= STICK_TRAIL; i++) {
        const RawStick earlier = tester->trails[side][(tester->timeline.head + i) % STICK_TRAIL];
        pen_to(canvas, &pen, dial_point(dial, raw_tilt(earlier)));
    }
    draw_arc(canvas, dial_point(dial, raw_tilt(tester->reading.sticks[side])), RING_RADIUS, 1,
             THICK, TEXT);
}

static void drag_simulated_stick(Ui *ui, Rect area, Dial dial) {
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
    enum { ARM = 5 };
    for (const Finding *it = findings->list; it < findings->list + findings->count; it++) {
        if (it->part != PART_STICK + (int)side || sr_length(it->to) == 0 ||
            it->fault == FAULT_SNAPBACK)
            continue;
        const SrVec at = dial_point(dial, it->to);
        draw_line(canvas, (SrVec){at.x - ARM, at.y - ARM}, (SrVec){at.x + ARM, at.y + ARM}, THICK,
                  DANGER);
        draw_line(canvas, (SrVec){at.x - ARM, at.y + ARM}, (SrVec){at.x + ARM, at.y - ARM}, THICK,
                  DANGER);
    }
}

// Where the gold thumb is, and whether it is on the stick.
static bool thumb_at(const PadTest *test, double seconds, SrVec *tilt) {
    Direction next = DIRECTION_RIGHT;
    while (next < DIRECTION_DOWN && !(pad_test_directions_wanted(test) >> next & 1))
        next++;
    const double phase = fmod(seconds, FLICK) / FLICK;
    switch (test->kind) {
    case TEST_REST:
        *tilt = (SrVec){sin(4 * SR_PI * seconds / WIGGLE), 0};
        return test->phase == TEST_WAITING && fmod(seconds, WIGGLE) < WIGGLE / 2;
    case TEST_SWEEP:
        *tilt = (SrVec){cos(2 * SR_PI * seconds / LAP), sin(2 * SR_PI * seconds / LAP)};
        return true;
    case TEST_FLICK: // out for a quarter of the time, held for a quarter, and let go
        *tilt = tilt_times(direction_vector(next), lesser(4 * phase, 1));
        return 2 * phase < 1;
    default:
        *tilt = tilt_times(direction_vector(next), out_and_back(seconds, SLOW_PUSH));
        return true;
    }
}

static void draw_direction_marks(Canvas *canvas, Dial dial, const PadTest *test) {
    static const double RADIUS = 9, ARM = 4.5;
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        const SrVec at = dial_point(dial, direction_vector(direction));
        const SrVec foot = {at.x - ARM / 3, at.y + ARM};
        if (pad_test_directions_wanted(test) >> direction & 1) {
            draw_disc(canvas, at, RADIUS, PANEL);
            draw_arc(canvas, at, RADIUS, 1, THICK, DIM);
        } else {
            draw_disc(canvas, at, RADIUS + 1, MINT);
            draw_line(canvas, (SrVec){at.x - ARM, at.y}, foot, THICK, GROUND);
            draw_line(canvas, foot, (SrVec){at.x + ARM, at.y - ARM}, THICK, GROUND);
        }
    }
}

static void draw_demo(const PadTest *test, Ui *ui, Dial dial, double seconds) {
    Canvas *canvas = &ui->canvas;
    SrVec thumb;
    if (test->kind == TEST_SWEEP)
        draw_rim(canvas, dial, &test->sweep.outline, MINT);
    else if (test->kind != TEST_REST)
        draw_direction_marks(canvas, dial, test);
    if (thumb_at(test, seconds, &thumb)) {
        draw_line(canvas, dial.centre, dial_point(dial, thumb), THICK, GOLD);
        draw_disc(canvas, dial_point(dial, thumb), THUMB_RADIUS, GOLD);
    } else {
        draw_arc(canvas, dial.centre, THUMB_RADIUS * (1 + out_and_back(seconds, WIGGLE) / 2), 1,
                 THICK, GOLD);
        TEXT_AT(ui, dial.centre.x, dial.centre.y - dial.radius / 2, CENTRED(FONT_BODY, GOLD),
                "hands off");
    }
}

static void draw_results(const Tester *tester, Canvas *canvas, Dial dial, StickSide side) {
    enum { INPUT_RADIUS = 5 };
    const Checkup *checkup = &tester->shown->checkup;
    const int step = step_of(TEST_SWEEP, side);
    const bool is_swept = checkup->latest[step].phase == TEST_DONE;
    draw_rim(canvas, dial, &checkup->previous[step].sweep.outline, FAINT);
    draw_rim(canvas, dial,
             is_swept ? &checkup->latest[step].sweep.outline
                      : &tester->shown->sticks[side].trace.outline,
             MINT);
    draw_findings(canvas, dial, &tester->findings, side);
    if (side == STICK_LEFT)
        draw_disc(canvas,
                  dial_point(dial, sr_stick_apply(&tester->params,
                                                  raw_tilt(tester->reading.sticks[side]))),
                  INPUT_RADIUS, GOLD);
}

// Each has its name, and under that its value beside what is sound.
static void draw_figures(const Tester *tester, Ui *ui, Rect column, StickSide side) {
    static const char *const MARKS[] = {
        [VERDICT_GOOD] = "", [VERDICT_WORN] = " !", [VERDICT_FAULTY] = " !!"};
    enum { HALF_LINE = 9, TALLEST = 58, AT_REST = 2 };
    PadFigures figures;
    list_live_figures(&figures, &tester->shown->sticks[side], side);
    const double height = lesser(column.h / figures.count, TALLEST);
    for (int i = 0; i < figures.count; i++) {
        const PadFigure *figure = &figures.list[i];
        const Verdict verdict = *figure->value ? figure->verdict : VERDICT_GOOD;
        const double y = rect_centre(column).y + (i - (figures.count - 1) / 2.0) * height;
        TEXT_AT(ui, column.x, y - HALF_LINE,
                LEFT(FONT_SMALL, verdict == VERDICT_GOOD ? TEXT : colour_of(verdict)), "%s%s",
                figure->label, MARKS[verdict]);
        if (*figure->value)
            TEXT_AT(ui, column.x, y + HALF_LINE, LEFT(FONT_BOLD, colour_of(verdict)), "%s%%",
                    figure->value);
        else
            TEXT_AT(ui, column.x, y + HALF_LINE, LEFT(FONT_SMALL, FAINT), "%s",
                    i < AT_REST ? "nudge" : "roll it");
        TEXT_AT(ui, column.x + column.w, y + HALF_LINE, RIGHT(FONT_SMALL, DIM), "%s",
                figure->limit);
    }
}

void draw_stick_card(const Tester *tester, Ui *ui, Rect card, StickSide side, double seconds) {
    enum { PADDING = 12, TITLE_Y = 15, FIGURES_GAP = 8 };
    Canvas *canvas = &ui->canvas;
    const PadTest *running = &tester->shown->checkup.running;
    const bool simulated = tester_is_simulating(tester);
    const SrVec tilt = raw_tilt(tester->reading.sticks[side]);
    Rect box = ui_card(ui, card,
                       simulated            ? "SIMULATED stick: drag it"
                       : side == STICK_LEFT ? "left stick"
                                            : "right stick");
    const Rect figures = cut_right(&box, FIGURES_WIDTH, FIGURES_GAP);
    const Dial dial = dial_within(box);
    if (simulated)
        drag_simulated_stick(ui, card, dial);
    TEXT_AT(ui, card.x + card.w - PADDING, card.y + TITLE_Y, RIGHT(FONT_SMALL, TEXT),
            "x %+6.1f%%  y %+6.1f%%", 100 * tilt.x, 100 * tilt.y);

    const Viewport outer = canvas_clip(canvas, card);
    if (side == STICK_LEFT)
        draw_deadzone(canvas, dial, &tester->params);
    draw_dial_face(canvas, dial);
    if (pad_test_is_running(running) && running->kind < TEST_TRIGGERS && running->side == side)
        draw_demo(running, ui, dial, seconds);
    else
        draw_results(tester, canvas, dial, side);
    draw_dial_position(canvas, dial, tester, side);
    canvas_restore(canvas, outer);
    if (tester->findings.is_digital[side])
        TEXT_AT(ui, figures.x, dial.centre.y, LEFT(FONT_BODY, DIM), "digital");
    else
        draw_figures(tester, ui, figures, side);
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
