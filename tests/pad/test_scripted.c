// Worn and sound pads in the hands of a bench rig.
#include "pad/results.h"
#include "pad/script.h"
#include "pad/sim_pad.h"
#include "pad/trials.h"
#include "support/check.h"

typedef struct {
    int pads, named, with_others, incomplete;
} Score;

static PadPart part_of(const Script *script) {
    if (script->fault >= FAULT_CHATTER)
        return PART_BUTTON + script->button;
    return (script->fault >= FAULT_TRIGGER_REST ? PART_TRIGGER : PART_STICK) + (int)script->stick;
}

static void try_script(Score *score, Script script, unsigned steps, ScriptRunner run) {
    Checkup checkup = {.pad = sim_profile()};
    run(&script, &checkup, steps);
    const PadResults results = checkup_results(&checkup);
    Findings findings;
    find_faults(&findings, &checkup.pad, &results);
    int right = 0;
    for (const Finding *it = findings.list; it < findings.list + findings.count; it++)
        right += it->fault == script.fault && it->part == part_of(&script);
    score->pads++;
    score->named += right > 0;
    score->with_others += findings.count > right;
    score->incomplete += findings.incomplete != 0;
    checkup_clear(&checkup);
}

static void print_score(const char *what, Score score) {
    print_message("%s: of %d, %d named, %d with others, %d incomplete\n", what, score.pads,
                  score.named, score.with_others, score.incomplete);
}

// Four slow pushes take at least 4 s.
static Script draw_unhurried(Fault fault, Random *random) {
    Script script = script_draw(fault, random);
    while (script.seconds > 0 && script.seconds < 4)
        script = script_draw(fault, random);
    return script;
}

TEST(each_fault_is_named_by_its_own_test) {
    Random random = {1};
    Score total = {0};
    for (Fault fault = 0; fault < FAULT_DEAD; fault++) {
        const TestKind kind = sim_test_for(fault, NO_PART);
        const Score before = total;
        for (int trial = 0; trial < sim_trials(100); trial++) {
            const Script script =
                kind == TEST_SLOW ? draw_unhurried(fault, &random) : script_draw(fault, &random);
            try_script(&total, script, 1U << step_of(kind, script.stick), script_run);
        }
        const int missed = total.pads - total.named - (before.pads - before.named);
        print_message("%s: %d missed\n", fault_info(fault)->name, missed);
        assert_true(50 * missed <= sim_trials(100));
    }
    print_score("all", total);
    assert_true(500 * (total.pads - total.named + total.with_others) <= total.pads);
    assert_int_equal(total.incomplete, 0);
}

TEST(sound_pads_are_good_however_hurried) {
    Random random = {2};
    Score score = {0};
    while (score.pads < sim_trials(60)) {
        const Script script = script_draw(FAULTS, &random);
        try_script(&score, script, sim_stick_steps(script.stick) | 3U << STICKS * STICK_TESTS,
                   script_run);
    }
    print_score("sound", score);
    assert_true(200 * score.with_others <= score.pads);
    assert_int_equal(score.incomplete, 0);
}

// Snapping is a deadzone to the slow test, and a drift shortens one side of the sweep.
TEST(a_fault_that_shows_in_two_tests_is_named_once) {
    static const Fault WIDESPREAD[] = {FAULT_AXIS_SNAPPING, FAULT_DRIFT, FAULT_DEAD_PATCH};
    Random random = {3};
    Score score = {0};
    while (score.pads < 3 * sim_trials(15)) {
        const Script script = draw_unhurried(WIDESPREAD[score.pads % 3], &random);
        try_script(&score, script, sim_stick_steps(script.stick), script_run);
    }
    assert_int_equal(score.named, score.pads);
    assert_int_equal(score.with_others, 0);
}

TEST(a_hand_that_heeds_no_prompt_is_seldom_taken_for_a_fault) {
    Random random = {4};
    Score score = {0};
    while (score.pads < 30) {
        Script script = draw_unhurried(FAULTS, &random);
        script.seconds = 0;
        try_script(&score, script, sim_stick_steps(script.stick), script_run_heedless);
    }
    print_score("heedless", score);
    assert_true(5 * score.with_others <= score.pads);
}

RUN_TESTS(CASE(each_fault_is_named_by_its_own_test), CASE(sound_pads_are_good_however_hurried),
          CASE(a_fault_that_shows_in_two_tests_is_named_once),
          CASE(a_hand_that_heeds_no_prompt_is_seldom_taken_for_a_fault))
