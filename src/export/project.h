// The user's game project: knowing its engine by its folder, writing exports into it, and tuning it
// live.
#pragma once

#include "export/export.h"

// All zeros is no project.
typedef struct {
    Path folder; // ends in a separator
    Engine engine;
} Project;

// `path` is a project's folder, or its project.godot, .yyp or main.lua.
bool project_recognise(Project *project, const char *path);

// What to do when the file that would be written holds another tuning.
typedef enum { CLASH_ASK, CLASH_REPLACE, CLASH_WRITE_BESIDE } ClashAnswer;

typedef struct {
    const SrParams *params;
    const char *preset_name;
    const char *followed; // the preset whose export is following these values, if another
    ExportPart part;
    bool in_any_form; // so a mover or a run counts as the player
    ClashAnswer answer;
} ProjectRequest;

// Paths are from the project's folder.
typedef struct {
    char written[400]; // a list, which may be filled even if another file then fails
    Path first;        // a file that held no export before, and so is not in use yet; or empty
    ExportSteps steps; // its
    // Set only with CLASH_ASK, when nothing is written. `beside` is empty if it has no other name.
    Path clash, beside;
    char clashing_tuning[PRESET_NAME_SIZE];
} ProjectResult;

// Writes afresh each export of this tuning and part that the project holds, wherever it is. With
// none, it goes to the followed one or to the file of 1.1's name, and otherwise to a new file.
bool project_write(const Project *project, const ProjectRequest *request, const Folders *folders,
                   ProjectResult *result, Error *error);

// Unless it has been edited. `file` is from the project's folder.
void project_remove_export(const Project *project, const char *file);

// The project is kept in the user folder from one run to the next.
bool project_remember(const Project *project, const Folders *folders, Error *error);
bool project_recall(Project *project, const Folders *folders, Error *error);
void project_forget(const Folders *folders);

// Changes whenever another project is remembered, and is 0 if none is.
uint64_t project_version(const Folders *folders);

// ---- live.c: a file of values in the remembered project, which its running game follows

// All zeros has written nothing.
typedef struct {
    uint64_t project_version;
    Path folder; // the project's, or empty if it has no live tuning
    Path file;   // that is there now, or empty
    SrParams params;
    int64_t written_at;
} LiveFile;

bool live_suits(const Project *project);

// Call every frame; it writes only when there is need. `now` is in seconds since 1970.
void live_update(LiveFile *live, const Folders *folders, const SrParams *params,
                 const char *preset_name, int64_t now);

// The game goes back to its own values at once.
void live_close(LiveFile *live);
