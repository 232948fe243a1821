#include "cli/cli.h"

int main(int argc, char **argv) {
    System system = system_find();
    const Status status = cli_run(&system, argc, argv, stdout);
    SDL_Quit();
    return (int)status;
}
