// The picture has things where the simulation says that they are, and the sound has them when.
#include "support/rig.h"

static int red(Colour colour) {
    return (int)(colour >> 24);
}

static int green(Colour colour) {
    return (int)(colour >> 16 & 0xFF);
}

static int blue(Colour colour) {
    return (int)(colour >> 8 & 0xFF);
}

// Nothing else on a stage is as bright and as green as a head, or as warm as gold.
static bool is_of_a_head(Colour colour) {
    return green(colour) > 200 && green(colour) > red(colour) + 10;
}

static bool is_golden(Colour colour) {
    return red(colour) > 200 && green(colour) > 140 && blue(colour) < 130;
}

static bool is_pale(Colour colour) {
    return (colour >> 24) > 170 && (colour >> 16 & 0xFF) > 170 && (colour >> 8 & 0xFF) > 170;
}

// The share of a square of stage px, `reach` to each side, that looks so.
static double share_near(const Rig *rig, SrVec at, int reach, bool (*looks)(Colour colour)) {
    int count = 0;
    for (int y = -reach; y <= reach; y++)
        for (int x = -reach; x <= reach; x++)
            count += looks(rig_pixel(rig, rig_stage_point(rig, (SrVec){at.x + x, at.y + y})));
    return count / pow(2 * reach + 1, 2);
}

static void open_wide(Rig *rig, ScreenId screen) {
    rig_prepare(rig);
    rig_open(rig,
             (AppOptions){.screen = screen,
                          .skips_title = true,
                          .window = {.width = 1280, .height = 720, .renderer = RENDERER_SOFTWARE}});
}

// Runs on until a head is well inside the stage, and checks that it is drawn there.
static void assert_a_head_is_drawn(Rig *rig) {
    for (int frame = 0; frame < 1200; frame++) {
        rig_frames(rig, 1);
        SrEnemy enemy;
        if (!sr_swarm_next(&(SrSwarmCursor){.swarm = &rig_world(rig)->swarm}, &enemy) ||
            enemy.age < 100)
            continue;
        assert_true(share_near(rig, sr_enemy_position(&enemy), 4, is_of_a_head) > 0.25);
        return;
    }
    fail_msg("no head came");
}

TEST(play_draws_the_player_the_rune_the_platforms_and_the_heads) {
    Rig rig;
    open_wide(&rig, SCREEN_PLAY);
    rig_frames(&rig, 5);
    const World *world = rig_world(&rig);
    const SrVec chest = {world->player.x, world->player.y - 12};
    assert_true(share_near(&rig, chest, 3, is_golden) > 0.2);
    assert_true(share_near(&rig, (SrVec){chest.x - 60, chest.y}, 3, is_golden) == 0);
    assert_true(
        share_near(&rig, (SrVec){world->arena.rune.x, world->arena.rune.y + 1}, 0, is_golden) > 0);
    const Platform *ledge = &world->level->arena.platforms[1];
    assert_true(
        share_near(&rig, (SrVec){ledge->x + ledge->width / 2 + 4, ledge->y + 0.7}, 0, is_pale) > 0);
    assert_a_head_is_drawn(&rig);
    rig_close(&rig);
}

TEST(the_lab_draws_its_heads) {
    Rig rig;
    open_wide(&rig, SCREEN_LAB);
    assert_a_head_is_drawn(&rig);
    rig_close(&rig);
}

static int golden_in(const Rig *rig, Rect area) {
    int count = 0;
    for (int y = (int)area.y; y < area.y + area.h; y++)
        for (int x = (int)area.x; x < area.x + area.w; x++)
            count += is_golden(rig_pixel(rig, (SrVec){x, y}));
    return count;
}

TEST(play_opens_with_a_strip_that_shows_what_is_tuned_and_h_is_remembered) {
    Rig rig;
    open_wide(&rig, SCREEN_PLAY);
    const Layout *layout = &rig.app->overlays.layout;
    assert_true(layout->stage.w == 1280 && layout->stage.h == 720 && layout->panel.w == 0);
    const Rect values = {200, layout->strip.y, 700, layout->strip.h};
    assert_int_equal(golden_in(&rig, values), 0);
    rig_tap(&rig, SDL_SCANCODE_O); // to a value that is not one of the main ones
    rig_tap(&rig, SDL_SCANCODE_L);
    assert_true(golden_in(&rig, values) > 10);
    rig_tap(&rig, SDL_SCANCODE_H);
    assert_true(layout->panel.w > 0 && layout->strip.h == 0);
    rig_tap(&rig, SDL_SCANCODE_H);
    rig_close(&rig);
    rig_open(&rig, (AppOptions){.screen = SCREEN_PLAY});
    layout = &rig.app->overlays.layout;
    assert_true(layout->panel.w == 0 && layout->strip.h == 0);
    rig_tap(&rig, SDL_SCANCODE_TAB);
    assert_true(layout->panel.w > 0);
    rig_close(&rig);
}

TEST(the_titles_scenery_fills_in_after_its_first_frame) {
    const SrVec moon = {900, 130};
    Rig rig;
    rig_prepare(&rig);
    rig_open(&rig,
             (AppOptions){.window = {.width = 1280, .height = 720, .renderer = RENDERER_SOFTWARE}});
    assert_true(red(rig_pixel(&rig, moon)) < 100);
    push_window_event(SDL_WINDOWEVENT_FOCUS_LOST); // so that nothing else asks for frames
    rig_frames(&rig, 20);
    assert_true(red(rig_pixel(&rig, moon)) > 180);
    assert_int_equal(rig.app->ui.art.settling, 0);
    rig_close(&rig);
}

// Of what is left of the sounds that have begun, played here so that real time does not matter.
static double loudness(Rig *rig) {
    float samples[SAMPLE_RATE];
    double loudest = 0;
    synth_render(&rig->app->devices.audio.synth, samples, SAMPLE_RATE);
    for (int i = 0; i < SAMPLE_RATE; i++)
        loudest = greater(loudest, fabs((double)samples[i]));
    return loudest;
}

TEST(a_jump_and_a_landing_are_heard_unless_muted) {
    Rig rig;
    rig_start(&rig, SCREEN_LAB, NULL);
    rig_frames(&rig, 3);
    SDL_PauseAudioDevice(rig.app->devices.audio.device, true);
    assert_exactly(loudness(&rig), 0);
    rig_tap(&rig, SDL_SCANCODE_SPACE);
    assert_true(loudness(&rig) > 0.02);
    assert_exactly(loudness(&rig), 0);
    while (rig_world(&rig)->player.airborne)
        rig_frames(&rig, 1);
    assert_true(loudness(&rig) > 0.02);
    rig_tap(&rig, SDL_SCANCODE_N);
    rig_tap(&rig, SDL_SCANCODE_SPACE);
    assert_exactly(loudness(&rig), 0);
    rig_close(&rig);
}

RUN_TESTS(CASE(play_draws_the_player_the_rune_the_platforms_and_the_heads),
          CASE(the_lab_draws_its_heads), CASE(the_titles_scenery_fills_in_after_its_first_frame),
          CASE(play_opens_with_a_strip_that_shows_what_is_tuned_and_h_is_remembered),
          CASE(a_jump_and_a_landing_are_heard_unless_muted))
