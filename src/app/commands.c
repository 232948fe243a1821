#include "app/commands.h"

#include "app/exporting.h"
#include "app/menu_pages.h"
#include "app/preferences.h"
#include "app/tuning_keys.h"

// Shift turns a command that goes round a list the other way.
static int direction_of_cycle(const Controls *controls) {
    return controls_is_held(controls, ACTION_COARSE) ? -1 : 1;
}

static void go_to(Screens *screens, ScreenId screen) {
    run_stop_watching(screens->host.run);
    screens_show(screens, screen);
}

static void pin_preset(Screens *screens, const PresetRef *ref) {
    Tuning tuning;
    Error error;
    if (!tuning_read(ref, NULL, &tuning, &error)) {
        message_fail(screens->host.message, &error);
        return;
    }
    if (screens->shown != SCREEN_LAB)
        go_to(screens, SCREEN_LAB);
    menu_close(screens->host.menu);
    screens_act(screens, (Command){.action = ACTION_PIN, .tuning = &tuning});
}

// Returns what the open menu makes of a command: the same, another, or none.
static Command through_menu(App *app, Command command) {
    Menu *menu = &app->overlays.menu;
    app_fill_menu(app);
    const int selected = menu_selected(menu);
    const MenuItem *item = &menu->items[selected];
    const Action offered = item->command.action;
    if (command.action == ACTION_CHOOSE) {
        if (!item->stays && offered != ACTION_BACK)
            menu_close(menu);
        return item->command;
    }
    if (offered == ACTION_VOLUME &&
        (command.action == ACTION_LEFT || command.action == ACTION_RIGHT))
        return (Command){.action = offered, .argument = command.action == ACTION_LEFT ? -1 : 1};
    if (command.action == ACTION_MENU_UP)
        menu_select(menu, wrap_int(selected - 1, menu->count));
    else if (command.action == ACTION_MENU_DOWN)
        menu_select(menu, wrap_int(selected + 1, menu->count));
    else if (command.action == ACTION_POINT_AT_ITEM)
        menu_select(menu, command.argument);
    else if (command.action == ACTION_PIN && offered == ACTION_LOAD_PRESET)
        pin_preset(&app->screens, &app->overlays.browser.list.presets[item->command.argument]);
    else
        return command;
    return (Command){.action = ACTION_NONE};
}

// A page's own key closes it again.
static void toggle_page(App *app, Page page) {
    Overlays *overlays = &app->overlays;
    Menu *menu = &overlays->menu;
    if (menu_shows(menu, page)) {
        menu_back(menu);
        return;
    }
    menu_open(menu, page);
    pads_stop_rumble(&app->devices.pads);
    if (page == PAGE_HELP) // which fills the window
        overlays->message = (Message){0};
    if (page != PAGE_PRESETS)
        return;
    Error ignored; // the autosave tells of that
    history_keep_line(&app->editor.history, &ignored);
    menu_select(menu, max_int(browser_scan(&overlays->browser, &app->editor), 0));
}

static bool act_on_overlays(App *app, Command command) {
    Overlays *overlays = &app->overlays;
    Browser *browser = &overlays->browser;
    Editor *editor = &app->editor;
    switch (command.action) {
    case ACTION_BACK: menu_back(&overlays->menu); break;
    case ACTION_PAUSE:
    case ACTION_MENU: toggle_page(app, PAGE_MAIN); break;
    case ACTION_HELP: toggle_page(app, PAGE_HELP); break;
    case ACTION_PRESETS: toggle_page(app, PAGE_PRESETS); break;
    case ACTION_EXPORT: toggle_page(app, PAGE_EXPORT); break;
    case ACTION_OPEN_PAGE: toggle_page(app, (Page)command.argument); break;
    case ACTION_TYPE: field_ask_value(&overlays->field, editor); break;
    case ACTION_SAVE: field_ask_name(&overlays->field, editor); break;
    case ACTION_LOAD_PRESET: editor_load(editor, &browser->list.presets[command.argument]); break;
    case ACTION_NEXT_PRESET:
        browser_cycle(browser, editor, direction_of_cycle(&app->devices.controls));
        break;
    case ACTION_HIDE_PANEL: overlays->panel_hidden = !overlays->panel_hidden; break;
    case ACTION_TIMINGS: overlays->shows_timings = !overlays->shows_timings; break;
    default: return panel_act(&overlays->panel, command);
    }
    return true;
}

static void act_on_window(App *app, Command command) {
    Screens *screens = &app->screens;
    const int next = (int)screens->shown + direction_of_cycle(&app->devices.controls);
    switch (command.action) {
    case ACTION_NEXT_SCREEN: go_to(screens, (ScreenId)wrap_int(next, SCREEN_COUNT)); break;
    case ACTION_SHOW_SCREEN: go_to(screens, (ScreenId)command.argument); break;
    case ACTION_FULLSCREEN: window_toggle_fullscreen(&app->window); break;
    case ACTION_QUIT: app->loop.quit = true; break;
    default: break;
    }
}

static void route(App *app, Command command) {
    Message *message = &app->overlays.message;
    if (command.action == ACTION_HIDE_PANEL && screens_shown(&app->screens)->has_strip)
        command.action = ACTION_NEXT_PANEL;
    if (command.action == ACTION_NONE || screens_act(&app->screens, command) ||
        tuning_keys_act(&app->editor, &app->devices.controls, command) ||
        preferences_act(&app->devices.settings, &app->sound, &app->system->folders, message,
                        command) ||
        exporting_act(&app->overlays.exporting, &app->screens.host, command) ||
        act_on_overlays(app, command))
        return;
    act_on_window(app, command);
}

void app_carry_out(App *app, Command command) {
    TextField *field = &app->overlays.field;
    if (command.action == ACTION_NONE)
        return;
    loop_redraw(&app->loop);
    if (!field_is_open(field))
        route(app, menu_is_open(&app->overlays.menu) ? through_menu(app, command) : command);
    else if (command.action == ACTION_CHOOSE)
        field_submit(field, &app->editor);
    else if (command.action == ACTION_BACK)
        field_close(field);
    if (field_is_open(field)) // a key that is still held must not repeat into it
        controls_release_all(&app->devices.controls);
    editor_measure(&app->editor);
}
