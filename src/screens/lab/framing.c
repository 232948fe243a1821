// How the Lab's stage is laid out in one frame, and what its camera sees.
#include "screens/lab/lab_view.h"

#include <math.h>

static const double WHEEL_STEP = 1.25, CLOSEST = 3; // times the scale, and times the usual

static double usual_scale(const Lab *lab) {
    const Timeline *timeline = &lab->timeline;
    return camera_usual_scale(timeline->world.level,
                              &runner_params(timeline, THE_PLAYER, timeline->world.tick)->player);
}

static Camera camera_in_level(const Lab *lab, SrVec size, double lag) {
    const Lens *lens = &lab->lens;
    const double scale = lens->scale > 0 ? lens->scale : usual_scale(lab);
    if (lens->shows_all)
        return camera_on_whole(lab->level, size, usual_scale(lab));
    if (lens->is_parked)
        return (Camera){size, scale, lens->centre};
    const Runner followed = lab->guide.is_followed && guide_is_running(&lab->guide)
                                ? guide_runner(&lab->guide)
                                : runner_in(&lab->timeline, THE_PLAYER, lag);
    return camera_follow(&followed, size, scale);
}

// It stands back from a big character, until the top of a jump is in the picture. The floor stays
// put.
static Camera camera_on_flat_floor(const Lab *lab, SrVec size) {
    const SrParams *params = runner_params(&lab->timeline, THE_PLAYER, lab->timeline.world.tick);
    const double top =
        params->player.view == SR_VIEW_SIDE ? params->jump.height + params->player.height : 0;
    const double scale = LAB_FLOOR_Y / greater(top, LAB_FLOOR_Y);
    return (Camera){size, scale, {size.x / 2, LAB_FLOOR_Y + (size.y / 2 - LAB_FLOOR_Y) / scale}};
}

// The flat floor leaves room for the time bar below it. In a level the bars take from the picture,
// but one that comes and goes with a freeze lies over it, so that nothing moves.
Framing framing_of(const Lab *lab, const Layout *layout, double lag) {
    const bool has_panel = layout->panel.w > 0;
    Framing framing = {.area = layout->stage};
    Rect rest = layout->stage;
    if (has_panel || lab->frozen)
        framing.time_bar = cut_bottom(&rest, TIME_BAR_HEIGHT, 0);
    if (has_panel && lab_is_in_level(lab)) {
        framing.level_bar = cut_top(&rest, LEVEL_BAR_HEIGHT, 0);
        framing.area = rest;
    }
    const SrVec size = {framing.area.w / layout->zoom, framing.area.h / layout->zoom};
    framing.camera =
        lab_is_in_level(lab) ? camera_in_level(lab, size, lag) : camera_on_flat_floor(lab, size);
    return framing;
}

void framing_take_wheel(const Framing *framing, const Lab *lab, Ui *ui) {
    const Camera *camera = &framing->camera;
    if (!lab_is_in_level(lab) || ui->mouse.wheel == 0 || !ui_hovers(ui, framing->area))
        return;
    const Camera whole = camera_on_whole(lab->level, camera->size, usual_scale(lab));
    const double scale =
        lesser(camera->scale * pow(WHEEL_STEP, ui->mouse.wheel), CLOSEST * usual_scale(lab));
    if (scale <= whole.scale) {
        if (!lab->lens.shows_all)
            ui_send(ui, (Command){.action = ACTION_WHOLE_LEVEL});
        return;
    }
    const SrVec pointer = framing_mouse(framing, ui);
    const double share = camera->scale / scale;
    ui_send(ui, (Command){.action = ACTION_ZOOM,
                          .amount = scale,
                          .at = {lerp(pointer.x, camera->centre.x, share),
                                 lerp(pointer.y, camera->centre.y, share)}});
}
