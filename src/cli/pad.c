#include "base/memory.h"
#include "cli/cli.h"
#include "formats/calibration.h"
#include "formats/value.h"
#include "motion/scalar.h"
#include "pad/checkup.h"
#include "pad/results.h"
#include "platform/mappings.h"
#include "platform/pads.h"
#include "platform/probe.h"
#include "sim/input.h"

#include <math.h>
#include <stdlib.h>

static const double SAMPLE_SECONDS = 0.001, LIVE_SECONDS = 0.05;

typedef struct {
    Invocation *call;
    Pads pads;
    SDL_JoystickID id;
    int test; // a TestKind, or TEST_KINDS for all
    int side;
    int device;     // from 1, or 0 if not given
    double seconds; // 0 if not given
    bool interrupted;
    Checkup *checkup; // while one runs
    PadReading reading;
} Terminal;

static void print_facts(FILE *out, const Pad *pad, int number) {
    const PadFacts facts = pad_facts(pad);
    char *mapping = pad->controller ? SDL_GameControllerMapping(pad->controller) : NULL;
    if (mapping)
        text_make_printable(mapping);
    fprintf(out,
            "device=%d\nname=%s\nguid=%s\ntype=%s\nmapping=%s\nbattery=%s\naxes=%d\nbuttons=%"
            "d\nhats=%d\nrumble=%s\n",
            number, facts.name, facts.guid, facts.type, mapping ? mapping : "none", facts.battery,
            SDL_JoystickNumAxes(pad->joystick), SDL_JoystickNumButtons(pad->joystick),
            SDL_JoystickNumHats(pad->joystick), pad_can_rumble(pad, MOTOR_LOW) ? "yes" : "no");
    SDL_free(mapping);
    const PadCaveats caveats = pad_caveats(pad);
    const char *const sentences[] = {caveats.reach, caveats.rumble, caveats.mapping};
    for (int i = 0; i < COUNT_OF(sentences); i++)
        if (sentences[i])
            fprintf(out, "caveat=%s\n", sentences[i]);
}

static void feed_checkup(Terminal *terminal, const SDL_Event *event) {
    const Pad *pad = pads_find(&terminal->pads, terminal->id);
    Checkup *checkup = terminal->checkup;
    if (pad && checkup && probe_read(pad, event, &checkup->running, &terminal->reading))
        checkup_read(checkup, clock_now(&terminal->call->system->clock), &terminal->reading);
}

// NULL, with the reason, once the pad has gone or the user has pressed Ctrl-C.
static const Pad *poll_pad(Terminal *terminal) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        terminal->interrupted |= event.type == SDL_QUIT;
        pads_handle(&terminal->pads, &event, 0);
        feed_checkup(terminal, &event);
    }
    feed_checkup(terminal, NULL);
    const Pad *pad = pads_find(&terminal->pads, terminal->id);
    if (!pad || terminal->interrupted)
        error_set(&terminal->call->error, "%s", pad ? "interrupted" : "the pad was unplugged");
    return terminal->interrupted ? NULL : pad;
}

static void describe_state(Text *line, const Pad *pad, const SrParams *params) {
    const RawStick left = pad_stick(pad, STICK_LEFT);
    const SrInput input = input_resolve((TickInput){left.x, left.y, 0}, params);
    text_printf(line, "hinput=%.3f vinput=%.3f", input.h + 0.0, input.v + 0.0);
    for (int axis = 0; pad->controller && axis < SDL_CONTROLLER_AXIS_MAX; axis++)
        text_printf(line, " %s=%d", SDL_GameControllerGetStringForAxis(axis),
                    SDL_GameControllerGetAxis(pad->controller, axis));
    for (int axis = 0; !pad->controller && axis < SDL_JoystickNumAxes(pad->joystick); axis++)
        text_printf(line, " a%d=%d", axis, SDL_JoystickGetAxis(pad->joystick, axis));
    for (int hat = 0; !pad->controller && hat < SDL_JoystickNumHats(pad->joystick); hat++)
        text_printf(line, " h%d=%d", hat, SDL_JoystickGetHat(pad->joystick, hat));
    for (int button = 0; pad->controller && button < SDL_CONTROLLER_BUTTON_MAX; button++)
        if (pad->held >> button & 1)
            text_printf(line, " %s=1", pad_control_name(button));
    for (int button = 0; !pad->controller && button < SDL_JoystickNumButtons(pad->joystick);
         button++)
        if (SDL_JoystickGetButton(pad->joystick, button))
            text_printf(line, " b%d=1", button);
}

static Status show_live(Terminal *terminal) {
    Invocation *call = terminal->call;
    const Clock *clock = &call->system->clock;
    const double end = terminal->seconds > 0 ? clock_now(clock) + terminal->seconds : HUGE_VAL;
    Text shown = {0};
    const Pad *pad = NULL;
    if (terminal->seconds == 0)
        fputs("Live values follow, a line for each change. Ctrl-C ends.\n", stderr);
    while ((pad = poll_pad(terminal)) && clock_now(clock) < end && fflush(call->out) == 0) {
        Text line = {0};
        describe_state(&line, pad, &call->tuning.params);
        if (!shown.data || strcmp(line.data, shown.data) != 0)
            fprintf(call->out, "%s\n", line.data);
        text_free(&shown);
        shown = line;
        clock_sleep(clock, LIVE_SECONDS);
    }
    text_free(&shown);
    return pad || terminal->interrupted ? STATUS_DONE : STATUS_FAILED;
}

// The steps that --test and --stick ask for, of those that the pad has the controls for.
static unsigned chosen_steps(const Terminal *terminal, const PadProfile *pad) {
    const bool all = terminal->test == TEST_KINDS;
    const bool both_sticks = all && !terminal->call->options.values[OPTION_STICK];
    unsigned steps = 0;
    for (int step = 0; step < MAX_STEPS; step++)
        if ((all || (int)step_kind(step) == terminal->test) &&
            (both_sticks || step_kind(step) >= TEST_TRIGGERS ||
             (int)step_side(step) == terminal->side))
            steps |= 1U << step;
    return steps & checkup_all_steps(pad);
}

static void tell(const Terminal *terminal, Prompt *said) {
    const Checkup *checkup = terminal->checkup;
    const Prompt prompt = prompt_for(&checkup->running, &checkup->pad);
    const bool is_new_step = strcmp(prompt.title.text, said->title.text) != 0;
    const bool is_new = is_new_step || strcmp(prompt.instruction.text, said->instruction.text) != 0;
    if (is_new_step)
        fprintf(stderr, "\n%s\n", prompt.title.text);
    if (is_new)
        fprintf(stderr, "%s\n", prompt.instruction.text);
    if (is_new && pad_test_wants_answer(&checkup->running))
        fprintf(stderr, "  %s Or type y or n, then Enter.\n", prompt.remaining.text);
    else if ((!is_new || checkup->running.question.kind == ASKING_BY_NAME) &&
             *prompt.remaining.text && strcmp(prompt.remaining.text, said->remaining.text) != 0)
        fprintf(stderr, "  %s\n", prompt.remaining.text);
    *said = prompt;
}

// Keys are read only while they can answer, so those that are piped in wait for their questions.
static void take_typed_answer(const Terminal *terminal, double now) {
    const System *system = terminal->call->system;
    if (!system->typed_key || !pad_test_takes_answer(&terminal->checkup->running, now))
        return;
    const int key = SDL_tolower(system->typed_key());
    if (key == 'y' || key == 'n')
        checkup_answer(terminal->checkup, key == 'y', now);
}

static Status guide(Terminal *terminal, Checkup *checkup) {
    Invocation *call = terminal->call;
    const Clock *clock = &call->system->clock;
    const unsigned steps = chosen_steps(terminal, &checkup->pad);
    if (!steps) {
        error_set(&call->error, "%s has no controls for that test", checkup->pad.name);
        return STATUS_FAILED;
    }
    Prompt said = {0};
    if (terminal->seconds == 0)
        fputs("To skip a step, hold a button for two seconds and let go.\n", stderr);
    checkup_start(checkup, steps, terminal->seconds, clock_now(clock));
    while (checkup_is_running(checkup)) {
        tell(terminal, &said);
        const Pad *pad = poll_pad(terminal);
        if (!pad)
            return STATUS_FAILED;
        probe_turn_motor(pad, &checkup->running, clock_now(clock));
        take_typed_answer(terminal, clock_now(clock));
        clock_sleep(clock, SAMPLE_SECONDS);
    }
    Text text = {0};
    write_summary(&text, checkup, &call->tuning.params);
    cli_print_text(call, &text);
    if (!call->options.values[OPTION_OUTPUT])
        return STATUS_DONE;
    write_report(&text, checkup, time(NULL));
    return cli_deliver(call, &REPORT_FILE, &text);
}

static Status run_tests(Terminal *terminal, const Pad *pad) {
    Checkup *checkup = terminal->checkup = memory_zeroed(sizeof *checkup);
    const char *note = terminal->call->options.values[OPTION_NOTE];
    checkup->pad = probe_profile(pad);
    FORMAT(checkup->note, "%s", note ? note : "");
    const Status status = guide(terminal, checkup);
    checkup_clear(checkup);
    free(checkup);
    terminal->checkup = NULL;
    return status;
}

// The pad's own calibration comes between the preset and --set.
static bool calibrate(Invocation *call, const Pad *pad) {
    const PadFacts facts = pad_facts(pad);
    const Folders *folders = &call->system->folders;
    if (!calibration_exists(folders, facts.guid))
        return true;
    SrParams params = call->tuning.params;
    if (!calibration_load(folders, facts.guid, &params.stick, &call->error))
        return false;
    for (int i = 0; i < call->options.set_count; i++)
        if (!value_assign(&params, call->options.sets[i], &call->error))
            return false;
    call->tuning.params.stick = params.stick;
    fputs("calibration=stored\n", call->out);
    return true;
}

static Status use_pads(Terminal *terminal) {
    Invocation *call = terminal->call;
    const Pads *pads = &terminal->pads;
    const char *const *values = call->options.values;
    int count = 0;
    if (!mappings_load_stored(&call->system->folders, &call->error) ||
        (values[OPTION_MAPPINGS] && !mappings_load(values[OPTION_MAPPINGS], &count, &call->error)))
        return STATUS_BAD_INPUT;
    pads_rescan(&terminal->pads);
    if (pads->count == 0 || terminal->device > pads->count) {
        if (pads->count == 0)
            error_set(&call->error,
                      "no pad is connected; plug one in by USB or pair it by Bluetooth");
        else
            error_set(&call->error,
                      "there is no device %d; `sinerun pad --list` shows the %d there are",
                      terminal->device, pads->count);
        return STATUS_FAILED;
    }
    const Pad *pad =
        terminal->device > 0 ? &pads->pads[terminal->device - 1] : pads_best(&terminal->pads);
    for (const Pad *it = pads->pads; it < pads->pads + pads->count; it++)
        if (values[OPTION_LIST] || it == pad)
            print_facts(call->out, it, (int)(it - pads->pads) + 1);
    terminal->id = pad->id;
    if (values[OPTION_LIST] && !values[OPTION_TEST])
        return STATUS_DONE;
    if (!calibrate(call, pad))
        return STATUS_BAD_INPUT;
    return values[OPTION_TEST] ? run_tests(terminal, pad) : show_live(terminal);
}

Status cli_pad(Invocation *call) {
    const Options *options = &call->options;
    Terminal terminal = {.call = call, .device = 0};
    if (!option_choice(options, OPTION_TEST, &terminal.test, &call->error) ||
        !option_choice(options, OPTION_STICK, &terminal.side, &call->error) ||
        !option_whole(options, OPTION_DEVICE, 1, MAX_PADS, &terminal.device, &call->error) ||
        !option_number(options, OPTION_SECONDS, 0.1, MAX_TEST_SECONDS, &terminal.seconds,
                       &call->error))
        return STATUS_BAD_INPUT;
    const char *report = options->values[OPTION_OUTPUT];
    if (report && !options->values[OPTION_TEST]) {
        error_set(&call->error, "-o saves a report, so it needs --test");
        return STATUS_BAD_INPUT;
    }
    const char *note = options->values[OPTION_NOTE];
    if (note && (!report || strlen(note) >= NOTE_SIZE)) {
        error_set(&call->error, "--note is a line of up to %d bytes for the report, so it needs -o",
                  NOTE_SIZE - 1);
        return STATUS_BAD_INPUT;
    }
    if (report && !output_check(report, &REPORT_FILE, &call->error)) // before a minute's work
        return STATUS_BAD_INPUT;
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); // there is no window to have focus
    // Nor one to take messages, without which Windows lists an Xbox pad and gives no input from it.
    SDL_SetHint(SDL_HINT_JOYSTICK_THREAD, "1");
    const Status status =
        pads_open(&terminal.pads, &call->error) ? use_pads(&terminal) : STATUS_FAILED;
    pads_close(&terminal.pads);
    return status;
}
