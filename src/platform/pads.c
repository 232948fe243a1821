#include "platform/pads.h"

#include "base/text.h"
#include "motion/scalar.h"

// An axis counts as pressed past the first and stays so down to the second, so it cannot chatter.
enum { AXIS_PRESS = 20000, AXIS_RELEASE = 14000 };

// Some drivers show one pad twice, the copy a frame or so late.
static const double ECHO_SECONDS = 0.06;

static uint64_t bit(int index) {
    return (uint64_t)1 << index;
}

static uint64_t all_held(const Pads *pads) {
    uint64_t held = 0;
    for (int i = 0; i < pads->count; i++)
        held |= pads->pads[i].held;
    return held;
}

Pad *pads_find(Pads *pads, SDL_JoystickID id) {
    for (int i = 0; i < pads->count; i++)
        if (pads->pads[i].id == id)
            return &pads->pads[i];
    return NULL;
}

static void close_pad(const Pad *pad) {
    if (pad->controller)
        SDL_GameControllerClose(pad->controller);
    SDL_JoystickClose(pad->joystick);
}

// SDL can lose an event when several devices change at once, so the list is always rebuilt.
PadChange pads_rescan(Pads *pads) {
    Pads old = *pads;
    pads->count = 0;
    for (int index = 0; index < SDL_NumJoysticks() && pads->count < MAX_PADS; index++) {
        const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
        const Pad *known = pads_find(&old, id);
        Pad pad = known ? *known : (Pad){.id = id, .joystick = SDL_JoystickOpen(index)};
        if (pad.joystick && !pad.controller && SDL_IsGameController(index))
            pad.controller = SDL_GameControllerOpen(index);
        if (pad.joystick)
            pads->pads[pads->count++] = pad;
    }
    for (int i = 0; i < old.count; i++)
        if (!pads_find(pads, old.pads[i].id))
            close_pad(&old.pads[i]);
    const bool lost_active = pads->active >= 0 && !pads_find(pads, pads->active);
    if (lost_active)
        pads->active = -1;
    return (PadChange){.released = all_held(&old) & ~all_held(pads),
                       .devices_changed = true,
                       .lost_active = lost_active};
}

bool pads_open(Pads *pads, Error *error) {
    *pads = (Pads){.active = -1};
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0"); // the bottom button always jumps
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0)
        return FAIL(error, "pads are unavailable: %s", SDL_GetError());
    pads_rescan(pads);
    return true;
}

void pads_close(Pads *pads) {
    pads_stop_rumble(pads);
    for (int i = 0; i < pads->count; i++)
        close_pad(&pads->pads[i]);
    pads->count = 0;
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

static void set_held(Pad *pad, int control, bool down) {
    pad->held = down ? pad->held | bit(control) : pad->held & ~bit(control);
    pad->seen |= pad->held;
}

static void set_by_axis(Pad *pad, int control, int value) {
    set_held(pad, control, value > (pad->held & bit(control) ? AXIS_RELEASE : AXIS_PRESS));
}

static void follow_axis(Pad *pad, const SDL_ControllerAxisEvent *event) {
    if (event->axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        set_by_axis(pad, PAD_LEFT_TRIGGER + event->axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT,
                    event->value);
    } else {
        set_by_axis(pad, PAD_LEFT_STICK_LEFT + 2 * event->axis, -event->value);
        set_by_axis(pad, PAD_LEFT_STICK_RIGHT + 2 * event->axis, event->value);
    }
}

static uint64_t without_echoes(Pads *pads, uint64_t pressed, SDL_JoystickID by, double now) {
    for (int control = 0; control < PAD_CONTROLS; control++) {
        if (!(pressed & bit(control)))
            continue;
        if (pads->last_press[control].by != by && now < pads->last_press[control].until) {
            pressed ^= bit(control);
        } else {
            pads->last_press[control].by = by;
            pads->last_press[control].until = now + ECHO_SECONDS;
        }
    }
    return pressed;
}

PadChange pads_handle(Pads *pads, const SDL_Event *event, double now) {
    const uint64_t before = all_held(pads);
    Pad *pad = NULL;
    switch (event->type) {
    case SDL_JOYDEVICEADDED:
    case SDL_JOYDEVICEREMOVED:
    case SDL_CONTROLLERDEVICEADDED:
    case SDL_CONTROLLERDEVICEREMOVED: return pads_rescan(pads);
    case SDL_JOYBUTTONDOWN:
        if ((pad = pads_find(pads, event->jbutton.which)) &&
            event->jbutton.button < MAX_RAW_BUTTONS)
            pad->raw_seen |= bit(event->jbutton.button);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if ((pad = pads_find(pads, event->cbutton.which)))
            set_held(pad, event->cbutton.button, event->cbutton.state == SDL_PRESSED);
        break;
    case SDL_CONTROLLERAXISMOTION:
        if ((pad = pads_find(pads, event->caxis.which)))
            follow_axis(pad, &event->caxis);
        if (pad && event->caxis.axis <= SDL_CONTROLLER_AXIS_LEFTY &&
            SDL_abs(event->caxis.value) > AXIS_RELEASE / 2)
            pads->active = pad->id;
        break;
    default: break;
    }
    if (!pad)
        return (PadChange){0};
    const uint64_t pressed = without_echoes(pads, all_held(pads) & ~before, pad->id, now);
    if (pressed)
        pads->active = pad->id;
    return (PadChange){.pressed = pressed, .released = before & ~all_held(pads)};
}

RawStick pad_stick(const Pad *pad, StickSide side) {
    int16_t axes[2] = {0};
    for (int i = 0; i < 2; i++) {
        const int axis = 2 * (int)side + i;
        if (pad->controller)
            axes[i] = SDL_GameControllerGetAxis(pad->controller, axis);
        else if (axis < SDL_JoystickNumAxes(pad->joystick))
            axes[i] = SDL_JoystickGetAxis(pad->joystick, axis);
    }
    return (RawStick){axes[0], axes[1]};
}

RawStick pads_strongest_stick(const Pads *pads) {
    RawStick strongest = {0};
    double furthest = 0;
    for (const Pad *pad = pads->pads; pad < pads->pads + pads->count; pad++) {
        const RawStick stick = pad->controller ? pad_stick(pad, STICK_LEFT) : (RawStick){0};
        const double push = (double)stick.x * stick.x + (double)stick.y * stick.y;
        if (push > furthest) {
            furthest = push;
            strongest = stick;
        }
    }
    return strongest;
}

bool pads_push_left_stick(const Pads *pads) {
    return all_held(pads) & (bit(PAD_RIGHT_STICK_LEFT) - bit(PAD_LEFT_STICK_LEFT));
}

bool pad_can_rumble(const Pad *pad, Motor motor) {
    return motor <= MOTOR_HIGH ? SDL_JoystickHasRumble(pad->joystick)
                               : SDL_JoystickHasRumbleTriggers(pad->joystick);
}

void pad_rumble(const Pad *pad, Motor motor, int milliseconds) {
    const Uint16 first = motor == MOTOR_LOW || motor == MOTOR_LEFT_TRIGGER ? UINT16_MAX : 0;
    (motor <= MOTOR_HIGH ? SDL_JoystickRumble : SDL_JoystickRumbleTriggers)(
        pad->joystick, first, UINT16_MAX - first, (Uint32)milliseconds);
}

void pads_stop_rumble(Pads *pads) {
    for (int i = 0; i < pads->count; i++) {
        SDL_JoystickRumble(pads->pads[i].joystick, 0, 0, 0);
        SDL_JoystickRumbleTriggers(pads->pads[i].joystick, 0, 0, 0);
    }
}

typedef enum { FAMILY_GENERIC, FAMILY_XBOX, FAMILY_PLAYSTATION, FAMILY_NINTENDO } Family;

static Family family_of(const Pad *pad) {
    switch (pad && pad->controller ? SDL_GameControllerGetType(pad->controller)
                                   : SDL_CONTROLLER_TYPE_UNKNOWN) {
    case SDL_CONTROLLER_TYPE_XBOX360:
    case SDL_CONTROLLER_TYPE_XBOXONE: return FAMILY_XBOX;
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return FAMILY_PLAYSTATION;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: return FAMILY_NINTENDO;
    default: return FAMILY_GENERIC;
    }
}

PadFacts pad_facts(const Pad *pad) {
    static const char *const FAMILIES[] = {"gamepad", "Xbox pad", "PlayStation pad",
                                           "Nintendo pad"};
    static const char *const TYPES[] = {"joystick",     "gamepad",   "wheel",  "arcade stick",
                                        "flight stick", "dance pad", "guitar", "drum kit",
                                        "arcade pad",   "throttle"};
    static const char *const BATTERY[] = {"unknown", "empty", "low", "medium", "full", "wired"};
    const int type = (int)SDL_JoystickGetType(pad->joystick);
    const char *name =
        pad->controller ? SDL_GameControllerName(pad->controller) : SDL_JoystickName(pad->joystick);
    PadFacts facts = {
        .type =
            pad->controller ? FAMILIES[family_of(pad)] : TYPES[type < COUNT_OF(TYPES) ? type : 0],
        .battery = BATTERY[min_int(SDL_JoystickCurrentPowerLevel(pad->joystick) + 1,
                                   COUNT_OF(BATTERY) - 1)],
    };
    FORMAT(facts.name, "%s", name ? name : "Unnamed device");
    text_make_printable(facts.name);
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(pad->joystick), facts.guid, sizeof facts.guid);
    return facts;
}

static const struct {
    const char *name, *label, *playstation, *nintendo;
} CONTROLS[PAD_CONTROLS] = {
    {"a", "A", "Cross", "B"},
    {"b", "B", "Circle", "A"},
    {"x", "X", "Square", "Y"},
    {"y", "Y", "Tri", "X"},
    {"back", "Back", "Share", "-"},
    {"guide", "Guide", "PS", "Home"},
    {"start", "Start", "Options", "+"},
    {"leftstick", "LS", "L3", NULL},
    {"rightstick", "RS", "R3", NULL},
    {"leftshoulder", "LB", "L1", "L"},
    {"rightshoulder", "RB", "R1", "R"},
    {"dpup", "D\u2191", NULL, NULL},
    {"dpdown", "D\u2193", NULL, NULL},
    {"dpleft", "D\u2190", NULL, NULL},
    {"dpright", "D\u2192", NULL, NULL},
    {"misc1", "Misc", NULL, NULL},
    {"paddle1", "P1", NULL, NULL},
    {"paddle2", "P2", NULL, NULL},
    {"paddle3", "P3", NULL, NULL},
    {"paddle4", "P4", NULL, NULL},
    {"touchpad", "Touch", NULL, NULL},
    [PAD_LEFT_TRIGGER] = {"lefttrigger", "LT", "L2", "ZL"},
    {"righttrigger", "RT", "R2", "ZR"},
    {"-leftx", "LS\u2190", NULL, NULL},
    {"+leftx", "LS\u2192", NULL, NULL},
    {"-lefty", "LS\u2191", NULL, NULL},
    {"+lefty", "LS\u2193", NULL, NULL},
    {"-rightx", "RS\u2190", NULL, NULL},
    {"+rightx", "RS\u2192", NULL, NULL},
    {"-righty", "RS\u2191", NULL, NULL},
    {"+righty", "RS\u2193", NULL, NULL},
};

const char *pad_control_label(const Pad *pad, PadControl control) {
    const Family family = family_of(pad);
    if (family == FAMILY_PLAYSTATION && CONTROLS[control].playstation)
        return CONTROLS[control].playstation;
    return family == FAMILY_NINTENDO && CONTROLS[control].nintendo ? CONTROLS[control].nintendo
                                                                   : CONTROLS[control].label;
}

const char *pad_control_name(PadControl control) {
    return CONTROLS[control].name;
}
