#include "sim/arena/wave.h"

#include "motion/scalar.h"
#include "sim/stage.h"

#include <math.h>

// More than this in one volley could not be announced, let alone dodged.
enum { MAX_VOLLEY = 48 };

// How far inside the stage, in px, is the point that a volley flies through or is born at.
enum { THROUGH_INSET = 45, BIRTH_INSET = 100 };

// A volley's speed is one of this many, evenly spread.
enum { SPEEDS = 5 };

// As a share of the wave's time. No corner is safe for good: after this, heads seek the player.
static const double OVERTIME = 1.5;

SrParams wave_apply(const Wave *wave, const SrParams *tuning) {
    SrParams params = *tuning;
    SrEnemyParams *enemy = &params.enemy;
    enemy->hspeed *= wave->hspeed;
    enemy->vspeed *= wave->vspeed;
    enemy->amplitude *= wave->amplitude;
    enemy->life = max_int((int)(enemy->life * wave->life), 1);
    if (enemy->loop == 0)
        enemy->loop = wave->loop * enemy->amplitude;
    if (enemy->mirror == SR_MIRROR_OFF)
        enemy->mirror = wave->mirror;
    if (enemy->timer == 0) {
        enemy->timer = (int)wave->timer;
        enemy->action = wave->action;
    }
    if (params.spawn.formation == SR_FORMATION_STREAM)
        params.spawn.formation = wave->formation;
    params.spawn.rate = lesser(params.spawn.rate * wave->rate, SR_TICKS_PER_SECOND);
    params.spawn.count = (int)clamp(round(params.spawn.count * wave->count), 1, MAX_VOLLEY);
    return params;
}

bool wave_in_overtime(const Wave *wave, int ticks) {
    return ticks > OVERTIME * wave->seconds * SR_TICKS_PER_SECOND;
}

void wave_place_volley(const Wave *wave, int number, int ticks, Random *random, Volley *volley,
                       SrEnemyParams *enemy) {
    const double inset = wave->inside ? BIRTH_INSET : THROUGH_INSET;
    volley->origin.x = random_between(random, inset, STAGE_WIDTH - inset);
    volley->origin.y = random_between(random, inset, STAGE_HEIGHT - THROUGH_INSET);
    volley->from_edge = !wave->inside;
    volley->heading = wave->heading + wave->veer * number;
    if (wave_in_overtime(wave, ticks) && number % 2 == 0)
        volley->formation = SR_FORMATION_AIMED;
    const int middle = SPEEDS / 2;
    enemy->hspeed *= 1 + wave->vary * (random_below(random, SPEEDS) - middle) / middle;
}

void wave_keep_in_range(SrParams *params) {
    for (const SrParam *param = sr_params_begin(); param != sr_params_end(); param++) {
        const double value = param->read ? 0 : sr_param_get(params, param);
        if (!param->read && !sr_param_set(params, param, value))
            sr_param_set(params, param, clamp(value, param->min, param->max));
    }
}
