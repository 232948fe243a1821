// The recent tunings: a preset file under recent/ for each line of unsaved work, named by when it
// began. Only the latest MAX_RECENT are kept.
#include "tuning/history.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define FOLDER "recent/"

// A file is named NUMBER_DATE_TIME.ini. The number gives the order, which a clock may not.
static long number_of(const PresetRef *ref) {
    return strtol(ref->name, NULL, 10);
}

static int newest_first(const void *a, const void *b) {
    return (number_of(a) < number_of(b)) - (number_of(a) > number_of(b));
}

// Anything else that a user has put there is not ours to list, or to remove.
static void scan(PresetList *list, const Folders *folders) {
    int ours = 0;
    list->count = 0;
    preset_list_add_folder(list, path_in(folders->user, FOLDER).text, PRESET_RECENT);
    for (int i = 0; i < list->count; i++) {
        const char *name = list->presets[i].name;
        if (strchr(name, '_') && !name[strspn(name, "0123456789_-.")])
            list->presets[ours++] = list->presets[i];
    }
    list->count = ours;
    if (ours > 0)
        qsort(list->presets, (size_t)ours, sizeof *list->presets, newest_first);
}

static bool holds(const PresetRef *ref, const Text *text) {
    Text kept = {0};
    Error ignored;
    const bool same = file_read(ref->path.text, 1, &kept, &ignored) &&
                      kept.length == text->length &&
                      memcmp(kept.data, text->data, text->length) == 0;
    text_free(&kept);
    return same;
}

static bool start_file(const Folders *folders, long number, const Text *text, Path *path,
                       Error *error) {
    const time_t now = time(NULL);
    char date[32];
    char stem[64];
    strftime(date, sizeof date, "%Y-%m-%d_%H.%M", localtime(&now));
    FORMAT(stem, "%06ld_%s", number, date);
    return file_save_new(folders, FOLDER, stem, "ini", text, path, error);
}

bool recent_keep(const Folders *folders, const Text *text, Path *path, Error *error) {
    PresetList list = {0};
    scan(&list, folders);
    bool is_there = false;
    for (int i = 0; i < list.count && !is_there; i++)
        is_there =
            strcmp(list.presets[i].path.text, path->text) != 0 && holds(&list.presets[i], text);
    bool saved = true;
    if (is_there) { // that file is not this line's to change, so the next edit starts another
        os_remove(path->text);
        *path = (Path){""};
    } else if (os_version(path->text)) {
        saved = os_replace(path->text, text->data, text->length, error);
    } else {
        const long number = list.count > 0 ? number_of(list.presets) + 1 : 1;
        saved = start_file(folders, number, text, path, error);
        for (int i = MAX_RECENT - 1; saved && i < list.count; i++)
            os_remove(list.presets[i].path.text);
    }
    preset_list_free(&list);
    return saved;
}

void recent_scan(PresetList *list, const Folders *folders) {
    scan(list, folders);
    for (int i = 0; i < list->count; i++) {
        char *name = list->presets[i].name;
        const char *date = strchr(name, '_') + 1;
        memmove(name, date, strlen(date) + 1);
        for (char *mark; (mark = strpbrk(name, "_."));)
            *mark = *mark == '_' ? ' ' : ':';
    }
}

bool recent_read(const Folders *folders, const PresetRef *ref, const SrStickParams *stick,
                 Tuning *tuning, Error *error) {
    Preset preset;
    if (!preset_read(ref->path.text, NULL, &preset, error))
        return false;
    preset.params.stick = *stick;
    *tuning = tuning_based_on(folders, preset.based_on, &preset.params);
    return true;
}
