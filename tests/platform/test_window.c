// Screenshots, signals and keys, on SDL's dummy driver. tests/e2e/desktop.sh has a real display.
#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier): for setrlimit
#include "platform/clipboard.h"
#include "platform/window.h"
#include "support/check.h"

#include <SDL_image.h>
#include <signal.h>

enum { WIDTH = 640, HEIGHT = 360 };

static void open_window(Window *window) {
    Error error;
    *window = (Window){0};
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    assert_ok(window_open(
                  window,
                  &(WindowOptions){.width = WIDTH, .height = HEIGHT, .renderer = RENDERER_SOFTWARE},
                  "", &error),
              error);
}

TEST(a_screenshot_of_noise_reads_back_whole) {
    Window window;
    Error error;
    Random random = {3};
    const Path path = path_in(scratch_folders().user, "noise.png");
    open_window(&window);
    Uint8 last[3] = {0};
    for (int pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
        for (int i = 0; i < 3; i++)
            last[i] = (Uint8)random_between(&random, 0, 256);
        SDL_SetRenderDrawColor(window.renderer, last[0], last[1], last[2], SDL_ALPHA_OPAQUE);
        SDL_RenderDrawPoint(window.renderer, pixel % WIDTH, pixel / WIDTH);
    }
    assert_ok(window_screenshot(&window, path.text, &error), error);
    SDL_Surface *loaded = IMG_Load(path.text);
    SDL_Surface *picture = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_RGB24, 0);
    assert_true(picture && picture->w == WIDTH && picture->h == HEIGHT);
    assert_memory_equal((Uint8 *)picture->pixels + (size_t)WIDTH * HEIGHT * 3 - 3, last, 3);
    SDL_FreeSurface(picture);
    SDL_FreeSurface(loaded);
    window_close(&window);
}

#ifdef _WIN32 // which has neither a limit on file size nor hang-ups
#define POSIX_CASES
#else
#include <sys/resource.h>

TEST(a_screenshot_that_does_not_fit_fails_and_keeps_the_old_picture) {
    Window window;
    Error error;
    const Folders folders = scratch_folders();
    const Path path = write_user_file(&folders, "shot.png", "the old picture");
    struct rlimit usual;
    open_window(&window);
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, usual.rlim_max});
    const bool saved = window_screenshot(&window, path.text, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(saved);
    assert_contains(error.message, "cannot write");
    assert_file_contains(path.text, "the old picture");
    window_close(&window);
}

TEST(a_hang_up_asks_to_quit_unless_it_was_being_ignored) {
    for (int ignored = 0; ignored < 2; ignored++) {
        Window window;
        signal(SIGHUP, ignored ? SIG_IGN : SIG_DFL);
        open_window(&window);
        raise(SIGHUP);
        assert_int_equal(SDL_QuitRequested(), !ignored);
        window_close(&window);
    }
}

#define POSIX_CASES                                                                                \
    CASE(a_screenshot_that_does_not_fit_fails_and_keeps_the_old_picture),                          \
        CASE(a_hang_up_asks_to_quit_unless_it_was_being_ignored)
#endif

TEST(caps_lock_does_the_job_it_was_given_and_other_keys_go_by_position) {
    static const struct {
        SDL_Keysym key;
        SDL_Scancode wanted;
    } KEYS[] = {
        {{.scancode = SDL_SCANCODE_CAPSLOCK, .sym = SDLK_ESCAPE}, SDL_SCANCODE_ESCAPE},
        {{.scancode = SDL_SCANCODE_CAPSLOCK, .sym = SDLK_LCTRL}, SDL_SCANCODE_LCTRL},
        {{.scancode = SDL_SCANCODE_CAPSLOCK, .sym = SDLK_BACKSPACE}, SDL_SCANCODE_BACKSPACE},
        {{.scancode = SDL_SCANCODE_CAPSLOCK, .sym = SDLK_CAPSLOCK}, SDL_SCANCODE_CAPSLOCK},
        {{.scancode = SDL_SCANCODE_ESCAPE, .sym = SDLK_CAPSLOCK}, SDL_SCANCODE_ESCAPE},
        {{.scancode = SDL_SCANCODE_A, .sym = SDLK_q}, SDL_SCANCODE_A},
    };
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        assert_int_equal(window_scancode(&KEYS[i].key), KEYS[i].wanted);
}

TEST(away_from_x11_and_wayland_copied_text_lasts) {
    Window window;
    Error error;
    bool lasts = false;
    open_window(&window);
    assert_ok(clipboard_copy("xspeed = 4", &lasts, &error), error);
    char *copied = SDL_GetClipboardText();
    assert_true(lasts && strcmp(copied, "xspeed = 4") == 0);
    SDL_free(copied);
    window_close(&window);
}

TEST(a_window_fits_what_the_taskbar_leaves_unless_its_size_was_given) {
    const SDL_Rect laptop = {0, 0, 1280, 672};
    WindowOptions options = {.width = 1280, .height = 720, .may_shrink = true};
    SDL_Rect place = window_place(&options, laptop);
    assert_true(place.y >= 30 && place.y + place.h <= 672 && place.h > 600);
    assert_near((double)place.w / place.h, 16.0 / 9, 0.01);
    place = window_place(&options, (SDL_Rect){100, 0, 1820, 1080});
    assert_true(place.w == 1280 && place.h == 720 && place.x == 100 + (1820 - 1280) / 2);
    options.may_shrink = false;
    place = window_place(&options, laptop);
    assert_true(place.w == 1280 && place.h == 720 && place.x == 0 && place.y == 0);
}

RUN_TESTS(CASE(a_screenshot_of_noise_reads_back_whole),
          CASE(caps_lock_does_the_job_it_was_given_and_other_keys_go_by_position),
          CASE(away_from_x11_and_wayland_copied_text_lasts),
          CASE(a_window_fits_what_the_taskbar_leaves_unless_its_size_was_given), POSIX_CASES)
