#include "tuning/editor.h"

#include "formats/calibration.h"
#include "tuning/history.h"

#include <string.h>

static const SrStickParams *tuned_stick(const Editor *editor) {
    return &editor->history.now.params.stick;
}

// A value that is set to what it was shows no difference, so each is set over both of its limits.
static StickValues stick_values_given(const Overrides *overrides) {
    SrParams lowest = sr_params_default();
    SrParams highest = lowest;
    for (const SrParam *param = sr_params_begin(); param != sr_params_end(); param++)
        if (sr_param_in_section(param, "stick")) {
            sr_param_set(&lowest, param, param->min);
            sr_param_set(&highest, param, param->max);
        }
    Error ignored;
    for (int i = 0; i < overrides->set_count; i++) {
        assignments_set_all(&lowest, &overrides->sets[i], 1, &ignored);
        assignments_set_all(&highest, &overrides->sets[i], 1, &ignored);
    }
    return ~stick_differences(&lowest.stick, &highest.stick);
}

bool editor_open(Editor *editor, const Folders *folders, const Overrides *overrides, Error *error) {
    History *history = &editor->history;
    if (!autosave_restore(history, folders, error))
        message_fail(editor->message, error);
    Tuning asked = history->now;
    if (!tuning_override(&asked, overrides, folders, error))
        return false;
    editor->given = stick_values_given(overrides);
    if (overrides->preset || overrides->set_count > 0)
        history_override(history, &asked);
    editor_measure(editor);
    return true;
}

static bool store_calibration(DrivingPad *pad, const Folders *folders, Error *error) {
    if (pad->unsaved && !calibration_save(folders, pad->guid, &pad->stored, &pad->stick, error))
        return false;
    pad->stored = pad->stick;
    pad->unsaved = false;
    return true;
}

bool editor_autosave(Editor *editor, Error *error) {
    const bool tuned = autosave_write(&editor->history, error);
    return store_calibration(&editor->pad, editor->history.folders, error) && tuned;
}

const SrParams *editor_params(const Editor *editor) {
    return editor->replayed ? editor->replayed : &editor->params;
}

SrParams editor_portable_params(const Editor *editor) {
    SrParams params = *editor_params(editor);
    params.stick = *tuned_stick(editor); // a replay's may be a calibration too
    return params;
}

Units editor_units(const Editor *editor) {
    const UnitSystem system = editor->settings ? editor->settings->units : UNITS_PX_TICKS;
    return (Units){system, editor_params(editor)->units.tile};
}

TuningName editor_name(const Editor *editor) {
    return editor->replayed ? (TuningName){"replay"} : tuning_name(&editor->history.now);
}

void editor_measure(Editor *editor) {
    editor->params = editor->history.now.params;
    if (editor->pad.is_calibrated)
        editor->params.stick = stick_merged(editor->pad.stick, tuned_stick(editor), editor->given);
    const SrParams *params = editor_params(editor);
    const Units units = editor_units(editor);
    if (sr_params_equal(params, &editor->measured) && units.system == editor->measured_in)
        return;
    editor->defaults = sr_params_default();
    editor->default_feel = feel_measure(&editor->defaults);
    editor->measured_in = units.system;
    editor->measured = *params;
    editor->feel = feel_measure(params);
    editor->traps = traps_find(params, &editor->feel, units);
    if (!target_is_met(&editor->asked, &editor->feel))
        editor->asked = (FeelTarget){0};
}

bool editor_may_edit(Editor *editor) {
    if (editor->replayed)
        message_say(editor->message,
                    "A replay keeps its own values. Leave it by the menu to use yours.");
    return !editor->replayed;
}

void editor_use_pad(Editor *editor, const char *guid) {
    const Folders *folders = editor->history.folders;
    DrivingPad *pad = &editor->pad;
    Error error;
    if (strcmp(guid, pad->guid) == 0)
        return;
    if (!store_calibration(pad, folders, &error))
        message_fail(editor->message, &error);
    *pad = (DrivingPad){.stick = *tuned_stick(editor)};
    FORMAT(pad->guid, "%s", guid);
    if (*guid && calibration_exists(folders, guid)) {
        pad->is_calibrated = calibration_load(folders, guid, &pad->stick, &error);
        if (!pad->is_calibrated)
            message_fail(editor->message, &error);
    }
    pad->stored = pad->stick;
    editor_measure(editor);
}

SrStickParams editor_stick_of(const Editor *editor, const char *guid) {
    if (strcmp(guid, editor->pad.guid) == 0)
        return editor->params.stick;
    SrStickParams stick = *tuned_stick(editor);
    Error ignored; // it is told when the pad comes to drive
    if (*guid)
        calibration_load(editor->history.folders, guid, &stick, &ignored);
    return stick;
}

// The driving pad's waits for the autosave, since it may be in the middle of a drag.
static void set_calibration(Editor *editor, const char *guid, const SrStickParams *stick) {
    const SrStickParams before = editor_stick_of(editor, guid);
    Error error;
    if (strcmp(guid, editor->pad.guid) == 0) {
        editor->pad.stick = *stick;
        editor->pad.is_calibrated = editor->pad.unsaved = true;
        editor->given &= ~stick_differences(&before, stick);
    } else if (!calibration_save(editor->history.folders, guid, &before, stick, &error)) {
        message_fail(editor->message, &error);
    }
}

static void recalibrate(Editor *editor, const char *guid, const SrStickParams *stick,
                        const SrParams *tuned, int gesture) {
    Recalibration change = {.before = editor_stick_of(editor, guid), .after = *stick};
    FORMAT(change.guid, "%s", guid);
    set_calibration(editor, guid, stick);
    history_edit(&editor->history, tuned, &change, gesture);
}

// While a calibrated pad drives, the stick's values are that pad's, and a change to them is too. So
// is a centre, which is true of one pad only.
void editor_set(Editor *editor, const SrParams *params, int gesture) {
    if (!editor_may_edit(editor))
        return;
    const DrivingPad *pad = &editor->pad;
    const SrStickParams *before = &editor->params.stick;
    const StickValues changed = stick_differences(&params->stick, before);
    const bool recentres = *pad->guid && (params->stick.centre_x != before->centre_x ||
                                          params->stick.centre_y != before->centre_y);
    SrParams tuned = *params;
    tuned.stick = *tuned_stick(editor);
    if (recentres || (changed && pad->is_calibrated)) {
        const SrStickParams own = pad->is_calibrated ? pad->stick : *before;
        const SrStickParams after = stick_merged(own, &params->stick, changed);
        recalibrate(editor, pad->guid, &after, &tuned, gesture);
    } else {
        tuned.stick = stick_merged(tuned.stick, &params->stick, changed);
        history_edit(&editor->history, &tuned, NULL, gesture);
    }
    editor_measure(editor);
}

void editor_calibrate(Editor *editor, const char *guid, const SrStickParams *stick) {
    if (!editor_may_edit(editor))
        return;
    SrParams tuned = editor->history.now.params;
    if (*guid) {
        recalibrate(editor, guid, stick, &tuned, 0);
    } else {
        tuned.stick = *stick;
        history_edit(&editor->history, &tuned, NULL, 0);
    }
    editor_measure(editor);
}

static void load(Editor *editor, const PresetRef *ref, bool takes_stick) {
    History *history = &editor->history;
    const SrStickParams *stick = tuned_stick(editor);
    char description[160];
    Tuning tuning;
    Error error;
    if (!editor_may_edit(editor))
        return;
    if (ref->kind == PRESET_RECENT ? !recent_read(history->folders, ref, stick, &tuning, &error)
                                   : !tuning_read(ref, stick, &tuning, &error)) {
        message_fail(editor->message, &error);
        return;
    }
    if (!takes_stick)
        tuning.params.stick = *stick;
    preset_describe(ref, description, sizeof description);
    message_say(editor->message, "Loaded %s%s. %s", ref->name,
                stick_differences(&tuning.params.stick, stick) ? ", with its stick values" : "",
                description);
    history_adopt(history, &tuning);
    editor_measure(editor);
}

void editor_load(Editor *editor, const PresetRef *ref) {
    load(editor, ref, true);
}

void editor_try(Editor *editor, const PresetRef *ref) {
    load(editor, ref, false);
}

void editor_reset_all(Editor *editor) {
    const Tuning defaults = tuning_default(editor->history.folders);
    editor_try(editor, &defaults.source);
}

void editor_load_named(Editor *editor, const char *wanted) {
    PresetRef ref;
    Error error;
    if (preset_find(editor->history.folders, wanted, &ref, &error))
        editor_load(editor, &ref);
    else
        message_fail(editor->message, &error);
}

void editor_undo(Editor *editor) {
    History *history = &editor->history;
    const Recalibration *change = &history_step(history, history->cursor)->recalibration;
    if (!editor_may_edit(editor))
        return;
    if (!history_undo(history))
        message_say(editor->message, "There is nothing to undo.");
    else if (*change->guid)
        set_calibration(editor, change->guid, &change->before);
    editor_measure(editor);
}

void editor_redo(Editor *editor) {
    History *history = &editor->history;
    const Recalibration *change = &history_step(history, history->cursor + 1)->recalibration;
    if (!editor_may_edit(editor))
        return;
    if (!history_redo(history))
        message_say(editor->message, "There is nothing to redo.");
    else if (*change->guid)
        set_calibration(editor, change->guid, &change->after);
    editor_measure(editor);
}
