// A pad and a hand as a bench rig would make them: exact, abrupt, and deaf to what is still to do.
// It shares no logic with the simulated user, so that the tests do not come to suit one of them.
#pragma once

#include "base/random.h"
#include "pad/checkup.h"
#include "pad/faults.h"

typedef enum { RING_PULSE, RING_DAMPED, RING_JUMPING, RING_STRAIGHT, RINGS } Ring;
typedef enum { PUSH_EVEN, PUSH_SINE, PUSH_AND_DROP, PUSH_SHAPES } PushShape;
typedef enum { RIM_ROUND, RIM_OCTAGONAL, RIM_SQUARE, RIMS } Rim;

// Times are in seconds.
typedef struct {
    double wiggle;           // how long it lasts, or 0 for none
    double lap, first_angle; // a negative lap goes the other way
    double rise, hold, wait; // of a flick
    Ring ring;
    double swing; // from letting go to the far side
    PushShape shape;
    double push, top, pause; // of a slow push
    double pull, press;
    Direction order[DIRECTIONS];
} ScriptHand;

typedef struct {
    Fault fault;     // FAULTS for none
    double severity; // 1 is the least that must be found
    int form;        // 0 to 2: ways in which one fault can be built
    StickSide stick;
    Direction direction;
    int button;
    double angle, from; // of a drift; where a patch or dropout begins

    SrVec offset; // these five are within what is sound
    double noise;
    bool eight_bits, digital_triggers;
    Rim rim;

    double rate;    // reports a second
    double seconds; // as --seconds, or 0. The hand hurries to fit.
    ScriptHand hand;
    Random random;
} Script;

Script script_draw(Fault fault, Random *random);

typedef void (*ScriptRunner)(Script *script, Checkup *checkup, unsigned steps);

// Runs those steps, polling 1,000 times a second.
void script_run(Script *script, Checkup *checkup, unsigned steps);

// The same, but the hand goes through every test in turn, whichever is asked for.
void script_run_heedless(Script *script, Checkup *checkup, unsigned steps);
