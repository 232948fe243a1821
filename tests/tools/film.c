// Saves frames as PREFIX-TICK.png: film WHAT PREFIX WIDTH TICK...
// WHAT is a replay, or a level of the Castle, which the bot then plays against a slower ghost.
#include "support/play_rig.h"

enum { GHOST_DELAY_TICKS = 16 };

int main(int argc, char **argv) {
    if (argc < 5)
        return 2;
    const int width = (int)strtol(argv[3], NULL, 10);
    const bool is_replay = text_ends_with(argv[1], ".replay");
    Rig rig;
    Error error;
    rig_prepare(&rig);
    rig_open(&rig, (AppOptions){.replay = is_replay ? argv[1] : NULL,
                                .level.level = is_replay ? NULL : argv[1],
                                .window = {.width = width,
                                           .height = width * 9 / 16,
                                           .renderer = RENDERER_SOFTWARE}});
    if (!is_replay) {
        bot_finish_level(&rig, GHOST_DELAY_TICKS);
        rig_tap(&rig, SDL_SCANCODE_R);
    }
    CastleBot *bot = is_replay ? NULL : bot_hire(&rig);
    for (int i = 4; i < argc; i++) {
        const int tick = (int)strtol(argv[i], NULL, 10);
        if (bot)
            bot_run_until(&rig, bot, tick);
        while (!bot && rig_world(&rig)->tick < min_int(tick, rig.app->run.watched.tick_count))
            tick_holding(&rig, 0);
        app_draw(rig.app);
        assert_ok(
            window_screenshot(&rig.app->window, path_in(argv[2], "-%05d.png", tick).text, &error),
            error);
    }
    if (bot)
        bot_dismiss(bot);
    rig_close(&rig);
    return remove_scratch(NULL);
}
