#include "screens/play/private.h"

const Character CAST[CHARACTERS + 1] = {
    {"light", "Swift", "Quick and floaty. Starts and stops at once."},
    {"post", "Runner", "Eases into a run, and slides a little to a stop."},
    {"heavy", "Knight", "Slow to start, hard to turn, and quick to fall."},
    {"", "Your tuning", "What you last tuned. It is kept, whoever you choose."},
};

bool cast_open(Cast *cast, const Folders *folders, Error *error) {
    for (int i = 0; i < CHARACTERS; i++) {
        PresetRef ref = {.path = path_in(folders->assets, "presets/%s.ini", CAST[i].preset),
                         .kind = PRESET_BUILT_IN};
        FORMAT(ref.name, "%s", CAST[i].preset);
        if (!tuning_read(&ref, NULL, &cast->tunings[i], error))
            return false;
    }
    return true;
}

int cast_identify(const Cast *cast, const SrParams *params) {
    for (int i = 0; i < CHARACTERS; i++) {
        SrParams theirs = cast->tunings[i].params;
        theirs.stick = params->stick;
        if (sr_params_equal(&theirs, params))
            return i;
    }
    return OWN_TUNING;
}

Hero cast_hero(const Cast *cast, const Editor *editor) {
    const int character = cast_identify(cast, editor_params(editor));
    const bool by_source = character == OWN_TUNING && !editor->replayed;
    return hero_named(by_source ? editor->history.now.source.name : CAST[character].preset);
}

const Tuning *cast_own_tuning(const Cast *cast, History *history) {
    for (int step = history->cursor; step >= history->first; step--) {
        const Tuning *tuning = &history_step(history, step)->tuning;
        if (cast_identify(cast, &tuning->params) == OWN_TUNING)
            return tuning;
    }
    return NULL;
}

void cast_choose(const Cast *cast, Editor *editor, int character) {
    History *history = &editor->history;
    const Tuning *chosen =
        character == OWN_TUNING ? cast_own_tuning(cast, history) : &cast->tunings[character];
    if (!chosen || cast_identify(cast, &history->now.params) == character)
        return;
    // A step from an earlier start knows its preset only by name.
    Tuning tuning = *chosen->source.path.text
                        ? *chosen
                        : tuning_based_on(history->folders, chosen->source.name, &chosen->params);
    tuning.params.stick = history->now.params.stick;
    history_adopt(history, &tuning);
    editor_measure(editor);
}
