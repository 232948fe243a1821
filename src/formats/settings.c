#include "formats/settings.h"

#include "formats/record.h"

static const Settings DEFAULTS = {
    .volume = 6, .music_volume = MAX_VOLUME, .music = true, .shake = true, .rumble = true};

static const char *const UNIT_SYSTEMS[UNIT_SYSTEM_COUNT] = {
    [UNITS_PX_TICKS] = "px_ticks",
    [UNITS_PX_SECONDS] = "px_seconds",
    [UNITS_TILES_SECONDS] = "tiles_seconds",
};

static const char *const PANELS[PANEL_MODES] = {
    [PANEL_STRIP] = "strip", [PANEL_FULL] = "full", [PANEL_NONE] = "none"};

const char *const SUBJECT_NAMES[SUBJECTS] = {"run", "jump", "enemies", "level", "stick"};

static const Field SETTINGS[] = {
    {FIELD_OF(Settings, volume), .type = FIELD_INT, .max = MAX_VOLUME},
    {FIELD_OF(Settings, muted), .type = FIELD_SWITCH},
    {FIELD_OF(Settings, music), .type = FIELD_SWITCH},
    {FIELD_OF(Settings, music_volume), .type = FIELD_INT, .max = MAX_VOLUME},
    {FIELD_OF(Settings, assist_slower), .type = FIELD_SWITCH},
    {FIELD_OF(Settings, assist_no_harm), .type = FIELD_SWITCH},
    {FIELD_OF(Settings, shake), .type = FIELD_SWITCH},
    {FIELD_OF(Settings, rumble), .type = FIELD_SWITCH},
    {FIELD_OF(Settings, lab_visited), .type = FIELD_SWITCH},
    {FIELD_OF(Settings, lab_subject), .type = FIELD_CHOICE, .max = SUBJECTS - 1,
     .names = SUBJECT_NAMES},
    {FIELD_OF(Settings, lab_unfolded), .type = FIELD_INT, .max = (1 << SUBJECTS) - 1},
    {FIELD_OF(Settings, units), .type = FIELD_CHOICE, .max = UNIT_SYSTEM_COUNT - 1,
     .names = UNIT_SYSTEMS},
    {FIELD_OF(Settings, play_panel), .type = FIELD_CHOICE, .max = PANEL_MODES - 1, .names = PANELS},
    {FIELD_OF(Settings, window_width), .type = FIELD_INT, .max = INT16_MAX},
    {FIELD_OF(Settings, window_height), .type = FIELD_INT, .max = INT16_MAX},
    {FIELD_OF(Settings, fullscreen), .type = FIELD_SWITCH},
    {0},
};

static const RecordKind SETTINGS_FILE = {SETTINGS, "settings", sizeof(Settings), 1};

static Path settings_path(const Folders *folders) {
    return path_in(folders->user, "settings.ini");
}

bool settings_load(Settings *settings, const Folders *folders, Error *error) {
    Settings read = DEFAULTS;
    const bool ok = record_load(settings_path(folders).text, &SETTINGS_FILE, &read, error);
    *settings = ok ? read : DEFAULTS;
    return ok;
}

bool settings_save(const Settings *before, const Settings *after, const Folders *folders,
                   Error *error) {
    return record_store(settings_path(folders).text, &SETTINGS_FILE, before, after, error);
}
