#include "app/test_lab.h"
#include "formats/replay_file.h"

#define WALL_AT_400 "<object x='400' y='0' width='16' height='400'/>"

enum { HALF_WIDTH = 5 };

static Path open_room(Rig *rig, const char *ground, const char *rest) {
    rig_prepare(rig);
    const Path path = write_map(rig, "solid", ground, rest);
    rig_open(rig, (AppOptions){.screen = SCREEN_LAB, .level.level = path.text});
    return path;
}

static const SrPlayer *player_of(const Rig *rig) {
    return &rig_world(rig)->player;
}

static bool has_error(const Rig *rig) {
    return rig->app->overlays.message.is_error;
}

static void choose(Rig *rig, const char *page, const char *item) {
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    rig_choose(rig, page);
    rig_choose(rig, item);
}

TEST(one_key_goes_to_the_gym_and_back_and_the_spawner_starts_off_there) {
    Rig rig;
    rig_start(&rig, SCREEN_LAB, NULL);
    assert_false(rig_world(&rig)->level->stage.bounded);
    rig_tap(&rig, SDL_SCANCODE_1);
    assert_string_equal(rig_world(&rig)->level->name, "gym");
    hold_key(&rig, SDL_SCANCODE_RIGHT, 30, 90);
    assert_int_equal(rig_world(&rig)->swarm.count, 0);
    const double x = player_of(&rig)->x;
    rig_tap(&rig, SDL_SCANCODE_5);
    rig_frames(&rig, 30);
    assert_true(rig_world(&rig)->swarm.count > 0 && player_of(&rig)->x == x);
    rig_tap(&rig, SDL_SCANCODE_1);
    assert_false(rig_world(&rig)->level->stage.bounded);

    rig.pad = plug_pad("Pad", true, NULL);
    choose(&rig, "Levels", "gym");
    assert_string_equal(rig_world(&rig)->level->name, "gym");
    rig_close(&rig);
}

TEST(a_dropped_map_opens_from_any_screen_and_joins_the_list) {
    Rig rig;
    rig_start(&rig, SCREEN_PAD, NULL);
    push_drop(write_map(&rig, "solid",
                        "<object x='300' y='400'><polygon points='0,0 64,0 64,-32'/>"
                        "</object>",
                        "")
                  .text);
    rig_frames(&rig, 2);
    assert_true(rig.app->screens.shown == SCREEN_LAB && player_of(&rig)->x == 100);
    assert_contains(rig_message(&rig), "Opened room");
    push_drop(write_user_file(&rig.system.folders, "bad.tmx", "<map>\n<layer\n").text);
    rig_frames(&rig, 2);
    assert_contains(rig_message(&rig), "bad.tmx:2: ");
    assert_string_equal(rig_world(&rig)->level->name, "room");
    choose(&rig, "Levels", "gym");
    choose(&rig, "Levels", "room.tmx");
    assert_string_equal(rig_world(&rig)->level->name, "room");
    rig_close(&rig);
}

TEST(saving_reloads_with_the_player_where_they_stood_and_a_bad_save_changes_nothing) {
    Rig rig;
    const Path path = open_room(&rig, "", "");
    hold_key(&rig, SDL_SCANCODE_RIGHT, 40, 20);
    const double x = player_of(&rig)->x;
    push_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    write_map(&rig, "solid", WALL_AT_400, "");
    rig_wait(&rig, 1);
    assert_contains(rig_message(&rig), "Reloaded room");
    assert_true(x > 150 && player_of(&rig)->x == x && lab_of(&rig)->frozen);

    write_file(path.text, "<map orientation='isometric'>\n</map>");
    push_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    rig_wait(&rig, 1);
    assert_true(has_error(&rig));
    assert_contains(rig_message(&rig), "room.tmx:1: ");
    hold_key(&rig, SDL_SCANCODE_RIGHT, 100, 1);
    assert_exactly(player_of(&rig)->x, 400 - HALF_WIDTH);

    write_map(&rig, "solid", "", "");
    rig_wait(&rig, 0.5);
    hold_key(&rig, SDL_SCANCODE_RIGHT, 30, 1);
    assert_true(player_of(&rig)->x > 400 && !lab_of(&rig)->place.is_out_of_date);
    rig_tap(&rig, SDL_SCANCODE_R);
    assert_exactly(player_of(&rig)->x, 100);
    rig_close(&rig);
}

TEST(saving_an_emitters_preset_reloads_and_a_loop_goes_on) {
    Rig rig;
    rig_prepare(&rig);
    const Folders *folders = &rig.system.folders;
    write_user_file(folders, "boss.ini", "[spawn]\nformation = ring\ncount = 3\nrate = 0.1\n");
    const Path path = write_map(&rig, "solid", "",
                                "<objectgroup name='foes'><object name='emitter' x='800' y='200'>"
                                "<properties><property name='preset' value='boss.ini'/>"
                                "</properties></object></objectgroup>");
    rig_open(&rig, (AppOptions){.screen = SCREEN_LAB, .level.level = path.text});
    hold_key(&rig, SDL_SCANCODE_RIGHT, 40, 70);
    const double stopped_at = player_of(&rig)->x;
    assert_int_equal(rig_world(&rig)->swarm.count, 3);
    rig_tap(&rig, SDL_SCANCODE_Q);
    write_user_file(folders, "boss.ini", "[spawn]\nformation = ring\ncount = 11\nrate = 0.1\n");
    rig_wait(&rig, 0.7);
    const Timeline *timeline = rig_timeline(&rig);
    assert_int_equal(rig_world(&rig)->swarm.count, 11);
    assert_true(lab_of(&rig)->looping);
    assert_exactly(timeline_at(timeline, timeline->head)->player.x, stopped_at);
    rig_close(&rig);
}

TEST(a_bad_level_on_the_command_line_opens_no_window) {
    Rig rig;
    Error error;
    rig_prepare(&rig);
    const char *const solid = "stone";
    const Path path = write_map(&rig, "rock", "", "");
    assert_null(app_open(
        &rig.system,
        &(AppOptions){.level = {.level = path.text, .solids = &solid, .solid_count = 1}}, &error));
    assert_contains(error.message, "nothing is named 'stone'");
}

TEST(reach_follows_the_jump) {
    Rig rig;
    open_room(&rig, LOW_AND_HIGH, "");
    const Survey *survey = &lab_of(&rig)->survey;
    await_reach(&rig);
    assert_true(survey->reached == 3 && survey->shown->ledges.count == 5);
    for (int height = 72; height <= 120; height += 4) { // a slider being dragged
        set_value(&rig, "jump.height", height);
        rig_frames(&rig, 1);
        assert_int_equal(survey->lost, 0); // a higher jump loses nothing, even for a frame
    }
    await_reach(&rig);
    assert_true(survey->reached == 5 && survey->lost == 0);
    set_value(&rig, "jump.height", 40);
    await_reach(&rig);
    assert_true(survey->reached == 1 && survey->lost == 4);
    rig_close(&rig);
}

static void click_at(Rig *rig, SrVec point) {
    const SrVec at = on_screen(rig, point);
    rig_click(rig, at.x, at.y);
}

TEST(a_click_on_a_ledge_shows_the_way_or_says_that_none_was_found) {
    Rig rig;
    open_room(&rig, LOW_AND_HIGH, "");
    const Guide *guide = &lab_of(&rig)->guide;
    rig_tap(&rig, SDL_SCANCODE_3);
    rig_tap(&rig, SDL_SCANCODE_F);
    await_reach(&rig);
    click_at(&rig, (SrVec){592, 280});
    assert_contains(rig_message(&rig), "No way found");
    assert_null(guide->path);
    click_at(&rig, (SrVec){232, 352});
    assert_true(guide_is_running(guide));
    assert_exactly(guide_runner(guide).recent[0].x, 100);
    while (guide_is_running(guide))
        rig_frames(&rig, 1);
    const SrPlayer end = guide_runner(guide).recent[0];
    assert_true(end.y == 352 && end.x > 195 && end.x < 269);
    set_value(&rig, "jump.height", 40);
    rig_frames(&rig, 1);
    assert_null(guide->path); // which would no longer be true
    rig_close(&rig);
}

TEST(the_wheel_zooms_about_the_pointer_until_the_player_moves) {
    Rig rig;
    open_room(&rig, LOW_AND_HIGH, "");
    rig_tap(&rig, SDL_SCANCODE_3);
    const SrVec far_off = {1500, 400};
    const SrVec at = on_screen(&rig, far_off);
    const double whole_scale = rig_framing(&rig).camera.scale;
    push_mouse(SDL_MOUSEMOTION, at.x, at.y);
    SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = 4}});
    rig_frames(&rig, 2);
    assert_true(rig_framing(&rig).camera.scale > 2 * whole_scale);
    assert_near(on_screen(&rig, far_off).x, at.x, 2);
    rig_tap(&rig, SDL_SCANCODE_RIGHT);
    const Camera camera = rig_framing(&rig).camera;
    assert_true(rect_holds(camera_view(&camera), feet_of(player_of(&rig))));
    rig_close(&rig);
}

TEST(ghosts_rewinding_and_replays_all_keep_to_the_level) {
    Rig rig;
    rig_prepare(&rig);
    const Path map = write_map(&rig, "solid", WALL_AT_400, "");
    const Path replay = path_in(rig.system.folders.user, "room.replay");
    rig_open(
        &rig,
        (AppOptions){.screen = SCREEN_LAB, .level.level = map.text, .outputs.record = replay.text});
    const Timeline *timeline = rig_timeline(&rig);
    rig_tap(&rig, SDL_SCANCODE_G);
    hold_key(&rig, SDL_SCANCODE_RIGHT, 110, 5);
    while (timeline->cursor > 0)
        rig_tap(&rig, SDL_SCANCODE_LEFTBRACKET);
    set_value(&rig, "player.width", 30);
    rig_frames(&rig, 1);
    assert_exactly(timeline_at(timeline, timeline->head)->player.x, 400 - 15);
    assert_exactly(timeline_at(timeline, timeline->head)->ghosts[0].x, 400 - HALF_WIDTH);
    rig_close(&rig);

    remove(map.text);
    rig_open(&rig, (AppOptions){.replay = replay.text});
    rig_wait(&rig, 2.5);
    assert_true(player_of(&rig)->x == 400 - 15 && !has_error(&rig));
    push_drop(TEST_DATA "v1/victory.replay"); // which takes the first one's place
    rig_frames(&rig, 2);
    rig_tap(&rig, SDL_SCANCODE_TAB);
    assert_int_equal(rig.app->screens.shown, SCREEN_LAB);
    hold_key(&rig, SDL_SCANCODE_RIGHT, 10, 1);
    assert_exactly(player_of(&rig)->y, 400);
    rig_close(&rig);
}

// One of the gym's ledges takes a long search, and must not flash as lost meanwhile.
TEST(only_a_finished_search_calls_a_ledge_lost_or_gives_the_goal_up) {
    Rig rig;
    rig_prepare(&rig);
    rig_open(&rig, (AppOptions){.screen = SCREEN_LAB, .level.level = "gym"});
    const Survey *survey = &lab_of(&rig)->survey;
    await_reach(&rig);
    const int reached = survey->reached;
    assert_int_equal(reached, survey->shown->reached);
    for (int height = 8; height <= 72; height += 64) {
        const int lost = survey->lost;
        set_value(&rig, "jump.height", height);
        for (; !survey_is_for(survey, rig_params(&rig)); screens_update(&rig.app->screens)) {
            assert_true(survey->lost <= lost);
            assert_true(lost > 0 || survey_standing(survey, REACH_GOAL)->now != STANDING_MISSED);
            SDL_Delay(1);
        }
        assert_int_equal(survey->reached + survey->lost, reached);
        assert_int_equal(survey->lost > 0, height == 8);
        assert_int_equal(survey_standing(survey, REACH_GOAL)->now,
                         height == 8 ? STANDING_MISSED : STANDING_REACHED);
    }
    rig_close(&rig);
}

RUN_TESTS(CASE(one_key_goes_to_the_gym_and_back_and_the_spawner_starts_off_there),
          CASE(a_dropped_map_opens_from_any_screen_and_joins_the_list),
          CASE(saving_reloads_with_the_player_where_they_stood_and_a_bad_save_changes_nothing),
          CASE(saving_an_emitters_preset_reloads_and_a_loop_goes_on),
          CASE(a_bad_level_on_the_command_line_opens_no_window), CASE(reach_follows_the_jump),
          CASE(a_click_on_a_ledge_shows_the_way_or_says_that_none_was_found),
          CASE(the_wheel_zooms_about_the_pointer_until_the_player_moves),
          CASE(ghosts_rewinding_and_replays_all_keep_to_the_level),
          CASE(only_a_finished_search_calls_a_ledge_lost_or_gives_the_goal_up))
