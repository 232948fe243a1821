#include "sim/arena_runs.h"

enum { SEEDS = 20 };

TEST(the_bot_wins_unhurt_in_about_five_minutes) {
    for (int view = 0; view < 2; view++) {
        const SrParams params = tuned(view ? "player.view=top" : "");
        int unhurt = 0;
        for (int seed = 1; seed <= SEEDS; seed++) {
            const Outcome outcome = play(&params, seed, THE_BOT, 8);
            unhurt += outcome.won && outcome.hits == 0;
            if (outcome.won)
                assert_in_range(outcome.ticks, 4 * 3600, 6 * 3600);
        }
        print_message("%s view: unhurt on %d of %d seeds\n", view ? "top" : "side", unhurt, SEEDS);
        assert_true(unhurt >= 18);
    }
}

TEST(standing_still_or_holding_one_direction_loses) {
    const int holds[] = {0, BUTTON_LEFT, BUTTON_RIGHT, BUTTON_UP, BUTTON_DOWN};
    for (int view = 0; view < 2; view++)
        for (int i = 0; i < COUNT_OF(holds); i++)
            for (int seed = 1; seed <= SEEDS; seed++) {
                const SrParams params = tuned(view ? "player.view=top" : "");
                assert_true(play(&params, seed, holds[i], 8).lost);
            }
}

// About nine in ten do, which 20 seeds could not tell from eight.
TEST(a_beginner_survives_the_first_wave) {
    enum { MANY_SEEDS = 300 };
    for (int view = 0; view < 2; view++) {
        const SrParams params = tuned(view ? "player.view=top" : "");
        int survived = 0;
        for (int seed = 1; seed <= MANY_SEEDS; seed++)
            survived += play(&params, seed, A_BEGINNER, 1).wave == 1;
        print_message("a beginner survives on %d of %d seeds\n", survived, MANY_SEEDS);
        assert_true(survived >= 0.85 * MANY_SEEDS);
    }
}

RUN_TESTS(CASE(the_bot_wins_unhurt_in_about_five_minutes),
          CASE(standing_still_or_holding_one_direction_loses),
          CASE(a_beginner_survives_the_first_wave))
