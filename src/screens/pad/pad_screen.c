#include "screens/pad/pad_screen.h"

#include "platform/probe.h"
#include "screens/pad/tester.h"

static const double MENU_HOLD_SECONDS = 0.6, CHECK_HOLD_SECONDS = 0.9;
static const double BOUNCE_WATCH_SECONDS = 0.3;

// The strip has no enemies, and is a floor in either view.
static SrParams strip_params(SrParams params) {
    params.spawn.rate = 0;
    params.stick.shape = sr_stick_shape(&params);
    params.player.view = SR_VIEW_SIDE;
    return params;
}

static bool open_screen(void *self, const Host *host, Error *error) {
    Tester *tester = self;
    const SrParams params = strip_params(*editor_params(host->editor));
    (void)error;
    tester_start(tester);
    timeline_start(&tester->timeline, MODE_LAB, NULL, 0, &params);
    return true;
}

static void close_screen(void *self, const Host *host) {
    Tester *tester = self;
    (void)host;
    tester_free(tester);
    timeline_free(&tester->timeline);
}

static void interrupt(void *self, const Host *host) {
    tester_stop(self, host->message);
}

// Shows the device last pressed. An unplugged pad's results stay up while no other is connected.
static void follow_devices(Tester *tester, const Host *host) {
    const Pads *pads = &host->devices->pads;
    const Pad *best = pads_best(pads);
    const Pad *shown = tester_pad(tester, pads);
    const bool lost = !shown && !tester_is_simulating(tester);
    if (lost && tester_is_busy(tester)) {
        tester_stop(tester, host->message);
        message_say(host->message, "The pad was unplugged, so the test has no result.");
    }
    if (shown) // a mapping may have been dropped on the window
        tester->shown->checkup.pad = probe_profile(shown);
    else if (lost)
        tester->reading = (PadReading){0};
    const bool wanted =
        best && (!shown || (best->id != tester->followed && !tester_is_busy(tester)));
    if (wanted ? best != shown : lost && !checkup_has_results(&tester->shown->checkup))
        tester_show(tester, pads, best);
    tester->followed = best ? best->id : NO_PAD;
    if (tester_pad(tester, pads) && !devices_pad(host->devices)) // so the panel shows its values
        editor_use_pad(host->editor, tester->shown->checkup.pad.guid);
}

static void assess_now(Tester *tester, const Editor *editor) {
    const SrParams params = tester_params(tester, editor);
    tester_assess(tester, &params);
}

static void enter(void *self, const Host *host) {
    Tester *tester = self;
    tester->check_hold.spent = true; // A may be what chose this screen
    follow_devices(tester, host);
    assess_now(tester, host->editor);
}

// True once, when `held` has lasted long enough. A hold that is `barred` must be begun again.
static bool hold_completes(Hold *hold, bool held, bool barred, double now, double seconds) {
    hold->spent = held && (hold->spent || barred);
    if (!held || hold->spent) {
        hold->progress = 0;
        return false;
    }
    if (hold->progress == 0)
        hold->began = now;
    hold->progress = greater((now - hold->began) / seconds, 0.01);
    hold->spent = hold->progress >= 1;
    return hold->spent;
}

// The buttons that are down on purpose. A d-pad and a stick's click are held in ordinary use, and
// SDL holds Guide down for a while itself.
static uint64_t held_on_purpose(const Tester *tester, const Pad *pad) {
    const uint64_t stuck =
        pad->id == tester->shown->id ? buttons_stuck(&tester->shown->buttons) : 0;
    const uint64_t buttons = (pad_bit(SDL_CONTROLLER_BUTTON_MAX) - 1) &
                             ~(PAD_TILTING_BUTTONS | pad_bit(SDL_CONTROLLER_BUTTON_GUIDE));
    return (pad->controller ? pad->held & buttons : pad->raw_held) & ~stuck;
}

// Any two, since no two in particular are on every pad, or work on every one.
static bool holds_chord(const Tester *tester, const Pad *pad) {
    const uint64_t held = held_on_purpose(tester, pad);
    const uint64_t but_one = held & (held - 1);
    return but_one && !(but_one & (but_one - 1));
}

// A or Start alone, or any one button of a device that has no names for them.
static bool holds_to_check(const Tester *tester, const Pads *pads, const Pad *pad) {
    const uint64_t held = held_on_purpose(tester, pad);
    if (pad->controller)
        return held == pad_bit(SDL_CONTROLLER_BUTTON_A) ||
               held == pad_bit(SDL_CONTROLLER_BUTTON_START);
    return held && !(held & (held - 1)) && pads->last_pressed == pad->id;
}

// A pad's buttons are under test here, so only a hold is a command.
static void follow_holds(Tester *tester, const Host *host, double now) {
    const Pads *pads = &host->devices->pads;
    const Pad *shown = tester_pad(tester, pads);
    const Pad *holder = NULL;
    for (const Pad *pad = pads->pads; pad < pads->pads + pads->count; pad++)
        if (holds_chord(tester, pad) && (pad->controller || pad == shown))
            holder = pad;
    const bool in_menu = menu_is_open(host->menu);
    if (hold_completes(&tester->menu_hold, holder, in_menu, now, MENU_HOLD_SECONDS) && holder) {
        if (holder->controller) {
            host->devices->controls.last_used = DEVICE_PAD;
            menu_open(host->menu, PAGE_MAIN);
        } else if (tester_is_busy(tester)) {
            tester_stop(tester, host->message);
        } else {
            tester_act(
                tester, host,
                (Command){.action = tester_has_unsaved(tester) ? ACTION_REPORT : ACTION_MAP});
        }
    }
    const bool checks = shown && holds_to_check(tester, pads, shown);
    const bool barred = in_menu || tester_is_busy(tester) || !host->devices->focused;
    if (hold_completes(&tester->check_hold, checks, barred, now, CHECK_HOLD_SECONDS))
        tester_act(tester, host, (Command){.action = ACTION_CHECK_PAD});
}

static void hear(void *self, const Host *host, const SDL_Event *event) {
    Tester *tester = self;
    const Checkup *checkup = &tester->shown->checkup;
    const Pad *pad = tester_pad(tester, &host->devices->pads);
    const int finished = checkup->finished;
    if (event && event->type == SDL_JOYBUTTONDOWN)
        tester->followed = NO_PAD;
    if (pad ? probe_read(pad, event, &checkup->running, &tester->reading)
            : !event && tester_is_simulating(tester))
        tester_take_reading(tester, clock_now(&host->system->clock));
    if (checkup->finished != finished)
        audio_play(&host->devices->audio, SOUND_CLAIM, 0);
}

// A gap is timed only as finely as the pad is polled.
static bool may_bounce(const TestedPad *tested, double now) {
    return tested->buttons.latest >= 0 &&
           now - tested->buttons.each[tested->buttons.latest].changed < BOUNCE_WATCH_SECONDS;
}

static Pace update(void *self, const Host *host) {
    Tester *tester = self;
    const double now = clock_now(&host->system->clock);
    follow_devices(tester, host);
    follow_holds(tester, host, now);
    if (menu_is_open(host->menu))
        tester_stop(tester, host->message);
    const Pad *pad = tester_pad(tester, &host->devices->pads);
    if (pad)
        probe_turn_motor(pad, &tester->shown->checkup.running, now);
    if (tester->mapping)
        wizard_poll(&tester->wizard, pad);
    if (tester->mapping && wizard_is_done(&tester->wizard))
        tester_finish_mapping(tester, host);
    assess_now(tester, host->editor);
    return (Pace){.speed = host->devices->focused && !menu_is_open(host->menu),
                  .polls = checkup_is_running(&tester->shown->checkup) ||
                           may_bounce(tester->shown, now)};
}

static void tick(void *self, const Host *host, TickInput input) {
    Tester *tester = self;
    const SrParams params = strip_params(tester->params);
    const RawStick *sticks = tester->reading.sticks;
    (void)host;
    timeline_advance(&tester->timeline, &params,
                     (TickInput){sticks[STICK_LEFT].x, sticks[STICK_LEFT].y,
                                 (uint8_t)(input.buttons & ~BUTTON_JUMP)});
    for (StickSide side = 0; side < STICKS; side++)
        tester->trails[side][tester->timeline.head % STICK_TRAIL] = sticks[side];
}

static bool act(void *self, const Host *host, Command command) {
    follow_devices(self, host);
    return tester_act(self, host, command);
}

static void fill_menu(const void *self, const Host *host, Page page) {
    tester_fill_menu(self, host, page);
}

static void draw(const void *self, const Scene *scene, Ui *ui) {
    tester_draw(self, scene, ui);
}

static Timeline *timeline_of(void *self) {
    return &((Tester *)self)->timeline;
}

const Screen PAD_SCREEN = {
    .name = "pad",
    .title = "Pad",
    .invitation = "Pad: test a gamepad",
    .first_tunable = "stick.deadzone",
    .main_actions = (const Action[]){ACTION_CHECK_PAD, ACTION_APPLY, ACTION_REPORT,
                                     ACTION_OPEN_REPORT, ACTION_HIDE_PANEL, ACTION_NEXT_PAD,
                                     ACTION_MAP, ACTION_MENU, ACTION_NEXT_SCREEN, ACTION_NONE},
    .scope = SCOPE_PAD,
    .shows_pads = true,
    .wants_messages_on_top = true,
    .size = sizeof(Tester),
    .open = open_screen,
    .close = close_screen,
    .enter = enter,
    .leave = interrupt,
    .interrupt = interrupt,
    .update = update,
    .tick = tick,
    .act = act,
    .hear = hear,
    .fill_menu = fill_menu,
    .draw = draw,
    .timeline = timeline_of,
};
