// One example of each thing that a body can meet.
#include "sim/arena/platforms.h"
#include "sim/body.h"
#include "support/check.h"

#define STEADY "player.model=linear player.max_speed=3 player.acceleration=3 "

static const SrInput RIGHT = {.h = 1};

// 1,000 px wide, with ground at y = 300 from the left wall to x = 500, and then `extra`.
static Stage room_with(Block extra) {
    Stage stage = {0};
    stage_start(&stage, (SrRect){0, 0, 1000, 320});
    stage_add(&stage, (Block){.box = {0, 300, 500, 320}, BLOCK_SOLID, 1});
    stage_add(&stage, extra);
    stage_finish(&stage);
    return stage;
}

// Returns the last tick's contacts.
static Contacts hold(const Stage *stage, SrPlayer *player, const SrParams *params, SrInput input,
                     int ticks) {
    Contacts contacts = {0};
    for (int tick = 0; tick < ticks; tick++)
        contacts = body_step(stage, player, NULL, params, input);
    return contacts;
}

TEST(walls_and_ceilings_stop_a_body_of_its_own_size) {
    const SrParams params = tuned(STEADY "player.width=30 player.height=40");
    Stage stage = room_with((Block){.box = {200, 0, 216, 250}, BLOCK_SOLID, 1});
    SrPlayer player = {.x = 100, .y = 300};
    assert_true(hold(&stage, &player, &params, (SrInput){.h = -1}, 40).touched.left);
    assert_true(player.x == 15 && player.xspeed == 0);
    player.x = 208;
    assert_true(hold(&stage, &player, &params, (SrInput){.jump = true}, 2).touched.above);
    assert_true(player.y == 290 && player.yspeed == 0 && player.airborne);
    const SrParams tall = tuned(STEADY "player.height=51");
    player = (SrPlayer){.x = 100, .y = 300};
    assert_true(hold(&stage, &player, &tall, RIGHT, 40).touched.right);
    assert_exactly(player.x, 195);
    stage_free(&stage);
}

TEST(a_platform_holds_unless_the_stick_is_nearly_straight_down) {
    const SrParams params = sr_params_default();
    Stage stage = room_with((Block){.box = {100, 250, 200, 266}, BLOCK_ONE_WAY, 1});
    SrPlayer player = {.x = 150, .y = 300};
    hold(&stage, &player, &params, (SrInput){.jump = true}, 60);
    assert_exactly(player.y, 250);
    hold(&stage, &player, &params, (SrInput){.v = 0.84}, 60);
    assert_exactly(player.y, 250);
    hold(&stage, &player, &params, (SrInput){.v = 0.85}, 60);
    assert_exactly(player.y, 300);
    const SrParams top = tuned(STEADY "player.view=top");
    player.y = 200;
    assert_true(hold(&stage, &player, &top, (SrInput){.v = 0.8}, 60).touched.below);
    assert_exactly(player.y, 300);
    assert_true(hold(&stage, &player, &top, (SrInput){.v = -1}, 200).touched.above);
    assert_exactly(player.y, 22);
    stage_free(&stage);
}

TEST(no_fall_passes_through_a_platform) {
    const Arena arena = {{{0, 332, STAGE_WIDTH}, {300, 200, 40}}, 2};
    const SrParams params = tuned("player.max_speed=32 jump.max_fall=32 jump.air_control=0");
    Stage stage = {0};
    arena_build_stage(&arena, &stage);
    for (int offset = 1; offset < 32; offset++) {
        // On a diagonal that meets the platform's middle, between two steps that both miss it.
        SrPlayer player = {.x = 320 - 64 - offset,
                           .y = 200 - 64 - offset,
                           .xspeed = 32,
                           .yspeed = 32,
                           .airborne = true};
        while (player.airborne)
            body_step(&stage, &player, NULL, &params, (SrInput){0});
        assert_exactly(player.y, 200);
    }
    stage_free(&stage);
}

TEST(grip_scales_drive_and_braking_on_it_and_not_above_it) {
    const struct {
        const char *view;
        Block ice;
    } rows[] = {{"side", {.box = {500, 300, 900, 320}, BLOCK_SOLID, 0.25}},
                {"side", {.box = {500, 300, 900, 301}, BLOCK_ONE_WAY, 0.25}},
                {"top", {.box = {500, 200, 900, 320}, BLOCK_SURFACE, 0.25}}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        char settings[96];
        FORMAT(settings, "player.model=linear player.acceleration=1 player.view=%s", rows[i].view);
        const SrParams params = tuned(settings);
        Stage stage = room_with(rows[i].ice);
        SrPlayer on_ice = {.x = 600, .y = 300};
        SrPlayer beside = {.x = 400, .y = 300};
        SrPlayer above = {.x = 600, .y = 150, .airborne = params.player.view == SR_VIEW_SIDE};
        hold(&stage, &on_ice, &params, RIGHT, 3);
        hold(&stage, &beside, &params, RIGHT, 3);
        hold(&stage, &above, &params, RIGHT, 3);
        assert_true(on_ice.xspeed == 0.75 && beside.xspeed == 3 && above.xspeed == 3);
        hold(&stage, &on_ice, &params, (SrInput){0}, 1);
        assert_exactly(on_ice.xspeed, 0.5);
        stage_free(&stage);
    }
}

TEST(a_pit_puts_the_body_back_a_step_from_the_edge) {
    const SrParams params = tuned(STEADY);
    Stage stage = room_with((Block){0});
    SrPlayer player = {.x = 400, .y = 300};
    SrVec safe = {20, 300};
    double lowest = 0;
    for (int tick = 0; !body_step(&stage, &player, &safe, &params, RIGHT).pit; tick++) {
        lowest = player.y;
        assert_true(tick < 100);
    }
    assert_in_range(lowest, 320 + 22 - 9, 320 + 22); // it fell until its head was out of sight
    assert_true(player.x == 493 && player.y == 300 && player.xspeed == 0 && !player.airborne);
    assert_true(hold(&stage, &player, &params, RIGHT, 100).pit && player.y > 400);
    stage_free(&stage);
}

TEST(a_body_left_over_a_pit_by_top_view_falls_only_once) {
    const SrParams side = sr_params_default();
    const SrParams top = tuned("player.view=top");
    Stage stage = room_with((Block){0});
    SrPlayer player = {.x = 800, .y = 100};
    SrVec safe = {20, 300};
    int falls = 0;
    for (int tick = 0; tick < 300; tick++)
        falls += body_step(&stage, &player, &safe, tick ? &side : &top, (SrInput){0}).pit;
    assert_true(falls == 1 && player.x == 490 && player.y == 300);
    stage_free(&stage);
}

TEST(a_hazard_is_met_at_any_speed_and_not_by_standing_beside_it) {
    Stage stage = room_with((Block){.box = {300, 290, 301, 300}, BLOCK_HAZARD, 1});
    for (int speed = 1; speed <= 32; speed++) {
        SrParams params = tuned("player.model=linear player.acceleration=32");
        params.player.max_speed = speed;
        SrPlayer player = {.x = 100, .y = 300};
        SrVec safe = {20, 300};
        while (!body_step(&stage, &player, &safe, &params, RIGHT).hazard)
            assert_true(player.x <= 295);
        assert_in_range(player.x, 286 - speed, 285);
        player.x = 295;
        assert_false(hold(&stage, &player, &params, (SrInput){0}, 1).hazard);
    }
    stage_free(&stage);
}

TEST(no_fall_passes_through_a_hazard_and_a_held_button_does_not_jump_again) {
    const SrParams params = tuned("jump.max_fall=32 player.height=4");
    Stage stage = room_with((Block){.box = {200, 110, 400, 111}, BLOCK_HAZARD, 1});
    SrPlayer player = {.x = 300, .y = 100, .yspeed = 32, .airborne = true, .jump_held = true};
    SrVec safe = {20, 300};
    assert_true(body_step(&stage, &player, &safe, &params, (SrInput){.jump = true}).hazard);
    assert_false(body_step(&stage, &player, &safe, &params, (SrInput){.jump = true}).jumped);
    assert_true(player.x == 20 && player.y == 300);
    stage_free(&stage);
}

TEST(feet_that_come_down_exactly_to_the_ground_have_landed) {
    const SrParams params = tuned("jump.max_fall=5");
    Stage stage = room_with((Block){0});
    SrPlayer player = {.x = 100, .y = 295, .yspeed = 5, .airborne = true};
    assert_true(hold(&stage, &player, &params, (SrInput){0}, 1).touched.below && !player.airborne);
    stage_free(&stage);
}

TEST(the_lift_onto_a_ledge_needs_headroom) {
    // A jump of 64 peaks at 63.997, just under this ceiling, which leaves no room to stand on it.
    const SrParams params = tuned(STEADY "jump.height=64");
    const SrSolid solids[] = {{{-50, 0, 50, 9}, false, {0, 0}},
                              {{-50, -64, 50, -60}, true, {0, 0}},
                              {.box = {-50, -99, 50, -64 - 22 + 0.001}, false}};
    for (int count = 2; count <= 3; count++) {
        SrPlayer player = {0};
        for (int tick = 0; tick < 60; tick++) {
            sr_player_accelerate(&player, &params, (SrInput){.jump = true}, 1);
            sr_player_slide(&player, &params, (SrInput){0}, &(SrRoom){solids, count, NULL});
        }
        assert_exactly(player.y, count == 2 ? -64 : 0);
    }
}

TEST(a_body_that_does_not_fit_goes_to_the_nearest_room) {
    const SrPlayerParams body = sr_params_default().player;
    Stage stage = room_with((Block){.box = {200, 100, 300, 300}, BLOCK_SOLID, 1});
    const SrVec rows[][2] = {{{100, 300}, {100, 300}}, {{210, 300}, {195, 300}},
                             {{290, 250}, {305, 250}}, {{250, 110}, {250, 100}},
                             {{199, 304}, {195, 300}}, {{100, 319}, {100, 300}},
                             {{-50, 300}, {5, 300}}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const SrPlayer placed = body_at(&stage, &body, rows[i][0]);
        assert_true(placed.x == rows[i][1].x && placed.y == rows[i][1].y);
        assert_int_equal(placed.airborne, placed.y == 250);
        assert_int_equal(body_fits(&stage, &body, rows[i][0]), i == 0);
    }
    stage_free(&stage);
}

TEST(a_large_body_among_many_small_solids_meets_the_last_of_them) {
    SrParams params = tuned(STEADY);
    params.player.width = 400;
    Stage stage = {0};
    stage_start(&stage, (SrRect){0, 0, 600, 320});
    for (int x = 0; x < 600; x += 2)
        stage_add(&stage, (Block){.box = {x, 300, x + 2, 302}, BLOCK_SOLID, 1});
    stage_add(&stage, (Block){.box = {550, 298, 552, 300}, BLOCK_SOLID, 1});
    stage_finish(&stage);
    SrPlayer player = {.x = 200, .y = 300};
    hold(&stage, &player, &params, RIGHT, 100);
    assert_true(player.x == 350 && player.y == 300);
    stage_free(&stage);
}

// This jump peaks at 11.5 ticks, so its highest tick is g/8 short. A ceiling within that much of
// the head must be in the room, or the lift would go into it.
TEST(the_reach_of_a_slide_covers_the_lift_onto_a_ledge) {
    const SrParams params = tuned("player.height=20 jump.gravity=1 jump.height=66.125");
    const SrPlayer at_peak = {.airborne = true, .peaked = true};
    const double top = sr_player_reach(&at_peak, &params).top;
    assert_true(top <= -20.125 && top > -20.126);
}

TEST(the_library_slides_with_no_stage) {
    const SrParams params = tuned(STEADY);
    const SrSolid solids[] = {{{-100, 0, 100, 10}, false, {0, 0}},
                              {{20, -50, 30, 0}, false, {0, 0}}};
    const SrRoom room = {solids, COUNT_OF(solids), NULL};
    SrPlayer player = {0};
    for (int tick = 1; tick <= 10; tick++) {
        sr_player_accelerate(&player, &params, RIGHT, 1);
        const SrSides touched = sr_player_slide(&player, &params, RIGHT, &room);
        assert_true(touched.below && !touched.above && !touched.left);
        assert_int_equal(touched.right, tick > 5);
        assert_exactly(player.x, min_int(3 * tick, 15));
    }
}

// The peak's last tick is 0.125 px short of the platform.
TEST(a_jump_is_lifted_onto_a_platform_unless_down_is_held) {
    const SrParams params = tuned("jump.height=45.125 jump.gravity=1");
    Stage stage = room_with((Block){.box = {0, 300 - 45.125, 200, 300 - 45.125}, BLOCK_ONE_WAY, 1});
    for (int down = 0; down < 2; down++) {
        SrPlayer player = body_at(&stage, &params.player, (SrVec){100, 300});
        double highest = 300;
        for (int tick = 0; tick < 12; tick++) {
            body_step(&stage, &player, NULL, &params, (SrInput){0, down, true});
            highest = lesser(highest, player.y);
        }
        assert_near(highest, down ? 300 - 45 : 300 - 45.125, 1e-9);
    }
    stage_free(&stage);
}

RUN_TESTS(CASE(walls_and_ceilings_stop_a_body_of_its_own_size),
          CASE(a_platform_holds_unless_the_stick_is_nearly_straight_down),
          CASE(no_fall_passes_through_a_platform),
          CASE(grip_scales_drive_and_braking_on_it_and_not_above_it),
          CASE(a_pit_puts_the_body_back_a_step_from_the_edge),
          CASE(a_body_left_over_a_pit_by_top_view_falls_only_once),
          CASE(a_hazard_is_met_at_any_speed_and_not_by_standing_beside_it),
          CASE(no_fall_passes_through_a_hazard_and_a_held_button_does_not_jump_again),
          CASE(feet_that_come_down_exactly_to_the_ground_have_landed),
          CASE(the_lift_onto_a_ledge_needs_headroom),
          CASE(a_body_that_does_not_fit_goes_to_the_nearest_room),
          CASE(a_large_body_among_many_small_solids_meets_the_last_of_them),
          CASE(the_reach_of_a_slide_covers_the_lift_onto_a_ledge),
          CASE(the_library_slides_with_no_stage),
          CASE(a_jump_is_lifted_onto_a_platform_unless_down_is_held))
