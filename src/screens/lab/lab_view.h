// The parts of the Lab's picture.
#pragma once

#include "formats/units.h"
#include "gfx/canvas.h"
#include "gfx/ui.h"
#include "screens/lab/lab.h"
#include "screens/screen.h"
#include "sim/world.h"
#include "view/camera.h"

enum { TIME_BAR_HEIGHT = 44, LEVEL_BAR_HEIGHT = 26 };

// The column of figures at the picture's top right.
enum { FIGURES_MARGIN = 12, FIGURES_LINE = 18, FIGURES_WIDTH = 150 };

typedef struct {
    Rect area;                // of the camera's picture, in units
    Rect level_bar, time_bar; // empty when hidden
    Camera camera;
} Framing;

Framing framing_of(const Lab *lab, const Layout *layout, double lag);

// The wheel zooms about the pointer, between the whole level and a close look.
void framing_take_wheel(const Framing *framing, const Lab *lab, Ui *ui);

static inline SrVec framing_mouse(const Framing *framing, const Ui *ui) {
    return camera_from_units(&framing->camera, framing->area, ui->mouse.at);
}

enum { SPAWNER_HANDLES = 2 };

// Where each handle can be grabbed, in units. Returns how many there are, which may be none.
int spawner_grips(const Lab *lab, const SrParams *params, const Framing *framing,
                  Rect grips[SPAWNER_HANDLES]);

// Works in units. Returns whether the mouse is at a handle.
bool spawner_take_mouse(const Lab *lab, const SrParams *params, const Framing *framing, Ui *ui);

// These work in the level's px.
void spawner_draw_paths(const Lab *lab, const Editor *editor, Ui *ui);
void spawner_draw_handles(const World *world, const SrParams *params, Canvas *canvas);
void emitters_draw(const World *world, const SrParams *params, Ui *ui);

// Whether they have been asked for, or the subject is the jump.
bool arcs_are_shown(const Lab *lab, const Editor *editor);

void arcs_draw(const Lab *lab, const Editor *editor, double lag, Ui *ui);

// Where the dot of a runner's trail is for one tick.
SrVec trail_point(const Timeline *timeline, int runner, int tick);

void runners_draw_marks(const Lab *lab, const Scene *scene, Ui *ui);
void runners_draw(const Lab *lab, double lag, Ui *ui);

// Works in units. Returns the ledge that the mouse is at, REACH_GOAL or NO_LEDGE.
enum { NO_LEDGE = -2 };
int reach_take_mouse(const Lab *lab, const Framing *framing, Ui *ui);

// These work in the level's px.
void reach_draw(const Lab *lab, Canvas *canvas);
void reach_draw_pointed(const Lab *lab, int ledge, SrVec mouse, Ui *ui);
void guide_draw(const Guide *guide, Ui *ui);

// In the level's px: the map's tile pictures, what is left out, and the kind that is pointed at.
void tile_art_draw(const TileArt *art, Canvas *canvas);
void legend_draw_marks(const Lab *lab, const Menu *menu, Canvas *canvas);

// These work in units. The first drags the start and the goal, and returns whether the mouse is at
// one.
bool legend_take_mouse(const Lab *lab, const Menu *menu, const Framing *framing, Ui *ui);
void legend_draw(const Lab *lab, const Scene *scene, const Framing *framing, Ui *ui);

void level_bar_draw(const Lab *lab, const Editor *editor, Rect bar, Ui *ui);

enum { MAX_NOTES = MAX_TRAPS + 7 };

typedef struct {
    char lines[MAX_NOTES][128];
    int count;
    bool opens_with_hint; // the first is advice, not a warning
    Rect area;            // in units; clear of the spawner's handles
} Notes;

Notes notes_of(const Lab *lab, const Scene *scene, const Framing *framing, const Fonts *fonts);

// Call it before drawing the heads, which then fly over the notes and are never hidden.
void notes_draw(const Notes *notes, Ui *ui);

void lab_draw(const Lab *lab, const Scene *scene, Ui *ui);
