#include "castle/plan.h"

#include "motion/scalar.h"

#include <math.h>

enum { PLAN_TICKS = 125, LEAST_TICKS = 50, REST_TICKS = 14, LANDING_TICKS = 90 };
enum { PLANS_TRIED = 40, PLANS_TRIED_IN_TROUBLE = 240 };
enum { AIM_SLACK_PX = 3, AIM_RANGE_PX = 280, MOST_AIMS = 160, RUN_UP_PX = 72 };

// Costs are in ticks.
static const double BESIDE_TARGET_COST = 60, LEAP_COST = 6;
static const double CLOSE_HEAD_COST = 3, CLOSE_EDGE_COST = 10; // for each px inside the caution
static const double HIT_COST = 1e5, EARLY_HIT_COST = 1e3, FALL_COST = 1e6;

// The world sweeps heads between ticks and a plan does not, so less than this may be a hit.
static const double LEAST_CLEARANCE = 2.5;

TickInput plan_input(const Plan *plan, const Outlook *outlook, const SrPlayer *player, int tick) {
    const int push =
        tick < plan->first_until
            ? plan->first_push
            : steering_push(&outlook->steering, plan->aim - player->x, player->xspeed,
                            body_control(outlook->stage, player, &outlook->params), AIM_SLACK_PX);
    const int across = push == 0 ? 0 : (push < 0 ? BUTTON_LEFT : BUTTON_RIGHT);
    const bool leaps = tick >= plan->leap_from && tick < plan->leap_until;
    return (TickInput){.buttons = (uint8_t)(across | (leaps ? plan->leap : 0))};
}

static double edge_cost(const Outlook *outlook, const SrPlayer *player) {
    const Spot *spot = routes_spot(&outlook->routes, feet_of(player));
    const double room = spot ? lesser(player->x - spot->edges[0], spot->edges[1] - player->x) : 0;
    return CLOSE_EDGE_COST * greater(outlook->caution - room, 0);
}

// Coming to rest beside a whole pane gains nothing, since there is no room left for a run-up.
static double lost_run_up(const Outlook *outlook, const SrPlayer *player, uint32_t broken) {
    const Level *level = outlook->routes.level;
    double lost = 0;
    for (int i = 0; i < level->pane_count; i++) {
        const SrRect pane = level->panes[i];
        if (!(broken >> i & 1) && player->y > pane.top && player->y <= pane.bottom)
            lost =
                greater(lost, RUN_UP_PX - greater(pane.left - player->x, player->x - pane.right));
    }
    return lost;
}

// A hit that is far off may yet be avoided, and so is the lesser evil.
static double head_cost(const Outlook *outlook, const SrPlayer *player, int tick) {
    const int ahead = tick - outlook->forecast_tick;
    if (tick + 1 < outlook->exposed_from)
        return 0;
    const double clearance =
        forecast_clearance(&outlook->forecast, ahead, player, &outlook->params.player);
    if (clearance < LEAST_CLEARANCE)
        return HIT_COST + EARLY_HIT_COST * (FORECAST_TICKS - ahead);
    return CLOSE_HEAD_COST * greater(outlook->caution - clearance, 0);
}

static double remaining_cost(const Outlook *outlook, const SrPlayer *player, uint32_t broken) {
    if (castle_rune_covers(outlook->target, player, &outlook->params.player))
        return 0;
    const double ticks =
        routes_ticks_from(&outlook->routes, feet_of(player)) + lost_run_up(outlook, player, broken);
    return lesser(BESIDE_TARGET_COST + outlook->eagerness * ticks, FALL_COST) +
           edge_cost(outlook, player);
}

static double cost_of(const Plan *plan, const Outlook *outlook, SrPlayer player, int start,
                      double to_beat) {
    double cost = 0;
    uint32_t broken = outlook->broken;
    int busy = 0; // ticks until it last moved
    for (int t = 0; t < PLAN_TICKS || player.airborne; t++) {
        const TickInput input = plan_input(plan, outlook, &player, start + t);
        const SrPlayer before = player;
        const Contacts contacts =
            routes_step(&outlook->routes, &player, &broken, input_resolve(input, &outlook->params));
        if (contacts.pit || contacts.hazard || t > PLAN_TICKS + LANDING_TICKS)
            return 2 * FALL_COST - t;
        if (contacts.jumped)
            cost += LEAP_COST + edge_cost(outlook, &before);
        if (before.airborne && !player.airborne)
            cost += edge_cost(outlook, &player);
        if (cost < HIT_COST)
            cost += head_cost(outlook, &player, start + t);
        if (player.airborne || player.xspeed != 0 ||
            start + t < max_int(plan->first_until, plan->leap_from))
            busy = t;
        if (cost + busy >= to_beat)
            return HUGE_VAL;
        if (t >= LEAST_TICKS && t >= busy + REST_TICKS)
            break;
    }
    return cost + busy + remaining_cost(outlook, &player, broken);
}

// The spots that one manoeuvre might get to.
typedef struct {
    const Spot *spots[MOST_AIMS];
    int count;
} Aims;

static void gather_aims(Aims *aims, const Outlook *outlook, const SrPlayer *player) {
    const Routes *routes = &outlook->routes;
    aims->count = 0;
    for (const Spot *it = routes->spots; it < routes->spots + routes->spot_count; it++)
        if (fabs(it->at.x - player->x) < AIM_RANGE_PX && aims->count < MOST_AIMS &&
            it->at.y >= player->y - outlook->params.jump.height &&
            it->at.y < player->y + STAGE_HEIGHT / 2.0)
            aims->spots[aims->count++] = it;
}

// The best of a few, so that most lead on and some lead anywhere.
static double random_aim(const Aims *aims, const Outlook *outlook, double x, Random *random) {
    const double target = (outlook->target.left + outlook->target.right) / 2;
    const int draws = random_below(random, 5);
    if (draws == 0 || aims->count == 0)
        return random_below(random, 2) ? target : x + random_between(random, -120, 120);
    const Spot *best = aims->spots[random_below(random, aims->count)];
    for (int i = 1; i < draws; i++) {
        const Spot *other = aims->spots[random_below(random, aims->count)];
        best = other->ticks < best->ticks ? other : best;
    }
    return best->at.x;
}

// Most often small.
static int random_ticks(Random *random, int most) {
    const double share = random_between(random, 0, 1);
    return (int)(share * share * most);
}

static Plan random_plan(double aim, const SrPlayer *player, int tick, Random *random) {
    static const uint8_t LEAPS[] = {BUTTON_JUMP, BUTTON_JUMP, BUTTON_JUMP, BUTTON_JUMP,
                                    BUTTON_JUMP, 0,           0,           BUTTON_DOWN};
    Plan plan = {.aim = aim, .first_push = random_below(random, 3) - 1};
    plan.first_until = tick + (random_below(random, 2) ? random_ticks(random, 60) : 0);
    plan.leap = LEAPS[random_below(random, COUNT_OF(LEAPS))];
    plan.leap_from =
        tick + (player->yspeed < 0 && random_below(random, 2) ? 0 : random_ticks(random, 90));
    const bool full = plan.leap == BUTTON_JUMP && random_below(random, 2);
    plan.leap_until = plan.leap_from + (full ? 26 : 4 + random_below(random, 16));
    return plan;
}

static Plan varied(Plan plan, double aim, Random *random) {
    const int shift = random_below(random, 13) - 6;
    switch (random_below(random, 5)) {
    case 0: plan.aim = aim; break;
    case 1: plan.aim += 3 * shift; break;
    case 2: plan.first_until += shift; break;
    case 3: plan.leap_until += shift; break;
    default: plan.leap_from += shift; plan.leap_until += shift;
    }
    return plan;
}

Plan plan_improve(const Plan *current, const Outlook *outlook, const SrPlayer *player, int tick,
                  Random *random) {
    Aims aims;
    gather_aims(&aims, outlook, player);
    Plan best = *current;
    double least = cost_of(&best, outlook, *player, tick, HUGE_VAL);
    for (int i = 0; i < (least < HIT_COST ? PLANS_TRIED : PLANS_TRIED_IN_TROUBLE); i++) {
        const double aim = random_aim(&aims, outlook, player->x, random);
        const Plan plan =
            i % 3 == 2 ? varied(best, aim, random) : random_plan(aim, player, tick, random);
        const double cost = cost_of(&plan, outlook, *player, tick, least);
        if (cost < least) {
            least = cost;
            best = plan;
        }
    }
    return best;
}
