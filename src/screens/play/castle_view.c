#include "screens/play/private.h"
#include "view/art/figures.h"
#include "view/art/scenery.h"
#include "view/heads.h"
#include "view/level_view.h"

#include <math.h>

enum { FADE_TICKS = 20, FINE_TICKS = 80, SPLIT_TICKS = 3 * SR_TICKS_PER_SECOND };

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
    const World *world = &play->timeline.world;
    const int clock = castle_clock(&world->castle);
    const bool is_fined = world->castle.fines > 0 && world->tick - castle->hit_at < FINE_TICKS;
    const double width =
        TEXT_AT(ui, HUD_RIGHT, HUD_FIRST_LINE, RIGHT(FONT_LARGE, is_fined ? DANGER : TEXT), "%s",
                clock_text(clock).text);
    if (is_fined)
        TEXT_AT(ui, HUD_RIGHT - width - HUD_MARGIN / 2.0, HUD_FIRST_LINE, RIGHT(FONT_BOLD, DANGER),
                "hit +%s", gap_text(world->level->hit_ticks).text);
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
    if (lair->rest_ticks == 0)
        return;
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
        hud_draw_hint(ui, HINT_AT, TEXT,
                      world->level->lair.rest_ticks > 0 ? "Dodge until she tires."
                                                        : "Stop on her runes to wound her.");
    else if (gorgon->state == GORGON_RESTING)
        hud_draw_hint(ui, HINT_AT, GOLD, "She rests. Stop on her runes!");
    else if (gorgon->state == GORGON_GONE && world->level->lair.pattern_count > 0)
        hud_draw_hint(ui, HINT_AT, GOLD, "She is stone. The door is open.");
}

// Until the menu comes: the result, and what it has earned, springing up to size.
static void draw_finish(const Play *play, const Scene *scene, Ui *ui) {
    enum { GROWING_TICKS = 14, RAYS = 16, RAY = 58, MEDAL_SIZE = 56, MARK_SIZE = 34, PLATE = 34 };
    static const SrVec AT = {HUD_MIDDLE, 110};
    const World *world = &play->timeline.world;
    const int result = castle_result(&world->castle, world->level);
    const Medal medal = play_medal(play);
    const double age = greater(play->ticks_ended - scene->lag, 0);
    const double grown = lesser(age / GROWING_TICKS, 1);
    for (int ray = 0; medal != MEDAL_NONE && ray < RAYS; ray++) {
        const SrVec way = {sr_cos_deg(age + 360.0 * ray / RAYS),
                           sr_sin_deg(age + 360.0 * ray / RAYS)};
        const double reach = grown * RAY * (ray % 2 ? 0.7 : 1);
        draw_line(&ui->canvas, AT, (SrVec){AT.x + way.x * reach, AT.y + way.y * reach}, 4,
                  faded(GOLD, 0.35));
    }
    // It drops in at one size, since each size of a sprite must be baked.
    const double drop = -AT.y * (1 - grown) * cos(grown * 1.5 * SR_PI);
    if (medal != MEDAL_NONE)
        medal_draw(ui, medal_look(medal), (SrVec){AT.x, AT.y + drop}, MEDAL_SIZE);
    if (play_is_untouched(play))
        medal_draw(ui, MEDAL_LOOKS_UNTOUCHED, (SrVec){AT.x + RAY + MARK_SIZE, AT.y + drop},
                   MARK_SIZE);
    const double width = text_width(&ui->fonts, FONT_TITLE, clock_text(result).text) + PLATE / 2.0;
    draw_rounded(&ui->canvas, (Rect){AT.x - width / 2, AT.y + RAY - PLATE / 2.0, width, PLATE},
                 PLATE / 4.0, faded(GROUND, 0.85 * grown));
    TEXT_AT(ui, AT.x, AT.y + RAY, CENTRED(FONT_TITLE, faded(GOLD, grown)), "%s",
            clock_text(result).text);
    if (result > castle_clock(&world->castle))
        TEXT_AT(ui, AT.x, AT.y + RAY + PLATE * 0.75, CENTRED(FONT_BOLD, faded(TEXT, grown)),
                "with %s for runes not claimed",
                gap_text(result - castle_clock(&world->castle)).text);
}

static void draw_hud(const Play *play, const Scene *scene, Ui *ui) {
    enum { MARK_X = 80, MARK_SIZE = 20 };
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
    if (play_is_untouched(play) && !play->shows_replay)
        medal_draw(ui, MEDAL_LOOKS_UNTOUCHED, (SrVec){MARK_X, HUD_FIRST_LINE}, MARK_SIZE);

    if (play->shows_replay || world->castle.state == CASTLE_FINISHED)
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

static void draw_backdrops(Ui *ui, Scenery scenery, const CastleFacts *facts) {
    const SrRect view = box_of_rect(canvas_view(&ui->canvas));
    const int count = facts ? facts->backdrop_count : 0;
    int first = -1; // the last that hides all those before it
    for (int i = 0; i < count; i++) {
        const SrRect box = facts->backdrops[i].box;
        if (box.left <= view.left && box.top <= view.top && box.right >= view.right &&
            box.bottom >= view.bottom)
            first = i;
    }
    if (first < 0)
        scenery_draw_backdrop(ui, &scenery);
    for (int i = max_int(first, 0); i < count; i++) {
        scenery.look = look_named(facts->backdrops[i].look);
        scenery_draw_backdrop_in(ui, &scenery, facts->backdrops[i].box);
    }
}

// The scenery is only for the side view. `facts` may be NULL, and `charge` is as for a pane.
static void draw_place(Ui *ui, const Scenery *scenery, const CastleFacts *facts,
                       const Castle *castle, SrView view, double charge) {
    const Level *level = scenery->level;
    const Gorgon *gorgon = &castle->gorgon;
    const SrRect lair = level->lair.gorgon;
    const double lag = gorgon->state == GORGON_ATTACKING ? ceil(scenery->time) - scenery->time : 0;
    const double shift = castle_gorgon_shift(castle, &level->lair, -lag);
    if (view == SR_VIEW_SIDE)
        draw_backdrops(ui, *scenery, facts);
    else
        level_draw_ground(&ui->canvas, level);
    if (level->lair.pattern_count > 0 && lair.bottom > lair.top)
        gorgon_draw(ui, (SrRect){lair.left + shift, lair.top, lair.right + shift, lair.bottom},
                    gorgon_look(gorgon), scenery->time, gorgon->ticks);
    if (view == SR_VIEW_SIDE)
        scenery_draw_ground(ui, scenery);
    else
        level_draw_blocks(&ui->canvas, level, view);
    for (int i = 0; i < level->goal_count; i++)
        scenery_draw_goal(ui, scenery, level->goals[i], gorgon->state == GORGON_GONE);
    for (int i = 0; i < level->pane_count; i++)
        scenery_draw_pane(ui, scenery, level->panes[i], castle->broken >> i & 1, charge);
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
    const double charge = player_is_at_top_speed(&world->player, &player->body)
                              ? 1
                              : fabs(world->player.xspeed) / player->body.max_speed;
    draw_place(ui, &scenery, course && !play->shows_old_level ? &course->facts : NULL,
               &world->castle, player->body.view, charge);
    // On the start line there is enough to read.
    if (play->state == PLAY_RUNNING && !play_is_at_start_line(play))
        draw_signs(ui, level, camera_view(camera));
}

// So that top speed can be seen, where there is a pane for it to break.
static void draw_slipstream(Canvas *canvas, const Runner *player) {
    enum { STREAKS = 3, LONGEST_TICKS = 9 };
    for (int streak = 0; streak < STREAKS; streak++) {
        const double height = player->body.height * (0.2 + 0.3 * streak);
        const int ticks = LONGEST_TICKS - 3 * abs(streak - 1);
        Pen pen = {.width = player->body.height / 18};
        for (int ago = 0;
             ago < ticks && player_is_at_top_speed(&player->recent[ago], &player->body); ago++) {
            const SrVec feet = runner_feet(player, ago);
            pen.colour = faded(GLASS, 0.8 * (ticks - ago) / ticks);
            pen_to(canvas, &pen, (SrVec){feet.x, feet.y - height});
        }
    }
}

// When a try ends, a ring closes on the place, and opens again on the checkpoint. It closes while
// the player has no control anyway, so it delays nothing.
enum { CLOSING_TICKS = 16, OPENING_TICKS = FALL_TICKS - CLOSING_TICKS };

static bool is_closing(const Play *play) {
    return play->effects.fall_ticks > OPENING_TICKS;
}

static void draw_iris(Canvas *canvas, SrVec centre, double openness) {
    enum { BANDS = 180 };
    const Rect view = canvas_view(canvas);
    const double band = view.h / BANDS;
    const double radius = view.w * (0.03 + openness * openness);
    centre =
        (SrVec){clamp(centre.x, view.x, view.x + view.w), clamp(centre.y, view.y, view.y + view.h)};
    for (int i = 0; i < BANDS; i++) {
        const double y = view.y + i * band;
        const double rise = y + band / 2 - centre.y;
        const double half = sqrt(greater(radius * radius - rise * rise, 0));
        draw_rect(canvas, (Rect){centre.x - half - view.w, y, view.w, band}, GROUND);
        draw_rect(canvas, (Rect){centre.x + half, y, view.w, band}, GROUND);
    }
    draw_arc(canvas, centre, radius, 1, 3 * band, DANGER);
}

static void draw_fall(const Play *play, const Runner *player, Canvas *canvas) {
    const double left = play->effects.fall_ticks + player->lag;
    const SrVec feet =
        is_closing(play) ? play->timeline.world.castle.fell_at : runner_feet(player, 0);
    const double openness = is_closing(play) ? (left - OPENING_TICKS) / CLOSING_TICKS / 2
                                             : sqrt(greater(1 - left / OPENING_TICKS, 0));
    if (play->effects.fall_ticks > 0)
        draw_iris(canvas, (SrVec){feet.x, feet.y - player->body.height / 2}, openness);
}

// The camera waits where a try ended until the ring has closed, and then cuts.
static Runner followed_runner(const Play *play, double lag) {
    const Timeline *timeline = &play->timeline;
    Runner runner = runner_in(timeline, THE_PLAYER, is_closing(play) ? 0 : lag);
    const int began = play->castle.try_began_at;
    for (int ago = 0; ago < RUNNER_MEMORY; ago++)
        runner.recent[ago] =
            *runner_at(timeline, THE_PLAYER,
                       is_closing(play) ? began - 1 - ago : max_int(runner.tick - ago, began));
    return runner;
}

static void draw_actors(const Play *play, const Scene *scene, const Runner *player, Rect view,
                        Ui *ui) {
    const World *world = &play->timeline.world;
    const Rival *rival = &play->castle.rival;
    draw_head_trails(ui, world, true);
    if (play->state == PLAY_RUNNING) // or the fireworks would hang in the air
        effects_draw(ui, &play->effects, scene->lag);
    if (!play->shows_replay && rival->count > 0 && world->castle.state == CASTLE_RUNNING)
        draw_ghost(ui, rival, player, world->castle.ticks);
    if (world->level->pane_count > 0)
        draw_slipstream(&ui->canvas, player);
    if (!is_closing(play))
        hud_draw_player(play, scene, ui);
    hud_draw_heads(ui, world, view, scene->lag);
    draw_fall(play, player, &ui->canvas);
}

Camera castle_camera(const Play *play, const Scene *scene) {
    const Level *level = play->timeline.world.level;
    const Runner player = followed_runner(play, scene->lag);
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
    if (has_hud && world->castle.state == CASTLE_FINISHED)
        draw_finish(play, scene, ui);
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
    draw_place(ui, &scenery, &course->facts, &untouched, SR_VIEW_SIDE, 0);
    canvas_restore(&ui->canvas, outer);
}
