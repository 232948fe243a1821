#include "screens/play/private.h"
#include "view/art/figures.h"
#include "view/art/scenery.h"
#include "view/heads.h"
#include "view/level_view.h"

#include <math.h>

enum { FADE_TICKS = 20, SPLIT_TICKS = 3 * SR_TICKS_PER_SECOND };

enum { RUNES_LINE = HUD_FIRST_LINE + 12 };
static const SrVec HINT_AT = {HUD_MIDDLE, HUD_HINT_LINE};

// The best medal that the run can still earn, or else the time to beat.
static void draw_target(const Course *course, int to_beat, int clock, Ui *ui) {
    const Medal medal = castle_medal(&course->facts, max_int(clock, 1));
    char best[48] = "";
    char target[48] = "";
    if (to_beat > 0)
        FORMAT(best, "best %s", clock_text(to_beat).text);
    if (medal != MEDAL_NONE)
        FORMAT(target, "%s %s", medal_name(medal),
               target_text(course->facts.medal_ticks[medal]).text);
    TEXT_AT(ui, HUD_RIGHT, HUD_SECOND_LINE, RIGHT(FONT_BODY, TEXT), "%s%s%s", best,
            *best && *target ? "   " : "", target);
}

static void draw_clock(const Play *play, Ui *ui) {
    const CastlePlay *castle = &play->castle;
    const int clock = play->timeline.world.castle.ticks;
    TEXT_AT(ui, HUD_RIGHT, HUD_FIRST_LINE, RIGHT(FONT_LARGE, TEXT), "%s", clock_text(clock).text);
    if (play->shows_replay)
        return;
    draw_target(play_course(play), castle->to_beat, clock, ui);
    const int left = castle->split_made_at + SPLIT_TICKS - clock;
    const bool behind = castle->split > 0;
    const Style style = RIGHT(FONT_BOLD, faded(behind ? DANGER : MINT, (double)left / FADE_TICKS));
    if (castle->split_made_at == 0 || left <= 0)
        return;
    if (castle->split == 0)
        TEXT_AT(ui, HUD_RIGHT, HUD_THIRD_LINE, style, "neck and neck");
    else
        TEXT_AT(ui, HUD_RIGHT, HUD_THIRD_LINE, style, "%s %s", gap_text(castle->split).text,
                behind ? "behind" : "ahead");
}

static void draw_gorgon_life(const World *world, Ui *ui) {
    static const Rect BAR = {HUD_MIDDLE - 80, HUD_FIRST_LINE + 9, 160, 4};
    static const Rect TIME_LEFT = {HUD_MIDDLE - 80, HUD_SECOND_LINE, 160, 1.5};
    enum { GAP = 2 };
    const Lair *lair = &world->level->lair;
    const Gorgon *gorgon = &world->castle.gorgon;
    const int life = lair->pattern_count - (gorgon->pattern - 1);
    const double step = (BAR.w + GAP) / lair->pattern_count;
    for (int i = 0; i < lair->pattern_count; i++)
        draw_rect(&ui->canvas, (Rect){BAR.x + i * step, BAR.y, step - GAP, BAR.h},
                  i < life ? MINT : LINE);
    if (gorgon->state == GORGON_ATTACKING)
        ui_meter(ui, TIME_LEFT, 1 - (double)gorgon->ticks / lair->attack_ticks, DANGER);
    else if (gorgon->state == GORGON_RESTING)
        ui_meter(ui, TIME_LEFT, 1 - (double)gorgon->ticks / lair->rest_ticks, GOLD);
}

static void draw_start_banner(const Play *play, const Course *course, Ui *ui) {
    const int clock = play->timeline.world.castle.ticks;
    const int number = play->castle.chosen + 1;
    char over[32] = "YOUR LEVEL";
    if (number <= BUILT_IN_COURSES)
        FORMAT(over, "LEVEL %d OF %d", number, BUILT_IN_COURSES);
    if (clock < FADE_TICKS)
        hud_draw_banner(ui, &(Banner){over, course->facts.title,
                                      *course->facts.description ? course->facts.description
                                                                 : "Reach the door.",
                                      1 - (double)clock / FADE_TICKS});
}

static void draw_controls_hint(const Play *play, Ui *ui) {
    const SrView view = hud_view(play);
    char jump[sizeof(Label) + 16] = "";
    char text[256];
    if (view == SR_VIEW_SIDE)
        FORMAT(jump, ", jump with %s", ui_label(ui, ACTION_JUMP).text);
    FORMAT(text, "Run with %s%s. %s", hud_move_keys(ui, view).text, jump,
           play->castle.rival.count > 0 ? "The ghost is your best run."
                                        : "The clock starts when you do.");
    hud_draw_hint(ui, HINT_AT, TEXT, text);
}

static void draw_hint(const Play *play, Ui *ui) {
    const World *world = &play->timeline.world;
    const Gorgon *gorgon = &world->castle.gorgon;
    const char *warning = castle_play_warning(&play->castle, play_course(play));
    if (warning)
        hud_draw_hint(ui, HINT_AT, DANGER, warning);
    else if (world->castle.state == CASTLE_READY)
        draw_controls_hint(play, ui);
    else if (gorgon->state == GORGON_ATTACKING && gorgon->pattern == 1)
        hud_draw_hint(ui, HINT_AT, TEXT, "Dodge until she tires.");
    else if (gorgon->state == GORGON_RESTING)
        hud_draw_hint(ui, HINT_AT, GOLD, "She rests. Stop on her runes!");
    else if (gorgon->state == GORGON_GONE && world->level->lair.pattern_count > 0)
        hud_draw_hint(ui, HINT_AT, GOLD, "She is stone. The door is open.");
}

static void draw_hud(const Play *play, const Scene *scene, Ui *ui) {
    const World *world = &play->timeline.world;
    const Course *course = play_course(play);
    hud_draw_shade(&ui->canvas);
    hud_draw_status(play, scene, ui);
    draw_clock(play, ui);
    TEXT_AT(ui, HUD_MIDDLE, HUD_FIRST_LINE, CENTRED(FONT_BOLD, TEXT), "%s",
            course ? course->facts.title : world->level->name);
    if (world->level->lair.pattern_count > 0)
        draw_gorgon_life(world, ui);
    else
        hud_draw_runes(&ui->canvas, RUNES_LINE, world->level->rune_count, world->castle.claims);
    if (play->shows_replay)
        return;
    draw_start_banner(play, course, ui);
    draw_hint(play, ui);
}

#define GHOST_TINT 0xA8DCFFFFU

static const SrVec PICTURE_SIZE = {STAGE_WIDTH, STAGE_HEIGHT};

static GorgonLook gorgon_look(const Gorgon *gorgon) {
    enum { HURT_TICKS = 60 };
    if (gorgon->state == GORGON_GONE)
        return GORGON_LOOKS_BEATEN;
    if (gorgon->state == GORGON_ATTACKING)
        return GORGON_LOOKS_ATTACKING;
    const bool hurt = gorgon->state == GORGON_WAKING && gorgon->pattern > 1;
    return hurt && gorgon->ticks < HURT_TICKS ? GORGON_LOOKS_HURT : GORGON_LOOKS_IDLE;
}

static void draw_runes(Ui *ui, const Scenery *scenery, const Level *level, const Castle *castle) {
    static const RuneLook LOOKS_OF[] = {[RUNE_DORMANT] = RUNE_LOOKS_DORMANT,
                                        [RUNE_LIT] = RUNE_LOOKS_LIT,
                                        [RUNE_CLAIMED] = RUNE_LOOKS_CLAIMED};
    for (int i = 0; i < level->rune_count; i++) {
        const RuneState state = castle_rune_state(castle, level, i);
        const int pattern = level->lair.rune_patterns[i];
        const bool is_spent = pattern != 0 && pattern < castle->gorgon.pattern;
        const double held = i == castle->rune ? (double)castle->held / RUNE_HOLD_TICKS : 0;
        if (state != RUNE_HIDDEN && !is_spent)
            scenery_draw_rune(ui, scenery, level->runes[i], LOOKS_OF[state], held);
    }
}

// The scenery is only for the side view.
static void draw_place(Ui *ui, const Scenery *scenery, const Level *level, const Castle *castle,
                       SrView view) {
    const Gorgon *gorgon = &castle->gorgon;
    const SrRect lair = level->lair.gorgon;
    if (view == SR_VIEW_SIDE)
        scenery_draw_backdrop(ui, scenery);
    else
        level_draw_ground(&ui->canvas, level);
    if (level->lair.pattern_count > 0 && lair.bottom > lair.top)
        gorgon_draw(ui, lair, gorgon_look(gorgon), scenery->time, gorgon->ticks);
    if (view == SR_VIEW_SIDE)
        scenery_draw_ground(ui, scenery);
    else
        level_draw_blocks(&ui->canvas, level, view);
    for (int i = 0; i < level->goal_count; i++)
        scenery_draw_goal(ui, scenery, level->goals[i], gorgon->state == GORGON_GONE);
    draw_runes(ui, scenery, level, castle);
}

// None is drawn under the words along the top.
static void draw_signs(Ui *ui, const Level *level, Rect view) {
    const double highest = view.y + view.h * HUD_THIRD_LINE / STAGE_HEIGHT;
    for (const Sign *it = level->signs; it < level->signs + level->sign_count; it++) {
        const SrVec at = rect_centre(rect_of_box(it->box));
        if (at.y > highest && rect_holds(rect_inset(view, -view.w / 2), at))
            hud_draw_hint(ui, at, TEXT, it->text);
    }
}

static void draw_ghost(Ui *ui, const Rival *rival, const Runner *player, int clock) {
    SrPlayer path[RUNNER_MEMORY];
    for (int i = 0; i < RUNNER_MEMORY; i++)
        path[i] = rival_at(rival, max_int(clock - (RUNNER_MEMORY - 1) + i, 0))->player;
    Runner ghost =
        runner_on_path(player->stage, &player->body, path, RUNNER_MEMORY - 1, player->lag);
    ghost.tick = player->tick;
    ghost.facing = rival_at(rival, clock)->facing;
    runner_draw(ui, &ghost, faded(GHOST_TINT, 0.6));
}

static void draw_behind_words(const Play *play, const Runner *player, const Camera *camera,
                              Ui *ui) {
    const World *world = &play->timeline.world;
    const Level *level = world->level;
    const Course *course = play_course(play);
    const Scenery scenery = {look_named(course ? course->facts.look : ""), &level->stage,
                             camera->scale, world->tick - player->lag, level};
    draw_place(ui, &scenery, level, &world->castle, player->body.view);
    // On the start line there is enough to read.
    if (play->state == PLAY_RUNNING && !play_is_at_start_line(play))
        draw_signs(ui, level, camera_view(camera));
}

static void draw_actors(const Play *play, const Scene *scene, const Runner *player, Rect view,
                        Ui *ui) {
    const World *world = &play->timeline.world;
    const Rival *rival = &play->castle.rival;
    draw_head_trails(ui, world, true);
    effects_draw(ui, &play->effects, scene->lag);
    if (!play->shows_replay && rival->count > 0 && world->castle.state == CASTLE_RUNNING)
        draw_ghost(ui, rival, player, world->castle.ticks);
    hud_draw_player(play, scene, ui);
    hud_draw_heads(ui, world, view, scene->lag);
}

Camera castle_camera(const Play *play, const Scene *scene) {
    const Level *level = play->timeline.world.level;
    const Runner player = runner_in(&play->timeline, THE_PLAYER, scene->lag);
    Camera camera = camera_follow(&player, PICTURE_SIZE, camera_usual_scale(level, &player.body));
    const SrVec shake = hud_shake(play, scene);
    camera.centre = (SrVec){camera.centre.x - shake.x, camera.centre.y - shake.y};
    return camera;
}

void castle_draw(const Play *play, const Scene *scene, Ui *ui) {
    const World *world = &play->timeline.world;
    const Runner player = runner_in(&play->timeline, THE_PLAYER, scene->lag);
    const Camera camera = castle_camera(play, scene);
    const bool has_hud = play->state == PLAY_RUNNING;
    Canvas *canvas = &ui->canvas;

    const Viewport outer = camera_enter(&camera, scene->layout.stage, canvas);
    const Viewport in_level = canvas->viewport;
    draw_behind_words(play, &player, &camera, ui);
    canvas_restore(canvas, outer);
    layout_enter_stage(&scene->layout, canvas);
    const Viewport on_stage = canvas->viewport;
    if (has_hud)
        draw_hud(play, scene, ui);
    canvas_restore(canvas, in_level);
    draw_actors(play, scene, &player, camera_view(&camera), ui);
    canvas_restore(canvas, on_stage);
    if (has_hud)
        hud_draw_hearts(ui, world->health.hearts);
    canvas_restore(canvas, outer);
}

void castle_draw_glimpse(const Course *course, Rect area, double time, Ui *ui) {
    const Level *level = &course->map.level;
    const SrPlayerParams body = sr_params_default().player;
    const SrVec spot = level->rune_count > 0
                           ? rect_centre(rect_of_box(level->runes[level->rune_count / 2]))
                           : level->start;
    const Camera camera =
        camera_at(&level->stage, PICTURE_SIZE, camera_usual_scale(level, &body), spot);
    const Scenery scenery = {look_named(course->facts.look), &level->stage, camera.scale, time,
                             level};
    const Castle untouched = {.gorgon.state = GORGON_WAKING};
    const Viewport outer = camera_enter(&camera, area, &ui->canvas);
    draw_place(ui, &scenery, level, &untouched, SR_VIEW_SIDE);
    canvas_restore(&ui->canvas, outer);
}
