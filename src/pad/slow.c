#include "base/number.h"
#include "motion/scalar.h"
#include "pad/faults.h"
#include "pad/measures.h"
#include <math.h>

static const double WIDEST = 0.3, END = 0.06, BAND = 0.2;

// The slowest pads report 60 times a second, and hold any value for that long.
static const double LINGERING_SECONDS = 1.25 / 60;

// How many times the axis went through the band that begins at `from`, towards `way`. A stick that
// is let go visits nothing on its way, so that does not count.
static int passes_through(const Recording *recording, int axis, double way, double from) {
    int passes = 0;
    int within = 0;
    bool beyond = false;
    for (int i = 0; i < recording->path_count; i++) {
        const double depth = tilt_axis(recording->path[i], axis) * way - from;
        if (beyond ? depth < 0 : depth > BAND) {
            passes += within > path_points(LINGERING_SECONDS);
            beyond = !beyond;
        }
        within = depth >= 0 && depth <= BAND ? within + 1 : 0;
    }
    return passes;
}

// Through whichever part of mid travel saw most.
static int count_passes(const Recording *recording, int axis) {
    int passes = 1;
    for (int way = -1; way <= 1; way += 2)
        for (int band = 1; band <= 3; band++)
            passes = max_int(passes, passes_through(recording, axis, way, band * BAND));
    return passes;
}

// The spacing of values that lie well apart over most of the travel. A quick hand also leaves even
// holes, but does not linger on each value.
static double usual_spacing(const Holes *holes, int passes) {
    double steps[MAX_HOLES];
    int count = 0;
    double travel = 0;
    for (const Hole *hole = holes->holes + 1; hole < holes->holes + holes->count; hole++) {
        const double step = hole->high - hole[-1].high;
        if (step <= WIDEST && hole->high - hole->low > step / 4 &&
            hole->visits_below > path_points(passes * LINGERING_SECONDS)) {
            steps[count++] = step;
            travel += step;
        }
    }
    const bool mostly = count >= 4 && travel > 0.4 * (holes->greatest - holes->least);
    return mostly ? number_median(steps, count) : 0;
}

// 1 if every value lies on a grid of this step, and near 0 if they lie anywhere. No one value may
// count for much, since a hand may pause on it.
static double fit_to_grid(const Histogram *histogram, int total, double step) {
    SrVec sum = {0, 0};
    double weight = 0;
    for (int cell = 0; cell < HISTOGRAM_CELLS; cell++) {
        if (histogram->visits[cell] == 0)
            continue;
        const double visits = lesser(histogram->visits[cell], total / 50.0);
        const double phase = 2 * SR_PI * value_of_cell(cell) / step;
        sum = (SrVec){sum.x + visits * cos(phase), sum.y + visits * sin(phase)};
        weight += visits;
    }
    return weight > 0 ? sr_length(sum) / weight : 0;
}

static double measure_step(const Recording *recording, int axis, const Histogram *histogram) {
    const Holes holes = histogram_holes(histogram, fault_info(FAULT_COARSE)->worn_from / 2);
    const double spacing = usual_spacing(&holes, count_passes(recording, axis));
    if (spacing == 0)
        return 0;
    // A median makes noise lumpy, so the samples themselves must bear the spacing out.
    Histogram raw = {0};
    int total = 0;
    for (int i = 0; i < recording->count; i++) {
        const SrVec tilt = sample_tilt(recording->samples[i]);
        const double value = tilt_axis(tilt, axis);
        if (fabs(value) > greater(2 * END, fabs(tilt_axis(tilt, 1 - axis))) &&
            value > holes.least + END && value < holes.greatest - END) {
            histogram_add(&raw, value);
            total++;
        }
    }
    double best_step = 0;
    double best_fit = 0.42;
    for (int tried = -50; tried <= 50; tried++) {
        const double step = spacing * (1 + 0.004 * tried);
        const double fit = fit_to_grid(&raw, total, step);
        if (fit > best_fit) {
            best_fit = fit;
            best_step = step;
        }
    }
    return best_step;
}

// The tilts on either side of the gap. All zeros if there is none.
typedef struct {
    double from, to;
} Dropout;

static const double NEAR_ZERO = 0.04, CLEAR_JUMP = 0.12, RIM = 0.9;
static const double BLINK_SECONDS = 0.04, LONGEST_AT_RIM = 0.2, LONGEST_NEAR_RIM = 3;
enum { AFTERWARDS = 4 }; // points of the path that show how fast the hand is going

typedef struct {
    const Recording *recording;
    Direction direction;
    SrVec way, home;
    double centre, margin; // along the way
} Push;

static double tilt_at(const Push *push, int i) {
    const Recording *recording = push->recording;
    return tilt_along(recording->path[clamp_int(i, 0, recording->path_count - 1)], push->way);
}

// Some pads give a true 0, and some what they give at rest.
static bool reads_nothing(const Push *push, int i) {
    const double tilt = tilt_at(push, i);
    return lesser(fabs(tilt), fabs(tilt - push->centre)) <= NEAR_ZERO + push->margin / 2;
}

// A push along the other axis moves this one a little too.
static bool is_pushed(const Push *push, int i) {
    return direction_of(tilt_minus(push->recording->path[i], push->home)) == push->direction;
}

// The least tilt that the stick shows at all, since leaving a deadzone is a jump as well.
static double least_tilt(const Push *push) {
    double least = 1;
    for (int i = 0; i < push->recording->path_count; i++)
        if (tilt_at(push, i) > 0 && !reads_nothing(push, i) && is_pushed(push, i))
            least = lesser(least, tilt_at(push, i));
    return least;
}

static void widen(Dropout *dropout, double a, double b) {
    dropout->from = dropout->to > 0 ? lesser(dropout->from, lesser(a, b)) : lesser(a, b);
    dropout->to = greater(dropout->to, greater(a, b));
}

// Whether a gap that touches the rim lies between two pushes. Within one, the hand would be on its
// way out before the gap, or on its way back after it.
static bool is_flick(const Push *push, int before, int after) {
    const int glance = path_points(LONGEST_AT_RIM);
    const double from = tilt_at(push, before);
    const double to = tilt_at(push, after);
    if (after - before <= glance || greater(from, to) <= RIM)
        return false;
    if (lesser(from, to) > RIM || after - before > path_points(LONGEST_NEAR_RIM))
        return true;
    return from > RIM ? tilt_at(push, after + glance / 4) > to + NEAR_ZERO
                      : tilt_at(push, before - glance / 4) > from + NEAR_ZERO;
}

// An axis also reads nothing while the stick is pushed along the other.
static bool went_elsewhere(const Push *push, int before, int after) {
    static const double ELSEWHERE = 0.6;
    const int other = 1 - (int)push->direction % 2;
    for (int i = before; i <= after; i++)
        if (fabs(tilt_axis(tilt_minus(push->recording->path[i], push->home), other)) > ELSEWHERE)
            return true;
    return false;
}

// A hand can let go at once, but it cannot be far out again at once.
static Dropout find_long(const Push *push) {
    const double least = greater(least_tilt(push), push->centre);
    Dropout dropout = {0};
    for (int before = 0, after = 1; after < push->recording->path_count; after++) {
        if (reads_nothing(push, after))
            continue;
        const double from = tilt_at(push, before);
        const double to = tilt_at(push, after);
        const double speed = fabs(tilt_at(push, after + AFTERWARDS) - to);
        const double left = tilt_at(push, before + 1);
        if (after > before + 1 && is_pushed(push, before) && is_pushed(push, after) && from > 0 &&
            !is_flick(push, before, after) && !went_elsewhere(push, before, after) &&
            from - left > NEAR_ZERO && to - tilt_at(push, after - 1) > CLEAR_JUMP &&
            to - least > CLEAR_JUMP + push->margin + speed)
            widen(&dropout, from, to);
        before = after;
    }
    return dropout;
}

// The path hides a blink. One exact 0 could be a spike's luck, so it takes two.
static Dropout find_blinks(const Push *push) {
    const Recording *recording = push->recording;
    const double far = greater(least_tilt(push), push->centre) + 2 * CLEAR_JUMP + 2 * push->margin;
    Dropout dropout = {0};
    int blinks = 0;
    for (int before = 0, after = 1; after < recording->count; after++) {
        const Sample *sample = &recording->samples[after];
        if ((push->way.x != 0 ? sample->x : sample->y) == 0)
            continue;
        if (after > before + 1 &&
            sample->seconds - recording->samples[before].seconds < BLINK_SECONDS) {
            const double from = tilt_along(sample_tilt(recording->samples[before]), push->way);
            const double to = tilt_along(sample_tilt(*sample), push->way);
            if (lesser(from, to) > far) {
                blinks++;
                dropout = (Dropout){lesser(from, to), greater(from, to)};
            }
        }
        before = after;
    }
    return blinks >= 2 ? dropout : (Dropout){0};
}

static Dropout find_dropout(const Recording *recording, Direction direction, SrVec centre) {
    const SrVec way = direction_vector(direction);
    const Push push = {
        recording, direction, way, centre, tilt_along(centre, way), 2 * recording_noise(recording)};
    const Dropout dropout = find_long(&push);
    return dropout.to > 0 ? dropout : find_blinks(&push);
}

static const double AT_CENTRE = 0.08, PUSHED = 0.5, LEAST_TRAVEL = 0.25, CLEAR_HOLE = 0.08;

// In seconds: the time in mid travel that makes a push slow, or at least no jab; and the rest that
// ends the test.
static const double SLOW_ENOUGH = 0.3, NO_JAB = 0.08, REST = 0.3, REST_AFTER_A_FALL = 2.5;

// The median of each axis, which is at rest while the other is pushed.
static SrVec find_centre(const Recording *recording) {
    enum { POINTS = 101 };
    double values[2][POINTS];
    for (int i = 0; i < POINTS; i++) {
        values[0][i] = recording->path[i * recording->path_count / POINTS].x;
        values[1][i] = recording->path[i * recording->path_count / POINTS].y;
    }
    return (SrVec){number_median(values[0], POINTS), number_median(values[1], POINTS)};
}

static void find_directions(SlowFigures *slow, const Recording *recording) {
    const SrVec centre = slow->centre;
    double furthest[DIRECTIONS] = {0};
    int midway[DIRECTIONS] = {0};
    for (int pass = 0; pass < 2; pass++)
        for (const SrVec *at = recording->path; at < recording->path + recording->path_count;
             at++) {
            const SrVec push = tilt_minus(*at, centre);
            const Direction direction = direction_of(push);
            const double out = greater(fabs(push.x), fabs(push.y));
            furthest[direction] = greater(furthest[direction], out);
            midway[direction] += pass == 1 && out > 0.1 * furthest[direction] &&
                                 sr_length(push) < 0.88 * furthest[direction];
        }
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        if (furthest[direction] < LEAST_TRAVEL ||
            furthest[direction] + tilt_along(centre, direction_vector(direction)) < PUSHED)
            continue;
        slow->directions |= (unsigned)(midway[direction] >= path_points(SLOW_ENOUGH)) << direction;
        slow->judged |= (unsigned)(midway[direction] >= path_points(NO_JAB)) << direction;
    }
}

// Whether the axis leapt over a hole away from `centre`. Letting go leaps only towards it, and a
// flick leaps much further.
static bool was_leapt(const Recording *recording, int axis, Hole hole, double centre) {
    const double middle = (hole.low + hole.high) / 2;
    const double outwards = sign(middle - centre);
    for (int i = 1; i < recording->path_count; i++) {
        const double from = (tilt_axis(recording->path[i - 1], axis) - middle) * outwards;
        const double to = (tilt_axis(recording->path[i], axis) - middle) * outwards;
        const double spare = to - from - (hole.high - hole.low);
        if (from < 0 && to > 0 && spare >= -AT_CENTRE / 4 && spare < LEAST_TRAVEL)
            return true;
    }
    return false;
}

static Direction direction_along(int axis, double value) {
    return direction_of(axis == 0 ? (SrVec){value, 0} : (SrVec){0, value});
}

static double length_of(Stretch stretch) {
    return stretch.to - stretch.from;
}

// A patch that freezes at a value within it leaves a hole on each side of that value.
static Stretch join(Stretch last, Stretch next) {
    const Stretch both = {next.direction, lesser(last.from, next.from), greater(last.to, next.to)};
    const bool adjoin = last.to > 0 && last.direction == next.direction &&
                        length_of(both) - length_of(last) - length_of(next) < CLEAR_HOLE / 2;
    return adjoin ? both : next;
}

static void find_holes(SlowFigures *slow, const Recording *recording, const Histogram *histogram,
                       int axis) {
    const Holes holes = histogram_holes(histogram, 0);
    const double centre = tilt_axis(slow->centre, axis);
    Stretch inner[2] = {{0}}; // the holes that touch the centre: below it, and above
    Stretch patch = {0};
    Stretch last = {0};
    for (int i = 0; i < holes.count; i++) {
        const Hole hole = holes.holes[i];
        const double width = hole.high - hole.low;
        if (width < greater(CLEAR_HOLE + recording_noise(recording), 1.5 * slow->step) ||
            hole_excess(&holes, i) < greater(CLEAR_HOLE, width / 2) ||
            !was_leapt(recording, axis, hole, centre))
            continue;
        const bool above = hole.low + hole.high > 0;
        const Direction direction = direction_along(axis, hole.low + hole.high);
        const Stretch stretch = {direction, above ? hole.low : -hole.high,
                                 above ? hole.high : -hole.low};
        const double edge = above ? hole.low : hole.high;
        if (!(slow->judged >> direction_along(axis, hole.low + hole.high - 2 * centre) & 1))
            continue;
        if (lesser(fabs(edge), fabs(edge - centre)) < AT_CENTRE && inner[above].to == 0) {
            inner[above] = stretch;
            continue;
        }
        last = join(last, stretch);
        if (length_of(last) > length_of(patch))
            patch = last;
    }
    for (int above = 0; above < 2; above++) {
        const Direction opposite = direction_along(axis, above ? -1 : 1);
        if (inner[!above].to > 0)
            slow->inner_deadzone = greater(slow->inner_deadzone, lesser(inner[0].to, inner[1].to));
        else if (!(slow->judged >> opposite & 1))
            slow->inner_deadzone = greater(slow->inner_deadzone, inner[above].to);
        else if (length_of(inner[above]) > length_of(patch))
            patch = inner[above];
    }
    if (length_of(patch) > length_of(slow->dead_patch))
        slow->dead_patch = patch;
}

// A stick that fell to its centre may have dropped out in mid push, so it is given longer.
static bool has_come_home(const Recording *recording, SrVec centre) {
    const double tolerance = AT_CENTRE + 2 * recording_noise(recording);
    int away = recording->path_count - 1;
    while (away > 0 && tilt_distance(recording->path[away], centre) < 2 * tolerance &&
           sr_length(recording->path[away]) > 0)
        away--;
    while (away > 0 && sr_length(recording->path[away]) == 0)
        away--;
    const int after = min_int(away + 1, recording->path_count - 1);
    const bool fell = tilt_distance(recording->path[away], recording->path[after]) > 0.1;
    const bool rests = recording->path_count - away > path_points(fell ? REST_AFTER_A_FALL : REST);
    return rests || recording_recent_motion(recording, REST_AFTER_A_FALL) < tolerance;
}

SlowFigures follow_slow(const Recording *recording) {
    if (recording->path_count == 0)
        return (SlowFigures){0};
    SlowFigures slow = {.centre = find_centre(recording)};
    find_directions(&slow, recording);
    const int count = count_directions(slow.directions);
    slow.evidence = (Evidence){(double)count / DIRECTIONS, slow.judged != 0,
                               count == DIRECTIONS && has_come_home(recording, slow.centre)};
    return slow;
}

SlowFigures measure_slow(const Recording *recording) {
    SlowFigures slow = follow_slow(recording);
    if (!slow.evidence.usable)
        return slow;
    Histogram histogram[2] = {{{0}}};
    for (const SrVec *at = recording->path; at < recording->path + recording->path_count; at++) {
        const SrVec push = tilt_minus(*at, slow.centre);
        for (int axis = 0; axis < 2; axis++)
            if (fabs(tilt_axis(push, 1 - axis)) <= greater(fabs(tilt_axis(push, axis)), AT_CENTRE))
                histogram_add(&histogram[axis], tilt_axis(*at, axis));
    }
    for (int axis = 0; axis < 2; axis++)
        slow.step = greater(slow.step, measure_step(recording, axis, &histogram[axis]));
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        const Dropout dropout = find_dropout(recording, direction, slow.centre);
        if (dropout.to == 0 || !(slow.judged >> direction & 1))
            continue;
        const double way = tilt_axis(direction_vector(direction), (int)direction % 2);
        histogram_fill(&histogram[direction % 2], way * dropout.from, way * dropout.to);
        if (dropout.to > slow.dropout.to)
            slow.dropout = (Stretch){direction, dropout.from, dropout.to};
    }
    for (int axis = 0; axis < 2; axis++)
        find_holes(&slow, recording, &histogram[axis], axis);
    return slow;
}
