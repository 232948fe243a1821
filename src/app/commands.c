#include "app/app.h"

#include "io/export.h"
#include "io/replay_file.h"
#include "io/scores.h"
#include "io/value.h"
#include "platform/mappings.h"
#include "screens/rows.h"

void app_interrupt(App *app) {
    SCREENS[app->screen]->interrupt(app->screens[app->screen], &app->shell);
    pads_stop_rumble(&app->shell.pads);
}

void app_show(App *app, ScreenId screen) {
    Shell *shell = &app->shell;
    const bool on_stick = row_section_start(shell->selected_row) == row_for_key("stick.shape");
    if (app->screen == SCREEN_PAD)
        app_interrupt(app);
    if (on_stick != (screen == SCREEN_PAD) || app->frame == 0)
        shell->selected_row =
            row_for_key(screen == SCREEN_PAD ? "stick.deadzone" : "player.acceleration");
    app->screen = screen;
    shell->menu.depth = 0;
    SCREENS[screen]->enter(app->screens[screen], shell);
}

static void watch(App *app, const char *path) {
    Shell *shell = &app->shell;
    Replay replay = {0};
    Error error;
    if (!replay_load(&replay, path, &error)) {
        shell_complain(shell, &error);
        replay_free(&replay);
        return;
    }
    replay_free(&shell->watched);
    shell->watched = replay;
    shell->watching = true;
    app_show(app, replay.mode == MODE_LAB ? SCREEN_LAB : SCREEN_PLAY);
}

static void load_preset(Shell *shell, const PresetRef *ref) {
    char description[160];
    Error error;
    if (!shell_may_tune(shell))
        return;
    shelf_describe(ref, description, sizeof description);
    if (tuning_load(&shell->tuning, ref, &error))
        shell_say(shell, "Loaded %s. %s", ref->name, description);
    else
        shell_complain(shell, &error);
}

static void load_named(Shell *shell, const char *name) {
    PresetRef ref;
    Error error;
    if (shelf_find(&shell->system->folders, name, &ref, &error))
        load_preset(shell, &ref);
    else
        shell_complain(shell, &error);
}

void app_open_file(App *app, const char *path) {
    Shell *shell = &app->shell;
    int count = 0;
    Error error;
    Preset preset;
    if (replay_is_at(path) || text_ends_with(path, ".replay")) {
        watch(app, path);
    } else if (!text_ends_with(path, ".txt") ||
               (preset_read(path, NULL, &preset, &error) && preset.count > 0)) {
        load_named(shell, path);
    } else if (mappings_load(path, &count, &error)) {
        pads_rescan(&shell->pads);
        shell_say(shell,
                  "Loaded %d pad mappings. To keep them, copy the file to %sgamecontrollerdb.txt.",
                  count, shell->system->folders.user);
    } else {
        shell_complain(shell, &error);
    }
}

static int current_preset(Shell *shell) {
    shelf_scan(&shell->shelf, &shell->system->folders);
    int index = shell->shelf.count - 1;
    while (index >= 0 &&
           strcmp(shell->shelf.presets[index].path.text, shell->tuning.now.source.path.text) != 0)
        index--;
    return index;
}

// A broken file is passed over, or cycling would stop at it for good.
static void cycle_presets(Shell *shell, int direction) {
    const int current = current_preset(shell);
    for (int step = 1; step <= shell->shelf.count; step++) {
        const PresetRef *ref =
            &shell->shelf.presets[wrap_int(current + step * direction, shell->shelf.count)];
        Preset preset;
        Error error;
        if (preset_read(ref->path.text, NULL, &preset, &error)) {
            load_preset(shell, ref);
            return;
        }
    }
}

static void open_entry(Shell *shell, EntryKind kind, const char *suggestion) {
    if (!shell_may_tune(shell))
        return;
    shell->entry = (Entry){.kind = kind, .untouched = true};
    FORMAT(shell->entry.text, "%s", suggestion);
    controls_release_all(&shell->controls);
    SDL_StartTextInput();
}

void app_close_entry(App *app) {
    app->shell.entry.kind = ENTRY_NONE;
    SDL_StopTextInput();
}

// A name that can be taken as it is, since a pad cannot type another.
static void open_save(Shell *shell) {
    const PresetRef *source = &shell->tuning.now.source;
    PresetRef taken;
    Error error;
    char name[PRESET_NAME_SIZE];
    FORMAT(name, "%s", source->name);
    for (int number = 2; (source->built_in || strcmp(source->name, "autosave") == 0) &&
                         shelf_find(&shell->system->folders, name, &taken, &error);
         number++)
        FORMAT(name, "%.40s-%d", source->name, number);
    open_entry(shell, ENTRY_NAME, name);
}

static bool submit_name(Shell *shell, const char *name, Error *error) {
    const SaveResult result = tuning_save_as(&shell->tuning, name, shell->entry.confirming, error);
    shell->entry.confirming = result == SAVE_WOULD_REPLACE;
    if (result == SAVE_DONE)
        shell_say(shell, "Saved %s", shell->tuning.now.source.path.text);
    return result != SAVE_FAILED;
}

void app_submit_entry(App *app) {
    Shell *shell = &app->shell;
    const char *text = text_trim(shell->entry.text);
    double value = 0;
    Error error;
    if (shell->entry.kind == ENTRY_NAME
            ? !submit_name(shell, text, &error)
            : !shell->entry.untouched &&
                  !value_parse(row_param(shell->selected_row), text, &value, &error)) {
        shell_complain(shell, &error);
        return;
    }
    if (shell->entry.kind == ENTRY_VALUE && !shell->entry.untouched)
        row_set(shell, shell->selected_row, value, 0);
    if (!shell->entry.confirming)
        app_close_entry(app);
}

static void export_code(Shell *shell, const Language *language, bool to_file) {
    const Folders *folders = &shell->system->folders;
    TuningName name = shell_tuning_name(shell);
    Text code = {0};
    Path path;
    Error error;
    bool ok = export_write(&code, &(Export){language, shell_params(shell), name.text, NULL},
                           folders, &error);
    FORMAT(name.text, "%s", shell->tuning.now.source.name);
    file_make_plain(name.text);
    if (ok && to_file &&
        (ok = file_save_new(folders, "exports/", name.text, language->extension, &code, &path,
                            &error)))
        shell_say(shell, "Saved %s", path.text);
    if (ok && !to_file &&
        (ok = SDL_SetClipboardText(code.data) == 0 ||
              FAIL(&error, "cannot copy: %s", SDL_GetError())))
        shell_say(shell, "Copied the code for %s.", language->title);
    if (!ok)
        shell_complain(shell, &error);
    text_free(&code);
}

static bool change_setting(App *app, Action action) {
    Shell *shell = &app->shell;
    Settings *settings = &shell->settings;
    const Settings before = *settings;
    switch (action) {
    case ACTION_MUTE:
        settings->muted = !settings->muted && !app->muted_at_start;
        app->muted_at_start = false;
        shell_say(shell, "Sound is %s.", settings->muted ? "off" : "on");
        break;
    case ACTION_VOLUME: settings->volume = settings->volume % MAX_VOLUME + 1; break;
    case ACTION_MUSIC: settings->music = !settings->music; break;
    case ACTION_SHAKE: settings->shake = !settings->shake; break;
    case ACTION_RUMBLE: settings->rumble = !settings->rumble; break;
    default: return false;
    }
    Error error;
    if (!settings_save(&before, settings, &shell->system->folders, &error))
        shell_complain(shell, &error);
    return true;
}

static void cycle_choice(Shell *shell, const char *key) {
    const int row = row_for_key(key);
    row_nudge(shell, row, 1, 0);
    if (!shell->watching)
        shell_say(shell, "%s = %s", key, row_text(row, row_value(shell, row)).text);
}

static bool tune(Shell *shell, Command command) {
    const Controls *controls = &shell->controls;
    const int row = shell->selected_row;
    const Action action = command.action;
    const bool coarse = controls_is_held(controls, ACTION_COARSE);
    const double steps = coarse ? 10 : controls_is_held(controls, ACTION_FINE) ? 0.1 : 1;
    const bool is_held = controls_is_held(controls, action);
    switch (action) {
    case ACTION_SELECT_UP: shell->selected_row = wrap_int(row - 1, row_count()); break;
    case ACTION_SELECT_DOWN: shell->selected_row = wrap_int(row + 1, row_count()); break;
    case ACTION_SECTION_UP: shell->selected_row = row_next_section(row, -1); break;
    case ACTION_SECTION_DOWN: shell->selected_row = row_next_section(row, 1); break;
    case ACTION_DECREASE:
    case ACTION_INCREASE:
        if (!is_held || controls->repeats == 0 ||
            !row_param(row)->choices) // a held key would spin a choice
            row_nudge(shell, row, action == ACTION_INCREASE ? steps : -steps,
                      is_held ? controls->presses : 0);
        break;
    case ACTION_TYPE:
        open_entry(shell, ENTRY_VALUE, row_text(row, row_value(shell, row)).text);
        break;
    case ACTION_RESET: row_reset(shell, row); break;
    case ACTION_RESET_ALL: load_named(shell, "post"); break;
    case ACTION_UNDO:
    case ACTION_REDO:
        if (shell_may_tune(shell) &&
            !(action == ACTION_UNDO ? tuning_undo : tuning_redo)(&shell->tuning))
            shell_say(shell, "There is nothing to %s.", ACTIONS[action].name);
        break;
    case ACTION_NEXT_MODEL: cycle_choice(shell, "player.model"); break;
    case ACTION_NEXT_VIEW: cycle_choice(shell, "player.view"); break;
    case ACTION_NEXT_PRESET: cycle_presets(shell, coarse ? -1 : 1); break;
    case ACTION_LOAD_PRESET: load_preset(shell, &shell->shelf.presets[command.argument]); break;
    case ACTION_SAVE: open_save(shell); break;
    case ACTION_COPY_CODE:
    case ACTION_SAVE_CODE:
        export_code(shell, &LANGUAGES[command.argument], action == ACTION_SAVE_CODE);
        break;
    default: return false;
    }
    return true;
}

static void open_page(App *app, Page page) {
    Shell *shell = &app->shell;
    if (menu_shows(&shell->menu, page)) {
        shell->menu.depth--;
        return;
    }
    menu_open(&shell->menu, page);
    pads_stop_rumble(&shell->pads);
    if (page == PAGE_PRESETS) {
        *menu_selected(&shell->menu) = max_int(current_preset(shell), 0);
        app->described = -1;
    }
}

// Returns what the menu makes of a command: another to carry out, or none.
static Command through_menu(App *app, Command command) {
    Menu *menu = &app->shell.menu;
    if (menu->depth == 0)
        return command;
    app_fill_menu(app);
    int *selected = menu_selected(menu);
    *selected = clamp_int(*selected, 0, menu->count - 1);
    const MenuItem *item = &menu->items[*selected];
    if (command.action == ACTION_MENU_UP || command.action == ACTION_MENU_DOWN) {
        *selected = wrap_int(*selected + (command.action == ACTION_MENU_UP ? -1 : 1), menu->count);
    } else if (command.action == ACTION_CHOOSE) {
        if (!item->stays && item->command.action != ACTION_BACK)
            menu->depth = 0;
        return item->command;
    } else if (command.action == ACTION_PIN && item->command.action == ACTION_LOAD_PRESET) {
        app->shell.watching &= app->screen == SCREEN_LAB;
        app_show(app, SCREEN_LAB);
        return (Command){ACTION_PIN_PRESET, item->command.argument};
    }
    return command;
}

static void go_to(App *app, ScreenId screen) {
    app->shell.watching = false;
    app_show(app, screen);
}

static void act_on_window(App *app, Command command) {
    Shell *shell = &app->shell;
    const Folders *folders = &shell->system->folders;
    switch (command.action) {
    case ACTION_BACK: shell->menu.depth = max_int(shell->menu.depth - 1, 0); break;
    case ACTION_MENU: open_page(app, PAGE_MAIN); break;
    case ACTION_HELP: open_page(app, PAGE_HELP); break;
    case ACTION_PRESETS: open_page(app, PAGE_PRESETS); break;
    case ACTION_EXPORT: open_page(app, PAGE_EXPORT); break;
    case ACTION_OPEN: open_page(app, (Page)command.argument); break;
    case ACTION_NEXT_SCREEN:
        go_to(app,
              (ScreenId)wrap_int((int)app->screen +
                                     (controls_is_held(&shell->controls, ACTION_COARSE) ? -1 : 1),
                                 SCREEN_COUNT));
        break;
    case ACTION_SHOW_SCREEN: go_to(app, (ScreenId)command.argument); break;
    case ACTION_HIDE_PANEL: app->panel_hidden = !app->panel_hidden; break;
    case ACTION_TIMINGS: app->shows_timings = !app->shows_timings; break;
    case ACTION_FULLSCREEN: window_toggle_fullscreen(&shell->window); break;
    case ACTION_WATCH_LAST: watch(app, scores_last_replay(folders).text); break;
    case ACTION_WATCH_BEST:
        watch(app, scores_best_replay(folders, shell_params(shell)).text);
        break;
    case ACTION_QUIT: app->quit = true; break;
    default: break;
    }
}

void app_carry_out(App *app, Command command) {
    Shell *shell = &app->shell;
    if (command.action == ACTION_NONE)
        return;
    app->redraws = 2;
    if (shell->entry.kind != ENTRY_NONE) {
        if (command.action == ACTION_CHOOSE)
            app_submit_entry(app);
        else if (command.action == ACTION_BACK)
            app_close_entry(app);
        return;
    }
    command = through_menu(app, command);
    if (!SCREENS[app->screen]->act(app->screens[app->screen], shell, command) &&
        !tune(shell, command) && !change_setting(app, command.action))
        act_on_window(app, command);
    shell_measure(shell);
}
