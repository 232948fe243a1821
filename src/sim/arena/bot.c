#include "sim/arena/bot.h"

#include "motion/scalar.h"

#include <math.h>

enum { HORIZON = 56, THINKING_INTERVAL = 4, DETOURS_TRIED = 160, BERTH = 3, AIM_PX = 6 };

static const double HIT_COST = 1e6;

// The key that brings the place where the player would come to rest onto the goal.
static uint8_t approach(const Bot *bot, double gap, double speed, uint8_t back, uint8_t forward) {
    const int push = steering_push(&bot->steering, gap, speed, 1, AIM_PX);
    return push == 0 ? 0 : (push < 0 ? back : forward);
}

// The next platform on the way up to the rune, for a player whose feet are at `y`.
static const Platform *next_hop(const Arena *arena, const SrParams *params, const Rune *rune,
                                SrVec from) {
    const Platform *best = NULL;
    double least = HUGE_VAL;
    for (const Platform *it = arena->platforms + 1; it < arena->platforms + arena->count; it++) {
        if (it->y >= from.y || it->y < rune->y || from.y - it->y >= params->jump.height)
            continue;
        const double x = clamp(rune->x, it->x, it->x + it->width);
        const double cost = 2 * fabs(x - rune->x) + fabs(x - from.x);
        if (cost < least) {
            least = cost;
            best = it;
        }
    }
    return best;
}

static uint8_t seek_rune(const Bot *bot, const World *world, const SrParams *params,
                         const SrPlayer *player) {
    const Rune *rune = &world->arena.rune;
    double goal = rune->x;
    uint8_t buttons = 0;
    if (params->player.view == SR_VIEW_TOP) {
        buttons = approach(bot, rune->y - player->y, player->yspeed, BUTTON_UP, BUTTON_DOWN);
    } else if (player->airborne) {
        buttons = player->yspeed < 0 ? BUTTON_JUMP : 0;
    } else if (player->y < rune->y) {
        buttons = fabs(player->x - rune->x) < 80 ? BUTTON_DOWN : 0;
    } else {
        const Platform *hop =
            next_hop(&world->level->arena, params, rune, (SrVec){player->x, player->y});
        const double ahead = player->x + player->xspeed * 18; // about where a jump comes down
        if (hop)
            goal = clamp(goal, hop->x + 10, hop->x + hop->width - 10);
        if (hop && ahead > hop->x && ahead < hop->x + hop->width && !player->jump_held &&
            fabs(ahead - goal) < 70)
            buttons = BUTTON_JUMP;
    }
    return buttons | approach(bot, goal - player->x, player->xspeed, BUTTON_LEFT, BUTTON_RIGHT);
}

static TickInput follow(const Bot *bot, const Detour *detour, const World *world,
                        const SrParams *params, const SrPlayer *player, int tick) {
    if (tick < detour->until[1])
        return (TickInput){.buttons = detour->buttons[tick >= detour->until[0]]};
    return (TickInput){.buttons = seek_rune(bot, world, params, player)};
}

static double cost_of(const Bot *bot, const Detour *detour, const World *world,
                      const SrParams *params, double to_beat) {
    SrPlayer player = world->player;
    const Rune *rune = &world->arena.rune;
    double cost = 0;
    for (int t = 0; t < HORIZON && cost < to_beat; t++) {
        const TickInput input = follow(bot, detour, world, params, &player, world->tick + t);
        body_step(&world->level->stage, &player, NULL, params, input_resolve(input, params));
        cost += fabs(player.x - rune->x) + fabs(player.y - rune->y);
        if (t + 1 >= world->health.safe_ticks &&
            forecast_clearance(&bot->forecast, t, &player, &params->player) < BERTH)
            cost += HIT_COST * (HORIZON - t);
    }
    return cost;
}

static Detour random_detour(Random *random, int tick) {
    static const uint8_t ACROSS[] = {0, BUTTON_LEFT, BUTTON_RIGHT};
    static const uint8_t UPRIGHT[] = {0, BUTTON_UP | BUTTON_JUMP, BUTTON_DOWN};
    Detour detour = {0};
    for (int i = 0; i < 2; i++) {
        detour.buttons[i] = ACROSS[random_below(random, 3)];
        detour.buttons[i] |= UPRIGHT[random_below(random, 3)];
        tick += 1 + random_below(random, 36);
        detour.until[i] = tick;
    }
    return detour;
}

static void think(Bot *bot, const World *world, const SrParams *params) {
    bot->steering = steering_for(&params->player);
    forecast_make(&bot->forecast, world, params, HORIZON);
    const Detour direct = {0};
    double least = cost_of(bot, &direct, world, params, HIT_COST);
    if (least < HIT_COST)
        bot->detour = direct;
    else
        least = cost_of(bot, &bot->detour, world, params, HUGE_VAL);
    const int tries = least < HIT_COST ? 0 : DETOURS_TRIED;
    for (int i = 0; i < tries; i++) {
        const Detour detour = random_detour(&bot->random, world->tick);
        const double cost = cost_of(bot, &detour, world, params, least);
        if (cost < least) {
            least = cost;
            bot->detour = detour;
        }
    }
}

TickInput bot_play(Bot *bot, const World *world, const SrParams *params) {
    const bool is_new = bot->steering.max_speed == 0;
    // A claim moves the rune, and with it the way that the bot is going.
    if (is_new || world->tick % THINKING_INTERVAL == 0 || world->arena.rune.age == 0)
        think(bot, world, params);
    return follow(bot, &bot->detour, world, params, &world->player, world->tick);
}
