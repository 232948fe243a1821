// Slopes, springs and sliding walls. The polygons are checked as they were given, with none of the
// stage's own geometry.
#include "sim/level.h"
#include "support/check.h"

enum { HALF_ROOM = 400, MOST_POINTS = 14, TICKS = 200 };

static const double HAIR = 1e-4;

typedef struct {
    SrVec points[MOST_POINTS];
    int count;
} Polygon;

// Star-shaped, and so often concave. Half of them have whole corners, which meet exactly.
static Polygon random_polygon(Random *random, SrVec middle, double least, double most) {
    Polygon polygon = {.count = 5 + random_below(random, MOST_POINTS - 4)};
    const double grid = random_below(random, 2) ? 8 : 0x1p-30;
    for (int i = 0; i < polygon.count; i++) {
        const double angle = (i + random_between(random, 0, 0.6)) * 2 * SR_PI / polygon.count;
        const double radius = random_between(random, least, most);
        polygon.points[i] = (SrVec){grid * round((middle.x + radius * cos(angle)) / grid),
                                    grid * round((middle.y + radius * sin(angle)) / grid)};
    }
    return polygon;
}

static bool holds(const Polygon *polygon, SrVec at) {
    bool inside = false;
    for (int i = 0; i < polygon->count; i++) {
        const SrVec a = polygon->points[i];
        const SrVec b = polygon->points[(i + 1) % polygon->count];
        inside ^= (a.y > at.y) != (b.y > at.y) && at.x < lerp(a.x, b.x, (at.y - a.y) / (b.y - a.y));
    }
    return inside;
}

// Whether a side passes through the body, by the three axes that could part them.
static bool is_cut(const Polygon *polygon, const SrPlayerParams *body, SrVec middle) {
    const SrVec half = {body->width / 2 - HAIR, body->height / 2 - HAIR};
    for (int i = 0; i < polygon->count; i++) {
        const SrVec a = polygon->points[i];
        const SrVec b = polygon->points[(i + 1) % polygon->count];
        const SrVec way = {(b.x - a.x) / 2, (b.y - a.y) / 2};
        const SrVec to = {a.x + way.x - middle.x, a.y + way.y - middle.y};
        if (fabs(to.x) < half.x + fabs(way.x) && fabs(to.y) < half.y + fabs(way.y) &&
            fabs(to.x * way.y - to.y * way.x) < half.x * fabs(way.y) + half.y * fabs(way.x))
            return true;
    }
    return false;
}

static SrParams random_body(Random *random, int trial) {
    SrParams params = random_params(random);
    params.player.view = trial % 3 ? SR_VIEW_SIDE : SR_VIEW_TOP;
    params.player.width = 1 + random_below(random, 40);
    params.player.height = 1 + random_below(random, 40);
    if (trial % 2) {
        params.player.max_speed = sr_param_find("player.max_speed")->max;
        params.player.acceleration = sr_param_find("player.acceleration")->max;
        params.jump.gravity = sr_param_find("jump.gravity")->max;
    }
    return params;
}

static SrInput next_input(Random *random, SrInput held) {
    if (random_below(random, 12))
        return held;
    held.h = random_below(random, 3) - 1;
    held.v = random_below(random, 3) - 1;
    held.jump = random_below(random, 2);
    return held;
}

// The first is a cave of thin lines round the origin, and the rest are rocks in it.
enum { SHAPES = 6 };

static void build_cave(Stage *stage, Polygon shapes[SHAPES], Random random, double side) {
    stage_start(stage, (SrRect){-HALF_ROOM, -HALF_ROOM, HALF_ROOM, HALF_ROOM});
    for (int i = 0; i < SHAPES; i++) {
        const double angle = random_between(&random, 0, 2 * SR_PI);
        const SrVec middle = {170 * cos(angle), 170 * sin(angle)};
        Polygon *it = &shapes[i];
        *it = i ? random_polygon(&random, middle, 20, 90)
                : random_polygon(&random, (SrVec){0, 0}, 150, 390);
        for (int k = 0; k < it->count; k++)
            it->points[k].x *= side;
        for (int k = 0; i == 0 && k < it->count; k++)
            stage_add_line(stage, it->points[k], it->points[(k + 1) % it->count], BLOCK_SOLID, 1);
        if (i > 0)
            stage_add_polygon(stage, it->points, it->count, i == 1 ? BLOCK_ONE_WAY : BLOCK_SOLID,
                              1);
    }
    stage_finish(stage);
}

TEST(a_body_is_never_in_a_polygon_nor_through_one) {
    Random random = {1};
    Stage stage = {0};
    Polygon shapes[SHAPES];
    int on_slopes = 0;
    for (int trial = 0; trial < 900; trial++) {
        const SrParams params = random_body(&random, trial);
        build_cave(&stage, shapes, random, 1);
        SrPlayer player = body_at(&stage, &params.player, (SrVec){0, 0});
        SrInput input = {0};
        for (int tick = 0; tick < TICKS; tick++) {
            input = next_input(&random, input);
            const SrSides touched = body_step(&stage, &player, NULL, &params, input).touched;
            const SrVec middle = {player.x, player.y - params.player.height / 2};
            for (int i = 0; i < SHAPES; i++)
                if (i != 1 && (is_cut(&shapes[i], &params.player, middle) ||
                               holds(&shapes[i], middle) != (i == 0)))
                    fail_msg("trial %d, tick %d, shape %d", trial, tick, i);
            assert_true(body_fits(&stage, &params.player, feet_of(&player)));
            on_slopes += touched.upright.normal.x != 0;
        }
    }
    assert_true(on_slopes > 10000);
    stage_free(&stage);
}

TEST(left_mirrors_right) {
    Random random = {2};
    Stage stages[2] = {0};
    Polygon shapes[SHAPES];
    for (int trial = 0; trial < 300; trial++) {
        const SrParams params = random_body(&random, trial);
        build_cave(&stages[0], shapes, random, 1);
        build_cave(&stages[1], shapes, random, -1);
        SrPlayer right = body_at(&stages[0], &params.player, (SrVec){0, 0});
        SrInput input = {0};
        for (int tick = 0; tick < TICKS; tick++) {
            SrPlayer left = right;
            left.x *= -1;
            left.xspeed *= -1;
            left.touching[0].x *= -1;
            left.touching[1].x *= -1;
            input = next_input(&random, input);
            body_step(&stages[0], &right, NULL, &params, input);
            body_step(&stages[1], &left, NULL, &params, (SrInput){-input.h, input.v, input.jump});
            if (fabs(left.x + right.x) + fabs(left.y - right.y) > HAIR ||
                left.airborne != right.airborne)
                fail_msg("trial %d, tick %d", trial, tick);
        }
    }
    stage_free(&stages[0]);
    stage_free(&stages[1]);
}

enum { HILL_POINTS = 400 };

// Each stretch is a tile of its own: level, at 45 degrees, or anywhere between.
static void build_hills(Stage *stage, SrVec ground[HILL_POINTS], Random *random, int trial) {
    const BlockKind kind = trial % 4 == 3 ? BLOCK_ONE_WAY : BLOCK_SOLID;
    const double tile = trial % 2 ? 16 : random_between(random, 3, 60);
    const int middle = HILL_POINTS / 2;
    stage_start(stage, (SrRect){-middle * tile, -middle * tile, middle * tile, middle * tile});
    for (int i = 0; i < HILL_POINTS; i++) {
        const int shape = random_below(random, 4);
        const double slope = shape < 3 ? shape - 1 : random_between(random, -1, 1);
        ground[i] = (SrVec){(i - middle) * tile, i ? ground[i - 1].y + slope * tile : 0};
        if (i == 0)
            continue;
        const SrVec a = ground[i - 1];
        const SrVec b = ground[i];
        const double base = greater(a.y, b.y) + random_below(random, 2) * tile;
        if (base == lesser(a.y, b.y) || trial % 8 > 5)
            stage_add_line(stage, b, a, kind, 1);
        else
            stage_add_polygon(stage, (const SrVec[]){a, b, {b.x, base}, {a.x, base}}, 4, kind, 1);
    }
    stage_finish(stage);
}

static double highest_ground(const SrVec ground[HILL_POINTS], double left, double right) {
    double highest = HUGE_VAL;
    for (const SrVec *a = ground, *b = a + 1; b < ground + HILL_POINTS; a++, b++)
        for (int end = 0; end < 2 && b->x > left && a->x < right; end++) {
            const double x = clamp(end ? right : left, a->x, b->x);
            highest = lesser(highest, lerp(a->y, b->y, (x - a->x) / (b->x - a->x)));
        }
    return highest;
}

TEST(x_over_hills_is_x_on_the_flat_and_the_box_rests_on_the_highest_ground) {
    Random random = {3};
    Stage stage = {0};
    SrVec ground[HILL_POINTS];
    for (int trial = 0; trial < 160; trial++) {
        SrParams params = random_body(&random, trial % 5 ? 2 : 1);
        const double half = params.player.width / 2;
        build_hills(&stage, ground, &random, trial);
        SrPlayer player =
            body_at(&stage, &params.player, (SrVec){0, highest_ground(ground, -half, half)});
        SrPlayer flat = {0};
        SrInput input = {.h = trial % 3 ? 1 : -1};
        for (int tick = 0; tick < TICKS && fabs(flat.x) < stage.extent.right - 250; tick++) {
            input.h = next_input(&random, input).h;
            const double y = player.y;
            body_step(&stage, &player, NULL, &params, input);
            sr_player_step_on_floor(&flat, &params, input);
            if (player.x != flat.x || player.airborne)
                fail_msg("trial %d, tick %d", trial, tick);
            assert_near(player.y, highest_ground(ground, flat.x - half, flat.x + half), HAIR);
            assert_true(flat.xspeed != 0 || fabs(player.y - y) < 1e-9);
        }
    }
    stage_free(&stage);
}

// A floor at y = 0, and from x = 100 a face that rises 100 px over `run`, in ten pieces.
static Stage ramp(double run, BlockKind kind, double grip) {
    Stage stage = {0};
    stage_start(&stage, (SrRect){-2000, -2000, 2000, 100});
    stage_add(&stage, (Block){.box = {-2000, 0, 2000, 16}, BLOCK_SOLID, 1});
    for (int i = 0; i < 10; i++) {
        const double left = 100 + run * i / 10;
        const double right = 100 + run * (i + 1) / 10;
        stage_add_polygon(
            &stage, (const SrVec[]){{left, 0}, {left, -10 * i}, {right, -10 * (i + 1)}, {right, 0}},
            4, kind, grip);
    }
    stage_finish(&stage);
    return stage;
}

static SrPlayer after(const Stage *stage, const SrParams *params, SrVec feet, SrInput input,
                      int ticks) {
    SrPlayer player = body_at(stage, &params->player, feet);
    while (ticks-- > 0)
        body_step(stage, &player, NULL, params, input);
    return player;
}

TEST(a_face_past_45_degrees_is_a_wall_on_which_nothing_stands) {
    const SrParams params = tuned("player.width=12");
    Stage stage = ramp(99, BLOCK_SOLID, 1);
    SrPlayer player = after(&stage, &params, (SrVec){0, 0}, (SrInput){.h = 1}, 200);
    assert_near(player.x, 94, HAIR);
    assert_true(player.y == 0 && player.xspeed == 0);
    assert_near(player.touching[0].x, -100 / hypot(99, 100), 1e-9);
    player = body_at(&stage, &params.player, (SrVec){180, -120});
    for (int tick = 0; tick < 100; tick++) {
        body_step(&stage, &player, NULL, &params, (SrInput){0});
        assert_true(player.airborne || player.y == 0);
    }
    assert_near(player.x, 94, HAIR);
    stage_free(&stage);

    stage = ramp(99, BLOCK_ONE_WAY, 1);
    player = after(&stage, &params, (SrVec){180, -120}, (SrInput){0}, 100);
    assert_true(player.x == 180 && player.y == 0);
    stage_free(&stage);
}

TEST(two_steep_faces_that_wedge_a_body_let_it_jump) {
    const SrParams params = tuned("player.width=12");
    Stage stage = {0};
    stage_start(&stage, (SrRect){-100, -300, 100, 100});
    stage_add_line(&stage, (SrVec){-50, -100}, (SrVec){0, 0}, BLOCK_SOLID, 1);
    stage_add_line(&stage, (SrVec){0, 0}, (SrVec){50, -100}, BLOCK_SOLID, 1);
    stage_finish(&stage);
    SrPlayer player = after(&stage, &params, (SrVec){20, -150}, (SrInput){0}, 100);
    assert_near(player.y, -12, HAIR);
    assert_true(body_step(&stage, &player, NULL, &params, (SrInput){.jump = true}).jumped);
    stage_free(&stage);
}

TEST(a_one_way_slope_is_passed_from_below_and_with_down) {
    const SrParams params = tuned("player.width=12 jump.height=80");
    Stage stage = ramp(200, BLOCK_ONE_WAY, 1);
    assert_exactly(after(&stage, &params, (SrVec){400, 0}, (SrInput){.h = -1}, 200).y, 0);
    assert_near(after(&stage, &params, (SrVec){194, 0}, (SrInput){.jump = true}, 99).y, -50, HAIR);
    assert_exactly(after(&stage, &params, (SrVec){194, -50}, (SrInput){.v = 1}, 99).y, 0);
    stage_free(&stage);
}

TEST(a_slope_has_its_grip_its_normal_and_no_say_in_a_jumps_height) {
    const SrParams params = tuned("player.width=12 jump.height=80");
    Stage stage = ramp(200, BLOCK_SOLID, 0.25);
    SrPlayer player = body_at(&stage, &params.player, (SrVec){194, -45});
    assert_near(player.y, -50, HAIR);
    assert_exactly(body_control(&stage, &player, &params), 0.25);
    const SrHit ground = body_step(&stage, &player, NULL, &params, (SrInput){0}).touched.upright;
    assert_near(ground.normal.x, -1 / sqrt(5), 1e-9);
    assert_near(ground.normal.y, -2 / sqrt(5), 1e-9);
    player.xspeed = 4;
    body_step(&stage, &player, NULL, &params, (SrInput){.h = 1, .jump = true});
    assert_near(player.y, -50 - sr_jump_speed(&params.jump), HAIR);
    stage_free(&stage);
}

TEST(in_top_view_a_body_gathers_speed_along_a_wall_at_any_angle) {

    for (int trial = 0; trial < 72; trial++) {
        SrParams params = tuned("player.view=top");
        params.player.model = (SrModel)(trial % 3);
        const int degrees = trial * 5;
        const SrVec way = {sr_cos_deg(degrees), sr_sin_deg(degrees)};
        Stage stage = {0};
        stage_start(&stage, (SrRect){-5000, -5000, 5000, 5000});
        for (int i = -10; i < 290; i++) // a wall of tiles, 30 px to one side
            stage_add_line(
                &stage, (SrVec){16 * i * way.x - 30 * way.y, 16 * i * way.y + 30 * way.x},
                (SrVec){16 * (i + 1) * way.x - 30 * way.y, 16 * (i + 1) * way.y + 30 * way.x},
                BLOCK_SOLID, 1);
        stage_finish(&stage);
        const SrInput input = {sr_cos_deg(degrees + 45), sr_sin_deg(degrees + 45), false};
        const SrPlayer player = after(&stage, &params, (SrVec){0, 0}, input, 600);
        const double speed = dot((SrVec){player.xspeed, player.yspeed}, way);
        assert_true(speed >= params.player.max_speed * sqrt(0.5) &&
                    speed < params.player.max_speed + HAIR);
        stage_free(&stage);
    }
}

TEST(in_top_view_a_corner_holds_still_and_the_stages_edge_is_a_wall) {
    const SrParams params = tuned("player.view=top player.width=12");
    Stage stage = {0};
    stage_start(&stage, (SrRect){0, 0, 1000, 100});
    stage_finish(&stage);
    assert_true(after(&stage, &params, (SrVec){6, 100}, (SrInput){1, 1, false}, 300).x > 700);
    const SrPlayer player = after(&stage, &params, (SrVec){6, 50}, (SrInput){1, -1, false}, 900);
    assert_true(player.x == 994 && player.y == params.player.height);
    assert_true(player.xspeed == 0 && player.yspeed == 0);
    stage.rules = RULES_2;
    assert_true(after(&stage, &params, (SrVec){6, 100}, (SrInput){1, 1, false}, 300).x < 100);
    stage_free(&stage);
}

TEST(a_spring_sets_the_velocity_along_it_once_and_its_rise_is_not_cut) {
    const SrParams params = tuned("jump.gravity=0.5 jump.cut=4");
    Level level = {.stage = ramp(1, BLOCK_SURFACE, 1)};
    level_add_spring(&level, (SrRect){50, -40, 66, 0}, 90, 10);
    level_add_spring(&level, (SrRect){-300, 0, -300, 0}, 0, 12);
    stage_finish(&level.stage);
    SrPlayer player = body_at(&level.stage, &params.player, (SrVec){0, 0});
    while (!body_step(&level.stage, &player, NULL, &params, (SrInput){.h = 1}).spring)
        assert_true(player.x < 50);
    assert_true(player.yspeed == -10 && player.xspeed > 1);
    while (player.yspeed < 0)
        assert_false(body_step(&level.stage, &player, NULL, &params, (SrInput){0}).spring);
    assert_near(player.y, -95, HAIR); // 9.5 + 9 + ... + 0.5

    player = body_at(&level.stage, &params.player, (SrVec){-200, 0});
    while (!body_step(&level.stage, &player, NULL, &params, (SrInput){.h = -1}).spring)
        assert_true(player.x > -300);
    assert_true(player.xspeed == 12 && !player.airborne);
    level_free(&level);
}

TEST(a_start_is_moved_to_room_near_it_but_never_through_a_wall) {
    const SrParams params = tuned("player.width=12 player.height=22");
    Level level = {.tile = {16, 16}};
    Error error;
    stage_start(&level.stage, (SrRect){0, 0, 400, 200});
    stage_add(&level.stage, (Block){.box = {0, 100, 400, 200}, BLOCK_SOLID, 1});
    stage_add(&level.stage, (Block){.box = {0, 82, 200, 84}, BLOCK_SOLID, 1});
    stage_add(&level.stage, (Block){.box = {350, 90, 366, 100}, BLOCK_HAZARD, 1});
    stage_finish(&level.stage);
    level.start = (SrVec){100, 100};
    assert_false(level_check_start(&level, &params.player, &error));
    assert_contains(error.message, "100,100 has 400 x 16 px of room, and the body is 12 x 22");
    level.start.x = 185; // the roof is nearer than the way out
    assert_ok(level_check_start(&level, &params.player, &error), error);
    assert_exactly(level_entrant(&level, &params.player).x, 206);
    level.start = (SrVec){300, 116};
    assert_ok(level_check_start(&level, &params.player, &error), error);
    level.start.y = 190;
    assert_false(level_check_start(&level, &params.player, &error));
    assert_contains(error.message, "has 0 x 0 px");
    level.start = (SrVec){358, 100};
    assert_false(level_check_start(&level, &params.player, &error));
    assert_contains(error.message, "inside a hazard");
    level_free(&level);
}

RUN_TESTS(CASE(a_body_is_never_in_a_polygon_nor_through_one), CASE(left_mirrors_right),
          CASE(x_over_hills_is_x_on_the_flat_and_the_box_rests_on_the_highest_ground),
          CASE(a_face_past_45_degrees_is_a_wall_on_which_nothing_stands),
          CASE(two_steep_faces_that_wedge_a_body_let_it_jump),
          CASE(a_one_way_slope_is_passed_from_below_and_with_down),
          CASE(a_slope_has_its_grip_its_normal_and_no_say_in_a_jumps_height),
          CASE(in_top_view_a_body_gathers_speed_along_a_wall_at_any_angle),
          CASE(in_top_view_a_corner_holds_still_and_the_stages_edge_is_a_wall),
          CASE(a_spring_sets_the_velocity_along_it_once_and_its_rise_is_not_cut),
          CASE(a_start_is_moved_to_room_near_it_but_never_through_a_wall))
