// Stages the manual's screenshots, and others worth a look: pictures FOLDER WIDTH
#include "support/play_rig.h"

typedef struct {
    Rig rig;
    const char *folder;
    int width;
} Studio;

static void open_title(Studio *studio) {
    rig_prepare(&studio->rig);
    rig_open(&studio->rig, (AppOptions){.seed = 3,
                                        .window = {.width = studio->width,
                                                   .height = studio->width * 9 / 16,
                                                   .renderer = RENDERER_SOFTWARE}});
    rig_frames(&studio->rig, 30);
}

static void shoot(Studio *studio, const char *name) {
    Error error;
    studio->rig.app->overlays.message.seconds_left = 0;
    app_draw(studio->rig.app);
    assert_ok(window_screenshot(&studio->rig.app->window,
                                path_in(studio->folder, "/%s.png", name).text, &error),
              error);
}

static void stage_castle(Studio *studio) {
    Rig *rig = &studio->rig;
    open_title(studio);
    shoot(studio, "title");
    rig_choose(rig, "Enter the Castle");
    shoot(studio, "castle-start");
    bot_finish_level(rig, 90);
    rig_choose(rig, "Start again");
    bot_finish_level(rig, 0);
    shoot(studio, "castle-finish");
    for (int level = 1; level < BUILT_IN_COURSES; level++) {
        rig_choose(rig, "Next level");
        bot_finish_level(rig, 0);
    }
    shoot(studio, "castle-ending");
    rig_choose(rig, "Back to the title");
    rig_choose(rig, "Levels");
    rig_tap(rig, SDL_SCANCODE_DOWN);
    shoot(studio, "castle-levels");
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    rig_tap(rig, SDL_SCANCODE_L);
    rig_choose(rig, "Character");
    rig_tap(rig, SDL_SCANCODE_UP);
    shoot(studio, "castle-characters");
    rig_close(rig);
}

static void stage_arena(Studio *studio) {
    Rig *rig = &studio->rig;
    Bot *bot = calloc(1, sizeof *bot);
    assert_non_null(bot);
    open_title(studio);
    rig_choose(rig, "Arena");

    rig_frames(rig, 40);
    shoot(studio, "arena-start");
    const World *world = rig_world(rig);
    while (is_running(rig) && (world->arena.wave < 2 || world->arena.phase_ticks < 600))
        tick_holding(rig, bot_play(bot, world, rig_params(rig)).buttons);
    shoot(studio, "arena");
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    shoot(studio, "arena-paused");
    rig_choose(rig, "Settings");
    shoot(studio, "settings");
    rig_choose(rig, "Change the controls");
    rig_choose(rig, "Jump");
    shoot(studio, "controls");
    while (menu_is_open(menu_of(rig)))
        rig_tap(rig, SDL_SCANCODE_ESCAPE);
    idle_to_the_end(rig);
    shoot(studio, "arena-over");
    rig_choose(rig, "Back to the title");
    rig_choose(rig, "Arena");
    rig_frames(rig, 120);
    shoot(studio, "arena-scores");
    rig_close(rig);
    free(bot);
}

int main(int argc, char **argv) {
    if (argc != 3)
        return 2;
    Studio studio = {.folder = argv[1], .width = (int)strtol(argv[2], NULL, 10)};
    stage_castle(&studio);
    stage_arena(&studio);
    return remove_scratch(NULL);
}
