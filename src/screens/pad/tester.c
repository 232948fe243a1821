#include "screens/pad/tester.h"
#include "pad/results.h"
#include "platform/probe.h"
#include <math.h>

static void forget_statistics(TestedPad *tested) {
    tested->buttons = button_tallies_empty();
    for (StickSide side = 0; side < STICKS; side++) {
        tested->sticks[side] = (StickMeter){0};
        tested->triggers[side] = (TriggerRange){0};
    }
}

void tester_start(Tester *tester) {
    TestedPad *simulated = tester->shown = &tester->tested_pads[0];
    simulated->id = tester->followed = NO_PAD;
    simulated->checkup.pad = (PadProfile){
        .name = "Simulated stick", .guid = "none", .type = "mouse", .has_stick = {true, false}};
    forget_statistics(simulated);
    tester->assessed = -1;
}

void tester_free(Tester *tester) {
    for (TestedPad *it = tester->tested_pads; it < tester->tested_pads + MAX_TESTED; it++)
        checkup_clear(&it->checkup);
}

const Pad *tester_pad(const Tester *tester, const Pads *pads) {
    return pads_find(pads, tester->shown->id);
}

bool tester_is_simulating(const Tester *tester) {
    return tester->shown == &tester->tested_pads[0];
}

bool tester_is_busy(const Tester *tester) {
    return tester->mapping || checkup_is_running(&tester->shown->checkup);
}

// A pad that comes back, perhaps repaired, has its earlier results as its "before". A GUID names
// only a model, so they are never shown as its verdict.
static TestedPad *tested_for(Tester *tester, const Pads *pads, const Pad *pad) {
    const PadFacts facts = pad_facts(pad);
    TestedPad *same_model = NULL;
    TestedPad *spare = NULL;
    for (TestedPad *it = tester->tested_pads + 1; it < tester->tested_pads + MAX_TESTED; it++) {
        const bool empty = !*it->checkup.pad.guid;
        if (!empty && it->id == pad->id)
            return it;
        if (!empty && pads_find(pads, it->id))
            continue;
        if (strcmp(it->checkup.pad.guid, facts.guid) == 0)
            same_model = it;
        if (!spare || empty)
            spare = it;
    }
    TestedPad *tested = same_model ? same_model : spare;
    (same_model ? checkup_set_aside : checkup_clear)(&tested->checkup);
    forget_statistics(tested);
    tested->id = pad->id;
    return tested;
}

void tester_show(Tester *tester, const Pads *pads, const Pad *pad) {
    checkup_stop(&tester->shown->checkup);
    tester->shown = pad ? tested_for(tester, pads, pad) : &tester->tested_pads[0];
    if (pad)
        tester->shown->checkup.pad = probe_profile(pad);
    tester->reading = (PadReading){0};
    tester->side = STICK_LEFT;
    tester->mapping = false;
    tester->assessed = -1;
}

void tester_forget(Tester *tester) {
    checkup_clear(&tester->shown->checkup);
    forget_statistics(tester->shown);
}

// What a trigger reads before its first pull means nothing, so its least starts again from there.
static void follow_trigger(TriggerRange *range, double pull) {
    static const double STROKE = 0.1;
    if (!range->seen || (!range->pulled && pull > range->least + STROKE))
        *range = (TriggerRange){pull, pull, true, range->seen};
    range->least = lesser(range->least, pull);
    range->greatest = greater(range->greatest, pull);
}

void tester_take_reading(Tester *tester, double now) {
    TestedPad *tested = tester->shown;
    const PadReading *reading = &tester->reading;
    button_tallies_add(&tested->buttons, now, reading->buttons);
    for (StickSide side = 0; side < STICKS; side++) {
        meter_read(&tested->sticks[side], now, reading->sticks[side]);
        follow_trigger(&tested->triggers[side], sr_stick_axis(reading->triggers[side]));
    }
    checkup_read(&tested->checkup, now, reading);
}

bool tester_has_unsaved(const Tester *tester) {
    const TestedPad *tested = tester->shown;
    return checkup_has_results(&tested->checkup) && tested->reported != tested->checkup.finished;
}

void tester_assess(Tester *tester, const SrParams *params) {
    const Checkup *checkup = &tester->shown->checkup;
    if (tester->assessed == checkup->finished && sr_params_equal(&tester->params, params))
        return;
    tester->params = *params;
    tester->assessed = checkup->finished;
    const PadResults before = checkup_results_before(checkup);
    const PadResults results = checkup_results(checkup);
    find_faults(&tester->findings, &checkup->pad, &before);
    tester->verdict_before = tester->findings.verdict;
    find_faults(&tester->findings, &checkup->pad, &results);
    for (int i = 0; i < tester->findings.count; i++)
        tester->effects[i] = effect_of_finding(&tester->findings.list[i], &results, params);
    tester->advice = advise(&results, params);
}

enum { RUMBLE_MILLISECONDS = 400, PAGE_SINGLE_TESTS = PAGE_OF_SCREEN };

static const char *guid_of(const Tester *tester) {
    return tester_is_simulating(tester) ? "" : tester->shown->checkup.pad.guid;
}

SrParams tester_params(const Tester *tester, const Editor *editor) {
    SrParams params = *editor_params(editor);
    params.stick = editor_stick_of(editor, guid_of(tester));
    return params;
}

void tester_stop(Tester *tester, Message *message) {
    Checkup *checkup = &tester->shown->checkup;
    if (checkup_is_running(checkup))
        message_say(message, "The %s test was stopped, and has no result.",
                    test_name(checkup->running.kind));
    checkup_stop(checkup);
    tester->mapping = false;
}

void tester_finish_mapping(Tester *tester, const Host *host) {
    Pads *pads = &host->devices->pads;
    Error error;
    tester->mapping = false;
    if (!wizard_save(&tester->wizard, pads, tester->shown->id, &host->system->folders, &error)) {
        message_fail(host->message, &error);
        return;
    }
    message_say(host->message, "The mapping is saved, and this pad can now play.");
    tester_forget(tester); // its controls have new meanings
    tester_show(tester, pads, tester_pad(tester, pads));
}

static bool act_on_wizard(Tester *tester, const Host *host, Action action) {
    if (action == ACTION_JUMP)
        wizard_skip(&tester->wizard);
    else if (action == ACTION_APPLY)
        tester_finish_mapping(tester, host);
    else if (action == ACTION_MENU)
        tester->mapping = false;
    return action == ACTION_JUMP || action == ACTION_APPLY || action == ACTION_MENU;
}

static void run_steps(Tester *tester, const Host *host, unsigned steps) {
    Checkup *checkup = &tester->shown->checkup;
    steps &= checkup_all_steps(&checkup->pad);
    tester->mapping = false;
    if (!tester_is_simulating(tester) && !tester_pad(tester, &host->devices->pads))
        message_say(host->message, "Plug the pad in again to test it.");
    else if (!steps)
        message_say(host->message, "This device has no controls for that test.");
    else
        checkup_start(checkup, steps, 0, clock_now(&host->system->clock));
}

static void apply_advice(Tester *tester, const Host *host) {
    const SrParams params = tester_params(tester, host->editor);
    tester_assess(tester, &params);
    const Advice *advice = &tester->advice;
    if (!advice->differs) {
        message_say(host->message, "There is nothing to apply. The left stick's tests give advice "
                                   "when a setting would help.");
    } else if (editor_may_edit(host->editor)) {
        message_say(host->message, "This pad now has %s.", advice->text);
        editor_calibrate(host->editor, guid_of(tester), &advice->stick);
    }
}

static bool save_report(const Tester *tester, const Host *host) {
    TestedPad *tested = tester->shown;
    Error error;
    if (!checkup_has_results(&tested->checkup)) {
        message_say(host->message, "There is nothing to report yet. Check the pad first.");
        return false;
    }
    if (!report_save(&host->system->folders, &tested->checkup, &tester->params, &tested->report,
                     &error)) {
        message_fail(host->message, &error);
        return false;
    }
    tested->reported = tested->checkup.finished;
    message_say(host->message, "Saved %s, with the samples beside it as CSV.", tested->report.text);
    return true;
}

static void open_report(const Tester *tester, const Host *host) {
    const TestedPad *tested = tester->shown;
    const bool is_saved =
        tested->reported == tested->checkup.finished && os_is_file(tested->report.text);
    if (!is_saved && !save_report(tester, host))
        return;
    char path[PATH_SIZE];
    Text url = {0};
    os_absolute_path(tested->report.text, path);
    text_printf(&url, "file://%s", *path == '/' ? "" : "/");
    for (const char *at = path; *at; at++)
        text_printf(&url, SDL_isalnum(*at & 0xFF) || strchr("/\\:.-_", *at) ? "%c" : "%%%02X",
                    *at & 0xFF);
    if (!host->system->open_url || host->system->open_url(url.data) != 0)
        message_say(host->message, "No browser could be started. The report is %s.", path);
    text_free(&url);
}

static void set_note(TestedPad *tested, const char *note) {
    FORMAT(tested->checkup.note, "%s", note);
    tested->reported = -1;
}

static void act_on_pad(Tester *tester, const Host *host, const Pad *pad, Action action) {
    const Pads *pads = &host->devices->pads;
    const Motor motor = (Motor)(action - ACTION_RUMBLE_LOW);
    if (action == ACTION_NEXT_PAD && pads->count > 1) {
        tester_stop(tester, host->message);
        tester_show(tester, pads, &pads->pads[(pad - pads->pads + 1) % pads->count]);
    } else if (action == ACTION_NEXT_PAD) {
        message_say(host->message, "Only one device is connected.");
    } else if (action == ACTION_OTHER_STICK) {
        tester_stop(tester, host->message);
        tester->side = tester->side == STICK_LEFT ? STICK_RIGHT : STICK_LEFT;
    } else if (action == ACTION_MAP) {
        tester_stop(tester, host->message);
        tester->wizard = wizard_start(pad);
        tester->mapping = true;
    } else if (pad_can_rumble(pad, motor)) {
        pad_rumble(pad, motor, RUMBLE_MILLISECONDS);
    } else {
        const char *caveat = pad_caveats(pad).rumble;
        message_say(host->message, "%s",
                    caveat ? caveat : "This device does not offer that motor.");
    }
}

static bool act_on_checkup(Tester *tester, const Host *host, Command command) {
    Checkup *checkup = &tester->shown->checkup;
    const Action action = command.action;
    const bool running = checkup_is_running(checkup);
    const bool fresh = !running && !checkup_has_results(checkup);
    if (action == ACTION_CHECK_PAD || (action == ACTION_APPLY && fresh))
        run_steps(tester, host, ~0U);
    else if (action >= ACTION_TEST_REST && action <= ACTION_TEST_MOTORS)
        run_steps(tester, host, 1U << step_of((TestKind)(action - ACTION_TEST_REST), tester->side));
    else if (action == ACTION_RUN_STEP)
        run_steps(tester, host, 1U << command.argument);
    else if (action == ACTION_JUMP && running)
        checkup_skip(checkup, clock_now(&host->system->clock));
    else if ((action == ACTION_YES || action == ACTION_NO) &&
             pad_test_wants_answer(&checkup->running))
        checkup_answer(checkup, action == ACTION_YES, clock_now(&host->system->clock));
    else if (action == ACTION_MENU && running)
        tester_stop(tester, host->message);
    else if (action == ACTION_APPLY)
        apply_advice(tester, host);
    else if (action == ACTION_REPORT)
        save_report(tester, host);
    else if (action == ACTION_OPEN_REPORT)
        open_report(tester, host);
    else if (action == ACTION_SET_NOTE)
        set_note(tester->shown, command.text);
    else
        return false;
    return true;
}

static int16_t raw_of(double tilt) {
    return (int16_t)lround(tilt * INT16_MAX);
}

bool tester_act(Tester *tester, const Host *host, Command command) {
    const Action action = command.action;
    const Pad *pad = tester_pad(tester, &host->devices->pads);
    if ((tester->mapping && act_on_wizard(tester, host, action)) ||
        act_on_checkup(tester, host, command))
        return true;
    if (action == ACTION_TILT_SIMULATED) {
        tester->reading.sticks[STICK_LEFT] = (RawStick){raw_of(command.at.x), raw_of(command.at.y)};
    } else if (action == ACTION_RETRY) {
        tester_forget(tester);
    } else if (action == ACTION_RESET_ALL) {
        const SrParams defaults = sr_params_default();
        message_say(host->message, "The stick is back to its defaults.");
        editor_calibrate(host->editor, guid_of(tester), &defaults.stick);
    } else if (action >= BOUND_ACTIONS || action == ACTION_NOTE ||
               ACTIONS[action].scope != SCOPE_PAD) {
        return false;
    } else if (pad) {
        act_on_pad(tester, host, pad, action);
    } else {
        message_say(host->message, "That needs a real pad, and none is connected.");
    }
    return true;
}

static void fill_single_tests(const Tester *tester, const Pads *pads, Menu *menu) {
    const PadProfile *profile = &tester->shown->checkup.pad;
    const Pad *pad = tester_pad(tester, pads);
    FORMAT(menu->title, "Single tests and devices");
    if (pad && profile->has_stick[STICK_RIGHT])
        menu_add(menu, ACTION_OTHER_STICK, 0, "Stick to test: %s", stick_name(tester->side))
            ->stays = true;
    for (TestKind kind = 0; kind < TEST_KINDS; kind++)
        if (checkup_all_steps(profile) >> step_of(kind, tester->side) & 1)
            menu_add_action(menu, ACTION_TEST_REST + kind);
    for (Motor motor = 0; pad && motor < MOTORS; motor++)
        if (pad_can_rumble(pad, motor))
            menu_add_action(menu, ACTION_RUMBLE_LOW + motor)->stays = true;
    if (checkup_has_results(&tester->shown->checkup))
        menu_add(menu, ACTION_RETRY, 0, "Forget this pad's results");
    if (pads->count > 1)
        menu_add_action(menu, ACTION_NEXT_PAD);
    if (pad)
        menu_add_action(menu, ACTION_MAP);
}

void tester_fill_menu(const Tester *tester, const Host *host, Page page) {
    Menu *menu = host->menu;
    if (page != PAGE_MAIN) {
        fill_single_tests(tester, &host->devices->pads, menu);
        return;
    }
    if (tester->advice.differs)
        menu_add_action(menu, ACTION_APPLY);
    else
        menu_add(menu, ACTION_BACK, 0, "Resume");
    menu_add_action(menu, ACTION_CHECK_PAD);
    if (checkup_has_results(&tester->shown->checkup)) {
        menu_add_action(menu, ACTION_REPORT);
        menu_add_action(menu, ACTION_OPEN_REPORT);
    }
    menu_add(menu, ACTION_OPEN_PAGE, PAGE_SINGLE_TESTS, "Single tests and devices")->stays = true;
}
