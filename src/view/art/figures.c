#include "view/art/figures.h"
#include "view/art/private.h"

#include <math.h>

enum { PORTRAIT_HEIGHT = 35, BREATH_TICKS = 40 };

typedef struct {
    Sprite sprite;
    double stride;
    Colour scarf;
    int scarf_links;
    double scarf_width;
} Costume;

static const Costume COSTUMES[HEROES] = {
    [HERO_POST] = {SPRITE_BODY, 64, DANGER, 8, 3.2},
    [HERO_LIGHT] = {SPRITE_LIGHT_BODY, 60, 0xE6F6FFFF, SCARF_LINKS, 2},
    [HERO_HEAVY] = {SPRITE_HEAVY_BODY, 72, 0xE8405FFF, 6, 5.5},
    [HERO_GHOST] = {SPRITE_GHOST_BODY, 64, WHITE, 8, 3.2},
};

Hero hero_named(const char *name) {
    if (strcmp(name, "light") == 0)
        return HERO_LIGHT;
    return strcmp(name, "heavy") == 0 ? HERO_HEAVY : HERO_POST;
}

double hero_stride(Hero hero) {
    return COSTUMES[hero].stride;
}

Stance hero_at_rest(double time) {
    return fmod(time, 2 * BREATH_TICKS) < BREATH_TICKS ? STANCE_STAND : STANCE_BREATHE;
}

// Each link hangs from the last, blown back by the speed that the hero had a little earlier.
static void draw_scarf(Canvas *canvas, const Costume *costume, const HeroPose *pose, Colour tint) {
    Pen pen = {.colour = tinted(costume->scarf, tint)};
    pen_to(canvas, &pen, body_neck(body_frame(pose->facing, pose->stance)));
    for (int link = 0; link < costume->scarf_links; link++) {
        const SrVec speed = pose->speeds[link];
        const double along = (double)link / costume->scarf_links;
        const double wind = lesser(sr_length(speed) / 3, 1);
        const double ripple = sin(pose->time * 0.3 - link * 0.9) * (0.15 + 0.9 * wind);
        const SrVec pull = {-speed.x - pose->facing * (0.9 - 0.7 * along),
                            1.4 * along - 0.6 * speed.y + ripple};
        const double step = (1.8 + wind) / greater(sr_length(pull), 0.1);
        pen.width = costume->scarf_width * (1 - along / 2);
        draw_disc(canvas, pen.at, pen.width / 2, pen.colour);
        pen_to(canvas, &pen, (SrVec){pen.at.x + pull.x * step, pen.at.y + pull.y * step});
    }
}

void hero_draw(Ui *ui, Hero hero, const HeroPose *pose, Colour tint) {
    draw_scarf(&ui->canvas, &COSTUMES[hero], pose, tint);
    draw_sprite(&ui->art, COSTUMES[hero].sprite, body_frame(pose->facing, pose->stance),
                (SrVec){0, 0}, tint);
}

void hero_draw_portrait(Ui *ui, Hero hero, Rect area, bool running, double time) {
    const double speed = running ? 2 : 0.4; // a breeze, for one who stands
    const int step = (int)fmod(time * speed / hero_stride(hero) * STRIDE_FRAMES, STRIDE_FRAMES);
    HeroPose pose = {.stance = running ? (Stance)(STANCE_RUN + step) : hero_at_rest(time),
                     .facing = 1,
                     .time = running ? time : time / 3};
    for (int link = 0; link < SCARF_LINKS; link++)
        pose.speeds[link].x = speed;
    const Viewport outer = enter_figure(&ui->canvas, (SrVec){area.x + area.w / 2, area.y + area.h},
                                        area.h / PORTRAIT_HEIGHT);
    hero_draw(ui, hero, &pose, WHITE);
    canvas_restore(&ui->canvas, outer);
}

// In the art's px, from the floor beneath her.
enum { HEIGHT = 240, FACE_HEIGHT = 154 };
enum { SERPENTS = 14, SERPENT_LINKS = 16, CHANGE_TICKS = 20, RECOIL_TICKS = 45 };

#define OUTLINE 0x0B1024FFU

typedef struct {
    Sprite face, coils;
    Colour scales, markings;
    double pace;  // of the serpents' waves, in radians a tick
    double reach; // of each link, in px
    double droop; // radians a link
} Mood;

static const Mood MOODS[] = {
    [GORGON_LOOKS_IDLE] = {SPRITE_GORGON_IDLE, SPRITE_GORGON_COILS, 0x2C5C8CFF, 0xC9A24AFF, 0.04,
                           4.8, 0.03},
    [GORGON_LOOKS_ATTACKING] = {SPRITE_GORGON_ATTACKING, SPRITE_GORGON_COILS, 0x2C5C8CFF,
                                0xFF8A5CFF, 0.11, 5.8, -0.02},
    [GORGON_LOOKS_HURT] = {SPRITE_GORGON_HURT, SPRITE_GORGON_COILS, 0xA85A68FF, 0xFFD0B8FF, 0.2,
                           4.2, 0.07},
    [GORGON_LOOKS_BEATEN] = {SPRITE_GORGON_BEATEN, SPRITE_GORGON_STONE_COILS, 0x66647CFF,
                             0x8A88A0FF, 0, 4.6, 0.07},
};

static void draw_links(Canvas *canvas, const SrVec *spine, double extra_width, Colour colour) {
    Pen pen = {.colour = colour};
    for (int link = 0; link <= SERPENT_LINKS; link++) {
        pen.width = lerp(11, 6, (double)link / SERPENT_LINKS) + extra_width;
        pen_to(canvas, &pen, spine[link]);
    }
}

// Each is a sine wave that travels out from her head, like the heads that she sends.
static void draw_serpent(Ui *ui, const Mood *mood, int serpent, SrVec face, double time) {
    const double fan = lerp(-2.05, 2.05, serpent / (SERPENTS - 1.0));
    const bool behind = min_int(serpent, SERPENTS - 1 - serpent) % 2 == 0;
    const Colour scales = blended(mood->scales, OUTLINE, behind ? 0.35 : 0);
    const double phase = time * mood->pace + 2 * SR_PI * chance_at(serpent, 0);
    const double reach = mood->reach * (behind ? 1.1 : 0.85) * (0.85 + 0.2 * fabs(sin(fan)));
    SrVec spine[SERPENT_LINKS + 1] = {point_round((SrVec){face.x, face.y - 8}, 38, fan)};
    double heading = fan;
    for (int link = 0; link < SERPENT_LINKS; link++) {
        heading = fan + sin(fan) * mood->droop * link + 0.8 * sin(phase - 0.5 * link);
        spine[link + 1] = point_round(spine[link], reach, heading);
    }
    draw_links(&ui->canvas, spine, 2.4, OUTLINE);
    draw_links(&ui->canvas, spine, 0, scales);
    for (int link = 2; link < SERPENT_LINKS; link += 2)
        draw_disc(&ui->canvas, spine[link], 1.5,
                  blended(mood->markings, scales, behind ? 0.5 : 0.1));
    const int turn = wrap_int((int)lround(heading / (2 * SR_PI) * FINE_TURNS), FINE_TURNS);
    draw_sprite(&ui->art, SPRITE_SERPENT, turn, spine[SERPENT_LINKS], blended(scales, WHITE, 0.14));
}

// One ring that spreads and fades, so that a change is noticed without a flash.
static void draw_shock(Canvas *canvas, SrVec face, double age, Colour colour) {
    const double share = age / RECOIL_TICKS;
    if (share < 1)
        draw_arc(canvas, face, 50 + 130 * sqrt(share), 1, 5 * (1 - share),
                 faded(colour, 1 - share));
}

void gorgon_draw(Ui *ui, SrRect box, GorgonLook look, double time, double age) {
    // A map may give her any box, and a giant would take seconds to bake.
    const double height = lesser(box.bottom - box.top, canvas_view(&ui->canvas).h);
    if (!(height > 0))
        return;
    const bool struck = look == GORGON_LOOKS_HURT || look == GORGON_LOOKS_BEATEN;
    const double recoil = struck ? greater(1 - age / RECOIL_TICKS, 0) : 0;
    const double bob = look == GORGON_LOOKS_BEATEN ? 3 : 2.5 * sin(time * 0.035);
    const SrVec face = {6 * recoil * sin(age * 0.3), bob - FACE_HEIGHT - 6 * recoil};
    Mood mood = MOODS[look];
    mood.reach = lerp(MOODS[GORGON_LOOKS_IDLE].reach, mood.reach, lesser(age / CHANGE_TICKS, 1));

    const Viewport outer =
        enter_figure(&ui->canvas, (SrVec){(box.left + box.right) / 2, box.bottom}, height / HEIGHT);
    if (look != GORGON_LOOKS_IDLE)
        draw_shock(&ui->canvas, face, greater(age, 0), struck ? WHITE : DANGER);
    draw_sprite(&ui->art, mood.coils, 0, (SrVec){0, 0}, WHITE);
    // From the two ends inwards, the dark ones first.
    for (int layer = 0; layer < 2; layer++)
        for (int serpent = layer; serpent < SERPENTS / 2; serpent += 2) {
            draw_serpent(ui, &mood, serpent, face, time);
            draw_serpent(ui, &mood, SERPENTS - 1 - serpent, face, time);
        }
    draw_sprite(&ui->art, mood.face, 0, face, WHITE);
    canvas_restore(&ui->canvas, outer);
}

void medal_draw(Ui *ui, MedalLook look, SrVec centre, double size) {
    static const Sprite SPRITES[] = {[MEDAL_LOOKS_BRONZE] = SPRITE_MEDAL_BRONZE,
                                     [MEDAL_LOOKS_SILVER] = SPRITE_MEDAL_SILVER,
                                     [MEDAL_LOOKS_GOLD] = SPRITE_MEDAL_GOLD,
                                     [MEDAL_LOOKS_UNTOUCHED] = SPRITE_UNTOUCHED};
    const Viewport outer =
        enter_figure(&ui->canvas, centre, size / sprite_info(SPRITE_MEDAL_GOLD)->size.y);
    if (look == MEDAL_LOOKS_EMPTY)
        draw_arc(&ui->canvas, (SrVec){0, 2}, 9, 1, 1.5, FAINT);
    else
        draw_sprite(&ui->art, SPRITES[look], 0, (SrVec){0, 0}, WHITE);
    canvas_restore(&ui->canvas, outer);
}
