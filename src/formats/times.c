#include "formats/times.h"

#include "base/memory.h"
#include "formats/record.h"
#include "formats/replay_file.h"
#include "formats/scores.h"
#include "motion/scalar.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static uint64_t hash_numbers(uint64_t hash, const double *numbers, int count) {
    for (int i = 0; i < count; i++)
        hash = hash_number(hash, numbers[i] + 0.0); // + 0.0 makes both zeros alike
    return hash;
}

static uint64_t hash_box(uint64_t hash, SrRect box) {
    return hash_numbers(hash, (const double[]){box.left, box.top, box.right, box.bottom}, 4);
}

static uint64_t hash_values(const SrParams *params, bool of_enemies) {
    uint64_t sum = 0;
    for (const SrParam *param = sr_params_begin(); param != sr_params_end(); param++) {
        const double value = sr_param_get(params, param);
        if (param_marks_records(params, param) && emitter_can_set(param) == of_enemies)
            sum += hash_number(hash_text(0, param->key), value + 0.0);
    }
    return sum;
}

// Where two rectangles meet their corners cancel, so a sum of these is the same however the ground
// is cut up, and in whatever order. A platform is only its top.
static uint64_t hash_corners(const Block *block) {
    const Corners corners = block_corners(block);
    uint64_t kind = hash_number(block->kind, block->grip);
    if (block->kind == BLOCK_SPRING)
        kind = hash_numbers(kind, (const double[]){block->push.x, block->push.y}, 2);
    uint64_t sum = 0;
    for (int i = 0; i < (block->kind == BLOCK_ONE_WAY ? 2 : 4); i++) {
        const uint64_t corner =
            hash_numbers(kind, (const double[]){corners.at[i].x, corners.at[i].y}, 2);
        sum += i % 2 ? -corner : corner;
    }
    return sum;
}

uint32_t times_id(const Level *level, const SrParams *params) {
    const Stage *stage = &level->stage;
    const Lair *lair = &level->lair;
    const double facts[] = {level->start.x, level->start.y, lair->attack_ticks, lair->rest_ticks};
    uint64_t sum =
        hash_box(hash_numbers(hash_values(params, false), facts, COUNT_OF(facts)), stage->extent);
    for (int i = 0; i < stage->block_count; i++)
        sum += hash_corners(&stage->blocks[i]);
    for (int i = 0; i < level->pane_count; i++)
        sum += hash_box(UINT64_MAX, level->panes[i]);
    if (level->hit_ticks != 0 || lair->sway != 0)
        sum += hash_numbers(0, (const double[]){level->hit_ticks, lair->sway}, 2);
    for (int i = 0; i < level->goal_count; i++)
        sum += hash_box(0, level->goals[i]);
    for (int i = 0; i < level->rune_count; i++)
        sum += hash_box(1U + lair->rune_patterns[i], level->runes[i]);
    for (int i = 0; i < level->emitter_count; i++) {
        const Emitter *it = &level->emitters[i];
        const SrParams sent = emitter_params(it, params);
        const double place[] = {it->at.x, it->at.y, it->wave};
        sum += hash_box(hash_numbers(hash_values(&sent, true), place, COUNT_OF(place)), it->zone);
    }
    return (uint32_t)hash_mix(sum, 0);
}

static Path stored_path(const Folders *folders, const char *folder, const Level *level,
                        const SrParams *params, const char *extension) {
    char name[LEVEL_NAME_SIZE];
    FORMAT(name, "%s", level->name);
    file_make_plain(name);
    return path_in(folders->user, "%s%s-%08" PRIx32 "%s", folder, name, times_id(level, params),
                   extension);
}

static Path time_path(const Folders *folders, const Level *level, const SrParams *params) {
    return stored_path(folders, "times/", level, params, ".ini");
}

Path times_best_replay(const Folders *folders, const Level *level, const SrParams *params) {
    return stored_path(folders, "replays/best-", level, params, ".replay");
}

BestTime times_of_world(const World *world) {
    const Castle *castle = &world->castle;
    if (castle->state != CASTLE_FINISHED)
        return (BestTime){0};
    return (BestTime){castle_result(castle, world->level), castle->tries, world->health.hits,
                      world->health.hits == 0};
}

static const Field TIME[] = {
    {FIELD_OF(BestTime, ticks), .type = FIELD_INT, .max = INT32_MAX},
    {FIELD_OF(BestTime, tries), .type = FIELD_INT, .max = INT32_MAX},
    {FIELD_OF(BestTime, hits), .type = FIELD_INT, .max = INT32_MAX},
    {FIELD_OF(BestTime, untouched), .type = FIELD_SWITCH},
    {0},
};

static const RecordKind TIME_FILE = {TIME, "best", sizeof(BestTime), 1};

bool times_load(const Folders *folders, const Level *level, const SrParams *params, BestTime *best,
                Error *error) {
    *best = (BestTime){0};
    const bool ok = record_load(time_path(folders, level, params).text, &TIME_FILE, best, error);
    best->untouched |= best->ticks > 0 && best->hits == 0; // 1.1 stored no mark
    return ok;
}

// No time at all if there is no file.
static bool time_of_replay(const char *path, BestTime *time, Error *error) {
    *time = (BestTime){0};
    if (!os_version(path))
        return true;
    Replay replay = {0};
    World world = {0};
    const bool ok = replay_load(&replay, path, error) &&
                    (replay_verify(&replay, &world) == 0 ||
                     FAIL(error, "%s: it no longer plays as it was recorded", path));
    if (ok)
        *time = times_of_world(&world);
    world_free(&world);
    replay_free(&replay);
    return ok;
}

static bool beats(BestTime time, BestTime other) {
    return time.ticks > 0 && (other.ticks == 0 || time.ticks < other.ticks);
}

// The replay is judged by itself, since its time's file may have been lost, or the other way round.
static bool enter_time(const Folders *folders, const Replay *replay, BestTime time, bool *is_best,
                       Error *error) {
    const Level *level = &replay->level;
    const Path listed_at = time_path(folders, level, &replay->initial);
    const Path replay_at = times_best_replay(folders, level, &replay->initial);
    BestTime listed;
    BestTime replayed;
    if (!times_load(folders, level, &replay->initial, &listed, error))
        return false;
    const bool readable = time_of_replay(replay_at.text, &replayed, error);
    const BestTime better = beats(time, replayed) ? time : replayed;
    BestTime kept = beats(better, listed) ? better : listed;
    kept.untouched = listed.untouched || replayed.untouched || time.untouched;
    *is_best = beats(time, listed) && beats(time, replayed);
    if ((beats(kept, listed) || kept.untouched != listed.untouched) &&
        !record_store(listed_at.text, &TIME_FILE, NULL, &kept, error))
        return false;
    if (!readable)
        return FAIL_AT(error, "the best run's replay is kept until you move it away");
    return !beats(time, replayed) || replay_save(replay, replay_at.text, error);
}

bool times_submit(const Folders *folders, const Replay *replay, BestTime time, bool *is_best,
                  Error *error) {
    Path folder;
    *is_best = false;
    if (!path_for_saving(folders, "replays/", "", &folder, error))
        return false;
    const int lock = os_lock(folders->user);
    const bool entered =
        !replay_can_set_record(replay) || enter_time(folders, replay, time, is_best, error);
    os_unlock(lock);
    return replay_save(replay, scores_last_replay(folders).text, error) && entered;
}

static StoredTime stored_time(const Folders *folders, const char *stem) {
    StoredTime stored = {.replay = path_in(folders->user, "replays/best-%s.replay", stem)};
    const char *dash = strrchr(stem, '-');
    Error ignored; // it is named when its level is played
    FORMAT(stored.level, "%.*s", dash ? (int)(dash - stem) : 0, stem);
    record_load(path_in(folders->user, "times/%s.ini", stem).text, &TIME_FILE, &stored.time,
                &ignored);
    return stored;
}

// Where two old names have become one, the slower run stays under its own, and so stays listed.
static bool refile_time(const Folders *folders, const char *stem, const Replay *best,
                        Error *error) {
    const StoredTime old = stored_time(folders, stem);
    const Path from[] = {path_in(folders->user, "times/%s.ini", stem), old.replay};
    const Path to[] = {time_path(folders, &best->level, &best->initial),
                       times_best_replay(folders, &best->level, &best->initial)};
    BestTime there;
    if (!times_load(folders, &best->level, &best->initial, &there, error))
        return false;
    for (int i = 0; i < COUNT_OF(from) && beats(old.time, there); i++) {
        const Path slower = path_in(to[i].text, ".slower");
        os_rename(to[i].text, slower.text);
        os_rename(from[i].text, to[i].text);
        os_rename(slower.text, from[i].text);
    }
    return true;
}

bool times_migrate(const Folders *folders, Error *error) {
    return records_refile(folders, "times/", refile_time, error);
}

static void list_time(void *user, const char *name) {
    TimeList *list = user;
    char stem[PATH_SIZE];
    FORMAT(stem, "%.*s", (int)strcspn(name, "."), name);
    const StoredTime stored = stored_time(list->folders, stem);
    if (!text_ends_with(name, ".ini") || stored.time.ticks == 0)
        return;
    list->times = memory_grow(list->times, list->count, &list->capacity, sizeof stored);
    list->times[list->count++] = stored;
}

static int by_level_and_time(const void *first, const void *second) {
    const StoredTime *a = first;
    const StoredTime *b = second;
    const int order = strcmp(a->level, b->level);
    return order ? order : a->time.ticks - b->time.ticks;
}

void times_list(TimeList *list, const Folders *folders) {
    list->folders = folders;
    list->count = 0;
    os_list(path_in(folders->user, "times/").text, list_time, list);
    if (list->count > 0)
        qsort(list->times, (size_t)list->count, sizeof *list->times, by_level_and_time);
}
