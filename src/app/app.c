#include "app/app.h"

#include "app/exporting.h"
#include "app/state.h"
#include "base/memory.h"

#include <time.h>

// All that the command line can get wrong is found before a window opens.
static bool open_files(App *app, const AppOptions *options, Error *error) {
    Overlays *overlays = &app->overlays;
    const Host host = {app->system, &app->devices,   &app->editor,
                       &app->run,   &overlays->menu, &overlays->message};
    return editor_open(&app->editor, &app->system->folders, &options->overrides, error) &&
           (!options->replay || run_watch(&app->run, options->replay, error)) &&
           outputs_check(&app->outputs, options->replay, error) &&
           screens_open(&app->screens, host, options->screen, error) &&
           (!options->waves || screens_open_waves(&app->screens, options->waves, error));
}

static bool open_window(App *app, const AppOptions *options, Error *error) {
    const Folders *folders = &app->system->folders;
    const Settings *settings = &app->devices.settings;
    WindowOptions window = options->window;
    if (!settings_load(&app->devices.settings, folders, error))
        message_fail(&app->overlays.message, error);

    window.fullscreen |= window.may_shrink && settings->fullscreen;
    if (window.may_shrink && settings->window_width > 0 && settings->window_height > 0) {
        window.width = settings->window_width;
        window.height = settings->window_height;
    }
    return window_open(&app->window, &window, path_in(folders->assets, "sprites/icon.svg").text,
                       error) &&
           ui_open(&app->ui, app->window.renderer, folders, error) &&
           devices_open(&app->devices, folders, options->mappings, &app->overlays.message, error);
}

static void free_app(App *app) {
    devices_close(&app->devices);
    if (app->ui.canvas.renderer)
        ui_close(&app->ui);
    window_close(&app->window);
    run_free(&app->run);
    exporting_close(&app->overlays.exporting);
    browser_free(&app->overlays.browser);
    free(app);
}

App *app_open(const System *system, const AppOptions *options, Error *error) {
    App *app = memory_zeroed(sizeof *app);
    Message *message = &app->overlays.message;
    app->system = system;
    app->outputs = options->outputs;
    app->sound.muted_at_start = options->muted;
    app->editor.message = message;
    app->editor.settings = &app->devices.settings;
    app->run = (Run){.editor = &app->editor,
                     .devices = &app->devices,
                     .message = message,
                     .seed = options->has_seed ? options->seed : (uint32_t)time(NULL),
                     .seed_is_fixed = options->has_seed,
                     .is_recorded = options->outputs.record != NULL};
    app->loop.last_frame = options->frames;
    ScreenId screen = options->screen;
    // A LÖVE or Unity project has no level to open, but is a project all the same.
    const char *path = options->level.level;
    Project project;
    const bool is_project = path && project_recognise(&project, path);
    const bool is_level = path && (!is_project || level_is_project(path));
    if (!open_files(app, options, error) ||
        (is_level && !screens_open_level(&app->screens, &screen, &options->level, error)) ||
        !open_window(app, options, error) || !outputs_open_log(&app->outputs, &app->run, error)) {
        screens_close(&app->screens);
        free_app(app);
        return NULL;
    }
    if (is_project) {
        const Message opened = *message;
        exporting_take_drop(&app->overlays.exporting, &app->screens.host, path);
        *message = message->is_error || !is_level ? *message : opened;
    }
    if (app->window.caveat)
        message_say(message, "%s", app->window.caveat);
    if (run_is_watched(&app->run)) {
        screens_show_replay(&app->screens);
        return app;
    }
    screens_show(&app->screens, screen);
    if (screen == SCREEN_PLAY && options->skips_title)
        app_carry_out(app, (Command){.action = ACTION_RETRY});
    return app;
}

bool app_close(App *app, Error *error) {
    Message *message = &app->overlays.message;
    bool ok = outputs_save_recording(&app->outputs, &app->screens, error);
    ok &= outputs_close_log(&app->outputs, &app->run, error);
    ok &= editor_autosave(&app->editor, error) || FAIL_AT(error, "the tuning was not saved");
    if (app->outputs.screenshot) {
        if (!app->window.display_lost)
            app_draw(app);
        ok &= window_screenshot(&app->window, app->outputs.screenshot, error);
    }
    *message = (Message){0};
    screens_close(&app->screens); // which enters the score of a run that is under way
    ok &= !message->is_error || FAIL(error, "the last run was not saved");
    free_app(app);
    return ok;
}
