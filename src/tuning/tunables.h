// What a row of the panel can be: a parameter, a feel figure, or the fold over a section's rarely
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

typedef enum {
    SECTION_PLAYER,
    SECTION_FEEL,
    SECTION_JUMP,
    SECTION_ENEMY,
    SECTION_SPAWN,
    SECTION_STICK,
    SECTION_COUNT,
} Section;

enum { MAX_TUNABLES = MAX_PARAMS + FIGURE_COUNT + SECTION_COUNT };

const char *section_name(Section section);

int tunable_for_key(const char *key);
int tunable_for_param(const SrParam *param);
int tunable_for_figure(Figure figure); // one that can be asked for

const SrParam *tunable_param(int tunable);
Section tunable_section(int tunable);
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

// It always holds the selected one.
typedef struct {
    int tunables[MAX_TUNABLES];
    int count;
    int selected;              // its place in `tunables`
    int folded[SECTION_COUNT]; // how many rows each fold hides
} TunableList;

TunableList tunables_list(const Editor *editor);

bool tunables_open_section(const TunableList *list, int place);

// The place of the first row of the section that holds `place`.
int tunables_section_start(const TunableList *list, int place);

// The tunable below the selected one, or the first of the next section. -1 goes up. Both go round.
int tunables_next(const TunableList *list, int direction);
int tunables_next_section(const TunableList *list, int direction);
