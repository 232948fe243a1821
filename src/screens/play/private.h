// What the files of the Play screen share, from its parts up to its pictures.
#pragma once

#include "base/message.h"
#include "base/number.h"
#include "base/watch.h"
#include "formats/scores.h"
#include "formats/times.h"
#include "level/castle_map.h"
#include "level/map.h"
#include "screens/run.h"
#include "screens/screen.h"
#include "sim/arena/bot.h"
#include "sim/castle/prospect.h"
#include "sim/castle/rival.h"
#include "tuning/editor.h"
#include "view/art/figures.h"
#include "view/camera.h"
#include "view/effects.h"

#include <stdint.h>

// ---- Times and scores, as the player reads them.

// 1:07.25
Number clock_text(int ticks);

// 1:07, for a medal's time; with hundredths only if it has any.
Number target_text(int ticks);

// 2.50 s, whichever the sign.
Number gap_text(int ticks);

// 12 500
Number points_text(int64_t points);

// ---- The three characters, and changing between them and the user's own tuning.
//
// A character is a built-in preset, and choosing one loads it as any other is loaded. The user's
// own tuning is not copied anywhere: it is the latest in the history that is not a character's.

enum { CHARACTERS = 3, OWN_TUNING = CHARACTERS };

typedef struct {
    const char *preset, *name, *manner;
} Character;

// The last is OWN_TUNING.
extern const Character CAST[CHARACTERS + 1];

typedef struct {
    Tuning tunings[CHARACTERS];
} Cast;

bool cast_open(Cast *cast, const Folders *folders, Error *error);

// The character with exactly these values, the stick's aside, or OWN_TUNING.
int cast_identify(const Cast *cast, const SrParams *params);

// How the tuning in force is drawn. A character keeps its looks while it is being tuned.
Hero cast_hero(const Cast *cast, const Editor *editor);

// NULL if the user has only ever played characters. Borrowed until the history next changes.
const Tuning *cast_own_tuning(const Cast *cast, History *history);

// `character` may be OWN_TUNING. The stick's values stay as they are.
void cast_choose(const Cast *cast, Editor *editor, int character);

// ---- The levels that the Castle offers: the built-in ones in order, and then the user's latest
// map. It owns their maps, which stay at one address.

enum { BUILT_IN_COURSES = 4, MAX_COURSES = BUILT_IN_COURSES + 1 };

typedef struct {
    Map map;
    CastleFacts facts; // these two are for the tuning last given to courses_load_times()
    BestTime best;
} Course;

typedef struct {
    const Folders *folders;
    Course list[MAX_COURSES];
    int count;
    LevelRequest asked; // for the user's; its choices are borrowed from the command line
} Courses;

// The caller closes `courses` whatever the result.
bool courses_open(Courses *courses, const Folders *folders, Error *error);
void courses_close(Courses *courses);

// Sets `index` to the course that was asked for. A map of the user's takes the place of any earlier
// one. On failure nothing changes.
bool courses_add(Courses *courses, const LevelRequest *request, const SrPlayerParams *body,
                 int *index, Error *error);

// Reads the user's map again, with the same promise.
bool courses_reload(Courses *courses, const SrPlayerParams *body, Error *error);

// `character` is as for castle_facts().
void courses_load_times(Courses *courses, const SrParams *params, const char *character,
                        Message *message);

// The user's before a built-in one of the same name. -1 if there is none.
int courses_find(const Courses *courses, const char *name);

// The first built-in one with no time, or the very first once all have one.
int courses_first_unfinished(const Courses *courses);

// What to ask for to get the course that follows: a map beside this one, or else a level's name.
// Empty if there is none.
Path course_next(const Course *course);

Medal course_best_medal(const Course *course);

// ---- The Castle's part of Play: the course chosen, the ghost that is raced on it, whether the
// tuning can finish it, and what a finish came to. It owns all of these.

typedef struct {
    Courses courses;
    int chosen;
    Rival rival;
    Path rival_path; // what `rival` was traced from, so that a retry need not do it again
    uint64_t rival_version;
    Prospect prospect;
    const Course *judged; // what `prospect` is about, or NULL

    // Of the run.
    int to_beat;              // the best result when it began, or 0
    int split, split_made_at; // ticks behind the ghost at the last rune; the clock then, or 0
    int hit_at, try_began_at; // the world's ticks
    bool is_best;
} CastlePlay;

void castle_play_close(CastlePlay *castle);

static inline const Course *castle_play_course(const CastlePlay *castle) {
    return &castle->courses.list[castle->chosen];
}

// Chooses the course that is asked for. On failure nothing changes.
bool castle_play_open_level(CastlePlay *castle, const LevelRequest *request,
                            const SrPlayerParams *body, Error *error);

// Before a live run of the chosen course, once its times are loaded.
void castle_play_begin(CastlePlay *castle, const SrParams *params, Message *message);

// After each tick of a live run.
void castle_play_follow(CastlePlay *castle, const World *world, const Replay *recording,
                        Message *message);

// Works for about `ticks` more on whether the tuning can finish `course`. Returns whether the
// answer has changed.
bool castle_play_judge(CastlePlay *castle, const Course *course, const SrParams *params, int ticks);

// NULL while nothing is known to stand in the way.
const char *castle_play_warning(const CastlePlay *castle, const Course *course);

// ---- The Arena's part of Play: its waves, its scores, and how far the player has been. It owns
// the level.

typedef struct {
    const Folders *folders;
    Level level;
    WatchList files; // the user's waves, if they have given any
    int reached;     // the furthest named wave, from 1; up to it, any can be practised
    TableId table;
    ScoreTable scores;

    // Of the run.
    Score entered; // in the table so far
    bool entered_for_good;
    int rank; // or -1
} ArenaPlay;

// With the waves in the file at `waves_path`, or the built-in ones if that is NULL. `arena` is
// zeroed or has been opened, and on failure it stays as it was.
bool arena_play_open(ArenaPlay *arena, const Folders *folders, const char *waves_path,
                     Message *message, Error *error);
void arena_play_close(ArenaPlay *arena);

void arena_play_load_scores(ArenaPlay *arena, const SrParams *params, Message *message);

// `first_wave` counts from 0.
void arena_play_begin(ArenaPlay *arena, int first_wave);

// After each tick of a live run.
void arena_play_follow(ArenaPlay *arena, const World *world, const Replay *recording,
                       Message *message);

// Enters the score so far. A run that is given up counts too, unless it came to nothing.
void arena_play_submit(ArenaPlay *arena, const ArenaRun *run, const Replay *recording,
                       Message *message);

// The break after the last named wave.
bool is_victory_lap(const World *world);

// ---- The course of Play: the title, a run of the Castle or the Arena, and its end.

// PLAY_WON is the Arena's victory, after which the run can go on.
typedef enum { PLAY_TITLE, PLAY_RUNNING, PLAY_WON, PLAY_ENDED } PlayState;

// The end is seen before its menu comes, and a last press of jump does not choose from that.
enum { ENDING_TICKS = 60 };

typedef struct {
    PlayState state;
    Mode game;      // MODE_ARENA or MODE_CASTLE: what a new run is of
    int first_wave; // of a new run of the Arena, from 0
    Cast cast;
    ArenaPlay arena;
    CastlePlay castle;
    SrParams listed; // the tuning that the scores and the times are for
    TimeList times;  // as of when a page was last opened
    bool starts_on_entering;

    Timeline timeline; // at the title, of the bot in the Arena
    Replay recording;
    Effects effects;
    bool shows_replay;
    bool shows_old_level; // that replay is of a course as it once was: not its medals or backdrops
    bool tuned;           // since the run began
    int ticks_ended;      // since the run was lost, or the goal reached

    Bot bot;
    Stage title_ground;
    int title_ticks;
} Play;

// The caller closes `play` whatever the result.
bool play_open(Play *play, const Folders *folders, Message *message, Error *error);
void play_close(Play *play, Message *message);

// Each makes that what is played, from when the screen is next entered, which must be before it is
// next drawn. On failure what is played stays as it was.
bool play_open_level(Play *play, Run *run, const LevelRequest *request, Error *error);
bool play_open_waves(Play *play, Run *run, const char *path, Error *error);

// Call once a frame. Reads the user's map or waves again once they have been saved, and starts
// again if they are being played. Returns whether there is news.
bool play_follow_files(Play *play, Run *run, double now);

// Each first enters the score of a run that is being given up.
void play_start_run(Play *play, Run *run);
void play_start_title(Play *play, Run *run);

// Shows the scores and times of this tuning.
void play_load_records(Play *play, const SrParams *params, Message *message);

void play_tick(Play *play, Run *run, TickInput input);

// The course being run or watched. NULL in the Arena, and for a replay of a map that is not open.
const Course *play_course(const Play *play);

// Whether a live run of the Castle is waiting for its first input.
bool play_is_at_start_line(const Play *play);

// "tuned midway", "assisted" or "practice"; NULL for a run that can set one.
const char *play_why_no_record(const Play *play);

// What a finished run of the Castle has earned, and whether one has had no hit so far.
Medal play_medal(const Play *play);
bool play_is_untouched(const Play *play);

static inline bool play_is_practice(const Play *play) {
    return play->timeline.world.level->first_wave > 0;
}

// ---- Play's menus: the title and the pages behind it, the pause, and the end of a run.

#define PAGE_TITLE ((Page)PAGE_OF_SCREEN)
#define PAGE_ARENA ((Page)(PAGE_OF_SCREEN + 1))
#define PAGE_PRACTICE ((Page)(PAGE_OF_SCREEN + 2))
#define PAGE_COURSES ((Page)(PAGE_OF_SCREEN + 3))
#define PAGE_CHARACTERS ((Page)(PAGE_OF_SCREEN + 4))
#define PAGE_ENDING ((Page)(PAGE_OF_SCREEN + 5))
#define PAGE_TIMES ((Page)(PAGE_OF_SCREEN + 6))

// These pages lie on the left under a heading, with what they are about on the right. This is
// their middle, as shares of the stage's size.
#define PLAY_MENU_PLACE ((SrVec){0.25, 0.6})

// For ACTION_PLAY_COURSE, in place of a course's index.
enum { NEXT_COURSE = -1 };

void play_fill_menu(const Play *play, const Host *host, Page page);

// The course that the player is about to run, by the menu or on its start line. NULL if none.
const Course *play_course_in_view(const Play *play, const Menu *menu);

// Whether the Arena's page is open, with or without others over it.
bool play_menu_is_in_arena(const Menu *menu);

// ---- What the Castle and the Arena both draw in a run.
//
// Words are drawn before the heads, so that they never hide one, and the hearts after all else.

// In stage px.
enum { HUD_MARGIN = 14, HUD_MIDDLE = STAGE_WIDTH / 2, HUD_RIGHT = STAGE_WIDTH - HUD_MARGIN };
enum { HUD_FIRST_LINE = 16, HUD_SECOND_LINE = 33, HUD_THIRD_LINE = 45, HUD_HINT_LINE = 59 };

// These are in stage px.
void hud_draw_shade(Canvas *canvas);
void hud_draw_hearts(Ui *ui, int hearts);

// Says so if the run is a replay, or cannot set a record.
void hud_draw_status(const Play *play, const Scene *scene, Ui *ui);

// A centred row: a disc for each rune that is claimed, and then a ring for each that is not.
void hud_draw_runes(Canvas *canvas, double y, int count, int claimed);

// A centred line on a dark patch. This also works in a level's px.
void hud_draw_hint(Ui *ui, SrVec at, Colour colour, const char *text);

// Three centred lines on a dark patch, below the hints.
typedef struct {
    const char *over, *name, *under;
    double opacity;
} Banner;
void hud_draw_banner(Ui *ui, const Banner *banner);

// "the left stick", or the keys that move in this view.
typedef struct {
    char text[4 * sizeof(Label) + 4];
} MoveKeys;
MoveKeys hud_move_keys(const Ui *ui, SrView view);

// These are in the level's px.
void hud_draw_player(const Play *play, const Scene *scene, Ui *ui);

// The heads, with a warning inside `view` for each that is about to be born in or near it.
void hud_draw_heads(Ui *ui, const World *world, Rect view, double lag);

// How far to move the picture, just after a hit.
SrVec hud_shake(const Play *play, const Scene *scene);

// As of the latest tick.
SrView hud_view(const Play *play);

// ---- What lies around Play's own menus, in units: a heading above, and cards on the right.

enum { CARD_ROW = 26, CARD_GAP = 12, MEDALS_HEIGHT = 76 };

// Where the heading begins, halfway up its large line.
SrVec heading_place(const Layout *layout);
void heading_draw(Ui *ui, SrVec at, Colour colour, const char *text);
void heading_draw_line(Ui *ui, SrVec heading_at, Colour colour, const char *text);

// Draws a card with `height` of room, beside the menu, and returns that room.
Rect card_open(Ui *ui, const Layout *layout, double height);

// Each of these cuts what it needs off the top of `room`.
void card_title(Ui *ui, Rect *room, const char *text);
void card_row(Ui *ui, Rect *room, Colour colour, const char *label, const char *value);

// The three medals and their times, with those up to `earned` in colour, and the mark for no hit.
// MEDALS_HEIGHT tall.
void card_medals(Ui *ui, Rect *room, const CastleFacts *facts, Medal earned, bool untouched);

// The Arena's table, which takes card_scores_height().
void card_scores(Ui *ui, Rect *room, const ArenaPlay *arena);
double card_scores_height(const ArenaPlay *arena);

bool has_medals(const CastleFacts *facts);
MedalLook medal_look(Medal medal);

// ---- What a run came to, drawn around the menu at its end.

void ending_draw(const Play *play, const Layout *layout, Ui *ui);

// ---- The picture of the Arena.

void arena_draw(const Play *play, const Scene *scene, Ui *ui);

// ---- The picture of a level of the Castle.

Camera castle_camera(const Play *play, const Scene *scene);
void castle_draw(const Play *play, const Scene *scene, Ui *ui);

// A glimpse of a course, with nobody in it. `time` is in ticks.
void castle_draw_glimpse(const Course *course, Rect area, double time, Ui *ui);

// ---- The picture behind and beside the title's menu, which shows what the page in view is about.

void title_draw(const Play *play, const Scene *scene, Ui *ui);

// The three characters side by side, with the one that the menu points at running.
void title_draw_cast(const Play *play, const Scene *scene, Ui *ui);
