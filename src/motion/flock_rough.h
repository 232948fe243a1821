// The rough test, in floats and vectors: which enemies of a flock are in a box. All of it is
// inline, to be compiled into each copy of swarm.c's loop.
#pragma once

#include "motion/flock.h"
#include "motion/scalar.h"

#include <string.h>

#ifdef SR_PICKS_VECTORS
#include <immintrin.h>
#endif

// Floats that are not negative are in the same order as their bits, whose maximum vectorises.
INLINED int32_t bits_of(float value) {
    int32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

INLINED float float_of(int32_t bits) {
    float value = 0;
    memcpy(&value, &bits, sizeof value);
    return value;
}

// Enemies are tested so many at a time, so that the search can stop at a hit.
enum { CHUNK = 128 };

typedef struct {
    _Alignas(64) float x[CHUNK], y[CHUNK];
} Points;

typedef struct {
    float x, y, half_x, half_y;
} RoughBox;

// How far each cohort has gone.
typedef struct {
    _Alignas(64) float xpos[SR_FLOCK_SIZE], ypos[SR_FLOCK_SIZE];
} Offsets;

// Each enemy's own offset.
INLINED void look_up(const Offsets *offsets, const uint16_t *cohorts, int count,
                     float *restrict xpos, float *restrict ypos) {
    for (int i = 0; i < count; i++) {
        xpos[i] = offsets->xpos[cohorts[i]];
        ypos[i] = offsets->ypos[cohorts[i]];
    }
}

#ifdef SR_PICKS_VECTORS
#define AVX2 __attribute__((target("avx2")))
enum { LANES = 8, WINDOW = 2 * LANES };

// table[lanes], for lanes from 0 to WINDOW - 1.
AVX2 INLINED __m256 shuffled(const float *table, __m256i lanes) {
    const __m256 in_upper_half = _mm256_castsi256_ps(_mm256_slli_epi32(lanes, 28));
    return _mm256_blendv_ps(_mm256_permutevar8x32_ps(_mm256_loadu_ps(table), lanes),
                            _mm256_permutevar8x32_ps(_mm256_loadu_ps(table + LANES), lanes),
                            in_upper_half);
}

// Looking up one by one takes longer than all the rest of the test. But eight neighbours are mostly
// of a few neighbouring cohorts, and then shuffles do it. Returns how many it did.
AVX2 static int look_up_by_eights(const Offsets *offsets, int cohort_count, const uint16_t *cohorts,
                                  int count, Points *restrict own) {
    const int last_window = max_int(cohort_count - WINDOW, 0);
    int i = 0;
    for (; i + LANES <= count; i += LANES) {
        const int window = min_int(cohorts[i], last_window);
        const __m256i lanes =
            _mm256_sub_epi32(_mm256_cvtepu16_epi32(_mm_loadu_si128((const void *)(cohorts + i))),
                             _mm256_set1_epi32(window));
        _mm256_storeu_ps(own->x + i, shuffled(offsets->xpos + window, lanes));
        _mm256_storeu_ps(own->y + i, shuffled(offsets->ypos + window, lanes));
        if (!_mm256_testz_si256(lanes, _mm256_set1_epi32(-WINDOW))) // one is outside the window
            look_up(offsets, cohorts + i, LANES, own->x + i, own->y + i);
    }
    return i;
}
#endif

// These floats decide the tick at which an enemy has left, so stored replays depend on each step.
INLINED void place(const SrFlock *flock, ptrdiff_t index, float xpos, float ypos, Points *points,
                   int i) {
    const float cos = flock->rough.cos[index];
    const float sin = flock->rough.sin[index];
    points->x[i] = flock->rough.xstart[index] + xpos * cos + ypos * sin;
    points->y[i] = flock->rough.ystart[index] + ypos * cos - xpos * sin;
}

// As in a stream, where each enemy is born alone and its cohort has its own number.
INLINED bool are_own_cohorts(const uint16_t *cohorts, ptrdiff_t first, int count) {
    uint16_t differs = 0;
    uint16_t own = (uint16_t)first;
    for (int i = 0; i < count; i++)
        differs |= cohorts[i] ^ own++;
    return !differs;
}

INLINED void place_chunk(const SrFlock *flock, const Offsets *offsets, ptrdiff_t first, int count,
                         Points *restrict points) {
    if (flock->cohort_count == 1) {
        for (int i = 0; i < count; i++)
            // NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): moving the cohort has set them
            place(flock, first + i, offsets->xpos[0], offsets->ypos[0], points, i);
        return;
    }
    const uint16_t *cohorts = flock->cohort + first;
    if (flock->cohort_count == flock->count && are_own_cohorts(cohorts, first, count)) {
        for (int i = 0; i < count; i++)
            place(flock, first + i, offsets->xpos[first + i], offsets->ypos[first + i], points, i);
        return;
    }
    Points own;
    int done = 0;
#ifdef SR_PICKS_VECTORS
    if (SR_MOST_LANES >= 8 && __builtin_cpu_supports("avx2"))
        done = look_up_by_eights(offsets, flock->cohort_count, cohorts, count, &own);
#endif
    look_up(offsets, cohorts + done, count - done, own.x + done, own.y + done);
    for (int i = 0; i < count; i++)
        place(flock, first + i, own.x[i], own.y[i], points, i);
}

INLINED void place_twins(const SrFlock *flock, int first, int count, const Points *points,
                         Points *restrict twins) {
    const float flip = flock->params.mirror == SR_MIRROR_POINT ? 2 : 0;
    for (int i = 0; i < count; i++) {
        twins->x[i] = 2 * (float)flock->xbirth[first + i] - points->x[i];
        twins->y[i] = points->y[i] + flip * ((float)flock->ybirth[first + i] - points->y[i]);
    }
}

// With & and not &&, because a branch would keep the loop from vectorising.
INLINED int32_t holds(RoughBox box, const Points *points, int i) {
    return (fabsf(points->x[i] - box.x) <= box.half_x) &
           (fabsf(points->y[i] - box.y) <= box.half_y);
}

// Finds the enemies for which "it or its twin is in the box" is `wanted`, as a list from the top.
INLINED int pick(RoughBox box, const Points *points, const Points *twins, int count, int32_t wanted,
                 int *picked) {
    enum { SKIP = 8 };
    static const int32_t NONE[SKIP];
    _Alignas(64) int32_t flags[CHUNK];
    int32_t any = 0;
    if (twins == points)
        for (int i = 0; i < count; i++)
            any |= flags[i] = holds(box, points, i) == wanted;
    else
        for (int i = 0; i < count; i++)
            any |= flags[i] = (holds(box, points, i) | holds(box, twins, i)) == wanted;
    int found = 0;
    for (int end = any ? count : 0; end > 0; end -= SKIP) {
        if (end >= SKIP && memcmp(flags + end - SKIP, NONE, sizeof NONE) == 0)
            continue; // flags are rare, so they are passed over several at a time
        for (int i = end - 1; i >= max_int(end - SKIP, 0); i--) {
            picked[found] = i;
            found += flags[i];
        }
    }
    return found;
}

// How far inside the box they all are; less than 0 if one is outside.
INLINED double clearance_of(RoughBox box, const Points *points, int count) {
    int32_t far_x = 0;
    int32_t far_y = 0;
    for (int i = 0; i < count; i++) {
        far_x = max_int(far_x, bits_of(fabsf(points->x[i] - box.x)));
        far_y = max_int(far_y, bits_of(fabsf(points->y[i] - box.y)));
    }
    return lesser((double)(box.half_x - float_of(far_x)), (double)(box.half_y - float_of(far_y)));
}
