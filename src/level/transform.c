// Moving, turning, scaling and flipping, as editors place a tile, an object or a nested scene.
#include "level/reader.h"

static SrVec turned(const Transform *transform, SrVec step) {
    return (SrVec){step.x * transform->across.x + step.y * transform->down.x,
                   step.x * transform->across.y + step.y * transform->down.y};
}

SrVec transform_point(const Transform *transform, SrVec point) {
    const SrVec step = turned(transform, point);
    return (SrVec){transform->origin.x + step.x, transform->origin.y + step.y};
}

Transform transform_within(const Transform *outer, Transform inner) {
    return (Transform){turned(outer, inner.across), turned(outer, inner.down),
                       transform_point(outer, inner.origin)};
}

// One that flattens everything has none, and gives all zeros.
Transform transform_inverse(const Transform *transform) {
    const SrVec across = transform->across;
    const SrVec down = transform->down;
    const double area = across.x * down.y - across.y * down.x;
    if (fabs(area) < 1e-12)
        return (Transform){0};
    Transform back = {{down.y / area, -across.y / area}, {-down.x / area, across.x / area}, {0, 0}};
    back.origin = turned(&back, (SrVec){-transform->origin.x, -transform->origin.y});
    return back;
}

SrRect box_with(SrRect box, SrVec point) {
    return (SrRect){lesser(box.left, point.x), lesser(box.top, point.y),
                    greater(box.right, point.x), greater(box.bottom, point.y)};
}

SrRect transform_box(const Transform *transform, SrRect box) {
    const SrVec first = transform_point(transform, (SrVec){box.left, box.top});
    SrRect round = {first.x, first.y, first.x, first.y};
    round = box_with(round, transform_point(transform, (SrVec){box.right, box.top}));
    round = box_with(round, transform_point(transform, (SrVec){box.left, box.bottom}));
    return box_with(round, transform_point(transform, (SrVec){box.right, box.bottom}));
}

Transform transform_to(SrVec origin, double clockwise_degrees, SrVec scale) {
    const SrVec turn = {sr_cos_deg(clockwise_degrees), sr_sin_deg(clockwise_degrees)};
    return (Transform){
        {turn.x * scale.x, turn.y * scale.x}, {-turn.y * scale.y, turn.x * scale.y}, origin};
}

Transform frame_of(SrRect box) {
    return (Transform){{box.right - box.left, 0}, {0, box.bottom - box.top}, {box.left, box.top}};
}

Transform flipped(bool across, bool down, bool transposed) {
    const Transform mirror = frame_of((SrRect){across, down, !across, !down});
    return transposed ? transform_within(&mirror, (Transform){{0, 1}, {1, 0}, {0, 0}}) : mirror;
}

SrRect box_widened(SrRect bounds, SrRect box) {
    if (bounds.left == 0 && bounds.top == 0 && bounds.right == 0 && bounds.bottom == 0)
        return box;
    return box_with(box_with(bounds, (SrVec){box.left, box.top}), (SrVec){box.right, box.bottom});
}
