// Divides the window between the bar, the panel, the stage and the plots.
#include "app/overlays/overlays.h"

enum {
    BAR_HEIGHT = 40,
    STRIP_HEIGHT = 28,
    PANEL_WIDTH = 320,
    LOWEST_PLOTS = 140,
    TALLEST_PLOTS = 280
};

// Less than this is what rounding leaves where there is no margin.
static const double THINNEST_MARGIN = 0.01;

Layout layout_fit(const Canvas *canvas, PanelMode mode) {
    const bool has_panel = mode == PANEL_FULL;
    Layout layout = {.content = {0, 0, canvas->width, canvas->height}};
    if (has_panel) {
        layout.bar = cut_top(&layout.content, BAR_HEIGHT, 0);
        layout.panel = cut_right(&layout.content, PANEL_WIDTH, 0);
    }
    Rect room = layout.content;
    layout.zoom =
        lesser(room.w / STAGE_WIDTH, (room.h - (has_panel ? LOWEST_PLOTS : 0)) / STAGE_HEIGHT);
    const SrVec size = {STAGE_WIDTH * layout.zoom, STAGE_HEIGHT * layout.zoom};
    if (has_panel)
        layout.plots = cut_bottom(&room, lesser(room.h - size.y, TALLEST_PLOTS), 0);
    layout.stage =
        (Rect){room.x + (room.w - size.x) / 2, room.y + (room.h - size.y) / 2, size.x, size.y};
    Rect stage = layout.stage;
    if (mode == PANEL_STRIP)
        layout.strip = cut_bottom(&stage, STRIP_HEIGHT, 0);
    return layout;
}

void layout_draw_margins(const Layout *layout, Canvas *canvas) {
    Rect rest = layout->content;
    const Rect stage = layout->stage;
    cut_bottom(&rest, layout->plots.h, 0);
    Rect margins[4];
    margins[0] = cut_top(&rest, stage.y - rest.y, 0);
    margins[1] = cut_bottom(&rest, rest.h - stage.h, 0);
    margins[2] = cut_left(&rest, stage.x - rest.x, 0);
    margins[3] = cut_right(&rest, rest.w - stage.w, 0);
    for (int i = 0; i < COUNT_OF(margins); i++)
        if (margins[i].w > THINNEST_MARGIN && margins[i].h > THINNEST_MARGIN)
            draw_rect(canvas, margins[i], GROUND);
}
