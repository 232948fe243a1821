#include "view/art/private.h"
#include "view/art/scenery.h"
#include "view/level_view.h"

#include <string.h>

Look look_named(const char *name) {
    static const char *const NAMES[LOOKS] = {"ramparts", "gallery", "tower", "lair"};
    for (Look look = 0; look < LOOKS; look++)
        if (strcmp(name, NAMES[look]) == 0)
            return look;
    return LOOK_RAMPARTS;
}

// clang-format off
static const Material MATERIALS[LOOKS] = {
    [LOOK_RAMPARTS] = {0x120E28FF, 0x4A4088FF, 0x7466BCFF, 0xC4B8F8FF, 0xA87858FF, 0x2C2460FF,
                       {20, 8}, SPRITE_BRAZIER, SPRITE_TUFT, SPRITE_BANNER, SPRITE_IVY},
    [LOOK_GALLERY] = {0x0A0E26FF, 0x4C5498FF, 0x666CACFF, 0xD0D4F8FF, 0x9A8CC8FF, 0,
                      {24, 12}, SPRITE_CANDLES, SPRITE_DRIFT, SPRITE_ICICLES, SPRITE_COUNT},
    [LOOK_TOWER] = {0x120A14FF, 0x70423CFF, 0x865040FF, 0xE8B8A0FF, 0x865040FF, 0,
                    {16, 8}, SPRITE_LANTERN, SPRITE_COUNT, SPRITE_COG, SPRITE_COUNT},
    [LOOK_LAIR] = {0x0E0714FF, 0x4E2C54FF, 0x8C5484FF, 0xF0B4CCFF, 0x9C6090FF, 0,
                   {32, 8}, SPRITE_BRAZIER, SPRITE_RUBBLE, SPRITE_BANNER, SPRITE_COUNT},
};
// clang-format on

const Material *look_material(Look look) {
    return &MATERIALS[look];
}

enum { MARGIN = 120 };
static const double TOUCH = 0.01; // blocks nearer than this, in px, have no air between them

Site site_enter(Ui *ui, const Scenery *scenery) {
    const Viewport outer = enter_figure(&ui->canvas, (SrVec){0, 0}, 1 / scenery->scale);
    return (Site){ui, scenery, look_material(scenery->look),
                  box_of_rect(rect_inset(canvas_view(&ui->canvas), -MARGIN)), outer};
}

void site_leave(const Site *site) {
    canvas_restore(&site->ui->canvas, site->outer);
}

static SrRect scaled(SrRect box, double by) {
    return (SrRect){box.left * by, box.top * by, box.right * by, box.bottom * by};
}

SrRect site_box(const Site *site, SrRect box) {
    return scaled(box, site->scenery->scale);
}

static BlockCursor blocks_near(const Site *site, SrRect area) {
    return stage_near(site->scenery->stage, scaled(area, 1 / site->scenery->scale));
}

BlockCursor site_blocks(const Site *site) {
    return blocks_near(site, site->seen);
}

SrRect site_part(const Site *site, const Block *block) {
    const SrRect box = site_box(site, block->box);
    return (SrRect){greater(box.left, site->seen.left), greater(box.top, site->seen.top),
                    lesser(box.right, site->seen.right), lesser(box.bottom, site->seen.bottom)};
}

Block floor_of(const Stage *stage) {
    enum { OVERHANG = 8 }; // for when the picture shakes
    const SrRect all = stage_extent(stage);
    const double top = lesser(stage->bounds[SR_VIEW_SIDE].bottom, all.bottom);
    return (Block){.box = {all.left - OVERHANG, top, all.right + OVERHANG,
                           top < all.bottom ? all.bottom + OVERHANG : top},
                   .kind = BLOCK_SOLID,
                   .grip = 1};
}

static bool is_beyond(const Site *site, SrVec at) {
    SrRect open = stage_extent(site->scenery->stage);
    open.bottom = floor_of(site->scenery->stage).box.top;
    return !rect_holds(rect_of_box(site_box(site, open)), at);
}

static bool is_level(Face face) {
    return face == FACE_TOP || face == FACE_BOTTOM;
}

Edge site_face(const Site *site, const Block *block, Face face) {
    static const int ENDS[FACES][2] = {{0, 1}, {1, 2}, {3, 2}, {0, 3}};
    const double scale = site->scenery->scale;
    const Corners corners = block_corners(block);
    const SrVec a = corners.at[ENDS[face][0]];
    const SrVec b = corners.at[ENDS[face][1]];
    if (!is_level(face))
        return (Edge){face, a.y * scale, b.y * scale, a.x * scale, 0};
    const double slope = a.y == b.y ? 0 : (b.y - a.y) / (b.x - a.x);
    return (Edge){face, a.x * scale, b.x * scale, (a.y - slope * a.x) * scale, slope};
}

bool site_has(const Site *site, BlockKind kind, SrVec at) {
    BlockCursor near = blocks_near(site, (SrRect){at.x, at.y, at.x, at.y});
    for (const Block *block; (block = stage_next(&near));)
        if (block->kind == kind && (!block_is_slanted(block) ||
                                    (at.y >= edge_at(site_face(site, block, FACE_TOP), at.x) &&
                                     at.y <= edge_at(site_face(site, block, FACE_BOTTOM), at.x))))
            return true;
    return kind == BLOCK_SOLID && is_beyond(site, at);
}

// As if the edge had no slope.
static Rect edge_strip(Edge edge, double near, double far) {
    const bool inwards = edge.face == FACE_TOP || edge.face == FACE_LEFT;
    const double low = inwards ? edge.at + near : edge.at - far;
    return is_level(edge.face) ? (Rect){edge.from, low, edge.to - edge.from, far - near}
                               : (Rect){low, edge.from, far - near, edge.to - edge.from};
}

void draw_strip(const Site *site, Edge edge, double near, double far, Colour colour) {
    Canvas *canvas = &site->ui->canvas;
    const Rect strip = edge_strip(edge, near, far);
    const SrVec left = {edge.from, strip.y + edge.slope * edge.from};
    const SrVec right = {edge.to, strip.y + edge.slope * edge.to};
    if (edge.slope == 0)
        draw_rect(canvas, strip, colour);
    else if (near == 0 && strip.h < CAP / 2.0) // a rim, which must be smooth
        draw_line(canvas, (SrVec){left.x, left.y + strip.h / 2},
                  (SrVec){right.x, right.y + strip.h / 2}, strip.h, colour);
    else
        draw_trapezoid(
            canvas,
            (const SrVec[]){left, right, {right.x, right.y + strip.h}, {left.x, left.y + strip.h}},
            colour);
}

static Edge seen_face(const Site *site, const Block *block, Face face) {
    const SrRect seen = site->seen;
    const bool level = is_level(face);
    Edge edge = site_face(site, block, face);
    const bool misses = edge.slope == 0 && (level ? edge.at < seen.top || edge.at > seen.bottom
                                                  : edge.at < seen.left || edge.at > seen.right);
    edge.from = greater(edge.from, level ? seen.left : seen.top);
    edge.to = misses ? edge.from : lesser(edge.to, level ? seen.right : seen.bottom);
    return edge;
}

Edge site_edges(const Site *site, const Block *block, Face face) {
    Edge edge = seen_face(site, block, face);
    edge.to = edge.from;
    return edge;
}

// A slope is tried a few px at a time, since what covers it may meet it anywhere.
static bool next_slope(const Site *site, const Block *block, double end, Edge *edge) {
    enum { STEP = 4 };
    for (edge->from = edge->to; edge->to < end;) {
        const double next = lesser((floor(edge->to / STEP) + 1) * STEP, end);
        const double x = (edge->to + next) / 2;
        const SrVec air = {x, edge_at(*edge, x) + (edge->face == FACE_TOP ? -TOUCH : TOUCH)};
        const bool covered = site_has(site, BLOCK_SOLID, air) || site_has(site, block->kind, air);
        if (covered && edge->from < edge->to)
            return true;
        edge->to = next;
        edge->from = covered ? next : edge->from;
    }
    return edge->from < edge->to;
}

// The side with which `other` meets a straight edge. A slope that only touches it covers nothing.
static Edge cover_of(const Site *site, const Block *other, Edge edge) {
    const Edge near = site_face(site, other, (Face)((edge.face + FACES / 2) % FACES));
    const SrRect box = site_box(site, other->box);
    const bool only_touches =
        fabs((edge.face == FACE_TOP ? box.bottom : box.top) - edge.at) < TOUCH;
    return near.slope != 0 && only_touches ? (Edge){0} : near;
}

bool site_next_edge(const Site *site, const Block *block, Edge *edge) {
    const Edge seen = seen_face(site, block, edge->face);
    if (edge->slope != 0)
        return next_slope(site, block, seen.to, edge);
    for (edge->from = edge->to; edge->from < seen.to - TOUCH;) {
        edge->to = seen.to;
        const Rect air = edge_strip(*edge, -2 * TOUCH, -TOUCH);
        if (edge->face != FACE_TOP && is_beyond(site, rect_centre(air)))
            return false;
        double covered_to = edge->from;
        BlockCursor near = blocks_near(site, box_of_rect(air));
        for (const Block *other; (other = stage_next(&near));) {
            const Edge cover = cover_of(site, other, *edge);
            if (cover.from == cover.to ||
                (other->kind != BLOCK_SOLID && other->kind != BLOCK_HAZARD &&
                 other->kind != block->kind))
                continue;
            if (cover.from <= edge->from + TOUCH)
                covered_to = greater(covered_to, cover.to);
            else
                edge->to = lesser(edge->to, cover.from);
        }
        if (covered_to == edge->from)
            return true;
        edge->from = covered_to;
    }
    return false;
}

Slots edge_slots(Edge edge, double gap, double room) {
    const double first = ceil((edge.from + room) / gap);
    return (Slots){first, (int)(floor((edge.to - room) / gap) - first) + 1};
}
