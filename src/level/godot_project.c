// A Godot project: its scenes, and what it says of its player's motion.
#include "level/reader.h"

enum { MOST_ENTRIES = 100000, USUAL_GRAVITY = 980 };

typedef struct {
    NameList folders, *scenes;
    const char *folder;
    int entries;
} Walk;

static void note_entry(void *user, const char *name) {
    Walk *walk = user;
    if (name[0] == '.' || strcmp(name, "addons") == 0 || ++walk->entries > MOST_ENTRIES)
        return;
    const Path path = path_in(walk->folder, "%s", name);
    if (text_ends_with(name, ".tscn") && os_is_file(path.text))
        name_list_add(walk->scenes, path.text);
    else if (!strchr(name, '.') && os_is_folder(path.text))
        name_list_add(&walk->folders, path_in(path.text, "/").text);
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void find_scenes(const char *folder, NameList *scenes) {
    Walk walk = {.scenes = scenes};
    name_list_add(&walk.folders, folder);
    for (int i = 0; i < walk.folders.count && walk.entries < MOST_ENTRIES; i++)
        os_list(walk.folder = walk.folders.names[i], note_entry, &walk);
    name_list_free(&walk.folders);
    if (scenes->count > 0)
        qsort(scenes->names, (size_t)scenes->count, sizeof *scenes->names, compare_names);
}

static Path project_file(const Reading *reading) {
    return path_in(reading->map->project.text, "project.godot");
}

Path godot_player_scene(const Reading *reading) {
    NameList scenes = {0};
    Path found = {""};
    if (os_is_file(project_file(reading).text))
        find_scenes(reading->map->project.text, &scenes);
    for (int i = 0; i < scenes.count && !*found.text; i++)
        if (text_equal_any_case(os_file_name(scenes.names[i]), "player.tscn"))
            FORMAT(found.text, "%s", scenes.names[i]);
    name_list_free(&scenes);
    return found;
}

// The main scene may be given only as a uid, which is in the first line of its file. Of the others,
// those that have tiles, or a static body below their root, are taken to be levels.
void list_godot_scenes(Reading *reading, const char *file, NameList *paths) {
    const Node *settings = read_linked(reading, NULL, file, parse_godot);
    const char *main_scene = node_text(node_child(settings, "application"), "run/main_scene", "");
    NameList scenes = {0};
    NameList levels = {0};
    find_scenes(path_folder(file).text, &scenes);
    if (strncmp(main_scene, "res://", strlen("res://")) == 0)
        name_list_add(paths,
                      path_in(path_folder(file).text, "%s", main_scene + strlen("res://")).text);
    for (int i = 0; i < scenes.count && levels.count < MOST_LISTED; i++) {
        Text text = {0};
        Error unread;
        if (file_read(scenes.names[i], MAX_MAP_MIB, &text, &unread)) {
            const char *uid = strncmp(main_scene, "uid://", strlen("uid://")) == 0
                                  ? strstr(text.data, main_scene)
                                  : NULL;

            if (uid && uid[strlen(main_scene)] == '"' &&
                (size_t)(uid - text.data) < strcspn(text.data, "\n"))
                name_list_add(paths, scenes.names[i]);
            if (strstr(text.data, "type=\"TileMap") || strstr(text.data, "\ntile_map_data") ||
                strstr(text.data, "type=\"StaticBody2D\" parent="))
                name_list_add(&levels, scenes.names[i]);
        }
        text_free(&text);
    }
    for (int i = 0; i < levels.count; i++)
        if (!name_list_has(paths, levels.names[i]))
            name_list_add(paths, levels.names[i]);
    name_list_free(&levels);
    name_list_free(&scenes);
}

// The plain number that a line such as `const SPEED = 300.0` gives to one of two names, or 0.
static double constant_in(const char *script, const char *gdscript_name, const char *csharp_name) {
    for (const char *line = script, *next = NULL; *line; line = next) {
        char copy[128];
        FORMAT(copy, "%.*s", (int)text_line(line, &next), line);
        copy[strcspn(copy, "#;")] = '\0';
        char *equals = strchr(copy, '=');
        if (!equals || !(strstr(copy, "const ") || strstr(copy, "var ")))
            continue;
        copy[strcspn(copy, ":=")] = '\0';
        const char *name = strrchr(text_trim(copy), ' ');
        char *end = NULL;
        const double value = strtod(equals + 1, &end);
        if (name && (strcmp(name + 1, gdscript_name) == 0 || strcmp(name + 1, csharp_name) == 0))
            return !end[strspn(end, "f \t")] && isfinite(value) ? fabs(value) : 0;
    }
    return 0;
}

void godot_read_motion(Reading *reading, const char *script) {
    GamePlayer *player = &reading->map->player;
    const Path file = project_file(reading);
    if (reading->folders && os_is_file(file.text))
        player->gravity = node_number(
            reading, node_child(read_linked(reading, NULL, file.text, parse_godot), "physics"),
            "2d/default_gravity", USUAL_GRAVITY);
    Text text = {0};
    if (read_linked_text(reading, script, &text)) {
        player->speed = constant_in(text.data, "SPEED", "Speed");
        player->jump_speed = constant_in(text.data, "JUMP_VELOCITY", "JumpVelocity");
    }
    text_free(&text);
}
