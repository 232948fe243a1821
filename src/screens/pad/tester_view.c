// Lays out the Pad screen, and draws its header and the player's strip.
#include "screens/pad/tester.h"

#include "view/actors.h"

enum { GAP = 8, PADDING = 12, HEADER_HEIGHT = 50, STEPS_HEIGHT = 54 };
enum { FIRST_LINE = 15, SECOND_LINE = 35, GUIDE_WIDTH = 390 };
static const double BELOW_SHARE = 0.34, CONTROLS_SHARE = 0.7; // of the height, and of the width

static const char *chord_purpose(const Tester *tester, const Pad *pad) {
    if (tester_is_busy(tester))
        return "to stop";
    if (!pad->controller)
        return tester_has_unsaved(tester) ? "to save a report" : "to map it";
    if (tester->advice.differs)
        return "to apply, save or leave";
    return checkup_has_results(&tester->shown->checkup) ? "to save or leave" : "for the menu";
}

// Returns its width.
static double draw_chord(const Tester *tester, const Pad *pad, Ui *ui, Rect card) {
    const double right = card.x + card.w - PADDING;

    const double width = TEXT_AT(ui, right, card.y + FIRST_LINE, RIGHT(FONT_SMALL, TEXT),
                                 "hold any two buttons %s", chord_purpose(tester, pad));
    if (tester->menu_hold.progress > 0)
        ui_meter(ui, (Rect){right - width, card.y + FIRST_LINE + GAP, width, 2},
                 tester->menu_hold.progress, GOLD);
    return width;
}

static void draw_header(const Tester *tester, const Pads *pads, Ui *ui, Rect card) {
    enum { NEXT_WIDTH = 190 };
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
    const Rect box = ui_card(ui, card, "player");
    const double zoom = card.w / STAGE_WIDTH;
    TEXT_AT(ui, box.x + box.w, card.y + FIRST_LINE, RIGHT(FONT_SMALL, GOLD), "xspeed %+.3f",
            tester->timeline.world.player.xspeed);
    const Viewport outer = canvas_enter(&ui->canvas, card, zoom);
    ui->canvas.viewport.origin =
        canvas_pixel(&ui->canvas, (SrVec){0, (card.h - FLOOR_LIFT) / zoom - LAB_FLOOR_Y});
    draw_rect(&ui->canvas, (Rect){GAP, LAB_FLOOR_Y, STAGE_WIDTH - 2 * GAP, FLOOR_THICKNESS / zoom},
              FLOOR);
    draw_runner(ui, &tester->timeline, THE_PLAYER, scene->lag, GOLD);
    canvas_restore(&ui->canvas, outer);
}

// With the panel away the window has no bar, so the ways out are here.
static void draw_ways_out(Ui *ui, Rect card) {
    enum { LINE_HEIGHT = 24 };
    ui_card(ui, card, "");
    SrVec at = {card.x + PADDING, card.y + (card.h - LINE_HEIGHT) / 2};
    ui_prompt_for(ui, &at, ACTION_HIDE_PANEL, "tune the stick");
    ui_prompt_for(ui, &at, ACTION_HELP, "keys");
    at = (SrVec){card.x + PADDING, at.y + LINE_HEIGHT};
    ui_prompt_for(ui, &at, ACTION_NEXT_SCREEN, "next screen");
    ui_prompt_for(ui, &at, ACTION_MENU, "menu");
}

// Beside the tuning there is room only for the one in hand.
static void draw_sticks(const Tester *tester, Ui *ui, Rect area, bool is_tuning, double seconds) {
    const Checkup *checkup = &tester->shown->checkup;
    const bool has_both = checkup->pad.has_stick[STICK_LEFT] && checkup->pad.has_stick[STICK_RIGHT];
    const StickSide in_hand = checkup_is_running(checkup) ? checkup->running.side : tester->side;
    const double width = has_both && !is_tuning ? (area.w - GAP) / 2 : area.w;
    for (StickSide side = 0; side < STICKS; side++)
        if (checkup->pad.has_stick[side] && (side == in_hand || !has_both || !is_tuning))
            draw_stick_card(tester, ui, cut_left(&area, width, GAP), side, seconds);
}

void tester_draw(const Tester *tester, const Scene *scene, Ui *ui) {
    enum { GUIDE_WIDTH_WHILE_TUNING = 350 };
    const Pads *pads = &scene->devices->pads;
    const bool is_tuning = scene->layout.panel.w > 0;
    const double seconds = (tester->timeline.head - scene->lag) / SR_TICKS_PER_SECOND;
    draw_rect(&ui->canvas, scene->layout.content, GROUND);
    Rect area = rect_inset(scene->layout.content, GAP);
    Rect header = cut_top(&area, HEADER_HEIGHT, GAP);
    if (!is_tuning)
        draw_ways_out(ui, cut_right(&header, GUIDE_WIDTH, GAP));
    draw_header(tester, pads, ui, header);
    draw_steps(tester, ui, cut_bottom(&area, STEPS_HEIGHT, GAP));
    draw_guide_card(tester, scene, ui,
                    cut_right(&area, is_tuning ? GUIDE_WIDTH_WHILE_TUNING : GUIDE_WIDTH, GAP),
                    seconds);

    const bool shows_controls = !tester_is_simulating(tester) && !is_tuning;
    const bool has_stick = tester->shown->checkup.pad.has_stick[STICK_LEFT] ||
                           tester->shown->checkup.pad.has_stick[STICK_RIGHT];
    Rect below = cut_bottom(&area, area.h * (has_stick ? BELOW_SHARE : 1), GAP);
    if (shows_controls)
        draw_controls_card(tester, tester_pad(tester, pads), ui,
                           cut_left(&below, below.w * CONTROLS_SHARE, GAP));
    else
        draw_response_card(tester, ui, cut_left(&below, below.h, GAP));
    draw_strip(tester, scene, ui, below);
    draw_sticks(tester, ui, area, is_tuning, seconds);
}
