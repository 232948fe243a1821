// The F1 page: the few keys that matter on a screen, and then all that work there.
#include "app/overlays/overlays.h"

enum { MARGIN = 24, GAP = 10, TITLE_HEIGHT = 30, BACK_WIDTH = 80, FOOT_LINE = 17 };
enum { CARD_COLUMNS = 4, CARD_HEIGHT = 52, CARD_PADDING = 12, CARD_LINE = 16 };
enum { COLUMNS = 3, TALLEST_LINE = 22, KEYS_WIDTH = 84, BUTTON_WIDTH = 58 };

typedef struct {
    char keys[2 * sizeof(Label)];
    Label button;
} Labels;

static Labels labels_of(Action action, const Prompting *prompting) {
    const Control *keys = prompting->bindings->controls[action][DEVICE_KEYS];
    const Control button = prompting->bindings->controls[action][DEVICE_PAD][0];
    const Label first = control_label(keys[0], NULL);
    const Label second = control_label(keys[1], NULL);
    // "Keypad 1" and "Right Shift" go without saying.
    const bool both = keys[1] && (!keys[0] || !strchr(second.text, ' '));
    Labels labels = {.button = button ? control_label(button, prompting->pad) : (Label){""}};
    FORMAT(labels.keys, "%s%s%s", first.text, keys[0] && both ? " " : "", both ? second.text : "");
    return labels;
}

static void draw_card(Action action, Rect card, Ui *ui) {
    const Labels labels = labels_of(action, &ui->prompting);
    const Rect inside = rect_inset(card, CARD_PADDING);
    draw_rounded(&ui->canvas, card, CARD_PADDING / 2.0, LINE);
    TEXT_AT(ui, inside.x, card.y + CARD_LINE, LEFT(FONT_BOLD, GOLD), "%s", labels.keys);
    TEXT_AT(ui, inside.x + inside.w, card.y + CARD_LINE, RIGHT(FONT_BODY, MINT), "%s",
            labels.button.text);
    TEXT_AT(ui, inside.x, card.y + card.h - CARD_LINE, WITHIN(FONT_BODY, TEXT, inside.w), "%s",
            ACTIONS[action].help);
}

// Takes their room from the top of `page`.
static void draw_cards(const Action *actions, Rect *page, Ui *ui) {
    const double width = (page->w + GAP) / CARD_COLUMNS - GAP;
    Rect row = {0};
    for (int i = 0; actions && actions[i] != ACTION_NONE; i++) {
        if (i % CARD_COLUMNS == 0)
            row = cut_top(page, CARD_HEIGHT, GAP);
        draw_card(actions[i], cut_left(&row, width, GAP), ui);
    }
}

static bool leads_with(const Screen *screen, Action action) {
    for (const Action *it = screen->main_actions; it && *it != ACTION_NONE; it++)
        if (*it == action)
            return true;
    return false;
}

// An action, or with ACTION_NONE, the heading of the next one's group.
typedef struct {
    Action lines[2 * BOUND_ACTIONS];
    int count;
} List;

static List list_the_rest(const Screen *screen, unsigned scope) {
    List list = {0};
    const char *group = "";
    for (Action action = ACTION_NONE + 1; action < BOUND_ACTIONS; action++) {
        if (!(ACTIONS[action].scope & scope) || leads_with(screen, action))
            continue;
        if (strcmp(group, ACTIONS[action].group) != 0)
            list.lines[list.count++] = ACTION_NONE;
        group = ACTIONS[action].group;
        list.lines[list.count++] = action;
    }
    return list;
}

static void draw_line_of(Action action, Rect line, Ui *ui) {
    const Labels labels = labels_of(action, &ui->prompting);
    const double y = rect_centre(line).y;
    TEXT_AT(ui, cut_left(&line, KEYS_WIDTH, 0).x, y, WITHIN(FONT_SMALL, GOLD, KEYS_WIDTH), "%s",
            labels.keys);
    TEXT_AT(ui, cut_left(&line, BUTTON_WIDTH, 0).x, y, LEFT(FONT_SMALL, MINT), "%s",
            labels.button.text);
    TEXT_AT(ui, line.x, y, WITHIN(FONT_SMALL, DIM, line.w), "%s", ACTIONS[action].help);
}

static void draw_list(const List *list, Rect page, Ui *ui) {
    // One to spare, since a heading is never left at the foot of a column.
    const int rows = (list->count + COLUMNS - 1) / COLUMNS + 1;
    const double height = lesser(page.h / rows, TALLEST_LINE);
    const double width = page.w / COLUMNS;
    for (int i = 0, place = 0; i < list->count; i++, place++) {
        const bool is_heading = list->lines[i] == ACTION_NONE;
        place += is_heading && place % rows == rows - 1;
        const int column = place / rows;
        const Rect line = {page.x + column * width, page.y + place % rows * height, width, height};
        if (is_heading)
            TEXT_AT(ui, line.x, rect_centre(line).y, LEFT(FONT_BODY, ACCENT), "%s",
                    ACTIONS[list->lines[i + 1]].group);
        else
            draw_line_of(list->lines[i], line, ui);
    }
}

void help_draw(const Screen *screen, unsigned scope, const Folders *folders, Ui *ui) {
    const Rect window = {0, 0, ui->canvas.width, ui->canvas.height};
    draw_rect(&ui->canvas, window, PANEL);
    Rect page = rect_inset(window, MARGIN);
    const double title_y = rect_centre(cut_top(&page, TITLE_HEIGHT, GAP)).y;
    const Rect foot = cut_bottom(&page, FOOT_LINE, GAP);
    TEXT_AT(ui, page.x, title_y, LEFT(FONT_LARGE, TEXT), "%s: keys and buttons", screen->title);
    ui_prompt_for(ui, &(SrVec){page.x + page.w - BACK_WIDTH, title_y}, ACTION_BACK, "back");
    TEXT_AT(ui, foot.x, foot.y, WITHIN(FONT_SMALL, DIM, foot.w),
            "Drop a preset, a Tiled map, a replay, your game's folder or a gamecontrollerdb.txt on "
            "the window.");
    TEXT_AT(
        ui, foot.x, foot.y + FOOT_LINE, WITHIN(FONT_SMALL, DIM, foot.w),
        "The left stick moves. What has no button is in the menu. Rebind in Settings or %skeys.ini",
        folders->user);
    draw_cards(screen->main_actions, &page, ui);
    const List rest = list_the_rest(screen, scope);
    draw_list(&rest, page, ui);
}
