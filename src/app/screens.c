#include "app/screens.h"

#include "base/memory.h"
#include "screens/lab/lab.h"
#include "screens/pad/pad_screen.h"
#include "screens/play/play_screen.h"
#include "tuning/tunables.h"

const Screen *const SCREENS[SCREEN_COUNT] = {
    [SCREEN_PLAY] = &PLAY_SCREEN, [SCREEN_LAB] = &LAB_SCREEN, [SCREEN_PAD] = &PAD_SCREEN};

const Screen *screens_shown(const Screens *screens) {
    return SCREENS[screens->shown];
}

static void *shown_state(const Screens *screens) {
    return screens->states[screens->shown];
}

bool screens_open(Screens *screens, Host host, ScreenId first, Error *error) {
    screens->host = host;
    screens->shown = first;
    host.editor->selected = tunable_for_key(SCREENS[first]->first_tunable);
    for (int i = 0; i < SCREEN_COUNT; i++) {
        screens->states[i] = memory_zeroed(SCREENS[i]->size);
        if (SCREENS[i]->open && !SCREENS[i]->open(screens->states[i], &screens->host, error))
            return false;
    }
    return true;
}

void screens_close(Screens *screens) {
    for (int i = 0; i < SCREEN_COUNT && screens->states[i]; i++) {
        SCREENS[i]->close(screens->states[i], &screens->host);
        free(screens->states[i]);
    }
}

void screens_show(Screens *screens, ScreenId screen) {
    const Host *host = &screens->host;
    const Screen *from = screens_shown(screens);
    const Screen *to = SCREENS[screen];
    if (from->leave)
        from->leave(shown_state(screens), host);
    pads_stop_rumble(&host->devices->pads);
    // Screens that tune the same things share the selection.
    if (strcmp(from->first_tunable, to->first_tunable) != 0)
        host->editor->selected = tunable_for_key(to->first_tunable);
    screens->shown = screen;
    host->editor->hides_swarm = screen == SCREEN_PLAY;
    menu_close(host->menu);
    to->enter(shown_state(screens), host);
}

void screens_show_replay(Screens *screens) {
    screens_show(screens, screens->host.run->watched.mode == MODE_LAB ? SCREEN_LAB : SCREEN_PLAY);
}

bool screens_open_level(Screens *screens, ScreenId *screen, const LevelRequest *request,
                        Error *error) {
    const Host *host = &screens->host;
    const Screen *wanted = SCREENS[*screen];
    if (wanted->open_level && wanted->open_level(screens->states[*screen], host, request, error))
        return true;
    if (*screen == SCREEN_LAB)
        return false;
    // The Lab takes maps that Play cannot, such as one with no goal.
    const Error refusal = wanted->open_level ? *error : (Error){0};
    if (!LAB_SCREEN.open_level(screens->states[SCREEN_LAB], host, request, error))
        return false;
    if (wanted->open_level)
        message_say(host->message, "Opened in the Lab, not in Play: %s", refusal.message);
    *screen = SCREEN_LAB;
    return true;
}

bool screens_open_waves(Screens *screens, const char *path, Error *error) {
    return play_screen_open_waves(screens->states[SCREEN_PLAY], &screens->host, path, error);
}

void screens_interrupt(Screens *screens) {
    screens_shown(screens)->interrupt(shown_state(screens), &screens->host);
    pads_stop_rumble(&screens->host.devices->pads);
}

Pace screens_update(Screens *screens) {
    return screens_shown(screens)->update(shown_state(screens), &screens->host);
}

void screens_tick(Screens *screens, TickInput input) {
    screens_shown(screens)->tick(shown_state(screens), &screens->host, input);
}

bool screens_act(Screens *screens, Command command) {
    return screens_shown(screens)->act(shown_state(screens), &screens->host, command);
}

void screens_hear(Screens *screens, const SDL_Event *event) {
    if (screens_shown(screens)->hear)
        screens_shown(screens)->hear(shown_state(screens), &screens->host, event);
}

void screens_fill_menu(const Screens *screens, Page page) {
    screens_shown(screens)->fill_menu(shown_state(screens), &screens->host, page);
}

void screens_draw(const Screens *screens, const Scene *scene, Ui *ui) {
    screens_shown(screens)->draw(shown_state(screens), scene, ui);
}

Timeline *screens_timeline(const Screens *screens, ScreenId screen) {
    return SCREENS[screen]->timeline(screens->states[screen]);
}
