// The part of actions.h that belongs to Play.
#pragma once

#define PLAY_KEYLESS_ACTIONS                                                                       \
    ACTION_TITLE, ACTION_WATCH_LAST, ACTION_WATCH_BEST, ACTION_WATCH_FASTEST, ACTION_WATCH_STORED, \
        ACTION_PLAY_COURSE, ACTION_PLAY_WAVE, ACTION_CHOOSE_CHARACTER
