// Maps written as text, for the reader's tests. They are 4 x 3 tiles of 16 px unless they say so.
#pragma once

#include "level/map.h"
#include "support/check.h"
#include <math.h>

#define MAP(body)                                                                                  \
    "<map orientation='orthogonal' width='4' height='3' tilewidth='16' tileheight='16'>\n" body    \
    "</map>"
#define LAYER(attributes, data) "<layer width='4' height='3' " attributes ">" data "</layer>\n"
#define CSV(tiles) "<data encoding='csv'>" tiles "</data>"
#define FLOOR_TILES CSV("0,0,0,0,0,0,0,0,1,1,1,1")
#define FLOOR LAYER("name='solid'", FLOOR_TILES)
#define OBJECTS(name, objects) "<objectgroup name='" name "'>" objects "</objectgroup>\n"
#define PROPERTY(name, value) "<property name='" name "' value='" value "'/>"
#define PROPERTIES(list) "<properties>" list "</properties>"

enum { TILE_AREA = 16 * 16 };

static inline bool open_level(Map *map, const Folders *folders, const char *level,
                              const char *solid, Error *error) {
    const SrParams params = sr_params_default();
    map_free(map);
    return level_open(
        map, &(LevelRequest){.level = level, .solids = &solid, .solid_count = solid != NULL},
        folders, &params.player, error);
}

// Saves the text as my.tmx in the user folder, and opens that. `solid` may be NULL.
static inline bool open_text(Map *map, const Folders *folders, const char *text, const char *solid,
                             Error *error) {
    return open_level(map, folders, write_user_file(folders, "my.tmx", text).text, solid, error);
}

static inline void load(Map *map, const char *text) {
    const Folders folders = scratch_folders();
    Error error;
    assert_ok(open_text(map, &folders, text, NULL, &error), error);
}

static inline void assert_refused(const char *text, const char *message) {
    const Folders folders = scratch_folders();
    Map map = {0};
    Error error;
    assert_false(open_text(&map, &folders, text, NULL, &error));
    assert_contains(error.message, message);
    map_free(&map);
}

static inline void assert_box(SrRect box, double left, double top, double right, double bottom) {
    assert_exactly(box.left, left);
    assert_exactly(box.top, top);
    assert_exactly(box.right, right);
    assert_exactly(box.bottom, bottom);
}

// Each kind as TITLE=ROLE between bars, with a ? after a doubtful one's guess.
static inline void assert_legend(const Map *map, const char *wanted) {
    Text legend = {0};
    text_append(&legend, "", 0);
    for (const Kind *it = map->kinds; it < map->kinds + map->kind_count; it++)
        if (it->count > 0)
            text_printf(&legend, "%s%s=%s%s", legend.length ? "|" : "", it->title,
                        ROLE_NAMES[it->is_doubtful ? it->guess : it->role],
                        it->is_doubtful ? "?" : "");
    assert_string_equal(legend.data, wanted);
    text_free(&legend);
}

// Opens a file with --as for each of `roles`, which ends with NULL.
static inline bool open_as(Map *map, const Folders *folders, const char *path,
                           const char *const *roles, Error *error) {
    const SrParams params = sr_params_default();
    LevelRequest request = {.level = path, .roles = roles};
    while (roles[request.role_count])
        request.role_count++;
    map_free(map);
    return level_open(map, &request, folders, &params.player, error);
}

#define AS(...) ((const char *[]){__VA_ARGS__, NULL})

// The y at which the default body's feet come to rest after falling from a point, or NAN.
static inline double landing(const Map *map, double x, double y) {
    const SrParams params = sr_params_default();
    SrPlayer player = body_at(&map->level.stage, &params.player, (SrVec){x, y});
    SrVec safe_ground = {x, y};
    for (int tick = 0; tick < 2000; tick++) {
        const Contacts contacts =
            body_step(&map->level.stage, &player, &safe_ground, &params, (SrInput){0});
        if (contacts.pit || contacts.hazard)
            break;
        if (contacts.touched.below)
            return player.y;
    }
    return NAN;
}
