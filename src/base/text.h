// Strings: a growable one, and helpers for fixed buffers.
#pragma once

#include "base/error.h"
#include "base/utf8.h"

#include <stddef.h>
#include <stdint.h>

// All zeros is empty. After any append, `data` ends in a NUL.
typedef struct {
    char *data;
    size_t length, capacity;
} Text;

void text_append(Text *text, const char *bytes, size_t length);
PRINTF_LIKE(2) void text_printf(Text *text, const char *format, ...);
void text_free(Text *text);

// Formats into an array, cutting what does not fit.
#define FORMAT(array, ...) text_format(array, sizeof(array), __VA_ARGS__)
PRINTF_LIKE(3) void text_format(char *buffer, size_t size, const char *format, ...);

// The length of the line at `text` without its ending; `next` is set past the LF, CRLF or CR.
size_t text_line(const char *text, const char **next);

bool text_ends_with(const char *text, const char *ending);
bool text_equal_any_case(const char *a, const char *b);
void text_lower(char *text);

// Cuts blanks from both ends in place, and returns the new start.
char *text_trim(char *text);

// Start with {.typed = word}. The caller owns every name.
typedef struct {
    const char *typed, *nearest;
    const char *listing; // the command that lists the names, or NULL
    int distance;
} Spelling;

// Returns whether `name` is the very word typed.
bool spelling_offer(Spelling *spelling, const char *name);

// Suggests the nearest name only if it is near.
void spelling_explain(const Spelling *spelling, const char *kind, Error *error);
