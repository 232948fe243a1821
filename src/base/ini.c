#include "base/ini.h"

#include "base/number.h"
#include "motion/scalar.h"

#include <ini.h>
#include <string.h>

typedef struct {
    const char *current, *next; // lines
    int line;
    IniVisitor visit;
    void *user;
    Error *error;
    int failed_line;
    bool visits_headings;
} Reader;

typedef enum { AFTER_VALUE, AFTER_PROSE } CommentRule;

static bool is_space(char c) {
    return c == ' ' || c == '\t';
}

static bool opens_comment(const char *line, size_t at, size_t length, CommentRule rule) {
    if (line[at] != ';' && line[at] != '#')
        return false;
    if (rule == AFTER_VALUE || strspn(line, " \t") == at)
        return true;
    return is_space(line[at - 1]) &&
           (line[at] == ';' || at + 1 == length || is_space(line[at + 1]));
}

// No comment starts within a [section] or a quoted value.
static size_t length_before_comment(const char *line, size_t length, CommentRule rule) {
    char previous = '\0';
    bool in_value = false;
    for (size_t i = 0; i < length; i++) {
        const char c = line[i];
        if (opens_comment(line, i, length, rule))
            return i;
        const bool opens_quote = (c == '"' || c == '\'') && (previous == '=' || previous == ':');
        const bool opens_section = c == '[' && !in_value;
        if (opens_quote || opens_section) {
            const char *closing = memchr(line + i + 1, opens_quote ? c : ']', length - i - 1);
            if (!closing && opens_section)
                return length;
            i = closing ? (size_t)(closing - line) : i;
        }
        in_value |= c == '=' || c == ':';
        if (!is_space(c))
            previous = c;
    }
    return length;
}

static IniSpan value_span(const char *line, CommentRule rule) {
    const char *next = NULL;
    IniSpan span = {0, length_before_comment(line, text_line(line, &next), rule)};
    while (span.start < span.end && !strchr("=:", line[span.start]))
        span.start++;
    span.start += span.start < span.end;
    while (span.start < span.end && is_space(line[span.start]))
        span.start++;
    while (span.end > span.start && is_space(line[span.end - 1]))
        span.end--;
    return span;
}

IniSpan ini_value_span(const char *line) {
    return value_span(line, AFTER_VALUE);
}

// Word processors and web pages leave these where a space, or nothing, was meant.
static bool is_blank(uint32_t code) {
    return code == '\t' || code == 0xA0 || code == 0xFEFF || code == 0x200B || code == 0x202F ||
           code == 0x1A;
}

static bool is_utf8(const char *text, size_t length) {
    for (const char *at = text; at < text + length;) {
        const char *start = at;
        if (utf8_next(&at) == UTF8_INVALID && at - start == 1)
            return false;
    }
    return true;
}

// Copies with each run of blanks as one space. Returns whether it all fitted.
static bool copy_plainly(const char *text, size_t length, char *out, size_t size) {
    size_t used = 0;
    out[0] = '\0';
    for (const char *at = text; at < text + length;) {
        const char *start = at;
        const uint32_t code = utf8_next(&at);
        const bool blank = code == ' ' || is_blank(code);
        if (blank && (used == 0 || out[used - 1] == ' '))
            continue;
        const size_t bytes = blank ? 1 : (size_t)(at - start);
        if (used + bytes + 2 >= size) // inih wants room for a line ending
            return false;
        memcpy(out + used, blank ? " " : start, bytes);
        used += bytes;
        out[used] = '\0';
    }
    return true;
}

// A comment is never read, so it may be of any length and in any 8-bit encoding.
static bool clean_line(const char *line, size_t length, char *out, size_t size, Error *error) {
    const size_t code_length = length_before_comment(line, length, AFTER_VALUE);
    if (!is_utf8(line, code_length))
        return FAIL(error, "not UTF-8 text; save the file as UTF-8");
    if (!copy_plainly(line, code_length, out, size))
        return FAIL(error, "the line is too long");
    const char *bracket = strchr(out, ']');
    if (out[0] == '[' && bracket && bracket[1 + strspn(bracket + 1, " ")])
        return FAIL(error, "a [section] needs a line to itself");
    return true;
}

static bool visit_heading(const Reader *reader, const char *line) {
    char title[INI_MAX_LINE];
    FORMAT(title, "%.*s", (int)strcspn(line + 1, "]"), line + 1);
    const IniEntry heading = {.title = text_trim(title), .line = reader->line};
    return text_equal_any_case(heading.title, "sinerun") ||
           reader->visit(reader->user, &heading, reader->error);
}

static char *read_line(char *out, int size, void *stream) {
    Reader *reader = stream;
    if (!*reader->next || reader->failed_line)
        return NULL;
    reader->current = reader->next;
    const size_t length = text_line(reader->current, &reader->next);
    reader->line++;
    if (clean_line(reader->current, length, out, (size_t)size, reader->error) &&
        (!reader->visits_headings || out[0] != '[' || visit_heading(reader, out)))
        return out;
    reader->failed_line = reader->line;
    return NULL;
}

static char *unquoted(char *value) {
    const size_t length = strlen(value);
    if (length < 2 || !strchr("\"'", value[0]) || value[length - 1] != value[0])
        return value;
    value[length - 1] = '\0';
    return text_trim(value + 1);
}

static bool check_version(const char *text, Error *error) {
    double version = 0;
    if (!number_parse_whole(text, 1, 1e9, &version, error))
        return FAIL_AT(error, "version");
    return version <= INI_VERSION ||
           FAIL(error, "format version %.0f is from a newer sinerun; this one reads %d", version,
                INI_VERSION);
}

static char *copy_value(const char *line, CommentRule rule, char out[INI_MAX_LINE]) {
    const IniSpan span = value_span(line, rule);
    copy_plainly(line + span.start, span.end - span.start, out, INI_MAX_LINE);
    if (rule == AFTER_PROSE)
        text_make_printable(out);
    return unquoted(text_trim(out));
}

// inih's own value is not used, as it ends at a ; even within quotes.
static int take_entry(void *user, const char *section, const char *key, const char *cut_value) {
    (void)cut_value;
    Reader *reader = user;
    char title[INI_MAX_LINE], lower_section[INI_MAX_LINE], lower_key[INI_MAX_LINE];
    char value[INI_MAX_LINE], prose[INI_MAX_LINE];
    FORMAT(title, "%s", section);
    FORMAT(lower_section, "%s", section);
    FORMAT(lower_key, "%s", key);
    text_lower(lower_section);
    text_lower(lower_key);
    const IniEntry entry = {
        .title = text_trim(title),
        .section = text_trim(lower_section),
        .key = unquoted(lower_key),
        .value = copy_value(reader->current, AFTER_VALUE, value),
        .prose = copy_value(reader->current, AFTER_PROSE, prose),
        .line = reader->line,
    };
    const bool is_version =
        strcmp(entry.section, "sinerun") == 0 && strcmp(entry.key, "version") == 0;
    if (is_version ? check_version(entry.value, reader->error)
                   : reader->visit(reader->user, &entry, reader->error))
        return 1;
    reader->failed_line = reader->line;
    return 0;
}

static bool read_all(const char *name, const Text *text, Reader reader, Error *error) {
    if (text->length > 0 && strlen(text->data) != text->length)
        return FAIL(error,
                    "%s:1: not UTF-8 text (UTF-16, perhaps); save the file as UTF-8. In "
                    "PowerShell, write it with -o FILE and not with >",
                    name);
    reader.next = text->length ? text->data : "";
    reader.error = error;
    const int bad_line = ini_parse_stream(read_line, &reader, take_entry, &reader);
    if (bad_line > 0 && bad_line != reader.failed_line)
        return FAIL(error, "%s:%d: expected [section] or key = value", name, bad_line);
    return !reader.failed_line || FAIL_AT(error, "%s:%d", name, reader.failed_line);
}

bool ini_read_text(const char *name, const Text *text, IniVisitor visit, void *user, Error *error) {
    return read_all(name, text, (Reader){.visit = visit, .user = user}, error);
}

bool ini_read_sections(const char *name, const Text *text, IniVisitor visit, void *user,
                       Error *error) {
    return read_all(name, text, (Reader){.visit = visit, .user = user, .visits_headings = true},
                    error);
}

bool ini_read_file(const char *path, IniVisitor visit, void *user, Error *error) {
    Text text = {0};
    const bool ok =
        file_read(path, 1, &text, error) && ini_read_text(path, &text, visit, user, error);
    text_free(&text);
    return ok;
}

typedef struct {
    const char *section, *key;
    int line;   // the key's, or else its section's last, or 0
    bool found; // the key
} Search;

static bool note_line(void *user, const IniEntry *entry, Error *error) {
    Search *search = user;
    (void)error;
    const bool is_it = strcmp(entry->key, search->key) == 0;
    if (strcmp(entry->section, search->section) == 0 && (is_it || !search->found)) {
        search->line = entry->line;
        search->found = is_it;
    }
    return true;
}

void ini_set(Text *text, const char *section, const char *key, const char *value) {
    Search search = {section, key, 0, false};
    Error ignored;
    text_append(text, "", 0);
    ini_read_text("", text, note_line, &search, &ignored);
    const char *newline = strstr(text->data, "\r\n") ? "\r\n" : "\n";
    const char *line = text->data;
    const char *next = line;
    for (int number = 1; number < search.line; number++)
        text_line(line, &line);
    const IniSpan old = ini_value_span(line);
    const int length = (int)text_line(line, &next);

    Text out = {0};
    if (search.found)
        text_printf(&out, "%.*s%s%s%s", (int)(line + old.start - text->data), text->data, value,
                    old.start == old.end && (int)old.end < length ? " " : "", line + old.end);
    else if (search.line)
        text_printf(&out, "%.*s%s%s = %s%s", (int)(line + length - text->data), text->data, newline,
                    key, value, line + length);
    else
        text_printf(&out, "%s%s[%s]%s%s = %s%s", text->data, newline, section, newline, key, value,
                    newline);
    text_free(text);
    *text = out;
}

bool ini_choose(const char *text, const char *const *names, int count, int *index, Error *error) {
    Text list = {0};
    for (*index = 0; *index < count; ++*index)
        if (text_equal_any_case(text, names[*index]))
            return true;
    for (int i = 0; i < count; i++)
        text_printf(&list, "%s%s", i ? ", " : "", names[i]);
    error_set(error, "'%.60s' is not one of %s", text, list.data);
    text_free(&list);
    return false;
}

bool ini_switch(const char *text, bool *on, Error *error) {
    static const char *const WORDS[] = {"off", "on", "false", "true", "no", "yes"};
    int word = 0;
    double number = 0; // GameMaker writes true as "1.000000"
    Error ignored;
    if (!ini_choose(text, WORDS, COUNT_OF(WORDS), &word, &ignored) &&
        !number_parse_whole(text, 0, 1, &number, &ignored))
        return FAIL(error, "'%.60s' is not on or off", text);
    *on = word < COUNT_OF(WORDS) ? word % 2 : number != 0;
    return true;
}
