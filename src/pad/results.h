// What is made of a check-up: findings, their effects on the player, advice, figures and the
// report.
#pragma once

#include "base/file.h"
#include "pad/checkup.h"

#include <time.h>

// What is wrong with the hardware. No tuning comes into it.

typedef struct {
    Fault fault;
    Verdict verdict;
    int step; // whose recording shows it
    PadPart part;
    double size;
    SrVec from, to;      // the tilts that it lies between, or `to` alone for a single one
    Words subject;       // "Left stick"
    Words text;          // "rests 24% off centre, to the right"
    bool is_unconfirmed; // it was silent, and nobody answered the question about it
} Finding;

// Only a stick can have more than two faults of its own.
enum {
    MAX_FINDINGS = STICKS * FAULTS + 2 * PAD_PARTS + MAX_STEPS * MAX_COUPLINGS,
    MAX_REMARKS = 4 * MAX_STEPS
};

typedef struct {
    Verdict verdict;
    Words headline; // what the verdict means
    Finding list[MAX_FINDINGS];
    int count;
    Words remarks[MAX_REMARKS]; // what was not seen, and other limits of the verdict
    int remark_count;
    unsigned incomplete; // a bit for each step that showed too little, or was never reached
    unsigned partial;    // and for each that has a remark on what it did not see
    bool is_digital[STICKS];
} Findings;

void find_faults(Findings *findings, const PadProfile *pad, const PadResults *results);
Verdict findings_step_verdict(const Findings *findings, int step);

// What a fault does to the player. For the left stick, which steers, that is found by running the
// real model on its samples.
Words effect_of_finding(const Finding *finding, const PadResults *results, const SrParams *params);
// Of a finished rest, sweep or flick test as a whole, whether or not it shows a fault.
Words effect_of_test(const PadTest *test, const SrParams *params);

// Settings that cure what the left stick's tests saw, each proved on the recorded samples first.
typedef struct {
    SrStickParams stick; // those in force, if there is nothing better
    bool differs;
    bool cures;            // with `stick`, no sample moves a resting player
    double least_deadzone; // that would do with `stick`'s centre; 0 without a rest or flick test
    char text[128];        // "centre +0.24, -0.07 and deadzone 0.25"
} Advice;

#define NO_CURE "No usable setting keeps the player quite still with this stick."

Advice advise(const PadResults *results, const SrParams *params);

// A number that a test gives, or that a stick is showing now.
typedef struct {
    char key[40];   // for scripts
    char label[32]; // for people; "" for one that only scripts want
    char value[24]; // "" while it is not known
    const char *unit;
    char limit[24]; // what is sound, such as "< 12.5%"; or "" if it has none
    Verdict verdict;
} PadFigure;

enum { MAX_PAD_FIGURES = 2 * MAX_PAD_BUTTONS };

typedef struct {
    PadFigure list[MAX_PAD_FIGURES];
    int count;
} PadFigures;

void list_figures(PadFigures *figures, const PadTest *test, const PadProfile *pad);

// Follows a stick whether or not a test is running. All zeros has seen nothing.
enum { METER_SAMPLES = 90 };
typedef struct {
    Sample recent[METER_SAMPLES]; // the last 1.5 s, oldest first
    int count;
    RestFigures rest; // of the last second in which it lay still
    bool has_rested;
    SweepTrace trace;
} StickMeter;

void meter_read(StickMeter *meter, double now, RawStick stick);
// Offset, noise, reach, circularity and resolution.
void list_live_figures(PadFigures *figures, const StickMeter *meter, StickSide side);

// Every figure and finding, as key=value lines.
void write_summary(Text *out, const Checkup *checkup, const SrParams *params);
// Every sample, as CSV.
void write_samples(Text *out, const Checkup *checkup);

// One HTML page that needs no other file, to hand to the pad's owner.
extern const FileKind REPORT_FILE;
void write_report(Text *out, const Checkup *checkup, time_t when);
// Saves the page under reports/ in the user folder, with the figures and samples beside it.
bool report_save(const Folders *folders, const Checkup *checkup, const SrParams *params, Path *page,
                 Error *error);
