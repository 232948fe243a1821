#include "app/exporting.h"

#include "platform/clipboard.h"
#include "tuning/tunables.h"
#include <time.h>

static const struct {
    ExportPart part;
    const char *label;
} PARTS[] = {{PART_USUAL, "the usual"},
             {PART_MOVER, "for your own script"},
             {PART_PLAYER, "the player"},
             {PART_ENEMY, "the enemies"},
             {PART_RUN, "the run alone"}};

typedef enum { DELIVER_COPY, DELIVER_FILE, DELIVER_CHECK, DELIVERY_COUNT } Delivery;

static const struct {
    const char *label, *help;
} DELIVERIES[DELIVERY_COUNT] = {
    {"copy it", "Or drop your project's folder on this window, and write straight to it."},
    {"save a file", "Files go in exports/, in your user folder."},
    {"save a check", "A check is a whole program, which proves that the code moves the same in "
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

void exporting_fill_menu(const Exporting *exporting, Menu *menu) {
    if (menu_page(menu) == PAGE_CLASH) {
        fill_clash(&exporting->asked, menu);
        return;
    }
    FORMAT(menu->title, "Export as code");
    FORMAT(menu->footer, "%s", DELIVERIES[exporting->delivery].help);
    if (exporting->delivery != DELIVER_CHECK)
        FORMAT(menu_add(menu, ACTION_EXPORT_FOR, ROW_ARTICLE, "The article's run, in GML")->note,
               "Create and Step");
    for (int i = 0; i < ENGINE_COUNT; i++)
        FORMAT(menu_add(menu, ACTION_EXPORT_FOR, i, "%s", ENGINES[i].title)->note, "%s",
               ENGINES[i].files[chosen_part(exporting, (Engine)i)]);
    add_setting(menu, ACTION_EXPORT_PART, "Which part", PARTS[exporting->part].label);
    add_setting(menu, ACTION_EXPORT_DELIVERY, "What to do", DELIVERIES[exporting->delivery].label);
    menu_add_action(menu, ACTION_WRITE_PROJECT);
    if (exporting->live.project_version)
        menu_add(menu, ACTION_CLOSE_PROJECT, 0, "Close your project");
}

static bool copy_code(const Text *code, const Export *request, Message *message, Error *error) {
    const EngineInfo *engine = &ENGINES[request->engine];
    bool lasts = false;
    if (!clipboard_copy(code->data, &lasts, error))
        return false;
    message_say(message, "Copied %s, for %s.%s", engine->files[request->part], engine->title,
                lasts ? "" : " " CLIPBOARD_CAVEAT);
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
    const bool done = script_parse(&script, DEFAULT_CHECK, error) &&
                      (copies || place_file(&request, folders, &path, error)) &&
                      export_write(&code, &request, folders, error) &&
                      (copies ? copy_code(&code, &request, host->message, error)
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

static bool write_to_project(Exporting *exporting, const Host *host, ClashAnswer answer,
                             Error *error) {
    const Folders *folders = &host->system->folders;
    const SrParams params = editor_portable_params(host->editor);
    const TuningName name = editor_name(host->editor);
    Project project;
    if (!project_recall(&project, folders, error))
        return false;
    const ExportPart chosen = chosen_part(exporting, project.engine);
    const ProjectRequest request = {&params, name.text,
                                    chosen == PART_USUAL ? part_being_tuned(host->editor) : chosen,
                                    chosen == PART_USUAL, answer};
    ProjectResult result;
    if (!project_write(&project, &request, folders, &result, error))
        return *result.written ? FAIL_AT(error, "wrote only %s", result.written) : false;
    exporting->asked = result;
    if (*result.clash.text)
        menu_open(host->menu, PAGE_CLASH);
    else
        message_say(host->message, "Wrote %s in %s", result.written, project.folder.text);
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
    case ACTION_WRITE_PROJECT:
        done = write_to_project(exporting, host, (ClashAnswer)command.argument, &error);
        break;
    case ACTION_CLOSE_PROJECT:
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
    if (editor->replayed)
        live_close(&exporting->live);
    else
        live_update(&exporting->live, &host->system->folders, &params,
                    tuning_live_name(&editor->history.now), time(NULL));
}

bool exporting_take_drop(const Host *host, const char *path) {
    Project project;
    Error error;
    if (!project_recognise(&project, path)) {
        if (!os_is_folder(path))
            return false;
        error_set(&error, "%s is not the folder of a Godot, Unity, GameMaker or L\u00D6VE project",
                  path);
        message_fail(host->message, &error);
    } else if (project_remember(&project, &host->system->folders, &error)) {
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
