// The Arena's part of Play: its waves, its scores, and how far the player has been. It owns the
// level.
#pragma once

#include "base/message.h"
#include "base/watch.h"
#include "formats/scores.h"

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
void arena_play_submit(ArenaPlay *arena, const Game *game, const Replay *recording,
                       Message *message);

// The break after the last named wave.
bool is_victory_lap(const World *world);
