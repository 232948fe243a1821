#include "pad/measures.h"

#include "base/number.h"
#include "motion/scalar.h"
#include "pad/faults.h"

#include <math.h>

static const double PUSHED = 0.55, RIM = 0.85, ARRIVED = 0.12, QUIET = 0.02, SPIKE = 0.125;

// In seconds. A spring is home within SPRING; a thumb that eases the stick back is not.
static const double SPRING = 0.1, RINGING = 0.4, SHORTEST_REST = 0.08, LONGEST_REST = 0.3;
static const double FIRST_SWING = 0.06;

static const double STILL_OUT = 0.75, NEARLY_HOME = 0.2; // shares of its way home

enum { KEPT_FLICKS = 64 };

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
    flick->overshoot = greater(furthest + home - 2.2 * noise, 0);
    flick->snapback = furthest > greater(-home, 0) + QUIET ? furthest : 0;
}

// Judges what followed `leaving`, the last point of a push. Returns the last point used, or 0.
static int measure_release(const Recording *recording, int leaving, Flick *flick) {
    const SrVec *path = recording->path;
    int first = leaving + path_points(FIRST_SWING);
    while (still_points(recording, first) < path_points(SHORTEST_REST))
        if (++first > leaving + path_points(RINGING))
            return 0;
    const int still = still_points(recording, first);
    *flick = (Flick){.settled = mean_point(recording, first + still / 4, still / 2)};

    SrVec rim = path[leaving];
    for (int i = max_int(leaving - path_points(2 * SPRING), 0); i < leaving; i++)
        if (tilt_distance(path[i], flick->settled) > tilt_distance(rim, flick->settled))
            rim = path[i];
    const double travel = tilt_distance(rim, flick->settled);
    if (sr_length(flick->settled) >= PUSHED || travel < 2 * ARRIVED)
        return 0;
    const SrVec way = tilt_minus(rim, flick->settled);
    flick->pushed = (SrVec){way.x / travel, way.y / travel};
    int moving = 0;
    for (int i = max_int(leaving - path_points(2 * SPRING), 0); i < first; i++) {
        const double out = tilt_along(tilt_minus(path[i], flick->settled), flick->pushed) / travel;
        moving = out > STILL_OUT ? 0 : moving + (out > NEARLY_HOME + recording_noise(recording));
        if ((sr_length(path[i]) >= PUSHED && i > leaving + path_points(SPRING)) || out < -RIM)
            return 0; // pushed again, on purpose
    }
    if (moving > path_points(SPRING))
        return 0;
    flick->end = recording_index_at(recording, (first + 0.75 * still) / PATH_RATE);
    measure_swing(recording, (double)leaving / PATH_RATE, flick);
    return first + still - 1;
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
    const bool one_way = (figures->directions & (figures->directions - 1)) == 0;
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
    // Noise scatters the resting places too, and the more there are the further apart two will lie.
    const double scatter = 0.35 * sqrt(max_int(count, DIRECTIONS)) * recording_noise(recording);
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

// A spike can pass for snapback once, so a side that alone shows it is asked for again.
static bool needs_repeating(const FlickFigures *figures, const int counts[DIRECTIONS]) {
    return fault_verdict(FAULT_SNAPBACK, figures->worst.overshoot) != VERDICT_GOOD &&
           fault_verdict(FAULT_SNAPBACK, figures->runner_up.overshoot) == VERDICT_GOOD &&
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
        sprang[direction_of(flick.pushed)] +=
            fault_verdict(FAULT_SNAPBACK, flick.overshoot) != VERDICT_GOOD;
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
