// The preset file behind the tuning in force: saving to one, and following edits made to it.
#include "tuning/editor.h"

#include "base/ini.h"
#include "tuning/tuning.h"

#include <string.h>

static bool write_preset(const Tuning *tuning, const char *path, Error *error) {
    const char *source = tuning->source.path.text;
    const PresetOutput output = {.params = &tuning->params,
                                 .destination = path,
                                 .source = os_version(source) ? source : NULL,
                                 .opening = INI_VERSION_HEADER};
    Text text = {0};
    const bool written =
        preset_compose(&text, &output, error) && os_replace(path, text.data, text.length, error);
    text_free(&text);
    return written;
}

SaveResult history_save_as(History *history, const char *name, bool may_replace, Error *error) {
    const Tuning *now = &history->now;
    PresetRef ref = now->source;
    const bool is_source = ref.kind == PRESET_OWN && *ref.path.text && strcmp(name, ref.name) == 0;
    if (!is_source && !preset_place(history->folders, name, &ref, error))
        return SAVE_FAILED;
    const int lock = os_lock(history->folders->user);
    const uint64_t version = os_version(ref.path.text);
    SaveResult result = SAVE_WOULD_REPLACE;
    Tuning saved;
    if (may_replace || !version || (is_source && version == now->version))
        result = write_preset(now, ref.path.text, error) && tuning_read(&ref, NULL, &saved, error)
                     ? SAVE_DONE
                     : SAVE_FAILED;
    os_unlock(lock);
    if (result != SAVE_DONE)
        return result;
    saved.params = now->params;
    FORMAT(saved.stands_in_for, "%s", tuning_live_name(now));
    history_amend(history, &saved);
    history->watched = (WatchedFile){ref.path, saved.version, false};
    history->unsaved = true;
    return SAVE_DONE;
}

ReloadResult history_watch(History *history, Error *error) {
    const Tuning *now = &history->now;
    const char *path = now->source.path.text;
    if (now->source.kind == PRESET_AUTOSAVE || !watch_was_saved(&history->watched) ||
        !history->watched.version)
        return RELOAD_NONE;
    Text text = {0};
    Preset preset = {0};
    // A file with no values yet is one that an editor has only begun to save.
    const bool read = file_read(path, 1, &text, error) &&
                      (text.length == 0 || preset_parse(path, &text, NULL, &preset, error));
    text_free(&text);
    if (!read)
        return RELOAD_FAILED;
    if (preset.count == 0)
        return RELOAD_NONE;
    if (sr_params_equal(&now->as_loaded, &preset.params)) { // only its comments have changed
        history->now.version = now->version ? history->watched.version : 0;
        return RELOAD_NONE;
    }
    // Of the stick's values, only one that has just been changed in the file is meant.
    const SrStickParams *in_file = &preset.params.stick;
    Tuning reloaded = {preset.params, now->source, preset.params,
                       .version = history->watched.version};
    reloaded.params.stick =
        stick_merged(now->params.stick, in_file, stick_differences(in_file, &now->as_loaded.stick));
    history_adopt(history, &reloaded);
    return RELOAD_DONE;
}
