// Files as trees of nodes: XML by expat, and JSON by json-c.
#include "level/reader.h"

#include <expat.h>
#include <json.h>

Node *add_node(Reading *reading, Node *parent, const char *tag, const char *file, int line) {
    Node *node = pool_take(&reading->pool, sizeof *node);
    *node = (Node){.tag = pool_copy(&reading->pool, tag, strlen(tag)),
                   .text = "",
                   .file = parent ? parent->file : pool_copy(&reading->pool, file, strlen(file)),
                   .line = line,
                   .parent = parent};
    if (parent) {
        *(parent->last_child ? &parent->last_child->next_sibling : &parent->first_child) = node;
        parent->last_child = node;
    }
    reading->at = node;
    spend(reading, SPENT_NODES, 1);
    return node;
}

static int compare_attributes(const void *a, const void *b) {
    return strcmp(((const Attribute *)a)->name, ((const Attribute *)b)->name);
}

void node_set_attributes(Reading *reading, Node *node, const Attribute *attributes, int count) {
    const size_t size = (size_t)count * sizeof *attributes;
    if (count == 0)
        return;
    node->attributes = memcpy(pool_take(&reading->pool, size), attributes, size);
    node->attribute_count = count;
    qsort(node->attributes, (size_t)count, sizeof *attributes, compare_attributes);
}

bool node_is(const Node *node, const char *tag) {
    return node && strcmp(node->tag, tag) == 0;
}

static const Node *first_with(const Node *node, const char *tag) {
    while (node && !node_is(node, tag))
        node = node->next_sibling;
    return node;
}

const Node *node_child(const Node *node, const char *tag) {
    return node ? first_with(node->first_child, tag) : NULL;
}

const Node *node_next(const Node *node) {
    return first_with(node->next_sibling, node->tag);
}

const Node *node_root(const Node *node) {
    while (node->parent)
        node = node->parent;
    return node;
}

const char *node_text(const Node *node, const char *name, const char *otherwise) {
    if (!node || !node->attributes)
        return otherwise;
    const Attribute *found =
        bsearch(&(Attribute){name, NULL}, node->attributes, (size_t)node->attribute_count,
                sizeof *found, compare_attributes);
    return found ? found->value : otherwise;
}

bool node_flag(const Node *node, const char *name, bool otherwise) {
    const char *text = node_text(node, name, NULL);
    return text ? strcmp(text, "false") != 0 && strcmp(text, "0") != 0 : otherwise;
}

static double number_within(Reading *reading, const Node *node, const char *name, double min,
                            double max, double otherwise) {
    const char *text = node_text(node, name, NULL);
    if (!text)
        return otherwise;
    char *end = NULL;
    const double number = strtod(text, &end);
    if (end == text || end[strspn(end, " ")] || isnan(number))
        refuse(reading, node, "%s=\"%.40s\" is not a number", name, text);
    else if (number < min || number > max)
        refuse(reading, node, "%s=\"%.40s\" is outside %.0f to %.0f", name, text, min, max);
    return reading->failed ? otherwise : number;
}

double node_number(Reading *reading, const Node *node, const char *name, double otherwise) {
    return number_within(reading, node, name, -MAX_MAP_PX, MAX_MAP_PX, otherwise);
}

int node_whole(Reading *reading, const Node *node, const char *name, int min, int max,
               int otherwise) {
    const double number = number_within(reading, node, name, min, max, otherwise);
    if (number != floor(number))
        refuse(reading, node, "%s is not a whole number", name);
    return (int)number;
}

static const char *copied(Reading *reading, const char *text) {
    return pool_copy(&reading->pool, text, strlen(text));
}

typedef struct {
    Reading *reading;
    XML_Parser parser;
    const char *file;
    Node *root, *open;
    Text text; // since the latest tag opened
    int depth;
    int depth_in_tile; // above 0 inside a <tile> that became text
} Xml;

static void open_node(Xml *xml, const char *tag, const char **pairs) {
    Reading *reading = xml->reading;
    xml->open =
        add_node(reading, xml->open, tag, xml->file, (int)XML_GetCurrentLineNumber(xml->parser));
    xml->root = xml->root ? xml->root : xml->open;
    xml->text.length = 0;
    int count = 0;
    for (const char **pair = pairs; *pair; pair += 2)
        count++;
    Attribute *attributes = memory_zeroed((size_t)(count + 1) * sizeof *attributes);
    for (int i = 0; i < count; i++, pairs += 2)
        attributes[i] = (Attribute){copied(reading, pairs[0]), copied(reading, pairs[1])};
    node_set_attributes(reading, xml->open, attributes, count);
    free(attributes);
    if (++xml->depth > MAX_DEPTH)
        refuse(reading, xml->open, "groups are nested deeper than the limit of %d", MAX_DEPTH);
}

// A <tile> inside <data> or <chunk> joins its parent's text as CSV, since a map may have millions.
static void open_element(void *user, const char *tag, const char **pairs) {
    Xml *xml = user;
    if (xml->depth_in_tile > 0) {
        xml->depth_in_tile++;
    } else if (strcmp(tag, "tile") == 0 &&
               (node_is(xml->open, "data") || node_is(xml->open, "chunk"))) {
        text_printf(&xml->text, "%s,", *pairs && strcmp(*pairs, "gid") == 0 ? pairs[1] : "0");
        xml->depth_in_tile = 1;
    } else {
        open_node(xml, tag, pairs);
    }
    if (xml->reading->failed)
        XML_StopParser(xml->parser, XML_FALSE);
}

static void close_element(void *user, const char *tag) {
    (void)tag;
    Xml *xml = user;
    if (xml->depth_in_tile > 0) {
        xml->depth_in_tile--;
        return;
    }
    if (!xml->open->first_child && xml->text.length > 0)
        xml->open->text = pool_copy(&xml->reading->pool, xml->text.data, xml->text.length);
    xml->open = xml->open->parent;
    xml->depth--;
}

static void take_text(void *user, const char *text, int length) {
    text_append(&((Xml *)user)->text, text, (size_t)length);
}

// Tiled writes none, and they would let a small file swell past the limits.
static void refuse_declarations(void *user, const char *name, const char *system_id,
                                const char *public_id, int has_declarations) {
    (void)name, (void)system_id, (void)public_id;
    Xml *xml = user;
    if (!has_declarations)
        return;
    refuse(xml->reading, &(Node){.file = xml->file, .line = 1},
           "a DOCTYPE with declarations is not read; save the map from Tiled");
    XML_StopParser(xml->parser, XML_FALSE);
}

const Node *parse_xml(Reading *reading, const char *file, const Text *text) {
    Xml xml = {.reading = reading, .parser = XML_ParserCreate(NULL), .file = file};
    XML_SetUserData(xml.parser, &xml);
    XML_SetElementHandler(xml.parser, open_element, close_element);
    XML_SetCharacterDataHandler(xml.parser, take_text);
    XML_SetStartDoctypeDeclHandler(xml.parser, refuse_declarations);
    XML_Parse(xml.parser, text->data, (int)text->length, true);
    const Node place = {.file = file, .line = (int)XML_GetCurrentLineNumber(xml.parser)};
    const enum XML_Error code = XML_GetErrorCode(xml.parser);
    if (code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN)
        refuse(reading, &place, "the file is %s", text->length ? "cut short" : "empty");
    else if (code != XML_ERROR_NONE)
        refuse(reading, &place, "not the XML that Tiled saves: %s", XML_ErrorString(code));
    XML_ParserFree(xml.parser);
    text_free(&xml.text);
    return reading->failed ? NULL : xml.root;
}

// NOLINTBEGIN(misc-no-recursion): json-c has already refused anything deeper than MAX_DEPTH
static Node *node_of_json(Reading *reading, Node *parent, const char *tag, const char *file,
                          json_object *object);

// Objects become children of `node`, and all else is appended to `text`.
static void take_json(Reading *reading, Node *node, const char *key, json_object *value,
                      Text *text) {
    if (json_object_is_type(value, json_type_object)) {
        node_of_json(reading, node, key, NULL, value);
    } else if (json_object_is_type(value, json_type_array)) {
        for (size_t i = 0; i < json_object_array_length(value) && !reading->failed; i++)
            take_json(reading, node, key, json_object_array_get_idx(value, i), text);
    } else if (json_object_is_type(value, json_type_int)) { // as a string it would keep a buffer
        text_printf(text, "%s%lld", text->length ? "," : "",
                    (long long)json_object_get_int64(value));
    } else if (value) {
        text_printf(text, "%s%s", text->length ? "," : "", json_object_get_string(value));
    }
}

static Node *node_of_json(Reading *reading, Node *parent, const char *tag, const char *file,
                          json_object *object) {
    Node *node = add_node(reading, parent, tag, file, 0);
    Attribute *attributes =
        memory_zeroed((size_t)(json_object_object_length(object) + 1) * sizeof *attributes);
    int count = 0;
    Text text = {0};
    const struct json_object_iterator end = json_object_iter_end(object);
    for (struct json_object_iterator it = json_object_iter_begin(object);
         !json_object_iter_equal(&it, &end); json_object_iter_next(&it)) {
        const char *key = json_object_iter_peek_name(&it);
        text.length = 0;
        take_json(reading, node, key, json_object_iter_peek_value(&it), &text);
        if (text.length > 0)
            attributes[count++] = (Attribute){copied(reading, key), copied(reading, text.data)};
    }
    node_set_attributes(reading, node, attributes, count);
    text_free(&text);
    free(attributes);
    return node;
}
// NOLINTEND(misc-no-recursion)

static size_t count_of(const char *text, size_t length, char wanted) {
    size_t count = 0;
    for (size_t i = 0; i < length; i++)
        count += text[i] == wanted;
    return count;
}

static const char *past_byte_order_mark(const char *text) {
    return strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? text + 3 : text;
}

const Node *parse_json(Reading *reading, const char *file, const Text *text) {
    enum { MOST_VALUES = 8000000, MOST_LISTS = 2000000 };
    const char *start = past_byte_order_mark(text->data);
    const size_t length = text->length - (size_t)(start - text->data);
    Node place = {.file = file, .line = 1};
    // Counted first, since json-c takes up to a hundred times the memory of what it reads.
    if (count_of(start, length, ',') > MOST_VALUES ||
        count_of(start, length, '{') + count_of(start, length, '[') > MOST_LISTS) {
        refuse(reading, &place, "more than the limit of 8,000,000 values or 2,000,000 lists");
        return NULL;
    }
    json_tokener *tokener = json_tokener_new_ex(MAX_DEPTH);
    json_object *object = json_tokener_parse_ex(tokener, start, (int)length);
    const enum json_tokener_error code = json_tokener_get_error(tokener);
    const size_t end = json_tokener_get_parse_end(tokener);
    place.line += (int)count_of(start, end, '\n');
    if (code == json_tokener_continue)
        refuse(reading, &place, "the file is %s", length ? "cut short" : "empty");
    else if (code != json_tokener_success)
        refuse(reading, &place, "not well-formed JSON: %s", json_tokener_error_desc(code));
    else if (!json_object_is_type(object, json_type_object) ||
             start[end + strspn(start + end, " \t\r\n")])
        refuse(reading, &place, "not well-formed JSON: it is not one object");
    const Node *root = reading->failed ? NULL : node_of_json(reading, NULL, "json", file, object);
    json_object_put(object);
    json_tokener_free(tokener);
    return reading->failed ? NULL : root;
}

const Node *parse_xml_or_json(Reading *reading, const char *file, const Text *text) {
    const char *start = past_byte_order_mark(text->data);
    return (start[strspn(start, " \t\r\n")] == '{' ? parse_json : parse_xml)(reading, file, text);
}

bool read_linked_text(Reading *reading, const char *path, Text *text) {
    if (!reading->folders || !*path || !spend(reading, SPENT_FILES, 1))
        return false;
    watch_list_add(&reading->map->files, path);
    if (!os_is_file(path))
        return false;
    reading->failed = !file_read(path, MAX_MAP_MIB, text, reading->error);
    return spend(reading, SPENT_BYTES, text->length);
}

// There is no telling what it held, so it is listed with all else that is left out.
static void leave_out_file(Reading *reading, const Node *from, const char *path, const char *why) {
    const char *name = os_file_name(path);
    warn(reading, from, "'%.200s' %s, so what it holds is left out", name, why);
    if (node_text(from, "firstgid", NULL)) // the tiles of a missing tileset are still there
        return;
    const int kind =
        add_kind(reading, (Kind){.name = name,
                                 .said = {ROLE_NOTHING, keep(reading, "the file %s", why)},
                                 .left_out = "what it holds is not known"});
    if (kind != NO_KIND)
        reading->map->kinds[kind].count = 1;
}

const Node *read_linked(Reading *reading, const Node *from, const char *path, Parser *parse) {
    static const Node NONE = {0};
    const uint64_t key = hash_text(1, path);
    const Node *root = index_slot(&reading->index, key)->pointer;
    if (root || reading->failed)
        return root == &NONE ? NULL : root;
    const Node *at = reading->at;
    Text text = {0};
    if (!read_linked_text(reading, path, &text))
        leave_out_file(reading, from, path, "cannot be found");
    else if (strncmp(text.data, "RSRC", 4) == 0 || strncmp(text.data, "RSCC", 4) == 0)
        leave_out_file(reading, from, path, "is binary and not text");
    else
        root = parse(reading, path, &text);
    text_free(&text);
    reading->at = at;
    index_slot(&reading->index, key)->pointer = (void *)(root ? root : &NONE);
    return root;
}

typedef struct {
    const char *folder, *ending;
    Path found;
} Search;

static void note_file(void *user, const char *name) {
    Search *search = user;
    if (name[0] == '.' || !text_ends_with(name, search->ending))
        return;
    const Path path = path_in(search->folder, "%s", name);
    if (!*search->found.text || strcmp(path.text, search->found.text) < 0)
        search->found = path;
}

Path find_in(const char *folder, const char *ending) {
    Search search = {.folder = folder, .ending = ending};
    os_list(folder, note_file, &search);
    return search.found;
}

Path find_above(const char *path, const char *ending) {
    Path folder;
    os_absolute_path(path, folder.text);
    for (size_t length; (length = (size_t)(os_file_name(folder.text) - folder.text)) > 0;) {
        folder.text[length] = '\0';
        const Path found = find_in(folder.text, ending);
        if (*found.text)
            return found;
        folder.text[length - 1] = '\0';
    }
    return (Path){""};
}
