// The goal, the runes and the panes.
#include "view/art/private.h"
#include "view/level_view.h"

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

static SrVec draw_rune(const Site *site, SrRect place, RuneLook look, double held) {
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
    return sign;
}

SrVec scenery_draw_rune(Ui *ui, const Scenery *scenery, SrRect box, RuneLook look, double held) {
    const Site site = site_enter(ui, scenery);
    const SrVec sign = draw_rune(&site, site_box(&site, box), look, held);
    site_leave(&site);
    return sign;
}

// Where a rune has a ring that fills while one is still, this one fills with speed.
static void draw_pane_sign(Canvas *canvas, SrVec at, double charge) {
    enum { RING = 10, WING = 4 };
    const Colour colour = charge < 1 ? GLASS : WHITE;
    draw_disc(canvas, at, RING + 8, faded(colour, 0.1 + 0.12 * charge));
    draw_disc(canvas, at, RING + 1.2, GROUND);
    draw_arc(canvas, at, RING, 1, 1, faded(GLASS, 0.5));
    if (charge > 0)
        draw_arc(canvas, at, RING, lesser(charge, 1), 2.4, colour);
    for (int mark = 0; mark < 2; mark++) {
        const SrVec tip = {at.x + 0.5 + 4.5 * mark, at.y};
        draw_line(canvas, (SrVec){tip.x - WING, tip.y - WING}, tip, 1.8, colour);
        draw_line(canvas, (SrVec){tip.x - WING, tip.y + WING}, tip, 1.8, colour);
        draw_disc(canvas, tip, 0.9, colour);
    }
}

static void draw_glass(const Site *site, Rect pane, double charge) {
    enum { LIGHT = 11, GLOWS = 4 }; // the height of one piece
    static const Colour STAINS[] = {GLASS, 0xB08CFFFF, 0xFF9AD0FF, 0x5C9CFFFF, 0xFFE2A0FF};
    Canvas *canvas = &site->ui->canvas;
    const Slots pieces = edge_slots((Edge){FACE_LEFT, greater(pane.y, site->seen.top) - LIGHT,
                                           lesser(pane.y + pane.h, site->seen.bottom), 0, 0},
                                    LIGHT, 0);
    for (int glow = 1; glow <= GLOWS; glow++)
        draw_rect(canvas, (Rect){pane.x - glow * glow, pane.y, pane.w + 2 * glow * glow, pane.h},
                  faded(GLASS, 0.04 + 0.03 * charge));
    draw_rect(canvas, pane, SHADE);
    for (int i = 0; i < 2 * pieces.count; i++) {
        const int row = i / 2;
        const double top = (pieces.first + row) * LIGHT + i % 2 * LIGHT / 2.0;
        const SrRect piece = {pane.x + 0.8 + i % 2 * (pane.w / 2 - 0.4), greater(top, pane.y),
                              pane.x + (1 + i % 2) * (pane.w / 2 - 0.4),
                              lesser(top + LIGHT - 0.9, pane.y + pane.h)};
        const Colour stain = STAINS[(int)(COUNT_OF(STAINS) * chance_at(i % 2, top))];
        if (piece.top < piece.bottom)
            draw_rect(
                canvas, rect_of_box(piece),
                blended(stain, WHITE, 0.2 + 0.2 * sin(site->scenery->time * 0.05 - top * 0.06)));
    }
}

void scenery_draw_pane(Ui *ui, const Scenery *scenery, SrRect box, bool broken, double charge) {
    enum { SILL = 3, STUB = 7, SIGN_HEIGHT = 40 };
    const Site site = site_enter(ui, scenery);
    const Rect pane = rect_of_box(site_box(&site, box));
    const double bottom = pane.y + pane.h;
    if (broken) {
        draw_glass(&site, (Rect){pane.x, pane.y, pane.w, STUB}, 0);
        draw_glass(&site, (Rect){pane.x, bottom - STUB, pane.w, STUB}, 0);
    } else {
        draw_glass(&site, pane, charge);
        draw_pane_sign(&ui->canvas,
                       (SrVec){pane.x + pane.w / 2, bottom - lesser(SIGN_HEIGHT, pane.h / 2)},
                       charge);
    }
    draw_rect(&ui->canvas, (Rect){pane.x - 2, pane.y, pane.w + 4, SILL}, site.material->lip);
    draw_rect(&ui->canvas, (Rect){pane.x - 2, bottom - SILL, pane.w + 4, SILL}, site.material->lip);
    site_leave(&site);
}
