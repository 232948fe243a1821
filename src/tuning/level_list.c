#include "tuning/level_list.h"

#include "base/memory.h"
#include "base/text.h"
#include "formats/tiled/solid_choice.h"
#include "tuning/preset_list.h"

#include <stdlib.h>
#include <string.h>

#define EXTENSION ".tmx"

static void name_after_file(char name[LEVEL_NAME_SIZE], const char *path) {
    const char *file = path + strlen(links_path(path, "").text);
    const size_t extension = text_ends_with(file, EXTENSION) ? strlen(EXTENSION) : 0;
    text_format(name, LEVEL_NAME_SIZE, "%.*s", (int)(strlen(file) - extension), file);
    text_make_printable(name);
}

static Path built_in_path(const Folders *folders, const char *name) {
    return path_in(folders->assets, "levels/%s" EXTENSION, name);
}

static void add_file(void *user, const char *file) {
    LevelList *list = user;
    if (file[0] == '.' || !text_ends_with(file, EXTENSION))
        return;
    list->levels = memory_grow(list->levels, list->count, &list->capacity, sizeof(LevelEntry));
    name_after_file(list->levels[list->count++].name, file);
}

static int compare_entries(const void *a, const void *b) {
    return strcmp(((const LevelEntry *)a)->name, ((const LevelEntry *)b)->name);
}

static void describe(LevelEntry *entry, const Folders *folders) {
    const Path path = built_in_path(folders, entry->name);
    Text text = {0};
    XmlDocument document = {0};
    Error error;
    const bool ok = file_read(path.text, MAX_MAP_MIB, &text, &error) &&
                    xml_parse(&document, path.text, &text, &error);
    FORMAT(entry->description, "%s",
           ok ? tmx_property_value(tmx_property(document.root, "description")) : error.message);
    text_make_printable(entry->description);
    xml_free(&document);
    text_free(&text);
}

static void scan_names(LevelList *list, const Folders *folders) {
    list->count = 0;
    os_list(path_in(folders->assets, "levels/").text, add_file, list);
    if (list->count > 0)
        qsort(list->levels, (size_t)list->count, sizeof(LevelEntry), compare_entries);
}

void level_list_scan(LevelList *list, const Folders *folders) {
    scan_names(list, folders);
    for (int i = 0; i < list->count; i++)
        describe(&list->levels[i], folders);
}

void level_list_free(LevelList *list) {
    free(list->levels);
    *list = (LevelList){0};
}

static bool find_level(const Folders *folders, const char *wanted, Path *path, Error *error) {
    LevelList list = {0};
    scan_names(&list, folders);
    FORMAT(path->text, "%s", wanted);
    bool found = strpbrk(wanted, "./\\") || os_stamp(wanted) || list.count == 0;
    Spelling spelling = {.typed = wanted};
    for (int i = 0; i < list.count; i++) {
        spelling_offer(&spelling, list.levels[i].name);
        if (text_equal_any_case(wanted, list.levels[i].name)) {
            *path = built_in_path(folders, list.levels[i].name);
            found = true;
        }
    }
    if (!found)
        spelling_explain(&spelling, "level", error);
    level_list_free(&list);
    return found;
}

static bool find_preset(const Folders *folders, const char *name, Path *path, Error *error) {
    PresetRef ref;
    if (!preset_find(folders, name, &ref, error))
        return false;
    *path = ref.path;
    return true;
}

PresetFinder level_preset_finder(const Folders *folders) {
    return (PresetFinder){find_preset, folders};
}

bool level_open(Map *map, const LevelRequest *request, const Folders *folders,
                const SrPlayerParams *body, Error *error) {
    Path path;
    if (!find_level(folders, request->level, &path, error))
        return false;
    const PresetFinder presets = level_preset_finder(folders);
    MapOptions options = {body, request->solids, request->solid_count, false, &presets};
    NameList remembered = {0};
    if (request->solid_count == 0) {
        Error warning;
        if (!solid_choice_load(&remembered, folders, path.text, &warning))
            map_warn(map, &warning);
        // A layer may have been renamed since it was ticked.
        options = (MapOptions){body, remembered.names, remembered.count, true, &presets};
    }
    const bool ok = map_read(map, path.text, &options, error);
    name_after_file(map->level.name, path.text);
    name_list_free(&remembered);
    return ok;
}
