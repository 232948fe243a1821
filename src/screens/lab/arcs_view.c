// The jump's arcs from where the player stands, with a ruler in tiles, in stage px.

#include "screens/lab/lab_view.h"
#include "tuning/tunables.h"
#include "view/level_view.h"

#include <math.h>

enum { MOST_TICKS = 4 * SR_TICKS_PER_SECOND, DASH_TICKS = 2 };

// In units.
enum { TAG_GAP = 11, MARK_LENGTH = 5, LEAST_MARK_GAP = 6, LEAST_NUMBER_GAP = 22, RULER_GAP = 24 };
static const double ARC_WIDTH = 1.5;

// Counted from the take-off.
typedef struct {
    SrVec points[MOST_TICKS + 1];
    int ticks, peak;
} Arc;

typedef struct {
    Arc running, standing, running_hop, standing_hop;
} Arcs;

typedef struct {
    const Stage *stage;
    const SrParams *params;
    SrVec feet, place; // in the simulation, and on the stage
    int facing;
} TakeOff;

bool arcs_are_shown(const Lab *lab, const Editor *editor) {
    const bool tunes_jump = subject_of(editor) == SUBJECT_JUMP;
    return editor_params(editor)->player.view == SR_VIEW_SIDE &&
           (lab->shows_arcs || (tunes_jump && lab->marks != MARKS_NONE && !lab->lens.shows_all));
}

// In the air it is where the player left the ground, so that the jump can be held against the arcs.
static TakeOff take_off(const Timeline *timeline, const SrParams *params, double lag) {
    const World *world = &timeline->world;
    int tick = world->tick;
    while (tick > world->tick - MOST_TICKS && runner_at(timeline, THE_PLAYER, tick)->airborne)
        tick--;
    const SrPlayer *stood = runner_at(timeline, THE_PLAYER, tick);
    return (TakeOff){&world->level->stage, params, feet_of(stood),
                     runner_point(timeline, THE_PLAYER, tick, tick == world->tick ? lag : 0),
                     world->facing};
}

// Forward is held throughout, and the jump ends at the first thing that it lands on.
static Arc fly(const TakeOff *from, bool at_top_speed, bool is_held) {
    SrPlayer body = {.x = from->feet.x,
                     .y = from->feet.y,
                     .xspeed = at_top_speed ? from->facing * from->params->player.max_speed : 0};
    Arc arc = {0};
    Contacts contacts = {0};
    while (arc.ticks < MOST_TICKS && !contacts.touched.below && !contacts.hazard && !contacts.pit) {
        const SrInput input = {.h = from->facing, .jump = is_held || arc.ticks == 0};
        contacts = body_step(from->stage, &body, NULL, from->params, input);
        arc.points[++arc.ticks] = (SrVec){body.x - from->feet.x, body.y - from->feet.y};
        if (arc.points[arc.ticks].y < arc.points[arc.peak].y)
            arc.peak = arc.ticks;
    }
    return arc;
}

static double length_of(const Arc *arc) {
    return fabs(arc->points[arc->ticks].x);
}

static double height_of(const Arc *arc) {
    return fabs(arc->points[arc->peak].y);
}

static SrVec placed(const TakeOff *from, SrVec point) {
    return (SrVec){from->place.x + point.x, from->place.y + point.y};
}

static void draw_curve(Canvas *canvas, const TakeOff *from, const Arc *arc, Colour colour,
                       bool is_dashed) {
    Pen pen = {.width = ARC_WIDTH * level_unit(canvas), .colour = colour};
    for (int tick = 0; tick <= arc->ticks; tick++) {
        pen_to(canvas, &pen, placed(from, arc->points[tick]));
        pen.down = !is_dashed || tick % DASH_TICKS == 0;
    }
}

// Every tile, or every second or fourth if they would be closer than `least`.
static int tiles_between(double tile, double least) {
    int tiles = 1;
    while (tiles * tile < least)
        tiles *= 2;
    return tiles;
}

// Marks off `length` px from `origin` along `way`, with the numbers on the `side` of it.
static void draw_ruler(Ui *ui, SrVec origin, SrVec way, SrVec side, double length, double tile) {
    Canvas *canvas = &ui->canvas;
    const double unit = level_unit(canvas);
    const int marked = tiles_between(tile, LEAST_MARK_GAP * unit);
    const int numbered = tiles_between(tile, LEAST_NUMBER_GAP * unit);
    const Rect view = canvas_view(canvas);
    const int tiles = (int)ceil(lesser(length, view.w) / (tile * marked)) * marked;
    SrVec at = origin;
    for (int i = marked; i <= tiles; i += marked) {
        at = (SrVec){origin.x + way.x * i * tile, origin.y + way.y * i * tile};
        draw_line(canvas, at,
                  (SrVec){at.x + side.x * MARK_LENGTH * unit, at.y + side.y * MARK_LENGTH * unit},
                  unit, DIM);
        if (i % numbered == 0)
            TEXT_AT(ui, at.x + side.x * (MARK_LENGTH + TAG_GAP) * unit,
                    at.y + side.y * TAG_GAP * unit, CENTRED(FONT_SMALL, DIM), "%d", i);
    }
    draw_line(canvas, origin, at, unit, DIM);
}

// One stands behind the player, and the other runs over the top of the jump.
static void draw_rulers(Ui *ui, const TakeOff *from, const Arc *longest, SrVec tile) {
    const double unit = level_unit(&ui->canvas);
    const double height = greater(ceil(height_of(longest) / tile.y), 1) * tile.y;
    const double back = -from->facing * (from->params->player.width / 2 + RULER_GAP * unit);
    const SrVec top = placed(from, (SrVec){0, -height - RULER_GAP * unit});
    const Rect room = rect_inset(canvas_view(&ui->canvas), (RULER_GAP + MARK_LENGTH) * unit);
    SrVec foot = placed(from, (SrVec){back, 0});
    if (rect_holds(canvas_view(&ui->canvas), from->place)) // or a map's edge would hide its numbers
        foot.x = clamp(foot.x, room.x, room.x + room.w);
    draw_ruler(ui, foot, (SrVec){0, -1}, (SrVec){-from->facing, 0}, height, tile.y);
    draw_ruler(ui, top, (SrVec){from->facing, 0}, (SrVec){0, -1}, length_of(longest), tile.x);
    draw_line(&ui->canvas, top, (SrVec){top.x, top.y - MARK_LENGTH * unit}, unit, DIM);
    TEXT_AT(ui, top.x - from->facing * MARK_LENGTH * unit, top.y - TAG_GAP * unit,
            from->facing > 0 ? RIGHT(FONT_SMALL, DIM) : LEFT(FONT_SMALL, DIM), "tiles");
}

// The key to the arcs stands in the top right corner, clear of where they land.
static void draw_key(Ui *ui, const Arcs *arcs, Units units, bool has_hops) {
    const double unit = level_unit(&ui->canvas);
    const Rect view = canvas_view(&ui->canvas);
    const struct {
        const char *what;
        Colour colour;
        double length;
    } lines[] = {{"across, at top speed", GOLD, length_of(&arcs->running)},
                 {"across, from standing", TEXT, length_of(&arcs->standing)},
                 {"up, held (line)", DIM, height_of(&arcs->running)},
                 {"up, tapped (dashes)", DIM, height_of(&arcs->running_hop)}};
    for (int i = 0; i < COUNT_OF(lines) - !has_hops; i++) {
        char text[96];
        FORMAT(text, "%s %s", lines[i].what, units_text(units, "px", lines[i].length).text);
        ui_tag(ui,
               (SrVec){view.x + view.w - FIGURES_MARGIN * unit,
                       view.y + (1 + i) * FIGURES_LINE * unit},
               ALIGN_RIGHT, lines[i].colour, text);
    }
}

void arcs_draw(const Lab *lab, const Editor *editor, double lag, Ui *ui) {
    const SrParams *params = editor_params(editor);
    const TakeOff from = take_off(&lab->timeline, params, lag);
    const Units units = editor_units(editor);
    const Arcs arcs = {fly(&from, true, true), fly(&from, false, true), fly(&from, true, false),
                       fly(&from, false, false)};
    draw_rulers(ui, &from, &arcs.running,
                lab_is_in_level(lab) ? lab->level->tile : (SrVec){units.tile, units.tile});
    draw_curve(&ui->canvas, &from, &arcs.standing_hop, TEXT, true);
    draw_curve(&ui->canvas, &from, &arcs.standing, TEXT, false);
    draw_curve(&ui->canvas, &from, &arcs.running_hop, GOLD, true);
    draw_curve(&ui->canvas, &from, &arcs.running, GOLD, false);
    draw_key(ui, &arcs, units, params->jump.variable);
}
