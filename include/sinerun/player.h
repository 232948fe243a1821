// The player: the three acceleration models, in side view with a jump or seen from above.
//
// Call sr_player_step() 60 times a second. Collisions are the caller's: in side view, call
// sr_player_land() after every step that ends on or in the ground.
#ifndef SINERUN_PLAYER_H
#define SINERUN_PLAYER_H

#include <sinerun/params.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    double h, v; // each in [-1, 1]; v is positive downwards, and only top view reads it
    bool jump;   // held, not just pressed
} SrInput;

// All zeros is a player standing still at the origin.
typedef struct {
    double x, y, xspeed, yspeed;
    bool airborne, jump_held;
    int coyote_left, buffer_left;
} SrPlayer;

// Changes of speed in one tick, both positive.
typedef struct {
    double drive;   // at full input along the motion
    double braking; // with no input; includes player.brake
} SrRates;

SrRates sr_player_rates(const SrPlayerParams *params, double speed);

// The next xspeed on flat ground: the whole model, for an engine that keeps its own position.
double sr_player_run(const SrPlayerParams *params, double xspeed, double hinput);

// Advances one tick, and returns whether a jump began.
bool sr_player_step(SrPlayer *player, const SrParams *params, SrInput input);

void sr_player_land(SrPlayer *player, double ground_y);

// sr_player_step() on an endless floor at y = 0.
bool sr_player_step_on_floor(SrPlayer *player, const SrParams *params, SrInput input);

#ifdef __cplusplus
}
#endif
#endif
