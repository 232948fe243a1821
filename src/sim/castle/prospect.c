#include "sim/castle/prospect.h"

#include "motion/scalar.h"
#include "sim/castle/castle.h"
#include "sim/foresight.h"

enum { PATIENCE_TICKS = 20 * SR_TICKS_PER_SECOND, APPROACHES = 8, APPROACH_STEP_PX = 7 };

void prospect_start(Prospect *prospect, const Level *level, const SrParams *params) {
    reach_start(&prospect->reach, level, params);
    prospect->rune = 0;
    prospect->verdict = PROSPECT_UNKNOWN;
}

void prospect_free(Prospect *prospect) {
    reach_free(&prospect->reach);
}

static bool stops_from(const Reach *reach, SrRect rune, SrVec from) {
    const Stage *stage = &reach->level->stage;
    const SrPlayerParams *body = &reach->params.player;
    const Steering steering = steering_for(body);
    const double middle = (rune.left + rune.right) / 2;
    SrPlayer player = body_at(stage, body, from);
    int held = 0;
    for (int tick = 0; tick < PATIENCE_TICKS && held < RUNE_HOLD_TICKS; tick++) {
        const int push = steering_push(&steering, middle - player.x, player.xspeed,
                                       body_control(stage, &player, &reach->params),
                                       (rune.right - rune.left) / 4);
        body_step(stage, &player, NULL, &reach->params, (SrInput){.h = push});
        const bool stopped =
            castle_rune_covers(rune, &player, body) && player_has_stopped(&player, body);
        held = stopped ? held + 1 : 0;
    }
    return held == RUNE_HOLD_TICKS;
}

// From beside it, on either side and at several distances, since a player gets many attempts.
static bool can_stop_on(const Reach *reach, SrRect rune, const Ledge *ledge) {
    for (int i = 0; i < APPROACHES; i++) {
        const int steps = 1 + i / 2;
        const double x =
            i % 2 ? rune.left - steps * APPROACH_STEP_PX : rune.right + steps * APPROACH_STEP_PX;
        if (stops_from(reach, rune, (SrVec){clamp(x, ledge->first_x, ledge->last_x), ledge->y}))
            return true;
    }
    return false;
}

static ProspectVerdict judge_rune(const Reach *reach, int index) {
    const SrRect rune = reach->level->runes[index];
    const int ledge =
        ledge_under(&reach->ledges, (SrVec){(rune.left + rune.right) / 2, rune.bottom});
    if (ledge < 0 || !reach_found(reach, ledge))
        return reach->done ? PROSPECT_NO_WAY_TO_RUNE : PROSPECT_UNKNOWN;
    return can_stop_on(reach, rune, &reach->ledges.items[ledge]) ? PROSPECT_FINISHES
                                                                 : PROSPECT_CANNOT_STOP;
}

static ProspectVerdict judge(Prospect *prospect) {
    const Reach *reach = &prospect->reach;
    const Level *level = reach->level;
    if (!reach_found(reach, REACH_GOAL))
        return reach->done ? PROSPECT_NO_WAY_TO_GOAL : PROSPECT_UNKNOWN;
    for (; prospect->rune < level->rune_count; prospect->rune++) {
        const bool required = level->lair.rune_patterns[prospect->rune] != 0;
        const ProspectVerdict verdict =
            required ? judge_rune(reach, prospect->rune) : PROSPECT_FINISHES;
        if (verdict != PROSPECT_FINISHES)
            return verdict;
    }
    return PROSPECT_FINISHES;
}

ProspectVerdict prospect_work(Prospect *prospect, int ticks) {
    if (prospect->verdict == PROSPECT_UNKNOWN) {
        reach_work(&prospect->reach, ticks);
        prospect->verdict = judge(prospect);
    }
    return prospect->verdict;
}

const char *prospect_warning(ProspectVerdict verdict) {
    switch (verdict) {
    case PROSPECT_NO_WAY_TO_GOAL: return "No way to the goal was found with this tuning.";
    case PROSPECT_NO_WAY_TO_RUNE: return "No way to one of the runes was found with this tuning.";
    case PROSPECT_CANNOT_STOP: return "This tuning does not seem able to stop on the runes.";
    case PROSPECT_UNKNOWN:
    case PROSPECT_FINISHES: break;
    }
    return NULL;
}
