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
    [LOOK_GALLERY] = {0x0A0E26FF, 0x4C5498FF, 0x666CACFF, 0xB8BCECFF, 0x7478B4FF, 0,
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

bool site_has(const Site *site, BlockKind kind, SrVec at) {
    BlockCursor near = blocks_near(site, (SrRect){at.x, at.y, at.x, at.y});
    for (const Block *block; (block = stage_next(&near));)
        if (block->kind == kind)
            return true;
    return kind == BLOCK_SOLID && is_beyond(site, at);
}

static bool is_level(Face face) {
    return face == FACE_TOP || face == FACE_BOTTOM;
}

static Edge face_of(SrRect box, Face face) {
    const double across[FACES] = {box.top, box.right, box.bottom, box.left};
    return is_level(face) ? (Edge){face, box.left, box.right, across[face]}
                          : (Edge){face, box.top, box.bottom, across[face]};
}

Edge site_edges(const Site *site, const Block *block, Face face) {
    const double start = face_of(site_part(site, block), face).from;
    return (Edge){face, start, start, face_of(site_box(site, block->box), face).at};
}

bool site_next_edge(const Site *site, const Block *block, Edge *edge) {
    const Edge seen = face_of(site_part(site, block), edge->face);
    if (seen.at != edge->at)
        return false;
    for (edge->from = edge->to; edge->from < seen.to - TOUCH;) {
        edge->to = seen.to;
        const Rect air = edge_strip(*edge, -2 * TOUCH, -TOUCH);
        if (edge->face != FACE_TOP && is_beyond(site, rect_centre(air)))
            return false;
        double covered_to = edge->from;
        BlockCursor near = blocks_near(site, box_of_rect(air));
        for (const Block *other; (other = stage_next(&near));) {
            const Edge cover = face_of(site_box(site, other->box), edge->face);
            if (other->kind != BLOCK_SOLID && other->kind != BLOCK_HAZARD &&
                other->kind != block->kind)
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

Rect edge_strip(Edge edge, double near, double far) {
    const bool inwards = edge.face == FACE_TOP || edge.face == FACE_LEFT;
    const double low = inwards ? edge.at + near : edge.at - far;
    return is_level(edge.face) ? (Rect){edge.from, low, edge.to - edge.from, far - near}
                               : (Rect){low, edge.from, far - near, edge.to - edge.from};
}

Slots edge_slots(Edge edge, double gap, double room) {
    const double first = ceil((edge.from + room) / gap);
    return (Slots){first, (int)(floor((edge.to - room) / gap) - first) + 1};
}
