#include "support/check.h"
#include "tuning/feel.h"
#include "tuning/solver.h"

TEST(it_meets_99_percent_of_reachable_targets_and_is_never_wrong) {
    Random random = {1};
    for (SrModel model = 0; model <= SR_MODEL_TUNED; model++) {
        int met = 0;
        for (int tried = 0; tried < 1000;) {
            SrPlayerParams hidden = random_params(&random).player;
            hidden.model = model;
            hidden.overshoot = false;
            const Feel feel = feel_measure_run(&hidden);
            if (greater(feel.figures[TOP_TICKS],
                        greater(feel.figures[STOP_TICKS], feel.figures[TURN_TICKS])) > 600)
                continue;
            FeelTarget target = {.wanted = {[TOP_TICKS] = true,
                                            [STOP_TICKS] = true,
                                            [STOP_PX] = true,
                                            [TURN_TICKS] = true}};
            memcpy(target.values, feel.figures, sizeof target.values);
            SrParams start = sr_params_default();
            start.player.model = model;
            start.player.max_speed = hidden.max_speed;
            const Solution solution = solver_solve(&start, &target);
            const Feel got = feel_measure(&solution.params);
            for (Figure figure = 0; figure < FIGURE_COUNT && solution.met; figure++)
                if (target.wanted[figure])
                    assert_near(got.figures[figure], feel.figures[figure],
                                figure == STOP_PX ? 0.05 : 0);
            assert_true(solution.params.player.model == model &&
                        solution.params.player.max_speed == hidden.max_speed);
            met += solution.met;
            tried++;
        }
        print_message("model %d: met %d of 1000\n", (int)model, met);
        assert_true(met >= 990);
    }
}

static Solution solve_one(const char *settings, Figure figure, double value) {
    const SrParams start = tuned(settings);
    FeelTarget target = {0};
    target.wanted[figure] = true;
    target.values[figure] = value;
    return solver_solve(&start, &target);
}

TEST(it_changes_as_little_as_it_can) {
    SrParams expected = sr_params_default();
    const Solution already = solve_one("", TOP_TICKS, 30);
    assert_true(already.met && sr_params_equal(&already.params, &expected));
    const Solution stop = solve_one("", STOP_PX, 20);
    expected.player.brake = stop.params.player.brake;
    assert_true(stop.met && sr_params_equal(&stop.params, &expected));
    // 4 px/t in 12 ticks takes from 4/12 to just under 4/11; the lower end is nearer to 0.05.
    assert_near(solve_one("player.model=linear", TOP_TICKS, 12).params.player.acceleration,
                4.0 / 12 + 0.005, 0.005);
}

TEST(an_unreachable_target_gives_the_nearest) {
    // The least acceleration, 0.001, takes 4 / 0.001 ticks.
    const Solution slow = solve_one("player.model=linear", TOP_TICKS, 9000);
    assert_false(slow.met);
    assert_exactly(slow.feel.figures[TOP_TICKS], 4000);
    // The longest jump that can be measured, and not one that never lands.
    const Solution far = solve_one("", JUMP_LENGTH_PX, 1e6);
    assert_false(far.met);
    assert_exactly(far.feel.figures[JUMP_AIR_TICKS], FEEL_LIMIT);
}

static bool has_note(const char *settings, const char *words) {
    const SrParams params = tuned(settings);
    const Feel feel = feel_measure(&params);
    const Traps traps = traps_find(&params, &feel, (Units){UNITS_PX_TICKS, 16});
    bool found = false;
    for (int i = 0; i < traps.count; i++)
        found |= strstr(traps.notes[i], words) != NULL;
    return found;
}

TEST(each_trap_is_noted_only_when_it_is_there) {
    assert_true(has_note("player.overshoot=on", "never stops") && !has_note("", "never stops"));
    assert_true(has_note("", "Letting go (10 ticks) beats reversing (27 ticks)") &&
                !has_note("player.turn=3", "Letting go"));
    assert_true(has_note("", "tilt reaches top speed in 9.4 s") &&
                !has_note("player.tilt=speed", "tilt"));
    assert_true(has_note("player.model=linear", "slides 158 px") && !has_note("", "slides"));
    assert_true(has_note("enemy.vspeed=0", "flat") && !has_note("", "flat"));
}

RUN_TESTS(CASE(it_meets_99_percent_of_reachable_targets_and_is_never_wrong),
          CASE(it_changes_as_little_as_it_can), CASE(an_unreachable_target_gives_the_nearest),
          CASE(each_trap_is_noted_only_when_it_is_there))
