#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier): for flock and realpath
#include "base/os_native.h"

#include "base/random.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

EntryKind native_entry_kind(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return errno == ENOENT ? ENTRY_NONE : ENTRY_UNREACHABLE;
    return S_ISREG(status.st_mode)   ? ENTRY_FILE
           : S_ISDIR(status.st_mode) ? ENTRY_FOLDER
                                     : ENTRY_STREAM;
}

bool native_flush_to_disk(FILE *file) {
    return fsync(fileno(file)) == 0;
}

bool native_copy_permissions(const char *from, const char *to) {
    struct stat status;
    return stat(from, &status) != 0 || chmod(to, status.st_mode & 0777) == 0;
}

void native_make_folder(const char *path) {
    mkdir(path, 0777);
}

bool native_real_path(const char *path, char out[PATH_SIZE]) {
    char resolved[PATH_MAX];
    if (!realpath(path, resolved) || strlen(resolved) >= PATH_SIZE)
        return false;
    text_format(out, PATH_SIZE, "%s", resolved);
    return true;
}

bool native_data_folder(char path[PATH_SIZE], Error *error) {
#ifdef __APPLE__
    const char *under_home = "Library/Application Support";
#else
    const char *under_home = ".local/share";
#endif
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    if (data && *data) // an empty variable is one that is not set
        text_format(path, PATH_SIZE, "%s", data);
    else if (home && *home)
        text_format(path, PATH_SIZE, "%s/%s", home, under_home);
    else
        return FAIL(error, "neither HOME nor XDG_DATA_HOME is set");
    return true;
}

bool os_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

uint64_t os_version(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    const uint64_t time =
        hash_mix((uint64_t)status.st_mtim.tv_sec << 30, (uint64_t)status.st_mtim.tv_nsec);
    return hash_mix(hash_mix(time, status.st_ino), (uint64_t)status.st_size) | 1;
}

int os_lock(const char *folder) {
    const int lock = open(folder, O_RDONLY | O_CLOEXEC);
    if (lock >= 0)
        flock(lock, LOCK_EX);
    return lock;
}

void os_unlock(int lock) {
    if (lock >= 0)
        close(lock);
}

bool os_has_gpu(void) {
#ifdef __linux__
    return os_version("/dev/dri/renderD128") || os_version("/dev/nvidiactl") ||
           os_version("/dev/dxg");
#else
    return true;
#endif
}

ConsoleState os_open_console(void) {
    return (ConsoleState){0};
}

void os_close_console(ConsoleState before) {
    (void)before;
}

int os_typed_key(void) {
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    unsigned char key = 0;
    return poll(&input, 1, 0) > 0 && read(STDIN_FILENO, &key, 1) == 1 ? key : 0;
}

bool os_has_stderr(void) {
    return true;
}
