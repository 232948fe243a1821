#include "platform/mappings.h"

#include <SDL.h>

#define OWN_FILE "mappings.txt"
enum { GUID_LENGTH = 32, LIMIT_MIB = 16 };

// SDL's own loader skips every line that names no platform, as hand-written ones often do not.
static bool is_for_this_platform(const char *line) {
    char ours[64];
    FORMAT(ours, "platform:%s", SDL_GetPlatform());
    return !strstr(line, "platform:") || strstr(line, ours);
}

static bool add_lines(const char *path, const Text *text, int *count, Error *error) {
    static const char BOM[] = "\xEF\xBB\xBF";
    if (strlen(text->data) != text->length)
        return FAIL(error, "%s:1: not UTF-8 text; save the file as UTF-8", path);
    int lines = 0;
    int number = 0;
    for (const char *next = text->data + (strncmp(text->data, BOM, 3) == 0 ? 3 : 0); *next;) {
        const char *start = next;
        char copy[2048];
        FORMAT(copy, "%.*s", (int)text_line(start, &next), start);
        const char *line = text_trim(copy);
        number++;
        if (strchr("#;", line[0]))
            continue;
        lines++;
        const bool ours = is_for_this_platform(line);
        const char *name = strchr(line, ',');
        if (!name || !strchr(name, ':') || (ours && SDL_GameControllerAddMapping(line) < 0))
            return FAIL(error, "%s:%d: expected a mapping: GUID,name,a:b0,...", path, number);
        *count += ours;
    }
    return lines > 0 || FAIL(error, "%s: there are no mappings in it", path);
}

bool mappings_load(const char *path, int *count, Error *error) {
    Text text = {0};
    *count = 0;
    const bool ok =
        file_read(path, LIMIT_MIB, &text, error) && add_lines(path, &text, count, error);
    text_free(&text);
    return ok;
}

bool mappings_load_stored(const Folders *folders, Error *error) {
    const Path stored[] = {path_in(folders->user, "gamecontrollerdb.txt"),
                           path_in(folders->user, OWN_FILE)};
    int count = 0;
    bool ok = true;
    for (int i = 0; i < 2; i++)
        ok &= !os_stamp(stored[i].text) || mappings_load(stored[i].text, &count, error);
    return ok;
}

bool mappings_keep(const Folders *folders, const char *mapping, Error *error) {
    Path path;
    if (SDL_GameControllerAddMapping(mapping) < 0)
        return FAIL(error, "SDL refused the mapping: %s", SDL_GetError());
    if (!path_for_saving(folders, "", OWN_FILE, &path, error))
        return false;
    const int lock = os_lock(folders->user);
    Text old = {0};
    Text text = {0};
    bool ok = !os_stamp(path.text) || file_read(path.text, LIMIT_MIB, &old, error);
    for (const char *next = old.length ? old.data : "# sinerun mappings, format version 1";
         *next;) {
        const char *line = next;
        const int length = (int)text_line(line, &next);
        if (strncmp(line, mapping, GUID_LENGTH) != 0)
            text_printf(&text, "%.*s\n", length, line);
    }
    text_printf(&text, "%s\n", mapping);
    ok = ok && os_replace(path.text, text.data, text.length, error);
    os_unlock(lock);
    text_free(&old);
    text_free(&text);
    return ok;
}
