// The player: the three acceleration models, in side view with a jump or seen from above.
//
// Call sr_player_step() 60 times a second. Collisions are then the caller's: in side view, call
// sr_player_land() after every step that ends on or in the ground, and sr_player_hit_wall() or
// sr_player_hit_ceiling() after one that ends in those. Or let slide.h do all that.
#ifndef SINERUN_PLAYER_H
#define SINERUN_PLAYER_H

#include <sinerun/params.h>
#include <sinerun/trig.h>

#ifdef __cplusplus
extern "C" {
#endif

// Each tilt is in [-1, 1]; NaN counts as 0.
typedef struct {
    double h, v; // v is positive downwards; it steers in top view, and drops through platforms
    bool jump;   // held, not just pressed
} SrInput;

// All zeros is a player standing still at the origin. (x, y) is the middle of the feet.
typedef struct {
    double x, y, xspeed, yspeed;
    bool airborne, jump_held;
    bool peaked; // this tick's gravity turned a rise into a fall
    bool pushed; // it is rising from a push, which jump.cut does not shorten
    bool
        as_in_1_1; // speed is cut to max_speed, any rise is a jump, and walls do not turn the input
    int coyote_left, buffer_left;
    int air_jumps_used;
    // The normals of what the last slide left it against, or zeros. In side view they are a wall,
    // and the ground or a ceiling; in top view, the walls that it is being steered into.
    SrVec touching[2];
} SrPlayer;

// Changes of speed in one tick, both positive.
typedef struct {
    double drive;   // at full input along the motion
    double braking; // with no input; includes player.brake
} SrRates;

SrRates sr_player_rates(const SrPlayerParams *params, double speed);

// The next xspeed on flat ground: the whole model, for an engine that keeps its own position.
double sr_player_run(const SrPlayerParams *params, double xspeed, double hinput);

// How far the first tick of a jump rises.
double sr_jump_speed(const SrJumpParams *jump);

// How far below jump.height the highest tick of a held jump is, since the parabola's peak falls
// between two ticks. It is at most gravity / 8.
double sr_jump_shortfall(const SrJumpParams *jump);

// One tick's change of speeds, with no move; returns whether a jump began. `grip` scales drive and
// braking on the ground, and is 1 on ordinary ground.
bool sr_player_accelerate(SrPlayer *player, const SrParams *params, SrInput input, double grip);

// sr_player_accelerate() on ordinary ground, and then a move by the speeds.
bool sr_player_step(SrPlayer *player, const SrParams *params, SrInput input);

// Gives it a new velocity, as a spring, a dash or a blow does. Speed above max_speed then falls by
// the braking at top speed, and a push upwards leaves the ground with no coyote time.
void sr_player_push(SrPlayer *player, SrVec velocity);

// What is left of a velocity or an input beside walls with these normals, each of which may be
// zero.
SrVec sr_along_walls(SrVec way, const SrVec normals[2]);

// Each stops the motion along one axis, and puts the feet at the given place on that axis.
void sr_player_land(SrPlayer *player, double ground_y);
void sr_player_hit_wall(SrPlayer *player, double x);
void sr_player_hit_ceiling(SrPlayer *player, double y);

// sr_player_step() on an endless floor at y = 0.
bool sr_player_step_on_floor(SrPlayer *player, const SrParams *params, SrInput input);

#ifdef __cplusplus
}
#endif
#endif
