// The tuning panel: every row in a scrolling list, with help for the selected one.
#pragma once

#include "screens/shell.h"

// All zeros is ready.
typedef struct {
    double scroll;
    int shown_row; // the selection that `scroll` last followed
    double shown_height;
    double dragged_to;
    double defaults[MAX_PARAMS];
    bool knows_defaults;
} Panel;

void panel_draw(Panel *panel, Shell *shell);
