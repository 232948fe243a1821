// The command line. Each command has a file of its own, and a row in cli.c.
#pragma once

#include "cli/options.h"
#include "io/tuning.h"
#include "platform/system.h"
#include "platform/window.h"

#include <stdio.h>

typedef enum { STATUS_DONE, STATUS_FAILED, STATUS_BAD_INPUT } Status;

typedef struct {
    System *system;
    FILE *out;
    Options options;
    Version tuning; // the defaults, then --preset, then each --set
    const char *operand;
    Error error; // printed unless the status is STATUS_DONE
} Call;

// Results go to `out`, and errors to stderr.
Status cli_run(System *system, int argc, char **argv, FILE *out);

typedef struct {
    const char *name;    // one word or two; "" opens the window
    const char *operand; // the one word that must follow, or NULL
    uint32_t options;    // a bit for each Option that it takes, beside --preset and --set
    const char *help;
    Status (*run)(Call *call);
} CliCommand;

enum {
    COMMON_OPTIONS = 1 << OPTION_PRESET | 1 << OPTION_SET | 1 << OPTION_HELP | 1 << OPTION_VERSION
};

// Ends with a row of zeros.
extern const CliCommand COMMANDS[];

// For a word that begins some commands, only those.
void cli_print_help(FILE *out, const char *word);
Status cli_print_text(Call *call, Text *text);
bool cli_window_options(Call *call, WindowOptions *window);

Status run_window(Call *call);
Status run_params(Call *call);
Status run_presets(Call *call);
Status run_keys(Call *call);
Status run_trace_player(Call *call);
Status run_trace_enemy(Call *call);
Status run_feel(Call *call);
Status run_solve(Call *call);
Status run_verify(Call *call);
Status run_pad(Call *call);
Status run_export(Call *call);
Status run_bench_step(Call *call);
Status run_bench_frame(Call *call);
