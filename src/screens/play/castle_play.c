#include "formats/replay_file.h"
#include "screens/play/private.h"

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
    for (int i = 0; i < BUILT_IN_COURSES && !level_request_changes(request); i++)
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
    if (!*next || !os_version(path.text))
        FORMAT(path.text, "%s", next);
    return path;
}

Medal course_best_medal(const Course *course) {
    return course->best.ticks > 0 ? castle_medal(&course->facts, course->best.ticks) : MEDAL_NONE;
}

void castle_play_close(CastlePlay *castle) {
    prospect_free(&castle->prospect);
    rival_free(&castle->rival);
    courses_close(&castle->courses);
}

bool castle_play_open_level(CastlePlay *castle, const LevelRequest *request,
                            const SrPlayerParams *body, Error *error) {
    if (!courses_add(&castle->courses, request, body, &castle->chosen, error))
        return false;
    castle->judged = NULL;
    return true;
}

static void load_rival(CastlePlay *castle, Path path, Message *message) {
    const uint64_t version = os_version(path.text);
    if (version == castle->rival_version && strcmp(path.text, castle->rival_path.text) == 0)
        return;
    castle->rival_path = path;
    castle->rival_version = version;
    rival_free(&castle->rival);
    if (!version)
        return;
    Replay replay = {0};
    Error error;
    if (!replay_load(&replay, path.text, &error) ||
        !(rival_trace(&castle->rival, &replay) ||
          FAIL(&error, "%s no longer plays as it was recorded", path.text))) {
        error_prefix(&error, "there is no ghost to race");
        message_fail(message, &error);
    }
    replay_free(&replay);
}

void castle_play_begin(CastlePlay *castle, const SrParams *params, Message *message) {
    const Course *course = castle_play_course(castle);
    castle->to_beat = course->best.ticks;
    castle->split_made_at = 0;
    castle->is_best = false;
    load_rival(castle, times_best_replay(castle->courses.folders, &course->map.level, params),
               message);
}

void castle_play_follow(CastlePlay *castle, const World *world, const Replay *recording,
                        Message *message) {
    const Castle *now = &world->castle;
    const int rivals = world->events & EVENT_CLAIM
                           ? rival_claimed_at(&castle->rival, world->level->runes[now->rune])
                           : 0;
    if (rivals > 0) {
        castle->split = castle_clock(now) - rivals;
        castle->split_made_at = castle_clock(now);
    }
    if (!(world->events & EVENT_VICTORY))
        return;
    const BestTime time = times_of_world(world);
    Error error;
    if (!times_submit(castle->courses.folders, recording, time, &castle->is_best, &error))
        message_fail(message, &error);
    Course *course = &castle->courses.list[castle->chosen];
    if (!times_load(castle->courses.folders, world->level, &recording->initial, &course->best,
                    &error))
        message_fail(message, &error);
}

bool castle_play_judge(CastlePlay *castle, const Course *course, const SrParams *params,
                       int ticks) {
    const char *before = castle_play_warning(castle, course);
    if (castle->judged != course || !reach_is_for(&castle->prospect.reach, params))
        prospect_start(&castle->prospect, &course->map.level, params);
    castle->judged = course;
    prospect_work(&castle->prospect, ticks);
    return castle_play_warning(castle, course) != before;
}

const char *castle_play_warning(const CastlePlay *castle, const Course *course) {
    return castle->judged == course ? prospect_warning(castle->prospect.verdict) : NULL;
}
