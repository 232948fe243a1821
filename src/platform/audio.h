// The audio device. Without one, every call does nothing.
#pragma once

#include "base/error.h"
#include "platform/synth.h"

#include <SDL.h>

typedef struct {
    SDL_AudioDeviceID device; // 0 if there is none
    bool running;
    Synth synth;
} Audio;

// `audio` must not move afterwards.
bool audio_open(Audio *audio, Error *error);
void audio_close(Audio *audio);

// A volume of 0 stops the device, so that silence costs nothing. `music` is the tune's share.
void audio_set(Audio *audio, double volume, double music);
void audio_play(Audio *audio, Sound sound, int semitones);

// Starts that tune from its beginning, unless it is the one already chosen.
void audio_choose_tune(Audio *audio, Tune tune);
