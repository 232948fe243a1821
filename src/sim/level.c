#include "sim/level.h"

#include "base/memory.h"
#include "base/text.h"
#include "motion/scalar.h"

#include <stdlib.h>
#include <string.h>

void level_add_goal(Level *level, SrRect box) {
    level->goals = memory_grow(level->goals, level->goal_count, &level->goal_capacity, sizeof box);
    level->goals[level->goal_count++] = box;
}

void level_add_rune(Level *level, SrRect box) {
    level->runes = memory_grow(level->runes, level->rune_count, &level->rune_capacity, sizeof box);
    level->runes[level->rune_count++] = box;
}

void level_add_spring(Level *level, SrRect box, double direction, double speed) {
    const SrVec push = {speed * sr_cos_deg(direction), -speed * sr_sin_deg(direction)};
    // A point or a line stands on its place, and is a px across.
    box = (SrRect){box.left, lesser(box.top, box.bottom - 1), greater(box.right, box.left + 1),
                   box.bottom};
    stage_add(&level->stage, (Block){.box = box, BLOCK_SPRING, 1, .push = push});
}

void level_add_sign(Level *level, SrRect box, const char *text) {
    Sign added = {.box = box};
    FORMAT(added.text, "%s", text);
    text_make_printable(added.text);
    level->signs =
        memory_grow(level->signs, level->sign_count, &level->sign_capacity, sizeof added);
    level->signs[level->sign_count++] = added;
}

bool level_add_emitter(Level *level, const Emitter *emitter) {
    if (level->emitter_count == MAX_EMITTERS)
        return false;
    level->emitters = memory_grow(level->emitters, level->emitter_count, &level->emitter_capacity,
                                  sizeof *emitter);
    level->emitters[level->emitter_count++] = *emitter;
    return true;
}

static void *copy_of(const void *items, int capacity, size_t item_size) {
    const size_t size = (size_t)capacity * item_size;
    return size > 0 ? memcpy(memory_resize(NULL, size), items, size) : NULL;
}

void level_copy(Level *to, const Level *from) {
    level_free(to);
    *to = *from;
    to->stage = (Stage){0};
    stage_copy(&to->stage, &from->stage);
    to->goals = copy_of(from->goals, from->goal_capacity, sizeof(SrRect));
    to->runes = copy_of(from->runes, from->rune_capacity, sizeof(SrRect));
    to->emitters = copy_of(from->emitters, from->emitter_capacity, sizeof(Emitter));
    to->signs = copy_of(from->signs, from->sign_capacity, sizeof(Sign));
}

void level_free(Level *level) {
    stage_free(&level->stage);
    free(level->goals);
    free(level->runes);
    free(level->emitters);
    free(level->signs);

    memset(level, 0, sizeof *level);
}

SrPlayer level_entrant(const Level *level, const SrPlayerParams *body) {
    return body_at(&level->stage, body, level->resumes ? level->resume_at : level->start);
}

bool level_check_start(const Level *level, const SrPlayerParams *body, Error *error) {
    // A marker may be drawn a tile or two into the ground.
    const double near =
        2 * greater(greater(body->width, body->height), greater(level->tile.x, level->tile.y));
    return body_can_start(&level->stage, body, level->start, near, error);
}

bool level_goal_reached(const Level *level, const SrPlayerParams *body, SrVec feet) {
    for (int i = 0; i < level->goal_count; i++)
        if (body_touches(body, feet, level->goals[i]))
            return true;
    return false;
}

Wave level_wave(const Level *level, int number) {
    Wave wave = level->waves[number % level->wave_count];
    const int beyond = max_int(number - level->wave_count + 1, 0);
    if (beyond > 0) {
        wave.rate *= 1.3 + 0.1 * beyond;
        wave.hspeed *= lesser(1.1 + 0.025 * beyond, 3);
    }
    return wave;
}
