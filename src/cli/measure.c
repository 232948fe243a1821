// The commands that run the model with no window: feel, solve, trace and verify.

#include "cli/cli.h"
#include "formats/replay_file.h"
#include "formats/script.h"
#include "formats/value.h"
#include "motion/scalar.h"
#include "tuning/feel.h"
#include "tuning/solver.h"

#include <sinerun/enemy.h>

#include <inttypes.h>
#include <math.h>

static void print_figures(FILE *out, const Feel *feel, bool of_jump) {
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++)
        if (figure_is_of_jump(figure) == of_jump)
            fprintf(out, "%s=%s\n", figure_key(figure),
                    figure_text(figure, feel->figures[figure]).text);
}

Status cli_feel(Invocation *call) {
    const SrParams *params = &call->tuning.params;
    const Feel feel = feel_measure(params);
    print_figures(call->out, &feel, false);
    fprintf(call->out, "height_px=%.3f\nperiod_ticks=%.3f\n", sr_enemy_height(&params->enemy),
            sr_enemy_period(&params->enemy));
    print_figures(call->out, &feel, true);
    return STATUS_DONE;
}

static const struct {
    Option option;
    Figure figure;
} TARGETS[] = {
    {OPTION_TOP_TICKS, TOP_TICKS},
    {OPTION_STOP_TICKS, STOP_TICKS},
    {OPTION_STOP_PX, STOP_PX},
    {OPTION_TURN_TICKS, TURN_TICKS},
    {OPTION_JUMP_HEIGHT_PX, JUMP_HEIGHT_PX},
    {OPTION_JUMP_RISE_TICKS, JUMP_RISE_TICKS},
    {OPTION_JUMP_LENGTH_PX, JUMP_LENGTH_PX},
};

static bool read_target(Invocation *call, FeelTarget *target) {
    bool any = false;
    for (int i = 0; i < COUNT_OF(TARGETS); i++) {
        const char *text = call->options.values[TARGETS[i].option];
        if (!text)
            continue;
        char name[32];
        FORMAT(name, "--%s", OPTIONS[TARGETS[i].option].name);
        SrParam request = *figure_request(TARGETS[i].figure);
        request.key = name;
        double value = 0;
        if (!value_read(&request, text, value_units(&call->tuning.params), &value, &call->error))
            return false;
        target_want(target, TARGETS[i].figure, value);
        any = true;
    }
    return any || FAIL(&call->error,
                       "solve needs one or more of --top-ticks, --stop-ticks, --stop-px, "
                       "--turn-ticks, --jump-height-px, --jump-rise-ticks and --jump-length-px");
}

// The figures reached, as the options that would ask for them.
static void write_options(Text *out, const FeelTarget *target, const Feel *feel) {
    for (int i = 0; i < COUNT_OF(TARGETS); i++) {
        const Figure figure = TARGETS[i].figure;
        if (target->wanted[figure])
            text_printf(out, " --%s %s", OPTIONS[TARGETS[i].option].name,
                        figure_text(figure, feel->figures[figure]).text);
    }
}

static Status refuse(Invocation *call, const FeelTarget *target, const Solution *nearest) {
    Text text = {0};
    text_printf(&text, "no solution with this model and max_speed; the nearest reachable is");
    write_options(&text, target, &nearest->feel);
    const double length = nearest->feel.figures[JUMP_LENGTH_PX];
    const double stride = nearest->params.player.max_speed;
    if (!target_accepts(target, JUMP_LENGTH_PX, length) &&
        fabs(length - target->values[JUMP_LENGTH_PX]) < stride)
        text_printf(&text, " (a jump covers a whole number of ticks, of %g px each)", stride);
    error_set(&call->error, "%s", text.data);
    text_free(&text);
    return STATUS_FAILED;
}

Status cli_solve(Invocation *call) {
    FeelTarget target = {0};
    if (!read_target(call, &target))
        return STATUS_BAD_INPUT;
    const Solution solution = solver_solve(&call->tuning.params, &target);
    if (!solution.met)
        return refuse(call, &target, &solution);
    Text opening = {0};
    text_printf(&opening, "; Solved for");
    write_options(&opening, &target, &solution.feel);
    text_printf(&opening, "\n");
    const PresetOutput output = {.params = &solution.params,
                                 .source = call->tuning.source.path.text,
                                 .opening = opening.data};
    const Status status = cli_deliver_preset(call, &output);
    text_free(&opening);
    return status;
}

static void trace_player(FILE *out, const Level *level, const SrParams *params,
                         const Script *script) {
    const bool vertical = script->vertical || level->stage.bounded;
    SrPlayer player = level_entrant(level, &params->player);
    SrVec safe_ground = level->start;
    int tick = 0;
    fprintf(out, "%s\n", trace_header(vertical));
    for (const HeldInput *hold = script->holds; hold < script->holds + script->count; hold++)
        for (int i = 0; i < hold->ticks; i++) {
            body_step(&level->stage, &player, &safe_ground, params, hold->input);
            trace_write_player(out, ++tick, hold->input, &player, vertical);
        }
}

Status cli_trace_player(Invocation *call) {
    const char *input = call->options.values[OPTION_INPUT];
    if (!input) {
        error_set(&call->error, "trace player needs --input, such as --input '1*30,0*10'");
        return STATUS_BAD_INPUT;
    }
    const LevelRequest request = cli_level_request(&call->options);
    const bool in_level = request.level || level_request_changes(&request);
    Script script = {0};
    Map map = {0}; // whose level is the flat floor until one is loaded
    const bool ok =
        script_parse(&script, input, &call->error) && (!in_level || cli_load_level(call, &map));
    if (ok)
        trace_player(call->out, &map.level, &call->tuning.params, &script);
    map_free(&map);
    script_free(&script);
    return ok ? STATUS_DONE : STATUS_BAD_INPUT;
}

Status cli_trace_enemy(Invocation *call) {
    int ticks = 0;
    if (!option_whole(&call->options, OPTION_TICKS, 1, MAX_TRACE_TICKS, &ticks, &call->error))
        return STATUS_BAD_INPUT;
    if (ticks == 0) {
        error_set(&call->error, "trace enemy needs --ticks, such as --ticks 100");
        return STATUS_BAD_INPUT;
    }
    SrEnemy enemy = sr_enemy_spawn(&call->tuning.params.enemy, (SrVec){0, 0});
    fputs("tick,x,y\n", call->out);
    for (int tick = 1; tick <= ticks; tick++) {
        sr_enemy_step(&enemy);
        const SrVec at = sr_enemy_position(&enemy);
        trace_write_row(call->out, (const double[]){tick, at.x, at.y}, 3);
    }
    return STATUS_DONE;
}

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
