// An emitter sends volleys from one place: the user's own enemies, under the values that it sets.
// The Lab's spawner and each of the Arena's waves keep time by the same clock.
#pragma once

#include <sinerun/sinerun.h>

enum { MAX_EMITTERS = 256, MAX_OVERRIDES = 32 };

typedef struct {
    const SrParam *param;
    double value;
} Override;

// All zeros but `at` follows the user's tuning in everything.
typedef struct {
    SrVec at;
    int wave;    // the Arena's wave or the Gorgon's pattern that it belongs to, from 1; or 0 for
                 // always
    SrRect zone; // in the Castle, where the player must be for it to be on; all zeros for nearby
    Override overrides[MAX_OVERRIDES];
    int override_count;
} Emitter;

static inline bool emitter_has_zone(const Emitter *emitter) {
    return emitter->zone.left < emitter->zone.right;
}

// Whether it is an enemy.* or spawn.* row, other than the place of the Lab's spawner.
bool emitter_can_set(const SrParam *param);

// Takes a preset's enemies, under whatever emitter_set() gives it before or after.
void emitter_use_preset(Emitter *emitter, const SrParams *preset);

// `param` is one that it can set, and may be derived.
void emitter_set(Emitter *emitter, const SrParam *param, double value);

// `tuning` under the overrides, stored rows first. One that is out of range has no effect.
SrParams emitter_params(const Emitter *emitter, const SrParams *tuning);

// Only its spawn.* values, which is far quicker, and all that is needed between volleys.
SrSpawnParams emitter_spawn(const Emitter *emitter, const SrParams *tuning);

// All zeros is a clock that has just started.
typedef struct {
    int waited;   // ticks, up to spawn.delay
    bool started; // the delay is over
    double due;   // rises by the rate each tick; a volley leaves at 1
    double spun;  // degrees that spawn.spin has added so far
} VolleyClock;

// Advances one tick, and returns whether a volley leaves. Call volley_clock_spin() once it has.
bool volley_clock_tick(VolleyClock *clock, const SrSpawnParams *spawn);
void volley_clock_spin(VolleyClock *clock, const SrSpawnParams *spawn);
