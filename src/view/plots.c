// The cards under the stage: one large curve for each subject, and more when that is unfolded.
#include "view/plots.h"
#include "tuning/tunables.h"
#include "view/actors.h"
#include "view/camera.h"
#include "view/level_view.h"
#include <math.h>

enum { PLOT_TICKS = 180, CURVE_STEPS = 32, INPUT = -1 };
enum {
    TITLE_Y = 15,
    CARD_GAP = 8,
    FEEL_WIDTH = 298,
    WIDE_FEEL_WIDTH = 380,
    MOST_IN_NARROW_FEEL = 3
};
enum { NARROWEST_RATES = 190, ROOM_FOR_SPEED_TITLE = 275, ROOM_FOR_RATES_TITLE = 235 };
static const double RATES_SHARE = 0.39;

static Colour series_colour(int index) {
    return index == 0 ? GOLD : ghost_colour(index - 1);
}

static double top_speed(const Series *series, int count) {
    double top = 0;
    for (int i = 0; i < count; i++)
        top = greater(top, series[i].params->player.max_speed);
    return top;
}

// `index` is a series or INPUT. Flat stretches are drawn as one line.
static void draw_history(Ui *ui, Rect box, const Timeline *timeline, int last, int index,
                         double top) {
    Pen pen = {.width = index == INPUT ? 1 : 2,
               .colour = index == INPUT ? DIM : series_colour(index)};
    SrVec point = {0};
    for (int i = 0; i <= PLOT_TICKS; i++) {
        const int tick = last - PLOT_TICKS + i;
        const double share = index == INPUT ? timeline_at(timeline, tick)->input.h
                                            : runner_at(timeline, index - 1, tick)->xspeed / top;
        const SrVec next = {box.x + box.w * i / PLOT_TICKS,
                            box.y + box.h / 2 * (1 - clamp(share, -1, 1))};
        if (i > 0 && next.y != point.y)
            pen_to(&ui->canvas, &pen, point);
        if (i == 0 || i == PLOT_TICKS || next.y != point.y)
            pen_to(&ui->canvas, &pen, next);
        point = next;
    }
}

static void draw_speeds(Ui *ui, Rect card, const Timeline *timeline, const Series *series,
                        int count, Units units) {
    const Rect box = rect_inset(
        ui_card(ui, card, card.w > ROOM_FOR_SPEED_TITLE ? "speed and input, 3 s" : "speed"), 1);
    const World *world = &timeline->world;
    // When rewound, half of the plot shows what lies ahead.
    const int last = min_int(world->tick + PLOT_TICKS / 2, timeline->head);
    const Unit unit = units_choose(units, "px/t");
    TEXT_AT(ui, box.x + box.w, card.y + TITLE_Y, RIGHT(FONT_SMALL, GOLD), "%+.*f %s",
            units.system == UNITS_PX_SECONDS ? 0 : 2, unit_from_base(unit, world->player.xspeed),
            unit.name);
    draw_rect(&ui->canvas, (Rect){box.x, box.y + box.h / 2, box.w, 1}, LINE);
    if (last > world->tick)
        draw_rect(&ui->canvas,
                  (Rect){box.x + box.w * (1 - (double)(last - world->tick) / PLOT_TICKS), box.y, 1,
                         box.h},
                  TEXT);
    const double top = top_speed(series, count);
    draw_history(ui, box, timeline, last, INPUT, top);
    for (int i = count - 1; i >= 0; i--)
        draw_history(ui, box, timeline, last, i, top);
}

typedef struct {
    Rect box;
    double top_speed, top_rate;
} Axes;

static SrVec on_axes(const Axes *axes, double speed, double rate) {
    return (SrVec){axes->box.x + axes->box.w * lesser(speed / axes->top_speed, 1),
                   axes->box.y + axes->box.h * (1 - lesser(rate / axes->top_rate, 1))};
}

static void draw_rate(Ui *ui, const Axes *axes, const SrPlayerParams *params, bool braking,
                      Pen pen) {
    for (int i = 0; i <= CURVE_STEPS; i++) {
        const double speed = params->max_speed * i / CURVE_STEPS;
        const SrRates rates = sr_player_rates(params, speed);
        pen_to(&ui->canvas, &pen, on_axes(axes, speed, braking ? rates.braking : rates.drive));
        pen.down = !braking || pen.width > 1.5 || i % 2 == 0; // a ghost's braking is dashed
    }
}

static void draw_rates(Ui *ui, Rect card, const Timeline *timeline, const Series *series, int count,
                       Units units) {
    Axes axes = {
        rect_inset(ui_card(ui, card, card.w > ROOM_FOR_RATES_TITLE ? "rates by speed" : "rates"),
                   2),
        top_speed(series, count), 0};
    const Rect box = axes.box;
    for (int i = 0; i < count; i++) {
        const SrRates rates = sr_player_rates(&series[i].params->player, axes.top_speed);
        axes.top_rate = greater(axes.top_rate, greater(rates.drive, rates.braking));
    }
    TEXT_AT(ui, box.x, box.y + 10, LEFT(FONT_SMALL, FAINT), "%s",
            units_text(units, "px/t2", axes.top_rate).text);
    draw_rect(&ui->canvas, (Rect){box.x, box.y + box.h, box.w, 1}, LINE);
    for (int i = 1; i < count; i++) {
        const Pen thin = {.width = 1.2, .colour = series[i].colour};
        draw_rate(ui, &axes, &series[i].params->player, false, thin);
        draw_rate(ui, &axes, &series[i].params->player, true, thin);
    }
    const SrPlayerParams *params = &series->params->player;
    draw_rate(ui, &axes, params, true, (Pen){.width = 2, .colour = DANGER});
    draw_rate(ui, &axes, params, false, (Pen){.width = 2, .colour = GOLD});
    const double legend =
        TEXT_AT(ui, box.x + box.w, card.y + TITLE_Y, RIGHT(FONT_SMALL, DANGER), " brake");
    TEXT_AT(ui, box.x + box.w - legend, card.y + TITLE_Y, RIGHT(FONT_SMALL, GOLD), "drive");

    const World *world = &timeline->world;
    const bool top = params->view == SR_VIEW_TOP;
    const double speed = sr_length((SrVec){world->player.xspeed, top ? world->player.yspeed : 0});
    const SrRates rates = sr_player_rates(params, speed);
    const bool driving = world->input.h != 0 || (top && world->input.v != 0) || speed == 0;
    draw_disc(&ui->canvas, on_axes(&axes, speed, driving ? rates.drive : rates.braking), 4, TEXT);
}

enum { MOST_SAMPLES = 1200, CURVE_PADDING = 4 };

// A value at even steps, of time but for the stick's.
typedef struct {
    double values[MOST_SAMPLES];
    int count;
    int held; // the step after which the input is let go, if it is
} Curve;

static void add_sample(Curve *curve, double value) {
    curve->values[curve->count++] = value;
}

// Every runner lets go at the same tick, a while after the player has reached top speed.
static Curve run_curve(const SrParams *params, const Feel *feel) {
    Curve curve = {.count = 1,
                   .held = (int)lesser(1.5 * feel->figures[TOP_TICKS] + 4, MOST_SAMPLES / 2.0)};
    for (double speed = 0;
         curve.count < MOST_SAMPLES && (curve.count <= curve.held || speed > 0);) {
        speed = sr_player_run(&params->player, speed, curve.count <= curve.held);
        add_sample(&curve, greater(speed, 0));
    }
    return curve;
}

static Curve jump_curve(const SrParams *params, bool is_held) {
    Curve curve = {.count = 1};
    SrPlayer player = {0};
    do {
        sr_player_step_on_floor(&player, params, (SrInput){.jump = is_held || curve.count == 1});
        add_sample(&curve, -player.y);
    } while (player.airborne && curve.count < MOST_SAMPLES);
    return curve;
}

// The second article's ypos.
static Curve enemy_curve(const SrParams *params) {
    Curve curve = {0};
    const double ticks = clamp(2 * sr_enemy_period(&params->enemy), 2, MOST_SAMPLES);
    for (SrEnemy enemy = sr_enemy_spawn(&params->enemy, (SrVec){0, 0}); curve.count < ticks;
         sr_enemy_step(&enemy))
        add_sample(&curve, -enemy.ypos);
    return curve;
}

static Curve stick_curve(const SrParams *params) {
    enum { STEPS = 100 };
    Curve curve = {0};
    for (int step = 0; step <= STEPS; step++)
        add_sample(&curve, sr_stick_apply(params, (SrVec){(double)step / STEPS, 0}).x);
    return curve;
}

typedef struct {
    Rect box;
    double low, high;
    int steps;
} Scale;

static SrVec on_scale(const Scale *scale, int step, double value) {
    return (SrVec){scale->box.x + scale->box.w * step / scale->steps,
                   scale->box.y +
                       scale->box.h * (scale->high - value) / (scale->high - scale->low)};
}

static Scale scale_for(Rect box, const Curve *curves, int count) {
    Scale scale = {rect_inset(box, CURVE_PADDING), 0, 1e-9, 1};
    for (const Curve *curve = curves; curve < curves + count; curve++)
        for (int step = 0; step < curve->count; step++) {
            scale.low = lesser(scale.low, curve->values[step]);
            scale.high = greater(scale.high, curve->values[step]);
            scale.steps = max_int(scale.steps, step);
        }
    return scale;
}

static void draw_curve(Canvas *canvas, const Scale *scale, const Curve *curve, Pen pen) {
    for (int step = 0; step < curve->count; step++)
        pen_to(canvas, &pen, on_scale(scale, step, curve->values[step]));
}

// Where the player is on the way up or down, by speed.
static void mark_run(Ui *ui, const Scale *scale, const Curve *curve, const World *world) {
    const double speed = fabs(world->player.xspeed);
    const bool drives = world->input.h != 0 || speed == 0;
    int step = drives ? 0 : curve->held;
    while (step < (drives ? curve->held : curve->count - 1) &&
           (drives ? curve->values[step] < speed : curve->values[step] > speed))
        step++;
    const SrVec let_go = on_scale(scale, curve->held, 0);
    draw_dashes(&ui->canvas, let_go, on_scale(scale, curve->held, scale->high), 1, FAINT);
    TEXT_AT(ui, let_go.x - CARD_GAP, let_go.y - CARD_GAP, RIGHT(FONT_SMALL, DIM), "let go");
    draw_disc(&ui->canvas, on_scale(scale, step, curve->values[step]), CURVE_PADDING, TEXT);
}

static void draw_figures(Ui *ui, SrVec at, Subject subject, const Series *own, Units units) {
    const double *figures = own->feel->figures;
    const SrEnemyParams *enemy = &own->params->enemy;
    const Style style = RIGHT(FONT_SMALL, TEXT);
    if (subject == SUBJECT_RUN)
        TEXT_AT(ui, at.x, at.y, style, "top speed in %s; stops in %s, %s",
                units_text(units, "ticks", figures[TOP_TICKS]).text,
                units_text(units, "ticks", figures[STOP_TICKS]).text,
                units_text(units, "px", figures[STOP_PX]).text);
    else if (subject == SUBJECT_JUMP)
        TEXT_AT(ui, at.x, at.y, style, "%s up in %s",
                units_text(units, "px", figures[JUMP_HEIGHT_PX]).text,
                units_text(units, "ticks", figures[JUMP_RISE_TICKS]).text);
    else if (subject == SUBJECT_ENEMIES)
        TEXT_AT(ui, at.x, at.y, style, "height %s, period %s",
                units_text(units, "px", sr_enemy_height(enemy)).text,
                units_text(units, "ticks", sr_enemy_period(enemy)).text);
}

// It is worked out from the values, so it answers a change before the player has moved.
static void draw_subject(Ui *ui, Rect card, Subject subject, const World *world,
                         const Series *series, int count, Units units) {
    static const char *const TITLES[SUBJECTS] = {"speed over time", "height over time",
                                                 "swing over time", "",
                                                 "what the game receives, from no tilt to full"};
    Curve curves[2 + MAX_GHOSTS] = {0};
    count = subject == SUBJECT_RUN || subject == SUBJECT_JUMP ? count : 1;
    for (int i = 0; i < count; i++)
        curves[i] = subject == SUBJECT_RUN     ? run_curve(series[i].params, series->feel)
                    : subject == SUBJECT_JUMP  ? jump_curve(series[i].params, true)
                    : subject == SUBJECT_STICK ? stick_curve(series->params)
                                               : enemy_curve(series->params);
    const Scale scale = scale_for(ui_card(ui, card, TITLES[subject]), curves, count);
    draw_figures(ui, (SrVec){scale.box.x + scale.box.w, card.y + TITLE_Y}, subject, series, units);
    draw_rect(&ui->canvas, (Rect){scale.box.x, on_scale(&scale, 0, 0).y, scale.box.w, 1}, LINE);
    if (subject == SUBJECT_JUMP) {
        curves[count] = jump_curve(series->params, false);
        draw_curve(&ui->canvas, &scale, &curves[count], (Pen){.width = 1, .colour = GOLD});
    }
    for (int i = count - 1; i >= 0; i--)
        draw_curve(
            &ui->canvas, &scale, &curves[i],
            (Pen){.width = 2, .colour = subject == SUBJECT_ENEMIES ? MINT : series[i].colour});
    if (subject == SUBJECT_RUN)
        mark_run(ui, &scale, curves, world);
}

// The whole of it, and where the player is.
static void draw_map(Ui *ui, Rect card, const World *world, SrView view) {
    const Level *level = world->level;
    const Rect box = ui_card(ui, card, level->stage.bounded ? "the whole level" : "level");
    if (!level->stage.bounded) {
        TEXT_AT(ui, rect_centre(box).x, rect_centre(box).y, CENTRED(FONT_BODY, TEXT),
                "%s opens the gym. For your own, drop a level or your game's folder here.",
                ui_label(ui, ACTION_LEVEL).text);
        return;
    }
    const Rect all = rect_of_box(level_contents(level));
    const Camera camera = {{box.w, box.h},
                           lesser(box.w / greater(all.w, 1), box.h / greater(all.h, 1)),
                           rect_centre(all)};
    const Viewport outer = camera_enter(&camera, box, &ui->canvas);
    level_draw_blocks(&ui->canvas, level, view);
    for (int i = 0; i < level->goal_count; i++)
        draw_arc(&ui->canvas, rect_centre(rect_of_box(level->goals[i])),
                 CURVE_PADDING * level_unit(&ui->canvas), 1, level_unit(&ui->canvas), MINT);
    draw_disc(&ui->canvas, feet_of(&world->player), CURVE_PADDING * level_unit(&ui->canvas), GOLD);
    canvas_restore(&ui->canvas, outer);
}

void draw_plots(Ui *ui, Rect area, const Editor *editor, const Timeline *timeline,
                const Feel *ghost_feels) {
    if (area.h == 0)
        return;
    const TuningName name = editor_name(editor);
    const int count = 1 + timeline->ghost_count;
    Series series[1 + MAX_GHOSTS] = {
        {name.text, series_colour(0), editor_params(editor), &editor->feel}};
    for (int i = 0; i < timeline->ghost_count; i++)
        series[1 + i] = (Series){timeline->ghosts[i].name, series_colour(1 + i),
                                 &timeline->ghosts[i].params, &ghost_feels[i]};
    draw_rect(&ui->canvas, area, GROUND);
    area = rect_inset(area, CARD_GAP);
    const SrView view = series->params->player.view;
    const Subject subject = subject_of(editor) == SUBJECT_JUMP && view == SR_VIEW_TOP
                                ? SUBJECT_RUN
                                : subject_of(editor);
    const bool has_more = subject == subject_of(editor) &&
                          (subject_is_unfolded(editor) || tunable_is_figure(editor->selected));
    if (has_more && (subject == SUBJECT_RUN || subject == SUBJECT_JUMP))
        draw_feel_card(
            ui,
            cut_right(&area, count > MOST_IN_NARROW_FEEL ? WIDE_FEEL_WIDTH : FEEL_WIDTH, CARD_GAP),
            editor, series, count);
    if (has_more && subject == SUBJECT_RUN) {
        const Rect rates =
            cut_right(&area, greater(area.w * RATES_SHARE, NARROWEST_RATES), CARD_GAP);
        draw_speeds(ui, area, timeline, series, count, editor_units(editor));
        draw_rates(ui, rates, timeline, series, count, editor_units(editor));
    } else if (subject == SUBJECT_LEVEL) {
        draw_map(ui, area, &timeline->world, view);
    } else {
        draw_subject(ui, area, subject, &timeline->world, series, count, editor_units(editor));
    }
}
