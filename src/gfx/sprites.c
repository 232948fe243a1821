#include "gfx/sprites.h"

#include <stddef.h>

#define STILL(file, width, height, x, y)                                                           \
    { file, {width, height}, {x, y}, NULL, 1, SPRITE_IS_LAYER }

static const SpriteInfo SPRITES[SPRITE_COUNT] = {
    [SPRITE_HEAD] = {"head.svg", {30, 30}, {15, 18}, head_pose, HEAD_FRAMES, SPRITE_IS_ACTOR},
    [SPRITE_SMALL_HEAD] = {"head.svg", {16, 16}, {8, 9}, head_pose, HEAD_FRAMES, SPRITE_IS_ACTOR},
    [SPRITE_BODY] = {"hero-post.svg", {44, 44}, {22, 39}, body_pose, BODY_FRAMES, SPRITE_IS_ACTOR},
    [SPRITE_LIGHT_BODY] =
        {"hero-light.svg", {44, 44}, {22, 39}, body_pose, BODY_FRAMES, SPRITE_IS_ACTOR},
    [SPRITE_HEAVY_BODY] =
        {"hero-heavy.svg", {44, 44}, {22, 39}, body_pose, BODY_FRAMES, SPRITE_IS_ACTOR},
    [SPRITE_GHOST_BODY] =
        {"hero-ghost.svg", {44, 44}, {22, 39}, body_pose, BODY_FRAMES, SPRITE_IS_ACTOR},
    [SPRITE_RUNE] = {"rune.svg", {44, 44}, {22, 22}, NULL, 1, SPRITE_IS_ACTOR},
    [SPRITE_RUNE_CLAIMED] = {"rune-claimed.svg", {44, 44}, {22, 22}, NULL, 1, SPRITE_IS_ACTOR},
    [SPRITE_HEART] = {"heart.svg", {14, 14}, {7, 7}, NULL, 1, SPRITE_IS_ACTOR},
    [SPRITE_MEDAL_BRONZE] = {"medal-bronze.svg", {32, 32}, {16, 16}, NULL, 1, SPRITE_IS_ACTOR},
    [SPRITE_MEDAL_SILVER] = {"medal-silver.svg", {32, 32}, {16, 16}, NULL, 1, SPRITE_IS_ACTOR},
    [SPRITE_MEDAL_GOLD] = {"medal-gold.svg", {32, 32}, {16, 16}, NULL, 1, SPRITE_IS_ACTOR},
    [SPRITE_UNTOUCHED] = {"untouched.svg", {32, 32}, {16, 16}, NULL, 1, SPRITE_IS_ACTOR},

    [SPRITE_GORGON_IDLE] = STILL("gorgon-idle.svg", 128, 132, 64, 70),
    [SPRITE_GORGON_ATTACKING] = STILL("gorgon-attacking.svg", 128, 132, 64, 70),
    [SPRITE_GORGON_HURT] = STILL("gorgon-hurt.svg", 128, 132, 64, 70),
    [SPRITE_GORGON_BEATEN] = STILL("gorgon-beaten.svg", 128, 132, 64, 70),
    [SPRITE_GORGON_COILS] = STILL("gorgon-coils.svg", 260, 170, 130, 168),
    [SPRITE_GORGON_STONE_COILS] = STILL("gorgon-stone-coils.svg", 260, 170, 130, 168),
    [SPRITE_SERPENT] =
        {"serpent.svg", {32, 32}, {16, 16}, fine_turn_pose, FINE_TURNS, SPRITE_IS_LAYER},

    [SPRITE_MOON] = STILL("moon.svg", 240, 240, 120, 120),
    [SPRITE_CLOUD] = STILL("cloud.svg", 240, 44, 0, 0),
    [SPRITE_MOUNTAINS] = STILL("mountains.svg", 640, 200, 0, 0),
    [SPRITE_KEEP] = STILL("keep.svg", 240, 300, 0, 0),
    [SPRITE_FOREST] = STILL("forest.svg", 400, 170, 0, 0),
    [SPRITE_OUTER_WALL] = STILL("outer-wall.svg", 560, 260, 0, 0),
    [SPRITE_AURORA] = STILL("aurora.svg", 480, 132, 0, 0),
    [SPRITE_SNOW_PEAKS] = STILL("snow-peaks.svg", 640, 200, 0, 0),
    [SPRITE_GALLERY_BAY] = STILL("gallery-bay.svg", 160, 400, 0, 0),
    [SPRITE_GALLERY_STATUE] = STILL("gallery-statue.svg", 80, 244, 40, 115),
    [SPRITE_GALLERY_COLUMN] = STILL("gallery-column.svg", 64, 400, 32, 0),
    [SPRITE_CHANDELIER] = STILL("chandelier.svg", 96, 150, 48, 0),
    [SPRITE_TOWER_WALL] = {"tower-wall.svg", {240, 240}, {0, 0}, NULL, 1, SPRITE_IS_BACKDROP},
    [SPRITE_DIAL] = STILL("dial.svg", 340, 340, 170, 170),
    [SPRITE_TOWER_FRAME] = STILL("tower-frame.svg", 128, 320, 64, 0),
    [SPRITE_LAIR_BAY] = STILL("lair-bay.svg", 128, 400, 0, 0),
    [SPRITE_LAIR_SEAL] = STILL("lair-seal.svg", 300, 300, 150, 150),
    [SPRITE_LAIR_COLUMN] = STILL("lair-column.svg", 72, 400, 36, 0),
    [SPRITE_STALACTITES] = STILL("stalactites.svg", 320, 70, 0, 0),

    [SPRITE_BRAZIER] =
        {"brazier.svg", {80, 80}, {40, 70}, flame_pose, FLAME_FRAMES, SPRITE_IS_LAYER},
    [SPRITE_CANDLES] =
        {"candles.svg", {80, 80}, {40, 70}, flame_pose, FLAME_FRAMES, SPRITE_IS_LAYER},
    [SPRITE_LANTERN] =
        {"lantern.svg", {80, 80}, {40, 70}, flame_pose, FLAME_FRAMES, SPRITE_IS_LAYER},
    [SPRITE_TUFT] = STILL("tuft.svg", 24, 12, 12, 11),
    [SPRITE_DRIFT] = STILL("drift.svg", 40, 10, 20, 8),
    [SPRITE_RUBBLE] = STILL("rubble.svg", 32, 16, 16, 15),
    [SPRITE_NICHE] = STILL("niche.svg", 40, 60, 20, 0),
    [SPRITE_BANNER] = STILL("banner.svg", 24, 44, 12, 0),
    [SPRITE_IVY] = STILL("ivy.svg", 28, 36, 14, 0),
    [SPRITE_ICICLES] = STILL("icicles.svg", 32, 20, 16, 0),
    [SPRITE_COG] = STILL("cog.svg", 28, 32, 14, 0),
    [SPRITE_DOOR_OPEN] = STILL("door-open.svg", 112, 100, 56, 86),
    [SPRITE_DOOR_SHUT] = STILL("door-shut.svg", 112, 100, 56, 86),
    [SPRITE_SPIKES] =
        {"spikes.svg", {16, 16}, {8, 8}, quarter_turn_pose, QUARTER_TURNS, SPRITE_IS_LAYER},
};

const SpriteInfo *sprite_info(Sprite sprite) {
    return &SPRITES[sprite];
}
