// What the two searches share: side_view.c tries buttons, and top_view.c follows the floor plan.
// Both leave a tree of states behind, in which each proof is the way back to the root.
#pragma once

#include "sim/reach.h"

// A state that a search has come to, and how.
typedef struct {
    SrPlayer body;
    int parent; // -1 for the start
    int ticks;  // for which these were held
    float h, v;
    bool jump;

    // Side view's.
    bool cut;       // the jump that it is in was cut short
    uint8_t detail; // at which it is to be explored next
    int next;       // in its queue
} Node;

static inline SrInput node_input(const Node *node) {
    return (SrInput){(double)node->h, (double)node->v, node->jump};
}

// A node for holding `input` from nodes[parent], for no ticks yet.
Node node_after(const Reach *reach, int parent, SrInput input);

// One more tick of it, and whatever that reaches is noted. False if the body is hurt.
bool node_step(Reach *reach, Node *node, Contacts *contacts);
int node_add(Reach *reach, Node node);

// The node that got to a ledge or to REACH_GOAL, or -1.
int *arrival_at(const Reach *reach, int target);

// States are sorted into cells by place, speed and what the jump button can do. Each detail halves
// the cells of the one before.
enum { CELL_DETAILS = 6 };

// A state, rounded to the finest cells.
typedef struct {
    int64_t x, y, xspeed, yspeed;
    unsigned flags;
    bool on_edge_or_ground;
} Cell;

// One bit for each cell, at a hashed place. Two cells may share a bit, which only makes a state
// seem less new than it is; in return the set never pauses to grow.
typedef struct {
    double ceiling;  // all that is higher is open sky, and one row of cells
    double per_px;   // finest cells in a px
    SrVec per_speed; // and in a px a tick
    int air_jumps;
    uint64_t *bits;
    uint64_t bit_mask;
} CellSet;

void cells_start(CellSet *set, const Level *level, const SrParams *params);

// `cut` keeps the states of a jump that was cut short apart from those of a full one.
Cell cell_of(const CellSet *set, const SrPlayer *body, bool cut);
bool cell_same(const Cell *a, const Cell *b, int detail);

// Adds the cell at each detail up to `finest`. Returns the coarsest at which it was new, or
// CELL_DETAILS.
int cells_add(CellSet *set, const Cell *cell, int finest);

typedef enum { RANGE_OUT, RANGE_AFTER_RUN_UP, RANGE_IN } Range;

// Whether, with nothing in the way, the body might get to anything that remains to be
// found, without landing first. A spring counts until it has been ridden, and in coarse states
// always. It only orders the search, and adds its cost to the work.
Range range_of(Reach *reach, const Node *node);

// A node's queue is its detail, but never the first in the air; one later if its jump was cut,
// and this many later if it has no prospect of finding anything.
enum { POSTPONEMENT = CELL_DETAILS, QUEUES = CELL_DETAILS + 1 + POSTPONEMENT };

typedef struct {
    CellSet cells;
    struct {
        int first, last; // -1 when empty
    } queues[QUEUES];
    double run_up;   // in px, to top speed
    double steering; // the most that the speed can change in a tick, on ordinary ground
    int deepest;     // the latest queue that has had a turn since the last find
    int walked;      // how many of the arrivals have been followed up
} SideSearch;

// A box in which the feet can be anywhere, edges included.
typedef struct {
    SrRect box;
    int first_door; // -1 for none
    int node;       // at rest in it, or in line with it along x; -1 until it is entered
    int next;       // in the queue
} Room;

// Where two rooms side by side meet, seen from one of them.
typedef struct {
    int to, next;
} Door;

typedef struct {
    Room *rooms;
    Door *doors;
    int room_count, room_capacity, door_count, door_capacity;
} Plan;

// Cuts the open floor into rooms. Returns false if the stage is too intricate for that.
bool plan_make(Plan *plan, const Stage *stage, const SrPlayerParams *body, bool avoids_springs);
void plan_free(Plan *plan);

typedef struct {
    Plan plan;
    int first, last; // the queue of rooms to go on from
    bool avoids_springs;
    double least_grip;
    double most_drive; // in a tick, on ordinary ground
    int stop_ticks;    // from top speed, likewise
} TopSearch;

typedef struct ReachSearch {
    Node *nodes;
    int node_count, node_capacity;
    int *arrivals; // for each ledge, and then for the goal: the node that got there, or -1
    int wanted;    // how many of those there are
    bool *ridden;  // for each of the stage's blocks: whether it is a spring that has been
    int64_t work_at_last_find;
    SideSearch side;
    TopSearch top;
} ReachSearch;

// Each turn is a little work. It returns false when the search is over.
void side_start(Reach *reach);
bool side_take_turn(Reach *reach);
void top_start(Reach *reach);
bool top_take_turn(Reach *reach);
