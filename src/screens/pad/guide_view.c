#include "pad/checkup.h"
#include "screens/pad/tester.h"
#include <math.h>

// The seconds that each movement takes to show.
static const double WIGGLE = 2, LAP = 2.6, FLICK = 1.3, SLOW_PUSH = 2.8, PULL = 1.8, PRESS = 1;
enum { THUMB_RADIUS = 13, MARK_RADIUS = 9, DEMO_STROKE = 2 };

static double phase_of(double seconds, double period) {
    return fmod(seconds, period) / period;
}

// From 0 up to 1 and back, smoothly.
static double out_and_back(double phase) {
    return (1 - cos(2 * SR_PI * phase)) / 2;
}

static Direction next_direction(const PadTest *test) {
    Direction direction = DIRECTION_RIGHT;
    while (direction < DIRECTION_DOWN && !(directions_wanted(test) >> direction & 1))
        direction++;
    return direction;
}

// Where the thumb is, and whether it is on the stick.
static bool thumb_at(const PadTest *test, double seconds, SrVec *tilt) {
    static const double HALF = 0.5, HURRY = 4;
    const SrVec way = direction_vector(next_direction(test));
    if (test->kind == TEST_SWEEP) {
        const double angle = 2 * SR_PI * phase_of(seconds, LAP);
        *tilt = (SrVec){cos(angle), sin(angle)};
        return true;
    }
    if (test->kind == TEST_SLOW) {
        const double out = out_and_back(phase_of(seconds, SLOW_PUSH));
        *tilt = (SrVec){way.x * out, way.y * out};
        return true;
    }
    const double phase = phase_of(seconds, test->kind == TEST_REST ? WIGGLE : FLICK);
    const bool holding = phase < HALF && (test->kind == TEST_FLICK || test->phase == TEST_WAITING);
    const double out =
        test->kind == TEST_REST ? sin(HURRY * SR_PI * phase) : lesser(HURRY * phase, 1);
    *tilt = holding ? (SrVec){(test->kind == TEST_REST ? 1 : way.x) * out,
                              test->kind == TEST_REST ? 0 : way.y * out}
                    : (SrVec){0, 0};
    return holding;
}

static void draw_direction_marks(Canvas *canvas, Dial dial, const PadTest *test) {
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        const SrVec at = dial_point(dial, direction_vector(direction));
        if (directions_wanted(test) >> direction & 1) {
            draw_disc(canvas, at, MARK_RADIUS, PANEL);
            draw_arc(canvas, at, MARK_RADIUS, 1, DEMO_STROKE, DIM);
        } else {
            const double arm = MARK_RADIUS / 2.0;
            const SrVec foot = {at.x - arm / 3, at.y + arm};
            draw_disc(canvas, at, MARK_RADIUS + 1, MINT);
            draw_line(canvas, (SrVec){at.x - arm, at.y}, foot, DEMO_STROKE, GROUND);
            draw_line(canvas, foot, (SrVec){at.x + arm, at.y - arm}, DEMO_STROKE, GROUND);
        }
    }
}

static void draw_stick_demo(const Tester *tester, Ui *ui, Rect area, double seconds) {
    Canvas *canvas = &ui->canvas;
    const PadTest *test = &tester->shown->checkup.running;
    const Dial dial = dial_within(area);
    SrVec thumb;
    const bool holding = thumb_at(test, seconds, &thumb);
    if (tester_is_simulating(tester))
        drag_simulated_stick(ui, area, dial);
    draw_dial_face(canvas, dial);
    draw_sweep_outline(canvas, dial, test, MINT);
    if (test->kind == TEST_FLICK || test->kind == TEST_SLOW)
        draw_direction_marks(canvas, dial, test);
    if (holding) {
        draw_line(canvas, dial.centre, dial_point(dial, thumb), DEMO_STROKE, GOLD);
        draw_disc(canvas, dial_point(dial, thumb), THUMB_RADIUS, GOLD);
    } else {
        const double ripple = out_and_back(phase_of(seconds, WIGGLE));
        draw_arc(canvas, dial.centre, THUMB_RADIUS * (1 + ripple / 2), 1, DEMO_STROKE, GOLD);
        TEXT_AT(ui, dial.centre.x, dial.centre.y - dial.radius / 2, CENTRED(FONT_BODY, GOLD),
                "hands off");
    }
    draw_dial_position(canvas, dial, tester, test->side);
}

static void draw_trigger_demo(const Tester *tester, Ui *ui, Rect area, double seconds) {
    enum { BAR_WIDTH = 44, SPREAD = 60, LABEL_HEIGHT = 26, RADIUS = 6 };
    const Checkup *checkup = &tester->shown->checkup;
    const TriggersFigures *figures = &checkup->running.triggers;
    const Rect labels = cut_top(&area, LABEL_HEIGHT, THUMB_RADIUS);
    area.h -= 2 * THUMB_RADIUS;
    bool showing = false;
    for (StickSide side = 0; side < STICKS; side++) {
        if (!checkup->pad.has_trigger[side])
            continue;
        const double x = rect_centre(area).x + (side == STICK_LEFT ? -SPREAD : SPREAD);
        const bool done = figures->each[side].pulls > 0 && !(figures->wanted >> side & 1);
        Rect bar = {x - BAR_WIDTH / 2.0, area.y, BAR_WIDTH, area.h};
        TEXT_AT(ui, x, rect_centre(labels).y, CENTRED(FONT_BOLD, done ? MINT : TEXT), "%s%s",
                checkup->pad.trigger_labels[side], done ? " done" : "");
        draw_rounded(&ui->canvas, bar, RADIUS, LINE);
        bar.h *= sr_stick_axis(tester->reading.triggers[side]);
        draw_rounded(&ui->canvas, bar, lesser(RADIUS, bar.h / 2), TEXT);
        if (!done && !showing)
            draw_disc(&ui->canvas,
                      (SrVec){x, area.y + area.h * out_and_back(phase_of(seconds, PULL))},
                      THUMB_RADIUS, GOLD);
        showing |= !done;
    }
}

static void draw_button_demo(const Tester *tester, Ui *ui, Rect area, double seconds) {
    enum { WIDTH = 150, HEIGHT = 56, TRAVEL = 10, REACH = 40 };
    const Checkup *checkup = &tester->shown->checkup;
    const PadProfile *pad = &checkup->pad;
    const uint64_t wanted =
        buttons_unpressed(&checkup->running.buttons, pad->buttons & ~pad->optional);
    if (!wanted)
        return;
    int button = 0;
    while (!(wanted >> button & 1))
        button++;
    const double down = out_and_back(phase_of(seconds, PRESS));
    const double sunk = greater(down * REACH - (REACH - TRAVEL), 0);
    const SrVec middle = rect_centre(area);
    Rect key = {middle.x - WIDTH / 2.0, middle.y + TRAVEL, WIDTH, HEIGHT};
    draw_rounded(&ui->canvas, key, HEIGHT / 2.0, GROUND);
    key.y += sunk - TRAVEL;
    draw_rounded(&ui->canvas, key, HEIGHT / 2.0, FAINT);
    TEXT_AT(ui, middle.x, rect_centre(key).y, CENTRED(FONT_LARGE, TEXT), "%s",
            pad->button_labels[button]);
    draw_disc(&ui->canvas, (SrVec){middle.x, middle.y + TRAVEL - THUMB_RADIUS - REACH * (1 - down)},
              THUMB_RADIUS, GOLD);
}

static void draw_demo(const Tester *tester, Ui *ui, Rect area, double seconds) {
    const TestKind kind = tester->shown->checkup.running.kind;
    if (kind == TEST_TRIGGERS)
        draw_trigger_demo(tester, ui, area, seconds);
    else if (kind == TEST_BUTTONS)
        draw_button_demo(tester, ui, area, seconds);
    else
        draw_stick_demo(tester, ui, area, seconds);
}

enum { PADDING = 16, GAP = 8, LINE_HEIGHT = 18, SMALL_LINE = 15, TITLE_HEIGHT = 32 };
enum { BUTTON_HEIGHT = 56, ROW_HEIGHT = 22, METER_HEIGHT = 6, RADIUS = 6 };

static Colour colour_of(Verdict verdict) {
    static const Colour COLOURS[] = {[VERDICT_GOOD] = MINT,
                                     [VERDICT_UNKNOWN] = DIM,
                                     [VERDICT_WORN] = GOLD,
                                     [VERDICT_FAULTY] = DANGER};
    return COLOURS[verdict];
}

static double height_of(Ui *ui, double width, FontSize size, const char *text) {
    const int lines = draw_paragraph(&ui->fonts, (SrVec){0, 0}, WITHIN(size, 0, width), 0, text);
    return *text ? lines * (size == FONT_SMALL ? SMALL_LINE : LINE_HEIGHT) : 0;
}

// Writes at the top of `box`, and cuts off what it used.
static void write_down(Ui *ui, Rect *box, FontSize size, Colour colour, const char *text) {
    const double line = size == FONT_SMALL ? SMALL_LINE : LINE_HEIGHT;
    const Rect area = cut_top(box, height_of(ui, box->w, size, text), 0);
    draw_paragraph(&ui->fonts, (SrVec){area.x, area.y + line / 2}, WITHIN(size, colour, area.w),
                   line, text);
}

static void write_title(Ui *ui, Rect *box, Colour colour, const char *text) {
    const Rect area = cut_top(box, TITLE_HEIGHT, GAP / 2.0);
    TEXT_AT(ui, area.x, area.y + area.h / 2, WITHIN(FONT_LARGE, colour, area.w), "%s", text);
}

static SrVec row_start(Rect *box) {
    const Rect row = cut_bottom(box, ROW_HEIGHT, 0);
    return (SrVec){row.x, row.y + row.h / 2};
}

static void draw_check_button(const Tester *tester, const Pad *pad, Ui *ui, Rect area) {
    const SrVec middle = rect_centre(area);
    draw_rounded(&ui->canvas, area, RADIUS, ui_hovers(ui, area) ? WHITE : GOLD);
    if (tester->check_hold.progress > 0)
        draw_rounded(
            &ui->canvas,
            (Rect){area.x, area.y, area.w * lesser(tester->check_hold.progress, 1), area.h}, RADIUS,
            WHITE);
    TEXT_AT(ui, middle.x, middle.y, CENTRED(FONT_LARGE, GROUND), "%s",
            pad ? "Check this pad" : "Try the check-up");
    char how[80];
    const Label key =
        control_label(ui->prompting.bindings->controls[ACTION_CHECK_PAD][DEVICE_KEYS][0], NULL);
    if (pad && pad->controller)
        FORMAT(how, "hold %s on the pad, or press %s",
               pad_control_label(pad, (int)SDL_CONTROLLER_BUTTON_A), key.text);
    else
        FORMAT(how, "click, or press %s", key.text);
    TEXT_AT(ui, middle.x, area.y + area.h + LINE_HEIGHT, CENTRED(FONT_BODY, GOLD), "%s", how);
    if (ui_clicked(ui, area))
        ui_send(ui, (Command){.action = ACTION_CHECK_PAD});
}

static void draw_invitation(const Tester *tester, const Pad *pad, Ui *ui, Rect box) {
    const PadCaveats caveats = pad ? pad_caveats(pad) : (PadCaveats){0};
    cut_top(&box, box.h / 5, 0);
    draw_check_button(tester, pad, ui, cut_top(&box, BUTTON_HEIGHT, 3 * LINE_HEIGHT));
    write_down(ui, &box, FONT_BODY, TEXT,
               pad ? "It takes about a minute, and shows you each step: both sticks, the triggers, "
                     "then the buttons."
                   : "With no pad, the mouse stands in for a stick.");
    cut_top(&box, GAP, 0);
    write_down(ui, &box, FONT_BODY, DIM,
               "You get a verdict, every fault by name, what each does to the player, and a report "
               "to keep.");
    const char *const notes[] = {
        pad && !pad->controller
            ? "This device has no mapping. It can be tested as it is, but must be mapped to play."
            : NULL,
        caveats.mapping, caveats.reach};
    for (int i = 0; i < COUNT_OF(notes); i++) {
        cut_top(&box, notes[i] ? GAP : 0, 0);
        write_down(ui, &box, FONT_SMALL, ACCENT, notes[i] ? notes[i] : "");
    }
    if (pad && (!pad->controller || caveats.mapping))
        ui_prompt_for(ui, &(SrVec){box.x, box.y + LINE_HEIGHT}, ACTION_MAP, "map this device");
}

static void draw_running(const Tester *tester, const Scene *scene, Ui *ui, Rect box) {
    const Checkup *checkup = &tester->shown->checkup;
    const PadTest *test = &checkup->running;
    const Prompt prompt = prompt_for(test, &checkup->pad);
    write_title(ui, &box, TEXT, prompt.title);
    Rect words = cut_top(&box, 3 * LINE_HEIGHT, 0);
    write_down(ui, &words, FONT_BOLD, GOLD, prompt.instruction);
    SrVec at = row_start(&box);
    ui_prompt_for(ui, &at, ACTION_JUMP, "skip");
    ui_prompt_for(ui, &at, ACTION_MENU, "stop");
    words = cut_bottom(&box, 3 * SMALL_LINE, GAP);
    write_down(ui, &words, FONT_SMALL, TEXT, prompt.remaining);
    ui_meter(ui, cut_bottom(&box, METER_HEIGHT, GAP), pad_test_progress(test), GOLD);
    draw_demo(tester, ui, box, (tester->timeline.head - scene->lag) / SR_TICKS_PER_SECOND);
}

static void draw_mapping(const Tester *tester, Ui *ui, Rect box) {
    char title[40];
    FORMAT(title, "Mapping: %d of %d", tester->wizard.step + 1, WIZARD_STEPS);
    write_title(ui, &box, TEXT, title);
    write_down(ui, &box, FONT_BOLD, GOLD, wizard_prompt(&tester->wizard));
    cut_top(&box, GAP, 0);
    write_down(ui, &box, FONT_BODY, DANGER, wizard_note(&tester->wizard));
    write_down(ui, &box, FONT_BODY, DIM,
               "A control is taken when you let go of it. The jump button skips one.");
    SrVec at = row_start(&box);
    ui_prompt_for(ui, &at, ACTION_APPLY, "save now");
    ui_prompt_for(ui, &at, ACTION_JUMP, "skip");
    ui_prompt_for(ui, &at, ACTION_MENU, "cancel");
}

typedef enum { DETAIL_ALL, DETAIL_NO_EFFECTS, DETAIL_NAMES } Detail;

// Draws as many as fit, or with `draws` false only measures. Returns how many that is.
static int list_findings(const Assessment *assessment, Ui *ui, Rect *box, Detail detail,
                         bool draws) {
    const Findings *findings = &assessment->findings;
    for (int i = 0; i < findings->count; i++) {
        const Finding *finding = &findings->list[i];
        char name[80];
        char measured[128];
        FORMAT(name, "%s %s (%s)", finding->verdict == VERDICT_FAULTY ? "!!" : "!",
               fault_info(finding->fault)->title, finding->part);
        FORMAT(measured, "It %s.", finding->text);
        const char *size = detail < DETAIL_NAMES ? measured : "";
        const char *effect = detail == DETAIL_ALL ? assessment->effects[i].text : "";
        const double gap = detail < DETAIL_NAMES ? GAP : 0;
        const double height = gap + height_of(ui, box->w, FONT_BODY, name) +
                              height_of(ui, box->w, FONT_SMALL, size) +
                              height_of(ui, box->w, FONT_SMALL, effect);
        if (height > box->h - (i + 1 < findings->count ? LINE_HEIGHT : 0))
            return i;
        Rect area = cut_top(box, height, 0);
        if (!draws)
            continue;
        write_down(ui, &area, FONT_BODY, colour_of(finding->verdict), name);
        write_down(ui, &area, FONT_SMALL, TEXT, size);
        write_down(ui, &area, FONT_SMALL, DIM, effect);
    }
    return findings->count;
}

static void draw_findings(const Assessment *assessment, Ui *ui, Rect box) {
    const int count = assessment->findings.count;
    Detail detail = DETAIL_ALL;
    for (Rect room = box;
         detail < DETAIL_NAMES && list_findings(assessment, ui, &room, detail, false) < count;
         room = box)
        detail++;
    bool all = list_findings(assessment, ui, &box, detail, true) == count && detail == DETAIL_ALL;
    for (const Effect *it = assessment->remarks;
         it < assessment->remarks + assessment->remark_count; it++) {
        const bool fits = height_of(ui, box.w, FONT_SMALL, it->text) + GAP <= box.h - SMALL_LINE;
        all &= fits;
        write_down(ui, &box, FONT_SMALL, ACCENT, fits ? it->text : "");
        cut_top(&box, fits ? GAP : 0, 0);
    }
    if (!all && box.h >= SMALL_LINE)
        write_down(ui, &box, FONT_SMALL, DIM, "The report has the rest.");
}

static void draw_next_actions(const Tester *tester, const Pad *pad, Ui *ui, Rect *box) {
    const Advice *advice = &tester->assessment.advice;
    SrVec at = row_start(box);
    ui_prompt_for(ui, &at, ACTION_REPORT, "save a report");
    ui_prompt_for(ui, &at, ACTION_CHECK_PAD, "check again");
    ui_prompt_for(ui, &at, ACTION_RETRY, "forget");
    if (pad && tester->check_hold.progress > 0)
        ui_meter(ui, (Rect){box->x, at.y + ROW_HEIGHT / 2.0, box->w, 2},
                 tester->check_hold.progress, GOLD);
    if (!advice->differs)
        return;
    char text[sizeof advice->text + 32];
    FORMAT(text, "Advice: %s", advice->text);
    const double height = height_of(ui, box->w - 2 * GAP, FONT_BODY, text) + ROW_HEIGHT + 2 * GAP;
    cut_bottom(box, GAP / 2.0, 0);
    const Rect card = cut_bottom(box, height, GAP / 2.0);
    Rect inside = rect_inset(card, GAP);
    draw_rounded(&ui->canvas, card, RADIUS, GROUND);
    write_down(ui, &inside, FONT_BODY, GOLD, text);
    at = row_start(&inside);
    ui_prompt_for(ui, &at, ACTION_APPLY, "apply to this pad");
}

static void draw_verdict(const Tester *tester, const Pad *pad, Ui *ui, Rect box) {
    const Assessment *assessment = &tester->assessment;
    const Verdict verdict = assessment->findings.verdict;
    char title[24];
    FORMAT(title, "%s", verdict_name(verdict));
    title[0] = (char)SDL_toupper(title[0]);
    if (checkup_has_before(&tester->shown->checkup))
        TEXT_AT(ui, box.x + box.w, box.y + TITLE_HEIGHT / 2.0, RIGHT(FONT_BODY, DIM), "before: %s",
                verdict_name(tester->verdict_before));
    write_title(ui, &box, colour_of(verdict), title);
    write_down(ui, &box, FONT_BODY, TEXT, assessment->headline);
    cut_top(&box, GAP, 0);
    draw_next_actions(tester, pad, ui, &box);
    draw_findings(assessment, ui, box);
}

void draw_guide_card(const Tester *tester, const Scene *scene, Ui *ui, Rect card) {
    const Pad *pad = tester_pad(tester, &scene->devices->pads);
    const Checkup *checkup = &tester->shown->checkup;
    const Rect box = rect_inset(card, PADDING);
    ui_card(ui, card, "");
    if (tester->mapping)
        draw_mapping(tester, ui, box);
    else if (checkup_is_running(checkup))
        draw_running(tester, scene, ui, box);
    else if (checkup_has_results(checkup))
        draw_verdict(tester, pad, ui, box);
    else
        draw_invitation(tester, pad, ui, box);
}

static void draw_step(const Tester *tester, Ui *ui, Rect area, int step) {
    static const char *const MARKS[] = {[VERDICT_GOOD] = "ok ",
                                        [VERDICT_UNKNOWN] = "? ",
                                        [VERDICT_WORN] = "! ",
                                        [VERDICT_FAULTY] = "!! "};
    const Checkup *checkup = &tester->shown->checkup;
    const PadTest *running = &checkup->running;
    const bool now = checkup_is_running(checkup) && step == step_of(running->kind, running->side);
    const bool coming = checkup_is_running(checkup) && checkup->planned >> step & 1 &&
                        step >= step_of(running->kind, running->side);
    const bool done = checkup->latest[step].phase == TEST_DONE && !coming;
    const Verdict verdict = findings_step_verdict(&tester->assessment.findings, step);
    const SrVec middle = rect_centre(area);
    draw_rounded(&ui->canvas, area, RADIUS, now ? GOLD : ui_hovers(ui, area) ? FAINT : LINE);
    TEXT_AT(ui, middle.x, middle.y,
            CENTRED(FONT_SMALL, now    ? GROUND
                                : done ? colour_of(verdict)
                                       : DIM),
            "%s%s", done ? MARKS[verdict] : "", test_name(step_kind(step)));
    if (ui_clicked(ui, area))
        ui_send(ui, (Command){.action = ACTION_RUN_STEP, .argument = step});
}

void draw_steps(const Tester *tester, Ui *ui, Rect card) {
    enum { GROUPS = 3, SMALL_GAP = 3 };
    static const double WIDER = 1.3; // for the longer names of the last two
    const unsigned steps = checkup_all_steps(&tester->shown->checkup.pad);
    ui_card(ui, card, "");
    Rect box = rect_inset(card, GAP);
    const double y = cut_top(&box, SMALL_LINE, SMALL_GAP).y + SMALL_LINE / 2.0 - 2;
    const double unit = (box.w - (GROUPS - 1) * GAP) / (STICKS * STICK_TESTS + 2 * WIDER);
    for (int step = 0; step < MAX_STEPS; step++) {
        const bool of_stick = step_kind(step) < TEST_TRIGGERS;
        if (!(steps >> step & 1))
            continue;
        if (step % STICK_TESTS == 0 && step > 0)
            cut_left(&box, GAP, 0);
        if (step_kind(step) == TEST_REST)
            TEXT_AT(ui, box.x, y, LEFT(FONT_SMALL, DIM), "%s stick%s", stick_name(step_side(step)),
                    tester->side == STICK_RIGHT && step_side(step) == STICK_RIGHT &&
                            !tester_is_busy(tester)
                        ? ", for single tests"
                        : "");
        draw_step(tester, ui, cut_left(&box, unit * (of_stick ? 1 : WIDER) - SMALL_GAP, SMALL_GAP),
                  step);
    }
}
