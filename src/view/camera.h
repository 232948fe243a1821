// Which part of a level is seen. A camera is worked out afresh for each frame from a runner's last
// ticks and keeps no state, so it is right after rewinding, looping and reloading.
#pragma once

#include "view/actors.h"

typedef struct {
    SrVec size;   // of the picture, in stage px: at most STAGE_WIDTH by STAGE_HEIGHT
    double scale; // stage px for each of the level's
    SrVec centre; // in the level
} Camera;

// The scale to play at, whatever the size of the tiles and the body.
double camera_usual_scale(const Level *level, const SrPlayerParams *body);

// Shows all that is in the level, which may be much less than its map, at no more than
// `most_scale`.
Camera camera_on_whole(const Level *level, SrVec size, double most_scale);

// Centred on `point`, as nearly as can be without looking beyond the stage.
Camera camera_at(const Stage *stage, SrVec size, double scale, SrVec point);

// Glides after the runner and looks ahead of them, but never loses them.
Camera camera_follow(const Runner *runner, SrVec size, double scale);

// The part of the level that is seen.
Rect camera_view(const Camera *camera);

// Everything drawn until canvas_restore() is in the level's px. `area`, in units, has the shape of
// the camera's picture.
Viewport camera_enter(const Camera *camera, Rect area, Canvas *canvas);

// From the level's px to units, and back.
SrVec camera_to_units(const Camera *camera, Rect area, SrVec point);
SrVec camera_from_units(const Camera *camera, Rect area, SrVec point);

// A box round all that is in a level, which may be far less than its extent.
SrRect level_contents(const Level *level);
