#include "sim/stage.h"

#include "base/memory.h"
#include "motion/scalar.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// Cells start at a few bodies across, and double until the grid is within its budget.
enum { SMALLEST_CELL = 64, GRID_BUDGET = 1 << 21, ENTRIES_PER_BLOCK = 4 };

void stage_free(Stage *stage) {
    free(stage->blocks);
    free(stage->grid.starts);
    free(stage->grid.entries);
    memset(stage, 0, sizeof *stage);
}

void stage_start(Stage *stage, SrRect extent) {
    stage_free(stage);
    stage->bounded = true;
    stage->extent = stage->bounds[SR_VIEW_TOP] = extent;
    stage->bounds[SR_VIEW_SIDE] = (SrRect){extent.left, -HUGE_VAL, extent.right, HUGE_VAL};
}

void stage_add(Stage *stage, Block block) {
    const double height = block.box.bottom - block.box.top;
    const bool is_line = height == 0 && block.kind == BLOCK_ONE_WAY;
    const bool is_slack = block.kind == BLOCK_SPRING && sr_length(block.push) == 0;
    if (!(block.box.right > block.box.left && (height > 0 || is_line)) || is_slack)
        return;
    stage->blocks =
        memory_grow(stage->blocks, stage->block_count, &stage->block_capacity, sizeof block);
    stage->blocks[stage->block_count++] = block;
    stage->has[block.kind] = true;
    stage->has_grip |= block.grip != 1;
}

// Tiles in a row become one block, which grows downwards while the rows below match it. One-way
// tiles do not grow, since the top of each is a platform.
void stage_add_tiles(Stage *stage, const Tiles *tiles, BlockKind kind, double grip) {
    // For each column, 1 + the index of the latest block to begin there.
    int *latest = memory_zeroed(((size_t)tiles->columns + 1) * sizeof *latest);
    for (int row = 0; row < tiles->rows; row++) {
        const uint8_t *filled = tiles->filled + (size_t)row * (size_t)tiles->columns;
        for (int column = 0; column < tiles->columns; column++) {
            if (!filled[column])
                continue;
            const int first = column;
            while (column < tiles->columns && filled[column])
                column++;
            const SrRect box = {tiles->corner.x + first * tiles->tile.x,
                                tiles->corner.y + row * tiles->tile.y,
                                tiles->corner.x + column * tiles->tile.x,
                                tiles->corner.y + (row + 1) * tiles->tile.y};
            SrRect *above = latest[first] ? &stage->blocks[latest[first] - 1].box : NULL;
            if (above && above->bottom == box.top && above->right == box.right) {
                above->bottom = box.bottom;
                continue;
            }
            const int count = stage->block_count;
            stage_add(stage, (Block){.box = box, kind, grip});
            latest[first] = kind != BLOCK_ONE_WAY && stage->block_count > count ? count + 1 : 0;
        }
    }
    free(latest);
}

Corners block_corners(const Block *block) {
    const SrRect box = block->box;
    const SrSlant slant = block->slant;
    return (Corners){{{box.left, box.top + greater(-slant.top, 0)},
                      {box.right, box.top + greater(slant.top, 0)},
                      {box.right, box.bottom - greater(-slant.bottom, 0)},
                      {box.left, box.bottom - greater(slant.bottom, 0)}}};
}

// Whatever lies outside the extent belongs to the cells at its edge.
static int column_of(const Stage *stage, double x) {
    const BlockGrid *grid = &stage->grid;
    return (int)clamp((x - stage->extent.left) * grid->cells_per_px, 0, grid->columns - 1);
}

static int row_of(const Stage *stage, double y) {
    const BlockGrid *grid = &stage->grid;
    return (int)clamp((y - stage->extent.top) * grid->cells_per_px, 0, grid->rows - 1);
}

typedef struct {
    int left, top, right, bottom; // all included
} Cells;

static Cells cells_of(const Stage *stage, SrRect box) {
    return (Cells){column_of(stage, box.left), row_of(stage, box.top), column_of(stage, box.right),
                   row_of(stage, box.bottom)};
}

// Sizes the grid for cells of `size` px. Returns its number of entries, or -1 if over budget.
static int try_cell_size(Stage *stage, double size) {
    const double columns = floor((stage->extent.right - stage->extent.left) / size) + 1;
    const double rows = floor((stage->extent.bottom - stage->extent.top) / size) + 1;
    if (columns * rows > GRID_BUDGET)
        return -1;
    stage->grid = (BlockGrid){.cells_per_px = 1 / size, .columns = (int)columns, .rows = (int)rows};
    int64_t entries = 0;
    for (int i = 0; i < stage->block_count; i++) {
        const Cells cells = cells_of(stage, stage->blocks[i].box);
        entries += (int64_t)(cells.right - cells.left + 1) * (cells.bottom - cells.top + 1);
    }
    const int64_t budget = GRID_BUDGET + (int64_t)ENTRIES_PER_BLOCK * stage->block_count;
    return entries <= budget ? (int)entries : -1;
}

// A counting sort of the blocks by cell: one pass to count, and one to place.
void stage_finish(Stage *stage) {
    BlockGrid *grid = &stage->grid;
    free(grid->starts);
    free(grid->entries);
    int entries = -1;
    for (int64_t size = SMALLEST_CELL; entries < 0; size *= 2)
        entries = try_cell_size(stage, (double)size);
    const int cell_count = grid->columns * grid->rows;
    grid->starts = memory_zeroed(((size_t)cell_count + 1) * sizeof(int));
    grid->entries = memory_zeroed(((size_t)entries + 1) * sizeof(int));
    for (int i = 0; i < stage->block_count; i++) {
        const Cells cells = cells_of(stage, stage->blocks[i].box);
        for (int row = cells.top; row <= cells.bottom; row++)
            for (int column = cells.left; column <= cells.right; column++)
                grid->starts[row * grid->columns + column]++;
    }
    for (int i = 1; i <= cell_count; i++)
        grid->starts[i] += grid->starts[i - 1];
    for (int i = stage->block_count - 1; i >= 0; i--) {
        const Cells cells = cells_of(stage, stage->blocks[i].box);
        for (int row = cells.top; row <= cells.bottom; row++)
            for (int column = cells.left; column <= cells.right; column++)
                grid->entries[--grid->starts[row * grid->columns + column]] = i;
    }
}

void stage_copy(Stage *to, const Stage *from) {
    if (!from->bounded) {
        stage_free(to);
        to->rules = from->rules;
        return;
    }
    stage_start(to, from->extent);
    memcpy(to->bounds, from->bounds, sizeof to->bounds);
    to->rules = from->rules;
    for (int i = 0; i < from->block_count; i++)
        stage_add(to, from->blocks[i]);
    stage_finish(to);
}

BlockCursor stage_near(const Stage *stage, SrRect area) {
    if (stage->block_count == 0)
        return (BlockCursor){.stage = stage}; // already past its last cell
    const Cells cells = cells_of(stage, area);
    return (BlockCursor){.stage = stage,
                         .area = area,
                         .first_column = cells.left,
                         .last_column = cells.right,
                         .first_row = cells.top,
                         .last_row = cells.bottom,
                         .column = cells.left - 1,
                         .row = cells.top};
}

static bool enter_next_cell(BlockCursor *cursor) {
    if (cursor->column < cursor->last_column) {
        cursor->column++;
    } else if (cursor->row < cursor->last_row) {
        cursor->column = cursor->first_column;
        cursor->row++;
    } else {
        return false;
    }
    const BlockGrid *grid = &cursor->stage->grid;
    const int *start = &grid->starts[cursor->row * grid->columns + cursor->column];
    cursor->entry = start[0];
    cursor->end = start[1];
    return true;
}

// A block that is in several of the cursor's cells is given in the first of them only.
static bool is_first_cell_of(const BlockCursor *cursor, const SrRect *box) {
    const Stage *stage = cursor->stage;
    return (cursor->column == cursor->first_column ||
            cursor->column == column_of(stage, box->left)) &&
           (cursor->row == cursor->first_row || cursor->row == row_of(stage, box->top));
}

const Block *stage_next(BlockCursor *cursor) {
    const Stage *stage = cursor->stage;
    const SrRect *area = &cursor->area;
    do {
        while (cursor->entry < cursor->end) {
            const Block *block = &stage->blocks[stage->grid.entries[cursor->entry++]];
            const SrRect *box = &block->box;
            if (box->left <= area->right && box->right >= area->left && box->top <= area->bottom &&
                box->bottom >= area->top && is_first_cell_of(cursor, box))
                return block;
        }
    } while (enter_next_cell(cursor));
    return NULL;
}

static double wrapped(double value, double size) {
    return value - floor(value / size) * size;
}

SrVec stage_place(const Stage *stage, SrVec feet, SrView view) {
    if (stage->bounded)
        return feet;
    const double y = LAB_FLOOR_Y + feet.y;
    return (SrVec){wrapped(LAB_START_X + feet.x, STAGE_WIDTH),
                   view == SR_VIEW_TOP ? wrapped(y, STAGE_HEIGHT) : y};
}

SrRect stage_extent(const Stage *stage) {
    return stage->bounded ? stage->extent : (SrRect){0, 0, STAGE_WIDTH, STAGE_HEIGHT};
}

static double window_start(double middle, double size, double low, double high) {
    if (high - low <= size)
        return (low + high - size) / 2;
    return clamp(middle - size / 2, low, high - size);
}

SrVec stage_screenful(const Stage *stage, SrVec point) {
    const SrRect extent = stage_extent(stage);
    return (SrVec){window_start(point.x, STAGE_WIDTH, extent.left, extent.right),
                   window_start(point.y, STAGE_HEIGHT, extent.top, extent.bottom)};
}
