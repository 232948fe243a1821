#include "platform/window.h"

#include "base/memory.h"
#include "base/os.h"
#include "motion/scalar.h"
#include "platform/display_loss.h"

#include <SDL_image.h>
#include <math.h>
#include <string.h>

bool window_driver_is(const char *name) {
    const char *driver = SDL_GetCurrentVideoDriver();
    return driver && SDL_strcmp(driver, name) == 0;
}

static bool is_headless(void) {
    return window_driver_is("offscreen") || window_driver_is("dummy");
}

// The others, such as Wayland, Cocoa and KMSDRM, can show a picture only through a GPU's API.
static bool has_plain_framebuffer(void) {
    return window_driver_is("x11") || window_driver_is("windows") || is_headless();
}

static bool start_video(Error *error) {
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    // Or X11 desktops drop their compositing for as long as the window is open.
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // sdl2-compat turns this on, for programs that know nothing of HiDPI, and halves the window.
    // It overwrites an ordinary hint as it starts.
    SDL_SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1"); // or a name could not be typed in Japanese
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return FAIL(error, "cannot open a window: %s", SDL_GetError());
    const char *asked = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    if ((!asked || !*asked) && is_headless())
        return FAIL(error, "there is no display to open a window on; `sinerun --help` lists the "
                           "commands that need none");
    return true;
}

static int width_in_pixels(SDL_Window *window) {
    int width = 0;
    SDL_GL_GetDrawableSize(window, &width, NULL);
    return width;
}

// SDL 2.26's software renderer draws in points, and Wayland stretches the result.
static bool is_scaled_by_wayland(SDL_Window *window) {
    int points = 0;
    SDL_GetWindowSize(window, &points, NULL);
    return window_driver_is("wayland") && width_in_pixels(window) > points;
}

static bool open_renderer(Window *window, RendererKind kind, bool gpu, Error *error) {
    gpu |= kind == RENDERER_AUTO && is_scaled_by_wayland(window->window);
    if (gpu)
        window->renderer = SDL_CreateRenderer(window->window, -1,
                                              SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC);
    window->vsync = window->renderer != NULL;
    if (!window->renderer && kind != RENDERER_GPU)
        window->renderer = SDL_CreateRenderer(window->window, -1, SDL_RENDERER_SOFTWARE);
    if (!window->renderer)
        return FAIL(error, "cannot draw: %s", SDL_GetError());
    SDL_RendererInfo info;
    SDL_GetRendererInfo(window->renderer, &info);
    window->renderer_name = info.name;
    int drawn_width = 0;
    SDL_GetRendererOutputSize(window->renderer, &drawn_width, NULL);
    if (drawn_width < width_in_pixels(window->window))
        window->caveat = "SDL's software renderer is blurred on a scaled display. "
                         "--renderer gpu is sharp.";
    return true;
}

SDL_Rect window_place(const WindowOptions *options, SDL_Rect usable) {
    enum { TITLE_BAR = 40 }; // a window's own frame is not known until it is shown
    const double room =
        lesser((double)usable.w / options->width, (double)(usable.h - TITLE_BAR) / options->height);
    const double scale = options->may_shrink ? lesser(room, 1) : 1;
    const int width = max_int((int)lround(options->width * scale), MIN_WINDOW_WIDTH);
    const int height = max_int((int)lround(options->height * scale), MIN_WINDOW_HEIGHT);
    return (SDL_Rect){
        usable.x + max_int(usable.w - width, 0) / 2,
        usable.y + clamp_int((usable.h - height + TITLE_BAR) / 2, 0, max_int(usable.h - height, 0)),
        width, height};
}

bool window_open(Window *window, const WindowOptions *options, const char *icon, Error *error) {
    if (!start_video(error))
        return false;
    // SDL's own software renderer is several times faster than an emulated OpenGL.
    const bool gpu =
        options->renderer == RENDERER_GPU || (options->renderer == RENDERER_AUTO && os_has_gpu());
    if (!gpu && has_plain_framebuffer())
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    // Hidden at first: making a renderer may remake the window, which would look like losing focus.
    const Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                         (options->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    SDL_Rect usable = {0, 0, MAX_WINDOW_SIDE, MAX_WINDOW_SIDE};
    if (!is_headless())
        SDL_GetDisplayUsableBounds(0, &usable);
    const SDL_Rect place = window_place(options, usable);
    window->window = SDL_CreateWindow("sinerun", place.x, place.y, place.w, place.h, flags);
    if (!window->window)
        return FAIL(error, "cannot open a window: %s", SDL_GetError());
    if (!open_renderer(window, options->renderer, gpu, error))
        return false;
    SDL_SetWindowMinimumSize(window->window, MIN_WINDOW_WIDTH, MIN_WINDOW_HEIGHT);
    SDL_Surface *picture = IMG_Load(icon);
    if (picture)
        SDL_SetWindowIcon(window->window, picture);
    SDL_FreeSurface(picture);
    SDL_ShowWindow(window->window);
    SDL_StopTextInput();
    window_find_frame_rate(window);
    display_loss_catch(window->window, &window->display_lost);
    return true;
}

void window_close(Window *window) {
    if (window->display_lost)
        return;
    if (window->renderer)
        SDL_DestroyRenderer(window->renderer);
    if (window->window)
        SDL_DestroyWindow(window->window);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    *window = (Window){0};
}

void window_find_frame_rate(Window *window) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->window), &mode);
    // Rates are reported as whole numbers, so with vsync the limiter stays just out of its way.
    window->frame_rate =
        (mode.refresh_rate >= 24 ? mode.refresh_rate : 60) + (window->vsync ? 1 : 0);
}

void window_set_vsync(Window *window, bool on) {
    if (window->vsync)
        SDL_RenderSetVSync(window->renderer, on);
}

WindowShape window_shape(const Window *window) {
    WindowShape shape = {.fullscreen = SDL_GetWindowFlags(window->window) & SDL_WINDOW_FULLSCREEN};
    SDL_GetWindowSize(window->window, &shape.width, &shape.height);
    return shape;
}

void window_toggle_fullscreen(Window *window) {
    SDL_SetWindowFullscreen(window->window,
                            window_shape(window).fullscreen ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void window_keep_awake(bool awake) {
    if (awake)
        SDL_DisableScreenSaver();
    else
        SDL_EnableScreenSaver();
}

// Desktops let Caps Lock be Escape, Ctrl or Backspace. When it is swapped with Escape, SDL 2.26 on
// X11 gives both keys the scancode of Caps Lock.
SDL_Scancode window_scancode(const SDL_Keysym *key) {
    if (key->scancode != SDL_SCANCODE_CAPSLOCK)
        return key->scancode;
    switch (key->sym) {
    case SDLK_ESCAPE: return SDL_SCANCODE_ESCAPE;
    case SDLK_LCTRL: return SDL_SCANCODE_LCTRL;
    case SDLK_BACKSPACE: return SDL_SCANCODE_BACKSPACE;
    default: return key->scancode;
    }
}

// A PNG's header has a fixed size, and after it goes a chunk of text that says who wrote the file:
// its length, its type, "Software", "sinerun" and their checksum.
enum { PNG_HEADER = 33 };
static const char SIGNATURE[] = "\0\0\0\x10tEXtSoftware\0sinerun"
                                "\xC2\xB8\x9E\xF5";

bool window_took_picture(const Text *file) {
    return file->length > PNG_HEADER + sizeof SIGNATURE &&
           memcmp(file->data + PNG_HEADER, SIGNATURE, sizeof SIGNATURE - 1) == 0;
}

// SDL_image does not notice a failed write, and empties the file first, so it writes to memory.
static bool save_png(SDL_Surface *picture, const char *path, Error *error) {
    enum { HEADROOM = 1 << 16, ADDED = sizeof SIGNATURE - 1 };
    // Data that does not compress grows by far less than a sixteenth.
    const int size = picture->pitch * picture->h;
    const int room = size + size / 16 + HEADROOM;
    char *png = memory_resize(NULL, (size_t)room + ADDED);
    SDL_RWops *stream = SDL_RWFromMem(png + ADDED, room);
    bool saved = (stream && IMG_SavePNG_RW(picture, stream, 0) == 0) ||
                 FAIL(error, "cannot write %s: %s", path, SDL_GetError());
    if (saved) {
        memmove(png, png + ADDED, PNG_HEADER);
        memcpy(png + PNG_HEADER, SIGNATURE, ADDED);
        saved = os_replace(path, png, (size_t)SDL_RWtell(stream) + ADDED, error);
    }
    if (stream)
        SDL_RWclose(stream);
    free(png);
    return saved;
}

bool window_screenshot(const Window *window, const char *path, Error *error) {
    if (window->display_lost)
        return FAIL(error, "cannot write %s: the display was lost", path);
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(window->renderer, &width, &height);
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 24, SDL_PIXELFORMAT_RGB24);
    const bool saved =
        picture && SDL_RenderReadPixels(window->renderer, NULL, SDL_PIXELFORMAT_RGB24,
                                        picture->pixels, picture->pitch) == 0
            ? save_png(picture, path, error)
            : FAIL(error, "cannot write %s: %s", path, SDL_GetError());
    SDL_FreeSurface(picture);
    return saved;
}
