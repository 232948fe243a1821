// Smooth shapes on any SDL renderer, at the output's own resolution.
//
// Coordinates are in units, of which a 16:9 window has about 1280 x 720. The canvas turns each call
// into rectangles, pictures and shapes.h, drops what is out of sight, and hands the rest to
// raster.h or to mesh.h, which show the same picture.
#pragma once

#include "gfx/pixels.h"
#include "gfx/theme.h"

#include <sinerun/trig.h>

#include <SDL.h>
#include <stdbool.h>

typedef struct {
    double x, y, w, h;
} Rect;

// What turns coordinates into pixels, and where drawing is allowed.
typedef struct {
    SrVec origin;
    double zoom;
    SDL_Rect clip;
} Viewport;

typedef struct {
    SDL_Renderer *renderer;
    SDL_Surface *surface; // what the software renderer draws into; NULL with any other
    double scale;         // pixels a unit
    double width, height;
    Viewport viewport;
    Mesh mesh; // used when there is no surface
} Canvas;

// Takes the output's size, for a new frame.
void canvas_begin(Canvas *canvas);

// Sends what is waiting to the renderer. Call before presenting, or reading pixels.
void canvas_flush(Canvas *canvas);

// Lets go of the atlas, when the GPU has lost its textures.
void canvas_forget(Canvas *canvas);

// Each returns the viewport to go back to. After canvas_enter(), (0, 0) is the corner of `area`.
Viewport canvas_clip(Canvas *canvas, Rect area);
Viewport canvas_enter(Canvas *canvas, Rect area, double zoom);
void canvas_restore(Canvas *canvas, Viewport viewport);

SrVec canvas_pixel(const Canvas *canvas, SrVec point);
SDL_Point canvas_nearest_pixel(const Canvas *canvas, SrVec point);

// The part of the present coordinates that can be seen.
Rect canvas_view(const Canvas *canvas);

void draw_rect(Canvas *canvas, Rect rect, Colour colour);
// A trapezoid with upright sides, clockwise from its top left. Its edges are not smoothed.
void draw_trapezoid(Canvas *canvas, const SrVec corners[4], Colour colour);
void draw_rounded(Canvas *canvas, Rect rect, double radius, Colour colour);
void draw_outline(Canvas *canvas, Rect rect, double width, Colour colour);
void draw_disc(Canvas *canvas, SrVec centre, double radius, Colour colour);

void draw_line(Canvas *canvas, SrVec from, SrVec to, double width, Colour colour);
void draw_dashes(Canvas *canvas, SrVec from, SrVec to, double width, Colour colour);

// Clockwise from the top, for `share` of a full turn.
void draw_arc(Canvas *canvas, SrVec centre, double radius, double share, double width,
              Colour colour);

// Draws a curve a point at a time. Start with {.width = ..., .colour = ...}.
typedef struct {
    double width;
    Colour colour;
    bool down;
    SrVec at, way;
} Pen;

void pen_to(Canvas *canvas, Pen *pen, SrVec point);

// `at` is in pixels, and is where the picture's anchor goes. `stretch` is 1 for its own size.
void draw_picture(Canvas *canvas, Picture *picture, SDL_Point at, double stretch, Colour tint);

// Thousands of a few small pictures, in order.
void draw_stamps(Canvas *canvas, Picture *pictures, int picture_count, const Stamp *stamps,
                 int count);

static inline Rect rect_inset(Rect rect, double by) {
    return (Rect){rect.x + by, rect.y + by, rect.w - 2 * by, rect.h - 2 * by};
}

static inline SrVec rect_centre(Rect rect) {
    return (SrVec){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

static inline bool rect_holds(Rect rect, SrVec point) {
    return point.x >= rect.x && point.x < rect.x + rect.w && point.y >= rect.y &&
           point.y < rect.y + rect.h;
}

// Each cuts a strip off `rect`, with `gap` after it, and returns the strip.
static inline Rect cut_top(Rect *rect, double height, double gap) {
    const Rect strip = {rect->x, rect->y, rect->w, height};
    rect->y += height + gap;
    rect->h -= height + gap;
    return strip;
}

static inline Rect cut_bottom(Rect *rect, double height, double gap) {
    rect->h -= height + gap;
    return (Rect){rect->x, rect->y + rect->h + gap, rect->w, height};
}

static inline Rect cut_left(Rect *rect, double width, double gap) {
    const Rect strip = {rect->x, rect->y, width, rect->h};
    rect->x += width + gap;
    rect->w -= width + gap;
    return strip;
}

static inline Rect cut_right(Rect *rect, double width, double gap) {
    rect->w -= width + gap;
    return (Rect){rect->x + rect->w + gap, rect->y, width, rect->h};
}
