// The command line's options: one table, from which parsing, checking and --help all come.
#include "cli/cli.h"

#include "base/ini.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

const OptionInfo OPTIONS[OPTION_COUNT] = {
    [OPTION_PRESET] = {"preset", "NAME|FILE", "start from a preset, or from `autosave`"},
    [OPTION_SET] = {"set", "KEY=VALUE",
                    "then set a value, such as jump.speed=400px/s; may be repeated"},
    [OPTION_LEVEL] = {"level", "NAME|FILE|FOLDER",
                      "a built-in level; a Tiled, Godot, LDtk or GameMaker one; or a project"},
    [OPTION_SOLID] = {"solid", "KIND", "this is solid, and nothing else is; may be repeated"},
    [OPTION_AS] = {"as", "KIND=ROLE", "give a kind a role, such as Spikes=hazard; may be repeated"},
    [OPTION_START] = {"start", "X,Y", "where the feet start, in the level's px"},
    [OPTION_GOAL] = {"goal", "X,Y", "a point to touch, in place of the level's goal"},
    [OPTION_SCREEN] = {"screen", "play|lab|pad", "go straight into a screen"},
    [OPTION_WAVES] = {"waves", "FILE", "play the Arena with your own waves"},
    [OPTION_SEED] = {"seed", "N", "the same waves and runes on every run"},
    [OPTION_RECORD] = {"record", "FILE", "on quitting, save the latest run as a replay"},
    [OPTION_REPLAY] = {"replay", "FILE", "watch a replay"},
    [OPTION_LOG] = {"log", "FILE", "write a row of `trace player` for each live tick"},
    [OPTION_FRAMES] = {"frames", "N", "quit after N frames"},
    [OPTION_SCREENSHOT] = {"screenshot", "FILE.png", "save the last frame"},
    [OPTION_SIZE] = {"size", "WxH", "the window's exact size; otherwise as you left it"},
    [OPTION_FULLSCREEN] = {"fullscreen", NULL, "fill the display"},
    [OPTION_RENDERER] = {"renderer", "auto|gpu|software", "auto takes the GPU if there is one"},
    [OPTION_MUTE] = {"mute", NULL, "start without sound"},
    [OPTION_MAPPINGS] = {"mappings", "FILE", "load pad mappings from a gamecontrollerdb.txt"},
    [OPTION_INPUT] = {"input", "SCRIPT",
                      "such as '1*30,0*10': hinput[:vinput][j]*ticks; j holds jump"},
    [OPTION_TICKS] = {"ticks", "N", "the length of the trace"},
    [OPTION_TOP_TICKS] = {"top-ticks", "N", "ticks from rest to top speed"},
    [OPTION_STOP_TICKS] = {"stop-ticks", "N", "ticks from top speed to rest"},
    [OPTION_STOP_PX] = {"stop-px", "X", "pixels from top speed to rest"},
    [OPTION_TURN_TICKS] = {"turn-ticks", "N", "ticks to turn round from top speed"},
    [OPTION_JUMP_HEIGHT_PX] = {"jump-height-px", "X", "pixels that a held jump rises"},
    [OPTION_JUMP_RISE_TICKS] = {"jump-rise-ticks", "N", "ticks to the top of a held jump"},
    [OPTION_JUMP_LENGTH_PX] = {"jump-length-px", "X", "pixels that it covers at top speed"},
    [OPTION_ONLY] = {"only", "run|player|mover|enemy",
                     "one part; godot and unity default to player"},
    [OPTION_CHECK] = {"check", NULL, "print a whole program that checks the code in its engine"},
    [OPTION_LIST] = {"list", NULL, "list the connected devices"},
    [OPTION_TEST] = {"test", "rest|sweep|flick|slow|triggers|buttons|motors|all",
                     "run a guided test, or the whole check-up"},
    [OPTION_SECONDS] = {"seconds", "N", "how long to measure, or to show live values"},
    [OPTION_STICK] = {"stick", "left|right", "the stick to test"},
    [OPTION_DEVICE] = {"device", "N", "the device to use, by its number in --list"},
    [OPTION_NOTE] = {"note", "TEXT", "a line about the job, for the report"},
    [OPTION_ENEMIES] = {"enemies", "N", "the size of the swarm"},
    [OPTION_AGES] = {"ages", "N", "spread the swarm's births over this many ticks"},
    [OPTION_OUTPUT] = {"output", "FILE", "write there, whole or not at all; it may be the input"},
    [OPTION_HELP] = {"help", NULL, "print this"},
    [OPTION_VERSION] = {"version", NULL, "print the version"},
};

// getopt_long gives these for long options; lower codes are single letters.
enum { FIRST_CODE = 256 };

static Option option_for(int code) {
    if (code == 'h')
        return OPTION_HELP;
    return code == 'o' ? OPTION_OUTPUT : (Option)(code - FIRST_CODE);
}

static bool explain(int code, const char *typed, Error *error) {
    if (optopt >= FIRST_CODE || optopt == 'o') {
        const OptionInfo *option = &OPTIONS[option_for(optopt)];
        return code == ':' ? FAIL(error, "--%s needs a value: %s", option->name, option->argument)
                           : FAIL(error, "--%s takes no value", option->name);
    }
    if (optopt)
        return FAIL(error, "unknown option '-%c'; see sinerun --help", optopt);
    char name[80];
    FORMAT(name, "%.*s", (int)strcspn(typed, "="), typed);
    char names[OPTION_COUNT][32];
    Spelling spelling = {.typed = name, .listing = "--help"};
    for (int i = 0; i < OPTION_COUNT; i++) {
        FORMAT(names[i], "--%s", OPTIONS[i].name);
        spelling_offer(&spelling, names[i]);
    }
    spelling_explain(&spelling, "option", error);
    return false;
}

bool options_parse(Options *options, int argc, char **argv, Error *error) {
    struct option table[OPTION_COUNT + 1] = {{0}};
    for (int i = 0; i < OPTION_COUNT; i++)
        table[i] =
            (struct option){OPTIONS[i].name, OPTIONS[i].argument ? required_argument : no_argument,
                            NULL, FIRST_CODE + i};
    *options = (Options){.sets = memory_zeroed((size_t)argc * sizeof(char *)),
                         .solids = memory_zeroed((size_t)argc * sizeof(char *)),
                         .roles = memory_zeroed((size_t)argc * sizeof(char *)),
                         .words = memory_zeroed((size_t)argc * sizeof(char *))};
    optind = 0; // starts afresh
    for (int code; (code = getopt_long(argc, argv, "-:ho:", table, NULL)) != -1;) {
        const Option option = option_for(code);
        if (code == 1)
            options->words[options->word_count++] = optarg;
        else if (code == '?' || code == ':')
            return explain(code, argv[optind - 1], error);
        else if (option == OPTION_SET)
            options->sets[options->set_count++] = optarg;
        else if (option == OPTION_AS)
            options->values[option] = options->roles[options->role_count++] = optarg;
        else if (option == OPTION_SOLID)
            options->values[option] = options->solids[options->solid_count++] = optarg;
        else if (options->values[option] && OPTIONS[option].argument)
            return FAIL(error, "--%s is given twice", OPTIONS[option].name);
        else
            options->values[option] = optarg ? optarg : "";
    }
    while (optind < argc) // what follows "--"
        options->words[options->word_count++] = argv[optind++];
    return true;
}

void options_free(Options *options) {
    free(options->sets);
    free(options->solids);
    free(options->roles);
    free(options->words);
}

bool option_number(const Options *options, Option option, double min, double max, double *value,
                   Error *error) {
    const char *text = options->values[option];
    return !text || number_parse_in(text, min, max, value, error) ||
           FAIL_AT(error, "--%s", OPTIONS[option].name);
}

bool option_whole(const Options *options, Option option, int min, int max, int *value,
                  Error *error) {
    double number = *value;
    if (options->values[option] &&
        !number_parse_whole(options->values[option], min, max, &number, error))
        return FAIL_AT(error, "--%s", OPTIONS[option].name);
    *value = (int)number;
    return true;
}

// Sets `index` to the place of `text` in a list written a|b|c.
static bool choose_word(const char *text, const char *list, int *index, Error *error) {
    enum { MOST = 8 };
    char copy[128];
    const char *names[MOST] = {copy};
    int count = 1;
    FORMAT(copy, "%s", list);
    for (char *bar = copy; count < MOST && (bar = strchr(bar, '|'));) {
        *bar++ = '\0';
        names[count++] = bar;
    }
    return ini_choose(text, names, count, index, error);
}

bool option_choice(const Options *options, Option option, int *value, Error *error) {
    const char *text = options->values[option];
    return !text || choose_word(text, OPTIONS[option].argument, value, error) ||
           FAIL_AT(error, "--%s", OPTIONS[option].name);
}
