// Godot's text format, of scenes, resources and project.godot: sections of `key = value`.
// Values stay as they are written, except that a string loses its quotes.
#include "level/reader.h"

typedef struct {
    Reading *reading;
    const char *at;
    Node place;            // of `at`
    Attribute *attributes; // of the section so far
    int count, capacity;
} Scan;

// Moves to the first of `stops` that is outside all quotes and brackets, or to the end.
static void skip_value(Scan *scan, const char *stops) {
    const Node start = scan->place;
    int depth = 0;
    bool in_string = false;
    for (; *scan->at && (in_string || depth > 0 || !strchr(stops, *scan->at)); scan->at++) {
        if (in_string && *scan->at == '\\' && scan->at[1])
            scan->at++;
        else if (*scan->at == '"')
            in_string = !in_string;
        else if (!in_string)
            depth += (*scan->at == '(' || *scan->at == '[' || *scan->at == '{') -
                     (*scan->at == ')' || *scan->at == ']' || *scan->at == '}');
        scan->place.line += *scan->at == '\n';
    }
    if (in_string || depth != 0)
        refuse(scan->reading, &start, "a %s here is never closed", in_string ? "quote" : "bracket");
}

static const char *copy_unquoted(Scan *scan, const char *prefix, const char *start) {
    const char *end = scan->at;
    start += strspn(start, " \t");
    while (end > start && strchr(" \t\r", end[-1]))
        end--;
    start += start + 1 < end && start[0] == '&';
    const bool is_quoted = end - start >= 2 && *start == '"' && end[-1] == '"';
    char *copy = pool_take(&scan->reading->pool,
                           strlen(prefix) + (size_t)(end > start ? end - start : 0) + 1);
    char *to = copy;
    while (*prefix)
        *to++ = *prefix++;
    for (start += is_quoted; start < end - is_quoted; start++) {
        start += is_quoted && *start == '\\' && (start[1] == '"' || start[1] == '\\');
        *to++ = *start;
    }
    return copy;
}

// Reads key=value, which ends at one of `stops`.
static void take_pair(Scan *scan, const char *prefix, const char *stops) {
    const char *key = scan->at;
    skip_value(scan, "=\r\n");
    if (*scan->at != '=') {
        refuse(scan->reading, &scan->place, "expected key = value, not '%.*s'",
               min_int((int)strcspn(key, "\r\n"), 40), key);
        return;
    }
    Attribute attribute = {.name = copy_unquoted(scan, prefix, key)};
    const char *value = ++scan->at;
    scan->at += strspn(scan->at, " \t");
    skip_value(scan, stops);
    attribute.value = copy_unquoted(scan, "", value);
    if (*prefix && strlen(attribute.value) >= PATH_SIZE && !strchr(attribute.value, '('))
        refuse(scan->reading, &scan->place, "%.40s is longer than the limit of %d bytes",
               attribute.name + 1, PATH_SIZE - 1);
    scan->attributes =
        memory_grow(scan->attributes, scan->count, &scan->capacity, sizeof attribute);
    scan->attributes[scan->count++] = attribute;
}

static Node *take_heading(Scan *scan, Node *root) {
    char tag[32];
    const int length = (int)strcspn(++scan->at, " ]\r\n");
    FORMAT(tag, "%.*s", length, scan->at);
    Node *section = add_node(scan->reading, root, tag, NULL, scan->place.line);
    for (scan->at += length;
         !scan->reading->failed && *(scan->at += strspn(scan->at, " \t")) != ']';)
        if (*scan->at && !strchr("\r\n", *scan->at))
            take_pair(scan, "@", " ]\n");
        else
            refuse(scan->reading, section, "the heading has no closing ]");
    scan->at += *scan->at == ']';
    return section;
}

static uint64_t resource_key(const Node *root, const char *tag, const char *id) {
    return hash_text(hash_text(hash_mix((uintptr_t)root, 1), tag), id);
}

static void end_section(Scan *scan, Node *section) {
    node_set_attributes(scan->reading, section, scan->attributes, scan->count);
    scan->count = 0;
    const char *id = node_text(section, "@id", NULL);
    if (id)
        index_slot(&scan->reading->index, resource_key(section->parent, section->tag, id))
            ->pointer = section;
}

const Node *parse_godot(Reading *reading, const char *file, const Text *text) {
    Node *root = add_node(reading, NULL, "godot", file, 1);
    Node *section = root;
    Scan scan = {.reading = reading, .at = text->data, .place = {.file = root->file, .line = 1}};
    scan.at += strncmp(scan.at, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    while (*scan.at && !reading->failed) {
        if (strchr(" \t\r\n", *scan.at)) {
            scan.place.line += *scan.at++ == '\n';
        } else if (*scan.at == ';') {
            scan.at += strcspn(scan.at, "\r\n");
        } else if (*scan.at == '[') {
            end_section(&scan, section);
            section = take_heading(&scan, root);
        } else {
            take_pair(&scan, "", "\r\n;");
        }
    }
    end_section(&scan, section);
    free(scan.attributes);
    if (scan.at < text->data + text->length)
        refuse(reading, &scan.place, "it is not the UTF-8 text that Godot saves");
    if (node_whole(reading, root->first_child, "@format", 0, 99, 3) < 3 ||
        node_whole(reading, root, "config_version", 0, 99, 5) < 5)
        refuse(reading, root,
               "it is from Godot 3; open the project in Godot 4 and save it, which converts it");
    return reading->failed ? NULL : root;
}

const char *godot_list(const char *value) {
    const char *bracket = strchr(value, '(');
    return bracket ? bracket + 1 : value;
}

// The [ext_resource] or [sub_resource] that the value names.
static const Node *section_of(Reading *reading, const Node *from, const char *value) {
    const bool is_inside = strncmp(value, "SubResource", strlen("SubResource")) == 0;
    if (!from || (!is_inside && strncmp(value, "ExtResource", strlen("ExtResource")) != 0))
        return NULL;
    const char *start = godot_list(value);
    start += strspn(start, " \"");
    char id[128];
    FORMAT(id, "%.*s", (int)strcspn(start, " \")"), start);
    const Node *section =
        index_slot(&reading->index,
                   resource_key(node_root(from), is_inside ? "sub_resource" : "ext_resource", id))
            ->pointer;
    if (!section)
        refuse(reading, from, "%.60s is not in the file", value);
    return section;
}

Path godot_path(Reading *reading, const Node *from, const char *value) {
    const char *path = node_text(section_of(reading, from, value), "@path", "");
    if (strncmp(path, "res://", strlen("res://")) == 0)
        return path_in(reading->map->project.text, "%s", path + strlen("res://"));
    return *path ? path_beside(from->file, path) : (Path){""};
}

// A scene has no [resource], and is given whole.
const Node *godot_resource(Reading *reading, const Node *from, const char *value) {
    const Node *section = section_of(reading, from, value);
    if (!node_is(section, "ext_resource"))
        return section;
    const Node *root =
        read_linked(reading, section, godot_path(reading, from, value).text, parse_godot);
    return node_is(root ? root->first_child : NULL, "gd_resource") ? node_child(root, "resource")
                                                                   : root;
}

const char *godot_type(const Node *resource) {
    return node_text(node_is(resource, "resource") ? resource->parent->first_child : resource,
                     "@type", "");
}

SrVec godot_vector(Reading *reading, const Node *node, const char *name, SrVec otherwise) {
    const char *value = node_text(node, name, NULL);
    double pair[2] = {otherwise.x, otherwise.y};
    if (value && read_numbers(reading, node, godot_list(value), pair, 2) != 2)
        refuse(reading, node, "%s = %.40s is not a vector", name, value);
    return (SrVec){pair[0], pair[1]};
}

uint32_t godot_mask(const Node *node, const char *name, uint32_t otherwise) {
    const char *value = node_text(node, name, NULL);
    return value ? (uint32_t)strtoll(value, NULL, 10) : otherwise;
}

void godot_add_points(Reading *reading, const Node *node, const char *name) {
    const char *at = godot_list(node_text(node, name, ""));
    for (SrVec point = {0, 0};
         next_number(reading, node, &at, &point.x) && next_number(reading, node, &at, &point.y);)
        add_point(reading, point);
}
