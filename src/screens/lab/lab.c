#include "screens/lab/lab.h"

enum {
    LOOP_TICKS = 4 * SR_TICKS_PER_SECOND,
    LOOP_LEAD_IN = 20, // of standing still, before the first input
    LOOP_TAIL = SR_TICKS_PER_SECOND,
};

static void start_run(Lab *lab, Run *run) {
    if (!run_is_watched(run)) // playing on in an old replay's level
        lab->replayed.stage.rules = RULES_NOW;
    run_start(run, &lab->timeline, MODE_LAB, lab->level, run->is_recorded ? &lab->recording : NULL);
    lab->effects = (Effects){0};
    lab->applied = run->editor->history.now.params;
    lab->started = true;
}

static void start_replay(Lab *lab, Run *run) {
    const Replay *replay = &run->watched;
    lab_forget_level(lab);
    level_copy(&lab->replayed, &replay->level);
    lab->level = &lab->replayed;
    lab->lens = (Lens){0};
    start_run(lab, run);
    timeline_start(&lab->timeline, MODE_LAB, lab->level, replay->seed, &replay->initial);
}

void lab_restart(Lab *lab, Run *run) {
    lab->frozen = lab->looping = false;
    if (run_is_watched(run)) {
        start_replay(lab, run);
        return;
    }
    if (lab->level)
        lab->level->resumes = false;
    start_run(lab, run);
}

void lab_resume(Lab *lab, Run *run) {
    Timeline *timeline = &lab->timeline;
    const int from = lab->looping ? lab->loop_start : timeline->cursor;
    TickInput loop[LOOP_TICKS + LOOP_TAIL];
    const int loop_ticks = lab->looping ? min_int(timeline->head - from, COUNT_OF(loop)) : 0;
    for (int i = 0; i < loop_ticks; i++)
        loop[i] = timeline_at(timeline, from + 1 + i)->raw;

    run_stop_watching(run);
    lab->level->resumes = true;
    lab->level->resume_at = feet_of(runner_at(timeline, THE_PLAYER, from));
    start_run(lab, run);
    for (int i = 0; i < loop_ticks; i++)
        timeline_advance(timeline, editor_params(run->editor), loop[i]);
    lab->loop_start = 0;
    timeline_aim(timeline, 0);
}

void lab_forget_level(Lab *lab) {
    survey_free(&lab->survey);
    guide_free(&lab->guide);
}

void lab_free(Lab *lab) {
    lab_forget_level(lab);
    timeline_free(&lab->timeline);
    replay_free(&lab->recording);
    level_free(&lab->replayed);
}

void lab_follow_tuning(Lab *lab, const Editor *editor) {
    Timeline *timeline = &lab->timeline;
    if (editor->replayed || sr_params_equal(&lab->applied, editor_params(editor)))
        return;
    const int cursor = timeline->cursor;
    lab->applied = *editor_params(editor);
    timeline_aim(timeline, lab->looping ? min_int(lab->loop_start, cursor) : cursor);
    timeline_retune(timeline, &lab->applied);
    timeline_aim(timeline, cursor);
}

// Recorded input plays on to the head, unless the user takes over, which drops the rest of it.
void lab_tick(Lab *lab, Run *run, TickInput input) {
    Timeline *timeline = &lab->timeline;
    if (!timeline_has_arrived(timeline))
        return;
    const bool idle =
        run_is_watched(run) || input_is_idle(input_resolve(input, editor_params(run->editor)));
    lab->looping &= idle;
    if (idle && timeline->world.tick < timeline->head) {
        timeline_seek(timeline, timeline->world.tick + 1);
    } else if (lab->looping) {
        timeline_aim(timeline, lab->loop_start);
        timeline_regroup(timeline);
        timeline_catch_up(timeline);
    } else if (!lab->frozen && !run_advance(run, timeline, input)) {
        run_stop_watching(run);
        lab->frozen = true;
        if (!message_shows(run->message))
            message_say(run->message,
                        "The replay has ended. Scrub back through it, or move to play on.");
    }
    effects_step(&lab->effects, timeline);
}

void lab_scrub(Lab *lab, int tick) {
    lab->frozen = true;
    lab->effects = (Effects){0};
    timeline_aim(&lab->timeline, tick);
}

void lab_step_on(Lab *lab, Run *run) {
    Timeline *timeline = &lab->timeline;
    lab->frozen = true;
    if (!timeline_has_arrived(timeline))
        return;
    if (timeline->world.tick < timeline->head)
        timeline_seek(timeline, timeline->world.tick + 1);
    else
        run_advance(run, timeline, devices_take_input(run->devices));
}

static bool is_idle_at(const Timeline *timeline, int tick) {
    return input_is_idle(timeline_at(timeline, tick)->input);
}

// Of the seconds before `last`, it leaves out any wait at the start.
static int loop_start_for(const Timeline *timeline, int last) {
    int start = max_int(last - LOOP_TICKS, timeline->oldest);
    while (start + LOOP_LEAD_IN < last && is_idle_at(timeline, start + LOOP_LEAD_IN) &&
           timeline_at(timeline, start)->player.xspeed == 0)
        start++;
    return start;
}

// The loop ends soon after the last input, however long the hand took to find the key.
void lab_toggle_loop(Lab *lab, Run *run) {
    Timeline *timeline = &lab->timeline;
    if (lab->looping) {
        lab->looping = false;
        message_say(run->message, "The loop is off.");
        return;
    }
    int last = timeline->head;
    while (last > timeline->oldest && is_idle_at(timeline, last))
        last--;
    if (last == timeline->oldest) {
        message_say(run->message,
                    "Run about first: the loop repeats your last few seconds of input.");
        return;
    }
    run_stop_watching(run);
    lab_scrub(lab, last + LOOP_TAIL);
    timeline_cut(timeline);
    lab->loop_start = loop_start_for(timeline, last);
    timeline_aim(timeline, lab->loop_start);
    timeline_regroup(timeline);
    timeline_retune(timeline, editor_params(run->editor));
    lab->looping = true;
    lab->frozen = false;
}
