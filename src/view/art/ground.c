// The blocks of a stage. What stops or hurts is brightest at its edges.
#include "view/art/private.h"
#include "view/level_view.h"

// ---- Ornaments. They are dim, so that none seems to stop or hurt.

enum { SLOT = 32, ROOM = 14, LAMP_EVERY = 7, TICKS_A_FLAME = 6 };

static void draw_parapet(const Site *site, Edge edge) {
    enum { GAP = 32, WIDTH = 18, LOW = 7, HIGH = 17 };
    const Material *material = site->material;
    const Colour shine = blended(material->parapet, material->cap, 0.3);
    Canvas *canvas = &site->ui->canvas;
    const Slots merlons = edge_slots(edge, GAP, WIDTH / 2.0);
    if (!material->parapet || (merlons.count < 2 && edge.slope == 0))
        return;
    draw_strip(site, edge, -LOW, 0, material->parapet);
    for (int i = 0; i < merlons.count; i++) {
        const double x = (merlons.first + i) * GAP;
        const double fall = fabs(edge.slope) * WIDTH / 2;
        Rect merlon = {x - WIDTH / 2.0, edge_at(edge, x) - HIGH - fall / 2, WIDTH,
                       HIGH + 1.5 * fall};
        draw_rect(canvas, merlon, material->parapet);
        draw_rect(canvas, cut_top(&merlon, 1, 0), shine);
        draw_rect(canvas, (Rect){merlon.x + WIDTH / 2.0 - 0.7, merlon.y + 3, 1.4, 6},
                  faded(SHADE, 0.4));
    }
}

static bool has_headroom(const Site *site, SrVec foot) {
    for (int height = 4; height < 48; height += 12)
        for (BlockKind kind = 0; kind <= BLOCK_HAZARD; kind++)
            if (site_has(site, kind, (SrVec){foot.x, foot.y - height}))
                return false;
    return true;
}

static bool is_beside_any(const Site *site, SrVec foot, const SrRect *boxes, int count) {
    enum { CLEARANCE = 24 };
    for (int i = 0; i < count; i++)
        if (rect_holds(rect_inset(rect_of_box(site_box(site, boxes[i])), -CLEARANCE), foot))
            return true;
    return false;
}

// A lamp behind a rune, a door, a pane or a spring would seem to be part of it.
static bool is_taken(const Site *site, SrVec foot) {
    const Level *level = site->scenery->level;
    for (int aside = -ROOM; aside <= ROOM; aside += ROOM)
        if (site_has(site, BLOCK_SPRING, (SrVec){foot.x + aside, foot.y - 1}))
            return true;
    return level && (is_beside_any(site, foot, level->runes, level->rune_count) ||
                     is_beside_any(site, foot, level->goals, level->goal_count) ||
                     is_beside_any(site, foot, level->panes, level->pane_count));
}

static void decoration_draw_standing(const Site *site, Edge edge) {
    const Material *material = site->material;
    const Slots slots = edge_slots(edge, SLOT, ROOM);
    if (fabs(edge.slope) <= 1)
        draw_parapet(site, edge);
    for (int i = 0; i < slots.count && edge.slope == 0; i++) {
        const double slot = slots.first + i;
        const SrVec foot = {slot * SLOT, edge.at};
        const int flame = (int)wrapped(site->scenery->time / TICKS_A_FLAME + slot, FLAME_FRAMES);
        if (!has_headroom(site, foot) || is_taken(site, foot))
            continue;
        if (wrapped(slot + floor(LAMP_EVERY * chance_at(0, edge.at)), LAMP_EVERY) < 0.5)
            draw_sprite(&site->ui->art, material->lamp, flame % FLAME_FRAMES, foot, WHITE);
        else if (material->litter != SPRITE_COUNT && chance_at(slot, edge.at) < 0.2)
            draw_sprite(&site->ui->art, material->litter, 0, foot, WHITE);
    }
}

static void hang(const Site *site, Sprite sprite, SrVec at) {
    const SrVec size = sprite_info(sprite)->size;
    for (int corner = 0; corner < 4; corner++)
        if (!site_has(
                site, BLOCK_SOLID,
                (SrVec){at.x + (corner % 2 - 0.5) * (size.x - 8), at.y + (corner > 1) * size.y}))
            return;
    draw_sprite(&site->ui->art, sprite, 0, at, WHITE);
}

static void decoration_draw_hanging(const Site *site, Edge edge) {
    enum { EMBLEM_EVERY = 6, NICHE_EVERY = 3, NICHE_DEPTH = 54 };
    const Material *material = site->material;
    const Slots slots = edge_slots(edge, SLOT, ROOM);
    for (int i = 0; i < slots.count; i++) {
        const double slot = slots.first + i;
        const SrVec at = {slot * SLOT, edge.at + CAP};
        if (edge.slope != 0 || site_has(site, BLOCK_SURFACE, at))
            continue;
        if (wrapped(slot, EMBLEM_EVERY) == 1)
            hang(site, material->emblem, at);
        else if (material->growth != SPRITE_COUNT && chance_at(edge.at, slot) < 0.18)
            hang(site, material->growth, at);
        if (wrapped(slot, NICHE_EVERY) == 0)
            hang(site, SPRITE_NICHE, (SrVec){at.x, at.y + NICHE_DEPTH});
    }
}

// ---- The blocks themselves.

#define ICE 0x6CC8F4FFU
#define ICE_SHINE 0xEAFAFFFFU
#define SPIKE_BED 0x5A1434E0U
#define BRASS 0xD8B070FFU
#define SPRING_PLATE 0xFF9D3CFFU
#define MUD 0x9A6A3CFFU

enum { LEDGE = 6 };

// 1 beside the air, falling to 0 deep inside a wall. Light comes mostly from above.
static double light_at(const Site *site, SrVec at) {
    static const struct {
        SrVec offset;
        double light;
    } PROBES[] = {{{0, -14}, 1},   {{0, -28}, 0.72}, {{18, 0}, 0.6}, {{-18, 0}, 0.55},
                  {{0, 14}, 0.5},  {{0, -44}, 0.46}, {{38, 0}, 0.3}, {{-38, 0}, 0.3},
                  {{0, 30}, 0.26}, {{0, -68}, 0.24}};
    for (int i = 0; i < COUNT_OF(PROBES); i++)
        if (!site_has(site, BLOCK_SOLID,
                      (SrVec){at.x + PROBES[i].offset.x, at.y + PROBES[i].offset.y}))
            return PROBES[i].light;
    return 0.14;
}

// Where `edge` is on its block's side of the line at `y`, within the stretch from `span[0]` to
// `span[1]`.
static void narrow_to_inside(Edge edge, double y, double span[2]) {
    const double inwards = edge.face == FACE_TOP ? edge.slope : -edge.slope;
    if (inwards > 0)
        span[1] = lesser(span[1], (y - edge.at) / edge.slope);
    else if (inwards < 0)
        span[0] = greater(span[0], (y - edge.at) / edge.slope);
}

// Fills the part of `area` that is in the block, or on a slope a little less.
static void fill_within(const Site *site, const Block *block, SrRect area, Colour colour) {
    if (!block_is_slanted(block)) {
        draw_rect(&site->ui->canvas, rect_of_box(area), colour);
        return;
    }
    const Edge top = site_face(site, block, FACE_TOP);
    const Edge bottom = site_face(site, block, FACE_BOTTOM);
    double span[2] = {area.left, area.right};
    narrow_to_inside(top, area.bottom, span);
    narrow_to_inside(bottom, area.top, span);
    SrVec corners[4];
    for (int end = 0; end < 2; end++) {
        corners[end] = (SrVec){span[end], greater(area.top, edge_at(top, span[end]))};
        corners[3 - end] = (SrVec){span[end], clamp(edge_at(bottom, span[end]), corners[end].y,
                                                    greater(area.bottom, corners[end].y))};
    }
    if (span[0] < span[1])
        draw_trapezoid(&site->ui->canvas, corners, colour);
}

static void fill_block(const Site *site, const Block *block, Colour colour) {
    const SrRect part = site_part(site, block);
    const SrRect box = site_box(site, block->box);
    fill_within(site, block,
                block_is_slanted(block) ? (SrRect){part.left, box.top, part.right, box.bottom}
                                        : part,
                colour);
}

// Bricks lie on one grid for the whole stage, so blocks that touch make one wall.
static void draw_masonry(const Site *site, const Block *block) {
    const Material *material = site->material;
    const SrVec size = material->brick;
    const double mortar = 0.8;
    Canvas *canvas = &site->ui->canvas;
    const Rect view = canvas_view(canvas);
    const SrRect part = site_part(site, block);
    const SrRect box = {greater(part.left, view.x), greater(part.top, view.y),
                        lesser(part.right, view.x + view.w), lesser(part.bottom, view.y + view.h)};
    fill_block(site, block, material->deep);
    const double first_row = floor(box.top / size.y);
    for (int row = 0; (first_row + row) * size.y < box.bottom; row++) {
        const double top = (first_row + row) * size.y;
        const double stagger = wrapped(first_row + row, 2) * size.x / 2;
        const double first = floor((box.left - stagger) / size.x) * size.x + stagger;
        for (int column = 0; first + column * size.x < box.right; column++) {
            const double left = first + column * size.x;
            const SrRect brick = {greater(left, part.left), greater(top, part.top),
                                  lesser(left + size.x - mortar, part.right),
                                  lesser(top + size.y - mortar, part.bottom)};
            if (brick.right <= brick.left || brick.bottom <= brick.top)
                continue;
            const double light = light_at(site, (SrVec){left + size.x / 2, top + size.y / 2}) *
                                 (0.62 + 0.38 * chance_at(left, top));
            const Colour colour = blended(material->deep, material->stone, light);
            fill_within(site, block, brick, colour);
            if (light > 0.2 && brick.top == top)
                fill_within(
                    site, block,
                    (SrRect){brick.left, top, brick.right, lesser(top + mortar, brick.bottom)},
                    blended(colour, material->lip, 0.16 * light));
        }
    }
}

static void draw_cap(const Site *site, Edge edge, double depth, Colour colour) {
    enum { JOINT_GAP = 16 };
    Canvas *canvas = &site->ui->canvas;
    draw_strip(site, edge, 0, depth, colour);
    draw_strip(site, edge, depth - 1, depth + 1, faded(SHADE, 0.5));
    const Slots joints = edge_slots(edge, JOINT_GAP, 2);
    for (int i = 0; i < joints.count; i++) {
        const double x = (joints.first + i) * JOINT_GAP;
        draw_rect(canvas, (Rect){x, edge_at(edge, x), 0.7, depth}, faded(SHADE, 0.45));
    }
    draw_strip(site, edge, 0, 1.5, site->material->lip);
}

static void draw_rims(const Site *site, const Block *block) {
    const Material *material = site->material;
    const SrRect box = site_box(site, block->box);
    for (Face face = FACE_RIGHT; face < FACES; face++)
        for (Edge edge = site_edges(site, block, face); site_next_edge(site, block, &edge);)
            draw_strip(site, edge, 0, 1.3, face == FACE_BOTTOM ? material->stone : material->cap);
    for (Edge edge = site_edges(site, block, FACE_TOP); site_next_edge(site, block, &edge);) {
        if (block->grip == 1)
            decoration_draw_hanging(site, edge);
        draw_cap(site, edge, lesser(CAP, box.bottom - box.top), material->cap);
    }
}

// Thin, on brackets, with air beneath: plainly something to jump up through.
static void draw_ledge(const Site *site, const Block *block) {
    const Material *material = site->material;
    const SrRect box = site_box(site, block->box);
    const SrRect part = site_part(site, block);
    const Edge top = site_face(site, block, FACE_TOP);
    const Colour bracket = blended(material->ledge, SHADE, 0.45);
    const double reach = lesser(9, (box.right - box.left) / 3);
    for (int way = -1; way <= 1; way += 2) {
        const double x = way > 0 ? box.left + 3 : box.right - 3;
        const SrVec foot = {x, edge_at(top, x) + LEDGE + reach};
        draw_line(&site->ui->canvas, (SrVec){x, edge_at(top, x) + 1}, foot, 2, bracket);
        draw_line(&site->ui->canvas,
                  (SrVec){x + way * reach, edge_at(top, x + way * reach) + LEDGE - 1}, foot, 1.6,
                  bracket);
    }
    draw_cap(site, (Edge){FACE_TOP, part.left, part.right, top.at, top.slope}, LEDGE,
             material->ledge);
}

// Ice is a glassy slab with glints, and sticky ground has studs.
static void draw_grip(const Site *site, const Block *block) {
    enum { GAP = 16, SLAB = 12 };
    Canvas *canvas = &site->ui->canvas;
    const SrRect box = site_box(site, block->box);
    const bool icy = block->grip < 1;
    const bool thin = block->kind == BLOCK_ONE_WAY;
    const double depth = thin ? LEDGE : lesser(SLAB, box.bottom - box.top);
    if (!thin)
        fill_block(site, block, faded(icy ? ICE : MUD, 0.25));
    for (Edge edge = site_edges(site, block, FACE_TOP); site_next_edge(site, block, &edge);) {
        draw_strip(site, edge, 0, depth, faded(icy ? ICE : MUD, 0.6));
        draw_strip(site, edge, 0, depth / 2, icy ? ICE : MUD);
        const Slots marks = edge_slots(edge, GAP, 7);
        for (int i = 0; i < marks.count; i++) {
            const double x = (marks.first + i) * GAP;
            const double y = edge_at(edge, x);
            const double chance = chance_at(x, y);
            if (icy)
                draw_line(canvas, (SrVec){x + depth / 3, edge_at(edge, x + depth / 3) + 1.5},
                          (SrVec){x - depth / 3, edge_at(edge, x - depth / 3) + depth - 1},
                          0.8 + 2.4 * chance, faded(ICE_SHINE, 0.55));
            else
                draw_disc(canvas, (SrVec){x, y + depth / 2}, 2, faded(SHADE, 0.5));
            if (icy && chance < 0.16 && marks.count > 2 && i > 0 && i < marks.count - 1)
                draw_sprite(&site->ui->art, SPRITE_ICICLES, 0, (SrVec){x, y + depth},
                            faded(WHITE, 0.7));
        }
        draw_strip(site, edge, 0, 1.6, icy ? ICE_SHINE : site->material->lip);
    }
}

// Spikes point out of every side that is open to the air, but for the ends of a thin strip.
static void draw_hazard(const Site *site, const Block *block) {
    enum { GAP = 8, TIP = 5, THICK = 24 };
    const SrRect box = site_box(site, block->box);
    const SrVec size = {box.right - box.left, box.bottom - box.top};
    const bool on_floor =
        site_has(site, BLOCK_SOLID, (SrVec){box.left + size.x / 2, box.bottom + 1});
    fill_block(site, block, SPIKE_BED);
    for (Face face = 0; face < FACES; face++) {
        const bool level = face == FACE_TOP || face == FACE_BOTTOM;
        if (!level && size.y <= THICK && (on_floor || size.x > size.y))
            continue;
        for (Edge edge = site_edges(site, block, face); site_next_edge(site, block, &edge);) {
            const Slots spikes =
                edge_slots((Edge){face, edge.from - GAP / 2.0, edge.to - GAP / 2.0, 0, 0}, GAP, 0);
            const double inwards = face == FACE_TOP || face == FACE_LEFT ? TIP : -TIP;
            for (int i = 0; i < spikes.count; i++) {
                const double along = (spikes.first + i + 0.5) * GAP;
                const double across = edge_at(edge, along) + inwards;
                draw_sprite(&site->ui->art, SPRITE_SPIKES, (int)face,
                            level ? (SrVec){along, across} : (SrVec){across, along}, WHITE);
            }
        }
    }
}

static SrVec spring_point(SrVec base, SrVec way, double along, double aside) {
    return (SrVec){base.x + way.x * along - way.y * aside, base.y + way.y * along + way.x * aside};
}

// A coil under a plate, turned the way that it pushes, with chevrons that drift off it.
static void draw_spring(const Site *site, const Block *block) {
    enum { TURNS = 3, CHEVRONS = 2, DRIFT = 22, WING = 5, DRIFT_TICKS = 50, LONGEST_COIL = 12 };
    Canvas *canvas = &site->ui->canvas;
    const Rect box = rect_of_box(site_box(site, block->box));
    const double speed = sr_length(block->push);
    const SrVec way = {block->push.x / speed, block->push.y / speed};
    const double depth = lesser(fabs(way.x) * box.w + fabs(way.y) * box.h, LONGEST_COIL);
    const double half = lesser(box.w / fabs(way.y), box.h / fabs(way.x)) / 2;
    const SrVec middle = rect_centre(box);
    const SrVec base = spring_point(middle, way, -depth / 2, 0);
    Pen coil = {.width = 1.8, .colour = BRASS};
    for (int i = 0; i <= 2 * TURNS; i++)
        pen_to(canvas, &coil,
               spring_point(base, way, (depth - 2) * i / (2 * TURNS), (i % 2 - 0.5) * half));
    draw_line(canvas, spring_point(base, way, 0.5, -0.8 * half),
              spring_point(base, way, 0.5, 0.8 * half), 2.5, BRASS);
    draw_line(canvas, spring_point(base, way, depth - 1, -half - 0.8),
              spring_point(base, way, depth - 1, half + 0.8), 5.6, SHADE);
    draw_line(canvas, spring_point(base, way, depth - 1, -half),
              spring_point(base, way, depth - 1, half), 4, SPRING_PLATE);
    for (int i = 0; i < CHEVRONS; i++) {
        const double share = wrapped(site->scenery->time / DRIFT_TICKS + (double)i / CHEVRONS, 1);
        const double tip = depth + WING + 3 + share * DRIFT;
        Pen pen = {.width = 1.8, .colour = faded(SPRING_PLATE, sin(share * SR_PI))};
        for (int end = -1; end <= 1; end++)
            pen_to(canvas, &pen, spring_point(base, way, tip - abs(end) * WING, end * WING));
    }
}

static void draw_behind(const Site *site, const Block *block) {
    if (block->kind == BLOCK_SOLID)
        for (Edge edge = site_edges(site, block, FACE_TOP); site_next_edge(site, block, &edge);)
            decoration_draw_standing(site, edge);
}

static void draw_body(const Site *site, const Block *block) {
    if (block->kind == BLOCK_SOLID)
        draw_masonry(site, block);
}

static void draw_edges(const Site *site, const Block *block) {
    if (block->kind == BLOCK_SOLID)
        draw_rims(site, block);
    else if (block->kind == BLOCK_ONE_WAY)
        draw_ledge(site, block);
}

static void draw_surface(const Site *site, const Block *block) {
    if (block->kind == BLOCK_HAZARD)
        draw_hazard(site, block);
    else if (block->kind == BLOCK_SPRING)
        draw_spring(site, block);
    else if (block->grip != 1)
        draw_grip(site, block);
}

void scenery_draw_ground(Ui *ui, const Scenery *scenery) {
    static void (*const COATS[])(const Site *, const Block *) = {draw_behind, draw_body, draw_edges,
                                                                 draw_surface};
    const Site site = site_enter(ui, scenery);
    const Block floor = floor_of(scenery->stage);
    for (int coat = 0; coat < COUNT_OF(COATS); coat++) {
        if (floor.box.top < floor.box.bottom)
            COATS[coat](&site, &floor);
        BlockCursor near = site_blocks(&site);
        for (const Block *block; (block = stage_next(&near));)
            COATS[coat](&site, block);
    }
    site_leave(&site);
}
