// Looks at the pixels where the simulation says that things are.
#include "app/test_lab.h"
#include "screens/lab/lab_view.h"
#include "view/level_view.h"

static void open_lab(Rig *rig, const char *level) {
    rig_open(rig,
             (AppOptions){.screen = SCREEN_LAB,
                          .level.level = level,
                          .window = {.width = 1280, .height = 720, .renderer = RENDERER_SOFTWARE}});
}

static void take_ticks(Rig *rig, int ticks, uint8_t buttons) {
    lab_of(rig)->frozen = false;
    for (int i = 0; i < ticks; i++)
        screens_tick(&rig->app->screens, (TickInput){.buttons = buttons});
}

static void freeze_and_draw(Rig *rig) {
    lab_of(rig)->frozen = true;
    rig_frames(rig, 1);
    app_draw(rig->app);
}

static int channel(uint32_t rgb, int index) {
    return (int)(rgb >> 8 * index & 0xFF);
}

// Any pixel that is far brighter than the ground and its grid.
#define BRIGHT 0U

static bool is_like(uint32_t pixel, Colour colour) {
    enum { TOLERANCE = 12, LEAST_BRIGHT = 240 };
    if (colour == BRIGHT)
        return channel(pixel, 0) + channel(pixel, 1) + channel(pixel, 2) > LEAST_BRIGHT;
    for (int i = 0; i < 3; i++)
        if (abs(channel(pixel, i) - channel(colour >> 8, i)) > TOLERANCE)
            return false;
    return true;
}

// How many pixels are of that colour, within `reach` px of a point of the level.
static int count_near(const Rig *rig, SrVec point, double reach, Colour colour) {
    const SDL_Surface *surface = rig->app->ui.canvas.surface;
    const SrVec low = on_screen(rig, (SrVec){point.x - reach, point.y - reach});
    const SrVec high = on_screen(rig, (SrVec){point.x + reach, point.y + reach});
    assert_true(low.x >= 0 && low.y >= 0 && high.x < surface->w && high.y < surface->h);
    int count = 0;
    for (int y = (int)low.y; y <= (int)high.y; y++)
        for (int x = (int)low.x; x <= (int)high.x; x++)
            count +=
                is_like(((const uint32_t *)surface->pixels)[y * surface->pitch / 4 + x], colour);
    return count;
}

static bool shows(const Rig *rig, SrVec point, Colour colour) {
    return count_near(rig, point, 2, colour) > 0;
}

// A head's face fills its middle, where a path or the grid would leave most of the ground bare.
static void assert_heads_are_drawn(const Rig *rig) {
    const Framing framing = rig_framing(rig);
    int seen = 0;
    SrEnemy enemy;
    for (SrSwarmCursor each = {.swarm = &rig_world(rig)->swarm}; sr_swarm_next(&each, &enemy);) {
        const SrVec at = sr_enemy_position(&enemy);
        if (!rect_holds(rect_inset(camera_view(&framing.camera), 20), at))
            continue;
        assert_int_equal(count_near(rig, at, 3, LAB_GROUND), 0);
        seen++;
    }
    assert_true(seen >= 2);
}

TEST(the_flat_floor_its_heads_and_the_player_are_drawn) {
    Rig rig;
    rig_prepare(&rig);
    open_lab(&rig, NULL);
    take_ticks(&rig, 300, 0);
    freeze_and_draw(&rig);
    assert_heads_are_drawn(&rig);
    assert_true(shows(&rig, (SrVec){400, LAB_FLOOR_Y}, FLOOR));
    assert_true(count_near(&rig, (SrVec){LAB_START_X, LAB_FLOOR_Y - 11}, 8, BRIGHT) > 30);
    const Rect bar = rig_framing(&rig).time_bar;
    int filled = 0; // the track, down its middle
    for (int down = 0; down < bar.h; down++)
        filled += rig_pixel(&rig, (SrVec){bar.x + bar.w / 2, bar.y + down}) == GOLD;
    assert_true(filled > 1);
    rig_close(&rig);
}

TEST(each_part_of_a_level_is_drawn_where_it_is_however_far_the_camera_has_gone) {
    Rig rig;
    rig_prepare(&rig);
    const Path map = write_map(
        &rig, "solid",
        "<object x='900' y='200' width='64' height='32'/>"
        "<object x='700' y='260'><polyline points='0,0 60,0'/></object>",
        "<objectgroup name='oneway'><object x='1000' y='290' width='64' height='8'/></objectgroup>"
        "<objectgroup name='spikes'><object x='1100' y='384' width='32' height='16'/></objectgroup>"
        "<objectgroup name='things'><object name='goal' x='1050' y='368' width='16' height='32'/>"
        "<object name='rune' x='750' y='384' width='32' height='16'/>"
        "<object name='emitter' x='650' y='300'/></objectgroup>");
    open_lab(&rig, map.text);
    rig_tap(&rig, SDL_SCANCODE_4);
    take_ticks(&rig, 220, BUTTON_RIGHT);
    take_ticks(&rig, 60, 0);
    freeze_and_draw(&rig);
    assert_true(shows(&rig, (SrVec){932, 216}, LEVEL_SOLID));
    assert_false(shows(&rig, (SrVec){932, 190}, LEVEL_SOLID));
    assert_true(shows(&rig, (SrVec){1032, 290}, FLOOR));
    assert_true(count_near(&rig, (SrVec){1116, 392}, 8, DANGER) > 0);
    assert_true(count_near(&rig, (SrVec){1058, 384}, 8, GOLD) > 0);
    assert_true(count_near(&rig, (SrVec){766, 392}, 8, ACCENT) > 0);
    assert_true(count_near(&rig, (SrVec){730, 260}, 8, BRIGHT) > 0);
    assert_heads_are_drawn(&rig);
    rig_close(&rig);
}

TEST(the_runner_is_as_tall_as_the_body) {
    Rig rig;
    rig_prepare(&rig);
    open_lab(&rig, NULL);
    const SrVec high_up = {LAB_START_X, LAB_FLOOR_Y - 65};
    freeze_and_draw(&rig);
    assert_int_equal(count_near(&rig, high_up, 15, BRIGHT), 0);
    set_value(&rig, "player.height", 88);
    take_ticks(&rig, 1, 0);
    freeze_and_draw(&rig);
    assert_true(count_near(&rig, high_up, 15, BRIGHT) > 200);
    rig_close(&rig);
}

TEST(ledges_in_reach_are_tinted_and_those_that_are_lost_are_crossed) {
    Rig rig;
    rig_prepare(&rig);
    open_lab(&rig, write_map(&rig, "solid", LOW_AND_HIGH, "").text);
    const SrVec low = {232, 352};
    const SrVec over_low = {216, 346};
    await_reach(&rig);
    freeze_and_draw(&rig);
    assert_true(shows(&rig, low, MINT) && !shows(&rig, (SrVec){592, 280}, MINT));
    assert_false(shows(&rig, over_low, DANGER));
    set_value(&rig, "jump.height", 40);
    await_reach(&rig);
    freeze_and_draw(&rig);
    assert_true(!shows(&rig, low, MINT) && shows(&rig, over_low, DANGER));
    rig_close(&rig);
}

TEST(the_arcs_wait_to_be_asked_for_and_peak_at_the_jumps_height) {
    Rig rig;
    rig_prepare(&rig);
    open_lab(&rig, NULL);
    const double rise_ticks = sqrt(2 * 72 / 0.35);
    const SrVec peak = {LAB_START_X + 4 * rise_ticks, LAB_FLOOR_Y - 72};
    freeze_and_draw(&rig);
    assert_false(shows(&rig, peak, BRIGHT));
    rig_tap(&rig, SDL_SCANCODE_2);
    assert_true(shows(&rig, peak, BRIGHT));
    rig_close(&rig);
}

TEST(ghosts_have_names_of_their_own_and_equal_jumps_have_equal_trails) {
    Rig rig;
    rig_start(&rig, SCREEN_LAB, NULL);
    const Timeline *timeline = rig_timeline(&rig);
    for (int i = 0; i <= MAX_GHOSTS; i++)
        rig_tap(&rig, SDL_SCANCODE_G);
    rig_tap(&rig, SDL_SCANCODE_X);
    take_ticks(&rig, 20, BUTTON_JUMP);
    for (int ghost = 0; ghost < MAX_GHOSTS; ghost++) {
        for (int other = 0; other < ghost; other++)
            assert_string_not_equal(timeline->ghosts[ghost].name, timeline->ghosts[other].name);
        assert_near(trail_point(timeline, ghost, timeline->head).y, LAB_FLOOR_Y - 72, 0.1);
    }
    assert_near(trail_point(timeline, THE_PLAYER, timeline->head).y, LAB_FLOOR_Y - 72, 0.1);
    rig_close(&rig);
}

static Notes notes_in(Rig *rig) {
    App *app = rig->app;
    app_draw(app);
    const Scene scene = {.devices = &app->devices,
                         .editor = &app->editor,
                         .layout = layout_fit(&app->ui.canvas, PANEL_FULL)};
    const Framing framing = rig_framing(rig);
    return notes_of(lab_of(rig), &scene, &framing, &app->ui.fonts);
}

static bool notes_mention(Rig *rig, const char *words) {
    const Notes notes = notes_in(rig);
    for (int i = 0; i < notes.count; i++)
        if (strstr(notes.lines[i], words))
            return true;
    return false;
}

TEST(only_the_first_visit_races_constant_acceleration) {
    Rig rig;
    rig_prepare(&rig);
    rig.keeps_first_race = true;
    open_lab(&rig, NULL);
    const Timeline *timeline = rig_timeline(&rig);
    assert_true(notes_in(&rig).count == 1 && notes_mention(&rig, "pull ahead"));
    for (int tick = 1; tick <= 30; tick++) { // the default's time to top speed
        take_ticks(&rig, 1, BUTTON_RIGHT);
        assert_near(timeline_at(timeline, timeline->head)->ghosts[0].xspeed, 4.0 * tick / 30, 1e-9);
    }
    assert_exactly(timeline->world.player.xspeed, 4);

    set_value(&rig, "player.max_speed", 6); // and the race stays fair
    rig_frames(&rig, 2);
    const SrPlayerParams *rival = &timeline->ghosts[0].params.player;
    assert_true(rival->max_speed == 6 && rival->model == SR_MODEL_LINEAR);
    assert_near(rival->acceleration * rig.app->editor.feel.figures[TOP_TICKS], 6, 1e-9);
    rig_tap(&rig, SDL_SCANCODE_O);
    assert_true(timeline->ghost_count == 0 && !notes_mention(&rig, "pull ahead"));
    rig_tap(&rig, SDL_SCANCODE_U);
    assert_int_equal(timeline->ghost_count, 1);
    rig_tap(&rig, SDL_SCANCODE_X); // which makes it a ghost like any other
    rig_tap(&rig, SDL_SCANCODE_O);
    assert_true(timeline->ghost_count == 1 &&
                timeline->ghosts[0].params.player.model == SR_MODEL_TUNED);
    rig_close(&rig);
    open_lab(&rig, NULL);
    assert_true(rig_timeline(&rig)->ghost_count == 0 && !notes_mention(&rig, "pull ahead"));
    rig_close(&rig);
}

TEST(notes_appear_only_where_they_apply_and_keep_off_the_handles) {
    Rig rig;
    rig_prepare(&rig);
    open_lab(&rig, NULL);
    Editor *editor = &rig.app->editor;
    set_value(&rig, "enemy.vspeed", 0);
    assert_int_equal(notes_in(&rig).count, 0); // over the article's own run
    editor->selected = tunable_for_key("player.turn");
    assert_true(notes_mention(&rig, "reversing"));
    subject_choose(editor, SUBJECT_STICK);
    assert_true(notes_mention(&rig, "No pad") && notes_in(&rig).count == 1);
    rig.pad = plug_pad("Pad", true, NULL);
    rig_tap_button(&rig, SDL_CONTROLLER_BUTTON_A);
    assert_true(notes_mention(&rig, "stick") && !notes_mention(&rig, "No pad"));
    subject_choose(editor, SUBJECT_ENEMIES);
    assert_true(notes_mention(&rig, "flat") && notes_in(&rig).count == 1);

    set_value(&rig, "spawn.x", 40);
    set_value(&rig, "spawn.y", 16);
    set_value(&rig, "enemy.direction", -45);
    rig_frames(&rig, 1);
    const Rect area = notes_in(&rig).area;
    const Framing framing = rig_framing(&rig);
    Rect grips[SPAWNER_HANDLES];
    assert_int_equal(spawner_grips(lab_of(&rig), rig_params(&rig), &framing, grips), 2);
    for (int i = 0; i < SPAWNER_HANDLES; i++)
        assert_true(grips[i].y + grips[i].h <= area.y || grips[i].y >= area.y + area.h);
    rig_tap(&rig, SDL_SCANCODE_1);
    assert_false(notes_mention(&rig, "flat"));
    rig_close(&rig);
}

TEST(the_flat_floor_stands_back_until_a_big_jump_fits) {
    Rig rig;
    rig_prepare(&rig);
    open_lab(&rig, NULL);
    const double floor_y = on_screen(&rig, (SrVec){0, LAB_FLOOR_Y}).y;
    set_value(&rig, "player.height", 120);
    set_value(&rig, "jump.height", 400);
    take_ticks(&rig, 2, 0);
    freeze_and_draw(&rig);
    const Framing framing = rig_framing(&rig);
    assert_near(camera_view(&framing.camera).y, LAB_FLOOR_Y - 400 - 120, 1e-6);
    assert_near(on_screen(&rig, (SrVec){0, LAB_FLOOR_Y}).y, floor_y, 1e-6);
    assert_true(shows(&rig, (SrVec){600, LAB_FLOOR_Y}, FLOOR));

    set_value(&rig, "jump.gravity", 1); // 29 ticks of free fall, but 49 at 9 px a tick
    assert_true(notes_mention(&rig, "max_fall"));
    set_value(&rig, "jump.max_fall", 30);
    assert_false(notes_mention(&rig, "max_fall"));
    rig_close(&rig);
}

TEST(a_crowded_level_is_sketched_where_its_blocks_are) {
    enum { COLUMNS = 100, ROWS = 50 }; // of touching 4 px blocks, from (800, 100)
    Text blocks = {0};
    for (int i = 0; i < COLUMNS * ROWS; i++)
        text_printf(&blocks, "<object x='%d' y='%d' width='4' height='4'/>", 800 + i % COLUMNS * 4,
                    100 + i / COLUMNS * 4);
    Rig rig;
    rig_prepare(&rig);
    open_lab(&rig, write_map(&rig, "solid", blocks.data, "").text);
    rig_tap(&rig, SDL_SCANCODE_4);
    rig_tap(&rig, SDL_SCANCODE_3);
    freeze_and_draw(&rig);
    assert_true(shows(&rig, (SrVec){1000, 200}, SKETCHED_SOLID));
    assert_true(shows(&rig, (SrVec){400, 440}, SKETCHED_SOLID));
    assert_false(shows(&rig, (SrVec){400, 200}, SKETCHED_SOLID));
    text_free(&blocks);
    rig_close(&rig);
}

TEST(opening_a_map_says_when_its_tiles_are_not_the_tunings) {
    Rig rig;
    rig_prepare(&rig);
    open_lab(&rig, write_map(&rig, "solid", "", "").text);
    assert_null(strstr(rig_message(&rig), "units.tile"));
    set_value(&rig, "units.tile", 64);
    rig_tap(&rig, SDL_SCANCODE_1);
    rig_tap(&rig, SDL_SCANCODE_1);
    assert_contains(rig_message(&rig), "Its tiles are 16 px, and units.tile is 64.");
    rig_close(&rig);
}

RUN_TESTS(CASE(the_flat_floor_its_heads_and_the_player_are_drawn),
          CASE(each_part_of_a_level_is_drawn_where_it_is_however_far_the_camera_has_gone),
          CASE(the_runner_is_as_tall_as_the_body),
          CASE(ledges_in_reach_are_tinted_and_those_that_are_lost_are_crossed),
          CASE(the_arcs_wait_to_be_asked_for_and_peak_at_the_jumps_height),
          CASE(ghosts_have_names_of_their_own_and_equal_jumps_have_equal_trails),
          CASE(only_the_first_visit_races_constant_acceleration),
          CASE(notes_appear_only_where_they_apply_and_keep_off_the_handles),
          CASE(the_flat_floor_stands_back_until_a_big_jump_fits),
          CASE(a_crowded_level_is_sketched_where_its_blocks_are),
          CASE(opening_a_map_says_when_its_tiles_are_not_the_tunings))
