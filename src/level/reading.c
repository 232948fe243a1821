// What lasts through the reading of one map: its first fault, what it has spent of each limit, and
// its memory.
#include "level/reader.h"

#include <stdarg.h>
#include <stdio.h>

static const struct {
    size_t most;
    const char *message;
} LIMITS[BUDGETS] = {
    [SPENT_BYTES] = {(size_t)MAX_MAP_MIB * MEBIBYTE, "the files it uses pass the limit of 64 MiB"},
    [SPENT_FILES] = {1000, "it uses more than the limit of 1,000 files"},
    [SPENT_NODES] = {1000000, "more than the limit of 1,000,000 objects, properties and layers"},
    [SPENT_LAYERS] = {MAX_LAYERS, "more than the limit of 1,000 layers"},
    [SPENT_CELLS] = {(size_t)MAX_MAP_MIB * MEBIBYTE / sizeof(uint32_t),
                     "the layers unpack to more than the limit of 64 MiB"},
    [SPENT_KINDS] = {4000, "more than the limit of 4,000 kinds"},
    [SPENT_THINGS] = {1000000,
                      "it unfolds to more than the limit of 1,000,000 objects and properties"},
    [SPENT_POINTS] = {4000000, "its shapes have more than the limit of 4,000,000 points"},
    [SPENT_BLOCKS] = {4000000, "its ground has more than the limit of 4,000,000 parts"},
};

static const char *name_of(const Node *node) {
    for (const Attribute *it = node->attributes;
         it && it < node->attributes + node->attribute_count; it++)
        if (strcmp(it->name, "name") == 0 || strcmp(it->name, "__identifier") == 0)
            return it->value;
    return "";
}

// JSON has no lines to point to, so the nearest thing with a name stands for one.
static void blame(const Reading *reading, const Node *node, Error *error) {
    for (const Node *it = node; it && it->parent && !node->line; it = it->parent) {
        const char *name = name_of(it);
        if (*name) {
            error_prefix(error, "in '%.60s'", name);
            break;
        }
    }
    if (node && node->line)
        error_prefix(error, "%s:%d", node->file, node->line);
    else
        error_prefix(error, "%s", node ? node->file : reading->map->path.text);
}

void refuse(Reading *reading, const Node *node, const char *format, ...) {
    if (reading->failed)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reading->error->message, sizeof reading->error->message, format, arguments);
    va_end(arguments);
    blame(reading, node, reading->error);
    reading->failed = true;
}

void warn(Reading *reading, const Node *node, const char *format, ...) {
    Error *warning = &reading->map->warning;
    if (*warning->message)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(warning->message, sizeof warning->message, format, arguments);
    va_end(arguments);
    blame(reading, node, warning);
}

bool spend(Reading *reading, Budget budget, size_t amount) {
    reading->spent[budget] += amount;
    if (reading->spent[budget] > LIMITS[budget].most)
        refuse(reading, reading->at, "%s", LIMITS[budget].message);
    return !reading->failed;
}

struct Pool {
    Pool *before;
    size_t used, size; // in words
    uint64_t words[];
};

void *pool_take(Pool **pool, size_t size) {
    enum { USUAL_WORDS = 8192 };
    const size_t words = size / sizeof(uint64_t) + 1;
    if (!*pool || (*pool)->used + words > (*pool)->size) {
        const size_t room = words > USUAL_WORDS ? words : USUAL_WORDS;
        Pool *added = memory_zeroed(sizeof(Pool) + room * sizeof(uint64_t));
        added->before = *pool;
        added->size = room;
        *pool = added;
    }
    (*pool)->used += words;
    return &(*pool)->words[(*pool)->used - words];
}

char *pool_copy(Pool **pool, const char *text, size_t length) {
    return memcpy(pool_take(pool, length + 1), text, length);
}

void pool_free(Pool **pool) {
    for (Pool *before; *pool; *pool = before) {
        before = (*pool)->before;
        free(*pool);
    }
}

const char *keep(Reading *reading, const char *format, ...) {
    char text[PATH_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return *text ? pool_copy(&reading->map->pool, text, strlen(text)) : "";
}

static struct Slot *probe(const Index *index, uint64_t key) {
    const size_t last = index->size - 1; // as a mask, since the size is a power of two
    size_t at = (size_t)hash_mix(key, 0) & last;
    while (index->slots[at].is_used && index->slots[at].key != key)
        at = (at + 1) & last;
    return &index->slots[at];
}

struct Slot *index_slot(Index *index, uint64_t key) {
    if (2 * index->count >= index->size) {
        Index larger = {.count = index->count, .size = index->size ? 2 * index->size : 256};
        larger.slots = memory_zeroed(larger.size * sizeof *larger.slots);
        for (size_t i = 0; i < index->size; i++)
            if (index->slots[i].is_used)
                *probe(&larger, index->slots[i].key) = index->slots[i];
        free(index->slots);
        *index = larger;
    }
    struct Slot *slot = probe(index, key);
    index->count += !slot->is_used;
    slot->is_used = true;
    slot->key = key;
    return slot;
}
