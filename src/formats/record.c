#include "formats/record.h"

#include "base/memory.h"
#include "base/text.h"
#include "formats/value.h"

#include <stdlib.h>
#include <string.h>

static bool parse_number(const Field *field, const char *text, double *number, Error *error) {
    if (field->like)
        return value_parse(sr_param_find(field->like), text, number, error);
    if (field->type != FIELD_NUMBER)
        return number_parse_whole(text, field->min, field->max, number, error);
    return units_parse_in(text, field->unit ? field->unit : "", field->min, field->max, number,
                          error);
}

static bool parse_field(const Field *field, const IniEntry *entry, void *place, Error *error) {
    double number = 0;
    if (field->type == FIELD_SWITCH)
        return ini_switch(entry->value, place, error);
    if (field->names)
        return ini_choose(entry->value, field->names, (int)field->max + 1, place, error);
    if (field->type == FIELD_TEXT)
        text_format(place, field->size, "%s", entry->prose);
    else if (!parse_number(field, entry->value, &number, error))
        return false;
    else if (field->type == FIELD_NUMBER)
        *(double *)place = number;
    else if (field->type == FIELD_INT64)
        *(int64_t *)place = (int64_t)number;
    else
        *(int *)place = (int)number;
    return true;
}

bool record_take(const Field *fields, unsigned *seen, void *record, const IniEntry *entry,
                 Error *error) {
    Spelling spelling = {.typed = entry->key};
    for (int i = 0; fields[i].key; i++) {
        if (!spelling_offer(&spelling, fields[i].key))
            continue;
        if (*seen >> i & 1)
            return FAIL(error, "duplicate key %s", entry->key);
        *seen |= 1U << i;
        return parse_field(&fields[i], entry, (char *)record + fields[i].offset, error) ||
               FAIL_AT(error, "%s", entry->key);
    }
    spelling_explain(&spelling, "key", error);
    return false;
}

typedef struct {
    char text[128];
} Spelled;

static Spelled spelled(const Field *field, const void *record) {
    const void *place = (const char *)record + field->offset;
    const char *const *names = field->like ? sr_param_find(field->like)->choices : field->names;
    Spelled out;
    switch (field->type) {
    case FIELD_NUMBER: FORMAT(out.text, "%s", number_exact(*(const double *)place).text); break;
    case FIELD_INT: FORMAT(out.text, "%d", *(const int *)place); break;
    case FIELD_INT64: FORMAT(out.text, "%.0f", (double)*(const int64_t *)place); break;
    case FIELD_CHOICE: FORMAT(out.text, "%s", names[*(const int *)place]); break;
    case FIELD_SWITCH: FORMAT(out.text, "%s", *(const bool *)place ? "on" : "off"); break;
    case FIELD_TEXT: // INI has no escapes, so a double quote inside becomes a single one
        FORMAT(out.text, "\"%s\"", (const char *)place);
        for (char *quote; (quote = strchr(out.text + 1, '"')) && quote[1];)
            *quote = '\'';
        break;
    }
    return out;
}

void record_write(Text *out, const Field *fields, const void *record, int number) {
    text_printf(out, "[%d]\n", number);
    for (const Field *field = fields; field->key; field++)
        text_printf(out, "%s=%s\n", field->key, spelled(field, record).text);
}

typedef struct {
    const RecordKind *kind;
    char *record;
} Loading;

static bool take_entry(void *user, const IniEntry *entry, Error *error) {
    const Loading *loading = user;
    const RecordKind *kind = loading->kind;
    double place = 1;
    unsigned seen = 0; // the later of two wins
    if (!kind->section && !number_parse_whole(entry->section, 1, kind->count, &place, error))
        return false;
    return record_take(kind->fields, &seen, loading->record + ((size_t)place - 1) * kind->size,
                       entry, error);
}

bool record_load(const char *path, const RecordKind *kind, void *record, Error *error) {
    return !os_version(path) || ini_read_file(path, take_entry, &(Loading){kind, record}, error);
}

static void set_fields(Text *text, const RecordKind *kind, const char *before, const char *record) {
    for (int i = 0; i < kind->count; i++) {
        const size_t at = (size_t)i * kind->size;
        const Number number = number_exact(i + 1);
        for (const Field *field = kind->fields; field->key; field++) {
            const Spelled value = spelled(field, record + at);
            if (!before || strcmp(value.text, spelled(field, before + at).text) != 0)
                ini_set(text, kind->section ? kind->section : number.text, field->key, value.text);
        }
    }
}

bool record_store(const char *path, const RecordKind *kind, const void *before, const void *record,
                  Error *error) {
    if (!*path)
        return FAIL(error, "there is no user folder to save in");
    const Path folder = path_folder(path);
    os_make_folder(folder.text);
    const int lock = os_lock(folder.text);
    char *stored = memory_zeroed((size_t)kind->count * kind->size);
    const bool is_new = !os_version(path);
    Text text = {0};
    if (is_new)
        text_printf(&text, INI_VERSION_HEADER);
    bool ok = is_new || (file_read(path, 1, &text, error) &&
                         ini_read_text(path, &text, take_entry, &(Loading){kind, stored}, error));
    if (ok) {
        set_fields(&text, kind, is_new ? NULL : before, record);
        ok = os_replace(path, text.data, text.length, error);
    }
    os_unlock(lock);
    free(stored);
    text_free(&text);
    return ok;
}
