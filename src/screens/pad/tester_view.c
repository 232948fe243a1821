#include "screens/pad/tester.h"

#include "view/actors.h"

enum { GAP = 8, PADDING = 12, HEADER_HEIGHT = 50, STEPS_HEIGHT = 54, STRIP_HEIGHT = 58 };
enum { FIRST_LINE = 15, SECOND_LINE = 35, WIDEST_GUIDE = 480 };
static const double GUIDE_SHARE = 0.45, DIALS_SHARE = 0.31;

static const char *chord_purpose(const Tester *tester, const Pad *pad) {
    if (tester_is_busy(tester))
        return "to stop";
    if (!pad->controller)
        return "to map it";
    if (tester->assessment.advice.differs)
        return "to apply, save or leave";
    return checkup_has_results(&tester->shown->checkup) ? "to save or leave" : "for the menu";
}

// Returns its width.
static double draw_chord(const Tester *tester, const Pad *pad, Ui *ui, Rect card) {
    const double right = card.x + card.w - PADDING;
    char chord[48] = "any two buttons";
    if (pad->controller)
        FORMAT(chord, "%s and %s", pad_control_label(pad, (int)SDL_CONTROLLER_BUTTON_BACK),
               pad_control_label(pad, (int)SDL_CONTROLLER_BUTTON_START));
    const double width = TEXT_AT(ui, right, card.y + FIRST_LINE, RIGHT(FONT_SMALL, TEXT),
                                 "hold %s %s", chord, chord_purpose(tester, pad));
    if (tester->menu_hold.progress > 0)
        ui_meter(ui, (Rect){right - width, card.y + FIRST_LINE + GAP, width, 2},
                 tester->menu_hold.progress, GOLD);
    return width;
}

static void draw_header(const Tester *tester, const Pads *pads, Ui *ui, Rect card) {
    enum { NEXT_WIDTH = 170 };
    const Pad *pad = tester_pad(tester, pads);
    const PadProfile *profile = &tester->shown->checkup.pad;
    const double x = card.x + PADDING;
    const double room = card.w - 2 * PADDING;
    ui_card(ui, card, "");
    if (!pad) {
        TEXT_AT(ui, x, card.y + FIRST_LINE, WITHIN(FONT_BOLD, TEXT, room), "%s",
                tester_is_simulating(tester) ? "No pad is connected" : profile->name);
        TEXT_AT(ui, x, card.y + SECOND_LINE, WITHIN(FONT_SMALL, DIM, room),
                "Plug a pad in by USB, or pair it in your system's Bluetooth settings. It appears "
                "here at once.");
        return;
    }
    const double chord = draw_chord(tester, pad, ui, card);
    TEXT_AT(ui, x, card.y + FIRST_LINE, WITHIN(FONT_BOLD, TEXT, room - chord - GAP), "%s",
            profile->name);
    TEXT_AT(ui, x, card.y + SECOND_LINE, WITHIN(FONT_SMALL, DIM, room - NEXT_WIDTH),
            "%s, battery %s, GUID %s", profile->type, pad_facts(pad).battery, profile->guid);
    if (pads->count > 1) {
        char words[32];
        FORMAT(words, "next device (%d of %d)", (int)(pad - pads->pads) + 1, pads->count);
        ui_prompt_for(ui, &(SrVec){x + room - NEXT_WIDTH, card.y + SECOND_LINE}, ACTION_NEXT_PAD,
                      words);
    }
}

static void draw_strip(const Tester *tester, const Scene *scene, Ui *ui, Rect card) {
    enum { FLOOR_LIFT = 8, FLOOR_THICKNESS = 2 };
    const Rect box = ui_card(ui, card, "the player, on this stick");
    const double zoom = card.w / STAGE_WIDTH;
    TEXT_AT(ui, box.x + box.w, card.y + FIRST_LINE, RIGHT(FONT_SMALL, GOLD), "xspeed %+.3f",
            tester->timeline.world.player.xspeed);
    const Viewport outer = canvas_enter(&ui->canvas, card, zoom);
    ui->canvas.viewport.origin =
        canvas_pixel(&ui->canvas, (SrVec){0, (card.h - FLOOR_LIFT) / zoom - LAB_FLOOR_Y});
    draw_rect(&ui->canvas, (Rect){GAP, LAB_FLOOR_Y, STAGE_WIDTH - 2 * GAP, FLOOR_THICKNESS}, FLOOR);
    draw_runner(ui, &tester->timeline, THE_PLAYER, scene->lag, GOLD);
    canvas_restore(&ui->canvas, outer);
}

void tester_draw(const Tester *tester, const Scene *scene, Ui *ui) {
    const Pads *pads = &scene->devices->pads;
    draw_rect(&ui->canvas, scene->layout.content, GROUND);
    Rect area = rect_inset(scene->layout.content, GAP);
    draw_header(tester, pads, ui, cut_top(&area, HEADER_HEIGHT, GAP));
    draw_steps(tester, ui, cut_bottom(&area, STEPS_HEIGHT, GAP));
    draw_guide_card(tester, scene, ui,
                    cut_right(&area, lesser(area.w * GUIDE_SHARE, WIDEST_GUIDE), GAP));
    draw_strip(tester, scene, ui, cut_bottom(&area, STRIP_HEIGHT, GAP));
    Rect dials = cut_bottom(&area, area.h * DIALS_SHARE, GAP);
    if (tester_is_simulating(tester)) {
        draw_stick_card(tester, ui, area, STICK_LEFT);
    } else {
        const double third = (dials.w - 2 * GAP) / 3;
        draw_controls_card(tester, tester_pad(tester, pads), ui, area);
        for (StickSide side = 0; side < STICKS; side++)
            if (tester->shown->checkup.pad.has_stick[side])
                draw_stick_card(tester, ui, cut_left(&dials, third, GAP), side);
    }
    draw_response_card(tester, ui, dials);
}
