// The Lab screen: its keys and its menu.

#include "screens/lab/lab.h"
#include "screens/lab/lab_view.h"
#include "tuning/tunables.h"

#include <math.h>

enum { SCRUB_TICKS = SR_TICKS_PER_SECOND / 2, SPEEDS = 4 };

static void close_screen(void *self, const Host *host) {
    (void)host;
    lab_free(self);
    place_free(&((Lab *)self)->place);
}

static bool open_level(void *self, const Host *host, const LevelRequest *request, Error *error) {
    return lab_open_level(self, host, request, error);
}

static void race_if_first_visit(Lab *lab, const Host *host) {
    Settings *settings = &host->devices->settings;
    if (settings->lab_visited || lab->level || lab->timeline.ghost_count > 0)
        return;
    lab->ghosts.is_first_race = true;
    ghosts_follow_race(&lab->ghosts, &lab->timeline, host->editor);
    const Settings before = *settings;
    Error unsaved; // which only means another race next time
    settings->lab_visited = true;
    settings_save(&before, settings, &host->system->folders, &unsaved);
}

static void enter(void *self, const Host *host) {
    Lab *lab = self;
    if (!lab->started) {
        const Settings *settings = &host->devices->settings;
        host->editor->unfolded |= settings->lab_unfolded;
        if (!lab->level && subject_of(host->editor) == SUBJECT_RUN)
            subject_choose(host->editor, settings->lab_subject);
    }
    if (!lab->started || run_is_watched(host->run))
        lab_restart(lab, host->run);
    lab_ask_about_level(lab, host);
    race_if_first_visit(lab, host);
}

// A loop goes on, so that a preset can be edited in another window and watched in this one.
static void interrupt(void *self, const Host *host) {
    Lab *lab = self;
    (void)host;
    lab->frozen |= !lab->looping;
}

static void wake_for_movement(Lab *lab, const Menu *menu) {
    if (menu_is_open(menu))
        return;
    lab->frozen = lab->lens.is_parked = lab->guide.is_followed = false;
}

// Going to a level or to the flat floor changes the subject.
static void follow_subject(Lab *lab, const Host *host) {
    if (lab_is_in_level(lab) && !lab->was_in_level)
        subject_choose(host->editor, SUBJECT_LEVEL);
    else if (!lab_is_in_level(lab) && lab->was_in_level &&
             subject_of(host->editor) == SUBJECT_LEVEL)
        subject_choose(host->editor, SUBJECT_RUN);
    lab->was_in_level = lab_is_in_level(lab);
    Settings *settings = &host->devices->settings;
    const Settings before = *settings;
    Error unsaved; // the Lab would only open on its first subject
    settings->lab_subject = subject_of(host->editor);
    settings->lab_unfolded = host->editor->unfolded;
    if (settings->lab_subject != before.lab_subject ||
        settings->lab_unfolded != before.lab_unfolded)
        settings_save(&before, settings, &host->system->folders, &unsaved);
}

static Pace update(void *self, const Host *host) {
    Lab *lab = self;
    const bool pushed = pads_push_left_stick(&host->devices->pads);
    if (pushed && !lab->stick_pushed)
        wake_for_movement(lab, host->menu);
    lab->stick_pushed = pushed;
    follow_subject(lab, host);
    ghosts_follow_race(&lab->ghosts, &lab->timeline, host->editor);
    ghosts_follow_undo(&lab->ghosts, &lab->timeline, host->editor);
    lab_follow_tuning(lab, host->editor);
    const bool changed = lab_update_level(lab, host);
    const bool was_seeking = !timeline_has_arrived(&lab->timeline);
    timeline_catch_up(&lab->timeline);
    return (Pace){.speed = lab->frozen || menu_is_open(host->menu) ? 0 : lab_speed(lab),
                  .changed = changed || was_seeking};
}

static void tick(void *self, const Host *host, TickInput input) {
    lab_tick(self, host->run, input);
}

static bool act_on_time(Lab *lab, Run *run, Command command) {
    const int cursor = lab->timeline.cursor;
    switch (command.action) {
    case ACTION_RETRY:
        run_stop_watching(run);
        lab_restart(lab, run);
        break;
    case ACTION_FREEZE: lab->frozen = !lab->frozen; break;
    case ACTION_STEP_BACK: lab_scrub(lab, cursor - 1); break;
    case ACTION_STEP_ON: lab_step_on(lab, run); break;
    case ACTION_SCRUB_BACK: lab_scrub(lab, cursor - SCRUB_TICKS); break;
    case ACTION_SCRUB_ON: lab_scrub(lab, cursor + SCRUB_TICKS); break;
    case ACTION_SCRUB_TO: lab_scrub(lab, command.argument); break;
    case ACTION_SLOW: lab->slowness = (lab->slowness + 1) % SPEEDS; break;
    case ACTION_LOOP: lab_toggle_loop(lab, run); break;
    default: return false;
    }
    return true;
}

static bool act_on_ghosts(Lab *lab, Editor *editor, Command command) {
    Timeline *timeline = &lab->timeline;
    switch (command.action) {
    case ACTION_PIN:
        ghosts_pin(&lab->ghosts, timeline, command.tuning ? command.tuning : &editor->history.now,
                   editor->message);
        break;
    case ACTION_SWAP: ghosts_swap(&lab->ghosts, timeline, editor); break;
    case ACTION_REGROUP: timeline_regroup(timeline); break;
    case ACTION_UNPIN: ghosts_clear(&lab->ghosts, timeline); break;
    default: return false;
    }
    return true;
}

// `command.at` counts from where spawn.x and spawn.y do.
static void drag_spawner(Editor *editor, Command command) {
    SrParams params = *editor_params(editor);
    if (command.action == ACTION_MOVE_SPAWNER) {
        params.spawn.x = round(clamp(command.at.x, 0, STAGE_WIDTH));
        params.spawn.y = round(clamp(command.at.y, 0, STAGE_HEIGHT));
    } else {
        const SrVec aim = {command.at.x - params.spawn.x, command.at.y - params.spawn.y};
        params.enemy.direction = round(sr_direction(aim)) + 0.0; // + 0.0 turns -0 into 0
    }
    editor_set(editor, &params, command.gesture);
}

static bool act(void *self, const Host *host, Command command) {
    Lab *lab = self;
    lab_follow_tuning(lab, host->editor);
    switch (command.action) {
    case ACTION_LEFT:
    case ACTION_RIGHT:
    case ACTION_UP:
    case ACTION_DOWN:
    case ACTION_JUMP: wake_for_movement(lab, host->menu); return true;
    case ACTION_MARKS: lab->marks = (lab->marks + 1) % MARKS_KINDS; return true;
    case ACTION_ARCS: lab->shows_arcs = !lab->shows_arcs; return true;
    case ACTION_MOVE_SPAWNER:
    case ACTION_AIM_SPAWNER: drag_spawner(host->editor, command); return true;
    default:
        return act_on_time(lab, host->run, command) || act_on_ghosts(lab, host->editor, command) ||
               lab_act_on_level(lab, host, command);
    }
}

static void hear(void *self, const Host *host, const SDL_Event *event) {
    (void)host;
    if (event && event->type == SDL_RENDER_DEVICE_RESET)
        tile_art_forget(&((Lab *)self)->place.art);
}

static void fill_menu(const void *self, const Host *host, Page page) {
    lab_fill_menu(self, editor_params(host->editor), host->menu, page);
}

static void draw(const void *self, const Scene *scene, Ui *ui) {
    lab_draw(self, scene, ui);
}

static Timeline *timeline(void *self) {
    return &((Lab *)self)->timeline;
}

const Screen LAB_SCREEN = {
    .name = "lab",
    .title = "Lab",
    .invitation = "Lab: compare and solve",
    .first_tunable = "player.acceleration",
    .scope = SCOPE_LAB,
    .main_actions =
        (const Action[]){ACTION_LEFT, ACTION_RIGHT, ACTION_JUMP, ACTION_INCREASE, ACTION_PIN,
                         ACTION_SCRUB_BACK, ACTION_LEVEL, ACTION_ARCS, ACTION_NONE},
    .size = sizeof(Lab),
    .close = close_screen,
    .open_level = open_level,
    .enter = enter,
    .interrupt = interrupt,
    .update = update,
    .tick = tick,
    .act = act,
    .hear = hear,
    .fill_menu = fill_menu,
    .draw = draw,
    .timeline = timeline,
};
