#include "platform/pad_device.h"
#include "base/text.h"
#include "motion/scalar.h"

// Shares of the way from rest to the end. Both are over a half, where some triggers come back to.
static const double PRESS_SHARE = 0.55, RELEASE_SHARE = 0.52;

// A control that rests near its end has only noise left to travel.
static const double LEAST_PRESS = 0.2;

// Coming back this far is letting go, wherever the control then stops.
static const double RELEASE_FALL = 0.25;

// Drift builds more slowly than this, a second, and a hand moves faster.
static const double CREEP = 0.1;

static Lever lever_resting_at(double level, double now) {
    return (Lever){.level = level, .rest = level, .moved_at = now};
}

static double share_of_travel(const Lever *lever, double share) {
    return lever->rest + share * (1 - lever->rest);
}

static void lever_move(Lever *lever, double level, double now) {
    if (lever->pressed) {
        lever->peak = greater(lever->peak, level);
        if (level < greater(share_of_travel(lever, RELEASE_SHARE), lever->peak - RELEASE_FALL))
            *lever = lever_resting_at(level, now);
    } else {
        const double crept = lever->rest + CREEP * (now - lever->moved_at);
        lever->rest = lesser(crept, lesser(lever->level, level));
        lever->peak = level;
        lever->pressed =
            level > greater(share_of_travel(lever, PRESS_SHARE), lever->rest + LEAST_PRESS);
    }
    lever->level = level;
    lever->moved_at = now;
}

static SDL_GameControllerAxis axis_of(PadControl lever) {
    return lever < PAD_LEFT_STICK_LEFT ? SDL_CONTROLLER_AXIS_TRIGGERLEFT + lever - PAD_LEFT_TRIGGER
                                       : (lever - PAD_LEFT_STICK_LEFT) / 2;
}

static double level_of(PadControl lever, int axis_value) {
    const bool negative = lever >= PAD_LEFT_STICK_LEFT && (lever - PAD_LEFT_STICK_LEFT) % 2 == 0;
    return clamp((double)(negative ? -axis_value : axis_value) / SDL_JOYSTICK_AXIS_MAX, 0, 1);
}

static double present_level(const Pad *pad, PadControl lever) {
    return level_of(lever, SDL_GameControllerGetAxis(pad->controller, axis_of(lever)));
}

// True if that makes it go down.
static bool set_bit(uint64_t *held, uint64_t *seen, int index, bool down) {
    const bool was_down = *held & pad_bit(index);
    *held = down ? *held | pad_bit(index) : *held & ~pad_bit(index);
    *seen |= *held;
    return down && !was_down;
}

void pad_settle(Pad *pad, double now) {
    pad->held = 0;
    for (int button = 0; button < min_int(SDL_JoystickNumButtons(pad->joystick), MAX_RAW_BUTTONS);
         button++)
        set_bit(&pad->raw_held, &pad->raw_seen, button,
                SDL_JoystickGetButton(pad->joystick, button));
    if (!pad->controller)
        return;
    for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; button++)
        set_bit(&pad->held, &pad->seen, button,
                SDL_GameControllerGetButton(pad->controller, button));
    for (PadControl lever = PAD_LEFT_TRIGGER; lever < PAD_CONTROLS; lever++)
        pad->levers[lever - PAD_LEFT_TRIGGER] = lever_resting_at(present_level(pad, lever), now);
}

static bool follow_axis(Pad *pad, const SDL_ControllerAxisEvent *event, double now) {
    bool pressed = false;
    for (PadControl control = PAD_LEFT_TRIGGER; control < PAD_CONTROLS; control++) {
        Lever *lever = &pad->levers[control - PAD_LEFT_TRIGGER];
        if (axis_of(control) != event->axis)
            continue;
        lever_move(lever, level_of(control, event->value), now);
        pressed |= set_bit(&pad->held, &pad->seen, control, lever->pressed);
    }
    return pressed;
}

// A mapped pad sends each change twice, and only the mapped one counts as the press.
bool pad_follow(Pad *pad, const SDL_Event *event, double now) {
    switch (event->type) {
    case SDL_JOYBUTTONDOWN:
    case SDL_JOYBUTTONUP:
        return event->jbutton.button < MAX_RAW_BUTTONS &&
               set_bit(&pad->raw_held, &pad->raw_seen, event->jbutton.button,
                       event->jbutton.state == SDL_PRESSED) &&
               !pad->controller;
    case SDL_JOYHATMOTION: return event->jhat.value != SDL_HAT_CENTERED && !pad->controller;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: // sdl2-compat also passes on the buttons that SDL3 added
        return event->cbutton.button < SDL_CONTROLLER_BUTTON_MAX &&
               set_bit(&pad->held, &pad->seen, event->cbutton.button,
                       event->cbutton.state == SDL_PRESSED);
    case SDL_CONTROLLERAXISMOTION: return follow_axis(pad, &event->caxis, now);
    default: return false;
    }
}

double pad_push(const Pad *pad) {
    double push = 0;
    for (PadControl control = PAD_LEFT_STICK_LEFT; control <= PAD_LEFT_STICK_DOWN; control++) {
        const Lever *lever = &pad->levers[control - PAD_LEFT_TRIGGER];
        push = greater(push, lever->level - lever->rest);
    }
    return push;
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

double pad_trigger(const Pad *pad, StickSide side) {
    return pad->controller ? present_level(pad, PAD_LEFT_TRIGGER + (int)side) : 0;
}

bool pad_has(const Pad *pad, PadControl control) {
    if (!pad->controller)
        return false;
    const SDL_GameControllerButtonBind bind =
        control < PAD_LEFT_TRIGGER
            ? SDL_GameControllerGetBindForButton(pad->controller, (int)control)
            : SDL_GameControllerGetBindForAxis(pad->controller, axis_of(control));
    switch (bind.bindType) {
    case SDL_CONTROLLER_BINDTYPE_BUTTON:
        return bind.value.button < SDL_JoystickNumButtons(pad->joystick);
    case SDL_CONTROLLER_BINDTYPE_AXIS: return bind.value.axis < SDL_JoystickNumAxes(pad->joystick);
    case SDL_CONTROLLER_BINDTYPE_HAT:
        return bind.value.hat.hat < SDL_JoystickNumHats(pad->joystick);
    default: return false;
    }
}

bool pad_can_play(const Pad *pad) {
    const bool has_dpad = pad_has(pad, (int)SDL_CONTROLLER_BUTTON_DPAD_LEFT) &&
                          pad_has(pad, (int)SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    return pad_has(pad, (int)SDL_CONTROLLER_BUTTON_A) &&
           (has_dpad || pad_has(pad, PAD_LEFT_STICK_RIGHT));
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

PadFamily pad_family(const Pad *pad) {
    switch (pad && pad->controller ? SDL_GameControllerGetType(pad->controller)
                                   : SDL_CONTROLLER_TYPE_UNKNOWN) {
    case SDL_CONTROLLER_TYPE_XBOX360:
    case SDL_CONTROLLER_TYPE_XBOXONE: return PAD_FAMILY_XBOX;
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return PAD_FAMILY_PLAYSTATION;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: return PAD_FAMILY_NINTENDO;
    default: return PAD_FAMILY_GENERIC;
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
            pad->controller ? FAMILIES[pad_family(pad)] : TYPES[type < COUNT_OF(TYPES) ? type : 0],
        .battery = BATTERY[min_int(SDL_JoystickCurrentPowerLevel(pad->joystick) + 1,
                                   COUNT_OF(BATTERY) - 1)],
    };
    FORMAT(facts.name, "%s", name ? name : "Unnamed device");
    text_make_printable(facts.name);
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(pad->joystick), facts.guid, sizeof facts.guid);
    return facts;
}

static bool is_named_as_something_else(const Pad *pad) {
    static const char *const WORDS[] = {
        "mouse",          "keyboard",         "touchpad",      "tablet",
        "pedal",          "rudder",           "accelerometer", "motion sensor",
        "led controller", "consumer control", "system control"};
    PadFacts facts = pad_facts(pad);
    text_lower(facts.name);
    for (int i = 0; i < COUNT_OF(WORDS); i++)
        if (strstr(facts.name, WORDS[i]))
            return true;
    return false;
}

bool pad_seems_a_gamepad(const Pad *pad) {
    enum { AXIS_END = SDL_JOYSTICK_AXIS_MAX * 9 / 10, FEWEST_BUTTONS = 2 };
    const RawStick stick = pad_stick(pad, STICK_LEFT);
    const bool centred = SDL_abs(stick.x) < AXIS_END && SDL_abs(stick.y) < AXIS_END;
    return centred && SDL_JoystickNumButtons(pad->joystick) >= FEWEST_BUTTONS &&
           !is_named_as_something_else(pad);
}

PadCaveats pad_caveats(const Pad *pad) {
    PadCaveats caveats = {0};
    if (!pad->controller)
        return caveats;
    switch (SDL_GameControllerGetType(pad->controller)) {
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
        caveats.reach = "SDL's Switch driver stretches each axis to the furthest it has seen, so a "
                        "stick that reaches only 70% can show full reach.";
        break;
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
        // The hint is not set unasked, since it changes the pad for other programs too.
        if (!pad_can_rumble(pad, MOTOR_LOW))
            caveats.rumble = "Over Bluetooth, rumble needs SDL_JOYSTICK_HIDAPI_PS4_RUMBLE=1, which "
                             "upsets DirectInput games until the pad is switched off. Try a cable.";
        break;
    default: break;
    }
    if (!pad_can_play(pad))
        caveats.mapping = "Its mapping has no jump, or no left and right. Map it again to play.";
    return caveats;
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
    const PadFamily family = pad_family(pad);
    if (family == PAD_FAMILY_PLAYSTATION && CONTROLS[control].playstation)
        return CONTROLS[control].playstation;
    return family == PAD_FAMILY_NINTENDO && CONTROLS[control].nintendo ? CONTROLS[control].nintendo
                                                                       : CONTROLS[control].label;
}

const char *pad_control_name(PadControl control) {
    return CONTROLS[control].name;
}
