// How far the feet can go along a straight line. Every test is of the feet, a point, against a
// solid grown by the body. Private to libsinerun.
#pragma once

#include <sinerun/slide.h>

#include <math.h>

// More than the rounding that a whole jump's sums can gather, in px.
#define ROUNDING 1e-6

typedef enum { ACROSS, UPRIGHT } Axis;

typedef struct {
    const SrRoom *room;
    const SrPlayerParams *body;
    SrRect limits; // the room's bounds, for the feet
    // Among rectangles flush is exact. Near a slope it is only to within ROUNDING.
    bool near_slope;
    bool on_platforms; // whether one-way solids hold the body
} Slide;

typedef struct {
    SrVec at;
    SrVec normal; // of the face that was met; zero if nothing was in the way
    int solid;
} Trace;

Trace sr_trace(const Slide *slide, SrVec from, SrVec to);

// Where a move along `axis` that follows the slanted face with this normal leaves it.
SrVec sr_face_end(const SrSolid *solid, const SrPlayerParams *body, SrVec normal, Axis axis);

// The normal of the one face of `solid` that the feet are flush with, or zero. Rounding that has
// left them a hair inside is undone.
SrVec sr_trace_flush(const Slide *slide, const SrSolid *solid, SrVec *feet);

static inline bool is_slanted(SrSlant slant) {
    return slant.top != 0 || slant.bottom != 0;
}

// Within 45 degrees of level, whatever the rounding.
static inline bool is_shallow(SrVec normal) {
    return fabs(normal.x) <= fabs(normal.y) * (1 + ROUNDING);
}

static inline bool is_floor(SrVec normal) {
    return normal.y < 0 && is_shallow(normal);
}
