// A ledge is a stretch of ground along which a body can walk, from an edge, wall, hazard or change
// of slope to the next. In top view it is the same stretch of a wall's level upper side.
#pragma once

#include "sim/body.h"

typedef struct {
    double y;               // at its left end
    double left, right;     // its surface, for drawing
    double first_x, last_x; // where the feet can be, which is up to half a body beyond an edge
    double gradient;        // how much y grows for each px to the right
} Ledge;

// From the top down, and then from the left. All zeros is empty.
typedef struct {
    Ledge *items;
    int count, capacity;
    double half_width; // of the body
    Stage places;      // for each, a box round where the feet can be
} Ledges;

// The roof of a room that fills the map is no ledge. `ledges` is zeroed or has been used.
void ledges_find(Ledges *ledges, const Stage *stage, const SrPlayerParams *body);
void ledges_free(Ledges *ledges);

// Its surface at `x`, or at its nearer end.
SrVec ledge_surface(const Ledge *ledge, double x);

// Where the feet rest on it at `x`.
SrVec ledge_feet(const Ledges *ledges, int index, double x);

// The index of the next ledge that `near`, a cursor over `places`, comes to; or -1.
int ledges_next(BlockCursor *near);

// The index of a ledge that the feet are on, or -1. Where two slopes meet, they are on both.
int ledge_under(const Ledges *ledges, SrVec feet);
bool ledge_holds(const Ledges *ledges, int index, SrVec feet);

// The index of the ledge whose surface is nearest to `point` and within `distance` of it, or -1.
int ledge_near(const Ledges *ledges, SrVec point, double distance);
