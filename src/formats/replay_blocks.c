// A stage's blocks as a replay stores them: exact, and a few bytes each.
//
// Each block is ten doubles. Their first bytes are put together, then their second, and so on,
// which leaves long stretches of equal bytes; the whole is deflated, and written as hex.
#include "formats/replay_file.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { LEFT, TOP, RIGHT, BOTTOM, KIND, GRIP, TOP_SLANT, BOTTOM_SLANT, PUSH_X, PUSH_Y, NUMBERS };
enum { NUMBER_BYTES = 8, BLOCK_BYTES = NUMBERS * NUMBER_BYTES };
enum { FORMAT_2_BLOCK_BYTES = TOP_SLANT * NUMBER_BYTES }; // the rest are then zero

// No deflated stream grows by more, so a false count is refused before anything is allocated.
enum { BEST_DEFLATE_RATIO = 1032 };

static const char DIGITS[] = "0123456789abcdef";

static size_t place_of(size_t count, size_t block, int number, int byte) {
    return (size_t)(number * NUMBER_BYTES + byte) * count + block;
}

static void put_block(uint8_t *planes, size_t count, size_t index, const Block *block) {
    const double numbers[NUMBERS] = {
        block->box.left, block->box.top,   block->box.right,    block->box.bottom, block->kind,
        block->grip,     block->slant.top, block->slant.bottom, block->push.x,     block->push.y};
    for (int number = 0; number < NUMBERS; number++) {
        uint64_t bits = 0;
        memcpy(&bits, &numbers[number], sizeof bits);
        for (int byte = 0; byte < NUMBER_BYTES; byte++)
            planes[place_of(count, index, number, byte)] = (uint8_t)(bits >> 8 * byte);
    }
}

static bool get_block(const uint8_t *planes, size_t count, size_t index, Block *block) {
    double numbers[NUMBERS];
    for (int number = 0; number < NUMBERS; number++) {
        uint64_t bits = 0;
        for (int byte = 0; byte < NUMBER_BYTES; byte++)
            bits |= (uint64_t)planes[place_of(count, index, number, byte)] << 8 * byte;
        memcpy(&numbers[number], &bits, sizeof bits);
        if (!(fabs(numbers[number]) <= STAGE_FURTHEST))
            return false;
    }
    if (numbers[KIND] < 0 || numbers[KIND] >= BLOCK_KINDS || numbers[GRIP] < 0 ||
        numbers[GRIP] > MAX_REPLAY_GRIP)
        return false;
    *block = (Block){{numbers[LEFT], numbers[TOP], numbers[RIGHT], numbers[BOTTOM]},
                     (BlockKind)numbers[KIND],
                     numbers[GRIP],
                     {numbers[TOP_SLANT], numbers[BOTTOM_SLANT]},
                     {numbers[PUSH_X], numbers[PUSH_Y]}};
    return true;
}

void blocks_pack(Text *hex, const Stage *stage) {
    const size_t count = (size_t)stage->block_count;
    const uLong size = (uLong)(count * BLOCK_BYTES);
    uint8_t *planes = memory_zeroed(size + 1);
    for (size_t i = 0; i < count; i++)
        put_block(planes, count, i, &stage->blocks[i]);
    uLongf packed_size = compressBound(size);
    uint8_t *packed = memory_zeroed(packed_size);
    if (compress(packed, &packed_size, planes, size) != Z_OK)
        abort(); // it can only be out of memory, which ends the program everywhere
    for (uLongf i = 0; i < packed_size; i++)
        text_append(hex, (const char[]){DIGITS[packed[i] >> 4], DIGITS[packed[i] & 15]}, 2);
    free(planes);
    free(packed);
}

static uint8_t digit_value(char digit) {
    return (uint8_t)(strchr(DIGITS, digit) - DIGITS);
}

bool blocks_unpack(Stage *stage, int count, const Text *hex, Error *error) {
    const size_t packed_size = hex->length / 2;
    const size_t size = (size_t)count * BLOCK_BYTES;
    if (packed_size == 0 || strspn(hex->data, DIGITS) != hex->length ||
        (size_t)count * FORMAT_2_BLOCK_BYTES / BEST_DEFLATE_RATIO > packed_size)
        return FAIL(error, "the level's blocks are missing or damaged");
    uint8_t *packed = memory_zeroed(packed_size);
    for (size_t i = 0; i < packed_size; i++)
        packed[i] =
            (uint8_t)(digit_value(hex->data[2 * i]) << 4 | digit_value(hex->data[2 * i + 1]));
    uint8_t *planes = memory_zeroed(size + 1);
    uLongf got = (uLongf)size + 1;
    bool ok = uncompress(planes, &got, packed, (uLong)packed_size) == Z_OK &&
              (got == size || got == (size_t)count * FORMAT_2_BLOCK_BYTES);
    for (size_t i = 0; ok && i < (size_t)count; i++) {
        Block block;
        ok = get_block(planes, (size_t)count, i, &block);
        if (ok)
            stage_add(stage, block);
    }
    free(planes);
    free(packed);
    return ok || FAIL(error, "the level's blocks are damaged");
}
