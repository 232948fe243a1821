// One level of an LDtk project, in the level's own px.
#include "level/reader.h"

typedef struct {
    Reading *reading;
    const Node *definitions;
    const Node *instance, *definition; // of the layer being read
    int layer;
} Ldtk;

static const Node *child_where(const Node *node, const char *tag, const char *field,
                               const char *value) {
    const Node *it = node_child(node, tag);
    while (it && strcmp(node_text(it, field, ""), value) != 0)
        it = node_next(it);
    return it;
}

static SrVec pair_of(Reading *reading, const Node *node, const char *name) {
    double pair[2] = {0, 0};
    read_numbers(reading, node, node_text(node, name, ""), pair, 2);
    return (SrVec){pair[0], pair[1]};
}

static Transform place_of(const Ldtk *ldtk) {
    return transform_to((SrVec){node_number(ldtk->reading, ldtk->instance, "__pxTotalOffsetX", 0),
                                node_number(ldtk->reading, ldtk->instance, "__pxTotalOffsetY", 0)},
                        0, (SrVec){1, 1});
}

static Grid *add_layer_grid(const Ldtk *ldtk) {
    Reading *reading = ldtk->reading;
    const double size = node_whole(reading, ldtk->instance, "__gridSize", 1, MAX_TILE_PX, 16);
    return add_grid(
        reading, (Grid){.place = place_of(ldtk),
                        .cell = {size, size},
                        .columns = node_whole(reading, ldtk->instance, "__cWid", 0, INT32_MAX, 0),
                        .rows = node_whole(reading, ldtk->instance, "__cHei", 0, INT32_MAX, 0)});
}

// Each value is a kind. One with no name, beside others, could be a wall or water.
static uint32_t add_value(void *user, uint32_t value) {
    const Ldtk *ldtk = user;
    Reading *reading = ldtk->reading;
    const SrVec cell = reading->map->level.tile;
    const Node *first = node_child(ldtk->definition, "intGridValues");
    char number[16];
    FORMAT(number, "%u", value);
    const char *name = node_text(child_where(ldtk->definition, "intGridValues", "value", number),
                                 "identifier", NULL);
    const Kind kind = {.layer = ldtk->layer,
                       .name = name ? name : number,
                       .doubt = !name && first && node_next(first)
                                    ? "it is one value of several and has no name"
                                    : NULL};
    return add_piece(reading, (Piece){.kind = add_kind(reading, kind),
                                      .label = number,
                                      .frame = frame_of((SrRect){0, 0, cell.x, cell.y}),
                                      .grip = 1});
}

static void read_int_grid(Ldtk *ldtk) {
    Reading *reading = ldtk->reading;
    Grid *grid = add_layer_grid(ldtk);
    if (!grid)
        return;
    reading->map->level.tile = grid->cell;
    decode_csv(reading, ldtk->instance, node_text(ldtk->instance, "intGridCsv", ""), grid);
    fill_grid(reading, grid, ldtk->layer, UINT32_MAX, add_value, ldtk);
}

// The enum's value that the tileset has put on this tile, or "".
static const char *tag_of(Reading *reading, const Node *tileset, double id) {
    FOR_CHILDREN (tag, tileset, "enumTags") {
        const char *ids = node_text(tag, "tileIds", "");
        for (double tagged = 0; next_number(reading, tag, &ids, &tagged);)
            if (tagged == id)
                return node_text(tag, "enumValueId", "");
    }
    return "";
}

static uint32_t add_tile(const Ldtk *ldtk, const Node *tile, double size, bool is_drawn_only) {
    Reading *reading = ldtk->reading;
    const Node *tileset = child_where(ldtk->definitions, "tilesets", "uid",
                                      node_text(ldtk->instance, "__tilesetDefUid", ""));
    const char *image = node_text(ldtk->instance, "__tilesetRelPath", NULL);
    const int flips = node_whole(reading, tile, "f", 0, 3, 0);
    const double id = node_number(reading, tile, "t", 0);
    const SrVec source = pair_of(reading, tile, "src");
    const Transform cell = frame_of((SrRect){0, 0, size, size});
    const Transform frame = transform_within(&cell, flipped(flips & 1, flips & 2, false));
    char label[128];
    FORMAT(label, "%.100s#%.0f", node_text(tileset, "identifier", ""), id);
    Piece piece = {.kind = NO_KIND, .label = label, .frame = frame, .grip = 1};
    if (!is_drawn_only)
        piece.kind =
            add_kind(reading, (Kind){.layer = ldtk->layer, .name = tag_of(reading, tileset, id)});
    if (image)
        piece.art = (Artwork){keep(reading, "%s", path_beside(ldtk->definitions->file, image).text),
                              {source.x, source.y, source.x + size, source.y + size},
                              frame};
    return add_piece(reading, piece);
}

// An auto-layer's tiles only draw what an IntGrid has said.
static void read_tiles(const Ldtk *ldtk, const char *list, bool is_drawn_only) {
    Reading *reading = ldtk->reading;
    Grid *grid = node_child(ldtk->instance, list) ? add_layer_grid(ldtk) : NULL;
    if (!grid)
        return;
    FOR_CHILDREN (it, ldtk->instance, list) {
        const SrVec at = pair_of(reading, it, "px");
        const double column = floor(at.x / grid->cell.x);
        const double row = floor(at.y / grid->cell.y);
        if (column < 0 || column >= grid->columns || row < 0 || row >= grid->rows)
            continue;
        const uint64_t key =
            hash_text(hash_text(hash_mix((uintptr_t)grid->cells, 0), node_text(it, "src", "")),
                      node_text(it, "f", ""));
        uint32_t piece = index_slot(&reading->index, key)->number;
        piece = piece ? piece : add_tile(ldtk, it, grid->cell.x, is_drawn_only);
        grid->cells[(int)row * grid->columns + (int)column] =
            index_slot(&reading->index, key)->number = piece;
    }
}

static Properties fields_of(Reading *reading, const Node *owner) {
    FOR_CHILDREN (it, owner, "fieldInstances")
        if (node_text(it, "__value", NULL))
            add_property(reading, it, node_text(it, "__identifier", ""),
                         node_text(it, "__value", ""));
    return end_properties(reading);
}

static void read_entity(const Ldtk *ldtk, const Node *entity) {
    Reading *reading = ldtk->reading;
    const char *name = node_text(entity, "__identifier", "");
    const SrVec at = pair_of(reading, entity, "px");
    const SrVec pivot = pair_of(reading, entity, "__pivot");
    const SrVec size = {node_number(reading, entity, "width", 0),
                        node_number(reading, entity, "height", 0)};
    const Transform place = place_of(ldtk);
    const Properties fields = fields_of(reading, entity);
    const Transform box = {
        {size.x, 0}, {0, size.y}, {at.x - pivot.x * size.x, at.y - pivot.y * size.y}};
    const Kind kind = {.layer = ldtk->layer, .name = name, .make = MADE_OF_ENTITIES};
    add_object(reading,
               (Piece){.kind = add_kind(reading, kind),
                       .frame = transform_within(&place, box),
                       .grip = 1,
                       .properties = fields},
               (MapObject){.name = name});
}

static void read_layer(Ldtk *ldtk, const Node *instance) {
    Reading *reading = ldtk->reading;
    const Node *definition = ldtk->definition =
        child_where(ldtk->definitions, "layers", "uid", node_text(instance, "layerDefUid", ""));
    reading->at = ldtk->instance = instance;
    ldtk->layer = add_layer(
        reading,
        (Layer){.name = node_text(instance, "__identifier", ""),
                .has_parallax = node_number(reading, definition, "parallaxFactorX", 0) != 0 ||
                                node_number(reading, definition, "parallaxFactorY", 0) != 0});
    read_tiles(ldtk, "autoLayerTiles", true);
    read_tiles(ldtk, "gridTiles", false);
    if (strcmp(node_text(instance, "__type", ""), "IntGrid") == 0)
        read_int_grid(ldtk);
    FOR_CHILDREN (it, instance, "entityInstances")
        read_entity(ldtk, it);
}

// Lists them all, and returns the one of that name, or with no name the first.
static const Node *find_level(Reading *reading, const Node *root, const char *wanted) {
    Map *map = reading->map;
    const Node *found = NULL;
    Text names = {0};
    text_append(&names, "", 0);
    for (const Node *world = root; world;
         world = world == root ? node_child(root, "worlds") : node_next(world))
        FOR_CHILDREN (it, world, "levels") {
            const char *name = node_text(it, "identifier", "");
            text_printf(&names, "%s%.60s", names.length ? ", " : "", name);
            if (map->neighbours.count < MOST_LISTED)
                name_list_add(&map->neighbours, path_in(root->file, "#%s", name).text);
            if (!found && (!*wanted || text_equal_any_case(name, wanted)))
                found = it;
        }
    if (!found)
        refuse(reading, root, "it has no level named '%.60s'. Its levels are: %.300s", wanted,
               names.data);
    text_free(&names);
    return found;
}

void read_ldtk(Reading *reading, const Node *root, const char *level_name) {
    Map *map = reading->map;
    const Node *level = find_level(reading, root, level_name);
    FORMAT(map->project.text, "%s", root->file);
    FORMAT(map->path.text, "%s#%s", root->file, node_text(level, "identifier", ""));
    FORMAT(map->level.name, "%s", node_text(level, "identifier", ""));
    const char *apart = node_text(level, "externalRelPath", NULL);
    if (apart &&
        !(level = read_linked(reading, level, path_beside(root->file, apart).text, parse_json)))
        refuse(reading, root, "its level is kept in '%.200s', which cannot be found", apart);
    const double tile = node_whole(reading, root, "defaultGridSize", 1, MAX_TILE_PX, 16);
    reading->at = level;
    set_size(reading, node_whole(reading, level, "pxWid", 1, MAX_MAP_PX, 0) / tile,
             node_whole(reading, level, "pxHei", 1, MAX_MAP_PX, 0) / tile, (SrVec){tile, tile});
    map->properties = fields_of(reading, level);
    // The file lists the layers from the front.
    const Node *layers[MAX_LAYERS + 1];
    int count = 0;
    for (const Node *it = node_child(level, "layerInstances"); it && count < COUNT_OF(layers);
         it = node_next(it))
        layers[count++] = it;
    Ldtk ldtk = {.reading = reading, .definitions = node_child(root, "defs")};
    while (count > 0 && !reading->failed)
        read_layer(&ldtk, layers[--count]);
}
