#include "sim/castle/rival.h"

#include "base/memory.h"
#include "motion/scalar.h"

#include <stdlib.h>

// The clock stands still before the first input and after the goal.
static void note(Rival *rival, const World *world) {
    const Castle *castle = &world->castle;
    if (castle->ticks < rival->count)
        return;
    rival->steps = memory_grow(rival->steps, rival->count, &rival->capacity, sizeof(RivalStep));
    rival->steps[rival->count++] = (RivalStep){world->player, world->facing};
    if (world->events & EVENT_CLAIM) {
        rival->claims[rival->claim_count].rune = world->level->runes[castle->rune];
        rival->claims[rival->claim_count++].clock = castle_clock(castle);
    }
}

bool rival_trace(Rival *rival, const Replay *replay) {
    rival_free(rival);
    World world = {0};
    Playback playback = playback_start(replay);
    world_start(&world, replay->mode, &replay->level, replay->seed, &replay->initial);
    note(rival, &world);
    bool faithful = true;
    for (const ReplayTick *tick; faithful && (tick = playback_next(&playback));) {
        world_step(&world, &playback.params, tick->input);
        note(rival, &world);
        faithful = world_hash(&world) == tick->hash;
    }
    world_free(&world);
    if (!faithful)
        rival_free(rival);
    return faithful;
}

void rival_free(Rival *rival) {
    free(rival->steps);
    *rival = (Rival){0};
}

const RivalStep *rival_at(const Rival *rival, int clock) {
    return rival->count > 0 ? &rival->steps[min_int(clock, rival->count - 1)] : NULL;
}

int rival_claimed_at(const Rival *rival, SrRect rune) {
    for (int i = 0; i < rival->claim_count; i++)
        if (rival->claims[i].rune.left == rune.left && rival->claims[i].rune.top == rune.top)
            return rival->claims[i].clock;
    return 0;
}
