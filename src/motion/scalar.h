// Small arithmetic. Unlike fmin and fmax, these compile to one instruction.
#pragma once

#include <sinerun/trig.h>

static inline double lesser(double a, double b) {
    return a < b ? a : b;
}

static inline double greater(double a, double b) {
    return a > b ? a : b;
}

static inline double clamp(double value, double low, double high) {
    return lesser(greater(value, low), high);
}

static inline double sign(double value) {
    return (value > 0) - (value < 0);
}

static inline double lerp(double from, double to, double t) {
    return from + (to - from) * t;
}

static inline double dot(SrVec a, SrVec b) {
    return a.x * b.x + a.y * b.y;
}

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high) {
    return min_int(max_int(value, low), high);
}

// The remainder that is never negative, for stepping round a list in either direction.
static inline int wrap_int(int value, int count) {
    return (value % count + count) % count;
}

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
