#include "screens/play/play_screen.h"
#include "screens/play/private.h"
#include "view/heads.h"
#include "view/plots.h"

static void draw_run(const Play *play, const Scene *scene, Ui *ui) {
    if (play->timeline.world.mode == MODE_CASTLE)
        castle_draw(play, scene, ui);
    else
        arena_draw(play, scene, ui);
    if (menu_is_open(scene->menu))
        draw_rect(&ui->canvas, scene->layout.stage, faded(GROUND, 0.45));
    if (menu_shows(scene->menu, PAGE_ENDING))
        ending_draw(play, &scene->layout, ui);
}

static void draw(const void *self, const Scene *scene, Ui *ui) {
    const Play *play = self;
    const Viewport outer = canvas_clip(&ui->canvas, scene->layout.stage);
    if (play->state == PLAY_TITLE)
        title_draw(play, scene, ui);
    else
        draw_run(play, scene, ui);
    if (menu_shows(scene->menu, PAGE_CHARACTERS))
        title_draw_cast(play, scene, ui);
    canvas_restore(&ui->canvas, outer);
    draw_plots(ui, scene->layout.plots, scene->editor, &play->timeline, NULL);
}

static void draw_over_message(const void *self, const Scene *scene, Ui *ui) {
    const Play *play = self;
    const World *world = &play->timeline.world;
    Canvas *canvas = &ui->canvas;
    const Viewport outer = canvas->viewport;
    if (play->state != PLAY_RUNNING)
        return;
    if (world->mode == MODE_CASTLE) {
        const Camera camera = castle_camera(play, scene);
        camera_enter(&camera, scene->layout.stage, canvas);
    } else {
        layout_enter_stage(&scene->layout, canvas);
        canvas->viewport.origin = canvas_pixel(canvas, hud_shake(play, scene));
    }
    draw_heads(ui, world, scene->lag);
    canvas_restore(canvas, outer);
}

// Simulated each frame, to learn whether the tuning can finish: about 4 ms before a run, and 1 ms
// in one.
enum { JUDGING_TICKS_BEFORE = 40000, JUDGING_TICKS_DURING = 10000 };

static bool open_screen(void *self, const Host *host, Error *error) {
    if (!scores_migrate(&host->system->folders, error) ||
        !times_migrate(&host->system->folders, error))
        message_fail(host->message, error);
    return play_open(self, &host->system->folders, host->message, error);
}

static void close_screen(void *self, const Host *host) {
    play_close(self, host->message);
}

static bool open_level(void *self, const Host *host, const LevelRequest *request, Error *error) {
    return play_open_level(self, host->run, request, error);
}

bool play_screen_open_waves(void *self, const Host *host, const char *path, Error *error) {
    return play_open_waves(self, host->run, path, error);
}

static void interrupt(void *self, const Host *host) {
    const Play *play = self;
    if (play->state == PLAY_RUNNING && !menu_is_open(host->menu))
        menu_open(host->menu, PAGE_MAIN);
}

static void enter(void *self, const Host *host) {
    Play *play = self;
    if (run_is_watched(host->run) || play->starts_on_entering)
        play_start_run(play, host->run);
    else if (play->state == PLAY_TITLE || play->shows_replay)
        play_start_title(play, host->run);
    else if (!play_is_at_start_line(play))
        interrupt(play, host);
}

static Tune tune_for(const Play *play, const Menu *menu) {
    const bool at_title = play->state == PLAY_TITLE;
    const Course *course = at_title ? play_course_in_view(play, menu) : play_course(play);
    if (course)
        return tune_named(course->facts.tune);
    return play->timeline.world.mode == MODE_CASTLE ? TUNE_RAMPARTS : TUNE_ARENA;
}

// Returns whether there is news.
static bool judge_tuning(Play *play, const Host *host) {
    const Course *ahead = play_course_in_view(play, host->menu);
    const bool is_live = play->state == PLAY_RUNNING && !play->shows_replay;
    const Course *course = !ahead && is_live ? play_course(play) : ahead;
    return course && castle_play_judge(&play->castle, course, editor_params(host->editor),
                                       ahead ? JUDGING_TICKS_BEFORE : JUDGING_TICKS_DURING);
}

static void open_ending(const Play *play, const Host *host) {
    menu_open(host->menu, PAGE_ENDING);
    menu_guard(host->menu);
    if (play->timeline.world.mode == MODE_CASTLE && !play->shows_replay && play->castle.is_best)
        audio_play(&host->devices->audio, SOUND_MEDAL, 0);
}

static double speed_of(const Play *play, const Host *host) {
    const double assisted = 0.7;
    const double awed = 0.4; // for a moment, when the Gorgon is wounded and her heads are gone
    if (play->state == PLAY_TITLE)
        return host->devices->focused;
    if (menu_is_open(host->menu))
        return 0;
    if (play->effects.wound_ticks > 0)
        return awed;
    return play->timeline.world.level->slowed && !play->shows_replay ? assisted : 1;
}

static Pace update(void *self, const Host *host) {
    Play *play = self;
    const SrParams *params = editor_params(host->editor);
    const bool reloaded = play_follow_files(play, host->run, clock_now(&host->system->clock));
    if (reloaded && play->state == PLAY_RUNNING && menu_shows(host->menu, PAGE_ENDING))
        menu_close(host->menu);
    const bool at_title = play->state == PLAY_TITLE;
    const bool opens_menu = play->state != PLAY_RUNNING && !menu_is_open(host->menu);
    if (opens_menu && at_title)
        menu_open(host->menu, PAGE_TITLE);
    else if (opens_menu)
        open_ending(play, host);
    if (at_title && !sr_params_equal(&play->listed, params)) {
        play_load_records(play, params, host->message);
        play->tuned = cast_identify(&play->cast, params) == OWN_TUNING; // which must not go unseen
    }
    audio_choose_tune(&host->devices->audio, tune_for(play, host->menu));
    const bool has_news = !opens_menu && judge_tuning(play, host); // the first picture comes first
    return (Pace){.speed = speed_of(play, host),
                  .hides_strip = at_title && !play->tuned,
                  .changed = has_news || opens_menu || reloaded};
}

static void tick(void *self, const Host *host, TickInput input) {
    play_tick(self, host->run, input);
}

static void watch(Play *play, Run *run, Path replay) {
    Error error;
    if (run_watch(run, replay.text, &error))
        play_start_run(play, run);
    else
        message_fail(run->message, &error);
}

static Path fastest_replay(const Play *play) {
    const CastlePlay *castle = &play->castle;
    return times_best_replay(castle->courses.folders, &castle_play_course(castle)->map.level,
                             &play->listed);
}

static void start(Play *play, const Host *host, Mode game) {
    play->game = game;
    run_stop_watching(host->run);
    play_start_run(play, host->run);
    menu_close(host->menu);
}

static void start_course(Play *play, const Host *host, int course) {
    const Path next = course_next(castle_play_course(&play->castle));
    Error error;
    if (course != NEXT_COURSE) {
        play->castle.chosen = course;
    } else if (!play_open_level(play, host->run, &(LevelRequest){.level = next.text}, &error)) {
        message_fail(host->message, &error);
        return;
    }
    start(play, host, MODE_CASTLE);
}

static void leave_ending(Play *play, Run *run) {
    if (play->state == PLAY_WON)
        play->state = PLAY_RUNNING;
    else
        play_start_title(play, run);
}

static bool act(void *self, const Host *host, Command command) {
    Play *play = self;
    Run *run = host->run;
    const Folders *folders = &host->system->folders;
    switch (command.action) {
    case ACTION_RETRY: start(play, host, play->game); return true;
    case ACTION_PLAY_COURSE: start_course(play, host, command.argument); return true;
    case ACTION_PLAY_WAVE:
        play->first_wave = command.argument;
        start(play, host, MODE_ARENA);
        return true;
    case ACTION_CHOOSE_CHARACTER:
        cast_choose(&play->cast, host->editor, command.argument);
        menu_back(host->menu);
        return true;
    case ACTION_WATCH_STORED:
        watch(play, run, play->times.times[command.argument].replay);
        return true;
    case ACTION_OPEN_PAGE:
        times_list(&play->times, folders);
        if (command.argument != (int)PAGE_CHARACTERS)
            return false;
        menu_open(host->menu, PAGE_CHARACTERS);
        menu_select(host->menu, cast_identify(&play->cast, &host->editor->params));
        return true;
    case ACTION_TITLE: play_start_title(play, run); return true;
    case ACTION_WATCH_LAST: watch(play, run, scores_last_replay(folders)); return true;
    case ACTION_WATCH_FASTEST: watch(play, run, fastest_replay(play)); return true;
    case ACTION_WATCH_BEST:
        watch(play, run, scores_best_replay(folders, play->arena.table));
        return true;
    case ACTION_BACK:
        if (menu_shows(host->menu, PAGE_ENDING))
            leave_ending(play, run);
        return false; // the app still has to close the page
    default: return false;
    }
}

static void fill_menu(const void *self, const Host *host, Page page) {
    play_fill_menu(self, host, page);
}

static Timeline *timeline(void *self) {
    return &((Play *)self)->timeline;
}

const Screen PLAY_SCREEN = {
    .name = "play",
    .title = "Play",
    .invitation = "Play: the game",
    .first_tunable = "player.acceleration",
    .scope = SCOPE_PLAY,
    .main_actions =
        (const Action[]){ACTION_LEFT, ACTION_RIGHT, ACTION_JUMP, ACTION_DOWN, ACTION_RETRY,
                         ACTION_MENU, ACTION_HIDE_PANEL, ACTION_NEXT_SCREEN, ACTION_NONE},
    .has_strip = true,
    .has_music = true,
    .size = sizeof(Play),
    .open = open_screen,
    .close = close_screen,
    .open_level = open_level,
    .enter = enter,
    .interrupt = interrupt,
    .update = update,
    .tick = tick,
    .act = act,
    .fill_menu = fill_menu,
    .draw = draw,
    .draw_over_message = draw_over_message,
    .timeline = timeline,
};
