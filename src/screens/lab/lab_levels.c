// Where the Lab runs: going to a level, following its file, and what is worked out from it.
#include "screens/lab/lab.h"

#include "formats/tiled/solid_choice.h"

static const LevelRequest GYM = {.level = "gym"};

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
    if (map->solid_layers.count > 0) {
        text_printf(&text, " Solid: ");
        name_list_join(&map->solid_layers, ", ", &text);
        text_printf(&text, ".");
    }
    if (map->left_out > 0)
        text_printf(&text, " Left out, and drawn dashed: %d %s.", map->left_out,
                    map->left_out == 1 ? "slope or other shape" : "slopes or other shapes");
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

bool lab_open_level(Lab *lab, const Host *host, const LevelRequest *request, Error *error) {
    Place *place = &lab->place;
    Map map = {0};
    const bool ok = read_map(&map, host, request, error);
    const bool asks = map.needs_choice;
    if (ok) {
        go_to(lab, &place->map.level);
        place_adopt(place, &map, request, &host->system->folders);
        question_close(&place->question);
        if (!place->is_built_in)
            announce(&place->map, "Opened", host);
    } else if (asks) {
        question_ask(&place->question, &map);
    }
    map_free(&map);
    return ok || asks;
}

static void start(Lab *lab, const Host *host) {
    run_stop_watching(host->run);
    lab_restart(lab, host->run);
}

static void open_now(Lab *lab, const Host *host, const LevelRequest *request) {
    Error error;
    if (!lab_open_level(lab, host, request, &error))
        message_fail(host->message, &error);
    else if (lab->place.question.ticked)
        menu_open(host->menu, (Page)PAGE_LAYERS);
    else
        start(lab, host);
}

static void reload(Lab *lab, const Host *host, const LevelRequest *request) {
    Place *place = &lab->place;
    Map map = {0};
    Error error;
    if (read_map(&map, host, request, &error)) {
        map.level.has_spawner = lab->level->has_spawner;
        map.level.spawner_corner = lab->level->spawner_corner;
        lab_forget_level(lab);
        place_adopt(place, &map, request, &host->system->folders);
        lab_resume(lab, host->run);
        announce(&place->map, "Reloaded", host);
    } else if (map.needs_choice) {
        place_await_mend(place, &map);
        question_ask(&place->question, &map);
        menu_open(host->menu, (Page)PAGE_LAYERS);
    } else {
        place_await_mend(place, &map);
        message_fail(host->message, &error);
    }
    map_free(&map);
}

// With nothing ticked the choice is forgotten, and the layers' names decide again.
static void use_ticked_layers(Lab *lab, const Host *host) {
    LayerQuestion *question = &lab->place.question;
    const Path path = question->path;
    NameList ticked = question_answer(question);
    Error unsaved;
    const bool is_saved = solid_choice_save(&ticked, &host->system->folders, path.text, &unsaved);
    const LevelRequest request = {path.text, ticked.names, is_saved ? 0 : ticked.count};
    question_close(question);
    menu_close(host->menu);
    if (lab_is_in_map(lab) && place_is_at(&lab->place, path.text))
        reload(lab, host, &request);
    else
        open_now(lab, host, &request);
    if (question->ticked)
        message_say(host->message, "Tick the layers that can be stood on.");
    else if (!is_saved)
        message_fail(host->message, &unsaved);
    name_list_free(&ticked);
}

bool lab_update_level(Lab *lab, const Host *host) {
    const SrParams *params = editor_params(host->editor);
    bool changed = false;
    if (!menu_is_open(host->menu))
        question_close(&lab->place.question); // the user has backed out of it
    if (lab_is_in_map(lab) && watch_list_was_saved(&lab->place.map.files, now_on(host))) {
        const LevelRequest request = place_request(&lab->place);
        reload(lab, host, &request);
        changed = true;
    }
    if (lab_is_in_level(lab) && !lab->hides_reach)
        changed |= survey_update(&lab->survey, lab->level, params, now_on(host));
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
    const LevelRequest last = place_request(&lab->place);
    open_now(lab, host, place_has_map(&lab->place) ? &last : &GYM);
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
    if (!survey_is_for(survey, editor_params(host->editor)))
        message_say(host->message, "Still searching with these values.");
    else if (!guide_start(&lab->guide, survey->shown, ledge, now_on(host)))
        message_say(host->message, "No way found to %s, with this tuning.",
                    ledge == REACH_GOAL ? "the goal" : "that ledge");
}

static bool act_within_level(Lab *lab, const Host *host, Command command) {
    const Action action = command.action;
    if (action != ACTION_WHOLE_LEVEL && action != ACTION_ZOOM && action != ACTION_REACH &&
        action != ACTION_SPAWNER && action != ACTION_SHOW_WAY)
        return false;
    if (!lab_is_in_level(lab))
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
    case ACTION_ASK_LAYERS:
        question_ask(&place->question, &place->map);
        menu_open(host->menu, (Page)PAGE_LAYERS);
        break;
    case ACTION_TICK_LAYER: question_toggle(&place->question, command.argument); break;
    case ACTION_USE_LAYERS: use_ticked_layers(lab, host); break;
    case ACTION_OPEN_PAGE: // which the app does, once the list is ready
        if (command.argument == PAGE_LEVELS)
            level_list_scan(&place->built_in, &host->system->folders);
        return false;
    default: return act_within_level(lab, host, command);
    }
    return true;
}
