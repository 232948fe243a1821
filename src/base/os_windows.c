// The program's manifest makes UTF-8 its code page, so the calls that take `char` are the right
// ones.
#include "base/os_native.h"
#include "base/random.h"
#include "base/text.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <conio.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <string.h>

enum { OUTPUT_BUFFER_BYTES = 4096 };

static int last_error_as_errno(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND: return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_WRITE_PROTECT: return EACCES;
    case ERROR_DISK_FULL: return ENOSPC;
    case ERROR_FILENAME_EXCED_RANGE: return ENAMETOOLONG;
    case ERROR_INVALID_NAME: return EINVAL;
    default: return EIO;
    }
}

// Only to ask about it, which keeps nobody from reading or writing it.
static HANDLE open_entry(const char *path) {
    return CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

static EntryKind look_at(const char *path, BY_HANDLE_FILE_INFORMATION *facts) {
    *facts = (BY_HANDLE_FILE_INFORMATION){0};
    HANDLE entry = open_entry(path);
    if (entry == INVALID_HANDLE_VALUE) {
        errno = last_error_as_errno();
        return errno == ENOENT ? ENTRY_NONE : ENTRY_UNREACHABLE;
    }
    const bool is_on_disk =
        GetFileType(entry) == FILE_TYPE_DISK && GetFileInformationByHandle(entry, facts);
    CloseHandle(entry);
    if (!is_on_disk)
        return ENTRY_STREAM;
    return facts->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? ENTRY_FOLDER : ENTRY_FILE;
}

EntryKind native_entry_kind(const char *path) {
    BY_HANDLE_FILE_INFORMATION unused;
    return look_at(path, &unused);
}

bool native_flush_to_disk(FILE *file) {
    return _commit(_fileno(file)) == 0;
}

// A new file inherits its folder's, as the old one did.
bool native_copy_permissions(const char *from, const char *to) {
    (void)from, (void)to;
    return true;
}

void native_make_folder(const char *path) {
    CreateDirectoryA(path, NULL);
}

static void turn_backslashes(char *path) {
    while ((path = strchr(path, '\\')))
        *path = '/';
}

bool native_real_path(const char *path, char out[PATH_SIZE]) {
    static const char NETWORK[] = "//?/UNC/";
    static const char DRIVE[] = "//?/";
    HANDLE entry = open_entry(path);
    if (entry == INVALID_HANDLE_VALUE)
        return false;
    char real[PATH_SIZE];
    const DWORD length = GetFinalPathNameByHandleA(entry, real, sizeof real, FILE_NAME_NORMALIZED);
    CloseHandle(entry);
    if (length < strlen(DRIVE) || length >= sizeof real)
        return false;
    turn_backslashes(real);
    if (strncmp(real, NETWORK, strlen(NETWORK)) == 0)
        text_format(out, PATH_SIZE, "//%s", real + strlen(NETWORK));
    else
        text_format(out, PATH_SIZE, "%s", real + strlen(DRIVE));
    return true;
}

// Wine 8's GetEnvironmentVariableA cuts a byte from the end for each accent.
bool native_data_folder(char path[PATH_SIZE], Error *error) {
    WCHAR wide[PATH_SIZE];
    const DWORD length = GetEnvironmentVariableW(L"APPDATA", wide, PATH_SIZE);
    if (length == 0 || length >= PATH_SIZE ||
        !WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, PATH_SIZE, NULL, NULL))
        return FAIL(error, "APPDATA is not set, or is longer than %d bytes", PATH_SIZE - 1);
    turn_backslashes(path);
    return true;
}

// Nothing can be renamed over a file that is open, as virus scanners and other copies of the game
// keep it for a moment.
bool os_rename(const char *from, const char *to) {
    enum { TRIES = 50, PAUSE_MS = 10 };
    for (int tried = 1;; tried++) {
        if (MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
            return true;
        errno = last_error_as_errno();
        if (errno != EACCES || tried == TRIES)
            return false;
        Sleep(PAUSE_MS);
    }
}

static uint64_t joined(DWORD high, DWORD low) {
    return (uint64_t)high << 32 | low;
}

uint64_t os_version(const char *path) {
    BY_HANDLE_FILE_INFORMATION facts;
    const EntryKind kind = look_at(path, &facts);
    if (kind == ENTRY_NONE || kind == ENTRY_UNREACHABLE)
        return 0;
    const FILETIME time = facts.ftLastWriteTime;
    const uint64_t version = hash_mix(joined(time.dwHighDateTime, time.dwLowDateTime),
                                      joined(facts.nFileIndexHigh, facts.nFileIndexLow));
    return hash_mix(version, joined(facts.nFileSizeHigh, facts.nFileSizeLow)) | 1;
}

// A folder cannot be locked, so one mutex stands for them all. Like flock, it is let go when its
// holder dies. Handles fit in 32 bits.
int os_lock(const char *folder) {
    (void)folder;
    HANDLE mutex = CreateMutexA(NULL, FALSE, "sinerun-saving");
    if (mutex)
        WaitForSingleObject(mutex, INFINITE);
    return HandleToLong(mutex);
}

void os_unlock(int lock) {
    HANDLE mutex = LongToHandle(lock); // NOLINT(performance-no-int-to-ptr)
    if (!mutex)
        return;
    ReleaseMutex(mutex);
    CloseHandle(mutex);
}

bool os_has_gpu(void) {
    return true;
}

static bool leads_somewhere(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

int os_typed_key(void) {
    return _kbhit() ? _getch() : 0;
}

bool os_has_stderr(void) {
    return leads_somewhere(STD_ERROR_HANDLE);
}

// A window program is given the streams that were redirected, but not its parent's console.
ConsoleState os_open_console(void) {
    const bool has_stdout = leads_somewhere(STD_OUTPUT_HANDLE);
    const bool has_stderr = os_has_stderr();
    const bool attached = !(has_stdout && has_stderr) && AttachConsole(ATTACH_PARENT_PROCESS);
    if (!has_stdout)
        freopen(attached ? "CONOUT$" : "NUL", "w", stdout);
    if (!has_stderr && attached)
        freopen("CONOUT$", "w", stderr);
    _setmode(_fileno(stdout), _O_BINARY);
    setvbuf(stdout, NULL, _IOFBF, OUTPUT_BUFFER_BYTES); // or a console is sent a byte at a time
    if (os_has_stderr())
        _setmode(_fileno(stderr), _O_BINARY);
    const ConsoleState before = {GetConsoleOutputCP()};
    SetConsoleOutputCP(CP_UTF8);
    return before;
}

void os_close_console(ConsoleState before) {
    fflush(NULL);
    SetConsoleOutputCP(before.code_page);
}
