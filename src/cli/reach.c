#include "sim/reach.h"
#include "base/number.h"
#include "cli/cli.h"

static bool is_same(SrInput a, SrInput b) {
    return a.h == b.h && a.v == b.v && a.jump == b.jump;
}

// As `trace player --input` reads it.
static void print_script(FILE *out, const Proof *proof) {
    for (int tick = 0; tick < proof->ticks;) {
        const int first = tick;
        const SrInput input = proof->inputs[first];
        while (tick < proof->ticks && is_same(proof->inputs[tick], input))
            tick++;
        fprintf(out, "%s%s", first > 0 ? "," : "", number_exact(input.h + 0.0).text);
        if (input.v != 0)
            fprintf(out, ":%s", number_exact(input.v).text);
        fprintf(out, "%s*%d", input.jump ? "j" : "", tick - first);
    }
}

// What could make either answer wrong in the game itself.
static void print_doubts(FILE *out, const Map *map, const Reach *reach) {
    Text text = {0};
    text_append(&text, "", 0);
    for (const Kind *it = map->kinds; it < map->kinds + map->kind_count; it++)
        if (it->left_out && it->count > 0)
            cli_append_kind(&text, "doubt", it, it->left_out);
    if (reach->ran_out)
        text_printf(&text, "doubt=the search ran out of work; more may be in reach\n");
    fputs(text.data, out);
    text_free(&text);
}

// The answer comes last, where scripts have always found it.
static Status report(Invocation *call, const Map *map, const Reach *reach) {
    fprintf(call->out, "ledges=%d\nreached=%d\n", reach->ledges.count, reach->reached);
    print_doubts(call->out, map, reach);
    if (reach->level->goal_count == 0)
        return STATUS_DONE;
    Proof proof = {0};
    if (!reach_proof(reach, REACH_GOAL, &proof)) {
        fputs("goal=not_found\n", call->out);
        error_set(&call->error, "no way found to the goal");
        return STATUS_FAILED;
    }
    fputs("goal=reached\ninput=", call->out);
    print_script(call->out, &proof);
    fputs("\n", call->out);
    proof_free(&proof);
    return STATUS_DONE;
}

Status cli_reach(Invocation *call) {
    Map map = {0};
    Reach reach = {0};
    Status status = STATUS_BAD_INPUT;
    if (cli_load_level(call, &map)) {
        reach_start(&reach, &map.level, &call->tuning.params);
        reach_finish(&reach);
        status = report(call, &map, &reach);
    }
    reach_free(&reach);
    map_free(&map);
    return status;
}
