// The Lab's spawner with its handles, a level's emitters, and the paths of what they send.

#include "screens/lab/lab_view.h"
#include "view/level_view.h"

#include <math.h>

// Previews where the heads of a volley will fly, in stage px.

enum { MOST_PATHS = 16, MOST_CENTRE_LINES = 8 };
enum { DOT_SPACING = 4, MOST_TICKS_A_DOT = 12 }; // the least in px, and the most in time
static const double DOT_RADIUS = 1.2, CENTRE_LINE_WIDTH = 1; // in units

typedef struct {
    Canvas *canvas;
    SrBox bounds; // outside which a head that cannot return has gone
    int ticks;
    bool is_centre_line;
} Preview;

static bool has_left(const Preview *preview, const SrEnemyParams *enemy, SrVec at) {
    const SrBox *bounds = &preview->bounds;
    const double swing = 2 * sr_enemy_height(enemy);
    const bool returns = enemy->loop != 0 || enemy->timer != 0;
    return !returns && (fabs(at.x - bounds->centre.x) > bounds->half.x + swing ||
                        fabs(at.y - bounds->centre.y) > bounds->half.y + swing);
}

// The path is dotted at equal times, so the dots' spacing shows the speed. The centre line, which
// is the same enemy with no swing, is dashed.
static void draw_path(const Preview *preview, SrEnemy enemy, SrMirror as) {
    Canvas *canvas = preview->canvas;
    // A slow head's dots are spread out in time, or they would merge.
    const double mean_speed = sr_length((SrVec){enemy.hspeed, enemy.vspeed * sqrt(0.5)});
    const double unit = canvas->scale / canvas->viewport.zoom;
    const double spread = greater(unit, 1); // and further from far off
    const int every =
        (int)(spread * lesser(DOT_SPACING / greater(mean_speed, 1e-9) + 1, MOST_TICKS_A_DOT));
    Pen pen = {.width = CENTRE_LINE_WIDTH * unit, .colour = FAINT};
    for (int tick = 0; tick < preview->ticks; tick++, sr_enemy_step(&enemy)) {
        if (tick % every != 0)
            continue;
        const SrVec at = sr_enemy_twin(as, enemy.birth, sr_enemy_position(&enemy));
        if (has_left(preview, &enemy.params, at))
            return;
        if (preview->is_centre_line) {
            pen_to(canvas, &pen, at);
            pen.down = tick / every % 2 == 0;
        } else {
            draw_disc(canvas, at, DOT_RADIUS * unit,
                      faded(MINT, as == SR_MIRROR_OFF ? 0.75 : 0.45));
        }
    }
}

static void draw_each(const Preview *preview, const Volley *volley, SrEnemyParams enemy,
                      Random random) {
    const int size = formation_size(volley);
    const int paths = min_int(size, MOST_PATHS);
    if (preview->is_centre_line)
        enemy.vspeed = 0;
    for (int i = 0; i < paths; i++) {
        const Placement place = formation_place(volley, (int)((int64_t)i * size / paths), &random);
        enemy.direction = place.direction;
        draw_path(preview, sr_enemy_spawn(&enemy, place.at), SR_MIRROR_OFF);
        if (enemy.mirror != SR_MIRROR_OFF)
            draw_path(preview, sr_enemy_spawn(&enemy, place.at), enemy.mirror);
    }
}

// Simulates at most about `budget` ticks, shared among the paths, and twice that for a few heads.
static void draw_volley_paths(Canvas *canvas, const World *world, const Volley *volley,
                              const SrEnemyParams *enemy, int budget) {
    if (volley->formation == SR_FORMATION_SWARM) // which has no pattern
        return;
    const int paths = clamp_int(formation_size(volley), 1, MOST_PATHS);
    const int twins = enemy->mirror == SR_MIRROR_OFF ? 1 : 2;
    Preview preview = {canvas, world->enemy_bounds, min_int(enemy->life, budget / (paths * twins)),
                       true};
    if (paths <= MOST_CENTRE_LINES)
        draw_each(&preview, volley, *enemy, world->random);
    preview.is_centre_line = false;
    draw_each(&preview, volley, *enemy, world->random);
}

enum { AIM_LENGTH = 56 };                                        // px
enum { PATH_BUDGET = 3000, EMITTERS_BUDGET = 12000 };            // ticks a frame
enum { LEAST_LABELLED_HEIGHT = 20, LEAST_LABELLED_PERIOD = 60 }; // px

// In units.
enum { GRIP = 12, DISC_RADIUS = 7, RING_RADIUS = 6, RING_WIDTH = 2, EMITTER_RADIUS = 7 };
enum { TAG_GAP = 12, TAG_ROOM = 118 };

static SrVec spawner_point(const World *world, const SrParams *params) {
    const SrVec corner = world->level->spawner_corner;
    return (SrVec){corner.x + params->spawn.x, corner.y + params->spawn.y};
}

static SrVec aim_point(const World *world, const SrParams *params) {
    const SrVec from = spawner_point(world, params);
    return (SrVec){from.x + AIM_LENGTH * sr_cos_deg(params->enemy.direction),
                   from.y - AIM_LENGTH * sr_sin_deg(params->enemy.direction)};
}

static bool has_handles(const World *world, const SrParams *params) {
    return world_has_spawner(world) && params->spawn.formation != SR_FORMATION_SWARM &&
           params->spawn.formation != SR_FORMATION_CASTLE;
}

int spawner_grips(const Lab *lab, const SrParams *params, const Framing *framing,
                  Rect grips[SPAWNER_HANDLES]) {
    const World *world = &lab->timeline.world;
    if (!has_handles(world, params))
        return 0;
    const SrVec points[SPAWNER_HANDLES] = {spawner_point(world, params), aim_point(world, params)};
    for (int i = 0; i < SPAWNER_HANDLES; i++) {
        const SrVec at = camera_to_units(&framing->camera, framing->area, points[i]);
        grips[i] = rect_inset((Rect){at.x, at.y, 0, 0}, -GRIP);
    }
    return SPAWNER_HANDLES;
}

bool spawner_take_mouse(const Lab *lab, const SrParams *params, const Framing *framing, Ui *ui) {
    static const Action DRAGS[SPAWNER_HANDLES] = {ACTION_MOVE_SPAWNER, ACTION_AIM_SPAWNER};
    const SrVec corner = lab->timeline.world.level->spawner_corner;
    const SrVec mouse = framing_mouse(framing, ui);
    Rect grips[SPAWNER_HANDLES];
    const int count = spawner_grips(lab, params, framing, grips);
    bool is_at_handle = false;
    for (int i = 0; i < count; i++) {
        // One that has scrolled out of the picture must not take a click from what is there.
        const bool is_seen = rect_holds(rect_inset(framing->area, -1), rect_centre(grips[i]));
        const bool is_held = ui_grabs(ui, (int)DRAGS[i], is_seen ? grips[i] : (Rect){0});
        is_at_handle |= is_held || ui_hovers(ui, grips[i]);
        if (is_held && ui->mouse.moved)
            ui_send(ui, (Command){.action = DRAGS[i],
                                  .at = {mouse.x - corner.x, mouse.y - corner.y},
                                  .gesture = ui_gesture(ui)});
    }
    return is_at_handle;
}

// A bracket from the centre line to the first crest, and one along the line for a whole period.
static void draw_measures(Ui *ui, SrVec origin, const SrEnemyParams *enemy) {
    const double height = sr_enemy_height(enemy) * sign(enemy->vspeed);
    const double length = sr_enemy_period(enemy) * enemy->hspeed;
    const SrVec way = {sr_cos_deg(enemy->direction), -sr_sin_deg(enemy->direction)};
    const double marks[][2] = {{1.25, 0}, {1.25, 1}, {2.25, 1}}; // periods along, heights across
    const char *const names[] = {"", "height", "period"};
    const bool has_room =
        fabs(height) > LEAST_LABELLED_HEIGHT && fabs(length) > LEAST_LABELLED_PERIOD;
    Pen pen = {.width = level_unit(&ui->canvas), .colour = DIM};
    for (int i = 0; i < COUNT_OF(marks); i++) {
        const double along = marks[i][0] * length;
        const double across = marks[i][1] * height;
        const SrVec from = pen.at;
        pen_to(&ui->canvas, &pen,
               (SrVec){origin.x + along * way.x - across * way.y,
                       origin.y + along * way.y + across * way.x});
        const double off_the_path = i == 1 ? height / 6 : 0;
        if (i > 0 && has_room)
            ui_tag(ui, (SrVec){(from.x + pen.at.x) / 2, (from.y + pen.at.y) / 2 - off_the_path},
                   ALIGN_CENTRE, DIM, names[i]);
    }
}

void spawner_draw_handles(const World *world, const SrParams *params, Canvas *canvas) {
    if (!has_handles(world, params))
        return;
    const double unit = level_unit(canvas);
    const SrVec at = spawner_point(world, params);
    const SrVec aim = aim_point(world, params);
    draw_line(canvas, at, aim, RING_WIDTH * unit, GOLD);
    draw_disc(canvas, at, DISC_RADIUS * unit, GOLD);
    draw_disc(canvas, aim, RING_RADIUS * unit, GOLD);
    draw_disc(canvas, aim, (RING_RADIUS - RING_WIDTH) * unit, GROUND);
}

static void draw_handles_tag(const World *world, const SrParams *params, Ui *ui) {
    const double unit = level_unit(&ui->canvas);
    const Rect view = canvas_view(&ui->canvas);
    const SrVec at = spawner_point(world, params);
    const SrVec aim = aim_point(world, params);
    if (!rect_holds(rect_inset(view, -unit), at))
        return;
    char note[48];
    FORMAT(note, "drag, aim %g°", params->enemy.direction);
    const bool fits_left = at.x - view.x > TAG_ROOM * unit;
    const bool fits_right = view.x + view.w - at.x > TAG_ROOM * unit;
    const bool leftwards = !fits_right || (fits_left && aim.x >= at.x);
    const double gap = TAG_GAP * unit;
    ui_tag(ui, (SrVec){at.x + (leftwards ? -gap : gap), greater(at.y - gap, view.y + gap)},
           leftwards ? ALIGN_RIGHT : ALIGN_LEFT, GOLD, note);
}

void spawner_draw_paths(const Lab *lab, const Editor *editor, Ui *ui) {
    const World *world = &lab->timeline.world;
    const SrParams *params = editor_params(editor);
    const SrEnemyParams *enemy = &params->enemy;
    if (!world_has_spawner(world))
        return;
    const Volley volley = world_lab_volley(world, params);
    draw_volley_paths(&ui->canvas, world, &volley, enemy, PATH_BUDGET);
    if (lab->marks != MARKS_NONE && params->spawn.formation == SR_FORMATION_STREAM &&
        !enemy->timer && enemy->loop == 0 && params->spawn.spin == 0)
        draw_measures(ui, volley.origin, enemy);
    if (has_handles(world, params))
        draw_handles_tag(world, params, ui);
}

// Those within a screenful of the picture share one budget, so a map full of them costs no more.
void emitters_draw(const World *world, const SrParams *params, Ui *ui) {
    const Level *level = world->level;
    Canvas *canvas = &ui->canvas;
    const Rect near = rect_inset(canvas_view(canvas), -STAGE_WIDTH);
    const double unit = level_unit(canvas);
    int count = 0;
    for (int i = 0; i < level->emitter_count; i++)
        count += rect_holds(near, level->emitters[i].at);
    for (int i = 0; i < level->emitter_count; i++) {
        const Emitter *emitter = &level->emitters[i];
        if (!rect_holds(near, emitter->at) || !world_emitter_is_on(world, i))
            continue;
        const SrParams own = emitter_params(emitter, params);
        const Volley volley = world_emitter_volley(world, i, &own);
        draw_volley_paths(canvas, world, &volley, &own.enemy,
                          min_int(EMITTERS_BUDGET / count, PATH_BUDGET));
        draw_arc(canvas, emitter->at, EMITTER_RADIUS * unit, 1, RING_WIDTH * unit, MINT);
        draw_disc(canvas, emitter->at, RING_WIDTH * unit, MINT);
    }
}
