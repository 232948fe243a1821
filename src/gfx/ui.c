#include "gfx/ui.h"

#include <math.h>

enum { CARD_RADIUS = 6, CARD_MARGIN = 12, CARD_TITLE_Y = 15, CARD_TOP = 28, CARD_BOTTOM = 10 };
enum { CAP_HEIGHT = 18, CAP_PADDING = 5, CAP_RADIUS = 4, PROMPT_HEIGHT = 20, PROMPT_GAP = 12 };
enum { TAG_HEIGHT = 16, TAG_PADDING = 3, THICKEST_SQUARE_TRACK = 4 };
static const double KNOB_OVERHANG = 1.2;
#define EMPTY_TRACK 0x3A3560FFU

bool ui_open(Ui *ui, SDL_Renderer *renderer, const Folders *folders, Error *error) {
    ui->canvas.renderer = renderer;
    ui->mouse.at = (SrVec){-1, -1};
    canvas_begin(&ui->canvas);
    return fonts_open(&ui->fonts, &ui->canvas, folders, error) &&
           art_open(&ui->art, &ui->canvas, folders, error);
}

void ui_close(Ui *ui) {
    head_batch_free(&ui->heads);
    art_close(&ui->art);
    fonts_close(&ui->fonts);
}

// Mouse events count the window's points, which on a dense display are not its pixels.
static SrVec to_units(const Ui *ui, int x, int y) {
    int width = 1;
    SDL_GetWindowSize(SDL_RenderGetWindow(ui->canvas.renderer), &width, NULL);
    const double units = ui->canvas.width / max_int(width, 1);
    return (SrVec){x * units, y * units};
}

void ui_handle(Ui *ui, const SDL_Event *event) {
    Mouse *mouse = &ui->mouse;
    if (event->type == SDL_MOUSEMOTION) {
        mouse->at = to_units(ui, event->motion.x, event->motion.y);
        mouse->moved = true;
    } else if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT) {
        mouse->at = mouse->pressed_at = to_units(ui, event->button.x, event->button.y);
        mouse->down = mouse->pressed = true;
        mouse->presses++;
        mouse->grabbed = 0;
    } else if (event->type == SDL_MOUSEBUTTONUP && event->button.button == SDL_BUTTON_LEFT) {
        mouse->released = mouse->down;
        mouse->down = false;
    } else if (event->type == SDL_MOUSEWHEEL) {
        mouse->wheel += event->wheel.y;
    } else if (event->type == SDL_RENDER_DEVICE_RESET) {
        art_forget(&ui->art);
        fonts_forget(&ui->fonts);
    }
}

void ui_end_frame(Ui *ui) {
    canvas_flush(&ui->canvas);
    ui->mouse.pressed = ui->mouse.released = ui->mouse.moved = false;
    ui->mouse.wheel = 0;
}

bool ui_hovers(const Ui *ui, Rect area) {
    return !ui->deaf && rect_holds(area, ui->mouse.at);
}

bool ui_clicked(const Ui *ui, Rect area) {
    return ui->mouse.pressed && ui_drags(ui, area);
}

bool ui_drags(const Ui *ui, Rect area) {
    return !ui->deaf && (ui->mouse.down || ui->mouse.released) &&
           rect_holds(area, ui->mouse.pressed_at);
}

bool ui_grabs(Ui *ui, int handle, Rect area) {
    if (!ui->mouse.grabbed && ui_clicked(ui, area))
        ui->mouse.grabbed = handle;
    return ui->mouse.grabbed == handle && (ui->mouse.down || ui->mouse.released);
}

// Negative, since a held key's is positive.
int ui_gesture(const Ui *ui) {
    return -ui->mouse.presses;
}

void ui_send(Ui *ui, Command command) {
    if (ui->command_count < MAX_COMMANDS)
        ui->commands[ui->command_count++] = command;
}

Rect ui_card(Ui *ui, Rect area, const char *title) {
    draw_rounded(&ui->canvas, area, CARD_RADIUS, PANEL);
    const Rect inside = {area.x + CARD_MARGIN, area.y + CARD_TOP, area.w - 2 * CARD_MARGIN,
                         area.h - CARD_TOP - CARD_BOTTOM};
    TEXT_AT(ui, inside.x, area.y + CARD_TITLE_Y, WITHIN(FONT_SMALL, DIM, inside.w), "%s", title);
    return inside;
}

void ui_dialog(Ui *ui, Rect area) {
    const double border = greater(1, 1 / ui->canvas.scale); // or a small window could round it away
    enum { RADIUS = 8 };
    draw_rounded(&ui->canvas, rect_inset(area, -border), RADIUS + 1, FAINT);
    draw_rounded(&ui->canvas, area, RADIUS, PANEL);
}

static double cap_width(const Ui *ui, const char *key) {
    return *key ? text_width(&ui->fonts, FONT_SMALL, key) + 2 * CAP_PADDING : 0;
}

static double prompt_width(const Ui *ui, const char *key, const char *words) {
    return cap_width(ui, key) + (*key ? CAP_PADDING : 0) +
           text_width(&ui->fonts, FONT_SMALL, words);
}

// A key and what it does, as a prompt that can also be clicked. Moves `at` past itself.
static bool ui_prompt(Ui *ui, SrVec *at, const char *key, const char *words) {
    const Rect area = {at->x, at->y - PROMPT_HEIGHT / 2.0, prompt_width(ui, key, words),
                       PROMPT_HEIGHT};
    const bool hovered = ui_hovers(ui, area);
    if (*key)
        draw_rounded(&ui->canvas,
                     (Rect){at->x, at->y - CAP_HEIGHT / 2.0, cap_width(ui, key), CAP_HEIGHT},
                     CAP_RADIUS, hovered ? FAINT : LINE);
    TEXT_AT(ui, at->x + CAP_PADDING, at->y, LEFT(FONT_SMALL, TEXT), "%s", key);
    TEXT_AT(ui, area.x + area.w, at->y, RIGHT(FONT_SMALL, hovered ? TEXT : DIM), "%s", words);
    at->x += area.w + PROMPT_GAP;
    return ui_clicked(ui, area);
}

Label ui_label(const Ui *ui, Action action) {
    const Prompting *prompting = &ui->prompting;
    const Control *bound = prompting->bindings->controls[action][prompting->device];
    const Control control = bound[0] ? bound[0] : bound[1];
    return control ? control_label(control, prompting->pad) : (Label){""};
}

void ui_prompt_for(Ui *ui, SrVec *at, Action action, const char *words) {
    const Label label = ui_label(ui, action);
    if (*label.text && ui_prompt(ui, at, label.text, words))
        ui_send(ui, (Command){.action = action});
}

void ui_prompt_pair(Ui *ui, SrVec *at, Action first, Action second, const char *words) {
    char keys[2 * sizeof(Label)];
    FORMAT(keys, "%s/%s", ui_label(ui, first).text, ui_label(ui, second).text);
    ui_prompt(ui, at, keys, words);
}

void ui_tag(Ui *ui, SrVec at, Align align, Colour colour, const char *text) {
    const double unit = ui->canvas.scale / ui->canvas.viewport.zoom;
    const double width = text_width(&ui->fonts, FONT_SMALL, text);
    draw_rect(&ui->canvas,
              (Rect){at.x - width * align_share(align) - TAG_PADDING * unit,
                     at.y - TAG_HEIGHT * unit / 2, width + 2 * TAG_PADDING * unit,
                     TAG_HEIGHT * unit},
              LAB_GROUND);
    TEXT_AT(ui, at.x, at.y, ((Style){FONT_SMALL, colour, align, 0}), "%s", text);
}

void ui_meter(Ui *ui, Rect track, double share, Colour colour) {
    const double radius = track.h > THICKEST_SQUARE_TRACK ? track.h / 2 : 0;
    draw_rounded(&ui->canvas, track, radius, EMPTY_TRACK);
    track.w *= clamp(share, 0, 1);
    draw_rounded(&ui->canvas, track, radius, colour);
}

void ui_slider(Ui *ui, Rect track, double share, Colour colour) {
    ui_meter(ui, track, share, colour);
    draw_disc(&ui->canvas, (SrVec){track.x + track.w * clamp(share, 0, 1), track.y + track.h / 2},
              track.h + KNOB_OVERHANG, colour);
}

double ui_share_at_mouse(const Ui *ui, Rect track) {
    return clamp((ui->mouse.at.x - track.x) / track.w, 0, 1);
}

void ui_logo(Ui *ui, Rect area, double width, double phase) {
    enum { STEPS = 32 };
    Pen pen = {.width = width, .colour = GOLD};
    for (int i = 0; i <= STEPS; i++) {
        pen_to(&ui->canvas, &pen,
               (SrVec){area.x + area.w * i / STEPS,
                       area.y + area.h / 2 * (1 + sin(2 * SR_PI * i / STEPS + phase))});
        if (i % STEPS == 0)
            draw_disc(&ui->canvas, pen.at, width / 2, GOLD);
    }
}
