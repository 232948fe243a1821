#include "base/watch.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static const double SECONDS_BETWEEN_LOOKS = 0.1;

WatchedFile watch_file(const char *path) {
    WatchedFile file = {.version = os_version(path)};
    FORMAT(file.path.text, "%s", path);
    return file;
}

bool watch_was_saved(WatchedFile *file) {
    const WatchedFile before = *file;
    file->version = os_version(file->path.text);
    file->is_settling = file->version != before.version;
    return before.is_settling && !file->is_settling;
}

void watch_list_add(WatchList *list, const char *path) {
    for (int i = 0; i < list->count; i++)
        if (strcmp(list->files[i].path.text, path) == 0)
            return;
    list->files = memory_grow(list->files, list->count, &list->capacity, sizeof(WatchedFile));
    list->files[list->count++] = watch_file(path);
}

bool watch_list_was_saved(WatchList *list, double now) {
    if (now < list->next_look)
        return false;
    list->next_look = now + SECONDS_BETWEEN_LOOKS;
    bool saved = false;
    for (int i = 0; i < list->count; i++)
        saved |= watch_was_saved(&list->files[i]);
    return saved;
}

void watch_list_free(WatchList *list) {
    free(list->files);
    *list = (WatchList){0};
}
