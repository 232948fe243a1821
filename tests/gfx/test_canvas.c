#include "gfx/fonts.h"
#include "gfx/head_batch.h"
#include "support/check.h"

enum { WIDTH = 1280, HEIGHT = 720, PIXELS = WIDTH * HEIGHT };
#define BLACK 0x000000FFU

// Mesa leaks each time that it is unloaded. The app's tests check the same code for leaks.
// NOLINTBEGIN(bugprone-reserved-identifier): the sanitizer fixes this name
int __lsan_is_turned_off(void);
int __lsan_is_turned_off(void) {
    return 1;
}
// NOLINTEND(bugprone-reserved-identifier)

typedef struct {
    SDL_Window *window;
    Canvas canvas;
    Fonts fonts;
    Art art;
    HeadBatch heads;
} Easel;

// The GPU is whatever OpenGL needs no display, such as Mesa's llvmpipe; without one, the test
// skips.
static Easel *easel_open(bool gpu) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, gpu ? "offscreen" : "dummy", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_Window *window =
        SDL_Init(SDL_INIT_VIDEO) == 0 ? SDL_CreateWindow("", 0, 0, WIDTH, HEIGHT, 0) : NULL;
    SDL_Renderer *renderer =
        SDL_CreateRenderer(window, -1, gpu ? SDL_RENDERER_ACCELERATED : SDL_RENDERER_SOFTWARE);
    if (gpu && !renderer) {
        SDL_Quit();
        skip();
    }
    Easel *easel = calloc(1, sizeof *easel);
    const Folders folders = scratch_folders();
    Error error;
    easel->window = window;
    easel->canvas.renderer = renderer;
    canvas_begin(&easel->canvas);
    assert_int_equal(easel->canvas.surface == NULL, gpu);
    assert_ok(fonts_open(&easel->fonts, &easel->canvas, &folders, &error), error);
    assert_ok(art_open(&easel->art, &easel->canvas, &folders, &error), error);
    fonts_fit(&easel->fonts);
    art_fit(&easel->art, 1);
    draw_rect(&easel->canvas, (Rect){0, 0, WIDTH, HEIGHT}, BLACK);
    return easel;
}

// Closes the easel, and returns what was drawn for the caller to free.
static uint32_t *easel_finish(Easel *easel) {
    uint32_t *pixels = calloc(PIXELS, sizeof *pixels);
    canvas_flush(&easel->canvas);
    assert_int_equal(SDL_RenderReadPixels(easel->canvas.renderer, NULL, SDL_PIXELFORMAT_RGB888,
                                          pixels, 4 * WIDTH),
                     0);
    head_batch_free(&easel->heads);
    art_close(&easel->art);
    fonts_close(&easel->fonts);
    SDL_DestroyRenderer(easel->canvas.renderer);
    SDL_DestroyWindow(easel->window);
    SDL_Quit();
    free(easel);
    return pixels;
}

// The pixels in which a channel differs by more than `tolerance`.
static int differences(const uint32_t *first, const uint32_t *second, int tolerance) {
    int count = 0;
    for (int i = 0; i < PIXELS; i++) {
        int most = 0;
        for (int shift = 0; shift < 24; shift += 8)
            most = max_int(most,
                           abs((int)(first[i] >> shift & 0xFF) - (int)(second[i] >> shift & 0xFF)));
        count += most > tolerance;
    }
    return count;
}

// The area of white on black within a square 200 pixels a side, the `cell`th along the top.
static double white_area(const uint32_t *pixels, int cell) {
    double area = 0;
    for (int y = 0; y < 200; y++)
        for (int x = 200 * cell; x < 200 * (cell + 1); x++)
            area += (pixels[y * WIDTH + x] & 0xFF) / 255.0;
    return area;
}

static void check_areas(bool gpu) {
    Easel *easel = easel_open(gpu);
    Canvas *canvas = &easel->canvas;
    draw_disc(canvas, (SrVec){100.3, 99.6}, 50, WHITE);
    draw_rounded(canvas, (Rect){210, 10, 120, 80}, 20, WHITE);
    draw_line(canvas, (SrVec){420.2, 20.1}, (SrVec){510.2, 140.1}, 5, WHITE);
    draw_arc(canvas, (SrVec){700, 100}, 60, 1, 4, faded(WHITE, 0.6));
    const Viewport outer = canvas_clip(canvas, (Rect){900, 0, 100, 200});
    draw_disc(canvas, (SrVec){900, 100}, 50, WHITE);
    canvas_clip(canvas, (Rect){1000, 0, 200, 200}); // beside the first, which leaves nothing
    draw_rect(canvas, (Rect){0, 0, WIDTH, HEIGHT}, WHITE);
    canvas_restore(canvas, outer);
    draw_rect(canvas, (Rect){1010, 10, 30, 20}, WHITE);
    uint32_t *pixels = easel_finish(easel);
    const double areas[] = {SR_PI * 50 * 50,
                            120 * 80 - (4 - SR_PI) * 20 * 20,
                            150 * 5,
                            2 * SR_PI * 60 * 4 * 0.6,
                            SR_PI * 50 * 50 / 2,
                            30 * 20};
    for (int i = 0; i < COUNT_OF(areas); i++)
        assert_near(white_area(pixels, i), areas[i], 5);
    free(pixels);
}

TEST(shapes_have_their_areas_in_software) {
    check_areas(false);
}

TEST(shapes_have_their_areas_on_a_gpu) {
    check_areas(true);
}

typedef enum { TOGETHER, AS_SPRITES } Way;

// Heads over and past the edges of a small clip. Returns how many were drawn.
static int draw_crowd(Easel *easel, int heads, double zoom, Way way) {
    const Viewport outer = canvas_enter(&easel->canvas, (Rect){13, HEIGHT - 150, 203, 150}, zoom);
    head_batch_begin(&easel->heads, &easel->art, heads);
    for (int turn = 0; turn < heads; turn++) {
        const int i = way == TOGETHER ? turn : heads - 1 - turn;
        const uint8_t frame = (uint8_t)(i % HEAD_FRAMES);
        Random random = {(uint64_t)i};
        SrVec at = {random_between(&random, -50, 250) / zoom, 0};
        at.y = random_between(&random, -50, 200) / zoom;
        if (way == AS_SPRITES)
            draw_sprite(&easel->art, SPRITE_SMALL_HEAD, frame, at, WHITE);
        else
            head_batch_add(&easel->heads, &at, &frame, 1);
    }
    head_batch_draw(&easel->heads);
    canvas_restore(&easel->canvas, outer);
    return easel->heads.count;
}

TEST(a_crowd_looks_as_if_every_head_were_drawn) {
    const double zooms[] = {1.3, 2, 5.1};
    for (int i = 0; i < COUNT_OF(zooms); i++) {
        Easel *easel = easel_open(false);
        draw_crowd(easel, 12000, zooms[i], AS_SPRITES);
        uint32_t *all = easel_finish(easel);
        easel = easel_open(false);
        assert_in_range(draw_crowd(easel, 12000, zooms[i], TOGETHER), 50, 4000);
        uint32_t *culled = easel_finish(easel);
        assert_int_equal(differences(all, culled, 0), 0);
        free(all);
        free(culled);
    }
}

TEST(a_volley_on_one_spot_costs_no_more_than_a_few) {
    Easel *easel = easel_open(false);
    head_batch_begin(&easel->heads, &easel->art, SR_MAX_ENEMIES);
    for (int i = 0; i < 10000; i++)
        head_batch_add(&easel->heads, &(SrVec){100 + i % 3, 100}, &(uint8_t){0}, 1);
    head_batch_draw(&easel->heads);
    assert_int_equal(easel->heads.count, 3 * DEEPEST_PILE);
    free(easel_finish(easel));
}

static void draw_pictures(Easel *easel) {
    draw_sprite(&easel->art, SPRITE_TOWER_WALL, 0, (SrVec){-30, 8}, WHITE);
    const Viewport outer = canvas_clip(&easel->canvas, (Rect){100, 60, 900, 400});
    for (int i = 0; i < BODY_FRAMES; i++)
        draw_sprite(&easel->art, SPRITE_BODY, i, (SrVec){90 + 23.3 * i, 80 + 10 * i},
                    faded(i % 2 ? GOLD : WHITE, i % 3 ? 1 : 0.5));
    for (FontSize size = 0; size < FONT_COUNT; size++)
        draw_text(&easel->fonts, (SrVec){90, 200 + 60.0 * (int)size}, (Style){size, MINT, 0, 0},
                  "Größe 0.125 px/t²");
    canvas_restore(&easel->canvas, outer);
    draw_crowd(easel, 500, 2, TOGETHER);
}

static void draw_shapes(Easel *easel) {
    Canvas *canvas = &easel->canvas;
    Pen pen = {.width = 2, .colour = faded(GOLD, 0.7)};
    for (int i = 0; i < 100; i++) {
        draw_disc(canvas, (SrVec){10 + 12.37 * i, 40.2}, 0.3 + 0.05 * i, MINT);
        draw_rounded(canvas, (Rect){10 + 12.5 * i, 80, 10, 40}, 0.1 * i, faded(ACCENT, 0.8));
        draw_line(canvas, (SrVec){640, 450}, (SrVec){640 + 200 * cos(i), 450 + 200 * sin(i)},
                  0.5 + 0.03 * i, DANGER);
        pen_to(canvas, &pen, (SrVec){10 + 12.1 * i, 180 + 30 * sin(i / 3.0)});
    }
}

static int renderers_differ_in(void (*draw)(Easel *), int tolerance) {
    uint32_t *pixels[2];
    for (int gpu = 1; gpu >= 0; gpu--) {
        Easel *easel = easel_open(gpu);
        draw(easel);
        pixels[gpu] = easel_finish(easel);
    }
    const int count = differences(pixels[0], pixels[1], tolerance);
    free(pixels[0]);
    free(pixels[1]);
    return count;
}

TEST(both_renderers_show_the_same_picture) {
    assert_int_equal(renderers_differ_in(draw_pictures, 4), 0);
    // A GPU's circles are polygons, and a pixel centre right on a line's end may go either way.
    assert_in_range(renderers_differ_in(draw_shapes, 24), 0, 30);
}

// Each new zoom bakes new pictures, until the atlas has started again in the middle of a frame.
static void overfill_atlas(Easel *easel) {
    const unsigned first = easel->canvas.mesh.atlas.generation;
    for (int round = 0; round < 12; round++) {
        const Viewport outer =
            canvas_enter(&easel->canvas, (Rect){0, 0, WIDTH, HEIGHT}, 6 + 0.1 * round);
        for (int i = 0; i < BODY_FRAMES; i++)
            draw_sprite(&easel->art, SPRITE_BODY, i, (SrVec){5.0 * i, 35 + 6 * round}, WHITE);
        canvas_restore(&easel->canvas, outer);
        draw_text(&easel->fonts, (SrVec){0, 10 + 15 * round}, (Style){.colour = TEXT}, "kept");
    }
    assert_true(easel->canvas.surface || easel->canvas.mesh.atlas.generation > first);
}

TEST(a_full_atlas_loses_nothing) {
    assert_int_equal(renderers_differ_in(overfill_atlas, 4), 0);
}

static int inked_pixels(const uint32_t *pixels) {
    int count = 0;
    for (int i = 0; i < PIXELS; i++)
        count += (pixels[i] & 0xFFFFFF) != 0;
    return count;
}

// The last is too large to bake, and is stretched.
TEST(a_sprite_follows_the_viewports_zoom) {
    const double zooms[] = {10, 20, 45};
    double areas[COUNT_OF(zooms)];
    for (int i = 0; i < COUNT_OF(zooms); i++) {
        Easel *easel = easel_open(false);
        canvas_enter(&easel->canvas, (Rect){0, 0, WIDTH, HEIGHT}, zooms[i]);
        draw_sprite(&easel->art, SPRITE_HEART, 0, (SrVec){8, 8}, WHITE);
        uint32_t *pixels = easel_finish(easel);
        areas[i] = inked_pixels(pixels) / (zooms[i] * zooms[i]);
        free(pixels);
        assert_true(areas[i] > 50);
        assert_near(areas[i], areas[0], areas[0] * 0.04);
    }
}

static uint32_t *scenery_after(int frames, double first_zoom) {
    Easel *easel = easel_open(false);
    for (int frame = 0; frame < frames; frame++) {
        art_fit(&easel->art, 1);
        easel->canvas.viewport.zoom = frame == 0 ? first_zoom : 1.5;
        draw_sprite(&easel->art, SPRITE_TOWER_WALL, 0, (SrVec){0, 0}, WHITE);
    }
    return easel_finish(easel);
}

TEST(scenery_is_stretched_at_first_and_then_baked_again) {
    uint32_t *crisp = scenery_after(1, 1.5);
    uint32_t *stretched = scenery_after(2, 0.5);
    uint32_t *settled = scenery_after(20, 0.5);
    assert_int_equal(inked_pixels(stretched), inked_pixels(crisp));
    assert_true(differences(crisp, stretched, 0) > 0);
    assert_int_equal(differences(crisp, settled, 0), 0);
    free(crisp);
    free(stretched);
    free(settled);
}

TEST(scenery_that_is_not_shown_is_freed) {
    Easel *easel = easel_open(false);
    draw_sprite(&easel->art, SPRITE_TOWER_WALL, 0, (SrVec){0, 0}, WHITE);
    for (int frame = 0; frame < 1000; frame++) {
        art_fit(&easel->art, 1);
        assert_true(frame > 100 || easel->art.sheets[SPRITE_TOWER_WALL]->frames);
    }
    assert_null(easel->art.sheets[SPRITE_TOWER_WALL]->frames);
    free(easel_finish(easel));
}

static void lose_textures(Easel *easel) {
    draw_pictures(easel);
    canvas_flush(&easel->canvas);
    art_forget(&easel->art);
    canvas_begin(&easel->canvas);
    draw_pictures(easel);
}

TEST(lost_textures_are_made_again) {
    assert_int_equal(renderers_differ_in(lose_textures, 4), 0);
}

RUN_TESTS(CASE(shapes_have_their_areas_in_software), CASE(shapes_have_their_areas_on_a_gpu),
          CASE(a_crowd_looks_as_if_every_head_were_drawn),
          CASE(a_volley_on_one_spot_costs_no_more_than_a_few),
          CASE(both_renderers_show_the_same_picture), CASE(a_full_atlas_loses_nothing),
          CASE(a_sprite_follows_the_viewports_zoom),
          CASE(scenery_is_stretched_at_first_and_then_baked_again),
          CASE(scenery_that_is_not_shown_is_freed), CASE(lost_textures_are_made_again))
