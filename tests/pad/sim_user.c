#include "pad/sim_user.h"

#include "motion/scalar.h"

#include <math.h>

SimUser sim_user(SimPad pad, Random *random) {
    SimUser user = {.pad = pad, .task = TEST_KINDS, .random = {hash_mix(random->state, 2)}};
    user.pace = random_between(random, 0.6, 1.5);
    user.tremor = greater(random_between(random, -0.005, 0.015), 0);
    user.aim = greater(random_between(random, -0.1, 0.25), 0);
    user.hesitancy = greater(random_between(random, -0.2, 0.4), 0);
    user.jammed = pad.stuck_from_the_start ? pad.stuck : 0;
    return user;
}

static double about(SimUser *user, double seconds) {
    return seconds * user->pace * random_between(&user->random, 0.7, 1.3);
}

static void plan(SimUser *user, Move move) {
    user->moves[user->move_count++] = move;
}

static void plan_wait(SimUser *user, double seconds) {
    plan(user, (Move){.kind = MOVE_WAIT, .seconds = about(user, seconds)});
}

static bool hesitates(SimUser *user) {
    return random_between(&user->random, 0, 1) < user->hesitancy;
}

static void plan_push(SimUser *user, SrVec way, double tilt, double seconds) {
    plan(user, (Move){.kind = MOVE_PUSH,
                      .seconds = about(user, seconds),
                      .to = {way.x * tilt, way.y * tilt}});
}

// In one movement, or in two with a pause between.
static void plan_ease(SimUser *user, SrVec way, double tilt, double seconds) {
    if (hesitates(user)) {
        plan_push(user, way, random_between(&user->random, 0.1, 0.9), seconds /= 2);
        plan_wait(user, 0.4);
    }
    plan_push(user, way, tilt, seconds);
}

static void plan_let_go(SimUser *user, double seconds) {
    plan(user, (Move){.kind = MOVE_LET_GO, .seconds = about(user, seconds)});
}

static void plan_stick(SimUser *user) {
    const double miss = random_between(&user->random, -user->aim, user->aim);
    const double angle = user->order[user->round % DIRECTIONS] * SR_PI / 2 + miss;
    const SrVec way = {cos(angle), sin(angle)};
    if (user->task == TEST_REST) {
        plan_push(user, way, 1, 0.15);
        plan_push(user, way, -random_between(&user->random, 0.5, 1), 0.2);
        plan_wait(user, hesitates(user) ? 1 : 0.05);
        plan_let_go(user, 100);
    } else if (user->task == TEST_SWEEP) {
        if (user->round == 0)
            plan_push(user, way, 1, 0.2);
        if (hesitates(user))
            plan_wait(user, 0.2);
        const double turn = random_between(&user->random, 1, 3);
        plan(user, (Move){.kind = MOVE_ROLL,
                          .seconds = about(user, turn / 3.2),
                          .turn = user->order[0] % 2 ? turn : -turn});
    } else if (user->task == TEST_FLICK) {
        plan_push(user, way, 1, 0.15);
        plan_wait(user, 0.15);
        plan_let_go(user, 0.6);
    } else {
        plan_ease(user, way, 1, 1.1);
        plan_wait(user, 0.15);
        if (!hesitates(user)) // some forget, and let it spring back
            plan_ease(user, way, 0, 0.9);
        plan_let_go(user, 0.25);
    }
}

static void plan_round(SimUser *user) {
    user->move_count = user->move = 0;
    if (user->task == TEST_TRIGGERS) {
        const int side = user->round % STICKS;
        const double first = user->round < STICKS && hesitates(user) ? 0.7 : 1; // a lazy pull
        plan(user, (Move){MOVE_PULL, about(user, 0.4), .turn = first, .control = side});
        plan_wait(user, 0.2);
        plan(user, (Move){MOVE_PULL, about(user, 0.3), .turn = 0, .control = side});
        plan_wait(user, user->round % 4 == 3 ? 2.5 : 0.3);
    } else if (user->task == TEST_BUTTONS && user->round < SIM_BUTTONS) {
        const int button = user->order[user->round];
        for (int presses = button == SIM_GUIDE ? 0 : 1 + hesitates(user); presses > 0; presses--) {
            plan(user, (Move){MOVE_PRESS, about(user, 0.16), .control = button});
            plan_wait(user, 0.12);
        }
        plan_wait(user, 0.3);
    } else if (user->task < TEST_TRIGGERS) {
        plan_stick(user);
    } else {
        plan_wait(user, 100);
    }
    user->round++;
}

// The user finishes the movement in hand, lets go and reads the new instruction.
static void take_task(SimUser *user, TestKind task, StickSide side) {
    user->task = task;
    user->side = side;
    user->round = user->move = user->move_count = 0;
    user->asked = 0;
    const int count = task == TEST_BUTTONS ? SIM_BUTTONS : DIRECTIONS;
    for (int i = 0; i < count; i++) {
        const int other = random_below(&user->random, i + 1);
        user->order[i] = user->order[other];
        user->order[other] = i;
    }
    plan_let_go(user, 0.9);
}

// The truth, by the first button that works. Then they go back to the task.
static void plan_answer(SimUser *user, const PadTest *test) {
    const SimPad *pad = &user->pad;
    const PadPart part = test->question.part;
    const bool yes = !pad->lacks[part] && !(test->question.kind == ASKING_IF_FELT &&
                                            pad->dead_motors[part - PART_MOTOR]);
    int button = 0;
    while (button < SIM_BUTTONS - 1 &&
           ((pad->dead_buttons | pad->stuck) >> button & 1 || button == SIM_GUIDE))
        button++;
    user->asked = test->question.began;
    user->move_count = user->move = 0;
    plan_let_go(user, 1.6);
    plan(user,
         (Move){MOVE_PRESS, yes ? about(user, 0.16) : 0.8 + about(user, 0.4), .control = button});
    plan_wait(user, 0.6);
}

static void begin_move(SimUser *user, double now) {
    const Move *move = &user->moves[user->move];
    user->move_began = now;
    user->from = user->lever[user->side];
    user->pull_from = user->pulls[move->control % STICKS];
    if (move->kind == MOVE_LET_GO && user->holding)
        user->let_go_at[user->side] = now;
    if (move->kind == MOVE_PUSH && !user->holding)
        user->from = sim_spring(&user->pad.sticks[user->side], user->from,
                                now - user->let_go_at[user->side]);
    if (move->kind == MOVE_LET_GO || move->kind == MOVE_PUSH)
        user->holding = move->kind == MOVE_PUSH;
}

// Returns the buttons that the move holds down.
static uint64_t continue_move(SimUser *user, double now) {
    const Move *move = &user->moves[user->move];
    const double elapsed = now - user->move_began;
    const double t = lesser(elapsed / move->seconds, 1);
    const double eased = t * t * (3 - 2 * t);
    const SrVec from = user->from;
    if (move->kind == MOVE_PUSH) {
        user->lever[user->side] =
            (SrVec){lerp(from.x, move->to.x, eased), lerp(from.y, move->to.y, eased)};
    } else if (move->kind == MOVE_ROLL) {
        const double turn = move->turn * lerp(t, eased, 0.3);
        user->lever[user->side] = (SrVec){from.x * cos(turn) - from.y * sin(turn),
                                          from.x * sin(turn) + from.y * cos(turn)};
    } else if (move->kind == MOVE_PULL) {
        user->pulls[move->control] = lerp(user->pull_from, move->turn, eased);
    } else if (move->kind == MOVE_PRESS) {
        const uint64_t bit = (uint64_t)1 << move->control;
        const double bounced = elapsed - 0.02;
        user->jammed |= user->pad.stuck & bit;
        const bool open =
            user->pad.chattering & bit && bounced > 0 && bounced <= user->pad.bounce_seconds;
        return open ? 0 : bit;
    }
    return 0;
}

static SrVec lever_of(const SimUser *user, StickSide side, double now) {
    SrVec lever = user->lever[side];
    if (side != user->side || !user->holding)
        return sim_spring(&user->pad.sticks[side], lever, now - user->let_go_at[side]);
    lever.x += user->tremor * sin(57 * now);
    lever.y += user->tremor * sin(49 * now);
    const double length = greater(sr_length(lever), 1);
    return (SrVec){lever.x / length, lever.y / length};
}

PadReading sim_user_act(SimUser *user, const PadTest *test, double now) {
    if (now < user->next_report)
        return user->reading;
    const double period = user->pad.report_seconds;
    user->next_report = greater(user->next_report + period, now + period / 2);
    const TestKind task = pad_test_is_running(test) ? test->kind : TEST_KINDS;
    const bool news = task != user->task || test->side != user->side;
    const uint64_t pressed = user->move_count > 0 ? continue_move(user, now) : 0;
    const Move *move = &user->moves[user->move];
    const bool idle = move->kind == MOVE_WAIT || move->kind == MOVE_LET_GO;
    const bool asked =
        pad_test_wants_answer(test) && test->question.began != user->asked && !user->never_answers;
    if (now >= user->move_began + move->seconds || ((news || asked) && idle)) {
        if (news && user->holding)
            user->let_go_at[user->side] = now;
        user->holding &= !news;
        if (news)
            take_task(user, task, test->side);
        else if (asked)
            plan_answer(user, test);
        else if (++user->move >= user->move_count)
            plan_round(user);
        begin_move(user, now);
    }
    user->reading.buttons = pressed | user->jammed;
    for (StickSide side = 0; side < STICKS; side++) {
        user->reading.triggers[side] = sim_read_trigger(&user->pad, side, user->pulls[side]);
        user->reading.sticks[side] =
            sim_read_stick(&user->pad, side, lever_of(user, side, now), now);
    }
    return user->reading = sim_wire(&user->pad, user->reading);
}

double sim_run(Checkup *checkup, unsigned steps, SimUser user) {
    double now = 0;
    for (checkup_start(checkup, steps, 0, now); checkup_is_running(checkup);) {
        const PadReading reading = sim_user_act(&user, &checkup->running, now);
        checkup_read(checkup, now, &reading);
        now = user.next_report;
    }
    return now;
}
