#include "pad/recording.h"
#include "base/memory.h"
#include "base/number.h"
#include "motion/scalar.h"
#include <math.h>
#include <stdlib.h>

// Over a longer wait the program was busy, and the jump that follows is not the pad's.
static const double STALL_SECONDS = 0.025;

// Takes in `value` in place of the oldest, and returns the median.
static int16_t slide_median(RunningMedian *median, int16_t value) {
    int16_t *sorted = median->sorted;
    for (int i = 0; median->count == 0 && i < PATH_WINDOW; i++)
        median->recent[i] = sorted[i] = value;
    int16_t *oldest = &median->recent[median->count++ % PATH_WINDOW];
    int at = 0;
    while (sorted[at] != *oldest)
        at++;
    for (; at > 0 && sorted[at - 1] > value; at--)
        sorted[at] = sorted[at - 1];
    for (; at + 1 < PATH_WINDOW && sorted[at + 1] < value; at++)
        sorted[at] = sorted[at + 1];
    *oldest = sorted[at] = value;
    return sorted[PATH_WINDOW / 2];
}

static void extend_path(Recording *recording, RawStick stick) {
    RunningMedian *medians = recording->medians;
    const int16_t x = slide_median(&medians[0], stick.x);
    const int16_t y = slide_median(&medians[1], stick.y);
    if (medians->count <= PATH_WINDOW / 2)
        return;
    const int middle = recording->path_count % PATH_WINDOW;
    const SrVec point = raw_tilt((RawStick){x, y});
    recording->strayed += tilt_distance(
        point, raw_tilt((RawStick){medians[0].recent[middle], medians[1].recent[middle]}));
    recording->path = memory_grow(recording->path, recording->path_count, &recording->path_capacity,
                                  sizeof(SrVec));
    recording->path[recording->path_count++] = point;
}

void recording_add(Recording *recording, Sample sample) {
    const Sample last = recording->count > 0 ? recording->samples[recording->count - 1] : sample;
    const double wait = sample.seconds - last.seconds;
    while (recording->medians->count < sample.seconds * PATH_RATE) {
        const double since = (double)recording->medians->count / PATH_RATE - last.seconds;
        const double share = wait > STALL_SECONDS ? since / wait : 0;
        extend_path(recording, (RawStick){(int16_t)lerp(last.x, sample.x, share),
                                          (int16_t)lerp(last.y, sample.y, share)});
    }
    recording->samples =
        memory_grow(recording->samples, recording->count, &recording->capacity, sizeof(Sample));
    recording->samples[recording->count++] = sample;
}

void recording_free(Recording *recording) {
    free(recording->samples);
    free(recording->path);
    *recording = (Recording){0};
}

double recording_seconds(const Recording *recording) {
    return recording->count > 0 ? recording->samples[recording->count - 1].seconds : 0;
}

int recording_index_at(const Recording *recording, double seconds) {
    int low = 0;
    for (int high = recording->count - 1; low < high;) {
        const int middle = (low + high + 1) / 2;
        if (recording->samples[middle].seconds <= seconds)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

double recording_noise(const Recording *recording) {
    return recording->strayed / max_int(recording->path_count, 1);
}

double recording_recent_motion(const Recording *recording, double seconds) {
    const int last = recording->path_count - 1;
    const int first = last - path_points(seconds);
    if (first < 0)
        return HUGE_VAL;
    double motion = 0;
    for (int i = first; i < last; i++)
        motion = greater(motion, tilt_distance(recording->path[i], recording->path[last]));
    return motion;
}

SrVec raw_tilt(RawStick stick) {
    return (SrVec){sr_stick_axis(stick.x), sr_stick_axis(stick.y)};
}

SrVec sample_tilt(Sample sample) {
    return raw_tilt((RawStick){sample.x, sample.y});
}

Direction direction_of(SrVec tilt) {
    if (fabs(tilt.x) >= fabs(tilt.y))
        return tilt.x >= 0 ? DIRECTION_RIGHT : DIRECTION_LEFT;
    return tilt.y < 0 ? DIRECTION_UP : DIRECTION_DOWN;
}

SrVec direction_vector(Direction direction) {
    static const SrVec VECTORS[DIRECTIONS] = {{1, 0}, {0, -1}, {-1, 0}, {0, 1}};
    return VECTORS[direction];
}

const char *direction_name(Direction direction) {
    static const char *const NAMES[DIRECTIONS] = {"right", "up", "left", "down"};
    return NAMES[direction];
}

int count_directions(unsigned directions) {
    int count = 0;
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        count += (int)(directions >> direction & 1);
    return count;
}

const char *way_name(SrVec tilt) {
    static const char *const WAYS[] = {"to the right",  "down and right", "downwards",
                                       "down and left", "to the left",    "up and left",
                                       "upwards",       "up and right"};
    return WAYS[wrap_int((int)lround(atan2(tilt.y, tilt.x) * 4 / SR_PI), COUNT_OF(WAYS))];
}

enum { MIDDLE = HISTOGRAM_CELLS / 2, NEIGHBOURS = 3 };

static int cell_of(double value) {
    return (int)(clamp(value, -1, 1) * MIDDLE + MIDDLE + 0.5);
}

double value_of_cell(int cell) {
    return (double)(cell - MIDDLE) / MIDDLE;
}

void histogram_add(Histogram *histogram, double value) {
    histogram->visits[cell_of(value)]++;
}

void histogram_fill(Histogram *histogram, double from, double to) {
    for (int cell = cell_of(lesser(from, to)); cell <= cell_of(greater(from, to)); cell++)
        histogram->visits[cell]++;
}

Holes histogram_holes(const Histogram *histogram, double width) {
    Holes holes = {0};
    int last = -1;
    int visits = 0;
    for (int cell = 0; cell < HISTOGRAM_CELLS; cell++) {
        if (histogram->visits[cell] == 0)
            continue;
        if (last < 0) {
            holes.least = value_of_cell(cell);
        } else if (cell - last >= greater(width * MIDDLE, 2)) {
            holes.holes[holes.count++] = (Hole){value_of_cell(last), value_of_cell(cell), visits};
            visits = 0;
        }
        visits += histogram->visits[cell];
        holes.greatest = value_of_cell(cell);
        last = cell;
    }
    return holes;
}

double hole_excess(const Holes *holes, int index) {
    static const double ADJOINING = 0.02; // the most that lies between two neighbouring holes
    double widths[2 * NEIGHBOURS] = {0};  // 0 stands for a neighbour that is not there
    int count = 0;
    for (int step = -1; step <= 1; step += 2)
        for (int near = 1; near <= NEIGHBOURS; near++) {
            const int at = index + near * step;
            if (at < 0 || at >= holes->count)
                break;
            const Hole *lower = &holes->holes[min_int(at, at - step)];
            if (lower[1].low - lower->high > ADJOINING)
                break;
            widths[count++] = holes->holes[at].high - holes->holes[at].low;
        }
    const Hole *hole = &holes->holes[index];
    return hole->high - hole->low - number_median(widths, COUNT_OF(widths));
}
