// The frame loop: clock time becomes fixed ticks, and frames keep to the display.

#include "app/state.h"
#include "motion/scalar.h"

#include <sinerun/params.h>

#include <math.h>

// On a 60 Hz display this lag holds. It is small, so input shows at once, yet clear of zero, where
// jitter would make frames of no ticks and two.
static const double RESTING_LAG = 0.15;

Pacer pacer_start(double now) {
    return (Pacer){.last_time = now, .lag = RESTING_LAG, .next_frame = now};
}

int pacer_ticks(Pacer *pacer, double now, double speed) {
    const double due = (now - pacer->last_time) * SR_TICKS_PER_SECOND * speed - pacer->lag;
    const double ticks = greater(ceil(due), 0);
    pacer->last_time = now;
    pacer->lag = speed == 0 || ticks > MAX_CATCH_UP ? RESTING_LAG : lesser(ticks - due, 1);
    return (int)lesser(ticks, MAX_CATCH_UP);
}

double pacer_next_frame(Pacer *pacer, double now, double frames_per_second) {
    pacer->next_frame = greater(pacer->next_frame + 1 / frames_per_second, now);
    return pacer->next_frame;
}

static const double CHORES_SECONDS = 0.25; // between looks at the files
static const double IDLE_SECONDS = 0.03;   // between looks at the input while nothing moves
static const double POLL_SECONDS = 0.001;  // and while a screen polls

// Ticks that are due after this long are dropped, so that a huge swarm slows the game but not the
// keys.
static const double CATCH_UP_SECONDS = 0.008;

static void reload_preset(Editor *editor, Loop *loop) {
    Error error;
    const ReloadResult reload = history_watch(&editor->history, &error);
    if (reload == RELOAD_DONE)
        message_say(editor->message, "Reloaded %s.", editor->history.now.source.path.text);
    else if (reload == RELOAD_FAILED)
        message_fail(editor->message, &error);
    if (reload != RELOAD_NONE)
        loop_redraw(loop);
    editor_measure(editor);
}

static void autosave(Editor *editor, Loop *loop) {
    Error error;
    const bool failed = !editor_autosave(editor, &error);
    if (failed && !loop->autosave_failed) {
        error_prefix(&error, "the tuning is not being saved");
        message_fail(editor->message, &error);
        loop_redraw(loop);
    }
    loop->autosave_failed = failed;
}

// Only what the user has changed is stored, so --size and --fullscreen are for one run.
static void remember_window(App *app) {
    Settings *settings = &app->devices.settings;
    const Settings before = *settings;
    const WindowShape shape = window_shape(&app->window);
    const WindowShape last = app->loop.shape;
    app->loop.shape = shape;
    if (shape.fullscreen != last.fullscreen) {
        settings->fullscreen = shape.fullscreen;
    } else if (!shape.fullscreen && (shape.width != last.width || shape.height != last.height)) {
        settings->window_width = shape.width;
        settings->window_height = shape.height;
    } else {
        return;
    }
    Error ignored; // the window would only open at its usual size
    settings_save(&before, settings, &app->system->folders, &ignored);
}

static void do_chores(App *app) {
    const Controls *controls = &app->devices.controls;
    Loop *loop = &app->loop;
    if (loop->now < loop->next_chores && !loop->quit)
        return;
    loop->next_chores = loop->now + CHORES_SECONDS;
    reload_preset(&app->editor, loop);
    remember_window(app);
    // Not in the middle of a drag or a held key, which would mean a write every time.
    if (!app->ui.mouse.down && !controls_is_held(controls, controls->repeating))
        autosave(&app->editor, loop);
}

// While the keys are in use the last pad's calibration stays, so that they can tune it.
static void follow_driving_pad(Editor *editor, Devices *devices) {
    const Pad *pad = devices_pad(devices);
    if (pad && !devices->controls.has_used_keys)
        devices->controls.last_used = DEVICE_PAD;
    if (pad)
        editor_use_pad(editor, pad_facts(pad).guid);
    else if (devices->pads.count == 0)
        editor_use_pad(editor, "");
}

// Returns how fast time should run.
static double update(App *app) {
    Loop *loop = &app->loop;
    app_carry_out(app, (Command){.action = controls_repeat(&app->devices.controls, loop->now)});
    follow_driving_pad(&app->editor, &app->devices);
    do_chores(app);
    exporting_update(&app->overlays.exporting, &app->screens.host);
    const bool polled = loop->pace.polls;
    loop->pace = screens_update(&app->screens);
    if (loop->pace.polls != polled) // waiting for vsync would leave gaps in the polling
        window_set_vsync(&app->window, !loop->pace.polls);
    return loop->minimised || field_is_open(&app->overlays.field) ? 0 : loop->pace.speed;
}

static void take_ticks(App *app, int ticks) {
    if (ticks == 0)
        return;
    const Clock *clock = &app->system->clock;
    const double began = clock_now(clock);
    int taken = 0;
    for (; taken == 0 || (taken < ticks && clock_now(clock) - began < CATCH_UP_SECONDS); taken++)
        screens_tick(&app->screens, devices_take_input(&app->devices));
    timings_add_tick(&app->loop.timings, (clock_now(clock) - began) / taken);
    outputs_flush_log(&app->outputs, &app->run);
}

// Returns whether it has just gone.
static bool age_message(Message *message, double seconds) {
    const bool showed = message_shows(message);
    message->seconds_left -= showed ? seconds : 0;
    return showed && !message_shows(message);
}

static void present(App *app, double gap) {
    Loop *loop = &app->loop;
    Ui *ui = &app->ui;
    art_ration(&ui->art, loop->frame == 0 ? 0 : 1);
    app_draw(app);
    art_end_ration(&ui->art);
    SDL_RenderPresent(app->window.renderer);
    timings_add_frame(&loop->timings, clock_now(&app->system->clock) - loop->now, gap);
    loop->frame++;
    loop->redraws = max_int(loop->redraws - 1, ui->art.settling);
    loop->quit |= loop->frame == loop->last_frame;
    for (int i = 0; i < ui->command_count; i++)
        app_carry_out(app, ui->commands[i]);
    if (!loop->quit && !fonts_warm(&ui->fonts))
        art_warm(&ui->art);
}

static void wait_for_next_frame(App *app, double frames_per_second) {
    const Clock *clock = &app->system->clock;
    const bool polls = app->loop.pace.polls;
    double now = clock_now(clock);
    const double deadline = pacer_next_frame(&app->loop.pacer, now, frames_per_second);
    if (!polls && now < deadline)
        clock_sleep(clock, deadline - now);
    while (polls && now < deadline) {
        clock_sleep(clock, lesser(POLL_SECONDS, deadline - now));
        app_handle_events(app);
        now = clock_now(clock);
    }
}

bool app_frame(App *app) {
    Loop *loop = &app->loop;
    const double now = clock_now(&app->system->clock);
    const bool is_first = loop->frame == 0;
    const double gap = is_first ? 0 : now - loop->now;
    loop->now = now;
    if (is_first) {
        loop->pacer = pacer_start(now);
        loop->shape = window_shape(&app->window);
    }
    const bool message_went = age_message(&app->overlays.message, gap);
    app->overlays.menu.guard_seconds -= gap;
    app_handle_events(app);
    const double speed = update(app);
    if (!app->window.display_lost)
        window_keep_awake(speed > 0 && !menu_is_open(&app->overlays.menu));
    if (!is_first) // opening the audio device is slow, so the first picture does not wait for it
        sound_update(&app->sound, &app->devices, now,
                     speed > 0 || menu_shows(&app->overlays.menu, PAGE_SETTINGS),
                     screens_shown(&app->screens)->has_music);
    take_ticks(app, pacer_ticks(&loop->pacer, now, speed));
    if (speed == 0) // a tap during a pause is not for the tick after it
        app->devices.controls.tapped = 0;
    loop->lag = speed > 0 ? loop->pacer.lag : 0;

    if (speed > 0 || loop->pace.changed || is_first || message_went)
        loop_redraw(loop);
    const bool is_due = (loop->redraws > 0 && !loop->minimised) || loop->last_frame > 0;
    const bool draws = is_due && !app->window.display_lost;
    if (draws)
        present(app, gap);
    if (!loop->quit)
        wait_for_next_frame(app, draws ? app->window.frame_rate : 1 / IDLE_SECONDS);
    return !loop->quit;
}
