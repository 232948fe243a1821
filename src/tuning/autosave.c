// What carries a history over to the next start: autosave.ini, which is the tuning in force as an
// ordinary preset, and history.ini, which has the steps to undo and redo.

#include "base/ini.h"
#include "formats/value.h"
#include "tuning/history.h"

#include <string.h>

#define STEPS_FILE "history.ini"
enum { LIMIT_MIB = 64 }; // far past any autosave, since even a broken one is kept

// A step is a section, numbered from 0, with its source's name and what is not the default.
static bool take_step_line(void *user, const IniEntry *entry, Error *error) {
    History *history = user;
    double number = 0;
    if (strcmp(entry->section, "sinerun") == 0) {
        const bool read = number_parse_whole(entry->value, 0, UNDO_STEPS - 1, &number, error);
        history->cursor = (int)number;
        return read;
    }
    if (!number_parse_whole(entry->section, history->last, history->last + 1, &number, error) ||
        number < 0 || number >= UNDO_STEPS)
        return FAIL(error, "expected step [%d]", history->last + 1);
    Tuning *tuning = &history_step(history, (int)number)->tuning;
    if (number > history->last)
        *tuning = (Tuning){.params = sr_params_default()};
    history->last = (int)number;
    if (strcmp(entry->key, "preset") == 0) {
        FORMAT(tuning->source.name, "%s", entry->value);
        text_make_printable(tuning->source.name);
        return true;
    }
    const SrParam *param = value_find(entry->key, error);
    return param && value_parse(param, entry->value, &number, error) &&
           value_set(&tuning->params, param, number, error);
}

static void write_steps(Text *out, History *history) {
    text_printf(out, INI_VERSION_HEADER "step = %d\n", history->cursor - history->first);
    for (int number = history->first; number <= history->last; number++) {
        const Tuning *tuning = &history_step(history, number)->tuning;
        text_printf(out, "\n[%d]\n", number - history->first);
        tuning_write_source(out, tuning);
        for (const SrParam *param = sr_params_begin(); param != sr_params_end(); param++)
            if (!param->read && sr_param_get(&tuning->params, param) != param->initial)
                text_printf(out, "%s = %s\n", param->key,
                            value_text(param, sr_param_get(&tuning->params, param)).text);
    }
}

static bool restore_steps(History *history, Error *error) {
    const Path path = path_in(history->folders->user, STEPS_FILE);
    history->last = -1;
    const bool read =
        !os_version(path.text) || ini_read_file(path.text, take_step_line, history, error);
    if (!read)
        file_set_aside(path.text);
    if (!read || history->cursor > history->last) {
        history->cursor = history->last = 0;
        history->steps[0].tuning = tuning_default(history->folders);
    }
    return read;
}

bool autosave_restore(History *history, const Folders *folders, Error *error) {
    history->folders = folders;
    Error of_steps;
    const bool has_steps = restore_steps(history, &of_steps);
    const Path path = autosave_path(folders);
    const uint64_t version = os_version(path.text);
    Preset saved;
    const bool has_autosave = version && preset_read(path.text, NULL, &saved, error);
    const Tuning start = has_autosave ? tuning_based_on(folders, saved.based_on, &saved.params)
                                      : tuning_default(folders);
    // They differ if the autosave was edited or removed, or is older than the history's file.
    if (sr_params_equal(&start.params, &history_step(history, history->cursor)->tuning.params))
        history_amend(history, &start);
    else
        history_override(history, &start);
    if (has_autosave && !tuning_is_modified(&start))
        history->autosave_version = version;
    if (version && !has_autosave)
        return false;
    return has_steps ||
           FAIL(error,
                "%s; so there is nothing to undo, and the file is kept as " STEPS_FILE ".old",
                of_steps.message);
}

// An autosave that this window did not write may be another window's, edited by hand, or broken.
static bool keep_other_autosave(const History *history, const char *path, Error *error) {
    const uint64_t version = os_version(path);
    if (!version || version == history->autosave_version)
        return true;
    Text text = {0};
    Path kept = {""};
    const bool ok = file_read(path, LIMIT_MIB, &text, error) &&
                    (text.length == 0 || recent_keep(history->folders, &text, &kept, error));
    text_free(&text);
    return ok;
}

bool autosave_write(History *history, Error *error) {
    Path path;
    if (!history->unsaved)
        return true;
    if (!path_for_saving(history->folders, "", "autosave.ini", &path, error))
        return false;
    Text tuning = {0};
    Text steps = {0};
    tuning_write(&tuning, &history->now);
    write_steps(&steps, history);
    const int lock = os_lock(history->folders->user);
    const bool saved = keep_other_autosave(history, path.text, error) &&
                       history_keep_line(history, error) &&
                       os_replace(path.text, tuning.data, tuning.length, error) &&
                       os_replace(path_in(history->folders->user, STEPS_FILE).text, steps.data,
                                  steps.length, error);
    if (saved)
        history->autosave_version = os_version(path.text);
    os_unlock(lock);
    text_free(&tuning);
    text_free(&steps);
    history->unsaved = !saved;
    return saved;
}
