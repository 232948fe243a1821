// Where the game's files are, and reading one whole.
#pragma once

#include "base/os.h"
#include "base/text.h"

enum { MEBIBYTE = 1 << 20 };

// Each ends in a separator. `user` is empty where nothing can be saved.
typedef struct {
    char assets[PATH_SIZE], user[PATH_SIZE];
} Folders;

typedef struct {
    char text[PATH_SIZE];
} Path;

// Empty, and so no file, if `folder` is empty or the whole would not fit.
PRINTF_LIKE(2) Path path_in(const char *folder, const char *format, ...);

// The folder that `path` is in, with a separator at its end.
Path path_folder(const char *path);

// `path` as a file means it: from that file's folder, unless it is absolute.
Path path_beside(const char *from_file, const char *path);

// The path of a user file, with its `subfolder` ("" or "name/") made ready for writing.
bool path_for_saving(const Folders *folders, const char *subfolder, const char *name, Path *path,
                     Error *error);

// Saves under stem.extension, or stem-2.extension and so on if that is taken.
bool file_save_new(const Folders *folders, const char *subfolder, const char *stem,
                   const char *extension, const Text *text, Path *path, Error *error);

// Renames a file that is in the way to NAME.old, or NAME.old-2 and so on.
void file_set_aside(const char *path);

// Replaces all but letters, digits, '-' and '_' with '_', for text that becomes part of a name.
void file_make_plain(char *name);

// Appends the file to `text`, which the caller frees whatever the result.
bool file_read(const char *path, int limit_mib, Text *text, Error *error);

typedef struct {
    const char *name;                     // such as "a preset"
    bool (*recognises)(const Text *text); // given the file, or the start of a huge one
} FileKind;

// Whether `path` can be written with nothing of another kind lost. It is not touched.
bool output_check(const char *path, const FileKind *kind, Error *error);

// Checks, and writes it whole or not at all.
bool output_write(const char *path, const FileKind *kind, const Text *text, Error *error);

// Whether the two paths lead to one file, which need not exist yet. Either may be NULL.
bool output_is_same(const char *a, const char *b);
