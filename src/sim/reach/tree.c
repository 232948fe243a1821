// The tree of states that a search leaves, what they have reached, and the proofs.
#include "sim/reach/search.h"

#include "base/memory.h"

#include <stdlib.h>

int node_add(Reach *reach, Node node) {
    ReachSearch *search = reach->search;
    search->nodes =
        memory_grow(search->nodes, search->node_count, &search->node_capacity, sizeof node);
    search->nodes[search->node_count] = node;
    return search->node_count++;
}

Node node_after(const Reach *reach, int parent, SrInput input) {
    const Node *from = &reach->search->nodes[parent];
    return (Node){from->body, parent,       0, (float)input.h, (float)input.v, input.jump,
                  from->cut,  from->detail, -1};
}

int *arrival_at(const Reach *reach, int target) {
    return &reach->search->arrivals[target == REACH_GOAL ? reach->ledges.count : target];
}

static void claim(Reach *reach, int target, const Node *node) {
    *arrival_at(reach, target) = node_add(reach, *node);
    reach->found[reach->found_count++] = target;
    reach->search->work_at_last_find = reach->work;
    reach->reached += target != REACH_GOAL;
}

bool node_step(Reach *reach, Node *node, Contacts *contacts) {
    *contacts =
        body_step(&reach->level->stage, &node->body, NULL, &reach->params, node_input(node));
    node->ticks++;
    reach->work++;
    if (contacts->hazard || contacts->pit)
        return false;
    if (contacts->spring)
        reach->search->ridden[contacts->spring - reach->level->stage.blocks] = true;
    const SrVec feet = feet_of(&node->body);
    if (contacts->touched.below) {
        BlockCursor near =
            stage_near(&reach->ledges.places, (SrRect){feet.x, feet.y, feet.x, feet.y});
        for (int ledge; (ledge = ledges_next(&near)) >= 0;)
            if (!reach_found(reach, ledge) && ledge_holds(&reach->ledges, ledge, feet))
                claim(reach, ledge, node);
    }
    if (!reach_found(reach, REACH_GOAL) &&
        level_goal_reached(reach->level, &reach->params.player, feet))
        claim(reach, REACH_GOAL, node);
    return true;
}

bool reach_found(const Reach *reach, int ledge) {
    return *arrival_at(reach, ledge) >= 0;
}

bool reach_proof(const Reach *reach, int ledge, Proof *proof) {
    proof_free(proof);
    const Node *nodes = reach->search->nodes;
    const int arrival = *arrival_at(reach, ledge);
    if (arrival < 0)
        return false;
    for (int i = arrival; i >= 0; i = nodes[i].parent)
        proof->ticks += nodes[i].ticks;
    proof->inputs = memory_zeroed((size_t)proof->ticks * sizeof(SrInput));
    int tick = proof->ticks;
    for (int i = arrival; i >= 0; i = nodes[i].parent)
        for (int held = 0; held < nodes[i].ticks; held++)
            proof->inputs[--tick] = node_input(&nodes[i]);
    return true;
}

void proof_free(Proof *proof) {
    free(proof->inputs);
    *proof = (Proof){0};
}
