#include "app/state.h"
#include "support/check.h"

TEST(any_refresh_rate_gives_600_ticks_in_ten_seconds) {
    const double rates[] = {30, 59.94, 60, 144, 240};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        Pacer pacer = pacer_start(0);
        int ticks = 0;
        for (int frame = 1; frame <= lround(10 * rates[i]); frame++)
            ticks += pacer_ticks(&pacer, frame / rates[i], 1);
        assert_in_range(ticks, 599, 601);
    }
}

TEST(jitter_near_60_hz_leaves_drawn_motion_even) {
    Random random = {1};
    for (int variant = 0; variant < 2; variant++) {
        const double rate = variant ? 59.94 : 60;
        Pacer pacer = pacer_start(0);
        for (int frame = 1; frame <= 3000; frame++) {
            const double lag = pacer.lag;
            const int ticks =
                pacer_ticks(&pacer, frame / rate + random_between(&random, -0.0003, 0.0003), 1);
            assert_near(ticks - pacer.lag + lag, 60 / rate, 0.0006 * 60 + 1e-9);
            assert_true(variant || ticks == 1);
        }
    }
}

TEST(a_clock_jump_runs_a_few_ticks_and_no_fast_forward) {
    Pacer pacer = pacer_start(0);
    assert_in_range(pacer_ticks(&pacer, 3600, 1), 1, 5);
    assert_int_equal(pacer_ticks(&pacer, 3600 + 1 / 60.0, 1), 1);
    assert_int_equal(pacer_ticks(&pacer, 10, 1), 0);
    assert_int_equal(pacer_ticks(&pacer, 20, 0), 0);
    assert_exactly(pacer_next_frame(&pacer, 20, 60), 20);
    assert_near(pacer_next_frame(&pacer, 20.001, 60), 20 + 1 / 60.0, 1e-12);
}

RUN_TESTS(CASE(any_refresh_rate_gives_600_ticks_in_ten_seconds),
          CASE(jitter_near_60_hz_leaves_drawn_motion_even),
          CASE(a_clock_jump_runs_a_few_ticks_and_no_fast_forward))
