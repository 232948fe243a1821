// A player's body on a stage. The world, ghosts, the bot, reach and `trace player` all move one
// through body_step(), which depends on nothing but its arguments.
#pragma once

#include "base/error.h"
#include "sim/stage.h"

// How far from a slope's face, in px, feet may be and still be on it: more than a slide allows.
#define BODY_FLUSH 4e-6

typedef struct {
    SrSides touched;     // in side view, `below` is the ground
    const Block *spring; // that it has just entered, or NULL
    bool jumped;
    bool hazard; // it met one on its way
    bool pit;    // it has fallen out of sight
} Contacts;

// One tick. A body that starts inside a solid, as after a change of size or view, is first moved
// to the nearest room.
//
// `safe` is the last safe ground, which the caller sets to the start and this keeps up to date.
// After a hazard or a pit the body is put back there, at rest. With NULL it is left where it got.
Contacts body_step(const Stage *stage, SrPlayer *player, SrVec *safe, const SrParams *params,
                   SrInput input);

// Puts it at rest on `safe`, which is first moved to the nearest safe ground if it is in the air.
void body_put_back(const Stage *stage, SrPlayer *player, SrVec *safe, const SrPlayerParams *body);

// What scales its drive and braking just now: the grip underfoot, or jump.air_control.
double body_control(const Stage *stage, const SrPlayer *player, const SrParams *params);

// A body at rest at `feet`, or in the nearest room if it does not fit there.
SrPlayer body_at(const Stage *stage, const SrPlayerParams *body, SrVec feet);

// Fails if the nearest room is not `near`, or is beyond a wall or in a hazard.
bool body_can_start(const Stage *stage, const SrPlayerParams *body, SrVec start, double near,
                    Error *error);

// Whether it is inside the stage's bounds and outside every solid. Flush fits.
bool body_fits(const Stage *stage, const SrPlayerParams *body, SrVec feet);

// Whether it fits, and is in no hazard.
bool body_is_clear(const Stage *stage, const SrPlayerParams *body, SrVec feet);

// Whether it overlaps or touches `box`, which may be a point.
bool body_touches(const SrPlayerParams *body, SrVec feet, SrRect box);

static inline SrVec feet_of(const SrPlayer *player) {
    return (SrVec){player->x, player->y};
}
