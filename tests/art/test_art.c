#include "support/check.h"
#include "view/art/figures.h"
#include "view/art/private.h"
#include "view/camera.h"

enum { WIDTH = 960, HEIGHT = 540, PIXELS = WIDTH * HEIGHT };
enum { BARE = 0xFF00FF }; // a colour that the art does not use

static void clear(Ui *ui) {
    draw_rect(&ui->canvas, canvas_view(&ui->canvas), (Colour)BARE << 8 | 0xFF);
}

static Ui *open_ui(void) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    SDL_Window *window = SDL_CreateWindow("", 0, 0, WIDTH, HEIGHT, 0);
    Ui *ui = calloc(1, sizeof *ui);
    const Folders folders = scratch_folders();
    Error error;
    assert_ok(ui_open(ui, SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE), &folders, &error),
              error);
    clear(ui);
    return ui;
}

static void close_ui(Ui *ui) {
    SDL_Renderer *renderer = ui->canvas.renderer;
    ui_close(ui);
    SDL_DestroyRenderer(renderer);
    free(ui);
    SDL_Quit();
}

static uint32_t pixel(const Ui *ui, int i) {
    return surface_row(ui->canvas.surface, i / WIDTH)[i % WIDTH] & 0xFFFFFF;
}

static int bare_pixels(const Ui *ui) {
    int count = 0;
    for (int i = 0; i < PIXELS; i++)
        count += pixel(ui, i) == BARE;
    return count;
}

static uint64_t picture_hash(const Ui *ui) {
    uint64_t hash = 0;
    for (int i = 0; i < PIXELS; i++)
        hash = hash_mix(hash, pixel(ui, i));
    return hash;
}

static double brightness(const Ui *ui) {
    double sum = 0;
    for (int i = 0; i < PIXELS; i++) {
        const uint32_t rgb = pixel(ui, i);
        sum += 0.3 * (rgb >> 16) + 0.59 * (rgb >> 8 & 0xFF) + 0.11 * (rgb & 0xFF);
    }
    return sum / PIXELS / 255;
}

// A floor with a step on it, a ledge, spikes and ice; `size` times as large as the Castle's.
static Stage a_stage(double size) {
    const Block blocks[] = {{.box = {0, 300, 640, 360}, BLOCK_SOLID, 1},
                            {.box = {200, 260, 260, 300}, BLOCK_SOLID, 1},
                            {.box = {60, 200, 140, 216}, BLOCK_ONE_WAY, 1},
                            {.box = {400, 284, 448, 300}, BLOCK_HAZARD, 1},
                            {.box = {500, 300, 600, 316}, BLOCK_SURFACE, 0.2}};
    Stage stage = {0};
    stage_start(&stage, (SrRect){0, 0, 640 * size, 360 * size});
    for (int i = 0; i < COUNT_OF(blocks); i++) {
        const SrRect box = blocks[i].box;
        stage_add(&stage, (Block){.box = {box.left * size, box.top * size, box.right * size,
                                          box.bottom * size},
                                  blocks[i].kind,
                                  blocks[i].grip});
    }
    stage_finish(&stage);
    return stage;
}

static void look_at(Ui *ui, double scale, SrVec centre) {
    canvas_begin(&ui->canvas);
    clear(ui);
    camera_enter(&(Camera){{STAGE_WIDTH, STAGE_HEIGHT}, scale, centre},
                 (Rect){0, 0, ui->canvas.width, ui->canvas.height}, &ui->canvas);
}

static const SrVec MIDDLE = {320, 180};

TEST(each_sprite_is_the_size_that_its_row_says) {
    Ui *ui = open_ui();
    for (Sprite sprite = 0; sprite < SPRITE_COUNT; sprite++) {
        char size[64];
        FORMAT(size, "width=\"%g\" height=\"%g\"", sprite_info(sprite)->size.x,
               sprite_info(sprite)->size.y);
        assert_true(sprite == SPRITE_SMALL_HEAD || strstr(ui->art.svgs[sprite].data, size));
    }
    close_ui(ui);
}

TEST(no_hero_is_cut_off_and_each_stands_on_the_ground) {
    enum { ZOOM = 4 };
    Ui *ui = open_ui();
    ui->canvas.viewport.zoom = ZOOM;
    for (Sprite sprite = SPRITE_BODY; sprite <= SPRITE_GHOST_BODY; sprite++) {
        const SpriteInfo *info = sprite_info(sprite);
        const Sheet *sheet = art_sheet(&ui->art, sprite);
        for (int frame = 0; frame < BODY_FRAMES; frame++) {
            const Picture *picture = &sheet->frames[frame];
            const double bottom = (double)(picture->ink.y + picture->ink.h) / ZOOM;
            assert_true(picture->ink.x > -info->anchor.x * ZOOM); // and mirrored, the right
            assert_true(picture->ink.y > -info->anchor.y * ZOOM);
            assert_true(bottom < info->size.y - info->anchor.y);
            if (frame < body_frame(1, STANCE_RUN) || frame == body_frame(1, STANCE_STAND))
                assert_near(bottom, 1, 1.5);
        }
    }
    close_ui(ui);
}

TEST(names_choose_looks_and_heroes) {
    assert_int_equal(look_named("gallery"), LOOK_GALLERY);
    assert_int_equal(look_named("lair"), LOOK_LAIR);
    assert_int_equal(look_named("my map"), LOOK_RAMPARTS);
    assert_int_equal(hero_named("heavy"), HERO_HEAVY);
    assert_int_equal(hero_named("light"), HERO_LIGHT);
    assert_int_equal(hero_named("my tuning"), HERO_POST);
}

TEST(a_backdrop_fills_the_view_and_is_dark_wherever_the_camera_goes) {
    Ui *ui = open_ui();
    Stage stage = a_stage(1);
    Random random = {17};
    for (Look look = 0; look < LOOKS; look++) {
        for (int i = 0; i < 12; i++) {
            const double x = random_between(&random, -1, 1) * pow(10, i % 8);
            const double y = random_between(&random, -1, 0.1) * pow(10, i % 7);
            look_at(ui, 1, (SrVec){x, y});
            scenery_draw_backdrop(ui, &(Scenery){look, &stage, 1, 1000.0 * i, NULL});
            assert_int_equal(bare_pixels(ui), 0);
            assert_near(brightness(ui), 0.16, 0.1);
        }
    }
    stage_free(&stage);
    close_ui(ui);
}

TEST(a_backdrop_moves_with_the_camera_both_ways) {
    Ui *ui = open_ui();
    Stage stage = a_stage(1);
    const SrVec centres[] = {MIDDLE, {420, 180}, {320, 80}, MIDDLE};
    for (Look look = 0; look < LOOKS; look++) {
        uint64_t hashes[COUNT_OF(centres)];
        for (int i = 0; i < COUNT_OF(centres); i++) {
            look_at(ui, 1, centres[i]);
            scenery_draw_backdrop(ui, &(Scenery){look, &stage, 1, 0, NULL});
            hashes[i] = picture_hash(ui);
        }
        assert_true(hashes[1] != hashes[0] && hashes[2] != hashes[0] && hashes[3] == hashes[0]);
    }
    stage_free(&stage);
    close_ui(ui);
}

TEST(only_sides_open_to_the_air_are_edges) {
    Ui *ui = open_ui();
    Stage stage = a_stage(1);
    look_at(ui, 1, MIDDLE);
    const Scenery scenery = {LOOK_RAMPARTS, &stage, 1, 0, NULL};
    const Site site = site_enter(ui, &scenery);
    const double open[][2] = {{0, 200}, {260, 400}, {448, 640}};
    const Block *floor = &stage.blocks[0];
    Edge edge = site_edges(&site, floor, FACE_TOP);
    for (int i = 0; i < COUNT_OF(open); i++) {
        assert_true(site_next_edge(&site, floor, &edge));
        assert_exactly(edge.from, open[i][0]);
        assert_exactly(edge.to, open[i][1]);
    }
    assert_false(site_next_edge(&site, floor, &edge));
    for (Face face = 0; face < FACES; face++) {
        edge = site_edges(&site, &stage.blocks[1], face);
        assert_int_equal(site_next_edge(&site, &stage.blocks[1], &edge), face != FACE_BOTTOM);
    }
    stage_free(&stage);
    close_ui(ui);
}

TEST(a_map_looks_the_same_whatever_the_size_of_its_tiles) {
    Ui *ui = open_ui();
    const double sizes[] = {1, 0.5, 8};
    for (Look look = 0; look < LOOKS; look++) {
        uint64_t hashes[COUNT_OF(sizes)];
        for (int i = 0; i < COUNT_OF(sizes); i++) {
            const double size = sizes[i];
            Stage stage = a_stage(size);
            const Scenery scenery = {look, &stage, 1 / size, 0, NULL};
            look_at(ui, 1 / size, (SrVec){MIDDLE.x * size, MIDDLE.y * size});
            scenery_draw_ground(ui, &scenery);
            for (int at = HEIGHT * 300 / 360 * WIDTH; at < PIXELS; at++)
                assert_true(pixel(ui, at) != BARE); // the floor
            for (int at = 0; at < HEIGHT * 180 / 360 * WIDTH; at++)
                assert_true(pixel(ui, at) == BARE); // the sky
            scenery_draw_goal(ui, &scenery, (SrRect){0, 0, 80 * size, 300 * size}, true);
            hashes[i] = picture_hash(ui);
            assert_true(hashes[i] == hashes[0]);
            stage_free(&stage);
        }
    }
    close_ui(ui);
}

// In the air above a bare floor, where only lamps stand.
static bool shows_a_lamp(Ui *ui, const Level *level) {
    clear(ui);
    scenery_draw_ground(ui, &(Scenery){LOOK_TOWER, &level->stage, 1, 0, level});
    for (int at = 0; at < HEIGHT * 290 / 360 * WIDTH; at++)
        if (pixel(ui, at) != BARE)
            return true;
    return false;
}

TEST(no_lamp_stands_behind_a_rune_or_a_door) {
    Ui *ui = open_ui();
    look_at(ui, 1, MIDDLE);
    for (int is_goal = 0; is_goal <= 1; is_goal++) {
        Level level = {0};
        stage_start(&level.stage, (SrRect){0, 0, 640, 360});
        stage_add(&level.stage, (Block){.box = {0, 300, 640, 360}, BLOCK_SOLID, 1});
        stage_finish(&level.stage);
        void (*add)(Level *, SrRect) = is_goal ? level_add_goal : level_add_rune;
        add(&level, (SrRect){0, 184, 640, 200}); // on another storey
        assert_true(shows_a_lamp(ui, &level));
        add(&level, (SrRect){0, 284, 640, 300});
        assert_false(shows_a_lamp(ui, &level));
        level_free(&level);
    }
    close_ui(ui);
}

TEST(a_place_bakes_nothing_of_the_others) {
    Ui *ui = open_ui();
    Stage stage = a_stage(1);
    const Scenery scenery = {LOOK_TOWER, &stage, 1, 0, NULL};
    look_at(ui, 1, MIDDLE);
    scenery_draw_backdrop(ui, &scenery);
    scenery_draw_ground(ui, &scenery);
    assert_true(ui->art.sheets[SPRITE_DIAL]->width > 0);
    for (Sprite sprite = SPRITE_GORGON_IDLE; sprite < SPRITE_TOWER_WALL; sprite++)
        assert_int_equal(ui->art.sheets[sprite]->width, 0);
    stage_free(&stage);
    close_ui(ui);
}

// Each silhouette is one bit of every pixel's byte.
static void trace(const Ui *ui, uint8_t *silhouettes, int which) {
    for (int i = 0; i < PIXELS; i++)
        silhouettes[i] |= (uint8_t)((pixel(ui, i) != BARE) << which);
}

static void assert_differ(const uint8_t *silhouettes, int one, int other) {
    int differing = 0;
    int inked = 0;
    for (int i = 0; i < PIXELS; i++) {
        differing += (silhouettes[i] >> one & 1) != (silhouettes[i] >> other & 1);
        inked += silhouettes[i] >> one & 1;
    }
    assert_true(differing > inked / 8);
}

TEST(medals_differ_in_shape) {
    Ui *ui = open_ui();
    uint8_t *silhouettes = calloc(PIXELS, 1);
    for (int look = 0; look <= MEDAL_LOOKS_UNTOUCHED; look++) {
        clear(ui);
        medal_draw(ui, (MedalLook)look, MIDDLE, 128);
        trace(ui, silhouettes, look);
        for (int other = 0; other < look; other++)
            assert_differ(silhouettes, look, other);
    }
    free(silhouettes);
    close_ui(ui);
}

// A flash is a change of a tenth in brightness; nothing here comes near one in all its moods.
TEST(the_gorgon_moves_until_she_is_stone_and_never_flashes) {
    Ui *ui = open_ui();
    Stage stage = a_stage(1);
    double first = 0;
    for (GorgonLook look = 0; look <= GORGON_LOOKS_BEATEN; look++) {
        uint64_t hashes[8];
        for (int i = 0; i < COUNT_OF(hashes); i++) {
            look_at(ui, 1, MIDDLE);
            scenery_draw_backdrop(ui, &(Scenery){LOOK_LAIR, &stage, 1, 0, NULL});
            gorgon_draw(ui, (SrRect){200, 60, 440, 300}, look, 9.0 * i, 9.0 * i);
            first = first > 0 ? first : brightness(ui);
            assert_near(brightness(ui), first, 0.04);
            hashes[i] = picture_hash(ui);
        }
        assert_int_equal(hashes[6] == hashes[7], look == GORGON_LOOKS_BEATEN);
    }
    stage_free(&stage);
    close_ui(ui);
}

TEST(a_giant_gorgon_is_baked_no_larger_than_the_view) {
    Ui *ui = open_ui();
    look_at(ui, 1, MIDDLE);
    gorgon_draw(ui, (SrRect){0, -1e5, 640, 360}, GORGON_LOOKS_IDLE, 0, 0);
    assert_in_range(ui->art.sheets[SPRITE_GORGON_COILS]->width, 1, WIDTH);
    close_ui(ui);
}

// In stage px.
static uint32_t pixel_at(const Ui *ui, double x, double y) {
    return pixel(ui, (int)(y * HEIGHT / STAGE_HEIGHT) * WIDTH + (int)(x * WIDTH / STAGE_WIDTH));
}

static Stage empty_stage(void) {
    Stage stage = {0};
    stage_start(&stage, (SrRect){0, 0, 640, 360});
    return stage;
}

// A diamond has a slope on each of its four sides. Only a place with no parapet is drawn bare.
TEST(a_slope_is_filled_to_its_line_and_no_further_and_is_brightest_along_it) {
    Ui *ui = open_ui();
    const SrVec diamond[] = {{120, 180}, {320, 80}, {520, 180}, {320, 280}};
    for (int is_ice = 0; is_ice <= 1; is_ice++) {
        Stage stage = empty_stage();
        stage_add_polygon(&stage, diamond, COUNT_OF(diamond), BLOCK_SOLID, is_ice ? 0.2 : 1);
        stage_finish(&stage);
        look_at(ui, 1, MIDDLE);
        scenery_draw_ground(ui, &(Scenery){LOOK_TOWER, &stage, 1, 0, NULL});
        for (int x = 170; x <= 470; x += 3) {
            const double half = 100 - abs(x - 320) / 2.0;
            for (int y = 60; y < 300; y++)
                if (fabs(abs(y - 180) - half) > 2)
                    assert_int_equal(pixel_at(ui, x, y) != BARE, abs(y - 180) < half);
            assert_true((pixel_at(ui, x, 181 - half) >> 8 & 0xFF) >
                        (pixel_at(ui, x, 198 - half) >> 8 & 0xFF));
        }
        stage_free(&stage);
    }
    close_ui(ui);
}

TEST(a_ramp_covers_the_floor_under_it_and_a_wall_covers_the_ramp) {
    Ui *ui = open_ui();
    Stage stage = empty_stage();
    stage_add(&stage, (Block){.box = {0, 300, 640, 360}, BLOCK_SOLID, 1});
    stage_add_polygon(&stage, (const SrVec[]){{100, 300}, {300, 200}, {300, 300}}, 3, BLOCK_SOLID,
                      1);
    stage_add(&stage, (Block){.box = {160, 100, 200, 290}, BLOCK_SOLID, 1});
    stage_finish(&stage);
    look_at(ui, 1, MIDDLE);
    const Scenery scenery = {LOOK_RAMPARTS, &stage, 1, 0, NULL};
    const Site site = site_enter(ui, &scenery);
    const double open[2][2][2] = {{{0, 100}, {300, 640}}, {{100, 160}, {200, 300}}};
    for (int block = 0; block < 2; block++) {
        Edge edge = site_edges(&site, &stage.blocks[block], FACE_TOP);
        for (int i = 0; i < 2; i++) {
            assert_true(site_next_edge(&site, &stage.blocks[block], &edge));
            assert_true(edge.from == open[block][i][0] && edge.to == open[block][i][1]);
        }
        assert_exactly(edge_at(edge, 300), block ? 200 : 300);
        assert_false(site_next_edge(&site, &stage.blocks[block], &edge));
    }
    stage_free(&stage);
    close_ui(ui);
}

TEST(a_spring_points_the_way_that_it_pushes) {
    Ui *ui = open_ui();
    for (int degrees = 0; degrees < 360; degrees += 90) {
        Level level = {.stage = empty_stage()};
        level_add_spring(&level, (SrRect){314, 174, 326, 186}, degrees, 9);
        stage_finish(&level.stage);
        look_at(ui, 1, MIDDLE);
        scenery_draw_ground(ui, &(Scenery){LOOK_TOWER, &level.stage, 1, 0, NULL});
        int ahead = 0;
        int behind = 0;
        for (int px = 9; px < 40; px++) {
            const SrVec by = {px * sr_cos_deg(degrees), -px * sr_sin_deg(degrees)};
            ahead += pixel_at(ui, 320 + by.x, 180 + by.y) != BARE;
            behind += pixel_at(ui, 320 - by.x, 180 - by.y) != BARE;
        }
        assert_true(ahead > 0 && behind == 0);
        level_free(&level);
    }
    close_ui(ui);
}

TEST(a_broken_pane_leaves_only_its_ends_and_a_backdrop_keeps_to_its_box) {
    Ui *ui = open_ui();
    Stage stage = a_stage(1);
    const Scenery scenery = {LOOK_LAIR, &stage, 1, 0, NULL};
    for (int broken = 0; broken <= 1; broken++) {
        look_at(ui, 1, MIDDLE);
        scenery_draw_pane(ui, &scenery, (SrRect){315, 100, 325, 300}, broken, 0);
        for (int y = 96; y < 310; y += 6)
            assert_int_equal(pixel_at(ui, 318, y) != BARE,
                             y > 100 && y < 299 && (!broken || y < 105 || y > 292));
    }
    look_at(ui, 1, MIDDLE);
    scenery_draw_backdrop(ui, &scenery);
    const uint32_t whole = pixel_at(ui, 150, 130);
    look_at(ui, 1, MIDDLE);
    scenery_draw_backdrop_in(ui, &scenery, (SrRect){100, 100, 200, 160});
    assert_int_equal(PIXELS - bare_pixels(ui), 150 * 90);
    assert_int_equal(pixel_at(ui, 150, 130), whole);
    stage_free(&stage);
    close_ui(ui);
}

RUN_TESTS(CASE(a_giant_gorgon_is_baked_no_larger_than_the_view),
          CASE(each_sprite_is_the_size_that_its_row_says),
          CASE(no_hero_is_cut_off_and_each_stands_on_the_ground),
          CASE(names_choose_looks_and_heroes),
          CASE(a_backdrop_fills_the_view_and_is_dark_wherever_the_camera_goes),
          CASE(a_backdrop_moves_with_the_camera_both_ways),
          CASE(only_sides_open_to_the_air_are_edges),
          CASE(a_map_looks_the_same_whatever_the_size_of_its_tiles),
          CASE(no_lamp_stands_behind_a_rune_or_a_door), CASE(a_place_bakes_nothing_of_the_others),
          CASE(medals_differ_in_shape), CASE(the_gorgon_moves_until_she_is_stone_and_never_flashes),
          CASE(a_slope_is_filled_to_its_line_and_no_further_and_is_brightest_along_it),
          CASE(a_ramp_covers_the_floor_under_it_and_a_wall_covers_the_ramp),
          CASE(a_spring_points_the_way_that_it_pushes),
          CASE(a_broken_pane_leaves_only_its_ends_and_a_backdrop_keeps_to_its_box))
