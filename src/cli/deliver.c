// Where a command's result goes: to stdout, or to the file that -o names.
#include "cli/cli.h"

Status cli_print_text(Invocation *call, Text *text) {
    fwrite(text->data, 1, text->length, call->out);
    text_free(text);
    return STATUS_DONE;
}

const char *cli_output_path(const Invocation *call) {
    const char *path = call->options.values[OPTION_OUTPUT];
    return path && strcmp(path, "-") != 0 ? path : NULL;
}

Status cli_deliver(Invocation *call, const FileKind *kind, Text *text) {
    const char *path = cli_output_path(call);
    if (!path)
        return cli_print_text(call, text);
    const bool written = output_write(path, kind, text, &call->error);
    text_free(text);
    return written ? STATUS_DONE : STATUS_BAD_INPUT;
}

static bool is_preset(const Text *text) {
    Preset preset;
    Error ignored;
    return preset_parse("", text, NULL, &preset, &ignored);
}

Status cli_deliver_preset(Invocation *call, const PresetOutput *output) {
    static const FileKind PRESET_FILE = {"a preset", is_preset};
    const char *path = cli_output_path(call);
    PresetOutput placed = *output;
    placed.destination = path && os_is_file(path) ? path : NULL;
    Text text = {0};
    if ((!path || output_check(path, &PRESET_FILE, &call->error)) &&
        preset_compose(&text, &placed, &call->error))
        return cli_deliver(call, &PRESET_FILE, &text);
    text_free(&text);
    return STATUS_BAD_INPUT;
}
