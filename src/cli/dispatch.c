// The table of subcommands, and finding the one that a command line asks for.
#include "cli/cli.h"

#include "app/state.h"
#include "base/text.h"
#include "config.h"
#include "formats/value.h"

#include <errno.h>
#include <string.h>

#define O(name) OPTION_BIT(OPTION_##name)
#define LEVEL_OPTIONS (O(LEVEL) | O(SOLID) | O(AS) | O(START) | O(GOAL))

// clang-format off
const Subcommand SUBCOMMANDS[] = {
    {"", NULL, O(SCREEN) | O(SEED) | O(RECORD) | O(REPLAY) | O(LOG) | O(FRAMES) | O(SCREENSHOT) |
         O(SIZE) | O(FULLSCREEN) | O(RENDERER) | O(MUTE) | O(MAPPINGS) | LEVEL_OPTIONS |
         O(WAVES),
     "opens the window, with the autosave unless there is a --preset; a FILE alone opens there", cli_window},
    {"params", NULL, O(OUTPUT), "prints the values in force as a commented preset", cli_params},
    {"presets", NULL, 0, "lists the presets", cli_presets},
    {"keys", NULL, O(OUTPUT), "prints the bindings in force as a keys.ini", cli_keys},
    {"levels", NULL, 0, "lists the built-in levels", cli_levels},
    {"level", NULL, LEVEL_OPTIONS, "prints a level's size and start, and the role of each kind in it", cli_level},
    {"reach", NULL, LEVEL_OPTIONS,
     "prints how many ledges the tuning gets to, and an input that gets to the goal", cli_reach},
    {"trace player", NULL, O(INPUT) | LEVEL_OPTIONS,
     "prints tick,hinput,xspeed,x for an input script", cli_trace_player},
    {"trace enemy", NULL, O(TICKS), "prints tick,x,y for an enemy born at (0, 0)", cli_trace_enemy},
    {"feel", NULL, 0, "prints the ticks and pixels to reach top speed, stop, turn and jump", cli_feel},
    {"solve", NULL, O(OUTPUT) | O(TOP_TICKS) | O(STOP_TICKS) | O(STOP_PX) | O(TURN_TICKS) |
         O(JUMP_HEIGHT_PX) | O(JUMP_RISE_TICKS) | O(JUMP_LENGTH_PX),
     "prints a preset that meets the figures, keeping model and max_speed", cli_solve},
    {"verify", "FILE", 0, "re-runs a replay and checks every tick", cli_verify},
    {"pad", NULL, O(LIST) | O(TEST) | O(SECONDS) | O(STICK) | O(DEVICE) | O(NOTE) | O(MAPPINGS) | O(OUTPUT),
     "shows a pad's live values, or checks it for faults; -o saves a report as HTML", cli_pad},
    {"export", "godot|unity|gml|lua|gdscript|c", O(ONLY) | O(CHECK) | O(INPUT) | O(OUTPUT),
     "prints the tuning as a controller or a module for your engine", cli_export},
    {"bench step", NULL, O(ENEMIES) | O(AGES), "prints ns_per_enemy= for the Lab's tick", cli_bench_step},
    {"bench frame", NULL, O(ENEMIES) | O(SIZE) | O(RENDERER) | O(SCREENSHOT),
     "prints ms_per_frame= for the Lab's frame; needs a display", cli_bench_frame},
    {0},
};
// clang-format on

static void print_options(FILE *out, OptionSet options) {
    for (int i = 0; i < OPTION_COUNT; i++) {
        char form[64];
        FORMAT(form, "%s--%s %s", i == OPTION_OUTPUT ? "-o, " : "", OPTIONS[i].name,
               OPTIONS[i].argument ? OPTIONS[i].argument : "");
        if (options >> i & 1)
            fprintf(out, "    %-29s %s\n", form, OPTIONS[i].help);
    }
}

// An option that has been `explained` for an earlier command is only named.
static void print_usage(FILE *out, const Subcommand *command, OptionSet *explained) {
    fprintf(out, "sinerun%s%s%s%s: %s\n", *command->name ? " " : "", command->name,
            command->operand ? " " : "", command->operand ? command->operand : "", command->help);
    print_options(out, command->options & ~*explained);
    const OptionSet repeated = command->options & *explained;
    const char *before = "   ";
    for (int i = 0; i < OPTION_COUNT; i++)
        if (repeated >> i & 1) {
            fprintf(out, "%s --%s", before, OPTIONS[i].name);
            before = ",";
        }
    fputs(repeated ? " as above\n" : "", out);
    *explained |= command->options;
}

void cli_print_help(FILE *out, const char *word) {
    bool narrowed = false;
    OptionSet explained = 0;
    for (const Subcommand *command = SUBCOMMANDS; command->name; command++)
        narrowed |= *word && strncmp(command->name, word, strlen(word)) == 0;
    fputs(
        "Sine-shaped movement and sinusoid enemies: a game, a tuning lab and a gamepad tester.\n\n",
        out);
    for (const Subcommand *command = SUBCOMMANDS; command->name; command++)
        if (!narrowed || strncmp(command->name, word, strlen(word)) == 0)
            print_usage(out, command, &explained);
    fputs("\nEvery form takes:\n", out);
    print_options(out, COMMON_OPTIONS);
    fputs("\nExit status: 0 done; 1 a failed check, no solution or no pad; 2 bad usage or input.\n",
          out);
}

static bool looks_like_a_file(const char *word) {
    const bool is_path = strchr(word, '.') || os_file_name(word) != word;
    // A look into a pipe would empty it.
    return is_path && (os_is_file(word) || os_is_folder(word) || !os_version(word));
}

// A game's folder may be named bare, as long as no command has that name.
static bool is_for_window(const char *word) {
    for (const Subcommand *command = SUBCOMMANDS; command->name; command++)
        if (strcspn(command->name, " ") == strlen(word) &&
            strncmp(command->name, word, strlen(word)) == 0)
            return false;
    return looks_like_a_file(word) || os_is_folder(word);
}

static Option option_for_file(const char *path) {
    static const Option TAKES[] = {[DROP_REPLAY] = OPTION_REPLAY,
                                   [DROP_MAP] = OPTION_LEVEL,
                                   [DROP_WAVES] = OPTION_WAVES,
                                   [DROP_MAPPINGS] = OPTION_MAPPINGS,
                                   [DROP_PRESET] = OPTION_PRESET};
    return TAKES[drop_kind(path)];
}

// Files with no command, as when they are dragged onto the program, are for the window.
static bool take_files(Options *options, Error *error) {
    for (int i = 0; i < options->word_count; i++)
        if (!is_for_window(options->words[i]))
            return true;
    for (int i = 0; i < options->word_count; i++) {
        const char *path = options->words[i];
        const Option option = option_for_file(path);
        if (options->values[option])
            return FAIL(error, "%s would be a second --%s", path, OPTIONS[option].name);
        options->values[option] = path;
    }
    options->word_count = 0;
    return true;
}

static bool refuse_word(const char *word, const Subcommand *command, Error *error) {
    if (looks_like_a_file(word) && (command->options | COMMON_OPTIONS) >> option_for_file(word) & 1)
        return FAIL(error, "unexpected '%s' for %s; did you mean --%s %s?", word, command->name,
                    OPTIONS[option_for_file(word)].name, word);
    return FAIL(error, "unexpected '%s' for %s", word, command->name);
}

static const Subcommand *find_command(Invocation *call) {
    const Options *options = &call->options;
    const char *first = options->word_count > 0 ? options->words[0] : "";
    char both[128];
    FORMAT(both, "%s%s%s", first, options->word_count > 1 ? " " : "",
           options->word_count > 1 ? options->words[1] : "");
    Spelling one_word = {.typed = first, .listing = "--help"};
    Spelling two_words = {.typed = both, .listing = "--help"};
    for (const Subcommand *command = SUBCOMMANDS; command->name; command++) {
        if (strcmp(command->name, strchr(command->name, ' ') ? both : first) == 0)
            return command;
        if (strncmp(command->name, first, strlen(first)) == 0 &&
            command->name[strlen(first)] == ' ') {
            if (strcmp(command[1].name, both) == 0)
                return command + 1;
            error_set(&call->error, "expected '%s' or '%s'", command->name, command[1].name);
            return NULL;
        }
        if (*command->name)
            spelling_offer(strchr(command->name, ' ') ? &two_words : &one_word, command->name);
    }
    spelling_explain(two_words.distance < one_word.distance ? &two_words : &one_word, "command",
                     &call->error);
    return NULL;
}

static bool check_usage(Invocation *call, const Subcommand *command) {
    const Options *options = &call->options;
    const char *who = *command->name ? command->name : "the window";
    const int name_words = !*command->name ? 0 : strchr(command->name, ' ') ? 2 : 1;
    const int wanted = name_words + (command->operand != NULL);
    if (options->word_count < wanted)
        return FAIL(&call->error, "%s needs %s", who, command->operand);
    if (options->word_count > wanted)
        return refuse_word(options->words[wanted], command, &call->error);
    call->operand = command->operand ? options->words[name_words] : NULL;
    for (int i = 0; i < OPTION_COUNT; i++)
        if (options->values[i] && !((command->options | COMMON_OPTIONS) >> i & 1))
            return FAIL(&call->error, "--%s does not apply to %s", OPTIONS[i].name, who);
    return true;
}

// A command that writes over a preset changes that preset, unless it is given another.
static const char *starting_preset(const Invocation *call, const Subcommand *command, Path *path) {
    const char *const *values = call->options.values;
    const bool writes_preset = command->run == cli_params || command->run == cli_solve;
    Preset preset;
    Error ignored; // writing there will tell
    if (values[OPTION_PRESET] || !writes_preset || !values[OPTION_OUTPUT] ||
        !os_is_file(values[OPTION_OUTPUT]) ||
        !preset_read(values[OPTION_OUTPUT], NULL, &preset, &ignored))
        return values[OPTION_PRESET];
    *path =
        path_in(path_folder(values[OPTION_OUTPUT]).text, "%s", os_file_name(values[OPTION_OUTPUT]));
    return path->text;
}

static Status dispatch(Invocation *call) {
    const Options *options = &call->options;
    if (options->values[OPTION_HELP]) {
        cli_print_help(call->out, options->word_count > 0 ? options->words[0] : "");
        return STATUS_DONE;
    }
    if (options->values[OPTION_VERSION]) {
        fputs("sinerun " SINERUN_VERSION "\n", call->out);
        return STATUS_DONE;
    }
    if (!take_files(&call->options, &call->error))
        return STATUS_BAD_INPUT;
    const Subcommand *command = find_command(call);
    if (!command || !check_usage(call, command))
        return STATUS_BAD_INPUT;
    // The window applies these itself, over the autosave.
    Path output;
    const Overrides overrides = {starting_preset(call, command, &output), options->sets,
                                 options->set_count};
    call->tuning = tuning_default(&call->system->folders);
    if (command->run != cli_window &&
        !tuning_override(&call->tuning, &overrides, &call->system->folders, &call->error))
        return STATUS_BAD_INPUT;
    return command->run(call);
}

Status cli_run(System *system, int argc, char **argv, FILE *out) {
    Invocation call = {.system = system, .out = out};
    Status status =
        options_parse(&call.options, argc, argv, &call.error) ? dispatch(&call) : STATUS_BAD_INPUT;
    if (fflush(out) != 0 || ferror(out)) {
        error_set(&call.error, "cannot write the output: %s", strerror(errno));
        status = STATUS_BAD_INPUT;
    }
    if (status != STATUS_DONE)
        system_report_failure(system, &call.error);
    options_free(&call.options);
    return status;
}
