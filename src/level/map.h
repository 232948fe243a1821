// A map is a level as an editor saved it: Tiled, Godot, LDtk or GameMaker.
//
//     file -> a reader -> kinds and their pieces -> roles.c gives each kind a role -> build.c ->
//     Level
//
// A reader only describes what the file says. All that follows is the same for every format, and
// docs/levels.md has its rules. Nothing here runs what it reads, or writes to a level.
#pragma once

#include "base/watch.h"
#include "sim/level.h"

typedef enum {
    ROLE_NOTHING,
    ROLE_SOLID,
    ROLE_ONEWAY,
    ROLE_HAZARD,
    ROLE_SLOPE_UP,
    ROLE_SLOPE_DOWN,
    ROLE_START, // this and those after it mark a place, and are no part of the stage
    ROLE_GOAL,
    ROLE_RUNE,
    ROLE_SPRING,
    ROLE_EMITTER,
    ROLES,
} Role;

extern const char *const ROLE_NAMES[ROLES];

// A role and the reason for it. With no reason, nothing has been said.
typedef struct {
    Role role;
    const char *why;
} Claim;

// A layer or a group of them. Layer 0 has no name, and holds all the others.
typedef struct {
    const char *name;
    int group;
    Claim said;
    bool is_hidden, has_parallax;
} Layer;

typedef enum {
    MADE_OF_TILES,
    MADE_OF_SHAPES,
    MADE_OF_ENTITIES, // whose effect is in a script
} Make;

// How a tileset marks the tiles that collide, which tells against those that it leaves unmarked.
typedef enum { MARKED_NOWHERE, MARKED_BY_SHAPE, MARKED_BY_PROPERTY } Marking;

// Things that are alike, and so share a role.
typedef struct {
    // From the reader.
    int layer;
    const char *name; // empty if it is all of its layer
    Make make;
    Claim said;
    Marking others;
    const char *doubt;    // why it would be doubtful as ground, or NULL
    const char *left_out; // how the game differs from what is simulated, or NULL
    int count;
    bool has_size;     // not all of it is points
    bool has_outlines; // not all of it is boxes

    // From roles.c. While it is doubtful its role is nothing, and `guess` is what it might be.
    const char *title; // LAYER/NAME
    Role role, guess;
    const char *why;
    bool is_doubtful, is_chosen;
    int rank; // of starts, the highest wins
} Kind;

enum { NO_KIND = -1 }; // of a piece that is only a picture

// A point (x, y) goes to origin + x * across + y * down.
typedef struct {
    SrVec across, down, origin;
} Transform;

typedef struct {
    int first, count; // in the map's points
    bool is_line;     // a polyline, with nothing inside
    bool is_one_way;  // though the rest of its piece is solid
} Contour;

// A part of a picture file.
typedef struct {
    const char *path; // or NULL
    SrRect part;
    Transform frame; // where it is drawn, as the image of the unit square
} Artwork;

typedef struct {
    const char *name, *value;
    const char *file; // and line, for messages
    int line;
} Property;

// Of two with one name, the first is in force.
typedef struct {
    const Property *items;
    int count;
} Properties;

// One object, or one tile of a grid however many cells have it.
typedef struct {
    int kind;
    const char *label; // its own name or its tile's number, by which it can be made a kind
    Transform frame;   // its box, as the image of the unit square, so it may be flipped or turned
    int first_outline, outline_count; // with none, it fills its frame
    double grip;
    Artwork art;
    Properties properties;
} Piece;

typedef struct {
    Transform place;
    SrVec cell;
    int left, top, columns, rows; // in cells
    uint32_t *cells; // 1 + the index of a piece that is measured from the cell's corner, or 0
} Grid;

// The nth goal, rune or emitter among a map's objects is the nth of its level's.
typedef struct {
    int piece;
    const char *name, *class_name;
    Properties properties; // its piece's
    SrRect box;
    Role role;
} MapObject;

// All zeros is empty. It owns its text.
typedef struct {
    const char **names;
    int count, capacity;
} NameList;

// What the user has said of a map. All zeros is nothing.
typedef struct {
    NameList solids; // as for --solid
    NameList roles;  // as for --as; of two for one kind, the later holds
    bool has_start, has_goal;
    SrVec start, goal;
} Choices;

// What a game's files say of its player, in px and seconds. Each is 0 where they do not say.
typedef struct {
    SrVec size;
    double gravity, speed, jump_speed;
    bool is_top_view;
} GamePlayer;

// Memory that is freed all at once.
typedef struct Pool Pool;

// All zeros is empty. A map owns all that it points to, until map_free().
typedef struct {
    Level level;
    Path path;          // with #NAME, for one level of several in a file
    bool is_whole_game; // it was opened as its project's folder
    Path project;       // what it shares with the game's other levels: a folder, or LDtk's file
    WatchList files;    // all that it was made from; this holds after a failure too
    Error warning;      // the first thing that may not be as its author meant; usually empty
    Choices choices;    // in force
    Properties properties;
    GamePlayer player;
    NameList neighbours; // other levels that its own file names

    Layer *layers;
    Kind *kinds;
    Piece *pieces;
    Contour *outlines;
    SrVec *points;
    Grid *grids;
    MapObject *objects;
    int layer_count, kind_count, piece_count, outline_count, point_count, grid_count, object_count;
    int layer_capacity, kind_capacity, piece_capacity, outline_capacity, point_capacity;
    int grid_capacity, object_capacity;
    Pool *pool;
} Map;

// Opening one: open.c

typedef struct {
    const char *level; // a built-in level's name, a file, or a project's folder
    // The options as typed. Each must name something in the map.
    const char *const *solids, *const *roles;
    int solid_count, role_count;
    const char *start, *goal;
    const Choices *choices; // in place of those options and of what is remembered, unless NULL
} LevelRequest;

static inline bool level_request_changes(const LevelRequest *request) {
    return request->solid_count + request->role_count > 0 || request->start || request->goal;
}

// `map` is zeroed, and the caller frees it whatever the result. It opens even if it is in doubt.
// `body` decides the view, and where there is room to stand in a map with no start.
bool level_open(Map *map, const LevelRequest *request, const Folders *folders,
                const SrPlayerParams *body, Error *error);

// Likewise, from a text alone: no other file is opened.
bool map_parse(Map *map, const char *path, const Text *text, const SrPlayerParams *body,
               Error *error);

// Whether the path is meant as a level or a project, even if it is one that cannot be read.
bool level_is_at(const char *path);

// Whether it is the folder or the main file of a project whose levels can be read.
bool level_is_project(const char *path);

// The levels of the map's project, as paths.
void map_list_project(const Map *map, NameList *paths);

typedef struct {
    char name[LEVEL_NAME_SIZE];
    char description[160];
} LevelEntry;

// The built-in levels, in order of name. All zeros is empty.
typedef struct {
    LevelEntry *levels;
    int count, capacity;
} LevelList;

void level_list_scan(LevelList *list, const Folders *folders);
void level_list_free(LevelList *list);

// What is in one: description.c

void map_free(Map *map);

// Calls `visit` for the pieces in or near `area`, back to front. `place` puts each in the level.
typedef void PieceVisitor(void *user, const Piece *piece, const Transform *place);
void map_visit(const Map *map, SrRect area, PieceVisitor *visit, void *user);

// transform.c

SrVec transform_point(const Transform *transform, SrVec point);
// `inner` first, and then `outer`.
Transform transform_within(const Transform *outer, Transform inner);
Transform transform_inverse(const Transform *transform);
// The upright box round what becomes of `box`.
SrRect transform_box(const Transform *transform, SrRect box);
#define UNIT_SQUARE ((SrRect){0, 0, 1, 1})

const Property *properties_find(const Properties *properties, const char *name);
const char *properties_get(const Properties *properties, const char *name, const char *otherwise);

void name_list_add(NameList *list, const char *name);
bool name_list_has(const NameList *list, const char *name);
void name_list_free(NameList *list);

// Its roles: roles.c and names.c

static inline bool map_has_ground(const Map *map) {
    return map->level.stage.has[BLOCK_SOLID] || map->level.stage.has[BLOCK_ONE_WAY];
}

int map_doubts(const Map *map);   // how many kinds are doubtful
int map_left_out(const Map *map); // how many things are not simulated as they are in the game

// What decided its role, and how it is left out if it is.
typedef struct {
    char text[200];
} Reason;

Reason kind_reason(const Kind *kind);

// Fails if any kind is doubtful.
bool map_check_settled(const Map *map, Error *error);

// Whether the words of `phrase` stand together in the name, in any case.
bool name_has_words(const char *name, const char *phrase);

// What the user has said: choices.c

// Takes the place of any earlier choice for that name. ROLES only takes that away.
void choices_set_role(Choices *choices, const char *kind, Role role);
void choices_copy(Choices *to, const Choices *from);
void choices_free(Choices *choices);

// Keeps all but the start for this map, and the roles for its project.
bool choices_remember(const Choices *choices, const Map *map, const Folders *folders, Error *error);

// The roles that were chosen in the project's other levels, and would change something in this one.
void choices_offered(const Map *map, const Folders *folders, NameList *roles);

// In outline is size, top speed, gravity and jump height, with the tuning's own feel.
typedef enum { LIKENESS_IN_OUTLINE, LIKENESS_EXACT } Likeness;

// Gives `params` the size and motion of the game's own player, as far as its files tell them.
// Returns whether that changes anything. `sets`, unless NULL, gains them as KEY=VALUE words.
bool map_offer_player(const Map *map, Likeness likeness, SrParams *params, Text *sets);

// area.c: in square px. Where solids overlap, that part counts once.
double solid_area(const Stage *stage);
