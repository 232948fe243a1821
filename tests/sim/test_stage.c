#include "sim/stage.h"
#include "support/check.h"

static SrRect random_box(Random *random, double spread, double largest) {
    const double left = round(random_between(random, -spread, spread));
    const double top = round(random_between(random, -spread, spread));
    const double width = ceil(exp(random_between(random, 0, log(largest))));
    return (SrRect){left, top, left + width, top + ceil(random_between(random, 0.1, largest / 4))};
}

static bool touch(SrRect a, SrRect b) {
    return a.left <= b.right && a.right >= b.left && a.top <= b.bottom && a.bottom >= b.top;
}

TEST(the_grid_gives_each_block_that_touches_an_area_once) {
    enum { BLOCKS = 300 };
    Random random = {1};
    Stage stage = {0};
    for (int trial = 0; trial < 12; trial++) {
        const double spread = trial % 3 ? 600 : 1e6; // the second needs larger cells
        stage_start(&stage, (SrRect){-spread / 2, -spread / 2, spread / 2, spread / 2});
        for (int i = 0; i < BLOCKS; i++)
            stage_add(&stage, (Block){.box = random_box(&random, spread, spread), BLOCK_SOLID, 1});
        stage_finish(&stage);
        for (int query = 0; query < 100; query++) {
            const SrRect area = random_box(&random, spread, spread / 2);
            int times[BLOCKS] = {0};
            BlockCursor near = stage_near(&stage, area);
            for (const Block *block; (block = stage_next(&near));)
                times[block - stage.blocks]++;
            for (int i = 0; i < BLOCKS; i++)
                assert_int_equal(times[i], touch(stage.blocks[i].box, area));
        }
    }
    stage_free(&stage);
}

static int blocks_at(const Stage *stage, double x, double y) {
    int count = 0;
    for (BlockCursor near = stage_near(stage, (SrRect){x, y, x, y}); stage_next(&near);)
        count++;
    return count;
}

TEST(merged_tiles_cover_just_the_filled_ones) {
    enum { COLUMNS = 37, ROWS = 23 };
    Random random = {2};
    Stage stage = {0};
    for (int trial = 0; trial < 20; trial++) {
        uint8_t filled[ROWS * COLUMNS];
        for (int i = 0; i < COUNT_OF(filled); i++)
            filled[i] = random_below(&random, 19) < trial;
        const Tiles tiles = {filled, COLUMNS, ROWS, {-40.5, 7.25}, {16, 12}};
        stage_start(&stage, (SrRect){-40.5, 7.25, 600, 300});
        stage_add_tiles(&stage, &tiles, trial % 2 ? BLOCK_SOLID : BLOCK_ONE_WAY, 1);
        stage_finish(&stage);
        for (int row = 0; row < ROWS; row++)
            for (int column = 0; column < COLUMNS; column++)
                assert_int_equal(blocks_at(&stage, -32.5 + 16 * column, 13.25 + 12 * row),
                                 filled[row * COLUMNS + column]);
        for (int i = 0; trial % 2 == 0 && i < stage.block_count; i++)
            assert_exactly(stage.blocks[i].box.bottom - stage.blocks[i].box.top, 12);
    }
    assert_int_equal(stage.block_count, 1); // the last was full
    stage_free(&stage);
}

TEST(four_million_tiles_leave_few_blocks_in_any_cell) {
    enum { SIDE = 2000 };
    uint8_t *filled = malloc((size_t)SIDE * SIDE);
    for (int i = 0; i < SIDE * SIDE; i++)
        filled[i] = (i / SIDE + i % SIDE) % 2 == 0; // no two merge
    Stage stage = {0};
    stage_start(&stage, (SrRect){0, 0, 16 * SIDE, 16 * SIDE});
    stage_add_tiles(&stage, &(Tiles){filled, SIDE, SIDE, {0, 0}, {16, 16}}, BLOCK_SOLID, 1);
    stage_finish(&stage);
    assert_int_equal(stage.block_count, SIDE * SIDE / 2);
    for (int cell = 0; cell < stage.grid.columns * stage.grid.rows; cell++)
        assert_true(stage.grid.starts[cell + 1] - stage.grid.starts[cell] <= 25);
    stage_free(&stage);
    free(filled);
}

TEST(a_screenful_follows_a_point_and_stays_on_the_stage) {
    Stage stage = {0};
    assert_exactly(stage_screenful(&stage, (SrVec){600, 10}).x, 0);
    stage_start(&stage, (SrRect){-1000, 0, 3000, 160});
    assert_exactly(stage_screenful(&stage, (SrVec){1000, 10}).x, 680);
    assert_exactly(stage_screenful(&stage, (SrVec){-990, 10}).x, -1000);
    assert_exactly(stage_screenful(&stage, (SrVec){2990, 10}).x, 2360);
    assert_exactly(stage_screenful(&stage, (SrVec){0, 10}).y, -100);
}

RUN_TESTS(CASE(the_grid_gives_each_block_that_touches_an_area_once),
          CASE(merged_tiles_cover_just_the_filled_ones),
          CASE(four_million_tiles_leave_few_blocks_in_any_cell),
          CASE(a_screenful_follows_a_point_and_stays_on_the_stage))
