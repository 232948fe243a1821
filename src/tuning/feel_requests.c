// The edits that go through the solver. Each says in the editor's message what came of it.
#include "tuning/tunables.h"

#include "formats/value.h"
#include "motion/scalar.h"

#include <math.h>
#include <string.h>

static const char *const MANOEUVRES[] = {
    [WHILE_STARTING] = "the time to top speed",
    [WHILE_STOPPING] = "the time to stop",
    [WHILE_TURNING] = "the time to turn",
};

static Number shown(const Editor *editor, Figure figure, double value) {
    return units_text(editor_units(editor), figure_unit(figure), value);
}

// The run's times that `after` changes, but for the one of `intended`. Empty if there are none.
static Text times_moved(const Editor *editor, const Feel *after, Manoeuvre intended) {
    Text list = {0};
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        const double was = editor->feel.figures[figure];
        if (figure_is_of_jump(figure) || !figure_is_ticks(figure) ||
            figure_manoeuvre(figure) == intended || after->figures[figure] == was)
            continue;
        text_printf(&list, "%s%s from %s to %s", list.length ? ", " : "",
                    MANOEUVRES[figure_manoeuvre(figure)], shown(editor, figure, was).text,
                    shown(editor, figure, after->figures[figure]).text);
    }
    return list;
}

void feel_request(Editor *editor, Figure figure, double value, int gesture) {
    const SrParams *params = editor_params(editor);
    if (figure == JUMP_LENGTH_PX) // which comes in whole ticks of travel
        value = round(value / params->player.max_speed) * params->player.max_speed;
    FeelTarget alone = {0};
    FeelTarget target = editor->asked;
    // Ticks and px are two ways to ask for one stop, so the later request replaces the earlier.
    if (figure_manoeuvre(figure) == WHILE_STOPPING)
        target.wanted[STOP_TICKS] = target.wanted[STOP_PX] = false;
    target_want(&alone, figure, value);
    target_want(&target, figure, value);
    Solution solution = solver_solve(params, &target);
    if (!solution.met && memcmp(target.wanted, alone.wanted, sizeof target.wanted) != 0) {
        target = alone;
        solution = solver_solve(params, &target);
    }
    Text moved = times_moved(editor, &solution.feel, figure_manoeuvre(figure));
    if (!solution.met)
        message_say(editor->message,
                    "%s is out of reach with this model and top speed. The nearest is %s.",
                    shown(editor, figure, value).text,
                    shown(editor, figure, solution.feel.figures[figure]).text);
    else if (moved.length > 0)
        message_say(editor->message, "That also moved %s. Ask for a figure to hold it.",
                    moved.data);
    text_free(&moved);
    editor->asked = target;
    editor_set(editor, &solution.params, gesture);
}

void feel_request_next_model(Editor *editor) {
    if (!editor_may_edit(editor))
        return;
    editor_measure(editor);
    const SrParam *row = sr_param_find("player.model");
    const SrParams *params = editor_params(editor);
    const int model = wrap_int((int)params->player.model + 1, (int)row->max + 1);
    const Solution solution =
        solver_switch_model(params, (SrModel)model, &editor->asked, &editor->history.now.as_loaded);
    message_say(editor->message, "The %s model, %s.", value_text(row, model).text,
                solution.met ? "with the same feel figures"
                             : "as near to the same feel figures as it can come");
    editor_set(editor, &solution.params, 0);
}
