// The whole window's picture: the bar along the top, a screen, and what lies over it.

#include "app/overlays/overlays.h"
#include "app/state.h"

enum { MARGIN = 16, LOGO_WIDTH = 26, LOGO_HEIGHT = 14, NAME_X = 52, GAP = 10 };
enum { TABS_X = 150, TAB_WIDTH = 68, UNDERLINE = 3 };
enum { WIDEST_DEVICE = 150, WIDEST_PRESET = 220, STATUS_GAP = 24 };
static const double LOGO_STROKE = 2.6;

static void draw_tabs(ScreenId shown, Rect bar, Ui *ui) {
    Rect rest = {TABS_X, bar.y, bar.w, bar.h};
    for (ScreenId screen = 0; screen < SCREEN_COUNT; screen++) {
        const Rect tab = cut_left(&rest, TAB_WIDTH, 0);
        const SrVec middle = rect_centre(tab);
        TEXT_AT(ui, middle.x, middle.y,
                CENTRED(FONT_BODY, screen == shown || ui_hovers(ui, tab) ? TEXT : DIM), "%s",
                SCREENS[screen]->title);
        if (screen == shown)
            draw_rect(&ui->canvas,
                      (Rect){tab.x + GAP, tab.h - UNDERLINE, tab.w - 2 * GAP, UNDERLINE}, GOLD);
        else if (ui_clicked(ui, tab))
            ui_send(ui, (Command){.action = ACTION_SHOW_SCREEN, .argument = (int)screen});
    }
    ui_prompt_for(ui, &(SrVec){rest.x + GAP, bar.h / 2}, ACTION_NEXT_SCREEN, "");
}

// Leftwards from `right`.
static void draw_status(const Scene *scene, SrVec right, Ui *ui) {
    const Devices *devices = scene->devices;
    const Pad *pad = devices->controls.last_used == DEVICE_PAD ? devices_pad(devices) : NULL;
    right.x -= STATUS_GAP + TEXT_AT(ui, right.x, right.y,
                                    ((Style){FONT_SMALL, DIM, ALIGN_RIGHT, WIDEST_DEVICE}), "%s",
                                    pad ? pad_facts(pad).name : "keyboard");
    TEXT_AT(ui, right.x, right.y, ((Style){FONT_SMALL, TEXT, ALIGN_RIGHT, WIDEST_PRESET}),
            "preset %s", editor_name(scene->editor).text);
}

static void top_bar_draw(ScreenId shown, const Scene *scene, Ui *ui) {
    const Rect bar = scene->layout.bar;
    const double y = bar.h / 2;
    if (bar.h == 0)
        return;
    draw_rect(&ui->canvas, bar, PANEL);
    ui_logo(ui, (Rect){MARGIN, y - LOGO_HEIGHT / 2.0, LOGO_WIDTH, LOGO_HEIGHT}, LOGO_STROKE, 0);
    TEXT_AT(ui, NAME_X, y, LEFT(FONT_BOLD, TEXT), "sinerun");
    draw_tabs(shown, bar, ui);
    draw_status(scene, (SrVec){scene->layout.panel.x - GAP, y}, ui);
    SrVec at = {scene->layout.panel.x + MARGIN, y};
    ui_prompt_for(ui, &at, ACTION_PRESETS, "presets");
    ui_prompt_for(ui, &at, ACTION_HELP, "keys");
    ui_prompt_for(ui, &at, ACTION_MENU, "menu");
}

// Brings up to date all that the picture is made from, so that drawing need change nothing.
static Scene prepare(App *app) {
    Ui *ui = &app->ui;
    Overlays *overlays = &app->overlays;
    const Controls *controls = &app->devices.controls;
    canvas_begin(&ui->canvas);
    const Layout layout = layout_fit(&ui->canvas, app_panel_mode(app));
    overlays->layout = layout;
    fonts_fit(&ui->fonts);
    art_fit(&ui->art, ui->canvas.scale * layout.zoom);
    ui->command_count = 0;
    ui->prompting =
        (Prompting){&controls->bindings, app_obeys_pads(app) ? controls->last_used : DEVICE_KEYS,
                    devices_pad(&app->devices)};
    editor_measure(&app->editor);
    panel_fit(&overlays->panel, &app->editor, layout.panel);
    if (menu_is_open(&overlays->menu))
        app_fill_menu(app);
    return (Scene){&app->devices,
                   &app->editor,
                   &app->run,
                   &overlays->menu,
                   layout,
                   app->loop.lag,
                   exporting_project_state(&overlays->exporting, &app->editor)};
}

static void draw_timings(const App *app, Rect room, Ui *ui) {
    const World *world = &screens_timeline(&app->screens, app->screens.shown)->world;
    timings_draw(&app->loop.timings, world->swarm.count, app->window.renderer_name, room, ui);
}

// A menu takes the mouse from the screen, and a text field from everything.
static void draw_layers(const App *app, const Scene *scene, Ui *ui) {
    const Overlays *overlays = &app->overlays;
    const Layout *layout = &scene->layout;
    const bool typing = field_is_open(&overlays->field);
    ui->deaf = overlays_take_input(overlays);
    layout_draw_margins(layout, &ui->canvas);
    screens_draw(&app->screens, scene, ui);
    ui->deaf = typing;
    panel_draw(&overlays->panel, scene->editor, layout->panel, ui);
    strip_draw(scene, screens_timeline(&app->screens, app->screens.shown), ui);
    top_bar_draw(app->screens.shown, scene, ui);
    if (overlays->shows_timings)
        draw_timings(app, layout->content, ui);
    ui->deaf = false;
    if (typing)
        field_draw(&overlays->field, scene->editor, rect_centre(layout->stage), ui);
    else if (menu_is_open(&overlays->menu) && !overlays->menu.is_drawn_by_screen)
        menu_draw(&overlays->menu, layout, ui);
}

static void draw_message(const App *app, const Scene *scene, Ui *ui) {
    const Screen *screen = screens_shown(&app->screens);
    const Menu *menu = &app->overlays.menu;
    const bool on_top =
        screen->wants_messages_on_top || (menu_is_open(menu) && menu->is_drawn_by_screen);
    const Rect covered = message_draw(&app->overlays.message, &scene->layout, on_top, ui);
    if (covered.w == 0 || !screen->draw_over_message || overlays_take_input(&app->overlays))
        return;
    const Viewport outer = canvas_clip(&ui->canvas, covered);
    screen->draw_over_message(app->screens.states[app->screens.shown], scene, ui);
    canvas_restore(&ui->canvas, outer);
}

void app_draw(App *app) {
    const Scene scene = prepare(app);
    const Overlays *overlays = &app->overlays;
    Ui *ui = &app->ui;
    if (menu_shows(&overlays->menu, PAGE_HELP) && !field_is_open(&overlays->field))
        help_draw(screens_shown(&app->screens), app_scope(app), &app->system->folders, ui);
    else
        draw_layers(app, &scene, ui);
    draw_message(app, &scene, ui);
    ui_end_frame(ui);
}
