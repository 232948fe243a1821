// A level is a place to play: a stage, and what is on it. The Arena is the level that has waves.
//
// All zeros is the Lab's flat floor. A level owns its stage and its lists, until level_free().
#pragma once

#include "sim/arena/platforms.h"
#include "sim/arena/wave.h"
#include "sim/body.h"
#include "sim/emitter.h"

enum { LEVEL_NAME_SIZE = 64, SIGN_SIZE = 96, MAX_CASTLE_RUNES = 64, MAX_PANES = 32 };

enum { MOST_HIT_TICKS = 60 * SR_TICKS_PER_SECOND };

// Text to show in a level.
typedef struct {
    SrRect box;
    char text[SIGN_SIZE];
} Sign;

// The Gorgon's part of a level. She is there if it has any patterns.
typedef struct {
    int pattern_count;
    int attack_ticks, rest_ticks;            // with no rest, her runes are lit while she attacks
    uint8_t rune_patterns[MAX_CASTLE_RUNES]; // the pattern that each rune ends; 0 for a checkpoint
    SrRect gorgon;                           // where to draw her; she stops and hurts nothing
    double sway;                             // how far she goes to either side of that, in px
} Lair;

typedef struct {
    char name[LEVEL_NAME_SIZE];
    SrVec tile; // its size in px
    Stage stage;
    SrVec start; // the feet
    SrRect *goals, *runes;
    Emitter *emitters;
    Sign *signs;

    int goal_count, rune_count, emitter_count, sign_count;
    int goal_capacity, rune_capacity, emitter_capacity, sign_capacity;

    // How the Lab has it set up. Neither is part of a map, but replays keep both.
    bool resumes; // the player begins at `resume_at` rather than `start`, as after a reload
    SrVec resume_at;
    bool has_spawner;     // the Lab's own is on, as it always is on the flat floor
    SrVec spawner_corner; // what spawn.x and spawn.y count from

    // The player's assists, which replays keep. A run with either sets no record.
    bool slowed, harmless;

    // The Castle's alone.
    Lair lair;
    SrRect panes[MAX_PANES]; // walls that only top speed breaks
    int pane_count;
    int hit_ticks; // that each hit adds to the clock

    // The Arena's alone.
    Arena arena;
    Wave waves[MAX_WAVES];
    int wave_count;
    uint32_t waves_id; // tells a user's waves apart, for scores; 0 for the built-in ones
    int first_wave;    // from 0; a run that starts at a later one is practice, and sets no record

} Level;

void level_add_goal(Level *level, SrRect box);
void level_add_rune(Level *level, SrRect box);
// `direction` is in degrees, as for enemies, and `speed` in px a tick.
void level_add_spring(Level *level, SrRect box, double direction, double speed);
void level_add_sign(Level *level, SrRect box, const char *text);

// False, with nothing added, if it has MAX_EMITTERS already.
bool level_add_emitter(Level *level, const Emitter *emitter);

// `to` is zeroed or has been used.
void level_copy(Level *to, const Level *from);
void level_free(Level *level);

// The body with which play, ghosts, reach and `trace player` all begin. It is never in a solid.
SrPlayer level_entrant(const Level *level, const SrPlayerParams *body);

// Fails, with both sizes, if the start has no room for the body near it, or is in a hazard.
bool level_check_start(const Level *level, const SrPlayerParams *body, Error *error);

bool level_goal_reached(const Level *level, const SrPlayerParams *body, SrVec feet);

// Wave `number`, from 0. Past the last, the waves come round again, faster and thicker each time.
Wave level_wave(const Level *level, int number);
