// A search over the body's states, coarse before fine. From each state it holds each useful set of
// buttons until the body is in another cell. A state that is new only among smaller cells waits in
// a later queue, and later still if nothing that remains to be found is within its range. So the
// plain jumps are all made quickly, and the rest of the work goes to those that are in doubt.
#include "sim/reach/search.h"

#include "motion/scalar.h"
#include <math.h>

enum { LONGEST_HOLD = 1200, LONGEST_WALK = 1000000, LONGEST_RUN_UP = 120 }; // in ticks
// It gives up so many ticks after the last find, and more if there is more ground to try from.
enum { PATIENCE = 300000, PATIENCE_A_LEDGE = 10000, MOST_PATIENCE = 1500000 };
enum { MANY_NODES = 300000 };

static void enqueue(Reach *reach, int node, int rank) {
    SideSearch *side = &reach->search->side;
    Node *nodes = reach->search->nodes;
    nodes[node].next = -1;
    *(side->queues[rank].first < 0 ? &side->queues[rank].first
                                   : &nodes[side->queues[rank].last].next) = node;
    side->queues[rank].last = node;
}

// Plain jumps from the ground find most ledges, so turning in the air waits. Short hops are far
// more numerous than full jumps, and needed less often.
static int rank_of(const Node *node) {
    const bool flies = node->body.airborne && node->body.coyote_left == 0;
    return max_int(node->detail, flies) + node->cut;
}

// Queues the state if it is new at any detail. In a large level the coarsest search has no room to
// keep the finer ones.
static void offer(Reach *reach, Node node, const Cell *cell) {
    const int finest =
        node.detail == 0 && reach->search->node_count > MANY_NODES ? 0 : CELL_DETAILS - 1;
    node.detail = (uint8_t)cells_add(&reach->search->side.cells, cell, finest);
    if (node.detail <= finest)
        enqueue(reach, node_add(reach, node), rank_of(&node));
}

static bool is_unmoved(const SrPlayer *a, const SrPlayer *b) {
    return a->x == b->x && a->y == b->y && a->xspeed == b->xspeed && a->yspeed == b->yspeed;
}

// Holds the buttons until the body is in another cell, and returns how many ticks that took. A jump
// or a spring is then followed until it lands, as the longest and highest pass through cells that
// lesser ones have filled; and so, at the coarsest, is a fall from an edge, however deep.
static int hold(Reach *reach, int from, SrInput input) {
    const CellSet *cells = &reach->search->side.cells;
    Node node = node_after(reach, from, input);
    const bool cuts = reach->params.jump.variable && !input.jump;
    Cell last = cell_of(cells, &node.body, node.cut);
    bool following = false;
    int first_change = 0;
    Contacts contacts;
    for (SrPlayer before = node.body;
         node.ticks < LONGEST_HOLD && node_step(reach, &node, &contacts); before = node.body) {
        const bool flying = node.body.airborne;
        const bool takes_off = contacts.jumped || contacts.spring;
        node.cut =
            flying && !takes_off && (node.cut || (cuts && before.yspeed < 0 && !before.pushed));
        following = flying && (following || takes_off || (!before.airborne && node.detail == 0));
        const Cell cell = cell_of(cells, &node.body, node.cut);
        if (cell_same(&cell, &last, first_change ? 0 : node.detail) && node.ticks < LONGEST_HOLD) {
            if (is_unmoved(&before, &node.body))
                break;
            continue;
        }
        offer(reach, node, &cell);
        first_change = first_change ? first_change : node.ticks;
        last = cell;
        if (!following)
            break;
    }
    return first_change ? first_change : node.ticks;
}

// Holds one way while the body is on the ground and moving, whatever cells it has been in before.
// Returns the last state on the ground.
static Node walk(Reach *reach, int from, double way) {
    const CellSet *cells = &reach->search->side.cells;
    Node node = node_after(reach, from, (SrInput){.h = way});
    Cell last = cell_of(cells, &node.body, false);
    const int reached = reach->reached;
    Contacts contacts;
    for (Node before = node;; before = node) {
        if (!node_step(reach, &node, &contacts) || node.body.airborne)
            return before;
        const Cell cell = cell_of(cells, &node.body, false);
        if (!cell_same(&cell, &last, 0))
            offer(reach, node, &cell);
        last = cell;
        // Another ledge gets a walk of its own.
        if (reach->reached > reached || is_unmoved(&before.body, &node.body) ||
            node.ticks == (way == 0 ? LONGEST_RUN_UP : LONGEST_WALK) ||
            ledge_under(&reach->ledges, feet_of(&node.body)) < 0)
            return node;
    }
}

// The longest jump from an edge is at the end of coyote time.
static void leap(Reach *reach, Node node) {
    Contacts contacts;
    for (int tick = 0; tick < reach->params.jump.coyote; tick++)
        if (!node_step(reach, &node, &contacts) || !node.body.airborne)
            return;
    hold(reach, node_add(reach, node), (SrInput){(double)node.h, 0, true});
}

// A new ledge is walked from end to end, however like another it is: from rest if it can
// stop, and with the speed that it came with.
static void walk_ledge(Reach *reach, int arrival) {
    Node *node = &reach->search->nodes[arrival];
    const double speed = node->body.xspeed;
    node->detail = node->cut = 0;
    enqueue(reach, arrival, 0);
    const Node stopped = walk(reach, arrival, 0);
    const int from = stopped.body.xspeed == 0 ? node_add(reach, stopped) : arrival;
    for (int way = -1; way <= 1; way += 2) {
        leap(reach, walk(reach, from, way));
        if (from != arrival && way * speed > reach->params.player.max_speed / 2)
            leap(reach, walk(reach, arrival, way));
    }
}

static bool is_over_one_way(const Reach *reach, const SrPlayer *body) {
    const Stage *stage = &reach->level->stage;
    if (!stage->has[BLOCK_ONE_WAY] || body->yspeed < 0)
        return false;
    SrPlayer next = *body;
    sr_player_accelerate(&next, &reach->params, (SrInput){0}, 1);
    const double across = reach->params.player.width / 2 + reach->params.player.max_speed;
    BlockCursor near = stage_near(
        stage, (SrRect){body->x - across, body->y, body->x + across, body->y + next.yspeed});
    for (const Block *block; (block = stage_next(&near));)
        if (block->kind == BLOCK_ONE_WAY && block->box.top + fabs(block->slant.top) >= body->y)
            return true;
    return false;
}

static bool jump_matters(const SrJumpParams *jump, const SrPlayer *body) {
    return !body->airborne || body->coyote_left > 0 || body->air_jumps_used < jump->air_jumps ||
           (jump->variable && body->yspeed < 0 && !body->pushed);
}

// Tries each useful set of buttons. Returns whether a finer detail could find more from here.
static bool explore(Reach *reach, int from, bool may_jump) {
    static const double ACROSS[] = {1, -1, 0};
    const SrPlayer body = reach->search->nodes[from].body;
    SrInput upright[3] = {0};
    int count = 1;
    if (may_jump && jump_matters(&reach->params.jump, &body))
        upright[count++].jump = true;
    if (is_over_one_way(reach, &body))
        upright[count++].v = 1;
    int longest = 0;
    for (int i = 0; i < count; i++)
        for (int k = 0; k < COUNT_OF(ACROSS); k++)
            longest = max_int(
                longest, hold(reach, from, (SrInput){ACROSS[k], upright[i].v, upright[i].jump}));
    return longest > 1;
}

static void take_turn(Reach *reach, int rank) {
    ReachSearch *search = reach->search;
    const int index = search->side.queues[rank].first;
    const Node node = search->nodes[index];
    search->side.queues[rank].first = node.next;

    const bool was_postponed = rank > rank_of(&node);
    const Range nearness = was_postponed ? RANGE_IN : range_of(reach, &node);
    if (nearness != RANGE_IN) {
        // Walking is cheap, and is how the body gets to where there are prospects.
        const bool walks =
            !node.body.airborne && (node.detail == 0 || nearness == RANGE_AFTER_RUN_UP);
        enqueue(reach, walks ? node_add(reach, node) : index, rank + POSTPONEMENT);
        if (!walks)
            return;
    }
    if (explore(reach, index, nearness == RANGE_IN) && node.detail + 1 < CELL_DETAILS) {
        search->nodes[index].detail++;
        enqueue(reach, index, rank_of(&search->nodes[index]));
    }
}

void side_start(Reach *reach) {
    const SrPlayerParams *body = &reach->params.player;
    SideSearch *side = &reach->search->side;
    const SrRates rates = sr_player_rates(body, body->max_speed);
    side->steering = greater(rates.drive * greater(body->turn, 1), rates.braking);
    double speed = 0;
    for (int tick = 0; tick < LONGEST_RUN_UP && speed < body->max_speed; tick++) {
        speed = sr_player_run(body, speed, 1);
        side->run_up += speed;
    }
    cells_start(&side->cells, reach->level, &reach->params);
    for (int rank = 0; rank < QUEUES; rank++)
        side->queues[rank].first = -1;
    enqueue(reach, 0, 0);
}

bool side_take_turn(Reach *reach) {
    ReachSearch *search = reach->search;
    if (search->side.walked < reach->found_count) {
        walk_ledge(reach, *arrival_at(reach, reach->found[search->side.walked++]));
        search->side.deepest = 0;
        return true;
    }
    int rank = 0;
    while (rank < QUEUES && search->side.queues[rank].first < 0)
        rank++;
    search->side.deepest = max_int(search->side.deepest, rank);
    const double patience =
        lesser(PATIENCE + (double)PATIENCE_A_LEDGE * reach->reached, MOST_PATIENCE);
    const bool has_work_left =
        rank == 0 || (double)(reach->work - search->work_at_last_find) < patience;
    if (rank < QUEUES && has_work_left)
        take_turn(reach, rank);
    else // there are always finer states to try, but the coarse should all have had a turn
        reach->ran_out = search->side.deepest < 2;
    return rank < QUEUES && has_work_left;
}
