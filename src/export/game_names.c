// The game's own names for things, in an export that is written into its project: a Godot game's
// actions, and a GameMaker game's objects.
#include "export/printing.h"
#include "level/map.h"
#include "motion/scalar.h"

#include <ctype.h>
#include <string.h>

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

enum { LARGEST_SETTINGS_MIB = 16, LONGEST_LIST = 200 };

// The folder of the project that `path`, which may be NULL, is in; or empty.
static Path project_above(const char *path) {
    Path folder = {""};
    if (path)
        os_absolute_path(path, folder.text);
    for (size_t end = strlen(folder.text); end > strlen("C:"); end--) {
        folder.text[end] = '\0';
        if (!*os_file_name(folder.text) && level_is_project(folder.text))
            return folder;
    }
    return (Path){""};
}

// The [input] section of the Godot project that `path` is in, or "". The caller frees `settings`.
static const char *read_input_map(const char *path, Text *settings) {
    const Path project = project_above(path);
    Error unread;
    const char *section = *project.text && file_read(path_in(project.text, "project.godot").text,
                                                     LARGEST_SETTINGS_MIB, settings, &unread)
                              ? strstr(settings->data, "[input]")
                              : NULL;
    return section ? section + strlen("[input]") : "";
}

// Only a name that plainly means this is taken: move_left or "Walk Left", but never look_left.
static Code action_for(const char *input_map, const char *word, const char *otherwise) {
    static const char *const BEFORE[] = {"move",   "",           "walk", "run",    "go",
                                         "player", "playermove", "p1",   "p1move", "ui"};
    Code best = code_format("%s", otherwise);
    int best_rank = 2 * COUNT_OF(BEFORE);
    for (const char *next = input_map; *next && *next != '[';) {
        const char *line = next + (*next == '"');
        text_line(next, &next);
        const char *end = line + strspn(line, NAME_LETTERS "- ");
        if (!code_starts_with(end + (*end == '"'), "={"))
            continue;
        Code plain = {""};
        for (const char *at = line; at < end; at++)
            plain = isalnum((unsigned char)*at)
                        ? code_format("%s%c", plain.text, tolower((unsigned char)*at))
                        : plain;
        for (int rank = 0; rank < best_rank; rank++) {
            if (strcmp(plain.text,
                       code_format("%s%s%s", BEFORE[rank / 2], word, rank % 2 ? "p1" : "").text) ==
                0) {
                best = code_between(line, end);
                best_rank = rank;
            }
        }
    }
    return best;
}

void describe_actions(Phrasebook *book, const char *path) {
    static const char *const ACTIONS[][2] = {{"left", "ui_left"},
                                             {"right", "ui_right"},
                                             {"up", "ui_up"},
                                             {"down", "ui_down"},
                                             {"jump", "ui_accept"}};
    Text settings = {0};
    const char *input_map = read_input_map(path, &settings);
    for (int i = 0; i < COUNT_OF(ACTIONS); i++)
        phrasebook_set(book, ACTIONS[i][0],
                       action_for(input_map, ACTIONS[i][0], ACTIONS[i][1]).text);
    text_free(&settings);
}

// False if it cannot be named in code, or the list is full.
static bool list_kind(Code *list, const Map *map, const Kind *kind) {
    const bool is_tiles = kind->make == MADE_OF_TILES;
    const char *name = is_tiles ? map->layers[kind->layer].name : kind->name;
    const Code item = code_format(is_tiles ? "layer_tilemap_get_id(\"%s\")" : "%s", name);
    if (strstr(code_format(", %s,", list->text).text, code_format(" %s,", item.text).text))
        return true; // as it is on another layer too
    if (!*name || name[strspn(name, NAME_LETTERS)] || (is_tiles && kind->role == ROLE_ONEWAY) ||
        strlen(list->text) + strlen(item.text) > LONGEST_LIST)
        return false;
    code_add_item(list, item.text);
    return true;
}

void describe_objects(Phrasebook *book, const char *path, const Folders *folders,
                      const SrPlayerParams *body) {
    const Path project = project_above(path);
    Map map = {0};
    Error unread;
    Code solids = {""};
    Code platforms = {""};
    int missing = 0;
    const bool has_room = *project.text && level_open(&map, &(LevelRequest){.level = project.text},
                                                      folders, body, &unread);
    for (const Kind *it = map.kinds; has_room && it < map.kinds + map.kind_count; it++) {
        const bool is_solid =
            it->role == ROLE_SOLID || it->role == ROLE_SLOPE_UP || it->role == ROLE_SLOPE_DOWN;
        if (it->count > 0 && (is_solid || it->role == ROLE_ONEWAY))
            missing += !list_kind(is_solid ? &solids : &platforms, &map, it);
    }
    phrasebook_set(book, "solids", has_room ? solids.text : "obj_wall");
    phrasebook_set(book, "platforms", platforms.text);
    phrasebook_set(book, "about-objects",
                   !has_room ? "Put your own objects there."
                   : missing + map_doubts(&map) > 0
                       ? "These are only some of the first room's: see its legend."
                       : "These are the first room's.");
    map_free(&map);
}
