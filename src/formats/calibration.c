#include "formats/calibration.h"

#include "formats/record.h"

#define LIKE(field) FIELD_OF(SrStickParams, field), .like = "stick." #field

static const Field STICK[] = {
    {LIKE(shape), .type = FIELD_CHOICE},
    {LIKE(deadzone)},
    {LIKE(outer)},
    {LIKE(curve)},
    {LIKE(centre_x)},
    {LIKE(centre_y)},
    {LIKE(invert_x), .type = FIELD_SWITCH},
    {LIKE(invert_y), .type = FIELD_SWITCH},
    {0},
};

static const RecordKind CALIBRATION_FILE = {STICK, "stick", sizeof(SrStickParams), 1};

static Path path_of(const Folders *folders, const char *guid) {
    char stem[64];
    FORMAT(stem, "%s", guid);
    file_make_plain(stem);
    return path_in(folders->user, "calibrations/%s.ini", stem);
}

bool calibration_exists(const Folders *folders, const char *guid) {
    return os_version(path_of(folders, guid).text) != 0;
}

bool calibration_load(const Folders *folders, const char *guid, SrStickParams *stick,
                      Error *error) {
    SrStickParams read = sr_params_default().stick;
    if (!record_load(path_of(folders, guid).text, &CALIBRATION_FILE, &read, error))
        return false;
    if (calibration_exists(folders, guid))
        *stick = read;
    return true;
}

bool calibration_save(const Folders *folders, const char *guid, const SrStickParams *before,
                      const SrStickParams *after, Error *error) {
    return record_store(path_of(folders, guid).text, &CALIBRATION_FILE, before, after, error);
}
