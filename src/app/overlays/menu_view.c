// Draws an open menu, a page of items at a time, and the latest message.

#include "app/overlays/overlays.h"

enum { MAIN_WIDTH = 290, PAGE_WIDTH = 420, MARGIN = 12, PADDING = 10, INDENT = 8 };
enum { TITLE_HEIGHT = 34, TITLE_Y = 14, ITEM_HEIGHT = 27, ITEM_RADIUS = 5, LABEL_X = 26 };
enum { FOOTER_LINE = 16, LARGE_ITEM_HEIGHT = 39 };

// A lower stage has no room for large items.
enum { ROOMY_HEIGHT = 600 };

// Under a tall menu, for a message of two lines.
enum { MESSAGE_ROOM = 50 };

static double item_height(FontSize size) {
    return size == FONT_LARGE ? LARGE_ITEM_HEIGHT : ITEM_HEIGHT;
}

static void draw_item(const MenuItem *item, Rect row, FontSize size, bool selected, Ui *ui) {
    const double y = rect_centre(row).y;
    const Action action = item->command.action;
    if (selected) {
        draw_rounded(&ui->canvas, row, ITEM_RADIUS, LINE);
        TEXT_AT(ui, row.x + INDENT, y, LEFT(FONT_BODY, GOLD), ">");
    }
    const bool has_key = action < BOUND_ACTIONS && action != ACTION_BACK;
    const Label key = has_key ? ui_label(ui, action) : (Label){""};
    const double note = TEXT_AT(ui, row.x + row.w - PADDING, y,
                                RIGHT(size == FONT_LARGE ? FONT_BODY : FONT_SMALL, DIM), "%s",
                                *item->note ? item->note : key.text);
    const double room = row.w - LABEL_X - INDENT - note - PADDING;
    TEXT_AT(ui, row.x + LABEL_X, y, WITHIN(size, selected ? GOLD : TEXT, room), "%s", item->label);
}

static void point_at(int item, Ui *ui) {
    ui_send(ui, (Command){.action = ACTION_POINT_AT_ITEM, .argument = item});
}

static void draw_items(const Menu *menu, Rect box, int shown, FontSize size, Ui *ui) {
    const int selected = menu_selected(menu);
    const int first = selected / shown * shown;
    if (ui->mouse.wheel && ui_hovers(ui, box))
        point_at(clamp_int(selected - ui->mouse.wheel, 0, menu->count - 1), ui);
    for (int i = first; i < min_int(first + shown, menu->count); i++) {
        const Rect row = cut_top(&box, item_height(size), 0);
        if (ui_clicked(ui, row) || (ui->mouse.moved && ui_hovers(ui, row)))
            point_at(i, ui);
        if (ui_clicked(ui, row))
            ui_send(ui, (Command){.action = ACTION_CHOOSE});
        draw_item(&menu->items[i], row, size, i == selected, ui);
    }
}

static void draw_prompts(const Menu *menu, Rect row, Ui *ui) {
    SrVec at = {row.x + INDENT, rect_centre(row).y + 2};
    ui_prompt_for(ui, &at, ACTION_CHOOSE, "choose");
    if (*menu->title)
        ui_prompt_for(ui, &at, ACTION_BACK, "back");
    if (menu->items[menu_selected(menu)].command.action == ACTION_LOAD_PRESET)
        ui_prompt_for(ui, &at, ACTION_PIN, "pin as a ghost");
}

void menu_draw(const Menu *menu, const Layout *layout, Ui *ui) {
    Rect room = rect_inset(layout->content, MARGIN);
    cut_bottom(&room, layout->strip.h + MESSAGE_ROOM, 0);
    const Rect stage = layout->stage;
    const double width = menu->depth == 1 && menu_shows(menu, PAGE_MAIN) && !menu->is_large
                             ? MAIN_WIDTH
                             : PAGE_WIDTH;
    const FontSize size = menu->is_large && stage.h >= ROOMY_HEIGHT ? FONT_LARGE : FONT_BODY;
    const double title_height = *menu->title ? TITLE_HEIGHT : 0;
    const double footer_width = width - 2 * (PADDING + INDENT);
    const int lines = draw_paragraph(&ui->fonts, (SrVec){0, 0}, WITHIN(FONT_SMALL, 0, footer_width),
                                     FOOTER_LINE, menu->footer);
    // Room for two lines at least, so that the menu keeps still as a short footer changes.
    const double footer_height = lines > 0 ? INDENT + FOOTER_LINE * max_int(lines, 2) : 0;
    const double all_but_items = title_height + footer_height + ITEM_HEIGHT + 2 * PADDING;
    const int shown =
        clamp_int((int)((room.h - all_but_items) / item_height(size)), 1, menu->count);
    const double height = all_but_items + shown * item_height(size);
    const double top = stage.y + stage.h * menu->place.y - height / 2;
    Rect box = {greater(stage.x + stage.w * menu->place.x - width / 2, room.x),
                clamp(top, room.y, room.y + room.h - height), width, height};
    ui_dialog(ui, box);
    box = rect_inset(box, PADDING);

    const Rect title = cut_top(&box, title_height, 0);
    TEXT_AT(ui, title.x + INDENT, title.y + TITLE_Y, LEFT(FONT_BOLD, ACCENT), "%s", menu->title);
    if (shown < menu->count)
        TEXT_AT(ui, title.x + title.w - PADDING, title.y + TITLE_Y, RIGHT(FONT_SMALL, DIM),
                "%d of %d \u2193", menu_selected(menu) + 1, menu->count);
    draw_prompts(menu, cut_bottom(&box, ITEM_HEIGHT, 0), ui);
    const Rect footer = cut_bottom(&box, footer_height, 0);
    draw_paragraph(&ui->fonts, (SrVec){footer.x + INDENT, footer.y + FOOTER_LINE},
                   WITHIN(FONT_SMALL, menu_shows(menu, PAGE_WRITTEN) ? TEXT : DIM, footer_width),
                   FOOTER_LINE, menu->footer);
    draw_items(menu, box, shown, size, ui);
}

enum {
    MESSAGE_MARGIN = 14,
    MESSAGE_PADDING = 4,
    LINE_HEIGHT = 18,
    MARK_X = 11,
    TEXT_X = 30,
    RADIUS = 6
};
enum { FEEL_CARD_WIDTH = 298 };
static const double BORDER = 1.5;

Rect message_draw(const Message *message, const Layout *layout, bool on_top, Ui *ui) {
    if (!message_shows(message))
        return (Rect){0};
    const bool has_plots = layout->plots.h > 0;
    Rect room = rect_inset(layout->content, has_plots || on_top ? MESSAGE_MARGIN : BORDER);
    if (layout->strip.h > 0)
        room.h = layout->strip.y - room.y;
    const Colour colour = message->is_error ? DANGER : ACCENT;
    const double widest =
        room.w - TEXT_X - MESSAGE_MARGIN - (has_plots && !on_top ? FEEL_CARD_WIDTH : 0);
    // A little over, or rounding could send the last word to a line of its own.
    const double width = lesser(text_width(&ui->fonts, FONT_BODY, message->text) + 2, widest);
    const int lines = draw_paragraph(&ui->fonts, (SrVec){0, 0}, WITHIN(FONT_BODY, 0, width),
                                     LINE_HEIGHT, message->text);
    const double height = 2 * MESSAGE_PADDING + LINE_HEIGHT * lines;
    Rect box = on_top ? cut_top(&room, height, 0) : cut_bottom(&room, height, 0);
    box.w = TEXT_X + width + MESSAGE_MARGIN;
    const double y = box.y + MESSAGE_PADDING + LINE_HEIGHT / 2.0;
    draw_rounded(&ui->canvas, rect_inset(box, -BORDER), RADIUS + 1, colour);
    draw_rounded(&ui->canvas, box, RADIUS, LINE);
    TEXT_AT(ui, box.x + MARK_X, y, LEFT(FONT_BOLD, colour), "%s", message->is_error ? "!" : "i");
    draw_paragraph(&ui->fonts, (SrVec){box.x + TEXT_X, y}, WITHIN(FONT_BODY, TEXT, width),
                   LINE_HEIGHT, message->text);
    return rect_inset(box, -BORDER);
}
