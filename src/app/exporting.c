#include "app/exporting.h"

#include "export/project.h"
#include "export/seal.h"
#include "platform/clipboard.h"

static const struct {
    ExportPart part;
    const char *label;
} PARTS[] = {{PART_USUAL, "the usual"},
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

static void add_setting(Menu *menu, Action action, const char *label, const char *value) {
    MenuItem *item = menu_add(menu, action, 0, "%s", label);
    FORMAT(item->note, "%s", value);
    item->stays = true;
}

void exporting_fill_menu(const Exporting *exporting, Menu *menu) {
    FORMAT(menu->title, "Export as code");
    FORMAT(menu->footer, "%s", DELIVERIES[exporting->delivery].help);
    for (int i = 0; i < ENGINE_COUNT; i++)
        FORMAT(menu_add(menu, ACTION_EXPORT_FOR, i, "%s", ENGINES[i].title)->note, "%s",
               ENGINES[i].files[PARTS[exporting->part].part]);
    add_setting(menu, ACTION_EXPORT_PART, "Which part", PARTS[exporting->part].label);
    add_setting(menu, ACTION_EXPORT_DELIVERY, "What to do", DELIVERIES[exporting->delivery].label);
    menu_add_action(menu, ACTION_WRITE_PROJECT);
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
static bool save_code(const Text *code, const Export *request, const Host *host, Error *error) {
    const EngineInfo *engine = &ENGINES[request->engine];
    char preset[PRESET_NAME_SIZE];
    FORMAT(preset, "%.*s", (int)strcspn(request->preset_name, "*"), request->preset_name);
    file_make_plain(preset);
    char name[PRESET_NAME_SIZE + 16];
    FORMAT(name, "%s-%s/", preset, engine->name);
    Path folder;
    if (!path_for_saving(&host->system->folders, "exports/", name, &folder, error))
        return false;
    os_make_folder(folder.text);
    const Path path =
        path_in(folder.text, "%s%s", request->check ? "check_" : "", engine->files[request->part]);
    message_say(host->message, "Saved %s", path.text);
    return seal_replace_file(path.text, code, error);
}

static bool export_for(Engine engine, const Exporting *exporting, const Host *host, Error *error) {
    const TuningName name = editor_name(host->editor);
    Script script = {0};
    Text code = {0};
    const SrParams params = editor_portable_params(host->editor);
    const Export request = {engine, PARTS[exporting->part].part, &params, name.text,
                            exporting->delivery == DELIVER_CHECK ? &script : NULL};
    const bool done =
        script_parse(&script, DEFAULT_CHECK, error) &&
        export_write(&code, &request, &host->system->folders, error) &&
        (exporting->delivery == DELIVER_COPY ? copy_code(&code, &request, host->message, error)
                                             : save_code(&code, &request, host, error));
    script_free(&script);
    text_free(&code);
    return done;
}

static bool write_to_project(const Host *host, Error *error) {
    const Folders *folders = &host->system->folders;
    Project project;
    Text written = {0};
    const SrParams params = editor_portable_params(host->editor);
    const bool done =
        project_recall(&project, folders, error) &&
        project_write(&project, &params, editor_name(host->editor).text, folders, &written, error);
    if (done)
        message_say(host->message, "Wrote %s in %s", written.data, project.folder.text);
    else if (written.length > 0)
        error_prefix(error, "wrote only %s", written.data);
    text_free(&written);
    return done;
}

bool exporting_act(Exporting *exporting, const Host *host, Command command) {
    Error error;
    bool done = true;
    switch (command.action) {
    case ACTION_EXPORT_PART: exporting->part = (exporting->part + 1) % COUNT_OF(PARTS); break;
    case ACTION_EXPORT_DELIVERY:
        exporting->delivery = (exporting->delivery + 1) % DELIVERY_COUNT;
        break;
    case ACTION_EXPORT_FOR:
        done = export_for((Engine)command.argument, exporting, host, &error);
        break;
    case ACTION_WRITE_PROJECT: done = write_to_project(host, &error); break;
    default: return false;
    }
    if (!done)
        message_fail(host->message, &error);
    return true;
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
        message_say(host->message, "%s now writes the %s export to %s",
                    key ? control_label(key, NULL).text : "The export page",
                    ENGINES[project.engine].title, project.folder.text);
    } else {
        message_fail(host->message, &error);
    }
    return true;
}
