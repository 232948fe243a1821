// Dust, sparks, floating scores and screen shake. They follow the world and never touch it.
#pragma once

#include "gfx/ui.h"
#include "sim/timeline.h"

enum { MAX_PARTICLES = 384, MAX_POPUPS = 6 };

// How long each of the Castle's moments lasts.
enum { FALL_TICKS = 34, BOLT_TICKS = 16, WOUND_TICKS = 18, FIREWORK_TICKS = 60 };

typedef struct {
    SrVec at, velocity;
    int life, lifetime;
    double radius;
    Colour colour;
    double weight; // px a tick that it gains downwards
} Particle;

typedef struct {
    SrVec at;
    int life;
    Colour colour;
    char text[32];
} Popup;

// All zeros has nothing to show.
typedef struct {
    Random random;
    Particle particles[MAX_PARTICLES];
    Popup popups[MAX_POPUPS];
    int next_particle, next_popup;
    int shake_ticks, fall_ticks, bolt_ticks, wound_ticks, firework_ticks; // left
    SrVec bolt[2]; // from a rune to the Gorgon's face
} Effects;

// Call after each tick of the timeline.
void effects_step(Effects *effects, const Timeline *timeline);
void effects_draw(Ui *ui, const Effects *effects, double lag);

// How far to move the stage, in its px.
SrVec effects_shake(const Effects *effects);
