// Adding, reading, removing and packing enemies. swarm.c moves them.
#include "motion/flock.h"

#include "motion/scalar.h"

#include <limits.h>
#include <string.h>

// The fields that are for the whole flock.
enum { HEADER_SIZE = offsetof(SrFlock, cohorts) - offsetof(SrFlock, params) };

SrEnemy sr_swarm_enemy(const SrSwarm *swarm, const SrFlock *flock, int index) {
    const int cohort = flock->cohort[index];
    SrEnemy enemy = {
        .params = flock->params,
        .birth = {flock->xbirth[index], flock->ybirth[index]},
        .start = {flock->xstart[index], flock->ystart[index]},
        .cos = flock->cos[index],
        .sin = flock->sin[index],
        .xpos = COHORT(flock, xpos, cohort),
        .ypos = COHORT(flock, ypos, cohort),
        .hspeed = COHORT(flock, hspeed, cohort),
        .vspeed = COHORT(flock, vspeed, cohort),
        .age = swarm->tick - COHORT(flock, born, cohort),
    };
    enemy.params.direction = flock->direction[index];
    return enemy;
}

bool sr_swarm_next(SrSwarmCursor *cursor, SrEnemy *enemy) {
    const SrSwarm *swarm = cursor->swarm;
    for (; cursor->flock < swarm->used; cursor->flock++, cursor->index = 0) {
        const SrFlock *flock = &swarm->flocks[cursor->flock];
        if (cursor->index < flock->count) {
            *enemy = sr_swarm_enemy(swarm, flock, cursor->index++);
            return true;
        }
    }
    return false;
}

VECTORISED(locate, (const SrFlock *flock, double lag, SrVec *restrict positions),
           (flock, lag, positions)) {
    if (flock->cohort_count == 1)
        for (int i = 0; i < flock->count; i++)
            positions[i] = flock_position(flock, i, 0, lag);
    else
        for (int i = 0; i < flock->count; i++)
            positions[i] = flock_position(flock, i, flock->cohort[i], lag);
}

void sr_flock_positions(const SrFlock *flock, double lag, SrVec positions[SR_FLOCK_SIZE]) {
    locate(flock, lag, positions);
}

bool sr_swarm_next_batch(SrSwarmCursor *cursor, double lag, SrSwarmBatch *restrict batch) {
    const SrSwarm *swarm = cursor->swarm;
    if (cursor->flock == swarm->used)
        return false;
    const SrFlock *flock = &swarm->flocks[cursor->flock++];
    batch->params = flock->params;
    batch->count = flock->count;
    locate(flock, lag, batch->position);
    for (int i = 0; i < flock->count; i++) {
        batch->birth[i] = (SrVec){flock->xbirth[i], flock->ybirth[i]};
        batch->direction[i] = flock->direction[i];
        batch->age[i] = swarm->tick - COHORT(flock, born, flock->cohort[i]);
    }
    return true;
}

static void set_pose(SrFlock *flock, int index, const SrEnemy *enemy) {
    flock->xstart[index] = enemy->start.x;
    flock->ystart[index] = enemy->start.y;
    flock->cos[index] = enemy->cos;
    flock->sin[index] = enemy->sin;
    flock->rough.xstart[index] = (float)enemy->start.x;
    flock->rough.ystart[index] = (float)enemy->start.y;
    flock->rough.cos[index] = (float)enemy->cos;
    flock->rough.sin[index] = (float)enemy->sin;
}

void sr_flock_store(SrFlock *flock, int index, const SrEnemy *enemy) {
    const SrVec birth = enemy->birth;
    const SrVec start = enemy->start;
    set_pose(flock, index, enemy);
    flock->xbirth[index] = birth.x;
    flock->ybirth[index] = birth.y;
    flock->direction[index] = enemy->params.direction;
    flock->turned |= start.x != birth.x || start.y != birth.y;
    flock->extent = greater(flock->extent, greater(greater(fabs(start.x), fabs(start.y)),
                                                   greater(fabs(birth.x), fabs(birth.y))));
}

bool sr_flock_discard(SrSwarm *swarm, SrFlock *flock, int index) {
    const int cohort = flock->cohort[index];
    const int last = --flock->count;
    if (index != last) {
        const SrEnemy enemy = sr_swarm_enemy(swarm, flock, last);
        sr_flock_store(flock, index, &enemy);
        flock->cohort[index] = flock->cohort[last];
    }
    swarm->count--;
    swarm->effort += EFFORT_DISCARD;
    return --COHORT(flock, size, cohort) == 0;
}

VECTORISED(renumber, (SrFlock * flock, uint16_t from, uint16_t to), (flock, from, to)) {
    for (int i = 0, count = flock->count; i < count; i++)
        flock->cohort[i] = flock->cohort[i] == from ? to : flock->cohort[i];
}

void sr_flock_tidy(SrFlock *flock) {
    for (int cohort = flock->cohort_count - 1; cohort >= 0; cohort--) {
        if (COHORT(flock, size, cohort) > 0)
            continue;
        const int last = --flock->cohort_count;
        COHORT(flock, xpos, cohort) = COHORT(flock, xpos, last);
        COHORT(flock, ypos, cohort) = COHORT(flock, ypos, last);
        COHORT(flock, hspeed, cohort) = COHORT(flock, hspeed, last);
        COHORT(flock, vspeed, cohort) = COHORT(flock, vspeed, last);
        COHORT(flock, born, cohort) = COHORT(flock, born, last);
        COHORT(flock, size, cohort) = COHORT(flock, size, last);
        renumber(flock, (uint16_t)last, (uint16_t)cohort);
    }
}

int sr_flock_next_event(const SrFlock *flock, int tick, int age) {
    const int life = flock->params.life - age;
    const int timer = flock->params.timer;
    return tick + (timer ? min_int(life, timer - age % timer) : life);
}

// A test adds a pair that differ in each enemy parameter of the table, so none can be left out.
static bool same_kind(const SrEnemyParams *a, const SrEnemyParams *b) {
    return a->hspeed == b->hspeed && a->vspeed == b->vspeed && a->amplitude == b->amplitude &&
           a->loop == b->loop && a->math == b->math && a->mirror == b->mirror &&
           a->flicker == b->flicker && a->timer == b->timer && a->action == b->action &&
           a->turn == b->turn && a->life == b->life;
}

// Filling every gap at once would scatter each new cohort over the whole swarm, so a flock waits
// until it has a good deal of room. The first few do not: of two enemies that hit in one tick the
// order of storage picks one, and stored replays of the game depend on that order.
static bool is_open(const SrSwarm *swarm, int index) {
    enum { EAGER_FLOCKS = 16, WORTHWHILE_ROOM = SR_FLOCK_SIZE / 8 };
    const SrFlock *flock = &swarm->flocks[index];
    const bool eager = index < EAGER_FLOCKS || flock->joined == swarm->tick;
    return SR_FLOCK_SIZE - flock->count >= (eager ? 1 : WORTHWHILE_ROOM);
}

static int start_flock(SrSwarm *swarm, const SrEnemyParams *params) {
    const bool returns = params->loop != 0 || params->timer != 0;
    SrFlock *flock = &swarm->flocks[swarm->used];
    memset(&flock->params, 0, HEADER_SIZE);
    flock->params = *params;
    flock->due = INT_MAX;
    flock->margin = returns ? HUGE_VAL : 2 * sr_enemy_height(params);
    return swarm->used++;
}

// The first that is open, from `first` on; or a new one; or any with room; or -1.
static int find_flock(SrSwarm *swarm, const SrEnemyParams *params, int first) {
    for (int i = first; i < swarm->used; i++)
        if (is_open(swarm, i) && same_kind(&swarm->flocks[i].params, params))
            return i;
    if (swarm->used < swarm->capacity)
        return start_flock(swarm, params);
    for (int i = 0; i < swarm->used; i++)
        if (swarm->flocks[i].count < SR_FLOCK_SIZE && same_kind(&swarm->flocks[i].params, params))
            return i;
    return -1;
}

static SrFlock *flock_with_room(SrSwarm *swarm, const SrEnemyParams *params) {
    int *const end = swarm->vacancies + swarm->vacancy_count;
    int *vacancy = swarm->vacancies;
    while (vacancy < end &&
           !(*vacancy < swarm->used && same_kind(&swarm->flocks[*vacancy].params, params)))
        vacancy++;
    const int index = find_flock(swarm, params, vacancy < end ? *vacancy : 0);
    if (index < 0)
        return NULL;
    if (vacancy == end && swarm->vacancy_count < COUNT_OF(swarm->vacancies))
        swarm->vacancy_count++;
    else if (vacancy == end)
        vacancy--;
    *vacancy = index;
    return &swarm->flocks[index];
}

static int cohort_for(SrFlock *flock, const SrEnemy *enemy, int tick) {
    const int born = tick - enemy->age;
    for (int i = flock->cohort_count - 1; i >= 0; i--)
        if (COHORT(flock, born, i) == born && COHORT(flock, xpos, i) == enemy->xpos &&
            COHORT(flock, ypos, i) == enemy->ypos && COHORT(flock, hspeed, i) == enemy->hspeed &&
            COHORT(flock, vspeed, i) == enemy->vspeed)
            return i;
    const int cohort = flock->cohort_count++;
    COHORT(flock, xpos, cohort) = enemy->xpos;
    COHORT(flock, ypos, cohort) = enemy->ypos;
    COHORT(flock, hspeed, cohort) = enemy->hspeed;
    COHORT(flock, vspeed, cohort) = enemy->vspeed;
    COHORT(flock, born, cohort) = born;
    COHORT(flock, size, cohort) = 0;
    flock->due = min_int(flock->due, sr_flock_next_event(flock, tick, enemy->age));
    return cohort;
}

bool sr_swarm_add(SrSwarm *swarm, const SrEnemy *enemy) {
    SrFlock *flock = swarm->count < SR_MAX_ENEMIES ? flock_with_room(swarm, &enemy->params) : NULL;
    if (!flock)
        return false;
    const int cohort = cohort_for(flock, enemy, swarm->tick);
    COHORT(flock, size, cohort)++;
    flock->cohort[flock->count] = (uint16_t)cohort;
    sr_flock_store(flock, flock->count++, enemy);
    flock->joined = swarm->tick;
    flock->clearance = 0;
    swarm->count++;
    swarm->effort += EFFORT_ADD;
    return true;
}

// Copies one way or the other between a flock and its packed bytes, and keeps the place.
typedef struct {
    unsigned char *bytes;
    bool unpacks;
} Transfer;

static void transfer(Transfer *with, void *field, size_t size) {
    memcpy(with->unpacks ? field : with->bytes, with->unpacks ? with->bytes : field, size);
    with->bytes += size;
}

#define TRANSFER(array, count) transfer(with, array, (size_t)(count) * sizeof *(array))

// The changing part has the counts, so it is unpacked first.
static void transfer_part(Transfer *with, SrFlock *flock, SrFlockPart part) {
    if (part == SR_PART_CHANGING) {
        transfer(with, &flock->params, HEADER_SIZE);
        for (int i = 0, count; (count = flock_cohorts_in(flock, i)) > 0; i++) {
            TRANSFER(flock->cohorts[i].xpos, count);
            TRANSFER(flock->cohorts[i].ypos, count);
            TRANSFER(flock->cohorts[i].hspeed, count);
            TRANSFER(flock->cohorts[i].vspeed, count);
            TRANSFER(flock->cohorts[i].born, count);
            TRANSFER(flock->cohorts[i].size, count);
        }
        return;
    }
    TRANSFER(&flock->params.math, 1); // cos and sin are worked out from this and the direction
    TRANSFER(flock->direction, flock->count);
    TRANSFER(flock->xbirth, flock->count);
    TRANSFER(flock->ybirth, flock->count);
    TRANSFER(flock->xstart, flock->turned ? flock->count : 0);
    TRANSFER(flock->ystart, flock->turned ? flock->count : 0);
    TRANSFER(flock->cohort, flock->count);
}

size_t sr_flock_pack(const SrFlock *flock, SrFlockPart part, void *bytes) {
    Transfer out = {bytes, false};
    transfer_part(&out, (SrFlock *)flock, part);
    return (size_t)(out.bytes - (unsigned char *)bytes);
}

void sr_flock_unpack(SrFlock *flock, const void *lasting, const void *changing) {
    transfer_part(&(Transfer){(unsigned char *)changing, true}, flock, SR_PART_CHANGING);
    if (!lasting)
        return;
    transfer_part(&(Transfer){(unsigned char *)lasting, true}, flock, SR_PART_LASTING);
    SrEnemy enemy = {.params = flock->params};
    for (int i = 0; i < flock->count; i++) {
        enemy.start = flock->turned ? (SrVec){flock->xstart[i], flock->ystart[i]}
                                    : (SrVec){flock->xbirth[i], flock->ybirth[i]};
        sr_enemy_aim(&enemy, flock->direction[i]);
        set_pose(flock, i, &enemy);
    }
}
