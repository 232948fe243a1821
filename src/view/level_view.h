// A plain drawing of any level, in its own px. Each call draws only what the canvas can see, at a
// cost that does not grow with the stage. Lines and text keep their size at any zoom.
#pragma once

#include "gfx/ui.h"
#include "sim/level.h"

#define LEVEL_SOLID 0x2E2856FFU
#define SKETCHED_SOLID 0x51479AFFU // where there are too many in view to draw each
#define LEVEL_GRID 0x1D1936FFU

// Fills the view, with a grid of the tiles.
void level_draw_ground(Canvas *canvas, const Level *level);

// Solids, one-way platforms, hazards, springs and grip.
void level_draw_blocks(Canvas *canvas, const Level *level, SrView view);

// The start, goals and runes.
void level_draw_places(Ui *ui, const Level *level);
void level_draw_signs(Ui *ui, const Level *level);

// All four.
void level_draw(Ui *ui, const Level *level, SrView view);

// How many of the canvas's present coordinates make one unit: for sizes that ignore the zoom.
static inline double level_unit(const Canvas *canvas) {
    return canvas->scale / canvas->viewport.zoom;
}

static inline Rect rect_of_box(SrRect box) {
    return (Rect){box.left, box.top, box.right - box.left, box.bottom - box.top};
}

static inline SrRect box_of_rect(Rect rect) {
    return (SrRect){rect.x, rect.y, rect.x + rect.w, rect.y + rect.h};
}
