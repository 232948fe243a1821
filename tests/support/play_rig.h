// The Play screen in a rig, played with no picture, and so faster than time.
#pragma once

#include "castle/bot.h"
#include "screens/play/private.h"
#include "support/rig.h"

static inline Play *play_of(const Rig *rig) {
    return rig->app->screens.states[SCREEN_PLAY];
}

static inline Menu *menu_of(const Rig *rig) {
    return &rig->app->overlays.menu;
}

static inline bool is_running(const Rig *rig) {
    enum { MOST_TICKS = 60000 };
    return play_of(rig)->state == PLAY_RUNNING && rig_world(rig)->tick < MOST_TICKS;
}

// One tick with these BUTTON_ bits held, on the virtual pad if there is one.
static inline void tick_holding(Rig *rig, uint8_t held) {
    static const struct {
        uint8_t bit;
        SDL_GameControllerButton button;
    } BUTTONS[] = {{BUTTON_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
                   {BUTTON_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
                   {BUTTON_UP, SDL_CONTROLLER_BUTTON_DPAD_UP},
                   {BUTTON_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
                   {BUTTON_JUMP, SDL_CONTROLLER_BUTTON_A}};
    TickInput input = {.buttons = held};
    if (rig->pad) {
        for (int i = 0; i < COUNT_OF(BUTTONS); i++)
            SDL_JoystickSetVirtualButton(rig->pad, BUTTONS[i].button, (held & BUTTONS[i].bit) != 0);
        app_handle_events(rig->app);
        input = devices_take_input(&rig->app->devices);
    }
    screens_tick(&rig->app->screens, input);
}

static inline void ticks_holding(Rig *rig, uint8_t held, int ticks) {
    for (int i = 0; i < ticks; i++)
        tick_holding(rig, held);
}

// Lets go, and runs on until the menu at the end is open.
static inline void idle_to_the_end(Rig *rig) {
    do
        tick_holding(rig, 0);
    while (is_running(rig));
    rig_frames(rig, 2);
}

// The caller frees it with bot_dismiss().
static inline CastleBot *bot_hire(const Rig *rig) {
    CastleBot *bot = calloc(1, sizeof *bot);
    assert_non_null(bot);
    castle_bot_start(bot, rig_world(rig)->level, rig_params(rig), BOT_EXPERT, 1);
    return bot;
}

static inline void bot_dismiss(CastleBot *bot) {
    castle_bot_free(bot);
    free(bot);
}

// Until the run's clock reads `clock`, or the goal is reached.
static inline void bot_run_until(Rig *rig, CastleBot *bot, int clock) {
    const World *world = rig_world(rig);
    while (is_running(rig) && world->castle.ticks < clock && world->castle.state != CASTLE_FINISHED)
        tick_holding(rig, castle_bot_play(bot, world).buttons);
}

// Starts the clock, stands still for `delay` ticks if any, and then plays the level to its end.
static inline void bot_finish_level(Rig *rig, int delay) {
    CastleBot *bot = bot_hire(rig);
    ticks_holding(rig, BUTTON_RIGHT, delay > 0);
    ticks_holding(rig, 0, delay);
    bot_run_until(rig, bot, INT32_MAX);
    bot_dismiss(bot);
    assert_int_equal(rig_world(rig)->castle.state, CASTLE_FINISHED);
    idle_to_the_end(rig);
}
