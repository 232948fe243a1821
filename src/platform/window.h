// The window and its renderer.
#pragma once

#include "base/text.h"

#include <SDL.h>

typedef enum { RENDERER_AUTO, RENDERER_GPU, RENDERER_SOFTWARE } RendererKind;

enum { MIN_WINDOW_WIDTH = 640, MIN_WINDOW_HEIGHT = 360, MAX_WINDOW_SIDE = 8192 };

typedef struct {
    int width, height;
    bool fullscreen;
    RendererKind renderer;
    bool may_shrink; // to fit the display
} WindowOptions;

typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer;
    const char *renderer_name;
    bool vsync;
    double frame_rate;  // the most that is worth drawing
    const char *caveat; // NULL, or a sentence to tell the user once
    bool display_lost;  // draw nothing from then on
} Window;

// The caller closes the window whatever the result, and does not move it until then. From here on,
// a hang-up or a lost display arrives as SDL_QUIT.
bool window_open(Window *window, const WindowOptions *options, const char *icon, Error *error);
void window_close(Window *window);

// Call when the window may have moved to another display.
void window_find_frame_rate(Window *window);
void window_set_vsync(Window *window, bool on);

typedef struct {
    int width, height;
    bool fullscreen;
} WindowShape;

WindowShape window_shape(const Window *window);
void window_toggle_fullscreen(Window *window);

// Holds off the screensaver, which does not notice a pad.
void window_keep_awake(bool awake);

// In the middle of the part of the display that the taskbar and its like leave.
SDL_Rect window_place(const WindowOptions *options, SDL_Rect usable);

// Whether SDL's video driver is this one: "x11", "wayland", "windows" and so on.
bool window_driver_is(const char *name);

// The key to act on, which is its position unless the desktop has given Caps Lock another job.
SDL_Scancode window_scancode(const SDL_Keysym *key);

// Saves what has been drawn and not yet presented, as PNG. A failure leaves an old file whole.
bool window_screenshot(const Window *window, const char *path, Error *error);

// Whether this is a file that window_screenshot() wrote.
bool window_took_picture(const Text *file);
