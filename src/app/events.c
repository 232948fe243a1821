#include "app/events.h"

#include "app/drops.h"
#include "app/presses.h"

// No release will come for whatever is down.
static void let_go(App *app) {
    app->ui.mouse.down = false;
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
        drop_open(&app->screens, event->drop.file);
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
