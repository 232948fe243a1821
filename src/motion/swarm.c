// One tick of a swarm. Each cohort moves once. Enemies are then looked at one by one, in floats,
// only while that could matter: until a hit is found, and when one could have reached the bounds.
#include "motion/flock.h"
#include "motion/flock_rough.h"
#include "motion/scalar.h"

#include <limits.h>

// Returns the furthest that any has gone along and across, in this tick or, by its speed, the next.
INLINED double move_as(SrFlock *restrict flock, Offsets *restrict offsets, bool nes, bool loops) {
    const double amplitude = flock->params.amplitude;
    const double loop = flock->params.loop;
    int32_t fastest = 0;
    for (int b = 0, count; (count = flock_cohorts_in(flock, b)) > 0; b++) {
        SrCohortBlock *block = &flock->cohorts[b];
        float *xpos = offsets->xpos + (ptrdiff_t)b * SR_COHORTS_A_BLOCK;
        float *ypos = offsets->ypos + (ptrdiff_t)b * SR_COHORTS_A_BLOCK;
        for (int i = 0; i < count; i++) {
            const double before = fabs(block->hspeed[i]) + fabs(block->vspeed[i]);
            sinusoid_advance(&block->xpos[i], &block->hspeed[i], loops, loop, nes);
            sinusoid_advance(&block->ypos[i], &block->vspeed[i], true, amplitude, nes);
            const double after = fabs(block->hspeed[i]) + fabs(block->vspeed[i]);
            xpos[i] = (float)block->xpos[i];
            ypos[i] = (float)block->ypos[i];
            fastest = max_int(fastest, bits_of((float)greater(before, after)));
        }
    }
    return (double)float_of(fastest);
}

// Each call with constants becomes a loop of its own, with no branch inside.
INLINED double move(SrFlock *flock, Offsets *offsets) {
    const bool loops = flock->params.loop != 0;
    if (flock_is_nes(flock))
        return loops ? move_as(flock, offsets, true, true) : move_as(flock, offsets, true, false);
    return loops ? move_as(flock, offsets, false, true) : move_as(flock, offsets, false, false);
}

// Whether the segment, as seen from the moving target, crosses its box grown by `extra`.
static bool sweeps(const SrTarget *target, SrVec from, SrVec to, double extra) {
    const SrVec half = {target->box.half.x + extra, target->box.half.y + extra};
    const SrVec reach = {(to.x - from.x - target->motion.x) / 2,
                         (to.y - from.y - target->motion.y) / 2};
    const SrVec middle = {to.x - target->box.centre.x - reach.x,
                          to.y - target->box.centre.y - reach.y};
    return fabs(middle.x) < half.x + fabs(reach.x) && fabs(middle.y) < half.y + fabs(reach.y) &&
           fabs(middle.x * reach.y - middle.y * reach.x) <=
               half.x * fabs(reach.y) + half.y * fabs(reach.x);
}

static void touch(SrContact *contact, const SrTarget *target, SrVec from, SrVec to) {
    if (contact->touch < SR_TOUCH_HIT && sweeps(target, from, to, 0))
        *contact = (SrContact){SR_TOUCH_HIT, to};
    else if (contact->touch < SR_TOUCH_GRAZE && sweeps(target, from, to, target->graze))
        *contact = (SrContact){SR_TOUCH_GRAZE, to};
}

static void touch_with_twin(SrContact *contact, const SrTarget *target, const SrFlock *flock,
                            int i) {
    const SrVec from = flock_position(flock, i, flock->cohort[i], 1);
    const SrVec to = flock_position(flock, i, flock->cohort[i], 0);
    touch(contact, target, from, to);
    const SrMirror mirror = flock->params.mirror;
    const SrVec birth = {flock->xbirth[i], flock->ybirth[i]};
    if (mirror != SR_MIRROR_OFF)
        touch(contact, target, sr_enemy_twin(mirror, birth, from),
              sr_enemy_twin(mirror, birth, to));
}

// The console's sines are rounded, so its enemies may go a little further than their speeds say.
static const double STRETCH = 1.01;

// More than a rough position near `box` can be out by, from floats or the console's whole pixels.
static double slack_near(const SrFlock *flock, SrBox box) {
    const double size = fabs(box.centre.x) + fabs(box.centre.y) + box.half.x + box.half.y;
    return 2 + 4e-6 * (flock->extent + size);
}

static RoughBox rough_box(SrBox box, SrVec extra) {
    return (RoughBox){(float)box.centre.x, (float)box.centre.y, (float)(box.half.x + extra.x),
                      (float)(box.half.y + extra.y)};
}

// Only an enemy inside this can have touched the target.
static RoughBox box_near(const SrFlock *flock, const SrTarget *target, double travel) {
    const double extra = target->graze + travel + slack_near(flock, target->box);
    return rough_box(target->box,
                     (SrVec){extra + fabs(target->motion.x), extra + fabs(target->motion.y)});
}

VECTORISED(step_flock,
           (SrSwarm * swarm, SrFlock *flock, const SrTarget *target, SrContact *contact),
           (swarm, flock, target, contact)) {
    Offsets offsets;
    const double travel = STRETCH * move(flock, &offsets);
    flock->clearance -= travel;
    swarm->effort += EFFORT_FLOCK + (uint64_t)flock->cohort_count;
    const bool may_leave = !(flock->clearance > 0) && flock->margin != HUGE_VAL;
    if (!may_leave && contact->touch == SR_TOUCH_HIT) // a tick reports one hit
        return;

    const RoughBox nearby = box_near(flock, target, travel);
    const RoughBox stay = rough_box(swarm->bounds, (SrVec){flock->margin, flock->margin});
    double clearance = HUGE_VAL;
    bool untidy = false;
    int picked[CHUNK] = {0};
    // From the top, so that the enemy moved into a freed place has been dealt with already.
    for (int end = flock->count; end > 0 && (may_leave || contact->touch != SR_TOUCH_HIT);) {
        const int first = (end - 1) / CHUNK * CHUNK;
        const int count = end - first;
        Points points;
        Points mirrored;
        const Points *twins = flock->params.mirror == SR_MIRROR_OFF ? &points : &mirrored;
        place_chunk(flock, &offsets, first, count, &points);
        if (twins == &mirrored)
            place_twins(flock, first, count, &points, &mirrored);
        const int near_count =
            contact->touch == SR_TOUCH_HIT ? 0 : pick(nearby, &points, twins, count, true, picked);
        for (int i = 0; i < near_count && contact->touch != SR_TOUCH_HIT; i++)
            if (holds(stay, &points, picked[i]) || holds(stay, twins, picked[i]))
                touch_with_twin(contact, target, flock, first + picked[i]);
        const double inside = may_leave ? clearance_of(stay, &points, count) : 0;
        const int gone_count = inside >= 0 ? 0 : pick(stay, &points, twins, count, false, picked);
        for (int i = 0; i < gone_count; i++)
            untidy |= sr_flock_discard(swarm, flock, first + picked[i]);
        clearance = lesser(clearance, inside);
        swarm->effort += (uint64_t)count;
        end = first;
    }
    if (may_leave)
        flock->clearance = clearance - slack_near(flock, swarm->bounds) - 4e-6 * flock->margin;
    if (untidy)
        sr_flock_tidy(flock);
}

static bool timer_is_up(const SrFlock *flock, int age) {
    return flock->params.timer && age % flock->params.timer == 0;
}

static void reverse_cohort(SrFlock *flock, int cohort) {
    SrEnemy enemy = {.params = flock->params,
                     .xpos = COHORT(flock, xpos, cohort),
                     .ypos = COHORT(flock, ypos, cohort),
                     .hspeed = COHORT(flock, hspeed, cohort),
                     .vspeed = COHORT(flock, vspeed, cohort)};
    sr_enemy_reverse(&enemy);
    COHORT(flock, hspeed, cohort) = enemy.hspeed;
    COHORT(flock, vspeed, cohort) = enemy.vspeed;
}

static void run_events(SrSwarm *swarm, SrFlock *flock) {
    typedef enum { GOES_ON, TURNS, DIES } Fate;
    Fate fates[SR_FLOCK_SIZE];
    bool all_go_on = true;
    flock->due = INT_MAX;
    for (int cohort = 0; cohort < flock->cohort_count; cohort++) {
        const int age = swarm->tick - COHORT(flock, born, cohort);
        fates[cohort] = age >= flock->params.life ? DIES : GOES_ON;
        if (fates[cohort] != DIES)
            flock->due = min_int(flock->due, sr_flock_next_event(flock, swarm->tick, age));
        if (fates[cohort] != DIES && timer_is_up(flock, age)) {
            if (flock->params.action == SR_ACTION_TURN)
                fates[cohort] = TURNS;
            else
                reverse_cohort(flock, cohort);
        }
        all_go_on &= fates[cohort] == GOES_ON;
    }
    if (all_go_on)
        return;
    for (int i = flock->count - 1; i >= 0; i--) {
        if (fates[flock->cohort[i]] == DIES) {
            sr_flock_discard(swarm, flock, i);
        } else if (fates[flock->cohort[i]] == TURNS) {
            SrEnemy enemy = sr_swarm_enemy(swarm, flock, i);
            sr_enemy_run_timer(&enemy);
            sr_flock_store(flock, i, &enemy);
            swarm->effort += EFFORT_TURN;
        }
    }
    sr_flock_tidy(flock);
}

static void move_flock(SrFlock *to, const SrFlock *from) {
    const size_t blocks = (size_t)(from->cohort_count - 1) / SR_COHORTS_A_BLOCK + 1;
    memcpy(to, from, offsetof(SrFlock, cohorts) + blocks * sizeof(SrCohortBlock));
}

static bool same_box(SrBox a, SrBox b) {
    return a.centre.x == b.centre.x && a.centre.y == b.centre.y && a.half.x == b.half.x &&
           a.half.y == b.half.y;
}

SrContact sr_swarm_step(SrSwarm *swarm, const SrTarget *target, SrBox bounds) {
    SrContact contact = {0};
    swarm->tick++;
    swarm->vacancy_count = 0;
    if (!same_box(bounds, swarm->bounds))
        for (int i = 0; i < swarm->used; i++)
            swarm->flocks[i].clearance = 0;
    swarm->bounds = bounds;
    for (int i = 0; i < swarm->used;) {
        SrFlock *flock = &swarm->flocks[i];
        step_flock(swarm, flock, target, &contact);
        if (swarm->tick >= flock->due)
            run_events(swarm, flock);
        if (flock->count > 0)
            i++;
        else if (i < --swarm->used)
            move_flock(flock, &swarm->flocks[swarm->used]);
    }
    return contact;
}
