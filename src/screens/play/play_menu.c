#include "screens/play/private.h"

static MenuItem *add_page(Menu *menu, Page page, const char *label) {
    return menu_add(menu, ACTION_OPEN_PAGE, (int)page, "%s", label);
}

static void add_characters_page(const Play *play, const Host *host) {
    FORMAT(add_page(host->menu, PAGE_CHARACTERS, "Character")->note, "%s",
           CAST[cast_identify(&play->cast, &host->editor->params)].name);
}

static bool has_last_run(const Host *host) {
    return os_version(scores_last_replay(&host->system->folders).text) != 0;
}

static void add_last_run(const Host *host) {
    if (has_last_run(host))
        menu_add(host->menu, ACTION_WATCH_LAST, 0, "Watch the last run");
}

static void fill_title(const Play *play, const Host *host) {
    const Courses *courses = &play->castle.courses;
    const int course = courses_first_unfinished(courses);
    Menu *menu = host->menu;
    FORMAT(menu_add(menu, ACTION_PLAY_COURSE, course, "Enter the Castle")->note, "%s",
           courses->list[course].facts.title);
    add_page(menu, PAGE_COURSES, "Levels and medals");
    // Until there is something to practise or to watch, the Arena's page would have only Play.
    if (play->arena.reached > 1 || play->arena.scores.best[0].points > 0 || has_last_run(host))
        add_page(menu, PAGE_ARENA, "Arena");
    else
        menu_add(menu, ACTION_PLAY_WAVE, 0, "Arena");
    add_characters_page(play, host);
    FORMAT(menu_add(menu, ACTION_NEXT_SCREEN, 0, "Tune the movement")->note, "Lab");
    FORMAT(menu_add(menu, ACTION_NEXT_SCREEN, 1, "Test a gamepad")->note, "Pad");
    add_page(menu, PAGE_SETTINGS, "Settings");
    menu_add(menu, ACTION_QUIT, 0, "Quit");
}

static void fill_arena(const Play *play, const Host *host) {
    Menu *menu = host->menu;
    FORMAT(menu->title, "Arena");
    menu_add(menu, ACTION_PLAY_WAVE, 0, "Play");
    if (play->arena.reached > 1)
        add_page(menu, PAGE_PRACTICE, "Practise a wave");
    if (play->arena.scores.best[0].points > 0)
        menu_add(menu, ACTION_WATCH_BEST, 0, "Watch the best run");
    add_last_run(host);
}

// The first wave is left out, since starting there is no practice.
static void fill_practice(const ArenaPlay *arena, Menu *menu) {
    FORMAT(menu->title, "Practice sets no record");
    for (int wave = 1; wave < arena->reached; wave++)
        menu_add(menu, ACTION_PLAY_WAVE, wave, "%d  %s", wave + 1, arena->level.waves[wave].name);
}

// The nth item is the nth course.
static void fill_courses(const Play *play, Menu *menu) {
    const Courses *courses = &play->castle.courses;
    FORMAT(menu->title, "Levels and medals");
    for (int i = 0; i < courses->count; i++) {
        const Course *course = &courses->list[i];
        const Medal medal = course_best_medal(course);
        MenuItem *item = menu_add(menu, ACTION_PLAY_COURSE, i, "%s", course->facts.title);
        // The card beside the list has the hundredths.
        const int whole_seconds = course->best.ticks - course->best.ticks % SR_TICKS_PER_SECOND;
        if (course->best.ticks > 0)
            FORMAT(item->note, "%s %s", medal ? medal_name(medal) : "",
                   target_text(whole_seconds).text);
    }
    if (play->times.count > 0)
        add_page(menu, PAGE_TIMES, "All best times");
}

static void fill_times(const Play *play, Menu *menu) {
    const TimeList *list = &play->times;
    const Courses *courses = &play->castle.courses;
    FORMAT(menu->title, "All best times");
    FORMAT(menu->footer,
           "Of every tuning, and of levels as they once were. Choose one to watch it.");
    for (int i = 0; i < list->count; i++) {
        const StoredTime *it = &list->times[i];
        const int course = courses_find(courses, it->level);
        MenuItem *item = menu_add(menu, ACTION_WATCH_STORED, i, "%s",
                                  course >= 0 ? courses->list[course].facts.title : it->level);
        FORMAT(item->note, "%s%s", it->time.untouched ? "no hit  " : "",
               clock_text(it->time.ticks).text);
    }
}

// The nth item is the nth character.
static void fill_characters(const Play *play, const Host *host) {
    History *history = &host->editor->history;
    const Tuning *own = cast_own_tuning(&play->cast, history);
    const int chosen = cast_identify(&play->cast, &history->now.params);
    Menu *menu = host->menu;
    FORMAT(menu->title, "Character");
    for (int i = 0; i < CHARACTERS + (own != NULL); i++) {
        MenuItem *item = menu_add(menu, ACTION_CHOOSE_CHARACTER, i, "%s", CAST[i].name);
        item->stays = true;
        FORMAT(item->note, "%s", i == chosen ? "chosen" : "");
    }
    const int pointed = min_int(menu_selected(menu), menu->count - 1);
    FORMAT(menu->footer, "%s", CAST[pointed].manner);
}

static void add_retry(const Play *play, Menu *menu) {
    menu_add(menu, ACTION_RETRY, 0, "%s", play->shows_replay ? "Leave the replay" : "Start again");
}

static void fill_castle_ending(const Play *play, const Host *host) {
    const Course *course = play_course(play);
    Menu *menu = host->menu;
    if (course && *course->facts.next && !play->shows_replay) {
        const Courses *courses = &play->castle.courses;
        const int next = courses_find(courses, course->facts.next);
        FORMAT(menu_add(menu, ACTION_PLAY_COURSE, NEXT_COURSE, "Next level")->note, "%s",
               next >= 0 ? courses->list[next].facts.title : "");
    }
    add_retry(play, menu);
    if (course && course->best.ticks > 0)
        menu_add(menu, ACTION_WATCH_FASTEST, 0, "Watch the best run");
}

static void fill_ending(const Play *play, const Host *host) {
    Menu *menu = host->menu;
    if (play->timeline.world.mode == MODE_CASTLE) {
        fill_castle_ending(play, host);
    } else if (play->state == PLAY_WON) {
        menu_add(menu, ACTION_BACK, 0, "Go on: endless waves");
        add_retry(play, menu);
    } else {
        add_retry(play, menu);
        if (play->arena.reached > 1)
            add_page(menu, PAGE_PRACTICE, "Practise a wave");
        add_last_run(host);
    }
    menu_add(menu, ACTION_TITLE, 0, "Back to the title");
}

static void fill_pause(const Play *play, const Host *host) {
    Menu *menu = host->menu;
    if (play->state != PLAY_RUNNING) {
        FORMAT(menu->title, "More");
        return;
    }
    FORMAT(menu->title, "Paused");
    menu_add(menu, ACTION_BACK, 0, "Resume");
    add_retry(play, menu);
    if (play_is_at_start_line(play))
        add_characters_page(play, host);
    menu_add(menu, ACTION_TITLE, 0, "Back to the title");
}

void play_fill_menu(const Play *play, const Host *host, Page page) {
    if (page == PAGE_TITLE)
        fill_title(play, host);
    else if (page == PAGE_ARENA)
        fill_arena(play, host);
    else if (page == PAGE_PRACTICE)
        fill_practice(&play->arena, host->menu);
    else if (page == PAGE_COURSES)
        fill_courses(play, host->menu);
    else if (page == PAGE_TIMES)
        fill_times(play, host->menu);
    else if (page == PAGE_CHARACTERS)
        fill_characters(play, host);
    else if (page == PAGE_ENDING)
        fill_ending(play, host);
    else
        fill_pause(play, host);
    if (page >= PAGE_OF_SCREEN)
        host->menu->place = PLAY_MENU_PLACE;
    host->menu->is_large = page != PAGE_PRACTICE && page != PAGE_TIMES; // whose lists may be long
}

const Course *play_course_in_view(const Play *play, const Menu *menu) {
    const Courses *courses = &play->castle.courses;
    if (play->state != PLAY_TITLE)
        return play_is_at_start_line(play) ? play_course(play) : NULL;
    if (menu_shows(menu, PAGE_COURSES))
        return &courses->list[min_int(menu_selected(menu), courses->count - 1)];
    return play_menu_is_in_arena(menu) ? NULL : &courses->list[courses_first_unfinished(courses)];
}

bool play_menu_is_in_arena(const Menu *menu) {
    return menu->depth > 1 && menu->stack[1].page == PAGE_ARENA;
}
