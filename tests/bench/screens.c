// Milliseconds a frame. Needs a display: run with SDL_VIDEODRIVER set, as scripts/bench does.
//   bench_screens gpu|software HEIGHT    a table row: Play, the Lab and Pad
//   bench_screens scrub SET...           a table row for the swarm preset, with these values
//   bench_screens                        resizing
#include "support/rig.h"
#include "tuning/tunables.h"

enum { FRAMES = 121 };

static double median_ms(Rig *rig, int frames, void (*before)(Rig *rig, int frame)) {
    const System real = system_find();
    double seconds[FRAMES];
    for (int frame = 0; frame < frames; frame++) {
        const double began = clock_now(&real.clock);
        if (before)
            before(rig, frame);
        rig_frames(rig, 1);
        seconds[frame] = clock_now(&real.clock) - began;
    }
    return 1000 * number_median(seconds, frames);
}

// Back and forth, so that the plots have something to show.
static void run_about(Rig *rig, int frame) {
    (void)rig;
    if (frame % 60 == 0 || frame % 60 == 45)
        push_key(frame / 60 % 2 ? SDL_SCANCODE_LEFT : SDL_SCANCODE_RIGHT, frame % 60 == 0);
}

static void resize(Rig *rig, int frame) {
    SDL_SetWindowSize(rig->app->window.window, 1280 + 8 * frame, 720 + 4 * frame);
}

static void open_on(Rig *rig, ScreenId screen, WindowOptions window, Overrides overrides) {
    rig_prepare(rig);
    rig_open(rig, (AppOptions){.screen = screen,
                               .window = window,
                               .skips_title = true,
                               .muted = true,
                               .overrides = overrides});
    window_set_vsync(&rig->app->window, false);
    rig->app->window.frame_rate = SR_TICKS_PER_SECOND;
    if (screen == SCREEN_PAD)
        rig->pad = plug_pad("Pad", true, NULL);
    World *world = &rig_timeline(rig)->world;
    if (screen == SCREEN_PLAY) { // the finale, with a player who cannot be hurt
        world->arena.wave = 7;
        world->health.safe_ticks = INT32_MAX;
    }
    for (int tick = 0; tick < 900; tick++)
        screens_tick(&rig->app->screens, (TickInput){0});
}

static void time_screens(RendererKind renderer, int height) {
    for (ScreenId screen = 0; screen < SCREEN_COUNT; screen++) {
        Rig rig;
        open_on(&rig, screen,
                (WindowOptions){.width = height * 16 / 9, .height = height, .renderer = renderer},
                (Overrides){0});
        median_ms(&rig, FRAMES / 2, run_about);
        printf(" %.2f |", median_ms(&rig, FRAMES, run_about));
        rig_close(&rig);
    }
    puts("");
}

static const WindowOptions USUAL_WINDOW = {
    .width = 1280, .height = 720, .renderer = RENDERER_SOFTWARE};

// Half a second at a time, mostly backwards. Each step waits until the right picture is up, which
// with a huge swarm takes several frames.
static void time_scrubbing(const char **sets, int set_count) {
    enum { STEPS = 41, MOST_FRAMES = 10000 };
    const System real = system_find();
    double frames[MOST_FRAMES];
    double waits[STEPS];
    int count = 0;
    Rig rig;
    open_on(&rig, SCREEN_LAB, USUAL_WINDOW,
            (Overrides){.preset = "swarm", .sets = sets, .set_count = set_count});
    for (int step = 0; step < STEPS; step++) {
        double began = clock_now(&real.clock);
        app_carry_out(rig.app,
                      (Command){.action = step % 20 < 12 ? ACTION_SCRUB_BACK : ACTION_SCRUB_ON});
        waits[step] = 0;
        do {
            rig_frames(&rig, 1);
            const double now = clock_now(&real.clock);
            waits[step] += frames[count++] = 1000 * (now - began);
            began = now;
        } while (!timeline_has_arrived(rig_timeline(&rig)) && count < MOST_FRAMES - STEPS);
    }
    const double frame = number_median(frames, count); // which sorts them
    const double wait = number_median(waits, STEPS);
    printf(" %.1f | %.1f | %.0f | %.0f |\n", frame, frames[count - 1], wait, waits[STEPS - 1]);
    rig_close(&rig);
}

static void time_resizing(void) {
    Rig rig;
    open_on(&rig, SCREEN_PLAY, USUAL_WINDOW, (Overrides){0});
    printf("resizing: %.2f ms\n", median_ms(&rig, 31, resize));
    rig_close(&rig);
}

int main(int argc, char **argv) {
    if (argc < 3)
        time_resizing();
    else if (strcmp(argv[1], "scrub") == 0)
        time_scrubbing((const char **)argv + 2, argc - 2);
    else
        time_screens(strcmp(argv[1], "gpu") == 0 ? RENDERER_GPU : RENDERER_SOFTWARE,
                     (int)strtol(argv[2], NULL, 10));
    return remove_scratch(NULL);
}
