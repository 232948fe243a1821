// A struct as a section of INI, by a table of its fields. Every small file in the user folder is
// one of these, and so is each of the Arena's waves and platforms.
#pragma once

#include "base/ini.h"

#include <stddef.h>

typedef enum {
    FIELD_NUMBER, // a double
    FIELD_INT,
    FIELD_INT64,
    FIELD_CHOICE, // an int
    FIELD_SWITCH, // a bool
    FIELD_TEXT,   // an array of char
} FieldType;

typedef struct {
    const char *key;
    size_t offset, size;
    FieldType type;
    double min, max;
    const char *unit;         // of a number that may be typed with one, as for units_parse()
    const char *const *names; // of a choice, from 0 to `max`
    const char *like;         // a parameter, whose range and names it has instead
} Field;

#define FIELD_OF(record, field)                                                                    \
    .key = #field, .offset = offsetof(record, field), .size = sizeof(((record *)0)->field)

typedef struct {
    const Field *fields; // up to one with no key
    const char *section; // or NULL for an array of them, in sections [1] to [count]
    size_t size;         // of one
    int count;           // 1 if it has a section
} RecordKind;

// Leaves what the file does not give as it is, and so all of it if there is no file. After a
// failure some fields may have changed.
bool record_load(const char *path, const RecordKind *kind, void *record, Error *error);

// Stores the fields that differ from `before`, and so leaves what another window has stored since,
// and the user's comments. With no `before` or no file, it stores them all. A file that cannot be
// read is never replaced.
bool record_store(const char *path, const RecordKind *kind, const void *before, const void *record,
                  Error *error);

// For a file that has more in it. `seen` has a bit for each field that this section has given.
bool record_take(const Field *fields, unsigned *seen, void *record, const IniEntry *entry,
                 Error *error);

// Writes section [number], which reads back with the same values.
void record_write(Text *out, const Field *fields, const void *record, int number);
