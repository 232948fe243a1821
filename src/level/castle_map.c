#include "level/castle_map.h"

#include "base/ini.h"
#include "base/number.h"
#include "formats/units.h"
#include "motion/scalar.h"
#include "sim/match.h"

#include <math.h>

enum { ATTACK_SECONDS = 10, REST_SECONDS = 5, MOST_SECONDS = 24 * 3600, MOST_SWAY = 100000 };

// How far above the ground, in px, a rune may be drawn and still be moved down onto it.
enum { RUNE_DROP = STAGE_HEIGHT };

const char *medal_name(Medal medal) {
    static const char *const NAMES[MEDALS] = {"none", "bronze", "silver", "gold"};
    return NAMES[medal];
}

// Leaves `ticks` as it is if there is no such property.
static bool read_time_within(const Properties *properties, const char *name, double least,
                             double most, int *ticks, Error *error) {
    const char *text = properties_get(properties, name, NULL);
    double seconds = 0;
    if (text && !units_parse_in(text, "s", least, most, &seconds, error))
        return FAIL_AT(error, "the map's %s, in seconds", name);
    if (text)
        *ticks = (int)round(seconds * SR_TICKS_PER_SECOND);
    return true;
}

static bool read_time(const Properties *properties, const char *name, int *ticks, Error *error) {
    return read_time_within(properties, name, 0.5, MOST_SECONDS, ticks, error);
}

static bool check_medal_times(const Properties *properties, Error *error) {
    for (int i = 0; i < properties->count; i++) {
        const char *name = properties->items[i].name;
        const char *dot = strrchr(name, '.');
        int ticks = 0;
        for (Medal medal = MEDAL_BRONZE; medal < MEDALS; medal++)
            if (text_equal_any_case(dot ? dot + 1 : name, medal_name(medal)) &&
                !read_time(properties, name, &ticks, error))
                return false;
    }
    return true;
}

static bool read_pattern(const MapObject *object, int *pattern, Error *error) {
    const char *text = properties_get(&object->properties, "pattern", "0");
    double number = 0;
    if (!number_parse_whole(text, 0, MAX_WAVES, &number, error))
        return FAIL_AT(error, "the pattern of the object at %g, %g", object->box.left,
                       object->box.top);
    *pattern = (int)number;
    return true;
}

static bool is_a(const MapObject *object, const char *word) {
    return object->role == ROLE_NOTHING &&
           (name_has_words(object->class_name, word) || name_has_words(object->name, word));
}

// The first zone that the point is in, or all zeros.
static SrRect zone_around(const Map *map, SrVec at) {
    for (const MapObject *it = map->objects; it < map->objects + map->object_count; it++)
        if (at.x >= it->box.left && at.x <= it->box.right && at.y >= it->box.top &&
            at.y <= it->box.bottom && is_a(it, "zone"))
            return it->box;
    return (SrRect){0};
}

// A rune is claimed standing, so it lies on the ground below it. A point gets the Arena's size.
static SrRect settled_rune(const Stage *stage, SrRect box) {
    if (box.left == box.right)
        box = (SrRect){box.left - RUNE_RADIUS, box.top - RUNE_RADIUS, box.left + RUNE_RADIUS,
                       box.bottom};
    const double middle = (box.left + box.right) / 2;
    double ground = HUGE_VAL;
    BlockCursor near = stage_near(stage, (SrRect){middle, box.top, middle, box.bottom + RUNE_DROP});
    for (const Block *block; (block = stage_next(&near));)
        if (block_is_ground(block) && block->box.top >= box.top)
            ground = lesser(ground, block->box.top);
    const double drop = ground == HUGE_VAL ? 0 : ground - box.bottom;
    return (SrRect){box.left, box.top + drop, box.right, box.bottom + drop};
}

static bool read_objects(Map *map, Error *error) {
    Level *level = &map->level;
    Lair *lair = &level->lair;
    int runes = 0;
    int emitters = 0;
    for (const MapObject *it = map->objects; it < map->objects + map->object_count; it++) {
        int pattern = 0;
        if ((it->role == ROLE_RUNE || it->role == ROLE_EMITTER) &&
            !read_pattern(it, &pattern, error))
            return false;
        lair->pattern_count = max_int(lair->pattern_count, pattern);
        if (it->role == ROLE_RUNE) {
            level->runes[runes] = settled_rune(&level->stage, it->box);
            lair->rune_patterns[runes++] = (uint8_t)pattern;
        } else if (it->role == ROLE_EMITTER) {
            Emitter *emitter = &level->emitters[emitters++];
            emitter->wave = pattern;
            emitter->zone = zone_around(map, emitter->at);
        } else if (is_a(it, "gorgon")) {
            lair->gorgon = it->box;
        } else if (is_a(it, "pane")) {
            if (level->pane_count == MAX_PANES)
                return FAIL(error, "more than the limit of %d panes", MAX_PANES);
            level->panes[level->pane_count++] = it->box;
        }
    }
    return true;
}

static bool is_backdrop(const MapObject *object) {
    return is_a(object, "backdrop") && properties_get(&object->properties, "look", NULL);
}

static bool check_backdrops(const Map *map, Error *error) {
    int count = 0;
    for (int i = 0; i < map->object_count; i++)
        count += is_backdrop(&map->objects[i]);
    return count <= MAX_BACKDROPS ||
           FAIL(error, "more than the limit of %d backdrops", MAX_BACKDROPS);
}

static bool read_own_enemies(Map *map, Error *error) {
    bool own = false;
    if (!ini_switch(properties_get(&map->properties, "own_enemies", "false"), &own, error))
        return FAIL_AT(error, "the map's own_enemies");
    const SrParams defaults = sr_params_default();
    for (int i = 0; own && i < map->level.emitter_count; i++)
        emitter_use_preset(&map->level.emitters[i], &defaults);
    return true;
}

static bool prepare(Map *map, Error *error) {
    Lair *lair = &map->level.lair;
    if (map->level.goal_count == 0)
        return FAIL(error, "there is no goal; add an object named goal");
    if (map->level.rune_count > MAX_CASTLE_RUNES)
        return FAIL(error, "more than the limit of %d runes", MAX_CASTLE_RUNES);
    *lair = (Lair){.attack_ticks = ATTACK_SECONDS * SR_TICKS_PER_SECOND,
                   .rest_ticks = REST_SECONDS * SR_TICKS_PER_SECOND};
    return read_time(&map->properties, "attack", &lair->attack_ticks, error) &&
           read_time_within(&map->properties, "rest", 0, MOST_SECONDS, &lair->rest_ticks, error) &&
           read_time_within(&map->properties, "hit", 0,
                            (double)MOST_HIT_TICKS / SR_TICKS_PER_SECOND, &map->level.hit_ticks,
                            error) &&
           (units_parse_in(properties_get(&map->properties, "sway", "0"), "px", 0, MOST_SWAY,
                           &lair->sway, error) ||
            FAIL_AT(error, "the map's sway")) &&
           check_backdrops(map, error) && check_medal_times(&map->properties, error) &&
           read_objects(map, error) && read_own_enemies(map, error);
}

bool castle_prepare(Map *map, Error *error) {
    return map_check_settled(map, error) &&
           (prepare(map, error) || FAIL_AT(error, "%s", map->path.text));
}

CastleFacts castle_facts(const Map *map, const char *character) {
    const Properties *properties = &map->properties;
    const char *look = properties_get(properties, "look", "ramparts");
    CastleFacts facts = {.title = properties_get(properties, "title", map->level.name),
                         .description = properties_get(properties, "description", ""),
                         .look = look,
                         .tune = properties_get(properties, "tune", look),
                         .next = properties_get(properties, "next", "")};
    for (Medal medal = MEDAL_BRONZE; medal < MEDALS; medal++) {
        char own[2 * LEVEL_NAME_SIZE];
        FORMAT(own, "%s.%s", character, medal_name(medal));
        Error already_checked;
        read_time(properties, medal_name(medal), &facts.medal_ticks[medal], &already_checked);
        read_time(properties, own, &facts.medal_ticks[medal], &already_checked);
    }
    for (const MapObject *it = map->objects; it < map->objects + map->object_count; it++)
        if (is_backdrop(it) && facts.backdrop_count < MAX_BACKDROPS)
            facts.backdrops[facts.backdrop_count++] =
                (Backdrop){it->box, properties_get(&it->properties, "look", "")};
    return facts;
}

Medal castle_medal(const CastleFacts *facts, int ticks) {
    Medal medal = MEDAL_GOLD;
    while (medal > MEDAL_NONE && ticks > facts->medal_ticks[medal])
        medal--;
    return medal;
}
