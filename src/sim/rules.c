#include "sim/rules.h"

#include "motion/scalar.h"

#include <math.h>

enum { SAFE_TICKS = 100, CLAIM_POINTS = 100, NEAR_MISS_POINTS = 50, WAVE_POINTS = 500 };
enum { CENTRED_PX = 4, NEAREST_RUNE = 90, FURTHEST_RUNE = 330 };

// A share of top speed, and not 0, so that a player who jitters or creeps can still claim.
static const double STOPPED = 0.02;
static const double KNOCKBACK = 3.5;

static SrVec rune_spot(const Match *match) {
    const SrParams *params = match->params;
    if (params->player.view == SR_VIEW_TOP) {
        const double x = random_between(match->random, 50, STAGE_WIDTH - 50);
        return (SrVec){x, random_between(match->random, 80, STAGE_HEIGHT - 40)};
    }
    const Arena *arena = &match->level->arena;
    const int index = random_below(match->random, arena->count);
    const Platform *on = &arena->platforms[arena_reachable(arena, params) >> index & 1 ? index : 0];
    const double inset = lesser(on == arena->platforms ? 60 : 24, on->width / 2);
    return (SrVec){on->x + random_between(match->random, inset, on->width - inset), on->y};
}

// A large body cannot bring its feet as near to the walls.
static void put_rune(const Match *match, SrVec spot) {
    const SrPlayerParams *body = &match->params->player;
    const SrPlayer there = body_at(&match->level->stage, body, spot);
    match->game->rune = (Rune){.x = there.x, .y = there.y, .view = body->view};
}

static void place_rune(const Match *match) {
    const SrParams *params = match->params;
    // A slow player gets nearer runes, so that every tuning can reach one in time.
    const double furthest =
        clamp(params->player.max_speed * RUNE_LIFE_TICKS / 2, 45, FURTHEST_RUNE);
    const double nearest = lesser(NEAREST_RUNE, furthest / 2);
    SrVec spot = {0};
    for (int tries = 0; tries < 400; tries++) {
        spot = rune_spot(match);
        const double away =
            sr_length((SrVec){spot.x - match->player->x, spot.y - match->player->y});
        if (away >= nearest && away <= furthest)
            break;
    }
    put_rune(match, (SrVec){round(spot.x), round(spot.y)});
}

void rules_start(const Match *match) {
    const SrParams *params = match->params;
    if (params->player.view == SR_VIEW_TOP)
        match->player->y = STAGE_HEIGHT / 2.0;
    *match->game = (Game){.hearts = MAX_HEARTS, .multiplier = 1, .wave = match->level->first_wave};
    place_rune(match);
    // The first is a plain dash and stop. The one above is still drawn, as replays count on that.
    const double ahead = clamp(params->player.max_speed * 300, 40, 150);
    put_rune(match, (SrVec){match->player->x + ahead, match->player->y});
}

static double rune_distance(const Rune *rune, const SrPlayer *player) {
    return sr_length((SrVec){player->x - rune->x, player->y - rune->y});
}

bool rune_covers(const Rune *rune, const SrPlayer *player) {
    return !player->airborne && rune_distance(rune, player) <= RUNE_RADIUS;
}

static void award(Game *game, Award prize) {
    prize.points *= game->multiplier;
    game->award = prize;
    game->score += prize.points;
    if (prize.quick)
        game->multiplier = min_int(game->multiplier + 1, MAX_MULTIPLIER);
}

bool player_has_stopped(const SrPlayer *player, const SrPlayerParams *body) {
    return sr_length((SrVec){player->xspeed, player->yspeed}) <= STOPPED * body->max_speed;
}

bool rules_in_overtime(const Game *game, const Level *level) {
    return game->phase == PHASE_WAVE &&
           wave_in_overtime(&level->waves[game->wave % level->wave_count], game->phase_ticks);
}

// Dodging alone could go on for ever, so in overtime this costs a heart.
static void lose_rune(const Match *match) {
    match->game->multiplier = 1;
    if (rules_in_overtime(match->game, match->level) && match->level->stage.rules != RULES_1) {
        match->game->hearts--;
        *match->events |= EVENT_RUNE_LOST;
    }
}

static void step_rune(const Match *match) {
    const SrParams *params = match->params;
    Game *game = match->game;
    Rune *rune = &game->rune;
    const SrPlayer *player = match->player;
    const bool stopped = player_has_stopped(player, &params->player);
    rune->held = stopped && rune_covers(rune, player) ? rune->held + 1 : 0;
    rune->age += game->phase == PHASE_WAVE;
    if (rune->held >= RUNE_HOLD_TICKS) {
        const bool centred = rune_distance(rune, player) <= CENTRED_PX;
        award(game, (Award){{rune->x, rune->y},
                            centred ? 2 * CLAIM_POINTS : CLAIM_POINTS,
                            rune->age <= RUNE_QUICK_TICKS,
                            centred});
        game->claims++;
        game->runes++;
        *match->events |= EVENT_CLAIM;
        place_rune(match);
    } else if (rune->age >= RUNE_LIFE_TICKS) {
        lose_rune(match);
        place_rune(match);
    } else if (rune->view != params->player.view) {
        place_rune(match);
    }
}

void rules_take_hit(const Match *match, SrVec from) {
    const SrParams *params = match->params;
    Game *game = match->game;
    SrPlayer *player = match->player;
    const SrVec centre = {player->x, player->y - params->player.height / 2};
    const double away = sr_direction((SrVec){centre.x - from.x, centre.y - from.y});
    const double push = lesser(KNOCKBACK, params->player.max_speed);
    if (params->player.view == SR_VIEW_TOP) {
        player->xspeed = push * sr_cos_deg(away);
        player->yspeed = -push * sr_sin_deg(away);
    } else {
        player->yspeed = 0;
        sr_player_push(player, (SrVec){centre.x < from.x ? -push : push, -KNOCKBACK});
    }
    *match->safe_ticks = SAFE_TICKS;
    *match->events |= EVENT_HIT;
    game->hits++;
    game->multiplier = 1;
    game->hearts = max_int(game->hearts - 1, 0);
}

// A near miss counts once the head has gone by without hitting.
static void step_contact(const Match *match, SrContact contact) {
    Game *game = match->game;
    const bool exposed = *match->safe_ticks == 0;
    if (exposed && contact.touch == SR_TOUCH_HIT) {
        rules_take_hit(match, contact.where);
    } else if (game->grazing && contact.touch == SR_TOUCH_NONE) {
        award(game, (Award){.at = {match->player->x, match->player->y},
                            .points = NEAR_MISS_POINTS,
                            .quick = true});
        game->near_misses++;
        *match->events |= EVENT_NEAR_MISS;
    }
    game->grazing = exposed && contact.touch == SR_TOUCH_GRAZE;
}

static void step_phase(const Match *match) {
    Game *game = match->game;
    const Wave *wave = &match->level->waves[game->wave % match->level->wave_count];
    if (game->hearts == 0) {
        game->phase = PHASE_OVER;
        game->phase_ticks = 0;
        *match->events |= EVENT_GAME_OVER;
    } else if (game->phase == PHASE_BREAK && game->phase_ticks >= BREAK_TICKS) {
        game->phase = PHASE_WAVE;
        game->phase_ticks = 0;
        *match->events |= EVENT_WAVE_BEGINS;
    } else if (game->phase == PHASE_WAVE && game->claims >= wave->runes &&
               game->phase_ticks >= wave->seconds * SR_TICKS_PER_SECOND) {
        game->phase = PHASE_BREAK;
        game->phase_ticks = game->claims = game->volleys = 0;
        game->grazing = false;
        game->wave++;
        game->score += (int64_t)WAVE_POINTS * game->wave;
        game->hearts = min_int(game->hearts + 1, MAX_HEARTS);
        *match->events |=
            EVENT_WAVE_CLEARED | (game->wave == match->level->wave_count ? EVENT_VICTORY : 0);
    }
}

void rules_step(const Match *match, SrContact contact) {
    match->game->phase_ticks++;
    if (match->game->phase == PHASE_OVER)
        return;
    step_rune(match);
    step_contact(match, contact);
    step_phase(match);
}

SrParams rules_playable(const SrParams *tuning) {
    SrParams params = *tuning;
    if (params.spawn.formation == SR_FORMATION_SWARM)
        params.spawn = sr_params_default().spawn;
    return params;
}

bool param_affects_play(const SrParam *param) {
    return sr_param_in_section(param, "player") || sr_param_in_section(param, "jump") ||
           emitter_can_set(param);
}

// A wave may give effect to any enemy value, but nothing does to an idle one of the player's.
bool param_marks_records(const SrParams *params, const SrParam *param) {
    const bool is_players =
        sr_param_in_section(param, "player") || sr_param_in_section(param, "jump");
    return !param->read && param_affects_play(param) &&
           sr_param_get(params, param) != param->initial &&
           (!is_players || sr_param_applies(params, param));
}
