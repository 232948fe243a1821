// The commands that only print what is there: params, presets, keys and feel.
#include "analysis/feel.h"
#include "cli/cli.h"
#include "input/bindings.h"

#include <sinerun/enemy.h>

Status run_params(Call *call) {
    Text text = {0};
    preset_write(&text, &call->tuning.params, true);
    return cli_print_text(call, &text);
}

Status run_presets(Call *call) {
    Shelf shelf = {0};
    shelf_scan(&shelf, &call->system->folders);
    for (const PresetRef *ref = shelf.presets; ref < shelf.presets + shelf.count; ref++) {
        char description[160];
        shelf_describe(ref, description, sizeof description);
        fprintf(call->out, "%-17s %s%s\n", ref->name, ref->built_in ? "" : "(yours) ", description);
    }
    shelf_free(&shelf);
    return STATUS_DONE;
}

Status run_keys(Call *call) {
    Bindings bindings;
    Text text = {0};
    if (!bindings_load(&bindings, &call->system->folders, &call->error))
        return STATUS_BAD_INPUT;
    bindings_write(&text, &bindings);
    return cli_print_text(call, &text);
}

Status run_feel(Call *call) {
    const SrParams *params = &call->tuning.params;
    const Feel feel = feel_measure(&params->player);
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++)
        fprintf(call->out, "%s=%s\n", figure_key(figure),
                figure_text(figure, feel.figures[figure], 3).text);
    fprintf(call->out, "height_px=%.3f\nperiod_ticks=%.3f\n", sr_enemy_height(&params->enemy),
            sr_enemy_period(&params->enemy));
    return STATUS_DONE;
}
