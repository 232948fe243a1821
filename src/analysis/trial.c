#include "analysis/trial.h"

#include "base/memory.h"
#include "motion/scalar.h"

#include <math.h>
#include <stdlib.h>

const char *const TRIAL_NAMES[TRIAL_KINDS] = {"rest", "sweep", "flick"};
const char *const SIDE_NAMES[SIDES] = {"right", "up", "left", "down"};

static const double WIGGLE = 0.3, STILL = 0.15;      // distances, as shares of full tilt
static const double PATIENCE = 5, SETTLE_TIME = 0.6; // seconds
static const double COVERED = 0.2, RIM = 0.5;
static const double PUSHED = 0.7, RELEASED = 0.3, QUIET = 0.02;
static const double SPRING_TIME = 0.1; // a spring has settled by now; a thumb has not

SrVec sample_tilt(Sample sample) {
    return (SrVec){sr_stick_axis(sample.x), sr_stick_axis(sample.y)};
}

static double distance(SrVec a, SrVec b) {
    return sr_length((SrVec){a.x - b.x, a.y - b.y});
}

static void measure_rest(Trial *trial) {
    RestResult *rest = &trial->rest;
    for (int i = 0; i < trial->count; i++) {
        rest->centre.x += sample_tilt(trial->samples[i]).x / trial->count;
        rest->centre.y += sample_tilt(trial->samples[i]).y / trial->count;
    }
    rest->drift = sr_length(rest->centre);
    for (int i = 0; i < trial->count; i++) {
        const SrVec tilt = sample_tilt(trial->samples[i]);
        rest->noise = greater(rest->noise, distance(tilt, rest->centre));
        rest->peak = greater(rest->peak, sr_length(tilt));
    }
}

static void extend_outline(SweepResult *sweep, SrVec tilt) {
    const int bin =
        wrap_int((int)lround(atan2(tilt.y, tilt.x) * SWEEP_BINS / (2 * SR_PI)), SWEEP_BINS);
    sweep->covered += sweep->outline[bin] <= COVERED && sr_length(tilt) > COVERED;
    sweep->outline[bin] = greater(sweep->outline[bin], sr_length(tilt));
    const double along[SIDES] = {tilt.x, -tilt.y, -tilt.x, tilt.y};
    for (int side = 0; side < SIDES; side++)
        sweep->reach[side] = greater(sweep->reach[side], along[side]);
}

static void measure_sweep(Trial *trial) {
    SweepResult *sweep = &trial->sweep;
    double sum = 0;
    for (int bin = 0; bin < SWEEP_BINS; bin++)
        sum += (sweep->outline[bin] - 1) * (sweep->outline[bin] - 1);
    sweep->circularity = sweep->covered == SWEEP_BINS ? 100 * sqrt(sum / SWEEP_BINS) : (double)NAN;
    int changes = 0;
    for (const Sample *it = trial->samples + 1; it < trial->samples + trial->count; it++) {
        const int steps[] = {abs(it->x - it[-1].x), abs(it->y - it[-1].y)};
        changes += steps[0] || steps[1];
        for (int axis = 0; axis < 2; axis++)
            if (steps[axis] && (!sweep->smallest_step || steps[axis] < sweep->smallest_step))
                sweep->smallest_step = steps[axis];
    }
    sweep->changes_per_second = changes / trial->length;
}

// How far a sample is tilted along the direction of another.
static double along(Sample sample, Sample direction) {
    const SrVec tilt = sample_tilt(sample);
    const SrVec way = sample_tilt(direction);
    return (tilt.x * way.x + tilt.y * way.y) / sr_length(way);
}

// Judges what followed the last sample at full tilt, and returns the last sample that it used.
static int measure_release(Trial *trial, int release) {
    const Sample *samples = trial->samples;
    const Sample from = samples[release];
    int end = release + 1;
    while (end + 1 < trial->count &&
           samples[end].seconds < samples[release + 1].seconds + SPRING_TIME)
        end++;
    const double settled = along(samples[end], from);
    if (fabs(settled) > RELEASED) // eased back, or pushed on purpose to the other side
        return release;
    FlickResult flick = {.flicks = ++trial->flick.flicks, .release = release};
    for (int i = release + 1; i < end; i++) {
        const double back = -along(samples[i], from);
        if (back <= greater(-settled, 0) + QUIET)
            continue;
        flick.snapback_seconds += samples[i + 1].seconds - samples[i].seconds;
        if (back > flick.snapback) {
            flick.snapback = back;
            flick.peak = i;
        }
    }
    if (flick.snapback > trial->flick.snapback)
        trial->flick = flick;
    return end;
}

static void measure_flicks(Trial *trial) {
    const Sample *samples = trial->samples;
    for (int i = 0; i + 1 < trial->count; i++)
        if (sr_length(sample_tilt(samples[i])) >= PUSHED &&
            (sr_length(sample_tilt(samples[i + 1])) < PUSHED ||
             along(samples[i + 1], samples[i]) < 0))
            i = measure_release(trial, i);
}

double trial_default_seconds(TrialKind kind) {
    return kind == TRIAL_REST ? 3 : 8;
}

void trial_start(Trial *trial, TrialKind kind, double seconds, double now) {
    trial_free(trial);
    *trial = (Trial){.kind = kind,
                     .phase = TRIAL_WAITING,
                     .length = seconds,
                     .phase_began = now,
                     .still_at = {(double)NAN, (double)NAN},
                     .capacity = (int)(seconds * 2000) + 1};
    trial->samples = memory_resize(NULL, (size_t)trial->capacity * sizeof(Sample));
}

void trial_free(Trial *trial) {
    free(trial->samples);
    *trial = (Trial){0};
}

bool trial_is_running(const Trial *trial) {
    return trial->phase != TRIAL_IDLE && trial->phase != TRIAL_DONE;
}

static void enter(Trial *trial, TrialPhase phase, double now) {
    trial->phase = phase;
    trial->phase_began = now;
}

// An axis reports nothing until it first moves, so the clock starts after a push, if one comes.
static void await_push(Trial *trial, SrVec tilt, double now) {
    if (isnan(trial->still_at.x))
        trial->still_at = tilt;
    const bool pushed = distance(tilt, trial->still_at) > WIGGLE || sr_length(tilt) > PUSHED;
    trial->rest.wiggled = pushed;
    if (pushed && trial->kind == TRIAL_REST)
        enter(trial, TRIAL_SETTLING, now);
    else if ((pushed && sr_length(tilt) > RIM) || now - trial->phase_began > PATIENCE)
        enter(trial, TRIAL_MEASURING, now);
}

static void await_stillness(Trial *trial, SrVec tilt, double now) {
    const double waited = now - trial->phase_began;
    if (distance(tilt, trial->still_at) > STILL || sr_length(tilt) > PUSHED) {
        trial->still_at = tilt;
        trial->still_since = now;
    }
    if (now - greater(trial->still_since, trial->phase_began) > SETTLE_TIME ||
        waited > 2 * PATIENCE)
        enter(trial, TRIAL_MEASURING, now);
}

void trial_sample(Trial *trial, double now, int16_t x, int16_t y) {
    const SrVec tilt = sample_tilt((Sample){now, x, y});
    if (trial->phase == TRIAL_WAITING)
        await_push(trial, tilt, now);
    else if (trial->phase == TRIAL_SETTLING)
        await_stillness(trial, tilt, now);
    if (trial->phase != TRIAL_MEASURING)
        return;
    const double elapsed = now - trial->phase_began;
    trial->samples = memory_grow(trial->samples, trial->count, &trial->capacity, sizeof(Sample));
    trial->samples[trial->count++] = (Sample){elapsed, x, y};
    trial->progress = lesser(elapsed / trial->length, 1);
    if (trial->kind == TRIAL_SWEEP)
        extend_outline(&trial->sweep, tilt);
    if (trial->progress < 1)
        return;
    static void (*const MEASURE[TRIAL_KINDS])(Trial *) = {measure_rest, measure_sweep,
                                                          measure_flicks};
    MEASURE[trial->kind](trial);
    trial->phase = TRIAL_DONE;
}

const char *trial_instruction(const Trial *trial) {
    if (trial->kind == TRIAL_SWEEP)
        return "Press the stick against its rim and roll it slowly round, twice.";
    if (trial->kind == TRIAL_FLICK)
        return "Push the stick to its rim and let it spring back. Repeat in each direction.";
    return trial->phase == TRIAL_WAITING ? "Wiggle the stick once, then let go."
                                         : "Let go of the stick and do not touch the pad.";
}
