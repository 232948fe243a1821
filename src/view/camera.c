#include "view/camera.h"

#include <math.h>

// In stage px.
enum { USUAL_TILE = 16, SHORTEST_BODY = 16, TALLEST_BODY = 32 };
enum { WHOLE_MARGIN = 8, WHOLE_SKY = 16 }; // round the whole level, and more above it
static const double MOST_SCALE = 4;

// A level with more is taken to fill its map, which saves looking at each of them in every frame.
enum { MOST_BLOCKS_MEASURED = 20000 };

enum { GLIDE_TICKS = RUNNER_MEMORY - 1 };

// The glide trails by 19 ticks, so the camera ends up about a third of a second ahead.
enum { LEAD_TICKS = 40, FALL_LEAD_TICKS = 12 };

// Shares of the view's size, from its middle.
static const double HEADROOM = 0.08, MOST_LEAD = 0.3, FURTHEST_FROM_CENTRE = 0.4;

double camera_usual_scale(const Level *level, const SrPlayerParams *body) {
    if (!level->stage.bounded)
        return 1;
    const double by_tiles = USUAL_TILE / greater(level->tile.y, USUAL_TILE);
    return lesser(clamp(by_tiles, SHORTEST_BODY / body->height, TALLEST_BODY / body->height),
                  MOST_SCALE);
}

static void include(SrRect *all, SrRect box) {
    *all = (SrRect){lesser(all->left, box.left), lesser(all->top, box.top),
                    greater(all->right, box.right), greater(all->bottom, box.bottom)};
}

static void include_point(SrRect *all, SrVec point) {
    include(all, (SrRect){point.x, point.y, point.x, point.y});
}

SrRect level_contents(const Level *level) {
    if (level->stage.block_count > MOST_BLOCKS_MEASURED)
        return stage_extent(&level->stage);
    SrRect all = {level->start.x, level->start.y, level->start.x, level->start.y};
    for (int i = 0; i < level->stage.block_count; i++)
        include(&all, level->stage.blocks[i].box);
    for (int i = 0; i < level->goal_count; i++)
        include(&all, level->goals[i]);
    for (int i = 0; i < level->rune_count; i++)
        include(&all, level->runes[i]);
    for (int i = 0; i < level->emitter_count; i++)
        include_point(&all, level->emitters[i].at);
    return all;
}

Camera camera_on_whole(const Level *level, SrVec size, double most_scale) {
    const SrRect all = level_contents(level);
    const double across = (size.x - 2 * WHOLE_MARGIN) / greater(all.right - all.left, 1);
    const double down = (size.y - 2 * WHOLE_MARGIN - WHOLE_SKY) / greater(all.bottom - all.top, 1);
    const double scale = lesser(lesser(across, down), most_scale);
    return (Camera){
        size, scale, {(all.left + all.right) / 2, (all.top + all.bottom - WHOLE_SKY / scale) / 2}};
}

static double centre_within(double wanted, double span, double low, double high) {
    return high - low <= span ? (low + high) / 2 : clamp(wanted, low + span / 2, high - span / 2);
}

Camera camera_at(const Stage *stage, SrVec size, double scale, SrVec point) {
    const SrRect extent = stage_extent(stage);
    return (Camera){size,
                    scale,
                    {centre_within(point.x, size.x / scale, extent.left, extent.right),
                     centre_within(point.y, size.y / scale, extent.top, extent.bottom)}};
}

// Where the camera would be, were it to go at once. A jump is not led, or the picture would bob.
static SrVec aim_at(const Runner *runner, int ticks_ago, SrVec span) {
    const SrPlayer *then = &runner->recent[ticks_ago];
    const SrVec feet = runner_feet(runner, ticks_ago);
    const SrVec speed = {lerp(then[0].xspeed, then[1].xspeed, runner->lag),
                         lerp(then[0].yspeed, then[1].yspeed, runner->lag)};
    const double down = runner->body.view == SR_VIEW_TOP
                            ? speed.y * LEAD_TICKS
                            : greater(speed.y, 0) * FALL_LEAD_TICKS - HEADROOM * span.y;
    // The lead that makes up for the glide is never cut short, or a fast runner would outrun it.
    const double most_across = MOST_LEAD * span.x + fabs(speed.x) * LEAD_TICKS / 2;
    const double most_down = MOST_LEAD * span.y + fabs(speed.y) * LEAD_TICKS / 2;
    return (SrVec){feet.x + clamp(speed.x * LEAD_TICKS, -most_across, most_across),
                   feet.y - runner->body.height / 2 + clamp(down, -most_down, most_down)};
}

// A mean of recent aims, whose weights rise from nothing and fall to nothing, so nothing jolts.
static SrVec glide(const Runner *runner, SrVec span) {
    SrVec sum = {0, 0};
    double total = 0;
    for (int ago = 0; ago < GLIDE_TICKS; ago++) {
        const double weight = (ago + 1.0) * (GLIDE_TICKS - ago) * (GLIDE_TICKS - ago);
        const SrVec aim = aim_at(runner, ago, span);
        sum = (SrVec){sum.x + weight * aim.x, sum.y + weight * aim.y};
        total += weight;
    }
    return (SrVec){sum.x / total, sum.y / total};
}

static double kept_near(double value, double middle, double span) {
    return clamp(value, middle - FURTHEST_FROM_CENTRE * span, middle + FURTHEST_FROM_CENTRE * span);
}

Camera camera_follow(const Runner *runner, SrVec size, double scale) {
    const SrVec span = {size.x / scale, size.y / scale};
    const SrVec feet = runner_feet(runner, 0);
    const SrVec body = {feet.x, feet.y - runner->body.height / 2};
    const SrVec aim = glide(runner, span);
    Camera camera =
        camera_at(runner->stage, size, scale,
                  (SrVec){kept_near(aim.x, body.x, span.x), kept_near(aim.y, body.y, span.y)});
    // In side view a level is open to the sky, and the camera goes up there too.
    if (runner->stage->bounded && runner->body.view == SR_VIEW_SIDE)
        camera.centre.y = lesser(camera.centre.y, body.y + FURTHEST_FROM_CENTRE * span.y);
    return camera;
}

Rect camera_view(const Camera *camera) {
    const SrVec span = {camera->size.x / camera->scale, camera->size.y / camera->scale};
    return (Rect){camera->centre.x - span.x / 2, camera->centre.y - span.y / 2, span.x, span.y};
}

Viewport camera_enter(const Camera *camera, Rect area, Canvas *canvas) {
    const Rect view = camera_view(camera);
    const Viewport outer = canvas_enter(canvas, area, area.w / view.w);
    // By whole pixels, so that edges do not shimmer against one another.
    const SrVec origin = canvas_pixel(canvas, (SrVec){-view.x, -view.y});
    canvas->viewport.origin = (SrVec){round(origin.x), round(origin.y)};
    return outer;
}

SrVec camera_to_units(const Camera *camera, Rect area, SrVec point) {
    const Rect view = camera_view(camera);
    const double zoom = area.w / view.w;
    return (SrVec){area.x + (point.x - view.x) * zoom, area.y + (point.y - view.y) * zoom};
}

SrVec camera_from_units(const Camera *camera, Rect area, SrVec point) {
    const Rect view = camera_view(camera);
    const double zoom = area.w / view.w;
    return (SrVec){view.x + (point.x - area.x) / zoom, view.y + (point.y - area.y) / zoom};
}
