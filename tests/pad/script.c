#include "pad/script.h"

#include "motion/scalar.h"
#include "pad/sim_pad.h"

#include <math.h>

#define PICK(random, ...)                                                                          \
    ((const double[]){__VA_ARGS__})[random_below(                                                  \
        random, (int)(sizeof((double[]){__VA_ARGS__}) / sizeof(double)))]

static ScriptHand draw_hand(double seconds, double rate, Random *random) {
    ScriptHand hand = {0};
    const double time = seconds > 0 ? seconds : HUGE_VAL;
    hand.wiggle = PICK(random, 0, 0.05, 0.2, 0.5);
    hand.lap = lesser(PICK(random, 1, 2, 3, 4, 6), 0.95 * time);
    hand.lap *= PICK(random, -1, 1);
    hand.first_angle = PICK(random, 0, 0, 1, 2.5, 4);
    hand.rise = PICK(random, 0, 0, 0.05, 0.1);
    hand.hold = PICK(random, 0.1, 0.2, 0.3, 0.5);
    hand.wait = PICK(random, 0.3, 0.4, 0.5, 0.7, 1);
    const double flicks = lesser(time / DIRECTIONS / (hand.rise + hand.hold + hand.wait), 1);
    hand.rise *= flicks;
    hand.hold *= flicks;
    hand.wait *= flicks;
    hand.ring = (Ring)random_below(random, RINGS);
    // No test can find a swing that falls between two reports.
    hand.swing = greater(PICK(random, 0.01, 0.02, 0.04), (hand.ring == RING_PULSE ? 1 : 3) / rate);
    hand.shape = (PushShape)random_below(random, PUSH_SHAPES);
    hand.push = PICK(random, 0.5, 1, 1, 2, 3, 5);
    hand.top = PICK(random, 0, 0, 0.2);
    hand.pause = PICK(random, 0, 0, 0.3);
    const double pushes = lesser(time / DIRECTIONS / (2 * hand.push + hand.top + hand.pause), 1);
    hand.push *= pushes;
    hand.top *= pushes;
    hand.pause *= pushes;
    hand.pull = lesser(PICK(random, 0.2, 0.5, 1), time / 4);
    hand.press = PICK(random, 0.08, 0.1, 0.2);
    for (int i = 0; i < DIRECTIONS; i++) {
        const int other = random_below(random, i + 1);
        hand.order[i] = hand.order[other];
        hand.order[other] = (Direction)i;
    }
    return hand;
}

Script script_draw(Fault fault, Random *random) {
    Script script = {.fault = fault};
    script.severity = random_below(random, 3) ? 1 : random_between(random, 1, 1.8);
    script.form = random_below(random, 3);
    script.stick = (StickSide)random_below(random, STICKS);
    script.direction = (Direction)random_below(random, DIRECTIONS);
    script.button = random_below(random, 4);
    script.angle = SR_PI / 8 * random_below(random, 16);
    script.from = random_between(random, 0.15, 0.97 - 0.25 * script.severity);
    const double offset = fault == FAULT_DRIFT ? 0 : PICK(random, 0, 0.04);
    script.offset = (SrVec){offset * cos(script.angle), offset * sin(script.angle)};
    script.noise = PICK(random, 0, 0.01);
    script.eight_bits = random_below(random, 2);
    script.digital_triggers = random_below(random, 2);
    script.rim = fault == FAULT_SHORT_DIAGONALS ? RIM_ROUND : (Rim)random_below(random, RIMS);
    script.rate = PICK(random, 60, 125, 250, 1000);
    script.seconds = PICK(random, 0, 0, 0, 2, 3, 4, 5, 8, 12, 20);
    script.hand = draw_hand(script.seconds, script.rate, random);
    script.random.state = hash_mix(random->state, 1);
    return script;
}

// `least` times the severity if that is this control's fault, and otherwise 0.
static double wear(const Script *script, StickSide stick, Fault fault, double least) {
    return script->fault == fault && script->stick == stick ? least * script->severity : 0;
}

static SrVec sweep(const Script *script, StickSide stick, double t) {
    const double angle = script->hand.first_angle + 2 * SR_PI * t / script->hand.lap;
    const SrVec way = {cos(angle), sin(angle)};
    if (script->rim == RIM_SQUARE)
        return tilt_times(way, 1 / greater(fabs(way.x), fabs(way.y)));
    if (script->rim == RIM_OCTAGONAL)
        return tilt_times(way, cos(SR_PI / 8) / cos(fmod(fabs(angle), SR_PI / 4) - SR_PI / 8));
    const bool spared = script->form == 2 &&
                        direction_of((SrVec){way.x + way.y, way.y - way.x}) != script->direction;
    const double pinch = spared ? 0 : pow(fabs(sin(2 * angle)), script->form ? 2 : 1);
    return tilt_times(way, 1 - pinch * wear(script, stick, FAULT_SHORT_DIAGONALS, 0.2));
}

// From 1 to 0 by way of -overshoot, `swings` after letting go.
static double ring(Ring form, double overshoot, double swings) {
    switch (form) {
    case RING_PULSE: return swings < 1 ? -overshoot : 0;
    case RING_DAMPED:
        return overshoot > 0 ? pow(overshoot, swings) * cos(SR_PI * swings) : exp(-3 * swings);
    case RING_JUMPING: return -overshoot * exp(-swings / 2) * cos(SR_PI * swings);
    default: return swings < 1 ? lerp(1, -overshoot, swings) : -overshoot * greater(2 - swings, 0);
    }
}

static double flick_period(const ScriptHand *hand) {
    return hand->rise + hand->hold + hand->wait;
}

static SrVec flick(const Script *script, StickSide stick, double t) {
    const ScriptHand *hand = &script->hand;
    const Direction direction = hand->order[(int)(t / flick_period(hand)) % DIRECTIONS];
    const double since = fmod(t, flick_period(hand));
    if (since < hand->rise + hand->hold)
        return tilt_times(direction_vector(direction), since < hand->rise ? since / hand->rise : 1);
    const bool worn = direction == script->direction || script->form == 2;
    const double overshoot = worn * wear(script, stick, FAULT_SNAPBACK, 0.25);
    const double rest = worn * wear(script, stick, FAULT_LOOSE_CENTRE, script->form ? 0.12 : -0.12);
    const double unseen = hand->ring == RING_JUMPING ? 1 / script->rate : 0; // its peak is reported
    const double loose = greater(since - hand->rise - hand->hold - unseen, 0);
    const double out = ring(hand->ring, overshoot, loose / hand->swing);
    return tilt_times(direction_vector(direction), lerp(rest, 1, out));
}

static double push_period(const ScriptHand *hand) {
    return 2 * hand->push + hand->top + hand->pause;
}

static SrVec push(const ScriptHand *hand, double t) {
    const double since = fmod(t, push_period(hand));
    const double back = greater(since - hand->push - hand->top, 0) / hand->push;
    double out = clamp(lesser(since / hand->push, 1 - back), 0, 1);
    if (hand->shape == PUSH_SINE)
        out = sin(out * SR_PI / 2);
    if (hand->shape == PUSH_AND_DROP && back > 0)
        out = 0;
    return tilt_times(direction_vector(hand->order[(int)(t / push_period(hand)) % DIRECTIONS]),
                      out);
}

static SrVec move_stick(const Script *script, TestKind kind, StickSide stick, double t) {
    switch (kind) {
    case TEST_REST: return (SrVec){t > 0.1 && t < 0.1 + script->hand.wiggle ? 0.8 : 0, 0};
    case TEST_SWEEP: return sweep(script, stick, t);
    case TEST_FLICK: return flick(script, stick, t);
    case TEST_SLOW: return push(&script->hand, t);
    default: return (SrVec){0, 0};
    }
}

// The faults of the travel towards the script's side.
static SrVec wear_travel(const Script *script, StickSide stick, SrVec tilt) {
    const SrVec way = direction_vector(script->direction);
    const double out = tilt_along(tilt, way);
    const double reach = 1 - wear(script, stick, FAULT_SHORT_REACH, 0.2);
    const double patch = wear(script, stick, FAULT_DEAD_PATCH, 0.25);
    if (reach < 1 && script->form == 0)
        return tilt_times((SrVec){clamp(tilt.x, -1, 1), clamp(tilt.y, -1, 1)}, reach);
    double reads = script->form == 1 ? lesser(out, reach) : lesser(out, out * reach);
    if (wear(script, stick, FAULT_WRAP, 1) > 0 && out > 0.97)
        reads = -1;
    if (out > script->from && out < script->from + patch)
        reads = script->from + patch * script->form / 2;
    if (out > script->from && out < script->from + wear(script, stick, FAULT_DROPOUT, 0.25))
        reads = 0;
    return (SrVec){tilt.x + way.x * (reads - out), tilt.y + way.y * (reads - out)};
}

static double sense_axis(Script *script, StickSide stick, int axis, double tilt, double t) {
    const bool affected = script->form == 0 || axis == (int)script->direction % 2;
    const double jitter = affected * wear(script, stick, FAULT_JITTER, 0.1);
    tilt += tilt_axis(script->offset, axis);
    tilt += script->noise * random_between(&script->random, -1, 1);
    if (script->form < 2)
        tilt += jitter * random_between(&script->random, -1, 1);
    else if (fmod(t + 0.2, 0.47) < 0.02)
        tilt += 3 * jitter;
    return affected && fabs(tilt) < wear(script, stick, FAULT_AXIS_SNAPPING, 0.2) ? 0 : tilt;
}

static int16_t digitise(const Script *script, StickSide stick, double tilt) {
    const bool coarse = wear(script, stick, FAULT_COARSE, 1) > 0;
    const double steps = coarse ? 16 : script->eight_bits ? 128 : INT16_MAX;
    const double level = script->form == 0 ? round(tilt * steps) : floor(tilt * steps);
    return (int16_t)lround(clamp((level + (script->form == 2) / 2.0) / steps, -1, 1) * INT16_MAX);
}

static RawStick sense_stick(Script *script, StickSide stick, SrVec tilt, double t) {
    const double fading = script->form == 2 ? greater(1 - sr_length(tilt), 0) : 1;
    const double drift = fading * wear(script, stick, FAULT_DRIFT, 0.15);
    tilt = wear_travel(script, stick, tilt);
    tilt.x = sense_axis(script, stick, 0, tilt.x + drift * cos(script->angle), t);
    tilt.y = sense_axis(script, stick, 1, tilt.y + drift * sin(script->angle), t);
    if (sr_length(tilt) < wear(script, stick, FAULT_INNER_DEADZONE, 0.2))
        tilt = (SrVec){0, 0};
    return (RawStick){digitise(script, stick, tilt.x), digitise(script, stick, tilt.y)};
}

static int16_t read_trigger(const Script *script, StickSide side, double t) {
    const double rest = wear(script, side, FAULT_TRIGGER_REST, 0.08);
    const double most = 1 - wear(script, side, FAULT_TRIGGER_SHORT, 0.15);
    double pull = 1 - fabs(fmod(t / script->hand.pull, 2) - 1);
    if (script->hand.shape != PUSH_EVEN) // it lingers at both ends
        pull = clamp(2 * pull - 0.5, 0, 1);
    if (script->digital_triggers)
        pull = round(pull);
    return (int16_t)(INT16_MAX * (script->form ? clamp(pull, rest, most) : lerp(rest, most, pull)));
}

static uint64_t press_buttons(const Script *script, double t) {
    const double press = script->hand.press;
    const int button = (int)(t / (2 * press)) % SIM_BUTTONS;
    const double since = fmod(t, 2 * press);
    const bool bounces = script->fault == FAULT_CHATTER && button == script->button &&
                         since > press / 3 &&
                         since < press / 3 + greater(0.024 / script->severity, 1 / script->rate);
    return (uint64_t)(since < press && !bounces) << button;
}

// What the pad reads `seconds` into a test. The hand repeats itself for ever.
static PadReading script_read(Script *script, TestKind kind, StickSide side, double seconds) {
    PadReading reading = {0};
    reading.sticks[side] =
        sense_stick(script, side, move_stick(script, kind, side, seconds), seconds);
    for (StickSide each = 0; each < STICKS; each++)
        reading.triggers[each] = read_trigger(script, each, kind == TEST_TRIGGERS ? seconds : 0);
    if (kind == TEST_BUTTONS)
        reading.buttons = press_buttons(script, seconds);
    reading.buttons |= (uint64_t)(script->fault == FAULT_STUCK) << script->button;
    return reading;
}

static PadReading read_as_asked(Script *script, const PadTest *test, double now) {
    return script_read(script, test->kind, test->side, greater(now - test->started, 0));
}

static PadReading read_heedless(Script *script, const PadTest *test, double now) {
    const ScriptHand *hand = &script->hand;
    const double lengths[STICK_TESTS] = {5, 2 * fabs(hand->lap), DIRECTIONS * flick_period(hand),
                                         DIRECTIONS * push_period(hand)};
    if (test->kind >= TEST_TRIGGERS)
        return script_read(script, test->kind, test->side, now);
    TestKind kind = TEST_REST;
    for (; now >= lengths[kind]; kind = (kind + 1) % TEST_TRIGGERS)
        now -= lengths[kind];
    return script_read(script, kind, test->side, now);
}

static void run(Script *script, Checkup *checkup, unsigned steps,
                PadReading (*read)(Script *, const PadTest *, double)) {
    PadReading reading = {0};
    int reports = 0;
    int finished = -1;
    checkup_start(checkup, steps, script->seconds, 0);
    for (int poll = 0; checkup_is_running(checkup); poll++) {
        const bool due = reports * 1000 <= poll * script->rate;
        if (due || finished != checkup->finished)
            reading = read(script, &checkup->running, poll / 1000.0);
        reports += due;
        finished = checkup->finished;
        checkup_read(checkup, poll / 1000.0, &reading);
    }
}

void script_run(Script *script, Checkup *checkup, unsigned steps) {
    run(script, checkup, steps, read_as_asked);
}

void script_run_heedless(Script *script, Checkup *checkup, unsigned steps) {
    run(script, checkup, steps, read_heedless);
}
