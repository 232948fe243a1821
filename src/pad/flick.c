// Measures a stick with no hand on it: at rest, and as it springs back from a flick.
#include "pad/measures.h"

#include "base/number.h"
#include "motion/scalar.h"

#include <math.h>

// As shares of full tilt.
static const double PUSHED = 0.55;  // further out than any stick rests
static const double RIM = 0.85;     // of a push's length: further back than any stick springs
static const double ARRIVED = 0.12; // from where it settles, when its swing is taken to begin
static const double QUIET = 0.02;   // and the noise, is what a stick at rest stays within
static const double SPIKE = 0.125;  // from where it settled, long after the swing

// In seconds.
static const double SPRING = 0.1;       // to come home. A thumb that eases the stick back is slower
static const double FIRST_SWING = 0.06; // from arriving to the furthest point back
static const double RINGING = 0.4;      // from letting go until it lies still
static const double SHORTEST_REST = 0.08, LONGEST_REST = 0.3; // that count, and that are looked at

// The part of the way home that is timed, as shares of the push.
static const double STILL_OUT = 0.75, NEARLY_HOME = 0.2;

// In mean distances of a sample from the path: the highest of the few samples in a swing is raised
// by about the first, and the furthest two of n resting places part by the second times the root of
// n.
static const double NOISE_AT_A_PEAK = 2.2, NOISE_BETWEEN_RESTS = 0.35;

enum { KEPT_FLICKS = 64 };

RestFigures measure_rest(const Sample *samples, int count) {
    RestFigures rest = {0};
    for (int i = 0; i < count; i++) {
        rest.centre.x += sample_tilt(samples[i]).x / count;
        rest.centre.y += sample_tilt(samples[i]).y / count;
    }
    rest.drift = sr_length(rest.centre);
    for (int i = 0; i < count; i++) {
        rest.noise = greater(rest.noise, tilt_distance(sample_tilt(samples[i]), rest.centre));
        rest.peak = greater(rest.peak, sr_length(sample_tilt(samples[i])));
    }
    return rest;
}

// How many points the path stays put for, from `first`.
static int still_points(const Recording *recording, int first) {
    const double tolerance = QUIET + 2 * recording_noise(recording);
    const int end = min_int(first + path_points(LONGEST_REST), recording->path_count);
    int i = first;
    while (i < end && tilt_distance(recording->path[i], recording->path[first]) <= tolerance)
        i++;
    return i - first;
}

static SrVec mean_point(const Recording *recording, int first, int count) {
    SrVec mean = {0, 0};
    for (int i = first; i < first + count; i++) {
        mean.x += recording->path[i].x / count;
        mean.y += recording->path[i].y / count;
    }
    return mean;
}

// The path hides a swing this brief, so it is measured on the samples.
static void measure_swing(const Recording *recording, double released, Flick *flick) {
    const Sample *samples = recording->samples;
    const double home = tilt_along(flick->settled, flick->pushed);
    const double noise = recording_noise(recording);
    int i = recording_index_at(recording, released);
    while (i < flick->end && tilt_along(sample_tilt(samples[i]), flick->pushed) > home + ARRIVED)
        i++;
    flick->arrival = flick->peak = i;
    double furthest = -home;
    for (; i < flick->end && samples[i].seconds < samples[flick->arrival].seconds + SPRING; i++) {
        const double back = -tilt_along(sample_tilt(samples[i]), flick->pushed);
        if (back > greater(-home, 0) + QUIET)
            flick->snapback_seconds += samples[i + 1].seconds - samples[i].seconds;
        if (back > furthest && samples[i].seconds < samples[flick->arrival].seconds + FIRST_SWING) {
            furthest = back;
            flick->peak = i;
        }
    }
    flick->overshoot = greater(furthest + home - NOISE_AT_A_PEAK * noise, 0);
    flick->snapback = furthest > greater(-home, 0) + QUIET ? furthest : 0;
}

// Whether the stick came home too fast for a thumb, and was not pushed again, by point `rests`.
static bool has_sprung(const Recording *recording, int leaving, int rests, const Flick *flick,
                       double travel) {
    int on_its_way = 0;
    for (int i = max_int(leaving - path_points(2 * SPRING), 0); i < rests; i++) {
        const SrVec at = recording->path[i];
        const double out = tilt_along(tilt_minus(at, flick->settled), flick->pushed) / travel;
        on_its_way =
            out > STILL_OUT ? 0 : on_its_way + (out > NEARLY_HOME + recording_noise(recording));
        if ((sr_length(at) >= PUSHED && i > leaving + path_points(SPRING)) || out < -RIM)
            return false;
    }
    return on_its_way <= path_points(SPRING);
}

// Judges what followed `leaving`, the last point of a push. Returns the last point used, or 0.
static int measure_release(const Recording *recording, int leaving, Flick *flick) {
    const SrVec *path = recording->path;
    int rests = leaving + path_points(FIRST_SWING);
    while (still_points(recording, rests) < path_points(SHORTEST_REST))
        if (++rests > leaving + path_points(RINGING))
            return 0;
    // Only the middle half of the rest is free of both this push and the next.
    const int still = still_points(recording, rests);
    *flick = (Flick){.settled = mean_point(recording, rests + still / 4, still / 2),
                     .end = recording_index_at(recording, (rests + still * 3 / 4.0) / PATH_RATE)};
    SrVec rim = path[leaving];
    for (int i = max_int(leaving - path_points(2 * SPRING), 0); i < leaving; i++)
        if (tilt_distance(path[i], flick->settled) > tilt_distance(rim, flick->settled))
            rim = path[i];
    const double travel = tilt_distance(rim, flick->settled);
    if (sr_length(flick->settled) >= PUSHED || travel < 2 * ARRIVED)
        return 0;
    flick->pushed = tilt_times(tilt_minus(rim, flick->settled), 1 / travel);
    if (!has_sprung(recording, leaving, rests, flick, travel))
        return 0;
    measure_swing(recording, (double)leaving / PATH_RATE, flick);
    return rests + still - 1;
}

bool flick_next(const Recording *recording, int *from, Flick *flick) {
    for (int i = *from; i + 1 < recording->path_count; i++) {
        const SrVec here = recording->path[i];
        const SrVec next = recording->path[i + 1];
        const bool leaves =
            sr_length(here) >= PUSHED && (sr_length(next) < PUSHED || tilt_along(next, here) < 0);
        if (leaves && (*from = measure_release(recording, i, flick)) > 0)
            return true;
    }
    return false;
}

static bool has_spikes(const Recording *recording, const Flick *flick) {
    const double from = recording->samples[flick->arrival].seconds + 2 * SPRING;
    for (int i = recording_index_at(recording, from); i < flick->end; i++)
        if (tilt_distance(sample_tilt(recording->samples[i]), flick->settled) > SPIKE)
            return true;
    return false;
}

// Of two middle values, the one nearer 0.
static double kinder_median(double *values, int count) {
    const double upper = number_median(values, count);
    const double lower = values[(count - 1) / 2];
    return fabs(lower) < fabs(upper) ? lower : upper;
}

static void compare_rests(FlickFigures *figures, const Recording *recording, const Flick *flicks,
                          int count) {
    double xs[KEPT_FLICKS];
    double ys[KEPT_FLICKS];
    for (int i = 0; i < count; i++) {
        xs[i] = flicks[i].settled.x;
        ys[i] = flicks[i].settled.y;
    }
    figures->centre = (SrVec){kinder_median(xs, count), kinder_median(ys, count)};
    // With pushes one way only, the other resting place to go by is where the stick began.
    const bool one_way = count_directions(figures->directions) == 1;
    if (one_way && still_points(recording, 0) >= path_points(SHORTEST_REST) &&
        sr_length(recording->path[0]) < PUSHED)
        figures->centre = mean_point(recording, 0, path_points(SHORTEST_REST));
    figures->loosest = flicks[0];
    for (const Flick *flick = flicks; flick < flicks + count; flick++) {
        const double off = tilt_distance(flick->settled, figures->centre);
        if (off > tilt_distance(figures->loosest.settled, figures->centre))
            figures->loosest = *flick;
        figures->looseness = greater(figures->looseness, off);
        for (const Flick *other = flicks; other < flick; other++)
            figures->looseness =
                greater(figures->looseness, tilt_distance(flick->settled, other->settled));
    }

    const double scatter =
        NOISE_BETWEEN_RESTS * sqrt(max_int(count, DIRECTIONS)) * recording_noise(recording);
    figures->looseness = greater(figures->looseness - scatter, 0);
}

static void rank(FlickFigures *figures, const Flick *flick) {
    if (flick->overshoot >= figures->worst.overshoot) {
        figures->runner_up = figures->worst;
        figures->worst = *flick;
    } else if (flick->overshoot > figures->runner_up.overshoot) {
        figures->runner_up = *flick;
    }
}

// A spike can pass for snapback once, so a direction that alone shows it is asked for again.
static bool needs_repeating(const FlickFigures *figures, const int counts[DIRECTIONS]) {
    return is_fault(FAULT_SNAPBACK, figures->worst.overshoot) &&
           !is_fault(FAULT_SNAPBACK, figures->runner_up.overshoot) &&
           counts[direction_of(figures->worst.pushed)] == 1;
}

// A push that began before the test is left over from the sweep, unless it lies along an axis.
static int first_push(const Recording *recording) {
    static const double OFF_AXIS = 0.1;
    int from = 0;
    for (int i = 0; i < recording->path_count && sr_length(recording->path[i]) >= PUSHED; i++)
        if (from > 0 || lesser(fabs(recording->path[i].x), fabs(recording->path[i].y)) > OFF_AXIS)
            from = i + 1;
    return from;
}

FlickFigures measure_flicks(const Recording *recording) {
    FlickFigures figures = {0};
    Flick flicks[KEPT_FLICKS];
    Flick flick;
    int counts[DIRECTIONS] = {0};
    int sprang[DIRECTIONS] = {0};
    double last_needed = 0;
    for (int from = first_push(recording); flick_next(recording, &from, &flick);) {
        flicks[figures.count++ % KEPT_FLICKS] = flick;
        if (++counts[direction_of(flick.pushed)] == 1)
            last_needed = recording->samples[flick.arrival].seconds;
        figures.directions |= 1U << direction_of(flick.pushed);
        figures.spiky |= has_spikes(recording, &flick);
        sprang[direction_of(flick.pushed)] += is_fault(FAULT_SNAPBACK, flick.overshoot);
        rank(&figures, &flick);
    }
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        figures.habitual += 2 * sprang[direction] > counts[direction] ? sprang[direction] : 0;
    if (figures.count > 0)
        compare_rests(&figures, recording, flicks, min_int(figures.count, KEPT_FLICKS));
    figures.wanted = ALL_DIRECTIONS & ~figures.directions;
    if (needs_repeating(&figures, counts))
        figures.wanted |= 1U << direction_of(figures.worst.pushed);
    const bool seen_at_rest = recording_seconds(recording) > last_needed + LONGEST_REST;
    figures.evidence = (Evidence){(double)count_directions(figures.directions) / DIRECTIONS,
                                  figures.count > 0, figures.wanted == 0 && seen_at_rest};
    return figures;
}
