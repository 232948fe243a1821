#include "support/rig.h"

static double fake_now(void *rig) {
    return ((Rig *)rig)->time;
}

static void fake_sleep(void *user, double seconds) {
    Rig *rig = user;
    rig->time += seconds;
    rig->sleeps++;
    if (rig->on_sleep)
        rig->on_sleep(rig);
}

void rig_prepare(Rig *rig) {
    *rig = (Rig){.system = {.clock = {fake_now, fake_sleep, rig}, .folders = scratch_folders()},
                 .time = 1000};
    SDL_Quit();
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy"); // a benchmark overrides this from the environment
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    // Whatever real pads the machine has are kept out of the tests.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000");
}

void rig_open(Rig *rig, AppOptions options) {
    Error error;
    if (options.window.width == 0)
        options.window =
            (WindowOptions){.width = 640, .height = 360, .renderer = RENDERER_SOFTWARE};
    options.has_seed = true;
    rig->app = app_open(&rig->system, &options, &error);
    assert_ok(rig->app != NULL, error);
    if (options.screen == SCREEN_LAB && !rig->keeps_first_race)
        screens_act(&rig->app->screens, (Command){.action = ACTION_UNPIN});
    rig_frames(rig, 1);
}

void rig_close(Rig *rig) {
    Error error;
    assert_ok(app_close(rig->app, &error), error);
    rig->app = NULL;
    rig->pad = NULL;
}

void rig_start(Rig *rig, ScreenId screen, const char *set) {
    rig_prepare(rig);
    rig_open(rig, (AppOptions){.screen = screen,
                               .skips_title = true,
                               .overrides = {NULL, &set, set != NULL}});
}

void rig_frames(Rig *rig, int count) {
    for (int i = 0; i < count; i++)
        app_frame(rig->app);
}

void rig_wait(Rig *rig, double seconds) {
    for (const double end = rig->time + seconds; rig->time < end;)
        rig_frames(rig, 1);
}

Timeline *rig_timeline(const Rig *rig) {
    return screens_timeline(&rig->app->screens, rig->app->screens.shown);
}

const char *rig_message(const Rig *rig) {
    return rig->app->overlays.message.text;
}

const World *rig_world(const Rig *rig) {
    return &rig_timeline(rig)->world;
}

const SrParams *rig_params(const Rig *rig) {
    return editor_params(&rig->app->editor);
}

void push_key(SDL_Scancode key, bool down) {
    // A Cyrillic key code, as a Russian layout would give: only the position may matter.
    SDL_PushEvent(&(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                       .state = down,
                                       .keysym = {.scancode = key, .sym = 0x444}}});
}

void rig_shortcut(Rig *rig, SDL_Keymod modifiers, SDL_Scancode key, SDL_Keycode symbol) {
    for (int down = 1; down >= 0; down--) {
        SDL_PushEvent(&(SDL_Event){
            .key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                    .state = (Uint8)down,
                    .keysym = {.scancode = key, .sym = symbol, .mod = (Uint16)modifiers}}});
        rig_frames(rig, 1);
    }
}

void push_window_event(SDL_WindowEventID what) {
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)what}});
}

void push_text(const char *text) {
    SDL_Event event = {.type = SDL_TEXTINPUT};
    FORMAT(event.text.text, "%s", text);
    SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0);
}

void push_drop(const char *path) {
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
}

void push_mouse(Uint32 type, double x, double y) {
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = (int)x, .y = (int)y}});
    if (type != SDL_MOUSEMOTION)
        SDL_PushEvent(&(SDL_Event){
            .button = {.type = type, .button = SDL_BUTTON_LEFT, .x = (int)x, .y = (int)y}});
}

void rig_tap(Rig *rig, SDL_Scancode key) {
    for (int down = 1; down >= 0; down--) {
        push_key(key, down);
        rig_frames(rig, 1);
    }
}

void rig_tap_button(Rig *rig, SDL_GameControllerButton button) {
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(rig->pad, button, (Uint8)down);
        rig_frames(rig, 1);
    }
}

void rig_click(Rig *rig, double x, double y) {
    push_mouse(SDL_MOUSEBUTTONDOWN, x, y);
    push_mouse(SDL_MOUSEBUTTONUP, x, y);
    rig_frames(rig, 2);
}

Colour rig_pixel(const Rig *rig, SrVec at) {
    const double scale = rig->app->ui.canvas.scale;
    const SDL_Rect pixel = {(int)(at.x * scale), (int)(at.y * scale), 1, 1};
    Colour colour = 0;
    assert_int_equal(SDL_RenderReadPixels(rig->app->window.renderer, &pixel,
                                          SDL_PIXELFORMAT_RGBA8888, &colour, sizeof colour),
                     0);
    return colour | 0xFF;
}

SrVec rig_stage_point(const Rig *rig, SrVec px) {
    const Layout *layout = &rig->app->overlays.layout;
    return (SrVec){layout->stage.x + px.x * layout->zoom, layout->stage.y + px.y * layout->zoom};
}

void rig_choose(Rig *rig, const char *label) {
    Menu *menu = &rig->app->overlays.menu;
    assert_true(menu->depth > 0);
    rig_wait(rig, menu->guard_seconds);
    for (int tries = 0; strncmp(menu->items[menu_selected(menu)].label, label, strlen(label)) != 0;
         tries++) {
        assert_true(tries < menu->count);
        if (rig->pad)
            rig_tap_button(rig, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        else
            rig_tap(rig, SDL_SCANCODE_DOWN);
    }
    if (rig->pad)
        rig_tap_button(rig, SDL_CONTROLLER_BUTTON_A);
    else
        rig_tap(rig, SDL_SCANCODE_RETURN);
}

static int note_rumble(void *user, Uint16 low, Uint16 high) {
    Rumble *rumble = user;
    *rumble = (Rumble){rumble->calls + 1, low, high};
    return 0;
}

SDL_Joystick *plug_pad(const char *name, bool mapped, Rumble *rumble) {
    const SDL_VirtualJoystickDesc description = {
        .version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
        .type = mapped ? SDL_JOYSTICK_TYPE_GAMECONTROLLER : SDL_JOYSTICK_TYPE_UNKNOWN,
        .naxes = 6,
        .nbuttons = 15,
        .nhats = !mapped,
        .name = name,
        .userdata = rumble,
        .Rumble = rumble ? note_rumble : NULL,
    };
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    assert_non_null(pad);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, INT16_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MIN);
    return pad;
}

void unplug_pad(SDL_Joystick *pad) {
    for (int index = 0; index < SDL_NumJoysticks(); index++)
        if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(pad))
            SDL_JoystickDetachVirtual(index);
    SDL_JoystickClose(pad);
}

void tilt_stick(SDL_Joystick *pad, StickSide side, double x, double y) {
    SDL_JoystickSetVirtualAxis(pad, 2 * (int)side, (Sint16)lround(clamp(x, -1, 1) * INT16_MAX));
    SDL_JoystickSetVirtualAxis(pad, 2 * (int)side + 1, (Sint16)lround(clamp(y, -1, 1) * INT16_MAX));
}

SrVec hand_resting(double seconds, SrVec drift) {
    if (seconds > 0.1 && seconds < 0.3)
        return (SrVec){-0.9, 0.2}; // the wiggle
    return (SrVec){drift.x + 0.004 * cos(seconds * 200), drift.y + 0.004 * sin(seconds * 200)};
}

SrVec hand_sweeping(double seconds, double share_of_turn, bool square) {
    const double angle = 2 * SR_PI * share_of_turn * fmod(seconds / 3.6, 1);
    const double radius = square ? 1 / greater(fabs(cos(angle)), fabs(sin(angle))) : 1;
    return (SrVec){radius * cos(angle), radius * sin(angle)};
}

SrVec hand_flicking(double seconds, double snapback, double snapback_seconds) {
    const double since_release = fmod(seconds, 0.713) - 0.3;
    return (SrVec){since_release < 0 ? 1 : since_release < snapback_seconds ? -snapback : 0, 0};
}
