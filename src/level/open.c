// Finds the level that a name, a file or a project's folder means, and hands it to its reader.
#include "level/reader.h"
#include <limits.h>

#define BUILT_IN_ENDING ".tmx"
#define WHAT_IS_READ "sinerun reads Tiled maps, Godot 4 scenes, LDtk worlds and GameMaker rooms"
#define UNITY "it is Unity's, whose scenes are not read. " WHAT_IS_READ

static Reading start_reading(Map *map, const Folders *folders, const SrPlayerParams *body,
                             Error *error) {
    Reading reading = {.map = map, .folders = folders, .body = body, .error = error};
    start_description(&reading);
    return reading;
}

static bool end_reading(Reading *reading) {
    pool_free(&reading->pool);
    free(reading->index.slots);
    free(reading->properties);
    return !reading->failed;
}

static bool has_ending(const char *path, const char *ending) {
    const size_t length = strlen(path);
    return length >= strlen(ending) && text_equal_any_case(path + length - strlen(ending), ending);
}

static bool begins_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static void name_after_file(char name[LEVEL_NAME_SIZE], const char *path) {
    const char *file = os_file_name(path);
    const char *dot = strrchr(file, '.');
    text_format(name, LEVEL_NAME_SIZE, "%.*s",
                dot && dot != file ? (int)(dot - file) : LEVEL_NAME_SIZE, file);
}

// What a file is that looks like a level and is none, or NULL.
static const char *misfit(const Node *root) {
    const char *resource = node_text(root, "resourceType", NULL);
    if (node_text(root, "modelName", NULL) || node_is(root, "room") || node_is(root, "assets"))
        return OLD_GAMEMAKER;
    if (resource && strcmp(resource, "GMRoom") != 0)
        return "it is a part of a GameMaker project, but not a room; open the project's folder";
    if (node_child(root, "layerInstances"))
        return "it is one level of an LDtk world; open the world, as world.ldtk#NAME";
    if (node_text(root, "ogmoVersion", NULL))
        return "it is from Ogmo Editor, which is not read. " WHAT_IS_READ;
    if (node_is(root, "tileset") || node_text(root, "tilecount", NULL))
        return "not a Tiled map, but a tileset; open a map that uses it";
    if (node_is(root, "godot") && !node_is(root->first_child, "gd_scene"))
        return "it is not a scene; open a .tscn file, or the project's folder";
    if (node_is(root, "json")
            ? !resource && !node_child(root, "defs") && !node_text(root, "tilewidth", NULL)
            : !node_is(root, "map") && !node_is(root, "godot"))
        return "it is not a level. " WHAT_IS_READ;
    return NULL;
}

// A file is known by what is in it. Its ending only picks the message for one that is damaged.
static const Node *parse_level(Reading *reading, const char *file, const Text *text) {
    const char *start = text->data + strspn(text->data, " \t\r\n\xEF\xBB\xBF");
    const Node place = {.file = file};
    if (begins_with(start, "%YAML") || has_ending(file, ".unity"))
        refuse(reading, &place, UNITY);
    else if (begins_with(start, "RSRC") || begins_with(start, "RSCC"))
        refuse(reading, &place,
               "it is a binary Godot scene; in Scene > Save Scene As, save it as .tscn");
    else if (begins_with(start, "[gd_") || (*start && has_ending(file, ".tscn")))
        return parse_godot(reading, file, text);
    else if (*start == '{' || has_ending(file, ".json") || has_ending(file, ".tmj") ||
             has_ending(file, ".ldtk") || has_ending(file, ".yy"))
        return parse_json(reading, file, text);
    else if (*start == '<' || !*start || has_ending(file, ".tmx") || (unsigned char)*start >= 0xFE)
        return parse_xml(reading, file, text);
    else
        refuse(reading, &place, "it is not a level. " WHAT_IS_READ);
    return NULL;
}

static void read_level(Reading *reading, const char *file, const char *part, const Text *text,
                       const LevelRequest *request) {
    Map *map = reading->map;
    FORMAT(map->path.text, "%s", file);
    name_after_file(map->level.name, file);
    const Node *root = parse_level(reading, file, text);
    if (root && misfit(root))
        refuse(reading, root, "%s", misfit(root));
    if (!root || reading->failed)
        return;
    if (node_is(root, "godot")) {
        read_godot(reading, root);
    } else if (node_child(root, "defs")) {
        read_ldtk(reading, root, part);
    } else if (node_text(root, "resourceType", NULL)) {
        read_gamemaker(reading, root);
    } else {
        const Path project = reading->folders ? find_above(file, ".tiled-project") : (Path){""};
        map->project = path_folder(*project.text ? project.text : file);
        read_tiled(reading, root);
    }
    text_make_printable(map->level.name);
    reading->at = NULL;
    if (!reading->failed)
        choices_gather(reading, request);
    if (!reading->failed)
        decide_roles(reading, request);
    if (!reading->failed)
        build_level(reading, request);
}

bool map_parse(Map *map, const char *path, const Text *text, const SrPlayerParams *body,
               Error *error) {
    Reading reading = start_reading(map, NULL, body, error);
    read_level(&reading, path, "", text, &(LevelRequest){0});
    return end_reading(&reading);
}

// Cuts #NAME off world.ldtk#NAME, and returns the name.
static const char *cut_part(Path *path) {
    char *mark = strrchr(path->text, '#');
    if (!mark || os_version(path->text))
        return "";
    *mark = '\0';
    if (has_ending(path->text, ".ldtk"))
        return mark + 1;
    *mark = '#';
    return "";
}

static bool open_file(Map *map, const char *file, const LevelRequest *request,
                      const Folders *folders, const SrPlayerParams *body, Error *error) {
    Path path;
    FORMAT(path.text, "%s", file);
    const char *part = cut_part(&path);
    Text text = {0};
    Reading reading = start_reading(map, folders, body, error);
    watch_list_add(&map->files, path.text);
    reading.failed = !file_read(path.text, MAX_MAP_MIB, &text, error);
    if (!reading.failed)
        read_level(&reading, path.text, part, &text, request);
    text_free(&text);
    return end_reading(&reading);
}

static Path as_folder(const char *path) {
    return path_in(path, "%s", *os_file_name(path) ? "/" : "");
}

// The project.godot or .yyp that `path` is, or that is in it. Empty if there is none.
static Path project_file(const char *path) {
    if (!os_is_folder(path))
        return has_ending(path, "project.godot") || has_ending(path, ".yyp")
                   ? path_in(path, "%s", "")
                   : (Path){""};
    const Path godot = path_in(as_folder(path).text, "project.godot");
    return os_is_file(godot.text) ? godot : find_in(as_folder(path).text, ".yyp");
}

bool level_is_project(const char *path) {
    return os_is_file(project_file(path).text);
}

static bool list_project(const char *file, NameList *paths, Error *error) {
    Map scratch = {0};
    FORMAT(scratch.path.text, "%s", file);
    Reading reading = start_reading(&scratch, &(Folders){"", ""}, NULL, error);
    (has_ending(file, ".yyp") ? list_gamemaker_rooms : list_godot_scenes)(&reading, file, paths);
    map_free(&scratch);
    return end_reading(&reading);
}

void map_list_project(const Map *map, NameList *paths) {
    Error unread; // which opening it will tell of
    for (int i = 0; i < map->neighbours.count; i++)
        name_list_add(paths, map->neighbours.names[i]);
    const Path file = project_file(map->project.text);
    if (*file.text && (has_ending(map->path.text, ".tscn") || has_ending(map->path.text, ".yy")))
        list_project(file.text, paths, &unread);
}

// A game often opens with a title or a menu, so it is the first level that has ground. Failing
// that, it is the fullest of those in which something could be.
static bool open_project(Map *map, const char *file, const LevelRequest *request,
                         const Folders *folders, const SrPlayerParams *body, Error *error) {
    NameList paths = {0};
    bool ok = list_project(file, &paths, error);
    const char *found = NULL;
    for (int i = 0, best = 0; ok && best < INT_MAX && i < paths.count; i++) {
        ok = open_file(map, paths.names[i], &(LevelRequest){0}, folders, body, error);
        const int promise = !ok                   ? 0
                            : map_has_ground(map) ? INT_MAX
                            : map_doubts(map) > 0 ? map->piece_count
                                                  : 0;
        found = promise > best ? paths.names[i] : found;
        best = max_int(best, promise);
        map_free(map);
    }
    if (ok && !found)
        ok = FAIL(error, "%s: none of its scenes or rooms has ground", file);
    ok = ok && open_file(map, found, request, folders, body, error);
    map->is_whole_game = true;
    name_list_free(&paths);
    return ok;
}

static Path built_in_path(const Folders *folders, const char *name) {
    return path_in(folders->assets, "levels/%s" BUILT_IN_ENDING, name);
}

static void add_built_in(void *user, const char *file) {
    LevelList *list = user;
    if (file[0] == '.' || !text_ends_with(file, BUILT_IN_ENDING))
        return;
    list->levels = memory_grow(list->levels, list->count, &list->capacity, sizeof(LevelEntry));
    name_after_file(list->levels[list->count++].name, file);
}

static int compare_entries(const void *a, const void *b) {
    return strcmp(((const LevelEntry *)a)->name, ((const LevelEntry *)b)->name);
}

static void scan_names(LevelList *list, const Folders *folders) {
    list->count = 0;
    os_list(path_in(folders->assets, "levels/").text, add_built_in, list);
    if (list->count > 0)
        qsort(list->levels, (size_t)list->count, sizeof(LevelEntry), compare_entries);
}

void level_list_scan(LevelList *list, const Folders *folders) {
    const SrParams params = sr_params_default();
    scan_names(list, folders);
    for (int i = 0; i < list->count; i++) {
        LevelEntry *it = &list->levels[i];
        Map map = {0};
        Error error;
        const bool ok = open_file(&map, built_in_path(folders, it->name).text, &(LevelRequest){0},
                                  folders, &params.player, &error);
        FORMAT(it->description, "%s",
               ok ? properties_get(&map.properties, "description", "") : error.message);
        text_make_printable(it->description);
        map_free(&map);
    }
}

void level_list_free(LevelList *list) {
    free(list->levels);
    *list = (LevelList){0};
}

static bool find_level(const Folders *folders, const char *wanted, Path *path, Error *error) {
    LevelList list = {0};
    scan_names(&list, folders);
    FORMAT(path->text, "%s", wanted);
    bool found = strpbrk(wanted, "./\\") || os_version(wanted) || list.count == 0;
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

bool level_open(Map *map, const LevelRequest *request, const Folders *folders,
                const SrPlayerParams *body, Error *error) {
    Path path;
    if (!find_level(folders, request->level, &path, error))
        return false;
    if (level_is_project(path.text))
        return open_project(map, project_file(path.text).text, request, folders, body, error);
    if (!os_is_folder(path.text))
        return open_file(map, path.text, request, folders, body, error);
    if (os_is_folder(path_in(as_folder(path.text).text, "ProjectSettings").text))
        return FAIL(error, "%s: " UNITY, path.text);
    return FAIL(error, "%s: the folder has no project.godot or .yyp; name a level's file",
                path.text);
}

bool level_is_at(const char *path) {
    static const char *const ENDINGS[] = {".tmx", ".tmj",   ".json",   ".tsx",   ".tsj", ".tscn",
                                          ".scn", ".tres",  ".ldtk",   ".ldtkl", ".yy",  ".yyp",
                                          ".gmx", ".unity", ".prefab", ".godot"};
    Path file;
    FORMAT(file.text, "%s", path);
    cut_part(&file);
    bool is_level = os_is_folder(path);
    for (int i = 0; i < COUNT_OF(ENDINGS); i++)
        is_level |= has_ending(file.text, ENDINGS[i]);
    return is_level;
}
