// Dresses any stage, seen from the side, as a place in the Castle. Call these between
// camera_enter() and canvas_restore(), in this order. Each draws only what is in view, and none
// keeps any state.
#pragma once

#include "gfx/ui.h"
#include "sim/level.h"

typedef enum { LOOK_RAMPARTS, LOOK_GALLERY, LOOK_TOWER, LOOK_LAIR, LOOKS } Look;

// "ramparts", "gallery", "tower" or "lair". Any other name gets the ramparts.
Look look_named(const char *name);

typedef struct {
    Look look;
    const Stage *stage;
    double scale;       // the camera's: stones and torches keep their size whatever the map's tiles
    double time;        // in ticks, for what turns, drifts and flickers
    const Level *level; // whose runes and goals are kept clear of ornaments; may be NULL
} Scenery;

// Fills the view with the sky and the layers that pass behind the stage.
void scenery_draw_backdrop(Ui *ui, const Scenery *scenery);

// The same, but only within `box`: a room, or a window on another place.
void scenery_draw_backdrop_in(Ui *ui, const Scenery *scenery, SrRect box);

// In place of a backdrop in top view: a screenful of flagstones.
void scenery_draw_paving(Ui *ui, const Scenery *scenery);

// Solids, one-way platforms, hazards, ice and springs, and what stands on them or hangs from them.
void scenery_draw_ground(Ui *ui, const Scenery *scenery);

// A door, standing on the middle of the box's bottom edge.
void scenery_draw_goal(Ui *ui, const Scenery *scenery, SrRect box, bool open);

typedef enum { RUNE_LOOKS_DORMANT, RUNE_LOOKS_LIT, RUNE_LOOKS_CLAIMED } RuneLook;

// A plate along the box's bottom edge, and its sign. `held` is how far a claim has got, to 1.
// Returns the middle of the sign, in stage px.
SrVec scenery_draw_rune(Ui *ui, const Scenery *scenery, SrRect box, RuneLook look, double held);

// Stained glass that fills the box, or what is left of it. `charge` is the player's share of the
// speed that breaks it.
void scenery_draw_pane(Ui *ui, const Scenery *scenery, SrRect box, bool broken, double charge);
