// Makes the level of a map whose kinds have their roles.
#include "formats/preset_list.h"
#include "formats/value.h"
#include "level/reader.h"
#include "sim/reach.h"

static const SrParam SPRING_SPEED = {
    .key = "speed", .type = SR_REAL, .min = 0.1, .max = 96, .unit = "px/t"};
enum { USUAL_SPRING_SPEED = 10 }; // px a tick

typedef struct {
    Reading *reading;
    Map *map;
    Block held; // the latest tile's box, which the next may lengthen
    bool has_start;
} Building;

// A layer that is not ground and has a grip is a coating.
static bool block_kind_of(const Map *map, const Piece *piece, BlockKind *block) {
    const Role role = piece->kind == NO_KIND ? ROLE_START : map->kinds[piece->kind].role;
    *block = role == ROLE_NOTHING  ? BLOCK_SURFACE
             : role == ROLE_ONEWAY ? BLOCK_ONE_WAY
             : role == ROLE_HAZARD ? BLOCK_HAZARD
                                   : BLOCK_SOLID;
    return !role_is_place(role) && (role != ROLE_NOTHING || piece->grip != 1);
}

static bool is_upright_box(const SrVec *points, int count) {
    const SrVec *p = points;
    return count == 4 &&
           ((p[0].y == p[1].y && p[1].x == p[2].x && p[2].y == p[3].y && p[3].x == p[0].x) ||
            (p[0].x == p[1].x && p[1].y == p[2].y && p[2].x == p[3].x && p[3].y == p[0].y));
}

static SrRect box_between(SrVec a, SrVec b) {
    return (SrRect){lesser(a.x, b.x), lesser(a.y, b.y), greater(a.x, b.x), greater(a.y, b.y)};
}

static void add_box(Building *building, Block block, bool is_tile) {
    Block *held = &building->held;
    if (is_tile && held->kind == block.kind && held->grip == block.grip &&
        held->box.right == block.box.left && held->box.top == block.box.top &&
        held->box.bottom == block.box.bottom) {
        held->box.right = block.box.right;
        return;
    }
    stage_add(&building->map->level.stage, *held);
    *held = block;
}

// A polygon is cut into upright strips, and each strip has a part for every time it doubles back.
static size_t parts_for(const SrVec *points, int count, const Transform *place) {
    enum { USUAL_SHARE = 8 }; // of the turns that one strip crosses, as a divisor
    size_t turns = 0;
    double heading = 0;
    for (int i = 1; i < count; i++) {
        const double step =
            sign(transform_point(place, points[i]).x - transform_point(place, points[i - 1]).x);
        turns += step * heading < 0;
        heading = step != 0 ? step : heading;
    }
    return (size_t)max_int(count - 3, 1) + (size_t)count * turns / USUAL_SHARE;
}

// `points` are the piece's own, and `place` puts them in the level.
static void add_shape(Building *building, const Piece *piece, const Transform *place,
                      const SrVec *points, Contour outline, BlockKind kind) {
    Stage *stage = &building->map->level.stage;
    const int count = outline.count;
    if (!spend(building->reading, SPENT_BLOCKS, parts_for(points, count, place)))
        return;
    SrVec *placed = memory_zeroed((size_t)count * sizeof *placed);
    for (int i = 0; i < count; i++) {
        placed[i] = transform_point(place, points[i]);
        if (!(fabs(placed[i].x) + fabs(placed[i].y) <= STAGE_FURTHEST))
            refuse(building->reading, NULL,
                   "it lies beyond the limit of 100,000,000 px from the origin");
    }
    if (building->reading->failed) {
        free(placed);
        return;
    }
    if (outline.is_line) {
        for (int i = 0; i + 1 < count; i++)
            stage_add_line(stage, placed[i], placed[i + 1], kind, piece->grip);
    } else if (is_upright_box(placed, count)) {
        add_box(
            building,
            (Block){.box = box_between(placed[0], placed[2]), .kind = kind, .grip = piece->grip},
            building->map->kinds[piece->kind].make == MADE_OF_TILES);
    } else {
        stage_add_polygon(stage, placed, count, kind, piece->grip);
    }
    free(placed);
}

static const SrVec SQUARE[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};

static void add_ground(void *user, const Piece *piece, const Transform *place) {
    static const SrVec RISING[] = {{0, 1}, {1, 0}, {1, 1}};
    static const SrVec FALLING[] = {{0, 0}, {1, 1}, {0, 1}};
    Building *building = user;
    const Map *map = building->map;
    BlockKind block = BLOCK_SOLID;
    if (!block_kind_of(map, piece, &block))
        return;
    const Kind *kind = &map->kinds[piece->kind];
    const Transform frame = transform_within(place, piece->frame);
    if (kind->role == ROLE_SLOPE_UP || kind->role == ROLE_SLOPE_DOWN) {
        add_shape(building, piece, &frame, kind->role == ROLE_SLOPE_UP ? RISING : FALLING,
                  (Contour){.count = 3}, block);
        return;
    }
    if (piece->outline_count == 0)
        add_shape(building, piece, &frame, SQUARE, (Contour){.count = 4}, block);
    for (int i = 0; i < piece->outline_count; i++) {
        const Contour outline = map->outlines[piece->first_outline + i];
        add_shape(building, piece, place, map->points + outline.first, outline,
                  outline.is_one_way && block == BLOCK_SOLID ? BLOCK_ONE_WAY : block);
    }
}

// Whether it is an upright box just the size of a cell, and so can be merged with its neighbours.
static bool fills_cell(const Map *map, const Piece *piece, SrVec cell) {
    const Role role = map->kinds[piece->kind].role;
    SrRect box = transform_box(&piece->frame, UNIT_SQUARE);
    if (piece->outline_count > 0) {
        const Contour *outline = &map->outlines[piece->first_outline];
        const SrVec *points = map->points + outline->first;
        if (piece->outline_count > 1 || outline->is_line || outline->is_one_way ||
            !is_upright_box(points, outline->count))
            return false;
        box = box_between(points[0], points[2]);
    }
    return role != ROLE_SLOPE_UP && role != ROLE_SLOPE_DOWN && box.left == 0 && box.top == 0 &&
           box.right == cell.x && box.bottom == cell.y;
}

// Whole cells of one kind and grip are merged, in a pass for each. `sorts` has each cell's pass.
static void add_grid_ground(Building *building, const Grid *grid) {
    enum { MOST_PASSES = 16 };
    const Map *map = building->map;
    const Transform *place = &grid->place;
    const bool is_upright =
        place->across.x > 0 && place->down.y > 0 && place->across.y == 0 && place->down.x == 0;
    const int count = grid->columns * grid->rows;
    uint8_t *sorts = memory_zeroed(2 * (size_t)count + 1);
    Block passes[MOST_PASSES];
    int pass_count = 0;
    for (int i = 0; i < count && !building->reading->failed; i++) {
        const Piece *piece = grid->cells[i] ? &map->pieces[grid->cells[i] - 1] : NULL;
        BlockKind kind = BLOCK_SOLID;
        if (!piece || !block_kind_of(map, piece, &kind))
            continue;
        int pass = 0;
        while (pass < pass_count && (passes[pass].kind != kind || passes[pass].grip != piece->grip))
            pass++;
        if (is_upright && pass < MOST_PASSES && fills_cell(map, piece, grid->cell)) {
            passes[pass] = (Block){.kind = kind, .grip = piece->grip};
            pass_count = max_int(pass_count, pass + 1);
            sorts[i] = (uint8_t)(pass + 1);
        } else {
            const Transform cell = grid_cell_place(grid, i % grid->columns, i / grid->columns);
            add_ground(building, piece, &cell);
        }
    }
    const Tiles tiles = {sorts + count,
                         grid->columns,
                         grid->rows,
                         grid_cell_place(grid, 0, 0).origin,
                         {grid->cell.x * place->across.x, grid->cell.y * place->down.y}};
    for (int pass = 0; pass < pass_count; pass++) {
        for (int i = 0; i < count; i++)
            sorts[count + i] = sorts[i] == pass + 1;
        stage_add_tiles(&building->map->level.stage, &tiles, passes[pass].kind, passes[pass].grip);
    }
    free(sorts);
}

static void refuse_property(Reading *reading, const Property *property, const Error *cause) {
    refuse(reading, &(Node){.file = property->file, .line = property->line}, "%s", cause->message);
}

static bool set_emitter_value(Emitter *emitter, const Property *property, Units units,
                              Error *error) {
    char section[sizeof "enemy."];
    FORMAT(section, "%s", property->name);
    if (!text_equal_any_case(section, "enemy.") && !text_equal_any_case(section, "spawn."))
        return true;
    const SrParam *param = value_find(property->name, error);
    double value = 0;
    if (!param || !value_read(param, property->value, units, &value, error))
        return false;
    if (!emitter_can_set(param))
        return FAIL(error, "%s does not apply to an emitter; move the object instead", param->key);
    emitter_set(emitter, param, value);
    return true;
}

static void add_emitter(Reading *reading, SrRect box, const Properties *properties) {
    Map *map = reading->map;
    Emitter emitter = {.at = {(box.left + box.right) / 2, (box.top + box.bottom) / 2}};
    const Property *preset = properties_find(properties, "preset");
    Error cause;
    if (preset && *preset->value &&
        !preset_give_to_emitter(&emitter, preset->file, preset->value, reading->folders,
                                &map->files, &cause))
        refuse_property(reading, preset, &cause);
    for (int i = properties->count - 1; i >= 0; i--) // so that the first is the last word
        if (!set_emitter_value(&emitter, &properties->items[i],
                               (Units){UNITS_PX_TICKS, map->level.tile.x}, &cause))
            refuse_property(reading, &properties->items[i], &cause);
    // A derived value that cannot be had, such as a wave too tall for its period, is only a
    // warning: the emitter may follow a tuning in which it can.
    const SrParams defaults = sr_params_default();
    for (const Override *it = emitter.overrides; it < emitter.overrides + emitter.override_count;
         it++) {
        SrParams params = emitter_params(&emitter, &defaults);
        const Property *property = properties_find(properties, it->param->key);
        if (property && it->param->read && !value_set(&params, it->param, it->value, &cause))
            warn(reading, &(Node){.file = property->file, .line = property->line}, "%s",
                 cause.message);
    }
    if (!level_add_emitter(&map->level, &emitter))
        refuse(reading, NULL, "more than the limit of %d emitters", MAX_EMITTERS);
}

static void add_spring(Reading *reading, Kind *kind, SrRect box, const Properties *properties) {
    const Units units = {UNITS_PX_TICKS, reading->map->level.tile.x};
    const Property *speed = properties_find(properties, "speed");
    const Property *direction = properties_find(properties, "direction");
    double px_a_tick = USUAL_SPRING_SPEED;
    double degrees = 90;
    Error cause;
    if (!speed)
        kind->left_out = "it has no speed property and so gives 600 px/s";
    else if (!value_read(&SPRING_SPEED, speed->value, units, &px_a_tick, &cause))
        refuse_property(reading, speed, &cause);
    if (direction && !value_read(value_find("enemy.direction", &cause), direction->value, units,
                                 &degrees, &cause))
        refuse_property(reading, direction, &cause);
    level_add_spring(&reading->map->level, box, degrees, px_a_tick);
}

static void add_place(Building *building, const Piece *piece, SrRect box) {
    Reading *reading = building->reading;
    const Properties *properties = &piece->properties;
    Level *level = &building->map->level;
    Kind *kind = piece->kind == NO_KIND ? NULL : &building->map->kinds[piece->kind];
    if (!kind || !role_is_place(kind->role) || !spend(reading, SPENT_BLOCKS, 1))
        return;
    if (kind->role == ROLE_START && !building->has_start) {
        building->has_start = true;
        level->start = (SrVec){(box.left + box.right) / 2, box.bottom};
    } else if (kind->role == ROLE_GOAL) {
        level_add_goal(level, box);
    } else if (kind->role == ROLE_RUNE) {
        level_add_rune(level, box);
    } else if (kind->role == ROLE_SPRING) {
        add_spring(reading, kind, box, properties);
    } else if (kind->role == ROLE_EMITTER) {
        add_emitter(reading, box, properties);
    }
}

static void add_places(Building *building) {
    Map *map = building->map;
    for (MapObject *it = map->objects; it < map->objects + map->object_count; it++) {
        const Piece *piece = &map->pieces[it->piece];
        it->role = piece->kind == NO_KIND ? ROLE_NOTHING : map->kinds[piece->kind].role;
        add_place(building, piece, it->box);
    }
    for (const Grid *grid = map->grids; grid < map->grids + map->grid_count; grid++)
        for (int i = 0; i < grid->columns * grid->rows; i++) {
            const Piece *piece = grid->cells[i] ? &map->pieces[grid->cells[i] - 1] : NULL;
            if (!piece || piece->kind == NO_KIND || !role_is_place(map->kinds[piece->kind].role))
                continue;
            const Transform cell = grid_cell_place(grid, i % grid->columns, i / grid->columns);
            const Transform frame = transform_within(&cell, piece->frame);
            add_place(building, piece, transform_box(&frame, UNIT_SQUARE));
        }
}

// Of ledges as far left, the lowest. One with the head inside the map comes before any without.
static SrVec leftmost_floor(const Level *level, SrPlayerParams body) {
    const SrRect extent = level->stage.extent;
    body.view = SR_VIEW_SIDE;
    Ledges ledges = {0};
    ledges_find(&ledges, &level->stage, &body);
    const Ledge *best = NULL;
    for (int i = ledges.count - 1; i >= 0; i--) {
        const Ledge *ledge = &ledges.items[i];
        const bool has_room = ledge->y - body.height >= extent.top;
        if (!best || (ledge->left < best->left && has_room))
            best = ledge;
    }
    const double inset = greater(body.width, level->tile.x) / 2;
    SrVec start = {extent.left + inset, extent.top};
    if (best) {
        const double x = lesser(best->left + inset, (best->left + best->right) / 2);
        start = (SrVec){clamp(x, best->first_x, best->last_x), best->y};
    }
    ledges_free(&ledges);
    return start;
}

static bool is_doubtful(const Map *map, const Piece *piece) {
    return piece->kind != NO_KIND && map->kinds[piece->kind].is_doubtful;
}

// A map with no size of its own is as large as what is in it, with room round each place.
static void widen_bounds(Reading *reading) {
    const Map *map = reading->map;
    const SrVec tile = map->level.tile;
    BlockKind block = BLOCK_SOLID;
    for (const MapObject *it = map->objects; it < map->objects + map->object_count; it++)
        if (block_kind_of(map, &map->pieces[it->piece], &block) ||
            is_doubtful(map, &map->pieces[it->piece]))
            reading->bounds = box_widened(reading->bounds, it->box);
    for (const MapObject *it = map->objects; it < map->objects + map->object_count; it++) {
        const int kind = map->pieces[it->piece].kind;
        const SrRect box = it->box;
        const SrRect all = reading->bounds;
        const bool inside = box.left >= all.left && box.right <= all.right && box.top >= all.top &&
                            box.bottom <= all.bottom;
        if (!inside && (kind == NO_KIND || role_is_place(map->kinds[kind].role)))
            reading->bounds = box_widened(
                all, (SrRect){box.left - tile.x, box.top - tile.y, box.right + tile.x, box.bottom});
    }
}

static void check_inside(Reading *reading, const char *what, SrVec at) {
    const SrRect box = reading->bounds;
    if (at.x < box.left || at.x > box.right || at.y > box.bottom)
        refuse(reading, NULL, "the %s at %g,%g is outside the level, which is from %g,%g to %g,%g",
               what, at.x, at.y, box.left, box.top, box.right, box.bottom);
}

void build_level(Reading *reading, const LevelRequest *request) {
    Map *map = reading->map;
    Level *level = &map->level;
    const Choices *choices = &map->choices;
    Building building = {.reading = reading, .map = map};
    if (reading->is_endless)
        widen_bounds(reading);
    if (!(reading->bounds.left < reading->bounds.right))
        refuse(reading, NULL, "the map is empty");
    if (request->start)
        check_inside(reading, "start", choices->start);
    if (request->goal)
        check_inside(reading, "goal", choices->goal);
    if (reading->failed)
        return;
    stage_start(&level->stage, reading->bounds);
    for (int i = 0; i < map->grid_count; i++)
        add_grid_ground(&building, &map->grids[i]);
    for (int i = 0; i < map->object_count; i++)
        add_ground(&building, &map->pieces[map->objects[i].piece], &NO_TRANSFORM);
    stage_add(&level->stage, building.held);
    add_places(&building);
    stage_finish(&level->stage);
    if (choices->has_goal)
        level_add_goal(level, box_between(choices->goal, choices->goal));
    if (choices->has_start)
        level->start = choices->start;
    else if (!building.has_start && !reading->failed)
        level->start = leftmost_floor(level, *reading->body);
    if (level->stage.block_count == 0 && map_doubts(map) == 0)
        warn(reading, NULL, "there is nothing to stand on");
}
