#include "support/rig.h"

static uint32_t *read_pixels(const Rig *rig, int count) {
    uint32_t *pixels = calloc((size_t)count, sizeof *pixels);
    const Canvas *canvas = &rig->shell->ui.canvas;
    assert_int_equal(SDL_RenderReadPixels(canvas->renderer, NULL, SDL_PIXELFORMAT_RGB888, pixels,
                                          4 * canvas->frame.clip.w),
                     0);
    return pixels;
}

TEST(skipping_hidden_heads_changes_no_pixel) {
    enum { HEADS = 30000, WIDTH = 1280, HEIGHT = 720 };
    Rig rig;
    rig_prepare(&rig);
    rig_open(&rig, (AppOptions){.screen = SCREEN_LAB,
                                .window = {WIDTH, HEIGHT, false, RENDERER_SOFTWARE}});
    Ui *ui = &rig.shell->ui;
    SrVec *places = calloc(HEADS, sizeof *places);
    Random random = {1};
    draw_rect(&ui->canvas, (Rect){0, 0, WIDTH, HEIGHT}, GROUND);
    crowd_begin(&ui->crowd, &ui->art);
    for (int i = 0; i < HEADS; i++) {
        places[i].x = random_below(&random, 500) - 30;
        places[i].y = random_below(&random, 400) + HEIGHT - 370;
        crowd_add(&ui->crowd, places[i], i % HEAD_FRAMES);
    }
    crowd_draw(&ui->crowd);
    uint32_t *culled = read_pixels(&rig, WIDTH * HEIGHT);
    draw_rect(&ui->canvas, (Rect){0, 0, WIDTH, HEIGHT}, GROUND);
    for (int i = HEADS - 1; i >= 0; i--)
        draw_sprite(&ui->art, SPRITE_CROWD_HEAD, i % HEAD_FRAMES, places[i], WHITE);
    uint32_t *whole = read_pixels(&rig, WIDTH * HEIGHT);
    assert_true(ui->crowd.count < HEADS / 2);
    assert_true(memcmp(culled, whole, (size_t)WIDTH * HEIGHT * 4) == 0);
    free(culled), free(whole), free(places);
    rig_close(&rig);
}

// An allocator's hooks carry no pointer of ours, so this one count has to be global.
static SDL_atomic_t allocations; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap fixes these names
#define COUNTED(name, parameters, arguments)                                                       \
    void *__real_##name parameters;                                                                \
    void *__wrap_##name parameters;                                                                \
    void *__wrap_##name parameters {                                                               \
        SDL_AtomicIncRef(&allocations);                                                            \
        return __real_##name arguments;                                                            \
    }
COUNTED(malloc, (size_t size), (size))
COUNTED(calloc, (size_t count, size_t size), (count, size))
COUNTED(realloc, (void *block, size_t size), (block, size))
COUNTED(aligned_alloc, (size_t alignment, size_t size), (alignment, size))

// Making a texture or rasterising a glyph allocates too, so this covers both.
TEST(a_steady_frame_allocates_nothing) {
    SDL_SetMemoryFunctions(__wrap_malloc, __wrap_calloc, __wrap_realloc, free);
    // NOLINTEND(bugprone-reserved-identifier)
    for (int scene = 0; scene <= SCREEN_COUNT; scene++) {
        Rig rig;
        rig_prepare(&rig);
        rig_open(&rig, (AppOptions){.screen = scene < SCREEN_COUNT ? (ScreenId)scene : SCREEN_LAB,
                                    .skips_title = true,
                                    .overrides.preset = scene < SCREEN_COUNT ? NULL : "swarm"});
        push_key(SDL_SCANCODE_RIGHT, true);
        rig_frames(&rig, 400);
        int frames_that_allocate = 0;
        for (int frame = 0; frame < 200; frame++) {
            const int before = SDL_AtomicGet(&allocations);
            rig_frames(&rig, 1);
            frames_that_allocate += SDL_AtomicGet(&allocations) != before;
        }
        // SDL's queue of commands grows to fit the busiest frame yet, which may still be to come.
        assert_in_range(frames_that_allocate, 0, 10);
        rig_close(&rig);
    }
}

RUN_TESTS(CASE(skipping_hidden_heads_changes_no_pixel), CASE(a_steady_frame_allocates_nothing))
