#include "formats/preset_list.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_NAME = 48 };
#define EXTENSION ".ini"

static int length_without_extension(const char *name) {
    return (int)(strlen(name) - (text_ends_with(name, EXTENSION) ? strlen(EXTENSION) : 0));
}

static PresetRef ref_to(Path file, PresetKind kind) {
    PresetRef ref = {.path = file, .kind = kind};
    const char *name = os_file_name(file.text);
    FORMAT(ref.name, "%.*s", length_without_extension(name), name);
    text_make_printable(ref.name);
    return ref;
}

typedef struct {
    PresetList *list;
    const char *folder;
    PresetKind kind;
} Scan;

static void add_file(void *user, const char *name) {
    const Scan *scan = user;
    PresetList *list = scan->list;
    if (name[0] == '.' || !text_ends_with(name, EXTENSION))
        return;
    list->presets = memory_grow(list->presets, list->count, &list->capacity, sizeof(PresetRef));
    list->presets[list->count++] = ref_to(path_in(scan->folder, "%s", name), scan->kind);
}

void preset_list_add_folder(PresetList *list, const char *folder, PresetKind kind) {
    os_list(folder, add_file, &(Scan){list, folder, kind});
}

static int by_name(const void *first, const void *second) {
    const PresetRef *a = first;
    const PresetRef *b = second;
    const int order = strcmp(a->name, b->name);
    if (order != 0)
        return order;
    return a->kind != b->kind ? (a->kind == PRESET_BUILT_IN ? 1 : -1)
                              : strcmp(b->path.text, a->path.text);
}

static int built_in_first(const void *first, const void *second) {
    const PresetRef *a = first;
    const PresetRef *b = second;
    return a->kind != b->kind ? (a->kind == PRESET_BUILT_IN ? -1 : 1) : strcmp(a->name, b->name);
}

// Of those with one name the first, which is the user's, keeps it. A built-in one is then left out,
// and another of the user's goes by its whole file name.
static void settle_names(PresetList *list) {
    char previous[PRESET_NAME_SIZE] = "";
    int kept = 0;
    qsort(list->presets, (size_t)list->count, sizeof(PresetRef), by_name);
    for (int i = 0; i < list->count; i++) {
        PresetRef ref = list->presets[i];
        const bool taken =
            strcmp(ref.name, previous) == 0 || text_equal_any_case(ref.name, "autosave");
        FORMAT(previous, "%s", ref.name);
        if (taken) {
            FORMAT(ref.name, "%s", os_file_name(ref.path.text));
            text_make_printable(ref.name);
        }
        if (!taken || ref.kind != PRESET_BUILT_IN)
            list->presets[kept++] = ref;
    }
    list->count = kept;
}

void preset_list_scan(PresetList *list, const Folders *folders) {
    list->count = 0;
    preset_list_add_folder(list, path_in(folders->user, "presets/").text, PRESET_OWN);
    preset_list_add_folder(list, path_in(folders->assets, "presets/").text, PRESET_BUILT_IN);
    if (list->count == 0)
        return;
    settle_names(list);
    qsort(list->presets, (size_t)list->count, sizeof(PresetRef), built_in_first);
}

void preset_list_free(PresetList *list) {
    free(list->presets);
    *list = (PresetList){0};
}

Path autosave_path(const Folders *folders) {
    return path_in(folders->user, "autosave.ini");
}

// A name in another case will do, if none is exactly it.
bool preset_find_named(const Folders *folders, const char *name, PresetRef *ref, Error *error) {
    PresetList list = {0};
    preset_list_scan(&list, folders);
    Spelling spelling = {.typed = name, .listing = "presets"};
    spelling_offer(&spelling, "autosave");
    bool found = false;
    for (int i = 0; i < list.count; i++) {
        const PresetRef *it = &list.presets[i];
        if (spelling_offer(&spelling, it->name) ||
            (!found && text_equal_any_case(name, it->name))) {
            *ref = *it;
            found = true;
        }
    }
    if (!found)
        spelling_explain(&spelling, "preset", error);
    preset_list_free(&list);
    return found;
}

bool preset_find(const Folders *folders, const char *wanted, PresetRef *ref, Error *error) {
    // By its path too, or the window would reload what it had just written.
    if (text_equal_any_case(wanted, "autosave") ||
        (os_version(wanted) && output_is_same(wanted, autosave_path(folders).text))) {
        *ref = ref_to(autosave_path(folders), PRESET_AUTOSAVE);
        return os_version(ref->path.text) ||
               FAIL(error, "there is no autosave yet; tune something in the window first");
    }
    if (strlen(wanted) >= PATH_SIZE)
        return FAIL(error, "the path is longer than the limit of %d bytes", PATH_SIZE - 1);
    const bool has_dot = strchr(wanted, '.');
    const bool is_path = os_file_name(wanted) != wanted || (has_dot && os_version(wanted));
    if (!is_path && preset_find_named(folders, wanted, ref, error))
        return true;
    *ref = ref_to(path_in(wanted, "%s", ""), PRESET_OWN);
    return is_path || has_dot || os_version(wanted);
}

void preset_describe(const PresetRef *ref, char *out, size_t size) {
    Text text = {0};
    Error error;
    const char *next = NULL;
    out[0] = '\0';
    if (file_read(ref->path.text, 1, &text, &error) && strspn(text.data, ";#") > 0) {
        const char *words = text.data + strspn(text.data, ";# ");
        text_format(out, size, "%.*s", (int)text_line(words, &next), words);
        text_make_printable(out);
    }
    text_free(&text);
}

bool preset_place(const Folders *folders, const char *typed, PresetRef *ref, Error *error) {
    char name[PRESET_NAME_SIZE];
    FORMAT(name, "%.*s", length_without_extension(typed), typed);
    text_make_printable(name);
    if (!*name || strlen(name) > LONGEST_NAME)
        return FAIL(error, "a name takes 1 to %d letters", LONGEST_NAME);
    if (strchr(".-", name[0]))
        return FAIL(error, "a name cannot start with . or -");
    const bool exists = preset_find_named(folders, name, ref, error);
    if ((exists && ref->kind == PRESET_BUILT_IN) || text_equal_any_case(name, "autosave"))
        return FAIL(error, "'%s' is built in; choose another name", name);
    if (exists)
        return true;
    Path path;
    if (!os_check_name(name, error) || !path_for_saving(folders, "presets/", name, &path, error))
        return false;
    *ref = ref_to(path_in(path.text, EXTENSION), PRESET_OWN);
    return true;
}

bool preset_give_to_emitter(Emitter *emitter, const char *from_file, const char *wanted,
                            const Folders *folders, WatchList *watched, Error *error) {
    if (!folders)
        return FAIL(error, "presets cannot be read here");
    PresetRef ref = {.path = path_beside(from_file, wanted)};
    const bool is_path = strpbrk(wanted, "/\\") || text_ends_with(wanted, ".ini");
    if (!is_path && !preset_find(folders, wanted, &ref, error))
        return false;
    if (watched)
        watch_list_add(watched, ref.path.text);
    Preset preset;
    if (!preset_read(ref.path.text, NULL, &preset, error))
        return false;
    emitter_use_preset(emitter, &preset.params);
    return true;
}
