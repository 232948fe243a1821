#include "platform/system.h"

#include "config.h"

#include <SDL.h>
#include <stdio.h>

static double real_now(void *user) {
    (void)user;
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static void real_sleep(void *user, double seconds) {
    (void)user;
    SDL_Delay((Uint32)SDL_ceil(seconds * 1000));
}

System system_find(void) {
    System system = {
        .clock = {real_now, real_sleep, NULL}, .typed_key = os_typed_key, .open_url = SDL_OpenURL};
    char *base = SDL_GetBasePath();
    const char *beside = base ? base : "./";
    // Both places are relative, so a build folder or an installed prefix can be moved.
    const bool in_build = os_version(path_in(beside, "assets/waves.ini").text);
    FORMAT(system.folders.assets, "%s%s/", beside,
           in_build ? "assets" : SINERUN_ASSETS_FROM_BINDIR);
    SDL_free(base);
    Error ignored; // only the window saves there, and it asks again
    os_user_folder(system.folders.user, &ignored);
    return system;
}

void system_report_failure(const System *system, const Error *error) {
    fprintf(stderr, "sinerun: %s\n", error->message);
    if (os_has_stderr())
        return;
    // Explorer starts a program from inside a zip without the files beside it.
    const bool is_alone = !os_is_folder(system->folders.assets);
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "sinerun",
                             is_alone ? "The assets folder is not beside the program. Unpack the "
                                        "whole zip first (right-click it, Extract All)."
                                      : error->message,
                             NULL);
}

bool system_open_user_folder(System *system, Error *error) {
    Folders *folders = &system->folders;
    Path path;
    return (os_user_folder(folders->user, error) &&
            path_for_saving(folders, "", "autosave.ini", &path, error) &&
            os_check_writable(path.text, error)) ||
           FAIL_AT(error, "nothing will be saved");
}
