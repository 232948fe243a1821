#include "platform/mappings.h"
#include "motion/scalar.h"
#include <SDL.h>

// One line of a mappings file. SDL takes nearly anything and then ignores what it cannot read, so
// each line is checked here, and handed over in the one form that SDL is sure to understand.

enum { GUID_LENGTH = 32, MAPPING_LINE_SIZE = 2048 };

typedef struct {
    char text[MAPPING_LINE_SIZE]; // empty for a blank line or a comment
    char guid[GUID_LENGTH + 1];
    const char *other_system; // the one that it is for, or NULL if it is for this one
} MappingLine;

#define DIGITS "0123456789"
#define EXPECTED "expected a mapping: GUID,name,a:b0,..."

static bool is_one_of(const char *word, const char *const *words, int count) {
    for (int i = 0; i < count; i++)
        if (text_equal_any_case(word, words[i]))
            return true;
    return false;
}

// Drops `export SDL_GAMECONTROLLERCONFIG=` or any other assignment, and quotes. A value of several
// lines opens its quote on the first and closes it on the last.
static char *unwrap(char *text) {
    static const char WRAPPING[] = " \t,;\\\"'`\u2018\u2019\u201C\u201D";
    const size_t before_value = strcspn(text, "=,");
    if (text[before_value] == '=')
        text += before_value + 1;
    text += strspn(text, WRAPPING);
    size_t length = strlen(text);
    while (length > 0 && strchr(WRAPPING, text[length - 1]))
        text[--length] = '\0';
    return text;
}

// Cuts the next field from `rest`, which is NULL after the last.
static char *next_field(char **rest) {
    char *field = *rest;
    char *comma = strchr(field, ',');
    if (comma)
        *comma = '\0';
    *rest = comma ? comma + 1 : NULL;
    return text_trim(field);
}

static bool is_guid(const char *text) {
    static const char *const CLASSES[] = {"xinput", "default", "hidapi"};
    return is_one_of(text, CLASSES, COUNT_OF(CLASSES)) ||
           (strlen(text) == GUID_LENGTH && strspn(text, DIGITS "abcdef") == GUID_LENGTH);
}

static bool is_control(const char *name) {
    static const char *const FROM_SDL3[] = {"misc2", "misc3", "misc4", "misc5", "misc6"};
    return SDL_GameControllerGetAxisFromString(name) != SDL_CONTROLLER_AXIS_INVALID ||
           SDL_GameControllerGetButtonFromString(name) != SDL_CONTROLLER_BUTTON_INVALID ||
           is_one_of(name, FROM_SDL3, COUNT_OF(FROM_SDL3));
}

// b3; a2, +a2, -a2 or a2~; or h0.4.
static bool is_input(const char *text) {
    enum { MOST_DIGITS = 3 };
    const bool half = *text == '+' || *text == '-';
    const char kind = text[half];
    if (!kind)
        return false;
    const size_t digits = strspn(text + half + 1, DIGITS);
    const char *rest = text + half + 1 + digits;
    if (digits == 0 || digits > MOST_DIGITS || (half && kind != 'a'))
        return false;
    if (kind == 'h')
        return digits == 1 && rest[0] == '.' && rest[1] >= '1' &&
               !rest[1 + strspn(rest + 1, DIGITS)];
    return (kind == 'b' && !*rest) || (kind == 'a' && (!*rest || strcmp(rest, "~") == 0));
}

static bool read_platform(MappingLine *line, const char *name, Error *error) {
    static const char *const SYSTEMS[] = {"Linux", "Windows", "Mac OS X", "Android", "iOS",
                                          "tvOS",  "FreeBSD", "OpenBSD",  "NetBSD"};
    if (text_equal_any_case(name, "macOS")) // SDL3's name for it
        name = "Mac OS X";
    if (text_equal_any_case(name, SDL_GetPlatform()))
        return true;
    for (int i = 0; i < COUNT_OF(SYSTEMS); i++)
        if (text_equal_any_case(name, SYSTEMS[i]))
            line->other_system = SYSTEMS[i];
    return line->other_system ||
           FAIL(error, "'%.40s' is not a platform; this one is %s", name, SDL_GetPlatform());
}

static void append_field(MappingLine *line, const char *key, const char *value) {
    const size_t used = strlen(line->text);
    text_format(line->text + used, sizeof line->text - used, "%s:%s,", key, value);
}

static bool read_field(MappingLine *line, char *field, int *bindings, Error *error) {
    static const char *const OTHER_KEYS[] = {"crc", "hint", "type", "face", "sdk>=", "sdk<="};
    char *colon = strchr(field, ':');
    if (!colon)
        return FAIL(error, "'%.40s' is not a binding, such as a:b0", field);
    *colon = '\0';
    char *key = text_trim(field);
    char *value = text_trim(colon + 1);
    text_lower(key);
    if (strcmp(key, "platform") == 0)
        return read_platform(line, value, error);
    if (!is_one_of(key, OTHER_KEYS, COUNT_OF(OTHER_KEYS))) {
        if (!is_control(key))
            return FAIL(error, "'%.40s' is not a control, such as a, start or leftx", key);
        if (!*value) // how some tools write a control that was skipped
            return true;
        text_lower(value);
        if (!is_input(value))
            return FAIL(error, "%s is given '%.40s', not a button, axis or hat (b0, a1, h0.4)", key,
                        value);
        ++*bindings;
    }
    append_field(line, key, value);
    return true;
}

// A GUID carries a checksum of the device's name. SDL 2.26 matches one with no vendor id only if
// the mapping repeats that checksum as a field.
static void repeat_checksum(MappingLine *line) {
    const char *low = line->guid + 4;
    const char *high = line->guid + 6;
    char checksum[5];
    if (strlen(line->guid) != GUID_LENGTH || strncmp(low, "0000", 4) == 0 ||
        strstr(line->text, ",crc:"))
        return;
    FORMAT(checksum, "%.2s%.2s", high, low);
    append_field(line, "crc", checksum);
}

static bool read_mapping(MappingLine *line, char *rest, Error *error) {
    char *guid = next_field(&rest);
    const char *name = rest ? next_field(&rest) : NULL;
    if (!rest || !strchr(rest, ':'))
        return FAIL(error, EXPECTED);
    text_lower(guid);
    if (!is_guid(guid))
        return FAIL(error,
                    "'%.40s' is not a GUID of %d hex digits; `sinerun pad --list` shows them", guid,
                    GUID_LENGTH);
    if (strchr(name, ':') && is_input(strchr(name, ':') + 1))
        return FAIL(error, "the name is missing; " EXPECTED);
    FORMAT(line->guid, "%s", guid);
    FORMAT(line->text, "%s,%s,", guid, name);
    int bindings = 0;
    while (rest) {
        char *field = next_field(&rest);
        if (*field == '#')
            break;
        if (*field && !read_field(line, field, &bindings, error))
            return false;
    }
    repeat_checksum(line);
    return bindings > 0 || FAIL(error, "it binds nothing; " EXPECTED);
}

// Also reads a line as it is pasted from a shell script or from source code.
static bool mapping_line_parse(MappingLine *line, const char *start, size_t length, Error *error) {
    enum { LONGEST = MAPPING_LINE_SIZE - 48 }; // leaves room for the checksum
    char copy[MAPPING_LINE_SIZE];
    *line = (MappingLine){0};
    FORMAT(copy, "%.*s", (int)length, start);
    char *text = text_trim(copy);
    if (*text == '#' || *text == ';')
        return true;
    if (length > LONGEST)
        return FAIL(error, "the line is longer than %d bytes", LONGEST);
    text = unwrap(text);
    return !*text || read_mapping(line, text, error);
}

#define OWN_FILE "mappings.txt"
enum { LIMIT_MIB = 16 };

static const char *after_bom(const char *text) {
    static const char BOM[] = "\xEF\xBB\xBF";
    return strncmp(text, BOM, strlen(BOM)) == 0 ? text + strlen(BOM) : text;
}

static bool add_to_sdl(const MappingLine *line, Error *error) {
    return SDL_GameControllerAddMapping(line->text) >= 0 ||
           FAIL(error, "SDL refused the mapping: %s", SDL_GetError());
}

// SDL's own loader skips every line that names no platform, as hand-written ones often do not.
static bool add_lines(const char *path, const char *text, int *count, Error *error) {
    Error unused;
    FORMAT(unused.message, "%s: there are no mappings in it", path);
    bool ok = true;
    for (int number = 1; *text; number++) {
        const char *start = text;
        MappingLine line;
        Error cause;
        if (!mapping_line_parse(&line, start, text_line(start, &text), &cause) ||
            (*line.text && !line.other_system && !add_to_sdl(&line, &cause))) {
            text_make_printable(cause.message);
            ok = ok && FAIL(error, "%s:%d: %s", path, number, cause.message);
        } else if (line.other_system) {
            error_set(&unused, "%s:%d: this mapping is for %s, and none is for %s", path, number,
                      line.other_system, SDL_GetPlatform());
        } else if (*line.text) {
            ++*count;
        }
    }
    return ok && (*count > 0 || FAIL(error, "%s", unused.message));
}

static bool read_text(const char *path, Text *text, Error *error) {
    return file_read(path, LIMIT_MIB, text, error) &&
           (strlen(text->data) == text->length ||
            FAIL(error, "%s:1: not UTF-8 text; save the file as UTF-8", path));
}

bool mappings_load(const char *path, int *count, Error *error) {
    Text text = {0};
    *count = 0;
    const bool ok =
        read_text(path, &text, error) && add_lines(path, after_bom(text.data), count, error);
    text_free(&text);
    return ok;
}

bool mappings_load_stored(const Folders *folders, Error *error) {
    const Path stored[] = {path_in(folders->user, "gamecontrollerdb.txt"),
                           path_in(folders->user, OWN_FILE)};
    int count = 0;
    bool ok = true;
    for (int i = 0; i < 2; i++)
        ok &= !os_version(stored[i].text) || mappings_load(stored[i].text, &count, error);
    return ok;
}

static void copy_other_lines(Text *copy, const char *text, const char *guid) {
    while (*text) {
        const char *start = text;
        const size_t length = text_line(start, &text);
        MappingLine line;
        Error ignored;
        if (!mapping_line_parse(&line, start, length, &ignored) || line.other_system ||
            strcmp(line.guid, guid) != 0)
            text_printf(copy, "%.*s\n", (int)length, start);
    }
}

static bool store(const Folders *folders, const char *guid, const char *mapping, Error *error) {
    Path path;
    if (!path_for_saving(folders, "", OWN_FILE, &path, error))
        return false;
    const int lock = os_lock(folders->user);
    Text old = {0};
    Text text = {0};
    bool ok = !os_version(path.text) || read_text(path.text, &old, error);
    copy_other_lines(
        &text, old.length ? after_bom(old.data) : "# sinerun mappings, format version 1", guid);
    text_printf(&text, "%s\n", mapping);
    ok = ok && os_replace(path.text, text.data, text.length, error);
    os_unlock(lock);
    text_free(&old);
    text_free(&text);
    return ok;
}

// SDL lets a mapping from the environment win, and does not say so. Steam sets them there.
static bool is_in_force(const MappingLine *line) {
    char *used = SDL_GameControllerMappingForGUID(SDL_JoystickGetGUIDFromString(line->guid));
    const char *bindings = strchr(strchr(line->text, ',') + 1, ',');
    const char *checksum = strstr(bindings, ",crc:");
    char wanted[MAPPING_LINE_SIZE];
    FORMAT(wanted, "%.*s", (int)(checksum ? (size_t)(checksum - bindings) : strlen(bindings)),
           bindings);
    const bool in_force = used && strstr(used, wanted);
    SDL_free(used);
    return in_force;
}

bool mappings_keep(const Folders *folders, const char *mapping, Error *error) {
    MappingLine line;
    return mapping_line_parse(&line, mapping, strlen(mapping), error) && add_to_sdl(&line, error) &&
           store(folders, line.guid, mapping, error) &&
           (is_in_force(&line) ||
            FAIL(error, "the mapping is saved, but the one in SDL_GAMECONTROLLERCONFIG wins; "
                        "start sinerun without that variable"));
}
