// A check-up as one HTML page that needs no other file, to hand to a pad's owner.
#pragma once

#include "base/file.h"
#include "pad/checkup.h"

#include <time.h>

extern const FileKind REPORT_FILE;

void write_report(Text *out, const Checkup *checkup, const SrParams *params, time_t when);

// Saves the page under reports/ in the user folder, with the figures and samples beside it.
bool report_save(const Folders *folders, const Checkup *checkup, const SrParams *params, Path *page,
                 Error *error);
