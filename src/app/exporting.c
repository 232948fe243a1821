#include "app/exporting.h"

#include "platform/clipboard.h"
#include "tuning/tunables.h"
#include <string.h>
#include <time.h>

static const struct {
    ExportPart part;
    const char *label;
} PARTS[] = {{PART_USUAL, "the usual"},
             {PART_MOVER, "mover, for your script"},
             {PART_PLAYER, "the player"},
             {PART_ENEMY, "the enemies"},
             {PART_RUN, "the run alone"}};

typedef enum { DELIVER_COPY, DELIVER_FILE, DELIVER_CHECK, DELIVERY_COUNT } Delivery;

static const struct {
    const char *label, *help;
} DELIVERIES[DELIVERY_COUNT] = {
    {"the clipboard", "Or drop your project's folder on this window, to write straight to it."},
    {"a file", "Files go in exports/, in your user folder."},
    {"a file, as a check",
     "A check is a whole program, which proves that the code moves the same in "
     "your engine."},
};

// A module's player is its mover.
static ExportPart chosen_part(const Exporting *exporting, Engine engine) {
    const ExportPart part = PARTS[exporting->part].part;
    return part == PART_MOVER && !ENGINES[engine].is_controller ? PART_PLAYER : part;
}

static void add_setting(Menu *menu, Action action, const char *label, const char *value) {
    MenuItem *item = menu_add(menu, action, 0, "%s", label);
    FORMAT(item->note, "%s", value);
    item->stays = true;
}

// The row above the engines', for a reader of the first article.
enum { ROW_ARTICLE = ENGINE_COUNT };

enum { ROW_REPLACE = 2 }; // or the last, if there are fewer

static void fill_clash(const ProjectResult *asked, Menu *menu) {
    const char *file = os_file_name(asked->clash.text);
    FORMAT(menu->title, "That file holds another tuning");
    FORMAT(menu->footer, "%s is the export of \"%s\".", file, asked->clashing_tuning);
    if (*asked->beside.text)
        FORMAT(menu_add(menu, ACTION_WRITE_PROJECT, CLASH_WRITE_BESIDE, "Write %s beside it",
                        os_file_name(asked->beside.text))
                   ->note,
               "keeps both");
    menu_add(menu, ACTION_BACK, 0, "Leave it");
    FORMAT(menu_add(menu, ACTION_WRITE_PROJECT, CLASH_REPLACE, "Replace %s", file)->note,
           "loses its values");
}

static void fill_written(const ProjectResult *result, Menu *menu) {
    const char *file = os_file_name(result->first.text);
    FORMAT(menu->title, "Wrote %.40s", file);
    FORMAT(menu->footer, "%s%s%s", result->steps.words, *result->steps.lines ? "\n\n" : "",
           result->steps.lines);
    if (*result->steps.lines)
        menu_add(menu, ACTION_COPY_LINES, 0, "Copy the lines below")->stays = true;
    menu_add(menu, ACTION_BACK, 0, "Done");
    if (text_ends_with(file, "_player.gd") || text_ends_with(file, "Player.cs"))
        menu_add(menu, ACTION_WRITE_MOVER, 0, "Keep my own script: write a mover instead");
}

static void fill_exports(const Exporting *exporting, Menu *menu) {
    const bool has_project = exporting->live->project_version;
    FORMAT(menu->title, "Export as code");
    if (!has_project || exporting->delivery != DELIVER_COPY)
        FORMAT(menu->footer, "%s", DELIVERIES[exporting->delivery].help);
    if (has_project)
        menu_add_action(menu, ACTION_WRITE_PROJECT);
    if (exporting->delivery != DELIVER_CHECK)
        FORMAT(menu_add(menu, ACTION_EXPORT_FOR, ROW_ARTICLE, "The article's run, in GML")->note,
               "Create and Step");
    for (int i = 0; i < ENGINE_COUNT; i++)
        FORMAT(menu_add(menu, ACTION_EXPORT_FOR, i, "%s", ENGINES[i].title)->note, "%s",
               ENGINES[i].files[chosen_part(exporting, (Engine)i)]);
    add_setting(menu, ACTION_EXPORT_PART, "Which part", PARTS[exporting->part].label);
    add_setting(menu, ACTION_EXPORT_DELIVERY, "Send it to", DELIVERIES[exporting->delivery].label);
    if (has_project)
        menu_add(menu, ACTION_CLOSE_PROJECT, 0, "Close your project");
}

void exporting_fill_menu(const Exporting *exporting, Menu *menu) {
    if (menu_page(menu) == PAGE_CLASH)
        fill_clash(&exporting->result, menu);
    else if (menu_page(menu) == PAGE_WRITTEN)
        fill_written(&exporting->result, menu);
    else
        fill_exports(exporting, menu);
}

static bool copy(const char *code, const char *what, Message *message, Error *error) {
    bool lasts = false;
    if (!clipboard_copy(code, &lasts, error))
        return false;
    message_say(message, "Copied %s.%s", what, lasts ? "" : " " CLIPBOARD_CAVEAT);
    return true;
}

// Each preset has a folder for each engine, so that a file can have the name its comment uses.
static bool place_file(const Export *request, const Folders *folders, Path *path, Error *error) {
    const EngineInfo *engine = &ENGINES[request->engine];
    BareName preset = export_bare_name(request->preset_name);
    file_make_plain(preset.text);
    Path folder;
    if (!path_for_saving(folders, "exports/", path_in(preset.text, "-%s/", engine->name).text,
                         &folder, error))
        return false;
    os_make_folder(folder.text);
    const char *usual = engine->files[request->part];
    const bool is_shared = request->part != PART_USUAL && !engine->is_controller &&
                           strcmp(usual, engine->files[PART_USUAL]) == 0;
    *path = path_in(folder.text, "%s%s", request->check ? "check_" : "",
                    is_shared ? export_named_file(request).text : usual);
    return true;
}

static bool export_for(int row, const Exporting *exporting, const Host *host, Error *error) {
    const Folders *folders = &host->system->folders;
    const TuningName name = editor_name(host->editor);
    const SrParams params = editor_portable_params(host->editor);
    const bool copies = exporting->delivery == DELIVER_COPY;
    Script script = {0};
    Text code = {0};
    Path path = {""};
    const Export request = {row == ROW_ARTICLE ? ENGINE_GML : (Engine)row,
                            row == ROW_ARTICLE ? PART_RUN : chosen_part(exporting, (Engine)row),
                            &params,
                            name.text,
                            path.text,
                            exporting->delivery == DELIVER_CHECK ? &script : NULL};
    char what[64];
    FORMAT(what, "%s, for %s", ENGINES[request.engine].files[request.part],
           ENGINES[request.engine].title);
    const bool done = script_parse(&script, DEFAULT_CHECK, error) &&
                      (copies || place_file(&request, folders, &path, error)) &&
                      export_write(&code, &request, folders, error) &&
                      (copies ? copy(code.data, what, host->message, error)
                              : export_save(path.text, &code, error));
    if (done && !copies)
        message_say(host->message, "Saved %s", path.text);
    script_free(&script);
    text_free(&code);
    return done;
}

static bool differs_in(const SrParams *params, const char *section) {
    for (const SrParam *param = sr_params_begin(); param != sr_params_end(); param++)
        if (!param->read && sr_param_in_section(param, section) &&
            sr_param_get(params, param) != param->initial)
            return true;
    return false;
}

// The one that the tuning changes. If that is both or neither, the subject in hand.
static ExportPart part_being_tuned(const Editor *editor) {
    const SrParams *params = editor_params(editor);

    const bool has_player = differs_in(params, "player") || differs_in(params, "jump");
    const bool has_enemy = differs_in(params, "enemy") || differs_in(params, "spawn");
    const bool is_enemy =
        has_player != has_enemy ? has_enemy : subject_of(editor) == SUBJECT_ENEMIES;
    return is_enemy ? PART_ENEMY : PART_PLAYER;
}

static void note_kept(Exporting *exporting, const Editor *editor) {
    exporting->is_in_use = true;
    exporting->kept = editor_portable_params(editor);
}

// A mover that is asked for on PAGE_WRITTEN takes the place of the player that has just been.
static bool write_to_project(Exporting *exporting, const Host *host, Command command,
                             Error *error) {
    const Folders *folders = &host->system->folders;
    const SrParams params = editor_portable_params(host->editor);
    const TuningName name = editor_name(host->editor);
    const Path unwanted = exporting->result.first;
    const bool is_instead = command.action == ACTION_WRITE_MOVER;
    Project project;
    if (!project_recall(&project, folders, error))
        return false;
    const ExportPart chosen = is_instead ? PART_MOVER : chosen_part(exporting, project.engine);
    const ProjectRequest request = {&params,
                                    name.text,
                                    tuning_live_name(&host->editor->history.now),
                                    chosen == PART_USUAL ? part_being_tuned(host->editor) : chosen,
                                    chosen == PART_USUAL,
                                    is_instead ? CLASH_WRITE_BESIDE
                                               : (ClashAnswer)command.argument};
    ProjectResult *result = &exporting->result;
    if (!project_write(&project, &request, folders, result, error))
        return *result->written ? FAIL_AT(error, "wrote only %s", result->written) : false;
    if (*result->clash.text) {
        menu_open(host->menu, PAGE_CLASH);
        if (strcmp(result->clashing_tuning, request.followed) == 0) // the game being tuned
            menu_select(host->menu, ROW_REPLACE);
        return true;
    }
    if (is_instead)
        project_remove_export(&project, unwanted.text);
    note_kept(exporting, host->editor);
    message_say(host->message, "Wrote %s in %s", result->written, project.folder.text);
    if (*result->steps.words)
        menu_open(host->menu, PAGE_WRITTEN);
    return true;
}

bool exporting_act(Exporting *exporting, const Host *host, Command command) {
    Error error;
    bool done = true;
    switch (command.action) {
    case ACTION_EXPORT_PART: exporting->part = (exporting->part + 1) % COUNT_OF(PARTS); break;
    case ACTION_EXPORT_DELIVERY:
        exporting->delivery = (exporting->delivery + 1) % DELIVERY_COUNT;
        break;
    case ACTION_EXPORT_FOR: done = export_for(command.argument, exporting, host, &error); break;
    case ACTION_WRITE_MOVER:
    case ACTION_WRITE_PROJECT: done = write_to_project(exporting, host, command, &error); break;
    case ACTION_COPY_LINES:
        done = copy(exporting->result.steps.lines, "the lines", host->message, &error);
        break;
    case ACTION_CLOSE_PROJECT:
        exporting->is_in_use = false;
        project_forget(&host->system->folders);
        message_say(host->message, "Closed the project. Drop its folder here to open it again.");
        break;
    default: return false;
    }
    if (!done)
        message_fail(host->message, &error);
    return true;
}

// A replay's values are not the user's, so no game follows them.
void exporting_update(Exporting *exporting, const Host *host) {
    const Editor *editor = host->editor;
    const SrParams params = editor_portable_params(editor);
    const char *names[] = {tuning_live_name(&editor->history.now), editor->history.now.source.name};
    for (int i = COUNT_OF(names) - 1; i >= 0; i--) // the second may give its file up to the first
        if (editor->replayed || (i > 0 && strcmp(names[i], names[0]) == 0))
            live_close(&exporting->live[i]);
        else
            live_update(&exporting->live[i], &host->system->folders, &params, names[i], time(NULL));
}

void exporting_close(Exporting *exporting) {
    for (int i = 0; i < COUNT_OF(exporting->live); i++)
        live_close(&exporting->live[i]);
}

ProjectState exporting_project_state(const Exporting *exporting, const Editor *editor) {
    const SrParams params = editor_portable_params(editor);
    if (!exporting->is_in_use || editor->replayed)
        return PROJECT_NONE;
    return sr_params_equal(&params, &exporting->kept) ? PROJECT_OPEN : PROJECT_BEHIND;
}

bool exporting_take_drop(Exporting *exporting, const Host *host, const char *path) {
    Project project;
    Error error;
    if (!project_recognise(&project, path)) {
        if (!os_is_folder(path))
            return false;
        error_set(&error, "%s is not the folder of a Godot, Unity, GameMaker or L\u00D6VE project",
                  path);
        message_fail(host->message, &error);
    } else if (project_remember(&project, &host->system->folders, &error)) {
        note_kept(exporting, host->editor);
        const Control key =
            host->devices->controls.bindings.controls[ACTION_WRITE_PROJECT][DEVICE_KEYS][0];
        message_say(host->message, "%s now writes the %s export to %s%s",
                    key ? control_label(key, NULL).text : "The export page",
                    ENGINES[project.engine].title, project.folder.text,
                    live_suits(&project)
                        ? " A running game with this preset's export follows the values."
                        : "");
    } else {
        message_fail(host->message, &error);
    }
    return true;
}
