#include "formats/tiled/reader.h"

#include "formats/tiled/roles.h"
#include "formats/tiled/words.h"
#include "formats/value.h"
#include "motion/scalar.h"
#include "sim/reach/ledges.h"

#include <math.h>

static const SrParam GRIP = {.key = "grip", .type = SR_REAL, .max = 100, .unit = "x"};

typedef struct {
    Map *map;
    const MapOptions *options;
    Tmx tmx;
    LayerRole roles[MAX_LAYERS];
    Links links;
    int start_rank; // of the best start so far
} Reading;

static bool fail_with_layers(const Reading *reading, Error *error) {
    Text list = {0};
    name_list_join(&reading->map->layers, "', '", &list);
    const Error cause = *error;
    error_set(error, "%s. The layers are '%s'", cause.message, list.data);
    text_free(&list);
    return xml_blame(reading->tmx.document.root, error);
}

// For a name such as "PlayerStart", whose author expects more of it than the rules give.
static void warn_of_joined_words(Map *map, const char *name) {
    Error warning;
    error_set(&warning, "'%.60s' means nothing here, as names match by whole words; write '%s'",
              name, words_spaced(name).text);
    error_prefix(&warning, "%s", map->path.text);
    map_warn(map, &warning);
}

static bool choose_layers(Reading *reading, Error *error) {
    const Tmx *tmx = &reading->tmx;
    const MapOptions *options = reading->options;
    Map *map = reading->map;
    const bool found = roles_assign(tmx, options->solids, options->solid_count, reading->roles);
    for (int i = 0; i < tmx->layer_count; i++) {
        if (reading->roles[i] == ROLE_SCENERY &&
            roles_by_name(words_spaced(tmx->layers[i].name).text) != ROLE_SCENERY)
            warn_of_joined_words(map, tmx->layers[i].name);
        if (reading->roles[i] == ROLE_SOLID)
            name_list_add(&map->solid_layers, tmx->layers[i].name);
        if (reading->roles[i] == ROLE_SOLID || reading->roles[i] == ROLE_SCENERY)
            name_list_add(&map->layers, tmx->layers[i].name);
    }
    if (!found && map->layers.count == 0)
        return XML_FAIL(tmx->document.root, error,
                        "no layer could be solid; add a tile or object layer named 'solid'");
    for (int i = 0; i < options->solid_count && !options->lenient; i++)
        if (!roles_name_finds_layer(tmx, options->solids[i])) {
            error_set(error, "no layer is named '%.60s'", options->solids[i]);
            return fail_with_layers(reading, error);
        }
    if (found)
        return true;
    map->needs_choice = true;
    error_set(error, "cannot tell which layers are solid; use --solid NAME, or name one 'solid'");
    return fail_with_layers(reading, error);
}

// Leaves `grip` as it is if there is no such property.
static bool read_grip(const XmlElement *property, double *grip, Error *error) {
    return !property || value_parse(&GRIP, tmx_property_value(property), grip, error) ||
           xml_blame(property, error);
}

// The layer's own, or else that of the nearest group round it.
static const XmlElement *grip_property(const TmxLayer *layer) {
    const XmlElement *property = NULL;
    for (const XmlElement *it = layer->element; it->parent && !property; it = it->parent)
        property = tmx_property(it, "grip");
    return property;
}

static BlockKind block_kind(LayerRole role) {
    static const BlockKind KINDS[] = {[ROLE_SCENERY] = BLOCK_SURFACE,
                                      [ROLE_SOLID] = BLOCK_SOLID,
                                      [ROLE_ONEWAY] = BLOCK_ONE_WAY,
                                      [ROLE_HAZARD] = BLOCK_HAZARD};
    return KINDS[role];
}

static bool has_effect(BlockKind kind, double grip) {
    return kind != BLOCK_SURFACE || grip != 1;
}

static void add_tiles(Level *level, const TmxLayer *layer, BlockKind kind, double grip) {
    for (int i = 0; i < layer->chunk_count && has_effect(kind, grip); i++) {
        const TmxChunk *chunk = &layer->chunks[i];
        const SrVec corner = {layer->offset.x + chunk->x * level->tile.x,
                              layer->offset.y + chunk->y * level->tile.y};
        const Tiles tiles = {chunk->filled, chunk->width, chunk->height, corner, level->tile};
        stage_add_tiles(&level->stage, &tiles, kind, grip);
    }
}

static void leave_out(Map *map, const TmxObject *object) {
    const int count = object->point_count;
    for (int i = 0; i < (object->is_closed ? count : count - 1); i++)
        level_add_stroke(&map->level, object->outline[i], object->outline[(i + 1) % count]);
    map->left_out++;
}

static bool add_object(Reading *reading, const TmxObject *object, const TmxLayer *layer,
                       BlockKind block, double grip, Error *error) {
    Map *map = reading->map;
    if (object->lacks_template) {
        const XmlElement *element = object->sources[SOURCE_OWN];
        Error warning;
        error_set(&warning, "the template '%.80s' cannot be read, so its objects have no shape",
                  xml_attribute(element, "template", ""));
        xml_blame(element, &warning);
        map_warn(map, &warning);
    }
    // The first rectangle of a layer called "player collision" is no start.
    const int rank = marker_start_rank(object, block == BLOCK_SURFACE ? layer->name : "");
    if (rank > reading->start_rank) {
        reading->start_rank = rank;
        map->level.start = (SrVec){(object->box.left + object->box.right) / 2, object->box.bottom};
    }
    const ObjectKind kind = marker_kind(object);
    if (kind == OBJECT_OTHER && !read_grip(object_property(object, "grip"), &grip, error))
        return false;
    if (kind != OBJECT_OTHER || !has_effect(block, grip))
        return marker_add(map, object, kind, reading->options->presets, error);
    if (object->is_box)
        stage_add(&map->level.stage, (Block){.box = object->box, block, grip});
    else
        leave_out(map, object);
    return true;
}

static bool add_layer(Reading *reading, const TmxLayer *layer, BlockKind kind, Error *error) {
    double grip = 1;
    bool ok = read_grip(grip_property(layer), &grip, error);
    add_tiles(&reading->map->level, layer, kind, grip);
    for (const XmlElement *it = layer->element->first_child; it && ok; it = it->next_sibling) {
        if (!xml_is(it, "object"))
            continue;
        TmxObject object;
        ok = object_read(&object, &reading->tmx, layer, it, &reading->links, error) &&
             add_object(reading, &object, layer, kind, grip, error);
        object_free(&object);
    }
    return ok;
}

// An infinite map is as large as what is in it, and its rectangles may lie beyond its tiles.
static bool widen_to_contents(Reading *reading, Error *error) {
    Map *map = reading->map;
    const Stage *narrow = &map->level.stage;
    SrRect extent = narrow->extent;
    for (int i = 0; i < narrow->block_count; i++)
        extent = box_widened(extent, narrow->blocks[i].box);
    for (int i = 0; i < map->object_count; i++) {
        const SrRect box = map->objects[i].box; // a point too must have room round it
        const SrVec tile = map->level.tile;
        const bool inside = box.left >= extent.left && box.right <= extent.right &&
                            box.top >= extent.top && box.bottom <= extent.bottom;
        if (!inside && map->objects[i].kind != OBJECT_OTHER)
            extent = box_widened(extent, (SrRect){box.left - tile.x, box.top - tile.y,
                                                  box.right + tile.x, box.bottom});
    }
    if (extent.left == extent.right)
        return XML_FAIL(reading->tmx.document.root, error, "the map is empty");
    Stage wide = {0};
    stage_start(&wide, extent);
    for (int i = 0; i < narrow->block_count; i++)
        stage_add(&wide, narrow->blocks[i]);
    stage_free(&map->level.stage);
    map->level.stage = wide;
    return true;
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

// A map that has a start, say, may well have a "PlayerBullet" too.
static void warn_of_missed_objects(Map *map, bool has_start) {
    bool has_kind[OBJECT_SIGN + 1] = {[OBJECT_OTHER] = true, [OBJECT_START] = has_start};
    for (int i = 0; i < map->object_count; i++)
        has_kind[map->objects[i].kind] = true;
    for (int i = 0; i < map->object_count; i++) {
        const char *const names[] = {map->objects[i].class_name, map->objects[i].name};
        for (int j = 0; j < COUNT_OF(names); j++)
            if (map->objects[i].kind == OBJECT_OTHER &&
                !has_kind[marker_kind_named(words_spaced(names[j]).text)])
                warn_of_joined_words(map, names[j]);
    }
}

static void warn_if_bare(Map *map) {
    Error warning;
    error_set(&warning,
              "%s: there is nothing to stand on, as the solid layers have no tiles or rectangles",
              map->path.text);
    if (map->level.stage.block_count == 0)
        map_warn(map, &warning);
}

static bool build(Reading *reading, Error *error) {
    const Tmx *tmx = &reading->tmx;
    Level *level = &reading->map->level;
    level->tile = (SrVec){tmx->tile_width, tmx->tile_height};
    marker_copy_properties(&reading->map->properties, tmx->document.root);
    stage_start(&level->stage, tmx->bounds);
    for (int i = 0; i < tmx->layer_count; i++)
        if (!add_layer(reading, &tmx->layers[i], block_kind(reading->roles[i]), error))
            return false;
    if (tmx->infinite && !widen_to_contents(reading, error))
        return false;
    stage_finish(&level->stage);
    warn_of_missed_objects(reading->map, reading->start_rank > 0);
    warn_if_bare(reading->map);
    if (reading->start_rank == 0)
        level->start = leftmost_floor(level, *reading->options->body);
    return true;
}

bool map_parse(Map *map, const char *path, const Text *text, const MapOptions *options,
               Error *error) {
    Reading reading = {.map = map, .options = options};
    reading.links.watched = options->presets ? &map->files : NULL;
    FORMAT(map->path.text, "%s", path);
    const bool ok = tmx_parse(&reading.tmx, path, text, error) && choose_layers(&reading, error) &&
                    build(&reading, error);
    links_free(&reading.links);
    tmx_free(&reading.tmx);
    return ok;
}

bool map_read(Map *map, const char *path, const MapOptions *options, Error *error) {
    Text text = {0};
    watch_list_add(&map->files, path);
    const bool ok =
        file_read(path, MAX_MAP_MIB, &text, error) && map_parse(map, path, &text, options, error);
    text_free(&text);
    return ok;
}
