#include <sinerun/enemy.h>

#include "motion/scalar.h"

#include <math.h>
#include <string.h>

_Static_assert(sizeof(SrModel) == sizeof(int), "choices are read and written as ints");

static bool is_tuned(const SrParams *params) {
    return params->player.model == SR_MODEL_TUNED;
}

static bool is_side_view(const SrParams *params) {
    return params->player.view == SR_VIEW_SIDE;
}

static bool has_twin(const SrParams *params) {
    return params->enemy.mirror != SR_MIRROR_OFF;
}

static bool has_timer(const SrParams *params) {
    return params->enemy.timer > 0;
}

static bool timer_turns(const SrParams *params) {
    return has_timer(params) && params->enemy.action == SR_ACTION_TURN;
}

bool sr_formation_is_counted(SrFormation formation) {
    return formation == SR_FORMATION_RING || formation == SR_FORMATION_FAN ||
           formation == SR_FORMATION_SWARM;
}

static bool is_counted(const SrParams *params) {
    return sr_formation_is_counted(params->spawn.formation);
}

static bool has_deadzone(const SrParams *params) {
    return params->stick.shape != SR_SHAPE_NONE;
}

static bool is_scaled(const SrParams *params) {
    const SrShape shape = params->stick.shape;
    return shape != SR_SHAPE_NONE && shape != SR_SHAPE_AXIAL && shape != SR_SHAPE_RADIAL;
}

static double read_height(const SrParams *params) {
    return sr_enemy_height(&params->enemy);
}

static double read_period(const SrParams *params) {
    return sr_enemy_period(&params->enemy);
}

static bool write_height(SrParams *params, double height) {
    SrEnemyParams unit = params->enemy;
    unit.vspeed = params->enemy.vspeed < 0 ? -1 : 1;
    const double vspeed = unit.vspeed * height / sr_enemy_height(&unit);
    return sr_param_set(params, sr_param_find("enemy.vspeed"), vspeed);
}

static bool write_period(SrParams *params, double period) {
    const double height = read_height(params);
    const double amplitude = 1 / (512 * (1 - sr_cos_deg(360 / period)));
    return sr_param_set(params, sr_param_find("enemy.amplitude"), amplitude) &&
           write_height(params, height);
}

static const char *const OFF_ON[] = {"off", "on"};
static const char *const MODELS[] = {"linear", "sine", "tuned"};
static const char *const TILTS[] = {"accel", "speed"};
static const char *const VIEWS[] = {"side", "top"};
static const char *const MATHS[] = {"real", "nes"};
static const char *const MIRRORS[] = {"off", "point", "side"};
static const char *const ACTIONS[] = {"reverse", "turn"};
static const char *const FORMATIONS[] = {"stream", "eight",  "ring", "fan",
                                         "aimed",  "castle", "swarm"};
static const char *const SHAPES[] = {"auto",         "none",   "axial",
                                     "scaled_axial", "radial", "scaled_radial"};

// clang-format off
#define FIELD(field, kind) .key = #field, .type = (kind), .offset = offsetof(SrParams, field)
#define RANGE(low, high, by, in) .min = (low), .max = (high), .step = (by), .unit = (in)
#define REAL(field, value, ...) FIELD(field, SR_REAL), .initial = (value), RANGE(__VA_ARGS__)
#define WHOLE(field, value, ...) FIELD(field, SR_WHOLE), .initial = (value), RANGE(__VA_ARGS__)
#define NAMED(names) .choices = (names), RANGE(0, COUNT_OF(names) - 1, 1, "")
#define CHOICE(field, value, names) FIELD(field, SR_CHOICE), .initial = (value), NAMED(names)
#define SWITCH(field, value) FIELD(field, SR_SWITCH), .initial = (value), NAMED(OFF_ON)

// REAL and WHOLE take: field, default, min, max, hotkey step, unit.
static const SrParam PARAMS[] = {
    {CHOICE(player.model, SR_MODEL_TUNED, MODELS),
     .help = "How speed builds: at a constant rate, along a sine, or along the article's tuned sine."},
    {REAL(player.max_speed, 4, 0.1, 32, 0.1, "px/t"), .alias = "player.maxxspeed",
     .help = "Top running speed."},
    {REAL(player.acceleration, 0.05, 0.001, 32, 0.005, ""),
     .help = "Speed gained from a standstill. Higher starts sooner."},
    {REAL(player.reduction, 1.5, 0.05, 50, 0.05, ""), .applies = is_tuned,
     .alias = "player.accelerationreductionfactor",
     .help = "Softens both drive and braking in the tuned model. Higher feels heavier."},
    {REAL(player.brake, 1, 0.01, 20, 0.05, "x"),
     .help = "Scales braking after letting go. Lower slides further."},
    {REAL(player.turn, 1, 0.1, 20, 0.1, "x"),
     .help = "Scales drive while input opposes motion. Higher turns round sooner."},
    {CHOICE(player.tilt, SR_TILT_ACCEL, TILTS),
     .help = "What a part-tilted stick limits: acceleration, or the speed reached."},
    {SWITCH(player.overshoot, false),
     .help = "Lets braking cross zero, as printed in the article. The player may never stop."},
    {CHOICE(player.view, SR_VIEW_SIDE, VIEWS),
     .help = "Side-scroller with a jump, or top-down."},

    {REAL(jump.height, 72, 4, 320, 2, "px"), .applies = is_side_view,
     .help = "Height of a jump held to its peak."},
    {REAL(jump.gravity, 0.35, 0.02, 4, 0.01, "px/t2"), .applies = is_side_view,
     .help = "Higher makes the same jump quicker; its height holds."},
    {REAL(jump.max_fall, 9, 1, 32, 0.5, "px/t"), .applies = is_side_view,
     .help = "Top falling speed."},
    {SWITCH(jump.variable, true), .applies = is_side_view,
     .help = "Letting go while rising triples gravity, so a tap hops."},
    {WHOLE(jump.coyote, 6, 0, 30, 1, "ticks"), .applies = is_side_view,
     .help = "How long after leaving a ledge a jump still works."},
    {WHOLE(jump.buffer, 6, 0, 30, 1, "ticks"), .applies = is_side_view,
     .help = "How long before landing a press still counts."},
    {REAL(jump.air_control, 1, 0, 2, 0.05, "x"), .applies = is_side_view,
     .help = "Scales drive and braking in the air. 0 commits to the jump."},

    {REAL(enemy.hspeed, 1.0625, -16, 16, 0.0625, "px/t"),
     .help = "Speed along the direction."},
    {REAL(enemy.vspeed, 2, -16, 16, 0.125, "px/t"),
     .help = "Starting speed across the direction. 0 is a straight line."},
    {REAL(enemy.amplitude, 1, 0.05, 64, 0.05, ""),
     .help = "The article's divisor: a slackness, not a height. Higher swings wider and slower."},
    {.key = "enemy.height", RANGE(0, 2048, 1, "px"), .read = read_height, .write = write_height,
     .help = "Swing from the centre line. Sets vspeed; the period holds."},
    {.key = "enemy.period", RANGE(22.5, 804, 2, "ticks"), .read = read_period, .write = write_period,
     .help = "Time for one full wave. Sets amplitude and vspeed; the height holds."},
    {REAL(enemy.direction, 0, -360, 360, 5, "deg"),
     .help = "Heading, counter-clockwise: 0 is right and 90 is up."},
    {REAL(enemy.loop, 0, 0.05, 64, 0.05, ""), .zero_is_off = true,
     .help = "The same pull along the direction. Equal to amplitude: ellipse; 4 times it: figure-eight."},
    {CHOICE(enemy.math, SR_MATH_REAL, MATHS),
     .help = "Doubles, or the console's whole-pixel arithmetic."},
    {CHOICE(enemy.mirror, SR_MIRROR_OFF, MIRRORS),
     .help = "Adds a twin, mirrored about the birth point: on both axes, or left to right."},
    {SWITCH(enemy.flicker, false), .applies = has_twin,
     .help = "Shows twin and original on alternate ticks, as the console did. Flashes fast."},
    {WHOLE(enemy.timer, 0, 1, 3600, 5, "ticks"), .zero_is_off = true,
     .help = "Time between actions."},
    {CHOICE(enemy.action, SR_ACTION_REVERSE, ACTIONS), .applies = has_timer,
     .help = "What the timer does: retrace the path, or turn."},
    {REAL(enemy.turn, 90, -180, 180, 5, "deg"), .applies = timer_turns,
     .help = "The angle of a timed turn."},
    {WHOLE(enemy.life, 1200, 1, 216000, 30, "ticks"),
     .help = "Time before an enemy fades."},

    {CHOICE(spawn.formation, SR_FORMATION_STREAM, FORMATIONS),
     .help = "How a volley is laid out. In Play, stream leaves the choice to the wave."},
    {WHOLE(spawn.count, 6, 1, SR_MAX_ENEMIES, 1, "heads"), .applies = is_counted,
     .help = "Heads in a ring or a fan, or kept alive in a swarm."},
    {REAL(spawn.rate, 0.5, 0, 60, 0.05, "/s"),
     .help = "Volleys a second. 0 sends none."},
    {REAL(spawn.x, 96, 0, 640, 4, "px"),
     .help = "The Lab's spawner, from the left. It can be dragged."},
    {REAL(spawn.y, 160, 0, 360, 4, "px"),
     .help = "The Lab's spawner, from the top. It can be dragged."},

    {CHOICE(stick.shape, SR_SHAPE_AUTO, SHAPES),
     .help = "The deadzone's shape. Auto is scaled_axial in side view, scaled_radial in top view."},
    {REAL(stick.deadzone, 0.2, 0, 0.7, 0.01, ""), .applies = has_deadzone,
     .help = "Tilt below this counts as zero."},
    {REAL(stick.outer, 0.05, 0, 0.25, 0.01, ""), .applies = is_scaled,
     .help = "Tilt this close to the rim counts as full."},
    {REAL(stick.curve, 0, 0, 1, 0.05, ""),
     .help = "Blends from linear to cubic, for finer control near the centre."},
    {SWITCH(stick.invert_x, false), .help = "Swaps left and right on the stick."},
    {SWITCH(stick.invert_y, false), .help = "Swaps up and down on the stick."},
};
// clang-format on

const SrParam *sr_params_begin(void) {
    return PARAMS;
}

const SrParam *sr_params_end(void) {
    return PARAMS + COUNT_OF(PARAMS);
}

const SrParam *sr_param_find(const char *key) {
    for (const SrParam *param = PARAMS; param != sr_params_end(); param++)
        if (strcmp(key, param->key) == 0 || (param->alias && strcmp(key, param->alias) == 0))
            return param;
    return NULL;
}

double sr_param_get(const SrParams *params, const SrParam *param) {
    if (param->read)
        return param->read(params);
    const void *field = (const char *)params + param->offset;
    if (param->type == SR_REAL)
        return *(const double *)field;
    return param->type == SR_SWITCH ? *(const bool *)field : *(const int *)field;
}

static bool allows(const SrParam *param, double value) {
    if (value == 0 && param->zero_is_off)
        return true;
    return value >= param->min && value <= param->max &&
           (param->type == SR_REAL || value == floor(value));
}

bool sr_param_set(SrParams *params, const SrParam *param, double value) {
    if (!allows(param, value))
        return false;
    if (param->write) {
        SrParams changed = *params;
        if (!param->write(&changed, value))
            return false;
        *params = changed;
        return true;
    }
    void *field = (char *)params + param->offset;
    if (param->type == SR_REAL)
        *(double *)field = value + 0.0; // turns -0 into 0, so that equal values are equal bits
    else if (param->type == SR_SWITCH)
        *(bool *)field = value != 0;
    else
        *(int *)field = (int)value;
    return true;
}

bool sr_param_applies(const SrParams *params, const SrParam *param) {
    return !param->applies || param->applies(params);
}

SrParams sr_params_default(void) {
    SrParams params = {0};
    for (const SrParam *param = PARAMS; param != sr_params_end(); param++)
        if (!param->read)
            sr_param_set(&params, param, param->initial);
    return params;
}

bool sr_params_equal(const SrParams *a, const SrParams *b) {
    for (const SrParam *param = PARAMS; param != sr_params_end(); param++)
        if (!param->read && sr_param_get(a, param) != sr_param_get(b, param))
            return false;
    return true;
}
