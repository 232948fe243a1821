#include "screens/play/private.h"
#include "view/art/scenery.h"
#include "view/heads.h"

#include <math.h>

enum { FADE_TICKS = 15, LAST_LESSON = 4 };

static void draw_progress(Ui *ui, const World *world, const Wave *wave) {
    static const Rect METER = {HUD_MIDDLE - 60, HUD_FIRST_LINE + 8, 120, 1.5};
    const ArenaRun *run = &world->arena;
    const int runes = (int)ceil(wave->runes);
    const double elapsed = run->phase_ticks / (wave->seconds * SR_TICKS_PER_SECOND);
    TEXT_AT(ui, HUD_MIDDLE, HUD_FIRST_LINE, CENTRED(FONT_BOLD, TEXT), "WAVE %d  %s", run->wave + 1,
            wave->name);
    ui_meter(ui, METER, elapsed, ACCENT);
    hud_draw_runes(&ui->canvas, HUD_SECOND_LINE, runes, run->claims);
    if (elapsed >= 1)
        TEXT_AT(ui, HUD_MIDDLE, HUD_THIRD_LINE, CENTRED(FONT_SMALL, GOLD),
                "%d more to end the wave", runes - run->claims);
}

static void draw_break(Ui *ui, const World *world, const Wave *wave) {
    const ArenaRun *run = &world->arena;
    char over[32];
    FORMAT(over, "WAVE %d%s", run->wave + 1,
           run->wave >= world->level->wave_count ? ", ENDLESS" : "");
    const double ticks =
        lesser(run->phase_ticks + FADE_TICKS / 2.0, BREAK_TICKS - run->phase_ticks);
    if (is_victory_lap(world) && run->phase_ticks < ENDING_TICKS)
        TEXT_AT(ui, HUD_MIDDLE, STAGE_HEIGHT / 4.0, CENTRED(FONT_TITLE, GOLD), "Victory");
    else
        hud_draw_banner(ui, &(Banner){over, wave->name, wave->hint, ticks / FADE_TICKS});
}

static void draw_score(Ui *ui, const ArenaRun *run) {
    TEXT_AT(ui, HUD_RIGHT, HUD_FIRST_LINE, RIGHT(FONT_LARGE, TEXT), "%s",
            points_text(run->score).text);
    TEXT_AT(ui, HUD_RIGHT, HUD_SECOND_LINE, RIGHT(FONT_BOLD, run->multiplier > 1 ? GOLD : DIM),
            "multiplier x%d", run->multiplier);
}

// One thing at a time, for each of a run's first runes.
static void draw_lesson(const Play *play, Ui *ui) {
    const int runes = play->timeline.world.arena.runes;
    const SrView view = hud_view(play);
    char text[256];
    if (runes == 0)
        FORMAT(text, "Run with %s. Stop on the gold rune to claim it.",
               hud_move_keys(ui, view).text);
    else if (runes == 1 && view == SR_VIEW_SIDE)
        FORMAT(text, "%s jumps: hold it to go higher. %s drops through a platform.",
               ui_label(ui, ACTION_JUMP).text,
               ui->prompting.device == DEVICE_PAD ? "Down" : ui_label(ui, ACTION_DOWN).text);
    else if (runes <= 2)
        FORMAT(text, "Claim a rune before its gold ring runs out to raise the multiplier.");
    else if (runes < LAST_LESSON)
        FORMAT(text, "A near miss raises the multiplier too. A hit puts it back to x1.");
    else
        FORMAT(text, "Tune as you run: %s/%s picks a value, %s/%s changes it.",
               ui_label(ui, ACTION_SELECT_UP).text, ui_label(ui, ACTION_SELECT_DOWN).text,
               ui_label(ui, ACTION_DECREASE).text, ui_label(ui, ACTION_INCREASE).text);
    hud_draw_hint(ui, (SrVec){HUD_MIDDLE, HUD_HINT_LINE}, TEXT, text);
}

static void draw_hud(const Play *play, const Scene *scene, Ui *ui) {
    const World *world = &play->timeline.world;
    const ArenaRun *run = &world->arena;
    const Wave wave = level_wave(world->level, run->wave);
    hud_draw_shade(&ui->canvas);
    hud_draw_status(play, scene, ui);
    draw_score(ui, run);
    if (run->phase == PHASE_WAVE)
        draw_progress(ui, world, &wave);
    else if (run->phase == PHASE_BREAK)
        draw_break(ui, world, &wave);
    if (arena_in_overtime(run, world->level))
        hud_draw_hint(ui, (SrVec){HUD_MIDDLE, HUD_HINT_LINE}, DANGER,
                      "Overtime: each rune that fades costs a heart.");
    else if (run->runes <= LAST_LESSON && !play->shows_replay && !play_is_practice(play))
        draw_lesson(play, ui);
}

// The Arena goes through the Castle's places, two waves in each.
static Scenery scenery_of(const World *world, double lag) {
    const Look look = (Look)(world->arena.wave / 2 % LOOKS);
    return (Scenery){look, &world->level->stage, 1, world->tick - lag, NULL};
}

static void draw_rune(Ui *ui, const World *world, const Scenery *scenery) {
    const Rune *rune = &world->arena.rune;
    const double held = (double)rune->held / RUNE_HOLD_TICKS;
    SrVec sign = {rune->x, rune->y};
    if (rune->view == SR_VIEW_SIDE) {
        sign = scenery_draw_rune(
            ui, scenery, (SrRect){rune->x - RUNE_RADIUS, rune->y, rune->x + RUNE_RADIUS, rune->y},
            RUNE_LOOKS_LIT, held);
    } else {
        draw_sprite(&ui->art, SPRITE_RUNE, 0, sign, WHITE);
        if (held > 0)
            draw_arc(&ui->canvas, sign, RUNE_RADIUS + 3.5, held, 2, WHITE);
    }

    // The ring drains while a claim still counts as quick; then a thin one, until the rune moves.
    const bool quick = rune->age < RUNE_QUICK_TICKS;
    const bool costly = arena_in_overtime(&world->arena, world->level);
    const double left =
        quick ? 1 - (double)rune->age / RUNE_QUICK_TICKS
              : (double)(RUNE_LIFE_TICKS - rune->age) / (RUNE_LIFE_TICKS - RUNE_QUICK_TICKS);
    const Colour slow = costly ? DANGER : DIM;
    draw_arc(&ui->canvas, sign, RUNE_RADIUS, left, quick || costly ? 2 : 1, quick ? GOLD : slow);
}

void arena_draw(const Play *play, const Scene *scene, Ui *ui) {
    const World *world = &play->timeline.world;
    const bool side = hud_view(play) == SR_VIEW_SIDE;
    const bool has_hud = play->state == PLAY_RUNNING;
    Canvas *canvas = &ui->canvas;
    const Viewport outer = layout_enter_stage(&scene->layout, canvas);
    const Viewport still = canvas->viewport;
    const Scenery scenery = scenery_of(world, scene->lag);
    (side ? scenery_draw_backdrop : scenery_draw_paving)(ui, &scenery);
    if (has_hud)
        draw_hud(play, scene, ui);
    canvas->viewport.origin = canvas_pixel(canvas, hud_shake(play, scene));
    if (side)
        scenery_draw_ground(ui, &scenery);
    draw_rune(ui, world, &scenery);
    draw_head_trails(ui, world, true);
    effects_draw(ui, &play->effects, scene->lag);
    hud_draw_player(play, scene, ui);
    hud_draw_heads(ui, world, (Rect){0, 0, STAGE_WIDTH, STAGE_HEIGHT}, scene->lag);
    canvas_restore(canvas, still);
    if (has_hud)
        hud_draw_hearts(ui, world->health.hearts);
    canvas_restore(canvas, outer);
}
