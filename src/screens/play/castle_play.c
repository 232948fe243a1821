#include "screens/play/castle_play.h"

#include "formats/replay_file.h"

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
    const uint64_t stamp = os_stamp(path.text);
    if (stamp == castle->rival_stamp && strcmp(path.text, castle->rival_path.text) == 0)
        return;
    castle->rival_path = path;
    castle->rival_stamp = stamp;
    rival_free(&castle->rival);
    if (!stamp)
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
        castle->split = now->ticks - rivals;
        castle->split_made_at = now->ticks;
    }
    if (!(world->events & EVENT_VICTORY))
        return;
    const BestTime time = times_of_world(world);
    Error error;
    if (!times_submit(castle->courses.folders, recording, time, &castle->is_best, &error))
        message_fail(message, &error);
    if (castle->is_best)
        castle->courses.list[castle->chosen].best = time;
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
