// A grown solid is convex: four sides, and one more for each edge that slants. A line is inside it
// from the last face that it enters until the first that it leaves.
#include "motion/trace.h"

#include "motion/scalar.h"

enum { MOST_FACES = 6 };

// The side of a grown solid: the points whose dot product with `normal` is `offset`.
typedef struct {
    SrVec normal;
    double offset;
} Face;

// How far an edge has gone from its furthest point, with the feet at `x`. The body rests on that
// point for a whole width. `slant` is positive if the point is at the left.
static double edge_gone(SrRect box, double slant, double half_width, double x) {
    const double past = slant > 0 ? x - half_width - box.left : box.right - half_width - x;
    return slant == 0 ? 0 : fabs(slant) * clamp(past / (box.right - box.left), 0, 1);
}

SrRect sr_solid_for_feet(const SrSolid *solid, const SrPlayerParams *body, double x) {
    SrRect grown = sr_rect_for_feet(solid->box, body);
    grown.top += edge_gone(solid->box, solid->slant.top, body->width / 2, x);
    grown.bottom -= edge_gone(solid->box, -solid->slant.bottom, body->width / 2, x);
    return grown;
}

bool sr_solid_is_floor(const SrSolid *solid) {
    return is_shallow((SrVec){solid->slant.top, solid->box.right - solid->box.left});
}

SrVec sr_face_end(const SrSolid *solid, const SrPlayerParams *body, SrVec normal, Axis axis) {
    const SrRect box = sr_rect_for_feet(solid->box, body);
    const double y = normal.y < 0 ? box.top : box.bottom;
    if (axis == ACROSS) // at the tip, on which the body rests for a whole width
        return (SrVec){normal.x > 0 ? solid->box.left + body->width / 2
                                    : solid->box.right - body->width / 2,
                       y};
    return (SrVec){normal.x > 0 ? box.right : box.left,
                   normal.y < 0 ? y + fabs(solid->slant.top) : y - fabs(solid->slant.bottom)};
}

// `out` is -1 for the top, and 1 for the bottom.
static Face slanted_face(const SrSolid *solid, const SrPlayerParams *body, double slant,
                         double out) {
    const double width = solid->box.right - solid->box.left;
    const double length = sr_length((SrVec){slant, width});
    const SrVec normal = {-out * slant / length, out * width / length};
    return (Face){normal, dot(normal, sr_face_end(solid, body, normal, ACROSS))};
}

static int faces_of(const SrSolid *solid, const SrPlayerParams *body, Face faces[MOST_FACES]) {
    const SrRect box = sr_rect_for_feet(solid->box, body);
    int count = 0;
    faces[count++] = (Face){{0, -1}, -box.top};
    faces[count++] = (Face){{0, 1}, box.bottom};
    faces[count++] = (Face){{-1, 0}, -box.left};
    faces[count++] = (Face){{1, 0}, box.right};
    if (solid->slant.top != 0)
        faces[count++] = slanted_face(solid, body, solid->slant.top, -1);
    if (solid->slant.bottom != 0)
        faces[count++] = slanted_face(solid, body, solid->slant.bottom, 1);
    return count;
}

static double distance_outside(const Face *face, SrVec point) {
    return dot(face->normal, point) - face->offset;
}

// Exactly onto a face that is level or upright.
static SrVec onto(const Face *face, SrVec point) {
    return (SrVec){face->normal.y == 0 ? face->normal.x * face->offset + 0.0 : point.x,
                   face->normal.x == 0 ? face->normal.y * face->offset + 0.0 : point.y};
}

// The share of the way at which the line goes deeper than `slack`, and by which face; or HUGE_VAL.
// At a corner the slack also picks the slanted face, so that no seam between slopes is a step.
static double entry_into(const Face *faces, int count, SrVec from, SrVec to, double slack,
                         const Face **entered) {
    double enters = -1;
    double leaves = 1;
    for (const Face *face = faces; face < faces + count; face++) {
        const double start = distance_outside(face, from) + slack;
        const double end = distance_outside(face, to) + slack;
        if (start >= 0 && end >= 0)
            return HUGE_VAL;
        if (start >= 0 && start / (start - end) > enters) {
            enters = start / (start - end);
            *entered = face;
        } else if (end >= 0) {
            leaves = lesser(leaves, start / (start - end));
        }
    }
    return enters >= 0 && enters <= leaves ? enters : HUGE_VAL;
}

static double entry_into_limits(SrRect limits, SrVec from, SrVec to, Face *entered) {
    const Face faces[] = {{{0, -1}, -limits.bottom},
                          {{0, 1}, limits.top},
                          {{-1, 0}, -limits.right},
                          {{1, 0}, limits.left}};
    double nearest = HUGE_VAL;
    for (const Face *face = faces; face < faces + COUNT_OF(faces); face++) {
        const Face *same = NULL;
        const double share = entry_into(face, 1, from, to, 0, &same);
        if (share < nearest) {
            nearest = share;
            *entered = *face;
        }
    }
    return nearest;
}

Trace sr_trace(const Slide *slide, SrVec from, SrVec to) {
    const SrRect swept = {lesser(from.x, to.x), lesser(from.y, to.y), greater(from.x, to.x),
                          greater(from.y, to.y)};
    Face hit = {0};
    int hit_solid = -1;
    double nearest = HUGE_VAL;
    const SrRect limits = slide->limits;
    if (to.x < limits.left || to.x > limits.right || to.y < limits.top || to.y > limits.bottom)
        nearest = entry_into_limits(limits, from, to, &hit);
    for (int i = 0; i < slide->room->count; i++) {
        const SrSolid *solid = &slide->room->solids[i];
        const SrRect box = sr_rect_for_feet(solid->box, slide->body);
        if (swept.right <= box.left || swept.left >= box.right || swept.bottom <= box.top ||
            swept.top >= box.bottom)
            continue;
        // Away from slopes, slide.c meets platforms in a way of its own.
        if (solid->one_way &&
            !(slide->on_platforms && slide->near_slope && sr_solid_is_floor(solid)))
            continue;
        Face faces[MOST_FACES];
        const Face *face = NULL;
        const double share = entry_into(faces, faces_of(solid, slide->body, faces), from, to,
                                        slide->near_slope ? ROUNDING : 0, &face);
        if (face && share < nearest && (!solid->one_way || face->normal.y < 0)) {
            nearest = share;
            hit = *face;
            hit_solid = i;
        }
    }
    if (nearest == HUGE_VAL)
        return (Trace){.at = to, .solid = -1};
    const double start = distance_outside(&hit, from);
    const double share = start > 0 ? start / (start - distance_outside(&hit, to)) : 0;
    return (Trace){onto(&hit, (SrVec){lerp(from.x, to.x, share), lerp(from.y, to.y, share)}),
                   hit.normal, hit_solid};
}

SrVec sr_trace_flush(const Slide *slide, const SrSolid *solid, SrVec *feet) {
    const double slack = slide->near_slope ? ROUNDING : 0;
    Face faces[MOST_FACES];
    const Face *flush = NULL;
    for (int i = faces_of(solid, slide->body, faces) - 1; i >= 0; i--) {
        const double distance = distance_outside(&faces[i], *feet);
        if (distance < -slack)
            continue;
        if (flush || distance > slack) // a corner is no wall
            return (SrVec){0, 0};
        flush = &faces[i];
    }
    if (flush && distance_outside(flush, *feet) < 0)
        *feet = onto(flush, *feet);
    return flush ? flush->normal : (SrVec){0, 0};
}
