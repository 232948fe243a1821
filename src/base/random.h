// A seeded generator (SplitMix64) and a hash built on its mixer; the same on every platform.
//
// Draw once a statement: compilers evaluate arguments in different orders.
#pragma once

#include <stdint.h>
#include <string.h>

typedef struct {
    uint64_t state;
} Random;

static inline uint64_t hash_mix(uint64_t hash, uint64_t value) {
    uint64_t z = hash + value + 0x9E3779B97F4A7C15U;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9U;
    z = (z ^ z >> 27) * 0x94D049BB133111EBU;
    return z ^ z >> 31;
}

static inline uint64_t hash_number(uint64_t hash, double value) {
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return hash_mix(hash, bits);
}

static inline uint64_t hash_text(uint64_t hash, const char *text) {
    for (; *text; text++)
        hash = hash_mix(hash, (unsigned char)*text);
    return hash;
}

static inline double random_between(Random *random, double low, double high) {
    const uint64_t bits = hash_mix(random->state, 0);
    random->state += 0x9E3779B97F4A7C15U;
    return low + (high - low) * ((double)(bits >> 11) * 0x1p-53);
}

static inline int random_below(Random *random, int count) {
    return (int)random_between(random, 0, count);
}
