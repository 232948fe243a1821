// Opens a file that is dropped on the window, by what it turns out to be.
#include "app/state.h"

#include "app/exporting.h"
#include "base/ini.h"
#include "formats/replay_file.h"
#include "platform/mappings.h"

static bool open_replay(Screens *screens, const char *path, Error *error) {
    if (!run_watch(screens->host.run, path, error))
        return false;
    screens_show_replay(screens);
    return true;
}

static bool open_level(Screens *screens, const char *path, Error *error) {
    ScreenId screen = level_is_project(path) ? SCREEN_LAB : screens->shown;
    if (!screens_open_level(screens, &screen, &(LevelRequest){.level = path}, error))
        return false;
    run_stop_watching(screens->host.run);
    screens_show(screens, screen);
    return true;
}

// Its folder is where the exports go from now on, whether or not it has a level to show.
static void open_game(Screens *screens, const char *path) {
    Message *message = screens->host.message;
    const Message of_exports = *message;
    Error error;
    const bool opened = open_level(screens, path, &error);
    const Message of_level = *message;
    message_say(message, "%s. %s", of_exports.text, opened ? of_level.text : error.message);
}

static bool open_waves(Screens *screens, const char *path, Error *error) {
    if (!screens_open_waves(screens, path, error))
        return false;
    run_stop_watching(screens->host.run);
    screens_show(screens, SCREEN_PLAY);
    return true;
}

static bool note_wave_key(void *found, const IniEntry *entry, Error *error) {
    static const char *const KEYS[] = {"hint", "seconds", "runes", "heading", "veer", "vary"};
    int index = 0;
    *(bool *)found |= ini_choose(entry->key, KEYS, COUNT_OF(KEYS), &index, error);
    return true;
}

// Waves and presets are both INI, so it takes a key that no preset has to tell them apart.
static bool holds_waves(const char *path) {
    bool found = false;
    Error ignored; // whichever reader gets the file will tell
    ini_read_file(path, note_wave_key, &found, &ignored);
    return found;
}

static bool open_mappings(const Host *host, const char *path, Error *error) {
    int count = 0;
    if (!mappings_load(path, &count, error))
        return false;
    pads_rescan(&host->devices->pads);
    message_say(host->message,
                "Loaded %d pad mappings. To keep them, copy the file to %sgamecontrollerdb.txt.",
                count, host->system->folders.user);
    return true;
}

// Notepad adds .txt to a preset's name, so the ending alone does not tell.
static bool holds_mappings(const char *path) {
    Preset preset;
    Error error;
    return text_ends_with(path, ".txt") &&
           (!preset_read(path, NULL, &preset, &error) || preset.count == 0);
}

DropKind drop_kind(const char *path) {
    if (replay_is_at(path) || text_ends_with(path, ".replay"))
        return DROP_REPLAY;
    if (level_is_at(path))
        return DROP_MAP;
    if (holds_waves(path))
        return DROP_WAVES;
    return holds_mappings(path) ? DROP_MAPPINGS : DROP_PRESET;
}

void drop_open(Screens *screens, Exporting *exporting, const char *path) {
    const Host *host = &screens->host;
    if (exporting_take_drop(exporting, host, path)) {
        if (level_is_project(path))
            open_game(screens, path);
        return;
    }
    Error error;
    bool opened = true;
    switch (drop_kind(path)) {
    case DROP_REPLAY: opened = open_replay(screens, path, &error); break;
    case DROP_MAP: opened = open_level(screens, path, &error); break;
    case DROP_WAVES: opened = open_waves(screens, path, &error); break;
    case DROP_MAPPINGS: opened = open_mappings(host, path, &error); break;
    case DROP_PRESET: editor_load_named(host->editor, path); break;
    }
    if (!opened)
        message_fail(host->message, &error);
}
