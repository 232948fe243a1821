#include "cli/cli.h"

#undef main // which SDL's flags rename on Windows

int main(int argc, char **argv) {
    System system = system_find();
    const ConsoleState console = os_open_console();
    const Status status = cli_run(&system, argc, argv, stdout);
    os_close_console(console);
    // No SDL_Quit(): each subsystem is closed by its owner, and it would hang on a lost display.
    return (int)status;
}
