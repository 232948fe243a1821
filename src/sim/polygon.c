// Cuts polygons and lines into the stage's blocks.
#include "sim/stage.h"

#include "base/memory.h"
#include "motion/scalar.h"

#include <math.h>
#include <stdlib.h>

// A polygon's side, from left to right.
typedef struct Edge {
    SrVec from, to;
    double middle; // its y halfway across the strip in hand
    // The latest block that it is the top of: which, and the edge that is its bottom.
    int block;
    const struct Edge *under;
} Edge;

static double edge_y(const Edge *edge, double x) {
    const double share = (x - edge->from.x) / (edge->to.x - edge->from.x);
    return share == 1 ? edge->to.y : lerp(edge->from.y, edge->to.y, share);
}

static Block between_edges(const Edge *top, const Edge *bottom, double left, double right,
                           Block block) {
    const double tops[] = {edge_y(top, left), edge_y(top, right)};
    const double bottoms[] = {edge_y(bottom, left), edge_y(bottom, right)};
    block.box = (SrRect){left, lesser(tops[0], tops[1]), right, greater(bottoms[0], bottoms[1])};
    block.slant = (SrSlant){tops[1] - tops[0], bottoms[1] - bottoms[0]};
    return block;
}

static int by_left_end(const void *a, const void *b) {
    return (int)sign(((const Edge *)a)->from.x - ((const Edge *)b)->from.x);
}

// `open` are the edges that cross the strip. Two that bounded a block in the last strip widen it.
static void add_strip(Stage *stage, Edge **open, int count, double left, double right, Block like) {
    for (int i = 0; i < count; i++) { // an insertion sort, as they seldom change places
        Edge *edge = open[i];
        int place = i;
        edge->middle = edge_y(edge, (left + right) / 2);
        for (; place > 0 && open[place - 1]->middle > edge->middle; place--)
            open[place] = open[place - 1];
        open[place] = edge;
    }
    for (int i = 0; i + 1 < count; i += 2) {
        Edge *top = open[i];
        Block *last = top->under == open[i + 1] ? &stage->blocks[top->block] : NULL;
        if (last && last->box.right == left) {
            *last = between_edges(top, top->under, last->box.left, right, like);
            continue;
        }
        top->block = stage->block_count;
        stage_add(stage, between_edges(top, open[i + 1], left, right, like));
        top->under = stage->block_count > top->block ? open[i + 1] : NULL;
    }
}

// Sweeps from the left, a strip from each corner to the next.
void stage_add_polygon(Stage *stage, const SrVec *points, int count, BlockKind kind, double grip) {
    Edge *edges = memory_zeroed(((size_t)count + 1) * sizeof(Edge));
    Edge **open = memory_zeroed(((size_t)count + 1) * sizeof(Edge *));
    int edge_count = 0;
    for (int i = 0; i < count; i++) {
        const SrVec a = points[i];
        const SrVec b = points[(i + 1) % count];
        if (a.x != b.x)
            edges[edge_count++] = (Edge){.from = a.x < b.x ? a : b, .to = a.x < b.x ? b : a};
    }
    qsort(edges, (size_t)edge_count, sizeof *edges, by_left_end);
    double left = edges[0].from.x;
    for (int next = 0, open_count = 0; next < edge_count || open_count > 0;) {
        while (next < edge_count && edges[next].from.x <= left)
            open[open_count++] = &edges[next++];
        double right = next < edge_count ? edges[next].from.x : HUGE_VAL;
        int kept = 0;
        for (int i = 0; i < open_count; i++)
            if (open[i]->to.x > left) {
                right = lesser(right, open[i]->to.x);
                open[kept++] = open[i];
            }
        open_count = kept;
        add_strip(stage, open, open_count, left, right, (Block){.kind = kind, .grip = grip});
        left = right;
    }
    free(edges);
    free(open);
}

void stage_add_line(Stage *stage, SrVec from, SrVec to, BlockKind kind, double grip) {
    const double hair = 0x1p-22; // gives it an area, and is less than a slide takes for flush
    const double slant = (to.y - from.y) * sign(to.x - from.x);
    const SrRect box = {lesser(from.x, to.x), lesser(from.y, to.y),
                        greater(from.x, to.x) + (from.x == to.x ? hair : 0),
                        greater(from.y, to.y) + (from.y == to.y ? hair : 0)};
    if (from.x != to.x || kind != BLOCK_ONE_WAY)
        stage_add(stage, (Block){.box = box, kind, grip, {slant, slant}});
}
