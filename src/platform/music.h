// The tunes, read from their scores a semiquaver at a time. It keeps no state.
#pragma once

typedef enum { TUNE_ARENA, TUNE_RAMPARTS, TUNE_GALLERY, TUNE_TOWER, TUNE_LAIR, TUNES } Tune;

typedef enum {
    TIMBRE_PURE,
    TIMBRE_REED,
    TIMBRE_FLUTE,
    TIMBRE_BRASS,
    TIMBRE_ORGAN,
    TIMBRE_STRINGS,
    TIMBRE_BELL,
    TIMBRE_HARP,
    TIMBRE_HARPSICHORD,
    TIMBRE_BASS,
    TIMBRE_NOISE,
    TIMBRE_HISS,
    TIMBRES
} Timbre;

enum { BARS_A_PHRASE = 8, MAX_PASSAGES = 8 };

// A chord is a root and perhaps "m" for minor. A bar of melody has a word for each quaver: a pitch
// such as "Bb4", "-" to hold the last one, or "." for a rest.
typedef struct {
    struct {
        const char *chord, *melody;
    } bars[BARS_A_PHRASE];
} Phrase;

// What the band plays in each bar, a letter for each semiquaver, with "-" and "." as above. A digit
// counts up the chord from its root, 0, so that 3 is the octave. The drums are K (kick), S (snare),
// h (hi-hat), and t and T (a clock's tick and tock).
typedef struct {
    const char *bass, *arpeggio, *drums;
    const char *fill; // the drums in a phrase's last bar
} Groove;

typedef struct {
    const Phrase *phrase; // NULL after the last passage
    const Groove *groove;
    Timbre lead;
    int transpose; // the lead, in semitones
} Passage;

typedef struct {
    const char *name;
    double crotchets_a_minute;
    int quavers_a_bar;
    Timbre arpeggio, chords;
    Passage passages[MAX_PASSAGES];
} Composition;

const Composition *composition_of(Tune tune);

typedef struct {
    Timbre timbre;
    double from, to; // MIDI pitches
    double wait, seconds, gain;
} Note;

// The notes that begin at one step.
typedef struct {
    Note notes[10];
    int count;
} Beat;

// "arena", "ramparts", "gallery", "tower" or "lair". Any other name gets the ramparts'.
Tune tune_named(const char *name);

// How many steps there are before it begins again, and how long each is.
int tune_steps(Tune tune);
double tune_step_seconds(Tune tune);

Beat tune_beat(Tune tune, int step);
