// Draws into the software renderer's own pixels. Its blending branches on every pixel and its fills
// write past the cache, so these plain loops are several times quicker.
//
// `target` is 32-bit RGB, and `area` is the part of it that may change: inside it, and not empty.
#include "gfx/pixels.h"

#include "motion/vectorised.h"

#include <math.h>

#define FULL_ALPHA 0xFF000000U

// From 0 to 255 into 0 to 256, so that a shift can stand for a division.
INLINED uint32_t weight_of(uint32_t level) {
    return level + (level >> 7);
}

INLINED uint32_t mix(uint32_t under, uint32_t over, uint32_t weight) {
    const uint32_t red_blue = (over & 0xFF00FF) * weight + (under & 0xFF00FF) * (256 - weight);
    const uint32_t green = (over & 0xFF00) * weight + (under & 0xFF00) * (256 - weight);
    return FULL_ALPHA | (((red_blue + 0x800080) & 0xFF00FF00) | ((green + 0x8000) & 0xFF0000)) >> 8;
}

VECTORISED(fill, (SDL_Surface * target, SDL_Rect area, Colour colour), (target, area, colour)) {
    const uint32_t weight = weight_of(colour & 0xFF);
    for (int y = area.y; y < area.y + area.h; y++) {
        uint32_t *row = surface_row(target, y) + area.x;
        if (weight == 256)
            for (int x = 0; x < area.w; x++)
                row[x] = FULL_ALPHA | colour >> 8;
        else
            for (int x = 0; x < area.w; x++)
                row[x] = mix(row[x], colour >> 8, weight);
    }
}

void raster_fill(SDL_Surface *target, SDL_Rect area, Colour colour) {
    fill(target, area, colour);
}

static void cover(uint32_t *pixel, Colour colour, double coverage) {
    if (coverage > 0)
        *pixel = mix(*pixel, colour >> 8,
                     (uint32_t)(weight_of(colour & 0xFF) * lesser(coverage, 1) + 0.5));
}

// The first pixel whose centre is past `at`, within `low` to `high`.
static int pixel_after(double at, int low, int high) {
    return (int)clamp(floor(at + 0.5), low, high);
}

static double distance_outside(double at, double low, double high) {
    return greater(greater(low - at, at - high), 0);
}

void raster_blob(SDL_Surface *target, SDL_Rect area, const Blob *blob, Colour colour) {
    const double outer = blob->radius + 0.5;
    const double inner = blob->radius - 0.5;
    const int right = area.x + area.w;
    for (int y = area.y; y < area.y + area.h; y++) {
        const double dy = distance_outside(y + 0.5, blob->low.y, blob->high.y);
        if (dy >= outer)
            continue;
        // Only the two ends of a row need a distance for each pixel.
        const double reach = sqrt(outer * outer - dy * dy);
        const double even = dy < inner ? sqrt(inner * inner - dy * dy) : 0;
        const int even_from = pixel_after(blob->low.x - even, area.x, right);
        const int even_to = pixel_after(blob->high.x + even, area.x, right);
        const int ends[2][2] = {{pixel_after(blob->low.x - reach, area.x, right), even_from},
                                {even_to, pixel_after(blob->high.x + reach, area.x, right)}};
        fill(target, (SDL_Rect){even_from, y, even_to - even_from, 1}, faded(colour, outer - dy));
        for (int end = 0; end < 2; end++)
            for (int x = ends[end][0]; x < ends[end][1]; x++) {
                const double dx = distance_outside(x + 0.5, blob->low.x, blob->high.x);
                cover(surface_row(target, y) + x, colour, outer - sqrt(dx * dx + dy * dy));
            }
    }
}

void raster_ribbon(SDL_Surface *target, SDL_Rect area, const Ribbon *ribbon, Colour colour) {
    const SrVec way = ribbon->way;
    const double outer = ribbon->radius + 0.5;
    const double steepness = greater(fabs(way.y), 1e-9);
    const double spread = outer / steepness; // to either side of where a row crosses the line
    const double slant = way.x / copysign(steepness, way.y);
    const int right = area.x + area.w;
    for (int y = area.y; y < area.y + area.h; y++) {
        const double dy = y + 0.5 - ribbon->from.y;
        const double crossing = ribbon->from.x + dy * slant;
        const int end = pixel_after(crossing + spread, area.x, right);
        for (int x = pixel_after(crossing - spread, area.x, right); x < end; x++) {
            const double dx = x + 0.5 - ribbon->from.x;
            if (dx * ribbon->cut.x + dy * ribbon->cut.y >= 0 &&
                dx * way.x + dy * way.y < ribbon->length)
                cover(surface_row(target, y) + x, colour, outer - fabs(dy * way.x - dx * way.y));
        }
    }
}

void raster_trapezoid(SDL_Surface *target, SDL_Rect area, const Trapezoid *shape, Colour colour) {
    for (int y = area.y; y < area.y + area.h; y++) {
        // How far inside the top and the bottom the row is, at each side.
        const double depths[2][2] = {{y + 0.5 - shape->tops[0], y + 0.5 - shape->tops[1]},
                                     {shape->bottoms[0] - y - 0.5, shape->bottoms[1] - y - 0.5}};
        int ends[] = {area.x, area.x + area.w};
        for (int edge = 0; edge < 2; edge++) {
            const double *depth = depths[edge];
            if (depth[0] < 0 && depth[1] < 0)
                ends[1] = ends[0];
            else if (depth[0] < 0 || depth[1] < 0)
                ends[depth[1] < 0] =
                    pixel_after(lerp(shape->left, shape->right, depth[0] / (depth[0] - depth[1])),
                                ends[0], ends[1]);
        }
        fill(target, (SDL_Rect){ends[0], y, ends[1] - ends[0], 1}, colour);
    }
}

// Multiplies the channel that starts at bit `shift`, and leaves only that.
INLINED uint32_t scaled(uint32_t pixel, int shift, uint32_t level) {
    return ((pixel >> shift & 0xFF) * weight_of(level & 0xFF) + 128) >> 8 << shift;
}

INLINED void blend_row(uint32_t *restrict to, const uint32_t *restrict from, int count,
                       Colour tint) {
    for (int x = 0; x < count; x++) {
        const uint32_t pixel =
            tint == WHITE ? from[x]
                          : scaled(from[x], 24, tint) | scaled(from[x], 16, tint >> 24) |
                                scaled(from[x], 8, tint >> 16) | scaled(from[x], 0, tint >> 8);
        to[x] = mix(to[x], pixel, weight_of(pixel >> 24));
    }
}

VECTORISED(copy,
           (SDL_Surface * target, SDL_Rect area, const Picture *picture, SDL_Point corner,
            Colour tint),
           (target, area, picture, corner, tint)) {
    const ptrdiff_t to_stride = target->pitch / 4;
    const ptrdiff_t from_stride = picture->surface->pitch / 4;
    uint32_t *to = surface_row(target, area.y) + area.x;
    const uint32_t *from = surface_row(picture->surface, area.y - corner.y) + (area.x - corner.x);
    if (tint != WHITE)
        for (int y = 0; y < area.h; y++)
            blend_row(to + y * to_stride, from + y * from_stride, area.w, tint);
    else if (!picture->opaque)
        for (int y = 0; y < area.h; y++)
            blend_row(to + y * to_stride, from + y * from_stride, area.w, WHITE);
    else
        for (int y = 0; y < area.h; y++)
            memcpy(to + y * to_stride, from + y * from_stride, (size_t)area.w * sizeof *to);
}

void raster_picture(SDL_Surface *target, SDL_Rect area, const Picture *picture, SDL_Rect place,
                    Colour tint) {
    SDL_Surface *source = picture->surface;
    if (place.w == source->w && place.h == source->h) {
        copy(target, area, picture, (SDL_Point){place.x, place.y}, tint);
        return;
    }
    const bool covers = picture->opaque && tint == WHITE;
    SDL_SetSurfaceBlendMode(source, covers ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetSurfaceColorMod(source, (Uint8)(tint >> 24), (Uint8)(tint >> 16), (Uint8)(tint >> 8));
    SDL_SetSurfaceAlphaMod(source, (Uint8)tint);
    SDL_SetClipRect(target, &area);
    SDL_BlitScaled(source, NULL, target, &place);
    SDL_SetClipRect(target, NULL);
}
