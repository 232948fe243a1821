// The description of a map, as the readers fill it in.
#include "level/reader.h"

// Written so that what is not a number fails too.
static void check_place(Reading *reading, SrRect box) {
    if (!(box.left >= -MAX_MAP_PX && box.top >= -MAX_MAP_PX && box.right <= MAX_MAP_PX &&
          box.bottom <= MAX_MAP_PX))
        refuse(reading, reading->at, "it lies beyond the limit of 100,000,000 px from the origin");
}

// Adds an item to one of the map's lists.
#define APPEND(map, list, item)                                                                    \
    ((map)->list##s =                                                                              \
         memory_grow((map)->list##s, (map)->list##_count, &(map)->list##_capacity, sizeof(item)),  \
     (map)->list##s[(map)->list##_count++] = (item))

// It is shown in menus and on lines of output.
static const char *keep_name(Reading *reading, const char *name) {
    char *kept = pool_copy(&reading->map->pool, name, (size_t)min_int((int)strlen(name), 200));
    text_make_printable(kept);
    return kept;
}

int add_layer(Reading *reading, Layer layer) {
    Map *map = reading->map;
    if (map->layer_count > 0 && !spend(reading, SPENT_LAYERS, 1))
        return 0;
    layer.name = keep_name(reading, layer.name);
    APPEND(map, layer, layer);
    return map->layer_count - 1;
}

void start_description(Reading *reading) {
    Map *map = reading->map;
    map->kinds = memory_grow(NULL, 0, &map->kind_capacity, sizeof *map->kinds);
    map->pieces = memory_grow(NULL, 0, &map->piece_capacity, sizeof *map->pieces);
    map->grids = memory_grow(NULL, 0, &map->grid_capacity, sizeof *map->grids);
    map->objects = memory_grow(NULL, 0, &map->object_capacity, sizeof *map->objects);
    add_layer(reading, (Layer){.name = ""});
}

int add_kind(Reading *reading, Kind kind) {
    const uint64_t facts[] = {(uint64_t)kind.layer, kind.make,   kind.said.role, !kind.said.why,
                              kind.others,          !kind.doubt, !kind.left_out};
    uint64_t key = hash_text(0, kind.name);
    for (int i = 0; i < COUNT_OF(facts); i++)
        key = hash_mix(key, facts[i]);
    struct Slot *slot = index_slot(&reading->index, key);
    if (!slot->number && spend(reading, SPENT_KINDS, 1)) {
        kind.name = keep_name(reading, kind.name);
        APPEND(reading->map, kind, kind);
        slot->number = (uint32_t)reading->map->kind_count;
    }
    return (int)slot->number - 1;
}

void add_point(Reading *reading, SrVec point) {
    if (spend(reading, SPENT_POINTS, 1))
        APPEND(reading->map, point, point);
}

void end_outline(Reading *reading, const Transform *place, bool is_line, bool is_one_way) {
    Map *map = reading->map;
    const Contour *last = map->outline_count ? &map->outlines[map->outline_count - 1] : NULL;
    const int first = last ? last->first + last->count : 0;
    for (int i = first; i < map->point_count; i++) {
        const SrVec at = map->points[i] = transform_point(place, map->points[i]);
        check_place(reading, (SrRect){at.x, at.y, at.x, at.y});
    }
    const Contour outline = {first, map->point_count - first, is_line, is_one_way};
    if (outline.count > 0)
        APPEND(map, outline, outline);
}

void add_corners(Reading *reading, SrRect box) {
    add_point(reading, (SrVec){box.left, box.top});
    add_point(reading, (SrVec){box.right, box.top});
    add_point(reading, (SrVec){box.right, box.bottom});
    add_point(reading, (SrVec){box.left, box.bottom});
}

// With sqrt(r) * 1.3 sides to a quarter, none is more than 0.2 px inside a circle of radius r.
void add_rounded(Reading *reading, SrRect box, SrVec radius) {
    const int sides = (int)clamp(ceil(1.3 * sqrt(greater(greater(radius.x, radius.y), 0))), 3, 64);
    const SrVec centres[] = {{box.right - radius.x, box.bottom - radius.y},
                             {box.left + radius.x, box.bottom - radius.y},
                             {box.left + radius.x, box.top + radius.y},
                             {box.right - radius.x, box.top + radius.y}};
    for (int quarter = 0; quarter < 4; quarter++) {
        const SrVec centre = centres[quarter];
        const SrVec next = centres[(quarter + 1) % 4];
        const bool has_straight = fabs(next.x - centre.x) + fabs(next.y - centre.y) > 1e-6;
        for (int i = 0; i < sides + has_straight; i++) {
            const double degrees = 90.0 * (quarter * sides + i) / sides;
            add_point(reading, (SrVec){centre.x + radius.x * sr_cos_deg(degrees),
                                       centre.y + radius.y * sr_sin_deg(degrees)});
        }
    }
}

SrRect new_outlines_box(const Reading *reading) {
    const Map *map = reading->map;
    if (reading->first_new_outline == map->outline_count)
        return (SrRect){0};
    const SrVec *point = &map->points[map->outlines[reading->first_new_outline].first];
    SrRect box = {point->x, point->y, point->x, point->y};
    for (; point < map->points + map->point_count; point++)
        box = box_with(box, *point);
    return box;
}

uint32_t add_piece(Reading *reading, Piece piece) {
    Map *map = reading->map;
    piece.first_outline = reading->first_new_outline;
    piece.outline_count = map->outline_count - piece.first_outline;
    SrRect box = transform_box(&piece.frame, UNIT_SQUARE);
    if (piece.outline_count > 0 && box.left == box.right && box.top == box.bottom) {
        box = new_outlines_box(reading);
        piece.frame = frame_of(box);
    }
    reading->first_new_outline = map->outline_count;
    check_place(reading, box);
    if (!spend(reading, SPENT_THINGS, 1))
        return 0;
    piece.label = keep_name(reading, piece.label ? piece.label : "");
    APPEND(map, piece, piece);
    return (uint32_t)map->piece_count;
}

void add_object(Reading *reading, Piece piece, MapObject object) {
    Map *map = reading->map;
    piece.label = object.name;
    object.piece = (int)add_piece(reading, piece) - 1;
    if (reading->failed)
        return;
    object.properties = piece.properties;
    object.name = map->pieces[object.piece].label;
    object.class_name = keep(reading, "%.200s", object.class_name ? object.class_name : "");
    object.box = transform_box(&map->pieces[object.piece].frame, UNIT_SQUARE);
    APPEND(map, object, object);
}

static void check_size(Reading *reading, double columns, double rows) {
    if (columns * rows > MAX_MAP_TILES)
        refuse(reading, reading->at, "%.0f x %.0f tiles is over the limit of 4,000,000", columns,
               rows);
}

void set_size(Reading *reading, double columns, double rows, SrVec tile) {
    reading->map->level.tile = tile;
    reading->bounds = (SrRect){0, 0, columns * tile.x, rows * tile.y};
    check_size(reading, columns, rows);
    check_place(reading, reading->bounds);
}

Grid *add_grid(Reading *reading, Grid grid) {
    Map *map = reading->map;
    const SrRect box =
        transform_box(&grid.place, (SrRect){grid.left * grid.cell.x, grid.top * grid.cell.y,
                                            ((double)grid.left + grid.columns) * grid.cell.x,
                                            ((double)grid.top + grid.rows) * grid.cell.y});
    const size_t cells = (size_t)grid.columns * (size_t)grid.rows;
    check_size(reading, grid.columns, grid.rows);
    check_place(reading, box);
    if (reading->is_endless) {
        const SrRect all = reading->bounds = box_widened(reading->bounds, box);
        if (!reading->is_exact) // where the layers need not share a size of tile
            check_size(reading, (all.right - all.left) / grid.cell.x,
                       (all.bottom - all.top) / grid.cell.y);
    }
    if (!spend(reading, SPENT_CELLS, cells))
        return NULL;
    grid.cells = pool_take(&map->pool, cells * sizeof *grid.cells);
    APPEND(map, grid, grid);
    return &map->grids[map->grid_count - 1];
}

void fill_grid(Reading *reading, Grid *grid, int layer, uint32_t mask, TileAdder *add, void *user) {
    for (int i = 0; i < grid->columns * grid->rows && !reading->failed; i++) {
        const uint32_t number = grid->cells[i];
        const uint64_t key = (uint64_t)layer << 32 | number;
        grid->cells[i] = number & mask ? index_slot(&reading->index, key)->number : 0;
        if (number & mask && !grid->cells[i]) {
            grid->cells[i] = add(user, number);
            index_slot(&reading->index, key)->number = grid->cells[i];
        }
    }
}

void add_property(Reading *reading, const Node *node, const char *name, const char *value) {
    if (!spend(reading, SPENT_THINGS, 1))
        return;
    struct Slot *file = index_slot(&reading->index, hash_mix((uintptr_t)node->file, 0));
    if (!file->pointer)
        file->pointer = pool_copy(&reading->map->pool, node->file, strlen(node->file));
    reading->properties = memory_grow(reading->properties, reading->property_count,
                                      &reading->property_capacity, sizeof(Property));
    reading->properties[reading->property_count++] = (Property){
        keep(reading, "%.200s", name), keep(reading, "%s", value), file->pointer, node->line};
}

Properties end_properties(Reading *reading) {
    const size_t size = (size_t)reading->property_count * sizeof(Property);
    Properties properties = {.count = reading->property_count};
    if (size > 0)
        properties.items = memcpy(pool_take(&reading->map->pool, size), reading->properties, size);
    reading->property_count = 0;
    return properties;
}

const Property *properties_find(const Properties *properties, const char *name) {
    for (int i = 0; i < properties->count; i++)
        if (text_equal_any_case(properties->items[i].name, name))
            return &properties->items[i];
    return NULL;
}

const char *properties_get(const Properties *properties, const char *name, const char *otherwise) {
    const Property *property = properties_find(properties, name);
    return property ? property->value : otherwise;
}

Transform grid_cell_place(const Grid *grid, int column, int row) {
    const SrVec corner = {(grid->left + column) * grid->cell.x, (grid->top + row) * grid->cell.y};
    return (Transform){grid->place.across, grid->place.down, transform_point(&grid->place, corner)};
}

// A tile may be larger than its cell, so the cells just beyond the area are visited too.
static void visit_grid(const Map *map, const Grid *grid, SrRect area, PieceVisitor *visit,
                       void *user) {
    enum { MARGIN = 4 };
    const Transform back = transform_inverse(&grid->place);
    const SrRect seen = transform_box(&back, area);
    const int left = (int)clamp(seen.left / grid->cell.x - grid->left - MARGIN, 0, grid->columns);
    const int right = (int)clamp(seen.right / grid->cell.x - grid->left + MARGIN, 0, grid->columns);
    const int top = (int)clamp(seen.top / grid->cell.y - grid->top - MARGIN, 0, grid->rows);
    const int bottom = (int)clamp(seen.bottom / grid->cell.y - grid->top + MARGIN, 0, grid->rows);

    for (int row = top; row < bottom; row++)
        for (int column = left; column < right; column++) {
            const uint32_t cell = grid->cells[row * grid->columns + column];
            if (!cell)
                continue;
            const Transform place = grid_cell_place(grid, column, row);
            visit(user, &map->pieces[cell - 1], &place);
        }
}

void map_visit(const Map *map, SrRect area, PieceVisitor *visit, void *user) {
    for (int i = 0; i < map->grid_count; i++)
        visit_grid(map, &map->grids[i], area, visit, user);
    for (int i = 0; i < map->object_count; i++) {
        const SrRect box = map->objects[i].box;
        if (box.left <= area.right && box.right >= area.left && box.top <= area.bottom &&
            box.bottom >= area.top)
            visit(user, &map->pieces[map->objects[i].piece], &NO_TRANSFORM);
    }
}

void name_list_add(NameList *list, const char *name) {
    const size_t size = strlen(name) + 1;
    list->names = memory_grow(list->names, list->count, &list->capacity, sizeof name);
    list->names[list->count++] = memcpy(memory_zeroed(size), name, size);
}

bool name_list_has(const NameList *list, const char *name) {
    for (int i = 0; i < list->count; i++)
        if (strcmp(list->names[i], name) == 0)
            return true;
    return false;
}

void name_list_free(NameList *list) {
    for (int i = 0; i < list->count; i++)
        free((void *)list->names[i]);
    free(list->names);
    *list = (NameList){0};
}

void map_free(Map *map) {
    level_free(&map->level);
    watch_list_free(&map->files);
    name_list_free(&map->choices.solids);
    name_list_free(&map->choices.roles);
    name_list_free(&map->neighbours);
    free(map->layers);
    free(map->kinds);
    free(map->pieces);
    free(map->outlines);
    free(map->points);
    free(map->grids);
    free(map->objects);
    pool_free(&map->pool);
    memset(map, 0, sizeof *map);
}
