#include "view/plots.h"

#include "tuning/tunables.h"
#include "view/actors.h"

#include <math.h>

// The card of feel figures, for the tuning alone or beside its ghosts'. A click asks for another.

enum { TITLE_Y = 15, VALUE_WIDTH = 88, COMPARED_LABEL_WIDTH = 92, GAP = 4, TAB_GAP = 10 };
enum { LOWEST_BODY_ROW = 20, TAB_HEIGHT = 22, DIGITS = 3 };

typedef struct {
    Figure figure;
    const char *label; // when it has a row to itself
    const char *key;   // of the tunable that changes it; NULL for an empty cell
} Cell;

typedef struct {
    const char *label;
    Cell time, length;
} Row;

// clang-format off
static const Row ROWS[] = {
    {"to top speed", {TOP_TICKS, "top", "feel.to_top_speed"},     {TOP_PX, "top", "feel.to_top_speed"}},
    {"to stop",      {STOP_TICKS, "stop", "feel.to_stop"},        {STOP_PX, "stop", "feel.stop_distance"}},
    {"to turn",      {TURN_TICKS, "turn", "feel.to_turn"},        {TURN_PX, "turn", "feel.to_turn"}},
    {"jump, up",     {JUMP_RISE_TICKS, "up", "feel.jump_rise"},   {JUMP_HEIGHT_PX, "up", "feel.jump_height"}},
    {"jump, across", {JUMP_AIR_TICKS, "across", "feel.jump_length"}, {JUMP_LENGTH_PX, "across", "feel.jump_length"}},
    {"tap, up",      {.key = NULL},                               {HOP_HEIGHT_PX, "tap", "jump.cut"}},
};
// clang-format on

static bool is_of_jump(const Row *row) {
    return figure_is_of_jump(row->length.figure);
}

static void select_tunable(Ui *ui, const char *key) {
    ui_send(ui, (Command){.action = ACTION_SELECT_TUNABLE, .argument = tunable_for_key(key)});
}

static void draw_value(Ui *ui, Rect area, FontSize size, const Cell *cell, const char *text) {
    TEXT_AT(ui, area.x + area.w, rect_centre(area).y,
            RIGHT(size, ui_hovers(ui, area) ? GOLD : TEXT), "%s", text);
    if (ui_clicked(ui, area)) {
        select_tunable(ui, cell->key);
        ui_send(ui, (Command){.action = ACTION_TYPE});
    }
}

static void draw_alone(Ui *ui, Rect card, const Series *series, Units units) {
    Rect box = ui_card(ui, card, "feel (click to ask for another)");
    const bool jumps = series->params->player.view == SR_VIEW_SIDE;
    int count = 0;
    for (int i = 0; i < COUNT_OF(ROWS); i++)
        count += jumps || !is_of_jump(&ROWS[i]);
    const double height = box.h / count;
    const FontSize size = height < LOWEST_BODY_ROW ? FONT_SMALL : FONT_BODY;
    for (const Row *row = ROWS; row < ROWS + COUNT_OF(ROWS); row++) {
        if (is_of_jump(row) && !jumps)
            continue;
        Rect line = cut_top(&box, height, 0);
        TEXT_AT(ui, line.x, rect_centre(line).y, LEFT(size, DIM), "%s", row->label);
        const Cell *from_the_right[] = {&row->length, &row->time};
        for (int i = 0; i < COUNT_OF(from_the_right) && from_the_right[i]->key; i++) {
            const Figure figure = from_the_right[i]->figure;
            draw_value(ui, cut_right(&line, VALUE_WIDTH, 0), size, from_the_right[i],
                       units_text(units, figure_unit(figure), series->feel->figures[figure]).text);
        }
    }
}

// Beside ghosts there is room for the run's figures or the jump's, so the card follows the panel.
static bool shows_jump(const Editor *editor) {
    if (editor_params(editor)->player.view != SR_VIEW_SIDE)
        return false;
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++)
        if (editor->selected == tunable_for_figure(figure))
            return figure_is_of_jump(figure);
    return tunable_section(editor->selected) == SECTION_JUMP;
}

static void draw_tab(Ui *ui, SrVec *at, const char *name, bool current, const char *key) {
    const double width = text_width(&ui->fonts, FONT_SMALL, name);
    const Rect tab = {at->x, at->y - TAB_HEIGHT / 2.0, width, TAB_HEIGHT};
    TEXT_AT(ui, at->x, at->y, LEFT(FONT_SMALL, current || ui_hovers(ui, tab) ? TEXT : DIM), "%s",
            name);
    if (current)
        draw_rect(&ui->canvas, (Rect){tab.x, tab.y + tab.h - GAP, tab.w, 1}, ACCENT);
    if (ui_clicked(ui, tab))
        select_tunable(ui, key);
    at->x += width + TAB_GAP;
}

static int gather_cells(bool of_jump, const Cell *cells[FIGURE_COUNT]) {
    int count = 0;
    for (const Row *row = ROWS; row < ROWS + COUNT_OF(ROWS); row++) {
        if (is_of_jump(row) != of_jump)
            continue;
        if (row->time.key)
            cells[count++] = &row->time;
        cells[count++] = &row->length;
    }
    return count;
}

static void draw_compared(Ui *ui, Rect card, const Editor *editor, const Series *series,
                          int count) {
    Rect box = ui_card(ui, card, "");
    const Units units = editor_units(editor);
    const bool of_jump = shows_jump(editor);
    SrVec tabs = {box.x, card.y + TITLE_Y};
    draw_tab(ui, &tabs, "run", !of_jump, "feel.to_top_speed");
    if (series->params->player.view == SR_VIEW_SIDE)
        draw_tab(ui, &tabs, "jump", of_jump, "feel.jump_height");
    const double column = (box.w - COMPARED_LABEL_WIDTH) / count;
    for (int i = 0; i < count; i++)
        TEXT_AT(ui, box.x + COMPARED_LABEL_WIDTH + column * (i + 1), tabs.y,
                ((Style){FONT_SMALL, series[i].colour, ALIGN_RIGHT, column - GAP}), "%c %s",
                'A' + i, series[i].name);

    const Cell *cells[FIGURE_COUNT];
    const int cell_count = gather_cells(of_jump, cells);
    const double height = box.h / cell_count;
    for (int row = 0; row < cell_count; row++) {
        const Figure figure = cells[row]->figure;
        Rect line = cut_top(&box, height, 0);
        const Rect label = cut_left(&line, COMPARED_LABEL_WIDTH, 0);
        TEXT_AT(ui, label.x, rect_centre(label).y, LEFT(FONT_SMALL, DIM), "%s, %s",
                cells[row]->label, units_choose(units, figure_unit(figure)).name);
        for (int i = 0; i < count; i++)
            draw_value(
                ui, cut_left(&line, column, 0), FONT_SMALL, cells[row],
                units_number(units, figure_unit(figure), series[i].feel->figures[figure], DIGITS)
                    .text);
    }
}

static void draw_feel_card(Ui *ui, Rect card, const Editor *editor, const Series *series,
                           int count) {
    if (count == 1)
        draw_alone(ui, card, series, editor_units(editor));
    else
        draw_compared(ui, card, editor, series, count);
}

enum { PLOT_TICKS = 180, CURVE_STEPS = 32, INPUT = -1 };
enum { CARD_GAP = 8, FEEL_WIDTH = 298, WIDE_FEEL_WIDTH = 380, MOST_IN_NARROW_FEEL = 3 };
enum { NARROWEST_RATES = 190, ROOM_FOR_SPEED_TITLE = 275, ROOM_FOR_RATES_TITLE = 235 };
static const double RATES_SHARE = 0.39;

static Colour series_colour(int index) {
    return index == 0 ? GOLD : ghost_colour(index - 1);
}

static double top_speed(const Series *series, int count) {
    double top = 0;
    for (int i = 0; i < count; i++)
        top = greater(top, series[i].params->player.max_speed);
    return top;
}

// `index` is a series or INPUT. Flat stretches are drawn as one line.
static void draw_history(Ui *ui, Rect box, const Timeline *timeline, int last, int index,
                         double top) {
    Pen pen = {.width = index == INPUT ? 1 : 2,
               .colour = index == INPUT ? DIM : series_colour(index)};
    SrVec point = {0};
    for (int i = 0; i <= PLOT_TICKS; i++) {
        const int tick = last - PLOT_TICKS + i;
        const double share = index == INPUT ? timeline_at(timeline, tick)->input.h
                                            : runner_at(timeline, index - 1, tick)->xspeed / top;
        const SrVec next = {box.x + box.w * i / PLOT_TICKS,
                            box.y + box.h / 2 * (1 - clamp(share, -1, 1))};
        if (i > 0 && next.y != point.y)
            pen_to(&ui->canvas, &pen, point);
        if (i == 0 || i == PLOT_TICKS || next.y != point.y)
            pen_to(&ui->canvas, &pen, next);
        point = next;
    }
}

static void draw_speeds(Ui *ui, Rect card, const Timeline *timeline, const Series *series,
                        int count, Units units) {
    const Rect box = rect_inset(
        ui_card(ui, card, card.w > ROOM_FOR_SPEED_TITLE ? "speed and input, 3 s" : "speed"), 1);
    const World *world = &timeline->world;
    // When rewound, half of the plot shows what lies ahead.
    const int last = min_int(world->tick + PLOT_TICKS / 2, timeline->head);
    const Unit unit = units_choose(units, "px/t");
    TEXT_AT(ui, box.x + box.w, card.y + TITLE_Y, RIGHT(FONT_SMALL, GOLD), "%+.*f %s",
            units.system == UNITS_PX_SECONDS ? 0 : 2, unit_from_base(unit, world->player.xspeed),
            unit.name);
    draw_rect(&ui->canvas, (Rect){box.x, box.y + box.h / 2, box.w, 1}, LINE);
    if (last > world->tick)
        draw_rect(&ui->canvas,
                  (Rect){box.x + box.w * (1 - (double)(last - world->tick) / PLOT_TICKS), box.y, 1,
                         box.h},
                  TEXT);
    const double top = top_speed(series, count);
    draw_history(ui, box, timeline, last, INPUT, top);
    for (int i = count - 1; i >= 0; i--)
        draw_history(ui, box, timeline, last, i, top);
}

typedef struct {
    Rect box;
    double top_speed, top_rate;
} Axes;

static SrVec on_axes(const Axes *axes, double speed, double rate) {
    return (SrVec){axes->box.x + axes->box.w * lesser(speed / axes->top_speed, 1),
                   axes->box.y + axes->box.h * (1 - lesser(rate / axes->top_rate, 1))};
}

static void draw_rate(Ui *ui, const Axes *axes, const SrPlayerParams *params, bool braking,
                      Pen pen) {
    for (int i = 0; i <= CURVE_STEPS; i++) {
        const double speed = params->max_speed * i / CURVE_STEPS;
        const SrRates rates = sr_player_rates(params, speed);
        pen_to(&ui->canvas, &pen, on_axes(axes, speed, braking ? rates.braking : rates.drive));
        pen.down = !braking || pen.width > 1.5 || i % 2 == 0; // a ghost's braking is dashed
    }
}

static void draw_rates(Ui *ui, Rect card, const Timeline *timeline, const Series *series, int count,
                       Units units) {
    Axes axes = {
        rect_inset(ui_card(ui, card, card.w > ROOM_FOR_RATES_TITLE ? "rates by speed" : "rates"),
                   2),
        top_speed(series, count), 0};
    const Rect box = axes.box;
    for (int i = 0; i < count; i++) {
        const SrRates rates = sr_player_rates(&series[i].params->player, axes.top_speed);
        axes.top_rate = greater(axes.top_rate, greater(rates.drive, rates.braking));
    }
    TEXT_AT(ui, box.x, box.y + 10, LEFT(FONT_SMALL, FAINT), "%s",
            units_text(units, "px/t2", axes.top_rate).text);
    draw_rect(&ui->canvas, (Rect){box.x, box.y + box.h, box.w, 1}, LINE);
    for (int i = 1; i < count; i++) {
        const Pen thin = {.width = 1.2, .colour = series[i].colour};
        draw_rate(ui, &axes, &series[i].params->player, false, thin);
        draw_rate(ui, &axes, &series[i].params->player, true, thin);
    }
    const SrPlayerParams *params = &series->params->player;
    draw_rate(ui, &axes, params, true, (Pen){.width = 2, .colour = DANGER});
    draw_rate(ui, &axes, params, false, (Pen){.width = 2, .colour = GOLD});
    const double legend =
        TEXT_AT(ui, box.x + box.w, card.y + TITLE_Y, RIGHT(FONT_SMALL, DANGER), " brake");
    TEXT_AT(ui, box.x + box.w - legend, card.y + TITLE_Y, RIGHT(FONT_SMALL, GOLD), "drive");

    const World *world = &timeline->world;
    const bool top = params->view == SR_VIEW_TOP;
    const double speed = sr_length((SrVec){world->player.xspeed, top ? world->player.yspeed : 0});
    const SrRates rates = sr_player_rates(params, speed);
    const bool driving = world->input.h != 0 || (top && world->input.v != 0) || speed == 0;
    draw_disc(&ui->canvas, on_axes(&axes, speed, driving ? rates.drive : rates.braking), 4, TEXT);
}

void draw_plots(Ui *ui, Rect area, const Editor *editor, const Timeline *timeline,
                const Feel *ghost_feels) {
    if (area.h == 0)
        return;
    const TuningName name = editor_name(editor);
    const int count = 1 + timeline->ghost_count;
    Series series[1 + MAX_GHOSTS] = {
        {name.text, series_colour(0), editor_params(editor), &editor->feel}};
    for (int i = 0; i < timeline->ghost_count; i++)
        series[1 + i] = (Series){timeline->ghosts[i].name, series_colour(1 + i),
                                 &timeline->ghosts[i].params, &ghost_feels[i]};
    draw_rect(&ui->canvas, area, GROUND);
    area = rect_inset(area, CARD_GAP);
    const Rect feel =
        cut_right(&area, count > MOST_IN_NARROW_FEEL ? WIDE_FEEL_WIDTH : FEEL_WIDTH, CARD_GAP);
    const Rect rates = cut_right(&area, greater(area.w * RATES_SHARE, NARROWEST_RATES), CARD_GAP);
    draw_speeds(ui, area, timeline, series, count, editor_units(editor));
    draw_rates(ui, rates, timeline, series, count, editor_units(editor));
    draw_feel_card(ui, feel, editor, series, count);
}
