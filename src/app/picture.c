#include "app/picture.h"

#include "app/help.h"
#include "app/layout.h"
#include "app/menu_pages.h"
#include "app/menu_view.h"
#include "app/message_view.h"
#include "app/strip.h"
#include "app/top_bar.h"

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
    return (Scene){&app->devices, &app->editor, &app->run, &overlays->menu, layout, app->loop.lag};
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
    else if (menu_is_open(&overlays->menu))
        menu_draw(&overlays->menu, layout, ui);
}

static void draw_message(const App *app, const Scene *scene, Ui *ui) {
    const Screen *screen = screens_shown(&app->screens);
    const Rect covered =
        message_draw(&app->overlays.message, &scene->layout, screen->wants_messages_on_top, ui);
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
