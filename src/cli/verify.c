#include "cli/cli.h"
#include "formats/replay_file.h"

#include <inttypes.h>

static Status verify(Invocation *call, const Replay *replay) {
    World world = {0};
    const int differs = replay_verify(replay, &world);
    if (differs) {
        fprintf(call->out, "differs_at_tick=%d\n", differs);
        error_set(&call->error, "%s: the re-run first differs from the recording at tick %d",
                  call->operand, differs);
    } else if (replay->mode == MODE_CASTLE) {
        fprintf(call->out, "ticks=%d\nhits=%d\ntries=%d\nrunes=%d\n", world.tick, world.health.hits,
                world.castle.tries, world.castle.claims);
        if (world.castle.state == CASTLE_FINISHED)
            fprintf(call->out, "result_ticks=%d\n", castle_result(&world.castle, world.level));
    } else {
        fprintf(call->out, "ticks=%d\nscore=%" PRId64 "\nhits=%d\n", world.tick, world.arena.score,
                world.health.hits);
    }
    world_free(&world);
    return differs ? STATUS_FAILED : STATUS_DONE;
}

Status cli_verify(Invocation *call) {
    Replay replay = {0};
    const Status status = replay_load(&replay, call->operand, &call->error) ? verify(call, &replay)
                                                                            : STATUS_BAD_INPUT;
    replay_free(&replay);
    return status;
}
