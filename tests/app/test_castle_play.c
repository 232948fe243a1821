// Play's Castle, as a player meets it.
#include "screens/play/private.h"
#include "support/play_rig.h"
#include "view/camera.h"

#define GOAL "<object name='goal' x='560' y='272' width='32' height='48'/>"

// One screen, with its floor at y = 320 and a rune halfway. `solids` and `objects` add to it.
static Path write_map(const Rig *rig, const char *name, const char *solids, const char *objects) {
    char text[2048];
    FORMAT(text,
           "<map orientation='orthogonal' width='40' height='23' tilewidth='16' tileheight='16'>"
           "<properties><property name='gold' value='1'/><property name='silver' value='6'/>"
           "<property name='bronze' value='30'/><property name='look' value='tower'/>"
           "<property name='next' value='sequel'/></properties>"
           "<objectgroup name='solid'><object x='0' y='320' width='640' height='48'/>%s"
           "</objectgroup><objectgroup name='things'><object name='start' x='60' y='320'/>"
           "<object name='rune' x='280' y='288' width='64' height='32'/>%s</objectgroup></map>",
           solids, objects);
    return write_user_file(&rig->system.folders, name, text);
}

static void open_map(Rig *rig, const char *solids, const char *objects) {
    rig_prepare(rig);
    const Path map = write_map(rig, "mine.tmx", solids, objects);
    rig_open(rig, (AppOptions){.level.level = map.text, .skips_title = true});
}

static const Course *course_of(const Rig *rig) {
    return play_course(play_of(rig));
}

static Tune tune_of(const Rig *rig) {
    return rig->app->devices.audio.synth.tune;
}

TEST(a_pad_alone_goes_from_the_title_through_the_first_level_to_the_second) {
    Rig rig;
    rig_prepare(&rig);
    rig_open(&rig, (AppOptions){0});
    rig.pad = plug_pad("Pad", true, NULL);
    rig_frames(&rig, 2);
    rig_tap_button(&rig, SDL_CONTROLLER_BUTTON_A);
    rig_frames(&rig, 5);
    assert_string_equal(rig_world(&rig)->level->name, "castle-1");
    assert_true(play_is_at_start_line(play_of(&rig)) && tune_of(&rig) == TUNE_RAMPARTS);
    bot_finish_level(&rig, 0);
    const int clock = rig_world(&rig)->castle.ticks;
    assert_true(play_of(&rig)->castle.is_best && course_of(&rig)->best.ticks == clock);
    rig_tap_button(&rig, SDL_CONTROLLER_BUTTON_A); // a last jump
    assert_true(menu_shows(menu_of(&rig), PAGE_ENDING));
    rig_choose(&rig, "Next level");
    assert_string_equal(rig_world(&rig)->level->name, "castle-2");
    assert_int_equal(tune_of(&rig), TUNE_GALLERY);
    rig_close(&rig);

    rig_open(&rig, (AppOptions){0});
    assert_string_equal(menu_of(&rig)->items[0].note, "The Frozen Gallery");
    assert_int_equal(play_of(&rig)->castle.courses.list[0].best.ticks, clock);
    rig_close(&rig);
}

TEST(the_gorgon_is_the_last_and_a_level_named_at_the_start_is_the_built_in_one) {
    Rig rig;
    rig_prepare(&rig);
    rig_open(&rig, (AppOptions){.level.level = "castle-4", .skips_title = true});
    const CastlePlay *castle = &play_of(&rig)->castle;
    assert_true(castle->chosen == 3 && castle->courses.count == 4 && tune_of(&rig) == TUNE_LAIR);
    bot_finish_level(&rig, 0);
    assert_true(castle->is_best && menu_shows(menu_of(&rig), PAGE_ENDING));
    assert_string_equal(menu_of(&rig)->items[0].label, "Start again");
    rig_close(&rig);
}

TEST(the_best_run_is_kept_raced_with_splits_and_watched) {
    enum { DELAY = 30 };
    Rig rig;
    open_map(&rig, "", GOAL);
    const CastlePlay *castle = &play_of(&rig)->castle;
    assert_true(castle->rival.count == 0 && tune_of(&rig) == TUNE_TOWER);
    bot_finish_level(&rig, 1);
    const int best = rig_world(&rig)->castle.ticks;
    assert_true(castle->is_best && castle->split_made_at == 0);
    assert_int_equal(course_best_medal(course_of(&rig)), MEDAL_SILVER);

    rig_tap(&rig, SDL_SCANCODE_R);
    assert_true(castle->rival.count == best + 1 && castle->to_beat == best);
    bot_finish_level(&rig, 1 + DELAY);
    assert_near(castle->split, DELAY, 8);
    assert_true(!castle->is_best && course_of(&rig)->best.ticks == best);

    rig_choose(&rig, "Watch the best run");
    idle_to_the_end(&rig);
    assert_true(run_is_watched(&rig.app->run) && rig_world(&rig)->castle.ticks == best);
    assert_int_equal(play_medal(play_of(&rig)), MEDAL_SILVER);
    rig_choose(&rig, "Leave the replay");
    assert_true(play_is_at_start_line(play_of(&rig)));
    rig_close(&rig);

    // The replay needs no map.
    const Path last = scores_last_replay(&rig.system.folders);
    rig_open(&rig, (AppOptions){.replay = last.text});
    idle_to_the_end(&rig);
    assert_true(rig_world(&rig)->castle.state == CASTLE_FINISHED && !course_of(&rig));
    assert_near(rig_world(&rig)->castle.ticks, best + DELAY, 8);
    rig_close(&rig);
}

TEST(tuning_on_the_start_line_counts_and_tuning_midway_does_not) {
    Rig rig;
    open_map(&rig, "", GOAL);
    rig_frames(&rig, 3);
    rig_tap(&rig, SDL_SCANCODE_L);
    bot_finish_level(&rig, 0);
    assert_true(play_of(&rig)->castle.is_best);
    rig_tap(&rig, SDL_SCANCODE_R);
    rig_tap(&rig, SDL_SCANCODE_RIGHT);
    for (int i = 0; i < 3; i++)
        rig_tap(&rig, SDL_SCANCODE_L);
    bot_finish_level(&rig, 0);
    assert_true(play_of(&rig)->tuned && !play_of(&rig)->castle.is_best);
    rig_close(&rig);
}

static void choose_character(Rig *rig, const char *name) {
    rig_choose(rig, "Character");
    rig_choose(rig, name);
}

TEST(choosing_characters_never_loses_the_users_tuning) {
    Rig rig;
    rig_prepare(&rig);
    rig_open(&rig, (AppOptions){0});
    rig_tap(&rig, SDL_SCANCODE_L);
    choose_character(&rig, "Knight");
    assert_exactly(rig_params(&rig)->player.max_speed, 3.4);
    assert_int_equal(cast_hero(&play_of(&rig)->cast, &rig.app->editor), HERO_HEAVY);
    choose_character(&rig, "Swift");
    assert_exactly(rig_params(&rig)->player.max_speed, 4.5);
    rig_close(&rig);

    rig_open(&rig, (AppOptions){0});
    assert_int_equal(cast_hero(&play_of(&rig)->cast, &rig.app->editor), HERO_LIGHT);
    choose_character(&rig, "Your tuning");
    assert_exactly(rig_params(&rig)->player.acceleration, 0.055);
    assert_exactly(rig_params(&rig)->player.max_speed, 4);
    rig_close(&rig);
}

TEST(a_tuning_that_cannot_finish_is_told_before_the_run) {
    Rig rig;
    // Swift jumps 84 px, and the default 72.
    open_map(&rig, "<object x='400' y='240' width='32' height='80'/>", GOAL);
    const Play *play = play_of(&rig);
    rig_frames(&rig, 30);
    assert_true(play_is_at_start_line(play));
    assert_contains(castle_play_warning(&play->castle, course_of(&rig)), "No way to the goal");
    rig_tap(&rig, SDL_SCANCODE_ESCAPE);
    choose_character(&rig, "Swift");
    rig_choose(&rig, "Resume");
    rig_frames(&rig, 30);
    assert_int_equal(play->castle.prospect.verdict, PROSPECT_FINISHES);
    rig_close(&rig);
}

TEST(a_dropped_map_is_played_and_leads_on_unless_it_has_no_goal) {
    Rig rig;
    rig_start(&rig, SCREEN_PLAY, NULL);
    push_drop(write_map(&rig, "first.tmx", "", GOAL).text);
    rig_frames(&rig, 2);
    assert_string_equal(rig_world(&rig)->level->name, "first");
    bot_finish_level(&rig, 0);
    rig_choose(&rig, "Next level");
    assert_contains(rig_message(&rig), "sequel");
    write_map(&rig, "sequel.tmx", "", GOAL);
    rig_choose(&rig, "Next level");
    assert_string_equal(rig_world(&rig)->level->name, "sequel");

    push_drop(write_map(&rig, "sketch.tmx", "", "").text);
    rig_frames(&rig, 2);
    assert_int_equal(rig.app->screens.shown, SCREEN_LAB);
    assert_contains(rig_message(&rig), "no goal");
    rig_close(&rig);
}

TEST(a_fall_rumbles_the_pad) {
    Rig rig;
    Rumble rumble = {0};
    open_map(
        &rig,
        "</objectgroup><objectgroup name='spikes'><object x='128' y='304' width='32' height='16'/>",
        GOAL);
    rig.pad = plug_pad("Pad", true, &rumble);
    rig_frames(&rig, 2);
    ticks_holding(&rig, BUTTON_RIGHT, 50);
    assert_true(rig_world(&rig)->castle.tries == 2 && rumble.low > 0);
    rig_close(&rig);
}

TEST(the_title_works_by_mouse) {
    Rig rig;
    rig_prepare(&rig);
    rig_open(&rig,
             (AppOptions){.window = {.width = 1280, .height = 720, .renderer = RENDERER_SOFTWARE}});
    rig_click(&rig, 300, 286);
    assert_true(play_is_at_start_line(play_of(&rig)));
    rig_close(&rig);
}

enum { PATCH = 9 };

typedef struct {
    Colour pixels[PATCH * PATCH];
} Patch;

// What is drawn around a point of the level.
static Patch patch_at(const Rig *rig, SrVec point) {
    const Runner player = runner_in(rig_timeline(rig), THE_PLAYER, rig->app->loop.lag);
    const Camera camera = camera_follow(&player, (SrVec){STAGE_WIDTH, STAGE_HEIGHT}, 1);
    Patch patch;
    app_draw(rig->app);
    for (int y = 0; y < PATCH; y++)
        for (int x = 0; x < PATCH; x++)
            patch.pixels[y * PATCH + x] = rig_pixel(
                rig,
                camera_to_units(&camera, rig->app->overlays.layout.stage,
                                (SrVec){point.x + x - PATCH / 2.0, point.y + y - PATCH / 2.0}));
    return patch;
}

static double share_unlike(Patch one, Patch other) {
    int count = 0;
    for (int i = 0; i < PATCH * PATCH; i++)
        count += one.pixels[i] != other.pixels[i];
    return (double)count / (PATCH * PATCH);
}

// Each thing is looked for by what taking it away changes, which holds whatever the art.
TEST(the_castle_draws_its_ground_rune_and_door) {
    const SrVec places[] = {{208, 200}, {312, 318}, {576, 300}};
    Patch with[COUNT_OF(places)];
    Rig rig;
    open_map(&rig, "<object x='192' y='192' width='32' height='32'/>", GOAL);
    for (int i = 0; i < COUNT_OF(places); i++)
        with[i] = patch_at(&rig, places[i]);
    Level *level = &play_of(&rig)->castle.courses.list[BUILT_IN_COURSES].map.level;
    level->rune_count = level->goal_count = 0;
    for (int i = 0; i < level->stage.block_count; i++)
        if (level->stage.blocks[i].box.top == 192)
            level->stage.blocks[i].box.right = level->stage.blocks[i].box.left;
    for (int i = 0; i < COUNT_OF(places); i++)
        assert_true(share_unlike(with[i], patch_at(&rig, places[i])) > 0.3);
    rig_close(&rig);
}

TEST(the_castle_draws_the_hero_and_the_ghost) {
    enum { CLOCK = 60, CHEST = 12 };
    Rig rig;
    open_map(&rig, "", GOAL);
    bot_finish_level(&rig, 0);
    rig_tap(&rig, SDL_SCANCODE_R);
    ticks_holding(&rig, BUTTON_LEFT, 1);
    ticks_holding(&rig, 0, CLOCK - 1);
    Rival *rival = &play_of(&rig)->castle.rival;
    const SrVec ghost = {rival->steps[CLOCK].player.x, 320 - CHEST};
    const SrVec hero = {rig_world(&rig)->player.x, 320 - CHEST};
    const Patch with_ghost = patch_at(&rig, ghost);
    const Patch with_hero = patch_at(&rig, hero);
    rival_free(rival);
    assert_true(share_unlike(with_ghost, patch_at(&rig, ghost)) > 0.3);
    rig.app->editor.history.now.source = (PresetRef){.name = "heavy"};
    rig.app->editor.history.now.params.player.turn++;
    assert_true(share_unlike(with_hero, patch_at(&rig, hero)) > 0.3);
    rig_close(&rig);
}

// Runs until a head that flies level at height `y` is over the middle of the sign.
static void assert_head_shows_at(int y) {
    char objects[512];
    FORMAT(objects,
           GOAL "<object name='emitter' x='100' y='%d'><properties>"
                "<property name='enemy.vspeed' value='0'/></properties></object>"
                "<object x='100' y='142' width='400' height='16'><text>"
                "A sign that is long enough for a head to fly through it</text></object>",
           y);
    Rig rig;
    open_map(&rig, "", objects);
    assert_int_equal(rig_world(&rig)->level->sign_count, 1);
    tick_holding(&rig, BUTTON_LEFT);
    SrEnemy head = {0};
    while (!sr_swarm_next(&(SrSwarmCursor){.swarm = &rig_world(&rig)->swarm}, &head) ||
           sr_enemy_position(&head).x < 300) {
        assert_true(rig_world(&rig)->tick < 2000);
        tick_holding(&rig, 0);
    }
    message_say(&rig.app->overlays.message, "%0120d", 0);
    const Patch patch = patch_at(&rig, sr_enemy_position(&head));
    int bright_green = 0;
    for (int i = 0; i < PATCH * PATCH; i++) {
        const int green = (int)(patch.pixels[i] >> 16 & 0xFF);
        bright_green += green > 180 && green > (int)(patch.pixels[i] >> 24) + 10;
    }
    assert_true(bright_green > PATCH * PATCH / 5);
    rig_close(&rig);
}

TEST(a_head_is_drawn_over_the_words_that_it_flies_through) {
    enum { SIGN_Y = 150, MESSAGE_Y = 345 };
    assert_head_shows_at(SIGN_Y);
    assert_head_shows_at(MESSAGE_Y);
}

TEST(neither_spikes_nor_signs_drown_the_words_along_the_top) {
    enum { X = 160, SPIKES_Y = 24, HIGH_SIGN_Y = 44, LOW_SIGN_Y = 108, DIM_RED = 100 };
    Rig rig;
    open_map(
        &rig,
        "</objectgroup><objectgroup name='spikes'><object x='0' y='16' width='640' height='16'/>",
        GOAL "<object x='100' y='36' width='120' height='16'><text>Highest</text></object>"
             "<object x='100' y='100' width='120' height='16'><text>Lower</text></object>");
    tick_holding(&rig, BUTTON_LEFT);
    const Patch spikes = patch_at(&rig, (SrVec){X, SPIKES_Y});
    for (int i = 0; i < PATCH * PATCH; i++)
        assert_true(spikes.pixels[i] >> 24 < DIM_RED);
    const Patch high = patch_at(&rig, (SrVec){X, HIGH_SIGN_Y});
    const Patch low = patch_at(&rig, (SrVec){X, LOW_SIGN_Y});
    play_of(&rig)->castle.courses.list[BUILT_IN_COURSES].map.level.sign_count = 0;
    assert_exactly(share_unlike(high, patch_at(&rig, (SrVec){X, HIGH_SIGN_Y})), 0);
    assert_true(share_unlike(low, patch_at(&rig, (SrVec){X, LOW_SIGN_Y})) > 0.3);
    rig_close(&rig);
}

TEST(times_read_as_minutes_seconds_and_hundredths) {
    assert_string_equal(clock_text(67 * 60 + 15).text, "1:07.25");
    assert_string_equal(clock_text(59 * 60 + 59).text, "0:59.98");
    assert_string_equal(target_text(100 * 60).text, "1:40");
    assert_string_equal(target_text(90).text, "0:01.50");
    assert_string_equal(gap_text(-150).text, "2.50 s");
}

TEST(the_title_has_settings_and_quit_and_shows_the_strip_only_once_it_is_used) {
    Rig rig;
    rig_prepare(&rig);
    rig_open(&rig, (AppOptions){0});
    const Layout *layout = &rig.app->overlays.layout;
    assert_exactly(layout->strip.h, 0);
    choose_character(&rig, "Knight");
    assert_exactly(layout->strip.h, 0);
    rig_tap(&rig, SDL_SCANCODE_L);
    assert_true(layout->strip.h > 0);
    rig_choose(&rig, "Settings");
    assert_true(menu_shows(menu_of(&rig), PAGE_SETTINGS));
    rig_tap(&rig, SDL_SCANCODE_ESCAPE);
    rig_tap(&rig, SDL_SCANCODE_DOWN);
    push_key(SDL_SCANCODE_KP_ENTER, true);
    assert_false(app_frame(rig.app));
    rig_close(&rig);

    rig_open(&rig, (AppOptions){0});
    rig_tap(&rig, SDL_SCANCODE_KP_ENTER);
    assert_true(play_is_at_start_line(play_of(&rig)) && rig.app->overlays.layout.strip.h > 0);
    rig_close(&rig);
}

TEST(the_title_prompts_for_a_pad_until_a_key_is_pressed) {
    Rig rig;
    rig_prepare(&rig);
    rig_open(&rig, (AppOptions){0});
    assert_int_equal(rig.app->ui.prompting.device, DEVICE_KEYS);
    rig.pad = plug_pad("Pad", true, NULL);
    rig_frames(&rig, 3);
    assert_int_equal(rig.app->ui.prompting.device, DEVICE_PAD);
    rig_tap(&rig, SDL_SCANCODE_DOWN);
    rig_frames(&rig, 3);
    assert_int_equal(rig.app->ui.prompting.device, DEVICE_KEYS);
    rig_close(&rig);
}

TEST(p_pauses_and_lets_the_screen_sleep_v_does_nothing_and_l_still_tunes) {
    Rig rig;
    open_map(&rig, "", GOAL);
    const SrParams before = *rig_params(&rig);
    rig_tap(&rig, SDL_SCANCODE_RIGHT);
    rig_tap(&rig, SDL_SCANCODE_V);
    assert_false(SDL_IsScreenSaverEnabled());
    rig_tap(&rig, SDL_SCANCODE_P);
    const int tick = rig_world(&rig)->tick;
    rig_frames(&rig, 5);
    assert_true(rig_world(&rig)->tick == tick && menu_of(&rig)->is_large);
    assert_true(SDL_IsScreenSaverEnabled());
    rig_tap(&rig, SDL_SCANCODE_P);
    assert_true(rig_world(&rig)->tick > tick && sr_params_equal(&before, rig_params(&rig)));
    assert_false(SDL_IsScreenSaverEnabled());
    rig_tap(&rig, SDL_SCANCODE_L);
    assert_exactly(rig_params(&rig)->player.acceleration, 0.055);
    rig_close(&rig);
}

#define STEP "<object x='400' y='304' width='32' height='16'/>"

TEST(a_saved_map_is_played_again_and_a_bad_save_keeps_the_last) {
    Rig rig;
    open_map(&rig, "", GOAL);
    rig_tap(&rig, SDL_SCANCODE_RIGHT);
    write_map(&rig, "mine.tmx", STEP, GOAL);
    rig_wait(&rig, 1);
    assert_true(rig_world(&rig)->level->stage.block_count == 2 &&
                play_is_at_start_line(play_of(&rig)));
    write_map(&rig, "mine.tmx", "", "");
    rig_wait(&rig, 1);
    assert_contains(rig_message(&rig), "no goal");
    assert_int_equal(rig_world(&rig)->level->goal_count, 1);
    write_map(&rig, "mine.tmx", "", GOAL);
    rig_tap(&rig, SDL_SCANCODE_R);
    rig_wait(&rig, 0.25); // for the editor to finish writing
    assert_int_equal(rig_world(&rig)->level->stage.block_count, 1);
    rig_close(&rig);
}

TEST(a_time_on_a_level_as_it_once_was_is_listed_and_plays) {
    Rig rig;
    open_map(&rig, "", GOAL);
    bot_finish_level(&rig, 0);
    const int best = rig_world(&rig)->castle.ticks;
    write_map(&rig, "mine.tmx", STEP, GOAL);
    rig_wait(&rig, 1);
    assert_int_equal(course_of(&rig)->best.ticks, 0);
    rig_tap(&rig, SDL_SCANCODE_ESCAPE);
    rig_choose(&rig, "Back to the title");
    rig_choose(&rig, "Levels");
    rig_choose(&rig, "All best times");
    assert_int_equal(menu_of(&rig)->count, 2); // and Back
    assert_contains(menu_of(&rig)->items[0].note, clock_text(best).text);
    rig_choose(&rig, "mine");
    idle_to_the_end(&rig);
    const World *world = rig_world(&rig);
    assert_true(world->castle.state == CASTLE_FINISHED && world->castle.ticks == best);
    assert_int_equal(world->level->stage.block_count, 1);
    rig_close(&rig);
}

TEST(an_assist_slows_the_game_sets_no_record_and_its_replay_says_so) {
    Rig rig;
    open_map(&rig, "", GOAL);
    rig_tap(&rig, SDL_SCANCODE_ESCAPE);
    rig_choose(&rig, "Settings");
    rig_choose(&rig, "Assist: a slower");
    rig_tap(&rig, SDL_SCANCODE_ESCAPE);
    rig_choose(&rig, "Resume");
    rig_tap(&rig, SDL_SCANCODE_RIGHT);
    const int tick = rig_world(&rig)->tick;
    rig_wait(&rig, 1);
    assert_near(rig_world(&rig)->tick - tick, 0.7 * 60, 2);
    rig.app->devices.settings.assist_slower = false; // too late for this run
    bot_finish_level(&rig, 0);
    assert_true(course_of(&rig)->best.ticks == 0 && play_medal(play_of(&rig)) == MEDAL_NONE);
    assert_file_contains(scores_last_replay(&rig.system.folders).text, "assist 1 0");
    rig_tap(&rig, SDL_SCANCODE_R);
    bot_finish_level(&rig, 0);
    assert_true(course_of(&rig)->best.ticks > 0);
    rig_close(&rig);
}

TEST(the_camera_waits_where_a_try_ends_but_is_back_before_the_player_can_move) {
    Rig rig;
    rig_prepare(&rig);
    const Path map = write_user_file(
        &rig.system.folders, "long.tmx",
        "<map orientation='orthogonal' width='200' height='23' tilewidth='16' tileheight='16'>"
        "<objectgroup name='solid'><object x='0' y='320' width='1200' height='48'/></objectgroup>"
        "<objectgroup name='things'><object name='start' x='60' y='320'/>"
        "<object name='rune' x='280' y='320'/><object name='goal' x='3000' "
        "y='320'/></objectgroup></map>");
    rig_open(&rig, (AppOptions){.level.level = map.text, .skips_title = true});
    const Scene scene = {.devices = &rig.app->devices, .menu = menu_of(&rig)};
    const World *world = rig_world(&rig);
    while (is_running(&rig) && world->castle.tries == 1)
        tick_holding(&rig, BUTTON_RIGHT);
    assert_true(world->castle.fell_at.x > world->player.x + 400);
    assert_near(castle_camera(play_of(&rig), &scene).centre.x, world->castle.fell_at.x, 150);
    ticks_holding(&rig, 0, RECOVERY_TICKS - 1);
    assert_true(castle_camera(play_of(&rig), &scene).centre.x <= greater(world->player.x, 320) + 5);
    rig_close(&rig);
}

static void copy_from_1_1(const Rig *rig, const char *name) {
    Text text = {0};
    Error error;
    assert_ok(file_read(path_in(TEST_DATA, "v2/gorgon/%s", name).text, 1, &text, &error), error);
    write_user_file(&rig->system.folders, name, text.data);
    text_free(&text);
}

TEST(a_time_that_1_1_stored_for_its_own_gorgon_is_listed_and_plays_but_is_not_raced) {
    Rig rig;
    rig_prepare(&rig);
    copy_from_1_1(&rig, "times/castle-4-42edb9b5.ini");
    copy_from_1_1(&rig, "replays/best-castle-4-42edb9b5.replay");
    rig_open(&rig, (AppOptions){0});
    assert_int_equal(play_of(&rig)->castle.courses.list[3].best.ticks, 0);
    rig_choose(&rig, "Levels");
    rig_choose(&rig, "All best times");
    rig_choose(&rig, "The Gorgon");

    idle_to_the_end(&rig);
    const World *world = rig_world(&rig);
    assert_true(world->castle.state == CASTLE_FINISHED && !rig.app->overlays.message.is_error);
    assert_int_equal(castle_result(&world->castle, world->level), 4777);
    assert_int_equal(play_medal(play_of(&rig)), MEDAL_NONE); // today's times are for another level
    rig_close(&rig);
}

RUN_TESTS(CASE(the_gorgon_is_the_last_and_a_level_named_at_the_start_is_the_built_in_one),
          CASE(a_pad_alone_goes_from_the_title_through_the_first_level_to_the_second),
          CASE(the_best_run_is_kept_raced_with_splits_and_watched),
          CASE(tuning_on_the_start_line_counts_and_tuning_midway_does_not),
          CASE(choosing_characters_never_loses_the_users_tuning),
          CASE(a_tuning_that_cannot_finish_is_told_before_the_run),
          CASE(a_dropped_map_is_played_and_leads_on_unless_it_has_no_goal),
          CASE(a_fall_rumbles_the_pad), CASE(the_title_works_by_mouse),
          CASE(the_castle_draws_its_ground_rune_and_door),
          CASE(the_castle_draws_the_hero_and_the_ghost),
          CASE(a_head_is_drawn_over_the_words_that_it_flies_through),
          CASE(neither_spikes_nor_signs_drown_the_words_along_the_top),
          CASE(times_read_as_minutes_seconds_and_hundredths),
          CASE(the_title_has_settings_and_quit_and_shows_the_strip_only_once_it_is_used),
          CASE(the_title_prompts_for_a_pad_until_a_key_is_pressed),
          CASE(p_pauses_and_lets_the_screen_sleep_v_does_nothing_and_l_still_tunes),
          CASE(a_saved_map_is_played_again_and_a_bad_save_keeps_the_last),
          CASE(a_time_on_a_level_as_it_once_was_is_listed_and_plays),
          CASE(an_assist_slows_the_game_sets_no_record_and_its_replay_says_so),
          CASE(the_camera_waits_where_a_try_ends_but_is_back_before_the_player_can_move),
          CASE(a_time_that_1_1_stored_for_its_own_gorgon_is_listed_and_plays_but_is_not_raced))
