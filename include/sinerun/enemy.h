// One enemy on Konami's sinusoid, rotated to any angle. For thousands, see swarm.h.
#ifndef SINERUN_ENEMY_H
#define SINERUN_ENEMY_H

#include <sinerun/params.h>
#include <sinerun/trig.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    SrEnemyParams params;  // as at birth, but `direction` follows timed turns
    SrVec birth, start;    // a timed turn shifts start; a twin is mirrored about birth
    double cos, sin;       // of the direction
    double xpos, ypos;     // along and across the direction
    double hspeed, vspeed; // likewise
    int age;               // in ticks; removing an enemy at params.life is up to the caller
} SrEnemy;

SrEnemy sr_enemy_spawn(const SrEnemyParams *params, SrVec at);
void sr_enemy_step(SrEnemy *enemy);
SrVec sr_enemy_position(const SrEnemy *enemy);

// From here on the enemy retraces its path exactly. The timer's `reverse` calls this.
void sr_enemy_reverse(SrEnemy *enemy);

// Where the twin of an enemy at `position` is. With SR_MIRROR_OFF that is `position` itself.
SrVec sr_enemy_twin(SrMirror mirror, SrVec birth, SrVec position);

// The wave's height in pixels from its centre line, and its period in ticks.
double sr_enemy_height(const SrEnemyParams *params);
double sr_enemy_period(const SrEnemyParams *params);

#ifdef __cplusplus
}
#endif
#endif
