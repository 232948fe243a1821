// The heroes, the Gorgon and the medals, as they are drawn. None keeps any state.
#pragma once

#include "gfx/ui.h"

#include <sinerun/sinerun.h>

// ---- The heroes, as they are drawn. view/actors.h chooses their poses in play.

typedef enum {
    HERO_POST,
    HERO_LIGHT,
    HERO_HEAVY,
    HERO_GHOST, // the first, in greys, to be tinted
    HEROES,
} Hero;

// By its preset: "light" or "heavy". Any other name gets HERO_POST.
Hero hero_named(const char *name);

// The px that two steps cover.
double hero_stride(Hero hero);

// Standing and breathing. `time` is in ticks, here and below.
Stance hero_at_rest(double time);

enum { SCARF_LINKS = 10 };

typedef struct {
    Stance stance;
    int facing; // -1 left, 1 right
    double time;
    SrVec speeds[SCARF_LINKS]; // in the last few ticks, the latest first, for the scarf to trail
} HeroPose;

// In the art's px, with the feet at the origin.
void hero_draw(Ui *ui, Hero hero, const HeroPose *pose, Colour tint);

// Standing on the middle of the area's bottom edge and as tall as it, or running on the spot.
void hero_draw_portrait(Ui *ui, Hero hero, Rect area, bool running, double time);

// ---- Draws the Gorgon. It keeps no state.

typedef enum {
    GORGON_LOOKS_IDLE,
    GORGON_LOOKS_ATTACKING,
    GORGON_LOOKS_HURT,
    GORGON_LOOKS_BEATEN, // turned to stone
} GorgonLook;

// She stands on the middle of the box's bottom edge, as tall as the box but no taller than the
// view. `time` is the clock and `age` is how long she has had this look, both in ticks.
void gorgon_draw(Ui *ui, SrRect box, GorgonLook look, double time, double age);

// ---- Draws the medals, which differ in shape as well as in colour.

typedef enum {
    MEDAL_LOOKS_EMPTY,     // a ring where one would be
    MEDAL_LOOKS_BRONZE,    // a disc
    MEDAL_LOOKS_SILVER,    // a shield
    MEDAL_LOOKS_GOLD,      // a star
    MEDAL_LOOKS_UNTOUCHED, // a winged heart
} MedalLook;

// `size` is its height, ribbon and all.
void medal_draw(Ui *ui, MedalLook look, SrVec centre, double size);
