#include "screens/shell.h"

#include <stdarg.h>

enum { ITEM_HEIGHT = 27, TITLE_HEIGHT = 44, PADDING = 10 };

void menu_open(Menu *menu, Page page) {
    for (int level = 0; level < menu->depth; level++)
        if (menu->stack[level].page == page) {
            menu->depth = level + 1;
            return;
        }
    menu->depth = min_int(menu->depth + 1, MAX_MENU_DEPTH);
    menu->stack[menu->depth - 1].page = page;
    *menu_selected(menu) = 0;
}

bool menu_shows(const Menu *menu, Page page) {
    return menu->depth > 0 && menu->stack[menu->depth - 1].page == page;
}

int *menu_selected(Menu *menu) {
    return &menu->stack[menu->depth - 1].selected;
}

MenuItem *menu_add(Menu *menu, Action action, int argument, const char *format, ...) {
    menu->count = min_int(menu->count + 1, MAX_MENU_ITEMS);
    MenuItem *item = &menu->items[menu->count - 1];
    *item = (MenuItem){.command = {action, argument}, .stays = action == ACTION_OPEN};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(item->label, sizeof item->label, format, arguments);
    va_end(arguments);
    return item;
}

void menu_add_actions(Menu *menu, Action first, Action last, bool stay) {
    for (Action action = first; action <= last; action++)
        menu_add(menu, action, 0, "%s", ACTIONS[action].help)->stays = stay;
}

static void draw_item(Shell *shell, Rect row, const MenuItem *item, bool selected) {
    Ui *ui = &shell->ui;
    const double y = row.y + row.h / 2;
    const Action action = item->command.action;
    if (selected) {
        draw_rounded(&ui->canvas, row, 5, LINE);
        TEXT_AT(ui, row.x + 9, y, LEFT(FONT_BODY, GOLD), ">");
    }
    const Label key =
        action < BOUND_ACTIONS && action != ACTION_BACK ? shell_label(shell, action) : (Label){""};
    const double note = TEXT_AT(ui, row.x + row.w - 10, y, RIGHT(FONT_SMALL, DIM), "%s",
                                *item->note ? item->note : key.text);
    TEXT_AT(ui, row.x + 26, y, WITHIN(FONT_BODY, selected ? GOLD : TEXT, row.w - 44 - note), "%s",
            item->label);
}

static void draw_prompts(Shell *shell, Rect row) {
    SrVec at = {row.x + 8, row.y + row.h / 2};
    shell_prompt(shell, &at, ACTION_CHOOSE, "choose");
    if (*shell->menu.title)
        shell_prompt(shell, &at, ACTION_BACK, "back");
    if (menu_shows(&shell->menu, PAGE_PRESETS))
        shell_prompt(shell, &at, ACTION_PIN, "pin as a ghost");
}

bool menu_draw(Shell *shell) {
    Menu *menu = &shell->menu;
    Ui *ui = &shell->ui;
    const Rect room = shell->layout.content;
    const double width = menu->depth == 1 && menu_shows(menu, PAGE_MAIN) ? 290 : 420;
    const Style footer = WITHIN(FONT_SMALL, DIM, width - 2 * PADDING - 16);
    const double heading = *menu->title ? TITLE_HEIGHT - PADDING : 0;
    const double frame = heading + (*menu->footer ? 40 : 0) + 2 * PADDING + ITEM_HEIGHT;
    const int shown = clamp_int((int)((room.h - 24 - frame) / ITEM_HEIGHT), 1, menu->count);
    const double height = frame + shown * ITEM_HEIGHT;
    const Rect stage = shell->layout.stage;
    Rect box = {stage.x + stage.w * menu->place.x - width / 2,
                clamp(stage.y + stage.h * menu->place.y - height / 2, room.y + 12,
                      room.y + room.h - 12 - height),
                width, height};
    draw_rounded(&ui->canvas, rect_inset(box, -1), 9, FAINT);
    draw_rounded(&ui->canvas, box, 8, PANEL);
    box = rect_inset(box, PADDING);

    int *selected = menu_selected(menu);
    *selected = clamp_int(*selected - ui->mouse.wheel * ui_hovers(ui, box), 0, menu->count - 1);
    const int first = min_int(*selected / shown * shown, menu->count - 1); // a page at a time
    const Rect title = cut_top(&box, heading, 0);
    TEXT_AT(ui, title.x + 8, title.y + 14, LEFT(FONT_BOLD, ACCENT), "%s", menu->title);
    if (shown < menu->count)
        TEXT_AT(ui, title.x + title.w - 10, title.y + 14, RIGHT(FONT_SMALL, DIM), "%d of %d \u2193",
                *selected + 1, menu->count);
    draw_prompts(shell, cut_bottom(&box, ITEM_HEIGHT - 4, 4));
    if (*menu->footer)
        draw_paragraph(&ui->fonts, (SrVec){box.x + 8, box.y + box.h - 26}, footer, 16,
                       menu->footer);
    bool clicked = false;
    for (int i = first; i < min_int(first + shown, menu->count); i++) {
        const Rect row = cut_top(&box, ITEM_HEIGHT, 0);
        if (ui_clicked(ui, row) || (ui->mouse.moved && ui_hovers(ui, row)))
            *selected = i;
        clicked |= ui_clicked(ui, row);
        draw_item(shell, row, &menu->items[i], i == *selected);
    }
    return clicked;
}
