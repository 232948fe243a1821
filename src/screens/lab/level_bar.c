// The strip at the top of a level: its name, what the tuning reaches, and the keys for looking.
#include "screens/lab/lab_view.h"
#include "tuning/tunables.h"

enum { MARGIN = 12, GAP = 14, WIDEST_NAME = 130, PROMPT_WIDTH = 94 };

// Writes in what room is left, and takes that from it.
static void say(Ui *ui, Rect *room, Colour colour, const char *text) {
    if (room->w > GAP)
        cut_left(room,
                 TEXT_AT(ui, room->x, rect_centre(*room).y, WITHIN(FONT_SMALL, colour, room->w),
                         "%s", text),
                 GAP);
}

static void say_reach(const Lab *lab, const SrParams *params, Rect *room, Ui *ui) {
    const Survey *survey = &lab->survey;
    const Reach *reach = survey->shown;
    const bool is_current = survey_is_for(survey, params);
    char text[64];
    const bool counts_ledges = reach && reach->params.player.view == SR_VIEW_SIDE;
    if (counts_ledges) {
        FORMAT(text, "reaches %d of %d ledges", survey->reached, reach->ledges.count);
        say(ui, room, is_current ? MINT : DIM, text);
        FORMAT(text, "%d lost", survey->lost);
        if (survey->lost > 0)
            say(ui, room, is_current ? DANGER : DIM, text);
    }
    if (!is_current)
        say(ui, room, TEXT, "searching…");
    else if (lab->level->goal_count > 0 && reach_found(reach, REACH_GOAL))
        say(ui, room, MINT, counts_ledges ? "and the goal" : "reaches the goal");
    else if (lab->level->goal_count > 0)
        say(ui, room, DANGER, "goal: no way found");
}

void level_bar_draw(const Lab *lab, const Editor *editor, Rect bar, Ui *ui) {
    if (bar.w == 0)
        return;
    draw_rect(&ui->canvas, bar, PANEL);
    const bool lacks_goal = lab->level->goal_count == 0;
    SrVec at = {0, rect_centre(bar).y};
    if (lab_is_in_map(lab) && (subject_of(editor) == SUBJECT_LEVEL || lab_is_in_doubt(lab))) {
        at.x = cut_right(&bar, (1 + lacks_goal) * PROMPT_WIDTH, 0).x;
        if (lacks_goal)
            ui_prompt_for(ui, &at, ACTION_GOAL_HERE, "set goal");
        ui_prompt_for(ui, &at, ACTION_LEGEND, "legend");
    }

    cut_left(&bar, MARGIN, 0);
    cut_left(
        &bar,
        TEXT_AT(ui, bar.x, at.y, WITHIN(FONT_SMALL, TEXT, WIDEST_NAME), "%s", lab->level->name),
        GAP);
    if (lab_is_in_doubt(lab))
        say(ui, &bar, GOLD, "reach waits for the legend");
    else if (lab->hides_reach)
        say(ui, &bar, DIM, "reach is off");
    else
        say_reach(lab, editor_params(editor), &bar, ui);
    if (lab_is_in_map(lab) && map_left_out(&lab->place.map) > 0) {
        char text[32];
        FORMAT(text, "%d not simulated", map_left_out(&lab->place.map));
        say(ui, &bar, DIM, text);
    }
}
