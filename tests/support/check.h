// What every test shares: cmocka, seeded random tunings, and a scratch user folder.
#pragma once

#include "base/file.h"
#include "base/random.h"
#include "motion/scalar.h"

#include <sinerun/sinerun.h>

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

#include <cmocka.h>

#undef main // which SDL's flags rename on Windows

#define TEST(name) static void name(void **state __attribute__((unused)))
#define CASE cmocka_unit_test
#define RUN_TESTS(...)                                                                             \
    int main(void) {                                                                               \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                           \
        return cmocka_run_group_tests(tests, NULL, remove_scratch);                                \
    }

#define assert_near(got, wanted, tolerance) check_near(got, wanted, tolerance, __FILE__, __LINE__)
#define assert_exactly(got, wanted) assert_near(got, wanted, 0)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
#define assert_ok(call, error) check_ok(call, &(error), __FILE__, __LINE__)

void check_near(double got, double wanted, double tolerance, const char *file, int line);
void check_contains(const char *text, const char *part, const char *file, int line);
void check_ok(bool ok, const Error *error, const char *file, int line);

// The defaults with "section.key=value" words, separated by spaces, applied.
SrParams tuned(const char *assignments);

// Every value anywhere in its usual range; log-uniform where the range is positive.
SrParams random_params(Random *random);

// The real assets, and a user folder that each call empties.
Folders scratch_folders(void);
int remove_scratch(void **state);

void write_file(const char *path, const char *text);
Path write_user_file(const Folders *folders, const char *name, const char *text);

// Copies the file of that name from a folder of tests/data.
void copy_user_file(const Folders *folders, const char *from, const char *name);

// The caller frees it.
Text read_file(const char *path);
void assert_file_contains(const char *path, const char *part);
