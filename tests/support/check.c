#include "support/check.h"

#include "formats/value.h"

#include <string.h>
#include <unistd.h>

void check_near(double got, double wanted, double tolerance, const char *file, int line) {
    if (got == wanted || fabs(got - wanted) <= tolerance)
        return;
    print_error("%.17g is not within %g of %.17g\n", got, tolerance, wanted);
    _fail(file, line);
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (text && strstr(text, part))
        return;
    print_error("\"%.600s\" does not contain \"%s\"\n", text ? text : "", part);
    _fail(file, line);
}

void check_ok(bool ok, const Error *error, const char *file, int line) {
    if (ok)
        return;
    print_error("%s\n", error->message);
    _fail(file, line);
}

SrParams tuned(const char *assignments) {
    SrParams params = sr_params_default();
    char copy[512];
    Error error;
    FORMAT(copy, "%s", assignments);
    for (const char *word = strtok(copy, " "); word; word = strtok(NULL, " "))
        assert_ok(value_assign(&params, word, &error), error);
    return params;
}

SrParams random_params(Random *random) {
    SrParams params = sr_params_default();
    for (const SrParam *param = sr_params_begin(); param != sr_params_end(); param++) {
        const double top = param->usual_max + (param->type != SR_REAL);
        const double low = param->usual_min;
        double value = low > 0 ? exp(random_between(random, log(low), log(top)))
                               : random_between(random, low, top);
        if (param->zero_is_off && random_below(random, 2))
            value = 0;
        if (!param->read)
            assert_true(
                sr_param_set(&params, param, param->type == SR_REAL ? value : floor(value)));
    }
    return params;
}

static Path scratch_path(void) {
#ifdef _WIN32
    const char *temporary = getenv("TEMP");
#else
    const char *temporary = getenv("TMPDIR");
#endif
    char real[PATH_SIZE]; // so that tests can compare paths: on macOS, /tmp is a link
    os_absolute_path(temporary ? temporary : "/tmp", real);
    return path_in(real, "/sinerun-test-%ld/", (long)getpid());
}

// A link is removed before it could be followed.
static void remove_entry(void *folder, const char *name) {
    if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0)
        return;
    Path path = path_in(folder, "/%s", name);
    if (unlink(path.text) == 0)
        return;
    os_list(path.text, remove_entry, path.text);
    rmdir(path.text);
}

int remove_scratch(void **state) {
    (void)state;
    Path scratch = scratch_path();
    os_list(scratch.text, remove_entry, scratch.text);
    rmdir(scratch.text);
    return 0;
}

Folders scratch_folders(void) {
    Folders folders = {.assets = TEST_ASSETS};
    remove_scratch(NULL);
    FORMAT(folders.user, "%s", scratch_path().text);
    os_make_folder(folders.user);
    return folders;
}

void write_file(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

Path write_user_file(const Folders *folders, const char *name, const char *text) {
    const Path path = path_in(folders->user, "%s", name);
    os_make_folder(
        path_in(folders->user, "%.*s", strchr(name, '/') ? (int)strcspn(name, "/") : 0, name).text);
    write_file(path.text, text);
    return path;
}

Text read_file(const char *path) {
    Text text = {0};
    Error error;
    assert_ok(file_read(path, 64, &text, &error), error);
    return text;
}

void assert_file_contains(const char *path, const char *part) {
    Text text = read_file(path);
    assert_contains(text.data, part);
    text_free(&text);
}

void copy_user_file(const Folders *folders, const char *from, const char *name) {
    Text text = {0};
    Error error;
    assert_ok(file_read(path_in(TEST_DATA, "%s%s", from, name).text, 1, &text, &error), error);
    write_user_file(folders, name, text.data);
    text_free(&text);
}
