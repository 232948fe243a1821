#include "screens/play/private.h"

#include "formats/arena_file.h"
#include "formats/scores.h"
#include "level/map.h"
#include "motion/scalar.h"

bool arena_play_open(ArenaPlay *arena, const Folders *folders, const char *waves_path,
                     Message *message, Error *error) {
    Level level = {0};
    WatchList files = {0};
    if (waves_path)
        watch_list_add(&files, waves_path);
    if (!arena_load(&level, folders, waves_path, error)) {
        level_free(&level);
        watch_list_free(&files);
        return false;
    }
    arena_play_close(arena);
    *arena = (ArenaPlay){.folders = folders, .level = level, .files = files, .rank = -1};
    if (!progress_load(folders, level.waves_id, &arena->reached, error))
        message_fail(message, error);
    arena->reached = min_int(arena->reached, level.wave_count);
    return true;
}

void arena_play_close(ArenaPlay *arena) {
    level_free(&arena->level);
    watch_list_free(&arena->files);
}

static bool reaches_further(ArenaPlay *arena, int wave) {
    const int before = arena->reached;
    arena->reached = clamp_int(wave, before, arena->level.wave_count);
    return arena->reached > before;
}

void arena_play_load_scores(ArenaPlay *arena, const SrParams *params, Message *message) {
    Error error;
    arena->table = scores_table_id(params, arena->level.waves_id);
    if (!scores_load(arena->folders, arena->table, &arena->scores, &error))
        message_fail(message, &error);
    // The first release kept no progress, but its scores tell.
    for (int i = 0; i < KEPT_SCORES; i++)
        reaches_further(arena, arena->scores.best[i].wave);
}

void arena_play_begin(ArenaPlay *arena, int first_wave) {
    arena->level.first_wave = first_wave;
    arena->entered = (Score){0};
    arena->entered_for_good = false;
    arena->rank = -1;
}

void arena_play_submit(ArenaPlay *arena, const ArenaRun *run, const Replay *recording,
                       Message *message) {
    if (arena->entered_for_good || (run->score == 0 && run->phase != PHASE_OVER))
        return;
    const Score score = score_of(run);
    Error error;
    arena->entered_for_good = run->phase == PHASE_OVER;
    if (!scores_submit(arena->folders, recording, score, arena->entered, &arena->rank, &error))
        message_fail(message, &error);
    arena->entered = score;
    arena_play_load_scores(arena, &recording->initial, message);
}

void arena_play_follow(ArenaPlay *arena, const World *world, const Replay *recording,
                       Message *message) {
    Error error;
    if (reaches_further(arena, world->arena.wave + 1) &&
        !progress_reach(arena->folders, arena->level.waves_id, arena->reached, &error))
        message_fail(message, &error);
    if (world->events & (EVENT_VICTORY | EVENT_GAME_OVER))
        arena_play_submit(arena, &world->arena, recording, message);
}

bool is_victory_lap(const World *world) {
    return world->arena.phase == PHASE_BREAK && world->arena.wave == world->level->wave_count;
}
