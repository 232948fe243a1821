#include "base/os_native.h"
#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <unistd.h>

#ifdef _WIN32
enum { IS_WINDOWS = true };
#else
enum { IS_WINDOWS = false };
#endif

static bool is_separator(char c) {
    return c == '/' || (IS_WINDOWS && c == '\\');
}

const char *os_file_name(const char *path) {
    const char *name = IS_WINDOWS && path[0] && path[1] == ':' ? path + 2 : path;
    for (const char *at = name; *at; at++)
        if (is_separator(*at))
            name = at + 1;
    return name;
}

// With any ending, and any spaces before that, these still mean the device.
static bool names_windows_device(const char *name) {
    char copy[PATH_SIZE];
    FORMAT(copy, "%.*s", (int)strcspn(name, "."), name);
    text_lower(copy);
    const char *stem = text_trim(copy);
    if (strncmp(stem, "com", 3) == 0 || strncmp(stem, "lpt", 3) == 0)
        return stem[3] >= '1' && stem[3] <= '9' && !stem[4];
    return strcmp(stem, "con") == 0 || strcmp(stem, "prn") == 0 || strcmp(stem, "aux") == 0 ||
           strcmp(stem, "nul") == 0;
}

bool os_check_name(const char *name, Error *error) {
    if (strpbrk(name, "/\\:*?\"<>|"))
        return FAIL(error, "a name cannot hold any of / \\ : * ? \" < > |");
    return !names_windows_device(name) ||
           FAIL(error, "Windows keeps the name '%s' for a device; choose another", name);
}

static bool cannot_write(const char *path, Error *error) {
    return FAIL(error, "cannot write %s: %s", path, strerror(errno));
}

static bool write_whole(const char *path, const char *bytes, size_t length, bool durable) {
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    const bool written = (length == 0 || fwrite(bytes, 1, length, file) == length) &&
                         fflush(file) == 0 && (!durable || native_flush_to_disk(file));
    return fclose(file) == 0 && written;
}

// Where a file is written before it takes its place. A link stays a link.
typedef struct {
    char target[PATH_SIZE], temporary[PATH_SIZE + 32];
} Staging;

static Staging staging_for(const char *path) {
    Staging staging;
    if (!native_real_path(path, staging.target))
        FORMAT(staging.target, "%s", path);
    FORMAT(staging.temporary, "%s.%ld.tmp", staging.target, (long)getpid());
    return staging;
}

static bool check_target(const char *path, Error *error) {
    if (!*path || strlen(path) >= PATH_SIZE)
        return FAIL(error, "cannot write: the path is empty, or longer than %d bytes",
                    PATH_SIZE - 1);
    if (IS_WINDOWS && text_equal_any_case(path, "NUL")) // its /dev/null
        return true;
    if (IS_WINDOWS && !os_check_name(os_file_name(path), error))
        return FAIL_AT(error, "cannot write %s", path);
    const EntryKind kind = native_entry_kind(path);
    if (kind == ENTRY_UNREACHABLE)
        return cannot_write(path, error);
    if (kind == ENTRY_FOLDER || !*os_file_name(path))
        return FAIL(error, "cannot write %s: it is a folder", path);
    return kind == ENTRY_NONE || access(path, W_OK) == 0 || cannot_write(path, error);
}

bool os_check_writable(const char *path, Error *error) {
    if (!check_target(path, error))
        return false;
    if (native_entry_kind(path) == ENTRY_STREAM)
        return true;
    const Staging staging = staging_for(path);
    const bool writable = write_whole(staging.temporary, "", 0, false) || cannot_write(path, error);
    os_remove(staging.temporary);
    return writable;
}

bool os_replace(const char *path, const char *bytes, size_t length, Error *error) {
    if (!check_target(path, error))
        return false;
    if (native_entry_kind(path) == ENTRY_STREAM) // which must not be renamed over
        return write_whole(path, bytes, length, false) || cannot_write(path, error);
    const Staging staging = staging_for(path);
    if (write_whole(staging.temporary, bytes, length, true) &&
        native_copy_permissions(path, staging.temporary) &&
        os_rename(staging.temporary, staging.target))
        return true;
    cannot_write(path, error);
    os_remove(staging.temporary);
    return false;
}

bool os_is_file(const char *path) {
    return native_entry_kind(path) == ENTRY_FILE;
}

bool os_is_folder(const char *path) {
    return native_entry_kind(path) == ENTRY_FOLDER;
}

void os_remove(const char *path) {
    unlink(path);
}

void os_remove_folder(const char *path) {
    rmdir(path);
}

void os_absolute_path(const char *path, char out[PATH_SIZE]) {
    if (native_real_path(path, out))
        return;
    const char *name = os_file_name(path);
    char folder[PATH_SIZE];
    char real_folder[PATH_SIZE];
    FORMAT(folder, "%.*s.", (int)(name - path), path);
    if (native_real_path(folder, real_folder))
        text_format(out, PATH_SIZE, "%s/%s", real_folder, name);
    else
        text_format(out, PATH_SIZE, "%s", path);
}

// A failure shows, with its cause, when a file is written there.
void os_make_folder(const char *path) {
    char part[PATH_SIZE];
    for (size_t end = 1; end <= strlen(path); end++) {
        FORMAT(part, "%.*s", (int)end, path);
        if (is_separator(path[end]) || !path[end])
            native_make_folder(part);
    }
}

void os_list(const char *folder, void (*visit)(void *user, const char *name), void *user) {
    DIR *listing = opendir(folder);
    if (!listing)
        return;
    for (const struct dirent *entry; (entry = readdir(listing));)
        visit(user, entry->d_name);
    closedir(listing);
}

bool os_user_folder(char path[PATH_SIZE], Error *error) {
    char data[PATH_SIZE];
    path[0] = '\0';
    if (!native_data_folder(data, error))
        return false;
    if (strlen(data) + strlen("/sinerun/") > LONGEST_USER_FOLDER)
        return FAIL(error, "the user folder's path is longer than %d bytes", LONGEST_USER_FOLDER);
    text_format(path, PATH_SIZE, "%s/sinerun/", data);
    return true;
}
