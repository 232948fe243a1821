#include "platform/synth.h"
#include "motion/scalar.h"

#include <math.h>

typedef struct {
    double ratio;            // of the bending oscillator's pitch to the note's
    double bright, mellow;   // how far it bends the phase, in turns, at the start and the end
    double attack, ring;     // seconds to swell, and to sound on after the note's end
    double sustain, vibrato; // a sustain of 0 dies away, and one of 1 holds
} Instrument;

// clang-format off
static const Instrument INSTRUMENTS[TIMBRES] = {
    [TIMBRE_PURE]        = {1,     0,    0,    0.004, 0,    0,    0},
    [TIMBRE_REED]        = {2,     0.24, 0.12, 0.004, 0.06, 0.25, 0},
    [TIMBRE_FLUTE]       = {1,     0.1,  0.05, 0.035, 0.08, 0.6,  0.005},
    [TIMBRE_BRASS]       = {1,     0.42, 0.26, 0.02,  0.05, 0.6,  0.004},
    [TIMBRE_ORGAN]       = {3,     0.15, 0.13, 0.012, 0.05, 0.65, 0.002},
    [TIMBRE_STRINGS]     = {2.003, 0.13, 0.16, 0.25,  0.25, 1,    0.003},
    [TIMBRE_BELL]        = {4,     0.16, 0,    0.004, 0.7,  0,    0},
    [TIMBRE_HARP]        = {1,     0.26, 0,    0.004, 0.3,  0,    0},
    [TIMBRE_HARPSICHORD] = {3,     0.36, 0.1,  0.003, 0.16, 0,    0},
    [TIMBRE_BASS]        = {1,     0.32, 0.14, 0.005, 0.02, 0.45, 0},
    [TIMBRE_NOISE]       = {1,     0,    0,    0.003, 0,    0,    0},
    [TIMBRE_HISS]        = {1,     0,    0,    0.003, 0,    0,    0},
};
// clang-format on

static const double RELEASE_SECONDS = 0.03, VIBRATO_HERTZ = 5.5;

void choir_start(Choir *choir, Note note) {
    for (Voice *voice = choir->voices; voice < choir->voices + VOICES; voice++) {
        if (voice->age < voice->length)
            continue;
        const int length = (int)((note.seconds + INSTRUMENTS[note.timbre].ring) * SAMPLE_RATE);
        *voice = (Voice){.timbre = note.timbre,
                         .wait = (int)(note.wait * SAMPLE_RATE),
                         .length = length,
                         .step = 440 * exp2((note.from - 69) / 12) / SAMPLE_RATE,
                         .glide = exp2((note.to - note.from) / 12 / length),
                         .gain = note.gain};
        return;
    }
}

// Of an angle in turns, from -1 up: two parabolas, and a correction that leaves 0.1% of error.
static double sine(double turns) {
    const double ramp = 1 - 2 * (turns + 1 - (int)(turns + 1));
    const double round = 4 * ramp * (1 - fabs(ramp));
    return round * (0.775 + 0.225 * fabs(round));
}

// Noise has no phase, so that field holds its last sample, for a filter that dulls or thins it.
static double noise_sample(Voice *voice, Random *noise) {
    const double white = random_between(noise, -1, 1);
    voice->phase = lerp(voice->phase, white, 0.45);
    return 1.5 * (voice->timbre == TIMBRE_HISS ? white - voice->phase : voice->phase);
}

static double voice_sample(Voice *voice, Random *noise) {
    const Instrument *instrument = &INSTRUMENTS[voice->timbre];
    const double seconds = voice->age * (1.0 / SAMPLE_RATE);
    const double left = 1 - (double)voice->age / voice->length;
    const double to_go = (voice->length - ++voice->age) / (RELEASE_SECONDS * SAMPLE_RATE);
    // Soft ends do not click.
    const double level = voice->gain * lesser(seconds / instrument->attack, 1) * lesser(to_go, 1) *
                         lerp(instrument->sustain, 1, left * left);
    if (voice->timbre == TIMBRE_NOISE || voice->timbre == TIMBRE_HISS)
        return level * noise_sample(voice, noise);
    voice->step *= voice->glide;
    const double waver =
        instrument->vibrato * lesser(3 * seconds, 1) * sine(VIBRATO_HERTZ * seconds);
    voice->phase += voice->step * (1 + waver);
    const double bend = lerp(instrument->mellow, instrument->bright, left * left);
    return level * sine(voice->phase + bend * sine(voice->phase * instrument->ratio));
}

double choir_sample(Choir *choir) {
    double sum = 0;
    for (Voice *voice = choir->voices; voice < choir->voices + VOICES; voice++)
        if (voice->age < voice->length && voice->wait-- <= 0)
            sum += voice_sample(voice, &choir->noise);
    return sum;
}

enum { NOTES_PER_SOUND = 4 };

// clang-format off
static const Note NOTES[SOUNDS][NOTES_PER_SOUND] = {
    [SOUND_JUMP] = {{TIMBRE_REED, 57, 71, 0, 0.08, 0.13}},
    [SOUND_LAND] = {{TIMBRE_PURE, 45, 33, 0, 0.07, 0.3}},
    [SOUND_CLAIM] = {{TIMBRE_PURE, 74, 74, 0, 0.16, 0.35}, {TIMBRE_PURE, 81, 81, 0.06, 0.2, 0.3},
                     {TIMBRE_PURE, 86, 86, 0.12, 0.4, 0.25}},
    [SOUND_NEAR_MISS] = {{TIMBRE_NOISE, 0, 0, 0, 0.1, 0.07}, {TIMBRE_PURE, 84, 93, 0, 0.12, 0.2}},
    [SOUND_HIT] = {{TIMBRE_NOISE, 0, 0, 0, 0.22, 0.3}, {TIMBRE_REED, 55, 31, 0, 0.3, 0.25}},
    [SOUND_WAVE] = {{TIMBRE_REED, 50, 50, 0, 0.2, 0.19}, {TIMBRE_REED, 57, 57, 0.16, 0.6, 0.19}},
    [SOUND_CLEAR] = {{TIMBRE_REED, 62, 62, 0, 0.2, 0.16}, {TIMBRE_REED, 66, 66, 0.11, 0.2, 0.16},
                     {TIMBRE_REED, 69, 69, 0.22, 0.2, 0.16}, {TIMBRE_REED, 74, 74, 0.33, 0.8, 0.18}},
    [SOUND_GAME_OVER] = {{TIMBRE_REED, 57, 57, 0.3, 0.4, 0.16}, {TIMBRE_REED, 53, 53, 0.6, 0.4, 0.16},
                         {TIMBRE_REED, 50, 38, 0.9, 1.1, 0.19}},
    [SOUND_CHECKPOINT] = {{TIMBRE_BELL, 69, 69, 0, 0.1, 0.17}, {TIMBRE_BELL, 76, 76, 0.08, 0.1, 0.15},
                          {TIMBRE_BELL, 81, 81, 0.16, 0.2, 0.15}, {TIMBRE_PURE, 88, 88, 0.24, 0.7, 0.1}},
    [SOUND_FALL] = {{TIMBRE_FLUTE, 79, 50, 0, 0.35, 0.18}, {TIMBRE_PURE, 45, 28, 0.38, 0.2, 0.35},
                    {TIMBRE_NOISE, 0, 0, 0.38, 0.15, 0.12}},
    [SOUND_RUNES_LIGHT] = {{TIMBRE_HARP, 79, 79, 0, 0.1, 0.16}, {TIMBRE_HARP, 84, 84, 0.07, 0.1, 0.16},
                           {TIMBRE_HARP, 91, 91, 0.14, 0.3, 0.14}},
    [SOUND_GORGON_WAKES] = {{TIMBRE_BRASS, 36, 43, 0, 0.7, 0.18}, {TIMBRE_BRASS, 37, 44, 0, 0.7, 0.12},
                            {TIMBRE_HISS, 0, 0, 0.1, 0.9, 0.1}},
    [SOUND_GORGON_STRUCK] = {{TIMBRE_PURE, 52, 28, 0, 0.25, 0.25}, {TIMBRE_NOISE, 0, 0, 0, 0.35, 0.15},
                             {TIMBRE_BRASS, 84, 66, 0.05, 0.55, 0.11}, {TIMBRE_REED, 85, 65, 0.05, 0.55, 0.09}},
    [SOUND_GORGON_BEATEN] = {{TIMBRE_BRASS, 84, 36, 0, 1.1, 0.15}, {TIMBRE_REED, 85, 35, 0, 1.1, 0.1},
                             {TIMBRE_NOISE, 0, 0, 0.5, 0.7, 0.2}, {TIMBRE_PURE, 43, 24, 0.5, 0.7, 0.25}},
    [SOUND_MEDAL] = {{TIMBRE_BRASS, 67, 67, 0, 0.1, 0.15}, {TIMBRE_BRASS, 72, 72, 0.13, 0.1, 0.15},
                     {TIMBRE_BRASS, 76, 76, 0.26, 0.6, 0.14}, {TIMBRE_BELL, 84, 84, 0.26, 0.2, 0.14}},
    [SOUND_SHATTER] = {{TIMBRE_HISS, 0, 0, 0, 0.35, 0.22}, {TIMBRE_BELL, 96, 96, 0, 0.05, 0.1},
                       {TIMBRE_BELL, 103, 103, 0.05, 0.05, 0.08}, {TIMBRE_BELL, 100, 100, 0.11, 0.05, 0.06}},
    [SOUND_KNOCK] = {{TIMBRE_PURE, 79, 77, 0, 0.09, 0.2}, {TIMBRE_PURE, 48, 40, 0, 0.07, 0.2}},
};
// clang-format on

static const double FADE_SECONDS = 0.08, ECHO_SHARE = 0.24;

void synth_play(Synth *synth, Sound sound, int semitones) {
    for (int i = 0; i < NOTES_PER_SOUND && NOTES[sound][i].seconds > 0; i++) {
        Note note = NOTES[sound][i];
        note.from += semitones;
        note.to += semitones;
        choir_start(&synth->sounds, note);
    }
}

static void take_step(Band *band) {
    const Beat beat = tune_beat(band->tune, band->step);
    for (int i = 0; i < beat.count; i++)
        choir_start(&band->choir, beat.notes[i]);
    band->step = (band->step + 1) % tune_steps(band->tune);
    band->until_step += tune_step_seconds(band->tune) * SAMPLE_RATE;
}

static double band_sample(Band *band, Tune wanted, double loudness) {
    if (band->level == 0 && band->tune != wanted)
        *band = (Band){.tune = wanted};
    const double step = 1 / (FADE_SECONDS * SAMPLE_RATE);
    band->level =
        clamp(band->tune == wanted ? loudness : 0, band->level - step, band->level + step);
    if (band->level == 0)
        return 0;
    if (--band->until_step <= 0)
        take_step(band);
    const double sample =
        choir_sample(&band->choir) + ECHO_SHARE * (double)band->echo[band->echo_at];
    band->echo[band->echo_at] = (float)sample;
    band->echo_at = (band->echo_at + 1) % ECHO_SAMPLES;
    return sample * band->level;
}

// Many sounds at once, at full volume, are rounded off rather than clipped.
static double limited(double sample) {
    const double knee = 0.75;
    const double over = fabs(sample) - knee;
    return over <= 0 ? sample : copysign(knee + (1 - knee) * over / (over + 1 - knee), sample);
}

void synth_render(Synth *synth, float *samples, int count) {
    for (int i = 0; i < count; i++) {
        const double tune = band_sample(&synth->band, synth->tune, synth->music);
        samples[i] = (float)limited((tune + choir_sample(&synth->sounds)) * synth->volume);
    }
}
