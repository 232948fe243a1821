#include "base/file.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

Path path_in(const char *folder, const char *format, ...) {
    char name[PATH_SIZE];
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(name, sizeof name, format, arguments);
    va_end(arguments);
    Path path = {""};
    if (*folder && strlen(folder) + (size_t)length < PATH_SIZE)
        FORMAT(path.text, "%s%s", folder, name);
    return path;
}

Path path_folder(const char *path) {
    const int length = (int)(os_file_name(path) - path);
    Path folder = {"./"};
    if (length > 0)
        FORMAT(folder.text, "%.*s", length, path);
    return folder;
}

Path path_beside(const char *from_file, const char *path) {
    const bool absolute = path[0] == '/' || (path[0] && path[1] == ':');
    Path joined;
    FORMAT(joined.text, "%.*s%s", absolute ? 0 : (int)(os_file_name(from_file) - from_file),
           from_file, path);
    return joined;
}

bool path_for_saving(const Folders *folders, const char *subfolder, const char *name, Path *path,
                     Error *error) {
    if (!*folders->user)
        return FAIL(error, "there is no user folder to save in");
    os_make_folder(path_in(folders->user, "%s", subfolder).text);
    *path = path_in(folders->user, "%s%s", subfolder, name);
    return true;
}

bool file_save_new(const Folders *folders, const char *subfolder, const char *stem,
                   const char *extension, const Text *text, Path *path, Error *error) {
    Path start;
    if (!path_for_saving(folders, subfolder, stem, &start, error))
        return false;
    const int lock = os_lock(path_in(folders->user, "%s", subfolder).text);
    *path = path_in(start.text, ".%s", extension);
    for (int number = 2; os_version(path->text); number++)
        *path = path_in(start.text, "-%d.%s", number, extension);
    const bool saved = os_replace(path->text, text->data, text->length, error);
    os_unlock(lock);
    return saved;
}

void file_set_aside(const char *path) {
    Path aside = path_in(path, ".old");
    for (int number = 2; os_version(aside.text); number++)
        aside = path_in(path, ".old-%d", number);
    os_rename(path, aside.text);
}

void file_make_plain(char *name) {
    for (; *name; name++)
        if (!isalnum((unsigned char)*name) && *name != '-')
            *name = '_';
}

// Likewise, but stops soon after `length` bytes.
static bool file_read_start(const char *path, size_t length, Text *text, Error *error) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        const int cause = errno; // for a folder, Windows says that permission is denied
        return FAIL(error, "%s: %s", path, strerror(os_is_folder(path) ? EISDIR : cause));
    }
    char chunk[16384];
    size_t got = 0;
    do {
        got = fread(chunk, 1, sizeof chunk, file);
        text_append(text, chunk, got);
    } while (got > 0 && text->length < length);
    const int cause = ferror(file) ? errno : 0;
    fclose(file);
    return !cause || FAIL(error, "%s: %s", path, strerror(cause));
}

bool file_read(const char *path, int limit_mib, Text *text, Error *error) {
    const size_t limit = (size_t)limit_mib * MEBIBYTE;
    return file_read_start(path, limit + 1, text, error) &&
           (text->length <= limit ||
            FAIL(error, "%s: larger than the limit of %d MiB", path, limit_mib));
}

// A file that the user names for output. It may replace only a file of its own kind.

enum { RECOGNISED_BYTES = 16 * MEBIBYTE };

bool output_check(const char *path, const FileKind *kind, Error *error) {
    if (!os_check_writable(path, error))
        return false;
    if (!os_is_file(path))
        return true;
    Text old = {0};
    const bool replaceable =
        file_read_start(path, RECOGNISED_BYTES, &old, error) &&
        (old.length == 0 || kind->recognises(&old) ||
         FAIL(error, "%s is not %s, so it was left as it is; choose another name", path,
              kind->name));
    text_free(&old);
    return replaceable;
}

bool output_write(const char *path, const FileKind *kind, const Text *text, Error *error) {
    return output_check(path, kind, error) && os_replace(path, text->data, text->length, error);
}

bool output_is_same(const char *a, const char *b) {
    if (!a || !b || (os_version(a) && !os_is_file(a))) // any number may go to /dev/null
        return false;
    char first[PATH_SIZE];
    char second[PATH_SIZE];
    os_absolute_path(a, first);
    os_absolute_path(b, second);
    return strcmp(first, second) == 0;
}
