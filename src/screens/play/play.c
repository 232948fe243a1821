#include "screens/play/private.h"

#include <stdlib.h>

// The title plays this wave, as the first two show little.
enum { TITLE_WAVE = 2 };

enum { TITLE_GROUND_SCREENS = 200, TITLE_GROUND_TOP = 304 };

static void lay_title_ground(Stage *stage) {
    const double width = TITLE_GROUND_SCREENS * STAGE_WIDTH;
    stage_start(stage, (SrRect){0, 0, width, STAGE_HEIGHT});
    stage_add(stage, (Block){.box = {0, TITLE_GROUND_TOP, width, STAGE_HEIGHT}, BLOCK_SOLID, 1});
    stage_finish(stage);
}

bool play_open(Play *play, const Folders *folders, Message *message, Error *error) {
    lay_title_ground(&play->title_ground);
    return cast_open(&play->cast, folders, error) &&
           arena_play_open(&play->arena, folders, NULL, message, error) &&
           courses_open(&play->castle.courses, folders, error);
}

static void give_up(Play *play, Message *message) {
    const World *world = &play->timeline.world;
    if (play->timeline.recording && world->mode == MODE_ARENA)
        arena_play_submit(&play->arena, &world->arena, &play->recording, message);
}

void play_close(Play *play, Message *message) {
    give_up(play, message);
    timeline_free(&play->timeline);
    replay_free(&play->recording);
    arena_play_close(&play->arena);
    castle_play_close(&play->castle);
    stage_free(&play->title_ground);
    free(play->times.times);
}

bool play_open_level(Play *play, Run *run, const LevelRequest *request, Error *error) {
    if (!castle_play_open_level(&play->castle, request, &run->editor->params.player, error))
        return false;
    const Error *warning = &castle_play_course(&play->castle)->map.warning;
    if (*warning->message)
        message_fail(run->message, warning);
    play->game = MODE_CASTLE;
    play->starts_on_entering = true;
    return true;
}

bool play_open_waves(Play *play, Run *run, const char *path, Error *error) {
    give_up(play, run->message);
    if (!arena_play_open(&play->arena, play->arena.folders, path, run->message, error))
        return false;
    play->timeline.recording = NULL; // its score is in, and does not belong with these waves
    play->game = MODE_ARENA;
    play->first_wave = 0;
    play->starts_on_entering = true;
    return true;
}

void play_load_records(Play *play, const SrParams *params, Message *message) {
    play->listed = *params;
    arena_play_load_scores(&play->arena, params, message);
    courses_load_times(&play->castle.courses, params,
                       CAST[cast_identify(&play->cast, params)].preset, message);
}

static void reset(Play *play, Run *run, PlayState state, int first_wave) {
    give_up(play, run->message);
    arena_play_begin(&play->arena, first_wave);
    play->state = state;
    play->effects = (Effects){0};
    play->shows_replay = run_is_watched(run);
    play->starts_on_entering = play->tuned = false;
    play->ticks_ended = play->castle.try_began_at = 0;
}

// So that leaving a replay plays what it showed.
static void choose_as_in(Play *play, const Replay *replay) {
    const int course = courses_find(&play->castle.courses, replay->level.name);
    play->game = replay->mode;
    play->first_wave = 0;
    if (replay->mode == MODE_CASTLE && course >= 0)
        play->castle.chosen = course;
    const Level *now = &castle_play_course(&play->castle)->map.level;
    play->shows_old_level =
        times_id(now, &replay->initial) != times_id(&replay->level, &replay->initial);
}

void play_start_run(Play *play, Run *run) {
    play->shows_old_level = false;
    if (run_is_watched(run))
        choose_as_in(play, &run->watched);
    reset(play, run, PLAY_RUNNING, play->first_wave);
    const bool in_castle = play->game == MODE_CASTLE;
    Level *level =
        in_castle ? &play->castle.courses.list[play->castle.chosen].map.level : &play->arena.level;
    level->slowed = run->devices->settings.assist_slower;
    level->harmless = run->devices->settings.assist_no_harm;
    run_start(run, &play->timeline, play->game, level, &play->recording);
    const SrParams *params = editor_params(run->editor);
    play_load_records(play, params, run->message);
    if (in_castle && !play->shows_replay)
        castle_play_begin(&play->castle, params, run->message);
}

void play_start_title(Play *play, Run *run) {
    run_stop_watching(run);
    reset(play, run, PLAY_TITLE, min_int(TITLE_WAVE, play->arena.level.wave_count - 1));
    run_start(run, &play->timeline, MODE_ARENA, &play->arena.level, NULL);
    play_load_records(play, editor_params(run->editor), run->message);
    play->bot.detour = (Detour){0};
    play->timeline.world.arena.phase = PHASE_WAVE;
}

static bool reload(Play *play, Run *run, Mode game, Error *error) {
    if (game == MODE_CASTLE) {
        play->castle.judged = NULL;
        return courses_reload(&play->castle.courses, &run->editor->params.player, error);
    }
    give_up(play, run->message);
    const Path path = play->arena.files.files[0].path;
    const bool was_recorded = play->timeline.world.mode == MODE_ARENA;
    if (!arena_play_open(&play->arena, play->arena.folders, path.text, run->message, error))
        return false;
    if (was_recorded)
        play->timeline.recording = NULL; // its score is in, and does not belong with these waves
    play->first_wave = min_int(play->first_wave, play->arena.level.wave_count - 1);
    return true;
}

bool play_follow_files(Play *play, Run *run, double now) {
    Map *own = &play->castle.courses.list[BUILT_IN_COURSES].map;
    const Mode game = watch_list_was_saved(&own->files, now) ? MODE_CASTLE : MODE_ARENA;
    if (game == MODE_ARENA && !watch_list_was_saved(&play->arena.files, now))
        return false;
    const Level *level = game == MODE_CASTLE ? &own->level : &play->arena.level;
    Error error;
    if (!reload(play, run, game, &error)) {
        message_fail(run->message, &error);
        return true;
    }
    message_say(run->message, "Reloaded %s.", game == MODE_CASTLE ? level->name : "the waves");
    if (play->timeline.world.level != level)
        play_load_records(play, &play->listed, run->message);
    else
        (play->state == PLAY_TITLE ? play_start_title : play_start_run)(play, run);
    return true;
}

static bool has_ended(Play *play) {
    const World *world = &play->timeline.world;
    play->ticks_ended += world->mode == MODE_CASTLE ? world->castle.state == CASTLE_FINISHED
                                                    : world->arena.phase == PHASE_OVER;
    return play->ticks_ended > ENDING_TICKS;
}

static void tick_title(Play *play, Run *run) {
    const World *world = &play->timeline.world;
    const SrParams *params = editor_params(run->editor);
    play->title_ticks++;
    timeline_advance(&play->timeline, params, bot_play(&play->bot, world, params));
    effects_step(&play->effects, &play->timeline);
    if (has_ended(play) || world->events & EVENT_VICTORY)
        play_start_title(play, run);
}

static void follow_live_run(Play *play, Message *message) {
    const World *world = &play->timeline.world;
    if (play->ticks_ended == 0)
        play->tuned = play->tuned || replay_was_tuned(&play->recording);
    if (world->mode == MODE_CASTLE) {
        castle_play_follow(&play->castle, world, &play->recording, message);
        return;
    }
    arena_play_follow(&play->arena, world, &play->recording, message);
    if (is_victory_lap(world) && world->arena.phase_ticks == ENDING_TICKS)
        play->state = PLAY_WON;
}

static void tick_run(Play *play, Run *run, TickInput input) {
    const Settings *settings = &run->devices->settings;
    const Level *level = play->timeline.world.level;
    // Tuning before the first step is not tuning midway, and an assist chosen there is for this
    // run.
    if (play_is_at_start_line(play) &&
        (!sr_params_equal(&play->listed, editor_params(run->editor)) ||
         level->slowed != settings->assist_slower || level->harmless != settings->assist_no_harm))
        play_start_run(play, run);
    if (!run_advance(run, &play->timeline, input)) {
        play->state = PLAY_ENDED;
        return;
    }
    effects_step(&play->effects, &play->timeline);
    const World *world = &play->timeline.world;
    if (world->events & EVENT_HIT)
        play->castle.hit_at = world->tick;
    if (world->events & EVENT_PUT_BACK)
        play->castle.try_began_at = world->tick;
    if (!play->shows_replay)
        follow_live_run(play, run->message);
    if (has_ended(play))
        play->state = PLAY_ENDED;
}

void play_tick(Play *play, Run *run, TickInput input) {
    if (play->state == PLAY_TITLE)
        tick_title(play, run);
    else if (play->state == PLAY_RUNNING)
        tick_run(play, run, input);
}

const Course *play_course(const Play *play) {
    const World *world = &play->timeline.world;
    const Course *course = castle_play_course(&play->castle);
    const bool is_it = strcmp(course->map.level.name, world->level->name) == 0;
    return world->mode == MODE_CASTLE && (is_it || !play->shows_replay) ? course : NULL;
}

bool play_is_at_start_line(const Play *play) {
    const World *world = &play->timeline.world;
    return !play->shows_replay && world->mode == MODE_CASTLE && world->castle.state == CASTLE_READY;
}

const char *play_why_no_record(const Play *play) {
    const Level *level = play->timeline.world.level;
    if (play->tuned)
        return "tuned midway";
    if (level->slowed || level->harmless)
        return "assisted";
    return play_is_practice(play) ? "practice" : NULL;
}

Medal play_medal(const Play *play) {
    const World *world = &play->timeline.world;
    const Course *course = play_course(play);
    return course && !play->shows_old_level && !play_why_no_record(play)
               ? castle_medal(&course->facts, castle_result(&world->castle, world->level))
               : MEDAL_NONE;
}

bool play_is_untouched(const Play *play) {
    const World *world = &play->timeline.world;
    return world->level->emitter_count > 0 && world->health.hits == 0 && !play_why_no_record(play);
}
