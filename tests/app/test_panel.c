#include "support/rig.h"
#include "tuning/tunables.h"

static void start_full_size(Rig *rig) {
    rig_prepare(rig);
    rig_open(rig,
             (AppOptions){.screen = SCREEN_LAB,
                          .window = {.width = 1280, .height = 720, .renderer = RENDERER_SOFTWARE}});
}

static void type_value(Rig *rig, const char *key, const char *text) {
    rig->app->editor.selected = tunable_for_key(key);
    rig_tap(rig, SDL_SCANCODE_T);
    push_text(text);
    rig_tap(rig, SDL_SCANCODE_RETURN);
}

TEST(hotkeys_step_repeat_and_reset_while_the_player_runs) {
    Rig rig;
    rig_start(&rig, SCREEN_LAB, NULL);
    const SrPlayerParams *player = &rig_params(&rig)->player;
    push_key(SDL_SCANCODE_D, true);
    rig_tap(&rig, SDL_SCANCODE_I);
    rig_tap(&rig, SDL_SCANCODE_L);
    assert_exactly(player->max_speed, 4.1);
    const SDL_Scancode modifiers[] = {SDL_SCANCODE_LSHIFT, SDL_SCANCODE_LCTRL};
    for (int i = 0; i < 2; i++) {
        push_key(modifiers[i], true);
        rig_tap(&rig, SDL_SCANCODE_J);
        push_key(modifiers[i], false);
        assert_exactly(player->max_speed, i ? 3.09 : 3.1);
    }
    push_key(SDL_SCANCODE_L, true);
    rig_wait(&rig, 1);
    push_key(SDL_SCANCODE_L, false);
    rig_frames(&rig, 30);
    assert_true(player->max_speed > 4 && rig_world(&rig)->player.xspeed == player->max_speed);
    rig_tap(&rig, SDL_SCANCODE_Z); // the whole hold
    assert_exactly(player->max_speed, 3.09);
    rig_tap(&rig, SDL_SCANCODE_M);
    rig_tap(&rig, SDL_SCANCODE_BACKSPACE);
    assert_true(player->max_speed == 4 && player->model == SR_MODEL_LINEAR);
    rig_tap(&rig, SDL_SCANCODE_DELETE);
    assert_int_equal(player->model, SR_MODEL_TUNED);
    rig_close(&rig);
}

static void check_steps(Editor *editor, int tunable) {
    const SrParam *param = tunable_param(tunable);
    const double before = tunable_value(editor, tunable);
    tunable_nudge(editor, tunable, 1, 0);
    assert_true(tunable_value(editor, tunable) != before);
    tunable_nudge(editor, tunable, -1, 0);
    assert_near(tunable_value(editor, tunable), before, tunable_is_figure(tunable) ? 0.1 : 1e-6);
    for (int tenth = 1; tenth <= 10 && !param->choices; tenth++) {
        const double value = scale_value_at(param, tenth / 10.0);
        assert_true(value >= scale_value_at(param, (tenth - 1) / 10.0) && value <= param->max);
        if (param->usual_max - param->usual_min > 100 * param->step)
            assert_near(scale_share(param, value), tenth / 10.0, 0.05);
    }
}

TEST(every_row_steps_up_and_back_and_slides_over_its_usual_range) {
    Rig rig;
    rig_start(&rig, SCREEN_LAB, NULL);
    for (const SrParam *param = sr_params_begin(); param != sr_params_end(); param++)
        check_steps(&rig.app->editor, tunable_for_param(param));
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++)
        if (figure_request(figure))
            check_steps(&rig.app->editor, tunable_for_figure(figure));
    rig_close(&rig);
}

static bool is_listed(const Rig *rig, const char *key) {
    const TunableList list = tunables_list(&rig->app->editor);
    bool found = false;
    for (int i = 0; i < list.count; i++)
        found |= list.tunables[i] == tunable_for_key(key);
    return found;
}

TEST(rows_show_only_where_they_matter_and_rare_ones_are_folded) {
    Rig rig;
    rig_start(&rig, SCREEN_LAB, "jump.coyote=9");
    assert_int_equal(tunables_list(&rig.app->editor).count, 4); // the article's three, and the fold
    assert_true(is_listed(&rig, "player.reduction") && !is_listed(&rig, "jump.coyote"));
    rig_tap(&rig, SDL_SCANCODE_SEMICOLON);
    assert_true(is_listed(&rig, "player.brake") && !is_listed(&rig, "player.friction"));
    assert_true(is_listed(&rig, "feel.to_stop") && !is_listed(&rig, "feel.jump_rise"));
    rig_tap(&rig, SDL_SCANCODE_M);
    assert_true(!is_listed(&rig, "player.brake") && is_listed(&rig, "player.friction"));
    assert_false(is_listed(&rig, "player.reduction"));
    rig_tap(&rig, SDL_SCANCODE_O);
    rig_tap(&rig, SDL_SCANCODE_L);
    assert_true(rig_params(&rig)->jump.height > 72);
    assert_true(is_listed(&rig, "jump.coyote") && !is_listed(&rig, "jump.buffer"));
    assert_false(is_listed(&rig, "jump.speed"));
    rig_tap(&rig, SDL_SCANCODE_V);
    assert_true(!is_listed(&rig, "jump.gravity") && is_listed(&rig, "player.view"));
    rig_close(&rig);
}

static void choose_next_units(Rig *rig) {
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    rig_choose(rig, "Settings");
    rig_choose(rig, "Units");
    menu_close(&rig->app->overlays.menu);
}

static void assert_shown(const Rig *rig, const char *key, const char *number, const char *unit) {
    const Editor *editor = &rig->app->editor;
    const int tunable = tunable_for_key(key);
    const double value = tunable_value(editor, tunable);
    assert_string_equal(tunable_text(editor, tunable, value).text, number);
    assert_string_equal(tunable_unit(editor, tunable, value), unit);
}

TEST(the_units_setting_changes_what_is_shown_and_typed_and_is_kept) {
    Rig rig;
    rig_start(&rig, SCREEN_LAB, "units.tile=20");
    assert_shown(&rig, "player.max_speed", "4", "px/t");
    choose_next_units(&rig);
    assert_shown(&rig, "player.max_speed", "240", "px/s");
    assert_shown(&rig, "feel.to_top_speed", "0.5", "s");
    assert_contains(rig.app->editor.traps.notes[0], "(0.167 s)");
    type_value(&rig, "player.max_speed", "300");
    assert_exactly(rig_params(&rig)->player.max_speed, 5);
    choose_next_units(&rig);
    type_value(&rig, "feel.jump_height", "3");
    type_value(&rig, "feel.jump_rise", "18 ticks");
    assert_exactly(rig_params(&rig)->jump.height, 60);
    rig_close(&rig);
    rig_open(&rig, (AppOptions){.screen = SCREEN_LAB});
    assert_shown(&rig, "player.max_speed", "15", "tiles/s");
    assert_shown(&rig, "feel.jump_rise", "0.3", "s");
    assert_shown(&rig, "units.tile", "20", "px");
    rig_close(&rig);
}

TEST(the_next_model_keeps_the_figures_that_were_asked_for) {
    Rig rig;
    rig_start(&rig, SCREEN_LAB, NULL);
    type_value(&rig, "feel.stop_distance", "20");
    const double *figures = rig.app->editor.feel.figures;
    for (SrModel model = SR_MODEL_LINEAR; model <= SR_MODEL_TUNED; model++) {
        rig_tap(&rig, SDL_SCANCODE_M);
        assert_int_equal(rig_params(&rig)->player.model, model);
        assert_near(figures[STOP_PX], 20, 0.05);
        assert_true(figures[TOP_TICKS] == 30 && figures[TURN_TICKS] == 27);
    }
    rig_close(&rig);
}

TEST(a_click_on_the_feel_card_asks_for_that_figure) {
    Rig rig;
    start_full_size(&rig);
    rig_tap(&rig, SDL_SCANCODE_O);
    rig_tap(&rig, SDL_SCANCODE_SEMICOLON);
    rig_click(&rig, 920, 660); // the jump's length
    push_text("6.3 tiles");
    rig_tap(&rig, SDL_SCANCODE_RETURN);
    assert_exactly(rig.app->editor.feel.figures[JUMP_LENGTH_PX], 100); // 25 ticks of 4 px
    rig_close(&rig);
}

TEST(a_typed_value_is_set_or_refused) {
    Rig rig;
    rig_start(&rig, SCREEN_LAB, NULL);
    type_value(&rig, "player.brake", "2,5");
    assert_exactly(rig_params(&rig)->player.brake, 2.5);
    type_value(&rig, "player.brake", "9999");
    const TextField *field = &rig.app->overlays.field;
    assert_contains(field->refusal.message, "out of range");
    assert_true(rig_params(&rig)->player.brake == 2.5 && field->kind == FIELD_VALUE);
    rig_tap(&rig, SDL_SCANCODE_BACKSPACE);
    assert_string_equal(field->refusal.message, "");
    rig_close(&rig);
}

TEST(asked_figures_hold_together_and_an_unreachable_one_says_so) {
    Rig rig;
    rig_start(&rig, SCREEN_LAB, NULL);
    type_value(&rig, "feel.stop_distance", "10");
    type_value(&rig, "feel.to_top_speed", "12");
    const Feel feel = feel_measure(rig_params(&rig));
    assert_exactly(feel.figures[TOP_TICKS], 12);
    assert_near(feel.figures[STOP_PX], 10, 0.05);
    type_value(&rig, "player.model", "linear");
    type_value(&rig, "player.max_speed", "1");
    type_value(&rig, "feel.to_top_speed", "3000");
    assert_contains(rig_message(&rig), "The nearest is 1000");
    rig_close(&rig);
}

TEST(the_mouse_drags_a_slider_as_one_step_and_the_wheel_nudges) {
    Rig rig;
    start_full_size(&rig);
    const double max_speed_track = 104;
    push_mouse(SDL_MOUSEBUTTONDOWN, 1100, max_speed_track);
    for (int x = 1100; x <= 1300; x += 50) {
        push_mouse(SDL_MOUSEMOTION, x, 400);
        rig_frames(&rig, 1);
    }
    push_mouse(SDL_MOUSEBUTTONUP, 1300, 400);
    rig_frames(&rig, 1);
    assert_exactly(rig_params(&rig)->player.max_speed, 32);
    rig_tap(&rig, SDL_SCANCODE_Z);
    push_mouse(SDL_MOUSEMOTION, 1200, max_speed_track);
    SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = -2}});
    rig_frames(&rig, 1);
    assert_exactly(rig_params(&rig)->player.max_speed, 3.8);
    rig_close(&rig);
}

TEST(the_spawner_and_its_aim_can_be_dragged) {
    Rig rig;
    start_full_size(&rig);
    subject_choose(&rig.app->editor, SUBJECT_ENEMIES);
    const double drags[][4] = {{96, 160, 200, 200}, {256, 200, 200, 100}}; // stage px
    for (int i = 0; i < 2; i++) {
        push_mouse(SDL_MOUSEBUTTONDOWN, 1.5 * drags[i][0], 40 + 1.5 * drags[i][1]);
        rig_frames(&rig, 1);
        push_mouse(SDL_MOUSEBUTTONUP, 1.5 * drags[i][2], 40 + 1.5 * drags[i][3]);
        rig_frames(&rig, 1);
    }
    assert_true(rig_params(&rig)->spawn.x == 200 && rig_params(&rig)->spawn.y == 200);
    assert_exactly(rig_params(&rig)->enemy.direction, 90);
    rig_close(&rig);
}

TEST(a_pad_alone_tunes_saves_and_exports) {
    Rig rig;
    rig_start(&rig, SCREEN_LAB, NULL);
    rig.pad = plug_pad("Pad", true, NULL);
    rig_frames(&rig, 1);
    rig_tap_button(&rig, SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    SDL_JoystickSetVirtualAxis(rig.pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MAX);
    rig_frames(&rig, 2);
    SDL_JoystickSetVirtualAxis(rig.pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MIN);
    rig_tap_button(&rig, SDL_CONTROLLER_BUTTON_START);
    assert_string_equal(ui_label(&rig.app->ui, ACTION_JUMP).text, "A");
    rig_choose(&rig, "Presets and tuning");
    rig_choose(&rig, "Save as");
    rig_tap_button(&rig, SDL_CONTROLLER_BUTTON_A);
    assert_file_contains(path_in(rig.system.folders.user, "presets/post-2.ini").text,
                         "max_speed = 4.1\n");
    rig_choose(&rig, "Export");
    rig_choose(&rig, "GameMaker");
    char *copied = SDL_GetClipboardText();
    assert_contains(copied, "max_speed: 4.1,");
    SDL_free(copied);
    rig_close(&rig);
}

TEST(a_dropped_preset_loads_reloads_and_if_bad_changes_nothing) {
    Rig rig;
    rig_start(&rig, SCREEN_LAB, NULL);
    const Path path = write_user_file(&rig.system.folders, "mine.ini", "[player]\nturn = 2");
    push_drop(path.text);
    rig_frames(&rig, 1);
    assert_exactly(rig_params(&rig)->player.turn, 2);
    write_file(path.text, "[player]\nturn = 3.5");
    rig_wait(&rig, 0.6);
    assert_exactly(rig_params(&rig)->player.turn, 3.5);
    push_drop(write_user_file(&rig.system.folders, "bad.ini", "[player]\nturn = 9\nbrak = 1").text);
    rig_frames(&rig, 1);
    assert_contains(rig_message(&rig), "bad.ini:3: unknown key");
    rig_close(&rig);
    rig_open(&rig, (AppOptions){.screen = SCREEN_LAB});
    assert_exactly(rig_params(&rig)->player.turn, 3.5);
    rig_close(&rig);
}

TEST(with_no_user_folder_it_plays_on_and_says_so) {
    Rig rig;
    rig_prepare(&rig);
    rig.system.folders.user[0] = '\0';
    rig_open(&rig, (AppOptions){.screen = SCREEN_LAB});
    rig_tap(&rig, SDL_SCANCODE_L);
    rig_wait(&rig, 0.6);
    assert_contains(rig_message(&rig), "not being saved");
    assert_exactly(rig_params(&rig)->player.acceleration, 0.055);
    Error error;
    assert_false(app_close(rig.app, &error));
    assert_contains(error.message, "the tuning was not saved");
}

TEST(an_engines_constants_can_be_typed_in_any_order) {
    Rig rig;
    rig_start(&rig, SCREEN_LAB, NULL);
    const double *figures = rig.app->editor.feel.figures;
    type_value(&rig, "player.model", "linear");
    type_value(&rig, "jump.speed", "400px/s");
    type_value(&rig, "player.friction", "1500px/s2");
    type_value(&rig, "jump.gravity", "980px/s2");
    assert_contains(rig_message(&rig), "jump.speed stays");
    type_value(&rig, "player.acceleration", "1200px/s2");
    type_value(&rig, "player.max_speed", "300px/s");
    assert_near(figures[JUMP_HEIGHT_PX], 85, 0.001);
    assert_true(figures[JUMP_RISE_TICKS] == 25 && figures[TOP_TICKS] == 15);
    assert_exactly(figures[STOP_TICKS], 12);

    type_value(&rig, "jump.height", "64"); // which takes over from the speed
    type_value(&rig, "jump.gravity", "0.5");
    assert_exactly(rig_params(&rig)->jump.height, 64);
    rig_close(&rig);
}

TEST(one_key_goes_through_every_value_that_matters_in_either_direction) {
    for (int up = 0; up < 2; up++) {
        Rig rig;
        rig_start(&rig, SCREEN_LAB, NULL);
        Editor *editor = &rig.app->editor;
        bool seen[MAX_TUNABLES] = {0};
        editor->unfolded = (1 << SUBJECTS) - 1;
        for (int i = 0; i < MAX_TUNABLES; i++) {
            rig_tap(&rig, up ? SDL_SCANCODE_I : SDL_SCANCODE_K);
            seen[editor->selected] = true;
        }
        for (const SrParam *param = sr_params_begin(); param != sr_params_end(); param++)
            assert_int_equal(seen[tunable_for_param(param)],
                             sr_param_applies(rig_params(&rig), param) &&
                                 param != sr_param_find("player.friction"));
        rig_close(&rig);
    }
}

TEST(the_lab_remembers_its_subject_and_a_level_brings_its_own) {
    Rig rig;
    start_full_size(&rig);
    rig_click(&rig, 1110, 55); // the third tab
    rig_tap(&rig, SDL_SCANCODE_SEMICOLON);
    rig_close(&rig);
    rig_open(&rig, (AppOptions){.screen = SCREEN_LAB});
    const Editor *editor = &rig.app->editor;
    assert_true(editor->selected == tunable_for_key("enemy.hspeed") &&
                is_listed(&rig, "enemy.life"));
    rig_tap(&rig, SDL_SCANCODE_1);
    assert_true(subject_of(editor) == SUBJECT_LEVEL &&
                editor->selected == tunable_for_key("jump.height"));
    assert_string_equal(tunable_name(editor->selected, SUBJECT_LEVEL).text, "jump height");
    assert_string_equal(tunable_name(editor->selected, SUBJECT_JUMP).text, "height");
    rig_tap(&rig, SDL_SCANCODE_K);
    assert_true(subject_of(editor) == SUBJECT_LEVEL &&
                editor->selected == tunable_for_key("player.max_speed"));
    rig_tap(&rig, SDL_SCANCODE_1);
    assert_int_equal(subject_of(editor), SUBJECT_RUN);
    rig_close(&rig);
}

// The gold curve's height above the plot's floor, as a share of the plot, at a share of its width.
static double plotted(Rig *rig, double across) {
    const Rect plots = rig->app->overlays.layout.plots;
    const SrVec corner = {plots.x + 24, plots.y + 38};
    const SrVec size = {plots.w - 48, plots.h - 58};
    rig_frames(rig, 2);
    for (int y = -3; y < size.y + 6; y++)
        if (rig_pixel(rig, (SrVec){corner.x + across * size.x, corner.y + y}) == GOLD)
            return 1 - y / size.y;
    return -1;
}

TEST(the_plot_shows_the_values_before_the_player_has_moved) {
    Rig rig;
    start_full_size(&rig);
    type_value(&rig, "player.model", "linear");
    type_value(&rig, "player.acceleration", "0.1"); // 40 ticks up, let go at 64, and 40 down
    rig.app->overlays.message = (Message){0};
    assert_near(plotted(&rig, 20.0 / 104), 0.5, 0.06);
    assert_near(plotted(&rig, 50.0 / 104), 1, 0.06);
    assert_near(plotted(&rig, 94.0 / 104), 0.25, 0.06);
    rig_tap(&rig, SDL_SCANCODE_O);
    assert_near(plotted(&rig, 0.25), 0.75, 0.06); // a parabola
    assert_near(plotted(&rig, 0.5), 1, 0.06);
    rig_close(&rig);
}

RUN_TESTS(CASE(hotkeys_step_repeat_and_reset_while_the_player_runs),
          CASE(every_row_steps_up_and_back_and_slides_over_its_usual_range),
          CASE(rows_show_only_where_they_matter_and_rare_ones_are_folded),
          CASE(the_units_setting_changes_what_is_shown_and_typed_and_is_kept),
          CASE(the_next_model_keeps_the_figures_that_were_asked_for),
          CASE(a_click_on_the_feel_card_asks_for_that_figure),
          CASE(a_typed_value_is_set_or_refused),
          CASE(asked_figures_hold_together_and_an_unreachable_one_says_so),
          CASE(the_mouse_drags_a_slider_as_one_step_and_the_wheel_nudges),
          CASE(the_spawner_and_its_aim_can_be_dragged), CASE(a_pad_alone_tunes_saves_and_exports),
          CASE(a_dropped_preset_loads_reloads_and_if_bad_changes_nothing),
          CASE(with_no_user_folder_it_plays_on_and_says_so),
          CASE(an_engines_constants_can_be_typed_in_any_order),
          CASE(one_key_goes_through_every_value_that_matters_in_either_direction),
          CASE(the_lab_remembers_its_subject_and_a_level_brings_its_own),
          CASE(the_plot_shows_the_values_before_the_player_has_moved))
