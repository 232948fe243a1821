// Saves that are cut short or refused, in ways that only POSIX can arrange.
#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier): for fork and usleep
#include "support/check.h"

#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static void count_file(void *user, const char *name) {
    *(int *)user += name[0] != '.';
}

static int exit_status(pid_t child) {
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

TEST(a_kill_during_a_save_leaves_the_old_file_or_the_new) {
    enum { SIZE = 200000 };
    const Folders folders = scratch_folders();
    const Path path = path_in(folders.user, "saved");
    char *bytes = malloc(SIZE);
    Error error;
    assert_ok(os_replace(path.text, memset(bytes, 'a', SIZE), SIZE, &error), error);
    for (unsigned round = 0; round < 30; round++) {
        const pid_t child = fork();
        if (child == 0)
            for (int turn = 0;; turn++)
                os_replace(path.text, memset(bytes, 'a' + turn % 2, SIZE), SIZE, &error);
        usleep(1000 + round * 137);
        kill(child, SIGKILL);
        exit_status(child);
        Text text = read_file(path.text);
        assert_int_equal(strspn(text.data, text.data[0] == 'a' ? "a" : "b"), SIZE);
        text_free(&text);
    }
    free(bytes);
}

TEST(a_full_or_read_only_disk_gets_a_message_and_keeps_the_old_file) {
    const Folders folders = scratch_folders();
    const Path path = write_user_file(&folders, "saved", "old");
    for (int read_only = 0; read_only < 2; read_only++) {
        chmod(path.text, read_only ? 0444 : 0644);
        const pid_t child = fork();
        if (child == 0) {
            Error error;
            signal(SIGXFSZ, SIG_IGN);
            if (read_only ? geteuid() == 0 && setuid(65534) != 0
                          : setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, 4}) != 0)
                _exit(2);
            _exit(os_replace(path.text, "longer than four", 16, &error) ||
                  !strstr(error.message, "cannot write"));
        }
        assert_int_equal(exit_status(child), 0);
        assert_file_contains(path.text, "old");
        int files = 0;
        os_list(folders.user, count_file, &files);
        assert_int_equal(files, 1);
    }
}

TEST(a_link_stays_a_link_and_permissions_are_kept) {
    const Folders folders = scratch_folders();
    const Path target = write_user_file(&folders, "target", "old");
    const Path link = path_in(folders.user, "link");
    Error error;
    struct stat status;
    assert_true(chmod(target.text, 0600) == 0 && symlink(target.text, link.text) == 0);
    assert_ok(os_replace(link.text, "new", 3, &error), error);
    assert_file_contains(target.text, "new");
    assert_true(lstat(link.text, &status) == 0 && S_ISLNK(status.st_mode));
    assert_true(stat(target.text, &status) == 0 && (status.st_mode & 0777) == 0600);
}

RUN_TESTS(CASE(a_kill_during_a_save_leaves_the_old_file_or_the_new),
          CASE(a_full_or_read_only_disk_gets_a_message_and_keeps_the_old_file),
          CASE(a_link_stays_a_link_and_permissions_are_kept))
