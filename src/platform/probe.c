#include "platform/probe.h"

#include "base/text.h"
#include "motion/scalar.h"
#include "platform/pad_device.h"

#include <math.h>

static int button_count(const Pad *pad) {
    return pad->controller ? SDL_CONTROLLER_BUTTON_MAX
                           : min_int(SDL_JoystickNumButtons(pad->joystick), MAX_PAD_BUTTONS);
}

static void profile_buttons(PadProfile *profile, const Pad *pad) {
    for (int button = 0; button < button_count(pad); button++) {
        if (!pad->controller) {
            FORMAT(profile->button_labels[button], "%d", button);
            FORMAT(profile->button_names[button], "b%d", button);
            profile->buttons |= pad_bit(button);
        } else if (pad_has(pad, button)) {
            FORMAT(profile->button_labels[button], "%s", pad_control_label(pad, button));
            FORMAT(profile->button_names[button], "%s", pad_control_name(button));
            profile->buttons |= pad_bit(button);
            // The system often keeps Guide, and a mapping may name paddles that this model lacks.
            if (button == SDL_CONTROLLER_BUTTON_GUIDE || button >= SDL_CONTROLLER_BUTTON_MISC1)
                profile->optional |= pad_bit(button);
        }
    }
}

PadProfile probe_profile(const Pad *pad) {
    static const PadControl STICK_AXES[STICKS] = {PAD_LEFT_STICK_RIGHT, PAD_RIGHT_STICK_RIGHT};
    const PadFacts facts = pad_facts(pad);
    PadProfile profile = {.type = facts.type,
                          .reach_caveat = pad_caveats(pad).reach,
                          .is_unmapped = !pad->controller,
                          .tilting = pad->controller ? PAD_TILTING_BUTTONS : 0};
    FORMAT(profile.name, "%s", facts.name);
    FORMAT(profile.guid, "%s", facts.guid);
    for (StickSide side = 0; side < STICKS; side++) {
        const PadControl trigger = PAD_LEFT_TRIGGER + (int)side;
        profile.has_stick[side] = pad->controller
                                      ? pad_has(pad, STICK_AXES[side])
                                      : SDL_JoystickNumAxes(pad->joystick) >= 2 * ((int)side + 1);
        profile.has_trigger[side] = pad_has(pad, trigger);
        FORMAT(profile.trigger_labels[side], "%s", pad_control_label(pad, trigger));
    }
    for (Motor motor = 0; motor < MOTORS; motor++)
        profile.has_motor[motor] = pad_can_rumble(pad, motor);
    profile_buttons(&profile, pad);
    return profile;
}

static PadReading poll_device(const Pad *pad) {
    PadReading reading = {0};
    for (StickSide side = 0; side < STICKS; side++) {
        reading.sticks[side] = pad_stick(pad, side);
        reading.triggers[side] = (int16_t)lround(pad_trigger(pad, side) * INT16_MAX);
    }
    for (int button = 0; button < button_count(pad); button++)
        if (pad->controller ? SDL_GameControllerGetButton(pad->controller, button)
                            : SDL_JoystickGetButton(pad->joystick, button))
            reading.buttons |= pad_bit(button);
    return reading;
}

// Polls miss what happens while a frame is drawn, and a bounce or a flick's peak may fall there. No
// other test takes an axis's events, since half an update would distort a sweep's outline.
bool probe_read(const Pad *pad, const SDL_Event *event, const PadTest *running,
                PadReading *reading) {
    if (!SDL_JoystickGetAttached(pad->joystick)) // SDL centres a lost pad, which is no reading
        return false;
    if (!event) {
        *reading = poll_device(pad);
        return true;
    }
    // A controller's events are laid out as a joystick's are.
    const SDL_JoyButtonEvent *press = &event->jbutton;
    const SDL_JoyAxisEvent *motion = &event->jaxis;
    const Uint32 down = pad->controller ? SDL_CONTROLLERBUTTONDOWN : SDL_JOYBUTTONDOWN;
    const Uint32 up = pad->controller ? SDL_CONTROLLERBUTTONUP : SDL_JOYBUTTONUP;
    const Uint32 moved = pad->controller ? SDL_CONTROLLERAXISMOTION : SDL_JOYAXISMOTION;
    if ((event->type == down || event->type == up) && press->which == pad->id &&
        press->button < button_count(pad)) {
        reading->buttons &= ~pad_bit(press->button);
        reading->buttons |= event->type == down ? pad_bit(press->button) : 0;
        return true;
    }
    if (event->type != moved || motion->which != pad->id || running->kind != TEST_FLICK ||
        motion->axis / 2 != running->side)
        return false;
    RawStick *stick = &reading->sticks[running->side];
    *(motion->axis % 2 ? &stick->y : &stick->x) = motion->value;
    return true;
}

void probe_turn_motor(const Pad *pad, const PadTest *running, double now) {
    enum { MILLISECONDS = 150 }; // so it stops by itself soon after the last call
    const Motor motor = pad_test_motor(running, now);
    if (motor < MOTORS)
        pad_rumble(pad, motor, MILLISECONDS);
}
