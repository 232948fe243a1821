// Prints the manual's generated pages from the code's own tables: reference markdown|man
#include "cli/cli.h"
#include "formats/value.h"
#include "input/bindings.h"

#include <string.h>

static void print_params(void) {
    puts("## Parameters\n\nA step is one press of a hotkey; wide ranges step by the value's second "
         "digit when that is more.\n\n"
         "| Key | Default | Range | Step | Meaning |\n|---|---|---|---|---|");
    const SrParams defaults = sr_params_default();
    for (const SrParam *param = sr_params_begin(); param != sr_params_end(); param++) {
        char range[128];
        Number value = value_text(param, sr_param_get(&defaults, param));
        if (param->read)
            FORMAT(value.text, "%.3f", sr_param_get(&defaults, param));
        value_describe_range(param, range, sizeof range);
        printf("| `%s` | %s | %s | %s | %s |\n", param->key, value.text, range,
               param->choices ? "" : number_exact(param->step).text, param->help);
    }
}

static void print_controls(const Control controls[BINDINGS_EACH]) {
    for (int slot = 0; slot < BINDINGS_EACH && controls[slot]; slot++)
        printf("%s `%s`", slot ? "," : "", control_name(controls[slot]));
    printf(" |");
}

static void print_actions(void) {
    puts("\n## Controls\n\nKeys are named by their place on a US keyboard, and buttons by their "
         "place on an Xbox pad. The left\n"
         "stick moves. Whatever has no button is in the menu.\n\n"
         "| Does | Keys | Pad | Name in keys.ini |\n|---|---|---|---|");
    for (const ActionInfo *action = ACTIONS + 1; action < ACTIONS + BOUND_ACTIONS; action++) {
        const bool is_first = action == ACTIONS + 1 || strcmp(action->group, action[-1].group) != 0;
        printf(is_first ? "| **%s:** " : "| ", action->group);
        printf("%s |", action->help);
        print_controls(action->defaults[DEVICE_KEYS]);
        print_controls(action->defaults[DEVICE_PAD]);
        printf(" `%s` |\n", action->name);
    }
}

static void print_man_options(OptionSet options) {
    for (int i = 0; i < OPTION_COUNT; i++)
        if (options >> i & 1)
            printf(".TP\n\\fB\\-\\-%s\\fR \\fI%s\\fR\n%s\n", OPTIONS[i].name,
                   OPTIONS[i].argument ? OPTIONS[i].argument : "", OPTIONS[i].help);
}

static void print_man(void) {
    puts(".\\\" Written by scripts/update-docs.\n.TH SINERUN 6\n.SH NAME\n"
         "sinerun \\- a game of sine-shaped movement, a lab to tune it, and a gamepad tester\n"
         ".SH SYNOPSIS\n.B sinerun\n[\\fICOMMAND\\fR] [\\fIOPTION\\fR]...\n.SH DESCRIPTION\n"
         "With no command, opens the window. Arrows move, Space jumps, I and K select a value, J "
         "and L\n"
         "change it, Tab changes screen, and F1 lists every key.\n.PP\nEvery form takes:");
    print_man_options(COMMON_OPTIONS);
    puts(".SH COMMANDS");
    for (const Subcommand *command = SUBCOMMANDS; command->name; command++) {
        printf(".SS sinerun %s %s\n%s\n", command->name, command->operand ? command->operand : "",
               command->help);
        print_man_options(command->options);
    }
    puts(".SH EXIT STATUS\n0 done; 1 a failed check, no solution or no pad; 2 bad usage or "
         "input.\n.SH FILES\n"
         "Presets, the autosave, scores, replays and keys.ini are in\n.IR $XDG_DATA_HOME/sinerun "
         ",\nby default\n.IR ~/.local/share/sinerun .");
}

int main(int argc, char **argv) {
    if (argc > 1 && strcmp(argv[1], "man") == 0) {
        print_man();
        return 0;
    }
    puts("# Reference\n\n`scripts/update-docs` writes this page from the tables in the code.\n");
    print_params();
    print_actions();
    puts("\n## Commands\n\n```text");
    cli_print_help(stdout, "");
    puts("```");
    return 0;
}
