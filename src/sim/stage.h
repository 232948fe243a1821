// The ground that bodies move over, in the Lab and in Play: blocks of a few kinds, with a grid that
// finds those near a place at a cost that does not grow with the stage. sim/body.h moves on it.
//
// All zeros is the Lab's flat, endless floor. For any other: stage_start(), then stage_add() and
// its like, then stage_finish(). A stage owns its blocks, until stage_free().
#pragma once

#include <sinerun/sinerun.h>

#include <stdint.h>

// One screenful, in px: the size of the Arena, and the part of any stage that formations fill.
enum { STAGE_WIDTH = 640, STAGE_HEIGHT = 360 };

// No edge of a stage or a block is further from the origin, in px.
#define STAGE_FURTHEST 1e9

typedef enum {
    BLOCK_SOLID,
    BLOCK_ONE_WAY, // solid from above only
    BLOCK_HAZARD,
    BLOCK_SURFACE, // stops nothing, and only has a grip: ice painted on the ground
    BLOCK_SPRING,  // stops nothing, and pushes a body that enters it
    BLOCK_KINDS,
} BlockKind;

typedef struct {
    SrRect box;
    BlockKind kind;
    double grip; // scales drive and braking on it; 1 is ordinary
    SrSlant slant;
    SrVec push; // a spring's, in px a tick
} Block;

static inline SrSolid block_solid(const Block *block) {
    return (SrSolid){block->box, block->kind == BLOCK_ONE_WAY, block->slant};
}

static inline bool block_bars(const Block *block) {
    return block->kind == BLOCK_SOLID || block->kind == BLOCK_HAZARD;
}

static inline bool block_is_slanted(const Block *block) {
    return block->slant.top != 0 || block->slant.bottom != 0;
}

// Clockwise from the top left.
typedef struct {
    SrVec at[4];
} Corners;

Corners block_corners(const Block *block);

static inline bool block_is_ground(const Block *block) {
    return block->kind == BLOCK_SOLID || block->kind == BLOCK_ONE_WAY;
}

// Today's, or those of the replay format of that number. docs/replays.md lists the differences.
typedef enum { RULES_NOW, RULES_1, RULES_2 } Rules;

// Cell i holds blocks[entries[k]] for k from starts[i] up to starts[i + 1].
typedef struct {
    double cells_per_px;
    int columns, rows;
    int *starts, *entries;
} BlockGrid;

typedef struct {
    bool bounded;     // false for the flat floor
    SrRect extent;    // what there is to see. In side view, below it is a pit
    SrRect bounds[2]; // for each SrView, what the body stays inside
    Rules rules;
    Block *blocks;
    int block_count, block_capacity;
    bool has[BLOCK_KINDS], has_grip;
    BlockGrid grid;
} Stage;

// One layer of a map.
typedef struct {
    const uint8_t *filled; // row by row from the top; 0 is empty
    int columns, rows;
    SrVec corner, tile; // the top left, and a tile's size, in px
} Tiles;

// `stage` is zeroed or has been used. Its sides are walls, and in top view so are the other two.
void stage_start(Stage *stage, SrRect extent);

// A block with no area is left out, unless it is a one-way line.
void stage_add(Stage *stage, Block block);

// Any polygon, concave too, as a row of blocks. Where it crosses itself, even and odd decide.
void stage_add_polygon(Stage *stage, const SrVec *points, int count, BlockKind kind, double grip);

// One stroke of a polyline.
void stage_add_line(Stage *stage, SrVec from, SrVec to, BlockKind kind, double grip);

// Adds the filled tiles, merged into few blocks.
void stage_add_tiles(Stage *stage, const Tiles *tiles, BlockKind kind, double grip);
void stage_finish(Stage *stage);

// `to` is zeroed or has been used.
void stage_copy(Stage *to, const Stage *from);
void stage_free(Stage *stage);

typedef struct {
    const Stage *stage;
    SrRect area;
    int first_column, last_column, first_row, last_row;
    int column, row, entry, end;
} BlockCursor;

// Every block that overlaps or touches `area`, once each:
//     BlockCursor near = stage_near(stage, area);
//     for (const Block *block; (block = stage_next(&near));)
BlockCursor stage_near(const Stage *stage, SrRect area);
const Block *stage_next(BlockCursor *cursor);

// The flat floor is at y = 0 and has no ends. It is shown, and meets enemies, on one screenful
// whose edges wrap, with its origin here.
enum { LAB_START_X = 128, LAB_FLOOR_Y = 304 };

// Where a body's feet are among the enemies: `feet` itself, but for the flat floor.
SrVec stage_place(const Stage *stage, SrVec feet, SrView view);
SrRect stage_extent(const Stage *stage);

// The top left of the screenful that is centred on `point`, as nearly as the extent allows.
SrVec stage_screenful(const Stage *stage, SrVec point);
