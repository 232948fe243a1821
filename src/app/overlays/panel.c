// The tuning panel: one subject's values, with help for the selected one.
#include "app/overlays/overlays.h"

#include "formats/value.h"
#include "tuning/tunables.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

enum { MARGIN = 16, CHOICE_ROW = 25, SLIDER_ROW = 34, TABS = 30, FOOTER = 122 };
enum { LIST_GAP = 8, GRIP_TOP = 19, SCROLLBAR = 8, THUMB = 3 };
enum { LABEL_Y = 12, TRACK_Y = 25, TRACK_HEIGHT = 3, DOT_X = 10, TAB_PADDING = 6, TAB_GAP = 9 };
enum { HELP_Y = 14, HELP_LINE = 15, UPPER_PROMPTS = 38, LOWER_PROMPTS = 15 };
static const double VALUE_SHARE = 0.55, DOT_RADIUS = 2.4;

// A row is a place in the list.
static double row_height(const TunableList *list, int row) {
    return tunable_param(list->tunables[row])->choices ? CHOICE_ROW : SLIDER_ROW;
}

static double row_top(const TunableList *list, int row) {
    double top = 0;
    for (int i = 0; i < row; i++)
        top += row_height(list, i);
    return top;
}

static void draw_tabs(const Editor *editor, Ui *ui, Rect area) {
    double x = area.x + MARGIN;
    for (Subject subject = 0; subject < SUBJECTS; subject++) {
        const char *name = SUBJECT_NAMES[subject];
        const double width = text_width(&ui->fonts, FONT_BODY, name);
        const Rect tab = {x - TAB_PADDING, area.y, width + 2 * TAB_PADDING, area.h};
        const bool current = subject == subject_of(editor);
        TEXT_AT(ui, x, area.y + area.h / 2,
                LEFT(FONT_BODY, current || ui_hovers(ui, tab) ? TEXT : DIM), "%c%s", toupper(*name),
                name + 1);
        if (current)
            draw_rect(&ui->canvas, (Rect){x, area.y + area.h - 3, width, 2}, ACCENT);
        if (ui_clicked(ui, tab))
            ui_send(ui, (Command){.action = ACTION_CHOOSE_SUBJECT, .argument = (int)subject});
        x += tab.w + TAB_GAP;
    }
    draw_rect(&ui->canvas, cut_bottom(&area, 1, 0), LINE);
}

static Rect value_column(Rect area) {
    return cut_right(&area, area.w * VALUE_SHARE, 0);
}

static Rect track_of(Rect area) {
    return (Rect){area.x + MARGIN, area.y + TRACK_Y, area.w - 2 * MARGIN - 2, TRACK_HEIGHT};
}

// The value takes a click or the wheel, and below it the slider takes a drag.
static void take_mouse(const Editor *editor, int tunable, Rect area, Ui *ui) {
    const SrParam *param = tunable_param(tunable);
    const bool is_choice = param->choices;
    const Rect value = value_column(area);
    const Rect grip = {area.x, area.y + GRIP_TOP, area.w, area.h - GRIP_TOP};
    const bool wheeled = ui->mouse.wheel && ui_hovers(ui, value);
    const bool clicked = ui_clicked(ui, area);
    if (clicked || wheeled)
        ui_send(ui, (Command){.action = ACTION_SELECT_TUNABLE, .argument = tunable});
    if (wheeled)
        ui_send(ui, (Command){.action = ACTION_NUDGE_TUNABLE, .amount = ui->mouse.wheel});
    if (!is_choice && (clicked || tunable == editor->selected) && ui_drags(ui, grip)) {
        if (clicked || ui->mouse.moved)
            ui_send(ui, (Command){.action = ACTION_SET_TUNABLE,
                                  .amount =
                                      scale_value_at(param, ui_share_at_mouse(ui, track_of(area))),
                                  .gesture = ui_gesture(ui)});
    } else if (ui_clicked(ui, tunable_is_fold(tunable) ? area : value)) {
        ui_send(ui, (Command){.action = is_choice ? ACTION_INCREASE : ACTION_TYPE});
    }
}

static void draw_fold(const TunableList *list, const Editor *editor, Ui *ui, int tunable,
                      Rect area) {
    const Style style = LEFT(FONT_SMALL, tunable == editor->selected ? TEXT : DIM);
    SrVec at = {area.x + MARGIN, area.y + LABEL_Y};
    if (tunable_value(editor, tunable) != 0)
        at.x += TEXT_AT(ui, at.x, at.y, style, "\u2212 fewer ");
    else
        at.x += TEXT_AT(ui, at.x, at.y, style, "+ %d more ", list->folded);
    ui_prompt_for(ui, &at, ACTION_MORE, "");
}

// Only the selected row can be one that has no effect, and that is drawn faint.
static void draw_value(const Editor *editor, Ui *ui, int tunable, Rect area) {
    const SrParam *param = tunable_param(tunable);
    const double value = tunable_value(editor, tunable);
    const bool selected = tunable == editor->selected;
    const bool changed = !tunable_is_default(editor, tunable);
    Colour name = selected ? TEXT : DIM;
    Colour number = changed ? GOLD : TEXT;
    Colour slider = selected ? GOLD : ACCENT;
    if (!sr_param_applies(editor_params(editor), param))
        name = number = slider = FAINT;

    const double y = area.y + LABEL_Y;
    if (changed)
        draw_disc(&ui->canvas, (SrVec){area.x + DOT_X, y}, DOT_RADIUS, GOLD);
    TEXT_AT(ui, area.x + MARGIN, y, LEFT(FONT_BODY, name), "%s",
            tunable_name(tunable, subject_of(editor)).text);
    double right = area.x + area.w - MARGIN;
    const char *unit = tunable_unit(editor, tunable, value);
    if (*unit)
        right -= TEXT_AT(ui, right, y, RIGHT(FONT_SMALL, DIM), " %s", unit);
    TEXT_AT(ui, right, y, RIGHT(FONT_BODY, number), "%s",
            tunable_text(editor, tunable, value).text);
    if (param->choices)
        return;
    const Rect track = track_of(area);
    const double notch = track.x + track.w * scale_share(param, tunable_default(editor, tunable));
    draw_rect(&ui->canvas, (Rect){notch, track.y - track.h, 1, 3 * track.h}, FAINT);
    ui_slider(ui, track, scale_share(param, value), slider);
}

static void draw_row(const TunableList *list, const Editor *editor, Ui *ui, int tunable,
                     Rect area) {
    if (tunable == editor->selected)
        draw_rounded(&ui->canvas, (Rect){area.x + 5, area.y, area.w - 9, area.h}, 5, LINE);
    if (tunable_is_fold(tunable))
        draw_fold(list, editor, ui, tunable, area);
    else
        draw_value(editor, ui, tunable, area);
}

// A row to spare shows at each end, so that the next one can be seen coming.
static void follow_selection(Panel *panel, double height) {
    const TunableList *list = &panel->list;
    const double top = row_top(list, list->selected);
    panel->scroll =
        clamp(panel->scroll, top + row_height(list, list->selected) + SLIDER_ROW - height,
              top - SLIDER_ROW);
    panel->followed = list->tunables[list->selected];
    panel->followed_height = height;
}

void panel_fit(Panel *panel, const Editor *editor, Rect area) {
    if (area.w == 0)
        return;
    const TunableList *list = &panel->list;

    panel->list = tunables_list(editor);

    const double height = area.h - TABS - LIST_GAP - FOOTER;
    if (editor->selected != panel->followed || height != panel->followed_height)
        follow_selection(panel, height);
    panel->scroll = round(clamp(panel->scroll, 0, greater(row_top(list, list->count) - height, 0)));
}

bool panel_act(Panel *panel, Command command) {
    if (command.action != ACTION_SCROLL_PANEL)
        return false;
    panel->scroll = command.amount;
    panel->followed = command.argument;
    return true;
}

// Also tells the panel which row the mouse has selected, as that one needs no following.
static void scroll_to(double scroll, int followed, Ui *ui) {
    ui_send(ui, (Command){.action = ACTION_SCROLL_PANEL, .amount = scroll, .argument = followed});
}

static void draw_list(const Panel *panel, const Editor *editor, Rect list, Ui *ui) {
    const TunableList *rows = &panel->list;
    const double total = row_top(rows, rows->count);
    const Rect bar = cut_right(&list, SCROLLBAR, -SCROLLBAR / 2.0);
    if (ui_drags(ui, bar))
        scroll_to((ui->mouse.at.y - bar.y) / bar.h * total - list.h / 2, editor->selected, ui);
    if (total > list.h)
        draw_rect(&ui->canvas,
                  (Rect){bar.x + THUMB, bar.y + bar.h * panel->scroll / total, THUMB,
                         bar.h * list.h / total},
                  FAINT);

    const Viewport outer = canvas_clip(&ui->canvas, list);
    const bool has_mouse =
        (ui_drags(ui, list) || (!ui->mouse.down && ui_hovers(ui, list))) && !ui_drags(ui, bar);
    Rect rest = {list.x, list.y - panel->scroll, list.w, total};
    for (int row = 0; row < rows->count && rest.y < list.y + list.h; row++) {
        const int tunable = rows->tunables[row];
        const Rect area = cut_top(&rest, row_height(rows, row), 0);
        if (rest.y < list.y)
            continue;

        const int sent = ui->command_count;
        if (has_mouse)
            take_mouse(editor, tunable, area, ui);
        if (ui->command_count > sent)
            scroll_to(panel->scroll, tunable, ui);
        draw_row(rows, editor, ui, tunable, area);
    }
    canvas_restore(&ui->canvas, outer);
    if (ui->mouse.wheel && ui_hovers(ui, list) && !ui_hovers(ui, value_column(list)))
        scroll_to(panel->scroll - ui->mouse.wheel * 2 * SLIDER_ROW, editor->selected, ui);
}

static void draw_footer(const Editor *editor, Ui *ui, Rect area) {
    const int tunable = editor->selected;
    const SrParam *param = tunable_param(tunable);
    const double x = area.x + MARGIN;
    const double width = area.w - 2 * MARGIN + 2;
    draw_rect(&ui->canvas, (Rect){area.x, area.y, area.w, 1}, LINE);
    const int lines = draw_paragraph(&ui->fonts, (SrVec){x, area.y + HELP_Y},
                                     WITHIN(FONT_SMALL, TEXT, width), HELP_LINE, param->help);
    const double initial = tunable_default(editor, tunable);
    const char *unit = tunable_unit(editor, tunable, initial);
    if (!tunable_is_fold(tunable))
        TEXT_AT(ui, x, area.y + HELP_Y + HELP_LINE * lines, WITHIN(FONT_SMALL, DIM, width),
                "Default %s%s%s.%s", tunable_text(editor, tunable, initial).text, *unit ? " " : "",
                unit,
                sr_param_applies(editor_params(editor), param)
                    ? strstr(unit, "/t") ? " t is a tick, 1/60 s." : ""
                    : " No effect now.");
    SrVec at = {x, area.y + area.h - UPPER_PROMPTS};
    ui_prompt_pair(ui, &at, ACTION_SELECT_UP, ACTION_SELECT_DOWN, "select");
    ui_prompt_pair(ui, &at, ACTION_DECREASE, ACTION_INCREASE, "change");

    at = (SrVec){x, area.y + area.h - LOWER_PROMPTS};
    ui_prompt_pair(ui, &at, ACTION_SECTION_UP, ACTION_SECTION_DOWN, "subject");
    ui_prompt_for(ui, &at, ACTION_UNDO, "undo");
}

void panel_draw(const Panel *panel, const Editor *editor, Rect area, Ui *ui) {
    if (area.w == 0)
        return;
    draw_rect(&ui->canvas, cut_left(&area, 1, 0), LINE);
    draw_rect(&ui->canvas, area, PANEL);
    draw_tabs(editor, ui, cut_top(&area, TABS, LIST_GAP));
    const double rows = row_top(&panel->list, panel->list.count);
    draw_list(panel, editor, cut_top(&area, lesser(rows + LIST_GAP, area.h - FOOTER), 0), ui);
    draw_footer(editor, ui, cut_top(&area, FOOTER, 0));
}
