#include "formats/scores.h"

#include "formats/record.h"
#include "formats/replay_file.h"
#include "formats/value.h"

#include <inttypes.h>

TableId scores_table_id(const SrParams *params, uint32_t waves_id) {
    uint64_t hash = waves_id;
    for (const SrParam *param = sr_params_begin(); param != sr_params_end(); param++) {
        const double value = sr_param_get(params, param);
        if (param_marks_records(params, param))
            hash += hash_text(hash_text(0, param->key), value_text(param, value).text);
    }
    TableId id;
    FORMAT(id.text, "%08" PRIx32, (uint32_t)hash);
    return id;
}

static TableId id_of(const Replay *replay) {
    return scores_table_id(&replay->initial, replay->level.waves_id);
}

// Each tuning has a file of its own, which never grows and which no other tuning's run rewrites.
static Path table_path(const Folders *folders, TableId id) {
    return path_in(folders->user, "scores/%s.ini", id.text);
}

Path scores_last_replay(const Folders *folders) {
    return path_in(folders->user, "replays/last.replay");
}

Path scores_best_replay(const Folders *folders, TableId id) {
    return path_in(folders->user, "replays/best-%s.replay", id.text);
}

// In a break the next wave has not been reached, but every run reaches the first.
Score score_of(const ArenaRun *run) {
    const bool between_waves = run->phase == PHASE_BREAK && run->wave > 0;
    return (Score){run->score, between_waves ? run->wave : run->wave + 1};
}

static bool has_input(const Replay *replay) {
    Playback playback = playback_start(replay);
    for (const ReplayTick *tick; (tick = playback_next(&playback));)
        if (!input_is_idle(input_resolve(tick->input, &playback.params)))
            return true;
    return false;
}

bool recording_is_worth_more(const char *path, const Replay *replay) {
    if (has_input(replay) || !os_is_file(path))
        return false;
    Replay old = {0};
    Error ignored; // one that is cut short or is from a newer release may hold a run too
    const bool worth_more =
        replay_load(&old, path, &ignored) ? has_input(&old) : replay_is_at(path);
    replay_free(&old);
    return worth_more;
}

static const Field SCORE[] = {
    {FIELD_OF(Score, points), .type = FIELD_INT64, .max = 0x1p53},
    {FIELD_OF(Score, wave), .type = FIELD_INT, .max = INT32_MAX},
    {0},
};

static const RecordKind SCORES_FILE = {SCORE, NULL, sizeof(Score), KEPT_SCORES};

bool scores_load(const Folders *folders, TableId id, ScoreTable *table, Error *error) {
    *table = (ScoreTable){0};
    return record_load(table_path(folders, id).text, &SCORES_FILE, table->best, error);
}

static bool save_table(const char *path, const ScoreTable *table, Error *error) {
    return record_store(path, &SCORES_FILE, NULL, table->best, error);
}

// In place of `earlier` if that is there, and else of the lowest. Returns its rank, or -1.
static int insert(ScoreTable *table, Score score, Score earlier) {
    Score *best = table->best;
    int place = 0;
    while (place < KEPT_SCORES - 1 &&
           (best[place].points != earlier.points || best[place].wave != earlier.wave))
        place++;
    if (score.points < best[place].points || score.points == 0)
        return -1;
    for (; place > 0 && score.points > best[place - 1].points; place--)
        best[place] = best[place - 1];
    best[place] = score;
    return place;
}

// The table may have been lost or edited, so the best replay is asked what it scored. One that
// cannot tell is moved out of harm's way.
static void recover_best(const Folders *folders, TableId id, ScoreTable *table) {
    const Path path = scores_best_replay(folders, id);
    Replay best = {0};
    World world = {0};
    Error ignored;
    if (!os_version(path.text))
        return;
    if (!replay_load(&best, path.text, &ignored) || replay_verify(&best, &world) != 0)
        file_set_aside(path.text);
    else if (world.arena.score > table->best[0].points)
        insert(table, score_of(&world.arena), (Score){0});
    world_free(&world);
    replay_free(&best);
}

static bool enter_score(const Folders *folders, const Replay *replay, Score score, Score earlier,
                        int *rank, Error *error) {
    const TableId id = id_of(replay);
    ScoreTable table;
    if (!scores_load(folders, id, &table, error))
        return false;
    if (score.points > table.best[0].points)
        recover_best(folders, id, &table);
    *rank = insert(&table, score, earlier);
    if (*rank < 0)
        return true;
    return save_table(table_path(folders, id).text, &table, error) &&
           (*rank > 0 || replay_save(replay, scores_best_replay(folders, id).text, error));
}

bool scores_submit(const Folders *folders, const Replay *replay, Score score, Score earlier,
                   int *rank, Error *error) {
    const Path last = scores_last_replay(folders);
    Path folder;
    *rank = -1;
    if (!path_for_saving(folders, "replays/", "", &folder, error))
        return false;
    const int lock = os_lock(folders->user);
    const bool entered =
        !replay_can_set_record(replay) || enter_score(folders, replay, score, earlier, rank, error);
    os_unlock(lock);
    return (recording_is_worth_more(last.text, replay) || replay_save(replay, last.text, error)) &&
           entered;
}

// The old table stays beside the new, since together they may have more than KEPT_SCORES.
static bool merge_table(const Folders *folders, TableId from, TableId to, Error *error) {
    ScoreTable old;
    ScoreTable table;
    if (!scores_load(folders, from, &old, error) || !scores_load(folders, to, &table, error))
        return false;
    const bool has_the_best = old.best[0].points > table.best[0].points;
    for (int i = 0; i < KEPT_SCORES; i++)
        insert(&table, old.best[i], (Score){0});
    if (!save_table(table_path(folders, to).text, &table, error))
        return false;
    file_set_aside(table_path(folders, from).text);
    if (has_the_best) {
        file_set_aside(scores_best_replay(folders, to).text);
        os_rename(scores_best_replay(folders, from).text, scores_best_replay(folders, to).text);
    }
    return true;
}

// A table does not say whose it is, but its best replay does.
static bool refile_table(const Folders *folders, const char *stem, const Replay *best,
                         Error *error) {
    TableId old;
    FORMAT(old.text, "%s", stem);
    return strcmp(id_of(best).text, old.text) == 0 || merge_table(folders, old, id_of(best), error);
}

bool scores_migrate(const Folders *folders, Error *error) {
    return records_refile(folders, "scores/", refile_table, error);
}

typedef struct {
    const Folders *folders;
    Refiler refile;
    Error *error;
    bool ok;
} Migration;

static void migrate_file(void *user, const char *name) {
    Migration *migration = user;
    char stem[PATH_SIZE];
    FORMAT(stem, "%.*s", (int)strcspn(name, "."), name);
    Replay best = {0};
    Error ignored;
    if (text_ends_with(name, ".ini") &&
        replay_load(&best, path_in(migration->folders->user, "replays/best-%s.replay", stem).text,
                    &ignored))
        migration->ok &= migration->refile(migration->folders, stem, &best, migration->error);
    replay_free(&best);
}

bool records_refile(const Folders *folders, const char *subfolder, Refiler refile, Error *error) {
    static const char DONE[] = "The files here are named by what can affect a run.\n";
    const Path folder = path_in(folders->user, "%s", subfolder);
    const Path marker = path_in(folder.text, "ids-2.txt");
    if (!os_version(folder.text) || os_version(marker.text))
        return true;
    Migration migration = {folders, refile, error, true};
    const int lock = os_lock(folders->user);
    os_list(folder.text, migrate_file, &migration);
    os_unlock(lock);
    return migration.ok && os_replace(marker.text, DONE, strlen(DONE), error);
}

// The furthest wave of the Arena that has been reached, for each set of waves.

static Path progress_path(const Folders *folders, uint32_t waves_id) {
    return path_in(folders->user, "progress/waves-%08" PRIx32 ".ini", waves_id);
}

static const Field REACHED[] = {{.key = "reached", .type = FIELD_INT, .min = 1, .max = INT32_MAX},
                                {0}};
static const RecordKind PROGRESS_FILE = {REACHED, "arena", sizeof(int), 1};

bool progress_load(const Folders *folders, uint32_t waves_id, int *wave, Error *error) {
    *wave = 1;
    return record_load(progress_path(folders, waves_id).text, &PROGRESS_FILE, wave, error);
}

bool progress_reach(const Folders *folders, uint32_t waves_id, int wave, Error *error) {
    const int lock = os_lock(folders->user);
    int stored = 0;
    const bool ok = progress_load(folders, waves_id, &stored, error) &&
                    (stored >= wave || record_store(progress_path(folders, waves_id).text,
                                                    &PROGRESS_FILE, NULL, &wave, error));
    os_unlock(lock);
    return ok;
}
