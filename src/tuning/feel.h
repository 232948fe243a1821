// The figures that describe how a tuning feels, measured by running the model.
#pragma once

#include "base/number.h"
#include "formats/units.h"

#include <sinerun/params.h>

typedef enum {
    TOP_TICKS,
    TOP_PX,
    STOP_TICKS,
    STOP_PX,
    TURN_TICKS,
    TURN_PX,
    JUMP_HEIGHT_PX,
    JUMP_RISE_TICKS,
    JUMP_AIR_TICKS,
    JUMP_LENGTH_PX,
    HOP_HEIGHT_PX,
    FIGURE_COUNT,
} Figure;

// What the player is doing while a figure is measured.
typedef enum { WHILE_STARTING, WHILE_STOPPING, WHILE_TURNING, WHILE_JUMPING } Manoeuvre;

// A figure that takes longer than ten minutes is `never`, which is held as infinity.
enum { FEEL_LIMIT = 36000 };
#define FEEL_TOLERANCE 1e-9

typedef struct {
    double figures[FIGURE_COUNT];
} Feel;

// The jump is measured as in side view, whatever the view.
Feel feel_measure(const SrParams *params);

// Each measures its own figures, and leaves the rest 0.
Feel feel_measure_run(const SrPlayerParams *params);
Feel feel_measure_jump(const SrParams *params);

// Ticks from rest to top speed with the input held at `tilt`.
double feel_ticks_to_top(const SrPlayerParams *params, double tilt);

const char *figure_key(Figure figure);
const char *figure_unit(Figure figure); // "ticks" or "px"
bool figure_is_ticks(Figure figure);
bool figure_is_of_jump(Figure figure);
Manoeuvre figure_manoeuvre(Figure figure);

// As the command line prints it: whole ticks, pixels to three places, or "never".
Number figure_text(Figure figure, double value);

#define SOLVER_PX_TOLERANCE 0.05

// All zeros wants nothing.
typedef struct {
    bool wanted[FIGURE_COUNT];
    double values[FIGURE_COUNT];
} FeelTarget;

// A request's name, range, unit and help, as a row like a parameter's but with no field behind it.
// NULL for a figure that follows from the others, and cannot be asked for.
const SrParam *figure_request(Figure figure);

void target_want(FeelTarget *target, Figure figure, double value);

// The requests about the jump, or all the others.
FeelTarget target_part(const FeelTarget *target, bool of_jump);

// Ticks must be exact, and pixels within the tolerance.
bool target_accepts(const FeelTarget *target, Figure figure, double value);
bool target_is_met(const FeelTarget *target, const Feel *feel);

enum { MAX_TRAPS = 6 };

// A note is of use only where its subject is in play.
typedef enum { TRAP_OF_PLAYER, TRAP_OF_TURNING, TRAP_OF_STICK, TRAP_OF_ENEMIES } TrapSubject;

typedef struct {
    char notes[MAX_TRAPS][112]; // the worst first
    TrapSubject subjects[MAX_TRAPS];
    int count;
} Traps;

Traps traps_find(const SrParams *params, const Feel *feel, Units units);
