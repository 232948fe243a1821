// Writing a preset: whole, or as changes to a file that someone else has laid out.

#include "base/ini.h"
#include "base/text.h"
#include "formats/preset.h"
#include "formats/value.h"

#include <string.h>

// Chooses how each value of a preset is written, so that it keeps its author's own words.

// Enough for a value that someone typed, and few enough to drop the dust of converting it.
enum { TYPED_DIGITS = 9 };

static Assignment *row_of(Assignments *list, const SrParam *param) {
    return &list->rows[assignments_index(param)];
}

// Rewrites a number as the row's present value, in the unit that it has.
static void refresh(Assignment *row, const SrParam *param, const SrParams *params) {
    Quantity old;
    Error ignored;
    if (!units_parse(row->text, param->unit, value_units(params), &old, &ignored))
        return;
    const double amount = unit_from_base(old.unit, sr_param_get(params, param));
    const char *gap = !old.is_bare && strchr(row->text, ' ') ? " " : "";
    FORMAT(row->text, "%s%s%s", number_exact(number_rounded(amount, TYPED_DIGITS)).text, gap,
           old.is_bare ? "" : old.unit.name);
}

static bool reads_as_now(const Assignment *row, const SrParam *param, const SrParams *params) {
    double value = 0;
    Error ignored;
    return value_read(param, row->text, value_units(params), &value, &ignored) &&
           value == sr_param_get(params, param);
}

static void spell_stored(Assignment *row, const SrParam *param, const SrParams *params) {
    if (*row->text && !reads_as_now(row, param, params))
        refresh(row, param, params);
    if (!*row->text || !reads_as_now(row, param, params))
        FORMAT(row->text, "%s", value_text(param, sr_param_get(params, param)).text);
}

// Puts one section's derived rows of `typed` in place of the stored rows that they set, if the
// list then gives the same values. They go together, as a wave's height and period share a row.
static bool try_derived(Assignments *list, const Assignments *typed, const SrParam *section,
                        const SrParams *params, bool refreshed) {
    Assignments trial = *list;
    for (const SrParam *derived = sr_params_begin(); derived != sr_params_end(); derived++) {
        if (!derived->read || !assignments_has(typed, derived) ||
            !param_shares_section(derived, section))
            continue;
        *row_of(&trial, derived) = typed->rows[assignments_index(derived)];
        if (refreshed)
            refresh(row_of(&trial, derived), derived, params);
        for (const SrParam *stored = sr_params_begin(); stored != sr_params_end(); stored++)
            if (!assignments_has(typed, stored) && param_sets(derived, stored))
                *row_of(&trial, stored) = (Assignment){0};
    }
    SrParams read = sr_params_default();
    Error ignored;
    if (!assignments_apply(&trial, &read, &ignored) || !sr_params_equal(&read, params))
        return false;
    *list = trial;
    return true;
}

// Text that reads back as exactly `params`. A value that `typed` still gives keeps its text, and a
// changed one keeps its unit where that is exact. Every stored row is given, unless a derived row
// of `typed` still stands for it.
static Assignments preset_spell(const Assignments *typed, const SrParams *params) {
    Assignments list = {.file = "preset"}; // so that it is checked as a file is
    for (const SrParam *param = sr_params_begin(); param != sr_params_end(); param++) {
        if (param->read)
            continue;
        *row_of(&list, param) = typed->rows[assignments_index(param)];
        spell_stored(row_of(&list, param), param, params);
    }
    for (const SrParam *param = sr_params_begin(); param != sr_params_end(); param++)
        if (param->read && assignments_has(typed, param) &&
            !try_derived(&list, typed, param, params, false))
            try_derived(&list, typed, param, params, true);
    return list;
}

static const Assignment *read_row(const Assignments *list, const SrParam *param) {
    return &list->rows[assignments_index(param)];
}

static void write_heading(Text *out, const SrParam *param, const char *newline) {
    text_printf(out, "%s[%.*s]%s", out->length ? newline : "", param_section_length(param),
                param->key, newline);
}

static void write_whole(Text *out, const Assignments *typed, const SrParams *params,
                        bool with_stick) {
    const Assignments values = preset_spell(typed, params);
    for (const SrParam *param = sr_params_begin(); param != sr_params_end(); param++) {
        if (sr_param_in_section(param, "stick") && !with_stick)
            continue;
        if (param_opens_section(param))
            write_heading(out, param, "\n");
        if (!assignments_has(&values, param))
            continue;
        char range[128];
        value_describe_range(param, range, sizeof range);
        text_printf(out, "; %s (%s%s%s)\n%s = %s\n", param->help, range,
                    param->read ? "" : "; default ",
                    param->read ? "" : value_text(param, param->initial).text, param_name(param),
                    read_row(&values, param)->text);
    }
}

void preset_write(Text *out, const SrParams *params, bool with_stick) {
    write_whole(out, &(Assignments){0}, params, with_stick);
}

typedef struct {
    Text *out;
    const Assignments *before, *after;
    const SrParams *params;
    bool with_stick;
    const char *newline;
    int first_heading; // its line
} Update;

static const SrParam *param_on_line(const Assignments *list, int line) {
    for (const SrParam *param = sr_params_begin(); param != sr_params_end(); param++)
        if (read_row(list, param)->line == line)
            return param;
    return NULL;
}

// The line after which new keys can join this row's section, or 0 if it needs a heading.
static int section_end(const Update *update, const SrParam *member) {
    int last = 0;
    for (const SrParam *param = sr_params_begin(); param != sr_params_end(); param++)
        if (param_shares_section(param, member) && read_row(update->before, param)->line > last)
            last = read_row(update->before, param)->line;
    return last > update->first_heading ? last : 0; // above every heading, keys are section.key
}

// Whether the file leaves this value out, and no longer can.
static bool is_missing(const Update *update, const SrParam *param) {
    return !assignments_has(update->before, param) && assignments_has(update->after, param) &&
           sr_param_get(update->params, param) != param->initial &&
           (update->with_stick || !sr_param_in_section(param, "stick"));
}

static void append_missing(const Update *update, const SrParam *member, bool has_heading) {
    Text *out = update->out;
    for (const SrParam *param = sr_params_begin(); param != sr_params_end(); param++) {
        if (!param_shares_section(param, member) || !is_missing(update, param))
            continue;
        if (!strchr("\r\n", out->data[out->length - 1]))
            text_printf(out, "%s", update->newline);
        if (!has_heading)
            write_heading(out, param, update->newline);
        has_heading = true;
        text_printf(out, "%s = %s%s", param_name(param), read_row(update->after, param)->text,
                    update->newline);
    }
}

static void append_line(const Update *update, const SrParam *param, const char *line,
                        size_t length) {
    const char *value = param ? read_row(update->after, param)->text : "";
    if (!param || strcmp(value, read_row(update->before, param)->text) == 0) {
        text_append(update->out, line, length);
    } else if (!*value) { // a derived value, which the stored ones that it stood for now replace
        text_printf(update->out, "; %.*s", (int)length, line);
    } else {
        const IniSpan old = ini_value_span(line);
        text_printf(update->out, "%.*s%s%.*s", (int)old.start, line, value, (int)(length - old.end),
                    line + old.end);
    }
}

static int first_heading_line(const char *text) {
    int number = 1;
    for (const char *next = text; *next; number++) {
        const char *line = next;
        text_line(line, &next);
        if (memchr(line, '[', ini_value_span(line).end))
            break;
    }
    return number;
}

static bool update_text(Text *out, const char *name, const Text *old, const SrParams *params,
                        bool with_stick, Error *error) {
    Preset before;
    if (!preset_parse(name, old, NULL, &before, error))
        return false;
    const Assignments after = preset_spell(&before.typed, params);
    const Update update = {
        .out = out,
        .before = &before.typed,
        .after = &after,
        .params = params,
        .with_stick = with_stick,
        .newline = strstr(old->data, "\r\n") ? "\r\n" : "\n",
        .first_heading = first_heading_line(old->data),
    };
    int number = 1;
    for (const char *next = old->data; *next; number++) {
        const char *line = next;
        text_line(line, &next);
        const SrParam *param = param_on_line(&before.typed, number);
        append_line(&update, param, line, (size_t)(next - line));
        if (param && section_end(&update, param) == number)
            append_missing(&update, param, true);
    }
    for (const SrParam *param = sr_params_begin(); param != sr_params_end(); param++)
        if (param_opens_section(param) && section_end(&update, param) == 0)
            append_missing(&update, param, false);
    return true;
}

bool preset_update(Text *out, const char *name, const Text *old, const SrParams *params,
                   Error *error) {
    return update_text(out, name, old, params, false, error);
}

bool preset_compose(Text *out, const PresetOutput *output, Error *error) {
    Text old = {0};
    const char *path = output->destination;
    bool ok = !path || !os_version(path) || file_read(path, 1, &old, error);
    if (ok && old.length > 0) {
        ok = update_text(out, path, &old, output->params, output->with_stick, error) ||
             FAIL_AT(error, "mend that file or choose another name");
    } else if (ok) {
        Preset source;
        Error ignored; // only its spelling is wanted, and the values stand without that
        if (!output->source || !preset_read(output->source, NULL, &source, &ignored))
            source.typed = (Assignments){0};
        text_printf(out, "%s", output->opening ? output->opening : "");
        write_whole(out, &source.typed, output->params, output->with_stick);
    }
    text_free(&old);
    return ok;
}
