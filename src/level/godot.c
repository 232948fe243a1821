// A Godot 4 scene, as its player's physics sees it. First the tree is unfolded, with every
// instanced scene in its place, and then its tile maps and bodies are described.
#include "level/reader.h"

// Room round the scene's contents, in px, since the level's sides are walls and Godot has none.
enum { MARGIN = 256 };

// The sections that give a node its properties. A scene that instances another has the first word.
typedef struct Source {
    const Node *section;
    const struct Source *next;
} Source;

typedef struct Item Item;

// A node of the unfolded tree.
struct Item {
    const char *name, *type;
    const char *scene; // the name of the scene that it is an instance of, or NULL
    const Source *sources;
    Item *parent, *first_child, *last_child, *next_sibling;
    Item *next;  // parents come before their children
    SrVec shift; // where it is a tile
    Transform place;
    bool is_placed;
    bool is_off; // it has no physics, as with a disabled process_mode
    bool may_move;
};

typedef struct {
    Reading *reading;
    Item *first, *last;
    const Node *open[MAX_DEPTH]; // the scenes being unfolded
    int depth;
    Item *player, *tile_map;
    uint32_t mask, player_layer;
} Tree;

static const Node *section_with(const Item *item, const char *property) {
    for (const Source *it = item->sources; it; it = it->next)
        if (node_text(it->section, property, NULL))
            return it->section;
    return NULL;
}

// An item's property, by any of the calls that read a node's.
#define GET(call, item, property, ...) call(section_with(item, property), property, __VA_ARGS__)
#define READ(call, item, property, ...)                                                            \
    call(reading, section_with(item, property), property, __VA_ARGS__)

static const Node *resource_of(Reading *reading, const Item *item, const char *property) {
    const Node *section = section_with(item, property);
    return godot_resource(reading, section, node_text(section, property, ""));
}

static bool is(const Item *item, const char *type) {
    return item && strcmp(item->type, type) == 0;
}

static Item *add_item(Tree *tree, Item *parent, const char *name) {
    Item *item = pool_take(&tree->reading->pool, sizeof *item);
    *item = (Item){.name = name, .type = "", .parent = parent};
    if (parent) {
        *(parent->last_child ? &parent->last_child->next_sibling : &parent->first_child) = item;
        parent->last_child = item;
    }
    *(tree->last ? &tree->last->next : &tree->first) = item;
    return tree->last = item;
}

static Item *child_named(Tree *tree, Item *parent, const char *name, size_t length) {
    uint64_t key = hash_mix((uintptr_t)parent, 3);
    for (size_t i = 0; i < length; i++)
        key = hash_mix(key, (unsigned char)name[i]);
    struct Slot *slot = index_slot(&tree->reading->index, key);
    if (!slot->pointer && spend(tree->reading, SPENT_THINGS, 1))
        slot->pointer = add_item(
            tree, parent, pool_copy(&tree->reading->pool, name, (size_t)min_int((int)length, 200)));
    return slot->pointer ? slot->pointer : parent;
}

// Makes `root` an instance of the scene.
// NOLINTNEXTLINE(misc-no-recursion): it refuses to go deeper than MAX_DEPTH
static void unfold(Tree *tree, const Node *scene, Item *root) {
    Reading *reading = tree->reading;
    for (int i = 0; scene && i < tree->depth; i++)
        if (tree->open[i] == scene)
            refuse(reading, reading->at, "%s includes itself", os_file_name(scene->file));
    if (scene && tree->depth == MAX_DEPTH)
        refuse(reading, reading->at, "scenes are nested deeper than the limit of %d", MAX_DEPTH);
    if (!scene || reading->failed)
        return;
    tree->open[tree->depth++] = scene;
    FOR_CHILDREN (section, scene, "node") {
        const char *name = node_text(section, "@name", "");
        const char *path = node_text(section, "@parent", NULL);
        reading->at = section;
        Item *item = root;
        for (const char *at = path && strcmp(path, ".") != 0 ? path : ""; *at;
             at += strspn(at, "/")) {
            item = child_named(tree, item, at, strcspn(at, "/"));
            at += strcspn(at, "/");
        }
        item = path ? child_named(tree, item, name, strlen(name)) : item;
        unfold(tree, godot_resource(reading, section, node_text(section, "@instance", "")), item);
        if (!path && tree->depth > 1)
            item->scene = name;
        else if (!path && !*item->name)
            item->name = name;
        item->type = node_text(section, "@type", item->type);
        Source *source = pool_take(&reading->pool, sizeof *source);
        *source = (Source){section, item->sources};
        item->sources = source;
        spend(reading, SPENT_THINGS, !path);
    }
    tree->depth--;
}

// Godot saves a right angle as 1.5708, which would make a box a slope.
static double degrees_of(double radians) {
    const double degrees = radians * 180 / SR_PI;
    return fabs(remainder(degrees, 90)) < 0.001 ? round(degrees) : degrees;
}

// One layer for all the instances of a scene, so that they are the same kinds.
static int layer_of_scene(Reading *reading, const char *name) {
    const uint64_t key = hash_text(4, name);
    if (!index_slot(&reading->index, key)->number) {
        const int layer = add_layer(reading, (Layer){.name = name});
        index_slot(&reading->index, key)->number = (uint32_t)layer;
    }
    return (int)index_slot(&reading->index, key)->number;
}

// A node that is not drawn passes no transform on to its children.
static void place_item(Reading *reading, Item *item) {
    const Item *parent = item->parent;
    item->is_placed = true;
    item->place = NO_TRANSFORM;
    const int process_mode = READ(node_whole, item, "process_mode", 0, 4, 0);
    item->is_off = process_mode == 4 || (process_mode == 0 && parent && parent->is_off);
    item->may_move = is(item, "PathFollow2D") || (parent && parent->may_move);
    if (is(item, "Node") || is(item, "CanvasLayer") || is(item, "ParallaxBackground") ||
        is(item, "SubViewport") || is(item, "Timer") || is(item, "AnimationPlayer"))
        return;
    SrVec at = READ(godot_vector, item, "position", (SrVec){0, 0});
    at = (SrVec){at.x + item->shift.x + READ(node_number, item, "offset_left", 0),
                 at.y + item->shift.y + READ(node_number, item, "offset_top", 0)};
    const SrVec scale = READ(godot_vector, item, "scale", (SrVec){1, 1});
    const double rotation = READ(node_number, item, "rotation", 0);
    const double skew = READ(node_number, item, "skew", 0);
    item->place = transform_to(at, degrees_of(rotation), scale);
    item->place.down = transform_to(at, degrees_of(rotation + skew), scale).down;
    if (parent && !GET(node_flag, item, "top_level", false))
        item->place = transform_within(&parent->place, item->place);
}

// A WorldBoundaryShape2D has no end, so it is cut to a slab that spans the level.
static void trace_boundary(Reading *reading, const Node *shape, const Transform *place,
                           bool is_one_way) {
    const SrVec normal = godot_vector(reading, shape, "normal", (SrVec){0, -1});
    const double distance = node_number(reading, shape, "distance", 0);
    const Transform slab =
        transform_within(place, (Transform){{-normal.y, normal.x},
                                            {-normal.x, -normal.y},
                                            {normal.x * distance, normal.y * distance}});
    const Transform back = transform_inverse(&slab);
    const SrRect level = transform_box(&back, reading->bounds);
    if (reading->is_endless) // until the level's size is known, only its place counts
        add_point(reading, (SrVec){0, 0});
    else
        add_corners(reading, (SrRect){level.left, 0, level.right, greater(level.bottom, 1)});
    end_outline(reading, &slab, false, is_one_way);
}

static void trace_shape(Reading *reading, const Node *shape, const Transform *place,
                        bool is_one_way) {
    const char *type = godot_type(shape);
    const double radius = node_number(reading, shape, "radius", 10);
    bool is_line = false;
    if (strcmp(type, "RectangleShape2D") == 0) {
        const SrVec size = godot_vector(reading, shape, "size", (SrVec){20, 20});
        add_corners(reading, (SrRect){-size.x / 2, -size.y / 2, size.x / 2, size.y / 2});
    } else if (strcmp(type, "CircleShape2D") == 0 || strcmp(type, "CapsuleShape2D") == 0) {
        const double half =
            greater(type[1] == 'a' ? node_number(reading, shape, "height", 30) / 2 : 0, radius);
        add_rounded(reading, (SrRect){-radius, -half, radius, half}, (SrVec){radius, radius});
    } else if (strcmp(type, "ConvexPolygonShape2D") == 0) {
        godot_add_points(reading, shape, "points");
    } else if (strcmp(type, "SegmentShape2D") == 0) {
        add_point(reading, godot_vector(reading, shape, "a", (SrVec){0, 0}));
        add_point(reading, godot_vector(reading, shape, "b", (SrVec){0, 10}));
        is_line = true;
    } else if (strcmp(type, "ConcavePolygonShape2D") == 0) {
        const char *at = godot_list(node_text(shape, "segments", ""));
        for (double ends[4]; next_number(reading, shape, &at, &ends[0]) &&
                             next_number(reading, shape, &at, &ends[1]) &&
                             next_number(reading, shape, &at, &ends[2]) &&
                             next_number(reading, shape, &at, &ends[3]);) {
            add_point(reading, (SrVec){ends[0], ends[1]});
            add_point(reading, (SrVec){ends[2], ends[3]});
            end_outline(reading, place, true, is_one_way);
        }
    } else if (strcmp(type, "WorldBoundaryShape2D") == 0) {
        trace_boundary(reading, shape, place, is_one_way);
    }
    end_outline(reading, place, is_line, is_one_way);
}

static bool is_collider(const Item *item) {
    return (is(item, "CollisionShape2D") || is(item, "CollisionPolygon2D")) &&
           !GET(node_flag, item, "disabled", false);
}

// Adds the outlines of a body's shapes. With `marks_one_way`, those that are one-way say so.
static void trace_body(Reading *reading, const Item *body, bool marks_one_way) {
    for (Item *it = body->first_child; it && !reading->failed; it = it->next_sibling) {
        if (!is_collider(it))
            continue;
        place_item(reading, it);
        const bool is_one_way = marks_one_way && GET(node_flag, it, "one_way_collision", false);
        if (is(it, "CollisionShape2D")) {
            trace_shape(reading, resource_of(reading, it, "shape"), &it->place, is_one_way);
            continue;
        }
        const bool is_hollow = READ(node_number, it, "build_mode", 0) == 1;
        godot_add_points(reading, section_with(it, "polygon"), "polygon");
        if (is_hollow) // its first point closes it
            add_point(reading, READ(godot_vector, it, "polygon", (SrVec){0, 0}));
        end_outline(reading, &it->place, is_hollow, is_one_way);
    }
}

// The box round a body's shapes, which are then dropped.
static SrRect measure_body(Reading *reading, const Item *body) {
    Map *map = reading->map;
    const int points = map->point_count;
    trace_body(reading, body, false);
    const SrRect box = new_outlines_box(reading);
    map->point_count = points;
    map->outline_count = reading->first_new_outline;
    return box;
}

static bool is_static(const Item *item) {
    return is(item, "StaticBody2D") || is(item, "AnimatableBody2D");
}

static void judge_static_body(const Tree *tree, const Item *body, Kind *kind) {
    bool has_solid = false;
    bool is_sideways = false;
    bool may_move = body->may_move || is(body, "AnimatableBody2D");
    for (Item *it = body->first_child; it; it = it->next_sibling) {
        const bool is_one_way = is_collider(it) && GET(node_flag, it, "one_way_collision", false);
        place_item(tree->reading, it);
        has_solid |= is_collider(it) && !is_one_way;
        is_sideways |= is_one_way && it->place.down.y < fabs(it->place.down.x);
        may_move |= is(it, "AnimationPlayer");
    }
    kind->make = MADE_OF_SHAPES;
    kind->said = has_solid ? (Claim){ROLE_SOLID, "it is a body with a shape"}
                           : (Claim){ROLE_ONEWAY, "its shape is one-way"};
    if (body->is_off || !(GET(godot_mask, body, "collision_layer", 1) & tree->mask)) {
        kind->said = (Claim){ROLE_NOTHING,
                             body->is_off ? "it is disabled" : "it is not on the player's mask"};
    } else if (is_sideways) {
        kind->said.role = has_solid ? ROLE_SOLID : ROLE_NOTHING;
        kind->left_out = "it is one-way but not from above";
    } else if (may_move) {
        kind->left_out = "it may move in the game but stands still here";
    } else if (section_with(body, "constant_linear_velocity")) {
        kind->left_out = "it carries the player along in the game";
    }
}

static int layer_round(Reading *reading, const Item *item) {
    const Item *it = item->parent;
    for (int depth = 0; it && !it->scene && depth < MAX_DEPTH; depth++)
        it = it->parent;
    return it && it->scene ? layer_of_scene(reading, it->scene) : 0;
}

// A node's metadata may hold a spring's or an emitter's values.
static Properties properties_of(Reading *reading, const Item *item) {
    static const char *const KEYS[] = {"metadata/speed", "metadata/direction", "metadata/preset"};
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        if (section_with(item, KEYS[i]))
            add_property(reading, section_with(item, KEYS[i]), strchr(KEYS[i], '/') + 1,
                         GET(node_text, item, KEYS[i], ""));
    return end_properties(reading);
}

static void read_body(const Tree *tree, const Item *body) {
    Reading *reading = tree->reading;
    const char *name =
        kind_name(reading, body->scene ? body->scene : "", body->scene ? "" : body->name);
    Kind kind = {.name = *name ? name : body->type, .make = MADE_OF_ENTITIES};
    if (body == tree->player)
        kind.said = (Claim){ROLE_START, "it is the player"};
    else if (is_static(body))
        judge_static_body(tree, body, &kind);
    else if (!is(body, "Area2D") && GET(godot_mask, body, "collision_layer", 1) & tree->mask)
        kind.left_out = "it moves and blocks the player in the game";
    else if (is(body, "Area2D") && GET(godot_mask, body, "collision_mask", 1) & tree->player_layer)
        kind.left_out = "it notices the player and a script acts on that";
    trace_body(reading, body, kind.said.role == ROLE_SOLID);
    const bool has_shape = reading->first_new_outline < reading->map->outline_count;
    if (!has_shape && body != tree->player && !is(body, "Marker2D"))
        return;
    kind.layer = layer_round(reading, body);
    Piece piece = {
        .kind = add_kind(reading, kind), .grip = 1, .properties = properties_of(reading, body)};
    piece.frame.origin = body->place.origin;
    add_object(reading, piece, (MapObject){.name = body->name, .class_name = body->scene});
}

static void add_scene_tile(void *user, const Node *scene, SrVec at) {
    Tree *tree = user;
    if (!scene || !spend(tree->reading, SPENT_THINGS, 1))
        return;
    Item *item = add_item(tree, tree->tile_map, "");
    item->shift = at;
    tree->open[tree->depth++] = NULL; // it is an instance, and not the scene that was opened
    unfold(tree, scene, item);
    tree->depth--;
}

static void read_tile_map(Tree *tree, Item *item) {
    Reading *reading = tree->reading;
    const bool is_on = !item->is_off && GET(node_flag, item, "enabled", true) &&
                       GET(node_flag, item, "collision_enabled", true);
    GodotTiles tiles = {.holder = section_with(item, "tile_map_data"),
                        .tile_set = resource_of(reading, item, "tile_set"),
                        .key = "tile_map_data",
                        .place = item->place,
                        .left_out =
                            item->may_move ? "it may move in the game but stands still here" : NULL,
                        .mask = is_on ? tree->mask : 0,
                        .add_scene = add_scene_tile,
                        .user = tree};
    if (!tiles.tile_set)
        return;
    tree->tile_map = item;
    const int layer = tiles.layer =
        add_layer(reading, (Layer){.name = item->name, .group = layer_round(reading, item)});
    if (tiles.holder)
        read_godot_tiles(reading, &tiles);
    // A layer of the older TileMap has no properties at all while it is empty and has no name.
    for (int i = 0; is(item, "TileMap") && i < MAX_DEPTH && !reading->failed; i++) {
        char key[32];
        char property[32];
        FORMAT(key, "layer_%d/tile_data", i);
        if (!(tiles.holder = section_with(item, key)))
            continue;
        FORMAT(property, "layer_%d/enabled", i);
        tiles.mask = is_on && GET(node_flag, item, property, true) ? tree->mask : 0;
        FORMAT(property, "layer_%d/name", i);
        const char *name = GET(node_text, item, property, "");
        FORMAT(property, "Layer %d", i);
        tiles.layer = add_layer(reading, (Layer){.name = *name   ? name
                                                         : i > 0 ? property
                                                                 : item->name,
                                                 .group = layer});
        tiles.key = key;
        read_godot_tiles(reading, &tiles);
    }
}

static bool is_named_player(const char *name) {
    return name && name_has_words(name, "player");
}

// The CharacterBody2D that is named so; or else the one with a camera; or else the only one, if it
// is named as a character.
static Item *find_player(const Tree *tree) {
    Item *followed = NULL;
    Item *only = NULL;
    int count = 0;
    for (Item *it = tree->first; it; it = it->next) {
        if (is(it, "Camera2D") && is(it->parent, "CharacterBody2D") && !followed)
            followed = it->parent;
        if (!is(it, "CharacterBody2D"))
            continue;
        if (is_named_player(it->name) || is_named_player(it->scene))
            return it;
        only = it;
        count++;
    }
    const bool is_plain = count == 1 && (name_has_words(only->name, "character") ||
                                         name_has_words(only->name, "hero"));
    return followed ? followed : is_plain ? only : NULL;
}

// A level is often a scene of its own, which the player joins later.
static void read_player(Tree *tree) {
    Reading *reading = tree->reading;
    Item *player = tree->player = find_player(tree);
    const Path apart = player || !reading->folders ? (Path){""} : godot_player_scene(reading);
    if (*apart.text) {
        Tree other = {.reading = reading};
        unfold(&other, read_linked(reading, NULL, apart.text, parse_godot),
               add_item(&other, NULL, ""));
        for (Item *it = other.first; it; it = it->next)
            place_item(reading, it);
        player = find_player(&other);
    }
    tree->mask = tree->player_layer = UINT32_MAX;
    if (!player)
        return;
    const SrRect box = measure_body(reading, player);
    const Node *scripted = section_with(player, "script");
    tree->mask = GET(godot_mask, player, "collision_mask", 1);
    tree->player_layer = GET(godot_mask, player, "collision_layer", 1);
    reading->map->player.size = (SrVec){box.right - box.left, box.bottom - box.top};
    reading->map->player.is_top_view = READ(node_number, player, "motion_mode", 0) == 1;
    godot_read_motion(reading,
                      godot_path(reading, scripted, node_text(scripted, "script", "")).text);
}

static bool is_body(const Item *item) {
    return is_static(item) || is(item, "CharacterBody2D") || is(item, "RigidBody2D") ||
           is(item, "Area2D") || (is(item, "Marker2D") && name_meaning(item->name).role);
}

static bool is_within(const Item *item, const Item *outer) {
    for (int depth = 0; item && item != outer && depth < MAX_DEPTH; depth++)
        item = item->parent;
    return item && item == outer;
}

static void widen_to(Reading *reading, const Item *body) {
    const SrVec at = body->place.origin;
    const SrRect box = measure_body(reading, body);
    const bool has_shape = box.left != box.right || box.top != box.bottom || box.top != 0;
    if (has_shape || !is_static(body))
        reading->bounds =
            box_widened(reading->bounds, has_shape ? box : (SrRect){at.x, at.y, at.x + 1, at.y});
}

void read_godot(Reading *reading, const Node *root) {
    Map *map = reading->map;
    const Path project = reading->folders ? find_above(root->file, "project.godot") : (Path){""};
    map->project = path_folder(*project.text ? project.text : root->file);
    map->level.tile = (SrVec){16, 16};
    reading->is_exact = reading->is_endless = true;
    Tree tree = {.reading = reading};
    unfold(&tree, root, add_item(&tree, NULL, ""));
    for (Item *it = tree.first; it && !reading->failed; it = it->next)
        place_item(reading, it);
    read_player(&tree);
    for (Item *it = tree.first; it && !reading->failed;
         it = it->next) { // which scene tiles lengthen
        reading->at = it->sources ? it->sources->section : root;
        if (!it->is_placed)
            place_item(reading, it);
        if (is(it, "TileMapLayer") || is(it, "TileMap"))
            read_tile_map(&tree, it);
        else if (is_body(it))
            widen_to(reading, it);
    }
    const SrRect all = reading->bounds;
    reading->bounds = (SrRect){all.left - MARGIN, all.top - MARGIN, all.right + MARGIN,
                               all.bottom + map->level.tile.y};
    reading->is_endless = false;
    for (const Item *it = tree.first; it && !reading->failed; it = it->next) {
        reading->at = it->sources ? it->sources->section : root;
        if (is_body(it) && !is_within(it->parent, tree.player))
            read_body(&tree, it);
    }
}
