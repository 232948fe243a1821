// Keeps sim/reach.h's answer up to date for the tuning in force, on a thread of its own so that no
// frame waits for it. A way that is found is shown at once, but a ledge is only called missed when
// a search has run to its end.

#include "base/memory.h"
#include "screens/lab/lab.h"

#include <math.h>
#include <stdlib.h>

// A search is shown, and may be dropped for newer values, after its first look. That is enough
// ticks for a level's plain jumps, and less than a frame's work.
enum { TICKS_BETWEEN_CHECKS = 5000, FIRST_LOOK = 60000 };

static int run_search(void *user) {
    Search *search = user;
    Reach *reach = search->reach;
    reach_start(reach, search->level, &search->params);
    do {
        if (reach_work(reach, TICKS_BETWEEN_CHECKS) || reach->work >= FIRST_LOOK)
            SDL_AtomicSet(&search->found_count, reach->found_count);
    } while (!reach->done && !SDL_AtomicGet(&search->is_cancelled));
    SDL_AtomicSet(&search->has_ended, true);
    return 0;
}

static void start_search(Survey *survey, const Level *level, const SrParams *params) {
    Search *search = &survey->search;
    *search = (Search){.reach = &survey->reaches[survey->shown == &survey->reaches[0]],
                       .level = level,
                       .params = *params,
                       .is_running = true,
                       .found_count = {-1}};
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

// What the last values reached is in doubt again. What they missed stays so, until a way is found.
static void begin_showing(Survey *survey, const Reach *reach) {
    if (!survey->shown || !have_same_ledges(survey->shown, reach)) {
        free(survey->standings);
        survey->standings = memory_zeroed((size_t)(reach->ledges.count + 1) * sizeof(Standing));
    }
    for (Standing *it = survey->standings; it <= survey->standings + reach->ledges.count; it++)
        it->now = it->now == STANDING_REACHED ? STANDING_PENDING : it->now;
    survey->shown = reach;
    survey->taken = 0;
}

static void take_finds(Survey *survey, int found_count) {
    const Reach *reach = survey->shown;
    while (survey->taken < found_count)
        *survey_standing(survey, reach->found[survey->taken++]) =
            (Standing){STANDING_REACHED, true};
    survey->reached = survey->lost = 0;
    for (int target = REACH_GOAL; target < reach->ledges.count; target++) {
        Standing *it = survey_standing(survey, target);
        if (survey->is_settled && it->now == STANDING_PENDING)
            it->now = STANDING_MISSED;
        survey->reached += target != REACH_GOAL && it->now == STANDING_REACHED;
        survey->lost += target != REACH_GOAL && it->now == STANDING_MISSED && it->was_reached;
    }
}

// Returns whether the running search had anything new.
static bool follow_search(Survey *survey) {
    Search *search = &survey->search;
    const bool has_ended = SDL_AtomicGet(&search->has_ended); // first, so that no find is left
    const int found_count = SDL_AtomicGet(&search->found_count);
    if (found_count < 0)
        return false;
    const bool is_new = survey->shown != search->reach || has_ended || found_count > survey->taken;
    if (survey->shown != search->reach)
        begin_showing(survey, search->reach);
    if (has_ended)
        wait_for(search);
    survey->is_settled = has_ended && search->reach->done;
    if (is_new)
        take_finds(survey, found_count);
    return is_new;
}

bool survey_update(Survey *survey, const Level *level, const SrParams *params) {
    Search *search = &survey->search;
    const bool is_new = search->is_running && follow_search(survey);
    if (search->is_running && survey->shown == search->reach &&
        !reach_is_for(survey->shown, params))
        SDL_AtomicSet(&search->is_cancelled, true);
    if (!search->is_running && !survey_is_for(survey, params))
        start_search(survey, level, params);
    return is_new;
}

bool survey_is_for(const Survey *survey, const SrParams *params) {
    return survey->is_settled && reach_is_for(survey->shown, params);
}

void survey_free(Survey *survey) {
    SDL_AtomicSet(&survey->search.is_cancelled, true);
    wait_for(&survey->search);
    reach_free(&survey->reaches[0]);
    reach_free(&survey->reaches[1]);
    free(survey->standings);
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
