// Measures a stick that is rolled round its rim: its outline, each lap's reach, and axis snapping.
#include "pad/measures.h"

#include "base/number.h"
#include "motion/scalar.h"

#include <math.h>
#include <stdlib.h>

// As shares of full tilt.
static const double COVERED = 0.2;   // the least radius at which a bin counts as seen
static const double ON_RIM = 0.35;   // the least at which the stick is taken to be going round
static const double FAR_ROUND = 0.5; // the least of the other axis, where one crosses 0 on the rim
static const double NEAR_ZERO = 0.05;
static const double FLANK = 0.2;       // the travel beside 0 over which an axis's speed is taken
static const double JUMP = 0.15;       // more than a hand covers between two points of the path
static const double SHORT_LAP = 0.15;  // below a side's best, which is more than a thumb wavers
static const double STILL_AXIS = 0.06; // no hand keeps to a line as closely as this
static const double NEARLY = 0.96;     // of a reach, when drift is taken off

// From any start, 2.25 laps pass each side twice. A short outline may be the hand's doing, and so
// earns one more. One short pass earns two, which show whether it recurs.
static const double LAPS = 2.25, LAPS_IF_SHORT = 2.75, LAPS_IF_SHORT_ONCE = 4.25;

enum { QUADRANT = SWEEP_BINS / 4, OCTANT = SWEEP_BINS / 8, MAX_CROSSINGS = 32, MAX_PASSES = 32 };
enum { BACKLASH_BINS = 3 }; // of tremor, which is not counted as going round
enum { BROKEN_BINS = 2 };   // on each side of a jump
enum { TWO_LAPS = 4 };      // in swings of one axis from end to end

// Most pads that snap then jump to the true value, which leaves a hole on each side of 0.
static double width_by_holes(const Recording *recording, int axis) {
    Histogram histogram = {0};
    for (const SrVec *at = recording->path; at < recording->path + recording->path_count; at++)
        if (fabs(tilt_axis(*at, 1 - axis)) > FAR_ROUND)
            histogram_add(&histogram, tilt_axis(*at, axis));
    const Holes holes = histogram_holes(&histogram, 0);
    for (int i = 0; i + 1 < holes.count; i++) {
        if (holes.holes[i].low > -2 * NEAR_ZERO || holes.holes[i].high < -NEAR_ZERO)
            continue;
        int above = i + 1;
        while (above + 1 < holes.count && holes.holes[above].high < NEAR_ZERO)
            above++;
        const double excess = lesser(hole_excess(&holes, i), hole_excess(&holes, above));
        if (holes.holes[above].low < NEAR_ZERO && excess > 2 * NEAR_ZERO)
            return lesser(-holes.holes[i].low, holes.holes[above].high);
    }
    return 0;
}

// The speed of an axis as it leaves 0, a point of the path at a time. 0 if it jumps or turns back.
static double flank_speed(const Recording *recording, int axis, int from, int step) {
    const double first = tilt_axis(recording->path[from], axis);
    if (fabs(first) > 2 * NEAR_ZERO)
        return 0;
    for (int i = from; i >= 0 && i < recording->path_count; i += step) {
        const double gone = (tilt_axis(recording->path[i], axis) - first) * sign(first);
        if (gone < -fabs(first))
            return 0;
        if (gone >= FLANK)
            return gone / ((i - from) * step);
    }
    return 0;
}

// Whether the stick kept rolling from `first` to `last`, rather than being parked on the axis. The
// other axis shows that, unless the gate is square there.
static bool kept_rolling(const Recording *recording, int axis, int first, int last) {
    static const double CURVED = 0.012, FLAT = 0.01; // a round rim falls 2% in 0.2 of travel
    double least = 1;
    double greatest = 0;
    for (int i = first; i <= last; i++) {
        least = lesser(least, fabs(tilt_axis(recording->path[i], 1 - axis)));
        greatest = greater(greatest, fabs(tilt_axis(recording->path[i], 1 - axis)));
    }
    int beyond = last;
    while (beyond + 1 < recording->path_count &&
           fabs(tilt_axis(recording->path[beyond], axis)) < FLANK)
        beyond++;
    const bool square = fabs(tilt_axis(recording->path[beyond], 1 - axis)) > greatest - FLAT;
    return least > FAR_ROUND && (greatest - least > CURVED || square);
}

// Others stretch what is left, so that nothing jumps. Then the time spent at 0, at the speed that
// the axis has on either side, is how far the stick went unseen.
static double width_by_time(const Recording *recording, int axis) {
    double widths[MAX_CROSSINGS];
    int count = 0;
    for (int before = 0, after = 1; after < recording->path_count && count < MAX_CROSSINGS;
         after++) {
        const double from = tilt_axis(recording->path[before], axis);
        const double to = tilt_axis(recording->path[after], axis);
        if (to == 0)
            continue;
        if (from * to < 0 && fabs(tilt_axis(recording->path[after], 1 - axis)) > FAR_ROUND) {
            const double in = flank_speed(recording, axis, before, -1);
            const double out = flank_speed(recording, axis, after, 1);
            const double stretched = ((after - before) * (in + out) / 2 - fabs(to - from)) / 2;
            const bool rolled = kept_rolling(recording, axis, before, after);
            if (in > 0 && out > 0)
                widths[count++] = rolled && stretched > 0 ? stretched / (1 + stretched) : 0;
        }
        before = after;
    }
    if (count < 2)
        return 0;
    number_median(widths, count);
    return widths[(count - 1) / 3]; // which two in three reach, since a hand may pause at some
}

// How far out an axis still reads 0 while the stick rolls past the other, or 0.
static double measure_snapping(const Recording *recording, int axis) {
    return greater(width_by_holes(recording, axis), width_by_time(recording, axis));
}

static double angle_of(int bin) {
    return 2 * SR_PI * bin / SWEEP_BINS;
}

// Returns the bin.
static int extend(Outline *outline, SrVec tilt) {
    const int bin = wrap_int((int)lround(atan2(tilt.y, tilt.x) / angle_of(1)), SWEEP_BINS);
    outline->radius[bin] = greater(outline->radius[bin], sr_length(tilt));
    const double along[DIRECTIONS] = {tilt.x, -tilt.y, -tilt.x, tilt.y};
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        outline->reach[direction] = greater(outline->reach[direction], along[direction]);
    return bin;
}

bool outline_covers(const Outline *outline, int bin) {
    return outline->radius[bin] > COVERED;
}

SrVec outline_point(const Outline *outline, int bin) {
    return (SrVec){outline->radius[bin] * cos(angle_of(bin)),
                   outline->radius[bin] * sin(angle_of(bin))};
}

SrVec outline_reach(const Outline *outline, Direction direction) {
    return tilt_times(direction_vector(direction), outline->reach[direction]);
}

int outline_coverage(const Outline *outline) {
    int covered = 0;
    for (int bin = 0; bin < SWEEP_BINS; bin++)
        covered += outline_covers(outline, bin);
    return covered;
}

double outline_circularity(const Outline *outline) {
    double sum = 0;
    for (int bin = 0; bin < SWEEP_BINS; bin++)
        sum += pow(outline->radius[bin] - 1, 2);
    return outline_coverage(outline) == SWEEP_BINS ? sqrt(sum / SWEEP_BINS) : (double)NAN;
}

// How far round the stick has gone, in bins. A fault may leave bins empty, so this goes by turning.
typedef struct {
    int bin, turned;
    bool passed[SWEEP_BINS];
    int follower, travelled; // the follower lags, so that tremor is no travel
} Winding;

// A frozen reading may leap a long way round. A hand that cuts across the middle has not gone
// round.
static void wind(Winding *winding, int bin, bool stayed_out) {
    int step = wrap_int(bin - winding->bin + SWEEP_BINS / 2, SWEEP_BINS) - SWEEP_BINS / 2;
    if (winding->bin < 0 || abs(step) >= (stayed_out ? QUADRANT + OCTANT : QUADRANT))
        step = 0;
    for (int behind = 0; behind <= abs(step); behind++)
        winding->passed[wrap_int(step > 0 ? bin - behind : bin + behind, SWEEP_BINS)] = true;
    winding->turned += step;
    winding->bin = bin;
    const int follower = clamp_int(winding->follower, winding->turned - BACKLASH_BINS,
                                   winding->turned + BACKLASH_BINS);
    winding->travelled += abs(follower - winding->follower);
    winding->follower = follower;
}

// Whether an axis leaps on the way to point `i`, far faster than it moves before and after.
static bool leaps(const Recording *recording, int i) {
    enum { AROUND = 4 };
    const SrVec *at = &recording->path[i];
    if (i <= AROUND || i + AROUND >= recording->path_count)
        return false;
    for (int axis = 0; axis < 2; axis++) {
        const double from = tilt_axis(at[-1], axis);
        const double to = tilt_axis(at[0], axis);
        if (fabs(to - from) > JUMP &&
            fabs(to - from) > fabs(from - tilt_axis(at[-1 - AROUND], axis)) +
                                  fabs(tilt_axis(at[AROUND], axis) - to))
            return true;
    }
    return false;
}

// How far the stick got each time that it rolled right through one direction's quadrant.
static int list_passes(const Recording *recording, Direction direction, double peaks[MAX_PASSES]) {
    int count = 0;
    Direction came_from = DIRECTIONS; // none: it came from the middle
    double peak = 0;
    for (int i = 0; i < recording->path_count && count < MAX_PASSES; i++) {
        const SrVec at = recording->path[i];
        const Direction here = sr_length(at) < ON_RIM ? DIRECTIONS : direction_of(at);
        if (here == direction) {
            peak = greater(peak, tilt_along(at, direction_vector(direction)));
            continue;
        }
        if (peak > 0 && came_from < DIRECTIONS && here == (came_from + 2) % DIRECTIONS)
            peaks[count++] = peak;
        came_from = here;
        peak = 0;
    }
    return count;
}

static void compare_laps(SweepFigures *sweep, const Recording *recording, Direction direction) {
    double peaks[MAX_PASSES];
    const int count = list_passes(recording, direction, peaks);
    if (count < 2)
        return;
    number_median(peaks, count); // sorts them
    const double short_below = peaks[count - 1] - SHORT_LAP;
    if (peaks[1] >= short_below)
        sweep->fell_short_once |= peaks[0] < short_below && count < (int)LAPS_IF_SHORT_ONCE;
    else if (1 - peaks[1] > sweep->on_some_laps.size)
        sweep->on_some_laps =
            (Shortfall){1 - peaks[1], tilt_times(direction_vector(direction), peaks[1])};
}

// How often the other axis went from end to end, or 0 if `axis` moved meanwhile.
static int swings_while_still(const Recording *recording, int axis) {
    const double tolerance = STILL_AXIS + 2 * recording_noise(recording);
    int swings = 0;
    double end = 0;
    for (const SrVec *at = recording->path; at < recording->path + recording->path_count; at++) {
        if (fabs(tilt_axis(tilt_minus(*at, recording->path[0]), axis)) > tolerance)
            return 0;
        const double other = tilt_axis(*at, 1 - axis);
        if (fabs(other) > FAR_ROUND) {
            swings += other * end < 0;
            end = other;
        }
    }
    return swings;
}

static double laps_wanted(const SweepFigures *sweep) {
    const Shortfalls worst = sweep_shortfalls(sweep, (SrVec){0, 0});
    if (sweep->fell_short_once)
        return LAPS_IF_SHORT_ONCE;
    return is_fault(FAULT_SHORT_REACH, worst.sides.size) ||
                   is_fault(FAULT_SHORT_DIAGONALS, worst.diagonals.size)
               ? LAPS_IF_SHORT
               : LAPS;
}

SweepFigures measure_sweep(const Recording *recording) {
    SweepFigures sweep = {0};
    Winding winding = {.bin = -1};
    for (int i = 0, bin = 0; i < recording->path_count; i++) {
        const int previous = bin;
        bin = extend(&sweep.outline, recording->path[i]);
        if (sr_length(recording->path[i]) < ON_RIM)
            continue;
        const bool stayed_out = i > 0 && sr_length(recording->path[i - 1]) >= ON_RIM;
        wind(&winding, bin, stayed_out);
        const bool breaks = stayed_out && leaps(recording, i);
        for (int near = -BROKEN_BINS; breaks && near <= BROKEN_BINS; near++)
            sweep.broken[wrap_int(bin + near, SWEEP_BINS)] =
                sweep.broken[wrap_int(previous + near, SWEEP_BINS)] = true;
    }
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        compare_laps(&sweep, recording, direction);
    int passed = 0;
    for (int bin = 0; bin < SWEEP_BINS; bin++)
        passed += winding.passed[bin];
    const double share = lesser(winding.travelled / laps_wanted(&sweep), passed) / SWEEP_BINS;
    sweep.evidence = (Evidence){share, passed == SWEEP_BINS, share >= 1};
    for (int axis = 0; axis < 2; axis++) {
        sweep.snapping[axis] = measure_snapping(recording, axis);
        const int swings = swings_while_still(recording, axis);
        if (swings >= TWO_LAPS / 2) {
            sweep.dead = (1U << DIRECTION_RIGHT | 1U << DIRECTION_LEFT) << axis;
            sweep.evidence = (Evidence){(double)swings / TWO_LAPS, false, swings >= TWO_LAPS};
        }
    }
    return sweep;
}

// An octagon's radius, with its corners on the axes and diagonals: the least of any sound gate.
static double octagon(int bin) {
    return cos(angle_of(OCTANT / 2)) / cos(angle_of(bin % OCTANT - OCTANT / 2));
}

// What `reach` lacks of `wanted`, unless the drift against it accounts for nearly all of that.
static void consider(Shortfall *worst, SrVec at, double wanted, SrVec centre, double nearly) {
    const double reach = sr_length(at);
    const bool drifted = tilt_distance(at, centre) >= nearly * wanted;
    if (!drifted && 1 - reach / wanted > worst->size)
        *worst = (Shortfall){1 - reach / wanted, at};
}

Shortfalls sweep_shortfalls(const SweepFigures *sweep, SrVec centre) {
    const Outline *outline = &sweep->outline;
    Shortfalls worst = {0};
    // A drift excuses nothing unless it has moved the rim too, by at least half as much.
    const Direction behind = direction_of(tilt_times(centre, -1));
    if (1 - outline->reach[behind] < -tilt_along(centre, direction_vector(behind)) / 2)
        centre = (SrVec){0, 0};
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        consider(&worst.sides, outline_reach(outline, direction), 1, centre, NEARLY);
    const double nearly = NEARLY * octagon(OCTANT / 2); // drift turns a gate's corners off the bins
    for (int bin = 0; bin < SWEEP_BINS; bin++) {
        if (outline->radius[bin] < ON_RIM || sweep->broken[bin])
            continue;
        // A short side shortens the diagonals beside it, which is not a second fault.
        const SrVec at = outline_point(outline, bin);
        const double across =
            lesser(outline->reach[at.x > 0 ? DIRECTION_RIGHT : DIRECTION_LEFT], 1);
        const double down = lesser(outline->reach[at.y > 0 ? DIRECTION_DOWN : DIRECTION_UP], 1);
        const double ellipse = 1 / hypot(cos(angle_of(bin)) / across, sin(angle_of(bin)) / down);
        const int from_axis = min_int(bin % QUADRANT, QUADRANT - bin % QUADRANT);
        if (from_axis >= OCTANT / 2)
            consider(&worst.diagonals, at, ellipse * octagon(bin), centre, nearly);
        else if (from_axis == 0)
            consider(&worst.sides, at, 1, centre, nearly);
    }
    return worst;
}

void trace_add(SweepTrace *trace, RawStick stick) {
    const RawStick last = trace->samples++ > 0 ? trace->last : stick;
    const int steps[] = {abs(stick.x - last.x), abs(stick.y - last.y)};
    extend(&trace->outline, raw_tilt(stick));
    for (int axis = 0; axis < 2; axis++)
        if (steps[axis] && (!trace->smallest_step || steps[axis] < trace->smallest_step))
            trace->smallest_step = steps[axis];
    trace->changes += steps[0] || steps[1];
    trace->last = stick;
}

SweepTrace trace_sweep(const Recording *recording) {
    SweepTrace trace = {0};
    for (const Sample *it = recording->samples; it < recording->samples + recording->count; it++)
        trace_add(&trace, (RawStick){it->x, it->y});
    return trace;
}
