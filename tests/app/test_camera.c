#include "support/check.h"
#include "view/camera.h"

enum { TICKS = 400 };
static const SrVec PICTURE = {STAGE_WIDTH, STAGE_HEIGHT};

// A room of 400 by 100 tiles, with a floor five tiles thick.
static Level room_of(double tile) {
    Level level = {.tile = {tile, tile}, .start = {200 * tile, 95 * tile}};
    stage_start(&level.stage, (SrRect){0, 0, 400 * tile, 100 * tile});
    stage_add(&level.stage, (Block){.box = {0, 95 * tile, 400 * tile, 100 * tile}, BLOCK_SOLID, 1});
    stage_finish(&level.stage);
    return level;
}

static Camera camera_on(const Level *level, const SrParams *params, const SrPlayer *path, int tick,
                        double lag) {
    const Runner runner = runner_on_path(&level->stage, &params->player, path, tick, lag);
    return camera_follow(&runner, PICTURE, camera_usual_scale(level, &params->player));
}

static void run(const Level *level, const SrParams *params, SrInput input, SrPlayer *path) {
    path[0] = level_entrant(level, &params->player);
    for (int tick = 1; tick < TICKS; tick++) {
        path[tick] = path[tick - 1];
        body_step(&level->stage, &path[tick], NULL, params, input);
    }
}

TEST(it_looks_ahead_in_both_views_and_never_jolts) {
    Level level = room_of(16);
    SrPlayer path[TICKS];
    const SrParams side = tuned("player.model=linear player.acceleration=4 player.max_speed=4");
    run(&level, &side, (SrInput){.h = -1}, path);
    double speed = 0;
    for (int tick = 1; tick < TICKS; tick++) {
        const double before = camera_on(&level, &side, path, tick - 1, 0).centre.x;
        const double now = camera_on(&level, &side, path, tick, 0).centre.x;
        assert_near(now - before, speed, 1); // though the player's changed by 4 at once
        assert_near(camera_on(&level, &side, path, tick, 0.5).centre.x, (before + now) / 2, 1e-6);
        speed = now - before;
    }
    assert_near(speed, -4, 1e-6);
    assert_true(camera_on(&level, &side, path, TICKS - 1, 0).centre.x < path[TICKS - 1].x - 50);

    const SrParams top = tuned("player.view=top");
    run(&level, &top, (SrInput){.v = -1}, path);
    assert_true(camera_on(&level, &top, path, 200, 0).centre.y < path[200].y - 50);
    level_free(&level);
}

TEST(any_runner_is_always_in_view_at_a_size_that_can_be_seen) {
    Random random = {15};
    for (int trial = 0; trial < 60; trial++) {
        const double tile = 8 << trial % 5;
        Level level = room_of(tile);
        SrParams params = random_params(&random);
        params.player.height = tile * random_between(&random, 1, 2);
        params.player.width = params.player.height / 2;
        params.player.max_speed *= tile / 16;
        params.jump.height *= tile / 16;
        SrPlayer path[TICKS];
        run(&level, &params, (SrInput){trial % 2 ? 1 : -1, trial % 3 - 1, true}, path);
        for (int tick = 0; tick < TICKS; tick++) {
            const Camera camera = camera_on(&level, &params, path, tick, 0);
            const Rect view = camera_view(&camera);
            const SrVec middle = {path[tick].x, path[tick].y - params.player.height / 2};
            assert_true(rect_holds(view, middle));
            assert_true(view.x > -1e-6 && view.x + view.w < 400 * tile + 1e-6);
            assert_near(camera.scale * params.player.height, 24, 8.001);
        }
        level_free(&level);
    }
}

TEST(the_whole_view_fits_what_is_in_the_level_and_the_mouse_maps_back) {
    Level level = room_of(32);
    const Rect area = {10, 20, 960, 540};
    const SrVec far_corner = {400 * 32, 100 * 32};
    level_add_goal(&level, (SrRect){64, -9000, 96, -8968});
    const Camera camera = camera_on_whole(&level, PICTURE, 1);
    const Rect view = camera_view(&camera);
    assert_true(rect_holds(view, (SrVec){0, -9000}) && rect_holds(view, far_corner));
    assert_true(view.h < 1.15 * (9000 + far_corner.y));
    const SrVec middle = camera_to_units(&camera, area, camera.centre);
    assert_near(middle.x, 490, 1e-9);
    assert_near(middle.y, 290, 1e-9);
    const SrVec back = camera_from_units(&camera, area, camera_to_units(&camera, area, far_corner));
    assert_near(back.x, far_corner.x, 1e-6);
    assert_near(back.y, far_corner.y, 1e-6);
    level_free(&level);
}

RUN_TESTS(CASE(it_looks_ahead_in_both_views_and_never_jolts),
          CASE(any_runner_is_always_in_view_at_a_size_that_can_be_seen),
          CASE(the_whole_view_fits_what_is_in_the_level_and_the_mouse_maps_back))
