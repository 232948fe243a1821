// Measures the buttons and the triggers.
#include "pad/measures.h"

#include "motion/scalar.h"

#include <math.h>

// In seconds.

static const double STUCK = 3;
static const double STALL = 0.02; // between two readings, past which the program was busy
static const double QUIET = 0.15; // after a release, past which it was no bounce
static const double TRIGGER_REST = 0.25, TRIGGER_REST_IN_DOUBT = 1;

// As shares of a full pull.
static const double STROKE = 0.1; // a trigger that comes back this far has turned
static const double STILL = 0.02, EXACTLY = 0.001;
static const double UNREPORTED = 0.5; // what SDL gives for some triggers until they first move

ButtonTallies button_tallies_empty(void) {
    ButtonTallies tallies = {.latest = -1};
    for (int button = 0; button < MAX_PAD_BUTTONS; button++)
        tallies.each[button].shortest_gap = HUGE_VAL;
    return tallies;
}

static void count_press(ButtonTally *tally, double now) {
    const double gap = tally->presses > 0 ? now - tally->changed + tally->doubt : HUGE_VAL;
    tally->shortest_gap = fmin(tally->shortest_gap, gap);
    if (gap < BOUNCE_SECONDS) {
        tally->bounces++;
    } else {
        tally->presses++;
        tally->began = now;
    }
}

void button_tallies_add(ButtonTallies *tallies, double now, uint64_t down) {
    const uint64_t changed = tallies->down ^ down;
    for (int button = 0; button < MAX_PAD_BUTTONS && changed >> button; button++) {
        ButtonTally *tally = &tallies->each[button];
        if (!(changed >> button & 1))
            continue;
        if (down >> button & 1) {
            count_press(tally, now);
            tallies->latest = button;
        }
        tally->changed = now;
        // When the program was busy, a release and a later press arrive together.
        tally->doubt = now - tallies->now > STALL ? now - tallies->now : 0;
    }
    tallies->down = down;
    tallies->now = now;
}

Press button_latest_press(const ButtonTallies *tallies, double since) {
    if (tallies->latest < 0 || tallies->each[tallies->latest].began <= since)
        return (Press){0};
    const ButtonTally *tally = &tallies->each[tallies->latest];
    const double ended = tallies->down >> tallies->latest & 1 ? tallies->now : tally->changed;
    return (Press){tallies->latest, tally->began, ended - tally->began,
                   tallies->now - ended > QUIET};
}

double button_held_seconds(const ButtonTallies *tallies, int button) {
    return tallies->down >> button & 1 ? tallies->now - tallies->each[button].changed : 0;
}

uint64_t buttons_stuck(const ButtonTallies *tallies) {
    uint64_t stuck = 0;
    for (int button = 0; button < MAX_PAD_BUTTONS && tallies->down >> button; button++)
        stuck |= (uint64_t)(button_held_seconds(tallies, button) >= STUCK) << button;
    return stuck;
}

Evidence buttons_evidence(const ButtonTallies *tallies, uint64_t expected) {
    int count = 0;
    int pressed = 0;
    bool quiet = tallies->down == buttons_stuck(tallies);
    for (int button = 0; button < MAX_PAD_BUTTONS; button++) {
        const ButtonTally *tally = &tallies->each[button];
        count += (int)(expected >> button & 1);
        pressed += expected >> button & 1 && tally->presses > 0;
        quiet &= tallies->now - tally->changed > QUIET;
    }
    return (Evidence){count > 0 ? (double)pressed / count : 1, pressed == count,
                      pressed == count && quiet};
}

static double pull_at(const Recording *recording, StickSide side, int point) {
    return tilt_axis(recording->path[point], (int)side);
}

// The path blunts the tip of a stroke that turns at once, so that is read from the samples. `way`
// is 1 for the top and -1 for the bottom.
static double tip_near(const Recording *recording, StickSide side, int point, double way) {
    const int last = recording_index_at(recording, (double)(point + PATH_WINDOW) / PATH_RATE);
    double tip = way * pull_at(recording, side, point);
    for (int i = recording_index_at(recording, (double)point / PATH_RATE); i <= last; i++)
        tip = greater(tip, way * tilt_axis(sample_tilt(recording->samples[i]), (int)side));
    return way * tip;
}

static double seconds_still(const Recording *recording, StickSide side) {
    int from = 0;
    for (int i = 0; i < recording->path_count; i++)
        if (fabs(pull_at(recording, side, i) - pull_at(recording, side, from)) > STILL)
            from = i;
    return (double)(recording->path_count - from) / PATH_RATE;
}

// Until it is first pulled a trigger may read 0 wherever it lies, or UNREPORTED: so its rest is the
// least that it comes back to. `let_go_for` is set to how long it has lain still after a pull.
static TriggerFigures measure_trigger(const Recording *recording, StickSide side,
                                      double *let_go_for) {
    TriggerFigures trigger = {.rest = 1};
    bool pulling = false;
    int tip = 0; // the point at which this stroke has gone furthest
    for (int i = 0; i < recording->path_count; i++) {
        const double pull = pull_at(recording, side, i);
        const double back = (pull_at(recording, side, tip) - pull) * (pulling ? 1 : -1);
        if (back > STROKE && pulling) {
            trigger.greatest = greater(trigger.greatest, tip_near(recording, side, tip, 1));
            trigger.pulls++;
        } else if (back > STROKE && trigger.pulls > 0) {
            trigger.rest = lesser(trigger.rest, tip_near(recording, side, tip, -1));
            trigger.rested = true;
        }
        if (back < 0 || back > STROKE)
            tip = i;
        pulling ^= back > STROKE;
        if (pulling)
            trigger.greatest = greater(trigger.greatest, pull);
        if (trigger.pulls > 0)
            trigger.rest = lesser(trigger.rest, pull);
    }
    *let_go_for = pulling ? 0 : seconds_still(recording, side);
    trigger.rested |= trigger.pulls > 0 && (*let_go_for >= TRIGGER_REST || trigger.rest < STILL);
    const double lies_at = pull_at(recording, side, tip);
    if (trigger.pulls == 0 && !pulling && fabs(lies_at - UNREPORTED) > EXACTLY)
        return (TriggerFigures){.greatest = lies_at, .rest = lies_at, .rested = true};
    return trigger;
}

TriggersFigures measure_triggers(const Recording *recording, const bool expected[STICKS]) {
    if (recording->path_count == 0)
        return (TriggersFigures){0};
    TriggersFigures figures = {.evidence = {1, true, true}};
    for (StickSide side = 0; side < STICKS; side++) {
        double let_go_for = 0;
        const TriggerFigures trigger = figures.each[side] =
            measure_trigger(recording, side, &let_go_for);
        if (!expected[side])
            continue;
        // A lazy pull or a resting finger looks like a fault, so that earns a second pull.
        const bool doubted = is_fault(FAULT_TRIGGER_REST, trigger.rest) ||
                             is_fault(FAULT_TRIGGER_SHORT, 1 - trigger.greatest);
        const double done = lesser(trigger.pulls / (doubted ? 2.0 : 1.0), 1);
        figures.wanted |= (unsigned)(done < 1) << side;
        figures.evidence.share -= (1 - done) / STICKS;
        figures.evidence.usable &= trigger.pulls > 0 && trigger.rested;
        figures.evidence.ample &=
            done == 1 && let_go_for >= (doubted ? TRIGGER_REST_IN_DOUBT : TRIGGER_REST);
    }
    return figures;
}
