// The device on show: a mapped pad drawn as a pad, and any other as its raw axes and buttons.
#include "screens/pad/tester.h"
#include <math.h>

#define SHELL 0x231F3DFFU
#define KEY 0x3A3560FFU

// The picture is laid out on a grid of this size, and scaled to fit.
enum { WIDTH = 400, HEIGHT = 204, KEY_SIZE = 22, KEY_SPREAD = 23, WELL_RADIUS = 27, CAP_SIZE = 32 };

typedef struct {
    const Tester *tester;
    PadFamily family;
    Ui *ui;
    SrVec corner;
    double scale;
} Drawing;

static SrVec place(const Drawing *drawing, double x, double y) {
    return (SrVec){drawing->corner.x + x * drawing->scale, drawing->corner.y + y * drawing->scale};
}

static Rect box_round(const Drawing *drawing, SrVec middle, double width, double height) {
    const SrVec corner = place(drawing, middle.x - width / 2, middle.y - height / 2);
    return (Rect){corner.x, corner.y, width * drawing->scale, height * drawing->scale};
}

static bool is_at_fault(const TestedPad *tested, int button) {
    const ButtonTally *tally = &tested->buttons.each[button];
    const Fate fate =
        tested->checkup.latest[step_of(TEST_BUTTONS, STICK_LEFT)].fates[PART_BUTTON + button];
    return tally->bounces > 0 ||
           (fate == FATE_DEAD || (fate == FATE_SILENT && tally->presses == 0));
}

static Colour ink_of(const TestedPad *tested, int button) {
    const ButtonTally *tally = &tested->buttons.each[button];
    if (tested->buttons.down >> button & 1)
        return GROUND;
    return is_at_fault(tested, button) ? DANGER : tally->presses > 0 ? MINT : TEXT;
}

static void draw_button_key(Ui *ui, Rect area, const TestedPad *tested, int button,
                            const char *label) {
    enum { LINE_WIDTH = 10, LINE_LIFT = 3, MARK_RADIUS = 6 };
    const ButtonTally *tally = &tested->buttons.each[button];
    const SrVec middle = rect_centre(area);
    const Colour ink = ink_of(tested, button);
    draw_rounded(&ui->canvas, area, lesser(area.w, area.h) / 2,
                 tested->buttons.down >> button & 1 ? GOLD : KEY);
    TEXT_AT(ui, middle.x, middle.y, CENTRED(FONT_SMALL, ink), "%s", label);
    if (tally->presses > 0)
        draw_rect(&ui->canvas,
                  (Rect){middle.x - LINE_WIDTH / 2.0, area.y + area.h - LINE_LIFT, LINE_WIDTH, 1.5},
                  ink);
    if (is_at_fault(tested, button)) {
        draw_disc(&ui->canvas, (SrVec){area.x + area.w, area.y}, MARK_RADIUS, DANGER);
        TEXT_AT(ui, area.x + area.w, area.y, CENTRED(FONT_SMALL, GROUND), "!");
    }
}

// PlayStation's cross, circle, square and triangle, which the font may not have.
static void draw_symbol(Canvas *canvas, SrVec at, int button, double size, Colour colour) {
    static const double STROKE = 1.5;
    static const SrVec OUTLINES[][5] = {
        [SDL_CONTROLLER_BUTTON_A] = {{-1, -1}, {1, 1}, {0, 0}, {1, -1}, {-1, 1}},
        [SDL_CONTROLLER_BUTTON_X] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}},
        [SDL_CONTROLLER_BUTTON_Y] = {{0, -1.2}, {1.2, 0.9}, {0, 0.9}, {-1.2, 0.9}, {0, -1.2}},
    };
    if (button == SDL_CONTROLLER_BUTTON_B) {
        draw_arc(canvas, at, 1.2 * size, 1, STROKE, colour);
        return;
    }
    const SrVec *points = OUTLINES[button];
    for (int i = 1; i < COUNT_OF(OUTLINES[0]); i++)
        draw_line(canvas, (SrVec){at.x + size * points[i - 1].x, at.y + size * points[i - 1].y},
                  (SrVec){at.x + size * points[i].x, at.y + size * points[i].y}, STROKE, colour);
}

// Its count of presses goes just outside it, towards `outwards`.
static void draw_key(const Drawing *drawing, int button, Rect area, SrVec outwards) {
    enum { COUNT_GAP = 9, SYMBOL_SIZE = 4 };
    static const char *const ARROWS[] = {"\u2191", "\u2193", "\u2190", "\u2192"};
    Ui *ui = drawing->ui;
    const TestedPad *tested = drawing->tester->shown;
    if (!(tested->checkup.pad.buttons >> button & 1))
        return;
    const bool symbol =
        drawing->family == PAD_FAMILY_PLAYSTATION && button <= SDL_CONTROLLER_BUTTON_Y;
    const int arrow = button - SDL_CONTROLLER_BUTTON_DPAD_UP;
    const char *label = tested->checkup.pad.button_labels[button];
    const SrVec middle = rect_centre(area);
    draw_button_key(ui, area, tested, button,
                    symbol                                   ? ""
                    : arrow >= 0 && arrow < COUNT_OF(ARROWS) ? ARROWS[arrow]
                                                             : label);
    if (symbol)
        draw_symbol(&ui->canvas, middle, button, SYMBOL_SIZE * drawing->scale,
                    ink_of(tested, button));
    const int presses = tested->buttons.each[button].presses;
    if (presses > 1) // the underline says that there has been one
        TEXT_AT(ui, middle.x + outwards.x * (area.w / 2 + COUNT_GAP),
                middle.y + outwards.y * (area.h / 2 + COUNT_GAP), CENTRED(FONT_SMALL, DIM), "%d",
                presses);
}

// Four keys round a point, in the order of Direction.
static void draw_cluster(const Drawing *drawing, SrVec middle, const int buttons[DIRECTIONS]) {
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        const SrVec way = direction_vector(direction);
        const SrVec at = {middle.x + way.x * KEY_SPREAD, middle.y + way.y * KEY_SPREAD};
        const SrVec corner = {0.8 * (way.x - way.y), 0.8 * (way.y + way.x)};
        draw_key(drawing, buttons[direction], box_round(drawing, at, KEY_SIZE, KEY_SIZE), corner);
    }
}

static void draw_stick(const Drawing *drawing, SrVec middle, StickSide side) {
    enum { THROW = 12 };
    const Tester *tester = drawing->tester;
    Canvas *canvas = &drawing->ui->canvas;
    if (!tester->shown->checkup.pad.has_stick[side])
        return;
    const SrVec tilt = raw_tilt(tester->reading.sticks[side]);
    const SrVec cap = {middle.x + THROW * tilt.x, middle.y + THROW * tilt.y};
    const SrVec centre = place(drawing, middle.x, middle.y);
    const PadTest *running = &tester->shown->checkup.running;
    draw_disc(canvas, centre, WELL_RADIUS * drawing->scale, GROUND);
    if (pad_test_is_running(running) && running->kind < TEST_TRIGGERS && running->side == side)
        draw_arc(canvas, centre, (WELL_RADIUS + 2) * drawing->scale, 1, 3, GOLD);
    draw_disc(canvas, place(drawing, cap.x, cap.y), CAP_SIZE / 2.0 * drawing->scale, KEY);
    draw_key(drawing, SDL_CONTROLLER_BUTTON_LEFTSTICK + (int)side,
             box_round(drawing, cap, CAP_SIZE, CAP_SIZE), (SrVec){0, 1.3});
}

// A bar for the pull, with a tick at the least and at the greatest that it has been.
static void draw_trigger(const Drawing *drawing, SrVec middle, StickSide side) {
    enum { BAR_WIDTH = 100, BAR_HEIGHT = 8, TICK = 3, LABEL_LIFT = 11 };
    Ui *ui = drawing->ui;
    const TestedPad *tested = drawing->tester->shown;
    const TriggerRange *range = &tested->triggers[side];
    if (!tested->checkup.pad.has_trigger[side])
        return;
    const Rect bar = box_round(drawing, middle, BAR_WIDTH, BAR_HEIGHT);
    const double pull = sr_stick_axis(drawing->tester->reading.triggers[side]);
    ui_meter(ui, bar, pull, GOLD);
    TEXT_AT(ui, bar.x, bar.y - LABEL_LIFT, LEFT(FONT_SMALL, TEXT), "%s",
            tested->checkup.pad.trigger_labels[side]);
    TEXT_AT(ui, side == STICK_LEFT ? bar.x + bar.w + 2 * TICK : bar.x - 2 * TICK, bar.y + bar.h / 2,
            ((Style){FONT_SMALL, GOLD, side == STICK_LEFT ? ALIGN_LEFT : ALIGN_RIGHT, 0}), "%.0f%%",
            100 * pull);
    if (!range->pulled)
        return;
    TEXT_AT(ui, bar.x + bar.w, bar.y - LABEL_LIFT, RIGHT(FONT_SMALL, DIM), "%.0f-%.0f%%",
            100 * range->least, 100 * range->greatest);
    for (int end = 0; end < 2; end++)
        draw_rect(&ui->canvas,
                  (Rect){bar.x + bar.w * (end ? range->greatest : range->least) - 1, bar.y - TICK,
                         2, bar.h + 2 * TICK},
                  TEXT);
}

static void draw_shell(const Drawing *drawing) {
    enum { GRIP_RADIUS = 38, GRIP_DISCS = 14 };
    Canvas *canvas = &drawing->ui->canvas;
    draw_rounded(canvas, box_round(drawing, (SrVec){WIDTH / 2.0, 122}, 344, 128),
                 58 * drawing->scale, SHELL);
    for (int way = -1; way <= 1; way += 2)
        for (int i = 0; i <= GRIP_DISCS; i++) {
            const double down = (double)i / GRIP_DISCS;
            draw_disc(
                canvas,
                place(drawing, WIDTH / 2.0 + way * lerp(126, 152, down), lerp(128, 168, down)),
                lerp(GRIP_RADIUS + 10, GRIP_RADIUS - 4, down) * drawing->scale, SHELL);
        }
}

static void draw_extras(const Drawing *drawing) {
    enum { EXTRA_WIDTH = 38, EXTRA_STEP = 42, EXTRA_Y = 195, EXTRA_HEIGHT = 17 };
    const uint64_t buttons = drawing->tester->shown->checkup.pad.buttons;
    int count = 0;
    for (int button = SDL_CONTROLLER_BUTTON_MISC1; button < SDL_CONTROLLER_BUTTON_MAX; button++)
        count += (int)(buttons >> button & 1);
    SrVec at = {WIDTH / 2.0 - (count - 1) * EXTRA_STEP / 2.0, EXTRA_Y};
    for (int button = SDL_CONTROLLER_BUTTON_MISC1; button < SDL_CONTROLLER_BUTTON_MAX; button++) {
        draw_key(drawing, button, box_round(drawing, at, EXTRA_WIDTH, EXTRA_HEIGHT), (SrVec){0, 1});
        at.x += buttons >> button & 1 ? EXTRA_STEP : 0;
    }
}

static void draw_pad_picture(const Tester *tester, PadFamily family, Ui *ui, Rect area) {
    static const int FACE[DIRECTIONS] = {SDL_CONTROLLER_BUTTON_B, SDL_CONTROLLER_BUTTON_Y,
                                         SDL_CONTROLLER_BUTTON_X, SDL_CONTROLLER_BUTTON_A};
    static const int DPAD[DIRECTIONS] = {
        SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_UP,
        SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_DOWN};
    static const struct {
        int button;
        SrVec middle, size, outwards;
    } KEYS[] = {
        {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, {98, 47}, {76, 17}, {-1, 0}},
        {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, {302, 47}, {76, 17}, {1, 0}},
        {SDL_CONTROLLER_BUTTON_BACK, {168, 76}, {56, 18}, {0, 1}},
        {SDL_CONTROLLER_BUTTON_START, {232, 76}, {56, 18}, {0, 1}},
        {SDL_CONTROLLER_BUTTON_GUIDE, {200, 108}, {46, 20}, {0, 1}},
    };
    static const SrVec UPPER[STICKS] = {{88, 104}, {312, 104}};
    static const SrVec LOWER[STICKS] = {{146, 153}, {254, 153}};
    static const SrVec TRIGGERS[STICKS] = {{98, 26}, {302, 26}};
    const double scale = greater(lesser(area.w / WIDTH, area.h / HEIGHT), 0.1);
    const SrVec middle = rect_centre(area);
    const Drawing drawing = {
        tester, family, ui, {middle.x - scale * WIDTH / 2, middle.y - scale * HEIGHT / 2}, scale};
    const bool sticks_level = family == PAD_FAMILY_PLAYSTATION;
    draw_shell(&drawing);
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        draw_key(&drawing, KEYS[i].button,
                 box_round(&drawing, KEYS[i].middle, KEYS[i].size.x, KEYS[i].size.y),
                 KEYS[i].outwards);
    draw_cluster(&drawing, UPPER[STICK_RIGHT], FACE);
    draw_cluster(&drawing, (sticks_level ? UPPER : LOWER)[STICK_LEFT], DPAD);
    draw_stick(&drawing, (sticks_level ? LOWER : UPPER)[STICK_LEFT], STICK_LEFT);
    draw_stick(&drawing, LOWER[STICK_RIGHT], STICK_RIGHT);
    for (StickSide side = 0; side < STICKS; side++)
        draw_trigger(&drawing, TRIGGERS[side], side);
    draw_extras(&drawing);
}

enum {
    PADDING = 8,
    LINE_HEIGHT = 21,
    BESIDE_WIDTH = 160,
    GAP = 4,
    ROW_HEIGHT = 16,
    TALLEST_CELL = 28
};
enum { MOST_AXES = 16, MOST_HATS = 4, BUTTON_COLUMNS = 11 };

static Rect grid_cell(Rect box, int columns, int rows, int index) {
    const int row = index / columns;
    const SrVec cell = {(box.w + GAP) / columns, lesser((box.h + GAP) / rows, TALLEST_CELL)};
    return (Rect){box.x + index % columns * cell.x, box.y + row * cell.y, cell.x - GAP,
                  cell.y - GAP};
}

static void draw_axes(Ui *ui, Rect *box, SDL_Joystick *joystick) {
    enum { NAME_WIDTH = 26, VALUE_WIDTH = 56, BAR_HEIGHT = 6 };
    const int axes = min_int(SDL_JoystickNumAxes(joystick), MOST_AXES);
    const int rows = (axes + 1) / 2;
    const Rect top = cut_top(box, ROW_HEIGHT * rows, PADDING);
    for (int axis = 0; axis < axes; axis++) {
        const int raw = SDL_JoystickGetAxis(joystick, axis);
        const Rect row = grid_cell(top, 2, rows, axis);
        const double y = row.y + row.h / 2;
        TEXT_AT(ui, row.x, y, LEFT(FONT_SMALL, DIM), "a%d", axis);
        TEXT_AT(ui, row.x + row.w - PADDING, y, RIGHT(FONT_SMALL, TEXT), "%+d", raw);
        ui_meter(ui,
                 (Rect){row.x + NAME_WIDTH, y - BAR_HEIGHT / 2.0, row.w - NAME_WIDTH - VALUE_WIDTH,
                        BAR_HEIGHT},
                 (raw - INT16_MIN) / (double)UINT16_MAX, GOLD);
    }
}

static void draw_unmapped(const TestedPad *tested, Ui *ui, Rect box, SDL_Joystick *joystick) {
    static const char *const WAYS[16] = {
        [SDL_HAT_CENTERED] = "\u00B7", [SDL_HAT_UP] = "\u2191",     [SDL_HAT_RIGHT] = "\u2192",
        [SDL_HAT_RIGHTUP] = "\u2197",  [SDL_HAT_DOWN] = "\u2193",   [SDL_HAT_RIGHTDOWN] = "\u2198",
        [SDL_HAT_LEFT] = "\u2190",     [SDL_HAT_LEFTUP] = "\u2196", [SDL_HAT_LEFTDOWN] = "\u2199"};
    const int hats = min_int(SDL_JoystickNumHats(joystick), MOST_HATS);
    const int buttons = min_int(SDL_JoystickNumButtons(joystick), MAX_PAD_BUTTONS);
    draw_axes(ui, &box, joystick);
    const Rect hat_row = cut_top(&box, hats > 0 ? ROW_HEIGHT + PADDING : 0, 0);
    for (int hat = 0; hat < hats; hat++) {
        const char *way = WAYS[SDL_JoystickGetHat(joystick, hat) % COUNT_OF(WAYS)];
        TEXT_AT(ui, grid_cell(hat_row, MOST_HATS, 1, hat).x, hat_row.y + ROW_HEIGHT / 2.0,
                LEFT(FONT_SMALL, TEXT), "hat %d %s", hat, way ? way : "?");
    }
    for (int button = 0; button < buttons; button++)
        draw_button_key(ui,
                        grid_cell(box, BUTTON_COLUMNS, (buttons - 1) / BUTTON_COLUMNS + 1, button),
                        tested, button, tested->checkup.pad.button_labels[button]);
}

static void draw_last_button(const TestedPad *tested, Ui *ui, Rect area) {
    const int button = tested->buttons.latest;
    const double y = area.y + LINE_HEIGHT / 2.0;
    if (button < 0) {
        TEXT_AT(ui, area.x, y, LEFT(FONT_SMALL, DIM), "Press any button.");
        return;
    }
    const ButtonTally *tally = &tested->buttons.each[button];
    const Style style = WITHIN(FONT_SMALL, tally->bounces > 0 ? DANGER : TEXT, area.w);
    TEXT_AT(ui, area.x, y, style, "%s: %d press%s", tested->checkup.pad.button_labels[button],
            tally->presses, tally->presses == 1 ? "" : "es");
    if (tally->shortest_gap < 1) // a longer one says nothing about chatter
        TEXT_AT(ui, area.x, y + ROW_HEIGHT, style, "shortest gap %.0f ms",
                1000 * tally->shortest_gap);
}

// Only the motors that there are, or the way to learn why a known one is missing.
static void draw_rumble(const Pad *pad, Ui *ui, Rect area) {
    static const char *const NAMES[MOTORS] = {"low motor", "high motor", "left trigger",
                                              "right trigger"};
    for (Motor motor = 0; motor < MOTORS; motor++) {
        SrVec at = {area.x, area.y + ((int)motor + 0.5) * LINE_HEIGHT};
        if (pad_can_rumble(pad, motor))
            ui_prompt_for(ui, &at, ACTION_RUMBLE_LOW + motor, NAMES[motor]);
        else if (motor == MOTOR_LOW && pad_caveats(pad).rumble)
            ui_prompt_for(ui, &at, ACTION_RUMBLE_LOW, "why no rumble?");
    }
}

void draw_controls_card(const Tester *tester, const Pad *pad, Ui *ui, Rect card) {
    ui_card(ui, card, "");
    Rect box = rect_inset(card, PADDING);
    if (!pad) {
        TEXT_AT(ui, rect_centre(card).x, rect_centre(card).y, CENTRED(FONT_BODY, DIM),
                "Unplugged. Its results are still here.");
        return;
    }
    Rect beside = cut_right(&box, BESIDE_WIDTH, PADDING);
    draw_last_button(tester->shown, ui, cut_top(&beside, 2 * LINE_HEIGHT, PADDING));
    draw_rumble(pad, ui, beside);
    if (pad->controller)
        draw_pad_picture(tester, pad_family(pad), ui, box);
    else
        draw_unmapped(tester->shown, ui, box, pad->joystick);
}
