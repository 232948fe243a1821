#include "gfx/canvas.h"

#include "gfx/pixels.h"

#include <math.h>

static SDL_Surface *find_surface(SDL_Renderer *renderer, SDL_Rect output) {
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) != 0 || !(info.flags & SDL_RENDERER_SOFTWARE))
        return NULL;
    SDL_Surface *surface = SDL_GetWindowSurface(SDL_RenderGetWindow(renderer));
    const bool fits = surface && surface->w == output.w && surface->h == output.h;
    const Uint32 format = fits ? surface->format->format : SDL_PIXELFORMAT_UNKNOWN;
    return format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888 ? surface : NULL;
}

void canvas_begin(Canvas *canvas) {
    SDL_Rect output = {0};
    SDL_GetRendererOutputSize(canvas->renderer, &output.w, &output.h);
    canvas->surface = find_surface(canvas->renderer, output);
    if (!canvas->surface)
        mesh_begin(&canvas->mesh, canvas->renderer, output);
    const double fit = greater(lesser(output.w / 1280.0, output.h / 720.0), 0.1);
    // Below full size the layout gives way before the text does.
    canvas->scale = lesser(fit * 1.14, greater(fit, 1));
    canvas->width = output.w / canvas->scale;
    canvas->height = output.h / canvas->scale;
    canvas_restore(canvas, (Viewport){.zoom = canvas->scale, .clip = output});
}

void canvas_flush(Canvas *canvas) {
    mesh_flush(&canvas->mesh);
}

void canvas_forget(Canvas *canvas) {
    atlas_forget(&canvas->mesh.atlas);
}

SrVec canvas_pixel(const Canvas *canvas, SrVec point) {
    const Viewport *viewport = &canvas->viewport;
    return (SrVec){viewport->origin.x + point.x * viewport->zoom,
                   viewport->origin.y + point.y * viewport->zoom};
}

// To the nearest pixel, and within what an int and SDL can hold.
static int whole(double pixels) {
    return (int)(clamp(pixels, -30000, 30000) + 30000.5) - 30000;
}

SDL_Point canvas_nearest_pixel(const Canvas *canvas, SrVec point) {
    const SrVec pixel = canvas_pixel(canvas, point);
    return (SDL_Point){whole(pixel.x), whole(pixel.y)};
}

Rect canvas_view(const Canvas *canvas) {
    const Viewport *viewport = &canvas->viewport;
    return (Rect){(viewport->clip.x - viewport->origin.x) / viewport->zoom,
                  (viewport->clip.y - viewport->origin.y) / viewport->zoom,
                  viewport->clip.w / viewport->zoom, viewport->clip.h / viewport->zoom};
}

static SDL_Rect to_pixels(const Canvas *canvas, Rect rect) {
    const SDL_Point from = canvas_nearest_pixel(canvas, (SrVec){rect.x, rect.y});
    const SDL_Point to = canvas_nearest_pixel(canvas, (SrVec){rect.x + rect.w, rect.y + rect.h});
    return (SDL_Rect){from.x, from.y, max_int(to.x - from.x, rect.w > 0),
                      max_int(to.y - from.y, rect.h > 0)};
}

static SDL_Rect clipped(const Canvas *canvas, SDL_Rect area) {
    const SDL_Rect clip = canvas->viewport.clip;
    const SDL_Point low = {max_int(area.x, clip.x), max_int(area.y, clip.y)};
    return (SDL_Rect){low.x, low.y, max_int(min_int(area.x + area.w, clip.x + clip.w) - low.x, 0),
                      max_int(min_int(area.y + area.h, clip.y + clip.h) - low.y, 0)};
}

// Readies the canvas for something within `bounds`. Returns whether any of it is in sight.
static bool prepare(Canvas *canvas, SDL_Rect bounds, SDL_Rect *seen) {
    *seen = clipped(canvas, bounds);
    if (SDL_RectEmpty(seen))
        return false;
    if (!canvas->surface)
        mesh_confine(&canvas->mesh, bounds, canvas->viewport.clip);
    return true;
}

// The pixels whose centres are within `margin` of the box that has these two corners.
static SDL_Rect bounds_of(SrVec a, SrVec b, double margin) {
    const SDL_Point low = {whole(lesser(a.x, b.x) - margin), whole(lesser(a.y, b.y) - margin)};
    return (SDL_Rect){low.x, low.y, whole(greater(a.x, b.x) + margin) - low.x,
                      whole(greater(a.y, b.y) + margin) - low.y};
}

void canvas_restore(Canvas *canvas, Viewport viewport) {
    canvas->viewport = viewport;
}

Viewport canvas_clip(Canvas *canvas, Rect area) {
    const Viewport outer = canvas->viewport;
    canvas->viewport.clip = clipped(canvas, to_pixels(canvas, area));
    return outer;
}

Viewport canvas_enter(Canvas *canvas, Rect area, double zoom) {
    const SDL_Rect pixels = to_pixels(canvas, area);
    const Viewport outer = canvas_clip(canvas, area);
    canvas->viewport.origin = (SrVec){pixels.x, pixels.y};
    canvas->viewport.zoom *= zoom;
    return outer;
}

void draw_rect(Canvas *canvas, Rect rect, Colour colour) {
    SDL_Rect seen;
    if (!prepare(canvas, clipped(canvas, to_pixels(canvas, rect)), &seen))
        return;
    if (canvas->surface)
        raster_fill(canvas->surface, seen, colour);
    else
        mesh_fill(&canvas->mesh, seen, colour);
}

void draw_outline(Canvas *canvas, Rect rect, double width, Colour colour) {
    draw_rect(canvas, cut_top(&rect, width, 0), colour);
    draw_rect(canvas, cut_bottom(&rect, width, 0), colour);
    draw_rect(canvas, cut_left(&rect, width, 0), colour);
    draw_rect(canvas, cut_right(&rect, width, 0), colour);
}

void draw_trapezoid(Canvas *canvas, const SrVec corners[4], Colour colour) {
    SrVec at[4];
    for (int i = 0; i < 4; i++)
        at[i] = canvas_pixel(canvas, corners[i]);
    const double far = 1e9; // within an int; whole() would bend a long slope
    const Trapezoid shape = {(int)floor(clamp(at[0].x, -far, far) + 0.5),
                             (int)floor(clamp(at[1].x, -far, far) + 0.5),
                             {at[0].y, at[1].y},
                             {at[3].y, at[2].y}};
    const SDL_Rect bounds = bounds_of((SrVec){at[0].x, lesser(at[0].y, at[1].y)},
                                      (SrVec){at[1].x, greater(at[2].y, at[3].y)}, 0);
    SDL_Rect seen;
    if (!prepare(canvas, bounds, &seen))
        return;
    if (canvas->surface)
        raster_trapezoid(canvas->surface, seen, &shape, colour);
    else
        mesh_trapezoid(&canvas->mesh, &shape, colour);
}

static void draw_blob(Canvas *canvas, Blob blob, Colour colour) {
    SDL_Rect seen;
    if (!prepare(canvas, bounds_of(blob.low, blob.high, blob.radius + 0.499), &seen))
        return;
    if (canvas->surface)
        raster_blob(canvas->surface, seen, &blob, colour);
    else
        mesh_blob(&canvas->mesh, &blob, colour);
}

void draw_rounded(Canvas *canvas, Rect rect, double radius, Colour colour) {
    const SDL_Rect box = to_pixels(canvas, rect);
    const int r = min_int(whole(radius * canvas->viewport.zoom), min_int(box.w, box.h) / 2);
    if (r > 0)
        draw_blob(canvas, (Blob){{box.x + r, box.y + r}, {box.x + box.w - r, box.y + box.h - r}, r},
                  colour);
    else
        draw_rect(canvas, rect, colour);
}

void draw_disc(Canvas *canvas, SrVec centre, double radius, Colour colour) {
    const SrVec at = canvas_pixel(canvas, centre);
    if (radius > 0)
        draw_blob(canvas, (Blob){at, at, radius * canvas->viewport.zoom}, colour);
}

// `incoming` is the way of the line before, which this one joins unless the corner is sharp.
static void draw_ribbon(Canvas *canvas, SrVec from, SrVec to, SrVec incoming, double width,
                        Colour colour) {
    const double sharpest_cosine = 0.7;
    const SrVec a = canvas_pixel(canvas, from);
    const SrVec b = canvas_pixel(canvas, to);
    const double length = sr_length((SrVec){b.x - a.x, b.y - a.y});
    const double radius = greater(width * canvas->viewport.zoom, 1) / 2;
    SDL_Rect seen;
    if (!(length > 1e-6) ||
        !prepare(canvas, bounds_of(a, b, (radius + 0.5) / sharpest_cosine), &seen))
        return;
    const SrVec way = {(b.x - a.x) / length, (b.y - a.y) / length};
    const double before = sr_length(incoming);
    const bool joins = incoming.x * way.x + incoming.y * way.y > sharpest_cosine * before;
    const Ribbon ribbon = {a, way, length, radius,
                           joins ? (SrVec){incoming.x / before, incoming.y / before} : way};
    if (canvas->surface)
        raster_ribbon(canvas->surface, seen, &ribbon, colour);
    else
        mesh_ribbon(&canvas->mesh, &ribbon, colour);
}

void draw_line(Canvas *canvas, SrVec from, SrVec to, double width, Colour colour) {
    draw_ribbon(canvas, from, to, (SrVec){0, 0}, width, colour);
}

void draw_dashes(Canvas *canvas, SrVec from, SrVec to, double width, Colour colour) {
    const SrVec span = {to.x - from.x, to.y - from.y};
    const int count = (int)lesser(sr_length(span) / 7, 400) + 1;
    for (int i = 0; i < count; i++) {
        const double start = (double)i / count;
        const double end = (i + 0.55) / count;
        draw_line(canvas, (SrVec){from.x + span.x * start, from.y + span.y * start},
                  (SrVec){from.x + span.x * end, from.y + span.y * end}, width, colour);
    }
}

void draw_arc(Canvas *canvas, SrVec centre, double radius, double share, double width,
              Colour colour) {
    const int steps =
        (int)(share * (16 + 6 * sqrt(greater(radius, 0) * canvas->viewport.zoom))) + 1;
    Pen pen = {.width = width, .colour = colour};
    for (int i = 0; i <= steps; i++) {
        const double angle = 2 * SR_PI * share * i / steps;
        pen_to(canvas, &pen,
               (SrVec){centre.x + radius * sin(angle), centre.y - radius * cos(angle)});
    }
}

void pen_to(Canvas *canvas, Pen *pen, SrVec point) {
    if (pen->down)
        draw_ribbon(canvas, pen->at, point, pen->way, pen->width, pen->colour);
    pen->way = pen->down ? (SrVec){point.x - pen->at.x, point.y - pen->at.y} : (SrVec){0, 0};
    pen->down = true;
    pen->at = point;
}

void draw_picture(Canvas *canvas, Picture *picture, SDL_Point at, double stretch, Colour tint) {
    if (!picture->surface)
        return;
    const SDL_Rect place = {
        at.x + (int)(picture->ink.x * stretch), at.y + (int)(picture->ink.y * stretch),
        (int)ceil(picture->surface->w * stretch), (int)ceil(picture->surface->h * stretch)};
    SDL_Rect seen;
    if (!prepare(canvas, place, &seen))
        return;
    if (canvas->surface)
        raster_picture(canvas->surface, seen, picture, place, tint);
    else
        mesh_picture(&canvas->mesh, picture, place, tint);
}

void draw_stamps(Canvas *canvas, Picture *pictures, int picture_count, const Stamp *stamps,
                 int count) {
    const SDL_Rect anywhere = {INT16_MIN, INT16_MIN, UINT16_MAX, UINT16_MAX};
    SDL_Rect seen;
    if (canvas->surface) {
        for (const Stamp *stamp = stamps; stamp < stamps + count; stamp++)
            draw_picture(canvas, &pictures[stamp->picture], (SDL_Point){stamp->x, stamp->y}, 1,
                         WHITE);
    } else if (prepare(canvas, anywhere, &seen)) {
        mesh_stamps(&canvas->mesh, pictures, picture_count, stamps, count);
    }
}
