// The card that says what to do next, and the row of tests under it.
#include "screens/pad/tester.h"
#include <math.h>

enum { PADDING = 16, GAP = 8, LINE_HEIGHT = 18, SMALL_LINE = 15, TITLE_HEIGHT = 32 };
enum { BUTTON_HEIGHT = 56, ROW_HEIGHT = 22, METER_HEIGHT = 6, RADIUS = 6, THUMB_RADIUS = 13 };

// The seconds that the gold thumb takes over each movement.
static const double PULL = 1.8, PRESS = 1;

static void draw_trigger_demo(const Tester *tester, Ui *ui, Rect area, double seconds) {
    enum { BAR_WIDTH = 44, SPREAD = 60, LABEL_HEIGHT = 26 };
    const Checkup *checkup = &tester->shown->checkup;

    const Rect labels = cut_top(&area, LABEL_HEIGHT, THUMB_RADIUS);
    area.h -= 2 * THUMB_RADIUS;
    bool showing = false;
    for (StickSide side = 0; side < STICKS; side++) {
        if (!checkup->pad.has_trigger[side])
            continue;
        const double x = rect_centre(area).x + (side == STICK_LEFT ? -SPREAD : SPREAD);
        const bool done =
            !pad_test_wants(&checkup->running, &checkup->pad, PART_TRIGGER + (int)side);
        Rect bar = {x - BAR_WIDTH / 2.0, area.y, BAR_WIDTH, area.h};
        TEXT_AT(ui, x, rect_centre(labels).y, CENTRED(FONT_BOLD, done ? MINT : TEXT), "%s%s",
                checkup->pad.trigger_labels[side], done ? " done" : "");
        draw_rounded(&ui->canvas, bar, RADIUS, LINE);
        bar.h *= sr_stick_axis(tester->reading.triggers[side]);
        draw_rounded(&ui->canvas, bar, lesser(RADIUS, bar.h / 2), TEXT);
        if (!done && !showing)
            draw_disc(&ui->canvas, (SrVec){x, area.y + area.h * out_and_back(seconds, PULL)},
                      THUMB_RADIUS, GOLD);
        showing |= !done;
    }
}

static void draw_button_demo(const Tester *tester, Ui *ui, Rect area, double seconds) {
    enum { WIDTH = 150, HEIGHT = 56, TRAVEL = 10, REACH = 40 };
    const Checkup *checkup = &tester->shown->checkup;
    const PadProfile *pad = &checkup->pad;
    int button = 0;
    while (!pad_test_wants(&checkup->running, pad, PART_BUTTON + button))
        if (++button == MAX_PAD_BUTTONS)
            return;
    const double down = out_and_back(seconds, PRESS);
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
        FORMAT(how, "hold %s or %s, or press %s",
               pad_control_label(pad, (int)SDL_CONTROLLER_BUTTON_A),
               pad_control_label(pad, (int)SDL_CONTROLLER_BUTTON_START), key.text);
    else if (pad)
        FORMAT(how, "hold one of its buttons, or press %s", key.text);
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
               pad ? "It takes a little over a minute, and shows you each step: both sticks, the "
                     "triggers, the buttons and any motors."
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

// What the button that is down would do if it were let go now.
static void draw_hold(const PadTest *test, const PadProfile *pad, Ui *ui, Rect row) {
    static const double LONGER_THAN_A_TAP = 0.25;
    const double hold = test->buttons.down ? pad_test_hold(test, pad) : 0;
    if (hold < LONGER_THAN_A_TAP)
        return;
    ui_meter(ui, cut_bottom(&row, METER_HEIGHT, 0), lesser(hold, 1), ACCENT);
    TEXT_AT(ui, row.x, rect_centre(row).y, LEFT(FONT_BODY, ACCENT), "%s %s",
            hold < 1 ? "keep holding" : "let go",
            pad_test_wants_answer(test) ? "for no" : "to skip");
}

static void draw_countdown(const PadTest *test, const PadProfile *pad, Ui *ui, Rect row) {
    enum { WARNING_SECONDS = 4 };
    const double left = pad_test_seconds_left(test, pad);
    if (pad_test_wants_answer(test) || left < WARNING_SECONDS)
        TEXT_AT(ui, row.x, rect_centre(row).y, LEFT(FONT_SMALL, ACCENT),
                "With %s, it %s in %.0f s.",
                pad_test_wants_answer(test) ? "no answer" : "nothing new",
                test->question.kind == ASKING_IF_THERE ? "may count as dead" : "moves on",
                ceil(greater(left, 0)));
}

static void draw_running(const Tester *tester, Ui *ui, Rect box, double seconds) {
    const Checkup *checkup = &tester->shown->checkup;
    const PadTest *test = &checkup->running;
    const Prompt prompt = prompt_for(test, &checkup->pad);
    write_title(ui, &box, TEXT, prompt.title.text);
    Rect area = cut_top(&box, 4 * LINE_HEIGHT, 0);
    write_down(ui, &area, FONT_BOLD, GOLD, prompt.instruction.text);
    area = cut_top(&box, 3 * LINE_HEIGHT, GAP);
    write_down(ui, &area, FONT_BODY, TEXT, prompt.remaining.text);

    SrVec at = row_start(&box);
    ui_prompt_for(ui, &at, ACTION_JUMP,
                  checkup->pad.buttons && !pad_test_wants_answer(test) ? "or hold a button: skip"
                                                                       : "skip");
    ui_prompt_for(ui, &at, ACTION_MENU, "stop");
    draw_hold(test, &checkup->pad, ui, cut_bottom(&box, TITLE_HEIGHT, GAP));
    draw_countdown(test, &checkup->pad, ui, cut_bottom(&box, LINE_HEIGHT, 0));
    if (pad_test_wants_answer(test)) {
        at = (SrVec){box.x, box.y + ROW_HEIGHT / 2.0};
        at.x += GAP + TEXT_AT(ui, at.x, at.y, LEFT(FONT_SMALL, DIM), "On the keyboard:");
        ui_prompt_for(ui, &at, ACTION_YES, "yes");
        ui_prompt_for(ui, &at, ACTION_NO, "no");
        return;
    }
    ui_meter(ui, cut_top(&box, METER_HEIGHT, PADDING), pad_test_progress(test), GOLD);
    if (test->kind == TEST_TRIGGERS)
        draw_trigger_demo(tester, ui, box, seconds);
    else if (test->kind == TEST_BUTTONS)
        draw_button_demo(tester, ui, box, seconds);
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

typedef enum { DETAIL_ALL, DETAIL_EFFECTS, DETAIL_SIZES, DETAIL_NAMES } Detail;

// Draws as many as fit, or with `draws` false only measures. Returns how many that is.
static int list_findings(const Tester *tester, Ui *ui, Rect *box, Detail detail, bool draws) {
    const Findings *findings = &tester->findings;
    for (int i = 0; i < findings->count; i++) {
        const Finding *finding = &findings->list[i];
        char name[80];
        char measured[sizeof(Words) + 8];
        FORMAT(name, "%s %s (%s)", finding->verdict == VERDICT_FAULTY ? "!!" : "!",
               fault_info(finding->fault)->title, finding->subject.text);
        FORMAT(measured, "It %s.", finding->text.text);
        const char *size = detail < DETAIL_NAMES ? measured : "";
        const char *effect = detail <= DETAIL_EFFECTS ? tester->effects[i].text : "";
        const char *remedy = detail == DETAIL_ALL ? fault_info(finding->fault)->remedy : "";
        const double gap = detail < DETAIL_NAMES ? GAP : 0;
        const double height =
            gap + height_of(ui, box->w, FONT_BODY, name) + height_of(ui, box->w, FONT_SMALL, size) +
            height_of(ui, box->w, FONT_SMALL, effect) + height_of(ui, box->w, FONT_SMALL, remedy);
        if (height > box->h - (i + 1 < findings->count ? LINE_HEIGHT : 0))
            return i;
        Rect area = cut_top(box, height, 0);
        if (!draws)
            continue;
        write_down(ui, &area, FONT_BODY, colour_of(finding->verdict), name);
        write_down(ui, &area, FONT_SMALL, TEXT, size);
        write_down(ui, &area, FONT_SMALL, DIM, effect);
        write_down(ui, &area, FONT_SMALL, TEXT, remedy);
    }
    return findings->count;
}

static void draw_findings(const Tester *tester, Ui *ui, Rect box) {
    const int count = tester->findings.count;
    Detail detail = DETAIL_ALL;
    for (Rect room = box;
         detail < DETAIL_NAMES && list_findings(tester, ui, &room, detail, false) < count;
         room = box)
        detail++;
    bool all = list_findings(tester, ui, &box, detail, true) == count && detail == DETAIL_ALL;
    for (const Words *it = tester->findings.remarks;
         it < tester->findings.remarks + tester->findings.remark_count; it++) {
        const bool fits = height_of(ui, box.w, FONT_SMALL, it->text) + GAP <= box.h - SMALL_LINE;
        all &= fits;
        write_down(ui, &box, FONT_SMALL, ACCENT, fits ? it->text : "");
        cut_top(&box, fits ? GAP : 0, 0);
    }
    if (!tester->advice.cures && box.h >= 3 * SMALL_LINE)
        write_down(ui, &box, FONT_SMALL, ACCENT, NO_CURE);
    if (!all && box.h >= SMALL_LINE)
        write_down(ui, &box, FONT_SMALL, DIM, "The report has the rest.");
}

static void draw_next_actions(const Tester *tester, const Pad *pad, Ui *ui, Rect *box) {
    const Advice *advice = &tester->advice;
    SrVec at = row_start(box);

    ui_prompt_for(ui, &at, ACTION_CHECK_PAD, "check again");
    ui_prompt_for(ui, &at, ACTION_RETRY, "forget");
    if (pad && tester->check_hold.progress > 0)
        ui_meter(ui, (Rect){box->x, at.y + ROW_HEIGHT / 2.0, box->w, 2},
                 tester->check_hold.progress, GOLD);
    at = row_start(box);
    ui_prompt_for(ui, &at, ACTION_OPEN_REPORT, "open the report");
    ui_prompt_for(ui, &at, ACTION_REPORT, "save it");
    ui_prompt_for(ui, &at, ACTION_NOTE, "note");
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
    const Verdict verdict = tester->findings.verdict;
    char title[24];
    FORMAT(title, "%s", verdict_name(verdict));
    title[0] = (char)SDL_toupper(title[0]);
    if (checkup_has_before(&tester->shown->checkup))
        TEXT_AT(ui, box.x + box.w, box.y + TITLE_HEIGHT / 2.0, RIGHT(FONT_BODY, DIM), "before: %s",
                verdict_name(tester->verdict_before));
    write_title(ui, &box, colour_of(verdict), title);
    write_down(ui, &box, FONT_BODY, TEXT, tester->findings.headline.text);
    if (*tester->shown->checkup.note)
        write_down(ui, &box, FONT_SMALL, DIM, tester->shown->checkup.note);
    cut_top(&box, GAP, 0);
    draw_next_actions(tester, pad, ui, &box);
    draw_findings(tester, ui, box);
}

void draw_guide_card(const Tester *tester, const Scene *scene, Ui *ui, Rect card, double seconds) {
    const Pad *pad = tester_pad(tester, &scene->devices->pads);
    const Checkup *checkup = &tester->shown->checkup;
    const Rect box = rect_inset(card, PADDING);
    ui_card(ui, card, "");
    if (tester->mapping)
        draw_mapping(tester, ui, box);
    else if (checkup_is_running(checkup))
        draw_running(tester, ui, box, seconds);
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
    const Verdict found = findings_step_verdict(&tester->findings, step);
    const Verdict verdict =
        found == VERDICT_GOOD && tester->findings.partial >> step & 1 ? VERDICT_UNKNOWN : found;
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
    static const double WIDER = 1.3; // for the longer names of the last three
    const unsigned steps = checkup_all_steps(&tester->shown->checkup.pad);
    ui_card(ui, card, "");
    Rect box = rect_inset(card, GAP);
    const double y = cut_top(&box, SMALL_LINE, SMALL_GAP).y + SMALL_LINE / 2.0 - 2;
    const double unit =
        (box.w - (GROUPS - 1) * GAP) / (STICKS * STICK_TESTS + (TEST_KINDS - STICK_TESTS) * WIDER);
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
