// The window and its renderer.
#pragma once

#include "base/error.h"

#include <SDL.h>

typedef enum { RENDERER_AUTO, RENDERER_GPU, RENDERER_SOFTWARE } RendererKind;

enum { MIN_WINDOW_WIDTH = 640, MIN_WINDOW_HEIGHT = 360, MAX_WINDOW_SIDE = 8192 };

typedef struct {
    int width, height;
    bool fullscreen;
    RendererKind renderer;
} WindowOptions;

typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer;
    const char *renderer_name;
    bool vsync;
    double frame_rate; // the most that is worth drawing
} Window;

// The caller closes the window whatever the result.
bool window_open(Window *window, const WindowOptions *options, const char *icon, Error *error);
void window_close(Window *window);

// Call when the window may have moved to another display.
void window_find_frame_rate(Window *window);
void window_set_vsync(Window *window, bool on);
void window_toggle_fullscreen(Window *window);

// Saves what has been drawn and not yet presented, as PNG.
bool window_screenshot(const Window *window, const char *path, Error *error);
