#include "pad/results.h"
#include "pad/sim_user.h"
#include "support/check.h"

TEST(a_thousand_sound_pads_are_good_in_about_a_minute_each) {
    enum { PADS = 1000 };
    Checkup checkup = {.pad = sim_profile()};
    Findings findings;
    Random random = {1};
    double seconds = 0;
    for (int i = 0; i < PADS; i++) {
        const SimPad pad = sim_sound_pad(&random);
        seconds += sim_run(&checkup, checkup_all_steps(&checkup.pad), sim_user(pad, &random));
        const PadResults results = checkup_results(&checkup);
        find_faults(&findings, &checkup.pad, &results);
        if (findings.count > 0)
            fail_msg("pad %d: %s %s", i, findings.list[0].subject.text, findings.list[0].text.text);
        assert_int_equal(findings.verdict, VERDICT_GOOD);
        checkup_clear(&checkup);
    }
    print_message("%.0f s a pad\n", seconds / PADS);
    assert_in_range((int)(seconds / PADS), 45, 80);
}

RUN_TESTS(CASE(a_thousand_sound_pads_are_good_in_about_a_minute_each))
