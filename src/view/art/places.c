// The goal and the runes.
#include "view/art/private.h"

#define CLAIMED 0x8FD0FFFFU

// Nothing is baked for what is out of sight.
static bool is_seen(const Site *site, SrRect box) {
    return box.right >= site->seen.left && box.left <= site->seen.right &&
           box.bottom >= site->seen.top && box.bottom - STAGE_HEIGHT / 4.0 <= site->seen.bottom;
}

void scenery_draw_goal(Ui *ui, const Scenery *scenery, SrRect box, bool open) {
    const Site site = site_enter(ui, scenery);
    const SrRect place = site_box(&site, box);
    if (is_seen(&site, place))
        draw_sprite(&ui->art, open ? SPRITE_DOOR_OPEN : SPRITE_DOOR_SHUT, 0,
                    (SrVec){(place.left + place.right) / 2, place.bottom}, WHITE);
    site_leave(&site);
}

// The plate, with a post at each end, shows exactly where the feet must stop.
static void draw_plate(Canvas *canvas, Rect plate, Colour colour, double glow) {
    enum { BANDS = 8, POST = 7 };
    for (int band = 1; band <= BANDS && glow > 0; band++) {
        const double height = 0.5 * band * band + band;
        draw_rect(canvas, (Rect){plate.x, plate.y - height, plate.w, height}, faded(colour, glow));
    }
    draw_rect(canvas, rect_inset(plate, -0.8), GROUND);
    draw_rect(canvas, plate, colour);
    for (int end = 0; end < 2; end++)
        draw_rect(canvas, (Rect){plate.x + end * (plate.w - 1.5), plate.y - POST, 1.5, POST},
                  colour);
}

static void draw_rune(const Site *site, SrRect place, RuneLook look, double held) {
    enum { LEAST_WIDTH = 4, SIGN_HEIGHT = 48, RING = 13 };
    Ui *ui = site->ui;
    const double width = greater(place.right - place.left, LEAST_WIDTH);
    const double middle = (place.left + place.right) / 2;
    const Rect plate = {middle - width / 2, place.bottom, width, 3.5};
    const double bob = look == RUNE_LOOKS_LIT ? 1.5 * sin(site->scenery->time * 0.07) : 0;
    const SrVec sign = {middle, place.bottom - SIGN_HEIGHT + bob};
    if (look == RUNE_LOOKS_CLAIMED) {
        draw_plate(&ui->canvas, plate, CLAIMED, 0.015);
        draw_sprite(&ui->art, SPRITE_RUNE_CLAIMED, 0, sign, WHITE);
    } else if (look == RUNE_LOOKS_DORMANT) {
        draw_plate(&ui->canvas, plate, TEXT, 0);
        draw_disc(&ui->canvas, sign, RING - 3, faded(GROUND, 0.8));
        draw_arc(&ui->canvas, sign, RING - 5, 1, 1.8, TEXT);
    } else {
        draw_plate(&ui->canvas, plate, blended(GOLD, WHITE, held), 0.045 + 0.05 * held);
        draw_sprite(&ui->art, SPRITE_RUNE, 0, sign, WHITE);
        draw_arc(&ui->canvas, sign, RING - 3, 1, 1.4, GOLD);
        if (held > 0)
            draw_arc(&ui->canvas, sign, RING + 1, lesser(held, 1), 3, WHITE);
    }
}

void scenery_draw_rune(Ui *ui, const Scenery *scenery, SrRect box, RuneLook look, double held) {
    const Site site = site_enter(ui, scenery);
    const SrRect place = site_box(&site, box);
    if (is_seen(&site, place))
        draw_rune(&site, place, look, held);
    site_leave(&site);
}
