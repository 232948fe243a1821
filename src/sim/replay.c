#include "sim/replay.h"

#include "base/memory.h"

#include <stdlib.h>

void replay_start(Replay *replay, Mode mode, const Level *level, uint32_t seed,
                  const SrParams *params) {
    if (level)
        level_copy(&replay->level, level);
    else
        level_free(&replay->level);
    replay->mode = mode;
    replay->seed = seed;
    replay->initial = replay->latest = *params;
    replay->tick_count = replay->edit_count = 0;
    if (!replay->ticks) { // an hour's room, so that recording does not allocate in a frame
        replay->tick_capacity = 3600 * SR_TICKS_PER_SECOND;
        replay->ticks = memory_resize(NULL, (size_t)replay->tick_capacity * sizeof *replay->ticks);
    }
}

void replay_free(Replay *replay) {
    level_free(&replay->level);
    free(replay->ticks);
    free(replay->edits);
    memset(replay, 0, sizeof *replay);
}

void replay_add_edit(Replay *replay, const SrParam *param, double value) {
    replay->edits =
        memory_grow(replay->edits, replay->edit_count, &replay->edit_capacity, sizeof(Edit));
    replay->edits[replay->edit_count++] = (Edit){replay->tick_count + 1, param, value};
    sr_param_set(&replay->latest, param, value);
}

void replay_add_tick(Replay *replay, ReplayTick tick) {
    replay->ticks =
        memory_grow(replay->ticks, replay->tick_count, &replay->tick_capacity, sizeof tick);
    replay->ticks[replay->tick_count++] = tick;
}

void replay_record(Replay *replay, const World *world, const SrParams *params, TickInput input) {
    if (replay->tick_count == MAX_REPLAY_TICKS)
        return;
    for (const SrParam *param = sr_params_begin(); param != sr_params_end(); param++)
        if (!param->read && sr_param_get(params, param) != sr_param_get(&replay->latest, param))
            replay_add_edit(replay, param, sr_param_get(params, param));
    replay_add_tick(replay, (ReplayTick){input, world_hash(world)});
}

void replay_truncate(Replay *replay, int tick_count) {
    if (tick_count >= replay->tick_count)
        return;
    replay->tick_count = tick_count;
    while (replay->edit_count > 0 && replay->edits[replay->edit_count - 1].tick > tick_count)
        replay->edit_count--;
    replay->latest = replay->initial;
    for (int i = 0; i < replay->edit_count; i++)
        sr_param_set(&replay->latest, replay->edits[i].param, replay->edits[i].value);
}

bool replay_was_tuned(const Replay *replay) {
    for (int i = 0; i < replay->edit_count; i++)
        if (param_affects_play(replay->edits[i].param))
            return true;
    return false;
}

bool replay_can_set_record(const Replay *replay) {
    return !replay_was_tuned(replay) && replay->level.first_wave == 0 && !replay->level.slowed &&
           !replay->level.harmless;
}

Playback playback_start(const Replay *replay) {
    return (Playback){.replay = replay, .params = replay->initial};
}

const ReplayTick *playback_next(Playback *playback) {
    const Replay *replay = playback->replay;
    if (playback->tick == replay->tick_count)
        return NULL;
    playback->tick++;
    for (; playback->edit < replay->edit_count; playback->edit++) {
        const Edit *edit = &replay->edits[playback->edit];
        if (edit->tick > playback->tick)
            break;
        sr_param_set(&playback->params, edit->param, edit->value);
    }
    return &replay->ticks[playback->tick - 1];
}

int replay_verify(const Replay *replay, World *world) {
    Playback playback = playback_start(replay);
    world_start(world, replay->mode, &replay->level, replay->seed, &replay->initial);
    for (const ReplayTick *tick; (tick = playback_next(&playback));) {
        world_step(world, &playback.params, tick->input);
        if (world_hash(world) != tick->hash)
            return world->tick;
    }
    return 0;
}
