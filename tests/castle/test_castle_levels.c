#include "castle/keep.h"
#include "sim/castle/prospect.h"

enum { LEVELS = 4 };

static const char *const CHARACTERS[] = {"light", "post", "heavy"};

TEST(each_level_leads_to_the_next_and_each_character_can_finish_it) {
    static const char *const LOOKS[LEVELS] = {"ramparts", "gallery", "tower", "lair"};
    static const char *const NEXT[LEVELS] = {"castle-2", "castle-3", "castle-4", ""};
    for (int i = 0; i < LEVELS * COUNT_OF(CHARACTERS); i++) {
        Visit *visit = visit_castle(1 + i % LEVELS, CHARACTERS[i / LEVELS]);
        const CastleFacts facts = castle_facts(&visit->map, CHARACTERS[i / LEVELS]);
        const int *medals = facts.medal_ticks;
        assert_string_equal(facts.look, LOOKS[i % LEVELS]);
        assert_string_equal(facts.next, NEXT[i % LEVELS]);
        assert_true(0 < medals[MEDAL_GOLD] && medals[MEDAL_GOLD] < medals[MEDAL_SILVER] &&
                    medals[MEDAL_SILVER] < medals[MEDAL_BRONZE]);
        Prospect prospect = {0};
        prospect_start(&prospect, &visit->map.level, &visit->params);
        while (prospect_work(&prospect, 10000) == PROSPECT_UNKNOWN)
            continue;
        assert_int_equal(prospect.verdict, PROSPECT_FINISHES);
        prospect_free(&prospect);
        visit_free(visit);
    }
}

TEST(the_runes_narrow_and_no_head_comes_to_one) {
    for (int number = 1; number < LEVELS; number++) {
        Visit *visit = visit_castle(number, "post");
        const Level *level = &visit->map.level;
        double width = HUGE_VAL;
        for (const SrRect *it = level->runes; it < level->runes + level->rune_count; it++) {
            assert_true(it->right - it->left < width);
            width = it->right - it->left;
            for (int side = 0; side <= 1; side++) {
                visit_restart(visit);
                visit->world.player = (SrPlayer){.x = side ? it->right : it->left, .y = it->bottom};
                visit->world.castle.state = CASTLE_RUNNING;
                assert_int_equal(hold_until(visit, 0, EVENT_HIT | EVENT_PUT_BACK, 900), 0);
                assert_int_equal(visit->world.castle.claims, 1);
            }
        }
        visit_free(visit);
    }
}

TEST(the_heads_are_the_levels_own_whatever_the_tuning) {
    const SrParams wild = tuned("enemy.hspeed=9 enemy.amplitude=5 enemy.mirror=point enemy.loop=2 "
                                "spawn.formation=ring spawn.rate=9 spawn.spin=9");
    for (int number = 1; number <= LEVELS; number++) {
        Visit *visit = visit_castle(number, "post");
        hold_until(visit, BUTTON_RIGHT, 0, 240);
        const uint32_t hash = world_hash(&visit->world);
        assert_true(visit->world.swarm.count > 0);
        visit->params = wild;
        visit_restart(visit);
        hold_until(visit, BUTTON_RIGHT, 0, 240);
        assert_int_equal(world_hash(&visit->world), hash);
        visit_free(visit);
    }
}

// test_castle_bot does the same for every level with every character.
TEST(the_bot_wins_gold_unhurt) {
    for (int number = 1; number <= LEVELS; number += 3) {
        Visit *visit = visit_castle(number, "light");
        const World *world = &visit->world;
        const CastleFacts facts = castle_facts(&visit->map, "light");
        assert_true(visit_by_bot(visit, BOT_EXPERT, 1, facts.medal_ticks[MEDAL_GOLD]));
        assert_true(world->health.hits == 0 && world->castle.tries == 1);
        assert_int_equal(castle_medal(&facts, castle_result(&world->castle, world->level)),
                         MEDAL_GOLD);
        visit_free(visit);
    }
}

TEST(nowhere_is_it_safe_to_stand_still_before_the_gorgon) {
    enum { PATIENCE = 8 * SR_TICKS_PER_SECOND };
    Visit *visit = visit_castle(LEVELS, "post");
    const Level *level = &visit->map.level;
    Routes routes = {0};
    routes_find(&routes, level, &visit->params);
    assert_true(routes.spot_count > 60);
    for (int pattern = 1; pattern <= level->lair.pattern_count; pattern++)
        for (const Spot *it = routes.spots; it < routes.spots + routes.spot_count; it++) {
            visit_restart(visit);
            visit->world.player = (SrPlayer){.x = it->at.x, .y = it->at.y};
            visit->world.castle.state = CASTLE_RUNNING;
            visit->world.castle.gorgon.pattern = pattern;
            assert_true(hold_until(visit, 0, EVENT_HIT, PATIENCE) > 0);
        }
    routes_free(&routes);
    visit_free(visit);
}

RUN_TESTS(CASE(each_level_leads_to_the_next_and_each_character_can_finish_it),
          CASE(the_runes_narrow_and_no_head_comes_to_one),
          CASE(the_heads_are_the_levels_own_whatever_the_tuning), CASE(the_bot_wins_gold_unhurt),
          CASE(nowhere_is_it_safe_to_stand_still_before_the_gorgon))
