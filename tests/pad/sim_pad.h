// A simulated pad's hardware: what it reports for where its controls truly are.
#pragma once

#include "base/random.h"
#include "pad/faults.h"
#include "pad/recording.h"

typedef enum { GATE_ROUND, GATE_OCTAGON, GATE_SQUARE, GATES } Gate;

// A size of 0 is no such fault. Directions are unit vectors.
typedef struct {
    double size;
    SrVec way;
    double from; // where along the push it begins
    int variant; // each fault comes in several forms
} Wear;

typedef struct {
    Wear wear[FAULTS];
    Gate gate;
    SrVec offset;
    double noise, slack, overshoot; // as much as a sound one has
    double swing_seconds;           // from letting go to the far side
    int bits;
    bool gaussian, noise_last, offset_fades;
    bool is_digital; // a lever or a d-pad
    bool dead_axes[2];
    bool short_on_odd_laps; // of its short reach
    int laps;               // how often it has left its short side
    bool was_there;
    double spike_until, held;
    SrVec spike;
} SimStick;

typedef struct {
    double rest, reach;
    bool digital, silent_until_pulled, is_dead;
} SimTrigger;

// One control leaks into another: the follower moves by `gain` of the source's travel.
typedef struct {
    PadPart source, follower;
    int source_axis, follower_axis; // of a stick
    double gain;                    // 0 for no leak
} Leak;

enum { SIM_BUTTONS = 15, SIM_GUIDE = 5, SIM_CLICKS = 7, SIM_DPAD = 11 };

typedef struct {
    SimStick sticks[STICKS];
    SimTrigger triggers[STICKS];
    uint64_t chattering, stuck, dead_buttons;
    bool dead_motors[MOTORS];
    bool lacks[PAD_PARTS]; // though its mapping has them
    Leak leak;
    bool stuck_from_the_start;
    double bounce_seconds;
    double report_seconds;
    Random random;
} SimPad;

// As worn as a pad can be and still be sound, or less.
SimPad sim_sound_pad(Random *random);

// Adds a fault, at the size that must be found or worse. Returns the part that has it.
PadPart sim_add_fault(SimPad *pad, Fault fault, StickSide side, Random *random);

// Makes it a lever and ten buttons, whose mapping also has a right stick and the sticks' clicks.
void sim_make_arcade_stick(SimPad *pad);
PadProfile sim_profile(void);

// `lever` is in the unit disc, whose edge is the gate.
RawStick sim_read_stick(SimPad *pad, StickSide side, SrVec lever, double now);
int16_t sim_read_trigger(SimPad *pad, StickSide side, double pull);

// What is left of a reading once dead controls and leaks have had their way.
PadReading sim_wire(const SimPad *pad, PadReading reading);
// Where the lever is, some time after it was let go at `from`.
SrVec sim_spring(const SimStick *stick, SrVec from, double seconds);
