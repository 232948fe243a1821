#include "export/export.h"
#include "base/ini.h"
#include "cli/cli.h"

// The autosave is named for the preset that it was tuned from, as it is in the window.
static Tuning named_tuning(const Invocation *call) {
    const Tuning *tuning = &call->tuning;
    Preset saved;
    Error ignored; // it has just been read
    return tuning->source.kind == PRESET_AUTOSAVE &&
                   preset_read(tuning->source.path.text, NULL, &saved, &ignored)
               ? tuning_based_on(&call->system->folders, saved.based_on, &tuning->params)
               : *tuning;
}

static bool write_code(Invocation *call, Script *script, Text *code) {
    const char *const *values = call->options.values;
    const char *names[ENGINE_COUNT];
    int engine = 0;
    int part = PART_USUAL;
    for (int i = 0; i < ENGINE_COUNT; i++)
        names[i] = ENGINES[i].name;
    if (!ini_choose(call->operand, names, ENGINE_COUNT, &engine, &call->error))
        return FAIL_AT(&call->error, "export");
    if (!option_choice(&call->options, OPTION_ONLY, &part, &call->error))
        return false;
    if (!values[OPTION_PRESET] && call->options.set_count == 0)
        return FAIL(&call->error,
                    "export needs --preset or --set, so as not to export the wrong numbers; "
                    "--preset autosave is what you last tuned, and --preset post the defaults");
    if (values[OPTION_INPUT] && !values[OPTION_CHECK])
        return FAIL(&call->error, "--input goes with --check");
    char name[PRESET_NAME_SIZE + 16];
    const Tuning named = named_tuning(call);
    FORMAT(name, "%s%s", named.source.name, tuning_is_modified(&named) ? ", changed" : "");
    const Export request = {(Engine)engine,        (ExportPart)part,
                            &call->tuning.params,  name,
                            cli_output_path(call), values[OPTION_CHECK] ? script : NULL};
    return script_parse(script, values[OPTION_INPUT] ? values[OPTION_INPUT] : DEFAULT_CHECK,
                        &call->error) &&
           export_write(code, &request, &call->system->folders, &call->error);
}

Status cli_export(Invocation *call) {
    Script script = {0};
    Text code = {0};
    const char *path = cli_output_path(call);
    Status status = STATUS_BAD_INPUT;
    if (write_code(call, &script, &code) && (!path || export_save(path, &code, &call->error)))
        status = path ? STATUS_DONE : cli_print_text(call, &code);
    script_free(&script);
    text_free(&code);
    return status;
}
