// The file is "sinerun live 1", a line for each value, "until TIME" and "end". A value is its name
// in the model, a number in px and ticks, and for a choice its word. Exports in users' games read
// this, so lines may be added but not changed.
#include "export/project.h"

#include "base/number.h"
#include "export/printing.h"

#include <sinerun/stick.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The file is written every second, and one that is older than this was left by a killed window.
enum { FRESH_SECONDS = 2 };

#define HEADER "sinerun live 1\n"
#define UNTIL "\nuntil "

// A folder that ignores itself needs no line in the user's own .gitignore.
#define IGNORE_FILE LIVE_FOLDER ".gitignore"

static void write_values(Text *out, const SrParams *tuning, int64_t until) {
    SrParams params = *tuning;
    params.stick.shape = sr_stick_shape(tuning);
    text_printf(out, HEADER);
    for (const SrParam *param = sr_params_begin(); param != sr_params_end(); param++) {
        if (param->read || code_starts_with(param->key, "stick.centre"))
            continue;
        const double value = sr_param_get(&params, param);
        // An export's choices leave out `auto`, which is first.
        const bool is_choice = param->type == SR_CHOICE;
        const int left_out = is_choice && strcmp(param->choices[0], "auto") == 0;
        text_printf(out, "%s %s%s%s\n", values_name(param).text,
                    number_exact(value - left_out).text, is_choice ? " " : "",
                    is_choice ? param->choices[(int)value] : "");
    }
    text_printf(out, "until %" PRId64 "\nend\n", until);
}

// In place, since os_replace() waits for the disk, and on Windows cannot replace a file being read.
// A failure is passed over: the project may be open only for its levels, and the game shows
// whether it is following.
static void write_quickly(const Path *path, const char *text) {
    FILE *file = fopen(path->text, "wb");
    if (file) {
        fputs(text, file);
        fclose(file);
    }
}

typedef struct {
    Path folder;
    int64_t now;
    int in_use; // by other windows
} Tidying;

static void remove_if_stale(void *user, const char *name) {
    Tidying *tidying = user;
    if (*name == '.')
        return;
    const Path path = path_in(tidying->folder.text, "%s", name);
    Text text = {0};
    Error unread;
    const char *until =
        file_read(path.text, 1, &text, &unread) && code_starts_with(text.data, HEADER)
            ? strstr(text.data, UNTIL)
            : NULL;
    if (until && strtoll(until + strlen(UNTIL), NULL, 10) <= tidying->now)
        os_remove(path.text);
    else
        tidying->in_use++;
    text_free(&text);
}

void live_close(LiveFile *live) {
    if (!*live->file.text)
        return;
    os_remove(live->file.text);
    live->file = (Path){""};
    Tidying tidying = {path_in(live->folder.text, LIVE_FOLDER), live->written_at, 0};
    os_list(tidying.folder.text, remove_if_stale, &tidying);
    if (tidying.in_use == 0) {
        os_remove(path_in(live->folder.text, IGNORE_FILE).text);
        os_remove_folder(tidying.folder.text);
    }
}

bool live_suits(const Project *project) {
    return project->engine == ENGINE_GODOT || project->engine == ENGINE_LUA;
}

static void find_project(LiveFile *live, const Folders *folders) {
    const uint64_t version = project_version(folders);
    if (version == live->project_version)
        return;
    live_close(live);
    Project project;
    Error none;
    const bool follows = project_recall(&project, folders, &none) && live_suits(&project);
    *live = (LiveFile){.project_version = version, .folder = follows ? project.folder : (Path){""}};
}

void live_update(LiveFile *live, const Folders *folders, const SrParams *params,
                 const char *preset_name, int64_t now) {
    find_project(live, folders);
    const Path file = path_in(live->folder.text, "%s", export_live_file(preset_name).text);
    if (strcmp(file.text, live->file.text) != 0)
        live_close(live);
    else if (now == live->written_at && sr_params_equal(params, &live->params))
        return;
    if (!os_is_folder(live->folder.text)) // and one that has been deleted stays so
        return;
    const Path ignore = path_in(live->folder.text, IGNORE_FILE);
    if (!os_version(ignore.text)) {
        os_make_folder(path_in(live->folder.text, LIVE_FOLDER).text);
        write_quickly(&ignore, "*\n");
    }
    Text text = {0};
    write_values(&text, params, now + FRESH_SECONDS);
    write_quickly(&file, text.data);
    text_free(&text);
    *live = (LiveFile){live->project_version, live->folder, file, *params, now};
}
