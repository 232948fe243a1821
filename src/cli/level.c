// The commands `levels` and `level`, and --level for all that take it.
#include "base/number.h"
#include "cli/cli.h"

#include <math.h>
#include <string.h>

LevelRequest cli_level_request(const Options *options) {
    return (LevelRequest){.level = options->values[OPTION_LEVEL],
                          .solids = options->solids,
                          .solid_count = options->solid_count,
                          .roles = options->roles,
                          .role_count = options->role_count,
                          .start = options->values[OPTION_START],
                          .goal = options->values[OPTION_GOAL]};
}

// Beside a map, "3tiles" reads as three of that map's.
static void warn_of_other_tiles(const Invocation *call, const Level *level) {
    const double tile = call->tuning.params.units.tile;
    for (int i = 0; i < call->options.set_count && tile != level->tile.x; i++) {
        const char *set = call->options.sets[i];
        if (strstr(set + strcspn(set, "="), "tile")) {
            fprintf(stderr,
                    "sinerun: %s counts tiles of %g px; for this map's, add --set units.tile=%g\n",
                    set, tile, level->tile.x);
            return;
        }
    }
}

// As a field of CSV.
static void append_field(Text *text, const char *field) {
    const bool needs_quotes = strpbrk(field, ",\"");
    text_append(text, "\"", needs_quotes);
    for (; *field; field++)
        text_printf(text, *field == '"' ? "%c\"" : "%c", *field);
    text_append(text, "\"", needs_quotes);
}

void cli_append_kind(Text *text, const char *key, const Kind *kind, const char *note) {
    text_printf(text, "%s=%s,%d,", key, kind->is_doubtful ? "doubtful" : ROLE_NAMES[kind->role],
                kind->count);
    append_field(text, kind->title);
    text_printf(text, ",");
    append_field(text, note);
    text_printf(text, "\n");
}

static void append_legend(Text *text, const Map *map) {
    text_append(text, "", 0);
    for (const Kind *it = map->kinds; it < map->kinds + map->kind_count; it++)
        if (it->count > 0)
            cli_append_kind(text, "kind", it, kind_reason(it).text);
}

// In single quotes, as a shell wants it.
static void append_choice(Text *text, const char *kind, Role role) {
    text_printf(text, "--as '");
    for (; *kind; kind++)
        text_printf(text, *kind == '\'' ? "%c\\''" : "%c", *kind);
    text_printf(text, "=%s'", ROLE_NAMES[role]);
}

static void print_doubts(const Map *map, bool with_legend) {
    Text text = {0};
    text_append(&text, "", 0);
    if (with_legend)
        append_legend(&text, map);
    for (const Kind *it = map->kinds; it < map->kinds + map->kind_count; it++) {
        if (!it->is_doubtful)
            continue;
        text_printf(&text, "sinerun: choose ");
        append_choice(&text, it->title, it->guess);
        text_printf(&text, " or ");
        append_choice(&text, it->title, ROLE_NOTHING);
        text_printf(&text, ", or another role\n");
    }
    fputs(text.data, stderr);
    text_free(&text);
}

static bool open_level(Invocation *call, Map *map) {
    const LevelRequest request = cli_level_request(&call->options);
    if (!request.level)
        return FAIL(&call->error, "--level is needed, such as --level gym or --level FILE");
    if (!level_open(map, &request, &call->system->folders, &call->tuning.params.player,
                    &call->error))
        return false;
    if (*map->warning.message)
        fprintf(stderr, "sinerun: %s\n", map->warning.message);
    warn_of_other_tiles(call, &map->level);
    return true;
}

static bool check_playable(Invocation *call, const Map *map) {
    if (!map_check_settled(map, &call->error)) {
        print_doubts(map, true);
        return false;
    }
    return level_check_start(&map->level, &call->tuning.params.player, &call->error) ||
           FAIL_AT(&call->error, "%s", map->path.text);
}

bool cli_load_level(Invocation *call, Map *map) {
    return open_level(call, map) && check_playable(call, map);
}

Status cli_levels(Invocation *call) {
    LevelList list = {0};
    level_list_scan(&list, &call->system->folders);
    for (int i = 0; i < list.count; i++)
        fprintf(call->out, "%-10s %s\n", list.levels[i].name, list.levels[i].description);
    level_list_free(&list);
    return STATUS_DONE;
}

// Whole numbers are written in full, however round they are.
static void append_number(Text *text, const char *key, double value) {
    if (value == floor(value))
        text_printf(text, "%s=%.0f\n", key, value + 0.0);
    else
        text_printf(text, "%s=%s\n", key, number_exact(value).text);
}

static void append_solid_layers(Text *text, const Map *map) {
    NameList listed = {0};
    text_printf(text, "solid_layers=");
    for (const Kind *it = map->kinds; it < map->kinds + map->kind_count; it++) {
        const char *name = it->layer > 0 ? map->layers[it->layer].name : it->name;
        if (it->role != ROLE_SOLID || it->count == 0 || name_list_has(&listed, name))
            continue;
        text_printf(text, "%s%s", listed.count ? "," : "", name);
        name_list_add(&listed, name);
    }
    text_printf(text, "\n");
    name_list_free(&listed);
}

static void describe(Text *text, const Map *map, const SrPlayerParams *body) {
    const Level *level = &map->level;
    const SrRect extent = level->stage.extent;
    const SrPlayer start = level_entrant(level, body);
    append_number(text, "width_px", extent.right - extent.left);
    append_number(text, "height_px", extent.bottom - extent.top);
    append_number(text, "tile_px", level->tile.x);
    append_solid_layers(text, map);
    append_number(text, "solid_area_px", solid_area(&level->stage));
    append_number(text, "left_out", map_left_out(map));
    append_number(text, "start_x", start.x);
    append_number(text, "start_y", start.y);
    append_legend(text, map);
    SrParams params = sr_params_default();
    Text sets = {0};
    map_offer_player(map, LIKENESS_EXACT, &params, &sets);
    if (sets.length > 0)
        text_printf(text, "player=%s\n", sets.data);
    text_free(&sets);
}

// It gives no verdict, so a level that has some ground is described even while it is in doubt.
Status cli_level(Invocation *call) {
    Map map = {0};
    Text text = {0};
    bool ok = open_level(call, &map);

    if (ok && map_has_ground(&map) && map_doubts(&map) > 0)
        print_doubts(&map, false);
    else
        ok = ok && check_playable(call, &map);
    if (ok)
        describe(&text, &map, &call->tuning.params.player);
    map_free(&map);
    return ok ? cli_print_text(call, &text) : STATUS_BAD_INPUT;
}
