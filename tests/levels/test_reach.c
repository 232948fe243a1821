#include "levels/exhaustive.h"

#include <string.h>

// Plays the proof as a ghost would.
static void assert_proved(const Reach *reach, int target) {
    Proof proof = {0};
    assert_true(reach_proof(reach, target, &proof));
    const SrParams *params = &reach->params;
    SrPlayer body = level_entrant(reach->level, &params->player);
    for (int tick = 0; tick < proof.ticks; tick++) {
        const Contacts contacts = body_step(&reach->level->stage, &body, NULL, params,
                                            input_resolve(proof.inputs[tick], params));
        assert_false(contacts.hazard || contacts.pit);
    }
    if (target == REACH_GOAL) {
        assert_true(level_goal_reached(reach->level, &params->player, feet_of(&body)));
    } else {
        const Ledge *ledge = &reach->ledges.items[target];
        assert_false(body.airborne);
        assert_exactly(body.y, ledge->y);
        assert_near(body.x, clamp(body.x, ledge->left, ledge->right),
                    params->player.width / 2 + 1e-9);
    }
    proof_free(&proof);
}

static int count_missed(const Reach *reach, const Findings *findings) {
    int missed = findings->goal && !reach_found(reach, REACH_GOAL);
    for (int i = 0; i < reach->ledges.count; i++)
        missed += findings->ledges[i] && !reach_found(reach, i);
    return missed;
}

#define ON_A_LATTICE                                                                               \
    "player.model=linear player.acceleration=1 player.width=4 player.height=5 jump.gravity=1 "     \
    "jump.max_fall=4 jump.buffer=0 jump.coyote=2 player.max_speed=2 jump.height=8 "

TEST(it_finds_what_an_exhaustive_search_does_and_nothing_else) {
    static const char *const TUNINGS[] = {
        ON_A_LATTICE,
        ON_A_LATTICE "jump.height=12.5 player.max_speed=1 jump.coyote=0",
        ON_A_LATTICE "player.max_speed=3 jump.air_control=0",
        ON_A_LATTICE "jump.height=4.5 jump.air_jumps=1",
        ON_A_LATTICE "jump.height=9 jump.gravity=2 player.max_speed=3 jump.variable=off",
    };
    Random random = {15};
    Level level = {0};
    Reach reach = {0};
    int found = 0;
    int missed = 0;
    for (int room = 0; room < 40; room++) {
        const SrParams params = tuned(TUNINGS[room % COUNT_OF(TUNINGS)]);
        random_room(&level, &random, 12, 9, 4);
        reach_start(&reach, &level, &params);
        const Findings findings = search_exhaustively(&level, &reach.ledges, &params, 1.0 / 64);
        assert_true(findings.complete);
        while (count_missed(&reach, &findings) > 0 && !reach_work(&reach, 1000))
            continue;
        reach_work(&reach, 20000);
        missed += count_missed(&reach, &findings);
        for (int i = REACH_GOAL; i < reach.ledges.count; i++)
            if (reach_found(&reach, i)) {
                assert_true(i == REACH_GOAL ? findings.goal : findings.ledges[i]);
                assert_proved(&reach, i);
                found++;
            }
    }
    print_message("found %d and missed %d\n", found, missed);
    assert_true(found > 150 && missed <= (found + missed) / 100);
    reach_free(&reach);
    level_free(&level);
}

TEST(whatever_the_tuning_all_that_is_reached_is_proved) {
    Random random = {16};
    Level level = {0};
    Reach reach = {0};
    int proved = 0;
    for (int room = 0; room < 100; room++) {
        const SrParams params = random_params(&random);
        random_room(&level, &random, 20, 12, random_between(&random, 8, 64));
        reach_start(&reach, &level, &params);
        reach_work(&reach, 15000);
        for (int i = REACH_GOAL; i < reach.ledges.count; i++)
            if (reach_found(&reach, i)) {
                assert_proved(&reach, i);
                proved++;
            }
    }
    assert_true(proved > 300);
    reach_free(&reach);
    level_free(&level);
}

// The start is at (20, 400).
static Level level_of(const Block *blocks, int count) {
    Level level = {.tile = {16, 16}, .start = {20, 400}};
    stage_start(&level.stage, (SrRect){0, 0, 1000, 600});
    for (int i = 0; i < count; i++)
        stage_add(&level.stage, blocks[i]);
    stage_finish(&level.stage);
    return level;
}

#define LEVEL(...) level_of((const Block[]){__VA_ARGS__}, COUNT_OF(((const Block[]){__VA_ARGS__})))
#define SOLID(...)                                                                                 \
    { .box = {__VA_ARGS__}, BLOCK_SOLID, 1 }

// Frees the level.
static int count_reached(Level level, const char *tuning) {
    const SrParams params = tuned(tuning);
    Reach reach = {0};
    reach_start(&reach, &level, &params);
    reach_finish(&reach);
    const int reached = reach.reached;
    reach_free(&reach);
    level_free(&level);
    return reached;
}

static Level step_up(double height) {
    return LEVEL(SOLID(0, 400, 100, 600), SOLID(100, 400 - height, 1000, 600));
}

TEST(a_jump_of_height_h_reaches_h_and_no_higher) {
    assert_int_equal(count_reached(step_up(64), "jump.height=64"), 2);
    assert_int_equal(count_reached(step_up(64.01), "jump.height=64"), 1);
    assert_int_equal(count_reached(step_up(127), "jump.height=64 jump.air_jumps=1"), 2);
    assert_int_equal(count_reached(step_up(300), "jump.height=300 jump.gravity=0.02"), 2);
}

static Level gap(double width, double grip) {
    return LEVEL({.box = {0, 400, 100, 600}, BLOCK_SOLID, grip},
                 SOLID(100 + width, 400, 1000, 600));
}

// This jump is back at its own level after 20 ticks, and the next moves along x before it falls.
// Each is 4 px, and the feet may begin and end just under half a body, 5 px, beyond the edges.
#define SQUARE                                                                                     \
    "player.model=linear player.acceleration=0.5 jump.gravity=1 jump.height=50 jump.max_fall=32 "

TEST(a_gap_is_crossed_to_within_a_pixel_of_the_longest_jump) {
    const double longest = 4 * (20 + 1) + 2 * 5;
    assert_int_equal(count_reached(gap(longest - 1, 1), SQUARE "jump.coyote=0"), 2);
    assert_int_equal(count_reached(gap(longest, 1), SQUARE "jump.coyote=0"), 1);
    assert_int_equal(count_reached(gap(longest + 4, 1), SQUARE "jump.coyote=4"), 2);
    // On ice the run-up is too short for top speed, and there is no making it up in the air.
    assert_int_equal(count_reached(gap(80, 1), SQUARE "jump.air_control=0"), 2);
    assert_int_equal(count_reached(gap(80, 0.01), SQUARE "jump.air_control=0"), 1);
}

TEST(platforms_are_dropped_through_and_hazards_bar_the_way) {
    assert_int_equal(
        count_reached(
            LEVEL({.box = {0, 400, 1000, 416}, BLOCK_ONE_WAY, 1}, SOLID(0, 590, 1000, 600)), ""),
        2);
    assert_int_equal(
        count_reached(
            LEVEL(SOLID(0, 400, 1000, 600), {.box = {200, 384, 250, 400}, BLOCK_HAZARD, 1}), ""),
        2);
    assert_int_equal(
        count_reached(
            LEVEL(SOLID(0, 400, 1000, 600), {.box = {200, 384, 500, 400}, BLOCK_HAZARD, 1}), ""),
        1);
}

TEST(from_above_a_doorway_must_be_as_wide_as_the_body) {
    for (int door = 20; door <= 24; door += 4) {
        const Level level = LEVEL(SOLID(100, 0, 116, 300), SOLID(100, 300 + door, 116, 600),
                                  SOLID(116, 500, 200, 600));
        assert_int_equal(count_reached(level, "player.view=top"), door < 22 ? 0 : 2);
    }
}

TEST(ledges_end_at_walls_and_low_ceilings_but_not_at_cracks) {
    Level level = LEVEL(SOLID(0, 0, 1000, 16), SOLID(0, 400, 300, 600), SOLID(304, 400, 600, 600),
                        SOLID(100, 368, 132, 400), SOLID(400, 16, 500, 380));
    const SrParams params = sr_params_default();
    Ledges ledges = {0};
    ledges_find(&ledges, &level.stage, &params.player);
    static const Ledge WANTED[] = {{368, 100, 132, 95, 137},
                                   {400, 0, 100, 5, 95},
                                   {400, 132, 400, 137, 395},
                                   {400, 500, 600, 505, 605}};
    assert_int_equal(ledges.count, COUNT_OF(WANTED));
    assert_memory_equal(ledges.items, WANTED, sizeof WANTED);
    assert_int_equal(ledge_under(&ledges, (SrVec){302, 400}), 2);
    assert_int_equal(ledge_under(&ledges, (SrVec){450, 400}), -1);
    assert_int_equal(ledge_near(&ledges, (SrVec){98, 380}, 30), 0);
    assert_int_equal(ledge_near(&ledges, (SrVec){98, 390}, 30), 1);
    assert_int_equal(ledge_near(&ledges, (SrVec){700, 400}, 30), -1);
    ledges_free(&ledges);
    level_free(&level);
}

TEST(small_portions_stay_small_and_find_the_same_way) {
    Level level = gap(150, 1);
    const SrParams params = sr_params_default();
    Reach whole = {0};
    Reach portioned = {0};
    reach_start(&whole, &level, &params);
    reach_finish(&whole);
    reach_start(&portioned, &level, &params);
    int calls = 0;
    for (int64_t before = 0; !reach_work(&portioned, 50); before = portioned.work, calls++)
        assert_true(portioned.work - before < 500);
    assert_true(calls > 3);
    Proof proofs[2] = {{0}};
    assert_true(reach_proof(&whole, 1, &proofs[0]) && reach_proof(&portioned, 1, &proofs[1]));
    assert_int_equal(proofs[0].ticks, proofs[1].ticks);
    assert_memory_equal(proofs[0].inputs, proofs[1].inputs,
                        (size_t)proofs[0].ticks * sizeof(TickInput));
    assert_false(reach_proof(&whole, REACH_GOAL, &proofs[0]));
    assert_true(reach_is_for(&whole, (SrParams[]){tuned("enemy.hspeed=3")}));
    assert_false(reach_is_for(&whole, (SrParams[]){tuned("jump.coyote=1")}));
    proof_free(&proofs[1]);
    reach_free(&whole);
    reach_free(&portioned);
    level_free(&level);
}

RUN_TESTS(CASE(it_finds_what_an_exhaustive_search_does_and_nothing_else),
          CASE(whatever_the_tuning_all_that_is_reached_is_proved),
          CASE(a_jump_of_height_h_reaches_h_and_no_higher),
          CASE(a_gap_is_crossed_to_within_a_pixel_of_the_longest_jump),
          CASE(platforms_are_dropped_through_and_hazards_bar_the_way),
          CASE(from_above_a_doorway_must_be_as_wide_as_the_body),
          CASE(ledges_end_at_walls_and_low_ceilings_but_not_at_cracks),
          CASE(small_portions_stay_small_and_find_the_same_way))
