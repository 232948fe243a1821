// The commands that only print what is there: params, presets and keys.
#include "cli/cli.h"
#include "input/bindings.h"

Status cli_params(Invocation *call) {
    return cli_deliver_preset(call,
                              &(PresetOutput){.params = &call->tuning.params, .with_stick = true});
}

Status cli_presets(Invocation *call) {
    PresetList list = {0};
    preset_list_scan(&list, &call->system->folders);
    for (const PresetRef *ref = list.presets; ref < list.presets + list.count; ref++) {
        char description[160];
        preset_describe(ref, description, sizeof description);
        fprintf(call->out, "%-17s %s%s\n", ref->name,
                ref->kind == PRESET_BUILT_IN ? "" : "(yours) ", description);
    }
    preset_list_free(&list);
    return STATUS_DONE;
}

Status cli_keys(Invocation *call) {
    const char *path = call->options.values[OPTION_OUTPUT];
    Bindings bindings;
    Text text = {0};
    Error ignored; // writing there will tell
    if (!bindings_load(&bindings, &call->system->folders, &call->error))
        return STATUS_BAD_INPUT;
    if (path && os_is_file(path))
        file_read(path, 1, &text, &ignored);
    bindings_write(&text, &bindings);
    return cli_deliver(call, &(FileKind){"a file of keys", bindings_are_in}, &text);
}
