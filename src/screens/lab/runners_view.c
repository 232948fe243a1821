// The player and the ghosts in the Lab, with their trails, names and stop markers, in stage px.
#include "screens/lab/lab_view.h"

#include "tuning/tunables.h"
#include "view/level_view.h"

#include <math.h>

enum { TRAIL_TICKS = 50, AHEAD_TICKS = 300, STOP_LOOKAHEAD = 600, FLASH_TICKS = 15 };
enum { LANE_CLEARANCE = 16, LANE_HEIGHT = 12 }; // px, over the head and between lanes

// In units.
enum { NAME_GAP = 9, NAME_LINE = 18, NAME_CLEARANCE = 24, NAME_ROOM = 135, LONGEST_NAME = 20 };
enum { MARKER_GAP = 3, MARKER_HEIGHT = 7, MARKER_HALF_WIDTH = 4, MARKER_WIDTH = 2 };
enum { SMALLEST_UNNAMED = 16, STOP_TAG_Y = 19, STOP_TAG_ROOM = 70 };
static const double DOT_RADIUS = 1.65, DOT_AHEAD_RADIUS = 1;

static Colour colour_of(int runner) {
    return runner == THE_PLAYER ? GOLD : ghost_colour(runner);
}

static const SrPlayerParams *player_body(const Timeline *timeline) {
    return &runner_params(timeline, THE_PLAYER, timeline->world.tick)->player;
}

// On the flat floor all would run along one line, so each runner has a lane overhead.
static bool has_lanes(const Timeline *timeline) {
    return !timeline->world.level->stage.bounded && player_body(timeline)->view == SR_VIEW_SIDE;
}

static double lane_y(const Timeline *timeline, int runner) {
    return LAB_FLOOR_Y - player_body(timeline)->height - LANE_CLEARANCE -
           LANE_HEIGHT * (runner - THE_PLAYER);
}

// A jump is never in a lane, but where the feet were, so that equal jumps are drawn equal.
SrVec trail_point(const Timeline *timeline, int runner, int tick) {
    SrVec at = runner_point(timeline, runner, tick, 0);
    if (has_lanes(timeline) && !runner_at(timeline, runner, tick)->airborne)
        at.y = lane_y(timeline, runner);
    return at;
}

// A dot a tick, so that the spacing is the speed.
static void draw_trail(Canvas *canvas, const Timeline *timeline, int runner) {
    const int cursor = timeline->world.tick;
    const int last_tick = min_int(cursor + AHEAD_TICKS, timeline->head);
    const double unit = level_unit(canvas);
    SrVec last = {HUGE_VAL, HUGE_VAL};
    for (int tick = cursor - TRAIL_TICKS; tick <= last_tick; tick++) {
        const SrVec at = trail_point(timeline, runner, tick);
        const bool is_ahead = tick > cursor;
        if (fabs(at.x - last.x) + fabs(at.y - last.y) < unit)
            continue;
        draw_disc(canvas, at, (is_ahead ? DOT_AHEAD_RADIUS : DOT_RADIUS) * unit,
                  faded(colour_of(runner), is_ahead ? 0.6 : 1));
        last = at;
    }
}

static void point_out_small_player(Ui *ui, const Timeline *timeline, double lag) {
    const double unit = level_unit(&ui->canvas);
    const double height = player_body(timeline)->height;
    const SrVec feet = runner_point(timeline, THE_PLAYER, timeline->world.tick, lag);
    if (height < SMALLEST_UNNAMED * unit)
        ui_tag(ui, (SrVec){feet.x, feet.y - height - NAME_LINE * unit}, ALIGN_CENTRE, GOLD, "you");
}

static void draw_name(Ui *ui, const Timeline *timeline, int runner, double lag) {
    const double unit = level_unit(&ui->canvas);
    const Rect view = canvas_view(&ui->canvas);
    SrVec at = runner_point(timeline, runner, timeline->world.tick, lag);
    at.y = has_lanes(timeline) ? lane_y(timeline, runner)
                               : at.y - player_body(timeline)->height -
                                     (NAME_CLEARANCE + NAME_LINE * (runner - THE_PLAYER)) * unit;
    if (at.x < view.x || at.x > view.x + view.w)
        return;
    const bool fits_left = at.x - view.x > NAME_ROOM * unit;
    const bool fits_right = view.x + view.w - at.x > NAME_ROOM * unit;
    const bool leftwards = !fits_right || (fits_left && timeline->world.facing < 0);
    char name[LONGEST_NAME];
    FORMAT(name, "%c %s", 'B' + runner,
           runner == THE_PLAYER ? "you" : timeline->ghosts[runner].name);
    ui_tag(ui, (SrVec){at.x + (leftwards ? -NAME_GAP : NAME_GAP) * unit, at.y},
           leftwards ? ALIGN_RIGHT : ALIGN_LEFT, colour_of(runner), name);
}

// Where the runner would come to rest if the input were let go now. False if there is no such
// place.
static bool find_rest(const Stage *stage, const SrParams *params, SrPlayer *player) {
    int ticks = 0;
    for (; player->xspeed != 0 || player->yspeed != 0; ticks++) {
        const Contacts contacts = body_step(stage, player, NULL, params, (SrInput){0});
        if (ticks == STOP_LOOKAHEAD || contacts.hazard || contacts.pit)
            return false;
    }
    return ticks > 0;
}

static void draw_stop_marker(Ui *ui, const Timeline *timeline, int runner, const Editor *editor) {
    const Stage *stage = &timeline->world.level->stage;
    const SrParams *params =
        runner == THE_PLAYER ? editor_params(editor) : &timeline->ghosts[runner].params;
    const SrPlayer *now = runner_at(timeline, runner, timeline->world.tick);
    SrPlayer rest = *now;
    if (!find_rest(stage, params, &rest))
        return;
    const double unit = level_unit(&ui->canvas);
    const Rect view = rect_inset(canvas_view(&ui->canvas), STOP_TAG_ROOM * unit);
    const SrVec at = stage_place(stage, feet_of(&rest), params->player.view);
    const SrVec tip = {at.x, at.y + MARKER_GAP * unit};
    for (int side = -1; side <= 1; side += 2)
        draw_line(&ui->canvas,
                  (SrVec){tip.x + side * MARKER_HALF_WIDTH * unit, tip.y + MARKER_HEIGHT * unit},
                  tip, MARKER_WIDTH * unit, colour_of(runner));
    const SrVec slide = {rest.x - now->x, params->player.view == SR_VIEW_TOP ? rest.y - now->y : 0};
    const double distance = round(sr_length(slide));
    if (runner != THE_PLAYER || distance == 0)
        return;
    char note[64];
    FORMAT(note, "stops in %s", units_text(editor_units(editor), "px", distance).text);
    ui_tag(ui, (SrVec){clamp(at.x, view.x, view.x + view.w), at.y + STOP_TAG_Y * unit},
           ALIGN_CENTRE, GOLD, note);
}

static void draw_hitbox(Canvas *canvas, const Timeline *timeline, double lag) {
    const SrVec feet = runner_point(timeline, THE_PLAYER, timeline->world.tick, lag);
    const SrPlayerParams *body = player_body(timeline);
    draw_outline(canvas,
                 (Rect){feet.x - body->width / 2, feet.y - body->height, body->width, body->height},
                 level_unit(canvas), DANGER);
}

void runners_draw_marks(const Lab *lab, const Scene *scene, Ui *ui) {
    const Timeline *timeline = &lab->timeline;
    // On the flat floor the lanes of a run would lie across the jump's arcs.
    const bool is_of_run = subject_of(scene->editor) == SUBJECT_RUN;
    if (!is_of_run && !lab_is_in_level(lab))
        return;
    for (int runner = THE_PLAYER; runner < timeline->ghost_count; runner++) {
        draw_trail(&ui->canvas, timeline, runner);
        if (timeline->ghost_count > 0)
            draw_name(ui, timeline, runner, scene->lag);
        if (is_of_run && lab->marks != MARKS_NONE && !lab->lens.shows_all)
            draw_stop_marker(ui, timeline, runner, scene->editor);
    }
    if (timeline->ghost_count == 0)
        point_out_small_player(ui, timeline, scene->lag);
}

void runners_draw(const Lab *lab, double lag, Ui *ui) {
    const Timeline *timeline = &lab->timeline;
    const bool is_struck = timeline->world.health.safe_ticks > FLASH_TICKS;
    for (int ghost = timeline->ghost_count - 1; ghost >= 0; ghost--)
        draw_runner(ui, timeline, ghost, lag, faded(ghost_colour(ghost), 0.7));
    draw_runner(ui, timeline, THE_PLAYER, lag, is_struck ? DANGER : GOLD);
    if (lab->marks == MARKS_HITBOXES)
        draw_hitbox(&ui->canvas, timeline, lag);
}
