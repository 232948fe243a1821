#include "view/level_view.h"

#include <math.h>

#define SLIPPERY 0x8FD8FFFFU
#define STICKY 0xD9A066FFU
#define SPRING 0x7CE38BFFU

// In units, so that they can be seen at any zoom.
enum { FINEST_GRID = 14, EDGE = 2, SLAB = 4, STRUT_GAP = 12, HATCH_GAP = 12, HATCH = 6 };
enum { SMALLEST_SPIKE = 5, SMALLEST_PLACE = 10, FLAG_SIZE = 12, SMALLEST_SIGN = 9 };
enum { SIGN_MARGIN = 400 }; // beyond its box, to which a sign's text may reach

// With more blocks than this in view, none can be made out, and a sketch in squares stands for
// them.
enum { MOST_BLOCKS_DRAWN = 4000, SKETCH_SQUARE = 3 };

// The first multiple of `step` from `origin` that is not past `value`.
static double snapped(double value, double origin, double step) {
    return origin + floor((value - origin) / step) * step;
}

static SrRect overlap(SrRect a, SrRect b) {
    return (SrRect){greater(a.left, b.left), greater(a.top, b.top), lesser(a.right, b.right),
                    lesser(a.bottom, b.bottom)};
}

static bool meet(SrRect a, SrRect b) {
    const SrRect both = overlap(a, b);
    return both.left <= both.right && both.top <= both.bottom;
}

static SrRect seen_with(const Canvas *canvas, double margin_units) {
    return box_of_rect(rect_inset(canvas_view(canvas), -margin_units * level_unit(canvas)));
}

// Lines that would crowd are drawn for every second tile, or fourth.
static double grid_step(const Canvas *canvas, double tile) {
    double step = greater(tile, 1);
    while (step < FINEST_GRID * level_unit(canvas))
        step *= 2;
    return step;
}

void level_draw_ground(Canvas *canvas, const Level *level) {
    const SrRect extent = stage_extent(&level->stage);
    const SrRect view = seen_with(canvas, 0);
    const SrRect seen = overlap(extent, view);
    const Rect area = rect_of_box(seen);
    if (seen.left > view.left || seen.top > view.top || seen.right < view.right ||
        seen.bottom < view.bottom)
        draw_rect(canvas, rect_of_box(view), GROUND);
    if (!meet(extent, view))
        return;
    draw_rect(canvas, area, LAB_GROUND);
    const double thin = level_unit(canvas) / 2;
    const SrVec step = {grid_step(canvas, level->tile.x), grid_step(canvas, level->tile.y)};
    const SrVec first = {snapped(seen.left, extent.left, step.x),
                         snapped(seen.top, extent.top, step.y)};
    for (int i = 0; first.x + i * step.x <= seen.right; i++)
        draw_rect(canvas, (Rect){first.x + i * step.x, area.y, thin, area.h}, LEVEL_GRID);
    for (int i = 0; first.y + i * step.y <= seen.bottom; i++)
        draw_rect(canvas, (Rect){area.x, first.y + i * step.y, area.w, thin}, LEVEL_GRID);
}

// Marks along the top of `box`, a `gap` apart, that stay put as the camera moves.
typedef struct {
    double first, gap;
    int count;
} Spacing;

static Spacing marks_along(const Canvas *canvas, SrRect box, double gap) {
    const SrRect seen = overlap(box, seen_with(canvas, 0));
    const double first = snapped(seen.left, box.left, gap);
    return (Spacing){first, gap, (int)ceil((seen.right - first) / gap - 0.01)};
}

static double fitted_gap(SrRect box, double wanted) {
    const double width = box.right - box.left;
    return width > 0 ? width / greater(round(width / wanted), 1) : wanted;
}

static SrVec on_top(const Block *block, double x, double below) {
    const Corners corners = block_corners(block);
    const double share = (x - block->box.left) / (block->box.right - block->box.left);
    return (SrVec){x, lerp(corners.at[0].y, corners.at[1].y, share) + below};
}

static void fill_block(Canvas *canvas, const Block *block, Colour colour) {
    if (block_is_slanted(block))
        draw_trapezoid(canvas, block_corners(block).at, colour);
    else
        draw_rect(canvas, rect_of_box(overlap(block->box, seen_with(canvas, EDGE))), colour);
}

static void draw_one_way(Canvas *canvas, const Block *block) {
    const SrRect box = block->box;
    const double unit = level_unit(canvas);
    const double edge = EDGE * unit;
    const Spacing struts = marks_along(canvas, box, fitted_gap(box, STRUT_GAP * unit));
    if (block->slant.top == 0)
        draw_rect(canvas, (Rect){box.left, box.top, box.right - box.left, edge}, FLOOR);
    else
        draw_line(canvas, on_top(block, box.left, edge / 2), on_top(block, box.right, edge / 2),
                  edge, FLOOR);
    for (int i = 0; i < struts.count; i++) {
        const SrVec at = on_top(block, struts.first + (i + 0.5) * struts.gap, edge);
        draw_rect(canvas, (Rect){at.x - edge / 2, at.y, edge, SLAB * unit}, faded(FLOOR, 0.6));
    }
}

static void draw_hazard(Canvas *canvas, const Block *block, double tile) {
    const SrRect box = block->box;
    const double unit = level_unit(canvas);
    const double wanted = greater(tile / 2, SMALLEST_SPIKE * unit);
    const Spacing spikes = marks_along(canvas, box, fitted_gap(box, wanted));
    const double depth = lesser(box.bottom - box.top - fabs(block->slant.top), 2 * spikes.gap);
    fill_block(canvas, block, faded(DANGER, 0.2));
    Pen pen = {.width = 1.5 * unit, .colour = DANGER};
    for (int i = 0; i <= 2 * spikes.count; i++)
        pen_to(canvas, &pen, on_top(block, spikes.first + i * spikes.gap / 2, i % 2 ? 0 : depth));
}

// Two chevrons point the way that it pushes.
static void draw_spring(Canvas *canvas, const Block *block) {
    const double unit = level_unit(canvas);
    const double size = HATCH * unit / sr_length(block->push);
    const SrVec way = {block->push.x * size, block->push.y * size};
    const SrVec middle = rect_centre(rect_of_box(block->box));
    fill_block(canvas, block, faded(SPRING, 0.25));
    for (int i = 0; i < 2; i++) {
        const SrVec back = {middle.x + (i - 1) * way.x, middle.y + (i - 1) * way.y};
        Pen pen = {.width = 1.5 * unit, .colour = SPRING};
        pen_to(canvas, &pen, (SrVec){back.x - way.y, back.y + way.x});
        pen_to(canvas, &pen, (SrVec){back.x + way.x, back.y + way.y});
        pen_to(canvas, &pen, (SrVec){back.x + way.y, back.y - way.x});
    }
}

// Slippery ground has glints along its top, and sticky ground has studs.
static void draw_grip(Canvas *canvas, const Block *block) {
    const SrRect box = block->box;
    const double unit = level_unit(canvas);
    const Colour colour = block->grip < 1 ? SLIPPERY : STICKY;
    const Spacing marks = marks_along(canvas, box, fitted_gap(box, HATCH_GAP * unit));

    const double half = HATCH * unit / 2;
    fill_block(canvas, block, faded(colour, 0.22));
    for (int i = 0; i < marks.count; i++) {
        const double x = marks.first + (i + 0.5) * marks.gap;
        const double top = on_top(block, x, 2 * EDGE * unit).y;
        if (block->grip < 1)
            draw_line(canvas, (SrVec){x + half, top}, (SrVec){x - half, top + 2 * half}, unit,
                      colour);
        else
            draw_disc(canvas, (SrVec){x, top + half}, half / 2, colour);
    }
}

// Only a slanted one needs smoothing, which is slow.
static void draw_rim(Canvas *canvas, SrVec from, SrVec to, double rim) {
    const Rect box = {lesser(from.x, to.x), lesser(from.y, to.y), fabs(to.x - from.x),
                      fabs(to.y - from.y)};
    if (box.w > 0 && box.h > 0)
        draw_line(canvas, from, to, 2 * rim, FLOOR);
    else if (box.w + box.h > 0)
        draw_rect(canvas,
                  box.w > 0 ? (Rect){box.x, box.y - rim, box.w, 2 * rim}
                            : (Rect){box.x - rim, box.y, 2 * rim, box.h},
                  FLOOR);
}

// Every solid's rim is drawn first, and then their insides over the rims, so that only the outline
// of the whole is left where blocks touch.
static void draw_solids(Canvas *canvas, const Stage *stage) {
    const SrRect seen = seen_with(canvas, EDGE);
    const double rim = level_unit(canvas);
    const Block *block;
    for (BlockCursor near = stage_near(stage, seen); (block = stage_next(&near));)
        if (block->kind == BLOCK_SOLID && block_is_slanted(block)) {
            const Corners corners = block_corners(block);
            for (int i = 0; i < 4; i++)
                draw_rim(canvas, corners.at[i], corners.at[(i + 1) % 4], rim);
        } else if (block->kind == BLOCK_SOLID) {
            draw_outline(canvas, rect_inset(rect_of_box(overlap(block->box, seen)), -rim), 2 * rim,
                         FLOOR);
        }
    for (BlockCursor near = stage_near(stage, seen); (block = stage_next(&near));)
        if (block->kind == BLOCK_SOLID)
            fill_block(canvas, block, LEVEL_SOLID);
}

static bool is_crowded(const Stage *stage, SrRect seen) {
    int count = 0;
    for (BlockCursor near = stage_near(stage, seen);
         count <= MOST_BLOCKS_DRAWN && stage_next(&near);)
        count++;
    return count > MOST_BLOCKS_DRAWN;
}

// Each square takes the colour of a block that is in it, so the cost is that of the picture's size.
static void draw_sketch(Canvas *canvas, const Stage *stage) {
    static const Colour COLOURS[] = {[BLOCK_SOLID] = SKETCHED_SOLID,
                                     [BLOCK_ONE_WAY] = FLOOR,
                                     [BLOCK_HAZARD] = DANGER,
                                     [BLOCK_SURFACE] = LEVEL_SOLID,
                                     [BLOCK_SPRING] = SPRING};
    const SrRect seen = overlap(stage_extent(stage), seen_with(canvas, 0));
    const double side = SKETCH_SQUARE * level_unit(canvas);
    const SrVec first = {snapped(seen.left, 0, side), snapped(seen.top, 0, side)};
    for (int row = 0; first.y + row * side < seen.bottom; row++)
        for (int column = 0; first.x + column * side < seen.right; column++) {
            const Rect square = {first.x + column * side, first.y + row * side, side, side};
            BlockCursor near = stage_near(stage, box_of_rect(square));
            const Block *block = stage_next(&near);
            if (block)
                draw_rect(canvas, square, COLOURS[block->kind]);
        }
}

void level_draw_blocks(Canvas *canvas, const Level *level, SrView view) {
    const Stage *stage = &level->stage;
    if (is_crowded(stage, seen_with(canvas, 0))) {
        draw_sketch(canvas, stage);
        return;
    }
    draw_solids(canvas, stage);
    BlockCursor near = stage_near(stage, seen_with(canvas, HATCH_GAP));
    for (const Block *block; (block = stage_next(&near));) {
        if (block->kind == BLOCK_ONE_WAY && view == SR_VIEW_SIDE)
            draw_one_way(canvas, block);
        if (block->kind == BLOCK_HAZARD)
            draw_hazard(canvas, block, level->tile.x);
        else if (block->kind == BLOCK_SPRING)
            draw_spring(canvas, block);
        else if (block->grip != 1)
            draw_grip(canvas, block);
    }
}

// A point in the map is given a size, standing on that point.
static Rect place_of(const Canvas *canvas, SrRect box) {
    const double least = SMALLEST_PLACE * level_unit(canvas);
    const SrVec size = {greater(box.right - box.left, least), greater(box.bottom - box.top, least)};
    return (Rect){(box.left + box.right - size.x) / 2, box.bottom - size.y, size.x, size.y};
}

static void draw_goal(Canvas *canvas, Rect place) {
    enum { SQUARES = 4 };
    const double unit = level_unit(canvas);
    const double square = FLAG_SIZE * unit / (SQUARES - 1);
    const SrVec foot = {place.x + place.w / 2, place.y + place.h};
    const double top = lesser(place.y, foot.y - 2 * FLAG_SIZE * unit);
    draw_rect(canvas, place, faded(GOLD, 0.18));
    draw_line(canvas, foot, (SrVec){foot.x, top}, EDGE * unit, GOLD);
    for (int column = 0; column < SQUARES; column++)
        for (int row = 0; row < SQUARES - 1; row++)
            draw_rect(canvas, (Rect){foot.x + column * square, top + row * square, square, square},
                      (row + column) % 2 ? GROUND : GOLD);
}

static void draw_rune(Canvas *canvas, Rect place) {
    const double unit = level_unit(canvas);
    const double radius = SMALLEST_PLACE * unit / 2;
    const SrVec at = rect_centre(place);
    const SrVec corners[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    draw_rect(canvas, place, faded(ACCENT, 0.25));
    Pen pen = {.width = 1.5 * unit, .colour = ACCENT};
    for (int i = 0; i < COUNT_OF(corners); i++)
        pen_to(canvas, &pen, (SrVec){at.x + corners[i].x * radius, at.y + corners[i].y * radius});
}

void level_draw_places(Ui *ui, const Level *level) {
    Canvas *canvas = &ui->canvas;
    const SrRect seen = seen_with(canvas, 2 * FLAG_SIZE);
    const double unit = level_unit(canvas);
    draw_arc(canvas, (SrVec){level->start.x, level->start.y - SMALLEST_PLACE * unit / 2},
             SMALLEST_PLACE * unit / 2, 1, unit, FAINT);
    for (int i = 0; i < level->goal_count; i++)
        if (meet(level->goals[i], seen))
            draw_goal(canvas, place_of(canvas, level->goals[i]));
    for (int i = 0; i < level->rune_count; i++)
        if (meet(level->runes[i], seen))
            draw_rune(canvas, place_of(canvas, level->runes[i]));
}

// From far off, text would be larger than what it labels.
void level_draw_signs(Ui *ui, const Level *level) {
    const SrRect seen = seen_with(&ui->canvas, SIGN_MARGIN);
    const double least = SMALLEST_SIGN * level_unit(&ui->canvas);
    for (const Sign *sign = level->signs; sign < level->signs + level->sign_count; sign++) {
        const Rect box = rect_of_box(sign->box);
        if (meet(sign->box, seen) && greater(box.h, level->tile.y) >= least)
            draw_text(&ui->fonts, rect_centre(box), CENTRED(FONT_SMALL, DIM), "%s", sign->text);
    }
}

void level_draw(Ui *ui, const Level *level, SrView view) {
    level_draw_ground(&ui->canvas, level);
    level_draw_blocks(&ui->canvas, level, view);
    level_draw_places(ui, level);
    level_draw_signs(ui, level);
}
