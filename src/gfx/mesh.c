// Draws on a GPU: everything becomes triangles from the atlas, which SDL joins into one draw call
// until the scissor changes or a piece of scenery comes between. Coordinates are in pixels.
#include "gfx/pixels.h"

#include <math.h>

enum { QUAD_VERTICES = 4, QUAD_INDICES = 6, MAX_CORNER_STEPS = 48 };

void mesh_begin(Mesh *mesh, SDL_Renderer *renderer, SDL_Rect output) {
    mesh_flush(mesh);
    mesh->renderer = renderer;
    atlas_fit(&mesh->atlas, renderer, (SDL_Point){output.w, output.h});
    mesh->scissor = output;
    SDL_RenderSetClipRect(renderer, NULL);
}

void mesh_flush(Mesh *mesh) {
    const SDL_Vertex *first = mesh->vertices;
    if (mesh->index_count > 0)
        SDL_RenderGeometryRaw(mesh->renderer, mesh->texture, &first->position.x, sizeof *first,
                              &first->color, sizeof *first, &first->tex_coord.x, sizeof *first,
                              mesh->vertex_count, mesh->indices, mesh->index_count,
                              sizeof *mesh->indices);
    mesh->vertex_count = mesh->index_count = 0;
}

static bool is_within(SDL_Rect inner, SDL_Rect outer) {
    return inner.x >= outer.x && inner.y >= outer.y && inner.x + inner.w <= outer.x + outer.w &&
           inner.y + inner.h <= outer.y + outer.h;
}

// A new scissor costs a draw call, so it waits until something would be cut by the old or the new.
void mesh_confine(Mesh *mesh, SDL_Rect bounds, SDL_Rect clip) {
    if (SDL_RectEquals(&clip, &mesh->scissor) ||
        (is_within(bounds, clip) && is_within(bounds, mesh->scissor)))
        return;
    mesh_flush(mesh);
    mesh->scissor = clip;
    SDL_RenderSetClipRect(mesh->renderer, &clip);
}

// Returns the number that the first of the new vertices will have.
static int make_room(Mesh *mesh, SDL_Texture *texture, int vertices, int indices) {
    if (texture != mesh->texture || mesh->vertex_count + vertices > MESH_VERTICES ||
        mesh->index_count + indices > MESH_INDICES)
        mesh_flush(mesh);
    mesh->texture = texture;
    return mesh->vertex_count;
}

static SDL_Color sdl_colour(Colour colour) {
    return (SDL_Color){(Uint8)(colour >> 24), (Uint8)(colour >> 16), (Uint8)(colour >> 8),
                       (Uint8)colour};
}

static void add_plain_vertex(Mesh *mesh, SrVec at, Colour colour) {
    const float white = 0.5F / (float)mesh->atlas.side;
    mesh->vertices[mesh->vertex_count++] =
        (SDL_Vertex){{(float)at.x, (float)at.y}, sdl_colour(colour), {white, white}};
}

static void add_triangle(Mesh *mesh, int a, int b, int c) {
    const uint16_t corners[] = {(uint16_t)a, (uint16_t)b, (uint16_t)c};
    memcpy(mesh->indices + mesh->index_count, corners, sizeof corners);
    mesh->index_count += COUNT_OF(corners);
}

// Joins the edge from `a` to the vertex after it with the edge from `b` to the vertex after that.
static void add_band(Mesh *mesh, int a, int b) {
    add_triangle(mesh, a, a + 1, b);
    add_triangle(mesh, b, a + 1, b + 1);
}

static void set_quad(SDL_Vertex quad[QUAD_VERTICES], SDL_Rect place, SDL_FRect source,
                     Colour colour) {
    for (int down = 0; down < 2; down++)
        for (int across = 0; across < 2; across++)
            *quad++ = (SDL_Vertex){
                {(float)(place.x + across * place.w), (float)(place.y + down * place.h)},
                sdl_colour(colour),
                {source.x + (float)across * source.w, source.y + (float)down * source.h}};
}

static void add_quad(Mesh *mesh, SDL_Texture *texture, SDL_Rect place, SDL_FRect source,
                     Colour colour) {
    const int first = make_room(mesh, texture, QUAD_VERTICES, QUAD_INDICES);
    set_quad(mesh->vertices + first, place, source, colour);
    mesh->vertex_count += QUAD_VERTICES;
    add_band(mesh, first, first + 2);
}

void mesh_fill(Mesh *mesh, SDL_Rect area, Colour colour) {
    const float white = 0.5F / (float)mesh->atlas.side;
    add_quad(mesh, mesh->atlas.texture, area, (SDL_FRect){white, white, 0, 0}, colour);
}

// A solid polygon, and round it a band one pixel wide that fades to nothing.
void mesh_blob(Mesh *mesh, const Blob *blob, Colour colour) {
    const double outer = blob->radius + 0.5;
    const double inner = greater(blob->radius - 0.5, 0);
    // So many that a side sags by a tenth of a pixel at most, half of which `bulge` gives back.
    const int steps = (int)lesser(ceil(1.8 * sqrt(outer)), MAX_CORNER_STEPS);
    const SrVec turn = {cos(SR_PI / 2 / steps), sin(SR_PI / 2 / steps)};
    const double bulge = 1 + (1 - turn.x) / 6;
    const int spokes = 4 * (steps + 1);
    const int first = make_room(mesh, mesh->atlas.texture, 2 * spokes, 9 * spokes);
    const SrVec centres[] = {
        blob->high, {blob->low.x, blob->high.y}, blob->low, {blob->high.x, blob->low.y}};
    SrVec way = {1, 0};
    for (int spoke = 0; spoke < spokes; spoke++) {
        const SrVec centre = centres[spoke / (steps + 1)];
        const int step = spoke % (steps + 1);
        const double out = step % steps == 0 ? 1 : bulge; // the straight sides stay where they are
        if (step > 0)
            way = (SrVec){way.x * turn.x - way.y * turn.y, way.x * turn.y + way.y * turn.x};
        add_plain_vertex(mesh,
                         (SrVec){centre.x + way.x * inner * out, centre.y + way.y * inner * out},
                         faded(colour, outer));
        add_plain_vertex(mesh,
                         (SrVec){centre.x + way.x * outer * out, centre.y + way.y * outer * out},
                         faded(colour, 0));
        const int here = first + 2 * spoke;
        const int next = first + 2 * ((spoke + 1) % spokes);
        add_band(mesh, here, next);
        if (here != first && next != first)
            add_triangle(mesh, first, here, next);
    }
}

// Three bands side by side: fading in, solid, and fading out.
void mesh_ribbon(Mesh *mesh, const Ribbon *ribbon, Colour colour) {
    const SrVec from = ribbon->from;
    const SrVec way = ribbon->way;
    const SrVec cut = ribbon->cut;
    const double outer = ribbon->radius + 0.5;
    const double sides[] = {-outer, 1 - outer, outer - 1, outer};
    const double slant = (cut.x * way.y - cut.y * way.x) / (cut.x * way.x + cut.y * way.y);
    const int first = make_room(mesh, mesh->atlas.texture, 2 * COUNT_OF(sides), 3 * QUAD_INDICES);
    for (int i = 0; i < COUNT_OF(sides); i++) {
        const bool is_edge = i == 0 || i == COUNT_OF(sides) - 1;
        const double ends[] = {lesser(sides[i] * slant, ribbon->length), ribbon->length};
        for (int end = 0; end < 2; end++)
            add_plain_vertex(mesh,
                             (SrVec){from.x + way.x * ends[end] - way.y * sides[i],
                                     from.y + way.y * ends[end] + way.x * sides[i]},
                             faded(colour, !is_edge));
        if (i > 0)
            add_band(mesh, first + 2 * (i - 1), first + 2 * i);
    }
}

void mesh_trapezoid(Mesh *mesh, const Trapezoid *shape, Colour colour) {
    const int first = make_room(mesh, mesh->atlas.texture, QUAD_VERTICES, QUAD_INDICES);
    for (int side = 0; side < 2; side++) {
        const double x = side ? shape->right : shape->left;
        add_plain_vertex(mesh, (SrVec){x, shape->tops[side]}, colour);
        add_plain_vertex(mesh, (SrVec){x, shape->bottoms[side]}, colour);
    }
    add_band(mesh, first, first + 2);
}

// Where the picture is in the atlas, in the texture's own coordinates.
static SDL_FRect source_of(Mesh *mesh, Picture *picture) {
    Atlas *atlas = &mesh->atlas;
    if (!atlas_place(atlas, picture)) {
        mesh_flush(mesh);
        atlas_clear(atlas);
        atlas_place(atlas, picture);
    }
    const float texel = 1 / (float)atlas->side;
    return (SDL_FRect){(float)picture->slot.x * texel, (float)picture->slot.y * texel,
                       (float)picture->surface->w * texel, (float)picture->surface->h * texel};
}

void mesh_picture(Mesh *mesh, Picture *picture, SDL_Rect place, Colour tint) {
    if (atlas_suits(&mesh->atlas, picture))
        add_quad(mesh, mesh->atlas.texture, place, source_of(mesh, picture), tint);
    else if (atlas_texture_for(mesh->renderer, picture))
        add_quad(mesh, picture->own_texture, place, (SDL_FRect){0, 0, 1, 1}, tint);
}

// A quad's two triangles, as x and y of two corners at a time.
typedef float TwoCorners __attribute__((vector_size(2 * sizeof(SDL_FPoint))));
typedef struct {
    TwoCorners pairs[QUAD_INDICES / 2];
} Triangles;

static Triangles triangles_of(SDL_FRect box) {
    const SDL_FPoint far = {box.x + box.w, box.y + box.h};
    return (Triangles){
        {{box.x, box.y, far.x, box.y}, {box.x, far.y, box.x, far.y}, {far.x, box.y, far.x, far.y}}};
}

// SDL checks and then follows every index, so plain triangles of one colour cost it less.
void mesh_stamps(Mesh *mesh, Picture *pictures, int picture_count, const Stamp *stamps, int count) {
    enum { QUADS = MESH_VERTICES / QUAD_VERTICES };
    const SDL_Color plain = sdl_colour(WHITE);
    Triangles shapes[MAX_STAMP_PICTURES] = {0};
    Triangles sources[MAX_STAMP_PICTURES] = {0};
    // Twice, since placing the last may have cleared the first away.
    for (int i = 0; i < 2 * picture_count; i++) {
        Picture *it = &pictures[i % picture_count];
        if (!it->surface)
            continue;
        shapes[it - pictures] = triangles_of((SDL_FRect){
            (float)it->ink.x, (float)it->ink.y, (float)it->surface->w, (float)it->surface->h});
        sources[it - pictures] = triangles_of(source_of(mesh, it));
    }
    mesh_flush(mesh);
    for (int done = 0; done < count; done += QUADS) {
        const int load = min_int(count - done, QUADS);
        Triangles xy[QUADS];
        Triangles uv[QUADS];
        for (int i = 0; i < load; i++) {
            const Stamp stamp = stamps[done + i];
            const TwoCorners at = {stamp.x, stamp.y, stamp.x, stamp.y};
            uv[i] = sources[stamp.picture];
            for (int k = 0; k < COUNT_OF(xy->pairs); k++)
                xy[i].pairs[k] = shapes[stamp.picture].pairs[k] + at;
        }
        SDL_RenderGeometryRaw(mesh->renderer, mesh->atlas.texture, (const float *)xy,
                              sizeof(SDL_FPoint), &plain, 0, (const float *)uv, sizeof(SDL_FPoint),
                              load * QUAD_INDICES, NULL, 0, 0);
    }
}
