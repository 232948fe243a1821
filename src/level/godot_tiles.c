// The cells of a Godot TileMapLayer, or of one layer of the older TileMap.
#include "level/reader.h"

// A cell is six numbers of 16 bits.
enum { CELL_X, CELL_Y, CELL_SOURCE, CELL_ATLAS_X, CELL_ATLAS_Y, CELL_ALTERNATIVE, CELL_FIELDS };
enum { CELL_BYTES = 2 * CELL_FIELDS };

// The alternative's own number is below these.
enum { FLIP_ACROSS = 1 << 12, FLIP_DOWN = 1 << 13, TRANSPOSE = 1 << 14 };

enum { MOST_PHYSICS_LAYERS = 32 };

typedef struct {
    int fields[CELL_FIELDS];
} Cell;

static Cell cell_at(const char *bytes) {
    Cell cell;
    for (int i = 0; i < CELL_FIELDS; i++, bytes += 2)
        cell.fields[i] = (int16_t)((uint8_t)bytes[0] | (uint8_t)bytes[1] << 8);
    return cell;
}

// TileMapLayer has bytes, in base64 or as a list, and TileMap has the same as 32-bit numbers.
static void read_bytes(Reading *reading, const GodotTiles *tiles, Text *bytes) {
    const char *value = node_text(tiles->holder, tiles->key, "");
    const char *at = godot_list(value);
    const size_t width =
        strncmp(value, "PackedInt32Array", strlen("PackedInt32Array")) == 0 ? 4 : 1;
    text_append(bytes, "", 0);
    if (*at == '"')
        decode_base64(reading, tiles->holder, at + 1, bytes);
    for (double number = 0; *at != '"' && next_number(reading, tiles->holder, &at, &number);) {
        const uint32_t bits = (uint32_t)(int64_t)number;
        const uint8_t word[] = {(uint8_t)bits, (uint8_t)(bits >> 8), (uint8_t)(bits >> 16),
                                (uint8_t)(bits >> 24)};
        text_append(bytes, (const char *)word, width);
    }
    if (bytes->length > 0 &&
        bytes->length % CELL_BYTES != (width == 1 ? 2 : 0)) // a version is first
        refuse(reading, tiles->holder, "%s is cut short: a cell is %d bytes", tiles->key,
               CELL_BYTES);
}

// A property of one tile, such as 3:0/1/flip_h.
typedef struct {
    char text[96];
} Key;

static Key key_of(const Cell *cell, const char *property) {
    Key key;
    FORMAT(key.text, "%d:%d/%d/%s", cell->fields[CELL_ATLAS_X], cell->fields[CELL_ATLAS_Y],
           cell->fields[CELL_ALTERNATIVE] & (FLIP_ACROSS - 1), property);
    return key;
}

typedef struct {
    Reading *reading;
    const GodotTiles *tiles;
    const Node *source;
    Cell cell;
    Transform place; // from its centre, which its polygons are about, to its cell's corner
} Tile;

// Adds the polygons that the mask sees, or only counts the solid ones. Returns how many.
static int trace_polygons(const Tile *tile, uint32_t mask, bool counts_solid_only,
                          bool keeps_one_way) {
    Reading *reading = tile->reading;
    int count = 0;
    for (int layer = 0; layer < MOST_PHYSICS_LAYERS; layer++) {
        char name[64];
        FORMAT(name, "physics_layer_%d/collision_layer", layer);
        if (!(godot_mask(tile->tiles->tile_set, name, layer == 0) & mask))
            continue;
        for (int i = 0; !reading->failed; i++) {
            FORMAT(name, "physics_layer_%d/polygon_%d/one_way", layer, i);
            const bool is_one_way = node_flag(tile->source, key_of(&tile->cell, name).text, false);
            FORMAT(name, "physics_layer_%d/polygon_%d/points", layer, i);
            const Key points = key_of(&tile->cell, name);
            if (!node_text(tile->source, points.text, NULL))
                break;
            if (!strchr(node_text(tile->source, points.text, ""), ','))
                continue;
            count += !(counts_solid_only && is_one_way);
            if (counts_solid_only)
                continue;
            godot_add_points(reading, tile->source, points.text);
            end_outline(reading, &tile->place, false, is_one_way && keeps_one_way);
        }
    }
    return count;
}

static Artwork art_of(const Tile *tile) {
    Reading *reading = tile->reading;
    const Node *source = tile->source;
    const Path path = godot_path(reading, source, node_text(source, "texture", ""));
    char name[64];
    FORMAT(name, "%d:%d/size_in_atlas", tile->cell.fields[CELL_ATLAS_X],
           tile->cell.fields[CELL_ATLAS_Y]);
    const SrVec span = godot_vector(reading, source, name, (SrVec){1, 1});
    const SrVec region = godot_vector(reading, source, "texture_region_size", (SrVec){16, 16});
    const SrVec gap = godot_vector(reading, source, "separation", (SrVec){0, 0});
    const SrVec margin = godot_vector(reading, source, "margins", (SrVec){0, 0});
    const SrVec origin =
        godot_vector(reading, source, key_of(&tile->cell, "texture_origin").text, (SrVec){0, 0});
    const SrVec at = {margin.x + tile->cell.fields[CELL_ATLAS_X] * (region.x + gap.x),
                      margin.y + tile->cell.fields[CELL_ATLAS_Y] * (region.y + gap.y)};
    const SrVec size = {span.x * (region.x + gap.x) - gap.x, span.y * (region.y + gap.y) - gap.y};
    const Transform box = transform_within(
        &tile->place,
        (Transform){{size.x, 0}, {0, size.y}, {-size.x / 2 - origin.x, -size.y / 2 - origin.y}});
    const Transform flip = flipped(node_flag(source, key_of(&tile->cell, "flip_h").text, false),
                                   node_flag(source, key_of(&tile->cell, "flip_v").text, false),
                                   node_flag(source, key_of(&tile->cell, "transpose").text, false));
    return (Artwork){*path.text ? keep(reading, "%s", path.text) : NULL,
                     {at.x, at.y, at.x + size.x, at.y + size.y},
                     transform_within(&box, flip)};
}

static uint32_t add_tile(Reading *reading, const GodotTiles *tiles, const Node *source, Cell cell,
                         SrVec size) {
    const int flips = cell.fields[CELL_ALTERNATIVE];
    const Transform flip = flipped(flips & FLIP_ACROSS, flips & FLIP_DOWN, flips & TRANSPOSE);
    const Tile tile = {
        reading, tiles, source, cell, {flip.across, flip.down, {size.x / 2, size.y / 2}}};
    const bool has_solid = trace_polygons(&tile, tiles->mask, true, false) > 0;
    Kind kind = {.layer = tiles->layer,
                 .name = "scenery",
                 .said = {ROLE_NOTHING, "it has no collision polygon"}};
    if (trace_polygons(&tile, tiles->mask, false, has_solid) > 0) {
        kind.said = (Claim){has_solid ? ROLE_SOLID : ROLE_ONEWAY,
                            has_solid ? "its collision polygon" : "its polygon is one-way"};
        kind.name = name_for_claim(kind.said);
        kind.left_out = tiles->left_out;
    } else if (trace_polygons(&tile, UINT32_MAX, false, false) > 0) {
        kind.said.why =
            tiles->mask ? "it is not on the player's mask" : "its layer's collision is off";
        kind.name = "unmasked";
    }
    char label[48];
    FORMAT(label, "%d#%d,%d", cell.fields[CELL_SOURCE], cell.fields[CELL_ATLAS_X],
           cell.fields[CELL_ATLAS_Y]);
    const Transform box = frame_of((SrRect){0, 0, size.x, size.y});
    return add_piece(reading, (Piece){.kind = add_kind(reading, kind),
                                      .label = label,
                                      .frame = transform_within(&box, flip),
                                      .grip = 1,
                                      .art = art_of(&tile)});
}

// Returns what the grid holds for it. A tile that is a scene is handed back to be read as one.
static uint32_t read_cell(Reading *reading, const GodotTiles *tiles, Cell cell, SrVec size) {
    uint64_t key = hash_mix((uint64_t)tiles->layer, 2);
    for (int i = CELL_SOURCE; i < CELL_FIELDS; i++)
        key = hash_mix(key, (uint64_t)cell.fields[i]);
    uint32_t piece = index_slot(&reading->index, key)->number;
    if (piece)
        return piece;
    char name[48];
    FORMAT(name, "sources/%d", cell.fields[CELL_SOURCE]);
    const Node *source =
        godot_resource(reading, tiles->tile_set, node_text(tiles->tile_set, name, ""));
    if (strcmp(godot_type(source), "TileSetScenesCollectionSource") == 0) {
        FORMAT(name, "scenes/%d/scene", cell.fields[CELL_ALTERNATIVE] & (FLIP_ACROSS - 1));
        tiles->add_scene(
            tiles->user, godot_resource(reading, source, node_text(source, name, "")),
            (SrVec){(cell.fields[CELL_X] + 0.5) * size.x, (cell.fields[CELL_Y] + 0.5) * size.y});
    } else if (source) {
        piece = add_tile(reading, tiles, source, cell, size);
        index_slot(&reading->index, key)->number = piece;
    }
    return piece;
}

void read_godot_tiles(Reading *reading, const GodotTiles *tiles) {
    const SrVec size = godot_vector(reading, tiles->tile_set, "tile_size", (SrVec){16, 16});
    if (node_number(reading, tiles->tile_set, "tile_shape", 0) != 0)
        refuse(reading, tiles->tile_set,
               "its tiles are isometric or hexagonal; only square ones are read");
    if (!(size.x >= 1 && size.y >= 1 && size.x <= MAX_TILE_PX && size.y <= MAX_TILE_PX))
        refuse(reading, tiles->tile_set, "tile_size is outside 1 to %d px", MAX_TILE_PX);
    Text bytes = {0};
    read_bytes(reading, tiles, &bytes);
    const char *first = bytes.data + bytes.length % CELL_BYTES;
    const char *end = bytes.data + bytes.length;
    int low[] = {INT16_MAX, INT16_MAX};
    int high[] = {INT16_MIN, INT16_MIN};
    for (const char *at = first; at < end; at += CELL_BYTES)
        for (int axis = CELL_X; axis <= CELL_Y; axis++) {
            low[axis] = min_int(low[axis], cell_at(at).fields[axis]);
            high[axis] = max_int(high[axis], cell_at(at).fields[axis]);
        }
    const Grid empty = {tiles->place,
                        size,
                        low[CELL_X],
                        low[CELL_Y],
                        high[CELL_X] - low[CELL_X] + 1,
                        high[CELL_Y] - low[CELL_Y] + 1,
                        NULL};
    // Cells are counted as they are listed too, since a file may list one many times.
    const Grid *grid = first < end && spend(reading, SPENT_CELLS, bytes.length / CELL_BYTES)
                           ? add_grid(reading, empty)
                           : NULL;
    for (const char *at = first; grid && at < end && !reading->failed; at += CELL_BYTES) {
        const Cell cell = cell_at(at);
        grid->cells[(cell.fields[CELL_Y] - grid->top) * grid->columns + cell.fields[CELL_X] -
                    grid->left] = read_cell(reading, tiles, cell, size);
    }
    if (grid && reading->map->grid_count == 1)
        reading->map->level.tile =
            (SrVec){clamp(size.x * fabs(tiles->place.across.x), 1, MAX_TILE_PX),
                    clamp(size.y * fabs(tiles->place.down.y), 1, MAX_TILE_PX)};
    text_free(&bytes);
}
