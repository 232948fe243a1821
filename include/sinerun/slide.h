// Moving the player among rectangles and slopes. As in Quake, the model gives a velocity and a
// slide returns what was touched:
//
//     bool jumped = sr_player_accelerate(&player, &params, input, 1);
//     SrSides touched = sr_player_slide(&player, &params, input, &room);
//
// The body is player.width by player.height. The caller owns the solids.
#ifndef SINERUN_SLIDE_H
#define SINERUN_SLIDE_H

#include <sinerun/player.h>

#ifdef __cplusplus
extern "C" {
#endif

// An edge may be at HUGE_VAL or -HUGE_VAL.
typedef struct {
    double left, top, right, bottom;
} SrRect;

// How much lower the right end of an edge is than its left. All zeros is a rectangle.
typedef struct {
    double top, bottom;
} SrSlant;

// A box whose top and bottom may slant within it. Any polygon is a row of these: cut it upright at
// each corner. A ramp that rises to the right is {box, false, {box.top - box.bottom, 0}}.
typedef struct {
    SrRect box;
    bool one_way; // solid from above only, and only in side view; holding down drops through
    SrSlant slant;
} SrSolid;

// Each slide tests every solid, so a large level should pass only those in sr_player_reach().
typedef struct {
    const SrSolid *solids;
    int count;
    const SrRect *bounds; // the body stays inside; NULL for none
} SrRoom;

typedef struct {
    SrVec normal; // out of the face, and of length 1; zero if nothing was hit
    int solid;    // its place in the room, or -1 for the bounds
} SrHit;

// The sides of the body that were stopped. In side view, `below` is the ground; in top view they
// include the walls that it is being steered into.
typedef struct {
    bool left, right, above, below;
    SrHit across, upright; // what stopped it along x, and along y
} SrSides;

// Moves by the speeds, and stops flush against the first solid in the way, at any speed; the speed
// into it is lost. A solid that the body starts in is ignored.
//
// In side view, ground up to 45 degrees is walked at the same xspeed as the flat, and holds the
// body downhill. Nothing stands on a steeper face. In top view the body slides along any wall.
SrSides sr_player_slide(SrPlayer *player, const SrParams *params, SrInput input,
                        const SrRoom *room);

// A box round all that the next slide could touch, once the speeds have been changed.
SrRect sr_player_reach(const SrPlayer *player, const SrParams *params);

// The places for the feet, edges excluded, at which the body overlaps `box`. Testing the feet
// against this, rather than the body against `box`, makes flush exact despite rounding.
static inline SrRect sr_rect_for_feet(SrRect box, const SrPlayerParams *body) {
    const SrRect grown = {box.left - body->width / 2, box.top, box.right + body->width / 2,
                          box.bottom + body->height};
    return grown;
}

// The same for a solid, where the feet are at `x`: its top is then where they rest on it, and its
// bottom where the head meets it.
SrRect sr_solid_for_feet(const SrSolid *solid, const SrPlayerParams *body, double x);

// Whether its top is no steeper than 45 degrees.
bool sr_solid_is_floor(const SrSolid *solid);

#ifdef __cplusplus
}
#endif
#endif
