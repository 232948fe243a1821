// A simulated person, who sees only which test is asked for and any question, and does as they say:
// late, unevenly, with pauses, tremor and poor aim.
#pragma once

#include "pad/checkup.h"
#include "pad/sim_pad.h"

typedef enum { MOVE_WAIT, MOVE_PUSH, MOVE_ROLL, MOVE_LET_GO, MOVE_PULL, MOVE_PRESS } MoveKind;

typedef struct {
    MoveKind kind;
    double seconds;
    SrVec to;    // for a push
    double turn; // for a roll, in radians; or how far a pull goes
    int control; // a trigger or button
} Move;

typedef struct {
    SimPad pad;
    Random random;
    double pace, tremor, aim, hesitancy;

    bool never_answers;
    double asked; // when the question in hand was put, or 0

    TestKind task;
    StickSide side;
    int order[SIM_BUTTONS], round;
    Move moves[16];
    int move_count, move;
    double move_began;

    SrVec lever[STICKS], from;
    bool holding;
    double let_go_at[STICKS];
    double pulls[STICKS], pull_from;
    uint64_t jammed;
    double next_report;
    PadReading reading;
} SimUser;

SimUser sim_user(SimPad pad, Random *random);

// What the pad reads at `now`, while `test` is the one on the screen.
PadReading sim_user_act(SimUser *user, const PadTest *test, double now);

// Runs these steps to their end, and returns the seconds that they took.
double sim_run(Checkup *checkup, unsigned steps, SimUser user);
