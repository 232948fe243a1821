// Everything that is simulated. Live play, replays, the bot, rewinding and the benchmarks all
// advance it through world_step(), which depends on nothing but its arguments.
#pragma once

#include "sim/arena/arena.h"
#include "sim/castle/castle.h"
#include "sim/enemies.h"
#include "sim/input.h"

// Whose rules apply: the Arena's, none, or the Castle's.
typedef enum { MODE_ARENA, MODE_LAB, MODE_CASTLE } Mode;

// The hitbox is a little smaller than the art.
enum { ENEMY_HALF_SIZE = 6 };

enum { WARNING_TICKS = 48, MAX_WARNINGS = 192 };

// A head that has been announced and is not yet born.
typedef struct {
    SrEnemyParams params;
    SrVec at;
    int due;
} Warning;

typedef struct {
    Mode mode;
    const Level *level; // borrowed, and never NULL
    int tick;
    Random random;
    SrPlayer player;
    SrVec safe_ground; // where a pit or a hazard puts the player back
    SrInput input;     // as shaped in the last tick
    Contacts contacts; // of the last tick
    int facing;        // -1 left, 1 right
    Health health;
    ArenaRun arena;
    Castle castle;
    unsigned events;
    VolleyClock clock; // of the Lab's spawner, or of the Arena's wave
    VolleyClock emitter_clocks[MAX_EMITTERS];
    SrBox enemy_bounds;
    Warning warnings[MAX_WARNINGS];
    int warning_count;
    SrSwarm swarm; // owns its flocks
} World;

// `world` is zeroed or has been used; its storage is kept. A NULL `level` is the flat floor.
void world_start(World *world, Mode mode, const Level *level, uint64_t seed,
                 const SrParams *params);
void world_free(World *world);

void world_step(World *world, const SrParams *params, TickInput input);

// Equal worlds have equal hashes, on every platform.
uint32_t world_hash(const World *world);

// The middle of the player's body, among the enemies.
SrVec world_player_centre(const World *world, const SrPlayerParams *body);

// Whether the Lab's own spawner is on, and the volley that it sends next.
bool world_has_spawner(const World *world);
Volley world_lab_volley(const World *world, const SrParams *params);

// The same for level->emitters[index]. Here `params` is that emitter's: see emitter_params().
bool world_emitter_is_on(const World *world, int index);
Volley world_emitter_volley(const World *world, int index, const SrParams *params);
