#include "screens/lab/lab_view.h"

#include "sim/stage.h"
#include "tuning/tunables.h"
#include "view/heads.h"
#include "view/level_view.h"
#include "view/plots.h"

#include <math.h>

// The Lab's flat floor, with its grid and its ruler, in stage px.

enum { LABEL_SPACING = 64, MARKS_A_LABEL = 8, MARKS_A_SQUARE = 4, LABEL_DIGITS = 4 };
enum { FLOOR_THICKNESS = 2, SHORT_MARK = 2, LONG_MARK = 5, LABEL_X = 2, LABEL_Y = 14 };
static const double THIN = 0.5;

// How far the camera has stood back: 1 if it sees just the floor.
static double widening(const Canvas *canvas) {
    return greater(canvas_view(canvas).w / STAGE_WIDTH, 1);
}

// In px. For a user who counts in tiles it is a tile, doubled or halved to about the usual size.
static double label_spacing(const Canvas *canvas, Units units) {
    const double base = units.system == UNITS_TILES_SECONDS ? units.tile : LABEL_SPACING;
    return base * exp2(round(log2(LABEL_SPACING * widening(canvas) / base)));
}

static void floor_draw(Canvas *canvas, SrView view, Units units) {
    const double square = label_spacing(canvas, units) * MARKS_A_SQUARE / MARKS_A_LABEL;
    const double bottom = view == SR_VIEW_SIDE ? LAB_FLOOR_Y : STAGE_HEIGHT;
    const Rect seen = canvas_view(canvas);
    const double size = widening(canvas);
    const SrVec first = {fmod(LAB_START_X, square), seen.y + fmod(LAB_FLOOR_Y - seen.y, square)};
    if (seen.x < 0) // beyond the ends, where the floor wraps
        draw_rect(canvas, seen, GROUND);
    draw_rect(canvas, (Rect){0, seen.y, STAGE_WIDTH, seen.h}, LAB_GROUND);
    for (int i = 0; first.x + i * square < STAGE_WIDTH; i++)
        draw_rect(canvas, (Rect){first.x + i * square, seen.y, THIN * size, bottom - seen.y},
                  LEVEL_GRID);
    for (int i = 0; first.y + i * square < bottom; i++)
        draw_rect(canvas, (Rect){0, first.y + i * square, STAGE_WIDTH, THIN * size}, LEVEL_GRID);
    if (view == SR_VIEW_SIDE)
        draw_rect(canvas, (Rect){0, LAB_FLOOR_Y, STAGE_WIDTH, FLOOR_THICKNESS * size}, FLOOR);
}

// It counts from `origin`: the start for the player, and the edge for the spawner, as spawn.x does.
static void floor_draw_ruler(Ui *ui, double origin, Units units) {
    const double gap = label_spacing(&ui->canvas, units) / MARKS_A_LABEL;
    const double size = widening(&ui->canvas);
    for (int mark = -(int)(origin / gap); origin + mark * gap < STAGE_WIDTH; mark++) {
        const double x = origin + mark * gap;
        const bool is_long = mark % MARKS_A_SQUARE == 0;
        draw_rect(&ui->canvas,
                  (Rect){x, LAB_FLOOR_Y + FLOOR_THICKNESS * size, THIN * size,
                         (is_long ? LONG_MARK : SHORT_MARK) * size},
                  is_long ? DIM : FAINT);
        if (mark % MARKS_A_LABEL == 0)
            TEXT_AT(ui, x + LABEL_X * size, LAB_FLOOR_Y + LABEL_Y * size, LEFT(FONT_SMALL, DIM),
                    "%s", units_number(units, "px", mark * gap, LABEL_DIGITS).text);
    }
}

// The strip at the foot of the Lab's stage: where time is, and the keys that move it.

enum { MARGIN = 12, UPPER_LINE = 13, LOWER_LINE = 32 };
enum { STATE_WIDTH = 190, SPEED_WIDTH = 66, KEEPING_WIDTH = 174 };
enum { TRACK_HEIGHT = 4, TRACK_GRIP = 9, LOOP_MARK_HEIGHT = 14 };

static const char *state_of(const Lab *lab, const Run *run) {
    if (!timeline_has_arrived(&lab->timeline))
        return "seeking";
    if (lab->frozen)
        return "frozen";
    if (run_is_watched(run))
        return "replay";
    if (lab->looping)
        return "looping";
    return lab->timeline.cursor < lab->timeline.head ? "re-running" : "live";
}

static const char *other_place(const Lab *lab) {
    if (lab_is_in_level(lab))
        return "flat floor";
    return place_has_map(&lab->place) ? "last level" : "to the gym";
}

static void draw_track(const Lab *lab, Rect track, Ui *ui) {
    const Timeline *timeline = &lab->timeline;
    const double span = greater(timeline->head - timeline->oldest, 1);
    ui_slider(ui, track, (timeline->cursor - timeline->oldest) / span, GOLD);
    if (lab->looping)
        draw_rect(&ui->canvas,
                  (Rect){track.x + track.w * (lab->loop_start - timeline->oldest) / span,
                         rect_centre(track).y - LOOP_MARK_HEIGHT / 2.0, 2, LOOP_MARK_HEIGHT},
                  TEXT);
    if (ui_drags(ui, rect_inset(track, -TRACK_GRIP))) {
        const int ticks = (int)lround(ui_share_at_mouse(ui, track) * span);
        ui_send(ui, (Command){.action = ACTION_SCRUB_TO, .argument = timeline->oldest + ticks});
    }
}

static void draw_ghost_prompts(const Lab *lab, SrVec *at, Ui *ui) {
    ui_prompt_for(ui, at, ACTION_PIN, "keep as a ghost");
    if (lab->timeline.ghost_count > 0 && !lab->ghosts.is_first_race) {
        ui_prompt_for(ui, at, ACTION_SWAP, "swap A/B");
        ui_prompt_for(ui, at, ACTION_UNPIN, "clear");
    }
}

// Only the subject's own keys, or those of time while it is frozen. F1 has the rest.
static void draw_prompts(const Lab *lab, Subject subject, SrVec at, Ui *ui) {
    ui_prompt_for(ui, &at, ACTION_FREEZE, lab->frozen ? "run" : "freeze");
    if (lab->frozen) {
        ui_prompt_pair(ui, &at, ACTION_STEP_BACK, ACTION_STEP_ON, "a tick");
        if (ui->prompting.device == DEVICE_KEYS) // a pad has those in the menu
            ui_prompt_pair(ui, &at, ACTION_SCRUB_BACK, ACTION_SCRUB_ON, "rewind");
        ui_prompt_for(ui, &at, ACTION_LOOP, "loop");
    } else if (subject == SUBJECT_RUN || subject == SUBJECT_JUMP) {
        if (subject == SUBJECT_JUMP)
            ui_prompt_for(ui, &at, ACTION_SLOW, "slow");
        draw_ghost_prompts(lab, &at, ui);
    } else if (subject == SUBJECT_ENEMIES) {
        ui_prompt_for(ui, &at, ACTION_RETRY, "clear");
        ui_prompt_for(ui, &at, ACTION_MARKS, "hitboxes");
        if (lab_is_in_level(lab))
            ui_prompt_for(ui, &at, ACTION_SPAWNER, "spawner");
    } else if (subject == SUBJECT_LEVEL) {
        ui_prompt_for(ui, &at, ACTION_LEVEL, other_place(lab));
        ui_prompt_for(ui, &at, ACTION_ARCS, "jump arcs");
        if (lab_is_in_level(lab)) {
            ui_prompt_for(ui, &at, ACTION_WHOLE_LEVEL,
                          lab->lens.shows_all ? "close up" : "whole map");
            ui_prompt_for(ui, &at, ACTION_REACH, "reach");
        }
    }
}

static void time_bar_draw(const Lab *lab, const Scene *scene, Rect bar, Ui *ui) {
    const Run *run = scene->run;
    if (bar.w == 0)
        return;
    const double y = bar.y + UPPER_LINE;
    draw_rect(&ui->canvas, bar, PANEL);
    draw_prompts(lab, subject_of(run->editor), (SrVec){bar.x + MARGIN, bar.y + LOWER_LINE}, ui);
    SrVec at = {bar.x + bar.w - KEEPING_WIDTH, bar.y + LOWER_LINE};
    ui_prompt_for(ui, &at, ACTION_SAVE, "save");
    if (scene->project == PROJECT_NONE)
        ui_prompt_for(ui, &at, ACTION_EXPORT, "export");
    else
        ui_prompt_for(ui, &at, ACTION_WRITE_PROJECT, "to game");
    TEXT_AT(ui, cut_left(&bar, STATE_WIDTH, 0).x + MARGIN, y,
            LEFT(FONT_SMALL, lab->frozen ? GOLD : TEXT), "%s  tick %d", state_of(lab, run),
            lab->timeline.cursor);

    TEXT_AT(ui, cut_right(&bar, SPEED_WIDTH, 0).x + MARGIN, y,
            LEFT(FONT_SMALL, lab->slowness ? GOLD : DIM), "%gx", lab_speed(lab));
    draw_track(lab, (Rect){bar.x, y - TRACK_HEIGHT / 2.0, bar.w, TRACK_HEIGHT}, ui);
}

static bool shows_spawner(const Editor *editor) {
    return subject_of(editor) == SUBJECT_ENEMIES;
}

static void draw_ground(const Lab *lab, const Editor *editor, Ui *ui) {
    const Timeline *timeline = &lab->timeline;
    const SrView view = runner_params(timeline, THE_PLAYER, timeline->world.tick)->player.view;
    if (lab_is_in_level(lab)) {
        level_draw_ground(&ui->canvas, lab->level);
        level_draw_blocks(&ui->canvas, lab->level, view);
        if (lab_is_in_map(lab))
            tile_art_draw(&lab->place.art, &ui->canvas);
        level_draw_places(ui, lab->level);
        level_draw_signs(ui, lab->level);
        reach_draw(lab, &ui->canvas);
        return;
    }
    floor_draw(&ui->canvas, view, editor_units(editor));
    if (lab->marks != MARKS_NONE)
        floor_draw_ruler(ui, shows_spawner(editor) ? 0 : LAB_START_X, editor_units(editor));
}

static void draw_marks(const Lab *lab, const Scene *scene, Ui *ui) {
    const World *world = &lab->timeline.world;
    emitters_draw(world, editor_params(scene->editor), ui);
    draw_head_trails(ui, world, false);
    if (shows_spawner(scene->editor))
        spawner_draw_paths(lab, scene->editor, ui);
    runners_draw_marks(lab, scene, ui);
    if (arcs_are_shown(lab, scene->editor))
        arcs_draw(lab, scene->editor, scene->lag, ui);
}

static void draw_what_moves(const Lab *lab, const Scene *scene, Ui *ui) {
    const World *world = &lab->timeline.world;
    draw_heads(ui, world, scene->lag);
    if (shows_spawner(scene->editor))
        spawner_draw_handles(world, editor_params(scene->editor), &ui->canvas);
    effects_draw(ui, &lab->effects, scene->lag);
    runners_draw(lab, scene->lag, ui);
    guide_draw(&lab->guide, ui);
    if (lab->marks == MARKS_HITBOXES)
        draw_head_hitboxes(&ui->canvas, world, scene->lag);
}

// All text comes before the heads, so that none can hide one.
void lab_draw(const Lab *lab, const Scene *scene, Ui *ui) {
    Canvas *canvas = &ui->canvas;
    const Framing framing = framing_of(lab, &scene->layout, scene->lag);
    const bool is_at_handle =
        (shows_spawner(scene->editor) &&
         spawner_take_mouse(lab, editor_params(scene->editor), &framing, ui)) ||
        legend_take_mouse(lab, scene->menu, &framing, ui);
    const int pointed = is_at_handle ? NO_LEDGE : reach_take_mouse(lab, &framing, ui);
    framing_take_wheel(&framing, lab, ui);

    const Viewport outer = camera_enter(&framing.camera, framing.area, canvas);
    const Viewport stage = canvas->viewport;
    draw_ground(lab, scene->editor, ui);
    legend_draw_marks(lab, scene->menu, canvas);
    draw_marks(lab, scene, ui);

    canvas_restore(canvas, outer);
    const Notes notes = notes_of(lab, scene, &framing, &ui->fonts);
    notes_draw(&notes, ui);

    canvas_restore(canvas, stage);
    reach_draw_pointed(lab, pointed, framing_mouse(&framing, ui), ui);
    draw_what_moves(lab, scene, ui);

    canvas_restore(canvas, outer);
    level_bar_draw(lab, scene->editor, framing.level_bar, ui);
    time_bar_draw(lab, scene, framing.time_bar, ui);
    draw_plots(ui, scene->layout.plots, scene->editor, &lab->timeline, lab->ghosts.feels);
    legend_draw(lab, scene, &framing, ui);
}
