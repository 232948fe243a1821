// What is made of a check-up: its findings, their effects, the advice, and the pages that give
// them.
#pragma once

#include "base/file.h"
#include "base/text.h"
#include "pad/checkup.h"
#include "pad/faults.h"
#include "pad/pad_test.h"
#include <time.h>

// What is wrong with the hardware. No tuning comes into it.

typedef struct {
    Fault fault;
    Verdict verdict;
    int step;    // whose recording shows it
    int control; // the side of the stick or trigger, or the button
    double size;
    SrVec from, to; // the tilts that it lies between, or `to` alone for a single one
    char part[32];  // "Left stick"
    char text[96];  // "rests 24% off centre, to the right"
} Finding;

enum { MAX_FINDINGS = STICKS * FAULTS + 2 * MAX_PAD_BUTTONS };

typedef struct {
    Verdict verdict;
    Finding list[MAX_FINDINGS];
    int count;
    unsigned incomplete; // a bit for each step that ran, but showed too little
} Findings;

void find_faults(Findings *findings, const PadProfile *pad, const PadResults *results);

// The verdict on one step.
Verdict findings_step_verdict(const Findings *findings, int step);

// What a stick's samples, and each fault, do to the player: found by running the real model.

typedef struct {
    char text[160];
} Effect;

Effect effect_of_finding(const Finding *finding, const PadResults *results, const SrParams *params);

// Of a finished rest, sweep or flick test as a whole, whether or not it shows a fault.
Effect effect_of_test(const PadTest *test, const SrParams *params);

// Stick settings that cure what the tests saw, each proved on the recorded samples first.
//
// Only the left stick drives the game, so only its results count.

typedef struct {
    SrStickParams stick; // those in force, if there is nothing better
    bool differs;
    bool cures;            // with `stick`, no sample moves a resting player
    double least_deadzone; // that would do with `stick`'s centre; 0 without a rest or flick test
    char text[128];        // "centre +0.24, -0.07 and deadzone 0.25"
} Advice;

Advice advise(const PadResults *results, const SrParams *params);

// All that can be said of a check-up's results: the faults, what they do, the advice, and what was
// not seen. The window, the terminal and the report each show one.

enum { MAX_REMARKS = MAX_STEPS + 4 };

typedef struct {
    Findings findings;
    Effect effects[MAX_FINDINGS];
    Advice advice;
    Effect remarks[MAX_REMARKS]; // the limits of the verdict
    int remark_count;
    char headline[96]; // what the verdict means
} Assessment;

void assess(Assessment *assessment, const PadProfile *pad, const PadResults *results,
            const SrParams *params);

// The numbers that a finished test gives, for the terminal and the report alike.

typedef struct {
    char key[40];   // for scripts
    char label[48]; // for people; "" for one that only scripts want
    char value[24];
    const char *unit;
} PadFigure;

enum { MAX_PAD_FIGURES = 2 * MAX_PAD_BUTTONS + 8 };

typedef struct {
    PadFigure list[MAX_PAD_FIGURES];
    int count;
} PadFigures;

void list_figures(PadFigures *figures, const PadTest *test, const PadProfile *pad);

// A check-up's results as text for scripts and spreadsheets.

// Every figure and finding, as key=value lines.
void write_summary(Text *out, const Checkup *checkup, const SrParams *params);

// Every sample, as CSV.
void write_samples(Text *out, const Checkup *checkup);

// A check-up as one HTML page that needs no other file, to hand to a pad's owner.

extern const FileKind REPORT_FILE;

void write_report(Text *out, const Checkup *checkup, const SrParams *params, time_t when);

// Saves the page under reports/ in the user folder, with the figures and samples beside it.
bool report_save(const Folders *folders, const Checkup *checkup, const SrParams *params, Path *page,
                 Error *error);
