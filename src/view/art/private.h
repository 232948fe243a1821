// What the drawings in this folder share.
#pragma once

#include "base/random.h"
#include "gfx/canvas.h"
#include "gfx/sprites.h"
#include "view/art/scenery.h"

#include <math.h>

// Moves the origin to `at` and enlarges what is drawn, until canvas_restore().
static inline Viewport enter_figure(Canvas *canvas, SrVec at, double size) {
    const Viewport outer = canvas->viewport;
    canvas->viewport.origin = canvas_pixel(canvas, at);
    canvas->viewport.zoom *= size;
    return outer;
}

static inline Colour blended(Colour from, Colour to, double share) {
    Colour mix = 0;
    for (int shift = 0; shift < 32; shift += 8)
        mix |= (Colour)(lerp(from >> shift & 0xFF, to >> shift & 0xFF, clamp(share, 0, 1)) + 0.5)
               << shift;
    return mix;
}

// As a sprite is tinted.
static inline Colour tinted(Colour colour, Colour tint) {
    Colour product = 0;
    for (int shift = 0; shift < 32; shift += 8)
        product |= (colour >> shift & 0xFF) * (tint >> shift & 0xFF) / 0xFF << shift;
    return product;
}

// From 0 up to 1, and always the same for one pair, so that a stone or a star needs no memory.
static inline double chance_at(double a, double b) {
    return (double)(hash_number(hash_number(0, a + 0.5), b + 0.5) >> 11) * 0x1p-53;
}

// From 0 up to `period`, for negative values too.
static inline double wrapped(double value, double period) {
    return value - floor(value / period) * period;
}

// `angle` is in radians, clockwise from the top.
static inline SrVec point_round(SrVec centre, double radius, double angle) {
    return (SrVec){centre.x + radius * sin(angle), centre.y - radius * cos(angle)};
}

// ---- What a place is built of.

typedef struct {
    Colour deep, stone, cap, lip; // from the heart of a wall out to the edge that is walked on
    Colour ledge;                 // a one-way platform
    Colour parapet;               // behind what is walked on, or clear
    SrVec brick;
    Sprite lamp, litter, emblem, growth; // SPRITE_COUNT for no litter or no growth
} Material;

const Material *look_material(Look look);

// ---- The part of a stage that is in view, measured in stage px whatever the map's tiles, and
// which sides of its blocks are open to the air.

#define SHADE 0x0A0818FFU

enum { CAP = 5 }; // the depth of the stones along the top of a wall

typedef struct {
    Ui *ui;
    const Scenery *scenery;
    const Material *material;
    SrRect seen; // with a margin, for what reaches into view from outside
    Viewport outer;
} Site;

// The canvas is in stage px until site_leave().
Site site_enter(Ui *ui, const Scenery *scenery);
void site_leave(const Site *site);

// From the level's px.
SrRect site_box(const Site *site, SrRect box);

BlockCursor site_blocks(const Site *site);

// The part of a block that is seen.
SrRect site_part(const Site *site, const Block *block);

// The Arena's floor, which is a bound and not among its blocks. It has no height on other stages.
Block floor_of(const Stage *stage);

// Beyond the stage's extent and its floor, all is solid.
bool site_has(const Site *site, BlockKind kind, SrVec at);

// In the order of a clockwise turn.
typedef enum { FACE_TOP, FACE_RIGHT, FACE_BOTTOM, FACE_LEFT, FACES } Face;

// A stretch of one side of a block: `from` and `to` run along it, and `at` is across.
typedef struct {
    Face face;
    double from, to, at;
    double slope; // of a top or a bottom, whose `at` is then where it would cross x = 0
} Edge;

static inline double edge_at(Edge edge, double along) {
    return edge.at + edge.slope * along;
}

// The whole of one side, covered or not.
Edge site_face(const Site *site, const Block *block, Face face);

// The seen stretches of a side that no solid, hazard or block of its own kind covers:
//     for (Edge edge = site_edges(site, block, side); site_next_edge(site, block, &edge);)
Edge site_edges(const Site *site, const Block *block, Face face);
bool site_next_edge(const Site *site, const Block *block, Edge *edge);

// Fills what lies along an edge, from `near` to `far` px into its block.
void draw_strip(const Site *site, Edge edge, double near, double far, Colour colour);

// The places along an edge, `gap` apart, that stay put as the camera moves: the first is `first`
// gaps from the origin. Each has `room` to either side.
typedef struct {
    double first;
    int count;
} Slots;

Slots edge_slots(Edge edge, double gap, double room);
