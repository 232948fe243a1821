// The Settings page, and the commands that change a setting.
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

void preferences_fill_menu(const Settings *settings, const SoundState *sound, Menu *menu) {
    static const Action OF_THE_WINDOW[] = {ACTION_HELP, ACTION_HIDE_PANEL, ACTION_TIMINGS,
                                           ACTION_FULLSCREEN};
    FORMAT(menu->title, "Settings");
    add_switch(menu, ACTION_MUTE, "Sound", sound_is_on(sound, settings));
    FORMAT(add_setting(menu, ACTION_VOLUME, "Volume")->note, "< %d >", settings->volume);
    add_switch(menu, ACTION_MUSIC, "Music", settings->music);
    add_switch(menu, ACTION_SHAKE, "Screen shake", settings->shake);
    add_switch(menu, ACTION_RUMBLE, "Rumble", settings->rumble);
    FORMAT(add_setting(menu, ACTION_UNITS, "Units")->note, "%s", UNIT_SYSTEMS[settings->units]);
    for (int i = 0; i < COUNT_OF(OF_THE_WINDOW); i++)
        menu_add_action(menu, OF_THE_WINDOW[i])->stays = true;
}

// Left and right step it. Choosing it, which gives no step, goes up and round.
static int next_volume(int volume, int step) {
    return step ? clamp_int(volume + step, 0, MAX_VOLUME) : volume % MAX_VOLUME + 1;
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
    case ACTION_MUSIC: settings->music = !settings->music; break;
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
