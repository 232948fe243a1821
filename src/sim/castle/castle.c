#include "sim/castle/castle.h"

#include "motion/scalar.h"

#include <math.h>

// An emitter with no zone is on within this many screens of the player, so that its heads are well
// under way when it is seen.
enum { WAKING_SCREENS = 2 };

enum { RETURN_SAFE_TICKS = 90, SWAY_TICKS = 9 * SR_TICKS_PER_SECOND };

// A share of top speed, as far below it as a rune allows above rest.
static const double FULL_TILT = 0.98;

static Gorgon gorgon_for_pattern(const Lair *lair, int pattern) {
    return (Gorgon){pattern <= lair->pattern_count ? GORGON_WAKING : GORGON_GONE, 0, pattern};
}

void castle_start(Castle *castle, const Match *match) {

    *castle = (Castle){.tries = 1,
                       .checkpoint = feet_of(match->player),
                       .gorgon = gorgon_for_pattern(&match->level->lair, 1)};
}

uint64_t castle_hash(const Castle *castle, uint64_t hash) {
    const int fields[] = {(int)castle->state, castle->ticks, castle->tries,
                          (int)castle->gorgon.state, castle->gorgon.pattern};
    for (int i = 0; i < COUNT_OF(fields); i++)
        hash = hash_number(hash, fields[i]);
    return hash_mix(hash, castle->claimed);
}

bool castle_takes_input(const Castle *castle) {
    return castle->state != CASTLE_FINISHED && castle->recovering == 0;
}

bool castle_emitter_is_on(const Castle *castle, const Emitter *emitter, SrVec player) {
    if (castle->state != CASTLE_RUNNING)
        return false;
    if (emitter->wave != 0)
        return castle->gorgon.state == GORGON_ATTACKING && castle->gorgon.pattern == emitter->wave;
    const SrRect zone = emitter->zone;
    if (emitter_has_zone(emitter))
        return player.x >= zone.left && player.x < zone.right && player.y >= zone.top &&
               player.y < zone.bottom;
    return fabs(player.x - emitter->at.x) <= WAKING_SCREENS * STAGE_WIDTH &&
           fabs(player.y - emitter->at.y) <= WAKING_SCREENS * STAGE_HEIGHT;
}

double castle_gorgon_shift(const Castle *castle, const Lair *lair, double ahead) {
    return lair->sway * sr_sin_deg(360 * (castle->prowled + ahead) / SWAY_TICKS);
}

SrVec castle_emitter_place(const Castle *castle, const Lair *lair, const Emitter *emitter,
                           int ahead) {
    const SrVec at = emitter->at;
    const SrRect box = lair->gorgon;
    const bool is_hers = emitter->wave != 0 && at.x >= box.left && at.x <= box.right &&
                         at.y >= box.top && at.y <= box.bottom;
    return is_hers ? (SrVec){at.x + castle_gorgon_shift(castle, lair, ahead), at.y} : at;
}

// The state in which her runes are lit.
static GorgonState open_state(const Lair *lair) {
    return lair->rest_ticks > 0 ? GORGON_RESTING : GORGON_ATTACKING;
}

RuneState castle_rune_state(const Castle *castle, const Level *level, int rune) {
    const int pattern = level->lair.rune_patterns[rune];
    if (castle->claimed >> rune & 1)
        return RUNE_CLAIMED;
    if (pattern == 0)
        return RUNE_LIT;
    if (pattern != castle->gorgon.pattern)
        return RUNE_HIDDEN;
    return castle->gorgon.state == open_state(&level->lair) ? RUNE_LIT : RUNE_DORMANT;
}

bool castle_rune_covers(SrRect rune, const SrPlayer *player, const SrPlayerParams *body) {
    return !player->airborne && player->x >= rune.left && player->x <= rune.right &&
           body_touches(body, feet_of(player), rune);
}

bool player_is_at_top_speed(const SrPlayer *player, const SrPlayerParams *body) {
    return fabs(player->xspeed) >= FULL_TILT * body->max_speed;
}

unsigned castle_meet_panes(uint32_t *broken, const Level *level, const SrPlayerParams *body,
                           SrVec from, SrPlayer *player) {
    unsigned events = 0;
    for (int i = 0; i < level->pane_count; i++) {
        const SrRect pane = sr_rect_for_feet(level->panes[i], body);
        if (*broken >> i & 1 || player->y <= pane.top || player->y >= pane.bottom ||
            greater(from.x, player->x) <= pane.left || lesser(from.x, player->x) >= pane.right)
            continue;
        if (player_is_at_top_speed(player, body)) {
            *broken |= UINT32_C(1) << i;
            events |= EVENT_SHATTER;
            continue;
        }
        const double face = 2 * from.x < pane.left + pane.right ? pane.left : pane.right;
        events |= from.x != face ? EVENT_KNOCK : 0;
        sr_player_hit_wall(player, face);
    }
    return events;
}

int castle_penalty(const Castle *castle, const Level *level) {
    return (level->rune_count - castle->claims) * MISSED_RUNE_TICKS;
}

int castle_result(const Castle *castle, const Level *level) {
    return castle_clock(castle) + castle_penalty(castle, level);
}

static int lit_rune_under(const Castle *castle, const Match *match) {
    const Level *level = match->level;
    for (int rune = 0; rune < level->rune_count; rune++)
        if (castle_rune_state(castle, level, rune) == RUNE_LIT &&
            castle_rune_covers(level->runes[rune], match->player, &match->params->player))
            return rune;
    return -1;
}

static void step_runes(Castle *castle, const Match *match) {
    const int rune = lit_rune_under(castle, match);
    if (rune < 0 || !player_has_stopped(match->player, &match->params->player)) {
        castle->held = 0;
        return;
    }
    castle->rune = rune;
    if (++castle->held < RUNE_HOLD_TICKS)
        return;
    castle->held = 0;
    castle->claimed |= UINT64_C(1) << rune;
    castle->claims++;
    castle->checkpoint = feet_of(match->player);
    match->health->hearts = MAX_HEARTS;
    *match->events |= EVENT_CLAIM;
}

// One with no runes is broken by outlasting it.
static bool pattern_is_broken(const Castle *castle, const Level *level) {
    const Gorgon *gorgon = &castle->gorgon;
    bool has_runes = false;
    for (int rune = 0; rune < level->rune_count; rune++) {
        if (level->lair.rune_patterns[rune] != gorgon->pattern)
            continue;
        if (castle_rune_state(castle, level, rune) != RUNE_CLAIMED)
            return false;
        has_runes = true;
    }
    return has_runes || gorgon->state == GORGON_RESTING ||
           gorgon->ticks >= level->lair.attack_ticks;
}

static void step_gorgon(Castle *castle, const Match *match) {
    const Lair *lair = &match->level->lair;
    Gorgon *gorgon = &castle->gorgon;
    gorgon->ticks++;
    if (gorgon->state == GORGON_GONE)
        return;
    castle->prowled += gorgon->state == GORGON_ATTACKING;
    const bool is_relentless = gorgon->state == GORGON_ATTACKING && lair->rest_ticks == 0;
    const int duration[] = {[GORGON_WAKING] = GORGON_WAKING_TICKS,
                            [GORGON_ATTACKING] = lair->attack_ticks,
                            [GORGON_RESTING] = lair->rest_ticks};
    if (gorgon->state == open_state(lair) && pattern_is_broken(castle, match->level)) {
        *gorgon = gorgon_for_pattern(lair, gorgon->pattern + 1);
        *match->events |=
            EVENT_WAVE_CLEARED | (gorgon->state == GORGON_GONE ? EVENT_GOAL_OPENS : 0);
    } else if (!is_relentless && gorgon->ticks >= duration[gorgon->state]) {
        const bool rests = gorgon->state == GORGON_ATTACKING;
        *gorgon = (Gorgon){rests ? GORGON_RESTING : GORGON_ATTACKING, 0, gorgon->pattern};
        *match->events |= rests ? EVENT_RUNES_LIGHT : EVENT_WAVE_BEGINS;
    }
}

static void end_try(Castle *castle, const Match *match, const CastleTick *tick) {
    const Level *level = match->level;
    // With no runes to earn a checkpoint on, any safe ground is one.
    if (level->rune_count == 0)
        castle->checkpoint = tick->safe_ground;
    body_put_back(&level->stage, match->player, &castle->checkpoint, &match->params->player);
    castle->tries++;
    castle->fell_at = tick->from;
    castle->recovering = RECOVERY_TICKS;
    castle->held = 0;
    if (castle->gorgon.state != GORGON_GONE)
        castle->gorgon = gorgon_for_pattern(&level->lair, castle->gorgon.pattern);
    match->health->hearts = MAX_HEARTS;
    match->health->safe_ticks = RETURN_SAFE_TICKS;
    *match->events |= EVENT_PUT_BACK;
}

void castle_step(Castle *castle, const Match *match, const CastleTick *tick) {
    if (castle->state == CASTLE_READY && tick->pressed)
        castle->state = CASTLE_RUNNING;
    if (castle->state != CASTLE_RUNNING)
        return;
    castle->ticks++;
    castle->recovering = max_int(castle->recovering - 1, 0);
    if (!tick->fell)
        *match->events |= castle_meet_panes(&castle->broken, match->level, &match->params->player,
                                            tick->from, match->player);
    if (!tick->fell && match->health->safe_ticks == 0 && tick->head.touch == SR_TOUCH_HIT) {
        match_take_hit(match, tick->head.where);
        castle->fines += match->level->hit_ticks;
    }
    if (tick->fell || match->health->hearts == 0) {
        end_try(castle, match, tick);
        return;
    }
    step_runes(castle, match);
    step_gorgon(castle, match);
    if (castle->gorgon.state == GORGON_GONE &&
        level_goal_reached(match->level, &match->params->player, feet_of(match->player))) {
        castle->state = CASTLE_FINISHED;
        *match->events |= EVENT_VICTORY;
    }
}
