// What the tuning can reach: marks on the ledges, and the ghost that shows the way to one.
#include "screens/lab/lab_view.h"

#include "view/level_view.h"

#include <math.h>

// In units.
enum { POINTING_DISTANCE = 14, BAR = 3, GLOW = 9, CROSS = 4, CROSS_GAP = 56, TAG_RISE = 26 };
enum { TAG_ROOM = 90 };
static const double CROSS_WIDTH = 1.8, DOT_RADIUS = 1.3;

// From above there is no jump, and so a wall's edge is nothing to get to.
static const Reach *shown_ledges(const Lab *lab) {
    const Reach *reach = lab->hides_reach ? NULL : lab->survey.shown;
    return reach && reach->params.player.view == SR_VIEW_SIDE ? reach : NULL;
}

int reach_take_mouse(const Lab *lab, const Framing *framing, Ui *ui) {
    if (lab->hides_reach || !lab->survey.shown || !ui_hovers(ui, framing->area) ||
        ui_hovers(ui, framing->time_bar))
        return NO_LEDGE;
    const SrVec mouse = framing_mouse(framing, ui);
    const double distance = POINTING_DISTANCE * camera_view(&framing->camera).w / framing->area.w;
    const Reach *reach = shown_ledges(lab);
    const int near = reach ? ledge_near(&reach->ledges, mouse, distance) : -1;
    int pointed = near >= 0 ? near : NO_LEDGE;
    for (int i = 0; i < lab->level->goal_count; i++)
        if (rect_holds(rect_inset(rect_of_box(lab->level->goals[i]), -distance / 2), mouse))
            pointed = REACH_GOAL;
    if (pointed != NO_LEDGE && ui_clicked(ui, framing->area))
        ui_send(ui, (Command){.action = ACTION_SHOW_WAY, .argument = pointed});
    return pointed;
}

// A band along a ledge, from `above` units over its surface.
static void draw_band(Canvas *canvas, const Ledge *ledge, double above, double depth,
                      Colour colour) {
    const double unit = level_unit(canvas);
    const double tops[] = {ledge->y - above * unit,
                           ledge_surface(ledge, ledge->right).y - above * unit};
    if (ledge->gradient == 0)
        draw_rect(canvas, (Rect){ledge->left, tops[0], ledge->right - ledge->left, depth * unit},
                  colour);
    else
        draw_trapezoid(canvas,
                       (const SrVec[]){{ledge->left, tops[0]},
                                       {ledge->right, tops[1]},
                                       {ledge->right, tops[1] + depth * unit},
                                       {ledge->left, tops[0] + depth * unit}},
                       colour);
}

static void draw_reached(Canvas *canvas, const Ledge *ledge) {
    draw_band(canvas, ledge, 1, BAR, MINT);
    draw_band(canvas, ledge, 1 - BAR, GLOW - BAR, faded(MINT, 0.16));
}

// Crosses stand on a ledge that is out of reach. A lost one is struck through as well.
static void draw_unreached(Canvas *canvas, const Ledge *ledge, bool is_lost) {
    const double unit = level_unit(canvas);
    const Rect view = canvas_view(canvas);
    const double width = ledge->right - ledge->left;
    if (width <= (is_lost ? 0 : CROSS * unit)) // from far off, crosses would hide the level
        return;
    const double gap = width / ceil(width / (CROSS_GAP * unit));
    const double arm = lesser(is_lost ? CROSS + 1 : CROSS - 1, greater(width / unit / 2, 2)) * unit;

    const Colour colour = is_lost ? DANGER : DIM;
    if (is_lost)
        draw_band(canvas, ledge, 1, BAR, DANGER);
    const double first =
        ledge->left + gap * (0.5 + greater(floor((view.x - ledge->left) / gap), 0));
    const double last = lesser(ledge->right, view.x + view.w + arm);
    for (int i = 0; first + i * gap < last; i++) {
        const double y = ledge_surface(ledge, first + i * gap).y - arm - BAR * unit;
        for (int side = -1; side <= 1; side += 2)
            draw_line(canvas, (SrVec){first + i * gap - arm, y - side * arm},
                      (SrVec){first + i * gap + arm, y + side * arm},
                      (is_lost ? CROSS_WIDTH : 1) * unit, colour);
    }
}

void reach_draw(const Lab *lab, Canvas *canvas) {
    const Reach *reach = shown_ledges(lab);
    if (!reach)
        return;
    const Ledges *ledges = &reach->ledges;
    const SrRect seen =
        box_of_rect(rect_inset(canvas_view(canvas), -2 * GLOW * level_unit(canvas)));
    BlockCursor near = stage_near(&ledges->places, seen);
    for (int i; (i = ledges_next(&near)) >= 0;) {
        const Standing *standing = survey_standing(&lab->survey, i);
        if (standing->now == STANDING_REACHED)
            draw_reached(canvas, &ledges->items[i]);
        else if (standing->now == STANDING_MISSED)
            draw_unreached(canvas, &ledges->items[i], standing->was_reached);
    }
}

void reach_draw_pointed(const Lab *lab, int ledge, SrVec mouse, Ui *ui) {
    if (ledge == NO_LEDGE || !lab->survey.is_settled || guide_is_running(&lab->guide))
        return;
    const Reach *reach = lab->survey.shown;
    const double unit = level_unit(&ui->canvas);
    const Rect room = rect_inset(canvas_view(&ui->canvas), TAG_ROOM * unit);
    if (ledge != REACH_GOAL)
        draw_band(&ui->canvas, &reach->ledges.items[ledge], 1, BAR, WHITE);
    const bool found = reach_found(reach, ledge);
    const double rise = mouse.y < room.y ? -TAG_RISE : TAG_RISE;
    ui_tag(ui, (SrVec){clamp(mouse.x, room.x, room.x + room.w), mouse.y - rise * unit},
           ALIGN_CENTRE, found ? MINT : DANGER, found ? "click to see the way" : "no way found");
}

void guide_draw(const Guide *guide, Ui *ui) {
    if (!guide->path)
        return;
    for (int tick = 0; tick <= guide->ticks; tick++)
        draw_disc(&ui->canvas, feet_of(&guide->path[tick]), DOT_RADIUS * level_unit(&ui->canvas),
                  faded(TEXT, 0.7));
    if (!guide_is_running(guide))
        return;
    const Runner runner = guide_runner(guide);
    runner_draw(ui, &runner, faded(WHITE, 0.85));
}
