#include "castle/routes.h"

#include "base/memory.h"
#include "motion/scalar.h"
#include "sim/body.h"

#include <math.h>
#include <stdlib.h>

enum { SPOT_SPACING = 16, LONGEST_FLIGHT = 240, TARGET_DROP = 64 };

// A leap is taken to cost this many ticks more than its flight, so that walking is preferred.
enum { LEAP_TICKS = 12 };

static void place_spots(Routes *routes) {
    const Ledges *ledges = &routes->ledges;
    int *first = routes->first_spots = memory_zeroed((size_t)(ledges->count + 1) * sizeof(int));
    for (int i = 0; i < ledges->count; i++) {
        const double length = ledges->items[i].last_x - ledges->items[i].first_x;
        first[i + 1] = first[i] + 1 + (int)(length / SPOT_SPACING);
    }
    routes->spot_count = first[ledges->count];
    routes->spots = memory_zeroed((size_t)(routes->spot_count + 1) * sizeof(Spot));
    for (int i = 0; i < ledges->count; i++) {
        const Ledge *ledge = &ledges->items[i];
        const int count = first[i + 1] - first[i];
        const double spacing = (ledge->last_x - ledge->first_x) / count;
        for (int k = 0; k < count; k++)
            routes->spots[first[i] + k].at =
                (SrVec){ledge->first_x + (k + 0.5) * spacing, ledge->y};
    }
}

// The nearest on the ledge that the feet are on, or -1.
static int spot_under(const Routes *routes, SrVec feet) {
    const int index = ledge_under(&routes->ledges, feet);
    if (index < 0)
        return -1;
    const Ledge *ledge = &routes->ledges.items[index];
    const int count = routes->first_spots[index + 1] - routes->first_spots[index];
    const double share = (feet.x - ledge->first_x) / greater(ledge->last_x - ledge->first_x, 1);
    return routes->first_spots[index] + min_int((int)(share * count), count - 1);
}

static void add_link(Routes *routes, Link link) {
    routes->links =
        memory_grow(routes->links, routes->link_count, &routes->link_capacity, sizeof link);
    routes->links[routes->link_count++] = link;
}

// Holds `input` until the body lands, but for the direction, which it holds for `push_ticks`.
static void try_leap(Routes *routes, const Stage *stage, const SrParams *params, SrPlayer body,
                     SrInput input, int push_ticks) {
    const SrVec start = feet_of(&body);
    for (int tick = 1; tick <= LONGEST_FLIGHT; tick++) {
        const Contacts contacts = body_step(stage, &body, NULL, params, input);
        if (contacts.hazard || contacts.pit)
            return;
        input.v = 0;
        input.h = tick < push_ticks ? input.h : 0;
        if (body.airborne)
            continue;
        if (ledge_under(&routes->ledges, feet_of(&body)) != ledge_under(&routes->ledges, start))
            add_link(routes, (Link){spot_under(routes, start), spot_under(routes, feet_of(&body)),
                                    tick + LEAP_TICKS});
        return;
    }
}

// Runs the length of a ledge from rest, so that each leap has only the speed that can be had there.
static void run_along(Routes *routes, const Stage *stage, const SrParams *params, int ledge,
                      int way) {
    static const int PUSH_TICKS[] = {8, 20, LONGEST_FLIGHT};
    const int first = routes->first_spots[ledge];
    const int last = routes->first_spots[ledge + 1] - 1;
    SrPlayer body = body_at(stage, &params->player, routes->spots[way > 0 ? first : last].at);
    for (int tried = -1;;) {
        const int spot = spot_under(routes, feet_of(&body));
        if (spot < first || spot > last)
            return;
        for (int i = 0; spot != tried && i < COUNT_OF(PUSH_TICKS); i++)
            try_leap(routes, stage, params, body, (SrInput){way, 0, true}, PUSH_TICKS[i]);
        tried = spot;
        const SrPlayer before = body;
        body_step(stage, &body, NULL, params, (SrInput){.h = way});
        for (int i = 0; body.airborne && i < COUNT_OF(PUSH_TICKS); i++)
            try_leap(routes, stage, params, before, (SrInput){.h = way}, i ? PUSH_TICKS[i] : 1);
        if (body.airborne || body.x == before.x)
            return;
    }
}

static void link_ledge(Routes *routes, const Stage *stage, const SrParams *params, int ledge) {
    for (int spot = routes->first_spots[ledge]; spot < routes->first_spots[ledge + 1]; spot++) {
        const SrVec at = routes->spots[spot].at;
        const SrPlayer body = body_at(stage, &params->player, at);
        try_leap(routes, stage, params, body, (SrInput){.jump = true}, 0);
        try_leap(routes, stage, params, body, (SrInput){.v = 1}, 0);
        if (spot == routes->first_spots[ledge])
            continue;
        const double walk = (at.x - routes->spots[spot - 1].at.x) / routes->top_speed;
        add_link(routes, (Link){spot, spot - 1, walk});
        add_link(routes, (Link){spot - 1, spot, walk});
    }
    run_along(routes, stage, params, ledge, 1);
    run_along(routes, stage, params, ledge, -1);
}

void routes_find(Routes *routes, const Stage *stage, const SrParams *params) {
    routes_free(routes);
    routes->top_speed = params->player.max_speed;
    ledges_find(&routes->ledges, stage, &params->player);
    place_spots(routes);
    for (int ledge = 0; ledge < routes->ledges.count; ledge++)
        link_ledge(routes, stage, params, ledge);
}

void routes_free(Routes *routes) {
    ledges_free(&routes->ledges);
    free(routes->first_spots);
    free(routes->spots);
    free(routes->links);
    *routes = (Routes){0};
}

static bool shorten(Routes *routes, const Link *link) {
    if (link->to < 0)
        return false;
    Spot *from = &routes->spots[link->from];
    const double ticks = link->ticks + routes->spots[link->to].ticks;
    const bool shorter = ticks < from->ticks;
    from->ticks = lesser(from->ticks, ticks);
    return shorter;
}

void routes_aim(Routes *routes, SrRect box) {
    const SrVec middle = {(box.left + box.right) / 2, box.bottom};
    const int ledge = ledge_near(&routes->ledges, middle, TARGET_DROP);
    for (int i = 0; i < routes->spot_count; i++) {
        const bool beside =
            ledge >= 0 && i >= routes->first_spots[ledge] && i < routes->first_spots[ledge + 1];
        Spot *spot = &routes->spots[i];
        spot->ticks = beside ? fabs(spot->at.x - middle.x) / routes->top_speed : HUGE_VAL;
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

double routes_ticks_from(const Routes *routes, SrVec feet) {
    const int spot = spot_under(routes, feet);
    return spot < 0 ? HUGE_VAL : routes->spots[spot].ticks;
}
