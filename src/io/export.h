// Writes a tuning as code for another engine, from the templates in assets/export.
//
// In a template, ${key} is a parameter's value, and lines between "@if CONDITION", "@else" and
// "@end" are kept or dropped. A condition is `key` (not off), `key=a|b`, or either after `!`.
#pragma once

#include "io/file.h"
#include "io/script.h"

typedef struct {
    const char *name, *title, *extension;
    char open, close; // the brackets round a row of numbers
} Language;

enum { LANGUAGE_COUNT = 4, MAX_CHECK_TICKS = 20000 };
extern const Language LANGUAGES[LANGUAGE_COUNT];

typedef struct {
    const Language *language;
    const SrParams *params;
    const char *preset_name;
    const Script *check; // if set, a whole program that runs this input and checks the result
} Export;

bool export_write(Text *out, const Export *request, const Folders *folders, Error *error);
