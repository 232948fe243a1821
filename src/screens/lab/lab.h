// The Lab's state, and its time: a run that can be frozen, slowed, rewound, looped and re-run with
// other values. lab_levels.h changes where it runs.
#pragma once

#include "gfx/canvas.h"
#include "level/map.h"
#include "screens/menu.h"
#include "screens/run.h"
#include "screens/screen.h"
#include "sim/reach.h"
#include "sim/timeline.h"
#include "tuning/editor.h"
#include "view/actors.h"
#include "view/effects.h"

#include <SDL.h>

typedef struct {
    Tuning tunings[MAX_GHOSTS];
    Feel feels[MAX_GHOSTS];
    Tuning swapped_in; // B before the last swap, which undoing that step puts back
    int swap_step;
    bool is_first_race; // B is the rival of a first visit, which the user did not pin
} Ghosts;

void ghosts_pin(Ghosts *ghosts, Timeline *timeline, const Tuning *tuning, Message *message);
void ghosts_clear(Ghosts *ghosts, Timeline *timeline);

// During the first race, and while the subject is the run, keeps B a ghost of constant acceleration
// that takes as long to reach top speed as the player.
void ghosts_follow_race(Ghosts *ghosts, Timeline *timeline, const Editor *editor);

// Gives the player B's values, and B the player's.
void ghosts_swap(Ghosts *ghosts, Timeline *timeline, Editor *editor);
void ghosts_follow_undo(Ghosts *ghosts, Timeline *timeline, Editor *editor);

// All zeros shows nothing. It owns its path.
typedef struct {
    const Stage *stage;
    SrParams params;
    SrPlayer *path; // from the level's start, with one more for each tick
    int ticks;
    double began, seconds; // on the clock, and since then
    bool is_followed;      // by the camera
} Guide;

// False, showing nothing, if the search found no way. `ledge` may be REACH_GOAL.
bool guide_start(Guide *guide, const Reach *reach, int ledge, double now);
void guide_free(Guide *guide);

// Returns whether its picture has changed.
bool guide_update(Guide *guide, double now);

// Whether the ghost is on its way, or has only just arrived. Its path stays on after that.
bool guide_is_running(const Guide *guide);
Runner guide_runner(const Guide *guide);

// While `is_running`, the thread owns `reach` and reads the level. It touches nothing else.
typedef struct {
    Reach *reach;
    const Level *level;
    SrParams params;
    bool is_running;
    SDL_Thread *thread;
    SDL_atomic_t is_cancelled, has_ended;
    SDL_atomic_t found_count; // that may be read of `reach`, with its ledges; -1 until then
} Search;

// What is known of a ledge, or of the goal.
typedef struct {
    enum { STANDING_PENDING, STANDING_REACHED, STANDING_MISSED } now;
    bool was_reached; // by any tuning tried with this body in this level
} Standing;

// All zeros has found nothing. It must not move.
typedef struct {
    Reach reaches[2];    // one shown, and one for the next search to begin in
    const Reach *shown;  // or NULL. Until `is_settled`, only its ledges and params may be read
    bool is_settled;     // its search has run to the end
    Standing *standings; // the goal's, and then each ledge's
    int taken;           // how many of its finds are in them
    int reached, lost;   // ledges; one is lost if it is missed, and was reached
    Search search;
} Survey;

// Call once a frame. Returns whether there is something new to show.
bool survey_update(Survey *survey, const Level *level, const SrParams *params);

// Whether what is shown is the whole answer for these values.
bool survey_is_for(const Survey *survey, const SrParams *params);

// `target` is one of the shown ledges, or REACH_GOAL.
static inline Standing *survey_standing(const Survey *survey, int target) {
    return &survey->standings[target - REACH_GOAL];
}

// Call before the level is changed or freed. Leaves all zeros.
void survey_free(Survey *survey);

typedef enum { MARKS_RULERS, MARKS_HITBOXES, MARKS_NONE, MARKS_KINDS } Marks;

// How the user has set the camera. All zeros follows the player at the usual scale.
typedef struct {
    bool shows_all;
    double scale;   // or 0
    bool is_parked; // at `centre`, until the player moves
    SrVec centre;
} Lens;

// The map's tile pictures, drawn once into one. All zeros has none.
typedef struct {
    Picture *picture;
    SrVec corner;
    double scale; // its pixels for each of the level's px
} TileArt;

// The map gains the pictures among the files that it watches.
void tile_art_make(TileArt *art, Map *map);
void tile_art_free(TileArt *art);
// For when the GPU has lost its textures.
void tile_art_forget(const TileArt *art);

// What the legend is asking about.
typedef struct {
    NameList offered; // roles from the project's other levels
    int kind;         // whose role is being chosen
    int piece;        // 1 + the one that was last clicked on, or 0
    bool is_single;   // the role is for that piece alone
} Legend;

// The map that the Lab has open, and those that it could. All zeros has no map.
typedef struct {
    Map map;
    TileArt art;
    Legend legend;
    bool is_built_in;
    bool is_new;         // so its questions have yet to be asked
    bool is_out_of_date; // the file has been saved since, and cannot be read

    NameList opened;  // the paths of the user's maps, the latest last
    NameList project; // and of the other levels of its game
    LevelList built_in;
} Place;

static inline bool place_has_map(const Place *place) {
    return place->map.level.stage.bounded;
}

// Whether `path` is that of the map which is open.
bool place_is_at(const Place *place, const char *path);
void place_free(Place *place);

// All zeros has not started. It must not move.
typedef struct {
    Timeline timeline;
    Replay recording;
    Effects effects;
    Ghosts ghosts;
    bool started, frozen, stick_pushed, was_in_level;
    int slowness; // time runs at 1 / 2^slowness
    bool looping;
    int loop_start;
    SrParams applied; // the tuning that the input ahead was last run with

    Level *level; // NULL for the flat floor; otherwise the place's map, or `replayed`
    Place place;
    Level replayed; // a copy, since the Lab plays on in it after the replay has gone
    Survey survey;
    Guide guide;

    Lens lens;
    Marks marks;
    bool shows_arcs, hides_reach;
} Lab;

// From the level's start, or with the replay that is being watched.
void lab_restart(Lab *lab, Run *run);

// After the level has changed: starts again with the player where they are, frozen or not as
// before. A loop goes on from where it began.
void lab_resume(Lab *lab, Run *run);

// Call before the level is changed or freed: lets go of all that was worked out from it.
void lab_forget_level(Lab *lab);
void lab_free(Lab *lab);

// Re-runs the input that lies ahead of the cursor, if the values have changed since it was run.
void lab_follow_tuning(Lab *lab, const Editor *editor);

void lab_tick(Lab *lab, Run *run, TickInput input);

// Each freezes time and moves the cursor.
void lab_scrub(Lab *lab, int tick);
void lab_step_on(Lab *lab, Run *run);

void lab_toggle_loop(Lab *lab, Run *run);

static inline double lab_speed(const Lab *lab) {
    return 1.0 / (1 << lab->slowness);
}

static inline bool lab_is_in_level(const Lab *lab) {
    return lab->level && lab->level->stage.bounded;
}

static inline bool lab_is_in_map(const Lab *lab) {
    return lab->level == &lab->place.map.level;
}

// For the Lab's next start. On failure nothing changes.
bool lab_open_level(Lab *lab, const Host *host, const LevelRequest *request, Error *error);

// Call once a frame. Returns whether the picture has changed.
bool lab_update_level(Lab *lab, const Host *host);

// Opens the menu with whatever a map that has just been opened has to ask or offer.
void lab_ask_about_level(Lab *lab, const Host *host);

// No verdict is given on a level that is in doubt.
static inline bool lab_is_in_doubt(const Lab *lab) {
    return lab_is_in_map(lab) && map_doubts(&lab->place.map) > 0;
}

// For PAGE_LEGEND, PAGE_ROLE and PAGE_PLAYER.
void legend_fill_menu(const Place *place, const SrParams *params, Menu *menu, Page page);
void legend_open(const Place *place, Menu *menu);

typedef enum { LEGEND_IGNORED, LEGEND_DONE, LEGEND_CHOSE } LegendResult;

// After LEGEND_CHOSE, the map is to be read again with `choices`, which began as its own.
LegendResult legend_act(Place *place, const Host *host, Command command, Choices *choices);

// False if the command is not about levels.
bool lab_act_on_level(Lab *lab, const Host *host, Command command);

enum {
    PAGE_GHOSTS_AND_TIME = PAGE_OF_SCREEN,
    PAGE_LEVELS,
    PAGE_LEGEND,
    PAGE_ROLE,
    PAGE_PLAYER,
    PAGE_SHOWN
};

void lab_fill_menu(const Lab *lab, const SrParams *params, Menu *menu, Page page);

extern const Screen LAB_SCREEN;
