#include "pad/hands.h"
#include "pad/sim_user.h"
#include <stdlib.h>

static void check(Checkup *checkup, double drift, Random *random) {
    SimPad pad = sim_sound_pad(random);
    pad.sticks[STICK_LEFT].offset = (SrVec){drift, 0};
    pad.sticks[STICK_LEFT].slack = 0;
    sim_run(checkup, checkup_all_steps(&checkup->pad), sim_user(pad, random));
}

static Text page_of(const Checkup *checkup) {
    Text page = {0};
    write_report(&page, checkup, 0);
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
    assert_has(
        page.data,
        "Worn from 12.5%, faulty from 24%.|The character or the camera moves|Recalibrate the pad|"
        "<td>Offset</td><td>30.|&#60; 12.5%|&#62; 88.5%|Checked for: no response, drift, "
        "jitter</small>|"
        "<h3>Right stick: slow</h3><span class=\"good\">|<h3>Left stick: rest</h3><span "
        "class=\"faulty\">|"
        "<tr><td>B14</td><td>|!<td>B5<|!<td></td><td>1|!the player|!steers|!top view|!Job");
    assert_int_equal(count_of(page.data, "<table>"), count_of(page.data, "</table>"));
    assert_int_equal(count_of(page.data, "<td"), count_of(page.data, "</td>"));
    assert_int_equal(count_of(page.data, "<section>"), 10);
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
    assert_has(
        page.data,
        ">Gone<|<th>Before</th><th>After</th><th>Should be|<td>Offset</td><td>30.|!Findings");
    assert_int_equal(count_of(page.data, "<table>"), count_of(page.data, "</table>"));
    assert_int_equal(count_of(page.data, "<path class=\"before"), 9);
    text_free(&page);
    checkup_clear(&checkup);
}

TEST(a_devices_name_stays_text) {
    Random random = {2};
    Checkup checkup = {.pad = sim_profile()};
    FORMAT(checkup.pad.name, "=1+1,\"<b>&</title>%%s");
    FORMAT(checkup.note, "Ticket <7>");
    check(&checkup, 0, &random);
    Text page = page_of(&checkup);
    assert_contains(page.data, "<b>Job:</b> Ticket &#60;7&#62;</p>");
    assert_int_equal(count_of(page.data, "=1+1,&#34;&#60;b&#62;&#38;&#60;/title&#62;%s"), 2);
    assert_int_equal(count_of(page.data, "</title>"), 1);
    Text samples = {0};
    write_samples(&samples, &checkup);
    assert_contains(samples.data, "test,seconds,raw_x,raw_y,stick,buttons,device\nrest,0.0000,");
    assert_contains(samples.data, ",left,0,\"'=1+1,\"\"<b>&</title>%s\"\n");
    assert_in_range(count_of(samples.data, "\nbuttons,"), 29, 57); // one or two presses of 14
    assert_int_equal(count_of(samples.data, "=1+1"), 1);
    assert_has(samples.data, "\nslow,|,right,0,\n|,0,0,,16384,\n");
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
    FORMAT(checkup.note, "Ticket 7");
    assert_ok(report_save(&folders, &checkup, &params, &page, &error), error);
    assert_file_contains(page.text, "verdict incomplete");
    const int stem = (int)strlen(page.text) - 4;
    assert_file_contains(page.text, "Left stick: flick showed too little");
    Path beside;
    FORMAT(beside.text, "%.*stxt", stem, page.text);
    assert_file_contains(beside.text,
                         "version=1\nname=Simulated pad\nguid=0\njob=Ticket 7\nstick=left\n");
    FORMAT(beside.text, "%.*scsv", stem, page.text);
    assert_file_contains(beside.text, "test,seconds,raw_x");
    assert_false(report_save(&(Folders){0}, &checkup, &params, &page, &error));
    checkup_clear(&checkup);
}

HAND(resting, tilted(hand_resting(t, (SrVec){0.3, -0.1})))
HAND(squashed, tilted((SrVec){round_at(t / 2, 1).x, 0.7 * round_at(t / 2, 1).y}))
HAND(springing, tilted(hand_flicking(t, 0.3, 0.02)))
HAND(pushing_right, tilted((SrVec){ramp(t, 2), 0}))
HAND(pulling, pulled(fmod(t, 2) > 1, 0.5 * (fmod(t + 0.5, 2) > 1)))
HAND(nobody, (PadReading){0})

// Each plot is drawn from -100 to 100, with y downwards.
TEST(each_plot_spans_what_was_measured) {
    static const struct {
        TestKind kind;
        int strokes; // or 0 for many
        Hand hand;
        SrVec low, high;
        const char *parts;
    } PLOTS[] = {
        {TEST_REST, 0, resting, {59.2, -20.8}, {60.8, -19.2}, "ring: 50%|now dots|h0M"},
        {TEST_SWEEP,
         1,
         squashed,
         {-100, -70},
         {100, 70},
         "ring: 100%|<circle|Worn from 11.5% short, faulty from 25%."},
        {TEST_FLICK,
         5,
         springing,
         {-100, -100},
         {100, 30},
         ">rim<|>centre<|each release|Noted from 12.5%.|No repair is needed"},
        {TEST_SLOW, 2, pushing_right, {-100, -97.5}, {100, 50}, ">x<|>y<|each axis"},
        {TEST_TRIGGERS,
         2,
         pulling,
         {-100, -90},
         {100, 100},
         ">L<|>R<|each pull|<td>RT pulled</td><td>50.0%</td>"},
    };
    for (int i = 0; i < COUNT_OF(PLOTS); i++) {
        Checkup checkup = {.pad = sim_profile()};
        run_step(&checkup, PLOTS[i].kind, PLOTS[i].hand, 3.9, 1000);
        Text page = page_of(&checkup);
        SrVec low = {HUGE_VAL, HUGE_VAL};
        SrVec high = {-HUGE_VAL, -HUGE_VAL};
        int strokes = 0;
        for (char *at = strstr(strstr(page.data, "<path class=\"now"), "d=\"") + 3; *at != '"';) {
            strokes += *at == 'M';
            const double x = strtod(at + 1, &at);
            const double y = strtod(at, &at);
            at += *at == 'h' ? 2 : 0;
            low = (SrVec){lesser(low.x, x), lesser(low.y, y)};
            high = (SrVec){greater(high.x, x), greater(high.y, y)};
        }
        assert_near(tilt_distance(low, PLOTS[i].low), 0, 1.2);
        assert_near(tilt_distance(high, PLOTS[i].high), 0, 1.2);
        assert_true(PLOTS[i].strokes ? strokes == PLOTS[i].strokes : strokes > 100);
        assert_int_equal(count_of(page.data, "class=\"grid\" d="), 1);
        assert_has(page.data,
                   "<svg viewBox|</svg>|</section>|</div>|</html>|</style>|<h1>Simulated "
                   "pad</h1>|gamepad</small>");
        assert_text(page, PLOTS[i].parts);
        checkup_clear(&checkup);
    }
}

TEST(an_old_fault_is_gone_only_if_its_test_showed_that) {
    Checkup checkup = {.pad = sim_profile()};
    for (int run = 0; run < 2; run++)
        run_step(&checkup, TEST_SWEEP, squashed, 0, 125);
    assert_text(page_of(&checkup), "Still there|!Gone");
    for (int run = 0; run < 2; run++)
        run_step(&checkup, TEST_SWEEP, pushing_right, 1, 125);
    assert_text(page_of(&checkup), "Before: <b class=\"faulty\">|Not known|!Gone");
    checkup_set_aside(&checkup);
    assert_false(checkup_has_results(&checkup) || checkup_has_before(&checkup));
    checkup_clear(&checkup);
    run_step(&checkup, TEST_SWEEP, nobody, 1, 125);
    assert_false(checkup_has_before(&checkup));
    checkup_clear(&checkup);
}

static Text live_figures(StickMeter *meter, Hand hand, double from, double until) {
    for (int frame = (int)(60 * from); frame < 60 * until; frame++)
        meter_read(meter, frame / 60.0, hand(frame / 60.0).sticks[STICK_LEFT]);
    PadFigures figures;
    Text text = {0};
    list_live_figures(&figures, meter, STICK_LEFT);
    for (const PadFigure *it = figures.list; it < figures.list + figures.count; it++)
        text_printf(&text, "%s=%s (%s) %s;", it->label, it->value, it->limit,
                    *it->value ? verdict_name(it->verdict) : "");
    return text;
}

HAND(trembling, tilted((SrVec){0.15 + ((int)(60 * t + 0.5) % 2 ? 0.01 : -0.01), 0}))
HAND(small_circle, tilted((SrVec){round(100 * round_at(t / 3, 1).x) / 128,
                                  round(100 * round_at(t / 3, 1).y) / 128}))

// 100 steps of 1/128 reach 78.1%, which is 21.9% from the circle.
TEST(a_sticks_live_figures_wait_for_evidence_and_ignore_a_push) {
    StickMeter meter = {0};
    assert_text(live_figures(&meter, nobody, 0, 2), "Offset= (");
    meter = (StickMeter){0};
    for (int poll = 0; poll < 1000; poll++) // however often it is read, it waits for 1.5 s
        meter_read(&meter, 100 + poll / 1000.0, (RawStick){(int16_t)(poll % 2), 0});
    assert_false(meter.has_rested);
    meter = (StickMeter){0};
    assert_text(live_figures(&meter, trembling, 0, 1),
                "Offset= (< 12.5%) ;Noise= (< 6.25%) ;Reach= (> 88.5%) ;");
    assert_text(live_figures(&meter, trembling, 1, 2),
                "Offset=15.00 (< 12.5%) worn;Noise=1.00 (< 6.25%) good;|Resolution= ");
    assert_text(live_figures(&meter, small_circle, 2, 6),
                "Offset=15.00 |Noise=1.00 |Reach=78.1 (> 88.5%) "
                "worn;Circularity=21.|Resolution=0.78 (< 2.8%) good");
}

RUN_TESTS(CASE(the_page_stands_alone_and_compares_two_runs), CASE(a_devices_name_stays_text),
          CASE(skipping_every_step_at_once_still_makes_a_report),
          CASE(each_plot_spans_what_was_measured),
          CASE(an_old_fault_is_gone_only_if_its_test_showed_that),
          CASE(a_sticks_live_figures_wait_for_evidence_and_ignore_a_push))
