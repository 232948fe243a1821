// What one test saw: every sample as it came, and a stick's path with the noise taken out.
#pragma once

#include "pad/reading.h"
#include <sinerun/stick.h>

typedef enum {
    DIRECTION_RIGHT,
    DIRECTION_UP,
    DIRECTION_LEFT,
    DIRECTION_DOWN,
    DIRECTIONS
} Direction;
enum { ALL_DIRECTIONS = (1 << DIRECTIONS) - 1 };

typedef struct {
    double seconds;
    int16_t x, y;     // what is under test: a stick, or the left and right triggers
    PadReading whole; // every control
} Sample;

// The path has a point every 4 ms, each the median of the 60 ms around it. A median drops spikes
// and calms noise, but keeps jumps sharp and invents no value that the pad did not send.
enum { PATH_RATE = 250, PATH_WINDOW = 15 };

typedef struct {
    int16_t recent[PATH_WINDOW], sorted[PATH_WINDOW];
    int count;
} RunningMedian;

// All zeros is empty. It owns its arrays.
typedef struct {
    Sample *samples;
    int count, capacity;
    SrVec *path; // point i is at i / PATH_RATE seconds
    int path_count, path_capacity;
    RunningMedian medians[2];
    double strayed; // the sum of the distances of the raw points from the path
} Recording;

// Times start at 0 and never go back.
void recording_add(Recording *recording, Sample sample);
void recording_free(Recording *recording);

double recording_seconds(const Recording *recording);

// The last sample at or before a time, or the first.
int recording_index_at(const Recording *recording, double seconds);

// The mean distance of the stick from its path.
double recording_noise(const Recording *recording);

// The largest distance of the path's last `seconds` from its end; infinite if it is shorter.
double recording_recent_motion(const Recording *recording, double seconds);

SrVec raw_tilt(RawStick stick);
SrVec sample_tilt(Sample sample);

// The nearest of the four directions, each one's unit vector, and "right", "up" and so on.
Direction direction_of(SrVec tilt);
SrVec direction_vector(Direction direction);
const char *direction_name(Direction direction);
int count_directions(unsigned directions);

// The nearest of eight: "to the right", "up and left".
const char *way_name(SrVec tilt);

static inline int path_points(double seconds) {
    return (int)(seconds * PATH_RATE + 0.5);
}

static inline SrVec tilt_times(SrVec tilt, double by) {
    return (SrVec){tilt.x * by, tilt.y * by};
}

static inline SrVec tilt_minus(SrVec a, SrVec b) {
    return (SrVec){a.x - b.x, a.y - b.y};
}

static inline double tilt_distance(SrVec a, SrVec b) {
    return sr_length(tilt_minus(a, b));
}

static inline double tilt_along(SrVec tilt, SrVec unit) {
    return tilt.x * unit.x + tilt.y * unit.y;
}

static inline int axis_of_direction(Direction direction) {
    return (int)direction % 2;
}

// Axis 0 is x, and axis 1 is y.
static inline double tilt_axis(SrVec tilt, int axis) {
    return axis == 0 ? tilt.x : tilt.y;
}

// The values that one axis was seen to take, and the holes between them. A hand may pause or hurry,
// but it passes every value on its way; so a hole that is there both ways is the pad's.

enum { HISTOGRAM_CELLS = 1025 }; // one for each value of a 10-bit axis, and both ends

// All zeros is empty.
typedef struct {
    int visits[HISTOGRAM_CELLS]; // from -1 to 1, in points of the path
} Histogram;

// Nothing was seen between `low` and `high`.
typedef struct {
    double low, high;
    int visits_below; // to the values between the previous hole and this
} Hole;

enum { MAX_HOLES = HISTOGRAM_CELLS / 2 };

typedef struct {
    Hole holes[MAX_HOLES]; // from the lowest up
    int count;
    double least, greatest; // of the values seen
} Holes;

double value_of_cell(int cell);
void histogram_add(Histogram *histogram, double value);

// Counts everything between two values as seen.
void histogram_fill(Histogram *histogram, double from, double to);

// The holes at least `width` wide.
Holes histogram_holes(const Histogram *histogram, double width);

// How much wider a hole is than is usual around it, where the hand's speed and the pad's steps
// leave holes of their own.
double hole_excess(const Holes *holes, int index);
