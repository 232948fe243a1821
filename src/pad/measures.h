// What each test measures. All are plain functions of what was recorded.
#pragma once

#include "pad/reading.h"
#include "pad/recording.h"
#include <stdbool.h>

// How far a test has got. Each test's measure_ function says so, along with its figures.

typedef struct {
    double share; // of what the test asks for, from 0 to 1
    bool usable;  // enough to judge by, should the user stop here
    bool ample;   // nothing more is wanted
} Evidence;

// The rest test's figures: where an untouched stick lies, and how still.

// As shares of full tilt.
typedef struct {
    SrVec centre;
    double drift, noise, peak;
} RestFigures;

RestFigures measure_rest(const Recording *recording);

// Whether the stick went further from where it began, and for longer, than a fault would take it.
bool rest_was_disturbed(const Recording *recording);

// The sweep test's figures: the outline of a stick that is rolled round its rim.

enum { SWEEP_BINS = 48 };

typedef struct {
    double radius[SWEEP_BINS]; // the largest in each bin, clockwise from the right
    double reach[DIRECTIONS];
} Outline;

typedef struct {
    Evidence evidence;
    Outline outline;         // of the path, so noise adds nothing to it
    bool broken[SWEEP_BINS]; // the reading jumped near here, so the radius is not the gate's
    double snapping[2];      // of each axis
} SweepFigures;

// What the raw samples show, which is what other testers print.
typedef struct {
    Outline outline;
    int covered;
    double circularity; // in percent; NAN unless every bin is covered
    int smallest_step;  // in raw units; 0 if nothing moved
} SweepTrace;

typedef struct {
    double size; // the share of the travel that is missing
    SrVec at;    // how far the stick gets there
} Shortfall;

typedef struct {
    Shortfall sides, diagonals;
} Shortfalls;

SweepFigures measure_sweep(const Recording *recording);
SweepTrace trace_sweep(const Recording *recording);

// The worst of each kind. A side that is short only by the stick's drift to `centre` is not short.
Shortfalls sweep_shortfalls(const SweepFigures *sweep, SrVec centre);

bool outline_covers(const Outline *outline, int bin);
SrVec outline_point(const Outline *outline, int bin);
SrVec outline_reach(const Outline *outline, Direction direction);

// The flick test's figures: how far a stick springs past its centre, and where it then settles.

typedef struct {
    SrVec pushed;     // a unit vector
    SrVec settled;    // where it came to rest
    double overshoot; // past there, with noise taken off
    double snapback;  // the tilt against the push, from 0
    double snapback_seconds;
    int arrival, peak, end; // samples: it is back, it is furthest back, and it is last seen at rest
} Flick;

// Finds the next flick at or after point `*from` of the path, and moves that past it.
bool flick_next(const Recording *recording, int *from, Flick *flick);

typedef struct {
    Evidence evidence;
    int count;
    unsigned directions, wanted; // a bit for each that was flicked, and for each still to flick
    Flick worst, runner_up;      // by overshoot
    bool spiky;                  // so that the worst may be a spike
    int habitual;                // how many sprang too far, on sides where most did
    Flick loosest;               // the one that settled furthest from the others
    double looseness;            // the greatest distance between two resting places
    SrVec centre;                // the median resting place
} FlickFigures;

FlickFigures measure_flicks(const Recording *recording);

// The slow test's figures: what is missing from a stick's travel, out and back along each axis.

// A stretch of the travel towards one side, as tilts from 0. All zeros if there is none.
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

// The trigger test's figures: how far each trigger goes, and where it comes back to.

// As shares of a full pull.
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

TriggersFigures measure_triggers(const Recording *recording, const bool has_trigger[STICKS]);

// Each button's presses, counted as they come: for the button test, and for the live picture.

typedef struct {
    int presses;
    int bounces;         // gaps too short for a finger, which are not counted as presses
    double shortest_gap; // from a release to the next press, in seconds; HUGE_VAL if none
    double changed;      // when it last went down or up
    double doubt;        // how much earlier that may have been
} ButtonTally;

// Start from button_tallies_empty().
typedef struct {
    ButtonTally each[MAX_PAD_BUTTONS];
    uint64_t down;
    double now;
} ButtonTallies;

ButtonTallies button_tallies_empty(void);
void button_tallies_add(ButtonTallies *tallies, double now, uint64_t down);

// How long a button has been down, or 0.
double button_held_seconds(const ButtonTallies *tallies, int button);
bool button_is_stuck(const ButtonTallies *tallies, int button);

// Whether any is down that is not yet known to be stuck.
bool buttons_are_undecided(const ButtonTallies *tallies);

// Those of `wanted` that have not been pressed.
uint64_t buttons_unpressed(const ButtonTallies *tallies, uint64_t wanted);
Evidence buttons_evidence(const ButtonTallies *tallies, uint64_t wanted);
