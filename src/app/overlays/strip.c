// The slim strip that stands in for the panel: the speed curve, and the main values.
#include "app/overlays/overlays.h"

#include "formats/value.h"
#include "tuning/tunables.h"

#include <math.h>

enum { MARGIN = 12, GAP = 18, PADDING = 6, RADIUS = 4 };
enum { CURVE_WIDTH = 120, CURVE_INSET = 5, CURVE_TICKS = 120, PROMPTS_WIDTH = 362 };

// Heads that fly behind it can still be seen.
static const double OPACITY = 0.72;

static const char *const MAIN_KEYS[] = {"player.max_speed", "player.acceleration", "player.brake",
                                        "jump.height"};

static void draw_curve(const Timeline *timeline, double top_speed, Rect box, Ui *ui) {
    Pen pen = {.width = 1.6, .colour = GOLD};
    for (int i = 0; i <= CURVE_TICKS; i++) {
        const Moment *moment = timeline_at(timeline, timeline->world.tick - CURVE_TICKS + i);
        const bool from_above = moment->params.player.view == SR_VIEW_TOP;
        const double speed = hypot(moment->player.xspeed, from_above ? moment->player.yspeed : 0);
        pen_to(&ui->canvas, &pen,
               (SrVec){box.x + box.w * i / CURVE_TICKS,
                       box.y + box.h * (1 - lesser(speed / top_speed, 1))});
    }
}

typedef struct {
    char name[48], value[48];
} Entry;

static Entry entry_for(const Editor *editor, int tunable) {

    const double value = tunable_value(editor, tunable);
    const char *unit = tunable_unit(editor, tunable, value);
    Entry entry;
    FORMAT(entry.name, "%s ", tunable_name(tunable, SUBJECT_RUN).text);
    FORMAT(entry.value, "%s%s%s", tunable_text(editor, tunable, value).text, *unit ? " " : "",
           unit);

    return entry;
}

static double entry_width(const Entry *entry, const Ui *ui) {
    return text_width(&ui->fonts, FONT_SMALL, entry->name) +
           text_width(&ui->fonts, FONT_SMALL, entry->value);
}

static void draw_entry(const Editor *editor, int tunable, Rect *room, Ui *ui) {
    const Entry entry = entry_for(editor, tunable);
    const Rect cell = cut_left(room, entry_width(&entry, ui), GAP);
    const double y = rect_centre(cell).y;
    const bool selected = tunable == editor->selected;
    if (selected)
        draw_rounded(
            &ui->canvas,
            (Rect){cell.x - PADDING, cell.y + RADIUS, cell.w + 2 * PADDING, cell.h - 2 * RADIUS},
            RADIUS, LINE);
    TEXT_AT(ui, cell.x, y, LEFT(FONT_SMALL, selected ? TEXT : DIM), "%s", entry.name);
    TEXT_AT(ui, cell.x + cell.w, y,
            RIGHT(FONT_SMALL, tunable_is_default(editor, tunable) ? TEXT : GOLD), "%s",
            entry.value);
    if (ui_clicked(ui, cell))
        ui_send(ui, (Command){.action = ACTION_SELECT_TUNABLE, .argument = tunable});
}

// The selected value always shows: if it is not a main one, it takes the place of the last few.
static void draw_values(const Editor *editor, Rect room, Ui *ui) {
    const Entry selected = entry_for(editor, editor->selected);
    bool has_shown_it = false;
    for (int i = 0; i < COUNT_OF(MAIN_KEYS); i++) {
        const int tunable = tunable_for_key(MAIN_KEYS[i]);
        const Entry entry = entry_for(editor, tunable);
        const double kept =
            has_shown_it || tunable == editor->selected ? 0 : entry_width(&selected, ui) + GAP;
        if (entry_width(&entry, ui) + kept > room.w ||
            !sr_param_applies(editor_params(editor), tunable_param(tunable)))
            continue;
        draw_entry(editor, tunable, &room, ui);
        has_shown_it |= tunable == editor->selected;
    }
    if (!has_shown_it)
        draw_entry(editor, editor->selected, &room, ui);
}

// A pad tunes only with the whole panel, which it opens from the menu.
static void draw_prompts(SrVec at, Ui *ui) {
    if (ui->prompting.device == DEVICE_KEYS) {
        ui_prompt_pair(ui, &at, ACTION_SELECT_UP, ACTION_SELECT_DOWN, "pick");
        ui_prompt_pair(ui, &at, ACTION_DECREASE, ACTION_INCREASE, "tune");
    }
    ui_prompt_for(ui, &at, ACTION_HIDE_PANEL, "more");
    ui_prompt_for(ui, &at, ACTION_HELP, "keys");
    ui_prompt_for(ui, &at, ACTION_MENU, "menu");
}

void strip_draw(const Scene *scene, const Timeline *timeline, Ui *ui) {
    Rect room = scene->layout.strip;
    if (room.h == 0)
        return;
    draw_rect(&ui->canvas, room, faded(GROUND, OPACITY));
    cut_left(&room, MARGIN, 0);
    draw_curve(timeline, editor_params(scene->editor)->player.max_speed,
               rect_inset(cut_left(&room, CURVE_WIDTH, GAP), CURVE_INSET), ui);
    draw_prompts(
        (SrVec){cut_right(&room, PROMPTS_WIDTH, GAP).x, rect_centre(scene->layout.strip).y}, ui);
    draw_values(scene->editor, room, ui);
}
