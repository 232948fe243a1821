#include "io/tuning.h"

#include "base/random.h"
#include "io/ini.h"
#include "io/value.h"
#include "motion/scalar.h"

#include <string.h>
#include <time.h>

bool version_read(const PresetRef *ref, const SrStickParams *stick, Version *version,
                  Error *error) {
    const uint64_t stamp = os_stamp(ref->path.text);
    Preset preset;
    if (!preset_read(ref->path.text, stick, &preset, error))
        return false;
    *version = (Version){preset.params, *ref, preset.params, stamp};
    return true;
}

bool version_override(Version *version, const Overrides *overrides, const Folders *folders,
                      Error *error) {
    const SrStickParams stick = version->params.stick;
    PresetRef ref;
    if (overrides->preset && (!shelf_find(folders, overrides->preset, &ref, error) ||
                              !version_read(&ref, &stick, version, error)))
        return false;
    for (int i = 0; i < overrides->set_count; i++)
        if (!value_assign(&version->params, overrides->sets[i], error))
            return FAIL_AT(error, "--set");
    return true;
}

static void become(Tuning *tuning, const Version *version) {
    if (strcmp(version->source.path.text, tuning->now.source.path.text) != 0)
        tuning->watched_stamp = os_stamp(version->source.path.text);
    tuning->now = *version;
    tuning->history[tuning->cursor % UNDO_STEPS] = *version;
}

bool tuning_start(Tuning *tuning, const Folders *folders, Error *error) {
    tuning->folders = folders;
    tuning->writer =
        (uint32_t)hash_mix(hash_mix((uint64_t)time(NULL), (uint64_t)clock()), (uintptr_t)tuning);
    const Path path = shelf_autosave_path(folders);
    const uint64_t stamp = os_stamp(path.text);
    Preset saved;
    const bool restored = stamp && preset_read(path.text, NULL, &saved, error);
    Version version = {sr_params_default(), {.name = "custom"}, sr_params_default(), 0};
    PresetRef ref;
    Error ignored; // the preset behind an autosave may be long gone; its values are all here
    if (shelf_find(folders, restored ? saved.based_on : "post", &ref, &ignored))
        version_read(&ref, NULL, &version, &ignored);
    if (restored) {
        version.params = saved.params;
        // The file may have been edited since, or be another of the same name: saving must ask.
        version.stamp = version_is_modified(&version) ? 0 : version.stamp;
        tuning->autosave_stamp = stamp;
    }
    become(tuning, &version);
    return restored || !stamp;
}

static void push(Tuning *tuning, const Version *version, int gesture) {
    if (gesture == 0 || gesture != tuning->gesture)
        tuning->cursor++;
    tuning->last = tuning->cursor;
    tuning->first = max_int(tuning->first, tuning->last - UNDO_STEPS + 1);
    tuning->gesture = gesture;
    become(tuning, version);
}

void tuning_override(Tuning *tuning, const Version *version) {
    tuning->overridden = version_is_modified(&tuning->now);
    push(tuning, version, 0);
}

void tuning_edit(Tuning *tuning, const SrParams *params, int gesture) {
    if (sr_params_equal(params, &tuning->now.params))
        return;
    Version version = tuning->now;
    version.params = *params;
    push(tuning, &version, gesture);
    tuning->unsaved = true;
}

void tuning_adopt(Tuning *tuning, const Version *version) {
    push(tuning, version, 0);
    tuning->unsaved = true;
}

bool tuning_load(Tuning *tuning, const PresetRef *ref, Error *error) {
    Version version;
    if (!version_read(ref, &tuning->now.params.stick, &version, error))
        return false;
    tuning_adopt(tuning, &version);
    return true;
}

static bool travel(Tuning *tuning, int step) {
    if (step < tuning->first || step > tuning->last)
        return false;
    const Version version = tuning->history[step % UNDO_STEPS];
    tuning->cursor = step;
    tuning->gesture = 0;
    tuning->unsaved = true;
    become(tuning, &version);
    return true;
}

bool tuning_undo(Tuning *tuning) {
    return travel(tuning, tuning->cursor - 1);
}

bool tuning_redo(Tuning *tuning) {
    return travel(tuning, tuning->cursor + 1);
}

bool version_is_modified(const Version *version) {
    SrParams loaded = version->as_loaded;
    loaded.stick = version->params.stick;
    return !sr_params_equal(&loaded, &version->params);
}

#define WRITER "; Autosaved by window "

// An autosave that this copy did not read is another window's, or is broken. It becomes a preset.
static bool rescue_autosave(Tuning *tuning, const char *path, Error *error) {
    const uint64_t stamp = os_stamp(path);
    if (!stamp || stamp == tuning->autosave_stamp)
        return true;
    Text text = {0};
    char writer[sizeof tuning->rescued_writer];
    bool kept = file_read(path, 64, &text, error);
    FORMAT(writer, "%.*s", kept ? (int)strcspn(text.data, "\n") : 0, kept ? text.data : "");
    // A window that goes on tuning replaces its own earlier rescue, and no other's.
    const bool again = strstr(writer, WRITER) && strcmp(writer, tuning->rescued_writer) == 0;
    kept = kept && (again ? os_replace(tuning->rescued.text, text.data, text.length, error)
                          : file_save_new(tuning->folders, "presets/", "rescued", "ini", &text,
                                          &tuning->rescued, error));
    FORMAT(tuning->rescued_writer, "%s", kept ? writer : "");
    text_free(&text);
    return kept;
}

static bool keep_overridden(Tuning *tuning, const char *path, Error *error) {
    Text text = {0};
    Path kept;
    if (tuning->overridden && os_stamp(path))
        tuning->overridden =
            !file_read(path, 64, &text, error) ||
            !path_for_saving(tuning->folders, "presets/", "previous-autosave.ini", &kept, error) ||
            !os_replace(kept.text, text.data, text.length, error);
    else
        tuning->overridden = false;
    text_free(&text);
    return !tuning->overridden;
}

bool tuning_autosave(Tuning *tuning, Error *error) {
    Path path;
    if (!tuning->unsaved)
        return true;
    if (!path_for_saving(tuning->folders, "", "autosave.ini", &path, error))
        return false;
    const char *name = tuning->now.source.name;
    Text text = {0};
    text_printf(&text, WRITER "%08x\n" INI_VERSION_HEADER "preset = \"%s\"\n",
                (unsigned)tuning->writer, strchr(name, '"') ? "" : name);
    preset_write(&text, &tuning->now.params, true);
    const int lock = os_lock(tuning->folders->user);
    tuning->unsaved = !keep_overridden(tuning, path.text, error) ||
                      !rescue_autosave(tuning, path.text, error) ||
                      !os_replace(path.text, text.data, text.length, error);
    if (!tuning->unsaved)
        tuning->autosave_stamp = os_stamp(path.text);
    os_unlock(lock);
    text_free(&text);
    return !tuning->unsaved;
}

static bool write_preset(const char *path, const SrParams *params, Error *error) {
    Text old = {0};
    Text text = {0};
    bool ready = !os_stamp(path) || file_read(path, 1, &old, error);
    if (old.length > 0) {
        ready = ready && (preset_update(&text, path, &old, params, error) ||
                          FAIL_AT(error, "mend that file or choose another name"));
    } else {
        text_printf(&text, INI_VERSION_HEADER);
        preset_write(&text, params, false);
    }
    const bool written = ready && os_replace(path, text.data, text.length, error);
    text_free(&old);
    text_free(&text);
    return written;
}

static bool is_autosave(const Tuning *tuning, const PresetRef *ref) {
    return strcmp(ref->path.text, shelf_autosave_path(tuning->folders).text) == 0;
}

SaveResult tuning_save_as(Tuning *tuning, const char *name, bool may_replace, Error *error) {
    Version version = {tuning->now.params, tuning->now.source, tuning->now.params, 0};
    const PresetRef *ref = &version.source;
    const bool own = !ref->built_in && *ref->path.text && strcmp(name, ref->name) == 0 &&
                     !is_autosave(tuning, ref);
    if (!own && !shelf_place(tuning->folders, name, &version.source, error))
        return SAVE_FAILED;
    const int lock = os_lock(tuning->folders->user);
    const uint64_t stamp = os_stamp(ref->path.text);
    SaveResult result = SAVE_WOULD_REPLACE;
    if (may_replace || !stamp || (own && stamp == tuning->now.stamp))
        result = write_preset(ref->path.text, &version.params, error) ? SAVE_DONE : SAVE_FAILED;
    os_unlock(lock);
    if (result == SAVE_DONE) {
        tuning->watched_stamp = version.stamp = os_stamp(ref->path.text);
        become(tuning, &version);
        tuning->unsaved = true;
    }
    return result;
}

ReloadResult tuning_watch(Tuning *tuning, Error *error) {
    const PresetRef *source = &tuning->now.source;
    const uint64_t stamp = os_stamp(source->path.text);
    const bool settled = stamp == tuning->settling_stamp;
    tuning->settling_stamp = stamp;
    if (!stamp || stamp == tuning->watched_stamp || !settled || is_autosave(tuning, source))
        return RELOAD_NONE;
    tuning->watched_stamp = stamp;
    Text text = {0};
    Preset preset = {0};
    // A file with no values yet is one that an editor has only begun to save.
    const bool ok = file_read(source->path.text, 1, &text, error) &&
                    (text.length == 0 || preset_parse(source->path.text, &text,
                                                      &tuning->now.params.stick, &preset, error));
    text_free(&text);
    if (!ok)
        return RELOAD_FAILED;
    if (preset.count == 0)
        return RELOAD_NONE;
    SrParams before = tuning->now.as_loaded;
    before.stick = tuning->now.params.stick;
    if (sr_params_equal(&before, &preset.params)) { // only touched, or only its comments changed
        tuning->now.stamp = tuning->now.stamp ? stamp : 0;
        return RELOAD_NONE;
    }
    tuning_adopt(tuning, &(Version){preset.params, *source, preset.params, stamp});
    return RELOAD_DONE;
}
