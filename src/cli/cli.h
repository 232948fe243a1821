// The command line. A subcommand is a function here and a row in dispatch.c.
#pragma once

#include "base/error.h"
#include "base/file.h"
#include "level/map.h"
#include "platform/system.h"
#include "platform/window.h"
#include "tuning/tuning.h"

#include <stdint.h>
#include <stdio.h>

typedef enum {
    OPTION_PRESET,
    OPTION_SET,
    OPTION_LEVEL,
    OPTION_SOLID,
    OPTION_AS,
    OPTION_START,
    OPTION_GOAL,
    OPTION_SCREEN,
    OPTION_WAVES,
    OPTION_SEED,
    OPTION_RECORD,
    OPTION_REPLAY,
    OPTION_LOG,
    OPTION_FRAMES,
    OPTION_SCREENSHOT,
    OPTION_SIZE,
    OPTION_FULLSCREEN,
    OPTION_RENDERER,
    OPTION_MUTE,
    OPTION_MAPPINGS,
    OPTION_INPUT,
    OPTION_TICKS,
    OPTION_TOP_TICKS,
    OPTION_STOP_TICKS,
    OPTION_STOP_PX,
    OPTION_TURN_TICKS,
    OPTION_JUMP_HEIGHT_PX,
    OPTION_JUMP_RISE_TICKS,
    OPTION_JUMP_LENGTH_PX,
    OPTION_ONLY,
    OPTION_CHECK,
    OPTION_LIST,
    OPTION_TEST,
    OPTION_SECONDS,
    OPTION_STICK,
    OPTION_DEVICE,
    OPTION_NOTE,
    OPTION_ENEMIES,
    OPTION_AGES,
    OPTION_OUTPUT,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
} Option;

typedef struct {
    const char *name;
    const char *argument; // NULL for a flag; choices are written a|b
    const char *help;
} OptionInfo;

// A bit for each Option.
typedef uint64_t OptionSet;
#define OPTION_BIT(option) ((OptionSet)1 << (option))

extern const OptionInfo OPTIONS[OPTION_COUNT];

typedef struct {
    const char *values[OPTION_COUNT]; // NULL if not given, and "" for a flag that is
    const char **sets;
    int set_count;
    const char **solids, **roles;
    int solid_count, role_count;
    char **words; // what is not an option
    int word_count;
} Options;

// The caller frees the options whatever the result.
bool options_parse(Options *options, int argc, char **argv, Error *error);
void options_free(Options *options);

// Each leaves `value` as it is if the option was not given.
bool option_number(const Options *options, Option option, double min, double max, double *value,
                   Error *error);
bool option_whole(const Options *options, Option option, int min, int max, int *value,
                  Error *error);
bool option_choice(const Options *options, Option option, int *value, Error *error);

typedef enum { STATUS_DONE, STATUS_FAILED, STATUS_BAD_INPUT } Status;

typedef struct {
    System *system;
    FILE *out;
    Options options;
    Tuning tuning; // the defaults, then --preset, then each --set
    const char *operand;
    Error error; // printed unless the status is STATUS_DONE
} Invocation;

// What -o names, or NULL for stdout, which by custom "-" means too.
const char *cli_output_path(const Invocation *call);

// Prints and frees `text`.
Status cli_print_text(Invocation *call, Text *text);

// Likewise, but to the file that -o names if there is one.
Status cli_deliver(Invocation *call, const FileKind *kind, Text *text);

// For a command that prints a preset. Over one, only its values change.
Status cli_deliver_preset(Invocation *call, const PresetOutput *output);

bool cli_window_options(Invocation *call, WindowOptions *window);

// What --level and its options ask for; its `level` is NULL if there is no --level.
LevelRequest cli_level_request(const Options *options);

// Fails if there is no --level, or it is in doubt, or its start has no room. `map` is zeroed, and
// the caller frees it whatever the result.
bool cli_load_level(Invocation *call, Map *map);
// A line of KEY=ROLE,COUNT,NAME,NOTE.
void cli_append_kind(Text *text, const char *key, const Kind *kind, const char *note);

Status cli_window(Invocation *call);
Status cli_params(Invocation *call);
Status cli_presets(Invocation *call);
Status cli_keys(Invocation *call);
Status cli_levels(Invocation *call);
Status cli_level(Invocation *call);
Status cli_reach(Invocation *call);
Status cli_trace_player(Invocation *call);
Status cli_trace_enemy(Invocation *call);
Status cli_feel(Invocation *call);
Status cli_solve(Invocation *call);
Status cli_verify(Invocation *call);
Status cli_pad(Invocation *call);
Status cli_export(Invocation *call);
Status cli_bench_step(Invocation *call);
Status cli_bench_frame(Invocation *call);

// Results go to `out`, and errors to stderr.
Status cli_run(System *system, int argc, char **argv, FILE *out);

typedef struct {
    const char *name;    // one word or two; "" opens the window
    const char *operand; // the one word that must follow, or NULL
    OptionSet options;   // beside COMMON_OPTIONS
    const char *help;
    Status (*run)(Invocation *call);
} Subcommand;

#define COMMON_OPTIONS                                                                             \
    (OPTION_BIT(OPTION_PRESET) | OPTION_BIT(OPTION_SET) | OPTION_BIT(OPTION_HELP) |                \
     OPTION_BIT(OPTION_VERSION))

// Ends with a row of zeros.
extern const Subcommand SUBCOMMANDS[];

// For a word that begins some commands, only those.
void cli_print_help(FILE *out, const char *word);
