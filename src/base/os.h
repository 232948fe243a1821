// The few things that neither C nor SDL offers. os_common.c is for every system, and stands on
// os_posix.c or os_windows.c. Paths are UTF-8, and '/' separates their parts everywhere.
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

// The user folder leaves room for the longest name that is kept under it.
enum { PATH_SIZE = 1024, LONGEST_USER_FOLDER = PATH_SIZE - 128 };

// Writes beside `path` and renames over it, so a crash leaves the old file or the new one whole.
bool os_replace(const char *path, const char *bytes, size_t length, Error *error);

// Whether os_replace() could be expected to work, found out without touching the file.
bool os_check_writable(const char *path, Error *error);

// The one name that a file has or would have, however it is reached.
void os_absolute_path(const char *path, char out[PATH_SIZE]);

// Rather than a folder, a pipe, a device or nothing.
bool os_is_file(const char *path);
bool os_is_folder(const char *path);

// The part after the last separator, which on Windows may also be '\' or a drive's colon.
const char *os_file_name(const char *path);

// Whether a file could have this name on every system, so that it can be passed to any of them.
bool os_check_name(const char *name, Error *error);

// Over whatever is at `to`.
bool os_rename(const char *from, const char *to);
void os_remove(const char *path);
void os_remove_folder(const char *path); // if it is empty

// And those above it.
void os_make_folder(const char *path);

// Calls `visit` with the name of each entry; a missing folder has none.
void os_list(const char *folder, void (*visit)(void *user, const char *name), void *user);

// Differs after any change to a file, and is 0 if there is none.
uint64_t os_version(const char *path);

// Keeps other copies of the game out of a folder until os_unlock().
int os_lock(const char *folder);
void os_unlock(int lock);

// Where the user's files are kept, without creating it. Empty, with false, if there is no such
// place.
bool os_user_folder(char path[PATH_SIZE], Error *error);

// False where OpenGL could only be emulated. Loading it to ask would triple start-up time.
bool os_has_gpu(void);

// What a Windows console was set to before the program started.
typedef struct {
    unsigned code_page;
} ConsoleState;

// Connects stdout and stderr to the terminal, if there is one, and makes them carry the same bytes
// on every system.
ConsoleState os_open_console(void);
void os_close_console(ConsoleState before);

// The next byte typed at the terminal, or 0 if none is waiting.
int os_typed_key(void);
// False after a double click on Windows.
bool os_has_stderr(void);
