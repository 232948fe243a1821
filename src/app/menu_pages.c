#include "app/menu_pages.h"

#include "app/exporting.h"
#include "app/preferences.h"

static void fill_main(const Screens *screens, Menu *menu) {
    FORMAT(menu->title, "%s", screens_shown(screens)->title);
    screens_fill_menu(screens, PAGE_MAIN);
    menu_add(menu, ACTION_OPEN_PAGE, PAGE_TUNING, "Presets and tuning");
    menu_add(menu, ACTION_OPEN_PAGE, PAGE_SETTINGS, "Settings and keys");
    for (ScreenId screen = 0; screen < SCREEN_COUNT; screen++)
        if (screen != screens->shown)
            menu_add(menu, ACTION_SHOW_SCREEN, (int)screen, "%s", SCREENS[screen]->invitation);
    menu_add(menu, ACTION_QUIT, 0, "Quit");
}

static void fill_tuning(Menu *menu, unsigned scope) {
    static const Action ITEMS[] = {
        ACTION_PRESETS, ACTION_SAVE, ACTION_EXPORT,     ACTION_RESET,     ACTION_RESET_ALL,
        ACTION_UNDO,    ACTION_REDO, ACTION_NEXT_MODEL, ACTION_NEXT_VIEW, ACTION_NEXT_PRESET};
    FORMAT(menu->title, "Presets and tuning");
    for (int i = 0; i < COUNT_OF(ITEMS); i++)
        if (ACTIONS[ITEMS[i]].scope & scope)
            menu_add_action(menu, ITEMS[i])->stays = true;
}

// The two pages share one list.
static void fill_browser(Browser *browser, const Editor *editor, Menu *menu) {
    const bool wants_recent = menu_shows(menu, PAGE_RECENT);
    if (wants_recent && !browser->shows_recent)
        browser_scan_recent(browser, editor->history.folders);
    else if (!wants_recent && browser->shows_recent)
        browser_scan(browser, editor);
    browser_fill_menu(browser, menu);
}

void app_fill_menu(App *app) {
    Menu *menu = &app->overlays.menu;
    menu->count = 0;
    menu->is_large = false;
    menu->title[0] = menu->footer[0] = '\0';
    menu->place = (SrVec){0.5, 0.5};
    switch (menu_page(menu)) {
    case PAGE_MAIN: fill_main(&app->screens, menu); break;
    case PAGE_TUNING: fill_tuning(menu, app_scope(app)); break;
    case PAGE_SETTINGS: preferences_fill_menu(&app->devices.settings, &app->sound, menu); break;
    case PAGE_PRESETS:
    case PAGE_RECENT: fill_browser(&app->overlays.browser, &app->editor, menu); break;
    case PAGE_EXPORT: exporting_fill_menu(&app->overlays.exporting, menu); break;
    case PAGE_HELP: break;
    default: screens_fill_menu(&app->screens, menu_page(menu)); break;
    }
    if (menu->count == 0)
        menu_add(menu, ACTION_BACK, 0, "Back");
    menu_select(menu, clamp_int(menu_selected(menu), 0, menu->count - 1));
}
