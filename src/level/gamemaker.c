// A room of GameMaker 2.3 or later. Each object is a kind, with the shape of its mask.
#include "level/reader.h"

// A sprite's collisionKind.
enum { MASK_PRECISE, MASK_RECTANGLE, MASK_ELLIPSE, MASK_DIAMOND, MASK_PRECISE_EACH_FRAME };

// A tile's number, and above it how it is flipped.
enum { TILE_MASK = 0x7FFFF, MIRRORED_BIT = 28, FLIPPED_BIT = 29, TURNED_BIT = 30 };

// The file that a field such as spriteId points to, or NULL.
static const Node *follow(Reading *reading, const Node *from, const char *field) {
    const char *path = node_text(node_child(from, field), "path", NULL);
    return path ? read_linked(reading, from, path_in(reading->map->project.text, "%s", path).text,
                              parse_json)
                : NULL;
}

// Games test for an object and all its children, and seldom set the solid flag.
static Claim claim_of_object(Reading *reading, const Node *object) {
    const Meaning own = name_meaning(node_text(object, "name", ""));
    if (node_flag(object, "solid", false))
        return (Claim){ROLE_SOLID, "its solid flag"};
    if (own.role && !own.is_doubtful && own.role != ROLE_SOLID)
        return (Claim){0};
    for (int depth = 0; depth < MAX_DEPTH && (object = follow(reading, object, "parentObjectId"));
         depth++) {
        const char *name = node_text(object, "name", "");
        const Meaning meaning = name_meaning(name);
        if (meaning.role && !meaning.is_doubtful)
            return (Claim){meaning.role, keep(reading, "it is a child of %.60s", name)};
        if (node_flag(object, "solid", false))
            return (Claim){ROLE_SOLID, keep(reading, "it is a child of %.60s", name)};
    }
    return (Claim){0};
}

// About the sprite's origin. The bbox includes its last row and column.
static SrRect mask_box(Reading *reading, const Node *sprite) {
    const Node *sequence = node_child(sprite, "sequence");
    const double x = node_number(reading, sequence, "xorigin", 0);
    const double y = node_number(reading, sequence, "yorigin", 0);
    return (SrRect){node_number(reading, sprite, "bbox_left", 0) - x,
                    node_number(reading, sprite, "bbox_top", 0) - y,
                    node_number(reading, sprite, "bbox_right", -1) + 1 - x,
                    node_number(reading, sprite, "bbox_bottom", -1) + 1 - y};
}

static void trace_mask(Reading *reading, int shape, SrRect box, const Transform *place) {
    const SrVec half = {(box.right - box.left) / 2, (box.bottom - box.top) / 2};
    if (shape == MASK_ELLIPSE)
        add_rounded(reading, box, half);
    for (int i = 0; shape == MASK_DIAMOND && i < 4; i++)
        add_point(reading, (SrVec){box.left + half.x * (1 + sr_cos_deg(90 * i)),
                                   box.top + half.y * (1 + sr_sin_deg(90 * i))});
    end_outline(reading, place, false, false);
}

static void read_instance(Reading *reading, const Node *instance, int layer) {
    const Node *object = follow(reading, instance, "objectId");
    const Node *sprite =
        follow(reading, object, node_child(object, "spriteMaskId") ? "spriteMaskId" : "spriteId");
    const char *name = node_text(node_child(instance, "objectId"), "name", "");
    const int shape = node_whole(reading, sprite, "collisionKind", 0, 99, MASK_RECTANGLE);
    reading->at = instance;
    const Transform place = transform_to(
        (SrVec){node_number(reading, instance, "x", 0), node_number(reading, instance, "y", 0)},
        -node_number(reading, instance, "rotation", 0),
        (SrVec){node_number(reading, instance, "scaleX", 1),
                node_number(reading, instance, "scaleY", 1)});
    const SrRect box = mask_box(reading, sprite);
    trace_mask(reading, shape, box, &place);
    FOR_CHILDREN (it, instance, "properties")
        add_property(reading, it, node_text(node_child(it, "propertyId"), "name", ""),
                     node_text(it, "value", ""));
    FOR_CHILDREN (it, object, "properties")
        add_property(reading, it, node_text(it, "name", ""), node_text(it, "value", ""));
    const Kind kind = {.layer = layer,
                       .name = name,
                       .make = MADE_OF_SHAPES,
                       .said = claim_of_object(reading, object),
                       .doubt = shape == MASK_PRECISE || shape == MASK_PRECISE_EACH_FRAME
                                    ? "its mask is precise and may be a slope"
                                    : NULL};
    const Piece piece = {.kind = add_kind(reading, kind),
                         .frame = transform_within(&place, frame_of(box)),
                         .grip = 1,
                         .properties = end_properties(reading)};
    add_object(reading, piece,
               (MapObject){.name = node_text(instance, "name", ""), .class_name = name});
    const Meaning meaning = name_meaning(name);
    const SrRect placed = transform_box(&place, box);
    if (meaning.role == ROLE_START && !meaning.is_doubtful && name_has_words(name, "player") &&
        !name_has_words(name, "spawn") && !name_has_words(name, "start"))
        reading->map->player.size = (SrVec){placed.right - placed.left, placed.bottom - placed.top};
}

typedef struct {
    Reading *reading;
    const Node *tileset;
    int layer;
    SrVec size;
} TileLayer;

static uint32_t add_tile(void *user, uint32_t cell) {
    const TileLayer *tiles = user;
    Reading *reading = tiles->reading;
    const Node *tileset = tiles->tileset;
    const SrVec size = tiles->size;
    const Node *sprite = follow(reading, tileset, "spriteId");
    const uint32_t id = cell & TILE_MASK;
    // It is mirrored and flipped first, and then turned clockwise.
    const Transform box = frame_of((SrRect){0, 0, size.x, size.y});
    const Transform turn =
        transform_within(&box, flipped(cell >> TURNED_BIT & 1, false, cell >> TURNED_BIT & 1));
    const Transform frame =
        transform_within(&turn, flipped(cell >> MIRRORED_BIT & 1, cell >> FLIPPED_BIT & 1, false));
    char label[128];
    FORMAT(label, "%.100s#%u", node_text(tileset, "name", ""), id);
    Piece piece = {.kind = add_kind(reading, (Kind){.layer = tiles->layer, .name = ""}),
                   .label = label,
                   .frame = frame,
                   .grip = 1};
    if (sprite) {
        const SrVec first = {node_number(reading, tileset, "tilexoff", 0),
                             node_number(reading, tileset, "tileyoff", 0)};
        const SrVec step = {size.x + fabs(node_number(reading, tileset, "tilehsep", 0)),
                            size.y + fabs(node_number(reading, tileset, "tilevsep", 0))};
        const double columns = greater(
            floor((node_number(reading, sprite, "width", 0) - first.x - size.x) / step.x) + 1, 1);
        const SrVec at = {first.x + fmod(id, columns) * step.x,
                          first.y + floor(id / columns) * step.y};
        piece.art = (Artwork){
            keep(reading, "%s.png",
                 path_beside(sprite->file, node_text(node_child(sprite, "frames"), "name", ""))
                     .text),
            {at.x, at.y, at.x + size.x, at.y + size.y},
            frame};
    }
    return add_piece(reading, piece);
}

// Runs of -N and one tile to repeat, or of N and that many tiles.
static void decode_runs(Reading *reading, const Node *tiles, Grid *grid) {
    const char *text = node_text(tiles, "TileCompressedData", "");
    const int count = grid->columns * grid->rows;
    int filled = 0;
    for (double run = 0, tile = 0; next_number(reading, tiles, &text, &run);) {
        if (fabs(run) > count - filled)
            refuse(reading, tiles, "the layer holds more than its %d tiles", count);
        for (int i = 0; !reading->failed && i < (int)fabs(run); i++) {
            if ((run > 0 || i == 0) && !next_number(reading, tiles, &text, &tile))
                refuse(reading, tiles, "the layer's tiles are cut short");
            grid->cells[filled++] = (uint32_t)(int64_t)tile;
        }
    }
    if (filled < count)
        refuse(reading, tiles, "the layer holds %d of its %d tiles", filled, count);
}

static void read_tiles(Reading *reading, const Node *node, int layer) {
    const Node *tiles = node_child(node, "tiles");
    const Node *tileset = tiles ? follow(reading, node, "tilesetId") : NULL;
    if (!tileset)
        return;
    const SrVec size = {node_whole(reading, tileset, "tileWidth", 1, MAX_TILE_PX, 16),
                        node_whole(reading, tileset, "tileHeight", 1, MAX_TILE_PX, 16)};
    const SrVec at = {node_number(reading, node, "x", 0), node_number(reading, node, "y", 0)};
    Grid *grid = add_grid(
        reading, (Grid){.place = transform_to(at, 0, (SrVec){1, 1}),
                        .cell = size,
                        .columns = node_whole(reading, tiles, "SerialiseWidth", 0, INT32_MAX, 0),
                        .rows = node_whole(reading, tiles, "SerialiseHeight", 0, INT32_MAX, 0)});
    if (!grid)
        return;
    reading->map->level.tile = size;
    if (node_text(tiles, "TileCompressedData", NULL))
        decode_runs(reading, tiles, grid);
    else
        decode_csv(reading, tiles, node_text(tiles, "TileSerialiseData", ""), grid);
    fill_grid(reading, grid, layer, TILE_MASK, add_tile,
              &(TileLayer){reading, tileset, layer, size});
}

// The file lists the layers from the front.
// NOLINTNEXTLINE(misc-no-recursion): each call spends one of the layers, which have a limit
static void read_layers(Reading *reading, const Node *node, int group) {
    if (!node || reading->failed)
        return;
    reading->at = node;
    const int layer =
        add_layer(reading, (Layer){.name = node_text(node, "name", ""), .group = group});
    read_layers(reading, node_next(node), group);
    read_layers(reading, node_child(node, "layers"), layer);
    read_tiles(reading, node, layer);
    FOR_CHILDREN (it, node, "instances")
        if (!node_flag(it, "ignore", false))
            read_instance(reading, it, layer);
}

void read_gamemaker(Reading *reading, const Node *root) {
    Map *map = reading->map;
    const Path project = reading->folders ? find_above(root->file, ".yyp") : (Path){""};
    map->project = *project.text ? path_folder(project.text) : path_beside(root->file, "../../");
    const Node *settings = node_child(root, "roomSettings");
    const double tile =
        node_whole(reading, node_child(root, "layers"), "gridX", 1, MAX_TILE_PX, 32);
    reading->at = root;
    set_size(reading, node_whole(reading, settings, "Width", 1, MAX_MAP_PX, 0) / tile,
             node_whole(reading, settings, "Height", 1, MAX_MAP_PX, 0) / tile, (SrVec){tile, tile});
    read_layers(reading, node_child(root, "layers"), 0);
}

void list_gamemaker_rooms(Reading *reading, const char *file, NameList *paths) {
    const Node *root = read_linked(reading, NULL, file, parse_json);
    if (node_text(root, "modelName", NULL))
        refuse(reading, root, "%s", OLD_GAMEMAKER);
    // 2.3.0 called the list RoomOrder.
    for (const Node *it =
             node_child(root, node_child(root, "RoomOrder") ? "RoomOrder" : "RoomOrderNodes");
         it && paths->count < MOST_LISTED; it = node_next(it)) {
        const Node *room = node_child(it, "roomId") ? node_child(it, "roomId") : it;
        name_list_add(paths, path_beside(file, node_text(room, "path", "")).text);
    }
}
