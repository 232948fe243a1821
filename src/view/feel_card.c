#include "view/plots.h"

#include "tuning/tunables.h"
#include "view/actors.h"

#include <math.h>

// The card of feel figures, for the tuning alone or beside its ghosts'. A click asks for another.

enum { TITLE_Y = 15, VALUE_WIDTH = 88, COMPARED_LABEL_WIDTH = 92, GAP = 4, DIGITS = 3 };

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

static void draw_alone(Ui *ui, Rect card, const Series *series, bool of_jump, Units units) {
    Rect box = ui_card(ui, card, "feel (click to ask for another)");

    int count = 0;
    for (int i = 0; i < COUNT_OF(ROWS); i++)
        count += is_of_jump(&ROWS[i]) == of_jump;
    const double height = box.h / count;

    for (const Row *row = ROWS; row < ROWS + COUNT_OF(ROWS); row++) {
        if (is_of_jump(row) != of_jump)
            continue;
        Rect line = cut_top(&box, height, 0);
        TEXT_AT(ui, line.x, rect_centre(line).y, LEFT(FONT_BODY, DIM), "%s", row->label);
        const Cell *from_the_right[] = {&row->length, &row->time};
        for (int i = 0; i < COUNT_OF(from_the_right) && from_the_right[i]->key; i++) {
            const Figure figure = from_the_right[i]->figure;
            draw_value(ui, cut_right(&line, VALUE_WIDTH, 0), FONT_BODY, from_the_right[i],
                       units_text(units, figure_unit(figure), series->feel->figures[figure]).text);
        }
    }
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
    Rect box = ui_card(ui, card, "feel");
    const Units units = editor_units(editor);
    const bool of_jump = subject_of(editor) == SUBJECT_JUMP;
    const double column = (box.w - COMPARED_LABEL_WIDTH) / count;
    for (int i = 0; i < count; i++)
        TEXT_AT(ui, box.x + COMPARED_LABEL_WIDTH + column * (i + 1), card.y + TITLE_Y,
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

void draw_feel_card(Ui *ui, Rect card, const Editor *editor, const Series *series, int count) {
    if (count == 1)
        draw_alone(ui, card, series, subject_of(editor) == SUBJECT_JUMP, editor_units(editor));
    else
        draw_compared(ui, card, editor, series, count);
}
