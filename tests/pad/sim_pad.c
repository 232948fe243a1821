#include "pad/sim_pad.h"

#include "base/text.h"
#include "motion/scalar.h"

#include <math.h>

static SrVec plus(SrVec a, SrVec b) {
    return (SrVec){a.x + b.x, a.y + b.y};
}

static SrVec any_way(Random *random) {
    const double angle = random_between(random, 0, 2 * SR_PI);
    return (SrVec){cos(angle), sin(angle)};
}

// A third are at the very limit, and a third have none at all.
static double up_to(Random *random, double most) {
    return clamp(random_between(random, -most, 2 * most), 0, most);
}

static SimStick sound_stick(Random *random) {
    static const int BITS[] = {8, 8, 10, 12, 16};
    SimStick stick = {.gate = (Gate)random_below(random, GATES)};
    stick.offset = any_way(random);
    stick.offset = tilt_times(stick.offset, up_to(random, 0.04));
    stick.noise = up_to(random, 0.01);
    stick.slack = up_to(random, 0.02);
    stick.overshoot = up_to(random, 0.05);
    stick.swing_seconds = random_between(random, 0.015, 0.04);
    stick.bits = BITS[random_below(random, COUNT_OF(BITS))];
    stick.gaussian = random_below(random, 2);
    stick.noise_last = random_below(random, 2);
    stick.offset_fades = random_below(random, 2);
    return stick;
}

SimPad sim_sound_pad(Random *random) {
    static const double RATES[] = {125, 125, 125, 125, 250, 250, 500, 1000};
    SimPad pad = {.report_seconds = 1 / RATES[random_below(random, COUNT_OF(RATES))]};
    for (StickSide side = 0; side < STICKS; side++) {
        SimTrigger *trigger = &pad.triggers[side];
        pad.sticks[side] = sound_stick(random);
        trigger->rest = up_to(random, 0.02);
        trigger->reach = 1 - up_to(random, 0.03);
        trigger->digital = random_below(random, 4) == 0;
        trigger->silent_until_pulled = random_below(random, 2);
    }
    pad.random.state = hash_mix(random->state, 1);
    return pad;
}

static void wear_stick(SimStick *stick, Fault fault, Random *random) {
    static const double SIZES[][2] = {
        [FAULT_DRIFT] = {0.15, 0.45},         [FAULT_JITTER] = {0.10, 0.25},
        [FAULT_LOOSE_CENTRE] = {0.12, 0.3},   [FAULT_SNAPBACK] = {0.25, 0.6},
        [FAULT_SHORT_REACH] = {0.2, 0.35},    [FAULT_SHORT_DIAGONALS] = {0.2, 0.3},
        [FAULT_AXIS_SNAPPING] = {0.2, 0.35},  [FAULT_INNER_DEADZONE] = {0.2, 0.4},
        [FAULT_DEAD_PATCH] = {0.25, 0.45},    [FAULT_DROPOUT] = {0.25, 0.45},
        [FAULT_COARSE] = {1 / 16.0, 1 / 7.0}, [FAULT_WRAP] = {0.04, 0.15},
    };
    Wear *wear = &stick->wear[fault];
    wear->size = SIZES[fault][0] + up_to(random, SIZES[fault][1] - SIZES[fault][0]);
    wear->variant = random_below(random, 6);
    wear->from = random_between(random, 0.15, 0.9 - wear->size);
    wear->way = any_way(random);
    if (fault == FAULT_SHORT_REACH || fault == FAULT_DEAD_PATCH || fault == FAULT_DROPOUT ||
        fault == FAULT_WRAP)
        wear->way = direction_vector(direction_of(wear->way));
    if (fault == FAULT_DRIFT)
        stick->offset = tilt_times(wear->way, wear->size + stick->slack);
    stick->short_on_odd_laps |= fault == FAULT_SHORT_REACH && wear->variant >= 4;
    if (fault == FAULT_SHORT_REACH && stick->short_on_odd_laps) {
        wear->size += 0.1;
        stick->laps = random_below(random, 2);
    }
    if (fault == FAULT_SHORT_DIAGONALS)
        stick->gate = GATE_ROUND;
    if (fault == FAULT_JITTER && wear->variant % 2 == 0)
        stick->noise = stick->gaussian ? wear->size / 2 : wear->size;
}

// A whole stick, one of its axes, a trigger or a button.
static PadPart kill_control(SimPad *pad, StickSide side, int button, Random *random) {
    const int which = random_below(random, 5);
    if (which < 3) {
        pad->sticks[side].dead_axes[0] = which != 0;
        pad->sticks[side].dead_axes[1] = which != 1;
        return PART_STICK + (int)side;
    }
    pad->triggers[side].is_dead = which == 3;
    pad->dead_buttons |= (uint64_t)(which == 4) << button;
    return which == 3 ? PART_TRIGGER + (int)side : PART_BUTTON + button;
}

// From a stick or a trigger into another, or between two buttons. Returns the source.
static PadPart add_leak(SimPad *pad, StickSide side, Random *random) {
    enum { FACE_BUTTONS = 4, ANALOG = 2 * STICKS };
    Leak *leak = &pad->leak;
    if (random_below(random, 4) == 0) {
        const int button = random_below(random, FACE_BUTTONS - 1);
        *leak = (Leak){PART_BUTTON + button, PART_BUTTON + button + 1, 0, 0, 1};
        return leak->source;
    }
    leak->source = (random_below(random, 2) ? PART_STICK : PART_TRIGGER) + (int)side;
    leak->follower = (leak->source + 1 + random_below(random, ANALOG - 1)) % ANALOG;
    leak->source_axis = random_below(random, 2);
    leak->follower_axis = random_below(random, 2);
    leak->gain = 0.25 + up_to(random, 0.3);
    leak->gain *= leak->follower < PART_TRIGGER && random_below(random, 2) ? -1 : 1;
    return leak->source;
}

PadPart sim_add_fault(SimPad *pad, Fault fault, StickSide side, Random *random) {
    int button = random_below(random, SIM_BUTTONS - 1);
    button += button >= SIM_GUIDE;
    switch (fault) {
    case FAULT_TRIGGER_REST:
        pad->triggers[side].rest = 0.08 + up_to(random, 0.4);
        pad->triggers[side].digital = false;
        return PART_TRIGGER + (int)side;
    case FAULT_TRIGGER_SHORT:
        pad->triggers[side].reach = 0.85 - up_to(random, 0.2);
        pad->triggers[side].digital = false;
        return PART_TRIGGER + (int)side;
    case FAULT_CHATTER: // a shorter gap may fall between two reports
        pad->bounce_seconds = 0.0249 - up_to(random, 0.0248 - pad->report_seconds);
        pad->chattering |= (uint64_t)1 << button;
        return PART_BUTTON + button;
    case FAULT_STUCK:
        pad->stuck_from_the_start = random_below(random, 2);
        pad->stuck |= (uint64_t)1 << button;
        return PART_BUTTON + button;
    case FAULT_DEAD: return kill_control(pad, side, button, random);
    case FAULT_CROSSTALK: return add_leak(pad, side, random);
    default: wear_stick(&pad->sticks[side], fault, random); return PART_STICK + (int)side;
    }
}

void sim_make_arcade_stick(SimPad *pad) {
    pad->sticks[STICK_LEFT] = (SimStick){.is_digital = true, .bits = 8, .swing_seconds = 0.02};
    pad->sticks[STICK_RIGHT] =
        (SimStick){.dead_axes = {true, true}, .bits = 8, .swing_seconds = 0.02};
    pad->triggers[STICK_LEFT].digital = pad->triggers[STICK_RIGHT].digital = true;
    pad->dead_buttons = 3 << SIM_CLICKS;
    pad->lacks[PART_STICK + STICK_RIGHT] = true;
    pad->lacks[PART_BUTTON + SIM_CLICKS] = pad->lacks[PART_BUTTON + SIM_CLICKS + 1] = true;
}

PadProfile sim_profile(void) {
    PadProfile profile = {.name = "Simulated pad",
                          .guid = "0",
                          .type = "gamepad",
                          .has_stick = {true, true},
                          .has_trigger = {true, true},
                          .buttons = (1 << SIM_BUTTONS) - 1,
                          .optional = 1 << SIM_GUIDE,
                          .tilting = 3 << SIM_CLICKS | 15 << SIM_DPAD,
                          .trigger_labels = {"LT", "RT"}};
    for (int button = 0; button < SIM_BUTTONS; button++) {
        FORMAT(profile.button_labels[button], "B%d", button);
        FORMAT(profile.button_names[button], "b%d", button);
    }
    return profile;
}

// Whether a push is one that a fault on that side shows after.
static bool is_towards(const Wear *wear, SrVec push) {
    return wear->size > 0 &&
           (wear->variant == 0 || tilt_along(push, wear->way) > 0.5 * sr_length(push));
}

SrVec sim_spring(const SimStick *stick, SrVec from, double seconds) {
    const Wear *loose = &stick->wear[FAULT_LOOSE_CENTRE];
    const Wear *snapback = &stick->wear[FAULT_SNAPBACK];
    const double slack = is_towards(loose, from) ? loose->size + stick->slack : stick->slack;
    const SrVec rest = tilt_times(from, lesser(slack / greater(sr_length(from), 1e-9), 1));
    const double swings = seconds / stick->swing_seconds;
    if (swings > 12)
        return rest;
    const double overshoot = is_towards(snapback, from) ? snapback->size : stick->overshoot;
    const double left = swings < 1 ? lerp(-overshoot, 1, (1 + cos(SR_PI * swings)) / 2)
                                   : pow(overshoot, swings) * cos(SR_PI * swings);
    return plus(rest, tilt_times(tilt_minus(from, rest), left));
}

static SrVec through_gate(SimStick *stick, SrVec lever) {
    const double length = greater(sr_length(lever), 1e-9);
    const double major = greater(greater(fabs(lever.x), fabs(lever.y)) / length, 0.7);
    const double minor = lesser(fabs(lever.x), fabs(lever.y)) / length;
    const double radii[GATES] = {1, 1 / (major + (sqrt(2) - 1) * minor), 1 / major};
    const Wear *diagonals = &stick->wear[FAULT_SHORT_DIAGONALS];
    const bool in_quadrant = lever.x * diagonals->way.x > 0 && lever.y * diagonals->way.y > 0;
    const double corner = diagonals->variant % 2 || in_quadrant ? 2 * major * minor : 0;
    SrVec tilt = tilt_times(lever, radii[stick->gate] * (1 - diagonals->size * corner * corner));

    const Wear *reach = &stick->wear[FAULT_SHORT_REACH];
    const double out = greater(tilt_along(tilt, reach->way), 0);
    const bool is_there = out > (stick->was_there ? 0.1 : 0.3);
    stick->laps += stick->was_there && !is_there;
    stick->was_there = is_there;
    if (stick->short_on_odd_laps && stick->laps % 2 == 0)
        return tilt;
    if (reach->variant % 3 == 0)
        return tilt_times(tilt, 1 - reach->size);
    const double lost = reach->variant % 3 == 1 ? out * reach->size : out - (1 - reach->size);
    return plus(tilt, tilt_times(reach->way, -greater(lost, 0)));
}

static double random_noise(const SimStick *stick, Random *random) {
    double sum = 0;
    for (int i = 0; i < (stick->gaussian ? 3 : 1); i++) // three of them have a variance of 1
        sum += random_between(random, -1, 1);
    return sum * stick->noise;
}

static SrVec with_noise(SimStick *stick, SrVec tilt, Random *random, double now, double period) {
    const Wear *jitter = &stick->wear[FAULT_JITTER];
    if (jitter->variant % 2 == 1 && random_between(random, 0, 1) < 2.5 * period) {
        stick->spike_until = now + random_between(random, 0.001, 0.012);
        stick->spike = any_way(random);
        stick->spike = tilt_times(stick->spike, random_between(random, 1, 3) * jitter->size);
    }
    if (stick->noise > 0) {
        tilt.x += random_noise(stick, random);
        tilt.y += random_noise(stick, random);
    }
    return now < stick->spike_until ? plus(tilt, stick->spike) : tilt;
}

static SrVec through_worn_track(SimStick *stick, SrVec tilt) {
    for (Fault fault = FAULT_DEAD_PATCH; fault <= FAULT_DROPOUT; fault++) {
        const Wear *wear = &stick->wear[fault];
        const double out = tilt_along(tilt, wear->way);
        if (out <= wear->from || out >= wear->from + wear->size) {
            stick->held = fault == FAULT_DEAD_PATCH ? out : stick->held;
            continue;
        }
        if (fault == FAULT_DROPOUT && wear->variant % 2)
            return (SrVec){0, 0};
        const double frozen = wear->variant % 2 ? wear->from : stick->held;
        tilt = plus(tilt, tilt_times(wear->way, (fault == FAULT_DROPOUT ? 0 : frozen) - out));
    }
    return tilt;
}

static double snapped(const Wear *wear, double value) {
    if (fabs(value) < wear->size)
        return 0;
    return wear->variant == 0 ? (value - sign(value) * wear->size) / (1 - wear->size) : value;
}

static int16_t to_raw(const SimStick *stick, double value) {
    const double coarse = stick->wear[FAULT_COARSE].size;
    const double step = coarse > 0 ? coarse : 2.0 / (1 << stick->bits);
    return (int16_t)(clamp(rint(value / step) * step, -1, 1) * INT16_MAX);
}

RawStick sim_read_stick(SimPad *pad, StickSide side, SrVec lever, double now) {
    SimStick *stick = &pad->sticks[side];
    const Wear *snapping = &stick->wear[FAULT_AXIS_SNAPPING];
    if (stick->is_digital)
        return (RawStick){to_raw(stick, round(lever.x)), to_raw(stick, round(lever.y))};
    lever = (SrVec){lever.x * !stick->dead_axes[0], lever.y * !stick->dead_axes[1]};
    const double share = stick->offset_fades ? greater(1 - sr_length(lever), 0) : 1;
    // Firmware that hides the noise near 0 would be no use if the noise came after it.
    const bool noise_last = stick->noise_last && (snapping->size == 0 || snapping->variant != 0);
    SrVec tilt = plus(through_gate(stick, lever), tilt_times(stick->offset, share));
    if (!noise_last)
        tilt = with_noise(stick, tilt, &pad->random, now, pad->report_seconds);
    tilt = through_worn_track(stick, tilt);
    const Wear *wrap = &stick->wear[FAULT_WRAP];
    if (wrap->size > 0 && tilt_along(lever, wrap->way) > 1 - wrap->size)
        tilt = tilt_minus(tilt, tilt_times(wrap->way, 2 * tilt_along(tilt, wrap->way)));
    if (snapping->size > 0)
        tilt = (SrVec){snapped(snapping, tilt.x), snapped(snapping, tilt.y)};
    if (sr_length(tilt) < stick->wear[FAULT_INNER_DEADZONE].size)
        tilt = (SrVec){0, 0};
    if (noise_last)
        tilt = with_noise(stick, tilt, &pad->random, now, pad->report_seconds);
    return (RawStick){to_raw(stick, tilt.x), to_raw(stick, tilt.y)};
}

int16_t sim_read_trigger(SimPad *pad, StickSide side, double pull) {
    SimTrigger *trigger = &pad->triggers[side];
    trigger->silent_until_pulled &= pull == 0;
    if (trigger->silent_until_pulled || trigger->is_dead)
        return 0;
    const double value = trigger->digital ? pull > 0.5 : lerp(trigger->rest, trigger->reach, pull);
    return (int16_t)(rint(value * 255) / 255 * INT16_MAX);
}

static int16_t *channel(PadReading *reading, PadPart part, int axis) {
    if (part >= PART_TRIGGER)
        return &reading->triggers[part - PART_TRIGGER];
    return axis ? &reading->sticks[part].y : &reading->sticks[part].x;
}

PadReading sim_wire(const SimPad *pad, PadReading reading) {
    const Leak *leak = &pad->leak;
    reading.buttons &= ~pad->dead_buttons;
    if (leak->source >= PART_BUTTON) {
        const uint64_t both =
            1U << (leak->source - PART_BUTTON) | 1U << (leak->follower - PART_BUTTON);
        reading.buttons |= reading.buttons & both ? both : 0;
    } else {
        int16_t *follower = channel(&reading, leak->follower, leak->follower_axis);
        *follower = (int16_t)clamp(
            *follower + leak->gain * *channel(&reading, leak->source, leak->source_axis),
            leak->follower < PART_TRIGGER ? -INT16_MAX : 0, INT16_MAX);
    }
    return reading;
}
