#include "input/bindings.h"

#include "base/ini.h"
#include "base/text.h"
#include "motion/scalar.h"

static const char *const SECTIONS[DEVICES] = {"keys", "pad"};

// SDL names these keys by marks that mean something else in the file.
static const struct {
    SDL_Scancode key;
    const char *name;
} SPELLED_OUT[] = {{SDL_SCANCODE_COMMA, "Comma"},
                   {SDL_SCANCODE_SEMICOLON, "Semicolon"},
                   {SDL_SCANCODE_APOSTROPHE, "Apostrophe"},
                   {SDL_SCANCODE_RETURN, "Enter"}};

const char *control_name(Control control) {
    if (control >= FIRST_PAD_CONTROL)
        return pad_control_name(control - FIRST_PAD_CONTROL);
    for (int i = 0; i < COUNT_OF(SPELLED_OUT); i++)
        if (control == (Control)SPELLED_OUT[i].key)
            return SPELLED_OUT[i].name;
    return SDL_GetScancodeName((SDL_Scancode)control);
}

static Control control_named(Device device, const char *name, Error *error) {
    Spelling spelling = {.typed = name};
    const Control end = device == DEVICE_KEYS ? FIRST_PAD_CONTROL : CONTROL_COUNT;
    for (Control control = device == DEVICE_KEYS ? 1 : FIRST_PAD_CONTROL; control < end;
         control++) {
        if (*name && text_equal_any_case(name, control_name(control)))
            return control;
        if (*control_name(control))
            spelling_offer(&spelling, control_name(control));
    }
    spelling_explain(&spelling, device == DEVICE_KEYS ? "key" : "button", error);
    return 0;
}

typedef struct {
    Bindings bindings;
    int lines[BOUND_ACTIONS][DEVICES]; // where the file binds each
    bool binds_any;
} Reading;

// A control that the file gives to one action is taken from any that has it by default.
static bool claim(Reading *reading, Action action, Device device, Control control, Error *error) {
    for (Action other = 1; other < BOUND_ACTIONS; other++)
        for (int slot = 0; slot < BINDINGS_EACH; slot++) {
            Control *bound = &reading->bindings.controls[other][device][slot];
            if (other == action || *bound != control ||
                !(ACTIONS[other].scope & ACTIONS[action].scope))
                continue;
            if (reading->lines[other][device])
                return FAIL(error, "%s already does %s, on line %d", control_name(control),
                            ACTIONS[other].name, reading->lines[other][device]);
            *bound = 0;
        }
    return true;
}

static bool bind_list(Reading *reading, Action action, Device device, const char *list,
                      Error *error) {
    Control *controls = reading->bindings.controls[action][device];
    memset(controls, 0, BINDINGS_EACH * sizeof *controls);
    for (int slot = 0; *list; slot++) {
        const size_t length = strcspn(list, ",");
        char name[64];
        FORMAT(name, "%.*s", (int)length, list);
        list += length + (list[length] == ',');
        if (slot == BINDINGS_EACH)
            return FAIL(error, "an action takes at most %d", BINDINGS_EACH);
        controls[slot] = control_named(device, text_trim(name), error);
        if (!controls[slot] || !claim(reading, action, device, controls[slot], error))
            return false;
    }
    return true;
}

static bool take_binding(void *user, const IniEntry *entry, Error *error) {
    Reading *reading = user;
    int device = 0;
    if (!ini_choose(entry->section, SECTIONS, DEVICES, &device, error))
        return FAIL_AT(error, "section");
    Spelling spelling = {.typed = entry->key, .listing = "keys"};
    for (Action action = 1; action < BOUND_ACTIONS; action++) {
        if (!spelling_offer(&spelling, ACTIONS[action].name))
            continue;
        if (reading->lines[action][device])
            return FAIL(error, "duplicate key %s, first set on line %d", entry->key,
                        reading->lines[action][device]);
        reading->lines[action][device] = entry->line;
        reading->binds_any = true;
        return bind_list(reading, action, (Device)device, entry->value, error);
    }
    spelling_explain(&spelling, "action", error);
    return false;
}

bool bindings_load(Bindings *bindings, const Folders *folders, Error *error) {
    for (Action action = 0; action < BOUND_ACTIONS; action++)
        memcpy(bindings->controls[action], ACTIONS[action].defaults,
               sizeof ACTIONS[action].defaults);
    const Path path = path_in(folders->user, "keys.ini");
    Reading reading = {.bindings = *bindings};
    if (os_stamp(path.text) && !ini_read_file(path.text, take_binding, &reading, error))
        return false;
    *bindings = reading.bindings;
    return true;
}

bool bindings_are_in(const Text *text) {
    Error ignored;
    Reading reading = {0};
    return ini_read_text("", text, take_binding, &reading, &ignored) && reading.binds_any;
}

void bindings_write(Text *text, const Bindings *bindings) {
    const bool is_new = !bindings_are_in(text);
    if (is_new) {
        text->length = 0;
        text_printf(text, INI_VERSION_HEADER);
    }
    for (int device = 0; device < DEVICES; device++) {
        if (is_new)
            text_printf(text, "\n[%s]\n", SECTIONS[device]);
        for (Action action = 1; action < BOUND_ACTIONS; action++) {
            const Control *bound = bindings->controls[action][device];
            char list[64];
            FORMAT(list, "%s%s%s", control_name(bound[0]), bound[0] && bound[1] ? ", " : "",
                   control_name(bound[1]));
            if (is_new)
                text_printf(text, "%-12s = %-24s ; %s\n", ACTIONS[action].name, list,
                            ACTIONS[action].help);
            else
                ini_set(text, SECTIONS[device], ACTIONS[action].name, list);
        }
    }
}

static bool is_bound(const Bindings *bindings, Action action, Control control) {
    const Control *bound =
        bindings->controls[action][control >= FIRST_PAD_CONTROL ? DEVICE_PAD : DEVICE_KEYS];
    return bound[0] == control || bound[1] == control;
}

// In a menu, the keypad's Enter is Enter too.
Action bindings_lookup(const Bindings *bindings, Control control, unsigned scope) {
    const Control in_menu = control == SDL_SCANCODE_KP_ENTER ? SDL_SCANCODE_RETURN : control;
    for (Action action = 1; control && action < BOUND_ACTIONS; action++)
        if (ACTIONS[action].scope & scope &&
            (is_bound(bindings, action, control) ||
             (ACTIONS[action].scope == SCOPE_MENU && is_bound(bindings, action, in_menu))))
            return action;
    return ACTION_NONE;
}
