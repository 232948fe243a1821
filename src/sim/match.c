#include "sim/match.h"

#include "motion/scalar.h"

enum { SAFE_TICKS = 100 };

// A share of top speed, and not 0, so that a player who jitters or creeps can still claim.
static const double STOPPED = 0.02;
static const double KNOCKBACK = 3.5;

void match_take_hit(const Match *match, SrVec from) {
    const SrParams *params = match->params;
    Health *health = match->health;
    SrPlayer *player = match->player;
    health->safe_ticks = SAFE_TICKS;
    health->hits++;
    *match->events |= EVENT_HIT;
    if (match->level->harmless)
        return;
    health->hearts = max_int(health->hearts - 1, 0);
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
}

bool player_has_stopped(const SrPlayer *player, const SrPlayerParams *body) {
    return sr_length((SrVec){player->xspeed, player->yspeed}) <= STOPPED * body->max_speed;
}

SrParams params_playable(const SrParams *tuning) {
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
