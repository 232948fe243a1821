// What the user has said of a map, from the options or from the legend, and remembering it.
//
// Each map has a small file in the user folder, named by a hash of its path, and so has each
// project. It is XML, which unlike INI holds any name that an editor can give.
#include "base/ini.h"
#include "base/number.h"
#include "formats/value.h"
#include "level/reader.h"

#include <inttypes.h>

#define SUBFOLDER "legends/"
#define SUBFOLDER_OF_1_1 "solid-layers/" // whose files have only the <layer> elements

enum { VERSION = 1 };

static Path kind_of(const char *choice) {
    Path kind;
    FORMAT(kind.text, "%.*s", (int)(strrchr(choice, '=') - choice), choice);
    return kind;
}

static void add_choice(NameList *roles, const char *choice) {
    NameList kept = {0};
    for (int i = 0; i < roles->count; i++)
        if (!text_equal_any_case(kind_of(roles->names[i]).text, kind_of(choice).text))
            name_list_add(&kept, roles->names[i]);
    if (!text_ends_with(choice, "="))
        name_list_add(&kept, choice);
    name_list_free(roles);
    *roles = kept;
}

void choices_set_role(Choices *choices, const char *kind, Role role) {
    Path choice;
    FORMAT(choice.text, "%.900s=%s", kind, role < ROLES ? ROLE_NAMES[role] : "");
    add_choice(&choices->roles, choice.text);
}

void choices_copy(Choices *to, const Choices *from) {
    *to = *from;
    to->solids = to->roles = (NameList){0};
    for (int i = 0; i < from->solids.count; i++)
        name_list_add(&to->solids, from->solids.names[i]);
    for (int i = 0; i < from->roles.count; i++)
        name_list_add(&to->roles, from->roles.names[i]);
}

void choices_free(Choices *choices) {
    name_list_free(&choices->solids);
    name_list_free(&choices->roles);
    *choices = (Choices){0};
}

static Path file_name(const char *path, const char *prefix) {
    Path whole;
    os_absolute_path(path, whole.text);
    Path name;
    FORMAT(name.text, "%s%016" PRIx64 ".xml", prefix, hash_text(0, whole.text));
    return name;
}

static void read_choices(Reading *reading, const Node *root, Choices *choices) {
    const int version = node_whole(reading, root, "version", 1, INT32_MAX, VERSION);
    if (version > VERSION)
        refuse(reading, root, "format version %d is from a newer sinerun; this one reads %d",
               version, VERSION);
    FOR_CHILDREN (it, root, "layer")
        name_list_add(&choices->solids, node_text(it, "name", ""));
    FOR_CHILDREN (it, root, "kind") {
        int role = 0;
        Error cause;
        if (!ini_choose(node_text(it, "role", ""), ROLE_NAMES, ROLES, &role, &cause))
            refuse(reading, it, "%s", cause.message);
        if (*node_text(it, "name", ""))
            choices_set_role(choices, node_text(it, "name", ""), (Role)role);
    }
    const Node *goal = node_child(root, "goal");
    choices->has_goal = goal != NULL;
    choices->goal = (SrVec){node_number(reading, goal, "x", 0), node_number(reading, goal, "y", 0)};
}

// With no file there are none, and nor are there after a failure.
static bool load(Choices *choices, const char *path, Error *error) {
    if (!os_version(path))
        return true;
    Text text = {0};
    Reading reading = {.error = error, .failed = !file_read(path, 1, &text, error)};
    if (!reading.failed)
        read_choices(&reading, parse_xml(&reading, path, &text), choices);
    pool_free(&reading.pool);
    text_free(&text);
    if (reading.failed)
        choices_free(choices);
    return !reading.failed;
}

static void append_named(Text *out, const char *tag, const char *name) {
    text_printf(out, " <%s name=\"", tag);
    for (; *name; name++)
        if (strchr("&<\"\t\r\n", *name))
            text_printf(out, "&#%d;", *name);
        else
            text_append(out, name, 1);
    text_printf(out, "\"");
}

// One that cannot be read may be a newer sinerun's, and is set aside rather than replaced.
static bool save(const Choices *choices, const Folders *folders, const char *name, Error *error) {
    Text text = {0};
    text_printf(&text, "<legend version=\"%d\">\n", VERSION);
    for (int i = 0; i < choices->solids.count; i++) {
        append_named(&text, "layer", choices->solids.names[i]);
        text_printf(&text, "/>\n");
    }
    for (int i = 0; i < choices->roles.count; i++) {
        append_named(&text, "kind", kind_of(choices->roles.names[i]).text);
        text_printf(&text, " role=\"%s\"/>\n", strrchr(choices->roles.names[i], '=') + 1);
    }
    if (choices->has_goal)
        text_printf(&text, " <goal x=\"%s\" y=\"%s\"/>\n", number_exact(choices->goal.x).text,
                    number_exact(choices->goal.y).text);
    text_printf(&text, "</legend>\n");
    Path path;
    Choices before = {0};
    bool ok = path_for_saving(folders, SUBFOLDER, name, &path, error);
    if (ok && !load(&before, path.text, error))
        file_set_aside(path.text);
    ok = ok && os_replace(path.text, text.data, text.length, error);
    choices_free(&before);
    text_free(&text);
    return ok;
}

static Choices project_choices(const Map *map, const Folders *folders) {
    Choices shared = {0};
    Error none; // they are only an offer
    load(&shared,
         path_in(folders->user, SUBFOLDER "%s", file_name(map->project.text, "project-").text).text,
         &none);
    return shared;
}

bool choices_remember(const Choices *choices, const Map *map, const Folders *folders,
                      Error *error) {
    Choices shared = project_choices(map, folders);
    for (int i = 0; i < map->choices.roles.count; i++) // which may have been taken back
        choices_set_role(&shared, kind_of(map->choices.roles.names[i]).text, ROLES);
    for (int i = 0; i < choices->roles.count; i++)
        add_choice(&shared.roles, choices->roles.names[i]);
    const bool ok = save(choices, folders, file_name(map->path.text, "").text, error) &&
                    save(&shared, folders, file_name(map->project.text, "project-").text, error);
    choices_free(&shared);
    return ok;
}

void choices_offered(const Map *map, const Folders *folders, NameList *roles) {
    Choices shared = project_choices(map, folders);
    for (int i = 0; i < shared.roles.count; i++) {
        const char *choice = shared.roles.names[i];
        const Path wanted = kind_of(choice);
        bool changes = false;
        for (const Piece *it = map->pieces; it < map->pieces + map->piece_count && !changes; it++) {
            const Kind *kind = it->kind == NO_KIND ? NULL : &map->kinds[it->kind];
            changes =
                kind && !kind->is_chosen &&
                (kind->is_doubtful ||
                 strcmp(ROLE_NAMES[kind->role], strrchr(choice, '=') + 1) != 0) &&
                (kind_is_named(map, kind, wanted.text) || piece_is_named(map, it, wanted.text));
        }
        if (changes)
            name_list_add(roles, choice);
    }
    choices_free(&shared);
}

static void take_point(Reading *reading, const char *option, const char *text, bool *has,
                       SrVec *point) {
    if (!text || reading->failed)
        return;
    char *comma = NULL;
    char *end = NULL;
    point->x = strtod(text, &comma);
    point->y = *comma == ',' ? strtod(comma + 1, &end) : 0;
    *has = comma != text && end && end != comma + 1 && !*end &&
           fabs(point->x) + fabs(point->y) <= MAX_MAP_PX;
    if (!*has)
        reading->failed = !FAIL(
            reading->error, "%s: expected X,Y in px, such as 40,112, not '%.40s'", option, text);
}

void choices_gather(Reading *reading, const LevelRequest *request) {
    Map *map = reading->map;
    Choices *choices = &map->choices;
    if (request->choices) {
        choices_copy(choices, request->choices);
        return;
    }
    if (request->solid_count == 0 && reading->folders) {
        const Path name = file_name(map->path.text, "");
        Path path = path_in(reading->folders->user, SUBFOLDER "%s", name.text);
        if (!os_version(path.text))
            path = path_in(reading->folders->user, SUBFOLDER_OF_1_1 "%s", name.text);
        load(choices, path.text, &map->warning);
        if (choices->has_goal && !request->goal)
            warn(reading, NULL, "the goal is at %g,%g, where it was put in the Lab",
                 choices->goal.x, choices->goal.y);
    }
    for (int i = 0; i < request->solid_count; i++)
        name_list_add(&choices->solids, request->solids[i]);
    for (int i = 0; i < request->role_count && !reading->failed; i++) {
        int length = 0;
        Role role = ROLE_NOTHING;
        if (choice_parse(request->roles[i], &length, &role, reading->error))
            name_list_add(&choices->roles, request->roles[i]);
        else
            reading->failed = !FAIL_AT(reading->error, "--as");
    }
    take_point(reading, "--start", request->start, &choices->has_start, &choices->start);
    take_point(reading, "--goal", request->goal, &choices->has_goal, &choices->goal);
}

typedef struct {
    SrParams *params;
    Text *sets;
} Offer;

// To six digits, and as nearly as the parameter's range allows.
static void offer(Offer *to, const char *key, double value) {
    const SrParam *param = sr_param_find(key);
    value = clamp(number_rounded(value, 6), param->min, param->max);
    sr_param_set(to->params, param, value);
    if (to->sets)
        text_printf(to->sets, "%s%s=%s", to->sets->length ? " " : "", key,
                    value_text(param, value).text);
}

// Godot's template runs at full speed at once, stops at once, and has one jump of one height.
bool map_offer_player(const Map *map, Likeness likeness, SrParams *params, Text *sets) {
    const GamePlayer *player = &map->player;
    const SrParams before = *params;
    const double speed = player->speed / SR_TICKS_PER_SECOND;
    const double gravity = player->gravity / SR_TICKS_PER_SECOND / SR_TICKS_PER_SECOND;
    const double jump_speed = player->jump_speed / SR_TICKS_PER_SECOND;
    Offer to = {params, sets};
    if (player->size.x > 0 && player->size.y > 0) {
        offer(&to, "player.width", player->size.x);
        offer(&to, "player.height", player->size.y);
    }
    if (speed > 0)
        offer(&to, "player.max_speed", speed);
    if (speed > 0 && likeness == LIKENESS_EXACT) {
        offer(&to, "player.model", SR_MODEL_LINEAR);
        offer(&to, "player.acceleration", 2 * speed);
        offer(&to, "player.brake", 1);
        offer(&to, "player.turn", 1);
        offer(&to, "player.overshoot", false);
    }
    if (player->is_top_view)
        offer(&to, "player.view", SR_VIEW_TOP);
    else if (gravity > 0)
        offer(&to, "jump.gravity", gravity);
    const bool jumps = !player->is_top_view && gravity > 0 && jump_speed > 0;
    if (jumps) {
        offer(&to, "player.view", SR_VIEW_SIDE);
        offer(&to, "jump.height",
              (jump_speed + gravity / 2) * (jump_speed + gravity / 2) / (2 * gravity));
    }
    if (jumps && likeness == LIKENESS_EXACT) {
        offer(&to, "jump.fall", 1);
        offer(&to, "jump.max_fall", MAX_MAP_PX);
        offer(&to, "jump.variable", false);
        offer(&to, "jump.air_jumps", 0);
        offer(&to, "jump.coyote", 0);
        offer(&to, "jump.buffer", 0);
        offer(&to, "jump.air_control", 1);
    }
    return !sr_params_equal(&before, params);
}
