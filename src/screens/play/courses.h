// The levels that the Castle offers: the built-in ones in order, and then the user's latest map.
// It owns their maps, which stay at one address.
#pragma once

#include "base/message.h"
#include "formats/castle_map.h"
#include "formats/times.h"
#include "tuning/level_list.h"

enum { BUILT_IN_COURSES = 4, MAX_COURSES = BUILT_IN_COURSES + 1 };

typedef struct {
    Map map;
    CastleFacts facts; // these two are for the tuning last given to courses_load_times()
    BestTime best;
} Course;

typedef struct {
    const Folders *folders;
    Course list[MAX_COURSES];
    int count;
    LevelRequest asked; // for the user's; its choices are borrowed from the command line
} Courses;

// The caller closes `courses` whatever the result.
bool courses_open(Courses *courses, const Folders *folders, Error *error);
void courses_close(Courses *courses);

// Sets `index` to the course that was asked for. A map of the user's takes the place of any earlier
// one. On failure nothing changes.
bool courses_add(Courses *courses, const LevelRequest *request, const SrPlayerParams *body,
                 int *index, Error *error);

// Reads the user's map again, with the same promise.
bool courses_reload(Courses *courses, const SrPlayerParams *body, Error *error);

// `character` is as for castle_facts().
void courses_load_times(Courses *courses, const SrParams *params, const char *character,
                        Message *message);

// The user's before a built-in one of the same name. -1 if there is none.
int courses_find(const Courses *courses, const char *name);

// The first built-in one with no time, or the very first once all have one.
int courses_first_unfinished(const Courses *courses);

// What to ask for to get the course that follows: a map beside this one, or else a level's name.
// Empty if there is none.
Path course_next(const Course *course);

Medal course_best_medal(const Course *course);
