#include "castle/bot.h"

#include "motion/scalar.h"

#include <math.h>

enum { THINKING_INTERVAL = 6 };

// Where it is stuck, perhaps for want of a run-up, it thinks ever less of the place, and so leaves.
enum { PATIENCE_TICKS = 150 };
static const double SHUNNING_A_TICK = 0.5;

// Progress counts for more than the time that it takes, or a slow start would never be worth
// making; and for more still the longer that there has been none.
static const double LEAST_EAGERNESS = 5, MOST_EAGERNESS = 80, EAGERNESS_A_TICK = 0.05;

static const struct {
    int reaction, slop; // in ticks
    double caution;     // in px
} SKILLS[] = {[BOT_EXPERT] = {0, 0, 4}, [BOT_SLOPPY] = {15, 4, 16}, [BOT_BLIND] = {0, 0, 4}};

void castle_bot_start(CastleBot *bot, const Level *level, const SrParams *params, BotSkill skill,
                      uint64_t seed) {
    castle_bot_free(bot);
    bot->skill = skill;
    bot->random = (Random){seed};
    bot->heading_for = -1;
    bot->plan = (Plan){.aim = level->start.x};
    Outlook *outlook = &bot->outlook;
    outlook->stage = &level->stage;
    outlook->params = *params;
    outlook->steering = steering_for(&params->player);
    outlook->caution = SKILLS[skill].caution;
    routes_find(&outlook->routes, level, params);
}

void castle_bot_free(CastleBot *bot) {
    routes_free(&bot->outlook.routes);
    memset(bot, 0, sizeof *bot);
}

static int next_rune(const CastleBot *bot, const World *world) {
    int rune = 0;
    for (; rune < world->level->rune_count; rune++) {
        const RuneState state = castle_rune_state(&world->castle, world->level, rune);
        if (state == RUNE_DORMANT || (state == RUNE_LIT && !(bot->given_up >> rune & 1)))
            break;
    }
    return rune;
}

static void choose_target(CastleBot *bot, const World *world) {
    const Level *level = world->level;
    Outlook *outlook = &bot->outlook;
    const int rune = next_rune(bot, world);
    if (rune != bot->heading_for) {
        bot->heading_for = rune;
        bot->nearest = HUGE_VAL;
        outlook->target = rune < level->rune_count ? level->runes[rune] : level->goals[0];
        routes_aim(&outlook->routes, outlook->target);
    }
    const SrVec feet = feet_of(&world->player);
    if (rune < level->rune_count && level->lair.rune_patterns[rune] == 0 &&
        !world->player.airborne && routes_spot(&outlook->routes, feet) &&
        routes_ticks_from(&outlook->routes, feet) == HUGE_VAL)
        bot->given_up |= UINT64_C(1) << rune;
}

static void grow_eager(CastleBot *bot, const World *world) {
    Outlook *outlook = &bot->outlook;
    const double ticks = routes_ticks_from(&outlook->routes, feet_of(&world->player));
    const bool is_there =
        castle_rune_covers(outlook->target, &world->player, &outlook->params.player);
    outlook->eagerness = ticks < bot->nearest || is_there
                             ? LEAST_EAGERNESS
                             : lesser(outlook->eagerness + EAGERNESS_A_TICK, MOST_EAGERNESS);
    bot->stalled = ticks < bot->nearest || is_there ? 0 : bot->stalled + 1;
    bot->nearest = lesser(bot->nearest, ticks);
    if (bot->stalled > PATIENCE_TICKS && !world->player.airborne)
        routes_shun(&outlook->routes, feet_of(&world->player), SHUNNING_A_TICK);
}

static uint8_t *meant_at(CastleBot *bot, int tick) {
    return &bot->meant[(tick + BOT_MEMORY) % BOT_MEMORY];
}

// Where it will be by `tick`, if its hand does what it has already meant.
static SrPlayer expected_player(CastleBot *bot, const World *world, int tick) {
    Outlook *outlook = &bot->outlook;
    SrPlayer player = world->player;
    outlook->broken = world->castle.broken;
    for (int t = world->tick; t < tick; t++)
        routes_step(&outlook->routes, &player, &outlook->broken,
                    input_resolve((TickInput){.buttons = *meant_at(bot, t)}, &outlook->params));
    return player;
}

// The hand slips to a new error only between changes, so that no press is lost or doubled.
static uint8_t pressed(CastleBot *bot, int tick) {
    const int slop = SKILLS[bot->skill].slop;
    const int early = random_below(&bot->random, 2 * slop + 1) - slop;
    const int step = early > bot->early ? 1 : -1;
    while (bot->early != early &&
           *meant_at(bot, tick + bot->early + step) == *meant_at(bot, tick + bot->early) &&
           *meant_at(bot, tick + bot->early - 1) == *meant_at(bot, tick + bot->early))
        bot->early += step;
    return *meant_at(bot, tick + bot->early);
}

TickInput castle_bot_play(CastleBot *bot, const World *world) {
    Outlook *outlook = &bot->outlook;
    if (!castle_takes_input(&world->castle) || world->level->goal_count == 0) {
        memset(bot->meant, 0, sizeof bot->meant);
        bot->plan = (Plan){.aim = world->player.x};
        bot->nearest = HUGE_VAL;
        return (TickInput){0};
    }
    choose_target(bot, world);
    grow_eager(bot, world);
    const int tick = world->tick + SKILLS[bot->skill].reaction;
    const SrPlayer player = expected_player(bot, world, tick);
    const bool landed = bot->was_airborne && !player.airborne;
    bot->was_airborne = player.airborne;
    if (landed || world->tick % THINKING_INTERVAL == 0) {
        forecast_make(&outlook->forecast, world, &outlook->params,
                      bot->skill == BOT_BLIND ? 0 : FORECAST_TICKS);
        outlook->forecast_tick = world->tick;
        outlook->exposed_from = world->tick + world->health.safe_ticks;
        bot->plan = plan_improve(&bot->plan, outlook, &player, tick, &bot->random);
    }
    *meant_at(bot, tick) = plan_input(&bot->plan, outlook, &player, tick).buttons;
    return (TickInput){.buttons = pressed(bot, world->tick)};
}
