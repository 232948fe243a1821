#include "base/text.h"
#include "screens/play/private.h"
#include "view/actors.h"
#include "view/heads.h"
#include "view/level_view.h"

#include <inttypes.h>
#include <math.h>
#include <sinerun/sinerun.h>
#include <stdlib.h>
#include <string.h>

static int hundredths(int ticks) {
    return ticks % SR_TICKS_PER_SECOND * 100 / SR_TICKS_PER_SECOND;
}

Number clock_text(int ticks) {
    const int seconds = ticks / SR_TICKS_PER_SECOND;
    Number text;
    FORMAT(text.text, "%d:%02d.%02d", seconds / 60, seconds % 60, hundredths(ticks));
    return text;
}

Number target_text(int ticks) {
    Number text = clock_text(ticks);
    if (hundredths(ticks) == 0)
        text.text[strcspn(text.text, ".")] = '\0';
    return text;
}

Number gap_text(int ticks) {
    Number text;
    FORMAT(text.text, "%d.%02d s", abs(ticks) / SR_TICKS_PER_SECOND, hundredths(abs(ticks)));
    return text;
}

Number points_text(int64_t points) {
    Number text;
    if (points >= 1000000)
        FORMAT(text.text, "%" PRId64 " %03d %03d", points / 1000000, (int)(points / 1000 % 1000),
               (int)(points % 1000));
    else if (points >= 1000)
        FORMAT(text.text, "%d %03d", (int)(points / 1000), (int)(points % 1000));
    else
        FORMAT(text.text, "%d", (int)points);
    return text;
}

static const double PATCH_OPACITY = 0.78;

void hud_draw_shade(Canvas *canvas) {
    enum { BANDS = 54, FADING_BANDS = 30 }; // each 1 px tall
    const double darkest = 0.75;            // enough for hearts to be read over spikes
    for (int band = 0; band < BANDS; band++)
        draw_rect(canvas, (Rect){0, band, STAGE_WIDTH, 1},
                  faded(GROUND, darkest * min_int(BANDS - band, FADING_BANDS) / FADING_BANDS));
}

void hud_draw_hearts(Ui *ui, int hearts) {
    enum { FIRST_X = 20, SPACING = 18 };
    for (int i = 0; i < MAX_HEARTS; i++)
        draw_sprite(&ui->art, SPRITE_HEART, 0, (SrVec){FIRST_X + SPACING * i, HUD_FIRST_LINE},
                    i < hearts ? DANGER : LINE);
}

void hud_draw_status(const Play *play, const Scene *scene, Ui *ui) {
    static const Rect REPLAY_METER = {HUD_MARGIN, HUD_SECOND_LINE + 8, 96, 1.5};
    if (play->shows_replay) {
        TEXT_AT(ui, HUD_MARGIN, HUD_SECOND_LINE, LEFT(FONT_SMALL, TEXT), "replay; %s to leave",
                ui_label(ui, ACTION_MENU).text);
        ui_meter(ui, REPLAY_METER,
                 (double)play->timeline.world.tick / max_int(scene->run->watched.tick_count, 1),
                 DIM);
    } else if (play_why_no_record(play)) {
        TEXT_AT(ui, HUD_MARGIN, HUD_SECOND_LINE, LEFT(FONT_SMALL, GOLD), "%s: no record",
                play_why_no_record(play));
    }
}

void hud_draw_runes(Canvas *canvas, double y, int count, int claimed) {
    enum { SPACING = 10, WIDEST_ROW = 300 };
    const double spacing = lesser(SPACING, (double)WIDEST_ROW / max_int(count, 1));
    for (int i = 0; i < count; i++) {
        const SrVec at = {HUD_MIDDLE + (i - (count - 1) / 2.0) * spacing, y};
        if (i < claimed)
            draw_disc(canvas, at, 0.32 * spacing, GOLD);
        else
            draw_arc(canvas, at, 0.28 * spacing, 1, 0.9, DIM);
    }
}

void hud_draw_hint(Ui *ui, SrVec at, Colour colour, const char *text) {
    enum { PADDING = 12, HEIGHT = 26, RADIUS = 7 }; // in units, as text is
    const double unit = level_unit(&ui->canvas);
    const double width = text_width(&ui->fonts, FONT_BOLD, text) + 2 * PADDING * unit;
    draw_rounded(&ui->canvas,
                 (Rect){at.x - width / 2, at.y - HEIGHT * unit / 2, width, HEIGHT * unit},
                 RADIUS * unit, faded(GROUND, PATCH_OPACITY));
    TEXT_AT(ui, at.x, at.y, CENTRED(FONT_BOLD, colour), "%s", text);
}

void hud_draw_banner(Ui *ui, const Banner *banner) {
    enum { TOP = 72, HEIGHT = 60, LINE_HEIGHT = 18, PADDING = 14, RADIUS = 6 };
    const double opacity = lesser(banner->opacity, 1);
    const double middle = TOP + HEIGHT / 2.0;
    const double width = greater(greater(text_width(&ui->fonts, FONT_BOLD, banner->over),
                                         text_width(&ui->fonts, FONT_LARGE, banner->name)),
                                 text_width(&ui->fonts, FONT_BODY, banner->under)) +
                         2 * PADDING;
    draw_rounded(&ui->canvas, (Rect){HUD_MIDDLE - width / 2, TOP, width, HEIGHT}, RADIUS,
                 faded(GROUND, PATCH_OPACITY * opacity));
    TEXT_AT(ui, HUD_MIDDLE, middle - LINE_HEIGHT, CENTRED(FONT_BOLD, faded(ACCENT, opacity)), "%s",
            banner->over);
    TEXT_AT(ui, HUD_MIDDLE, middle, CENTRED(FONT_LARGE, faded(TEXT, opacity)), "%s", banner->name);
    TEXT_AT(ui, HUD_MIDDLE, middle + LINE_HEIGHT, CENTRED(FONT_BODY, faded(TEXT, opacity)), "%s",
            banner->under);
}

MoveKeys hud_move_keys(const Ui *ui, SrView view) {
    const Label left = ui_label(ui, ACTION_LEFT);
    const Label right = ui_label(ui, ACTION_RIGHT);
    MoveKeys keys;
    if (ui->prompting.device == DEVICE_PAD)
        FORMAT(keys.text, "the left stick");
    else if (view == SR_VIEW_SIDE)
        FORMAT(keys.text, "%s %s", left.text, right.text);
    else
        FORMAT(keys.text, "%s %s %s %s", left.text, right.text, ui_label(ui, ACTION_UP).text,
               ui_label(ui, ACTION_DOWN).text);
    return keys;
}

void hud_draw_player(const Play *play, const Scene *scene, Ui *ui) {
    enum { JUST_HIT_ABOVE = 90 }; // safe ticks left
    const int safe_ticks = play->timeline.world.health.safe_ticks;
    // A slow pulse, well under three flashes a second.
    const double opacity = safe_ticks > 0 ? 0.6 + 0.25 * sin(safe_ticks * 0.25) : 1;
    Runner runner = runner_in(&play->timeline, THE_PLAYER, scene->lag);
    runner.hero = cast_hero(&play->cast, scene->editor);
    runner_draw(ui, &runner, faded(safe_ticks > JUST_HIT_ABOVE ? DANGER : GOLD, opacity));
}

// Two, which point the way that the head will fly. `left` falls from 1 to 0.
static void draw_chevrons(Canvas *canvas, const Warning *warning, SrVec at, double left) {
    enum { WING = 6, FIRST_TIP = 3, TIP_TRAVEL = 7 };
    const double heading = warning->params.direction + (warning->params.hspeed < 0 ? 180 : 0);
    const SrVec way = {sr_cos_deg(heading), -sr_sin_deg(heading)};
    for (int mark = 0; mark < 2; mark++) {
        const double reach = FIRST_TIP + mark * TIP_TRAVEL * (1 - left);
        const SrVec tip = {at.x + way.x * reach, at.y + way.y * reach};
        for (int side = -1; side <= 1; side += 2)
            draw_line(canvas,
                      (SrVec){tip.x - WING * (way.x + side * way.y),
                              tip.y - WING * (way.y - side * way.x)},
                      tip, 2, DANGER);
        draw_disc(canvas, tip, 1, DANGER);
    }
}

static void draw_warning(Canvas *canvas, const World *world, const Warning *warning, Rect view,
                         double left) {
    enum { INSET = 9, LEAST_RING = 11, RING_TRAVEL = 14 };
    const Rect inside = rect_inset(view, INSET);
    const SrVec at = {clamp(warning->at.x, inside.x, inside.x + inside.w),
                      clamp(warning->at.y, inside.y, inside.y + inside.h)};
    // The Gorgon sends so many at once that their chevrons would be a blot on her face.
    const Lair *lair = &world->level->lair;
    const double shift = castle_gorgon_shift(&world->castle, lair, 0);
    if (!rect_holds(rect_of_box(lair->gorgon), (SrVec){at.x - shift, at.y}))
        draw_chevrons(canvas, warning, at, left);
    if (at.x == warning->at.x && at.y == warning->at.y)
        draw_arc(canvas, at, LEAST_RING + RING_TRAVEL * left, 1, 1.2, DANGER);
}

void hud_draw_heads(Ui *ui, const World *world, Rect view, double lag) {
    enum { NEAR_THE_VIEW = 64 };
    const bool warns_of_all = world->mode != MODE_CASTLE;
    draw_heads(ui, world, lag);
    for (const Warning *it = world->warnings; it < world->warnings + world->warning_count; it++)
        if (warns_of_all || rect_holds(rect_inset(view, -NEAR_THE_VIEW), it->at))
            draw_warning(&ui->canvas, world, it, view,
                         (it->due - world->tick + lag) / WARNING_TICKS);
}

SrVec hud_shake(const Play *play, const Scene *scene) {
    const bool shakes = scene->devices->settings.shake && !menu_is_open(scene->menu);
    return shakes ? effects_shake(&play->effects) : (SrVec){0, 0};
}

SrView hud_view(const Play *play) {
    return timeline_at(&play->timeline, play->timeline.world.tick)->params.player.view;
}
