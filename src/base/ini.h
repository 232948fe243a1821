// INI as people really save it, for every settings file. inih splits the lines; this removes what
// it would misread first, and gives every error its file and line.
#pragma once

#include "base/file.h"

// Stored files begin with this. A file without it is read as version 1.
#define INI_VERSION_HEADER "[sinerun]\nversion = 1\n"
enum { INI_VERSION = 1 };

typedef struct {
    const char *title;   // the section as typed
    const char *section; // and in lower case, as is the key
    const char *key;
    const char *value; // without quotes, and up to the first ; or # outside them
    int line;
    // The value, if it is a sentence or a name. Here "Wave #1" and "Run; then jump" are whole: a
    // comment's mark must follow a space, and a # must have one after it too.
    const char *prose;
} IniEntry;

typedef bool (*IniVisitor)(void *user, const IniEntry *entry, Error *error);

bool ini_read_text(const char *name, const Text *text, IniVisitor visit, void *user, Error *error);
bool ini_read_file(const char *path, IniVisitor visit, void *user, Error *error);

// Also visits each [section] line but sinerun's own, as an entry with a NULL key, so that one with
// nothing under it is not missed.
bool ini_read_sections(const char *name, const Text *text, IniVisitor visit, void *user,
                       Error *error);

// Changes or adds one value in a text that reads well, and keeps its comments and layout.
void ini_set(Text *text, const char *section, const char *key, const char *value);

// Where the value of the "key = value" line at `line` lies, quotes and all.
typedef struct {
    size_t start, end;
} IniSpan;
IniSpan ini_value_span(const char *line);

// Sets `index` to the place of `text` among `count` names, in any case.
bool ini_choose(const char *text, const char *const *names, int count, int *index, Error *error);
bool ini_switch(const char *text, bool *on, Error *error);
