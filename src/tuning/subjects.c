// Which rows each subject has, which of them show, and moving among them.
#include "tuning/tunables.h"

#include "formats/value.h"
#include "motion/scalar.h"

#include <string.h>

static const char *const MAIN_SECTIONS[SUBJECTS] = {"player", "jump", "enemy", "", "stick"};

// What decides the reach. The last three are nowhere else.
static const char *const LEVEL_KEYS[] = {"jump.height",  "player.max_speed", "player.view",
                                         "player.width", "player.height",    "units.tile"};
enum { FIRST_OF_LEVEL_ALONE = 3 };

static int place_in_level(int tunable) {
    int place = COUNT_OF(LEVEL_KEYS) - 1;
    while (place >= 0 && strcmp(tunable_param(tunable)->key, LEVEL_KEYS[place]) != 0)
        place--;
    return place;
}

static Subject home_of(int tunable) {
    if (tunable_is_fold(tunable))
        return (Subject)(tunable - FIRST_FOLD);
    if (tunable_is_figure(tunable))
        return figure_is_of_jump((Figure)(tunable - FIRST_FIGURE)) ? SUBJECT_JUMP : SUBJECT_RUN;
    if (place_in_level(tunable) >= FIRST_OF_LEVEL_ALONE)
        return SUBJECT_LEVEL;
    for (Subject subject = 0; subject < SUBJECTS; subject++)
        if (sr_param_in_section(tunable_param(tunable), MAIN_SECTIONS[subject]))
            return subject;
    return SUBJECT_ENEMIES; // the spawner's
}

// From above there is no jump, so that subject is left with the way back.
static bool has(Subject subject, int tunable) {
    return subject == home_of(tunable) ||
           (subject == SUBJECT_LEVEL && place_in_level(tunable) >= 0) ||
           (subject == SUBJECT_JUMP && tunable == tunable_for_key("player.view"));
}

Subject subject_of(const Editor *editor) {
    return has(editor->chosen, editor->selected) ? editor->chosen : home_of(editor->selected);
}

bool subject_is_unfolded(const Editor *editor) {
    return editor->unfolded >> subject_of(editor) & 1;
}

void subject_toggle_fold(Editor *editor) {
    editor->unfolded ^= 1 << subject_of(editor);
}

// Brake and friction are one value. An engine with a constant rate knows it as friction.
static bool is_the_other_name(const Editor *editor, int tunable) {
    const int brake = tunable_for_key("player.brake");
    const int friction = tunable_for_key("player.friction");
    const bool as_friction =
        editor->selected == friction ||
        (editor->selected != brake && editor_params(editor)->player.model == SR_MODEL_LINEAR);
    return tunable == (as_friction ? brake : friction);
}

static bool can_matter(const Editor *editor, int tunable) {
    return tunable == editor->selected ||
           (sr_param_applies(editor_params(editor), tunable_param(tunable)) &&
            !is_the_other_name(editor, tunable));
}

// Whatever is worked out from other values changes with them, and would soon all be out.
static bool was_changed(const Editor *editor, int tunable) {
    const int stored =
        tunable == tunable_for_key("player.friction") ? tunable_for_key("player.brake") : tunable;
    return !tunable_is_figure(stored) && !tunable_param(stored)->read &&
           !tunable_is_default(editor, stored);
}

static void add(TunableList *list, const Editor *editor, int tunable) {
    if (tunable == editor->selected)
        list->selected = list->count;
    list->tunables[list->count++] = tunable;
}

// The rare rows come after their fold, so that it stays where it is as it opens.
static TunableList rows_of(const Editor *editor, Subject subject) {
    TunableList list = {0};
    TunableList rare = {0};
    for (int i = 0; subject == SUBJECT_LEVEL && i < COUNT_OF(LEVEL_KEYS); i++)
        if (can_matter(editor, tunable_for_key(LEVEL_KEYS[i])))
            add(&list, editor, tunable_for_key(LEVEL_KEYS[i]));
    for (int tunable = 0; subject != SUBJECT_LEVEL && tunable < FIRST_FOLD; tunable++) {
        const bool is_figure = tunable_is_figure(tunable);
        const bool exists = is_figure ? tunable_param(tunable) != NULL
                                      : tunable < sr_params_end() - sr_params_begin();
        if (exists && has(subject, tunable) && can_matter(editor, tunable))
            add(is_figure || tunable_param(tunable)->is_rare ? &rare : &list, editor, tunable);
    }
    const int fold = FIRST_FOLD + (int)subject;
    if (rare.count > 0 || fold == editor->selected)
        add(&list, editor, fold);
    for (const int *it = rare.tunables; it < rare.tunables + rare.count; it++)
        if (tunable_value(editor, fold) != 0 || *it == editor->selected || was_changed(editor, *it))
            add(&list, editor, *it);
        else
            list.folded++;
    return list;
}

TunableList tunables_list(const Editor *editor) {
    return rows_of(editor, subject_of(editor));
}

void subject_choose(Editor *editor, Subject subject) {
    if (!has(subject, editor->selected))
        editor->selected = rows_of(editor, subject).tunables[0];
    editor->chosen = subject;
}

void tunables_select_next(Editor *editor, int direction) {
    TunableList list = tunables_list(editor);
    int place = list.selected + direction;
    editor->chosen = subject_of(editor);
    if (place < 0 || place == list.count) {
        editor->chosen = (Subject)wrap_int((int)editor->chosen + direction, SUBJECTS);
        list = rows_of(editor, editor->chosen);
        place = direction > 0 ? 0 : list.count - 1;
    }
    editor->selected = list.tunables[place];
}

TunableName tunable_name(int tunable, Subject subject) {
    const SrParam *param = tunable_param(tunable);
    const bool is_plain =
        tunable_is_figure(tunable) || sr_param_in_section(param, MAIN_SECTIONS[subject]) ||
        sr_param_in_section(param, "units") ||
        (sr_param_in_section(param, "player") && !strstr("width height", param_name(param)));
    TunableName name;
    FORMAT(name.text, "%s", is_plain ? param_name(param) : param->key);
    for (char *mark; (mark = strpbrk(name.text, "._"));)
        *mark = ' ';
    return name;
}
