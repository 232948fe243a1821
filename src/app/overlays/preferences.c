// The Settings and Controls pages, and the commands that change a setting.
#include "app/overlays/overlays.h"

#include "motion/scalar.h"

static const char *const UNIT_SYSTEMS[UNIT_SYSTEM_COUNT] = {
    [UNITS_PX_TICKS] = "px and ticks",
    [UNITS_PX_SECONDS] = "px and seconds",
    [UNITS_TILES_SECONDS] = "tiles and seconds",
};

static MenuItem *add_setting(Menu *menu, Action action, const char *label) {
    MenuItem *item = menu_add(menu, action, 0, "%s", label);
    item->stays = true;
    return item;
}

static void add_switch(Menu *menu, Action action, const char *label, bool on) {
    FORMAT(add_setting(menu, action, label)->note, "%s", on ? "on" : "off");
}

// 1.1 stored only whether there is music.
static int music_volume(const Settings *settings) {
    return settings->music ? settings->music_volume : 0;
}

void preferences_fill_menu(const Settings *settings, const SoundState *sound, Menu *menu) {
    static const Action OF_THE_WINDOW[] = {ACTION_HELP, ACTION_HIDE_PANEL, ACTION_TIMINGS,
                                           ACTION_FULLSCREEN};
    FORMAT(menu->title, "Settings");
    add_switch(menu, ACTION_MUTE, "Sound", sound_is_on(sound, settings));
    FORMAT(add_setting(menu, ACTION_VOLUME, "Volume")->note, "< %d >", settings->volume);
    FORMAT(add_setting(menu, ACTION_MUSIC, "Music")->note, "< %d >", music_volume(settings));
    menu_add(menu, ACTION_OPEN_PAGE, PAGE_CONTROLS, "Change the controls");
    add_switch(menu, ACTION_SLOWER, "Assist: a slower game", settings->assist_slower);
    add_switch(menu, ACTION_NO_HARM, "Assist: heads do no harm", settings->assist_no_harm);
    FORMAT(menu->footer, "An assist is for the next run, and sets no record.");
    add_switch(menu, ACTION_SHAKE, "Screen shake", settings->shake);
    add_switch(menu, ACTION_RUMBLE, "Rumble", settings->rumble);
    FORMAT(add_setting(menu, ACTION_UNITS, "Units")->note, "%s", UNIT_SYSTEMS[settings->units]);
    for (int i = 0; i < COUNT_OF(OF_THE_WINDOW); i++)
        menu_add_action(menu, OF_THE_WINDOW[i])->stays = true;
}

// Left and right step it. Choosing it, which gives no step, goes up and round.
static int next_volume(int volume, int step) {
    return step ? clamp_int(volume + step, 0, MAX_VOLUME) : (volume + 1) % (MAX_VOLUME + 1);
}

bool preferences_act(Settings *settings, SoundState *sound, const Folders *folders,
                     Message *message, Command command) {
    const Settings before = *settings;
    switch (command.action) {
    case ACTION_MUTE:
        settings->muted = sound_is_on(sound, settings);
        sound->muted_at_start = false;
        message_say(message, "Sound is %s.", settings->muted ? "off" : "on");
        break;
    case ACTION_VOLUME: settings->volume = next_volume(settings->volume, command.argument); break;
    case ACTION_MUSIC:
        settings->music_volume = next_volume(music_volume(settings), command.argument);
        settings->music = true;
        break;
    case ACTION_SLOWER: settings->assist_slower = !settings->assist_slower; break;
    case ACTION_NO_HARM: settings->assist_no_harm = !settings->assist_no_harm; break;
    case ACTION_SHAKE: settings->shake = !settings->shake; break;
    case ACTION_RUMBLE: settings->rumble = !settings->rumble; break;
    case ACTION_UNITS:
        settings->units = (UnitSystem)wrap_int((int)settings->units + 1, UNIT_SYSTEM_COUNT);
        break;
    case ACTION_NEXT_PANEL:
        settings->play_panel = settings->play_panel == PANEL_STRIP  ? PANEL_FULL
                               : settings->play_panel == PANEL_FULL ? PANEL_NONE
                                                                    : PANEL_STRIP;
        break;
    default: return false;
    }
    Error error;
    if (!settings_save(&before, settings, folders, &error))
        message_fail(message, &error);
    return true;
}

// The menus' own keys, and the one that opens them, are left out, so that there is always a way
// back.
void controls_fill_menu(const Devices *devices, unsigned scope, Action awaited, Menu *menu) {
    const Device device = devices->controls.last_used;
    FORMAT(menu->title, "Controls: %s", device == DEVICE_PAD ? "pad" : "keyboard");
    FORMAT(menu->footer, "%s",
           awaited ? "Press a key or a button. Esc or Start leaves it."
                   : "Choose one, and then press what should do it.");
    for (Action action = 1; action < BOUND_ACTIONS; action++) {
        if (!(ACTIONS[action].scope & scope) || action == ACTION_MENU)
            continue;
        const Control *bound = devices->controls.bindings.controls[action][device];
        MenuItem *item = menu_add(menu, ACTION_REBIND, (int)action, "%s", ACTIONS[action].help);
        item->stays = true;
        FORMAT(item->note, "%s%s%s", control_label(bound[0], devices_pad(devices)).text,
               bound[0] && bound[1] ? ", " : "",
               control_label(bound[1], devices_pad(devices)).text);
        if (action == awaited || !*item->note)
            FORMAT(item->note, "%s", action == awaited ? "press one now" : "none");
    }
    add_setting(menu, ACTION_DEFAULT_CONTROLS, "Back to the usual controls");
}

bool controls_rebind(Devices *devices, const Folders *folders, Action action, Control control,
                     Message *message) {
    Bindings *bindings = &devices->controls.bindings;
    const int button = control - FIRST_PAD_CONTROL;
    const Action before = bindings_lookup(bindings, control, ACTIONS[action].scope);
    Error error;
    if (button >= PAD_LEFT_STICK_LEFT && button <= PAD_LEFT_STICK_DOWN)
        return false; // it has only been brushed
    if (before == ACTION_MENU || control == SDL_SCANCODE_ESCAPE)
        return true;
    if (!bindings_change(bindings, folders, action, control, &error))
        message_fail(message, &error);
    else if (before != ACTION_NONE && before != action)
        message_say(message, "%s was taken from \"%s\".",
                    control_label(control, devices_pad(devices)).text, ACTIONS[before].help);
    return true;
}
