// Makes every sound and the tunes from oscillators. It knows nothing of the audio device.
#pragma once

#include "base/random.h"
#include "platform/music.h"

#include <stdbool.h>

enum { SAMPLE_RATE = 44100, VOICES = 24 };

// One note as it sounds: an oscillator whose phase another bends, under an envelope.
typedef struct {
    Timbre timbre;
    int wait, age, length; // in samples
    double phase, step, glide, gain;
} Voice;

// All zeros is silence.
typedef struct {
    Voice voices[VOICES];
    Random noise;
} Choir;

// The note is left out if every voice is busy.
void choir_start(Choir *choir, Note note);
double choir_sample(Choir *choir);

typedef enum {
    SOUND_JUMP,
    SOUND_LAND,
    SOUND_CLAIM,
    SOUND_NEAR_MISS,
    SOUND_HIT,
    SOUND_WAVE,
    SOUND_CLEAR,
    SOUND_GAME_OVER,
    SOUND_CHECKPOINT,
    SOUND_FALL,
    SOUND_RUNES_LIGHT,
    SOUND_GORGON_WAKES,
    SOUND_GORGON_STRUCK,
    SOUND_GORGON_BEATEN,
    SOUND_MEDAL,
    SOUND_SHATTER,
    SOUND_KNOCK,
    SOUNDS
} Sound;

enum { ECHO_SAMPLES = SAMPLE_RATE * 3 / 10 };

// A tune as it is being played.
typedef struct {
    Tune tune;
    Choir choir;
    int step;
    double until_step; // in samples
    double level;      // it fades in and out
    float echo[ECHO_SAMPLES];
    int echo_at;
} Band;

// All zeros is silence.
typedef struct {
    double volume;
    double music; // the tune's share of the volume; at 0 it waits where it is
    Tune tune;    // a new one starts from its beginning, once the last has faded
    Choir sounds;
    Band band;
} Synth;

// `semitones` raises the whole sound.
void synth_play(Synth *synth, Sound sound, int semitones);
void synth_render(Synth *synth, float *samples, int count);
