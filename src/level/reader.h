// What the files of this folder share: a file as a tree, and the calls that describe a map.
//
// The first fault is kept in the Reading, and calls after it give harmless values. So a reader is
// written as if all were well, and only its loops look at `failed`.
#pragma once

#include "base/memory.h"
#include "base/random.h"
#include "base/utf8.h"
#include "level/map.h"
#include "motion/scalar.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_MAP_MIB = 64,
    MAX_MAP_PX = 100000000,
    MAX_MAP_TILES = 4000000,
    MAX_TILE_PX = 16384,
    MAX_DEPTH = 64,
    MAX_LAYERS = 1000,
    MOST_LISTED = 500, // of a project's levels
};

// What a small file could multiply. Each has a limit for the whole of one map.
typedef enum {
    SPENT_BYTES,
    SPENT_FILES,
    SPENT_NODES,
    SPENT_LAYERS,
    SPENT_CELLS,
    SPENT_KINDS,
    SPENT_THINGS,
    SPENT_POINTS,
    SPENT_BLOCKS,
    BUDGETS,
} Budget;

// A table from 64-bit keys. All zeros is empty.
typedef struct {
    struct Slot {
        uint64_t key;
        bool is_used;
        union {
            void *pointer;
            uint32_t number;
        };
    } * slots;
    size_t count, size;
} Index;

// An element of XML, an object of JSON or a section of Godot's text.
typedef struct Node Node;

typedef struct {
    const char *name, *value;
} Attribute;

struct Node {
    const char *tag, *text;
    const char *file;
    int line; // 0 in JSON
    int attribute_count;
    Attribute *attributes; // in order of name
    Node *parent, *first_child, *last_child, *next_sibling;
};

typedef struct {
    Map *map;
    const Folders *folders; // if NULL, no other file is opened
    const SrPlayerParams *body;
    Error *error;
    bool failed;
    size_t spent[BUDGETS];
    Pool *pool; // the trees, and whatever else is not needed once the map is made
    Index index;
    const Node *at; // what is being read, for a message about a limit
    int first_new_outline;
    Property *properties; // being gathered
    int property_count, property_capacity;

    // From the reader.
    SrRect bounds;
    bool is_endless; // so it is as large as what is in it
    bool is_exact;   // the file holds the game's own physics, which names add nothing to
} Reading;

// reading.c

// Each keeps the first message only, after the node's place. `node` may be NULL.
PRINTF_LIKE(3) void refuse(Reading *reading, const Node *node, const char *format, ...);
PRINTF_LIKE(3) void warn(Reading *reading, const Node *node, const char *format, ...);

// False once anything has failed.
bool spend(Reading *reading, Budget budget, size_t amount);

void *pool_take(Pool **pool, size_t size); // zeroed
char *pool_copy(Pool **pool, const char *text, size_t length);
void pool_free(Pool **pool);

// Text that lasts as long as the map.
PRINTF_LIKE(2) const char *keep(Reading *reading, const char *format, ...);

// The key's slot, which is zeroed if it is new, and lasts until the next call.
struct Slot *index_slot(Index *index, uint64_t key);

// transform.c

#define NO_TRANSFORM ((Transform){{1, 0}, {0, 1}, {0, 0}})
Transform transform_to(SrVec origin, double clockwise_degrees, SrVec scale);
// From the unit square to `box`.
Transform frame_of(SrRect box);
// The unit square onto itself, transposed first.
Transform flipped(bool across, bool down, bool transposed);
SrRect box_with(SrRect box, SrVec point);
// The union, or just `box` while `bounds` is all zeros.
SrRect box_widened(SrRect bounds, SrRect box);

// description.c

// Adds layer 0, and gives each list its first room, so that even an empty one has an end.
void start_description(Reading *reading);

// For a map that has a size of its own, in tiles of `tile` px.
void set_size(Reading *reading, double columns, double rows, SrVec tile);

int add_layer(Reading *reading, Layer layer);
// Finds the one that is like it, if there is one.
int add_kind(Reading *reading, Kind kind);

// Points make an outline, and outlines the next piece. The points so far are put through `place`.
void add_point(Reading *reading, SrVec point);
void end_outline(Reading *reading, const Transform *place, bool is_line, bool is_one_way);
void add_corners(Reading *reading, SrRect box);
// The points of a box with corners of this radius, and so of an ellipse or a capsule.
void add_rounded(Reading *reading, SrRect box, SrVec radius);
// Round the outlines that the next piece will have.
SrRect new_outlines_box(const Reading *reading);

// Returns what a grid's cell holds for it. A frame of all zeros is the box round its outlines.
uint32_t add_piece(Reading *reading, Piece piece);
void add_object(Reading *reading, Piece piece, MapObject object);
// `grid` has no cells yet. NULL after a failure.
Grid *add_grid(Reading *reading, Grid grid);

// From the corner of a cell, counted from the grid's first, to the level.
Transform grid_cell_place(const Grid *grid, int column, int row);

// Turns the file's numbers in a grid's cells into pieces, by calling `add` once for each number in
// a layer. A number with none of the bits of `mask` is an empty cell.
typedef uint32_t TileAdder(void *user, uint32_t number);
void fill_grid(Reading *reading, Grid *grid, int layer, uint32_t mask, TileAdder *add, void *user);

void add_property(Reading *reading, const Node *node, const char *name, const char *value);
// Those added since the last call.
Properties end_properties(Reading *reading);

// tree.c

typedef const Node *Parser(Reading *reading, const char *file, const Text *text);

// In JSON, an object's key is its tag, or its list's. A list of numbers or words is an attribute,
// with commas between them. Each gives NULL after a failure.
Parser parse_xml, parse_json, parse_xml_or_json;

// Reads and watches a file that may be missing. False, and no failure, if it is.
bool read_linked_text(Reading *reading, const char *path, Text *text);
// Likewise its tree, once however often it is asked for. One that is missing is left out, aloud.
const Node *read_linked(Reading *reading, const Node *from, const char *path, Parser *parse);

Node *add_node(Reading *reading, Node *parent, const char *tag, const char *file, int line);
// Takes a copy of the list, but not of its text.
void node_set_attributes(Reading *reading, Node *node, const Attribute *attributes, int count);

// These take NULL for a node that has nothing.
bool node_is(const Node *node, const char *tag);
const Node *node_child(const Node *node, const char *tag);
const Node *node_next(const Node *node); // with the same tag
const Node *node_root(const Node *node);
const char *node_text(const Node *node, const char *name, const char *otherwise);
bool node_flag(const Node *node, const char *name, bool otherwise);
double node_number(Reading *reading, const Node *node, const char *name, double otherwise);
int node_whole(Reading *reading, const Node *node, const char *name, int min, int max,
               int otherwise);

// NOLINTBEGIN(bugprone-macro-parentheses): `it` is declared here
#define FOR_CHILDREN(it, node, tag)                                                                \
    for (const Node *it = node_child(node, tag); it && !reading->failed; it = node_next(it))
// NOLINTEND(bugprone-macro-parentheses)

// numbers.c: the lists in which files hold their tiles and points

// Moves past the next number of a list and its comma. False at the list's end, or on a fault.
bool next_number(Reading *reading, const Node *node, const char **at, double *number);
// Up to `most` of them, into `numbers`. Returns how many.
int read_numbers(Reading *reading, const Node *node, const char *text, double *numbers, int most);
// Appends the bytes, up to the text's end or a closing quote.
void decode_base64(Reading *reading, const Node *node, const char *text, Text *bytes);
// Exactly one 32-bit number for each of the grid's cells.
void decode_csv(Reading *reading, const Node *node, const char *text, Grid *grid);
void decode_packed(Reading *reading, const Node *node, const char *text, bool is_compressed,
                   Grid *grid);

// names.c

typedef enum {
    WORD_COLLIDES = 1, // `collision`, which is surer than `ground`
    WORD_UPRIGHT = 2,  // `wall`, which is solid in top view too
    WORD_VAGUE = 4,    // `spawn` or `kill`, which a script may mean in many ways
    WORD_SLOPE = 8,    // with no direction
    WORD_MOVES = 16,
    WORD_CLIMBED = 32, // a ladder or water, which the player moves through in another way
    WORD_WATER = 64,   // which some games make a wall
    WORD_SCENERY = 128,
} WordTrait;

typedef struct {
    Role role;
    bool is_doubtful; // the role's word is among others
    unsigned traits;
} Meaning;

Meaning name_meaning(const char *name);

// What a class and the usual properties say.
Claim claim_of(Reading *reading, const char *class_name, const Properties *properties);

// For a kind that has no class or name, but of which the file says something.
const char *name_for_claim(Claim claim);

// For an object's kind: its class, or else its name.
const char *kind_name(const Reading *reading, const char *class_name, const char *name);

// The readers. Each describes `root`, which is its format's own.

void read_tiled(Reading *reading, const Node *root);
void read_ldtk(Reading *reading, const Node *root, const char *level_name);
void read_gamemaker(Reading *reading, const Node *root);
void read_godot(Reading *reading, const Node *root);

#define OLD_GAMEMAKER                                                                              \
    "it is from before GameMaker 2.3; open the project in a later one, which converts it"

// A project's levels, with the one that the game opens first. `file` is its .yyp or project.godot.
void list_gamemaker_rooms(Reading *reading, const char *file, NameList *paths);
void list_godot_scenes(Reading *reading, const char *file, NameList *paths);

// The nearest file with that ending in `path`'s folder or one above it, or an empty path.
Path find_above(const char *path, const char *ending);
Path find_in(const char *folder, const char *ending);

// godot_text.c. The fields of a section's heading are attributes that begin with '@'.

Parser parse_godot;
// The section that a value such as SubResource("id") names, in whichever file it is.
const Node *godot_resource(Reading *reading, const Node *from, const char *value);
const char *godot_type(const Node *resource);
// The file that an ExtResource("id") names, or an empty path.
Path godot_path(Reading *reading, const Node *from, const char *value);
SrVec godot_vector(Reading *reading, const Node *node, const char *name, SrVec otherwise);
uint32_t godot_mask(const Node *node, const char *name, uint32_t otherwise);
// What is inside the brackets of a value such as PackedVector2Array(1, 2).
const char *godot_list(const char *value);
void godot_add_points(Reading *reading, const Node *node, const char *name);

// godot_tiles.c

typedef struct {
    const Node *holder, *tile_set;
    const char *key; // of the holder's cells
    int layer;
    Transform place;
    const char *left_out;
    uint32_t mask; // the player's; 0 where the layer's collision is off
    // Called for each tile that is a scene, with its place in the layer.
    void (*add_scene)(void *user, const Node *scene, SrVec at);
    void *user;
} GodotTiles;

void read_godot_tiles(Reading *reading, const GodotTiles *tiles);

// godot_project.c

// The scene that is named as the project's player, or an empty path.
Path godot_player_scene(const Reading *reading);
// Adds what the project and the player's script say to the map's player.
void godot_read_motion(Reading *reading, const char *script);

// After the reader: choices.c, roles.c and build.c

void choices_gather(Reading *reading, const LevelRequest *request);
// Splits KIND=ROLE. `kind` is set to the length of the first part.
bool choice_parse(const char *choice, int *kind, Role *role, Error *error);
// Whether --as `wanted`=ROLE names this.
bool kind_is_named(const Map *map, const Kind *kind, const char *wanted);
bool piece_is_named(const Map *map, const Piece *piece, const char *wanted);
// Refuses each of the request's options that names nothing.
void decide_roles(Reading *reading, const LevelRequest *request);
void build_level(Reading *reading, const LevelRequest *request);

static inline bool role_is_ground(Role role) {
    return role != ROLE_NOTHING && role != ROLE_HAZARD && role < ROLE_START;
}

static inline bool role_is_place(Role role) {
    return role >= ROLE_START;
}
