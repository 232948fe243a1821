#include "formats/arena_file.h"

#include "formats/record.h"
#include "motion/scalar.h"

enum { LIMIT_MIB = 1 };

static const Field FIELDS[] = {
    {FIELD_OF(Platform, x), .min = 0, .max = STAGE_WIDTH - 16},
    {FIELD_OF(Platform, y), .min = 40, .max = STAGE_HEIGHT},
    {FIELD_OF(Platform, width), .min = 16, .max = STAGE_WIDTH},
    {0},
};

typedef struct {
    Arena *arena;
    unsigned seen;
} Reading;

static bool take_entry(void *user, const IniEntry *entry, Error *error) {
    Reading *reading = user;
    Arena *arena = reading->arena;
    if (!entry->key) {
        if (arena->count == MAX_PLATFORMS)
            return FAIL(error, "more than %d platforms", MAX_PLATFORMS);
        arena->platforms[arena->count++] = (Platform){0, STAGE_HEIGHT, STAGE_WIDTH};
        reading->seen = 0;
        return true;
    }
    if (arena->count == 0)
        return FAIL(error, "expected a platform's [name] first");
    return record_take(FIELDS, &reading->seen, &arena->platforms[arena->count - 1], entry, error);
}

bool arena_parse(Level *level, const char *name, const Text *text, Error *error) {
    Arena *arena = &level->arena;
    Reading reading = {arena, 0};
    arena->count = 0;
    if (!ini_read_sections(name, text, take_entry, &reading, error))
        return false;
    const Platform *floor = arena->platforms;
    if (arena->count == 0 || floor->x != 0 || floor->width != STAGE_WIDTH)
        return FAIL(error, "%s: the first platform must be a floor across the whole stage", name);
    for (const Platform *it = floor + 1; it < floor + arena->count; it++)
        if (it->y >= floor->y || it->x + it->width > STAGE_WIDTH)
            return FAIL(error, "%s: platform %d is not above the floor and inside the stage", name,
                        (int)(it - floor) + 1);
    arena_build_stage(arena, &level->stage);
    level->start = (SrVec){STAGE_WIDTH / 2.0, floor->y};
    return true;
}

void arena_write(Text *out, const Level *level) {
    for (int i = 0; i < level->arena.count; i++)
        record_write(out, FIELDS, &level->arena.platforms[i], i + 1);
}

bool arena_load(Level *level, const Folders *folders, const char *waves_path, Error *error) {
    const Path arena_path = path_in(folders->assets, "arena.ini");
    const Path built_in = path_in(folders->assets, "waves.ini");
    const char *path = waves_path ? waves_path : built_in.text;
    Text arena = {0};
    Text waves = {0};
    const bool ok = file_read(arena_path.text, LIMIT_MIB, &arena, error) &&
                    arena_parse(level, arena_path.text, &arena, error) &&
                    file_read(path, LIMIT_MIB, &waves, error) &&
                    waves_parse(level, path, &waves, folders, error);
    if (ok && waves_path)
        level->waves_id = waves_id(level);
    text_free(&arena);
    text_free(&waves);
    return ok;
}
