// Which sprites there are. To add one, put its SVG in assets/sprites and give it a name here and a
// row in sprites.c; art.h does the rest.
#pragma once

#include "gfx/poses.h"

typedef enum {
    SPRITE_HEAD,
    SPRITE_SMALL_HEAD, // the same art, for crowds
    SPRITE_BODY,
    SPRITE_LIGHT_BODY,
    SPRITE_HEAVY_BODY,
    SPRITE_GHOST_BODY,
    SPRITE_RUNE,
    SPRITE_RUNE_CLAIMED,
    SPRITE_HEART,
    SPRITE_MEDAL_BRONZE,
    SPRITE_MEDAL_SILVER,
    SPRITE_MEDAL_GOLD,
    SPRITE_UNTOUCHED,

    // The Gorgon.
    SPRITE_GORGON_IDLE,
    SPRITE_GORGON_ATTACKING,
    SPRITE_GORGON_HURT,
    SPRITE_GORGON_BEATEN,
    SPRITE_GORGON_COILS,
    SPRITE_GORGON_STONE_COILS,
    SPRITE_SERPENT,

    // What passes behind a stage.
    SPRITE_MOON,
    SPRITE_CLOUD,
    SPRITE_MOUNTAINS,
    SPRITE_KEEP,
    SPRITE_FOREST,
    SPRITE_OUTER_WALL,
    SPRITE_AURORA,
    SPRITE_SNOW_PEAKS,
    SPRITE_GALLERY_BAY,
    SPRITE_GALLERY_STATUE,
    SPRITE_GALLERY_COLUMN,
    SPRITE_CHANDELIER,
    SPRITE_TOWER_WALL,
    SPRITE_DIAL,
    SPRITE_TOWER_FRAME,
    SPRITE_LAIR_BAY,
    SPRITE_LAIR_SEAL,
    SPRITE_LAIR_COLUMN,
    SPRITE_STALACTITES,

    // What is on a stage.
    SPRITE_BRAZIER,
    SPRITE_CANDLES,
    SPRITE_LANTERN,
    SPRITE_TUFT,
    SPRITE_DRIFT,
    SPRITE_RUBBLE,
    SPRITE_NICHE,
    SPRITE_BANNER,
    SPRITE_IVY,
    SPRITE_ICICLES,
    SPRITE_COG,
    SPRITE_DOOR_OPEN,
    SPRITE_DOOR_SHUT,
    SPRITE_SPIKES,
    SPRITE_COUNT,
} Sprite;

// Scenery, the last two, is baked only when first shown, and a large piece costs a GPU a draw call.
typedef enum {
    SPRITE_IS_ACTOR,    // anything up to about 120 stage px a side
    SPRITE_IS_LAYER,    // scenery that what is behind it shows through
    SPRITE_IS_BACKDROP, // scenery with no clear part, which is quicker to draw
} SpriteKind;

typedef struct {
    const char *file;
    SrVec size, anchor; // in stage px
    Pose (*pose)(int frame);
    int frames;
    SpriteKind kind;
} SpriteInfo;

const SpriteInfo *sprite_info(Sprite sprite);
