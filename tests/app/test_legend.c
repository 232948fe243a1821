// The legend, and all else that the window asks or offers about a level.
#include "app/test_lab.h"

#define FENCE                                                                                      \
    "<objectgroup name='fence'><object name='gate' x='400' width='16' height='400'/>"              \
    "<object name='post' type='gate' x='60' width='8' height='400'/></objectgroup>"

static const Menu *menu_of(const Rig *rig) {
    return &rig->app->overlays.menu;
}

static const char *selected_label(const Rig *rig) {
    return menu_of(rig)->items[menu_selected(menu_of(rig))].label;
}

static double x_after_running(Rig *rig, SDL_Scancode key) {
    hold_key(rig, key, 150, 1);
    return rig_world(rig)->player.x;
}

static Colour colour_at(const Rig *rig, SrVec point) {
    const Framing framing = rig_framing(rig);
    return rig_pixel(rig, camera_to_units(&framing.camera, framing.area, point));
}

static void click_at(Rig *rig, SrVec point) {
    const SrVec at = on_screen(rig, point);
    rig_click(rig, at.x, at.y);
}

TEST(the_window_asks_and_remembers_and_offers_the_answer_next_door) {
    Rig rig;
    rig_prepare(&rig);
    const Path path = write_map(&rig, "rock", "", FENCE);
    const AppOptions options = {.screen = SCREEN_LAB, .level.level = path.text};
    rig_open(&rig, options);
    rig_frames(&rig, 5);
    assert_string_equal(selected_label(&rig), "rock");
    assert_null(lab_of(&rig)->survey.shown); // no verdict while in doubt
    rig_choose(&rig, "rock");
    rig_choose(&rig, "solid");
    rig_choose(&rig, "Done");
    assert_false(menu_is_open(menu_of(&rig)));
    await_reach(&rig);
    rig_close(&rig);

    rig_open(&rig, options);
    assert_true(x_after_running(&rig, SDL_SCANCODE_RIGHT) > 450 &&
                rig_world(&rig)->player.y == 400);
    Text map = read_file(path.text);
    push_drop(write_user_file(&rig.system.folders, "next.tmx", map.data).text);
    text_free(&map);
    rig_frames(&rig, 2);
    assert_contains(selected_label(&rig), "other levels: rock=solid");
    rig_tap(&rig, SDL_SCANCODE_RETURN);
    assert_false(lab_is_in_doubt(lab_of(&rig)));
    rig_choose(&rig, "Forget my choices");
    assert_true(lab_is_in_doubt(lab_of(&rig)));
    rig_tap(&rig, SDL_SCANCODE_1); // to the flat floor, which has no legend
    assert_false(menu_is_open(menu_of(&rig)));
    rig_close(&rig);
}

TEST(a_row_lights_its_kind_and_a_click_picks_its_row_or_one_piece) {
    Rig rig;
    rig_prepare(&rig);
    const Path path = write_map(&rig, "solid", "", FENCE);
    rig_open(&rig, (AppOptions){.screen = SCREEN_LAB, .level.level = path.text});
    rig_tap(&rig, SDL_SCANCODE_6);
    const Colour unlit = colour_at(&rig, (SrVec){64, 330});
    click_at(&rig, (SrVec){64, 330});
    rig_frames(&rig, 1);
    assert_string_equal(selected_label(&rig), "fence/gate");
    assert_true(colour_at(&rig, (SrVec){64, 330}) >> 24 > (unlit >> 24) + 40);
    rig_tap(&rig, SDL_SCANCODE_RETURN);
    rig_choose(&rig, "Only post");
    rig_choose(&rig, "solid");
    rig_tap(&rig, SDL_SCANCODE_6);
    assert_exactly(x_after_running(&rig, SDL_SCANCODE_LEFT), 68 + 5);
    assert_true(x_after_running(&rig, SDL_SCANCODE_RIGHT) > 450);
    write_map(&rig, "solid", "", "\n" FENCE);
    rig_wait(&rig, 1);
    assert_contains(rig_message(&rig), "Reloaded");
    assert_int_equal(rig_world(&rig)->level->stage.block_count, 2);
    rig_close(&rig);
}

static void drag(Rig *rig, SrVec from, SrVec to) {
    const SrVec ends[] = {on_screen(rig, from), on_screen(rig, to)};
    const Uint32 steps[] = {SDL_MOUSEMOTION, SDL_MOUSEBUTTONDOWN, SDL_MOUSEMOTION,
                            SDL_MOUSEBUTTONUP};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        push_mouse(steps[i], ends[i / 2].x, ends[i / 2].y);
        rig_frames(rig, 1);
    }
}

TEST(a_goal_is_placed_and_dragged_and_kept_but_a_dragged_start_is_only_tried) {
    Rig rig;
    rig_prepare(&rig);
    const Path path = write_map(&rig, "solid", LOW_AND_HIGH, "");
    const AppOptions options = {.screen = SCREEN_LAB, .level.level = path.text};
    rig_open(&rig, options);
    rig_tap(&rig, SDL_SCANCODE_7);
    assert_exactly(lab_of(&rig)->level->goals[0].left, 100);
    drag(&rig, (SrVec){100, 398}, (SrVec){230, 345});
    const SrRect goal = lab_of(&rig)->level->goals[0];
    assert_near(goal.left, 230, 2);
    await_reach(&rig);
    assert_true(reach_found(lab_of(&rig)->survey.shown, REACH_GOAL));
    click_at(&rig, (SrVec){103, 395});
    assert_exactly(lab_of(&rig)->level->start.x, 100);
    drag(&rig, (SrVec){100, 398}, (SrVec){150, 380});
    assert_near(rig_world(&rig)->player.x, 150, 2);
    rig_close(&rig);
    rig_open(&rig, options);
    assert_true(lab_of(&rig)->level->goals[0].left == goal.left &&
                lab_of(&rig)->level->start.x == 100);
    rig_close(&rig);
}

TEST(a_games_folder_opens_its_main_scene_and_offers_its_player_as_one_step) {
    Rig rig;
    rig_start(&rig, SCREEN_PLAY, NULL);
    const SrParams before = *rig_params(&rig);
    push_drop(TEST_DATA "godot");
    rig_frames(&rig, 2);
    assert_true(rig.app->screens.shown == SCREEN_LAB && rig_world(&rig)->player.x == 40);
    assert_contains(rig_message(&rig), "F8 now writes");
    rig_tap(&rig, SDL_SCANCODE_RETURN);
    // The tiles' picture is red, and the collision is drawn in violet.
    const Colour tile = colour_at(&rig, (SrVec){8, 72});
    assert_true(tile >> 24 > (tile >> 8 & 0xFF));
    assert_true(rig_params(&rig)->player.width == 12 && rig_params(&rig)->player.max_speed == 2);
    const SrParams with_sine = *rig_params(&rig);
    assert_true(with_sine.player.model == SR_MODEL_TUNED && with_sine.jump.coyote == 6);
    for (int exactly = 0; exactly < 2; exactly++) { // opened again, Enter keeps the tuning
        set_value(&rig, "player.max_speed", 3);
        push_drop(TEST_DATA "godot");
        rig_frames(&rig, 2);
        if (exactly)
            rig_choose(&rig, "Exactly");
        else
            rig_tap(&rig, SDL_SCANCODE_RETURN);
        assert_exactly(rig_params(&rig)->player.max_speed, exactly ? 2 : 3);
    }
    assert_true(rig_params(&rig)->player.model == SR_MODEL_LINEAR &&
                rig_params(&rig)->jump.coyote == 0);
    assert_exactly(rig_params(&rig)->jump.height, with_sine.jump.height);
    for (int step = 0; step < 3; step++)
        rig_tap(&rig, SDL_SCANCODE_Z);
    assert_true(sr_params_equal(rig_params(&rig), &before));
    rig_tap(&rig, SDL_SCANCODE_ESCAPE);
    rig_choose(&rig, "Levels");
    rig_choose(&rig, "cave.tscn");
    assert_string_equal(rig_world(&rig)->level->name, "cave");
    rig_close(&rig);
}

TEST(a_start_with_no_room_is_refused) {
    Rig rig;
    rig_start(&rig, SCREEN_LAB, NULL);
    push_drop(TEST_DATA "cases/start-too-low.tmx");
    rig_frames(&rig, 2);
    assert_contains(rig_message(&rig), "16 px of room");
    assert_false(rig_world(&rig)->level->stage.bounded);
    rig_close(&rig);
}

TEST(a_start_with_no_room_waits_for_the_legend) {
    Rig rig;
    rig_start(&rig, SCREEN_LAB, NULL);
    const Path tight = write_map(&rig, "solid", "<object width='1600' height='384'/>",
                                 "<objectgroup name='solid clouds'><object x='500' y='384' "
                                 "width='16' height='16'/></objectgroup>");
    push_drop(tight.text);
    rig_frames(&rig, 2);
    assert_string_equal(selected_label(&rig), "solid clouds");
    rig_close(&rig);
}

RUN_TESTS(CASE(the_window_asks_and_remembers_and_offers_the_answer_next_door),
          CASE(a_row_lights_its_kind_and_a_click_picks_its_row_or_one_piece),
          CASE(a_goal_is_placed_and_dragged_and_kept_but_a_dragged_start_is_only_tried),
          CASE(a_games_folder_opens_its_main_scene_and_offers_its_player_as_one_step),
          CASE(a_start_with_no_room_is_refused), CASE(a_start_with_no_room_waits_for_the_legend))
