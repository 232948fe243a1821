#include "screens/play/courses.h"

static bool read_course(Map *map, const LevelRequest *request, const Folders *folders,
                        const SrPlayerParams *body, Error *error) {
    return level_open(map, request, folders, body, error) && castle_prepare(map, error);
}

bool courses_open(Courses *courses, const Folders *folders, Error *error) {
    const SrPlayerParams body = sr_params_default().player;
    courses->folders = folders;
    for (; courses->count < BUILT_IN_COURSES; courses->count++) {
        const Path path = path_in(folders->assets, "levels/castle-%d.tmx", courses->count + 1);
        if (!read_course(&courses->list[courses->count].map, &(LevelRequest){.level = path.text},
                         folders, &body, error))
            return false;
    }
    return true;
}

void courses_close(Courses *courses) {
    for (int i = 0; i < MAX_COURSES; i++)
        map_free(&courses->list[i].map);
}

bool courses_add(Courses *courses, const LevelRequest *request, const SrPlayerParams *body,
                 int *index, Error *error) {
    Map map = {0};
    if (!read_course(&map, request, courses->folders, body, error)) {
        map_free(&map);
        return false;
    }
    for (int i = 0; i < BUILT_IN_COURSES && request->solid_count == 0; i++)
        if (strcmp(courses->list[i].map.path.text, map.path.text) == 0) {
            map_free(&map);
            *index = i;
            return true;
        }
    Course *own = &courses->list[BUILT_IN_COURSES];
    map_free(&own->map);
    *own = (Course){.map = map};
    own->facts = castle_facts(&own->map, "");
    courses->asked = *request;
    courses->asked.level = own->map.path.text;
    courses->count = MAX_COURSES;
    *index = BUILT_IN_COURSES;
    return true;
}

bool courses_reload(Courses *courses, const SrPlayerParams *body, Error *error) {
    const LevelRequest request = courses->asked;
    int index = 0;
    return courses_add(courses, &request, body, &index, error);
}

void courses_load_times(Courses *courses, const SrParams *params, const char *character,
                        Message *message) {
    for (Course *it = courses->list; it < courses->list + courses->count; it++) {
        Error error;
        it->facts = castle_facts(&it->map, character);
        if (!times_load(courses->folders, &it->map.level, params, &it->best, &error))
            message_fail(message, &error);
    }
}

int courses_find(const Courses *courses, const char *name) {
    int index = courses->count - 1;
    while (index >= 0 && strcmp(courses->list[index].map.level.name, name) != 0)
        index--;
    return index;
}

int courses_first_unfinished(const Courses *courses) {
    for (int i = 0; i < BUILT_IN_COURSES; i++)
        if (courses->list[i].best.ticks == 0)
            return i;
    return 0;
}

Path course_next(const Course *course) {
    const char *next = course->facts.next;
    Path folder = course->map.path;
    size_t length = strlen(folder.text);
    while (length > 0 && !strchr("/\\", folder.text[length - 1]))
        length--;
    folder.text[length] = '\0';
    Path path = path_in(length > 0 ? folder.text : "./", "%s%s", next,
                        text_ends_with(next, ".tmx") ? "" : ".tmx");
    if (!*next || !os_stamp(path.text))
        FORMAT(path.text, "%s", next);
    return path;
}

Medal course_best_medal(const Course *course) {
    return course->best.ticks > 0 ? castle_medal(&course->facts, course->best.ticks) : MEDAL_NONE;
}
