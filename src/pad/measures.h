// What each test measures. Tilts and pulls are shares of full travel.
#pragma once

#include "pad/faults.h"
#include "pad/recording.h"

// How far a test has got. Each test's measure_ function says so, along with its figures.
typedef struct {
    double share; // of what the test asks for, from 0 to 1
    bool usable;  // enough to judge by, should the user stop here
    bool ample;   // nothing more is wanted
} Evidence;

// Rest: where an untouched stick lies, and how still.

typedef struct {
    SrVec centre;
    double drift, noise, peak; // the centre from 0; the furthest sample from it, and from 0
} RestFigures;

RestFigures measure_rest(const Sample *samples, int count);

// Sweep: the outline of a stick that is rolled round its rim.

enum { SWEEP_BINS = 48 };

typedef struct {
    double radius[SWEEP_BINS]; // the largest in each bin, clockwise from the right
    double reach[DIRECTIONS];
} Outline;

typedef struct {
    double size; // the share of the travel that is missing
    SrVec at;    // how far the stick gets there
} Shortfall;

typedef struct {
    Shortfall sides, diagonals;
} Shortfalls;

typedef struct {
    Evidence evidence;
    Outline outline;         // of the path, so noise adds nothing to it
    bool broken[SWEEP_BINS]; // the reading jumped near here, so the radius is not the gate's
    double snapping[2];      // of each axis
    Shortfall on_some_laps;  // the worst side that fell short of its own best twice or more
    bool fell_short_once;    // and there were too few laps to tell that from the hand
    unsigned dead;           // both directions of an axis that stayed still while the other swept
} SweepFigures;

// What the raw samples show, which is what other testers print. All zeros has seen none.
typedef struct {
    Outline outline;
    RawStick last;
    int samples, changes;
    int smallest_step; // in raw units; 0 if nothing moved
} SweepTrace;

SweepFigures measure_sweep(const Recording *recording);
// The worst of each kind. A side that is short only by the stick's drift to `centre` is not short.
Shortfalls sweep_shortfalls(const SweepFigures *sweep, SrVec centre);

void trace_add(SweepTrace *trace, RawStick stick);
SweepTrace trace_sweep(const Recording *recording);

bool outline_covers(const Outline *outline, int bin);
int outline_coverage(const Outline *outline); // in bins
// The root mean square of its distance from the unit circle; NAN unless every bin is covered.
double outline_circularity(const Outline *outline);
SrVec outline_point(const Outline *outline, int bin);
SrVec outline_reach(const Outline *outline, Direction direction);

// Flick: how far a stick springs past its centre, and where it then settles.

typedef struct {
    SrVec pushed;     // a unit vector
    SrVec settled;    // where it came to rest
    double overshoot; // past there, with noise taken off
    double snapback;  // the tilt against the push, from 0
    double snapback_seconds;
    int arrival, peak, end; // samples: it is back, it is furthest back, and it is last seen at rest
} Flick;

typedef struct {
    Evidence evidence;
    int count;
    unsigned directions, wanted; // a bit for each that was flicked, and for each still to flick
    Flick worst, runner_up;      // by overshoot
    bool spiky;                  // so that the worst may be a spike
    int habitual;                // how many sprang too far, in directions where most did
    Flick loosest;               // the one that settled furthest from the others
    double looseness;            // the greatest distance between two resting places
    SrVec centre;                // the median resting place
} FlickFigures;

FlickFigures measure_flicks(const Recording *recording);
// Finds the next flick at or after point `*from` of the path, and moves that past it.
bool flick_next(const Recording *recording, int *from, Flick *flick);

// Slow: what is missing from a stick's travel, out and back along each axis.

// A stretch of the travel in one direction, as tilts from 0. All zeros if there is none.
typedef struct {
    Direction direction;
    double from, to;
} Stretch;

typedef struct {
    Evidence evidence;
    unsigned directions; // a bit for each that was pushed as slowly as the test asks
    unsigned judged;     // and for each that was slow enough to show a gross fault
    SrVec centre;
    double inner_deadzone;
    Stretch dead_patch;
    Stretch dropout; // where it read 0, which for a brief one is a single tilt
    double step;     // between one value and the next, if that is wide enough to see; or 0
} SlowFigures;

// Fills in only how far the test has got, which is all that is needed while it runs.
SlowFigures follow_slow(const Recording *recording);
SlowFigures measure_slow(const Recording *recording);

// Triggers: how far each goes, and where it comes back to.

typedef struct {
    int pulls;
    double greatest;
    double rest;
    bool rested; // if not, `rest` is not known
} TriggerFigures;

typedef struct {
    Evidence evidence;
    TriggerFigures each[STICKS];
    unsigned wanted; // a bit for each that is still to pull
} TriggersFigures;

// Only the `expected` ones count towards the evidence.
TriggersFigures measure_triggers(const Recording *recording, const bool expected[STICKS]);

// Buttons: each one's presses, counted as they come.

// A gap of 25 ms can show as 32 ms on a pad that reports every 8 ms.
#define BOUNCE_SECONDS 0.034

typedef struct {
    int presses;
    int bounces;         // gaps too short for a finger, which are not counted as presses
    double shortest_gap; // from a release to the next press, in seconds; HUGE_VAL if none
    double began;        // when its latest press did, bounces aside
    double changed;      // when it last went down or up
    double doubt;        // how much earlier that may have been
} ButtonTally;

// Start from button_tallies_empty().
typedef struct {
    ButtonTally each[MAX_PAD_BUTTONS];
    uint64_t down;
    int latest; // the button last pressed, or -1
    double now;
} ButtonTallies;

// The latest press of any button, as an answer or a command.
typedef struct {
    int button;
    double began, seconds;
    bool is_over; // it has been up for too long to be a bounce
} Press;

ButtonTallies button_tallies_empty(void);
void button_tallies_add(ButtonTallies *tallies, double now, uint64_t down);
// All zeros if none began after `since`.
Press button_latest_press(const ButtonTallies *tallies, double since);
// How long a button has been down, or 0.
double button_held_seconds(const ButtonTallies *tallies, int button);
uint64_t buttons_stuck(const ButtonTallies *tallies);
Evidence buttons_evidence(const ButtonTallies *tallies, uint64_t expected);

// Crosstalk: which other controls follow those under test.

typedef struct {
    PadPart source, follower;
    double gain; // how far the follower goes for the source's full travel
    int strokes; // of the source. One could be a slip of the hand
} Coupling;

enum { MAX_COUPLINGS = 8, STROKES_TO_BE_SURE = 2 };

typedef struct {
    Coupling list[MAX_COUPLINGS];
    int count;
    bool triggers_together; // which may have been two fingers
} Crosstalk;

Crosstalk measure_crosstalk(const Recording *recording, const PadProfile *pad, TestKind kind,
                            StickSide side);
