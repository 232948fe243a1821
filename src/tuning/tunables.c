#include "tuning/tunables.h"

#include "formats/value.h"
#include "motion/scalar.h"

#include <math.h>
#include <string.h>

// A value that was worked out or converted has no last digit of its own.
enum { STORED_DIGITS = 6, COMPUTED_DIGITS = 4 };

static const char *const FOLD_STATES[] = {"folded", "shown"};
static const SrParam FOLD = {
    .key = "panel.more",
    .type = SR_SWITCH,
    .max = 1,
    .choices = FOLD_STATES,
    .unit = "",
    .help =
        "Shows or folds away this subject's other values and figures. A changed one always shows.",
};

int tunable_for_key(const char *key) {
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++)
        if (figure_request(figure) && strcmp(figure_request(figure)->key, key) == 0)
            return tunable_for_figure(figure);
    return tunable_for_param(sr_param_find(key));
}

int tunable_for_param(const SrParam *param) {
    return assignments_index(param);
}

int tunable_for_figure(Figure figure) {
    return FIRST_FIGURE + (int)figure;
}

bool tunable_is_figure(int tunable) {
    return tunable >= FIRST_FIGURE && tunable < FIRST_FOLD;
}

bool tunable_is_fold(int tunable) {
    return tunable >= FIRST_FOLD;
}

static Figure figure_of(int tunable) {
    return (Figure)(tunable - FIRST_FIGURE);
}

const SrParam *tunable_param(int tunable) {
    if (tunable_is_fold(tunable))
        return &FOLD;
    return tunable_is_figure(tunable) ? figure_request(figure_of(tunable))
                                      : sr_params_begin() + tunable;
}

double tunable_value(const Editor *editor, int tunable) {
    if (tunable_is_fold(tunable))
        return editor->unfolded >> (tunable - FIRST_FOLD) & 1;
    return tunable_is_figure(tunable) ? editor->feel.figures[figure_of(tunable)]
                                      : sr_param_get(editor_params(editor), tunable_param(tunable));
}

double tunable_default(const Editor *editor, int tunable) {
    if (tunable_is_figure(tunable))
        return editor->default_feel.figures[figure_of(tunable)];
    const SrParam *param = tunable_param(tunable);
    return param->read ? param->read(&editor->defaults) : param->initial;
}

bool tunable_is_default(const Editor *editor, int tunable) {
    const double tolerance = tunable_is_figure(tunable) ? SOLVER_PX_TOLERANCE : FEEL_TOLERANCE;
    return fabs(tunable_value(editor, tunable) - tunable_default(editor, tunable)) <= tolerance;
}

// A tile's own size is never in tiles.
Units tunable_units(const Editor *editor, int tunable) {
    Units units = editor_units(editor);
    if (sr_param_in_section(tunable_param(tunable), "units"))
        units.system = UNITS_PX_TICKS;
    return units;
}

// A figure is only ever met to the nearest tenth of a pixel: 72 px has its highest tick at 71.99.
static double to_a_tenth(double px) {
    return round(px * 10) / 10;
}

Number tunable_text(const Editor *editor, int tunable, double value) {
    const SrParam *param = tunable_param(tunable);
    if (param->choices)
        return value_text(param, value);
    if (value == 0 && param->zero_is_off)
        return (Number){"off"};
    if (tunable_is_figure(tunable))
        value = to_a_tenth(value);
    const Units units = tunable_units(editor, tunable);
    const bool is_stored = !param->read && !tunable_is_figure(tunable) &&
                           strcmp(units_choose(units, param->unit).name, param->unit) == 0;
    return units_number(units, param->unit, value, is_stored ? STORED_DIGITS : COMPUTED_DIGITS);
}

const char *tunable_unit(const Editor *editor, int tunable, double value) {
    const SrParam *param = tunable_param(tunable);
    if (!isfinite(value) || (value == 0 && param->zero_is_off))
        return "";
    return units_choose(tunable_units(editor, tunable), param->unit).name;
}

void tunable_set(Editor *editor, int tunable, double value, int gesture) {
    if (value == tunable_value(editor, tunable))
        return;
    if (tunable_is_fold(tunable)) {
        editor->unfolded ^= 1 << (tunable - FIRST_FOLD);
        return;
    }
    if (!editor_may_edit(editor))
        return;
    SrParams params = *editor_params(editor);
    Error error;
    if (tunable_is_figure(tunable))
        feel_request(editor, figure_of(tunable), value, gesture);
    else if (value_set(&params, tunable_param(tunable), value, &error))
        editor_set(editor, &params, gesture);
    else
        message_say(editor->message, "%s", error.message);
}

void tunable_reset(Editor *editor, int tunable) {
    tunable_set(editor, tunable, tunable_default(editor, tunable), 0);
}

// Puts back into `after` each typed value that a change to `stored` has moved as a side effect.
static void hold_typed(const Editor *editor, const TypedValues *typed, const SrParam *stored,
                       SrParams *after) {
    for (const SrParam *param = sr_params_begin(); param != sr_params_end(); param++) {
        const int tunable = tunable_for_param(param);
        const double value = typed->values[tunable];
        const bool holds = fabs(tunable_value(editor, tunable) - value) <= FEEL_TOLERANCE;
        const bool moves = fabs(sr_param_get(after, param) - value) > FEEL_TOLERANCE;
        if (value != 0 && holds && moves && !param_sets(param, stored) &&
            sr_param_set(after, param, value))
            message_say(editor->message, "%s stays as you typed it.", param->key);
    }
}

bool tunable_enter(Editor *editor, int tunable, const char *text, TypedValues *typed,
                   Error *error) {
    const SrParam *param = tunable_param(tunable);
    const Units units = tunable_units(editor, tunable);
    SrParams trial = *editor_params(editor);
    double value = 0;
    if ((param->write && !value_enter(&trial, param, text, units.system, error)) ||
        !value_read(param, text, units, &value, error))
        return false;
    if (param->write)
        typed->values[tunable] = value;
    if (param->write || tunable_is_figure(tunable)) {
        tunable_set(editor, tunable, value, 0);
    } else if (value != tunable_value(editor, tunable)) {
        sr_param_set(&trial, param, value);
        hold_typed(editor, typed, param, &trial);
        editor_set(editor, &trial, 0);
    }
    return true;
}

void tunable_nudge(Editor *editor, int tunable, double steps, int gesture) {
    SrParam param = *tunable_param(tunable);
    double value = tunable_value(editor, tunable);
    if (tunable == tunable_for_figure(JUMP_LENGTH_PX)) { // which comes in whole ticks of travel
        param.step = editor_params(editor)->player.max_speed;
        steps = sign(steps) * ceil(fabs(steps));
    }
    if (tunable == tunable_for_figure(JUMP_HEIGHT_PX))
        value = to_a_tenth(value);
    value = scale_step(&param, value, steps);
    if (editor->hides_swarm && tunable == tunable_for_key("spawn.formation") &&
        value == SR_FORMATION_SWARM)
        value = scale_step(&param, value, steps);
    tunable_set(editor, tunable, value, gesture);
}
