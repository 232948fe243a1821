#include "base/text.h"

#include "base/memory.h"
#include "motion/scalar.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *extend(Text *text, size_t by) {
    if (!text->data || text->length + by >= text->capacity) {
        text->capacity = (text->length + by) * 3 / 2 + 64;
        text->data = memory_resize(text->data, text->capacity);
    }
    text->length += by;
    text->data[text->length] = '\0';
    return text->data + text->length - by;
}

void text_append(Text *text, const char *bytes, size_t length) {
    memcpy(extend(text, length), bytes, length);
}

void text_printf(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    va_start(arguments, format);
    vsnprintf(extend(text, length), length + 1, format, arguments);
    va_end(arguments);
}

void text_free(Text *text) {
    free(text->data);
    *text = (Text){0};
}

void text_format(char *buffer, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(buffer, size, format, arguments);
    va_end(arguments);
}

size_t text_line(const char *text, const char **next) {
    const size_t length = strcspn(text, "\r\n");
    const char *end = text + length;
    end += *end == '\r';
    end += *end == '\n';
    *next = end;
    return length;
}

bool text_ends_with(const char *text, const char *ending) {
    const size_t length = strlen(text);
    return length >= strlen(ending) && text_equal_any_case(text + length - strlen(ending), ending);
}

bool text_equal_any_case(const char *a, const char *b) {
    for (; tolower((unsigned char)*a) == tolower((unsigned char)*b); a++, b++)
        if (!*a)
            return true;
    return false;
}

void text_lower(char *text) {
    for (; *text; text++)
        *text = (char)tolower((unsigned char)*text);
}

char *text_trim(char *text) {
    size_t length = strlen(text);
    while (length > 0 && isspace((unsigned char)text[length - 1]))
        text[--length] = '\0';
    return text + strspn(text, " \t");
}

// How many letters must be added, dropped or changed to make one word the other.
static int text_distance(const char *a, const char *b) {
    enum { LONGEST = 63 };
    const int length = min_int((int)strlen(b), LONGEST);
    int row[LONGEST + 1] = {0};
    for (int j = 0; j <= length; j++)
        row[j] = j;
    for (; *a; a++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            const int changed = diagonal + (*a != b[j - 1]);
            diagonal = row[j];
            row[j] = min_int(changed, min_int(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

// Finds the nearest of several names to a mistyped one, for "did you mean".

enum { WRONG_LETTER = 2, WRONG_PART = 3 }; // what each adds to a distance

static const char *after_dot(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot ? dot + 1 : name;
}

// A right key under the wrong section, or the start of a name, is nearer than its letters suggest.
static int distance_between(const char *typed, const char *name) {
    const int whole = WRONG_LETTER * text_distance(typed, name);
    const int key = WRONG_LETTER * text_distance(after_dot(typed), after_dot(name)) + WRONG_PART;
    const bool is_start = *typed && strncmp(typed, name, strlen(typed)) == 0;
    return min_int(whole, is_start ? WRONG_PART : key);
}

bool spelling_offer(Spelling *spelling, const char *name) {
    const int distance = distance_between(spelling->typed, name);
    if (!spelling->nearest || distance < spelling->distance) {
        spelling->nearest = name;
        spelling->distance = distance;
    }
    return distance == 0;
}

void spelling_explain(const Spelling *spelling, const char *kind, Error *error) {
    const int letters_allowed = max_int(2, (int)strlen(after_dot(spelling->typed)) / 3);
    if (spelling->distance <= letters_allowed * WRONG_LETTER)
        error_set(error, "unknown %s '%.80s'; did you mean '%s'?", kind, spelling->typed,
                  spelling->nearest);
    else if (spelling->listing)
        error_set(error, "unknown %s '%.80s'; see sinerun %s", kind, spelling->typed,
                  spelling->listing);
    else
        error_set(error, "unknown %s '%.80s'", kind, spelling->typed);
}
