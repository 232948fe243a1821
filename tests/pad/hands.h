// Runs one test in a scripted hand: exact, abrupt, or not doing as asked.
#pragma once

#include "motion/scalar.h"
#include "pad/results.h"
#include "pad/sim_pad.h"
#include "support/rig.h"

#include <math.h>
#include <string.h>

typedef PadReading (*Hand)(double seconds);

#define HAND(name, ...)                                                                            \
    static PadReading name(double t) {                                                             \
        (void)t;                                                                                   \
        return __VA_ARGS__;                                                                        \
    }

static inline RawStick raw(SrVec tilt) {
    return (RawStick){(int16_t)lround(clamp(tilt.x, -1, 1) * INT16_MAX),
                      (int16_t)lround(clamp(tilt.y, -1, 1) * INT16_MAX)};
}

static inline PadReading tilted(SrVec tilt) {
    return (PadReading){.sticks = {raw(tilt)}};
}

static inline PadReading pulled(double left, double right) {
    return (PadReading){.triggers = {(int16_t)(left * INT16_MAX), (int16_t)(right * INT16_MAX)}};
}

static inline SrVec round_at(double turns, double diagonals) {
    const double angle = 2 * SR_PI * turns;
    const double radius = 1 - (1 - diagonals) * pow(sin(2 * angle), 2);
    return (SrVec){radius * cos(angle), radius * sin(angle)};
}

static inline SrVec towards(double direction, double tilt) {
    return tilt_times(direction_vector((Direction)((int)direction % DIRECTIONS)), tilt);
}

// Out and back at an even speed, with no rest.
static inline double ramp(double t, double period) {
    return 1 - fabs(2 * fmod(t, period) / period - 1);
}

static inline double within(double value, double from, double to, double reads) {
    return value > from && value < to ? reads : value;
}

// Each button in turn, for 0.1 s of every 0.3, again and again.
static inline uint64_t each_button(double t) {
    return (uint64_t)(fmod(t, 0.3) > 0.2) << (int)(t / 0.3) % SIM_BUTTONS;
}

// Goes on from `from` until the check-up ends or it is `until`, and returns the time. The hand is
// heard at `rate`, as a pad reports, and polled 1,000 times a second.
static inline double play(Checkup *checkup, Hand hand, double rate, double from, double until) {
    int poll = (int)lround(1000 * from);
    for (; checkup_is_running(checkup) && poll < 1000 * until; poll++) {
        const PadReading reading = hand(floor(poll * rate / 1000) / rate);
        checkup_read(checkup, poll / 1000.0, &reading);
    }
    return poll / 1000.0;
}

// Returns the seconds that it took.
static inline double run_step(Checkup *checkup, TestKind kind, Hand hand, double seconds,
                              double rate) {
    checkup_start(checkup, 1U << step_of(kind, STICK_LEFT), seconds, 0);
    const double took = play(checkup, hand, rate, 0, 60);
    assert_false(checkup_is_running(checkup));
    return took;
}

// Clears the check-up. The caller frees the text.
static inline Text summarise(Checkup *checkup, const char *tuning) {
    const SrParams params = tuned(tuning);
    Text summary = {0};
    write_summary(&summary, checkup, &params);
    checkup_clear(checkup);
    return summary;
}

static inline Text summary_of(TestKind kind, Hand hand, double seconds, double rate,
                              const char *tuning) {
    Checkup checkup = {.pad = sim_profile()};
    run_step(&checkup, kind, hand, seconds, rate);
    return summarise(&checkup, tuning);
}

// `wanted` is all its faults, incomplete tests and verdict. Frees it.
static inline void assert_outcome(Text summary, const char *wanted) {
    Text judged = {0};
    for (const char *line = strtok(summary.data, "\n"); line; line = strtok(NULL, "\n"))
        if (!strncmp(line, "fault=", 6) || !strncmp(line, "verdict=", 8) ||
            !strncmp(line, "incomplete=", 11))
            text_printf(&judged, "%s%s", judged.length ? " " : "", line);
    assert_string_equal(judged.data, wanted);
    text_free(&summary);
    text_free(&judged);
}

// At every rate, timed or not, and whatever the tuning.
static inline void assert_judged(TestKind kind, Hand hand, const char *wanted) {
    for (int variant = 0; variant < 4; variant++)
        assert_outcome(summary_of(kind, hand, variant % 2 ? 12.3 : 0, variant < 2 ? 125 : 1000,
                                  variant == 1 ? "stick.deadzone=0.7 stick.outer=0.25" : ""),
                       wanted);
}

// Each of `parts`, which are separated by '|', must be in the text, or not in it after a '!'.
static inline void assert_has(const char *text, const char *parts) {
    char copy[1024];
    FORMAT(copy, "%s", parts);
    for (const char *part = strtok(copy, "|"); part; part = strtok(NULL, "|"))
        if (*part != '!')
            assert_contains(text, part);
        else if (text && strstr(text, part + 1))
            fail_msg("'%s' is in:\n%s", part + 1, text);
}

// Frees the text.
static inline void assert_text(Text text, const char *parts) {
    assert_has(text.data, parts);
    text_free(&text);
}

static inline void assert_says(TestKind kind, Hand hand, const char *parts) {
    assert_text(summary_of(kind, hand, 8, 1000, ""), parts);
}
