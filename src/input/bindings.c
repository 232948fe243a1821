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

static Bindings default_bindings(void) {
    Bindings bindings;
    for (Action action = 0; action < BOUND_ACTIONS; action++)
        memcpy(bindings.controls[action], ACTIONS[action].defaults,
               sizeof ACTIONS[action].defaults);
    return bindings;
}

static Path keys_path(const Folders *folders) {
    return path_in(folders->user, "keys.ini");
}

// On failure `bindings` stays as it was.
static bool read_bindings(Bindings *bindings, const char *path, const Text *text, Error *error) {
    Reading reading = {.bindings = default_bindings()};
    if (!ini_read_text(path, text, take_binding, &reading, error))
        return false;
    *bindings = reading.bindings;
    return true;
}

// The caller frees `text` whatever the result.
static bool load(Bindings *bindings, const char *path, Text *text, Error *error) {
    *bindings = default_bindings();
    if (os_version(path))
        return file_read(path, 1, text, error) && read_bindings(bindings, path, text, error);
    text_printf(text, INI_VERSION_HEADER);
    return true;
}

bool bindings_load(Bindings *bindings, const Folders *folders, Error *error) {
    Text text = {0};
    const bool ok = load(bindings, keys_path(folders).text, &text, error);
    text_free(&text);
    return ok;
}

void bindings_forget(Bindings *bindings, const Folders *folders) {
    if (os_version(keys_path(folders).text))
        file_set_aside(keys_path(folders).text);
    *bindings = default_bindings();
}

typedef struct {
    char text[64];
} ControlList;

static ControlList list_of(const Control bound[BINDINGS_EACH]) {
    ControlList list;
    FORMAT(list.text, "%s%s%s", control_name(bound[0]), bound[0] && bound[1] ? ", " : "",
           control_name(bound[1]));
    return list;
}

static void set_lines(Text *text, Bindings bindings, Action action, Device device,
                      Control control) {
    for (Action other = 1; other < BOUND_ACTIONS; other++) {
        Control *bound = bindings.controls[other][device];
        const int slot = bound[1] == control;
        if (other == action) {
            bound[1] = slot == 1 ? bound[0] : bound[1];
            bound[0] = control;
        } else if (bound[slot] == control && ACTIONS[other].scope & ACTIONS[action].scope) {
            bound[slot] = 0;
        } else {
            continue;
        }
        ini_set(text, SECTIONS[device], ACTIONS[other].name, list_of(bound).text);
    }
}

// It starts from the file, which another window or an editor may have changed, and reads back what
// it is about to write, since a few of SDL's keys have no name that the file could hold.
bool bindings_change(Bindings *bindings, const Folders *folders, Action action, Control control,
                     Error *error) {
    const Device device = control >= FIRST_PAD_CONTROL ? DEVICE_PAD : DEVICE_KEYS;
    Path path;
    if (!path_for_saving(folders, "", "keys.ini", &path, error))
        return false;
    const int lock = os_lock(folders->user);
    Bindings stored;
    Text text = {0};
    bool ok = load(&stored, path.text, &text, error);
    if (ok) {
        set_lines(&text, stored, action, device, control);
        ok = (control && read_bindings(&stored, path.text, &text, error) &&
              stored.controls[action][device][0] == control) ||
             FAIL(error, "that key cannot be bound");
    }
    ok = ok && os_replace(path.text, text.data, text.length, error);
    if (ok)
        *bindings = stored;
    os_unlock(lock);
    text_free(&text);
    return ok;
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
            const ControlList list = list_of(bindings->controls[action][device]);
            if (is_new)
                text_printf(text, "%-12s = %-24s ; %s\n", ACTIONS[action].name, list.text,
                            ACTIONS[action].help);
            else
                ini_set(text, SECTIONS[device], ACTIONS[action].name, list.text);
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
