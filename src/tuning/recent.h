// The recent tunings: a preset file under recent/ for each line of unsaved work, named by when it
// began. Only the latest MAX_RECENT are kept.
#pragma once

#include "tuning/tuning.h"

enum { MAX_RECENT = 100 };

// Writes over `*path`, or if that is empty, starts a new file and sets it. Any other with the same
// text goes, so that repeats never push a tuning out.
bool recent_keep(const Folders *folders, const Text *text, Path *path, Error *error);

// The newest first, each named by its date and time.
void recent_scan(PresetList *list, const Folders *folders);

// Its values, as changes to the preset that they were based on. The stick's are left out.
bool recent_read(const Folders *folders, const PresetRef *ref, const SrStickParams *stick,
                 Tuning *tuning, Error *error);
