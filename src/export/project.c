#include "export/project.h"

#include <string.h>

// The folder is on the next line.
#define REMEMBERED_HEADER "sinerun project 1"
#define REMEMBERED_FILE "project.txt"

// Enough for any game's scripts, and an end to links that lead round in a circle.
enum { DEEPEST_FOLDER = 12, MOST_ENTRIES = 200000, LARGEST_SCRIPT_MIB = 1 };

static bool has(const Path *folder, const char *name) {
    return os_version(path_in(folder->text, "%s", name).text) != 0;
}

static void note_gamemaker_file(void *found, const char *name) {
    *(bool *)found |= text_ends_with(name, ".yyp");
}

// Godot 3 cannot run the controller, and gets the module.
static Engine godot_engine(const Path *folder) {
    Text settings = {0};
    Error unread;
    const bool is_old =
        file_read(path_in(folder->text, "project.godot").text, 4, &settings, &unread) &&
        (strstr(settings.data, "config_version=3") || strstr(settings.data, "config_version=4"));
    text_free(&settings);
    return is_old ? ENGINE_GDSCRIPT : ENGINE_GODOT;
}

static Path folder_of(const char *path) {
    const char *name = os_file_name(path);
    const bool is_project_file = strcmp(name, "project.godot") == 0 ||
                                 strcmp(name, "main.lua") == 0 || text_ends_with(name, ".yyp");
    Path folder; // whole, since it is remembered
    os_absolute_path(is_project_file ? path_folder(path).text : path, folder.text);
    return path_in(folder.text, "%s", *os_file_name(folder.text) ? "/" : "");
}

bool project_recognise(Project *project, const char *path) {
    const Path folder = folder_of(path);
    bool is_gamemaker = false;
    os_list(folder.text, note_gamemaker_file, &is_gamemaker);
    if (has(&folder, "project.godot"))
        *project = (Project){folder, godot_engine(&folder)};
    else if (has(&folder, "Assets") && has(&folder, "ProjectSettings"))
        *project = (Project){folder, ENGINE_UNITY};
    else if (is_gamemaker)
        *project = (Project){folder, ENGINE_GML};
    else if (has(&folder, "main.lua"))
        *project = (Project){folder, ENGINE_LUA};
    else
        return false;
    return true;
}

static bool identify_file(const char *path, ExportIdentity *identity) {
    Text text = {0};
    Error unread;
    const bool is_export = os_is_file(path) &&
                           file_read(path, LARGEST_SCRIPT_MIB, &text, &unread) &&
                           export_identify(&text, identity);
    text_free(&text);
    return is_export;
}

typedef struct {
    const Project *project;
    const ProjectRequest *request;
    const Folders *folders;
    ProjectResult *result;
    Error *error;
    bool failed;
    int found, entries, depth;
    Path inside;   // the folder being searched, from the project's
    Path followed; // the export of this part that is following these values, or empty
} Writer;

static void write_export(Writer *writer, const char *file, Engine engine, ExportPart part) {
    const Path path = path_in(writer->project->folder.text, "%s", file);
    const Export export = {engine,    part, writer->request->params, writer->request->preset_name,
                           path.text, NULL};
    Text code = {0};
    const bool is_first = !identify_file(path.text, &(ExportIdentity){0});
    if (export_write(&code, &export, writer->folders, writer->error) &&
        export_save(path.text, &code, writer->error)) {
        const ProjectResult before = *writer->result;
        FORMAT(writer->result->written, "%s%s%s", before.written, *before.written ? " and " : "",
               file);
        if (is_first) {
            FORMAT(writer->result->first.text, "%s", file);
            export_read_steps(code.data, &writer->result->steps);
        }
    } else {
        writer->failed = true;
    }
    text_free(&code);
}

static bool holds_part(const ExportIdentity *held, const ProjectRequest *request) {
    if (held->part == PART_USUAL)
        return request->part != PART_RUN;
    return held->part == request->part ||
           (request->in_any_form && request->part == PART_PLAYER && held->part != PART_ENEMY);
}

static bool is_of(const ExportIdentity *held, const char *preset_name) {
    return strcmp(held->tuning, export_bare_name(preset_name).text) == 0;
}

// NOLINTNEXTLINE(misc-no-recursion): folders nest
static void rewrite_own(void *user, const char *name) {
    Writer *writer = user;
    const Path outer = writer->inside;
    Path file;
    FORMAT(file.text, "%s%s", outer.text, name);
    const Path path = path_in(writer->project->folder.text, "%s", file.text);
    ExportIdentity held;
    if (*name == '.' || ++writer->entries > MOST_ENTRIES)
        return;
    if (text_ends_with(name, strchr(ENGINES[writer->project->engine].files[0], '.'))) {
        if (!identify_file(path.text, &held) || held.is_check ||
            !holds_part(&held, writer->request))
            return;
        if (is_of(&held, writer->request->preset_name)) {
            writer->found++;
            write_export(writer, file.text, held.engine, held.part);
        } else if (!held.is_edited && is_of(&held, writer->request->followed)) {
            writer->followed = file;
        }
    } else if (writer->depth < DEEPEST_FOLDER && os_is_folder(path.text)) {
        writer->inside = path_in(file.text, "/");
        writer->depth++;
        os_list(path.text, rewrite_own, writer);
        writer->depth--;
        writer->inside = outer;
    }
}

// Whether it is an export of this part that could be replaced. This tuning has none by now.
static bool holds_another(const Writer *writer, const Path *file, ExportIdentity *held) {
    return identify_file(path_in(writer->project->folder.text, "%s", file->text).text, held) &&
           !held->is_edited && holds_part(held, writer->request);
}

static void write_first(Writer *writer) {
    const ProjectRequest *request = writer->request;
    const Engine engine = writer->project->engine;
    const bool has_one_file = engine == ENGINE_GML; // whose functions are all global
    const Export export = {engine, request->part, .preset_name = request->preset_name};
    const bool is_whole = !ENGINES[engine].is_controller && request->part != PART_RUN;
    Path usual;
    Path named;
    FORMAT(usual.text, "%s%s", writer->inside.text,
           ENGINES[engine].files[is_whole ? PART_USUAL : request->part]);
    FORMAT(named.text, "%s%s", writer->inside.text, export_named_file(&export).text);

    const Path *other = *writer->followed.text && !has_one_file ? &writer->followed : &usual;
    ExportIdentity held = {0};
    const bool takes_other = has_one_file || (request->answer != CLASH_WRITE_BESIDE &&
                                              holds_another(writer, other, &held));
    const Path *file = takes_other ? other : &named;
    if (!holds_another(writer, file, &held)) {
        write_export(writer, file->text, engine, has_one_file ? PART_USUAL : request->part);
    } else if (request->answer == CLASH_REPLACE) {
        write_export(writer, file->text, held.engine, held.part);
    } else {
        writer->result->clash = *file;
        writer->result->beside = takes_other && !has_one_file ? named : (Path){""};
        FORMAT(writer->result->clashing_tuning, "%s", held.tuning);
    }
}

bool project_write(const Project *project, const ProjectRequest *request, const Folders *folders,
                   ProjectResult *result, Error *error) {
    static const char *const SUBFOLDERS[ENGINE_COUNT] = {
        [ENGINE_UNITY] = "Assets/", [ENGINE_GML] = "scripts/sinerun/"};
    *result = (ProjectResult){0};
    // Only GameMaker itself can add an asset to its project file.
    if (project->engine == ENGINE_GML && !has(&project->folder, "scripts/sinerun/sinerun.yy"))
        return FAIL(error,
                    "in GameMaker, first create a Script named sinerun and save; then try again");
    if (project->engine == ENGINE_GML && request->part == PART_RUN)
        return FAIL(error, "the run alone is two events, not a script; copy it instead");
    Writer writer = {project, request, folders, result, .error = error};
    FORMAT(writer.inside.text, "%s",
           SUBFOLDERS[project->engine] ? SUBFOLDERS[project->engine] : "");
    os_list(path_in(project->folder.text, "%s", writer.inside.text).text, rewrite_own, &writer);
    if (writer.found == 0)
        write_first(&writer);
    return !writer.failed;
}

void project_remove_export(const Project *project, const char *file) {
    const Path path = path_in(project->folder.text, "%s", file);
    ExportIdentity held;
    if (identify_file(path.text, &held) && !held.is_edited)
        os_remove(path.text);
}

bool project_remember(const Project *project, const Folders *folders, Error *error) {
    Text text = {0};
    Path path;
    text_printf(&text, REMEMBERED_HEADER "\n%s\n", project->folder.text);
    const bool saved = path_for_saving(folders, "", REMEMBERED_FILE, &path, error) &&
                       os_replace(path.text, text.data, text.length, error);
    text_free(&text);
    return saved;
}

// `text` is the file that project_remember() wrote.
static bool recognise_remembered(Project *project, char *text, Error *error) {
    const size_t first_line = strcspn(text, "\r\n");
    if (first_line != strlen(REMEMBERED_HEADER) ||
        strncmp(text, REMEMBERED_HEADER, first_line) != 0)
        return FAIL(error, REMEMBERED_FILE " cannot be read; drop the project's folder again");
    char *folder = text + first_line + strspn(text + first_line, "\r\n");
    folder[strcspn(folder, "\r\n")] = '\0';
    return project_recognise(project, folder) ||
           FAIL(error, "there is no project at %s now; drop its folder on this window", folder);
}

bool project_recall(Project *project, const Folders *folders, Error *error) {
    const Path path = path_in(folders->user, REMEMBERED_FILE);
    if (!os_version(path.text))
        return FAIL(error, "drop your game's project folder on this window first");
    Text text = {0};
    const bool found =
        file_read(path.text, 1, &text, error) && recognise_remembered(project, text.data, error);
    text_free(&text);
    return found;
}

void project_forget(const Folders *folders) {
    os_remove(path_in(folders->user, REMEMBERED_FILE).text);
}

uint64_t project_version(const Folders *folders) {
    return os_version(path_in(folders->user, REMEMBERED_FILE).text);
}
