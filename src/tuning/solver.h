// Finds the constants that give wanted feel figures, keeping the top speed.
#pragma once

#include "tuning/feel.h"

typedef struct {
    bool met;        // checked by feel_measure()
    SrParams params; // if not met, the nearest that was found
    Feel feel;
} Solution;

// Keeps the model, changes as few constants as it can, and those as little as it can.
Solution solver_solve(const SrParams *start, const FeelTarget *target);

// The same times to top speed, to stop and to turn, in another model. Figures that were `asked`
// for hold in their place. Where the constants of `familiar` do it, they are the ones used, so
// that going round the models comes back to the preset that it began from.
Solution solver_switch_model(const SrParams *start, SrModel model, const FeelTarget *asked,
                             const SrParams *familiar);

// The solver's search for the run's constants. Callers use solver.h.

// The tuned model's start can be set by either of two constants.
typedef enum { PREFER_REDUCTION, PREFER_ACCELERATION } StartKnob;

// `target` wants no figure of the jump. Gives the nearest that was found, if none meets it.
SrParams solve_run(const SrParams *start, const FeelTarget *target, StartKnob preference);

// The solver's search for the jump's constants. Callers use solver.h.
