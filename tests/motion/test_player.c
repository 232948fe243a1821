#include "formats/preset_list.h"
#include "support/check.h"
#include "tuning/feel.h"

TEST(sine_matches_libm_and_is_exact_at_right_angles) {
    for (int i = 0; i <= 100000; i++)
        assert_near(sr_sin_quarter(i / 1e5), sin(SR_PI / 2 * (i / 1e5)), 1e-15);
    for (int degrees = -360; degrees <= 360; degrees++) {
        const double tolerance = degrees % 90 ? 2e-15 : 0;
        const double radians = degrees * SR_PI / 180;
        assert_near(sr_sin_deg(degrees), tolerance > 0 ? sin(radians) : round(sin(radians)),
                    tolerance);
        assert_near(sr_cos_deg(degrees), tolerance > 0 ? cos(radians) : round(cos(radians)),
                    tolerance);
        if (abs(degrees) < 180)
            assert_near(sr_direction((SrVec){cos(radians), -sin(radians)}), degrees, 1e-8);
    }
}

TEST(reference_trace) {
    const SrParams params = sr_params_default();
    SrPlayer player = {0};
    for (int tick = 1; tick <= 40; tick++) {
        sr_player_step_on_floor(&player, &params, (SrInput){.h = tick <= 30});
        if (tick == 1 || tick == 20)
            assert_exactly(player.xspeed, tick == 1 ? 0.016666666666666666 : 1.3427580929688525);
        assert_true((player.xspeed == 0) == (tick == 40));
    }
    assert_exactly(player.x, 44.541587586254316);
}

TEST(reference_feel_figures) {
    const struct {
        const char *settings;
        double figures[FIGURE_COUNT];
    } rows[] = {
        {"", {30, 36.089, 10, 8.452, 27, 28.619}},
        {"player.model=sine", {52, 95.225, 25, 42.515, 51, 87.468}},
        {"player.model=linear", {80, 162, 80, 158, 80, 158}},
        {"player.turn=3", {30, 36.089, 10, 8.452, 8, 7.520}},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const SrParams params = tuned(rows[i].settings);
        const Feel feel = feel_measure_run(&params.player);
        for (int figure = 0; figure < FIGURE_COUNT; figure++)
            assert_near(feel.figures[figure], rows[i].figures[figure], 0.0005);
    }
    const SrParams defaults = sr_params_default();
    assert_exactly(feel_ticks_to_top(&defaults.player, 0.05), 566);
}

TEST(presets_of_other_games) {
    const struct {
        const char *name;
        double speed, top, stop, turn;
    } rows[] = {{"celeste-like", 1.5, 6, 6, 6},  {"sonic-like", 6, 128, 128, 12},
                {"mario-like", 2.5, 45, 50, 25}, {"castlevania-like", 1, 1, 1, 1},
                {"tight", 4, 30, 10, 8},         {"sine", 4, 52, 25, 51},
                {"linear", 4, 80, 80, 80}};
    const Folders folders = scratch_folders();
    for (int i = 0; i < COUNT_OF(rows); i++) {
        PresetRef ref;
        Preset preset = {0};
        Error error;
        assert_ok(preset_find(&folders, rows[i].name, &ref, &error) &&
                      preset_read(ref.path.text, NULL, &preset, &error),
                  error);
        const Feel feel = feel_measure_run(&preset.params.player);
        assert_exactly(preset.params.player.max_speed, rows[i].speed);
        assert_exactly(feel.figures[TOP_TICKS], rows[i].top);
        assert_exactly(feel.figures[STOP_TICKS], rows[i].stop);
        assert_exactly(feel.figures[TURN_TICKS], rows[i].turn);
    }
}

TEST(overshoot_never_stops) {
    const SrParams params = tuned("player.overshoot=on");
    double v = 4;
    for (int tick = 0; tick < 1000; tick++)
        v = sr_player_run(&params.player, v, 0);
    const double next = sr_player_run(&params.player, v, 0);
    assert_near(greater(v, next), 0.0418, 0.00005);
    assert_near(lesser(v, next), -0.0332, 0.00005);
    assert_true(isinf(feel_measure_run(&params.player).figures[STOP_TICKS]));
}

TEST(tilt_speed_settles_on_its_cap_from_both_sides) {
    const SrParams params = tuned("player.tilt=speed");
    double slow = 0;
    double fast = 4;
    for (int tick = 0; tick < 100; tick++) {
        slow = sr_player_run(&params.player, slow, 0.5);
        fast = sr_player_run(&params.player, fast, 0.5);
        assert_true(slow <= 2 && fast >= 2);
    }
    assert_true(slow == 2 && fast == 2);
}

TEST(top_view_turns_a_corner_in_15_ticks) {
    const SrParams params = tuned("player.view=top");
    SrPlayer player = {.xspeed = 4};
    for (int tick = 1; tick <= 15; tick++) {
        sr_player_step(&player, &params, (SrInput){.v = -1});
        assert_true((player.yspeed <= -4 + 1e-9) == (tick == 15));
    }
}

static SrParams plain_player(Random *random, SrView view) {
    SrParams params = random_params(random);
    params.player.overshoot = false;
    params.player.view = view;
    return params;
}

static double random_tilt(Random *random) {
    const int kind = random_below(random, 5);
    return kind < 3 ? kind - 1 : random_between(random, -1, 1);
}

TEST(a_released_player_stops_and_never_reverses) {
    Random random = {1};
    for (int run = 0; run < 300; run++) {
        const SrParams params = plain_player(&random, SR_VIEW_SIDE);
        double v = random_between(&random, 0, params.player.max_speed);
        // No model ever brakes by less than acceleration x brake.
        const double bound = v / (params.player.acceleration * params.player.brake) + 2;
        for (int tick = 0; v != 0; tick++) {
            const double next = sr_player_run(&params.player, v, 0);
            assert_true(next >= 0 && next < v && tick < bound);
            v = next;
        }
    }
}

TEST(speed_is_bounded_and_left_mirrors_right) {
    Random random = {2};
    for (int run = 0; run < 400; run++) {
        const SrParams params = plain_player(&random, (SrView)(run % 2));
        SrPlayer right = {0};
        SrPlayer left = {0};
        SrInput input = {0};
        for (int tick = 0; tick < 400; tick++) {
            if (tick % 25 == 0) {
                input.h = random_tilt(&random);
                input.v = random_tilt(&random);
                input.jump = random_below(&random, 2);
            }
            sr_player_step_on_floor(&right, &params, input);
            sr_player_step_on_floor(&left, &params, (SrInput){-input.h, input.v, input.jump});
            assert_true(hypot(right.xspeed, run % 2 ? right.yspeed : 0) <=
                        params.player.max_speed * (1 + 1e-15));
            assert_true(left.x == -right.x && left.y == right.y);
        }
    }
}

TEST(top_view_is_the_side_view_in_every_direction) {
    Random random = {3};
    for (int run = 0; run < 400; run++) {
        const SrParams params = plain_player(&random, SR_VIEW_TOP);
        const double angle = run % 4 ? random_between(&random, 0, 2 * SR_PI) : 0;
        SrPlayer player = {0};
        double v = 0;
        double x = 0;
        for (int tick = 0; tick < 150; tick++) {
            const double h = tick < 60 ? 1 : tick < 90 ? -0.7 : 0;
            sr_player_step(&player, &params, (SrInput){h * cos(angle), h * sin(angle), false});
            x += v = sr_player_run(&params.player, v, h);
        }
        assert_near(player.x, x * cos(angle), 1e-6);
        assert_near(player.y, x * sin(angle), 1e-6);
    }
}

static double peak_of(const SrParams *params, int held_ticks) {
    SrPlayer player = {0};
    double peak = 0;
    for (int tick = 0; tick == 0 || player.airborne; tick++) {
        sr_player_step_on_floor(&player, params, (SrInput){.jump = tick < held_ticks});
        peak = greater(peak, -player.y);
    }
    return peak;
}

TEST(a_held_jump_reaches_its_height_and_a_tap_does_not) {
    Random random = {4};
    for (int run = 0; run < 200; run++) {
        const SrParams params = plain_player(&random, SR_VIEW_SIDE);
        // The peak may fall half a tick from a step, where the parabola is gravity / 8 lower.
        assert_near(peak_of(&params, 9999), params.jump.height, params.jump.gravity / 8 + 1e-9);
    }
    const SrParams variable = sr_params_default();
    const SrParams fixed = tuned("jump.variable=off");
    assert_true(peak_of(&variable, 1) < variable.jump.height / 2);
    assert_exactly(peak_of(&fixed, 1), peak_of(&fixed, 9999));
}

TEST(coyote_time_and_the_buffer_last_their_ticks) {
    const SrParams params = tuned("jump.coyote=4 jump.buffer=7");
    for (int late = 0; late < 10; late++) {
        SrPlayer leaver = {0};
        SrPlayer lander = {.airborne = true};
        for (int tick = 0; tick < late; tick++) {
            sr_player_step(&leaver, &params, (SrInput){0});
            sr_player_step(&lander, &params, (SrInput){.jump = true});
        }
        sr_player_land(&lander, lander.y);
        assert_int_equal(sr_player_step(&leaver, &params, (SrInput){.jump = true}), late <= 4);
        assert_int_equal(sr_player_step(&lander, &params, (SrInput){.jump = true}), late <= 7);
    }
}

TEST(air_control_scales_drive) {
    const SrParams params = tuned("player.model=linear jump.air_control=0.5");
    SrPlayer player = {.airborne = true};
    sr_player_step(&player, &params, (SrInput){.h = 1});
    assert_exactly(player.xspeed, 0.025);
}

TEST(godots_template_jump_peaks_at_85_px_after_25_ticks) {
    SrParams params = sr_params_default();
    params.jump.gravity = 980.0 / 3600;
    params.jump.height = pow(400.0 / 60 + params.jump.gravity / 2, 2) / (2 * params.jump.gravity);
    assert_near(sr_jump_speed(&params.jump), 400.0 / 60, 1e-12);
    SrPlayer player = {0};
    for (int tick = 1; tick <= 25; tick++)
        sr_player_step_on_floor(&player, &params, (SrInput){.jump = true});
    assert_near(player.y, -85, 1e-9);
    assert_near(player.y, sr_jump_shortfall(&params.jump) - params.jump.height, 1e-9);
    sr_player_step_on_floor(&player, &params, (SrInput){.jump = true});
    assert_true(player.peaked && player.yspeed > 0);
}

TEST(fall_and_cut_scale_gravity_each_in_its_own_part_of_a_jump) {
    const SrParams params = tuned("jump.gravity=0.5 jump.fall=2 jump.cut=4");
    const struct {
        double yspeed;
        bool held;
        double next;
    } rows[] = {{-3, true, -2.5}, {-3, false, -1}, {0, true, 1}, {3, true, 4}, {3, false, 4}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        SrPlayer player = {.yspeed = rows[i].yspeed, .airborne = true, .jump_held = true};
        sr_player_step(&player, &params, (SrInput){.jump = rows[i].held});
        assert_exactly(player.yspeed, rows[i].next);
    }
}

TEST(air_jumps_are_counted_and_come_back_on_landing) {
    SrParams params = sr_params_default();
    for (params.jump.air_jumps = 0; params.jump.air_jumps <= 3; params.jump.air_jumps++) {
        SrPlayer player = {0};
        // Later flights begin by walking off a ledge: a jump in coyote time is not an air jump.
        for (int flight = 0; flight < 3; flight++) {
            int jumps = 0;
            for (int tick = 0; tick < 40; tick++)
                jumps += sr_player_step(&player, &params,
                                        (SrInput){.jump = tick < 20 && tick % 4 == flight});
            assert_int_equal(jumps, 1 + params.jump.air_jumps);
            sr_player_land(&player, 0);
        }
    }
}

TEST(input_that_is_not_a_number_is_no_input) {
    for (int view = 0; view < 2; view++) {
        const SrParams params = tuned(view ? "player.view=top" : "");
        SrPlayer given_nan = {.xspeed = 2};
        SrPlayer given_none = given_nan;
        sr_player_step(&given_nan, &params, (SrInput){.h = (double)NAN, .v = (double)NAN});
        sr_player_step(&given_none, &params, (SrInput){0});
        assert_true(given_nan.x == given_none.x && given_nan.y == given_none.y);
        assert_exactly(sr_player_run(&params.player, 0, (double)NAN), 0);
    }
}

// By default the braking at top speed is 1.5 / reduction = 1 px a tick.
TEST(speed_above_the_top_falls_by_the_braking_whatever_is_held) {
    const SrParams side = tuned("jump.air_control=0.5");
    const SrParams top = tuned("player.view=top");
    for (int h = -1; h <= 1; h++) {
        SrPlayer runner = {0};
        SrPlayer flier = {.airborne = true};
        SrPlayer walker = {0};
        sr_player_push(&runner, (SrVec){-15.5, 0});
        sr_player_push(&flier, (SrVec){15.5, 0});
        sr_player_push(&walker, (SrVec){0.6 * 15.5, -0.8 * 15.5});
        for (int tick = 1; tick <= 12; tick++) {
            sr_player_step_on_floor(&runner, &side, (SrInput){.h = h});
            sr_player_step(&flier, &side, (SrInput){.h = h});
            sr_player_accelerate(&walker, &top, (SrInput){.h = h}, 0.25);
            assert_exactly(runner.xspeed, -greater(15.5 - tick, 4));
            assert_exactly(flier.xspeed, 15.5 - 0.5 * tick);
            assert_near(walker.xspeed, 0.6 * (15.5 - 0.25 * tick), 1e-12);
            assert_near(walker.yspeed, -0.8 * (15.5 - 0.25 * tick), 1e-12);
        }
    }
    assert_exactly(sr_player_run(&side.player, 10, 1), 9);
    SrPlayer old = {.xspeed = 15, .as_in_1_1 = true};
    sr_player_step(&old, &side, (SrInput){0});
    assert_exactly(old.xspeed, 4);
}

static double rise_left(SrPlayer player, const SrParams *params) {
    while (player.yspeed < 0)
        sr_player_step(&player, params, (SrInput){0});
    return player.yspeed - player.y;
}

TEST(a_push_upwards_is_no_jump) {
    const SrParams params = tuned("jump.gravity=0.5 jump.cut=4");
    SrPlayer player = {0};
    sr_player_step_on_floor(&player, &params, (SrInput){0});
    sr_player_push(&player, (SrVec){0, -10});
    assert_exactly(rise_left(player, &params), 95); // 9.5 + 9 + ... + 0.5
    assert_false(sr_player_step(&player, &params, (SrInput){.jump = true}));

    SrPlayer jumper = {.yspeed = -10, .airborne = true};
    sr_player_push(&jumper, (SrVec){12, jumper.yspeed});
    assert_exactly(rise_left(jumper, &params), 20); // 8 + 6 + 4 + 2: a dash leaves it a jump

    const SrParams twice = tuned("jump.gravity=0.5 jump.cut=4 jump.air_jumps=1 jump.speed=10");
    SrPlayer sprung = {.air_jumps_used = 1}; // as on the tick of landing
    sr_player_push(&sprung, (SrVec){0, -20});
    assert_true(sr_player_step(&sprung, &twice, (SrInput){.jump = true}));
    assert_near(rise_left(sprung, &twice), 30, 1e-9); // and that jump can be cut
}

RUN_TESTS(CASE(godots_template_jump_peaks_at_85_px_after_25_ticks),
          CASE(fall_and_cut_scale_gravity_each_in_its_own_part_of_a_jump),
          CASE(air_jumps_are_counted_and_come_back_on_landing),
          CASE(input_that_is_not_a_number_is_no_input),
          CASE(sine_matches_libm_and_is_exact_at_right_angles), CASE(reference_trace),
          CASE(reference_feel_figures), CASE(presets_of_other_games), CASE(overshoot_never_stops),
          CASE(tilt_speed_settles_on_its_cap_from_both_sides),
          CASE(top_view_turns_a_corner_in_15_ticks),
          CASE(a_released_player_stops_and_never_reverses),
          CASE(speed_is_bounded_and_left_mirrors_right),
          CASE(top_view_is_the_side_view_in_every_direction),
          CASE(a_held_jump_reaches_its_height_and_a_tap_does_not),
          CASE(coyote_time_and_the_buffer_last_their_ticks), CASE(air_control_scales_drive),
          CASE(speed_above_the_top_falls_by_the_braking_whatever_is_held),
          CASE(a_push_upwards_is_no_jump))
