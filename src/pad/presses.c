#include "motion/scalar.h"
#include "pad/faults.h"
#include "pad/measures.h"
#include <math.h>

// A gap of 25 ms can show as 32 ms on a pad that reports every 8 ms.
static const double BOUNCE_SECONDS = 0.034;
static const double STUCK_SECONDS = 3, STALL_SECONDS = 0.02, QUIET_SECONDS = 0.15;

ButtonTallies button_tallies_empty(void) {
    ButtonTallies tallies = {0};
    for (int button = 0; button < MAX_PAD_BUTTONS; button++)
        tallies.each[button].shortest_gap = HUGE_VAL;
    return tallies;
}

static void count_press(ButtonTally *tally, double now) {
    const double gap = tally->presses > 0 ? now - tally->changed + tally->doubt : HUGE_VAL;
    tally->shortest_gap = fmin(tally->shortest_gap, gap);
    if (gap < BOUNCE_SECONDS)
        tally->bounces++;
    else
        tally->presses++;
}

void button_tallies_add(ButtonTallies *tallies, double now, uint64_t down) {
    const uint64_t changed = tallies->down ^ down;
    for (int button = 0; button < MAX_PAD_BUTTONS && changed >> button; button++) {
        ButtonTally *tally = &tallies->each[button];
        if (!(changed >> button & 1))
            continue;
        if (down >> button & 1)
            count_press(tally, now);
        tally->changed = now;
        // When the program was busy, a release and a later press arrive together.
        tally->doubt = now - tallies->now > STALL_SECONDS ? now - tallies->now : 0;
    }
    tallies->down = down;
    tallies->now = now;
}

double button_held_seconds(const ButtonTallies *tallies, int button) {
    return tallies->down >> button & 1 ? tallies->now - tallies->each[button].changed : 0;
}

bool button_is_stuck(const ButtonTallies *tallies, int button) {
    return button_held_seconds(tallies, button) >= STUCK_SECONDS;
}

bool buttons_are_undecided(const ButtonTallies *tallies) {
    for (int button = 0; button < MAX_PAD_BUTTONS; button++)
        if (tallies->down >> button & 1 && !button_is_stuck(tallies, button))
            return true;
    return false;
}

uint64_t buttons_unpressed(const ButtonTallies *tallies, uint64_t wanted) {
    for (int button = 0; button < MAX_PAD_BUTTONS; button++)
        if (tallies->each[button].presses > 0)
            wanted &= ~((uint64_t)1 << button);
    return wanted;
}

Evidence buttons_evidence(const ButtonTallies *tallies, uint64_t wanted) {
    int count = 0;
    int pressed = 0;
    bool any = false;
    bool quiet = tallies->down == 0; // the last release may yet turn out to be a bounce
    for (int button = 0; button < MAX_PAD_BUTTONS; button++) {
        const ButtonTally *tally = &tallies->each[button];
        count += (int)(wanted >> button & 1);
        pressed += wanted >> button & 1 && tally->presses > 0;
        any |= tally->presses > 0;
        quiet &= tallies->now - tally->changed > QUIET_SECONDS;
    }
    return (Evidence){count > 0 ? (double)pressed / count : 1, any, pressed == count && quiet};
}

static const double STROKE = 0.1, STILL = 0.02;
static const double REST_SECONDS = 0.25, REST_SECONDS_IN_DOUBT = 1;

// The path blunts the tip of a stroke that turns at once, so that is read from the samples. `way`
// is 1 for the top and -1 for the bottom.
static double tip_near(const Recording *recording, StickSide side, int point, double way) {
    const int last = recording_index_at(recording, (double)(point + PATH_WINDOW) / PATH_RATE);
    double tip = way * tilt_axis(recording->path[point], (int)side);
    for (int i = recording_index_at(recording, (double)point / PATH_RATE); i <= last; i++)
        tip = greater(tip, way * tilt_axis(sample_tilt(recording->samples[i]), (int)side));
    return way * tip;
}

// Until it is first pulled a trigger may read 0 wherever it lies, or exactly half: so its rest is
// the least that it comes back to.
static TriggerFigures measure_one(const Recording *recording, StickSide side, double *still_for) {
    TriggerFigures trigger = {.rest = 1};
    const double first = tilt_axis(recording->path[0], (int)side);
    double turn = first; // the furthest that this stroke has gone
    bool pulling = false;
    int still_from = 0;
    int turned_at = 0;
    for (int i = 0; i < recording->path_count; i++) {
        const double pull = tilt_axis(recording->path[i], (int)side);
        if (fabs(pull - tilt_axis(recording->path[still_from], (int)side)) > STILL)
            still_from = i;
        if (pulling ? pull > turn : pull < turn) {
            turn = pull;
            turned_at = i;
        }
        if (fabs(pull - turn) > STROKE) {
            if (pulling)
                trigger.greatest =
                    greater(trigger.greatest, tip_near(recording, side, turned_at, 1));
            else if (trigger.pulls > 0)
                trigger.rest = lesser(trigger.rest, tip_near(recording, side, turned_at, -1));
            trigger.rested |= !pulling && trigger.pulls > 0;
            trigger.pulls += pulling;
            pulling = !pulling;
            turn = pull;
            turned_at = i;
        }
        if (pulling || trigger.pulls > 0)
            trigger.greatest = greater(trigger.greatest, pull);
        if (trigger.pulls > 0)
            trigger.rest = lesser(trigger.rest, pull);
    }
    *still_for = pulling ? 0 : (double)(recording->path_count - still_from) / PATH_RATE;
    trigger.rested |= trigger.pulls > 0 && (*still_for >= REST_SECONDS || trigger.rest < STILL);
    if (trigger.pulls == 0 && !pulling && fabs(turn - 0.5) > 0.001)
        trigger = (TriggerFigures){.greatest = turn, .rest = turn, .rested = true};
    return trigger;
}

static bool in_doubt(const TriggerFigures *trigger) {
    return fault_verdict(FAULT_TRIGGER_REST, trigger->rest) != VERDICT_GOOD ||
           fault_verdict(FAULT_TRIGGER_SHORT, 1 - trigger->greatest) != VERDICT_GOOD;
}

TriggersFigures measure_triggers(const Recording *recording, const bool has_trigger[STICKS]) {
    if (recording->path_count == 0)
        return (TriggersFigures){0};
    TriggersFigures figures = {.evidence = {1, true, true}};
    for (StickSide side = 0; side < STICKS; side++) {
        if (!has_trigger[side])
            continue;
        double still_for = 0;
        const TriggerFigures trigger = measure_one(recording, side, &still_for);
        // A lazy pull or a resting finger looks like a fault, so that earns a second pull.
        const bool doubted = in_doubt(&trigger);
        const double done = lesser(trigger.pulls / (doubted ? 2.0 : 1.0), 1);
        figures.each[side] = trigger;
        figures.wanted |= (unsigned)(done < 1) << side;
        figures.evidence.share -= (1 - done) / STICKS;
        figures.evidence.usable &= trigger.pulls > 0 && trigger.rested;
        figures.evidence.ample &=
            done == 1 && still_for >= (doubted ? REST_SECONDS_IN_DOUBT : REST_SECONDS);
    }
    return figures;
}
