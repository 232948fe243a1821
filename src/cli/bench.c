// Times the game's own tick and frame on the work of tests/bench/love: a swarm that stays on the
// stage, as the median of nine rounds.
#include "app/app.h"
#include "cli/cli.h"

enum { ROUNDS = 9, STEPS_A_ROUND = 5000000, MOST_TICKS_A_ROUND = 10000, MOST_AGES = 100000 };

enum { FRAMES_A_ROUND = 5, WARM_UP_FRAMES = 3 };

static bool swarm_params(Invocation *call, double hspeed, SrParams *params) {
    *params = call->tuning.params;
    params->spawn = (SrSpawnParams){.formation = SR_FORMATION_SWARM, .rate = SR_TICKS_PER_SECOND};
    params->enemy.hspeed = hspeed;
    params->enemy.life = (int)sr_param_find("enemy.life")->max;
    return option_whole(&call->options, OPTION_ENEMIES, 1, SR_MAX_ENEMIES, &params->spawn.count,
                        &call->error) &&
           (params->spawn.count > 0 ||
            FAIL(&call->error, "bench needs --enemies, such as --enemies 20000"));
}

// A hit would end the tick's search early, so the player is held where no head can reach. Every
// head is then tested in every tick, as the peer's are.
static void step_out_of_reach(World *world, const SrParams *params) {
    world->player = (SrPlayer){.y = -1000, .airborne = true};
    world_step(world, params, (TickInput){0});
}

Status cli_bench_step(Invocation *call) {
    const Clock *clock = &call->system->clock;
    SrParams params;
    int ages = 1;
    if (!swarm_params(call, 1e-4, &params) ||
        !option_whole(&call->options, OPTION_AGES, 1, MOST_AGES, &ages, &call->error))
        return STATUS_BAD_INPUT;
    params.player.view = SR_VIEW_SIDE; // the top view wraps round, and has nowhere out of reach
    const int64_t count = params.spawn.count;
    const int repeats = min_int((int)((STEPS_A_ROUND - 1) / count + 1), MOST_TICKS_A_ROUND);
    double seconds[ROUNDS];
    World world = {0};
    world_start(&world, MODE_LAB, NULL, 1, &params);
    for (int age = 1; age <= ages; age++) {
        params.spawn.count = (int)((count * age + ages - 1) / ages);
        world_step(&world, &params, (TickInput){0});
    }
    for (int round = 0; round < ROUNDS; round++) {
        const double began = clock_now(clock);
        for (int i = 0; i < repeats; i++)
            step_out_of_reach(&world, &params);
        seconds[round] = (clock_now(clock) - began) / repeats;
    }
    fprintf(call->out, "ns_per_enemy=%.3f\n",
            number_median(seconds, ROUNDS) / params.spawn.count * 1e9);
    world_free(&world);
    return STATUS_DONE;
}

// On this clock waiting takes no time and work takes none either, so each frame runs one tick.
static double paper_now(void *time) {
    return *(double *)time;
}

static void paper_sleep(void *time, double seconds) {
    *(double *)time += seconds;
}

Status cli_bench_frame(Invocation *call) {
    const Clock *clock = &call->system->clock;
    double paper_time = 0;
    System system = {.clock = {paper_now, paper_sleep, &paper_time},
                     .folders = call->system->folders};
    system.folders.user[0] = '\0'; // the user's files are neither read nor written
    AppOptions options = {.screen = SCREEN_LAB,
                          .outputs.screenshot = call->options.values[OPTION_SCREENSHOT],
                          .has_seed = true,
                          .muted = true};
    Tuning swarm = call->tuning;

    if (!swarm_params(call, 0.01, &swarm.params) || !cli_window_options(call, &options.window))
        return STATUS_BAD_INPUT;
    options.window.may_shrink = false;
    App *app = app_open(&system, &options, &call->error);
    if (!app)
        return STATUS_BAD_INPUT;
    history_override(&app->editor.history, &swarm);
    editor_measure(&app->editor);
    app->overlays.panel_hidden = true;
    app->loop.last_frame = INT32_MAX; // draws even if the window is covered
    app->window.frame_rate = SR_TICKS_PER_SECOND;
    window_set_vsync(&app->window, false);
    SDL_EventState(SDL_WINDOWEVENT, SDL_IGNORE); // and does not pause

    double seconds[ROUNDS];
    app_frame(app);
    // A new window would spend its first second baking glyphs and sprites ahead of need.
    while (fonts_warm(&app->ui.fonts) || art_warm(&app->ui.art)) {
    }
    for (int i = 0; i < WARM_UP_FRAMES; i++)
        app_frame(app);
    for (int round = 0; round < ROUNDS; round++) {
        const double began = clock_now(clock);
        for (int i = 0; i < FRAMES_A_ROUND; i++)
            app_frame(app);
        seconds[round] = (clock_now(clock) - began) / FRAMES_A_ROUND;
    }
    fprintf(call->out, "ms_per_frame=%.3f\n", number_median(seconds, ROUNDS) * 1e3);
    return app_close(app, &call->error) ? STATUS_DONE : STATUS_BAD_INPUT;
}
