#include "castle/keep.h"
#include "formats/replay_file.h"
#include "sim/castle/prospect.h"

// A head that hangs for good at the height of the body.
#define HEAD_AT(x, pattern)                                                                        \
    OBJECT("name='emitter' x='" #x "' y='150'",                                                    \
           PROPERTY("enemy.hspeed", "0") PROPERTY("enemy.vspeed", "0")                             \
               PROPERTY("spawn.rate", "0.01") PROPERTY("pattern", #pattern))

static void stand_at(Visit *visit, double x) {
    visit->world.player = (SrPlayer){.x = x, .y = 160};
}

TEST(the_clock_and_the_heads_wait_for_the_first_input_and_stop_at_the_goal) {
    Visit *visit = visit_keep("", GOAL_AT(300) HEAD_AT(20, 0));
    const World *world = &visit->world;
    hold_until(visit, 0, 0, 200);
    assert_true(world->castle.ticks == 0 && world->swarm.count + world->warning_count == 0);
    const int ticks = hold_until(visit, BUTTON_RIGHT, EVENT_VICTORY, 200);
    // 30 ticks for the first 36.1 px, and 4 px a tick until the body's edge is at 300.
    assert_int_equal(ticks, 30 + 40);
    assert_int_equal(hold_until(visit, BUTTON_RIGHT, EVENT_VICTORY | EVENT_PUT_BACK, 200), 0);
    assert_int_equal(castle_result(&world->castle, world->level), ticks);
    assert_true(world->player.x < 310 && world->swarm.count == 1);
    visit_free(visit);
}

TEST(a_rune_is_claimed_by_stopping_and_each_that_is_not_adds_five_seconds) {
    Visit *visit = visit_keep("", RUNE_AT(150, "") RUNE_AT(220, "") GOAL_AT(340));
    const World *world = &visit->world;
    const int ticks = hold_until(visit, BUTTON_RIGHT, EVENT_VICTORY | EVENT_CLAIM, 200);
    assert_int_equal(castle_result(&world->castle, world->level), ticks + 600);
    visit->params.player.max_speed = 1; // so that it is on each for 32 ticks
    visit_restart(visit);
    assert_true(hold_until(visit, BUTTON_RIGHT, EVENT_VICTORY, 300) && world->castle.claims == 0);

    visit_restart(visit);
    hold_until(visit, BUTTON_DOWN, 0, 1);
    stand_at(visit, 219); // the body is over it, but the feet are not
    assert_int_equal(hold_until(visit, 0, EVENT_CLAIM, 50), 0);
    stand_at(visit, 221);
    assert_int_equal(hold_until(visit, 0, EVENT_CLAIM, 50), 10);
    assert_int_equal(hold_until(visit, 0, EVENT_CLAIM, 50), 0);
    assert_int_equal(castle_rune_state(&world->castle, world->level, 0), RUNE_LIT);
    assert_int_equal(castle_rune_state(&world->castle, world->level, 1), RUNE_CLAIMED);
    assert_int_equal(castle_penalty(&world->castle, world->level), 300);
    visit_free(visit);
}

TEST(a_pit_ends_the_try_on_the_last_rune_claimed) {
    Visit *visit = visit_keep("", RUNE_AT(200, "") GOAL_AT(600));
    const World *world = &visit->world;
    assert_true(hold_until(visit, BUTTON_RIGHT, EVENT_PUT_BACK, 300));
    assert_true(world->player.x == 100 && world->castle.tries == 2 &&
                world->castle.fell_at.x > 400);
    hold_until(visit, BUTTON_RIGHT, 0, RECOVERY_TICKS);
    assert_exactly(world->player.x, 100);
    stand_at(visit, 210);
    assert_true(hold_until(visit, 0, EVENT_CLAIM, 50));
    assert_true(hold_until(visit, BUTTON_RIGHT, EVENT_PUT_BACK, 300));
    assert_true(world->player.x == 210 && world->castle.tries == 3);
    assert_int_equal(world->castle.ticks, world->tick);
    visit_free(visit);
}

TEST(with_no_runes_a_try_begins_again_on_the_last_safe_ground) {
    Visit *visit = visit_keep("", GOAL_AT(600));
    assert_true(hold_until(visit, BUTTON_RIGHT, EVENT_PUT_BACK, 300));
    assert_in_range((int)visit->world.player.x, 380, 400);
    visit_free(visit);
}

TEST(a_rune_heals_and_the_third_hit_ends_the_try) {
    Visit *visit = visit_keep("", RUNE_AT(30, "") HEAD_AT(250, 0) GOAL_AT(600));
    const World *world = &visit->world;
    assert_true(hold_until(visit, BUTTON_RIGHT, EVENT_HIT, 200));
    assert_true(world->health.hearts == 2 && world->player.xspeed < 0);
    stand_at(visit, 40);
    assert_true(hold_until(visit, 0, EVENT_CLAIM, 50));
    for (int hearts = 3; hearts > 0; hearts--) {
        assert_true(world->health.hearts == hearts && world->castle.tries == 1);
        stand_at(visit, 100);
        hold_until(visit, 0, 0, 100);
        stand_at(visit, 250);
        assert_int_equal(hold_until(visit, 0, EVENT_HIT, 50), 1);
    }
    assert_true(world->events & EVENT_PUT_BACK);
    assert_true(world->player.x == 40 && world->health.hearts == 3 && world->health.hits == 4);
    visit_free(visit);
}

TEST(an_emitter_is_on_only_in_its_zone_or_within_two_screens) {
    Visit *visit = visit_keep("", GOAL_AT(3000) HEAD_AT(2000, 0) HEAD_AT(600, 0) OBJECT(
                                      "name='zone' x='500' y='0' width='200' height='192'", ""));
    const struct {
        double x;
        bool plain, zoned;
    } rows[] = {{499, false, false}, {501, false, true}, {719, false, false}, {721, true, false}};
    hold_until(visit, BUTTON_DOWN, 0, 1);
    for (int i = 0; i < COUNT_OF(rows); i++) {
        stand_at(visit, rows[i].x);
        assert_int_equal(world_emitter_is_on(&visit->world, 0), rows[i].plain);
        assert_int_equal(world_emitter_is_on(&visit->world, 1), rows[i].zoned);
    }
    for (int up = 719; up <= 721; up += 2) { // a screen is less high than it is wide
        const SrVec at = visit->map.level.emitters[0].at;
        assert_int_equal(castle_emitter_is_on(&visit->world.castle, visit->map.level.emitters,
                                              (SrVec){at.x, at.y - up}),
                         up < 720);
    }
    for (int i = 0; i < 20; i++) { // stepping in and out brings no more
        stand_at(visit, i % 2 ? 499 : 501);
        hold_until(visit, 0, 0, 1);
    }
    assert_int_equal(visit->world.warning_count, 1);
    visit_free(visit);
}

TEST(the_gorgon_repeats_a_pattern_until_its_runes_are_claimed_in_her_rests) {
    Visit *visit = visit_keep(
        PROPERTY("attack", "2") PROPERTY("rest", "1"),
        RUNE_AT(150, PROPERTY("pattern", "1")) RUNE_AT(200, PROPERTY("pattern", "1"))
            RUNE_AT(250, PROPERTY("pattern", "2")) HEAD_AT(20, 1) HEAD_AT(40, 2) GOAL_AT(90));
    const World *world = &visit->world;
    assert_int_equal(hold_until(visit, BUTTON_DOWN, EVENT_WAVE_BEGINS | EVENT_VICTORY, 999), 90);
    assert_true(world_emitter_is_on(world, 0) && !world_emitter_is_on(world, 1));
    assert_int_equal(castle_rune_state(&world->castle, world->level, 0), RUNE_DORMANT);
    assert_int_equal(castle_rune_state(&world->castle, world->level, 2), RUNE_HIDDEN);
    stand_at(visit, 160);
    assert_int_equal(hold_until(visit, 0, EVENT_RUNES_LIGHT | EVENT_CLAIM, 999), 120);
    assert_false(world_emitter_is_on(world, 0));
    assert_int_equal(hold_until(visit, 0, EVENT_CLAIM, 999), 10);
    stand_at(visit, 260);
    assert_int_equal(hold_until(visit, 0, EVENT_WAVE_BEGINS | EVENT_CLAIM, 999), 50);
    stand_at(visit, 210);
    assert_int_equal(hold_until(visit, 0, EVENT_WAVE_CLEARED, 999), 130);
    assert_true(world->castle.gorgon.pattern == 2 && world->swarm.count == 0);

    hold_until(visit, 0, EVENT_WAVE_BEGINS, 999);
    assert_true(hold_until(visit, BUTTON_RIGHT, EVENT_PUT_BACK, 110)); // which starts it afresh
    stand_at(visit, 260);
    assert_int_equal(hold_until(visit, 0, EVENT_GOAL_OPENS, 999), 90 + 120 + 10);
    assert_true(hold_until(visit, BUTTON_LEFT, EVENT_VICTORY, 200));
    visit_free(visit);
}

TEST(a_map_tells_its_facts_and_has_sensible_ones_without) {
    Visit *visit = visit_keep("", GOAL_AT(300) OBJECT("name='rune' x='200' y='90'", ""));
    CastleFacts facts = castle_facts(&visit->map, "");
    assert_string_equal(facts.title, "keep");
    assert_string_equal(facts.tune, "ramparts");
    assert_int_equal(castle_medal(&facts, 1), MEDAL_NONE);
    const SrRect rune = visit->map.level.runes[0];
    assert_true(rune.left == 184 && rune.right == 216 && rune.bottom == 160);
    visit_free(visit);

    visit = visit_keep(PROPERTY("look", "tower") PROPERTY("Gold", "10") PROPERTY("bronze", "30,5")
                           PROPERTY("heavy.gold", "12"),
                       GOAL_AT(300));
    facts = castle_facts(&visit->map, "light");
    assert_string_equal(facts.tune, "tower");
    assert_int_equal(castle_medal(&facts, 600), MEDAL_GOLD);
    assert_int_equal(castle_medal(&facts, 601), MEDAL_BRONZE);
    assert_int_equal(castle_medal(&facts, 1831), MEDAL_NONE);
    facts = castle_facts(&visit->map, "heavy");
    assert_int_equal(castle_medal(&facts, 720), MEDAL_GOLD);
    visit_free(visit);
}

TEST(a_map_that_cannot_be_played_is_refused_with_the_cause) {
    Text many = {0};
    for (int i = 0; i <= MAX_CASTLE_RUNES; i++)
        text_printf(&many, "%s", RUNE_AT(200, "") GOAL_AT(300));
    const char *const rows[][3] = {
        {"", "", "there is no goal"},
        {PROPERTY("heavy.gold", "soon"), GOAL_AT(300), "heavy.gold"},
        {PROPERTY("attack", "0"), GOAL_AT(300), "attack"},
        {PROPERTY("own_enemies", "perhaps"), GOAL_AT(300), "own_enemies"},
        {"", GOAL_AT(300) RUNE_AT(200, PROPERTY("pattern", "33")),
         "the pattern of the object at 200, 144"},
        {"", many.data, "limit of 64 runes"}};
    const Folders folders = scratch_folders();
    Map map = {0};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        Error error;
        assert_false(open_keep(&map, &folders, rows[i][0], rows[i][1], &error));
        assert_contains(error.message, rows[i][2]);
        assert_contains(error.message, "keep.tmx");
    }
    map_free(&map);
    text_free(&many);
}

TEST(a_tuning_that_cannot_finish_is_found_out) {
    const char *const ledge = OBJECT(
        "name='rune' x='200' y='24' width='32' height='16'",
        PROPERTY("pattern", "1")) "</objectgroup><objectgroup name='oneway'><object x='180' y='40' "
                                  "width='80' height='8'/>" GOAL_AT(300);
    const char *const narrow = OBJECT("name='rune' x='200.25' y='144' width='4' height='16'",
                                      PROPERTY("pattern", "1")) GOAL_AT(300);
    const struct {
        const char *objects, *tuning;
        ProspectVerdict verdict;
    } rows[] = {{GOAL_AT(600), "", PROSPECT_FINISHES},
                {GOAL_AT(600), "player.max_speed=0.5", PROSPECT_NO_WAY_TO_GOAL},
                {ledge, "", PROSPECT_NO_WAY_TO_RUNE},
                {ledge, "jump.height=130", PROSPECT_FINISHES},
                {narrow, "", PROSPECT_FINISHES},
                {narrow, "player.brake=0.01", PROSPECT_FINISHES}, // by pushing back
                {narrow,
                 "player.model=linear player.acceleration=0.3 player.max_speed=1 "
                 "player.overshoot=on player.brake=9",
                 PROSPECT_CANNOT_STOP}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        Visit *visit = visit_keep("", rows[i].objects);
        const SrParams params = tuned(rows[i].tuning);
        Prospect prospect = {0};
        prospect_start(&prospect, &visit->map.level, &params);
        while (prospect_work(&prospect, 1000) == PROSPECT_UNKNOWN)
            continue;
        assert_int_equal(prospect.verdict, rows[i].verdict);
        assert_int_equal(prospect_warning(prospect.verdict) == NULL,
                         rows[i].verdict == PROSPECT_FINISHES);
        prospect_free(&prospect);
        visit_free(visit);
    }
}

#define PANE_AT(x) OBJECT("name='pane' x='" #x "' y='96' width='10' height='64'", "")

// The default takes 36 px to reach top speed, and its body is 10 px wide.
TEST(a_pane_breaks_only_at_top_speed_from_either_side_and_stays_broken) {
    Visit *visit = visit_keep("", GOAL_AT(1000) PANE_AT(135) PANE_AT(20));
    const World *world = &visit->world;
    assert_true(hold_until(visit, BUTTON_RIGHT, EVENT_KNOCK, 60) > 0);
    assert_int_equal(hold_until(visit, BUTTON_RIGHT, EVENT_KNOCK | EVENT_SHATTER, 200), 0);
    assert_exactly(world->player.x, 130);
    assert_true(hold_until(visit, BUTTON_LEFT, EVENT_SHATTER, 60) > 0);
    assert_true(world->castle.broken == 2 && world->player.xspeed == -4);
    assert_true(hold_until(visit, BUTTON_RIGHT, EVENT_SHATTER, 120) > 0);
    assert_true(hold_until(visit, BUTTON_RIGHT, EVENT_PUT_BACK, 200) > 0);
    assert_int_equal(world->castle.broken, 3);
    visit_free(visit);
}

TEST(a_pane_can_be_jumped_over_but_not_crept_through_at_any_speed) {
    Level level = {.panes = {{100, 0, 101, 50}}, .pane_count = 1};
    const SrPlayerParams body = tuned("player.max_speed=50").player;
    const struct {
        double from, to, y, x;
    } moves[] = {{80, 128, 50, 95}, {128, 80, 50, 106}, {80, 128, 0, 128}, {80, 128, 72, 128},
                 {80, 128, 71, 95}, {80, 129, 50, 129}, {50, 95, 50, 95},  {150, 106, 50, 106}};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        SrPlayer player = {
            .x = moves[i].to, .y = moves[i].y, .xspeed = moves[i].to - moves[i].from};
        uint32_t broken = 0;
        castle_meet_panes(&broken, &level, &body, (SrVec){moves[i].from, moves[i].y}, &player);
        assert_exactly(player.x, moves[i].x);
        assert_int_equal(broken, moves[i].to == 129);
    }
}

#define HEAD_AT_THE_START OBJECT("name='emitter' x='60' y='150'", PROPERTY("enemy.vspeed", "0"))

static void assert_replay_survives_its_file(Visit *visit) {
    const Path path = path_in(visit->folders.user, "run.replay");
    Replay read = {0};
    World world = {0};
    Error error;
    assert_ok(replay_save(&visit->replay, path.text, &error) &&
                  replay_load(&read, path.text, &error),
              error);
    assert_int_equal(replay_verify(&read, &world), 0);
    assert_int_equal(castle_clock(&world.castle), castle_clock(&visit->world.castle));
    assert_int_equal(replay_can_set_record(&read), replay_can_set_record(&visit->replay));
    world_free(&world);
    replay_free(&read);
}

TEST(a_hit_costs_what_the_map_says_and_with_no_harm_nothing_else) {
    for (int harmless = 0; harmless <= 1; harmless++) {
        Visit *visit =
            visit_keep(PROPERTY("hit", "2.5 s"), GOAL_AT(1000) PANE_AT(125) HEAD_AT_THE_START);
        const World *world = &visit->world;
        visit->map.level.harmless = harmless;
        visit_restart(visit);
        const int ticks = hold_until(visit, BUTTON_RIGHT, EVENT_HIT, 300);
        assert_int_equal(castle_result(&world->castle, world->level), ticks + 150);
        assert_int_equal(world->health.hearts, harmless ? 3 : 2);
        assert_int_equal(world->player.airborne, !harmless);
        assert_int_equal(replay_can_set_record(&visit->replay), !harmless);
        assert_replay_survives_its_file(visit);
        visit_free(visit);
    }
}

TEST(with_no_rest_her_runes_are_lit_as_she_attacks_and_her_heads_go_with_her) {
    Visit *visit =
        visit_keep(PROPERTY("rest", "0") PROPERTY("attack", "1") PROPERTY("sway", "100"),
                   GOAL_AT(1000) RUNE_AT(300, PROPERTY("pattern", "2"))
                       OBJECT("name='gorgon' x='600' y='0' width='100' height='160'", "")
                           OBJECT("name='emitter' x='650' y='20'", PROPERTY("pattern", "2"))
                               OBJECT("name='emitter' x='750' y='20'", PROPERTY("pattern", "2")));
    const World *world = &visit->world;
    const Level *level = world->level;
    // The first pattern has no runes, and so lasts for one attack.
    assert_int_equal(hold_until(visit, BUTTON_DOWN, EVENT_WAVE_CLEARED, 300),
                     GORGON_WAKING_TICKS + 60);
    assert_int_equal(castle_rune_state(&world->castle, level, 0), RUNE_DORMANT);
    assert_int_equal(hold_until(visit, 0, EVENT_WAVE_BEGINS, 300), GORGON_WAKING_TICKS);
    assert_int_equal(castle_rune_state(&world->castle, level, 0), RUNE_LIT);
    hold_until(visit, 0, 0, 1);
    const double shift = 100 * sin(2 * SR_PI * (60 + WARNING_TICKS) / (9 * 60));
    assert_near(world->warnings[0].at.x, 650 + shift, 1e-6);
    assert_exactly(world->warnings[1].at.x, 750);
    assert_int_equal(hold_until(visit, 0, EVENT_RUNES_LIGHT | EVENT_WAVE_CLEARED, 300), 0);
    hold_until(visit, BUTTON_RIGHT, 0, 72);
    assert_true(hold_until(visit, 0, EVENT_GOAL_OPENS, 30) > 0);
    assert_replay_survives_its_file(visit);
    visit_free(visit);
}

TEST(a_bad_fine_or_sway_and_too_many_panes_or_backdrops_are_refused_by_name) {
    const struct {
        const char *property, *object;
        int copies;
        const char *message;
    } cases[] = {
        {PROPERTY("hit", "-1"), "", 0, "the map's hit"},
        {PROPERTY("hit", "61"), "", 0, "the map's hit"},
        {PROPERTY("sway", "far"), "", 0, "the map's sway"},
        {"", PANE_AT(500), 32, NULL},
        {"", PANE_AT(500), 33, "32 panes"},
        {"", OBJECT("name='backdrop' x='0' y='0' width='9' height='9'", PROPERTY("look", "lair")),
         17, "16 backdrops"}};
    const Folders folders = scratch_folders();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Text objects = {0};
        Map map = {0};
        Error error;
        text_printf(&objects, GOAL_AT(1000));
        for (int copy = 0; copy < cases[i].copies; copy++)
            text_printf(&objects, "%s", cases[i].object);
        assert_int_equal(open_keep(&map, &folders, cases[i].property, objects.data, &error),
                         !cases[i].message);
        if (cases[i].message)
            assert_contains(error.message, cases[i].message);
        map_free(&map);
        text_free(&objects);
    }
}

RUN_TESTS(CASE(the_clock_and_the_heads_wait_for_the_first_input_and_stop_at_the_goal),
          CASE(a_rune_is_claimed_by_stopping_and_each_that_is_not_adds_five_seconds),
          CASE(a_pit_ends_the_try_on_the_last_rune_claimed),
          CASE(with_no_runes_a_try_begins_again_on_the_last_safe_ground),
          CASE(a_rune_heals_and_the_third_hit_ends_the_try),
          CASE(an_emitter_is_on_only_in_its_zone_or_within_two_screens),
          CASE(the_gorgon_repeats_a_pattern_until_its_runes_are_claimed_in_her_rests),
          CASE(a_map_tells_its_facts_and_has_sensible_ones_without),
          CASE(a_map_that_cannot_be_played_is_refused_with_the_cause),
          CASE(a_tuning_that_cannot_finish_is_found_out),
          CASE(a_pane_breaks_only_at_top_speed_from_either_side_and_stays_broken),
          CASE(a_pane_can_be_jumped_over_but_not_crept_through_at_any_speed),
          CASE(a_hit_costs_what_the_map_says_and_with_no_harm_nothing_else),
          CASE(with_no_rest_her_runes_are_lit_as_she_attacks_and_her_heads_go_with_her),
          CASE(a_bad_fine_or_sway_and_too_many_panes_or_backdrops_are_refused_by_name))
