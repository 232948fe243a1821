#include "sim/reach/search.h"

#include "base/memory.h"

#include <stdlib.h>

enum { MAX_NODES = 2000000, A_PORTION = 1000000 };

static bool is_from_above(const Reach *reach) {
    return reach->params.player.view == SR_VIEW_TOP;
}

void reach_start(Reach *reach, const Level *level, const SrParams *params) {
    const SrParams values = *params; // which may be its own
    Error ignored;
    reach_free(reach);
    *reach = (Reach){.level = level,
                     .params = values,
                     .start = body_at(&level->stage, &values.player, level->start),
                     .done = !level_check_start(level, &values.player, &ignored),
                     .search = memory_zeroed(sizeof(ReachSearch))};
    ledges_find(&reach->ledges, &level->stage, &values.player);
    ReachSearch *search = reach->search;
    const size_t targets = (size_t)reach->ledges.count + 1;
    search->wanted = reach->ledges.count + (level->goal_count > 0);
    search->arrivals = memory_zeroed(targets * sizeof(int));
    reach->found = memory_zeroed(targets * sizeof(int));
    search->ridden = memory_zeroed(((size_t)level->stage.block_count + 1) * sizeof(bool));
    for (size_t i = 0; i < targets; i++)
        search->arrivals[i] = -1;
    node_add(reach, (Node){.body = reach->start, .parent = -1});
    (is_from_above(reach) ? top_start : side_start)(reach);
}

void reach_free(Reach *reach) {
    ReachSearch *search = reach->search;
    if (search) {
        plan_free(&search->top.plan);
        free(search->side.cells.bits);
        free(search->nodes);
        free(search->arrivals);

        free(search->ridden);
    }
    free(search);
    free(reach->found);
    ledges_free(&reach->ledges);
    *reach = (Reach){0};
}

bool reach_is_for(const Reach *reach, const SrParams *params) {
    SrParams moved = reach->params;
    moved.player = params->player;
    moved.jump = params->jump;
    return sr_params_equal(&moved, &reach->params);
}

bool reach_work(Reach *reach, int ticks) {
    const ReachSearch *search = reach->search;
    for (const int64_t until = reach->work + ticks; !reach->done && reach->work < until;) {
        const bool is_full = search->node_count > MAX_NODES;
        reach->done = reach->found_count == search->wanted || is_full ||
                      !(is_from_above(reach) ? top_take_turn : side_take_turn)(reach);
        reach->ran_out = (reach->ran_out || is_full) && reach->found_count < search->wanted;
    }
    return reach->done;
}

void reach_finish(Reach *reach) {
    while (!reach_work(reach, A_PORTION))
        continue;
}
