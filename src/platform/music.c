#include "platform/music.h"
#include "motion/scalar.h"

#include <string.h>

// clang-format off

// D minor, a steady run.
static const Phrase ARENA_THEME = {{
    {"Dm",  "D5  -   -   A4  C5  -   D5  -  "}, {"Dm",  "F5  -   E5  -   C5  -   A4  -  "},
    {"Bb",  "Bb4 -   -   D5  F5  -   D5  -  "}, {"C",   "E5  -   -   C5  G4  -   -   .  "},
    {"Dm",  "D5  -   -   F5  A5  -   G5  F5 "}, {"F",   "A5  -   -   F5  C5  -   F5  -  "},
    {"Gm",  "G5  -   F5  -   D5  -   Bb4 -  "}, {"A",   "C#5 -   E5  -   A4  -   -   .  "},
}};
static const Phrase ARENA_ANSWER = {{
    {"F",   "A5  -   -   -   G5  A5  C6  -  "}, {"C",   "G5  -   -   -   E5  -   C5  -  "},
    {"Dm",  "F5  -   -   -   E5  F5  A5  -  "}, {"Am",  "E5  -   -   -   C5  -   A4  -  "},
    {"Bb",  "D5  -   F5  -   Bb5 -   A5  G5 "}, {"F",   "A5  -   -   F5  C5  -   -   A4 "},
    {"Gm",  "Bb4 -   D5  -   G5  -   F5  -  "}, {"A",   "E5  -   -   -   -   -   .   .  "},
}};
static const Phrase ARENA_BRIDGE = {{
    {"Gm",  "Bb4 -   -   -   -   -   A4  G4 "}, {"Dm",  "A4  -   -   -   D5  -   -   -  "},
    {"Bb",  "F5  -   -   -   -   -   E5  D5 "}, {"F",   "C5  -   -   -   -   -   .   .  "},
    {"Gm",  "D5  -   -   -   G5  -   -   -  "}, {"Dm",  "F5  -   -   E5  D5  -   -   -  "},
    {"E",   "B4  -   -   -   E5  -   D5  -  "}, {"A",   "C#5 -   -   -   -   -   .   .  "},
}};
static const Groove ARENA_CALM =
    {"0-----2-0---2---", "..3...4...5...4.", "....h.......h...", "....h.......h.h."};
static const Groove ARENA_RUN =
    {"0-3-2-3-0-3-2-3-", "0.2.3.4.5.4.3.2.", "K...S..hK.K.S..h", "K...S..hK.S.S.SS"};

// E minor, at a gallop.
static const Phrase RAMPARTS_THEME = {{
    {"Em",  "E4  -   -   B4  B4  -   A4  B4 "}, {"Em",  "G4  -   F#4 G4  E4  -   -   .  "},
    {"C",   "E4  -   G4  C5  E5  -   D5  C5 "}, {"D",   "D5  -   -   A4  F#4 -   -   .  "},
    {"Em",  "E4  -   -   B4  E5  -   F#5 G5 "}, {"G",   "D5  -   -   B4  G4  -   B4  D5 "},
    {"Am",  "C5  -   B4  A4  E5  -   C5  -  "}, {"B",   "B4  -   -   -   D#5 -   F#5 -  "},
}};
static const Phrase RAMPARTS_ANSWER = {{
    {"C",   "G5  -   -   -   E5  -   C5  E5 "}, {"D",   "F#5 -   -   -   D5  -   A4  D5 "},
    {"G",   "G5  -   F#5 G5  B5  -   A5  G5 "}, {"Em",  "E5  -   -   -   -   -   B4  -  "},
    {"Am",  "C5  -   E5  -   A5  -   G5  F#5"}, {"Em",  "G5  -   -   E5  B4  -   -   -  "},
    {"C",   "C5  D5  E5  -   G5  -   E5  -  "}, {"B",   "F#5 -   -   -   -   -   .   .  "},
}};
static const Phrase RAMPARTS_BRIDGE = {{
    {"Am",  "A4  -   -   -   C5  -   E5  -  "}, {"Em",  "B4  -   -   -   -   -   G4  -  "},
    {"F",   "A4  -   -   -   C5  -   F5  -  "}, {"C",   "E5  -   -   -   -   -   .   .  "},
    {"Am",  "E5  -   -   -   A5  -   -   -  "}, {"Em",  "G5  -   -   F#5 E5  -   -   -  "},
    {"F#",  "C#5 -   -   -   A#4 -   C#5 -  "}, {"B",   "D#5 -   -   -   B4  -   -   .  "},
}};
static const Groove RAMPARTS_MARCH =
    {"0---..0-2---..2-", "3...2...4...2...", "K.....h.S.....h.", "K.....h.S.S.SSSS"};
static const Groove RAMPARTS_GALLOP =
    {"0-000-000-002-32", "3.5.4.5.3.5.4.6.", "K.hhS.hhK.hKS.hh", "K.hhS.hhS.SSS.SS"};

// F sharp minor, a slow waltz on a music box.
static const Phrase GALLERY_THEME = {{
    {"F#m", "C#5 -   F#5 -   G#5 A5 "}, {"D",   "F#5 -   -   -   D5  -  "},
    {"A",   "E5  -   A5  -   B5  C#6"}, {"E",   "G#5 -   -   -   -   .  "},
    {"Bm",  "B5  -   F#5 -   D5  F#5"}, {"F#m", "A5  -   -   G#5 F#5 -  "},
    {"D",   "D5  -   F#5 -   A5  -  "}, {"C#",  "G#5 -   -   -   F5  -  "},
}};
static const Phrase GALLERY_ANSWER = {{
    {"D",   "A5  -   -   -   B5  A5 "}, {"E",   "G#5 -   E5  -   B4  -  "},
    {"C#m", "G#5 -   -   -   A5  G#5"}, {"F#m", "F#5 -   C#5 -   A4  -  "},
    {"Bm",  "D5  -   F#5 -   B5  -  "}, {"E",   "B5  -   -   A5  G#5 -  "},
    {"A",   "A5  -   E5  -   C#5 -  "}, {"C#",  "F5  -   -   -   -   .  "},
}};
static const Phrase GALLERY_BRIDGE = {{
    {"Bm",  "F#4 -   -   -   B4  -  "}, {"F#m", "A4  -   -   -   -   -  "},
    {"G",   "B4  -   -   -   D5  -  "}, {"D",   "F#5 -   -   -   -   .  "},
    {"Bm",  "D5  -   C#5 -   B4  -  "}, {"F#m", "C#5 -   -   -   A4  -  "},
    {"G",   "B4  -   D5  -   G5  -  "}, {"C#",  "G#5 -   -   -   -   .  "},
}};
static const Groove GALLERY_STILL =
    {"0-----------", "0...2...4...", "............", "........h.h."};
static const Groove GALLERY_WALTZ =
    {"0-------2---", "0.2.3.4.3.2.", "K...h...h...", "K...h.h.h.hh"};

// G minor, in seven, like a clock with a tooth missing.
static const Phrase TOWER_THEME = {{
    {"Gm",  "G5  D5  Bb4 D5  G5  A5  Bb5"}, {"Gm",  "A5  G5  D5  -   Bb4 -   .  "},
    {"Cm",  "G5  Eb5 C5  Eb5 G5  Bb5 C6 "}, {"D",   "A5  -   F#5 -   D5  -   .  "},
    {"Gm",  "Bb5 G5  D5  G5  Bb5 A5  G5 "}, {"Eb",  "G5  Eb5 Bb4 -   Eb5 F5  G5 "},
    {"Cm",  "Eb5 D5  C5  -   G5  F5  Eb5"}, {"D",   "D5  -   F#5 -   A5  -   .  "},
}};
static const Phrase TOWER_ANSWER = {{
    {"Cm",  "Eb5 -   G5  -   C6  -   Bb5"}, {"F",   "A5  -   F5  -   C5  -   -  "},
    {"Bb",  "D5  -   F5  -   Bb5 -   A5 "}, {"Eb",  "G5  -   Eb5 -   Bb4 -   -  "},
    {"Cm",  "C5  D5  Eb5 -   G5  -   Eb5"}, {"Gm",  "D5  -   Bb4 -   G4  A4  Bb4"},
    {"A",   "C#5 -   E5  -   A5  -   G5 "}, {"D",   "F#5 -   -   -   D5  -   .  "},
}};
static const Phrase TOWER_CHIMES = {{
    {"Eb",  "G5  -   -   -   Eb5 -   -  "}, {"Bb",  "F5  -   -   -   Bb4 -   -  "},
    {"Cm",  "Eb5 -   -   -   G5  -   -  "}, {"Gm",  "D5  -   -   -   -   -   .  "},
    {"Eb",  "Bb5 -   -   -   G5  -   -  "}, {"Bb",  "F5  -   -   -   D5  -   -  "},
    {"A",   "E5  -   -   -   C#5 -   -  "}, {"D",   "D5  -   -   -   -   -   .  "},
}};
static const Groove TOWER_TICKING =
    {"0-..2-..3-2-..", "..3...4...5.4.", "t...T...t...T.", "t...T...t.T.t."};
static const Groove TOWER_WHIRRING =
    {"0-3-0-3-0-2-3-", "03240324032454", "K.t.S.T.K.t.S.", "K.t.S.T.S.S.SS"};

// C minor, leaning on the flattened second. Fast.
static const Phrase LAIR_THEME = {{
    {"Cm",  "C5  -   -   G4  -   -   Eb5 -  "}, {"Db",  "Db5 -   -   Ab4 -   -   F5  -  "},
    {"Cm",  "Eb5 -   D5  C5  G5  -   F#5 G5 "}, {"G",   "B4  -   -   D5  -   -   .   .  "},
    {"Cm",  "C5  -   -   G5  -   -   C6  -  "}, {"Db",  "Ab5 -   -   F5  -   -   Db5 -  "},
    {"Fm",  "C5  -   F5  G5  Ab5 -   G5  F5 "}, {"G",   "G5  -   -   -   B4  -   D5  -  "},
}};
static const Phrase LAIR_ANSWER = {{
    {"Ab",  "Ab5 -   -   -   Eb5 -   C5  -  "}, {"Bb",  "Bb5 -   -   -   F5  -   D5  -  "},
    {"Eb",  "G5  -   Ab5 G5  Eb5 -   Bb4 -  "}, {"Cm",  "C5  -   Eb5 -   G5  -   -   -  "},
    {"Fm",  "Ab5 -   G5  F5  C6  -   Ab5 -  "}, {"Cm",  "G5  -   F5  Eb5 C5  -   -   -  "},
    {"Db",  "Db5 -   F5  -   Ab5 -   F5  -  "}, {"G",   "G5  -   F5  -   D5  -   B4  -  "},
}};
static const Phrase LAIR_STARE = {{
    {"Cm",  "G4  -   -   -   -   -   -   -  "}, {"B",   "F#4 -   -   -   D#4 -   -   -  "},
    {"Cm",  "G4  -   -   -   C5  -   -   -  "}, {"Db",  "Db5 -   -   -   -   -   -   .  "},
    {"Fm",  "C5  -   -   -   -   -   -   -  "}, {"E",   "B4  -   -   -   G#4 -   -   -  "},
    {"Fm",  "C5  -   -   -   F5  -   -   -  "}, {"G",   "D5  -   -   -   B4  -   G4  -  "},
}};
static const Groove LAIR_STALKING =
    {"0-----0-----0---", "3.....2.....4...", "K.....K.....S...", "K.....K.S.S.SSSS"};
static const Groove LAIR_FURY =
    {"0-0-3-0-0-3-0-2-", "5.4.3.5.4.3.5.6.", "K.h.S.K.h.K.S.hh", "K.h.S.K.SSS.SSSS"};

static const Composition COMPOSITIONS[TUNES] = {
    [TUNE_ARENA] = {"arena", 133, 8, TIMBRE_HARP, TIMBRE_STRINGS, {
        {&ARENA_THEME, &ARENA_CALM, TIMBRE_FLUTE, 0},
        {&ARENA_THEME, &ARENA_RUN, TIMBRE_REED, 0},
        {&ARENA_ANSWER, &ARENA_RUN, TIMBRE_FLUTE, 0},
        {&ARENA_BRIDGE, &ARENA_CALM, TIMBRE_BELL, 0},
        {&ARENA_THEME, &ARENA_RUN, TIMBRE_BRASS, -12},
        {&ARENA_ANSWER, &ARENA_RUN, TIMBRE_REED, 0},
    }},
    [TUNE_RAMPARTS] = {"ramparts", 146, 8, TIMBRE_HARP, TIMBRE_STRINGS, {
        {&RAMPARTS_THEME, &RAMPARTS_MARCH, TIMBRE_BRASS, 0},
        {&RAMPARTS_THEME, &RAMPARTS_GALLOP, TIMBRE_BRASS, 0},
        {&RAMPARTS_ANSWER, &RAMPARTS_GALLOP, TIMBRE_BRASS, 0},
        {&RAMPARTS_BRIDGE, &RAMPARTS_MARCH, TIMBRE_FLUTE, 0},
        {&RAMPARTS_THEME, &RAMPARTS_GALLOP, TIMBRE_FLUTE, 12},
        {&RAMPARTS_ANSWER, &RAMPARTS_GALLOP, TIMBRE_REED, 0},
        {&RAMPARTS_BRIDGE, &RAMPARTS_GALLOP, TIMBRE_BRASS, 0},
    }},
    [TUNE_GALLERY] = {"gallery", 100, 6, TIMBRE_BELL, TIMBRE_STRINGS, {
        {&GALLERY_THEME, &GALLERY_STILL, TIMBRE_BELL, 0},
        {&GALLERY_THEME, &GALLERY_WALTZ, TIMBRE_FLUTE, 0},
        {&GALLERY_ANSWER, &GALLERY_WALTZ, TIMBRE_BELL, 0},
        {&GALLERY_BRIDGE, &GALLERY_STILL, TIMBRE_FLUTE, 0},
        {&GALLERY_THEME, &GALLERY_WALTZ, TIMBRE_HARP, 0},
        {&GALLERY_ANSWER, &GALLERY_WALTZ, TIMBRE_FLUTE, 0},
    }},
    [TUNE_TOWER] = {"tower", 156, 7, TIMBRE_HARPSICHORD, TIMBRE_ORGAN, {
        {&TOWER_THEME, &TOWER_TICKING, TIMBRE_HARPSICHORD, 0},
        {&TOWER_THEME, &TOWER_WHIRRING, TIMBRE_REED, 0},
        {&TOWER_ANSWER, &TOWER_WHIRRING, TIMBRE_FLUTE, 0},
        {&TOWER_CHIMES, &TOWER_TICKING, TIMBRE_BELL, 0},
        {&TOWER_THEME, &TOWER_WHIRRING, TIMBRE_ORGAN, -12},
        {&TOWER_ANSWER, &TOWER_TICKING, TIMBRE_HARPSICHORD, 0},
        {&TOWER_CHIMES, &TOWER_WHIRRING, TIMBRE_BRASS, 0},
        {&TOWER_ANSWER, &TOWER_WHIRRING, TIMBRE_REED, 0},
    }},
    [TUNE_LAIR] = {"lair", 172, 8, TIMBRE_REED, TIMBRE_ORGAN, {
        {&LAIR_STARE, &LAIR_STALKING, TIMBRE_ORGAN, 0},
        {&LAIR_THEME, &LAIR_FURY, TIMBRE_ORGAN, 0},
        {&LAIR_THEME, &LAIR_FURY, TIMBRE_BRASS, -12},
        {&LAIR_ANSWER, &LAIR_FURY, TIMBRE_ORGAN, 0},
        {&LAIR_STARE, &LAIR_FURY, TIMBRE_BELL, 12},
        {&LAIR_THEME, &LAIR_STALKING, TIMBRE_BRASS, 0},
        {&LAIR_ANSWER, &LAIR_FURY, TIMBRE_BRASS, 0},
    }},
};
// clang-format on

const Composition *composition_of(Tune tune) {
    return &COMPOSITIONS[tune];
}

// ---- Reading a score.

enum { OCTAVE = 12, TRIAD = 3, STEPS_A_QUAVER = 2 };

// MIDI pitches: each part takes the chord's root in the octave that starts here.
enum { LOWEST_BASS = 36, LOWEST_CHORD = 53, LOWEST_ARPEGGIO = 55 };

static const double LEAD_GAIN = 0.1, BASS_GAIN = 0.1, ARPEGGIO_GAIN = 0.036, CHORD_GAIN = 0.016;

Tune tune_named(const char *name) {
    for (Tune tune = 0; tune < TUNES; tune++)
        if (strcmp(name, composition_of(tune)->name) == 0)
            return tune;
    return TUNE_RAMPARTS;
}

static int steps_a_bar(const Composition *piece) {
    return STEPS_A_QUAVER * piece->quavers_a_bar;
}

int tune_steps(Tune tune) {
    const Composition *piece = composition_of(tune);
    int passages = 0;
    while (passages < MAX_PASSAGES && piece->passages[passages].phrase)
        passages++;
    return passages * BARS_A_PHRASE * steps_a_bar(piece);
}

double tune_step_seconds(Tune tune) {
    return 60 / composition_of(tune)->crotchets_a_minute / (2 * STEPS_A_QUAVER);
}

// Semitones above C, of the note that `*name` begins with. Moves `*name` past it.
static int read_note_name(const char **name) {
    static const int FROM_A[] = {9, 11, 0, 2, 4, 5, 7};
    const int natural = FROM_A[*(*name)++ - 'A'];
    const int accidental = (**name == '#') - (**name == 'b');
    *name += accidental != 0;
    return natural + accidental;
}

static int chord_tone(const char *chord, int lowest, int place) {
    const int root = lowest + wrap_int(read_note_name(&chord) - lowest, OCTAVE);
    const int above_root[TRIAD] = {0, *chord == 'm' ? 3 : 4, 7};
    return root + place / TRIAD * OCTAVE + above_root[place % TRIAD];
}

static void add(Beat *beat, Note note) {
    beat->notes[beat->count++] = note;
}

static void add_tone(Beat *beat, Timbre timbre, int pitch, double seconds, double gain) {
    add(beat, (Note){timbre, pitch, pitch, 0, seconds, gain});
}

static const char *next_word(const char *word) {
    word += strcspn(word, " ");
    return word + strspn(word, " ");
}

static void add_melody(Beat *beat, const Passage *passage, const char *word, int quaver,
                       double quaver_seconds) {
    for (int i = 0; i < quaver; i++)
        word = next_word(word);
    if (*word == '-' || *word == '.')
        return;
    int quavers = 1;
    for (const char *next = next_word(word); *next == '-'; next = next_word(next))
        quavers++;
    const int in_octave = read_note_name(&word);
    const int pitch = in_octave + OCTAVE * (*word - '0' + 1) + passage->transpose;
    add_tone(beat, passage->lead, pitch, quavers * quaver_seconds, LEAD_GAIN);
}

// How many steps the note at the start of `pattern` lasts; 0 if none begins there.
static int steps_held(const char *pattern) {
    return *pattern == '-' || *pattern == '.' ? 0 : 1 + (int)strspn(pattern + 1, "-");
}

static void add_drum(Beat *beat, char drum) {
    static const struct {
        char drum;
        Note note;
    } KIT[] = {
        {'K', {TIMBRE_PURE, 50, 26, 0, 0.13, 0.15}},  {'S', {TIMBRE_NOISE, 0, 0, 0, 0.12, 0.05}},
        {'S', {TIMBRE_PURE, 57, 48, 0, 0.07, 0.06}},  {'h', {TIMBRE_HISS, 0, 0, 0, 0.05, 0.02}},
        {'t', {TIMBRE_PURE, 91, 89, 0, 0.035, 0.06}}, {'T', {TIMBRE_PURE, 84, 82, 0, 0.04, 0.06}},
    };
    for (int i = 0; i < COUNT_OF(KIT); i++)
        if (KIT[i].drum == drum)
            add(beat, KIT[i].note);
}

Beat tune_beat(Tune tune, int step) {
    const Composition *piece = composition_of(tune);
    const double seconds = tune_step_seconds(tune);
    const int bars = step / steps_a_bar(piece);
    const int bar = bars % BARS_A_PHRASE;
    const int at = step % steps_a_bar(piece);
    const Passage *passage = &piece->passages[bars / BARS_A_PHRASE];
    const Groove *groove = passage->groove;
    const char *chord = passage->phrase->bars[bar].chord;
    const char *bass = groove->bass + at;
    const char *arpeggio = groove->arpeggio + at;

    Beat beat = {0};
    if (at % STEPS_A_QUAVER == 0)
        add_melody(&beat, passage, passage->phrase->bars[bar].melody, at / STEPS_A_QUAVER,
                   STEPS_A_QUAVER * seconds);
    if (steps_held(bass))
        add_tone(&beat, TIMBRE_BASS, chord_tone(chord, LOWEST_BASS, *bass - '0'),
                 steps_held(bass) * seconds, BASS_GAIN);
    if (steps_held(arpeggio))
        add_tone(&beat, piece->arpeggio, chord_tone(chord, LOWEST_ARPEGGIO, *arpeggio - '0'),
                 (steps_held(arpeggio) + 1) * seconds, ARPEGGIO_GAIN);
    for (int place = 0; place < TRIAD && at == 0; place++)
        add_tone(&beat, piece->chords, chord_tone(chord, LOWEST_CHORD, place),
                 steps_a_bar(piece) * seconds, CHORD_GAIN);
    add_drum(&beat, (bar == BARS_A_PHRASE - 1 ? groove->fill : groove->drums)[at]);
    return beat;
}
