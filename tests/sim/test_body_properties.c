// What holds for every room, body and tuning.
#include "sim/body.h"
#include "support/check.h"

enum { HALF_ROOM = 400, TICKS = 300 };

static const double ROUNDING = 1e-9;

static double spread_between(Random *random, double low, double high) {
    return exp(random_between(random, log(low), log(high)));
}

// Half of them have the highest speeds that there are.
static SrParams random_body(Random *random, int trial) {
    SrParams params = random_params(random);
    params.player.view = trial % 3 ? SR_VIEW_SIDE : SR_VIEW_TOP;
    params.player.width = spread_between(random, 1, 90);
    params.player.height = spread_between(random, 1, 90);
    if (trial % 2) {
        params.player.max_speed = sr_param_find("player.max_speed")->max;
        params.player.acceleration = sr_param_find("player.acceleration")->max;
        params.jump.max_fall = sr_param_find("jump.max_fall")->max;
        params.jump.gravity = sr_param_find("jump.gravity")->max;
        params.jump.height = 500;
    }
    return params;
}

// From slivers to slabs, or hundreds of specks. `side` is -1 for the same room seen in a mirror.
static void build_room(Stage *stage, Random random, int kinds, double side) {
    const bool specks = random_below(&random, 8) == 0;
    stage_start(stage, (SrRect){-HALF_ROOM, -HALF_ROOM, HALF_ROOM, HALF_ROOM});
    stage_add(stage,
              (Block){.box = {-HALF_ROOM, HALF_ROOM - 1, HALF_ROOM, HALF_ROOM}, BLOCK_SOLID, 1});
    for (int i = 0; i < (specks ? 300 : 40); i++) {
        const double x = side * random_between(&random, -HALF_ROOM, HALF_ROOM);
        const double y = random_between(&random, -HALF_ROOM, HALF_ROOM - 100);
        const double half_width = spread_between(&random, 0.01, specks ? 1 : 120);
        const double height = spread_between(&random, 0.01, specks ? 1 : 100);
        const BlockKind kind = (BlockKind)random_below(&random, kinds);
        const double grip = random_below(&random, 4) ? 1 : random_between(&random, 0, 2);
        stage_add(stage,
                  (Block){.box = {x - half_width, y, x + half_width, y + height}, kind, grip});
    }
    stage_finish(stage);
}

static SrInput next_input(Random *random, SrInput held) {
    if (random_below(random, 12))
        return held;
    held.h = random_below(random, 3) - 1;
    held.v = random_between(random, -1, 1);
    held.jump = random_below(random, 2);
    return held;
}

// Whether the body enters a solid on a straight way along one axis, by testing every block.
static bool enters_solid(const Stage *stage, const SrPlayerParams *body, SrVec from, SrVec to) {
    const SrRect swept = {lesser(from.x, to.x) - body->width / 2,
                          lesser(from.y, to.y) - body->height,
                          greater(from.x, to.x) + body->width / 2, greater(from.y, to.y)};
    for (const Block *it = stage->blocks; it < stage->blocks + stage->block_count; it++)
        if (it->kind == BLOCK_SOLID && swept.right > it->box.left + ROUNDING &&
            swept.left < it->box.right - ROUNDING && swept.bottom > it->box.top + ROUNDING &&
            swept.top < it->box.bottom - ROUNDING)
            return true;
    return false;
}

static SrPlayer random_entrant(const Stage *stage, const SrParams *params, Random *random) {
    const double x = random_between(random, -HALF_ROOM, HALF_ROOM);
    const double y = random_between(random, -HALF_ROOM, HALF_ROOM);
    return body_at(stage, &params->player, (SrVec){x, y});
}

TEST(a_body_is_never_in_a_solid_nor_through_one_and_stops_flush) {
    Random random = {1};
    Stage stage = {0};
    int stops = 0;
    for (int trial = 0; trial < 600; trial++) {
        const SrParams params = random_body(&random, trial);
        const SrPlayerParams *body = &params.player;
        build_room(&stage, random, 2, 1);
        SrPlayer player = random_entrant(&stage, &params, &random);
        SrInput input = {0};
        for (int tick = 0; tick < TICKS; tick++) {
            input = next_input(&random, input);
            const SrVec from = feet_of(&player);
            const SrSides touched = body_step(&stage, &player, NULL, &params, input).touched;
            const SrVec to = feet_of(&player);
            // Onto a ledge, the order is up and then along.
            const bool lifted =
                player.peaked && to.y < from.y + player.yspeed - ROUNDING && to.y < from.y;
            const SrVec corner = lifted ? (SrVec){from.x, to.y} : (SrVec){to.x, from.y};
            assert_false(enters_solid(&stage, body, from, corner));
            assert_false(enters_solid(&stage, body, corner, to));
            const double to_wall = HALF_ROOM - body->width / 2 - fabs(to.x);
            assert_true(to_wall >= 0);
            if (lifted || touched.across.normal.x == 0)
                continue;
            const SrVec further = {to.x + touched.across.normal.x * -1e-6, from.y};
            assert_true(player.xspeed == 0 &&
                        (touched.across.normal.x > 0 ? touched.left : touched.right));
            assert_true(to_wall == 0 || enters_solid(&stage, body, corner, further));
            stops++;
        }
    }
    assert_true(stops > 10000);
    stage_free(&stage);
}

TEST(a_change_of_size_or_view_never_leaves_a_body_in_a_solid) {
    Random random = {2};
    Stage stage = {0};
    for (int trial = 0; trial < 300; trial++) {
        SrParams params = random_body(&random, trial);
        build_room(&stage, random, BLOCK_KINDS, 1);
        SrPlayer player = random_entrant(&stage, &params, &random);
        SrVec safe = feet_of(&player);
        SrInput input = {0};
        for (int tick = 0; tick < TICKS; tick++) {
            if (tick % 10 == 0)
                params = random_body(&random, random_below(&random, 6));
            input = next_input(&random, input);
            body_step(&stage, &player, &safe, &params, input);
            assert_false(enters_solid(&stage, &params.player, feet_of(&player), feet_of(&player)));
        }
    }
    stage_free(&stage);
}

TEST(left_mirrors_right) {
    Random random = {3};
    Stage stage = {0};
    Stage mirrored = {0};
    for (int trial = 0; trial < 600; trial++) {
        const SrParams params = random_body(&random, trial);
        build_room(&stage, random, BLOCK_KINDS, 1);
        build_room(&mirrored, random, BLOCK_KINDS, -1);
        SrPlayer right = random_entrant(&stage, &params, &random);
        SrPlayer left = right;
        left.x = -right.x;
        SrVec safe[] = {feet_of(&right), feet_of(&left)};
        SrInput input = {0};
        for (int tick = 0; tick < TICKS; tick++) {
            input = next_input(&random, input);
            const Contacts one = body_step(&stage, &right, &safe[0], &params, input);
            const Contacts other = body_step(&mirrored, &left, &safe[1], &params,
                                             (SrInput){-input.h, input.v, input.jump});
            assert_true(left.x == -right.x && left.y == right.y && left.xspeed == -right.xspeed);
            assert_true(one.touched.left == other.touched.right && one.hazard == other.hazard);
        }
    }
    stage_free(&stage);
    stage_free(&mirrored);
}

// Jumps from the foot of a wall while pushing at it, or from under a platform.
static bool gets_onto(const SrParams *params, double floor, double height, BlockKind kind) {
    const double edge = kind == BLOCK_SOLID ? params->player.width / 2 : -1e5;
    Stage stage = {0};
    stage_start(&stage, (SrRect){-1e6, floor - 5000, 1e6, floor + 16});
    stage_add(&stage, (Block){.box = {-1e6, floor, 1e6, floor + 16}, BLOCK_SOLID, 1});
    stage_add(&stage, (Block){.box = {edge, floor - height, 1e6, floor}, kind, 1});
    stage_finish(&stage);
    SrPlayer player = {.y = floor};
    do
        body_step(&stage, &player, NULL, params, (SrInput){.h = 1, .jump = true});
    while (player.airborne);
    stage_free(&stage);
    return player.y == floor - height;
}

TEST(a_jump_of_height_h_gets_onto_a_ledge_h_up_and_no_higher) {
    Random random = {4};
    for (int trial = 0; trial < 400; trial++) {
        SrParams params = trial < 100 ? sr_params_default() : random_body(&random, 2);
        params.player.view = SR_VIEW_SIDE;
        params.jump.air_control = greater(params.jump.air_control, 0.05);
        if (trial < 100)
            params.jump.height = 4 + trial;
        if (trial >= 300) {
            const SrParam *height = sr_param_find("jump.height");
            const SrParam *gravity = sr_param_find("jump.gravity");
            params.jump.height = spread_between(&random, height->min, height->max);
            params.jump.gravity = spread_between(&random, gravity->min, gravity->max);
        }
        const double floor = random_between(&random, -1e4, 1e4);
        const BlockKind kind = trial % 2 ? BLOCK_SOLID : BLOCK_ONE_WAY;
        assert_true(gets_onto(&params, floor, params.jump.height, kind));
        assert_false(gets_onto(&params, floor, params.jump.height + 0.001, kind));
    }
}

TEST(a_level_floor_in_pieces_is_the_flat_floor) {
    Random random = {5};
    Stage tiled = {0};
    stage_start(&tiled, (SrRect){-32000, -100, 32000, 16});
    for (int x = -32000; x < 32000; x += 16)
        stage_add(&tiled, (Block){.box = {x, 0, x + 16, 16}, BLOCK_SOLID, 1});
    stage_finish(&tiled);
    for (int trial = 0; trial < 200; trial++) {
        SrParams params = random_body(&random, trial);
        params.player.view = SR_VIEW_SIDE;
        SrPlayer plain = {0};
        SrPlayer players[2] = {0};
        SrInput input = {0};
        for (int tick = 0; tick < TICKS; tick++) {
            input = next_input(&random, input);
            sr_player_step_on_floor(&plain, &params, input);
            body_step(&tiled, &players[0], NULL, &params, input);
            body_step(&(Stage){0}, &players[1], NULL, &params, input);
            for (int i = 0; i < COUNT_OF(players); i++)
                assert_true(players[i].x == plain.x && players[i].y == plain.y);
        }
    }
    stage_free(&tiled);
}

RUN_TESTS(CASE(a_body_is_never_in_a_solid_nor_through_one_and_stops_flush),
          CASE(a_change_of_size_or_view_never_leaves_a_body_in_a_solid), CASE(left_mirrors_right),
          CASE(a_jump_of_height_h_gets_onto_a_ledge_h_up_and_no_higher),
          CASE(a_level_floor_in_pieces_is_the_flat_floor))
