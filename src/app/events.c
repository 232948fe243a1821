// Reads the keyboard, the pads, the mouse and the window.
#include "app/app.h"

static void press(App *app, Control control) {
    Shell *shell = &app->shell;
    const bool in_menu = shell->menu.depth > 0 || shell->entry.kind != ENTRY_NONE;
    unsigned scope = SCREENS[app->screen]->scope | (in_menu ? SCOPE_MENU : 0);
    if (menu_shows(&shell->menu, PAGE_PRESETS))
        scope |= SCOPE_LAB; // for pinning
    if (control >= FIRST_PAD_CONTROL && !shell_takes_buttons(shell))
        return;
    app_carry_out(app, (Command){controls_press(&shell->controls, control, scope, shell->now), 0});
}

static void handle_key(App *app, const SDL_KeyboardEvent *event) {
    Shell *shell = &app->shell;
    const SDL_Scancode key = event->keysym.scancode;
    if (event->state == SDL_RELEASED)
        controls_release(&shell->controls, (Control)key);
    else if (shell->entry.kind != ENTRY_NONE && (!event->repeat || key == SDL_SCANCODE_BACKSPACE))
        app_type_key(app, key);
    else if (!event->repeat &&
             !(event->keysym.mod & (KMOD_LALT | KMOD_GUI))) // those are the desktop's
        press(app, (Control)key);
}

static void handle_window(App *app, const SDL_WindowEvent *event) {
    Shell *shell = &app->shell;
    switch (event->event) {
    case SDL_WINDOWEVENT_MINIMIZED:
    case SDL_WINDOWEVENT_HIDDEN:
    case SDL_WINDOWEVENT_FOCUS_LOST:
        app->minimised |= event->event != SDL_WINDOWEVENT_FOCUS_LOST;
        shell->focused &= event->event != SDL_WINDOWEVENT_FOCUS_LOST;
        shell->ui.mouse.down = false;
        controls_release_all(&shell->controls);
        app_interrupt(app);
        break;
    case SDL_WINDOWEVENT_FOCUS_GAINED:
        shell->focused = true; // and so it is showing
        // fall through
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_SHOWN: app->minimised = false; break;
    case SDL_WINDOWEVENT_DISPLAY_CHANGED: window_find_frame_rate(&shell->window); break;
    default: break;
    }
}

static void handle_pads(App *app, const SDL_Event *event) {
    Shell *shell = &app->shell;
    const int count = shell->pads.count;
    const PadChange change = pads_handle(&shell->pads, event, shell->now);
    for (int control = 0; control < PAD_CONTROLS && (change.pressed | change.released); control++) {
        if (change.released >> control & 1)
            controls_release(&shell->controls, FIRST_PAD_CONTROL + control);
        if (change.pressed >> control & 1)
            press(app, FIRST_PAD_CONTROL + control);
    }
    if (shell->pads.count == 0)
        shell->controls.last_used = DEVICE_KEYS;
    if (change.pressed || change.devices_changed)
        app->redraws = 2;
    if (app->screen == SCREEN_PAD) // which shows all this itself
        return;
    if (change.lost_active) {
        app_interrupt(app);
        shell_say(shell, "The pad was unplugged.");
    } else if (shell->pads.count > count) {
        const Pad *pad = &shell->pads.pads[shell->pads.count - 1];
        shell_say(shell, "%s is connected%s.", pad_facts(pad).name,
                  pad->controller ? "" : ", but needs mapping on the Pad screen");
    }
}

static void handle(App *app, const SDL_Event *event) {
    Shell *shell = &app->shell;
    ui_handle(&shell->ui, event);
    switch (event->type) {
    case SDL_QUIT: app->quit = true; break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: handle_key(app, &event->key); break;
    case SDL_TEXTINPUT: app_type_text(&shell->entry, event->text.text); break;
    case SDL_WINDOWEVENT: handle_window(app, &event->window); break;
    case SDL_MOUSEBUTTONDOWN: shell->controls.last_used = DEVICE_KEYS; break;
    case SDL_DROPFILE:
        app_open_file(app, event->drop.file);
        SDL_free(event->drop.file);
        break;
    case SDL_DROPTEXT: SDL_free(event->drop.file); break;
    default: break;
    }
    // A noisy stick must not keep a paused window drawing.
    if (event->type >= SDL_JOYAXISMOTION && event->type < SDL_FINGERDOWN)
        handle_pads(app, event);
    else
        app->redraws = 2;
}

static void sample(App *app, const SDL_Event *event) {
    if (SCREENS[app->screen]->sample)
        SCREENS[app->screen]->sample(app->screens[app->screen], &app->shell, event);
}

void app_handle_events(App *app) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        handle(app, &event);
        sample(app, &event);
    }
    sample(app, NULL);
}
