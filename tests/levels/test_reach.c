#include "formats/preset.h"
#include "levels/exhaustive.h"
#include "sim/reach/search.h"

#include <string.h>

// Plays the proof as a ghost would.
static void assert_proved(const Reach *reach, int target) {
    Proof proof = {0};
    assert_true(reach_proof(reach, target, &proof));
    const SrParams *params = &reach->params;
    SrPlayer body = level_entrant(reach->level, &params->player);
    for (int tick = 0; tick < proof.ticks; tick++) {
        const Contacts contacts =
            body_step(&reach->level->stage, &body, NULL, params, proof.inputs[tick]);
        assert_false(contacts.hazard || contacts.pit);
    }
    if (target == REACH_GOAL) {
        assert_true(level_goal_reached(reach->level, &params->player, feet_of(&body)));
    } else {
        const Ledge *ledge = &reach->ledges.items[target];
        assert_false(body.airborne);
        assert_near(body.y, ledge_feet(&reach->ledges, target, body.x).y, 1e-5);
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
        ON_A_LATTICE "jump.fall=0.5 jump.max_fall=2",
        ON_A_LATTICE "player.view=top player.acceleration=2 player.width=3",
    };
    Random random = {15};
    Level level = {0};
    Reach reach = {0};
    int found = 0;
    int missed = 0;
    for (int room = 0; room < 42; room++) {
        const SrParams params = tuned(TUNINGS[room % COUNT_OF(TUNINGS)]);
        const bool top_view = params.player.view == SR_VIEW_TOP;
        random_room(&level, &random, 12, 9, 4, room % 2);
        reach_start(&reach, &level, &params);
        const bool is_exact = !top_view && room % 2 == 0;
        const Findings findings =
            search_exhaustively(&level, &reach.ledges, &params, is_exact ? 1.0 / 64 : 1);
        assert_true(findings.complete);
        while (count_missed(&reach, &findings) > 0 && !reach_work(&reach, 1000))
            continue;
        reach_work(&reach, 20000);
        missed += count_missed(&reach, &findings);
        for (int i = REACH_GOAL; i < reach.ledges.count; i++)
            if (reach_found(&reach, i)) {
                assert_true(!is_exact || (i == REACH_GOAL ? findings.goal : findings.ledges[i]));
                assert_proved(&reach, i);
                found++;
            }
    }
    print_message("found %d and missed %d\n", found, missed);
    assert_true(found > 120 && missed <= (found + missed) / 100);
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
        random_room(&level, &random, 20, 12, random_between(&random, 8, 64), room % 2);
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
    static const double DOORS[] = {21.99, 22, 22.01, 24};
    for (int i = 0; i < 2 * COUNT_OF(DOORS); i++) {
        const double door = DOORS[i / 2];
        const Level level = LEVEL(SOLID(100, 0, 116, 300), SOLID(100, 300 + door, 116, 600),
                                  SOLID(116, 500, 200, 600));
        assert_int_equal(
            count_reached(level, i % 2
                                     ? "player.view=top"
                                     : "player.view=top player.model=linear player.acceleration=4"),
            door < 22 ? 0 : 2);
    }
}

TEST(ledges_end_at_walls_and_low_ceilings_but_not_at_cracks) {
    Level level = LEVEL(SOLID(0, 0, 1000, 16), SOLID(0, 400, 300, 600), SOLID(304, 400, 600, 600),
                        SOLID(100, 368, 132, 400), SOLID(400, 16, 500, 380));
    const SrParams params = sr_params_default();
    Ledges ledges = {0};
    ledges_find(&ledges, &level.stage, &params.player);
    static const Ledge WANTED[] = {{368, 100, 132, 95, 137, 0},
                                   {400, 0, 100, 5, 95, 0},
                                   {400, 132, 400, 137, 395, 0},
                                   {400, 500, 600, 505, 605, 0}};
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
    level_add_goal(&level, (SrRect){900, 0, 900, 0});
    const SrParams params = sr_params_default();
    Reach whole = {0};
    Reach portioned = {0};
    reach_start(&whole, &level, &params);
    reach_finish(&whole);
    reach_start(&portioned, &level, &params);
    int calls = 0;
    for (int64_t before = 0; !reach_work(&portioned, 50); before = portioned.work, calls++)
        assert_true(portioned.work - before < 2000);
    assert_true(calls > 3);
    Proof proofs[2] = {{0}};
    assert_true(reach_proof(&whole, 1, &proofs[0]) && reach_proof(&portioned, 1, &proofs[1]));
    assert_int_equal(proofs[0].ticks, proofs[1].ticks);
    for (int i = 0; i < proofs[0].ticks; i++)
        assert_true(proofs[0].inputs[i].h == proofs[1].inputs[i].h &&
                    proofs[0].inputs[i].jump == proofs[1].inputs[i].jump);
    assert_false(reach_proof(&whole, REACH_GOAL, &proofs[0]));
    assert_true(reach_is_for(&whole, (SrParams[]){tuned("enemy.hspeed=3")}));
    assert_false(reach_is_for(&whole, (SrParams[]){tuned("jump.coyote=1")}));
    proof_free(&proofs[1]);
    reach_free(&whole);
    reach_free(&portioned);
    level_free(&level);
}

static SrParams preset(const char *name, const char *view) {
    Preset read;
    Error error;
    assert_ok(preset_read(path_in(TEST_ASSETS, "presets/%s.ini", name).text, NULL, &read, &error),
              error);
    read.params.player.view = tuned(view).player.view;
    return read.params;
}

static const char *const PRESETS[] = {"post", "heavy", "ice", "topdown", "celeste-like"};

// Frees the level.
static void assert_finished(Level *level, const SrParams *params) {
    Reach reach = {0};
    stage_finish(&level->stage);
    reach_start(&reach, level, params);
    while (!reach_found(&reach, REACH_GOAL) && !reach_work(&reach, 1000))
        continue;
    assert_proved(&reach, REACH_GOAL);
    reach_free(&reach);
    level_free(level);
}

// A wall from `a` to `b`, which are on one row or column; with a door anywhere in it, unless that
// is 0 wide.
static void add_wall(Level *level, Random *random, SrVec a, SrVec b, double door) {
    const SrVec way = {sign(b.x - a.x), sign(b.y - a.y)};
    const double at = random_between(random, 4, b.x - a.x + b.y - a.y - door - 4);
    const BlockKind kind = random_below(random, 4) ? BLOCK_SOLID : BLOCK_HAZARD;
    const SrRect halves[] = {
        {a.x, a.y, a.x + way.x * at + 4 * way.y, a.y + way.y * at + 4 * way.x},
        {a.x + way.x * (at + door), a.y + way.y * (at + door), b.x + 4 * way.y, b.y + 4 * way.x}};
    for (int i = 0; i < 2; i++)
        stage_add(&level->stage, (Block){.box = halves[i], kind, 1});
}

// Each cell has a door to its left or above it, so there is one way from the first to the last.
TEST(every_maze_is_solved_from_above) {
    enum { CELL = 96 };
    Random random = {17};
    for (int trial = 0; trial < 20; trial++) {
        const SrParams params = preset(PRESETS[trial % COUNT_OF(PRESETS)], "player.view=top");
        const int side = trial < 18 ? 6 : 60;
        const double spare = trial % 3 ? 8 : 0.5;
        Level level = {.tile = {16, 16}, .start = {40, 60}};
        stage_start(&level.stage, (SrRect){0, 0, side * CELL, side * CELL});
        for (int i = 1; i < side * side; i++) {
            const SrVec corner = {i % side * CELL, (i - i % side) / (double)side * CELL};
            const bool opens_left = corner.y == 0 || (corner.x > 0 && random_below(&random, 2));
            add_wall(&level, &random, corner, (SrVec){corner.x, corner.y + CELL},
                     opens_left ? params.player.height + spare : 0);
            add_wall(&level, &random, corner, (SrVec){corner.x + CELL, corner.y},
                     opens_left ? 0 : params.player.width + spare);
            const SrVec mid = {corner.x + 50, corner.y + 50};
            if (trial % 2 && trial < 18)
                stage_add_polygon(&level.stage,
                                  (const SrVec[]){{mid.x - 12, mid.y},
                                                  {mid.x, mid.y - 12},
                                                  {mid.x + 12, mid.y},
                                                  {mid.x, mid.y + 12}},
                                  4, BLOCK_SOLID, 1);
            else
                stage_add(&level.stage, (Block){.box = {mid.x - 30, mid.y, mid.x + 30, mid.y + 30},
                                                BLOCK_SURFACE,
                                                0.2});
        }
        level_add_goal(
            &level, (SrRect){side * CELL - 9, side * CELL - 9, side * CELL - 9, side * CELL - 9});
        assert_finished(&level, &params);
    }
}

// Each floor has a way up at alternate ends: a jump, a ramp or a spring. The goal is along the top
// one.
TEST(every_tower_is_climbed) {
    enum { WIDTH = 900 };
    Random random = {18};
    for (int trial = 0; trial < 20; trial++) {
        const SrParams params = preset(PRESETS[trial % COUNT_OF(PRESETS)], "player.view=side");
        Level level = {.tile = {16, 16}, .start = {WIDTH / 2.0, 0}};
        stage_start(&level.stage, (SrRect){0, -20000, WIDTH, 16});
        stage_add(&level.stage, (Block)SOLID(0, 0, WIDTH, 16));
        double y = 0;
        for (int storey = 0; storey < (trial < 15 ? 8 : 80); storey++) {
            const int way = random_below(&random, 3);
            const double rise = way ? 100 : 0.9 * params.jump.height;
            const double end = storey % 2 ? WIDTH : 0;
            const double in = storey % 2 ? -1 : 1;
            if (way == 1)
                stage_add_line(&level.stage, (SrVec){end + in * 200, y},
                               (SrVec){end + in * 40, y - rise}, BLOCK_ONE_WAY, 1);
            if (way == 2)
                level_add_spring(&level, (SrRect){end + in * 20 - 8, y - 4, end + in * 20 + 8, y},
                                 90, sqrt(2 * params.jump.gravity * 1.3 * rise));
            y -= rise;
            stage_add_line(&level.stage, (SrVec){end, y}, (SrVec){end + in * 230, y}, BLOCK_ONE_WAY,
                           1);
            stage_add_line(&level.stage, (SrVec){end + in * 230, y}, (SrVec){WIDTH - end, y},
                           BLOCK_SOLID, 1);
        }
        const double x = random_between(&random, 0, WIDTH);
        level_add_goal(&level, (SrRect){x, y - 1, x, y - 1});
        assert_finished(&level, &params);
    }
}

TEST(from_above_a_spring_is_gone_round_or_ridden_but_not_forced) {
    const SrParams params = tuned("player.view=top");
    for (int trial = 0; trial < 3; trial++) {
        Level level = LEVEL(SOLID(0, 0, 1000, 300), SOLID(0, 420, 1000, 600));
        level_add_spring(&level, (SrRect){300, trial ? 300 : 340, 316, 420}, trial == 1 ? 0 : 180,
                         12);
        level_add_goal(&level, (SrRect){900, 400, 916, 416});
        if (trial < 2) {
            assert_finished(&level, &params);
            continue;
        }
        Reach reach = {0};
        stage_finish(&level.stage);
        reach_start(&reach, &level, &params);
        reach_finish(&reach);
        assert_true(!reach_found(&reach, REACH_GOAL) && reach.ran_out);
        reach_free(&reach);
        level_free(&level);
    }
}

TEST(a_slope_is_a_ledge_and_a_slanted_roof_ends_one_where_the_head_meets_it) {
    Level level =
        LEVEL(SOLID(0, 400, 1000, 600), {.box = {100, 350, 200, 400}, BLOCK_SOLID, 1, {-50, 0}},
              {.box = {200, 300, 300, 400}, BLOCK_SOLID, 1, {-50, 0}},
              {.box = {500, 0, 900, 400}, BLOCK_SOLID, 1, {0, 400}},
              {.box = {400, 500, 450, 520}, BLOCK_SOLID, 1, {20, 0}});
    const SrParams params = tuned("player.width=10 player.height=20");
    Ledges ledges = {0};
    ledges_find(&ledges, &level.stage, &params.player);
    static const Ledge WANTED[] = {{0, 500, 900, 495, 905, 0},
                                   {400, 0, 100, 5, 95, 0},
                                   {400, 100, 300, 95, 305, -0.5},
                                   {400, 300, 880, 305, 875, 0},
                                   {400, 900, 1000, 905, 995, 0}};
    assert_int_equal(ledges.count, COUNT_OF(WANTED));
    assert_memory_equal(ledges.items, WANTED, sizeof WANTED);
    assert_int_equal(ledge_under(&ledges, (SrVec){195, 350}), 2);
    assert_int_equal(ledge_under(&ledges, (SrVec){195, 352}), -1);
    assert_int_equal(ledge_near(&ledges, (SrVec){200, 345}, 10), 2);
    ledges_free(&ledges);
    level_free(&level);
}

TEST(nothing_is_reached_from_a_start_with_no_room) {
    assert_int_equal(count_reached(LEVEL(SOLID(0, 400, 1000, 600), SOLID(0, 380, 1000, 384)), ""),
                     0);
}

TEST(the_two_sides_of_a_peak_are_two_ledges) {
    const Level level = LEVEL({.box = {0, 380, 100, 420}, BLOCK_SOLID, 1, {-20, 0}},
                              {.box = {100, 380, 200, 420}, BLOCK_SOLID, 1, {20, 0}});
    assert_int_equal(count_reached(level, ""), 2);
}

// The body is 10 px wide, so its corner is on the wall.
TEST(from_above_a_start_against_a_slanted_wall_steps_away_first) {
    const SrParams params = tuned("player.view=top");
    for (int side = -1; side <= 1; side += 2) {
        Level level = LEVEL({.box = {300, 300, 400, 400}, BLOCK_SOLID, 1, {side * 100, 0}});
        level.start = (SrVec){350 + side * 5.5, 350.5};
        level_add_goal(&level, (SrRect){900, 500, 916, 516});
        assert_finished(&level, &params);
    }
}

TEST(the_estimate_of_range_takes_in_the_longest_jump_and_little_more) {
    static const char *const TUNINGS[] = {"jump.coyote=0", "jump.coyote=0 jump.fall=0.2",
                                          "jump.coyote=0 jump.fall=4 jump.max_fall=32",
                                          "jump.coyote=0 jump.max_fall=1"};
    for (int i = 0; i < 2 * COUNT_OF(TUNINGS); i++) {
        const SrParams params = tuned(TUNINGS[i / 2]);
        SrPlayer flown = {.xspeed = params.player.max_speed};
        do
            sr_player_step_on_floor(&flown, &params, (SrInput){.h = 1, .jump = true});
        while (flown.airborne);
        Level level = gap(flown.x * (i % 2 ? 1.15 : 1), 1);
        Reach reach = {0};
        reach_start(&reach, &level, &params);
        reach.search->arrivals[0] = 0; // its own ledge
        const Node edge = {.body = {.x = 100, .y = 400, .xspeed = params.player.max_speed}};
        assert_int_equal(range_of(&reach, &edge) == RANGE_IN, i % 2 == 0);
        reach_free(&reach);
        level_free(&level);
    }
}

RUN_TESTS(CASE(it_finds_what_an_exhaustive_search_does_and_nothing_else),
          CASE(whatever_the_tuning_all_that_is_reached_is_proved),
          CASE(a_jump_of_height_h_reaches_h_and_no_higher),
          CASE(a_gap_is_crossed_to_within_a_pixel_of_the_longest_jump),
          CASE(platforms_are_dropped_through_and_hazards_bar_the_way),
          CASE(from_above_a_doorway_must_be_as_wide_as_the_body),
          CASE(ledges_end_at_walls_and_low_ceilings_but_not_at_cracks),
          CASE(small_portions_stay_small_and_find_the_same_way),
          CASE(every_maze_is_solved_from_above), CASE(every_tower_is_climbed),
          CASE(from_above_a_spring_is_gone_round_or_ridden_but_not_forced),
          CASE(a_slope_is_a_ledge_and_a_slanted_roof_ends_one_where_the_head_meets_it),
          CASE(nothing_is_reached_from_a_start_with_no_room),
          CASE(the_two_sides_of_a_peak_are_two_ledges),
          CASE(from_above_a_start_against_a_slanted_wall_steps_away_first),
          CASE(the_estimate_of_range_takes_in_the_longest_jump_and_little_more))
