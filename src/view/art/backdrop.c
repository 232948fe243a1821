// What passes behind the stage in each place. None of it keeps any state.
//
// All is in stage px, from where the view's top left corner would be if it were a screenful tall.
// A `depth` is how far something moves for each px that the camera does: 0 for the sky, and 1 for
// the stage itself.
#include "gfx/ui.h"
#include "sim/stage.h"
#include "view/art/private.h"
#include "view/art/scenery.h"
#include "view/level_view.h"

typedef struct {
    Ui *ui;
    Rect view;
    SrVec travel; // of the camera, rightwards and upwards from the stage's bottom left
    double time;
} Vista;

typedef struct {
    Sprite sprite;
    double depth;
    SrVec at;
    SrVec repeat; // 0 for once
    double drift; // px a tick, leftwards
} Layer;

// Where the copies of something go along one axis, so that `low` to `high` is covered.
typedef struct {
    double first, step;
    int count;
} Copies;

// A layer that does not repeat upwards sinks by at most its depth times this, so none runs out.
enum { MOST_RISE = 400 };

// How far the camera has moved something. Unless it is `endless`, it sinks only so far.
static SrVec vista_shift(const Vista *vista, double depth, bool endless) {
    const double rise = vista->travel.y;
    return (SrVec){-depth * vista->travel.x,
                   depth * (endless ? rise : MOST_RISE * rise / (rise + 2 * MOST_RISE))};
}

// With a `step` of 0 there is one, at `at`.
static Copies copies_over(double at, double step, double low, double high) {
    if (step <= 0)
        return (Copies){at, 0, 1};
    const double first = low + wrapped(at - low, step);
    return (Copies){first, step, (int)ceil((high - first) / step)};
}

static void draw_layer(const Vista *vista, Layer layer) {
    const SpriteInfo *info = sprite_info(layer.sprite);
    const Rect view = vista->view;
    const SrVec shift = vista_shift(vista, layer.depth, layer.repeat.y > 0);
    // Copies are whole pixels apart, as wide as they were baked, so that no seam opens.
    const double zoom = vista->ui->canvas.viewport.zoom;
    const double baked = ceil(info->size.x * zoom - 1e-6) / info->size.x;
    const SrVec step = {floor(layer.repeat.x * baked + 1e-6) / zoom,
                        floor(layer.repeat.y * baked + 1e-6) / zoom};
    const SrVec at = {round((layer.at.x + shift.x - layer.drift * vista->time) * zoom) / zoom,
                      round((layer.at.y + shift.y) * zoom) / zoom};
    const Copies across = copies_over(at.x, step.x, view.x + info->anchor.x - info->size.x - 1,
                                      view.x + view.w + info->anchor.x);
    const Copies down = copies_over(at.y, step.y, view.y + info->anchor.y - info->size.y - 1,
                                    view.y + view.h + info->anchor.y);
    for (int row = 0; row < down.count; row++)
        for (int column = 0; column < across.count; column++)
            draw_sprite(&vista->ui->art, layer.sprite, 0,
                        (SrVec){across.first + column * across.step, down.first + row * down.step},
                        WHITE);
}

static void vista_draw_layers(const Vista *vista, const Layer *layers, int count) {
    for (int i = 0; i < count; i++)
        draw_layer(vista, layers[i]);
}

static void vista_draw_gradient(const Vista *vista, double top, double bottom, Colour from,
                                Colour to) {
    enum { BAND = 3 };
    for (int y = 0; y < bottom - top; y += BAND)
        draw_rect(&vista->ui->canvas,
                  (Rect){vista->view.x, top + y, vista->view.w, lesser(BAND, bottom - top - y)},
                  blended(from, to, y / (bottom - top)));
}

static void vista_draw_sky(const Vista *vista, Colour top, Colour middle, Colour horizon) {
    enum { MIDDLE = 111, HORIZON = 231 };
    const Rect view = vista->view;
    vista_draw_gradient(vista, lesser(view.y, 0), MIDDLE, top, middle);
    vista_draw_gradient(vista, MIDDLE, HORIZON, middle, horizon);
    draw_rect(&vista->ui->canvas, (Rect){view.x, HORIZON, view.w, STAGE_HEIGHT - HORIZON}, horizon);
}

static void vista_draw_stars(const Vista *vista) {
    enum { STARS = 110, LOWEST = 190 };
    for (int star = 0; star < STARS; star++) {
        const double height = chance_at(star, 1);
        const double size = chance_at(star, 2);
        const double twinkle = 0.75 + 0.25 * sin(vista->time * 0.03 + star);
        draw_disc(&vista->ui->canvas, (SrVec){chance_at(star, 0) * vista->view.w, height * LOWEST},
                  0.4 + 0.6 * size * size * size, faded(TEXT, twinkle * (1 - 0.8 * height)));
    }
}

// Snow, dust or embers: small and dim, so that none is taken for a danger.
static void vista_draw_motes(const Vista *vista, int count, SrVec speed, Colour colour) {
    const Rect view = vista->view;
    for (int mote = 0; mote < count; mote++) {
        const double depth = 0.35 + 0.5 * chance_at(mote, 5);
        const SrVec shift = vista_shift(vista, depth, true);
        const double x = chance_at(mote, 3) * view.w + shift.x + speed.x * depth * vista->time +
                         8 * sin(vista->time * 0.02 + mote);
        const double y = chance_at(mote, 4) * view.h + shift.y + speed.y * depth * vista->time;
        draw_disc(&vista->ui->canvas, (SrVec){wrapped(x, view.w), view.y + wrapped(y, view.h)},
                  0.3 + depth, faded(colour, depth));
    }
}

// ---- What turns in the clock tower: lines, so that there are no frames to bake.

#define BRASS 0x50362EFFU
#define IRON 0x1C1428FFU

static const double RADIUS_A_TOOTH = 2.8;

static void draw_gear(Canvas *canvas, SrVec centre, int teeth, double angle) {
    enum { SPOKES = 6 };
    const double radius = RADIUS_A_TOOTH * teeth;
    const Colour shine = blended(BRASS, 0xE0A060FF, 0.22);
    for (int tooth = 0; tooth < teeth; tooth++) {
        const double way = angle + 2 * SR_PI * tooth / teeth;
        draw_line(canvas, point_round(centre, radius - 6, way),
                  point_round(centre, radius + 4, way), 7.5, BRASS);
    }
    for (int spoke = 0; spoke < SPOKES; spoke++)
        draw_line(canvas, centre,
                  point_round(centre, radius - 8, angle + 2 * SR_PI * spoke / SPOKES), radius / 9,
                  BRASS);
    draw_arc(canvas, centre, radius - 8.5, 1, 9, BRASS);
    draw_arc(canvas, centre, radius - 9, 1, 1, shine);
    draw_disc(canvas, centre, radius / 4.5, BRASS);
    draw_disc(canvas, centre, radius / 10, shine);
}

static void clockwork_draw_gears(const Vista *vista, double depth, SrVec at) {
    static const struct {
        int teeth;
        double bearing; // from the wheel before
    } TRAIN[] = {{26, 0}, {11, 2.5}, {18, 3.5}};
    static const SrVec REPEAT = {580, 430};
    enum { MARGIN = 90, LENGTH = 240 };
    const Rect view = vista->view;
    const SrVec shift = vista_shift(vista, depth, true);
    const Copies across = copies_over(at.x + shift.x, REPEAT.x, -MARGIN, view.w + MARGIN);
    const Copies down =
        copies_over(at.y + shift.y, REPEAT.y, view.y - LENGTH, STAGE_HEIGHT + MARGIN);
    for (int copy = 0; copy < across.count * down.count; copy++) {
        const int row = copy / across.count;
        SrVec centre = {across.first + copy % across.count * across.step,
                        down.first + row * down.step};
        double angle = vista->time * 0.003;
        for (int i = 0; i < COUNT_OF(TRAIN); i++) {
            if (i > 0) {
                const int before = TRAIN[i - 1].teeth;
                const double bearing = TRAIN[i].bearing;
                centre =
                    point_round(centre, RADIUS_A_TOOTH * (before + TRAIN[i].teeth) + 1, bearing);
                // A gap of this one faces each tooth of that one.
                angle = bearing + SR_PI + ((bearing - angle) * before + SR_PI) / TRAIN[i].teeth;
            }
            draw_gear(&vista->ui->canvas, centre, TRAIN[i].teeth, angle);
        }
    }
}

static void draw_hand(Canvas *canvas, SrVec centre, double length, double angle) {
    draw_line(canvas, point_round(centre, -22, angle), point_round(centre, 0.75 * length, angle), 6,
              IRON);
    draw_line(canvas, centre, point_round(centre, length, angle), 2.5, IRON);
    draw_disc(canvas, point_round(centre, 0.75 * length, angle), 6.5, IRON);
    draw_disc(canvas, centre, 10, IRON);
}

static void clockwork_draw_dial(const Vista *vista, double depth, SrVec at) {
    // So far apart that only one is ever in view.
    static const SrVec REPEAT = {1000, 720};
    enum { TICKS_A_TURN = 3600, HOURS = 12, HOUR_HAND = 76, MINUTE_HAND = 118 };
    const double radius = sprite_info(SPRITE_DIAL)->anchor.x;
    const SrVec shift = vista_shift(vista, depth, true);
    const SrVec centre = {wrapped(at.x + shift.x + radius, REPEAT.x) - radius,
                          wrapped(at.y + shift.y + radius, REPEAT.y) - radius};
    const double hours = 10.2 + vista->time / TICKS_A_TURN;
    draw_sprite(&vista->ui->art, SPRITE_DIAL, 0, centre, WHITE);
    draw_hand(&vista->ui->canvas, centre, HOUR_HAND, 2 * SR_PI * hours / HOURS);
    draw_hand(&vista->ui->canvas, centre, MINUTE_HAND, 2 * SR_PI * hours);
}

// ---- Each place, from the furthest layer to the nearest.

static void draw_ramparts(const Vista *vista) {
    static const Layer LAYERS[] = {
        {SPRITE_MOON, 0, {470, 78}, {0, 0}, 0},
        {SPRITE_CLOUD, 0.01, {330, 82}, {520, 0}, 0.04},
        {SPRITE_CLOUD, 0.02, {60, 36}, {700, 0}, 0.07},
        {SPRITE_MOUNTAINS, 0.03, {0, 122}, {640, 0}, 0},
        {SPRITE_KEEP, 0.04, {420, 14}, {1100, 0}, 0},
        {SPRITE_FOREST, 0.13, {0, 192}, {400, 0}, 0},
        {SPRITE_OUTER_WALL, 0.3, {0, 102}, {560, 0}, 0},
    };
    vista_draw_sky(vista, 0x0C0A28FF, 0x281C58FF, 0x8A4482FF);
    vista_draw_stars(vista);
    vista_draw_layers(vista, LAYERS, COUNT_OF(LAYERS));
    vista_draw_gradient(vista, 228, STAGE_HEIGHT, 0x6A448C00, 0x6A448CC0);
}

static void draw_gallery(const Vista *vista) {
    static const Layer OUTSIDE[] = {
        {SPRITE_AURORA, 0.02, {0, 24}, {480, 0}, 0.08},
        {SPRITE_SNOW_PEAKS, 0.04, {0, 116}, {640, 0}, 0},
    };
    static const Layer INSIDE[] = {
        {SPRITE_GALLERY_BAY, 0.25, {0, -40}, {160, 0}, 0},
        {SPRITE_GALLERY_STATUE, 0.25, {160, 234}, {320, 0}, 0},
        {SPRITE_CHANDELIER, 0.5, {290, -40}, {420, 0}, 0},
        {SPRITE_GALLERY_COLUMN, 0.5, {80, -40}, {420, 0}, 0},
    };
    // The hall is only 40 px taller than the view, so it sinks by less than its depth would have
    // it.
    Vista hall = *vista;
    hall.travel.y = lesser(vista->travel.y / 6, 180);
    vista_draw_sky(vista, 0x101A48FF, 0x1E3878FF, 0x3E74B0FF);
    vista_draw_stars(vista);
    vista_draw_layers(vista, OUTSIDE, COUNT_OF(OUTSIDE));
    vista_draw_layers(&hall, INSIDE, COUNT_OF(INSIDE));
    vista_draw_motes(vista, 70, (SrVec){-0.2, 0.6}, 0xCFE8FFB0);
}

static void draw_tower(const Vista *vista) {
    static const Layer WALL = {SPRITE_TOWER_WALL, 0.05, {0, 0}, {240, 240}, 0};
    static const Layer FRAME = {SPRITE_TOWER_FRAME, 0.55, {120, 0}, {400, 320}, 0};
    vista_draw_layers(vista, &WALL, 1);
    clockwork_draw_dial(vista, WALL.depth, (SrVec){320, 50});
    clockwork_draw_gears(vista, 0.3, (SrVec){70, 130});
    vista_draw_layers(vista, &FRAME, 1);
    vista_draw_motes(vista, 30, (SrVec){0.1, 0.15}, 0xFFC88A80);
}

static void draw_lair(const Vista *vista) {
    static const Layer LAYERS[] = {
        {SPRITE_LAIR_BAY, 0.1, {0, -40}, {128, 0}, 0},
        {SPRITE_LAIR_SEAL, 0.1, {320, 166}, {1024, 0}, 0},
        {SPRITE_LAIR_COLUMN, 0.1, {96, -40}, {448, 0}, 0},
        {SPRITE_STALACTITES, 0, {0, 0}, {320, 0}, 0},
    };
    vista_draw_sky(vista, 0x1C0A22FF, 0x40143AFF, 0x8C2C48FF);
    vista_draw_layers(vista, LAYERS, COUNT_OF(LAYERS));
    vista_draw_motes(vista, 40, (SrVec){0.1, -0.5}, 0xFF9A5CB0);
}

static void draw_backdrop(Ui *ui, const Scenery *scenery, SDL_Rect shown) {
    static void (*const PLACES[LOOKS])(const Vista *) = {draw_ramparts, draw_gallery, draw_tower,
                                                         draw_lair};
    Canvas *canvas = &ui->canvas;
    const SrRect extent = stage_extent(scenery->stage);
    const Rect seen = canvas_view(canvas);
    const Viewport outer = enter_figure(canvas, (SrVec){0, 0}, 1 / scenery->scale);
    const SDL_Rect clip = outer.clip;
    canvas->viewport.origin =
        (SrVec){clip.x, clip.y + clip.h - round(STAGE_HEIGHT * canvas->viewport.zoom)};
    const Vista vista = {ui,
                         canvas_view(canvas),
                         {(seen.x - extent.left) * scenery->scale,
                          greater(extent.bottom - seen.y - seen.h, 0) * scenery->scale},
                         scenery->time};
    canvas_restore(canvas, (Viewport){canvas->viewport.origin, canvas->viewport.zoom, shown});
    if (!SDL_RectEmpty(&shown))
        PLACES[scenery->look](&vista);
    canvas_restore(canvas, outer);
}

void scenery_draw_backdrop(Ui *ui, const Scenery *scenery) {
    draw_backdrop(ui, scenery, ui->canvas.viewport.clip);
}

void scenery_draw_backdrop_in(Ui *ui, const Scenery *scenery, SrRect box) {
    const Viewport outer = canvas_clip(&ui->canvas, rect_of_box(box));
    const SDL_Rect shown = ui->canvas.viewport.clip;
    canvas_restore(&ui->canvas, outer);
    draw_backdrop(ui, scenery, shown);
}

void scenery_draw_paving(Ui *ui, const Scenery *scenery) {
    enum { FLAG = 40, COLUMNS = STAGE_WIDTH / FLAG + 1, ROWS = STAGE_HEIGHT / FLAG };
    const Material *material = look_material(scenery->look);
    const SrVec middle = {STAGE_WIDTH / 2.0, STAGE_HEIGHT / 2.0};
    draw_rect(&ui->canvas, canvas_view(&ui->canvas), material->deep);
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++) {
            const Rect flag = {(column - row % 2 / 2.0) * FLAG, row * FLAG, FLAG - 1, FLAG - 1};
            const double away =
                sr_length((SrVec){rect_centre(flag).x - middle.x, rect_centre(flag).y - middle.y});
            const double light = 0.45 - 0.3 * away / middle.x + 0.1 * chance_at(column, row);
            draw_rect(&ui->canvas, flag, blended(material->deep, material->stone, light));
        }
    draw_sprite(&ui->art, SPRITE_LAIR_SEAL, 0, middle, faded(WHITE, 0.5));
}
