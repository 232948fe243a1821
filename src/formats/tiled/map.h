// What reading a Tiled map gives: the level, and what a window or a command wants to know of the
// file. A Map owns all of it, until map_free().
#pragma once

#include "base/watch.h"
#include "formats/tiled/lists.h"
#include "sim/level.h"

typedef enum {
    OBJECT_OTHER,
    OBJECT_START,
    OBJECT_GOAL,
    OBJECT_RUNE,
    OBJECT_EMITTER,
    OBJECT_SIGN,
} ObjectKind;

// An object that is not part of the ground. The nth goal, rune, emitter or sign among these is the
// nth of the level's.
typedef struct {
    ObjectKind kind;
    char name[LEVEL_NAME_SIZE], class_name[LEVEL_NAME_SIZE];
    SrRect box;
    Properties properties; // with those of its template and its tile
} MapObject;

typedef struct {
    Level level;
    Path path;
    Properties properties; // the map's own, such as `title` and `description`
    MapObject *objects;
    int object_count, object_capacity;
    NameList solid_layers;
    int left_out;  // shapes in solid, one-way and hazard layers that are only outlined
    Error warning; // the first thing that may not be as its author meant; usually empty

    // These hold after a failure too.
    NameList layers;   // those that are solid or could be chosen to be
    bool needs_choice; // it failed only because nothing says which of `layers` are solid
    WatchList files;   // the map, and its presets, templates and tilesets
} Map;

// Keeps the first warning only.
void map_warn(Map *map, const Error *warning);

void map_free(Map *map);
