#include "pad/results.h"
#include "pad/sim_user.h"
#include "support/check.h"

static void check(Checkup *checkup, double drift, Random *random) {
    SimPad pad = sim_sound_pad(random);
    pad.sticks[STICK_LEFT].offset = (SrVec){drift, 0};
    pad.sticks[STICK_LEFT].slack = 0;
    sim_run(checkup, checkup_all_steps(&checkup->pad), sim_user(pad, random));
}

static Text page_of(const Checkup *checkup) {
    const SrParams params = sr_params_default();
    Text page = {0};
    write_report(&page, checkup, &params, 0);
    return page;
}

static int count_of(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

TEST(the_page_stands_alone_and_compares_two_runs) {
    Random random = {1};
    Checkup checkup = {.pad = sim_profile()};
    checkup.pad.reach_caveat = "Its reach proves nothing.";
    check(&checkup, 0.3, &random);
    Text page = page_of(&checkup);
    assert_contains(page.data, "verdict faulty");
    assert_contains(page.data, "Left stick rests 30% off centre, to the right.");
    assert_contains(page.data, "the player reaches top speed");
    assert_contains(page.data, "Its reach proves nothing.");
    assert_int_equal(count_of(page.data, "<svg"), 9);
    static const char *const ABSENT[] = {"src=",   "href=", "url(", "<script",
                                         "Before", "nan",   "inf "};
    for (int i = 0; i < COUNT_OF(ABSENT); i++)
        assert_null(strstr(page.data, ABSENT[i]));
    text_free(&page);

    check(&checkup, 0, &random);
    page = page_of(&checkup);
    assert_contains(page.data,
                    "Before: <b class=\"faulty\">faulty</b>. After: <b class=\"good\">good</b>");
    assert_contains(page.data, ">Gone<");
    assert_int_equal(count_of(page.data, "<path class=\"before"), 9);
    text_free(&page);
    checkup_clear(&checkup);
}

TEST(a_devices_name_stays_text) {
    Random random = {2};
    Checkup checkup = {.pad = sim_profile()};
    FORMAT(checkup.pad.name, "=1+1,\"<b>&</title>%%s");
    check(&checkup, 0, &random);
    Text page = page_of(&checkup);
    assert_int_equal(count_of(page.data, "=1+1,&#34;&#60;b&#62;&#38;&#60;/title&#62;%s"), 2);
    assert_int_equal(count_of(page.data, "</title>"), 1);
    Text samples = {0};
    write_samples(&samples, &checkup);
    assert_contains(samples.data, "test,seconds,raw_x,raw_y,stick,buttons,device\nrest,0.0000,");
    assert_contains(samples.data, ",left,0,\"'=1+1,\"\"<b>&</title>%s\"\n");
    assert_contains(samples.data, "\nbuttons,");
    text_free(&page);
    text_free(&samples);
    checkup_clear(&checkup);
}

TEST(skipping_every_step_at_once_still_makes_a_report) {
    Checkup checkup = {.pad = sim_profile()};
    checkup_start(&checkup, checkup_all_steps(&checkup.pad), 0, 0);
    while (checkup_is_running(&checkup))
        checkup_skip(&checkup, 0);
    const Folders folders = scratch_folders();
    const SrParams params = sr_params_default();
    Path page;
    Error error;
    assert_ok(report_save(&folders, &checkup, &params, &page, &error), error);
    assert_file_contains(page.text, "verdict incomplete");
    checkup_clear(&checkup);
}

RUN_TESTS(CASE(the_page_stands_alone_and_compares_two_runs), CASE(a_devices_name_stays_text),
          CASE(skipping_every_step_at_once_still_makes_a_report))
