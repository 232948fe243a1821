#include <sinerun/player.h>
#include <sinerun/trig.h>

#include "motion/scalar.h"

#include <math.h>

// The formulas of Edward Atkin's "Smooth Acceleration Using sin(x)", in its variable names:
// https://edwardatkin.co.uk/smooth-acceleration-using-sinx
//
// The article works out dx, the change of xspeed in one step. `drive` is dx at full hinput, and
// `braking` is the size of dx with none. docs/maths.md says where sinerun departs from it.
SrRates sr_player_rates(const SrPlayerParams *params, double speed) {
    const double xspeed = speed;
    const double maxxspeed = params->max_speed;
    const double acceleration = params->acceleration;
    const double accelerationreductionfactor = params->reduction;
    // sin(abs(xspeed) / maxxspeed * pi / 2): 0 at rest, rising to 1 at top speed
    const double sine = sr_sin_quarter(lesser(fabs(xspeed) / maxxspeed, 1));

    SrRates dx = {0};
    switch (params->model) {
    case SR_MODEL_LINEAR: // the constant rate that the article sets out from
        dx.drive = acceleration;
        dx.braking = acceleration;
        break;
    case SR_MODEL_SINE: // its first sine; braking is doubled so as not to feel like ice
        dx.drive = acceleration * (1 + sine);
        dx.braking = 2 * acceleration * (1 + sine);
        break;
    case SR_MODEL_TUNED: // the version that its author uses in Other Minds
        dx.drive = (sine + acceleration) / (2 * accelerationreductionfactor);
        dx.braking = 1.5 * greater(acceleration, sine / accelerationreductionfactor);
        break;
    }
    dx.braking *= params->brake;
    return dx;
}

// The article's step with hinput == 0. As printed it can cross zero, and then never comes to rest.
static double braked(const SrPlayerParams *params, SrRates dx, double xspeed) {
    if (!params->overshoot && fabs(xspeed) <= dx.braking)
        return 0;
    xspeed -= sign(xspeed) * dx.braking;
    const bool snaps = params->model != SR_MODEL_LINEAR && fabs(xspeed) < params->acceleration / 2;
    return snaps ? 0 : xspeed;
}

// The article's step with any other hinput. `turn` and `tilt = speed` are additions.
static double driven(const SrPlayerParams *params, SrRates dx, double xspeed, double hinput) {
    const double drive = hinput * xspeed < 0 ? dx.drive * params->turn : dx.drive;
    if (params->tilt == SR_TILT_ACCEL)
        return xspeed + hinput * drive;
    const double cap = fabs(hinput) * params->max_speed;
    const double along = xspeed * sign(hinput);
    if (along < cap)
        return sign(hinput) * lesser(along + drive, cap);
    return sign(hinput) * greater(along - dx.braking, cap);
}

// `control` is the ground's grip, or jump.air_control.
static SrRates scaled_rates(const SrPlayerParams *params, double speed, double control) {
    const SrRates dx = sr_player_rates(params, speed);
    return (SrRates){dx.drive * control, dx.braking * control};
}

static double next_xspeed(const SrPlayerParams *params, double xspeed, double hinput,
                          double control) {
    const SrRates dx = scaled_rates(params, xspeed, control);
    xspeed = hinput == 0 ? braked(params, dx, xspeed) : driven(params, dx, xspeed, hinput);
    return clamp(xspeed, -params->max_speed, params->max_speed);
}

// A caller who normalises a centred stick divides 0 by 0, and means no input.
static double valid_tilt(double tilt) {
    return isfinite(tilt) ? tilt : sign(tilt);
}

// Driving never passes max_speed, so more than that is left over from a push.
static double wound_down(const SrPlayerParams *params, double speed, double control) {
    return greater(speed - scaled_rates(params, speed, control).braking, params->max_speed);
}

static double run(const SrPlayerParams *params, double xspeed, double hinput, double control) {
    return fabs(xspeed) > params->max_speed
               ? sign(xspeed) * wound_down(params, fabs(xspeed), control)
               : next_xspeed(params, xspeed, hinput, control);
}

double sr_player_run(const SrPlayerParams *params, double xspeed, double hinput) {
    return run(params, xspeed, valid_tilt(hinput), 1);
}

// A part of the velocity this small is rounding left by the split, not motion.
static const double NEGLIGIBLE = 1e-9;

static double part(SrVec velocity, SrVec axis) {
    const double speed = dot(velocity, axis);
    return fabs(speed) < NEGLIGIBLE ? 0 : speed;
}

// Top view: the velocity along the input is driven, and the velocity across it is braked.
static SrVec steered(const SrPlayerParams *params, SrVec velocity, SrVec input, double grip) {
    const double speed = sr_length(velocity);
    const double tilt = sr_length(input);
    if (tilt == 0) {
        const double slower = next_xspeed(params, speed, 0, grip);
        return slower == 0 ? (SrVec){0, 0}
                           : (SrVec){velocity.x / speed * slower, velocity.y / speed * slower};
    }
    const SrRates rates = scaled_rates(params, speed, grip);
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

SrVec sr_along_walls(SrVec way, const SrVec normals[2]) {
    if (dot(way, normals[0]) >= 0 && dot(way, normals[1]) >= 0)
        return way;
    for (int i = 0; i < 2; i++) {
        const double into = dot(way, normals[i]);
        const SrVec rest = {way.x - into * normals[i].x, way.y - into * normals[i].y};
        if (into < 0 && dot(rest, normals[1 - i]) > -NEGLIGIBLE)
            return rest;
    }
    return (SrVec){0, 0}; // in a corner
}

static SrVec input_beside(SrVec input, const SrVec walls[2]) {
    const SrVec rest = sr_along_walls(input, walls);
    const double tilt = greater(sr_length(input), 1);
    if (rest.x == input.x && rest.y == input.y)
        return input;
    return sr_length(rest) < NEGLIGIBLE ? (SrVec){0, 0} : (SrVec){rest.x / tilt, rest.y / tilt};
}

static SrVec walk(const SrPlayer *player, const SrPlayerParams *params, SrVec input, double grip) {
    const SrVec velocity = {player->xspeed, player->yspeed};
    const double speed = sr_length(velocity);
    if (player->as_in_1_1)
        return steered(params, velocity, input, grip);
    if (speed <= params->max_speed + NEGLIGIBLE)
        return steered(params, velocity, input_beside(input, player->touching), grip);
    const double slower = wound_down(params, speed, grip); // a push keeps its direction
    return (SrVec){velocity.x / speed * slower, velocity.y / speed * slower};
}

double sr_jump_speed(const SrJumpParams *jump) {
    if (jump->gravity > 2 * jump->height) // the whole rise would be over within the tick
        return jump->height;
    // Less half a tick of gravity, which puts every tick on a parabola of that height.
    return sqrt(2 * jump->gravity * jump->height) - jump->gravity / 2;
}

double sr_jump_shortfall(const SrJumpParams *jump) {
    const double peak_tick = greater(sqrt(2 * jump->height / jump->gravity), 1);
    const double early = peak_tick - round(peak_tick);
    return jump->gravity / 2 * early * early;
}

static void fall(SrPlayer *player, const SrJumpParams *jump, bool held) {
    const bool rising = player->yspeed < 0;
    player->pushed = player->pushed && rising && !player->as_in_1_1;
    const double rising_scale = jump->variable && !held && !player->pushed ? jump->cut : 1;
    const double gravity = jump->gravity * (rising ? rising_scale : jump->fall);
    player->yspeed = lesser(player->yspeed + gravity, jump->max_fall);
    player->peaked = rising && player->yspeed >= 0;
}

static bool jump_or_fall(SrPlayer *player, const SrJumpParams *jump, bool held) {
    if (held && !player->jump_held)
        player->buffer_left = jump->buffer + 1;
    if (!player->airborne) {
        player->coyote_left = jump->coyote + 1;
        player->air_jumps_used = 0;
    }
    const bool from_ground = player->coyote_left > 0;
    const bool jumps =
        player->buffer_left > 0 && (from_ground || player->air_jumps_used < jump->air_jumps);
    if (jumps) {
        player->yspeed = -sr_jump_speed(jump);
        player->pushed = false;
        player->air_jumps_used += !from_ground;
        player->buffer_left = player->coyote_left = 0;
    } else {
        fall(player, jump, held);
        player->buffer_left = max_int(player->buffer_left - 1, 0);
        player->coyote_left = max_int(player->coyote_left - 1, 0);
    }
    player->airborne = true; // until the caller finds ground
    return jumps;
}

bool sr_player_accelerate(SrPlayer *player, const SrParams *params, SrInput input, double grip) {
    const SrVec tilt = {valid_tilt(input.h), valid_tilt(input.v)};
    bool jumped = false;
    player->peaked = false;
    if (params->player.view == SR_VIEW_TOP) {
        const SrVec velocity = walk(player, &params->player, tilt, grip);
        player->xspeed = velocity.x;
        player->yspeed = velocity.y;
        player->airborne = false;
    } else {
        const double control = player->airborne ? params->jump.air_control : grip;
        player->xspeed = (player->as_in_1_1 ? next_xspeed : run)(&params->player, player->xspeed,
                                                                 tilt.x, control);
        jumped = jump_or_fall(player, &params->jump, input.jump);
    }
    player->jump_held = input.jump;
    return jumped;
}

bool sr_player_step(SrPlayer *player, const SrParams *params, SrInput input) {
    const bool jumped = sr_player_accelerate(player, params, input, 1);
    player->x += player->xspeed;
    player->y += player->yspeed;
    return jumped;
}

void sr_player_push(SrPlayer *player, SrVec velocity) {
    const bool lifts = velocity.y < 0 && velocity.y != player->yspeed; // not a dash in mid-jump
    player->xspeed = velocity.x;
    player->yspeed = velocity.y;
    if (!lifts)
        return;
    if (!player->airborne && !player->as_in_1_1)
        player->air_jumps_used = 0;
    player->pushed = player->airborne = true;
    player->coyote_left = 0;
}

void sr_player_hit_wall(SrPlayer *player, double x) {
    player->x = x;
    player->xspeed = 0;
}

void sr_player_hit_ceiling(SrPlayer *player, double y) {
    player->y = y;
    player->yspeed = 0;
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
