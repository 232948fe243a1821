#include "formats/progress.h"

#include "formats/record.h"

#include <inttypes.h>

static Path progress_path(const Folders *folders, uint32_t waves_id) {
    return path_in(folders->user, "progress/waves-%08" PRIx32 ".ini", waves_id);
}

static const Field REACHED[] = {{.key = "reached", .type = FIELD_INT, .min = 1, .max = INT32_MAX},
                                {0}};
static const RecordKind PROGRESS_FILE = {REACHED, "arena", sizeof(int), 1};

bool progress_load(const Folders *folders, uint32_t waves_id, int *wave, Error *error) {
    *wave = 1;
    return record_load(progress_path(folders, waves_id).text, &PROGRESS_FILE, wave, error);
}

bool progress_reach(const Folders *folders, uint32_t waves_id, int wave, Error *error) {
    const int lock = os_lock(folders->user);
    int stored = 0;
    const bool ok = progress_load(folders, waves_id, &stored, error) &&
                    (stored >= wave || record_store(progress_path(folders, waves_id).text,
                                                    &PROGRESS_FILE, NULL, &wave, error));
    os_unlock(lock);
    return ok;
}
