#include "sim/foresight.h"
#include "motion/scalar.h"

#include <math.h>

enum { LONG_SLIDE_PX = 64 };

static const double LEAST_CONTROL = 1e-3;

static void tabulate(Steering *steering, const SrPlayerParams *body) {
    const double slice = body->max_speed / STEERING_SPEEDS;
    for (int i = 1; i <= STEERING_SPEEDS; i++) {
        const double speed = (i - 0.5) * slice;
        const SrRates rates = sr_player_rates(body, speed);
        const double slowing = steering->pushes_back ? rates.drive * body->turn : rates.braking;
        steering->stop_distance[i] = steering->stop_distance[i - 1] + speed * slice / slowing;
    }
}

Steering steering_for(const SrPlayerParams *body) {
    Steering coasting = {.max_speed = body->max_speed};
    Steering pushing = {.max_speed = body->max_speed, .pushes_back = true};
    tabulate(&coasting, body);
    tabulate(&pushing, body);
    // A strong push overshoots into the other direction, so it is only for a long slide.
    const double slide = coasting.stop_distance[STEERING_SPEEDS];
    const bool worth_it =
        slide > LONG_SLIDE_PX && 2 * pushing.stop_distance[STEERING_SPEEDS] < slide;
    return worth_it ? pushing : coasting;
}

int steering_push(const Steering *steering, double gap, double speed, double control,
                  double slack) {
    const int share =
        min_int((int)(fabs(speed) / steering->max_speed * STEERING_SPEEDS + 0.5), STEERING_SPEEDS);
    const double slide = steering->stop_distance[share] / greater(control, LEAST_CONTROL);
    const double short_by = gap - sign(speed) * slide;
    const bool overshoots = short_by * speed < 0 && share > STEERING_SPEEDS / 8;
    if (fabs(short_by) > slack && !overshoots)
        return (int)sign(short_by);
    return steering->pushes_back && share > 0 ? -(int)sign(speed) : 0;
}

enum { NEARBY_PX = 25 };

static void follow(Forecast *forecast, SrEnemy enemy, int wait, SrVec player,
                   const SrPlayerParams *body) {
    const int count = enemy.params.mirror == SR_MIRROR_OFF ? 1 : 2;
    const SrVec now = sr_enemy_position(&enemy);
    if (fabs(now.x - player.x) > 1.5 * STAGE_WIDTH || fabs(now.y - player.y) > 1.5 * STAGE_HEIGHT)
        return;
    for (int t = wait; t < forecast->ticks && enemy.age <= enemy.params.life; t++) {
        sr_enemy_step(&enemy);
        const SrVec at = sr_enemy_position(&enemy);
        const SrVec both[] = {at, sr_enemy_twin(enemy.params.mirror, enemy.birth, at)};
        const double range = body->max_speed * t + body->width / 2 + NEARBY_PX;
        for (int i = 0; i < count && forecast->counts[t] < FORECAST_HEADS; i++)
            if (fabs(both[i].x - player.x) < range && fabs(both[i].y - player.y) < STAGE_HEIGHT)
                forecast->heads[t][forecast->counts[t]++] = both[i];
    }
}

void forecast_make(Forecast *forecast, const World *world, const SrParams *params, int ticks) {
    const SrPlayerParams *body = &params->player;
    const SrVec player = world_player_centre(world, body);
    forecast->ticks = ticks;
    memset(forecast->counts, 0, sizeof forecast->counts);
    SrEnemy enemy;
    for (SrSwarmCursor each = {.swarm = &world->swarm}; sr_swarm_next(&each, &enemy);)
        follow(forecast, enemy, 0, player, body);
    for (const Warning *it = world->warnings; it < world->warnings + world->warning_count; it++)
        follow(forecast, sr_enemy_spawn(&it->params, it->at), it->due - world->tick - 1, player,
               body);
}

double forecast_clearance(const Forecast *forecast, int tick, const SrPlayer *player,
                          const SrPlayerParams *body) {
    const SrVec half = {body->width / 2, body->height / 2};
    double least = HUGE_VAL;
    for (int i = 0; tick < forecast->ticks && i < forecast->counts[tick]; i++) {
        const SrVec head = forecast->heads[tick][i];
        least = lesser(least, greater(fabs(head.x - player->x) - half.x,
                                      fabs(head.y - player->y + half.y) - half.y));
    }
    return least - ENEMY_HALF_SIZE;
}
