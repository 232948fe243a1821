// Measures a stick that is pushed slowly out and back along each axis: the steps that it moves in,
// where it drops to 0, and which values it never takes.
#include "pad/measures.h"

#include "base/number.h"
#include "motion/scalar.h"

#include <math.h>

// As shares of full tilt.
static const double AT_CENTRE = 0.08;
static const double NEAR_ZERO = 0.04;
static const double LEAST_TRAVEL = 0.25, PUSHED = 0.5; // of a push: from the centre, and from 0
static const double RIM = 0.9;
static const double CLEAR_HOLE = 0.08; // wider than a slow hand leaves between two reports
static const double CLEAR_JUMP = 0.12; // further than a slow hand goes in a point of the path
static const double FALL = 0.1;        // in one point, to the centre
static const double WIDEST_STEP = 0.3; // a wider gap is a dead patch
static const double END = 0.06;        // of an axis, where values are clipped off their grid
static const double BAND = 0.2;        // a fifth of the travel, in which passes are counted

// As shares of a push: the part of it that is timed.
static const double MID_FROM = 0.1, MID_TO = 0.88;

// In seconds.
static const double SLOW_ENOUGH = 0.3, NO_JAB = 0.08; // in mid travel: as asked; enough to judge by
static const double REST = 0.3, REST_AFTER_A_FALL = 2.5; // that ends the test
static const double LINGERING_SECONDS = 1.25 / 60; // the slowest pads hold any value for 1/60 s
static const double BLINK_SECONDS = 0.04;          // a gap that the path is too smooth to show
static const double GLANCE = 0.2;                  // too short a gap to let go and push again in
static const double LONGEST_GAP = 3;               // that the slowest push takes to cross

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
    static const double MOST_OF_THE_TRAVEL = 0.4;
    enum { FEWEST_STEPS = 4 };
    double steps[MAX_HOLES];
    int count = 0;
    double travel = 0;
    for (const Hole *hole = holes->holes + 1; hole < holes->holes + holes->count; hole++) {
        const double step = hole->high - hole[-1].high;
        if (step <= WIDEST_STEP && hole->high - hole->low > step / 4 &&
            hole->visits_below > path_points(passes * LINGERING_SECONDS)) {
            steps[count++] = step;
            travel += step;
        }
    }
    const bool mostly =
        count >= FEWEST_STEPS && travel > MOST_OF_THE_TRAVEL * (holes->greatest - holes->least);
    return mostly ? number_median(steps, count) : 0;
}

// 1 if every value lies on a grid of this step, and near 0 if they lie anywhere. No one value may
// count for much, since a hand may pause on it.
static double fit_to_grid(const Histogram *histogram, int total, double step) {
    static const double MOST_OF_ONE = 0.02; // of all the visits
    SrVec sum = {0, 0};
    double weight = 0;
    for (int cell = 0; cell < HISTOGRAM_CELLS; cell++) {
        if (histogram->visits[cell] == 0)
            continue;
        const double visits = lesser(histogram->visits[cell], total * MOST_OF_ONE);
        const double phase = 2 * SR_PI * value_of_cell(cell) / step;
        sum = (SrVec){sum.x + visits * cos(phase), sum.y + visits * sin(phase)};
        weight += visits;
    }
    return weight > 0 ? sr_length(sum) / weight : 0;
}

// The size of a coarse axis's steps, or 0 if they are too fine to see. `histogram` is of its path.
static double measure_step(const Recording *recording, int axis, const Histogram *histogram) {
    static const double LEAST_FIT = 0.42; // which values that lie anywhere do not reach by chance
    static const double SEARCHED = 0.2;   // how far the true step may be from the usual spacing
    enum { TRIES = 50 };                  // on each side of it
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
    double best_fit = LEAST_FIT;
    for (int tried = -TRIES; tried <= TRIES; tried++) {
        const double step = spacing * (1 + SEARCHED * tried / TRIES);
        const double fit = fit_to_grid(&raw, total, step);
        if (fit > best_fit) {
            best_fit = fit;
            best_step = step;
        }
    }
    return best_step;
}

// The pushes in one direction, in which dropouts are looked for.
typedef struct {
    const Recording *recording;
    Direction direction;
    SrVec way, home;
    double centre, margin; // `home` along the way, and what noise may add to a tilt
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

static void widen(Stretch *dropout, double a, double b) {
    dropout->from = lesser(dropout->to > 0 ? dropout->from : 1, lesser(a, b));
    dropout->to = greater(dropout->to, greater(a, b));
}

// Whether a gap is the rest after a push that was let go at the rim, or before one that was jabbed
// to it.
static bool is_between_pushes(const Push *push, int before, int after) {
    const double from = tilt_at(push, before);
    const double to = tilt_at(push, after);
    if (after - before > path_points(LONGEST_GAP))
        return true;
    if (after - before <= path_points(GLANCE) || greater(from, to) <= RIM)
        return false;
    if (lesser(from, to) > RIM)
        return true;
    // At the end of the gap that is off the rim, a new push is going out and an old one coming in.
    const double moved = (NEAR_ZERO + push->margin) / 2;
    const int moment = path_points(GLANCE) / 4;
    return from > RIM ? tilt_at(push, after + moment) > to + moved
                      : tilt_at(push, before - moment) > from + moved;
}

// An axis also reads nothing while the stick is pushed along the other.
static bool went_elsewhere(const Push *push, int before, int after) {
    static const double ELSEWHERE = 0.6; // along it
    const int other = 1 - axis_of_direction(push->direction);
    for (int i = before; i <= after; i++)
        if (fabs(tilt_axis(tilt_minus(push->recording->path[i], push->home), other)) > ELSEWHERE)
            return true;
    return false;
}

// Whether the stick was held in this direction on both sides of a gap, and all through it.
static bool is_within_a_push(const Push *push, int before, int after) {
    return tilt_at(push, before) > 0 && is_pushed(push, before) && is_pushed(push, after) &&
           !is_between_pushes(push, before, after) && !went_elsewhere(push, before, after);
}

// Whether the reading fell into a gap, and leapt out of it to well past `least`. Letting go falls
// too, but no hand is far out again in one point of the path.
static bool has_sheer_edges(const Push *push, int before, int after, double least) {
    enum { AFTERWARDS = 4 }; // points that show how far the hand could have gone
    const double to = tilt_at(push, after);
    const double by_hand = fabs(tilt_at(push, after + AFTERWARDS) - to);
    const bool fell = tilt_at(push, before) - tilt_at(push, before + 1) > NEAR_ZERO;
    const bool leapt = to - tilt_at(push, after - 1) > CLEAR_JUMP;
    return fell && leapt && to - least > CLEAR_JUMP + push->margin + by_hand;
}

// The tilts on either side of the gaps in the path, where it reads nothing in mid push.
static Stretch find_gaps(const Push *push) {
    const double least = greater(least_tilt(push), push->centre);
    Stretch dropout = {.direction = push->direction};
    for (int before = 0, after = 1; after < push->recording->path_count; after++) {
        if (reads_nothing(push, after))
            continue;
        if (after > before + 1 && is_within_a_push(push, before, after) &&
            has_sheer_edges(push, before, after, least))
            widen(&dropout, tilt_at(push, before), tilt_at(push, after));
        before = after;
    }
    return dropout;
}

// A blink is a brief run of samples that read exactly 0, between two that are far out. Noise could
// land on 0 once, so it takes two blinks.
static Stretch find_blinks(const Push *push) {
    const Recording *recording = push->recording;
    const double far = greater(least_tilt(push), push->centre) + 2 * CLEAR_JUMP + 2 * push->margin;
    Stretch dropout = {0};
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
                dropout = (Stretch){push->direction, lesser(from, to), greater(from, to)};
            }
        }
        before = after;
    }
    return blinks >= 2 ? dropout : (Stretch){0};
}

static Stretch find_dropout(const Recording *recording, Direction direction, SrVec centre) {
    const SrVec way = direction_vector(direction);
    const Push push = {
        recording, direction, way, centre, tilt_along(centre, way), 2 * recording_noise(recording)};
    const Stretch dropout = find_gaps(&push);
    return dropout.to > 0 ? dropout : find_blinks(&push);
}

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

// The first pass finds how far each direction was pushed, and the second times its mid travel.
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
            midway[direction] += pass == 1 && out > MID_FROM * furthest[direction] &&
                                 sr_length(push) < MID_TO * furthest[direction];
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

// Whether a hole is the pad's: wider than its noise, its steps and the hand's own holes nearby.
static bool is_dead(const SlowFigures *slow, const Recording *recording, const Holes *holes,
                    int index, int axis) {
    static const double STEPS = 1.5; // between a hole of one step and a hole of two
    const Hole hole = holes->holes[index];
    const double width = hole.high - hole.low;
    const double centre = tilt_axis(slow->centre, axis);
    return width >= greater(CLEAR_HOLE + recording_noise(recording), STEPS * slow->step) &&
           hole_excess(holes, index) >= greater(CLEAR_HOLE, width / 2) &&
           slow->judged >> direction_along(axis, hole.low + hole.high - 2 * centre) & 1 &&
           was_leapt(recording, axis, hole, centre);
}

static void keep_longer(Stretch *kept, Stretch other) {
    if (length_of(other) > length_of(*kept))
        *kept = other;
}

// Holes on both sides of the centre are an inner deadzone, and any other is a dead patch.
static void find_holes(SlowFigures *slow, const Recording *recording, const Histogram *histogram,
                       int axis) {
    const Holes holes = histogram_holes(histogram, 0);
    const double centre = tilt_axis(slow->centre, axis);
    Stretch inner[2] = {{0}}; // the holes that touch the centre: below it, and above
    Stretch last = {0};
    for (int i = 0; i < holes.count; i++) {
        if (!is_dead(slow, recording, &holes, i, axis))
            continue;
        const Hole hole = holes.holes[i];
        const bool above = hole.low + hole.high > 0;
        const Stretch stretch = {direction_along(axis, hole.low + hole.high),
                                 above ? hole.low : -hole.high, above ? hole.high : -hole.low};
        const double edge = above ? hole.low : hole.high;
        if (lesser(fabs(edge), fabs(edge - centre)) < AT_CENTRE && inner[above].to == 0)
            inner[above] = stretch;
        else
            keep_longer(&slow->dead_patch, last = join(last, stretch));
    }
    for (int above = 0; above < 2; above++) {
        const bool tried_opposite = slow->judged >> direction_along(axis, above ? -1 : 1) & 1;
        if (inner[!above].to > 0)
            slow->inner_deadzone = greater(slow->inner_deadzone, lesser(inner[0].to, inner[1].to));
        else if (!tried_opposite)
            slow->inner_deadzone = greater(slow->inner_deadzone, inner[above].to);
        else
            keep_longer(&slow->dead_patch, inner[above]);
    }
}

// Whether the last push is over. A stick that fell to its centre, or to exactly 0, may only have
// dropped out in mid push, so it is given longer.
static bool has_come_home(const Recording *recording, SrVec centre) {
    const double tolerance = AT_CENTRE + 2 * recording_noise(recording);
    int away = recording->path_count - 1;
    while (away > 0 && tilt_distance(recording->path[away], centre) < 2 * tolerance &&
           sr_length(recording->path[away]) > 0)
        away--;
    while (away > 0 && sr_length(recording->path[away]) == 0)
        away--;
    const int after = min_int(away + 1, recording->path_count - 1);
    const bool fell = tilt_distance(recording->path[away], recording->path[after]) > FALL;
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
    Histogram histogram[2] = {{{0}}}; // of each axis, while the stick is pushed along it
    for (const SrVec *at = recording->path; at < recording->path + recording->path_count; at++) {
        const SrVec push = tilt_minus(*at, slow.centre);
        for (int axis = 0; axis < 2; axis++)
            if (fabs(tilt_axis(push, 1 - axis)) <= greater(fabs(tilt_axis(push, axis)), AT_CENTRE))
                histogram_add(&histogram[axis], tilt_axis(*at, axis));
    }
    for (int axis = 0; axis < 2; axis++)
        slow.step = greater(slow.step, measure_step(recording, axis, &histogram[axis]));
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        const Stretch dropout = find_dropout(recording, direction, slow.centre);
        if (dropout.to == 0 || !(slow.judged >> direction & 1))
            continue;
        const int axis = axis_of_direction(direction);
        const double way = tilt_axis(direction_vector(direction), axis);
        histogram_fill(&histogram[axis], way * dropout.from, way * dropout.to); // not a patch too
        if (dropout.to > slow.dropout.to)
            slow.dropout = dropout;
    }
    for (int axis = 0; axis < 2; axis++)
        find_holes(&slow, recording, &histogram[axis], axis);
    return slow;
}
