// Klee's sweep: a line moves down the stage, and a segment tree holds how much of it is covered.

#include "base/memory.h"
#include "level/map.h"
#include "motion/scalar.h"

#include <stdlib.h>

typedef struct {
    double y; // first, so that edges sort as numbers do
    double left, right;
    int change; // 1 at a solid's top, and -1 at its bottom
} Edge;

// Node n has the children 2n and 2n + 1.
typedef struct {
    double width, covered;
    int solids; // that span all of this node, but not all of its parent
} Node;

static int compare_numbers(const void *first, const void *second) {
    const double a = *(const double *)first;
    const double b = *(const double *)second;
    return (a > b) - (a < b);
}

static void update(Node *nodes, size_t leaves, size_t n, int change) {
    nodes[n].solids += change;
    const double below = n < leaves ? nodes[2 * n].covered + nodes[2 * n + 1].covered : 0;
    nodes[n].covered = nodes[n].solids > 0 ? nodes[n].width : below;
}

// Changes the leaves from `first` up to `end`.
static void cover(Node *nodes, size_t leaves, size_t first, size_t end, int change) {
    for (size_t low = leaves + first, high = leaves + end; low < high; low /= 2, high /= 2) {
        if (low % 2)
            update(nodes, leaves, low++, change);
        if (high % 2)
            update(nodes, leaves, --high, change);
    }
    for (size_t a = (leaves + first) / 2, b = (leaves + end - 1) / 2; a > 0; a /= 2, b /= 2) {
        update(nodes, leaves, a, 0);
        update(nodes, leaves, b, 0);
    }
}

static size_t sort_distinct(double *values, size_t count) {
    qsort(values, count, sizeof *values, compare_numbers);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (kept == 0 || values[i] != values[kept - 1])
            values[kept++] = values[i];
    return kept;
}

static size_t index_of(double x, const double *xs, size_t count) {
    return (size_t)((const double *)bsearch(&x, xs, count, sizeof x, compare_numbers) - xs);
}

static double sweep(const Edge *edges, size_t edge_count, const double *xs, size_t x_count) {
    size_t leaves = 1;
    while (leaves < x_count)
        leaves *= 2;
    Node *nodes = memory_zeroed(2 * leaves * sizeof *nodes);
    for (size_t i = 0; i + 1 < x_count; i++)
        nodes[leaves + i].width = xs[i + 1] - xs[i];
    for (size_t n = leaves - 1; n > 0; n--)
        nodes[n].width = nodes[2 * n].width + nodes[2 * n + 1].width;
    double area = 0;
    for (size_t i = 0; i + 1 < edge_count; i++) {
        cover(nodes, leaves, index_of(edges[i].left, xs, x_count),
              index_of(edges[i].right, xs, x_count), edges[i].change);
        area += nodes[1].covered * (edges[i + 1].y - edges[i].y);
    }
    free(nodes);
    return area;
}

// A slope counts as this many upright strips of the same area.
enum { STRIPS = 8 };

double solid_area(const Stage *stage) {
    size_t most = 1;
    for (int i = 0; i < stage->block_count; i++)
        most += block_is_slanted(&stage->blocks[i]) ? 2 * STRIPS : 2;
    Edge *edges = memory_zeroed(most * sizeof *edges);
    double *xs = memory_zeroed(most * sizeof *xs);
    size_t count = 0;
    for (int block = 0; block < stage->block_count; block++) {
        const Block *it = &stage->blocks[block];
        const int strips = it->kind != BLOCK_SOLID ? 0 : block_is_slanted(it) ? STRIPS : 1;
        const Corners corners = block_corners(it);
        for (int i = 0; i < strips; i++) {
            const double middle = (i + 0.5) / strips;
            const double left = lerp(it->box.left, it->box.right, (double)i / strips);
            const double right = i + 1 == strips
                                     ? it->box.right
                                     : lerp(it->box.left, it->box.right, (i + 1.0) / strips);
            const double top = lerp(corners.at[0].y, corners.at[1].y, middle);
            const double bottom = lerp(corners.at[3].y, corners.at[2].y, middle);
            if (left >= right || top >= bottom)
                continue;
            xs[count] = left;
            edges[count++] = (Edge){top, left, right, 1};
            xs[count] = right;
            edges[count++] = (Edge){bottom, left, right, -1};
        }
    }
    qsort(edges, count, sizeof *edges, compare_numbers);
    const double area = sweep(edges, count, xs, sort_distinct(xs, count));
    free(edges);
    free(xs);
    return area;
}
