// The F1 page: the few keys that matter on a screen, and then all that work there.
#pragma once

#include "screens/screen.h"

void help_draw(const Screen *screen, unsigned scope, const Folders *folders, Ui *ui);
