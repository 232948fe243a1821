#include "castle/routes.h"

#include "base/memory.h"
#include "motion/scalar.h"

#include <math.h>
#include <stdlib.h>

// A spot stands for the ground in a strip of this width, and for the slope across it.
enum { SPOT_WIDTH = 16, SPOT_HEIGHT = 18, EDGE_RANGE = 2 * SPOT_WIDTH, LONGEST_FLIGHT = 300 };

// A leap is taken to cost this many ticks more than its flight, so that walking is preferred.
enum { LEAP_TICKS = 12 };

Contacts routes_step(const Routes *routes, SrPlayer *player, uint32_t *broken, SrInput input) {
    const SrVec from = feet_of(player);
    const Contacts contacts =
        body_step(&routes->level->stage, player, NULL, &routes->params, input);
    castle_meet_panes(broken, routes->level, &routes->params.player, from, player);
    return contacts;
}

static int column_of(const Routes *routes, double x) {
    return (int)((x - routes->level->stage.extent.left) / SPOT_WIDTH);
}

static int spot_under(const Routes *routes, SrVec feet) {
    int spot = routes->columns[column_of(routes, feet.x)];
    while (spot >= 0 && fabs(routes->spots[spot].at.y - feet.y) > SPOT_HEIGHT)
        spot = routes->spots[spot].next;
    return spot;
}

// A spot is explored again whenever it can be passed clearly faster than was known.
static int arrive(Routes *routes, const SrPlayer *body) {
    int index = spot_under(routes, feet_of(body));
    if (index < 0) {
        int *column = &routes->columns[column_of(routes, body->x)];
        routes->spots =
            memory_grow(routes->spots, routes->spot_count, &routes->spot_capacity, sizeof(Spot));
        index = routes->spot_count++;
        routes->spots[index] =
            (Spot){.at = feet_of(body), .edges = {-HUGE_VAL, HUGE_VAL}, .next = *column};
        *column = index;
    }
    Spot *spot = &routes->spots[index];
    const double top = routes->params.player.max_speed;
    const double speed = lesser(fabs(body->xspeed), top);
    double *known = &spot->speeds[body->xspeed > 0];
    if (speed > *known && (speed == top || speed > *known + top / 10)) {
        *known = speed;
        spot->is_explored = false;
    }
    return index;
}

static void add_link(Routes *routes, int from, const SrPlayer *body, double ticks) {
    const Link link = {from, arrive(routes, body), ticks};
    routes->links =
        memory_grow(routes->links, routes->link_count, &routes->link_capacity, sizeof link);
    routes->links[routes->link_count++] = link;
}

// Holds `input` until the body lands, but for the direction, which it holds from one tick to
// another.
static void try_leap(Routes *routes, int from, SrPlayer body, SrInput input, const int held[2]) {
    const double way = input.h;
    uint32_t broken = 0;
    for (int tick = 0; tick < LONGEST_FLIGHT; tick++) {
        input.h = tick >= held[0] && tick < held[1] ? way : 0;
        const Contacts contacts = routes_step(routes, &body, &broken, input);
        input.v = 0;
        if (contacts.hazard || contacts.pit)
            return;
        if (!body.airborne) {
            add_link(routes, from, &body, tick + LEAP_TICKS);
            return;
        }
    }
}

static void try_leaps(Routes *routes, int from, SrPlayer body, SrInput input) {
    static const int HELD[][2] = {{0, 0}, {0, 8}, {0, 20}, {0, 40}, {0, LONGEST_FLIGHT}, {12, 50}};
    for (int i = 0; i < COUNT_OF(HELD); i++)
        try_leap(routes, from, body, input, HELD[i]);
}

static void explore_way(Routes *routes, int from, int way) {
    const Spot spot = routes->spots[from];
    SrPlayer body = {.x = spot.at.x, .y = spot.at.y, .xspeed = way * spot.speeds[way > 0]};
    uint32_t broken = 0;
    try_leaps(routes, from, body, (SrInput){way, 0, true});
    for (bool is_linked = false; fabs(body.x - spot.at.x) < EDGE_RANGE;) {
        const double x = body.x;
        const Contacts contacts = routes_step(routes, &body, &broken, (SrInput){.h = way});
        if (contacts.hazard || (body.airborne && !contacts.spring))
            routes->spots[from].edges[way > 0] = x;
        for (int turn = -1; turn <= 1 && body.airborne && !contacts.hazard; turn += 2)
            try_leaps(routes, from, body, (SrInput){.h = way * turn});
        if (contacts.hazard || body.airborne || body.x == x)
            return;
        if (!is_linked && spot_under(routes, feet_of(&body)) != from) {
            add_link(routes, from, &body, SPOT_WIDTH / routes->params.player.max_speed);
            is_linked = true;
        }
    }
}

void routes_find(Routes *routes, const Level *level, const SrParams *params) {
    routes_free(routes);
    routes->level = level;
    routes->params = *params;
    const size_t size = sizeof(int) * (size_t)(column_of(routes, level->stage.extent.right) + 1);
    routes->columns = memset(memory_zeroed(size), -1, size);
    const SrPlayer entrant = level_entrant(level, &params->player);
    arrive(routes, &entrant);
    for (bool is_done = false; !is_done;) {
        is_done = true;
        for (int i = 0; i < routes->spot_count; i++) {
            if (routes->spots[i].is_explored)
                continue;
            const SrPlayer body = {.x = routes->spots[i].at.x, .y = routes->spots[i].at.y};
            routes->spots[i].is_explored = true;
            is_done = false;
            try_leap(routes, i, body, (SrInput){.v = 1}, (const int[]){0, 0});
            explore_way(routes, i, -1);
            explore_way(routes, i, 1);
        }
    }
}

void routes_free(Routes *routes) {
    free(routes->columns);
    free(routes->spots);
    free(routes->links);
    memset(routes, 0, sizeof *routes);
}

static bool shorten(Routes *routes, const Link *link) {
    Spot *from = &routes->spots[link->from];
    const double ticks = link->ticks + routes->spots[link->to].ticks;
    const bool shorter = ticks < from->ticks;
    from->ticks = lesser(from->ticks, ticks);
    return shorter;
}

void routes_aim(Routes *routes, SrRect box) {
    const double middle = (box.left + box.right) / 2;
    for (Spot *it = routes->spots; it < routes->spots + routes->spot_count; it++) {
        const double away = fabs(it->at.x - middle);
        const bool is_there = away <= SPOT_WIDTH && fabs(it->at.y - box.bottom) <= SPOT_HEIGHT;
        it->ticks = is_there ? away / routes->params.player.max_speed : HUGE_VAL;
    }
    // Bellman and Ford's way, sweeping in both directions since routes run both ways.
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < routes->link_count; i++) {
            changed |= shorten(routes, &routes->links[i]);
            changed |= shorten(routes, &routes->links[routes->link_count - 1 - i]);
        }
    }
}

const Spot *routes_spot(const Routes *routes, SrVec feet) {
    const int spot = spot_under(routes, feet);
    return spot < 0 ? NULL : &routes->spots[spot];
}

double routes_ticks_from(const Routes *routes, SrVec feet) {
    const Spot *spot = routes_spot(routes, feet);
    return spot ? spot->ticks : HUGE_VAL;
}

void routes_shun(Routes *routes, SrVec feet, double ticks) {
    const int spot = spot_under(routes, feet);
    if (spot >= 0)
        routes->spots[spot].ticks += ticks;
}
