#include "sim/emitter.h"

#include <assert.h>
#include <math.h>
#include <string.h>

bool emitter_can_set(const SrParam *param) {
    const bool is_place = strcmp(param->key, "spawn.x") == 0 || strcmp(param->key, "spawn.y") == 0;
    return sr_param_in_section(param, "enemy") ||
           (sr_param_in_section(param, "spawn") && !is_place);
}

// Where the row's override is, or would go.
static int place_of(const Emitter *emitter, const SrParam *param) {
    int place = 0;
    while (place < emitter->override_count && emitter->overrides[place].param != param)
        place++;
    return place;
}

void emitter_set(Emitter *emitter, const SrParam *param, double value) {
    const int place = place_of(emitter, param);
    assert(place < MAX_OVERRIDES);
    emitter->overrides[place] = (Override){param, value};
    if (place == emitter->override_count)
        emitter->override_count++;
}

void emitter_use_preset(Emitter *emitter, const SrParams *preset) {
    for (const SrParam *param = sr_params_begin(); param != sr_params_end(); param++)
        if (!param->read && emitter_can_set(param) &&
            place_of(emitter, param) == emitter->override_count)
            emitter_set(emitter, param, sr_param_get(preset, param));
}

SrParams emitter_params(const Emitter *emitter, const SrParams *tuning) {
    SrParams params = *tuning;
    for (int derived = 0; derived <= 1; derived++)
        for (int i = 0; i < emitter->override_count; i++) {
            const Override *override = &emitter->overrides[i];
            if ((override->param->read != NULL) == derived)
                sr_param_set(&params, override->param, override->value);
        }
    return params;
}

SrSpawnParams emitter_spawn(const Emitter *emitter, const SrParams *tuning) {
    const size_t first = offsetof(SrParams, spawn);
    SrParams params = *tuning;
    for (const Override *it = emitter->overrides; it < emitter->overrides + emitter->override_count;
         it++)
        if (it->param->offset >= first && !it->param->read)
            sr_param_set(&params, it->param, it->value);
    return params.spawn;
}

bool volley_clock_tick(VolleyClock *clock, const SrSpawnParams *spawn) {
    if (!clock->started) {
        if (clock->waited < spawn->delay) {
            clock->waited++;
            return false;
        }
        clock->started = true;
        clock->due = 1;
    }
    clock->due += spawn->rate / SR_TICKS_PER_SECOND;
    if (spawn->rate == 0 || clock->due < 1)
        return false;
    clock->due -= 1;
    return true;
}

void volley_clock_spin(VolleyClock *clock, const SrSpawnParams *spawn) {
    clock->spun = fmod(clock->spun + spawn->spin, 360);
}
