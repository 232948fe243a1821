// The tunings behind a timeline's ghosts, in its order. The first is B, of an A/B comparison.
#include "screens/lab/lab.h"
#include "tuning/tunables.h"

static bool is_name_taken(const Timeline *timeline, const char *name) {
    for (int i = 1; i < timeline->ghost_count; i++)
        if (strcmp(timeline->ghosts[i].name, name) == 0)
            return true;
    return false;
}

// The number of a repeat comes first, where a name that is cut short keeps it.
static void name_b(Timeline *timeline, const char *name) {
    static const char *const REPEATS[MAX_GHOSTS] = {"", "2nd ", "3rd ", "4th "};
    Ghost *b = &timeline->ghosts[0];
    for (int i = 0; i < MAX_GHOSTS; i++) {
        FORMAT(b->name, "%s%s", REPEATS[i], name);
        if (!is_name_taken(timeline, b->name))
            return;
    }
}

static void set_b(Ghosts *ghosts, Timeline *timeline, const Tuning *tuning) {
    ghosts->tunings[0] = *tuning;
    ghosts->feels[0] = feel_measure(&tuning->params);
    ghosts->swap_step = 0;
    ghosts->is_first_race = false;
    timeline->ghosts[0].params = tuning->params;
    name_b(timeline, tuning_name(tuning).text);
}

static void add_b(Ghosts *ghosts, Timeline *timeline, const Tuning *tuning) {
    memmove(ghosts->tunings + 1, ghosts->tunings, (MAX_GHOSTS - 1) * sizeof *ghosts->tunings);
    memmove(ghosts->feels + 1, ghosts->feels, (MAX_GHOSTS - 1) * sizeof *ghosts->feels);
    timeline_pin(timeline, &(Ghost){.params = tuning->params});
    set_b(ghosts, timeline, tuning);
}

void ghosts_clear(Ghosts *ghosts, Timeline *timeline) {
    timeline->ghost_count = 0;
    ghosts->swap_step = 0;
    ghosts->is_first_race = false;
}

// The user's own first ghost takes the place of one that they did not ask for.
void ghosts_pin(Ghosts *ghosts, Timeline *timeline, const Tuning *tuning, Message *message) {
    if (ghosts->is_first_race)
        ghosts_clear(ghosts, timeline);
    add_b(ghosts, timeline, tuning);
    message_say(message, "Pinned %s as ghost B: it runs on your input.", timeline->ghosts[0].name);
}

// False if the player's acceleration is constant too, or if there can be no such rival.
static bool set_rival(Ghosts *ghosts, Timeline *timeline, const Editor *editor) {
    const double ticks = editor->feel.figures[TOP_TICKS];
    Tuning constant = {.params = *editor_params(editor)};
    SrPlayerParams *player = &constant.params.player;
    if (player->model == SR_MODEL_LINEAR ||
        !sr_param_set(&constant.params, sr_param_find("player.acceleration"),
                      player->max_speed / ticks))
        return false;
    player->model = SR_MODEL_LINEAR;
    // It stops as soon as the player too, if it can, so that only the shape of the change differs.
    sr_param_set(&constant.params, sr_param_find("player.brake"),
                 ticks / editor->feel.figures[STOP_TICKS]);
    constant.as_loaded = constant.params;
    FORMAT(constant.source.name, "constant");
    if (timeline->ghost_count == 0)
        add_b(ghosts, timeline, &constant);
    else if (!sr_params_equal(&constant.params, &ghosts->tunings[0].params))
        set_b(ghosts, timeline, &constant);
    ghosts->is_first_race = true;
    return true;
}

void ghosts_follow_race(Ghosts *ghosts, Timeline *timeline, const Editor *editor) {
    if (ghosts->is_first_race &&
        (subject_of(editor) != SUBJECT_RUN || !set_rival(ghosts, timeline, editor)))
        timeline->ghost_count = 0;
}

void ghosts_swap(Ghosts *ghosts, Timeline *timeline, Editor *editor) {
    if (timeline->ghost_count == 0) {
        message_say(editor->message, "Pin a ghost first, to have something to swap with.");
        return;
    }
    if (!editor_may_edit(editor))
        return;
    History *history = &editor->history;
    Tuning incoming = ghosts->tunings[0];
    incoming.params.stick = history->now.params.stick;
    FORMAT(incoming.stands_in_for, "%s", tuning_live_name(&history->now));
    set_b(ghosts, timeline, &history->now);
    history_adopt(history, &incoming);
    ghosts->swapped_in = incoming;
    ghosts->swap_step = history->cursor;
    timeline_regroup(timeline);
    message_say(editor->message, "You are now %s, and ghost B is %s.", editor_name(editor).text,
                timeline->ghosts[0].name);
}

void ghosts_follow_undo(Ghosts *ghosts, Timeline *timeline, Editor *editor) {
    if (editor->history.cursor >= ghosts->swap_step)
        return;
    set_b(ghosts, timeline, &ghosts->swapped_in);
    message_say(editor->message, "Swapped back.");
}
