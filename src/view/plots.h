// The cards under the stage.
#pragma once

#include "gfx/ui.h"
#include "sim/timeline.h"
#include "tuning/editor.h"

// One tuning to show: the player's first, then the ghosts' in their order.
typedef struct {
    const char *name;
    Colour colour;
    const SrParams *params;
    const Feel *feel;
} Series;

void draw_feel_card(Ui *ui, Rect card, const Editor *editor, const Series *series, int count);

// `ghost_feels` has one for each of the timeline's ghosts. A click on a figure asks for another.
void draw_plots(Ui *ui, Rect area, const Editor *editor, const Timeline *timeline,
                const Feel *ghost_feels);
