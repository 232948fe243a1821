// The course of Play: the title, a run of the Castle or the Arena, and its end.
#pragma once

#include "screens/play/arena_play.h"
#include "screens/play/cast.h"
#include "screens/play/castle_play.h"
#include "screens/run.h"
#include "sim/bot.h"
#include "view/effects.h"

// PLAY_WON is the Arena's victory, after which the run can go on.
typedef enum { PLAY_TITLE, PLAY_RUNNING, PLAY_WON, PLAY_ENDED } PlayState;

// The end is seen before its menu comes, and a last press of jump does not choose from that.
enum { ENDING_TICKS = 60 };

typedef struct {
    PlayState state;
    Mode game;      // MODE_PLAY or MODE_CASTLE: what a new run is of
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
    bool tuned;      // since the run began
    int ticks_ended; // since the run was lost, or the goal reached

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

static inline bool play_is_practice(const Play *play) {
    return play->timeline.world.level->first_wave > 0;
}
