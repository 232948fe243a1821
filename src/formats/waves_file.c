// The Arena's waves as INI, a [section] for each. docs/waves.md lists the keys.
#include "formats/arena_file.h"

#include "formats/assignments.h"
#include "formats/record.h"
#include "formats/value.h"
#include "motion/scalar.h"

#define EMITTER_PREFIX "emitter."

// How far off the stage an emitter may stand, in px.
enum { EMITTER_MARGIN = 64 };

static const Field FIELDS[] = {
    {FIELD_OF(Wave, name), .type = FIELD_TEXT},
    {FIELD_OF(Wave, hint), .type = FIELD_TEXT},
    {FIELD_OF(Wave, seconds), .min = 1, .max = 3600, .unit = "s"},
    {FIELD_OF(Wave, runes), .min = 0, .max = 20},
    {FIELD_OF(Wave, formation), .type = FIELD_CHOICE, .like = "spawn.formation"},
    {FIELD_OF(Wave, inside), .type = FIELD_SWITCH},
    {FIELD_OF(Wave, heading), .min = -360, .max = 360, .unit = "deg"},
    {FIELD_OF(Wave, veer), .min = -360, .max = 360, .unit = "deg"},
    {FIELD_OF(Wave, vary), .min = 0, .max = 0.9, .unit = "x"},
    {FIELD_OF(Wave, hspeed), .min = 0, .max = 8, .unit = "x"},
    {FIELD_OF(Wave, vspeed), .min = 0, .max = 8, .unit = "x"},
    {FIELD_OF(Wave, amplitude), .min = 0.1, .max = 16, .unit = "x"},
    {FIELD_OF(Wave, rate), .min = 0, .max = 16, .unit = "x"},
    {FIELD_OF(Wave, count), .min = 0, .max = 16, .unit = "x"},
    {FIELD_OF(Wave, life), .min = 0.01, .max = 16, .unit = "x"},
    {FIELD_OF(Wave, mirror), .type = FIELD_CHOICE, .like = "enemy.mirror"},
    {FIELD_OF(Wave, timer), .min = 0, .max = 3600, .unit = "ticks"},
    {FIELD_OF(Wave, action), .type = FIELD_CHOICE, .like = "enemy.action"},
    {FIELD_OF(Wave, loop), .min = 0, .max = 64, .unit = "x"},
    {0},
};

// The first ones, which are only shown.
enum { TEXT_FIELDS = 2 };

static const Field PLACE_FIELDS[] = {
    {.key = EMITTER_PREFIX "x",
     .offset = offsetof(SrVec, x),
     .min = -EMITTER_MARGIN,
     .max = STAGE_WIDTH + EMITTER_MARGIN,
     .unit = "px"},
    {.key = EMITTER_PREFIX "y",
     .offset = offsetof(SrVec, y),
     .min = -EMITTER_MARGIN,
     .max = STAGE_HEIGHT + EMITTER_MARGIN,
     .unit = "px"},
    {0},
};

// Replays rely on these for the keys that a wave leaves out, so they never change.
static const Wave PLAIN_WAVE = {.seconds = 30,
                                .runes = 3,
                                .hspeed = 1,
                                .vspeed = 1,
                                .amplitude = 1,
                                .rate = 1,
                                .count = 1,
                                .life = 1};

typedef struct {
    Level *level;
    const char *path;
    const Folders *presets;
    struct { // of the wave being read
        Emitter *emitter;
        unsigned seen, place_seen;
        bool has_preset, has_value[MAX_PARAMS];
    } current;
} Reading;

static bool take_emitter_value(Reading *reading, const char *key, const char *text, Error *error) {
    const SrParam *param = value_find(key, error);
    double value = 0;
    if (!param || !value_parse(param, text, &value, error))
        return false;
    if (!emitter_can_set(param))
        return FAIL(error,
                    "%s does not apply to an emitter, whose place is emitter.x and emitter.y",
                    param->key);
    bool *seen = &reading->current.has_value[assignments_index(param)];
    if (*seen)
        return FAIL(error, "duplicate key " EMITTER_PREFIX "%s", param->key);
    *seen = true;
    emitter_set(reading->current.emitter, param, value);
    return true;
}

static bool take_emitter_preset(Reading *reading, const char *wanted, Error *error) {
    if (reading->current.has_preset)
        return FAIL(error, "duplicate key " EMITTER_PREFIX "preset");
    reading->current.has_preset = true;
    return preset_give_to_emitter(reading->current.emitter, reading->path, wanted, reading->presets,
                                  NULL, error);
}

static bool take_emitter_entry(Reading *reading, const IniEntry *entry, Error *error) {
    Level *level = reading->level;
    if (!reading->current.emitter) {
        const SrVec middle = {STAGE_WIDTH / 2.0, STAGE_HEIGHT / 2.0};
        if (!level_add_emitter(level, &(Emitter){.at = middle, .wave = level->wave_count}))
            return FAIL(error, "more than %d emitters", MAX_EMITTERS);
        reading->current.emitter = &level->emitters[level->emitter_count - 1];
    }
    const char *key = entry->key + strlen(EMITTER_PREFIX);
    if (strcmp(key, "preset") == 0)
        return take_emitter_preset(reading, entry->value, error);
    if (strchr(key, '.'))
        return take_emitter_value(reading, key, entry->value, error);
    if (strcmp(key, "x") != 0 && strcmp(key, "y") != 0)
        return FAIL(error, "unknown key '%.80s'; an emitter has x, y, preset, enemy.* and spawn.*",
                    entry->key);
    return record_take(PLACE_FIELDS, &reading->current.place_seen, &reading->current.emitter->at,
                       entry, error);
}

static bool take_entry(void *user, const IniEntry *entry, Error *error) {
    Reading *reading = user;
    Level *level = reading->level;
    if (!entry->key) {
        if (level->wave_count == MAX_WAVES)
            return FAIL(error, "more than %d waves", MAX_WAVES);
        Wave *wave = &level->waves[level->wave_count++];
        *wave = PLAIN_WAVE;
        FORMAT(wave->name, "%s", entry->title);
        text_make_printable(wave->name);
        memset(&reading->current, 0, sizeof reading->current);
        return true;
    }
    if (level->wave_count == 0)
        return FAIL(error, "expected a wave's [name] first");
    if (strncmp(entry->key, EMITTER_PREFIX, strlen(EMITTER_PREFIX)) == 0)
        return take_emitter_entry(reading, entry, error);
    return record_take(FIELDS, &reading->current.seen, &level->waves[level->wave_count - 1], entry,
                       error);
}

bool waves_parse(Level *level, const char *path, const Text *text, const Folders *presets,
                 Error *error) {
    Reading reading = {.level = level, .path = path, .presets = presets};
    level->wave_count = 0;
    return ini_read_sections(path, text, take_entry, &reading, error) &&
           (level->wave_count > 0 || FAIL(error, "%s: there are no waves", path));
}

void waves_write(Text *out, const Level *level) {
    for (int i = 0; i < level->wave_count; i++)
        record_write(out, FIELDS, &level->waves[i], i + 1);
}

// Summed, since the order of its values makes no difference to an emitter.
static uint64_t emitter_hash(const Emitter *emitter) {
    uint64_t hash = hash_number(hash_number((uint64_t)emitter->wave, emitter->at.x), emitter->at.y);
    for (int i = 0; i < emitter->override_count; i++) {
        const Override *override = &emitter->overrides[i];
        hash += hash_number(hash_text(0, override->param->key), override->value);
    }
    return hash;
}

uint32_t waves_id(const Level *level) {
    Text text = {0};
    for (int i = 0; i < level->wave_count; i++)
        record_write(&text, FIELDS + TEXT_FIELDS, &level->waves[i], i + 1);
    uint64_t hash = hash_text(0, text.length ? text.data : "");
    text_free(&text);
    for (int i = 0; i < level->emitter_count; i++)
        hash = hash_mix(hash, emitter_hash(&level->emitters[i]));
    return (uint32_t)hash | 1;
}
