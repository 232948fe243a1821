#include "platform/wizard.h"

#include "base/text.h"
#include "motion/scalar.h"

enum { MOVED = 16000, JUMP_STEP = 0 };

// What is needed to play comes first, so the rest can be left.
static const struct {
    const char *control, *prompt;
    bool stick;
} STEPS[WIZARD_STEPS] = {
    {"a", "Press the bottom face button, for jumping", false},
    {"leftx", "Push the left stick right", true},
    {"lefty", "Push the left stick down", true},
    {"start", "Press Start", false},
    {"back", "Press Back or Select", false},
    {"b", "Press the right face button", false},
    {"x", "Press the left face button", false},
    {"y", "Press the top face button", false},
    {"leftshoulder", "Press the left shoulder button", false},
    {"rightshoulder", "Press the right shoulder button", false},
    {"lefttrigger", "Pull the left trigger", false},
    {"righttrigger", "Pull the right trigger", false},
    {"dpup", "Press up on the d-pad", false},
    {"dpdown", "Press down on the d-pad", false},
    {"dpleft", "Press left on the d-pad", false},
    {"dpright", "Press right on the d-pad", false},
    {"rightx", "Push the right stick right", true},
    {"righty", "Push the right stick down", true},
};

static int axis_count(const Pad *pad) {
    return min_int(SDL_JoystickNumAxes(pad->joystick), WIZARD_AXES);
}

Wizard wizard_start(const Pad *pad) {
    Wizard wizard = {.awaiting_release = true};
    for (int axis = 0; axis < axis_count(pad); axis++)
        wizard.rest[axis] = SDL_JoystickGetAxis(pad->joystick, axis);
    return wizard;
}

typedef struct {
    char text[12];
} Binding;

// The axis that has moved furthest from rest, if any has moved far.
static Binding moved_axis(const Wizard *wizard, const Pad *pad) {
    Binding binding = {""};
    int furthest = MOVED;
    for (int axis = 0; axis < axis_count(pad); axis++) {
        const int moved = SDL_JoystickGetAxis(pad->joystick, axis) - wizard->rest[axis];
        if (SDL_abs(moved) <= furthest)
            continue;
        furthest = SDL_abs(moved);
        // A trigger rests at one end and uses the whole axis; a button on an axis uses half.
        if (STEPS[wizard->step].stick || SDL_abs(wizard->rest[axis]) > MOVED)
            FORMAT(binding.text, "a%d%s", axis, moved < 0 ? "~" : "");
        else
            FORMAT(binding.text, "%ca%d", moved < 0 ? '-' : '+', axis);
    }
    return binding;
}

static Binding pressed_control(const Wizard *wizard, const Pad *pad) {
    Binding binding = moved_axis(wizard, pad);
    for (int button = 0; button < SDL_JoystickNumButtons(pad->joystick) && !*binding.text; button++)
        if (SDL_JoystickGetButton(pad->joystick, button))
            FORMAT(binding.text, "b%d", button);
    for (int hat = 0; hat < SDL_JoystickNumHats(pad->joystick) && !*binding.text; hat++) {
        const int ways = SDL_JoystickGetHat(pad->joystick, hat);
        if (ways)
            FORMAT(binding.text, "h%d.%d", hat, ways & -ways);
    }
    return binding;
}

static bool is_taken(const Wizard *wizard, const Binding *binding) {
    for (int step = 0; step < wizard->step; step++) {
        const char *old = wizard->bindings[step];
        const char *axis = strchr(binding->text, 'a');
        const bool same_stick_axis =
            old[0] == 'a' && axis && SDL_atoi(old + 1) == SDL_atoi(axis + 1);
        if (same_stick_axis || strcmp(old, binding->text) == 0)
            return true;
    }
    return false;
}

void wizard_poll(Wizard *wizard, const Pad *pad) {
    if (wizard_is_done(wizard))
        return;
    const Binding binding = pressed_control(wizard, pad);
    const bool fresh = *binding.text && !wizard->awaiting_release;
    wizard->awaiting_release = *binding.text != '\0';
    if (fresh && strcmp(binding.text, wizard->bindings[JUMP_STEP]) == 0)
        wizard_skip(wizard);
    else if (fresh && !is_taken(wizard, &binding) &&
             (binding.text[0] == 'a' || !STEPS[wizard->step].stick))
        memcpy(wizard->bindings[wizard->step++], binding.text, sizeof binding.text);
}

void wizard_skip(Wizard *wizard) {
    wizard->step = min_int(wizard->step + 1, WIZARD_STEPS);
}

bool wizard_is_done(const Wizard *wizard) {
    return wizard->step == WIZARD_STEPS;
}

const char *wizard_prompt(const Wizard *wizard) {
    return wizard_is_done(wizard) ? "" : STEPS[wizard->step].prompt;
}

bool wizard_mapping(const Wizard *wizard, const Pad *pad, char mapping[MAPPING_SIZE]) {
    PadFacts facts = pad_facts(pad);
    for (char *mark; (mark = strpbrk(facts.name, ",:"));) // either would be read as a binding
        *mark = ' ';
    text_format(mapping, MAPPING_SIZE, "%s,%s,", facts.guid, facts.name);
    const size_t unbound = strlen(mapping);
    size_t used = unbound;
    for (int step = 0; step < WIZARD_STEPS; step++, used = strlen(mapping))
        if (*wizard->bindings[step])
            text_format(mapping + used, MAPPING_SIZE - used, "%s:%s,", STEPS[step].control,
                        wizard->bindings[step]);
    text_format(mapping + used, MAPPING_SIZE - used, "platform:%s,", SDL_GetPlatform());
    return used > unbound;
}
