#include "tuning/history.h"

#include "motion/scalar.h"

#include <string.h>

Step *history_step(History *history, int number) {
    return &history->steps[number % UNDO_STEPS];
}

void history_amend(History *history, const Tuning *tuning) {
    if (strcmp(tuning->source.path.text, history->now.source.path.text) != 0)
        history->watched = watch_file(tuning->source.path.text);
    history->now = *tuning;
    history_step(history, history->cursor)->tuning = *tuning;
}

bool history_keep_line(History *history, Error *error) {
    if (!history->line_unkept || !tuning_is_modified(&history->now))
        return true;
    Text text = {0};
    tuning_write(&text, &history->now);
    history->line_unkept = !recent_keep(history->folders, &text, &history->line, error);
    text_free(&text);
    return !history->line_unkept;
}

static void end_line(History *history) {
    Error ignored; // the step is still there to undo, and the autosave will fail aloud
    history_keep_line(history, &ignored);
    history->line = (Path){""};
    history->line_unkept = false;
    history->gesture = 0;
}

static void add_step(History *history) {
    history->last = ++history->cursor;
    history->first = max_int(history->first, history->last - UNDO_STEPS + 1);
    history_step(history, history->cursor)->recalibration = (Recalibration){0};
}

void history_edit(History *history, const SrParams *params, const Recalibration *recalibration,
                  int gesture) {
    if (!recalibration && sr_params_equal(params, &history->now.params))
        return;
    Tuning tuning = history->now;
    tuning.params.stick = params->stick;
    history->line_unkept |= !sr_params_equal(params, &tuning.params);
    tuning.params = *params;
    if (gesture == 0 || gesture != history->gesture)
        add_step(history);
    Recalibration *noted = &history_step(history, history->cursor)->recalibration;
    if (recalibration && *noted->guid) // a gesture goes on, and keeps where it began
        noted->after = recalibration->after;
    else if (recalibration)
        *noted = *recalibration;
    history->gesture = gesture;
    history->unsaved = true;
    history_amend(history, &tuning);
}

void history_override(History *history, const Tuning *tuning) {
    end_line(history);
    add_step(history);
    history_amend(history, tuning);
}

void history_adopt(History *history, const Tuning *tuning) {
    history_override(history, tuning);
    history->unsaved = true;
}

static bool travel(History *history, int number) {
    if (number < history->first || number > history->last)
        return false;
    end_line(history);
    Tuning tuning = history_step(history, number)->tuning;
    if (!*tuning.source.path.text)
        tuning = tuning_based_on(history->folders, tuning.source.name, &tuning.params);
    history->cursor = number;
    history->unsaved = true;
    history_amend(history, &tuning);
    return true;
}

bool history_undo(History *history) {
    return travel(history, history->cursor - 1);
}

bool history_redo(History *history) {
    return travel(history, history->cursor + 1);
}
