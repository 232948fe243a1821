#include "screens/play/private.h"

#include "view/art/scenery.h"
#include "view/camera.h"

#include <math.h>

enum { PORTRAIT_HEIGHT = 64 }; // in stage px

static double title_time(const Play *play, const Scene *scene) {
    return play->title_ticks - scene->lag;
}

// So that the motto's heads need no explaining.
static void draw_passing_heads(double time, Ui *ui) {
    enum {
        HEADS = 3,
        SPACING = 250,
        MIDDLE_Y = 170,
        AMPLITUDE = 36,
        OFF_STAGE = 30,
        PX_A_FRAME = 5
    };
    const double speed = 1.1;
    const double radians_a_px = 0.025;
    for (int i = 0; i < HEADS; i++) {
        const double flown = time * speed + i * SPACING;
        const SrVec at = {STAGE_WIDTH + OFF_STAGE - fmod(flown, HEADS * SPACING),
                          MIDDLE_Y + AMPLITUDE * sin(flown * radians_a_px)};
        draw_sprite(&ui->art, SPRITE_HEAD, wrap_int((int)(flown / PX_A_FRAME), HEAD_FRAMES), at,
                    WHITE);
    }
}

// The hero runs on the spot, while the place goes by.
static void draw_run_past(const Play *play, const Scene *scene, const Course *course, Ui *ui) {
    enum { HERO_X = 460 };
    const double speed = 1.4;
    const Stage *stage = &play->title_ground;
    const double time = title_time(play, scene);
    const double travelled = fmod(greater(time, 0) * speed, stage->extent.right - STAGE_WIDTH);
    const Camera camera = camera_at(stage, (SrVec){STAGE_WIDTH, STAGE_HEIGHT}, 1,
                                    (SrVec){STAGE_WIDTH / 2.0 + travelled, STAGE_HEIGHT / 2.0});
    const Scenery scenery = {look_named(course->facts.look), stage, camera.scale, time, NULL};
    const Viewport outer = camera_enter(&camera, scene->layout.stage, &ui->canvas);
    scenery_draw_backdrop(ui, &scenery);
    scenery_draw_ground(ui, &scenery);
    canvas_restore(&ui->canvas, outer);
    if (menu_shows(scene->menu, PAGE_CHARACTERS))
        return;
    layout_enter_stage(&scene->layout, &ui->canvas);
    draw_passing_heads(time, ui);
    hero_draw_portrait(
        ui, cast_hero(&play->cast, scene->editor),
        (Rect){HERO_X, stage->blocks[0].box.top - PORTRAIT_HEIGHT, 0, PORTRAIT_HEIGHT}, true, time);
    canvas_restore(&ui->canvas, outer);
}

void title_draw_cast(const Play *play, const Scene *scene, Ui *ui) {
    const double height = PORTRAIT_HEIGHT * scene->layout.zoom;
    Rect room = card_open(ui, &scene->layout, height + 2 * CARD_GAP + CARD_ROW);
    const double width = room.w / CHARACTERS;
    for (int i = 0; i < CHARACTERS; i++) {
        const bool pointed = i == menu_selected(scene->menu);
        Rect column = cut_left(&room, width, 0);
        if (pointed)
            draw_rounded(&ui->canvas, column, CARD_GAP / 2.0, LINE);
        const SrVec name = rect_centre(cut_bottom(&column, CARD_ROW + CARD_GAP, 0));
        hero_draw_portrait(ui, hero_named(CAST[i].preset), cut_bottom(&column, height, 0), pointed,
                           title_time(play, scene));
        TEXT_AT(ui, name.x, name.y, CENTRED(FONT_BOLD, pointed ? GOLD : DIM), "%s", CAST[i].name);
    }
}

static void draw_course_card(const Course *course, const Layout *layout, Ui *ui) {
    enum { DESCRIPTION_LINE = 18, DESCRIPTION_HEIGHT = 44 };
    const CastleFacts *facts = &course->facts;
    Rect room = card_open(ui, layout,
                          CARD_ROW + DESCRIPTION_HEIGHT +
                              (has_medals(facts) ? CARD_GAP + MEDALS_HEIGHT : 0));
    const Rect words = cut_top(&room, DESCRIPTION_HEIGHT, 0);
    const Viewport outer = canvas_clip(&ui->canvas, words);
    draw_paragraph(&ui->fonts, (SrVec){words.x, words.y + CARD_GAP},
                   WITHIN(FONT_BODY, TEXT, words.w), DESCRIPTION_LINE, facts->description);
    canvas_restore(&ui->canvas, outer);
    card_row(ui, &room, TEXT, "your best",
             course->best.ticks > 0 ? clock_text(course->best.ticks).text : "not yet");
    cut_top(&room, CARD_GAP, 0);
    if (has_medals(facts))
        card_medals(ui, &room, facts, course_best_medal(course), course->best.untouched);
}

static void draw_name(const Play *play, const Scene *scene, const char *motto, Ui *ui) {
    enum { LOGO_WIDTH = 84, LOGO_HEIGHT = 36, LOGO_STROKE = 8, LOGO_GAP = 24 };
    const SrVec at = heading_place(&scene->layout);
    ui_logo(ui, (Rect){at.x + LOGO_STROKE / 2.0, at.y - LOGO_HEIGHT / 2.0, LOGO_WIDTH, LOGO_HEIGHT},
            LOGO_STROKE, title_time(play, scene) * -0.04);
    heading_draw(ui, (SrVec){at.x + LOGO_WIDTH + LOGO_GAP, at.y}, TEXT, "sinerun");
    heading_draw_line(ui, at, TEXT, motto);
}

static void draw_arena_page(const Play *play, const Scene *scene, Ui *ui) {
    const double height = card_scores_height(&play->arena);
    arena_draw(play, scene, ui);
    draw_name(play, scene, "Outlast the waves. Score all you can.", ui);
    if (height > 0 && menu_shows(scene->menu, PAGE_ARENA)) {
        Rect room = card_open(ui, &scene->layout, height);
        card_scores(ui, &room, &play->arena);
    }
}

void title_draw(const Play *play, const Scene *scene, Ui *ui) {
    const Course *course = play_course_in_view(play, scene->menu);
    const Rect stage = scene->layout.stage;
    if (!course) {
        draw_arena_page(play, scene, ui);
        return;
    }
    if (menu_shows(scene->menu, PAGE_COURSES)) {
        castle_draw_glimpse(course, stage, title_time(play, scene), ui);
        heading_draw(ui, heading_place(&scene->layout), TEXT, course->facts.title);
        draw_course_card(course, &scene->layout, ui);
    } else {
        draw_run_past(play, scene, course, ui);
        draw_name(play, scene, "Dodge the heads. Stop on the runes.", ui);
    }
    const char *warning = castle_play_warning(&play->castle, course);
    if (warning)
        hud_draw_hint(ui, (SrVec){rect_centre(stage).x, stage.y + CARD_ROW}, DANGER, warning);
}
