// Reads the keyboard, the pads, the mouse and the window, and says what each press means now.

#include "app/state.h"
#include "input/controls.h"

static unsigned scope_of(const App *app) {
    const Menu *menu = &app->overlays.menu;
    unsigned scope = app_scope(app);
    if (overlays_take_input(&app->overlays))
        scope |= SCOPE_MENU;
    if (menu_shows(menu, PAGE_PRESETS) || menu_shows(menu, PAGE_RECENT))
        scope |= SCOPE_LAB; // for pinning
    return scope;
}

static Action meaning_of(const App *app, Control control) {
    return bindings_lookup(&app->devices.controls.bindings, control, scope_of(app));
}

static void release_buttons(Controls *controls, const PadChange *change) {
    for (int control = 0; control < PAD_CONTROLS; control++)
        if (change->released >> control & 1)
            controls_release(controls, FIRST_PAD_CONTROL + control);
}

// Whether the press was for the action that is being rebound.
static bool rebinds(App *app, Control control) {
    Overlays *overlays = &app->overlays;
    if (overlays->rebinding == ACTION_NONE || !menu_shows(&overlays->menu, PAGE_CONTROLS))
        return false;
    if (controls_rebind(&app->devices, &app->system->folders, overlays->rebinding, control,
                        &overlays->message))
        overlays->rebinding = ACTION_NONE;
    return true;
}

static void press(App *app, Control control) {
    Controls *controls = &app->devices.controls;
    Menu *menu = &app->overlays.menu;
    if (menu_is_open(menu) && menu->guard_seconds > 0 &&
        bindings_lookup(&controls->bindings, control, SCOPE_PLAY) == ACTION_JUMP) {
        menu_guard(menu);
        return;
    }
    app_carry_out(
        app, (Command){.action = controls_press(controls, control, scope_of(app), app->loop.now)});
}

// A pad is held all the while, so a brush against it tunes only where that can be seen.
static void app_handle_buttons(App *app, const PadChange *change) {
    release_buttons(&app->devices.controls, change);
    for (int button = 0; button < PAD_CONTROLS; button++) {
        const Control control = FIRST_PAD_CONTROL + button;
        if (change->pressed >> button & 1 && app_obeys_pads(app) && !rebinds(app, control) &&
            (app_panel_mode(app) == PANEL_FULL || !action_tunes(meaning_of(app, control))))
            press(app, control);
    }
}

static void paste(TextField *field) {
    char *text = SDL_GetClipboardText();
    if (!text)
        return;
    char *line = text_trim(text);
    line[strcspn(line, "\r\n")] = '\0';
    text_make_printable(line);
    field_type(field, line);
    SDL_free(text);
}

// These keys are fixed, since a user's binding may be a letter that is being typed.
static void type_key(App *app, SDL_Scancode key, Action shortcut, bool repeat) {
    if (key == SDL_SCANCODE_BACKSPACE)
        field_erase(&app->overlays.field);
    else if (shortcut == ACTION_PASTE)
        paste(&app->overlays.field);
    else if (!repeat && shortcut == ACTION_FULLSCREEN)
        window_toggle_fullscreen(&app->window);
    else if (!repeat && (key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER))
        app_carry_out(app, (Command){.action = ACTION_CHOOSE});
    else if (!repeat && key == SDL_SCANCODE_ESCAPE)
        app_carry_out(app, (Command){.action = ACTION_BACK});
}

static void press_key(App *app, SDL_Scancode key, SDL_Keymod modifiers) {
    const Action action = meaning_of(app, (Control)key);
    if (!shortcut_lets_through(modifiers, action))
        return;
    if (action_steers(action)) {
        const PadChange change = pads_yield(&app->devices.pads);
        release_buttons(&app->devices.controls, &change);
    }
    press(app, (Control)key);
}

static void app_handle_key(App *app, const SDL_KeyboardEvent *event) {
    Controls *controls = &app->devices.controls;
    const SDL_Scancode key = window_scancode(&event->keysym);
    const SDL_Keymod modifiers = shortcut_modifiers(controls, event->keysym.mod);
    const Action shortcut = shortcut_for(modifiers, key, event->keysym.sym);
    if (event->state == SDL_RELEASED)
        controls_release(controls, (Control)key);
    else if (field_is_open(&app->overlays.field))
        type_key(app, key, shortcut, event->repeat);
    else if (!event->repeat && rebinds(app, (Control)key))
        return;
    else if (shortcut != ACTION_NONE && (!event->repeat || action_repeats(shortcut)))
        app_carry_out(app, (Command){.action = shortcut});
    else if (!event->repeat)
        press_key(app, key, modifiers);
}

// No release will come for whatever is down.
static void let_go(App *app) {
    app->ui.mouse.down = false;
    app->overlays.rebinding = ACTION_NONE;
    controls_release_all(&app->devices.controls);
    screens_interrupt(&app->screens);
}

static void handle_window(App *app, const SDL_WindowEvent *event) {
    switch (event->event) {
    case SDL_WINDOWEVENT_MINIMIZED:
    case SDL_WINDOWEVENT_HIDDEN:
        app->loop.minimised = true;
        let_go(app);
        break;
    case SDL_WINDOWEVENT_FOCUS_LOST:
        app->devices.focused = false;
        let_go(app);
        break;
    case SDL_WINDOWEVENT_FOCUS_GAINED:
        app->devices.focused = true;
        app->loop.minimised = false;
        break;
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_SHOWN: app->loop.minimised = false; break;
    case SDL_WINDOWEVENT_DISPLAY_CHANGED: window_find_frame_rate(&app->window); break;
    default: break;
    }
}

static void tell_of_plugging(App *app, const PadChange *change, int count_before) {
    const Pads *pads = &app->devices.pads;
    Message *message = &app->overlays.message;
    if (change->lost_active) {
        screens_interrupt(&app->screens);
        message_say(message, "The pad was unplugged.");
    } else if (pads->count > count_before) {
        const Pad *pad = &pads->pads[pads->count - 1];
        message_say(message, "%s is connected%s.", pad_facts(pad).name,
                    pad->controller ? "" : ", but needs mapping on the Pad screen");
    }
}

static void handle_pads(App *app, const SDL_Event *event) {
    Devices *devices = &app->devices;
    const int count_before = devices->pads.count;
    const PadChange change = pads_handle(&devices->pads, event, app->loop.now);
    app_handle_buttons(app, &change);
    if (devices->pads.count == 0)
        devices->controls.last_used = DEVICE_KEYS;
    // Not for every event, or a noisy stick would keep a paused window drawing.
    if (change.pressed || change.devices_changed)
        loop_redraw(&app->loop);
    if (!screens_shown(&app->screens)->shows_pads)
        tell_of_plugging(app, &change, count_before);
}

static void handle_desktop(App *app, const SDL_Event *event) {
    ui_handle(&app->ui, event);
    loop_redraw(&app->loop);
    switch (event->type) {
    case SDL_QUIT: app->loop.quit = true; break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: app_handle_key(app, &event->key); break;
    case SDL_TEXTINPUT: field_type(&app->overlays.field, event->text.text); break;
    case SDL_WINDOWEVENT: handle_window(app, &event->window); break;
    case SDL_MOUSEBUTTONDOWN:
        app->devices.controls.last_used = DEVICE_KEYS;
        app->devices.controls.has_used_keys = true;
        break;
    case SDL_DROPFILE:
        drop_open(&app->screens, &app->overlays.exporting, event->drop.file);
        SDL_free(event->drop.file);
        break;
    case SDL_DROPTEXT: SDL_free(event->drop.file); break;
    default: break;
    }
}

// SDL numbers the joysticks' and controllers' events in one block.
static bool is_from_a_pad(const SDL_Event *event) {
    return event->type >= SDL_JOYAXISMOTION && event->type < SDL_FINGERDOWN;
}

void app_handle_events(App *app) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (is_from_a_pad(&event))
            handle_pads(app, &event);
        else
            handle_desktop(app, &event);
        screens_hear(&app->screens, &event);
    }
    screens_hear(&app->screens, NULL);
}
