#include "pad/results.h"
#include "pad/sim_user.h"
#include "pad/trials.h"
#include "support/check.h"

typedef struct {
    int pads, named, with_others;
} Score;

static unsigned bit(Fault fault) {
    return 1U << fault;
}

// An axis that reads 0 near 0 is also a deadzone, and if it is then stretched, pulls in the
// corners.
static unsigned consequences(unsigned faults) {
    return faults & bit(FAULT_AXIS_SNAPPING)
               ? bit(FAULT_INNER_DEADZONE) | bit(FAULT_SHORT_DIAGONALS)
               : 0;
}

// Tests one pad with these faults: by their own tests alone, or with the stick's other tests too.
static void try_pad(Score *score, unsigned faults, bool whole_stick, Random *random) {
    const StickSide side = (StickSide)random_below(random, STICKS);
    SimPad pad = sim_sound_pad(random);
    Checkup checkup = {.pad = sim_profile()};
    PadPart controls[FAULTS] = {0};
    unsigned steps = whole_stick ? faults >= bit(FAULT_DEAD) ? checkup_all_steps(&checkup.pad)
                                                             : sim_stick_steps(side)
                                 : 0;
    for (Fault fault = 0; fault < FAULTS; fault++)
        if (faults & bit(fault)) {
            controls[fault] = sim_add_fault(&pad, fault, side, random);
            steps |= 1U << step_of(sim_test_for(fault, controls[fault]), side);
        }

    sim_run(&checkup, steps, sim_user(pad, random));
    const PadResults results = checkup_results(&checkup);
    Findings findings;
    find_faults(&findings, &checkup.pad, &results);
    unsigned named = 0;
    bool others = false;
    for (const Finding *it = findings.list; it < findings.list + findings.count; it++) {
        const bool right = faults & bit(it->fault) && it->part == controls[it->fault];
        named |= right ? bit(it->fault) : 0;
        others |= !right && !(consequences(faults) & bit(it->fault));
    }
    assert_true(findings.count == 0 || findings.verdict >= VERDICT_WORN);
    score->pads++;
    score->named += named == faults;
    score->with_others += others;
    checkup_clear(&checkup);
}

TEST(each_fault_is_named_by_its_own_test_99_times_in_100) {
    Random random = {2};
    for (Fault fault = 0; fault < FAULTS; fault++) {
        Score score = {0};
        while (score.pads < sim_trials(300))
            try_pad(&score, bit(fault), false, &random);
        print_message("%s: %d of %d\n", fault_info(fault)->name, score.named, score.pads);
        assert_true(100 * score.named >= 99 * score.pads);
    }
}

TEST(one_fault_is_seldom_taken_for_another_as_well) {
    Random random = {3};
    Score score = {0};
    for (int trial = 0; trial < sim_trials(20); trial++)
        for (Fault fault = 0; fault < FAULTS; fault++)
            try_pad(&score, bit(fault), true, &random);
    print_message("named %d and others %d, of %d\n", score.named, score.with_others, score.pads);
    assert_true(100 * score.named >= 99 * score.pads);
    assert_true(50 * score.with_others <= score.pads);
}

// One from each of these can be on a pad with the others, and hides none of them.
TEST(several_faults_on_one_pad_are_all_named) {
    static const Fault GROUPS[][2] = {{FAULT_LOOSE_CENTRE, FAULT_SNAPBACK},
                                      {FAULT_SHORT_REACH, FAULT_SHORT_DIAGONALS},
                                      {FAULT_TRIGGER_REST, FAULT_TRIGGER_SHORT},
                                      {FAULT_CHATTER, FAULT_STUCK}};
    Random random = {4};
    Score score = {0};
    while (score.pads < sim_trials(100)) {
        unsigned faults = 0;
        for (int group = 0; group < COUNT_OF(GROUPS); group++)
            faults |= bit(GROUPS[group][random_below(&random, 2)]);
        try_pad(&score, faults, true, &random);
    }
    print_message("named %d and others %d, of %d\n", score.named, score.with_others, score.pads);
    assert_true(100 * score.named >= 95 * score.pads);
    assert_true(20 * score.with_others <= score.pads);
}

// Adds its seconds to `seconds`.
static Verdict judge_pad(SimPad pad, unsigned steps, Random *random, int *faults, double *seconds) {
    Checkup checkup = {.pad = sim_profile()};
    *seconds += sim_run(&checkup, steps & checkup_all_steps(&checkup.pad), sim_user(pad, random));
    const PadResults results = checkup_results(&checkup);
    Findings findings;
    find_faults(&findings, &checkup.pad, &results);
    checkup_clear(&checkup);
    *faults = findings.count;
    return findings.verdict;
}

TEST(arcade_sticks_are_good_and_pads_that_are_built_so_need_no_repair) {
    static const Fault BUILT_IN[] = {FAULT_SNAPBACK, FAULT_INNER_DEADZONE, FAULT_AXIS_SNAPPING,
                                     FAULT_COARSE};
    const int pads = sim_trials(300);
    Random random = {5};
    double lever = 0;
    double whole = 0;
    double unused = 0;
    int faults = 0;
    int faulty = 0;
    for (int i = 0; i < pads; i++) {
        SimPad pad = sim_sound_pad(&random);
        sim_add_fault(&pad, BUILT_IN[i % COUNT_OF(BUILT_IN)], STICK_LEFT, &random);
        faulty += judge_pad(pad, sim_stick_steps(STICK_LEFT), &random, &faults, &unused) ==
                  VERDICT_FAULTY;
        sim_make_arcade_stick(&pad);
        assert_int_equal(judge_pad(pad, sim_stick_steps(STICK_LEFT), &random, &faults, &lever),
                         VERDICT_GOOD);
        assert_int_equal(judge_pad(pad, ~0U, &random, &faults, &whole), VERDICT_GOOD);
        pad.dead_buttons = ~(1U << i % SIM_GUIDE);
        assert_int_equal(
            judge_pad(pad, 1U << step_of(TEST_BUTTONS, STICK_LEFT), &random, &faults, &unused),
            VERDICT_FAULTY);
        assert_int_equal(faults,
                         SIM_BUTTONS - 4); // all but Guide, the clicks that it lacks, and one
    }
    print_message("built so: %d faulty of %d; a lever %.0f s, all of it %.0f s\n", faulty, pads,
                  lever / pads, whole / pads);
    assert_true(100 * faulty <= pads && lever < 10 * pads);
}

RUN_TESTS(CASE(each_fault_is_named_by_its_own_test_99_times_in_100),
          CASE(one_fault_is_seldom_taken_for_another_as_well),
          CASE(several_faults_on_one_pad_are_all_named),
          CASE(arcade_sticks_are_good_and_pads_that_are_built_so_need_no_repair))
