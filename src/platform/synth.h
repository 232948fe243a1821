// Makes every sound and the tune from oscillators. It knows nothing of the audio device.
#pragma once

#include "base/random.h"

#include <stdbool.h>

enum { SAMPLE_RATE = 44100, VOICES = 24 };

typedef enum {
    SOUND_JUMP,
    SOUND_LAND,
    SOUND_CLAIM,
    SOUND_NEAR_MISS,
    SOUND_HIT,
    SOUND_WAVE,
    SOUND_CLEAR,
    SOUND_GAME_OVER,
    SOUNDS
} Sound;

typedef enum { TIMBRE_PURE, TIMBRE_REED, TIMBRE_NOISE } Timbre;

typedef struct {
    Timbre timbre;
    int wait, age, length; // in samples
    double phase, step, glide, gain;
} Voice;

// All zeros is silence.
typedef struct {
    Voice voices[VOICES];
    Random noise;
    double volume;
    bool music;
    int beat, until_beat;
} Synth;

// `semitones` raises the whole sound.
void synth_play(Synth *synth, Sound sound, int semitones);
void synth_render(Synth *synth, float *samples, int count);
