// What a row of the panel can be: a parameter, a feel figure, or the fold over a subject's rarely
// used rows. Each has a number, and is described like a parameter. Changing a figure runs the
// solver.
#pragma once

#include "formats/assignments.h"
#include "formats/units.h"
#include "tuning/editor.h"

#include <sinerun/params.h>

// Holds the figures asked for earlier as well, if they can all be had together.
void feel_request(Editor *editor, Figure figure, double value, int gesture);

// The next model, with the same feel figures.
void feel_request_next_model(Editor *editor);

// `value` moved by `steps` of the row's step, which may be a fraction. A choice goes round.
double scale_step(const SrParam *param, double value, double steps);

// A value's place along the slider, from 0 to 1, and back.
double scale_share(const SrParam *param, double value);
double scale_value_at(const SrParam *param, double share);

// The parameters come first, in their table's order.
enum {
    FIRST_FIGURE = MAX_PARAMS,
    FIRST_FOLD = FIRST_FIGURE + FIGURE_COUNT,
    MAX_TUNABLES = FIRST_FOLD + SUBJECTS
};

int tunable_for_key(const char *key);
int tunable_for_param(const SrParam *param);
int tunable_for_figure(Figure figure); // one that can be asked for

const SrParam *tunable_param(int tunable);

bool tunable_is_figure(int tunable);
bool tunable_is_fold(int tunable);

double tunable_value(const Editor *editor, int tunable);
double tunable_default(const Editor *editor, int tunable);
bool tunable_is_default(const Editor *editor, int tunable);

Units tunable_units(const Editor *editor, int tunable);

// A value as it is shown, in the user's units; and its unit, or "" if it reads without one.
Number tunable_text(const Editor *editor, int tunable, double value);
const char *tunable_unit(const Editor *editor, int tunable, double value);

void tunable_set(Editor *editor, int tunable, double value, int gesture);
void tunable_reset(Editor *editor, int tunable);

// What was last typed for each derived value, by tunable; 0 for nothing.
typedef struct {
    double values[MAX_PARAMS];
} TypedValues;

// Sets a value as typed, in the units shown. A derived value that was typed earlier and still holds
// goes on holding, so that an engine's constants can be typed in any order.
bool tunable_enter(Editor *editor, int tunable, const char *text, TypedValues *typed, Error *error);

// Moves by `steps` of the tunable's step, which may be a fraction. A choice goes round.
void tunable_nudge(Editor *editor, int tunable, double steps, int gesture);

// The subject in hand, which always has the selected tunable.
Subject subject_of(const Editor *editor);
bool subject_is_unfolded(const Editor *editor);

// Selects its first row, unless it has the selected one.
void subject_choose(Editor *editor, Subject subject);
void subject_toggle_fold(Editor *editor);

// The rows of the subject in hand that can matter now and are not folded away.
typedef struct {
    int tunables[MAX_TUNABLES];
    int count;
    int selected; // its place in `tunables`
    int folded;   // how many rows the fold hides
} TunableList;

TunableList tunables_list(const Editor *editor);

// Selects the row below, or with -1 the one above. Past the end is the next subject.
void tunables_select_next(Editor *editor, int direction);

// As a row is labelled in a subject, where the name of its main section goes without saying.
typedef struct {
    char text[32];
} TunableName;

TunableName tunable_name(int tunable, Subject subject);
