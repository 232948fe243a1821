#include "sim/arena/arena.h"

#include "motion/scalar.h"

#include <math.h>

enum { CLAIM_POINTS = 100, NEAR_MISS_POINTS = 50, WAVE_POINTS = 500 };
enum { CENTRED_PX = 4, NEAREST_RUNE = 90, FURTHEST_RUNE = 330 };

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
static void put_rune(ArenaRun *run, const Match *match, SrVec spot) {
    const SrPlayerParams *body = &match->params->player;
    const SrPlayer there = body_at(&match->level->stage, body, spot);
    run->rune = (Rune){.x = there.x, .y = there.y, .view = body->view};
}

static void place_rune(ArenaRun *run, const Match *match) {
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
    put_rune(run, match, (SrVec){round(spot.x), round(spot.y)});
}

void arena_start(ArenaRun *run, const Match *match) {
    const SrParams *params = match->params;
    if (params->player.view == SR_VIEW_TOP)
        match->player->y = STAGE_HEIGHT / 2.0;
    *run = (ArenaRun){.multiplier = 1, .wave = match->level->first_wave};
    place_rune(run, match);
    // The first is a plain dash and stop. The one above is still drawn, as replays count on that.
    const double ahead = clamp(params->player.max_speed * 300, 40, 150);
    put_rune(run, match, (SrVec){match->player->x + ahead, match->player->y});
}

static double rune_distance(const Rune *rune, const SrPlayer *player) {
    return sr_length((SrVec){player->x - rune->x, player->y - rune->y});
}

bool rune_covers(const Rune *rune, const SrPlayer *player) {
    return !player->airborne && rune_distance(rune, player) <= RUNE_RADIUS;
}

static void award(ArenaRun *run, Award prize) {
    prize.points *= run->multiplier;
    run->award = prize;
    run->score += prize.points;
    if (prize.quick)
        run->multiplier = min_int(run->multiplier + 1, MAX_MULTIPLIER);
}

bool arena_in_overtime(const ArenaRun *run, const Level *level) {
    return run->phase == PHASE_WAVE &&
           wave_in_overtime(&level->waves[run->wave % level->wave_count], run->phase_ticks);
}

// Dodging alone could go on for ever, so in overtime this costs a heart.
static void lose_rune(ArenaRun *run, const Match *match) {
    run->multiplier = 1;
    if (arena_in_overtime(run, match->level) && match->level->stage.rules != RULES_1) {
        match->health->hearts -= !match->level->harmless;
        *match->events |= EVENT_RUNE_LOST;
    }
}

static void step_rune(ArenaRun *run, const Match *match) {
    const SrParams *params = match->params;
    Rune *rune = &run->rune;
    const SrPlayer *player = match->player;
    const bool stopped = player_has_stopped(player, &params->player);
    rune->held = stopped && rune_covers(rune, player) ? rune->held + 1 : 0;
    rune->age += run->phase == PHASE_WAVE;
    if (rune->held >= RUNE_HOLD_TICKS) {
        const bool centred = rune_distance(rune, player) <= CENTRED_PX;
        award(run, (Award){{rune->x, rune->y},
                           centred ? 2 * CLAIM_POINTS : CLAIM_POINTS,
                           rune->age <= RUNE_QUICK_TICKS,
                           centred});
        run->claims++;
        run->runes++;
        *match->events |= EVENT_CLAIM;
        place_rune(run, match);
    } else if (rune->age >= RUNE_LIFE_TICKS) {
        lose_rune(run, match);
        place_rune(run, match);
    } else if (rune->view != params->player.view) {
        place_rune(run, match);
    }
}

// A near miss counts once the head has gone by without hitting.
static void step_contact(ArenaRun *run, const Match *match, SrContact contact) {
    const bool exposed = match->health->safe_ticks == 0;
    if (exposed && contact.touch == SR_TOUCH_HIT) {
        match_take_hit(match, contact.where);
        run->multiplier = 1;
    } else if (run->grazing && contact.touch == SR_TOUCH_NONE) {
        award(run, (Award){.at = {match->player->x, match->player->y},
                           .points = NEAR_MISS_POINTS,
                           .quick = true});
        run->near_misses++;
        *match->events |= EVENT_NEAR_MISS;
    }
    run->grazing = exposed && contact.touch == SR_TOUCH_GRAZE;
}

static void step_phase(ArenaRun *run, const Match *match) {
    const Wave *wave = &match->level->waves[run->wave % match->level->wave_count];
    if (match->health->hearts == 0) {
        run->phase = PHASE_OVER;
        run->phase_ticks = 0;
        *match->events |= EVENT_GAME_OVER;
    } else if (run->phase == PHASE_BREAK && run->phase_ticks >= BREAK_TICKS) {
        run->phase = PHASE_WAVE;
        run->phase_ticks = 0;
        *match->events |= EVENT_WAVE_BEGINS;
    } else if (run->phase == PHASE_WAVE && run->claims >= wave->runes &&
               run->phase_ticks >= wave->seconds * SR_TICKS_PER_SECOND) {
        run->phase = PHASE_BREAK;
        run->phase_ticks = run->claims = run->volleys = 0;
        run->grazing = false;
        run->wave++;
        run->score += (int64_t)WAVE_POINTS * run->wave;
        match->health->hearts = min_int(match->health->hearts + 1, MAX_HEARTS);
        *match->events |=
            EVENT_WAVE_CLEARED | (run->wave == match->level->wave_count ? EVENT_VICTORY : 0);
    }
}

void arena_step(ArenaRun *run, const Match *match, SrContact contact) {
    run->phase_ticks++;
    if (run->phase == PHASE_OVER)
        return;
    step_rune(run, match);
    step_contact(run, match, contact);
    step_phase(run, match);
}
