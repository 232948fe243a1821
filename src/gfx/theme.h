// Colours, as 0xRRGGBBAA.
#pragma once

#include "motion/scalar.h"

#include <stdint.h>

typedef uint32_t Colour;

#define GROUND 0x0D0B1AFFU
#define LAB_GROUND 0x110E22FFU
#define FLOOR 0x8474CCFFU
#define PANEL 0x16132AFFU
#define LINE 0x2B2748FFU
#define FAINT 0x5E5980FFU
#define DIM 0x948FB5FFU
#define TEXT 0xE9E6F7FFU
#define GOLD 0xFFC857FFU // the player, and what has been changed
#define MINT 0x4FE0B5FFU // enemies, and what is good
#define DANGER 0xFF6B8BFFU
#define GLASS 0x7FE0FFFFU // panes, and top speed
#define ACCENT 0x9D8CFFFFU
#define WHITE 0xFFFFFFFFU

static inline Colour faded(Colour colour, double opacity) {
    return (colour & ~0xFFU) | (Colour)((colour & 0xFF) * clamp(opacity, 0, 1));
}

static inline Colour ghost_colour(int ghost) {
    static const Colour COLOURS[] = {0x6EC6FFFFU, ACCENT, 0xFF9D5CFFU, 0xF2A6E0FFU};
    return COLOURS[ghost];
}
