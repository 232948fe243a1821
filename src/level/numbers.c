// The lists of numbers in which files hold their tiles and points: CSV, base64 and zlib.
#include "level/reader.h"

#define ZLIB_CONST
#include <ctype.h>
#include <zlib.h>

enum { CELL_BYTES = 4 };

// The line that `at` is on, if it is a place in the node's text.
static Node place_of(const Node *node, const char *at) {
    Node place = *node;
    const char *it = node->text;
    for (; *it && it != at; it++)
        place.line += *it == '\n';
    return it == at ? place : *node;
}

static const char *past_blanks(const char *text) {
    while (isspace((unsigned char)*text))
        text++;
    return text;
}

// Most are small and whole, and strtod would take most of the time that a large map does.
static double parse_number(const char *text, char **end) {
    const double whole = (double)strtoll(text, end, 10);
    return **end == '.' || **end == 'e' ? strtod(text, end) : whole;
}

bool next_number(Reading *reading, const Node *node, const char **at, double *number) {
    const char *start = past_blanks(*at);
    if (!*start || *start == ')' || reading->failed)
        return false;
    char *end = NULL;
    *number = parse_number(start, &end);
    const bool is_separated = !*end || *end == ',' || *end == ')' || isspace((unsigned char)*end);
    // Some exporters write a flipped tile as a negative 32-bit number.
    if (end == start || !is_separated || !(*number >= INT32_MIN && *number <= UINT32_MAX)) {
        const Node place = place_of(node, start);
        refuse(reading, &place, "'%.*s' is not a number that can be here",
               min_int((int)strcspn(start, ",\n)"), 20), start);
        return false;
    }
    *at = past_blanks(end);
    *at += **at == ',';
    return true;
}

int read_numbers(Reading *reading, const Node *node, const char *text, double *numbers, int most) {
    int count = 0;
    while (count < most && next_number(reading, node, &text, &numbers[count]))
        count++;
    return count;
}

static void check_count(Reading *reading, const Node *node, size_t found, size_t count) {
    if (found > count)
        refuse(reading, node, "the layer holds more than its %zu tiles", count);
    else if (found < count)
        refuse(reading, node, "the layer holds %zu of its %zu tiles", found, count);
}

void decode_csv(Reading *reading, const Node *node, const char *text, Grid *grid) {
    const size_t count = (size_t)grid->columns * (size_t)grid->rows;
    size_t found = 0;
    for (double number = 0; found <= count && next_number(reading, node, &text, &number); found++)
        if (found < count)
            grid->cells[found] = (uint32_t)(int64_t)number;
    check_count(reading, node, found, count);
}

void decode_base64(Reading *reading, const Node *node, const char *text, Text *bytes) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint32_t bits = 0;
    int bit_count = 0;
    for (const char *at = text; *at && *at != '"' && !reading->failed; at++) {
        const char *digit = strchr(DIGITS, *at);
        if (digit) {
            bits = bits << 6 | (uint32_t)(digit - DIGITS);
            bit_count += 6;
        } else if (*at != '=' && !isspace((unsigned char)*at)) {
            const Node place = place_of(node, at);
            refuse(reading, &place, "'%c' does not belong in base64 tile data", *at);
        }
        if (bit_count >= 8) {
            bit_count -= 8;
            text_append(bytes, (const char *)&(uint8_t){(uint8_t)(bits >> bit_count)}, 1);
        }
    }
}

// Replaces the bytes with what they unpack to, but stops at `limit`, however much more there is.
static void unpack(Reading *reading, const Node *node, Text *bytes, size_t limit) {
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    char *unpacked = memory_zeroed(limit + 1);
    z_stream stream = {.next_in = (const Bytef *)bytes->data,
                       .avail_in = (uInt)bytes->length,
                       .next_out = (Bytef *)unpacked,
                       .avail_out = (uInt)limit};
    const bool ended =
        inflateInit2(&stream, ZLIB_OR_GZIP) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    if (!ended && stream.avail_out > 0)
        refuse(reading, node, "the compressed tiles are damaged: %s",
               stream.msg ? stream.msg : "they are cut short");
    text_free(bytes);
    *bytes = (Text){unpacked, stream.total_out, limit + 1};
    inflateEnd(&stream);
}

void decode_packed(Reading *reading, const Node *node, const char *text, bool is_compressed,
                   Grid *grid) {
    const size_t count = (size_t)grid->columns * (size_t)grid->rows;
    Text bytes = {0};
    decode_base64(reading, node, text, &bytes);
    if (is_compressed)
        unpack(reading, node, &bytes, count * CELL_BYTES + 1);
    check_count(reading, node,
                bytes.length > count * CELL_BYTES ? count + 1 : bytes.length / CELL_BYTES, count);
    for (size_t i = 0; !reading->failed && i < bytes.length; i++) // the lowest byte is first
        grid->cells[i / CELL_BYTES] |= (uint32_t)(uint8_t)bytes.data[i] << 8 * (i % CELL_BYTES);
    text_free(&bytes);
}
