// Random keys, clicks, pads, hotplugs, resizes and drops. MONKEY_EVENTS and MONKEY_SEED override.
#include "support/rig.h"
#include "tuning/tunables.h"

enum { PADS = 3, DROPS = 16, EVENTS_A_FRAME = 12, EVENTS_A_CHECK = 4000 };

typedef struct {
    Rig rig;
    Random random;
    SDL_Joystick *pads[PADS];
    Path drops[DROPS];
    int visits[SCREEN_COUNT];
    int in_the_castle, in_a_lab_level, in_the_legend, in_a_pad_test, tuning_live; // frames
    int rebound; // checks that found a keys.ini
} Monkey;

static int below(Monkey *monkey, int count) {
    return random_below(&monkey->random, count);
}

static void press_key(Monkey *monkey) {
    const Control bound = ACTIONS[below(monkey, BOUND_ACTIONS)].defaults[DEVICE_KEYS][0];
    const SDL_Scancode key =
        (SDL_Scancode)(below(monkey, 20) ? bound : below(monkey, SDL_NUM_SCANCODES));
    push_key(key, true);
    if (below(monkey, 4))
        push_key(key, false);
}

static void use_mouse(Monkey *monkey) {
    static const Uint32 KINDS[] = {SDL_MOUSEMOTION, SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP};
    const Canvas *canvas = &monkey->rig.app->ui.canvas;
    const double x = random_between(&monkey->random, -20, canvas->width * canvas->scale + 20);
    const double y = random_between(&monkey->random, -20, canvas->height * canvas->scale + 20);
    push_mouse(KINDS[below(monkey, 3)], x, y);
    if (below(monkey, 4) == 0)
        SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = below(monkey, 41) - 20}});
}

static void use_pad(Monkey *monkey) {
    SDL_Joystick **pad = &monkey->pads[below(monkey, PADS)];
    const int choice = below(monkey, 200);
    if (!*pad) {
        *pad = plug_pad("Monkey, \xFF \xE2\x98\x83 pad", choice % 3, NULL);
    } else if (choice == 0) {
        unplug_pad(*pad);
        *pad = NULL;
    } else if (choice < 100) {
        SDL_JoystickSetVirtualButton(*pad, choice % 15, below(monkey, 3) == 0);
    } else if (choice < 190) {
        SDL_JoystickSetVirtualAxis(*pad, choice % 6,
                                   (Sint16)(below(monkey, 2) ? below(monkey, 65536) - 32768 : 0));
    } else {
        SDL_JoystickSetVirtualHat(*pad, 0, (Uint8)below(monkey, 16));
    }
}

static void send_event(Monkey *monkey) {
    static const char *const TEXTS[] = {
        "1", "0", ".", "-", "e9", ",", "hero", "../", "\xE2\x98\x83", "%s%n", "250000", "on"};
    static const SDL_WindowEventID WINDOW[] = {SDL_WINDOWEVENT_FOCUS_LOST,
                                               SDL_WINDOWEVENT_MINIMIZED};
    const int choice = below(monkey, 2000);
    if (choice < 900) {
        press_key(monkey);
    } else if (choice < 1400) {
        use_mouse(monkey);
    } else if (choice < 1900) {
        use_pad(monkey);
    } else if (choice < 1960) {
        push_text(TEXTS[below(monkey, COUNT_OF(TEXTS))]);
    } else if (choice < 1985) {
        push_window_event(choice < 1964 ? WINDOW[choice % 2] : SDL_WINDOWEVENT_FOCUS_GAINED);
    } else if (choice < 1990) {
        push_drop(monkey->drops[below(monkey, DROPS)].text);
    } else if (choice < 1991) {
        const int width = 100 + below(monkey, 1000);
        SDL_SetWindowSize(monkey->rig.app->window.window, width, 100 + below(monkey, 700));
    } else if (choice < 1992) {
        SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    } else if (choice < 1996) {
        app_carry_out(monkey->rig.app,
                      (Command){.action = ACTION_OPEN_PAGE, .argument = PAGE_CONTROLS});
        push_key(SDL_SCANCODE_RETURN, true);
        push_key(SDL_SCANCODE_RETURN, false);
    } else {
        monkey->rig.time += random_between(&monkey->random, 0, 4);
    }
}

static void assert_sane(const Rig *rig) {
    const World *world = rig_world(rig);
    const SrPlayer *player = &world->player;
    SrParams params = *rig_params(rig);
    assert_true(isfinite(player->x + player->y + player->xspeed + player->yspeed));
    assert_true(world->mode != MODE_ARENA ||
                (player->x > 0 && player->x < STAGE_WIDTH && player->y <= STAGE_HEIGHT));
    for (const SrParam *param = sr_params_begin(); param != sr_params_end(); param++)
        assert_true(param->read || sr_param_set(&params, param, sr_param_get(&params, param)));
}

// What it has rebound is what was stored, and the menus can always undo it.
static void restore_controls(Monkey *monkey) {
    Rig *rig = &monkey->rig;
    Bindings stored;
    Error error;
    assert_ok(bindings_load(&stored, &rig->system.folders, &error), error);
    assert_memory_equal(&stored, &rig->app->devices.controls.bindings, sizeof stored);
    monkey->rebound += os_version(path_in(rig->system.folders.user, "keys.ini").text) != 0;
    menu_open(&rig->app->overlays.menu, PAGE_CONTROLS);
    menu_select(&rig->app->overlays.menu, 0);
    rig_tap(rig, SDL_SCANCODE_UP);
    rig_choose(rig, "Back to the usual");
}

// From wherever it has got to, the keys on screen lead back to a player who can move.
static void assert_not_trapped(Monkey *monkey) {
    Rig *rig = &monkey->rig;
    for (int i = 0; i < PADS; i++) {
        if (monkey->pads[i])
            unplug_pad(monkey->pads[i]);
        monkey->pads[i] = NULL;
    }
    push_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    push_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    rig_frames(rig, 2);
    rig->app->loop.quit = false; // its last events may have chosen that
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    restore_controls(monkey);
    for (int tabs = 0; rig->app->screens.shown != SCREEN_PLAY; tabs++) {
        assert_true(tabs < SCREEN_COUNT);
        rig_tap(rig, SDL_SCANCODE_TAB);
    }
    rig_tap(rig, SDL_SCANCODE_R);
    const double x = rig_world(rig)->player.x;
    rig_tap(rig, SDL_SCANCODE_LEFT);
    assert_true(rig_world(rig)->player.x < x);
    rig_tap(rig, SDL_SCANCODE_DELETE);
}

static void count_visit(Monkey *monkey) {
    const World *world = rig_world(&monkey->rig);
    monkey->visits[monkey->rig.app->screens.shown]++;
    monkey->in_the_castle += world->mode == MODE_CASTLE;
    monkey->in_a_lab_level += world->mode == MODE_LAB && world->level->stage.bounded;
    const Menu *menu = &monkey->rig.app->overlays.menu;
    monkey->in_the_legend += menu_is_open(menu) && menu->is_drawn_by_screen;
    monkey->tuning_live +=
        os_is_folder(path_in(monkey->rig.system.folders.user, "game/.sinerun").text);
    monkey->in_a_pad_test += monkey->rig.app->loop.pace.polls;
}

static long setting(const char *name, long otherwise) {
    const char *value = getenv(name);
    return value ? strtol(value, NULL, 10) : otherwise;
}

TEST(a_monkey_breaks_nothing) {
    Monkey monkey = {.random = {(uint64_t)setting("MONKEY_SEED", 1)}};
    Rig *rig = &monkey.rig;
    rig_prepare(rig);
    const Folders *folders = &rig->system.folders;
    const Path record = path_in(folders->user, "monkey.replay");
    write_user_file(folders, "game/main.lua", "");
    const Path drops[DROPS] = {
        path_in(folders->user, "game"),
        write_user_file(folders, "good.ini",
                        "[enemy]\nmirror = point\nloop = 2\n[spawn]\nformation = ring\nrate = 60"),
        write_user_file(folders, "bad.ini", "[player]\nturn = \xFF"),
        write_user_file(folders, "cut.replay", "sinerun replay 1\n0 0"),
        {TEST_DATA "v1/edited.replay"},
        {TEST_DATA "v1/lab.replay"},
        {TEST_DATA "v1/mappings.txt"},
        {TEST_DATA},
        {TEST_DATA "v2/level.replay"},
        {TEST_DATA "v2/waves.replay"},
        {TEST_ASSETS "waves.ini"},
        {TEST_ASSETS "levels/gym.tmx"},
        {TEST_DATA "cases/background-wall.tmx"},
        {TEST_DATA "cases/tile-properties.tmx"},
        {TEST_ASSETS "levels/castle-4.tmx"},
        write_user_file(folders, "cut.tmx", "<map orientation='orthogonal'><layer"),
    };
    memcpy(monkey.drops, drops, sizeof drops);
    rig_open(rig, (AppOptions){.skips_title = true, .outputs.record = record.text});
    for (long event = 1, events = setting("MONKEY_EVENTS", 24000); event <= events; event++) {
        send_event(&monkey);
        if (below(&monkey, EVENTS_A_FRAME) == 0) {
            rig->app->loop.quit = false;
            rig_frames(rig, 1);
            assert_sane(rig);
            count_visit(&monkey);
        }
        if (event % EVENTS_A_CHECK == 0)
            assert_not_trapped(&monkey);
    }
    for (int screen = 0; screen < SCREEN_COUNT; screen++)
        assert_true(monkey.visits[screen] > 0);
    assert_true(monkey.in_the_castle > 0 && monkey.in_a_lab_level > 0 && monkey.in_the_legend > 0 &&
                monkey.in_a_pad_test > 0);
    assert_true(monkey.rebound > 0 && monkey.tuning_live > 0);
    rig_close(rig);
    assert_false(os_is_folder(path_in(folders->user, "game/.sinerun").text));
}

RUN_TESTS(CASE(a_monkey_breaks_nothing))
