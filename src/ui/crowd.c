#include "ui/crowd.h"

#include "base/memory.h"
#include "motion/vectorised.h"
#include "ui/surface.h"

#include <stdlib.h>

// Cells round the clip, so that a head that is partly outside needs no special case.
enum { BORDER = 64 };

// Bytes in a row of the map, with room to read a whole word at its end.
static int stride_of(const Crowd *crowd) {
    return (crowd->columns + BORDER) / 8 + 8;
}

void crowd_begin(Crowd *crowd, Art *art) {
    const Frame *frame = &art->canvas->frame;
    for (int i = 0; i < HEAD_FRAMES; i++)
        art_picture(art, SPRITE_CROWD_HEAD, i);
    crowd->art = art;
    crowd->count = 0;
    crowd->cell = max_int(art->stencils[0].cell, 1);
    crowd->corner =
        (SDL_Point){frame->clip.x - BORDER * crowd->cell, frame->clip.y - BORDER * crowd->cell};
    crowd->columns = BORDER + (frame->clip.w + crowd->cell - 1) / crowd->cell;
    crowd->rows = BORDER + (frame->clip.h + crowd->cell - 1) / crowd->cell;
    for (int i = 0; i < HEAD_FRAMES; i++) {
        const SDL_Rect box = art_picture(art, SPRITE_CROWD_HEAD, i)->box;
        crowd->shifts[i] = (SrVec){(frame->origin.x + box.x - crowd->corner.x) / crowd->cell + 0.5,
                                   (frame->origin.y + box.y - crowd->corner.y) / crowd->cell + 0.5};
    }
    crowd->zoom = frame->zoom / crowd->cell;

    const size_t stride = (size_t)stride_of(crowd);
    const size_t size = stride * (size_t)(crowd->rows + BORDER);
    if (size > crowd->covered_size)
        crowd->covered = memory_resize(crowd->covered, crowd->covered_size = size);
    memset(crowd->covered, 0xFF, size); // what is outside the clip hides as well as a head does
    for (int row = BORDER; row < crowd->rows; row++)
        memset(crowd->covered + (size_t)row * stride + BORDER / 8, 0,
               (size_t)(crowd->columns - BORDER + 7) / 8);
}

static uint64_t load(const uint8_t *bytes) {
    uint64_t bits = 0;
    memcpy(&bits, bytes, sizeof bits);
    return SDL_SwapLE64(bits);
}

void crowd_add(Crowd *crowd, SrVec at, int frame) {
    const double x = crowd->shifts[frame].x + at.x * crowd->zoom;
    const double y = crowd->shifts[frame].y + at.y * crowd->zoom;
    if (!(x >= 0 && y >= 0 && x < crowd->columns && y < crowd->rows))
        return;
    const Member member = {(int16_t)x, (int16_t)y, (uint8_t)frame};
    const Stencil *stencil = &crowd->art->stencils[frame];
    const ptrdiff_t stride = stride_of(crowd);
    const int shift = member.column % 8;
    uint8_t *top = crowd->covered + member.row * stride + member.column / 8;
    uint64_t showing = 0;
    for (int row = 0; row < stencil->rows; row++)
        showing |= stencil->inked[row] & ~(load(top + row * stride) >> shift);
    if (!showing)
        return;
    for (int row = 0; row < stencil->rows; row++) {
        const uint64_t bits = SDL_SwapLE64(load(top + row * stride) | stencil->solid[row] << shift);
        memcpy(top + row * stride, &bits, sizeof bits);
    }
    crowd->members = memory_grow(crowd->members, crowd->count, &crowd->capacity, sizeof member);
    crowd->members[crowd->count++] = member;
}

// The software renderer's own blending branches on every pixel, and is far slower than this.
VECTORISED static void blend(uint32_t *restrict to, ptrdiff_t to_stride,
                             const uint32_t *restrict from, ptrdiff_t from_stride, SDL_Point size) {
    for (int y = 0; y < size.y; y++, to += to_stride, from += from_stride)
        for (int x = 0; x < size.x; x++) {
            const uint32_t over = (from[x] >> 24) + (from[x] >> 31); // 0 to 256
            const uint32_t red_blue =
                (from[x] & 0xFF00FF) * over + (to[x] & 0xFF00FF) * (256 - over);
            const uint32_t green = (from[x] & 0xFF00) * over + (to[x] & 0xFF00) * (256 - over);
            to[x] = ((red_blue & 0xFF00FF00) | (green & 0xFF0000)) >> 8;
        }
}

void crowd_draw(Crowd *crowd) {
    Canvas *canvas = crowd->art->canvas;
    canvas_flush(canvas);
    const SDL_Surface *target = canvas_surface(canvas);
    for (int i = crowd->count - 1; i >= 0; i--) {
        const Member member = crowd->members[i];
        const Picture *picture = &crowd->art->pictures[SPRITE_CROWD_HEAD][member.frame];
        const SDL_Rect place = {crowd->corner.x + member.column * crowd->cell,
                                crowd->corner.y + member.row * crowd->cell, picture->box.w,
                                picture->box.h};
        SDL_Rect seen;
        if (!target)
            SDL_RenderCopy(canvas->renderer, picture->texture, NULL, &place);
        else if (SDL_IntersectRect(&place, &canvas->frame.clip, &seen))
            blend(surface_row(target, seen.y) + seen.x, target->pitch / 4,
                  picture->pixels + (ptrdiff_t)(seen.y - place.y) * place.w + seen.x - place.x,
                  place.w, (SDL_Point){seen.w, seen.h});
    }
}

void crowd_free(Crowd *crowd) {
    free(crowd->covered);
    free(crowd->members);
    *crowd = (Crowd){0};
}
