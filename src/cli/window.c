#include "app/app.h"
#include "cli/cli.h"

static bool parse_size(const char *text, WindowOptions *window, Error *error) {
    char copy[64];
    FORMAT(copy, "%s", text);
    char *cross = strpbrk(copy, "xX");
    if (!cross)
        return FAIL(error, "expected WxH, such as 1280x720, not '%s'", copy);
    *cross = '\0';
    double width = 0;
    double height = 0;
    if (!number_parse_whole(copy, MIN_WINDOW_WIDTH, MAX_WINDOW_SIDE, &width, error) ||
        !number_parse_whole(cross + 1, MIN_WINDOW_HEIGHT, MAX_WINDOW_SIDE, &height, error))
        return false;
    window->width = (int)width;
    window->height = (int)height;
    return true;
}

bool cli_window_options(Invocation *call, WindowOptions *window) {
    const char *size = call->options.values[OPTION_SIZE];
    int renderer = RENDERER_AUTO;
    *window = (WindowOptions){1280, 720, call->options.values[OPTION_FULLSCREEN] != NULL,
                              RENDERER_AUTO, .may_shrink = !size};
    if (size && !parse_size(size, window, &call->error))
        return FAIL_AT(&call->error, "--size");
    const bool ok = option_choice(&call->options, OPTION_RENDERER, &renderer, &call->error);
    window->renderer = (RendererKind)renderer;
    return ok;
}

static bool read_options(Invocation *call, AppOptions *app) {
    const Options *options = &call->options;
    const char *const *values = options->values;
    Error *error = &call->error;
    int screen = values[OPTION_LEVEL] ? SCREEN_LAB : SCREEN_PLAY;
    double seed = 0;
    *app = (AppOptions){
        .skips_title = values[OPTION_SCREEN] || values[OPTION_RECORD] || values[OPTION_LOG] ||
                       values[OPTION_WAVES],
        .overrides = {values[OPTION_PRESET], options->sets, options->set_count},
        .outputs = {.record = values[OPTION_RECORD],
                    .log = values[OPTION_LOG],
                    .screenshot = values[OPTION_SCREENSHOT]},
        .replay = values[OPTION_REPLAY],
        .mappings = values[OPTION_MAPPINGS],
        .waves = values[OPTION_WAVES],
        .level = cli_level_request(options),
        .has_seed = values[OPTION_SEED] != NULL,
        .muted = values[OPTION_MUTE] != NULL,
    };
    if (app->has_seed && !number_parse_whole(values[OPTION_SEED], 0, UINT32_MAX, &seed, error))
        return FAIL_AT(error, "--seed");
    if (!cli_window_options(call, &app->window) ||
        !option_choice(options, OPTION_SCREEN, &screen, error) ||
        !option_whole(options, OPTION_FRAMES, 1, INT32_MAX, &app->frames, error))
        return false;
    app->screen = (ScreenId)screen;
    app->seed = (uint32_t)seed;
    if (level_request_changes(&app->level) && !app->level.level)
        return FAIL(error, "--solid, --as, --start and --goal need --level");
    if (app->level.level && app->replay)
        return FAIL(error, "--level and --replay cannot be used together: a replay has its level");
    if (app->waves && app->replay)
        return FAIL(error, "--waves and --replay cannot be used together: a replay has its waves");
    return !app->outputs.record || !app->replay ||
           FAIL(error, "--record and --replay cannot be used together");
}

Status cli_window(Invocation *call) {
    AppOptions options;
    Error unsaved;
    if (!read_options(call, &options))
        return STATUS_BAD_INPUT;
    const bool saves = system_open_user_folder(call->system, &unsaved);
    App *app = app_open(call->system, &options, &call->error);
    if (!app)
        return STATUS_BAD_INPUT;
    if (!saves)
        message_fail(&app->overlays.message, &unsaved);
    while (app_frame(app)) {
    }
    return app_close(app, &call->error) ? STATUS_DONE : STATUS_BAD_INPUT;
}
