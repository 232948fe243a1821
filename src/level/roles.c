// Gives each kind its role. The user decides first, then the file's own data, then a name that says
// only that, and last, being the only tile layer. What none of them settles is doubtful.
#include "base/ini.h"
#include "level/reader.h"

const char *const ROLE_NAMES[ROLES] = {"nothing",  "solid",      "oneway", "hazard",
                                       "slope_up", "slope_down", "start",  "goal",
                                       "rune",     "spring",     "emitter"};

// How surely a layer is the ground. Only the surest are, so that "Ground" can be art where there
// is a "Collision".
typedef enum { NOT_GROUND, GROUND_BY_GROUP, GROUND_BY_NAME, GROUND_BY_COLLISION } Sureness;

// Of several starts, the best is taken: "player" before "spawn".
enum { RANK_BY_LAYER = 1, RANK_VAGUE, RANK_PLAIN, RANK_PLAYER, RANK_CHOSEN };

// What a layer, or failing that a group round it, says of the kinds in it.
typedef struct {
    Meaning meaning;
    const char *why; // NULL if it says nothing

    Sureness sureness;
    bool is_hidden, has_parallax;
} Setting;

typedef struct {
    Reading *reading;
    Map *map;
    Setting *settings; // one for each layer
    Sureness surest;
    bool has_walls;
    const MapObject *start; // the first, or NULL
} Deciding;

// The file may say only that a thing collides, and a name how; or that it does not, and it may
// still hurt.
static bool refines(Meaning name, Role said) {
    return !name.is_doubtful && name.role > ROLE_SOLID &&
           (said == ROLE_SOLID || (said == ROLE_NOTHING && !role_is_ground(name.role)));
}

static Setting setting_of(const Map *map, int index, const Setting *group) {
    const Layer *layer = &map->layers[index];
    const Meaning named = name_meaning(layer->name);
    const bool group_speaks = group->why && !group->meaning.is_doubtful;
    Setting setting = {.meaning = named, .why = named.role ? "its layer's name" : NULL};
    if (layer->said.why && !refines(named, layer->said.role)) {
        setting.meaning =
            (Meaning){.role = layer->said.role, .traits = named.traits | WORD_COLLIDES};
        setting.why = "its layer's class or property";
    } else if (group_speaks && (!named.role || (named.role == ROLE_SOLID &&
                                                (group->meaning.role != ROLE_SOLID ||
                                                 group->sureness == GROUND_BY_COLLISION)))) {
        setting.meaning = group->meaning;
        setting.meaning.traits |= named.traits & (WORD_CLIMBED | WORD_MOVES);
        setting.why = "its group";
    }
    if (setting.meaning.role == ROLE_SOLID)
        setting.sureness = setting.meaning.traits & WORD_COLLIDES ? GROUND_BY_COLLISION
                           : named.role                           ? GROUND_BY_NAME
                                                                  : GROUND_BY_GROUP;
    setting.is_hidden = layer->is_hidden || group->is_hidden;
    setting.has_parallax = layer->has_parallax || group->has_parallax;
    return setting;
}

static void decide(Kind *kind, Role role, const char *why) {
    kind->role = role;
    kind->why = why;
    kind->is_doubtful = false;
}

static void doubt(Kind *kind, Role guess, const char *why) {
    decide(kind, ROLE_NOTHING, why);
    kind->guess = guess;
    kind->is_doubtful = true;
}

static Role role_or_guess(const Kind *kind) {
    return kind->is_doubtful ? kind->guess : kind->role;
}

// A point cannot be stood on.
static bool can_be(const Kind *kind, Role role) {
    return role && (role_is_place(role) || kind->has_size);
}

static void decide_entity(const Deciding *deciding, Kind *kind, Meaning own) {
    const bool is_plain =
        !own.is_doubtful && (own.role == ROLE_START || !(own.traits & WORD_VAGUE));
    if (is_plain && can_be(kind, own.role) &&
        !(role_is_ground(own.role) && deciding->reading->is_exact))
        decide(kind, own.role, "its name");
    else
        decide(kind, ROLE_NOTHING, "its effect is in a script");
}

static void decide_by_data(const Deciding *deciding, Kind *kind, Meaning own) {
    const Setting *setting = &deciding->settings[kind->layer];
    const Meaning layer = setting->meaning;
    const Role said = kind->said.role;
    decide(kind, said, kind->said.why);
    if (deciding->reading->is_exact)
        return;
    if (refines(own, said))
        decide(kind, own.role, "its name");
    else if (refines(layer, said) && layer.role != ROLE_START)
        decide(kind, layer.role, setting->why);
    else if (said == ROLE_SOLID && setting->why && layer.role == ROLE_NOTHING)
        decide(kind, ROLE_NOTHING, setting->why);
    else if (said == ROLE_SOLID && !role_is_place(own.role) && own.role > ROLE_SOLID)
        doubt(kind, own.role, "its name has other words too");
    else if (said == ROLE_SOLID && !role_is_place(layer.role) && layer.role > ROLE_SOLID)
        doubt(kind, layer.role, "its layer's name has other words too");
}

// Returns false if the layer leaves it open.
static bool decide_by_layer(const Deciding *deciding, Kind *kind) {
    const Setting *setting = &deciding->settings[kind->layer];
    const Role role = setting->meaning.role;
    if (role == ROLE_START ? kind->make == MADE_OF_TILES : role_is_place(role) && *kind->name)
        return false;
    if (!setting->why || (role && !can_be(kind, role)))
        return false;
    if (role == ROLE_SOLID && setting->sureness < deciding->surest)
        decide(kind, ROLE_NOTHING, "another layer is more plainly the ground");
    else if (setting->meaning.is_doubtful)
        doubt(kind, role, "its layer's name has other words too");
    else
        decide(kind, role, setting->why);
    kind->rank = RANK_BY_LAYER;
    return true;
}

// A ladder is marked as colliding so that it can be found, but water so that it cannot be crossed.
static bool is_climbed(const Deciding *deciding, const Kind *kind, Meaning own) {
    const Meaning layer = deciding->settings[kind->layer].meaning;
    const unsigned traits = own.traits | (layer.is_doubtful && layer.role ? 0 : layer.traits);
    const Claim said = kind->said.why ? kind->said : deciding->map->layers[kind->layer].said;
    return traits & WORD_CLIMBED && !own.role && kind->has_size &&
           (!said.why || (said.role == ROLE_SOLID && !(traits & WORD_WATER)));
}

static void decide_kind(const Deciding *deciding, Kind *kind) {
    const Meaning own = name_meaning(kind->name);
    const Meaning layer = deciding->settings[kind->layer].meaning;
    const bool is_stated = kind->said.why && deciding->reading->is_exact;
    kind->rank = is_stated ? RANK_PLAYER : own.traits & WORD_VAGUE ? RANK_VAGUE : RANK_PLAIN;
    if (!is_stated && is_climbed(deciding, kind, own)) {
        decide(kind, ROLE_NOTHING, "its name");
        kind->left_out = "climbing and swimming are not simulated";
    } else if (kind->said.why && (!kind->said.role || can_be(kind, kind->said.role))) {
        decide_by_data(deciding, kind, own);
    } else if (kind->make == MADE_OF_ENTITIES) {
        decide_entity(deciding, kind, own);
    } else if (!own.is_doubtful && can_be(kind, own.role)) {
        decide(kind, own.role, "its name");
    } else {
        // "start platform" and "player blocker" are what their layer is, but "lava pit" may not be.
        const bool by_layer = decide_by_layer(deciding, kind);
        const bool agrees = by_layer && (own.role == kind->role || own.role == ROLE_START);
        if (can_be(kind, own.role) && !agrees)
            doubt(kind, own.role, "its name has other words too");
    }
    if ((own.traits | layer.traits) & WORD_MOVES &&
        (role_is_ground(kind->role) || kind->is_doubtful))
        kind->left_out = "it moves in the game but stands still here";
    if (!kind->role && text_equal_any_case(kind->name, "pane"))
        kind->left_out = "its glass is only in Play";
}

// If it has kinds that are still open, and there is no ground outside it. Where some of its tiles
// are named as walls or ground, the rest may well be neither.
static void take_only_tile_layer(Map *map) {
    Kind *const end = map->kinds + map->kind_count;
    int only = -1;
    bool names_ground = false;
    for (const Kind *it = map->kinds; it < end; it++)
        if (it->make == MADE_OF_TILES && !it->why && it->count > 0)
            only = only == -1 || only == it->layer ? it->layer : map->layer_count;
    for (const Kind *it = map->kinds; it < end; it++) {
        const Meaning own = name_meaning(it->name);
        if (role_or_guess(it) != ROLE_SOLID)
            continue;
        if (it->layer != only)
            return;
        names_ground |= own.role == ROLE_SOLID && !(own.traits & WORD_SLOPE);
    }
    for (Kind *it = map->kinds; it < end; it++)
        if (it->layer == only && !it->why && names_ground)
            doubt(it, ROLE_SOLID, "other tiles of its layer are named as ground");
        else if (it->layer == only && !it->why)
            decide(it, ROLE_SOLID, "the only tile layer");
}

// A tile that is solid only by its layer, where its tileset marks others as colliding.
static void weigh_unmarked(const Deciding *deciding, Kind *kind) {
    const Map *map = deciding->map;
    int marked = 0;
    for (const Kind *it = map->kinds; it < map->kinds + map->kind_count; it++)
        marked += it->layer == kind->layer && role_is_ground(it->said.role) ? it->count : 0;
    if (marked > (kind->others == MARKED_BY_PROPERTY ? 0 : kind->count))
        decide(kind, ROLE_NOTHING, "other tiles are marked as colliding and these are not");
    else
        doubt(kind, ROLE_SOLID, "other tiles are marked as colliding and these are not");
}

typedef struct {
    int kind;
    SrVec at;
    bool is_covered;
} Probe;

static void probe_piece(void *user, const Piece *piece, const Transform *place) {
    Probe *probe = user;
    const Transform frame = transform_within(place, piece->frame);
    const SrRect box = transform_box(&frame, UNIT_SQUARE);
    probe->is_covered |= piece->kind == probe->kind && box.left <= probe->at.x &&
                         probe->at.x <= box.right && box.top <= probe->at.y &&
                         probe->at.y <= box.bottom;
}

// As the floor of a map that is seen from above does, whichever view it was opened in.
static bool buries_start(const Deciding *deciding, const Kind *kind) {
    const Map *map = deciding->map;
    bool is_buried = deciding->start && kind->make == MADE_OF_TILES;
    for (int tiles = 0; is_buried && tiles < 2; tiles++) {
        const SrRect box = deciding->start->box;
        const SrVec at = {(box.left + box.right) / 2, box.bottom - 1 - tiles * map->level.tile.y};
        Probe probe = {(int)(kind - map->kinds), at, false};
        map_visit(map, (SrRect){at.x, at.y, at.x, at.y}, probe_piece, &probe);
        is_buried = probe.is_covered;
    }
    return is_buried;
}

// Why ground that is not the engine's own physics may not be ground after all, or NULL.
static const char *doubt_of_ground(const Deciding *deciding, const Kind *kind) {
    const Map *map = deciding->map;
    const Setting *setting = &deciding->settings[kind->layer];
    const unsigned traits = name_meaning(kind->name).traits | setting->meaning.traits;
    if (kind->doubt && kind->role != ROLE_SLOPE_UP && kind->role != ROLE_SLOPE_DOWN)
        return kind->doubt;
    if (setting->has_parallax)
        return "its layer has parallax";
    if (traits & WORD_SLOPE && kind->role == ROLE_SOLID && !kind->has_outlines)
        return "it is named as a slope but has no shape";
    for (const Kind *it = map->kinds; setting->is_hidden && it < map->kinds + map->kind_count;
         it++) {
        const Setting *other = &deciding->settings[it->layer];
        if (it->role == kind->role && it->make == kind->make && !other->is_hidden &&
            other->sureness == setting->sureness)
            return "it is hidden beside a twin that is shown";
    }
    if (kind->role != ROLE_SOLID || kind->said.why || traits & (WORD_COLLIDES | WORD_UPRIGHT))
        return NULL;
    if (deciding->reading->body->view == SR_VIEW_TOP && deciding->has_walls)
        return "in top view it may be what is walked over";
    return buries_start(deciding, kind) ? "the start is deep inside it" : NULL;
}

static void decide_by_file(Deciding *deciding) {
    Map *map = deciding->map;
    Kind *const end = map->kinds + map->kind_count;
    for (int i = 1; i < map->layer_count; i++)
        deciding->settings[i] = setting_of(map, i, &deciding->settings[map->layers[i].group]);
    for (const Kind *it = map->kinds; it < end; it++) {
        const Setting *setting = &deciding->settings[it->layer];
        if (it->has_size && !setting->meaning.is_doubtful && setting->sureness > deciding->surest)
            deciding->surest = setting->sureness;
    }
    for (Kind *it = map->kinds; it < end; it++)
        decide_kind(deciding, it);
    take_only_tile_layer(map);
    for (const Kind *it = map->kinds; it < end; it++)
        deciding->has_walls |=
            it->role == ROLE_SOLID &&
            (deciding->settings[it->layer].meaning.traits | name_meaning(it->name).traits) &
                WORD_UPRIGHT;
    for (int i = 0; i < map->object_count && !deciding->start && !map->choices.has_start; i++) {
        const int kind = map->pieces[map->objects[i].piece].kind;
        if (kind != NO_KIND && map->kinds[kind].role == ROLE_START)
            deciding->start = &map->objects[i];
    }
    for (Kind *it = map->kinds; it < end && !deciding->reading->is_exact; it++) {
        if (role_or_guess(it) == ROLE_SOLID && !it->said.why && it->others &&
            deciding->settings[it->layer].sureness != GROUND_BY_COLLISION)
            weigh_unmarked(deciding, it);
        const char *why = role_is_ground(it->role) ? doubt_of_ground(deciding, it) : NULL;
        if (why)
            doubt(it, it->role, why);
    }
}

static bool names_layer(const Map *map, int layer, const char *wanted) {
    while (layer > 0 && !text_equal_any_case(map->layers[layer].name, wanted))
        layer = map->layers[layer].group;
    return layer > 0;
}

// NAME, or LAYER/NAME. Either part may have a slash of its own.
static bool names_within(const Map *map, int layer, const char *name, const char *wanted) {
    Path copy;
    FORMAT(copy.text, "%s", wanted);
    bool named = text_equal_any_case(name, wanted);
    for (char *slash = copy.text; !named && (slash = strchr(slash, '/')); *slash++ = '/') {
        *slash = '\0';
        named = text_equal_any_case(name, slash + 1) && names_layer(map, layer, copy.text);
    }
    return named && *name;
}

bool kind_is_named(const Map *map, const Kind *kind, const char *wanted) {
    return names_within(map, kind->layer, kind->name, wanted) ||
           names_layer(map, kind->layer, wanted) || text_equal_any_case(kind->title, wanted);
}

static const char *title_of(Reading *reading, const Kind *kind) {
    const char *layer = reading->map->layers[kind->layer].name;
    const char *title =
        keep(reading, "%s%s%s", layer, *layer && *kind->name ? "/" : "", kind->name);
    return *title ? title : "unnamed";
}

// A tile's label is TILESET#NUMBER, and its number alone names it too.
bool piece_is_named(const Map *map, const Piece *piece, const char *wanted) {
    const int layer = map->kinds[piece->kind].layer;
    const char *number = strrchr(piece->label, '#');
    return names_within(map, layer, piece->label, wanted) ||
           (number && names_within(map, layer, number + 1, wanted));
}

// Makes a kind of the tiles or objects that `wanted` names singly, and gives them the role.
static bool choose_pieces(Reading *reading, const char *wanted, Role role, const char *why) {
    Map *map = reading->map;
    bool found = false;
    for (Piece *it = map->pieces; it < map->pieces + map->piece_count && !reading->failed; it++) {
        if (it->kind == NO_KIND || kind_is_named(map, &map->kinds[it->kind], wanted) ||
            !piece_is_named(map, it, wanted))
            continue;
        Kind single = map->kinds[it->kind];
        single.name = it->label;
        single.title = title_of(reading, &single);
        if ((it->kind = add_kind(reading, single)) == NO_KIND)
            break;
        decide(&map->kinds[it->kind], role, why);
        found = map->kinds[it->kind].is_chosen = true;
    }
    return found;
}

// Where no name is whole, --solid takes whole words of one: "layer 1" finds "Layer 1 a".
static bool has_phrase(const Map *map, int layer, const char *wanted) {
    while (layer > 0 && !name_has_words(map->layers[layer].name, wanted))
        layer = map->layers[layer].group;
    return layer > 0;
}

// A layer's one-way platforms, hazards and places stay what they are.
static bool choose_solid(Reading *reading, const char *wanted) {
    Map *map = reading->map;
    bool is_whole = false;
    for (int i = 0; i < map->layer_count; i++)
        is_whole |= names_layer(map, i, wanted);
    for (const Kind *it = map->kinds; it < map->kinds + map->kind_count; it++)
        is_whole |= kind_is_named(map, it, wanted);
    bool found = is_whole;
    for (Kind *it = map->kinds; it < map->kinds + map->kind_count; it++) {
        if (is_whole ? !kind_is_named(map, it, wanted) : !has_phrase(map, it->layer, wanted))
            continue;
        found = true;
        if (it->role <= ROLE_SOLID || names_within(map, it->layer, it->name, wanted)) {
            decide(it, ROLE_SOLID, "chosen as solid");
            it->is_chosen = true;
        }
    }
    return choose_pieces(reading, wanted, ROLE_SOLID, "chosen as solid") || found;
}

static bool choose_role(Reading *reading, const char *wanted, Role role) {
    Map *map = reading->map;
    bool found = false;
    for (int i = 0; i < map->layer_count; i++)
        found |= names_layer(map, i, wanted);
    for (Kind *it = map->kinds; it < map->kinds + map->kind_count; it++)
        if (kind_is_named(map, it, wanted)) {
            decide(it, role, "chosen");
            found = it->is_chosen = true;
        }
    return choose_pieces(reading, wanted, role, "chosen") || found;
}

bool choice_parse(const char *choice, int *kind, Role *role, Error *error) {
    const char *equals = strrchr(choice, '=');
    int index = 0;
    if (!equals || equals == choice)
        return FAIL(error, "expected KIND=ROLE, such as ground=solid, not '%.60s'", choice);
    if (!ini_choose(equals + 1, ROLE_NAMES, ROLES, &index, error))
        return false;
    *kind = (int)(equals - choice);
    *role = (Role)index;
    return true;
}

static void refuse_unknown(Reading *reading, const char *wanted) {
    const Map *map = reading->map;
    Text titles = {0};
    text_append(&titles, "", 0);
    for (int i = 0; i < map->kind_count; i++)
        text_printf(&titles, "%s'%s'", i ? ", " : "", map->kinds[i].title);
    refuse(reading, NULL, "nothing is named '%.60s'. The kinds are %.300s", wanted, titles.data);
    text_free(&titles);
}

// What is remembered may have been renamed since, and a tile that a script names in every map need
// not be in this one. Any other name that finds nothing is a slip.
static void decide_by_user(Reading *reading, const LevelRequest *request) {
    Map *map = reading->map;
    const Choices *choices = &map->choices;
    bool has_solids = false;
    for (int i = 0; i < choices->solids.count; i++)
        if (choose_solid(reading, choices->solids.names[i]))
            has_solids = true;
        else if (request->solid_count > 0)
            refuse_unknown(reading, choices->solids.names[i]);
    for (Kind *it = map->kinds; has_solids && it < map->kinds + map->kind_count; it++)
        if (!it->is_chosen && role_or_guess(it) == ROLE_SOLID)
            decide(it, ROLE_NOTHING, "others were chosen as solid");
    for (int i = 0; i < choices->roles.count; i++) {
        Path wanted;
        int length = 0;
        Role role = ROLE_NOTHING;
        choice_parse(choices->roles.names[i], &length, &role, reading->error);
        FORMAT(wanted.text, "%.*s", length, choices->roles.names[i]);
        const bool is_typed = i >= choices->roles.count - request->role_count;
        const bool is_tile =
            length > 0 && wanted.text[length - 1] >= '0' && wanted.text[length - 1] <= '9' &&
            (strchr(wanted.text, '#') || !wanted.text[strspn(wanted.text, "0123456789,")]);
        if (!choose_role(reading, wanted.text, role) && is_typed && !is_tile)
            refuse_unknown(reading, wanted.text);
    }
}

static void count_piece(Map *map, const Piece *piece) {
    if (piece->kind == NO_KIND)
        return;
    const Transform *frame = &piece->frame;
    map->kinds[piece->kind].count++;
    map->kinds[piece->kind].has_outlines |= piece->outline_count > 0;
    map->kinds[piece->kind].has_size |=
        frame->across.x != 0 || frame->across.y != 0 || frame->down.x != 0 || frame->down.y != 0;
}

// A missing file is a kind with no piece, and keeps its count.
static void count_pieces(Map *map) {
    for (const Piece *it = map->pieces; it < map->pieces + map->piece_count; it++)
        if (it->kind != NO_KIND)
            map->kinds[it->kind].count = 0;
    for (const Grid *grid = map->grids; grid < map->grids + map->grid_count; grid++)
        for (int i = 0; i < grid->columns * grid->rows; i++)
            if (grid->cells[i])
                count_piece(map, &map->pieces[grid->cells[i] - 1]);
    for (int i = 0; i < map->object_count; i++)
        count_piece(map, &map->pieces[map->objects[i].piece]);
}

// The rest of a layer needs a name too, or it could only be chosen with all the others.
static void give_titles(Reading *reading) {
    Map *map = reading->map;
    for (Kind *it = map->kinds; it < map->kinds + map->kind_count; it++) {
        for (const Kind *other = map->kinds; !*it->name && other < map->kinds + map->kind_count;
             other++)
            it->name =
                other->layer == it->layer && *other->name ? it->others ? "unmarked" : "other" : "";
        it->title = title_of(reading, it);
    }
}

// Drops the doubts that can decide nothing, and raises one where there is no ground at all.
static void settle(Map *map) {
    Kind *const end = map->kinds + map->kind_count;
    bool has_start = map->choices.has_start;
    bool has_ground = false;
    int best_rank = 0;
    for (const Kind *it = map->kinds; it < end; it++) {
        has_start |= it->role == ROLE_START && it->count > 0;
        has_ground |= it->count > 0 && (role_is_ground(it->role) || it->is_chosen);
    }
    for (Kind *it = map->kinds; it < end; it++) {
        const Role guess = it->is_doubtful ? it->guess : ROLE_NOTHING;
        const bool is_goal = guess == ROLE_GOAL || it->role == ROLE_GOAL;
        if (guess == ROLE_START && has_start)
            decide(it, ROLE_NOTHING, "the start is elsewhere");
        else if (is_goal && map->choices.has_goal)
            decide(it, ROLE_NOTHING, "the goal has been put elsewhere");
        else if (guess == ROLE_RUNE || guess == ROLE_EMITTER) // which stop nothing
            decide(it, guess, "a word of its name");
        else if (!it->why && !has_ground && it->has_size)
            doubt(it, ROLE_SOLID, "nothing says what the ground is");
        else if (!it->why)
            decide(it, ROLE_NOTHING, "nothing says otherwise");
        it->is_doubtful &= it->count > 0;
        it->rank = it->is_chosen ? RANK_CHOSEN : it->rank;
        best_rank =
            it->role == ROLE_START && it->count > 0 ? max_int(best_rank, it->rank) : best_rank;
        if (it->make == MADE_OF_ENTITIES && (it->role || it->is_chosen))
            it->left_out = NULL;
    }
    for (Kind *it = map->kinds; it < end; it++)
        if (it->role == ROLE_START && it->rank < best_rank)
            decide(it, ROLE_NOTHING, "the start is elsewhere");
}

void decide_roles(Reading *reading, const LevelRequest *request) {
    Map *map = reading->map;
    Deciding deciding = {.reading = reading,
                         .map = map,
                         .settings = memory_zeroed((size_t)map->layer_count * sizeof(Setting))};
    count_pieces(map);
    decide_by_file(&deciding);
    free(deciding.settings);
    give_titles(reading);
    const int kinds = map->kind_count;
    decide_by_user(reading, request);
    if (map->kind_count > kinds) {
        for (int i = 0; i < map->kind_count; i++)
            map->kinds[i].count = map->kinds[i].has_size ? 0 : map->kinds[i].count;
        count_pieces(map);
        give_titles(reading);
    }
    settle(map);
}

int map_doubts(const Map *map) {
    int count = 0;
    for (int i = 0; i < map->kind_count; i++)
        count += map->kinds[i].is_doubtful;
    return count;
}

int map_left_out(const Map *map) {
    int count = 0;
    for (int i = 0; i < map->kind_count; i++)
        count += map->kinds[i].left_out ? map->kinds[i].count : 0;
    return count;
}

bool map_check_settled(const Map *map, Error *error) {
    for (const Kind *it = map->kinds; it < map->kinds + map->kind_count; it++)
        if (it->is_doubtful)
            return FAIL(error, "%s: cannot tell what '%s' is: %s", map->path.text, it->title,
                        it->why);
    return true;
}

Reason kind_reason(const Kind *kind) {
    Reason reason;
    FORMAT(reason.text, "%s%s%s", kind->why, kind->left_out ? "; left out: " : "",
           kind->left_out ? kind->left_out : "");
    return reason;
}
