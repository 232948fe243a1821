// What the bots make of the Castle's levels. It prints the figures that docs/performance.md quotes.
#include "base/number.h"
#include "castle/keep.h"

enum { LEVELS = 4, SEEDS = 3, MANY_SEEDS = 7, FEW_TRIES = 5, PATIENCE = 300 * SR_TICKS_PER_SECOND };

static const char *const CHARACTERS[] = {"light", "post", "heavy"};

typedef struct {
    double seconds;                                // the median
    int finished, unhurt, golds, within_few_tries; // seeds
} Figures;

// The blind bot is stopped once silver is out of its reach.
static Figures measure(int number, const char *character, BotSkill skill, int seeds) {
    static const char *const SKILLS[] = {"expert", "sloppy", "blind"};
    Visit *visit = visit_castle(number, character);
    const World *world = &visit->world;
    const CastleFacts facts = castle_facts(&visit->map, character);
    const int limit = skill == BOT_BLIND ? facts.medal_ticks[MEDAL_SILVER] : PATIENCE;
    Figures figures = {0};
    double seconds[MANY_SEEDS];
    for (int i = 0; i < seeds; i++) {
        const bool finished = visit_by_bot(visit, skill, 1 + i, limit);
        const int result = castle_result(&world->castle, world->level);
        seconds[i] = (double)result / SR_TICKS_PER_SECOND;
        if (!finished || result > limit)
            continue;
        figures.finished++;
        figures.unhurt += world->castle.tries == 1 && world->health.hits == 0;
        figures.golds += castle_medal(&facts, result) == MEDAL_GOLD;
        figures.within_few_tries += world->castle.tries <= FEW_TRIES;
    }
    figures.seconds = number_median(seconds, seeds);
    print_message(
        "castle-%d %s, %s: %.0f s; of %d seeds, %d finished, %d unhurt, %d in five tries\n", number,
        character, SKILLS[skill], figures.seconds, seeds, figures.finished, figures.unhurt,
        figures.within_few_tries);
    visit_free(visit);
    return figures;
}

TEST(the_expert_wins_gold_unhurt_in_about_a_minute_and_blind_to_the_heads_never_silver) {
    for (int number = 1; number <= LEVELS; number++)
        for (int i = 0; i < COUNT_OF(CHARACTERS); i++) {
            const Figures expert = measure(number, CHARACTERS[i], BOT_EXPERT, SEEDS);
            assert_true(expert.finished == SEEDS && expert.unhurt > SEEDS / 2 && expert.golds > 0);
            assert_in_range(expert.seconds, 30, 70);
            assert_int_equal(measure(number, CHARACTERS[i], BOT_BLIND, SEEDS).finished, 0);
        }
}

TEST(the_sloppy_bot_mostly_finishes_the_first_level_in_five_tries_and_finishes_the_others) {
    for (int i = 0; i < COUNT_OF(CHARACTERS); i++)
        assert_true(measure(1, CHARACTERS[i], BOT_SLOPPY, MANY_SEEDS).within_few_tries >
                    MANY_SEEDS / 2);
    for (int number = 2; number < LEVELS; number++)
        assert_int_equal(measure(number, "post", BOT_SLOPPY, SEEDS).finished, SEEDS);
}

TEST(skill_takes_a_third_off_the_gorgons_time) {
    for (int i = 0; i < COUNT_OF(CHARACTERS); i++)
        assert_true(3 * measure(LEVELS, CHARACTERS[i], BOT_EXPERT, SEEDS).seconds <=
                    2 * measure(LEVELS, CHARACTERS[i], BOT_SLOPPY, SEEDS).seconds);
}

TEST(wherever_a_character_can_get_to_there_is_a_way_on) {
    for (int i = 0; i < LEVELS * COUNT_OF(CHARACTERS); i++) {
        Visit *visit = visit_castle(1 + i % LEVELS, CHARACTERS[i / LEVELS]);
        Routes routes = {0};
        routes_find(&routes, &visit->map.level, &visit->params);
        routes_aim(&routes, visit->map.level.goals[0]);
        for (const Spot *it = routes.spots; it < routes.spots + routes.spot_count; it++)
            if (it->ticks == HUGE_VAL)
                fail_msg("castle-%d traps %s at %g, %g", 1 + i % LEVELS, CHARACTERS[i / LEVELS],
                         it->at.x, it->at.y);
        routes_free(&routes);
        visit_free(visit);
    }
}

static double ticks_to_the_goal(const Visit *visit) {
    const Level *level = &visit->map.level;
    Routes routes = {0};
    routes_find(&routes, level, &visit->params);
    routes_aim(&routes, level->goals[0]);
    const double ticks = routes_ticks_from(&routes, level->start);
    routes_free(&routes);
    return ticks;
}

TEST(in_each_race_one_pane_is_a_short_cut_that_can_be_done_without) {
    static const int SHORT_CUTS[] = {2, 1, 1};
    for (int i = 0; i < COUNT_OF(SHORT_CUTS); i++) {
        Visit *visit = visit_castle(1 + i, "post");
        Level *level = &visit->map.level;
        const double through = ticks_to_the_goal(visit);
        stage_add(&level->stage, (Block){.box = level->panes[SHORT_CUTS[i]], BLOCK_SOLID, 1});
        stage_finish(&level->stage);
        const double round = ticks_to_the_goal(visit);
        assert_in_range(round - through, 2 * SR_TICKS_PER_SECOND, 10 * SR_TICKS_PER_SECOND);
        visit_free(visit);
    }
}

RUN_TESTS(
    CASE(the_expert_wins_gold_unhurt_in_about_a_minute_and_blind_to_the_heads_never_silver),
    CASE(the_sloppy_bot_mostly_finishes_the_first_level_in_five_tries_and_finishes_the_others),
    CASE(skill_takes_a_third_off_the_gorgons_time),
    CASE(wherever_a_character_can_get_to_there_is_a_way_on),
    CASE(in_each_race_one_pane_is_a_short_cut_that_can_be_done_without))
