#include "tuning/tuning.h"

#include "base/ini.h"
#include "formats/value.h"

#include <string.h>

// Sets of the stick's values, for taking some from one place and the rest from another.

StickValues stick_differences(const SrStickParams *a, const SrStickParams *b) {
    const SrParams first = {.stick = *a};
    const SrParams second = {.stick = *b};
    StickValues different = 0;
    StickValues bit = 1;
    for (const SrParam *param = sr_params_begin(); param != sr_params_end(); param++) {
        if (!sr_param_in_section(param, "stick"))
            continue;
        if (sr_param_get(&first, param) != sr_param_get(&second, param))
            different |= bit;
        bit <<= 1;
    }
    return different;
}

SrStickParams stick_merged(SrStickParams to, const SrStickParams *from, StickValues which) {
    const SrParams source = {.stick = *from};
    SrParams merged = {.stick = to};
    for (const SrParam *param = sr_params_begin(); param != sr_params_end(); param++) {
        if (!sr_param_in_section(param, "stick"))
            continue;
        if (which & 1)
            sr_param_set(&merged, param, sr_param_get(&source, param));
        which >>= 1;
    }
    return merged.stick;
}

Tuning tuning_default(const Folders *folders) {
    const SrParams defaults = sr_params_default();
    const PresetRef post = {"post", path_in(folders->assets, "presets/post.ini"), PRESET_BUILT_IN};
    return (Tuning){defaults, post, defaults, .version = 0};
}

bool tuning_read(const PresetRef *ref, const SrStickParams *stick, Tuning *tuning, Error *error) {
    const uint64_t version = os_version(ref->path.text);
    const SrStickParams defaults = sr_params_default().stick;
    Preset preset;
    if (!preset_read(ref->path.text, NULL, &preset, error))
        return false;
    const SrStickParams *in_file = &preset.params.stick;
    const SrStickParams merged =
        stick_merged(stick ? *stick : defaults, in_file, stick_differences(in_file, &defaults));
    *tuning = (Tuning){preset.params, *ref, preset.params, .version = version};
    tuning->params.stick = merged;
    return true;
}

Tuning tuning_based_on(const Folders *folders, const char *name, const SrParams *params) {
    Tuning tuning = {.source.name = "custom", .as_loaded = sr_params_default()};
    PresetRef ref;
    Error ignored; // the preset may be long gone; its values are all here
    if (preset_find_named(folders, name, &ref, &ignored))
        tuning_read(&ref, NULL, &tuning, &ignored);
    tuning.params = *params;
    // The file may have been edited since, or be another of the same name: saving must ask.
    if (tuning_is_modified(&tuning))
        tuning.version = 0;
    return tuning;
}

bool tuning_override(Tuning *tuning, const Overrides *overrides, const Folders *folders,
                     Error *error) {
    const SrStickParams stick = tuning->params.stick;
    PresetRef ref;
    if (overrides->preset && (!preset_find(folders, overrides->preset, &ref, error) ||
                              !tuning_read(&ref, &stick, tuning, error)))
        return false;
    return assignments_set_all(&tuning->params, overrides->sets, overrides->set_count, error) ||
           FAIL_AT(error, "--set");
}

bool tuning_is_modified(const Tuning *tuning) {
    SrParams loaded = tuning->as_loaded;
    loaded.stick = tuning->params.stick;
    return !sr_params_equal(&loaded, &tuning->params);
}

const char *tuning_live_name(const Tuning *tuning) {
    return *tuning->stands_in_for ? tuning->stands_in_for : tuning->source.name;
}

TuningName tuning_name(const Tuning *tuning) {
    TuningName name;
    FORMAT(name.text, "%s%s", tuning->source.name, tuning_is_modified(tuning) ? "*" : "");
    return name;
}

static void write_changes(Text *out, const Tuning *tuning) {
    const char *joint = " with";
    text_printf(out, "; %s", tuning->source.name);
    for (const SrParam *param = sr_params_begin(); param != sr_params_end(); param++) {
        const double value = sr_param_get(&tuning->params, param);
        if (param->read || sr_param_in_section(param, "stick") ||
            value == sr_param_get(&tuning->as_loaded, param))
            continue;
        if (param->choices)
            text_printf(out, "%s %s %s", joint, param->key, value_text(param, value).text);
        else
            text_printf(out, "%s %s %g", joint, param->key, value);
        joint = ",";
    }
    text_printf(out, "\n");
}

void tuning_write_source(Text *out, const Tuning *tuning) {
    const char *name = tuning->source.name;
    text_printf(out, "preset = \"%s\"\n", strchr(name, '"') ? "" : name);
}

void tuning_write(Text *out, const Tuning *tuning) {
    write_changes(out, tuning);
    text_printf(out, INI_VERSION_HEADER);
    tuning_write_source(out, tuning);
    preset_write(out, &tuning->params, true);
}
