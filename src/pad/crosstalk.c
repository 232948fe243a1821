// Finds a control that follows another. Each other control is fitted to a straight line against the
// one being worked: a second finger can move along with it, but only wiring keeps to the line.
#include "pad/measures.h"

#include "motion/scalar.h"

#include <math.h>

static const double SAMPLE_RATE = 125; // a second, which is as often as most pads report

// As shares of the source's travel.
static const double LET_GO = 0.15;
static const double STROKE_BEGINS = 0.6, STROKE_ENDS = 0.5;
static const double APART = 0.2; // by this much, one trigger is being pulled without the other

// The least share of the follower's variance that the line must explain. A button is a step rather
// than a line, so it fits less well.
static const double FIT = 0.85, FIT_OF_A_BUTTON = 0.75;
static const double STEADIER_THAN_A_HAND = 0.04; // the follower's RMS distance from the line

// One thing that can be read: a button, a trigger, or a stick's tilt in one direction.
typedef struct {
    PadPart part;
    Direction direction;
} Signal;

typedef struct {
    Signal list[PAD_PARTS];
    int count;
} Signals;

static double level(const PadReading *reading, Signal signal) {
    if (signal.part >= PART_BUTTON)
        return (double)(reading->buttons >> (signal.part - PART_BUTTON) & 1);
    if (signal.part >= PART_TRIGGER)
        return sr_stick_axis(reading->triggers[signal.part - PART_TRIGGER]);
    return tilt_along(raw_tilt(reading->sticks[signal.part]), direction_vector(signal.direction));
}

// A follower's opposite directions are one axis, so two of them are enough.
static Signals list_signals(const PadProfile *pad, uint64_t buttons, int directions) {
    Signals signals = {0};
    for (StickSide side = 0; side < STICKS; side++) {
        for (int direction = 0; direction < directions * pad->has_stick[side]; direction++)
            signals.list[signals.count++] = (Signal){PART_STICK + (int)side, (Direction)direction};
        if (pad->has_trigger[side])
            signals.list[signals.count++] = (Signal){.part = PART_TRIGGER + (int)side};
    }
    for (int button = 0; button < MAX_PAD_BUTTONS; button++)
        if (buttons >> button & 1)
            signals.list[signals.count++] = (Signal){.part = PART_BUTTON + button};
    return signals;
}

static bool is_trigger(PadPart part) {
    return part == PART_TRIGGER + STICK_LEFT || part == PART_TRIGGER + STICK_RIGHT;
}

static Signals list_sources(const Signals *all, TestKind kind, StickSide side) {
    Signals sources = {0};
    for (const Signal *it = all->list; it < all->list + all->count; it++)
        if (kind == TEST_BUTTONS    ? it->part >= PART_BUTTON
            : kind == TEST_TRIGGERS ? is_trigger(it->part)
                                    : it->part == PART_STICK + (int)side)
            sources.list[sources.count++] = *it;
    return sources;
}

// Sums of x the source's level and y the follower's.
typedef struct {
    double count, x, y, xx, xy, yy;
} Sums;

static void add_point(Sums *sums, double x, double y) {
    *sums = (Sums){sums->count + 1,  sums->x + x,      sums->y + y,
                   sums->xx + x * x, sums->xy + x * y, sums->yy + y * y};
}

// The slope of the least-squares line, or 0 if the follower does not keep to it.
static double gain_of(const Sums *sums, bool is_button) {
    const double n = sums->count;
    const double spread_x = sums->xx / n - pow(sums->x / n, 2);
    const double spread_y = sums->yy / n - pow(sums->y / n, 2);
    const double slope = (sums->xy / n - sums->x / n * sums->y / n) / spread_x;
    const double explained = slope * slope * spread_x;
    const bool keeps_to_it = is_button ? explained > FIT_OF_A_BUTTON * spread_y
                                       : explained > FIT * spread_y &&
                                             spread_y - explained < pow(STEADIER_THAN_A_HAND, 2);
    return keeps_to_it ? fabs(slope) : 0;
}

// A sample speaks of a source while that is being worked, or nothing is. A trigger that is less far
// in than the other may only be following it.
static bool speaks_of(const PadReading *reading, Signal source, const Signals *sources) {
    const double own = level(reading, source);
    if (own > LET_GO && !is_trigger(source.part))
        return true;
    for (const Signal *it = sources->list; it < sources->list + sources->count; it++)
        if (level(reading, *it) > greater(own, LET_GO))
            return false;
    return true;
}

// Fills in the sums for each follower, and returns how many strokes the source made.
static int sum_up(const Recording *recording, Signal source, const Signals *sources,
                  const Signals *followers, Sums *sums) {
    int strokes = 0;
    bool out = false;
    for (int point = 0; point < SAMPLE_RATE * recording_seconds(recording); point++) {
        const PadReading *reading =
            &recording->samples[recording_index_at(recording, point / SAMPLE_RATE)].whole;
        const double x = level(reading, source);
        strokes += !out && x > STROKE_BEGINS;
        out = x > (out ? STROKE_ENDS : STROKE_BEGINS);
        if (!speaks_of(reading, source, sources))
            continue;
        for (int i = 0; i < followers->count; i++)
            add_point(&sums[i], x, level(reading, followers->list[i]));
    }
    return strokes;
}

// People do pull both triggers at once, so one is known to follow only if it goes further by
// itself.
static bool may_be_two_fingers(const Recording *recording, PadPart follower, double gain) {
    const Signal one = {.part = follower};
    const Signal other = {.part = PART_TRIGGER + (follower == PART_TRIGGER)};
    for (const Sample *it = recording->samples; it < recording->samples + recording->count; it++)
        if (level(&it->whole, one) > greater(gain, level(&it->whole, other)) + APART)
            return false;
    return true;
}

static bool may_be_one_control(const PadProfile *pad, PadPart a, PadPart b) {
    const int button = max_int(a, b) - PART_BUTTON;
    const bool mixed = button >= 0 && min_int(a, b) < PART_BUTTON;
    return a == b || (mixed && (pad->is_unmapped || pad->tilting >> button & 1));
}

// Two controls make one entry, whichever leads. A stick's strokes in each direction add up.
static void keep(Crosstalk *crosstalk, Coupling found) {
    for (Coupling *it = crosstalk->list; it < crosstalk->list + crosstalk->count; it++) {
        const bool same = it->source == found.source && it->follower == found.follower;
        if (same) {
            it->strokes += found.strokes;
            it->gain = greater(it->gain, found.gain);
        }
        if (same || (it->source == found.follower && it->follower == found.source))
            return;
    }
    if (crosstalk->count < MAX_COUPLINGS)
        crosstalk->list[crosstalk->count++] = found;
}

// Those that were both up and down at some time, and did not end up stuck.
static uint64_t buttons_worked(const Recording *recording) {
    uint64_t ever = 0;
    uint64_t last = 0;
    for (int i = 0; i < recording->count; i++)
        ever |= last = recording->samples[i].whole.buttons;
    return ever & ~last;
}

Crosstalk measure_crosstalk(const Recording *recording, const PadProfile *pad, TestKind kind,
                            StickSide side) {
    const uint64_t buttons = buttons_worked(recording) & ~pad->optional;
    const Signals all = list_signals(pad, buttons, DIRECTIONS);
    const Signals sources = list_sources(&all, kind, side);
    const Signals followers = list_signals(pad, buttons, 2);
    Crosstalk crosstalk = {0};

    for (const Signal *source = sources.list; source < sources.list + sources.count; source++) {
        Sums sums[PAD_PARTS] = {{0}};
        const int strokes = sum_up(recording, *source, &sources, &followers, sums);
        PadPart counted = NO_PART; // so that a stick's two axes count a stroke once
        for (int i = 0; i < followers.count && strokes > 0; i++) {
            const PadPart follower = followers.list[i].part;
            const double gain = gain_of(&sums[i], follower >= PART_BUTTON);
            if (!is_fault(FAULT_CROSSTALK, gain) || may_be_one_control(pad, source->part, follower))
                continue;
            if (is_trigger(source->part) && is_trigger(follower) &&
                may_be_two_fingers(recording, follower, gain))
                crosstalk.triggers_together = true;
            else
                keep(&crosstalk,
                     (Coupling){source->part, follower, gain, follower == counted ? 0 : strokes});
            counted = follower;
        }
    }

    return crosstalk;
}
