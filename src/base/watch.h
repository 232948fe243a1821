// Noticing that a file has been saved. An editor may take several writes over that, so it counts
// once the file has changed and then stayed the same from one look to the next.
#pragma once

#include "base/file.h"

typedef struct {
    Path path;
    uint64_t version;
    bool is_settling; // it had changed at the last look
} WatchedFile;

// Call it before reading the file, so that a save in between is not missed. It need not exist.
WatchedFile watch_file(const char *path);

// Takes one look. True once for each save.
bool watch_was_saved(WatchedFile *file);

// The files that something was made from. All zeros is empty.
typedef struct {
    WatchedFile *files;
    int count, capacity;
    double next_look;
} WatchList;

void watch_list_add(WatchList *list, const char *path);

// Call it every frame, with the time in seconds: it looks only now and then.
bool watch_list_was_saved(WatchList *list, double now);

void watch_list_free(WatchList *list);
