#include <sinerun/enemy.h>
#include <sinerun/player.h>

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

static bool can_cut_jump(const SrParams *params) {
    return is_side_view(params) && params->jump.variable;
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

static bool is_fan(const SrParams *params) {
    return params->spawn.formation == SR_FORMATION_FAN;
}

static bool has_deadzone(const SrParams *params) {
    return params->stick.shape != SR_SHAPE_NONE;
}

static bool is_scaled(const SrParams *params) {
    const SrShape shape = params->stick.shape;
    return shape != SR_SHAPE_NONE && shape != SR_SHAPE_AXIAL && shape != SR_SHAPE_RADIAL;
}

static double read_friction(const SrParams *params) {
    return sr_player_rates(&params->player, params->player.max_speed).braking;
}

static void write_friction(SrParams *params, double friction) {
    params->player.brake = 1;
    params->player.brake = friction / read_friction(params);
}

static double read_jump_speed(const SrParams *params) {
    return sr_jump_speed(&params->jump);
}

// The inverse of sr_jump_speed(). So slow a jump that gravity ends it at once is one tick high.
static void write_jump_speed(SrParams *params, double speed) {
    const double gravity = params->jump.gravity;
    const double launch = speed + gravity / 2;
    params->jump.height = speed < gravity / 2 ? speed : launch * launch / (2 * gravity);
}

static double read_height(const SrParams *params) {
    return sr_enemy_height(&params->enemy);
}

static double read_period(const SrParams *params) {
    return sr_enemy_period(&params->enemy);
}

static void write_height(SrParams *params, double height) {
    SrEnemyParams unit = params->enemy;
    unit.vspeed = params->enemy.vspeed < 0 ? -1 : 1;
    params->enemy.vspeed = unit.vspeed * height / sr_enemy_height(&unit);
}

static void write_period(SrParams *params, double period) {
    const double height = read_height(params);
    params->enemy.amplitude = 1 / (512 * (1 - sr_cos_deg(360 / period)));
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
#define RANGE(low, high) WIDE(low, low, high, high)
#define WIDE(lowest, low, high, highest) \
    .min = (lowest), .usual_min = (low), .usual_max = (high), .max = (highest)
#define FIELD(field, kind, value) \
    .key = #field, .type = (kind), .offset = offsetof(SrParams, field), .initial = (value)
#define REAL(field, value, range, by, in) FIELD(field, SR_REAL, value), range, .step = (by), .unit = (in)
#define WHOLE(field, value, range, by, in) FIELD(field, SR_WHOLE, value), range, .step = (by), .unit = (in)
#define DERIVED(name, range, by, in) .key = #name, .type = SR_REAL, range, .step = (by), .unit = (in)
#define NAMED(names) .choices = (names), RANGE(0, COUNT_OF(names) - 1), .step = 1, .unit = ""
#define CHOICE(field, value, names) FIELD(field, SR_CHOICE, value), NAMED(names)
#define SWITCH(field, value) FIELD(field, SR_SWITCH, value), NAMED(OFF_ON)
#define RARE .is_rare = true

// REAL and WHOLE take: field, default, range, hotkey step, unit. A WIDE range has the usual one in
// its middle, and ends that hold an 8-bit game drawn six times its size. Speeds stop short of 100,
// so that one typed in pixels a second without its unit is caught.
static const SrParam PARAMS[] = {
    {CHOICE(player.model, SR_MODEL_TUNED, MODELS), RARE,
     .help = "How speed builds: at a constant rate, along a sine, or along the article's tuned sine."},
    {REAL(player.max_speed, 4, WIDE(0.1, 0.1, 32, 96), 0.1, "px/t"), .alias = "player.maxxspeed",
     .help = "Top running speed."},
    {REAL(player.acceleration, 0.05, WIDE(0.001, 0.001, 32, 96), 0.005, "px/t2"),
     .help = "Speed gained from a standstill. Higher starts sooner."},
    {REAL(player.reduction, 1.5, WIDE(0.01, 0.05, 50, 50), 0.05, ""), .applies = is_tuned,
     .alias = "player.accelerationreductionfactor",
     .help = "Weakens the sine's push and braking: higher feels heavier. It has no unit."},
    {REAL(player.brake, 1, WIDE(0.001, 0.01, 20, 1000), 0.05, "x"), RARE,
     .help = "Scales braking after letting go. Lower slides further."},
    {DERIVED(player.friction, WIDE(0.0001, 0.01, 16, 96), 0.01, "px/t2"), RARE,
     .read = read_friction, .write = write_friction,
     .help = "The braking at top speed. Sets brake."},
    {REAL(player.turn, 1, WIDE(0.02, 0.1, 20, 100), 0.1, "x"), RARE,
     .help = "Scales drive while input opposes motion. Higher turns round sooner."},
    {CHOICE(player.tilt, SR_TILT_ACCEL, TILTS), RARE,
     .help = "What a part-tilted stick limits: acceleration, or the speed reached."},
    {SWITCH(player.overshoot, false), RARE,
     .help = "Lets braking cross zero, as printed in the article. The player may never stop."},
    {CHOICE(player.view, SR_VIEW_SIDE, VIEWS), RARE,
     .help = "Side-scroller with a jump, or top-down."},
    {REAL(player.width, 10, WIDE(1, 4, 64, 1024), 1, "px"), RARE,
     .help = "The body's width, which walls stop and enemies hit."},
    {REAL(player.height, 22, WIDE(1, 4, 64, 1024), 1, "px"), RARE,
     .help = "The body's height, from its feet."},

    {REAL(jump.height, 72, WIDE(4, 4, 320, 4096), 2, "px"), .applies = is_side_view,
     .help = "Height of a jump held to its peak."},
    {DERIVED(jump.speed, WIDE(0.1, 2, 14, 96), 0.1, "px/t"), .applies = is_side_view, RARE,
     .read = read_jump_speed, .write = write_jump_speed,
     .help = "The first tick's rise: an engine's jump velocity. Sets height."},
    {REAL(jump.gravity, 0.35, WIDE(0.004, 0.02, 4, 16), 0.01, "px/t2"), .applies = is_side_view,
     .help = "Higher makes the same jump quicker; its height holds."},
    {REAL(jump.fall, 1, WIDE(0.05, 0.25, 4, 20), 0.05, "x"), .applies = is_side_view,
     .help = "Scales gravity while falling. Higher comes down sooner."},
    {REAL(jump.max_fall, 9, WIDE(0.1, 1, 32, 96), 0.5, "px/t"), .applies = is_side_view, RARE,
     .help = "Top falling speed."},
    {SWITCH(jump.variable, true), .applies = is_side_view, RARE,
     .help = "Letting go while rising cuts the jump short, so a tap hops."},
    {REAL(jump.cut, 3, WIDE(1, 1, 10, 100), 0.1, "x"), .applies = can_cut_jump, RARE,
     .help = "Scales gravity while rising with the button released. Higher hops lower."},
    {WHOLE(jump.air_jumps, 0, RANGE(0, 3), 1, "jumps"), .applies = is_side_view, RARE,
     .help = "Further jumps before landing. 1 is a double jump."},
    {WHOLE(jump.coyote, 6, WIDE(0, 0, 30, 60), 1, "ticks"), .applies = is_side_view, RARE,
     .help = "How long after leaving a ledge a jump still works."},
    {WHOLE(jump.buffer, 6, WIDE(0, 0, 30, 60), 1, "ticks"), .applies = is_side_view, RARE,
     .help = "How long before landing a press still counts."},
    {REAL(jump.air_control, 1, WIDE(0, 0, 2, 10), 0.05, "x"), .applies = is_side_view, RARE,
     .help = "Scales drive and braking in the air. 0 commits to the jump."},

    {REAL(enemy.hspeed, 1.0625, WIDE(-96, -16, 16, 96), 0.0625, "px/t"),
     .help = "Speed along the direction."},
    {REAL(enemy.vspeed, 2, WIDE(-96, -16, 16, 96), 0.125, "px/t"),
     .help = "Starting speed across the direction. 0 is a straight line."},
    {REAL(enemy.amplitude, 1, WIDE(0.02, 0.05, 64, 1024), 0.05, ""),
     .help = "The article's divisor, with no unit: not a height. Higher swings wider and slower."},
    {DERIVED(enemy.height, WIDE(0, 0, 256, 4096), 1, "px"), .read = read_height, .write = write_height, RARE,
     .help = "Swing from the centre line. Sets vspeed; the period holds."},
    {DERIVED(enemy.period, WIDE(16, 22.5, 804, 3200), 2, "ticks"), .read = read_period, .write = write_period, RARE,
     .help = "Time for one full wave. Sets amplitude and vspeed; the height holds."},
    {REAL(enemy.direction, 0, RANGE(-360, 360), 5, "deg"),
     .help = "Heading, counter-clockwise: 0 is right and 90 is up."},
    {REAL(enemy.loop, 0, WIDE(0.02, 0.05, 64, 1024), 0.05, ""), .zero_is_off = true, RARE,
     .help = "A divisor with no unit, along the direction. Equal to amplitude: to and fro; 4 times: figure-eight."},
    {CHOICE(enemy.math, SR_MATH_REAL, MATHS), RARE,
     .help = "Doubles, or the console's whole-pixel arithmetic."},
    {CHOICE(enemy.mirror, SR_MIRROR_OFF, MIRRORS), RARE,
     .help = "Adds a twin, mirrored about the birth point: on both axes, or left to right."},
    {SWITCH(enemy.flicker, false), .applies = has_twin, RARE,
     .help = "Shows twin and original on alternate ticks, as the console did. Flashes fast."},
    {WHOLE(enemy.timer, 0, RANGE(1, 3600), 5, "ticks"), .zero_is_off = true, RARE,
     .help = "Time between actions."},
    {CHOICE(enemy.action, SR_ACTION_REVERSE, ACTIONS), .applies = has_timer, RARE,
     .help = "What the timer does: retrace the path, or turn."},
    {REAL(enemy.turn, 90, RANGE(-180, 180), 5, "deg"), .applies = timer_turns, RARE,
     .help = "The angle of a timed turn."},
    {WHOLE(enemy.life, 1200, RANGE(1, 216000), 30, "ticks"), RARE,
     .help = "Time before an enemy fades."},

    {CHOICE(spawn.formation, SR_FORMATION_STREAM, FORMATIONS),
     .help = "How a volley is laid out. In Play, stream leaves the choice to the wave."},
    {WHOLE(spawn.count, 6, RANGE(1, SR_MAX_ENEMIES), 1, "heads"), .applies = is_counted,
     .help = "Heads in a ring or a fan, or kept alive in a swarm."},
    {REAL(spawn.spread, 80, RANGE(0, 360), 5, "deg"), .applies = is_fan,
     .help = "A fan's arc."},
    {REAL(spawn.rate, 0.5, RANGE(0, 60), 0.05, "/s"),
     .help = "Volleys a second. 0 sends none."},
    {WHOLE(spawn.delay, 0, WIDE(0, 0, 300, 216000), 5, "ticks"), RARE,
     .help = "Time before the first volley."},
    {REAL(spawn.spin, 0, WIDE(-360, -180, 180, 360), 1, "deg"), RARE,
     .help = "Added to the direction after each volley."},
    {REAL(spawn.x, 96, WIDE(-1e7, 0, 640, 1e7), 4, "px"), RARE,
     .help = "The Lab's spawner, from the left. It can be dragged."},
    {REAL(spawn.y, 160, WIDE(-1e7, 0, 360, 1e7), 4, "px"), RARE,
     .help = "The Lab's spawner, from the top. It can be dragged."},

    {CHOICE(stick.shape, SR_SHAPE_AUTO, SHAPES),
     .help = "The deadzone's shape. Auto is scaled_axial in side view, scaled_radial in top view."},
    {REAL(stick.deadzone, 0.2, RANGE(0, 0.7), 0.01, "tilt"), .applies = has_deadzone,
     .help = "Tilt below this counts as zero. Full tilt is 1."},
    {REAL(stick.outer, 0.05, RANGE(0, 0.25), 0.01, "tilt"), .applies = is_scaled, RARE,
     .help = "Tilt this close to the rim counts as full."},
    {REAL(stick.curve, 0, RANGE(0, 1), 0.05, ""),
     .help = "A blend with no unit, from linear to cubic, for finer control near the centre."},
    {REAL(stick.centre_x, 0, RANGE(-0.6, 0.6), 0.01, "tilt"), RARE,
     .help = "Where the stick rests, to the right of the middle."},
    {REAL(stick.centre_y, 0, RANGE(-0.6, 0.6), 0.01, "tilt"), RARE,
     .help = "Where the stick rests, below the middle."},
    {SWITCH(stick.invert_x, false), RARE, .help = "Swaps left and right on the stick."},
    {SWITCH(stick.invert_y, false), RARE, .help = "Swaps up and down on the stick."},

    {REAL(units.tile, 16, WIDE(1, 4, 128, 1024), 1, "px"),
     .help = "The size of a tile, for values typed or shown in tiles. Changes no motion."},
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
    if (!param)
        return NAN;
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

static void store(SrParams *params, const SrParam *param, double value) {
    void *field = (char *)params + param->offset;
    if (param->type == SR_REAL)
        *(double *)field = value + 0.0; // turns -0 into 0, so that equal values are equal bits
    else if (param->type == SR_SWITCH)
        *(bool *)field = value != 0;
    else
        *(int *)field = (int)value;
}

static bool set_derived(SrParams *params, const SrParam *derived, double value) {
    SrParams changed = *params;
    derived->write(&changed, value);
    for (const SrParam *param = PARAMS; param != sr_params_end(); param++) {
        if (param->read)
            continue;
        const double needed = sr_param_get(&changed, param);
        if (needed != sr_param_get(params, param) && !allows(param, needed))
            return false;
        store(&changed, param, needed);
    }
    *params = changed;
    return true;
}

bool sr_param_set(SrParams *params, const SrParam *param, double value) {
    if (!param || !allows(param, value))
        return false;
    if (param->write)
        return set_derived(params, param, value);
    store(params, param, value);
    return true;
}

bool sr_param_applies(const SrParams *params, const SrParam *param) {
    return param && (!param->applies || param->applies(params));
}

bool sr_param_in_section(const SrParam *param, const char *section) {
    const size_t length = strlen(section);
    return param && strncmp(param->key, section, length) == 0 && param->key[length] == '.';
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
