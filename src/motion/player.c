#include <sinerun/player.h>
#include <sinerun/trig.h>

#include "motion/scalar.h"

#include <math.h>

// A part of the velocity this small is rounding left by the split, not motion.
static const double NEGLIGIBLE = 1e-9;
// Three times the gravity makes a tap about a third of a held jump.
static const double RELEASED_GRAVITY = 3;

SrRates sr_player_rates(const SrPlayerParams *params, double speed) {
    const double a = params->acceleration;
    const double r = params->reduction;
    const double s = sr_sin_quarter(lesser(fabs(speed) / params->max_speed, 1));
    SrRates rates = {0};
    switch (params->model) {
    case SR_MODEL_LINEAR: rates = (SrRates){a, a}; break;
    case SR_MODEL_SINE: rates = (SrRates){a * (1 + s), 2 * a * (1 + s)}; break;
    case SR_MODEL_TUNED: rates = (SrRates){(s + a) / (2 * r), 1.5 * greater(a, s / r)}; break;
    }
    rates.braking *= params->brake;
    return rates;
}

static double braked(const SrPlayerParams *params, SrRates rates, double v) {
    if (!params->overshoot && fabs(v) <= rates.braking)
        return 0;
    v -= sign(v) * rates.braking;
    const bool snaps = params->model != SR_MODEL_LINEAR && fabs(v) < params->acceleration / 2;
    return snaps ? 0 : v;
}

static double driven(const SrPlayerParams *params, SrRates rates, double v, double h) {
    const double drive = h * v < 0 ? rates.drive * params->turn : rates.drive;
    if (params->tilt == SR_TILT_ACCEL)
        return v + h * drive;
    const double cap = fabs(h) * params->max_speed;
    const double along = v * sign(h);
    return sign(h) *
           (along < cap ? lesser(along + drive, cap) : greater(along - rates.braking, cap));
}

static double run(const SrPlayerParams *params, double v, double h, double control) {
    SrRates rates = sr_player_rates(params, v);
    rates.drive *= control;
    rates.braking *= control;
    v = h == 0 ? braked(params, rates, v) : driven(params, rates, v, h);
    return clamp(v, -params->max_speed, params->max_speed);
}

double sr_player_run(const SrPlayerParams *params, double xspeed, double hinput) {
    return run(params, xspeed, hinput, 1);
}

static double part(SrVec velocity, SrVec axis) {
    const double speed = velocity.x * axis.x + velocity.y * axis.y;
    return fabs(speed) < NEGLIGIBLE ? 0 : speed;
}

static SrVec steered(const SrPlayerParams *params, SrVec velocity, SrVec input) {
    const double speed = sr_length(velocity);
    const double tilt = sr_length(input);
    if (tilt == 0) {
        const double slower = sr_player_run(params, speed, 0);
        return slower == 0 ? (SrVec){0, 0}
                           : (SrVec){velocity.x / speed * slower, velocity.y / speed * slower};
    }
    const SrRates rates = sr_player_rates(params, speed);
    const SrVec ahead = {input.x / tilt, input.y / tilt};
    const SrVec aside = {-ahead.y, ahead.x};
    const double along = driven(params, rates, part(velocity, ahead), lesser(tilt, 1));
    const double across = braked(params, rates, part(velocity, aside));
    const SrVec next = {along * ahead.x + across * aside.x, along * ahead.y + across * aside.y};
    const double length = sr_length(next);
    if (length <= params->max_speed)
        return next;
    return (SrVec){next.x / length * params->max_speed, next.y / length * params->max_speed};
}

static bool jump_or_fall(SrPlayer *player, const SrJumpParams *jump, bool held) {
    if (held && !player->jump_held)
        player->buffer_left = jump->buffer + 1;
    if (!player->airborne)
        player->coyote_left = jump->coyote + 1;
    const bool jumps = player->buffer_left > 0 && player->coyote_left > 0;
    if (jumps) {
        // Half a tick of gravity puts every step on the parabola, so the peak is jump.height.
        player->yspeed = jump->gravity / 2 - sqrt(2 * jump->gravity * jump->height);
    } else {
        const bool cut = jump->variable && !held && player->yspeed < 0;
        const double gravity = cut ? jump->gravity * RELEASED_GRAVITY : jump->gravity;
        player->yspeed = lesser(player->yspeed + gravity, jump->max_fall);
    }
    player->buffer_left = jumps ? 0 : max_int(player->buffer_left - 1, 0);
    player->coyote_left = jumps ? 0 : max_int(player->coyote_left - 1, 0);
    player->airborne = true; // until the caller finds ground
    return jumps;
}

bool sr_player_step(SrPlayer *player, const SrParams *params, SrInput input) {
    bool jumped = false;
    if (params->player.view == SR_VIEW_TOP) {
        const SrVec velocity = steered(&params->player, (SrVec){player->xspeed, player->yspeed},
                                       (SrVec){input.h, input.v});
        player->xspeed = velocity.x;
        player->yspeed = velocity.y;
        player->airborne = false;
    } else {
        const double control = player->airborne ? params->jump.air_control : 1;
        player->xspeed = run(&params->player, player->xspeed, input.h, control);
        jumped = jump_or_fall(player, &params->jump, input.jump);
    }
    player->jump_held = input.jump;
    player->x += player->xspeed;
    player->y += player->yspeed;
    return jumped;
}

void sr_player_land(SrPlayer *player, double ground_y) {
    player->y = ground_y;
    player->yspeed = 0;
    player->airborne = false;
}

bool sr_player_step_on_floor(SrPlayer *player, const SrParams *params, SrInput input) {
    const bool jumped = sr_player_step(player, params, input);
    if (params->player.view == SR_VIEW_SIDE && player->y >= 0)
        sr_player_land(player, 0);
    return jumped;
}
