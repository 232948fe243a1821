// Keeps sim/reach.h's answer up to date for the tuning in force, on a thread of its own so that no
// frame waits for it. Only a finished search is ever shown, and it stays until the next is
// finished.

#include "base/memory.h"
#include "screens/lab/lab.h"

#include <math.h>
#include <stdlib.h>

enum { TICKS_BETWEEN_CHECKS = 5000 };

// While a slider moves, each search runs to its end, or there would never be an answer. Once the
// values have rested this long, a search for earlier ones is dropped.
static const double RESTING_SECONDS = 0.15;

static int run_search(void *user) {
    Search *search = user;
    reach_start(search->reach, search->level, &search->params);
    while (!SDL_AtomicGet(&search->is_cancelled) &&
           !reach_work(search->reach, TICKS_BETWEEN_CHECKS))
        continue;
    SDL_AtomicSet(&search->has_ended, true);
    return 0;
}

static void start_search(Survey *survey, const Level *level, const SrParams *params) {
    Search *search = &survey->search;
    *search = (Search){.reach = &survey->reaches[survey->shown == &survey->reaches[0]],
                       .level = level,
                       .params = *params,
                       .is_running = true};
    search->thread = SDL_CreateThread(run_search, "reach", search);
    if (!search->thread)
        run_search(search);
}

static void wait_for(Search *search) {
    SDL_WaitThread(search->thread, NULL);
    search->thread = NULL;
    search->is_running = false;
}

// The ledges depend on the level and on these alone.
static bool have_same_ledges(const Reach *a, const Reach *b) {
    const SrPlayerParams *one = &a->params.player;
    const SrPlayerParams *other = &b->params.player;
    return one->width == other->width && one->height == other->height && one->view == other->view &&
           a->ledges.count == b->ledges.count;
}

static void show(Survey *survey, const Reach *reach) {
    if (!survey->shown || !have_same_ledges(survey->shown, reach)) {
        free(survey->ever_reached);
        survey->ever_reached = memory_zeroed((size_t)(reach->ledges.count + 1) * sizeof(bool));
    }
    survey->shown = reach;
    survey->lost = 0;
    for (int ledge = 0; ledge < reach->ledges.count; ledge++) {
        if (reach_found(reach, ledge))
            survey->ever_reached[ledge] = true;
        else if (survey->ever_reached[ledge])
            survey->lost++;
    }
}

bool survey_update(Survey *survey, const Level *level, const SrParams *params, double now) {
    Search *search = &survey->search;
    if (!reach_is_alike(&survey->latest, params)) {
        survey->latest = *params;
        survey->changed_at = now;
    }
    // An undo may have gone back to the values that are shown, while others were being searched.
    const bool is_unwanted =
        survey_is_for(survey, params) ||
        (!reach_is_alike(&search->params, params) && now - survey->changed_at > RESTING_SECONDS);
    if (search->is_running && is_unwanted)
        SDL_AtomicSet(&search->is_cancelled, true);

    bool is_new = false;
    if (search->is_running && SDL_AtomicGet(&search->has_ended)) {
        wait_for(search);
        is_new = !SDL_AtomicGet(&search->is_cancelled);
    }
    if (is_new)
        show(survey, search->reach);
    if (!search->is_running && !survey_is_for(survey, params))
        start_search(survey, level, params);
    return is_new;
}

bool survey_is_for(const Survey *survey, const SrParams *params) {
    return survey->shown && reach_is_for(survey->shown, params);
}

void survey_free(Survey *survey) {
    SDL_AtomicSet(&survey->search.is_cancelled, true);
    wait_for(&survey->search);
    reach_free(&survey->reaches[0]);
    reach_free(&survey->reaches[1]);
    free(survey->ever_reached);
    *survey = (Survey){0};
}

// The ghost that shows the way to a ledge. It keeps its own time, so it runs in a frozen Lab too.

enum { WAIT_TICKS = 20, LINGER_TICKS = SR_TICKS_PER_SECOND }; // at the start, and at the end

bool guide_start(Guide *guide, const Reach *reach, int ledge, double now) {
    guide_free(guide);
    Proof proof = {0};
    if (!reach_proof(reach, ledge, &proof))
        return false;
    const Stage *stage = &reach->level->stage;
    SrPlayer *path = memory_zeroed((size_t)(proof.ticks + 1) * sizeof *path);
    path[0] = reach->start;
    for (int tick = 0; tick < proof.ticks; tick++) {
        path[tick + 1] = path[tick];
        body_step(stage, &path[tick + 1], NULL, &reach->params, proof.inputs[tick]);
    }
    *guide = (Guide){stage, reach->params, path, proof.ticks, .began = now, .is_followed = true};
    proof_free(&proof);
    return true;
}

void guide_free(Guide *guide) {
    free(guide->path);
    *guide = (Guide){0};
}

static double ticks_run(const Guide *guide) {
    return guide->seconds * SR_TICKS_PER_SECOND - WAIT_TICKS;
}

bool guide_is_running(const Guide *guide) {
    return guide->path && ticks_run(guide) < guide->ticks + LINGER_TICKS;
}

bool guide_update(Guide *guide, double now) {
    const bool was_running = guide_is_running(guide);
    guide->seconds = now - guide->began;
    return was_running;
}

Runner guide_runner(const Guide *guide) {
    const double run = clamp(ticks_run(guide), 0, guide->ticks);
    Runner runner = runner_on_path(guide->stage, &guide->params.player, guide->path, (int)ceil(run),
                                   ceil(run) - run);
    if (run == guide->ticks) // the way ends at full tilt, but the ghost stops there
        runner.recent[0].xspeed = runner.recent[0].yspeed = 0;
    return runner;
}
