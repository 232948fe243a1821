// Bad input and failed I/O come back as `false` plus one line for the user.
#pragma once

#include <stdbool.h>
#include <stdio.h>

#ifdef __MINGW32__ // where "printf" would mean Microsoft's old one, which is not the one in use
#define PRINTF_DIALECT __MINGW_PRINTF_FORMAT
#else
#define PRINTF_DIALECT printf
#endif

#define PRINTF_LIKE(index) __attribute__((format(PRINTF_DIALECT, index, (index) + 1)))

typedef struct {
    char message[640];
} Error;

PRINTF_LIKE(2) void error_set(Error *error, const char *format, ...);

// Puts the place in front of a cause that is already there.
PRINTF_LIKE(2) void error_prefix(Error *error, const char *format, ...);

// `return FAIL(error, "...")` sets the message and gives false.
#define FAIL(...) (error_set(__VA_ARGS__), false)
#define FAIL_AT(...) (error_prefix(__VA_ARGS__), false)
