// Where the Lab runs: going to a level, following its file, and what is worked out from it.
#include "screens/lab/lab.h"
#include <string.h>

void place_free(Place *place) {
    map_free(&place->map);
    tile_art_free(&place->art);
    name_list_free(&place->legend.offered);
    name_list_free(&place->opened);
    name_list_free(&place->project);
    level_list_free(&place->built_in);
}

static Path absolute(const char *path) {
    Path whole;
    os_absolute_path(path, whole.text);
    return whole;
}

bool place_is_at(const Place *place, const char *path) {
    return place_has_map(place) &&
           strcmp(absolute(place->map.path.text).text, absolute(path).text) == 0;
}

// Takes over `map`, and frees the one before.
static void adopt(Place *place, Map *map, const Host *host) {
    const Folders *folders = &host->system->folders;
    map_free(&place->map);
    place->map = *map;
    *map = (Map){0};
    const char *path = place->map.path.text;
    const Path built_in = path_in(folders->assets, "levels/");
    place->is_built_in = strncmp(path, built_in.text, strlen(built_in.text)) == 0;
    place->is_out_of_date = false;
    tile_art_free(&place->art);
    name_list_free(&place->legend.offered);
    place->legend = (Legend){0};
    if (place->is_built_in)
        return;
    tile_art_make(&place->art, &place->map);
    choices_offered(&place->map, folders, &place->legend.offered);
    if (!name_list_has(&place->opened, absolute(path).text))
        name_list_add(&place->opened, absolute(path).text);
}

static void list_levels(Place *place, const Folders *folders) {
    NameList all = {0};
    level_list_scan(&place->built_in, folders);
    name_list_free(&place->project);
    if (place_has_map(place))
        map_list_project(&place->map, &all);
    for (int i = 0; i < all.count; i++)
        if (!name_list_has(&place->opened, absolute(all.names[i]).text))
            name_list_add(&place->project, all.names[i]);
    name_list_free(&all);
}

// How to read the open map again.
static LevelRequest request_again(const Place *place) {
    return (LevelRequest){.level = place->map.path.text, .choices = &place->map.choices};
}

static double now_on(const Host *host) {
    return clock_now(&host->system->clock);
}

static bool read_map(Map *map, const Host *host, const LevelRequest *request, Error *error) {
    return level_open(map, request, &host->system->folders, &editor_params(host->editor)->player,
                      error);
}

static void announce(const Map *map, const char *verb, const Host *host) {
    const double tile = editor_units(host->editor).tile;
    Text text = {0};
    text_printf(&text, "%s %s.", verb, map->level.name);
    if (map_left_out(map) > 0)
        text_printf(&text, " What is dashed is not simulated.");
    if (tile != map->level.tile.x)
        text_printf(&text, " Its tiles are %g px, and units.tile is %g.", map->level.tile.x, tile);
    message_say(host->message, "%s %s", text.data, map->warning.message);
    text_free(&text);
}

static void go_to(Lab *lab, Level *level) {
    lab_forget_level(lab);
    lab->level = level;
    lab->lens = (Lens){0};
    lab->started = false;
    if (lab->ghosts.is_first_race)
        ghosts_clear(&lab->ghosts, &lab->timeline);
}

// A start that has no room is let by while an answer about the level or its player may make some.
static bool check_start(const Map *map, const Host *host, Error *error) {
    SrParams offered = *editor_params(host->editor);
    return map_doubts(map) > 0 || map_offer_player(map, LIKENESS_EXACT, &offered, NULL) ||
           level_check_start(&map->level, &offered.player, error) ||
           FAIL_AT(error, "%s", map->path.text);
}

bool lab_open_level(Lab *lab, const Host *host, const LevelRequest *request, Error *error) {
    Place *place = &lab->place;
    Map map = {0};
    const bool ok = read_map(&map, host, request, error) && check_start(&map, host, error);
    if (ok) {
        go_to(lab, &place->map.level);
        adopt(place, &map, host);

        place->is_new = true;
        // The legend is about to say all that, and would be in its way.
        if (!place->is_built_in && (map_doubts(&place->map) == 0 || *place->map.warning.message))
            announce(&place->map, "Opened", host);
    }
    map_free(&map);
    return ok;
}

void lab_ask_about_level(Lab *lab, const Host *host) {
    Place *place = &lab->place;
    SrParams params = *editor_params(host->editor);
    if (!place->is_new || !lab_is_in_map(lab))
        return;
    place->is_new = false;
    Error no_room;
    const SrPlayerParams body = params.player;
    if ((place->map.is_whole_game || !level_check_start(lab->level, &body, &no_room)) &&
        map_offer_player(&place->map, LIKENESS_EXACT, &params, NULL)) {
        menu_open(host->menu, (Page)PAGE_PLAYER);
        // A tuning that has its size was made from it, and Enter must not undo that work.
        if (place->map.player.size.x > 0 && body.width == params.player.width &&
            body.height == params.player.height)
            menu_select(host->menu, MAX_MENU_ITEMS - 1);
    }
    if (lab_is_in_doubt(lab))
        legend_open(place, host->menu);
}

static void start(Lab *lab, const Host *host) {
    run_stop_watching(host->run);
    lab_restart(lab, host->run);
}

static void open_now(Lab *lab, const Host *host, const LevelRequest *request) {
    Error error;
    if (!lab_open_level(lab, host, request, &error)) {
        message_fail(host->message, &error);
        return;
    }
    start(lab, host);
    lab_ask_about_level(lab, host);
}

// After a failure it watches the files that were got as far as, where the mend will be.
static bool reload(Lab *lab, const Host *host, const LevelRequest *request) {
    Place *place = &lab->place;
    Map map = {0};
    Error error;
    const bool ok = read_map(&map, host, request, &error);
    if (ok) {
        map.level.has_spawner = lab->level->has_spawner;
        map.level.spawner_corner = lab->level->spawner_corner;
        lab_forget_level(lab);
        adopt(place, &map, host);
        lab_resume(lab, host->run);
        if (menu_shows(host->menu, (Page)PAGE_ROLE)) // whose kind may have gone
            menu_back(host->menu);
    } else {
        const WatchList before = place->map.files;
        place->map.files = map.files;
        map.files = before;
        place->is_out_of_date = true;
        message_fail(host->message, &error);
    }
    map_free(&map);
    return ok;
}

// A start that has been dragged is only being tried, and so is not remembered.
static bool act_on_legend(Lab *lab, const Host *host, Command command) {
    Place *place = &lab->place;
    if (command.action == ACTION_GOAL_HERE) {
        command = (Command){.action = ACTION_MOVE_GOAL, .at = feet_of(&lab->timeline.world.player)};
        message_say(host->message,
                    "The goal is where you stand. Drag its flag to where the level ends.");
    }
    Choices choices = {0};
    choices_copy(&choices, &place->map.choices);
    const LegendResult result = legend_act(place, host, command, &choices);
    const bool moves_start = command.action == ACTION_MOVE_START;
    Error unsaved;
    if (result == LEGEND_CHOSE) {
        if (!moves_start && !place->is_built_in &&
            !choices_remember(&choices, &place->map, &host->system->folders, &unsaved))
            message_fail(host->message, &unsaved);
        const bool was_in_doubt = lab_is_in_doubt(lab);
        if (reload(lab, host,
                   &(LevelRequest){.level = place->map.path.text, .choices = &choices}) &&
            (moves_start || was_in_doubt))
            start(lab, host);
        if (was_in_doubt && lab_is_in_doubt(lab) && menu_shows(host->menu, (Page)PAGE_LEGEND))
            legend_open(place, host->menu);
    }
    choices_free(&choices);
    return result != LEGEND_IGNORED;
}

bool lab_update_level(Lab *lab, const Host *host) {
    const SrParams *params = editor_params(host->editor);
    bool changed = false;
    Place *place = &lab->place;
    if (!lab_is_in_map(lab) &&
        (menu_shows(host->menu, (Page)PAGE_LEGEND) || menu_shows(host->menu, (Page)PAGE_ROLE)))
        menu_close(host->menu);
    if (lab_is_in_map(lab) && watch_list_was_saved(&place->map.files, now_on(host))) {
        const LevelRequest request = request_again(place);
        const bool was_in_doubt = lab_is_in_doubt(lab);
        if (reload(lab, host, &request))
            announce(&place->map, "Reloaded", host);
        if (lab_is_in_doubt(lab) && !was_in_doubt)
            legend_open(place, host->menu);
        changed = true;
    }
    if (lab_is_in_level(lab) && !lab->hides_reach && !lab_is_in_doubt(lab))
        changed |= survey_update(&lab->survey, lab->level, params);
    if (lab->hides_reach || !survey_is_for(&lab->survey, params))
        guide_free(&lab->guide);
    return guide_update(&lab->guide, now_on(host)) || changed;
}

static void go_to_flat_floor(Lab *lab, const Host *host) {
    go_to(lab, NULL);
    start(lab, host);
}

// The map that was open last, as it is now; at first, the gym.
static void go_back_to_level(Lab *lab, const Host *host) {
    const LevelRequest last = request_again(&lab->place);
    open_now(lab, host, place_has_map(&lab->place) ? &last : &(LevelRequest){.level = "gym"});
}

static void open_from_list(Lab *lab, const Host *host, const char *path) {
    if (place_is_at(&lab->place, path))
        go_back_to_level(lab, host);
    else
        open_now(lab, host, &(LevelRequest){.level = path});
}

// A replay holds the spawner for a whole run, so turning it on or off starts another.
static void toggle_spawner(Lab *lab, const Host *host) {
    Level *level = lab->level;
    level->has_spawner = !level->has_spawner;
    level->spawner_corner = stage_screenful(&level->stage, feet_of(&lab->timeline.world.player));
    lab_resume(lab, host->run);
}

static void show_way(Lab *lab, const Host *host, int ledge) {
    const Survey *survey = &lab->survey;
    if (lab_is_in_doubt(lab))
        legend_open(&lab->place, host->menu);
    else if (!survey_is_for(survey, editor_params(host->editor)))
        message_say(host->message, "Still searching with these values.");
    else if (!guide_start(&lab->guide, survey->shown, ledge, now_on(host)))
        message_say(host->message, "No way found to %s, with this tuning.",
                    ledge == REACH_GOAL ? "the goal" : "that ledge");
}

static bool act_within_level(Lab *lab, const Host *host, Command command) {
    const Action action = command.action;
    if (action != ACTION_WHOLE_LEVEL && action != ACTION_ZOOM && action != ACTION_REACH &&
        action != ACTION_SPAWNER && action != ACTION_SHOW_WAY && action != ACTION_LEGEND &&
        action != ACTION_GOAL_HERE)
        return false;
    if (!lab_is_in_level(lab) || action == ACTION_LEGEND || action == ACTION_GOAL_HERE)
        message_say(host->message, "That needs a level: choose one from the menu.");
    else if (action == ACTION_WHOLE_LEVEL)
        lab->lens = (Lens){.shows_all = !lab->lens.shows_all};
    else if (action == ACTION_ZOOM)
        lab->lens = (Lens){.scale = command.amount, .is_parked = true, .centre = command.at};
    else if (action == ACTION_REACH)
        lab->hides_reach = !lab->hides_reach;
    else if (action == ACTION_SPAWNER)
        toggle_spawner(lab, host);
    else
        show_way(lab, host, command.argument);
    return true;
}

bool lab_act_on_level(Lab *lab, const Host *host, Command command) {
    Place *place = &lab->place;
    switch (command.action) {
    case ACTION_LEVEL:
        (lab_is_in_level(lab) ? go_to_flat_floor : go_back_to_level)(lab, host);
        break;
    case ACTION_FLAT_FLOOR: go_to_flat_floor(lab, host); break;
    case ACTION_BUILT_IN_LEVEL:
        open_now(lab, host,
                 &(LevelRequest){.level = place->built_in.levels[command.argument].name});
        break;
    case ACTION_OPENED_LEVEL:
        open_from_list(lab, host, place->opened.names[command.argument]);
        break;
    case ACTION_PROJECT_LEVEL:
        open_from_list(lab, host, place->project.names[command.argument]);
        break;
    case ACTION_OPEN_PAGE: // which the app does, once the list is ready
        if (command.argument == PAGE_LEVELS)
            list_levels(place, &host->system->folders);
        return false;
    default:
        return (lab_is_in_map(lab) && act_on_legend(lab, host, command)) ||
               act_within_level(lab, host, command);
    }
    return true;
}
