// Prints the bot's figures, which docs/castle.md quotes.
#include "base/number.h"
#include "castle/keep.h"

enum { LEVELS = 4, EXPERT_SEEDS = 3, SLOPPY_SEEDS = 9, FEW_TRIES = 5 };

// A level lasts about two minutes, and drags for no character.
enum { USUAL_SECONDS = 120, LONGEST_SECONDS = 300 };

static const char *const CHARACTERS[] = {"light", "post", "heavy"};

typedef struct {
    double seconds, tries;               // medians
    int unhurt, golds, within_few_tries; // seeds
} Figures;

static Figures measure(int number, const char *character, BotSkill skill, int seeds) {
    Visit *visit = visit_castle(number, character);
    const World *world = &visit->world;
    const CastleFacts facts = castle_facts(&visit->map, character);
    Figures figures = {0};
    double seconds[SLOPPY_SEEDS];
    double tries[SLOPPY_SEEDS];
    for (int i = 0; i < seeds; i++) {
        assert_true(visit_by_bot(visit, skill, 1 + i));
        const int result = castle_result(&world->castle, world->level);
        seconds[i] = (double)result / SR_TICKS_PER_SECOND;
        tries[i] = world->castle.tries;
        figures.unhurt += world->castle.tries == 1 && world->health.hits == 0;
        figures.golds += castle_medal(&facts, result) == MEDAL_GOLD;
        figures.within_few_tries += world->castle.tries <= FEW_TRIES;
    }
    figures.seconds = number_median(seconds, seeds);
    figures.tries = number_median(tries, seeds);
    print_message(
        "castle-%d %s: %.0f s, %.0f tries; of %d seeds, %d unhurt, %d within five tries\n", number,
        character, figures.seconds, figures.tries, seeds, figures.unhurt, figures.within_few_tries);
    visit_free(visit);
    return figures;
}

TEST(the_expert_finishes_every_level_with_every_character_and_can_win_gold_unhurt) {
    for (int number = 1; number <= LEVELS; number++)
        for (int i = 0; i < COUNT_OF(CHARACTERS); i++) {
            const Figures figures = measure(number, CHARACTERS[i], BOT_EXPERT, EXPERT_SEEDS);
            assert_true(figures.unhurt > 0 && figures.golds > 0);
        }
}

TEST(the_sloppy_bot_needs_five_tries_at_most_for_the_first_level_and_more_for_the_third) {
    for (int i = 0; i < COUNT_OF(CHARACTERS); i++) {
        Figures figures[LEVELS];
        for (int level = 0; level < LEVELS; level++) {
            figures[level] = measure(1 + level, CHARACTERS[i], BOT_SLOPPY, SLOPPY_SEEDS);
            assert_true(figures[level].seconds < LONGEST_SECONDS);
            if (strcmp(CHARACTERS[i], "post") == 0)
                assert_near(figures[level].seconds, USUAL_SECONDS, USUAL_SECONDS / 3.0);
        }
        assert_true(figures[0].within_few_tries > SLOPPY_SEEDS / 2);
        assert_true(figures[2].tries > figures[0].tries);
    }
}

RUN_TESTS(CASE(the_expert_finishes_every_level_with_every_character_and_can_win_gold_unhurt),
          CASE(the_sloppy_bot_needs_five_tries_at_most_for_the_first_level_and_more_for_the_third))
