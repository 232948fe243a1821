// The Lab's pages of the menu, which put all that it does within reach of a pad.
#include "screens/lab/lab.h"

static void fill_main(Menu *menu) {
    menu_add(menu, ACTION_BACK, 0, "Resume");
    menu_add(menu, ACTION_RETRY, 0, "Start again");
    menu_add(menu, ACTION_OPEN_PAGE, PAGE_LEVELS, "Levels");
    menu_add(menu, ACTION_OPEN_PAGE, PAGE_SHOWN, "What is shown");
    menu_add(menu, ACTION_OPEN_PAGE, PAGE_GHOSTS_AND_TIME, "Ghosts and time");
}

static void fill_ghosts_and_time(Menu *menu) {
    static const Action ITEMS[] = {ACTION_PIN,     ACTION_SWAP,       ACTION_REGROUP,
                                   ACTION_UNPIN,   ACTION_FREEZE,     ACTION_STEP_BACK,
                                   ACTION_STEP_ON, ACTION_SCRUB_BACK, ACTION_SCRUB_ON,
                                   ACTION_SLOW,    ACTION_LOOP};
    FORMAT(menu->title, "Ghosts and time");
    for (int i = 0; i < COUNT_OF(ITEMS); i++)
        menu_add_action(menu, ITEMS[i]);
}

static void add_switch(Menu *menu, Action action, const char *state) {
    MenuItem *item = menu_add_action(menu, action);
    FORMAT(item->note, "%s", state);
    item->stays = true;
}

static const char *on_or_off(bool on) {
    return on ? "on" : "off";
}

static void fill_shown(const Lab *lab, Menu *menu) {
    static const char *const MARKS[MARKS_KINDS] = {
        [MARKS_RULERS] = "rulers", [MARKS_HITBOXES] = "both", [MARKS_NONE] = "off"};
    FORMAT(menu->title, "What is shown");
    add_switch(menu, ACTION_ARCS, on_or_off(lab->shows_arcs));
    add_switch(menu, ACTION_MARKS, MARKS[lab->marks]);
    if (!lab_is_in_level(lab))
        return;
    add_switch(menu, ACTION_WHOLE_LEVEL, on_or_off(lab->lens.shows_all));
    add_switch(menu, ACTION_REACH, on_or_off(!lab->hides_reach));
    add_switch(menu, ACTION_SPAWNER, on_or_off(lab->level->has_spawner));
    if (lab->level->goal_count > 0 && !lab->hides_reach)
        menu_add(menu, ACTION_SHOW_WAY, REACH_GOAL, "Show the way to the goal");
}

// The footer describes the level that is pointed at.
static void add_level(Menu *menu, Command command, const char *name, const char *about,
                      bool is_open) {
    if (menu->count == menu_selected(menu))
        FORMAT(menu->footer, "%s", about);
    MenuItem *item = menu_add(menu, command.action, command.argument, "%s", name);
    text_make_printable(item->label);
    FORMAT(item->note, "%s", is_open ? "here" : "");
}

static void fill_levels(const Lab *lab, Menu *menu) {
    const Place *place = &lab->place;
    const bool in_map = lab_is_in_map(lab);
    FORMAT(menu->title, "Levels");
    if (in_map) {
        menu_add_action(menu, ACTION_LEGEND);
        menu_add_action(menu, ACTION_GOAL_HERE);
    }
    add_level(
        menu, (Command){.action = ACTION_FLAT_FLOOR}, "Flat floor",
        "An endless floor. To open your own, drop a level's file or a game's folder on the window.",
        !lab_is_in_level(lab));
    for (int i = 0; i < place->built_in.count; i++) {
        const LevelEntry *entry = &place->built_in.levels[i];
        add_level(menu, (Command){.action = ACTION_BUILT_IN_LEVEL, .argument = i}, entry->name,
                  entry->description,
                  in_map && place->is_built_in && strcmp(entry->name, place->map.level.name) == 0);
    }
    for (int i = 0; i < place->opened.count; i++) {
        const char *path = place->opened.names[i];
        add_level(menu, (Command){.action = ACTION_OPENED_LEVEL, .argument = i}, os_file_name(path),
                  path, in_map && place_is_at(place, path));
    }
    for (int i = 0; i < place->project.count; i++) {
        const char *path = place->project.names[i];
        add_level(menu, (Command){.action = ACTION_PROJECT_LEVEL, .argument = i},
                  os_file_name(path), path, false);
    }
    text_make_printable(menu->footer);
}

void lab_fill_menu(const Lab *lab, const SrParams *params, Menu *menu, Page page) {
    switch ((int)page) {
    case PAGE_GHOSTS_AND_TIME: fill_ghosts_and_time(menu); break;
    case PAGE_LEVELS: fill_levels(lab, menu); break;
    case PAGE_LEGEND:
    case PAGE_ROLE:
    case PAGE_PLAYER: legend_fill_menu(&lab->place, params, menu, page); break;
    case PAGE_SHOWN: fill_shown(lab, menu); break;
    default: fill_main(menu); break;
    }
}
