// Tiled's maps, tilesets and templates, in XML or JSON. The JSON has the same fields under slightly
// different names, so one reader serves both.
#include "formats/value.h"
#include "level/reader.h"

#define CHANGE_FORMAT "in Tiled's Map > Map Properties, set Tile Layer Format to CSV"

static const SrParam GRIP = {.key = "grip", .type = SR_REAL, .max = 100, .unit = "x"};

// The rest of a gid says how the tile is flipped.
enum { GID_MASK = 0x0FFFFFFF, TRANSPOSED_BIT = 29, FLIPPED_DOWN_BIT = 30, FLIPPED_ACROSS_BIT = 31 };

static bool is_json(const Node *node) {
    return node && node->line == 0;
}

// JSON names each list by its plural.
static const Node *first_of(const Node *node, const char *tag, const char *plural) {
    const Node *child = node_child(node, tag);
    return child ? child : node_child(node, plural);
}

// Tiled 1.9 wrote `class`; the versions before and after it write `type`, but for a layer.
static const char *class_of(const Node *node) {
    return node_text(node, "class", node_text(node, "type", ""));
}

static SrVec pair_of(Reading *reading, const Node *node, const char *x, const char *y,
                     SrVec otherwise) {
    return (SrVec){node_number(reading, node, x, otherwise.x),
                   node_number(reading, node, y, otherwise.y)};
}

// NOLINTBEGIN(misc-no-recursion): no tree is deeper than MAX_DEPTH
static void add_members(Reading *reading, const Node *node, const char *prefix) {
    char name[128];
    for (int i = 0; node && i < node->attribute_count; i++) {
        FORMAT(name, "%s%s", prefix, node->attributes[i].name);
        add_property(reading, node, name, node->attributes[i].value);
    }
    for (const Node *it = node ? node->first_child : NULL; it; it = it->next_sibling) {
        FORMAT(name, "%s%s.", prefix, it->tag);
        add_members(reading, it, name);
    }
}

// A property that is a class has members, which become NAME.MEMBER.
static void add_properties(Reading *reading, const Node *owner, const char *prefix) {
    const Node *list = node_child(owner, "properties");
    if (is_json(list) && !(node_text(list, "name", NULL) && node_text(list, "type", NULL))) {
        add_members(reading, list, prefix); // as before Tiled 1.2
        return;
    }
    for (const Node *it = is_json(list) ? list : node_child(list, "property");
         it && !reading->failed; it = node_next(it)) {
        char name[128];
        FORMAT(name, "%s%s%s", prefix, node_text(it, "name", ""), it->first_child ? "." : "");
        if (!it->first_child) // a value of several lines is the element's text
            add_property(reading, it, name, node_text(it, "value", it->text));
        else if (is_json(it))
            add_members(reading, it->first_child, name);
        else
            add_properties(reading, it, name);
    }
}
// NOLINTEND(misc-no-recursion)

static Properties properties_of(Reading *reading, const Node *owner) {
    add_properties(reading, owner, "");
    return end_properties(reading);
}

static double grip_of(Reading *reading, const Properties *properties, double otherwise) {
    const Property *grip = properties_find(properties, "grip");
    Error cause;
    if (grip && !value_parse(&GRIP, grip->value, &otherwise, &cause))
        refuse(reading, &(Node){.file = grip->file, .line = grip->line}, "%s", cause.message);
    return otherwise;
}

// Before classes, games kept one in a property.
static const char *class_or_property(const char *class_name, const Properties *properties) {
    return *class_name
               ? class_name
               : properties_get(properties, "class", properties_get(properties, "type", ""));
}

// An object's own word counts first, and then its template's.
typedef struct {
    const Node *own, *template;
} Object;

static const Node *source_of(Object object, const char *attribute) {
    return node_text(object.own, attribute, NULL) ? object.own : object.template;
}

static double number_of(Reading *reading, Object object, const char *name, double otherwise) {
    return node_number(reading, source_of(object, name), name, otherwise);
}

static const Node *part_of(Object object, const char *tag) {
    const Node *part = node_child(object.own, tag);
    return part ? part : node_child(object.template, tag);
}

static bool is_a(Object object, const char *shape) {
    return part_of(object, shape) || node_flag(source_of(object, shape), shape, false);
}

static void add_listed_points(Reading *reading, const Node *shape) {
    for (const Node *it = is_json(shape) ? shape : NULL; it; it = node_next(it))
        add_point(reading, pair_of(reading, it, "x", "y", (SrVec){0, 0}));
    const char *at = node_text(shape, "points", "");
    for (SrVec point = {0, 0}; next_number(reading, shape, &at, &point.x);
         add_point(reading, point))
        if (!next_number(reading, shape, &at, &point.y))
            refuse(reading, shape, "the list of x,y points ends with an x alone");
}

// Adds its outline, unless it is a plain rectangle or a point and `keeps_box` is false.
static Transform trace_object(Reading *reading, Object object, const Transform *place,
                              bool keeps_box) {
    const SrVec at = {number_of(reading, object, "x", 0), number_of(reading, object, "y", 0)};
    const SrRect box = {0, 0, number_of(reading, object, "width", 0),
                        number_of(reading, object, "height", 0)};
    const Transform turn = transform_within(
        place, transform_to(at, number_of(reading, object, "rotation", 0), (SrVec){1, 1}));
    const Node *line = part_of(object, "polyline");
    const Node *listed = line ? line : part_of(object, "polygon");
    const double least = lesser(box.right, box.bottom) / 2;
    if (listed)
        add_listed_points(reading, listed);
    else if (is_a(object, "ellipse"))
        add_rounded(reading, box, (SrVec){box.right / 2, box.bottom / 2});
    else if (is_a(object, "capsule"))
        add_rounded(reading, box, (SrVec){least, least});
    else if (keeps_box && least > 0)
        add_corners(reading, box);
    const bool is_one_way = keeps_box && name_meaning(class_of(object.own)).role == ROLE_ONEWAY;
    end_outline(reading, &turn, line != NULL, is_one_way);
    return transform_within(&turn, frame_of(listed || is_a(object, "point") ? (SrRect){0} : box));
}

typedef struct {
    const Node *set, *node; // either may be NULL
    const Node *old_properties;
    uint32_t id;
    SrVec size, offset;
} Tile;

static const Node *shapes_of(const Tile *tile) {
    return first_of(node_child(tile->node, "objectgroup"), "object", "objects");
}

// Before Tiled 1.2, JSON listed tiles and their properties under their numbers.
static const Node *next_tile(const Node *set, const Node *tile) {
    if (tile)
        return tile->parent == set ? node_next(tile) : tile->next_sibling;
    const Node *first = first_of(set, "tile", "tiles");
    return first && !node_text(first, "id", NULL) ? first->first_child : first;
}

static struct Slot *tile_slot(Reading *reading, const Node *set, uint64_t id) {
    return index_slot(&reading->index, hash_mix(hash_mix((uintptr_t)set, 0), id));
}

static bool has_whole_box(Reading *reading, const Node *set, const Node *tile) {
    const Node *shape = shapes_of(&(Tile){.node = tile});
    return shape && !shape->first_child &&
           node_number(reading, shape, "width", 0) == node_number(reading, set, "tilewidth", 1) &&
           node_number(reading, shape, "height", 0) == node_number(reading, set, "tileheight", 1);
}

// Also lists the tiles by number, the first time. Shapes on slopes alone tell nothing of the rest.
static Marking marking_of(Reading *reading, const Node *set) {
    uint32_t marking = tile_slot(reading, set, UINT64_MAX)->number;
    if (marking > 0)
        return (Marking)(marking - 1);
    for (const Node *it = next_tile(set, NULL); it && !reading->failed; it = next_tile(set, it)) {
        tile_slot(reading, set, strtoull(node_text(it, "id", it->tag), NULL, 10))->pointer =
            (void *)it;
        const Properties properties = properties_of(reading, it);
        if (claim_of(reading, "", &properties).role == ROLE_SOLID ||
            name_meaning(class_of(it)).traits & WORD_COLLIDES)
            marking = MARKED_BY_PROPERTY;
        else if (!marking && has_whole_box(reading, set, it))
            marking = MARKED_BY_SHAPE;
    }
    const Node *old = node_child(set, "tileproperties");
    for (const Node *it = old ? old->first_child : NULL; it; it = it->next_sibling) {
        add_members(reading, it, "");
        const Properties properties = end_properties(reading);
        marking =
            claim_of(reading, "", &properties).role == ROLE_SOLID ? MARKED_BY_PROPERTY : marking;
    }
    tile_slot(reading, set, UINT64_MAX)->number = marking + 1;
    return (Marking)marking;
}

static const Node *follow(Reading *reading, const Node *from, const char *path) {
    return read_linked(reading, from, path_beside(from->file, path).text, parse_xml_or_json);
}

// Among the tilesets of the file that `holder` is in.
static Tile find_tile(Reading *reading, const Node *holder, uint32_t gid) {
    Tile tile = {.size = reading->map->level.tile};
    uint32_t first_gid = 0;
    gid &= GID_MASK;
    for (const Node *it = first_of(node_root(holder), "tileset", "tilesets"); it;
         it = node_next(it)) {
        const uint32_t first = (uint32_t)node_whole(reading, it, "firstgid", 0, INT32_MAX, 0);
        if (first > first_gid && first <= gid) {
            tile.set = it;
            first_gid = first;
        }
    }
    tile.id = gid - (first_gid ? first_gid : 1);
    if (tile.set && node_text(tile.set, "source", NULL))
        tile.set = follow(reading, tile.set, node_text(tile.set, "source", ""));
    if (!tile.set)
        return tile;
    marking_of(reading, tile.set);
    char number[16];
    FORMAT(number, "%u", tile.id);
    tile.node = tile_slot(reading, tile.set, tile.id)->pointer;
    tile.old_properties = node_child(node_child(tile.set, "tileproperties"), number);
    tile.size = pair_of(reading, tile.set, "tilewidth", "tileheight", tile.size);
    tile.size = pair_of(reading, tile.node, "imagewidth", "imageheight", tile.size);
    tile.size = pair_of(reading, node_child(tile.node, "image"), "width", "height", tile.size);
    tile.size = pair_of(reading, tile.node, "width", "height", tile.size);
    tile.size = (SrVec){greater(tile.size.x, 1), greater(tile.size.y, 1)};
    tile.offset = pair_of(reading, node_child(tile.set, "tileoffset"), "x", "y", (SrVec){0, 0});
    return tile;
}

static const char *image_of(const Node *node) {
    return node_text(node_child(node, "image"), "source", node_text(node, "image", NULL));
}

static Artwork art_of(Reading *reading, const Tile *tile, Transform frame) {
    const char *image = image_of(image_of(tile->node) ? tile->node : tile->set);
    if (!image || !tile->set)
        return (Artwork){0};
    SrVec at = pair_of(reading, tile->node, "x", "y", (SrVec){0, 0});
    if (!image_of(tile->node)) {
        const double margin = node_number(reading, tile->set, "margin", 0);
        const double gap = greater(node_number(reading, tile->set, "spacing", 0), 0);
        const double width = node_number(reading, node_child(tile->set, "image"), "width",
                                         node_number(reading, tile->set, "imagewidth", 0));
        const double columns =
            greater(node_number(reading, tile->set, "columns",
                                floor((width - margin + gap) / (tile->size.x + gap))),
                    1);
        at = (SrVec){margin + fmod(tile->id, columns) * (tile->size.x + gap),
                     margin + floor(tile->id / columns) * (tile->size.y + gap)};
    }
    return (Artwork){keep(reading, "%s", path_beside(tile->set->file, image).text),
                     {at.x, at.y, at.x + tile->size.x, at.y + tile->size.y},
                     frame};
}

// The shapes of a tile that is drawn in `frame`. Some games give a slope as the height at each
// side.
static void trace_tile(Reading *reading, const Tile *tile, const Properties *properties,
                       const Transform *frame) {

    const Transform place = {{frame->across.x / tile->size.x, frame->across.y / tile->size.x},
                             {frame->down.x / tile->size.y, frame->down.y / tile->size.y},
                             frame->origin};
    for (const Node *it = shapes_of(tile); it && !reading->failed; it = node_next(it))
        trace_object(reading, (Object){it, NULL}, &place, true);
    const char *left = properties_get(properties, "LeftTop", NULL);
    const char *right = properties_get(properties, "RightTop", NULL);
    if (!left || !right || shapes_of(tile))
        return;
    const SrVec size = tile->size;
    const SrVec corners[] = {{0, size.y},
                             {0, size.y - strtod(left, NULL)},
                             {size.x, size.y - strtod(right, NULL)},
                             {size.x, size.y}};
    for (int i = 0; i < COUNT_OF(corners); i++)
        if ((i != 1 && i != 2) || corners[i].y != size.y)
            add_point(reading, corners[i]);
    end_outline(reading, &place, false, false);
}

static void add_tile_properties(Reading *reading, const Tile *tile) {
    add_properties(reading, tile->node, "");
    add_members(reading, tile->old_properties, "");
}

// What its class and properties say, or else its having a shape, which may have a class too.
static Claim tile_claim(Reading *reading, const Tile *tile, const char *class_name,
                        const Properties *properties) {
    const Claim claim = claim_of(reading, class_name, properties);
    const Node *shape = shapes_of(tile);
    if ((claim.why && claim.role != ROLE_SOLID) || !shape)
        return claim;
    const Properties own = properties_of(reading, shape);
    const Claim by_shape = claim_of(reading, class_of(shape), &own);
    if (by_shape.role > ROLE_SOLID && !node_next(shape))
        return (Claim){by_shape.role, "its shape's class or property"};
    return claim.why ? claim : (Claim){ROLE_SOLID, "its shape in the tileset"};
}

static Transform flip_of(uint32_t gid) {
    return flipped(gid >> FLIPPED_ACROSS_BIT & 1, gid >> FLIPPED_DOWN_BIT & 1,
                   gid >> TRANSPOSED_BIT & 1);
}

// What a layer or a group hands down to all that is in it.
typedef struct {
    int layer;
    Transform place;
    double grip;
} Within;

typedef struct {
    Reading *reading;
    const Node *holder;
    const Within *within;
} TileLayer;

// A tile stands on the bottom left corner of its cell, however large it is.
static uint32_t add_tile(void *user, uint32_t gid) {
    const TileLayer *layer = user;
    Reading *reading = layer->reading;
    const Within *within = layer->within;
    const SrVec cell = reading->map->level.tile;
    const Tile tile = find_tile(reading, layer->holder, gid);
    SrVec size = gid >> TRANSPOSED_BIT & 1 ? (SrVec){tile.size.y, tile.size.x} : tile.size;
    size = strcmp(node_text(tile.set, "tilerendersize", ""), "grid") == 0 ? cell : size;
    const Transform box = {
        {size.x, 0}, {0, size.y}, {tile.offset.x, tile.offset.y + cell.y - size.y}};
    const Transform frame = transform_within(&box, flip_of(gid));
    add_tile_properties(reading, &tile);
    const Properties properties = end_properties(reading);
    const char *class_name = class_or_property(class_of(tile.node), &properties);
    const Claim said = tile_claim(reading, &tile, class_name, &properties);
    trace_tile(reading, &tile, &properties, &frame);
    char label[128];
    FORMAT(label, "%.100s#%u", node_text(tile.set, "name", ""), tile.id);
    // Games also give shapes to what is picked up, or reuse the ground's tiles behind it.
    const bool is_scenery =
        name_meaning(reading->map->layers[within->layer].name).traits & WORD_SCENERY &&
        !claim_of(reading, class_name, &properties).why;
    const Kind kind = {
        .layer = within->layer,
        .doubt = is_scenery && said.why ? "it has a shape but its layer is named as scenery" : NULL,
        .name = *class_name ? class_name : name_for_claim(said),
        .said = said,
        .others = said.why || !tile.set || reading->first_new_outline < reading->map->outline_count
                      ? MARKED_NOWHERE
                      : marking_of(reading, tile.set)};
    return add_piece(reading, (Piece){.kind = add_kind(reading, kind),
                                      .label = label,
                                      .frame = frame,
                                      .grip = grip_of(reading, &properties, within->grip),
                                      .art = art_of(reading, &tile, frame),
                                      .properties = properties});
}

// `holder` is a chunk, or a layer that has none.
static void read_cells(Reading *reading, const Node *layer, const Node *holder,
                       const Within *within, Grid *grid) {
    const Node *data = is_json(layer) ? layer : node_child(layer, "data");
    const Node *source = holder == layer ? data : holder;
    const char *text = is_json(layer) ? node_text(holder, "data", "") : source->text;
    const char *encoding = node_text(data, "encoding", "csv");
    const char *compression = node_text(data, "compression", "");
    if (strcmp(encoding, "csv") == 0)
        decode_csv(reading, source, text, grid);
    else if (strcmp(encoding, "base64") != 0)
        refuse(reading, data, "the encoding '%.20s' is not read; " CHANGE_FORMAT, encoding);
    else if (*compression && strcmp(compression, "zlib") != 0 && strcmp(compression, "gzip") != 0)
        refuse(reading, data,
               "%.20s compression is not read; " CHANGE_FORMAT " or Base64 (zlib compressed)",
               compression);
    else
        decode_packed(reading, source, text, *compression, grid);
    fill_grid(reading, grid, within->layer, GID_MASK, add_tile,
              &(TileLayer){reading, holder, within});
}

// Where in a tile object its x and y are, as parts of its width and height.
static SrVec anchor_of(const Node *set) {
    const char *alignment = node_text(set, "objectalignment", "unspecified");
    if (strcmp(alignment, "unspecified") == 0)
        alignment = "bottomleft";
    return (SrVec){strstr(alignment, "left")    ? 0
                   : strstr(alignment, "right") ? 1
                                                : 0.5,
                   strstr(alignment, "top")      ? 0
                   : strstr(alignment, "bottom") ? 1
                                                 : 0.5};
}

static Transform frame_tile_object(Reading *reading, Object object, const Tile *tile,
                                   const Transform *place) {
    const SrVec at = {number_of(reading, object, "x", 0), number_of(reading, object, "y", 0)};
    const SrVec size = {number_of(reading, object, "width", tile->size.x),
                        number_of(reading, object, "height", tile->size.y)};
    const SrVec anchor = anchor_of(tile->set);
    const SrVec corner = {(tile->offset.x / tile->size.x - anchor.x) * size.x,
                          (tile->offset.y / tile->size.y - anchor.y) * size.y};
    const Transform turn = transform_within(
        place, transform_to(at, number_of(reading, object, "rotation", 0), (SrVec){1, 1}));
    return transform_within(&turn, (Transform){{size.x, 0}, {0, size.y}, corner});
}

static void read_object(Reading *reading, const Node *node, const Within *within) {
    const char *template = node_text(node, "template", NULL);
    const Object object = {node,
                           template ? node_child(follow(reading, node, template), "object") : NULL};
    const Node *gid_holder = source_of(object, "gid");
    const uint32_t gid = (uint32_t)strtoll(node_text(gid_holder, "gid", "0"), NULL, 10);
    const Tile tile = gid ? find_tile(reading, gid_holder, gid) : (Tile){0};
    reading->at = node;
    add_properties(reading, object.own, "");
    add_properties(reading, object.template, "");
    add_tile_properties(reading, &tile);
    Piece piece = {.properties = end_properties(reading)};
    if (gid) {
        const Transform box = frame_tile_object(reading, object, &tile, &within->place);
        piece.frame = transform_within(&box, flip_of(gid));
        piece.art = art_of(reading, &tile, piece.frame);
        trace_tile(reading, &tile, &piece.properties, &piece.frame);
    } else {
        piece.frame = trace_object(reading, object, &within->place, false);
    }
    const Node *text = part_of(object, "text");
    const char *name = node_text(source_of(object, "name"), "name", "");
    const char *class_name = class_of(*class_of(node)              ? node
                                      : *class_of(object.template) ? object.template
                                                                   : tile.node);
    class_name = class_or_property(class_name, &piece.properties);
    const Claim said = tile_claim(reading, &tile, class_name, &piece.properties);
    const char *kind = kind_name(reading, class_name, name);
    piece.grip = grip_of(reading, &piece.properties, within->grip);
    piece.kind = text ? NO_KIND
                      : add_kind(reading, (Kind){.layer = within->layer,
                                                 .name = *kind ? kind : name_for_claim(said),
                                                 .make = MADE_OF_SHAPES,
                                                 .said = said});
    add_object(reading, piece, (MapObject){.name = name, .class_name = class_name});
    if (text)
        level_add_sign(&reading->map->level, transform_box(&piece.frame, UNIT_SQUARE),
                       node_text(text, "text", text->text));
}

static bool is_layer(const Node *node, const char *tag, const char *json_type) {
    return node_is(node, "layers") ? strcmp(node_text(node, "type", ""), json_type) == 0
                                   : node_is(node, tag);
}

// The first chunk of a tile layer, or the layer itself if it has its tiles whole, or NULL.
static const Node *first_holder(Reading *reading, const Node *layer) {
    const Node *data = node_child(layer, "data");
    const Node *chunk = is_json(layer) ? node_child(layer, "chunks") : node_child(data, "chunk");
    if (!is_json(layer) && !data)
        refuse(reading, layer, "the layer has no <data>");
    // Tiled once saved infinite maps without chunks.
    const char *text = data ? data->text : node_text(layer, "data", "");
    return chunk ? chunk : !reading->is_endless || text[strspn(text, " \t\r\n")] ? layer : NULL;
}

static Grid grid_of(Reading *reading, const Node *holder, const Transform *place) {
    reading->at = holder;
    const Grid grid = {.place = *place,
                       .cell = reading->map->level.tile,
                       .left = node_whole(reading, holder, "x", -MAX_MAP_TILES, MAX_MAP_TILES, 0),
                       .top = node_whole(reading, holder, "y", -MAX_MAP_TILES, MAX_MAP_TILES, 0),
                       .columns = node_whole(reading, holder, "width", 1, INT32_MAX, 0),
                       .rows = node_whole(reading, holder, "height", 1, INT32_MAX, 0)};
    if (grid.columns == 0 || grid.rows == 0)
        refuse(reading, holder, "it has no width or no height");
    return grid;
}

static Within enter_layer(Reading *reading, const Node *node, const Within *outer) {
    const Properties properties = properties_of(reading, node);
    const SrVec parallax = pair_of(reading, node, "parallaxx", "parallaxy", (SrVec){1, 1});
    const Layer layer = {
        .name = node_text(node, "name", ""),
        .group = outer->layer,
        .said = claim_of(reading, class_or_property(node_text(node, "class", ""), &properties),
                         &properties),
        .is_hidden = !node_flag(node, "visible", true),
        .has_parallax = parallax.x != 1 || parallax.y != 1};
    return (Within){add_layer(reading, layer), outer->place,
                    grip_of(reading, &properties, outer->grip)};
}

// It is run twice, so that nothing is unpacked until every size has been checked: first to add the
// grids, with no `next_grid`, and then to fill them.
// NOLINTNEXTLINE(misc-no-recursion): no tree is deeper than MAX_DEPTH
static void read_layers(Reading *reading, const Node *group, const Within *outer, int *next_grid) {
    for (const Node *it = group->first_child; it && !reading->failed; it = it->next_sibling) {
        const bool has_tiles = is_layer(it, "layer", "tilelayer");
        if (!has_tiles && !is_layer(it, "objectgroup", "objectgroup") &&
            !is_layer(it, "group", "group"))
            continue;
        reading->at = it;
        Within within = next_grid ? enter_layer(reading, it, outer) : *outer;
        within.place.origin = transform_point(
            &outer->place, pair_of(reading, it, "offsetx", "offsety", (SrVec){0, 0}));
        for (const Node *holder = has_tiles ? first_holder(reading, it) : NULL;
             holder && !reading->failed; holder = holder == it ? NULL : node_next(holder))
            if (next_grid)
                read_cells(reading, it, holder, &within, &reading->map->grids[(*next_grid)++]);
            else
                add_grid(reading, grid_of(reading, holder, &within.place));
        for (const Node *object = first_of(it, "object", "objects");
             next_grid && object && !reading->failed; object = node_next(object))
            read_object(reading, object, &within);
        read_layers(reading, it, &within, next_grid);
    }
}

void read_tiled(Reading *reading, const Node *root) {
    Map *map = reading->map;
    const char *orientation = node_text(root, "orientation", "orthogonal");
    if (strcmp(orientation, "orthogonal") != 0)
        refuse(reading, root,
               "the map is %.20s; in Tiled's Map > Map Properties, set Orientation to Orthogonal",
               orientation);
    map->level.tile = (SrVec){node_whole(reading, root, "tilewidth", 1, MAX_TILE_PX, 0),
                              node_whole(reading, root, "tileheight", 1, MAX_TILE_PX, 0)};
    if (map->level.tile.x == 0 || map->level.tile.y == 0)
        refuse(reading, root, "the map has no tilewidth or no tileheight");
    reading->is_endless = node_flag(root, "infinite", false);
    if (!reading->is_endless) {
        const Grid whole = grid_of(reading, root, &NO_TRANSFORM);
        set_size(reading, whole.columns, whole.rows, whole.cell);
    }
    map->properties = properties_of(reading, root);
    const Within top = {0, NO_TRANSFORM, 1};
    read_layers(reading, root, &top, NULL);
    read_layers(reading, root, &top, &(int){0});
}
