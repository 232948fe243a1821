// A wave is one round of the Arena: a way of scaling the user's enemy tuning, and of placing
// volleys.
#pragma once

#include "sim/formation.h"

enum { MAX_WAVES = 32 };

typedef struct {
    char name[32];
    char hint[80];
    double seconds, runes; // the wave ends when both are done
    bool inside;           // heads appear on the stage rather than at its edge
    double heading, veer;  // added to enemy.direction: at first, and again for each next volley
    double vary;           // each volley's speed differs by up to this fraction
    // Factors on the user's values.
    double hspeed, vspeed, amplitude, rate, count, life;
    // Used where the user's own value is off. `loop` is a factor on the amplitude.
    SrFormation formation;
    SrMirror mirror;
    SrAction action; // enemy.action: what the timer does
    double timer, loop;
} Wave;

// The user's tuning, scaled. Values may be out of range until wave_keep_in_range().
SrParams wave_apply(const Wave *wave, const SrParams *tuning);

bool wave_in_overtime(const Wave *wave, int ticks);

// Places the wave's volley `number`, from 0, which leaves `ticks` into it, and varies its speed.
void wave_place_volley(const Wave *wave, int number, int ticks, Random *random, Volley *volley,
                       SrEnemyParams *enemy);

// Moves each value that scaling has taken out of its range to the nearest that is allowed.
void wave_keep_in_range(SrParams *params);
