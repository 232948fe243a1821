// Stages the manual's screenshots of the Lab, and others worth a look: lab_pictures FOLDER WIDTH
#include "app/test_lab.h"
#include "tuning/tunables.h"

typedef struct {
    Rig rig;
    const char *folder;
    WindowOptions window;
} Session;

static Rig *begin(Session *session, const char *preset) {
    Rig *rig = &session->rig;
    rig_prepare(rig);
    rig->keeps_first_race = !preset;
    rig_open(rig, (AppOptions){
                      .screen = SCREEN_LAB, .overrides.preset = preset, .window = session->window});
    return rig;
}

static void snap(const Session *session, const char *name) {
    App *app = session->rig.app;
    const Path path = path_in(session->folder, "/%s.png", name);
    Error error;
    app->overlays.message = (Message){0};
    app_draw(app);
    assert_ok(window_screenshot(&app->window, path.text, &error), error);
}

static void type_value(Rig *rig, const char *key, double value) {
    Editor *editor = &rig->app->editor;
    editor->selected = tunable_for_key(key);
    tunable_set(editor, editor->selected, value, 0);
}

static void stage_walkthrough(Session *session) {
    Rig *rig = begin(session, "ice");
    rig->app->editor.selected = tunable_for_key("player.brake");
    rig_frames(rig, 200);
    hold_key(rig, SDL_SCANCODE_RIGHT, 60, 25);
    snap(session, "lab-slippery");
    rig_frames(rig, 100);
    rig_tap(rig, SDL_SCANCODE_G);
    rig_tap(rig, SDL_SCANCODE_SEMICOLON);
    type_value(rig, "feel.to_top_speed", 12);
    type_value(rig, "feel.to_turn", 6);
    type_value(rig, "feel.stop_distance", 10);
    rig_tap(rig, SDL_SCANCODE_F2);
    const Menu *menu = &rig->app->overlays.menu;
    while (strcmp(menu->items[menu_selected(menu)].label, "celeste-like") != 0)
        rig_tap(rig, SDL_SCANCODE_UP);
    snap(session, "lab-presets");
    rig_tap(rig, SDL_SCANCODE_G);
    hold_key(rig, SDL_SCANCODE_LEFT, 60, 30);
    hold_key(rig, SDL_SCANCODE_RIGHT, 70, 40);
    rig_tap(rig, SDL_SCANCODE_LEFTBRACKET);
    rig_tap(rig, SDL_SCANCODE_LEFTBRACKET);
    snap(session, "lab");

    rig_close(rig);
}

static void stage_gym(Session *session) {
    Rig *rig = begin(session, NULL);
    rig_frames(rig, 200);
    hold_key(rig, SDL_SCANCODE_RIGHT, 34, 0);
    snap(session, "lab-first-visit");
    rig_tap(rig, SDL_SCANCODE_O);
    snap(session, "lab-jump");
    rig_tap(rig, SDL_SCANCODE_O);
    snap(session, "lab-enemies");
    rig_tap(rig, SDL_SCANCODE_1);
    await_reach(rig);
    hold_key(rig, SDL_SCANCODE_LEFT, 27, 60);
    rig_tap(rig, SDL_SCANCODE_2);
    snap(session, "lab-arcs");
    rig_tap(rig, SDL_SCANCODE_2);

    rig_tap(rig, SDL_SCANCODE_3);
    type_value(rig, "jump.height", 44);
    await_reach(rig);
    const SrVec ledge = on_screen(rig, (SrVec){896, 304});
    rig_click(rig, ledge.x, ledge.y);
    rig_wait(rig, 2.6);
    snap(session, "lab-reach");

    Text map = read_file(TEST_DATA "../../docs/images/tiled-map.tmx");
    Text changed = {0};
    const char *name = strstr(map.data, "name=\"oneway\"");
    text_printf(&changed, "%.*sname=\"solid clouds\"%s", (int)(name - map.data), map.data,
                name + strlen("name=\"oneway\""));
    push_drop(write_user_file(&rig->system.folders, "tower.tmx", changed.data).text);
    rig->app->editor.selected = tunable_for_key("player.max_speed");
    rig_frames(rig, 2);
    snap(session, "lab-legend");
    text_free(&changed);
    text_free(&map);
    rig_close(rig);
}

static void stage_swarm(Session *session) {
    Rig *rig = begin(session, "swarm");
    rig_tap(rig, SDL_SCANCODE_F3);
    rig_frames(rig, 130);
    snap(session, "lab-swarm");
    rig_close(rig);
}

int main(int argc, char **argv) {
    if (argc != 3)
        return 2;
    const int width = (int)strtol(argv[2], NULL, 10);
    Session session = {
        .folder = argv[1],
        .window = {.width = width, .height = width * 9 / 16, .renderer = RENDERER_SOFTWARE}};
    stage_walkthrough(&session);
    stage_gym(&session);
    stage_swarm(&session);
    return remove_scratch(NULL);
}
