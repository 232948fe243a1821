// Small random rooms, and a search that tries every input on every tick, for reach to be held to.
#pragma once

#include "base/memory.h"
#include "sim/reach.h"
#include "support/check.h"

// Walls, platforms, spikes, ice and holes in the floor, with a goal somewhere.
static void random_room(Level *level, Random *random, int columns, int rows, double tile,
                        bool has_slopes) {
    level_free(level);
    level->tile = (SrVec){tile, tile};
    level->start = (SrVec){tile, (rows - 1) * tile};
    stage_start(&level->stage, (SrRect){0, 0, columns * tile, rows * tile});
    for (int column = 0; column < columns; column += 2) {
        const SrRect box = {column * tile, (rows - 1) * tile, (column + 2) * tile, rows * tile};
        const int kind = random_below(random, 6);
        if (column == 0 || kind > 1)
            stage_add(&level->stage, (Block){.box = box, BLOCK_SOLID, kind == 2 ? 0.5 : 1});
    }
    for (int i = 0; i < columns * rows / 12; i++) {
        static const BlockKind KINDS[] = {BLOCK_SOLID, BLOCK_SOLID,   BLOCK_SOLID,
                                          BLOCK_SOLID, BLOCK_ONE_WAY, BLOCK_HAZARD};
        const BlockKind kind = KINDS[random_below(random, COUNT_OF(KINDS))];
        const double x = tile * (2 + random_below(random, columns - 2));
        const double y = tile * (1 + random_below(random, rows - 2));
        const double length = tile * (1 + random_below(random, 3));
        const bool upright = kind == BLOCK_SOLID && random_below(random, 3) == 0;
        const SrRect box = {x, y, x + (upright ? tile : length), y + (upright ? length : tile)};
        const int slope = has_slopes && !upright ? random_below(random, 3) - 1 : 0;
        stage_add(&level->stage, (Block){.box = box, kind, 1, {slope * tile, 0}});
    }
    stage_finish(&level->stage);
    const double x = tile * random_below(random, columns);
    const double y = tile * random_below(random, rows - 1);
    level_add_goal(level, (SrRect){x, y, x + tile / 2, y + tile / 2});
}

enum { MOST_STATES = 1 << 22, MOST_LEDGES = 128 };

typedef struct {
    bool ledges[MOST_LEDGES], goal;
    bool complete; // it did not run out of room
} Findings;

typedef struct {
    SrPlayer *states;
    int count, capacity;
    uint64_t *keys; // open addressing; 0 is free
    size_t slots;
    double grain;
} Visited;

static void insert_key(uint64_t *keys, size_t slots, uint64_t key, bool *is_new) {
    size_t slot = key & (slots - 1);
    while (keys[slot] && keys[slot] != key)
        slot = (slot + 1) & (slots - 1);
    *is_new = !keys[slot];
    keys[slot] = key;
}

static uint64_t state_key(const SrPlayer *body, double grain) {
    const double parts[] = {body->x, body->y, 4 * body->xspeed, 4 * body->yspeed};
    const int flags =
        body->airborne + 2 * body->jump_held + 4 * body->air_jumps_used + 16 * body->coyote_left;
    uint64_t key = hash_number(0, flags);
    for (int i = 0; i < COUNT_OF(parts); i++)
        key = hash_number(key, round(parts[i] / grain) + 0.0);
    return key;
}

static void visit(Visited *visited, const SrPlayer *body) {
    const uint64_t key = state_key(body, visited->grain);
    bool is_new = false;
    if (2 * (size_t)visited->count >= visited->slots) {
        const size_t slots = visited->slots ? 4 * visited->slots : 4096;
        uint64_t *keys = memory_zeroed(slots * sizeof *keys);
        for (size_t i = 0; i < visited->slots; i++)
            if (visited->keys[i])
                insert_key(keys, slots, visited->keys[i], &is_new);
        free(visited->keys);
        visited->keys = keys;
        visited->slots = slots;
    }
    insert_key(visited->keys, visited->slots, key, &is_new);
    if (!is_new)
        return;
    visited->states =
        memory_grow(visited->states, visited->count, &visited->capacity, sizeof *body);
    visited->states[visited->count++] = *body;
}

// Returns false if the body is hurt.
static bool step_to_next_state(const Level *level, const Ledges *ledges, const SrParams *params,
                               SrInput input, double grain, SrPlayer *body, Findings *found) {
    const uint64_t key = state_key(body, grain);
    for (int tick = 0; tick < 30 && (tick == 0 || state_key(body, grain) == key); tick++) {
        const Contacts contacts = body_step(&level->stage, body, NULL, params, input);
        if (contacts.hazard || contacts.pit)
            return false;
        for (int i = 0; contacts.touched.below && i < ledges->count; i++)
            found->ledges[i] |= ledge_holds(ledges, i, feet_of(body));
        found->goal |= level_goal_reached(level, &params->player, feet_of(body));
    }
    return true;
}

// States within `grain` px, and a quarter of that in speed, count as one. So it is exact for a
// tuning whose motion keeps to that lattice, given that jump.buffer is 0.
static Findings search_exhaustively(const Level *level, const Ledges *ledges,
                                    const SrParams *params, double grain) {
    assert_true(ledges->count <= MOST_LEDGES);
    Findings found = {0};
    Visited visited = {.grain = grain};
    visit(&visited, (SrPlayer[]){level_entrant(level, &params->player)});
    const bool top_view = params->player.view == SR_VIEW_TOP;
    for (int i = 0; i < visited.count && visited.count < MOST_STATES; i++)
        for (int choice = 0; choice < (top_view ? 9 : 12); choice++) {
            const int upright = choice / 3;
            const SrInput input = {choice % 3 - 1, top_view ? upright - 1 : upright % 2,
                                   !top_view && upright >= 2};
            SrPlayer body = visited.states[i];
            if (step_to_next_state(level, ledges, params, input, grain, &body, &found))
                visit(&visited, &body);
        }
    found.complete = visited.count < MOST_STATES;
    free(visited.states);
    free(visited.keys);
    return found;
}
