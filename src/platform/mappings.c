#include "platform/mappings.h"

#include <SDL.h>

#define OWN_FILE "mappings.txt"
enum { GUID_LENGTH = 32, LINE_SIZE = 2048, LIMIT_MIB = 16 };

// SDL's own loader skips every line that names no platform, as hand-written ones often do not.
static bool is_for_this_platform(const char *line) {
    char ours[64];
    FORMAT(ours, "platform:%s", SDL_GetPlatform());
    return !strstr(line, "platform:") || strstr(line, ours);
}

// A GUID carries a checksum of the device's name. SDL 2.26 matches one with no vendor id only if
// the mapping repeats that checksum as a field.
static bool add_mapping(const char *line) {
    const bool lacks_field = strcspn(line, ",") == GUID_LENGTH &&
                             strncmp(line + 4, "0000", 4) != 0 && !strstr(line, "crc:");
    char mapping[LINE_SIZE + 16];
    if (lacks_field)
        FORMAT(mapping, "%s%scrc:%.2s%.2s,", line, text_ends_with(line, ",") ? "" : ",", line + 6,
               line + 4);
    return SDL_GameControllerAddMapping(lacks_field ? mapping : line) >= 0;
}

static bool add_lines(const char *path, const Text *text, int *count, Error *error) {
    static const char BOM[] = "\xEF\xBB\xBF";
    if (strlen(text->data) != text->length)
        return FAIL(error, "%s:1: not UTF-8 text; save the file as UTF-8", path);
    int lines = 0;
    int number = 0;
    for (const char *next = text->data + (strncmp(text->data, BOM, 3) == 0 ? 3 : 0); *next;) {
        const char *start = next;
        char copy[LINE_SIZE];
        FORMAT(copy, "%.*s", (int)text_line(start, &next), start);
        const char *line = text_trim(copy);
        number++;
        if (strchr("#;", line[0]))
            continue;
        lines++;
        const bool ours = is_for_this_platform(line);
        const char *name = strchr(line, ',');
        if (!name || !strchr(name, ':') || (ours && !add_mapping(line)))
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
    if (!add_mapping(mapping))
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
