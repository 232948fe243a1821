// Routes a command: through the menu, then to the screen, then to whatever works everywhere.

#include "app/exporting.h"
#include "app/overlays/overlays.h"
#include "app/state.h"
#include "tuning/tunables.h"

static const double COARSE_STEPS = 10, FINE_STEPS = 0.1;

static void nudge(Editor *editor, const Controls *controls, Action action) {
    const bool is_held = controls_is_held(controls, action);
    if (is_held && controls->repeats > 0 && tunable_param(editor->selected)->choices)
        return; // a held key would spin a choice
    double steps = action == ACTION_INCREASE ? 1 : -1;
    if (controls_is_held(controls, ACTION_COARSE))
        steps *= COARSE_STEPS;
    else if (controls_is_held(controls, ACTION_FINE))
        steps *= FINE_STEPS;
    tunable_nudge(editor, editor->selected, steps, is_held ? controls->presses : 0);
}

static void cycle_choice(Editor *editor, const char *key) {
    const int tunable = tunable_for_key(key);
    if (!editor_may_edit(editor))
        return;
    tunable_nudge(editor, tunable, 1, 0);
    message_say(editor->message, "%s = %s", key,
                tunable_text(editor, tunable, tunable_value(editor, tunable)).text);
}

static void choose_next_subject(Editor *editor, int direction) {
    subject_choose(editor, (Subject)wrap_int((int)subject_of(editor) + direction, SUBJECTS));
}

// False if the command is not one of these. `controls` tells which keys are held with it.
static bool tuning_keys_act(Editor *editor, const Controls *controls, Command command) {
    const int selected = editor->selected;
    switch (command.action) {
    case ACTION_SELECT_UP: tunables_select_next(editor, -1); break;
    case ACTION_SELECT_DOWN: tunables_select_next(editor, 1); break;
    case ACTION_SECTION_UP: choose_next_subject(editor, -1); break;
    case ACTION_SECTION_DOWN: choose_next_subject(editor, 1); break;
    case ACTION_CHOOSE_SUBJECT: subject_choose(editor, (Subject)command.argument); break;
    case ACTION_MORE: subject_toggle_fold(editor); break;
    case ACTION_SELECT_TUNABLE: editor->selected = command.argument; break;
    case ACTION_DECREASE:
    case ACTION_INCREASE: nudge(editor, controls, command.action); break;
    case ACTION_NUDGE_TUNABLE: tunable_nudge(editor, selected, command.amount, 0); break;
    case ACTION_SET_TUNABLE: tunable_set(editor, selected, command.amount, command.gesture); break;
    case ACTION_RESET: tunable_reset(editor, selected); break;
    case ACTION_RESET_ALL: editor_reset_all(editor); break;
    case ACTION_UNDO: editor_undo(editor); break;
    case ACTION_REDO: editor_redo(editor); break;
    case ACTION_NEXT_MODEL: feel_request_next_model(editor); break;
    case ACTION_NEXT_VIEW: cycle_choice(editor, "player.view"); break;
    default: return false;
    }
    return true;
}

static void fill_main(const Screens *screens, Menu *menu) {
    FORMAT(menu->title, "%s", screens_shown(screens)->title);
    screens_fill_menu(screens, PAGE_MAIN);
    menu_add(menu, ACTION_OPEN_PAGE, PAGE_SETTINGS, "Settings");
    menu_add(menu, ACTION_OPEN_PAGE, PAGE_TUNING, "Presets and tuning");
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
    menu->is_large = menu->is_drawn_by_screen = false;
    menu->title[0] = menu->footer[0] = '\0';
    menu->place = (SrVec){0.5, 0.5};
    switch (menu_page(menu)) {
    case PAGE_MAIN: fill_main(&app->screens, menu); break;
    case PAGE_TUNING: fill_tuning(menu, app_scope(app)); break;
    case PAGE_SETTINGS: preferences_fill_menu(&app->devices.settings, &app->sound, menu); break;
    case PAGE_CONTROLS:
        controls_fill_menu(&app->devices,
                           app_scope(app) | (app_scope(app) == SCOPE_PLAY ? SCOPE_CASTLE : 0),
                           app->overlays.rebinding, menu);
        break;
    case PAGE_PRESETS:
    case PAGE_RECENT: fill_browser(&app->overlays.browser, &app->editor, menu); break;
    case PAGE_CLASH:
    case PAGE_WRITTEN:
    case PAGE_EXPORT: exporting_fill_menu(&app->overlays.exporting, menu); break;
    case PAGE_HELP: break;
    default: screens_fill_menu(&app->screens, menu_page(menu)); break;
    }
    if (menu->count <= 1)
        menu_add(menu, ACTION_BACK, 0, "Back");
    menu_select(menu, clamp_int(menu_selected(menu), 0, menu->count - 1));
}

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
    if ((offered == ACTION_VOLUME || offered == ACTION_MUSIC) &&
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
    case ACTION_REBIND: overlays->rebinding = (Action)command.argument; break;
    case ACTION_DEFAULT_CONTROLS:
        bindings_forget(&app->devices.controls.bindings, &app->system->folders);
        message_say(&overlays->message,
                    "The controls are the usual ones. Any keys.ini is kept as keys.ini.old.");
        break;
    case ACTION_NOTE: field_ask_note(&overlays->field, editor); break;
    case ACTION_HIDE_PANEL:
        *(screens_shown(&app->screens)->shows_pads ? &overlays->tunes_pad
                                                   : &overlays->panel_hidden) ^= true;
        break;
    case ACTION_TIMINGS: overlays->shows_timings = !overlays->shows_timings; break;
    default: return panel_act(&overlays->panel, command);
    }
    return true;
}

static void act_on_window(App *app, Command command) {
    Screens *screens = &app->screens;
    // An item of the title may go past some screens.
    const int next =
        (int)screens->shown + command.argument + direction_of_cycle(&app->devices.controls);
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
    app->overlays.rebinding = ACTION_NONE; // the mouse has gone on to something else
    if (!field_is_open(field))
        route(app, menu_is_open(&app->overlays.menu) ? through_menu(app, command) : command);
    else if (command.action == ACTION_CHOOSE)
        route(app, field_submit(field, &app->editor));
    else if (command.action == ACTION_BACK)
        field_close(field);
    if (field_is_open(field)) // a key that is still held must not repeat into it
        controls_release_all(&app->devices.controls);
    editor_measure(&app->editor);
}
