#include "platform/wizard.h"
#include "base/text.h"
#include "motion/scalar.h"
#include "platform/mappings.h"

// In raw units: within what an axis is centred, past what it is at an end, and its noise.
enum {
    CENTRE = SDL_JOYSTICK_AXIS_MAX * 45 / 100,
    END = SDL_JOYSTICK_AXIS_MAX * 60 / 100,
    JITTER = SDL_JOYSTICK_AXIS_MAX * 3 / 100,
};

// In frames of stillness: until an axis is at rest, and until it is surely not about to move on.
enum { RESTING_POLLS = 5, STAYING_POLLS = 30 };

// The end that an axis is at now: -1, 1, or 0 for neither.
static int gesture_axis_end(SDL_Joystick *joystick, int axis) {
    const int value = SDL_JoystickGetAxis(joystick, axis);
    return (value > END) - (value < -END);
}

static int axis_count(SDL_Joystick *joystick) {
    return min_int(SDL_JoystickNumAxes(joystick), GESTURE_AXES);
}

static void watch_buttons_and_hats(GestureWatch *watch, SDL_Joystick *joystick) {
    for (int i = 0; i < min_int(SDL_JoystickNumButtons(joystick), GESTURE_BUTTONS); i++) {
        const bool down = SDL_JoystickGetButton(joystick, i);
        if (down && !watch->buttons[i])
            watch->pressed = (Gesture){GESTURE_BUTTON, i, 0};
        watch->buttons[i] = down;
    }
    for (int i = 0; i < min_int(SDL_JoystickNumHats(joystick), GESTURE_HATS); i++) {
        const uint8_t ways = SDL_JoystickGetHat(joystick, i);
        const bool one_way = ways && !(ways & (ways - 1));
        if (one_way && watch->hats[i] == SDL_HAT_CENTERED)
            watch->pressed = (Gesture){GESTURE_HAT, i, ways};
        watch->hats[i] = ways;
    }
}

// A whole axis may be reported while it is still on its way, so ignore those already taken.
static GestureWatch gesture_watch_start(SDL_Joystick *joystick, uint64_t ignored_axes) {
    GestureWatch watch = {.ignored_axes = ignored_axes};
    watch_buttons_and_hats(&watch, joystick);
    watch.pressed = (Gesture){0};
    for (int axis = 0; axis < axis_count(joystick); axis++) {
        const int value = SDL_JoystickGetAxis(joystick, axis);
        watch.axes[axis] = (AxisWatch){.anchor = value,
                                       .from_centre = SDL_abs(value) < CENTRE,
                                       .end = gesture_axis_end(joystick, axis)};
    }
    return watch;
}

static Gesture watch_axis(AxisWatch *watch, SDL_Joystick *joystick, int axis, bool steering) {
    const int value = SDL_JoystickGetAxis(joystick, axis);
    const int end = gesture_axis_end(joystick, axis);
    const bool still = SDL_abs(value - watch->anchor) <= JITTER;
    watch->anchor = still ? watch->anchor : value;
    watch->still_polls = still ? watch->still_polls + 1 : 0;
    if (end) {
        watch->crossings += end == -watch->end;
        watch->end = end;
    }
    const bool centred = SDL_abs(value) < CENTRE;
    const bool rests_centred = centred && watch->still_polls >= RESTING_POLLS;
    Gesture gesture = {0};
    const bool let_go = !end || watch->crossings > 1 || watch->still_polls >= STAYING_POLLS;
    if (!steering && watch->crossings > 0 && let_go)
        gesture = (Gesture){GESTURE_WHOLE_AXIS, axis, watch->end};
    else if (watch->from_centre && watch->end && (steering ? centred : rests_centred))
        gesture = (Gesture){GESTURE_HALF_AXIS, axis, watch->end};
    if (gesture.kind != GESTURE_NONE || rests_centred) {
        watch->from_centre = rests_centred;
        watch->end = 0;
        watch->crossings = 0;
    }
    return gesture;
}

static bool is_under_way(const AxisWatch *watch) {
    return watch->crossings > 0 ||
           (watch->from_centre && watch->end && watch->still_polls < RESTING_POLLS);
}

static bool is_down(const GestureWatch *watch, Gesture gesture) {
    return (gesture.kind == GESTURE_BUTTON && watch->buttons[gesture.index]) ||
           (gesture.kind == GESTURE_HAT && watch->hats[gesture.index] != SDL_HAT_CENTERED);
}

// Call every frame, and start again after each result. With `steering`, an axis is expected to be
// a stick or a d-pad; otherwise it may be a trigger, which only passes through the centre.
static Gesture gesture_watch_poll(GestureWatch *watch, SDL_Joystick *joystick, bool steering) {
    bool axis_under_way = false;
    watch_buttons_and_hats(watch, joystick);
    for (int axis = 0; axis < axis_count(joystick); axis++) {
        if (watch->ignored_axes >> axis & 1)
            continue;
        const Gesture moved = watch_axis(&watch->axes[axis], joystick, axis, steering);
        if (moved.kind != GESTURE_NONE)
            watch->moved = moved;
        if (moved.kind == GESTURE_WHOLE_AXIS)
            watch->ignored_axes |= (uint64_t)1 << axis;
        axis_under_way |= !steering && is_under_way(&watch->axes[axis]);
    }
    // Many triggers are a button as well as an axis. Both must finish, and the axis says more.
    if (axis_under_way || is_down(watch, watch->pressed))
        return (Gesture){0};
    return watch->moved.kind != GESTURE_NONE ? watch->moved : watch->pressed;
}

enum { JUMP_STEP = 0, RUN_STEP = 1, DPAD_LEFT_STEP = 14, DPAD_RIGHT_STEP = 15 };

// What is needed to play comes first, so the rest can be left.
static const struct {
    const char *control, *prompt;
    bool steering;
    const char *opposite_prompt; // only a stick has one
} STEPS[WIZARD_STEPS] = {
    [JUMP_STEP] = {"a", "Tap the bottom face button, for jumping", false, NULL},
    [RUN_STEP] = {"leftx", "Push the left stick right, and let go", true, "Now push it left"},
    {"lefty", "Push the left stick down, and let go", true, "Now push it up"},
    {"start", "Tap Start", false, NULL},
    {"back", "Tap Back or Select", false, NULL},
    {"b", "Tap the right face button", false, NULL},
    {"x", "Tap the left face button", false, NULL},
    {"y", "Tap the top face button", false, NULL},
    {"leftshoulder", "Tap the left shoulder button", false, NULL},
    {"rightshoulder", "Tap the right shoulder button", false, NULL},
    {"lefttrigger", "Pull the left trigger fully, and let go", false, NULL},
    {"righttrigger", "Pull the right trigger fully, and let go", false, NULL},
    {"dpup", "Tap up on the d-pad", true, NULL},
    {"dpdown", "Tap down on the d-pad", true, NULL},
    [DPAD_LEFT_STEP] = {"dpleft", "Tap left on the d-pad", true, NULL},
    [DPAD_RIGHT_STEP] = {"dpright", "Tap right on the d-pad", true, NULL},
    {"rightx", "Push the right stick right, and let go", true, "Now push it left"},
    {"righty", "Push the right stick down, and let go", true, "Now push it up"},
};

Wizard wizard_start(const Pad *pad) {
    return (Wizard){.watch = gesture_watch_start(pad->joystick, 0)};
}

static bool is_axis(Gesture gesture) {
    return gesture.kind == GESTURE_HALF_AXIS || gesture.kind == GESTURE_WHOLE_AXIS;
}

static bool overlap(Gesture a, Gesture b) {
    if (is_axis(a) && is_axis(b) && (a.kind == GESTURE_WHOLE_AXIS || b.kind == GESTURE_WHOLE_AXIS))
        return a.index == b.index;
    return a.kind == b.kind && a.index == b.index && a.way == b.way;
}

static bool is_taken(const Wizard *wizard, Gesture gesture) {
    for (int step = 0; step <= wizard->step; step++)
        if (overlap(wizard->answers[step].asked, gesture) ||
            overlap(wizard->answers[step].opposite, gesture))
            return true;
    return false;
}

static void take(Wizard *wizard, Gesture gesture) {
    const bool first_of_stick = STEPS[wizard->step].opposite_prompt && !wizard->wants_opposite;
    if (first_of_stick && is_axis(gesture))
        gesture.kind = GESTURE_WHOLE_AXIS;
    wizard->refused = is_taken(wizard, gesture);
    if (wizard->refused)
        return;
    if (wizard->wants_opposite)
        wizard->answers[wizard->step].opposite = gesture;
    else
        wizard->answers[wizard->step].asked = gesture;
    if (first_of_stick && !is_axis(gesture))
        wizard->wants_opposite = true;
    else
        wizard_skip(wizard);
}

static uint64_t trigger_axes(const Wizard *wizard) {
    uint64_t axes = 0;
    for (int step = 0; step < wizard->step; step++)
        if (!STEPS[step].steering && wizard->answers[step].asked.kind == GESTURE_WHOLE_AXIS)
            axes |= pad_bit(wizard->answers[step].asked.index);
    return axes;
}

void wizard_poll(Wizard *wizard, const Pad *pad) {
    if (wizard_is_done(wizard))
        return;
    const Gesture gesture =
        gesture_watch_poll(&wizard->watch, pad->joystick, STEPS[wizard->step].steering);
    if (gesture.kind == GESTURE_NONE)
        return;
    if (overlap(gesture, wizard->answers[JUMP_STEP].asked))
        wizard_skip(wizard);
    else
        take(wizard, gesture);
    wizard->watch = gesture_watch_start(pad->joystick, trigger_axes(wizard));
}

void wizard_skip(Wizard *wizard) {
    wizard->step = min_int(wizard->step + 1, WIZARD_STEPS);
    wizard->wants_opposite = wizard->refused = false;
}

bool wizard_is_done(const Wizard *wizard) {
    return wizard->step == WIZARD_STEPS;
}

const char *wizard_prompt(const Wizard *wizard) {
    if (wizard_is_done(wizard))
        return "";
    return wizard->wants_opposite ? STEPS[wizard->step].opposite_prompt
                                  : STEPS[wizard->step].prompt;
}

const char *wizard_note(const Wizard *wizard) {
    return wizard->refused ? "That one is already in use." : "";
}

static bool is_answered(const Wizard *wizard, int step) {
    const Gesture asked = wizard->answers[step].asked;
    const bool needs_opposite = STEPS[step].opposite_prompt && !is_axis(asked);
    return (needs_opposite ? wizard->answers[step].opposite : asked).kind != GESTURE_NONE;
}

// NULL if nothing is.
static const char *missing_for_play(const Wizard *wizard) {
    if (!is_answered(wizard, JUMP_STEP))
        return "a button for jumping";
    const bool has_dpad =
        is_answered(wizard, DPAD_LEFT_STEP) && is_answered(wizard, DPAD_RIGHT_STEP);
    return has_dpad || is_answered(wizard, RUN_STEP) ? NULL
                                                     : "left and right, on the stick or the d-pad";
}

// Some triggers read 0 until first pulled, and some come back to the centre, so where one rests is
// known only afterwards.
static Gesture from_rest(Gesture gesture, const Pad *pad) {
    if (gesture.kind != GESTURE_WHOLE_AXIS)
        return gesture;
    const int rest = gesture_axis_end(pad->joystick, gesture.index);
    return rest ? (Gesture){GESTURE_WHOLE_AXIS, gesture.index, -rest}
                : (Gesture){GESTURE_HALF_AXIS, gesture.index, gesture.way};
}

static void write_binding(Text *text, const char *half, const char *control, Gesture gesture) {
    text_printf(text, "%s%s:", half, control);
    if (gesture.kind == GESTURE_BUTTON)
        text_printf(text, "b%d,", gesture.index);
    else if (gesture.kind == GESTURE_HAT)
        text_printf(text, "h%d.%d,", gesture.index, gesture.way);
    else if (gesture.kind == GESTURE_HALF_AXIS)
        text_printf(text, "%ca%d,", gesture.way < 0 ? '-' : '+', gesture.index);
    else
        text_printf(text, "a%d%s,", gesture.index, gesture.way < 0 ? "~" : "");
}

static void write_step(Text *text, const Wizard *wizard, const Pad *pad, int step) {
    const char *control = STEPS[step].control;
    const Gesture asked = wizard->answers[step].asked;
    if (!STEPS[step].opposite_prompt) {
        write_binding(text, "", control, from_rest(asked, pad));
    } else if (is_axis(asked)) {
        write_binding(text, "", control, asked);
    } else {
        write_binding(text, "+", control, asked);
        write_binding(text, "-", control, wizard->answers[step].opposite);
    }
}

bool wizard_mapping(const Wizard *wizard, const Pad *pad, char mapping[MAPPING_SIZE]) {
    PadFacts facts = pad_facts(pad);
    for (char *mark; (mark = strpbrk(facts.name, ",:"));) // either would be read as a binding
        *mark = ' ';
    Text text = {0};
    text_printf(&text, "%s,%s,", facts.guid, facts.name);
    for (int step = 0; step < WIZARD_STEPS; step++)
        if (is_answered(wizard, step))
            write_step(&text, wizard, pad, step);
    text_format(mapping, MAPPING_SIZE, "%splatform:%s,", text.data, SDL_GetPlatform());
    text_free(&text);
    return !missing_for_play(wizard);
}

bool wizard_save(const Wizard *wizard, Pads *pads, SDL_JoystickID id, const Folders *folders,
                 Error *error) {
    char mapping[MAPPING_SIZE];
    const Pad *pad = pads_find(pads, id);
    if (!pad)
        return FAIL(error, "the mapping was not saved: the device was unplugged");
    if (!wizard_mapping(wizard, pad, mapping))
        return FAIL(error, "the mapping was not saved: playing needs %s", missing_for_play(wizard));
    const bool kept = mappings_keep(folders, mapping, error);
    pads_rescan(pads);
    pad = pads_find(pads, id);
    return kept && ((pad && pad_can_play(pad)) ||
                    FAIL(error, "the mapping is saved, but SDL does not use it for this device"));
}
