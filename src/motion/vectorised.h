#pragma once

// For what a vectorised function calls, so that it is compiled into each copy.
#define INLINED static inline __attribute__((always_inline))

// The most floats that a vector may hold. A benchmark lowers it to measure an older processor.
#ifndef SR_MOST_LANES
#define SR_MOST_LANES 16
#endif

// Begins a function that is compiled for each of three widths of vector, of which a call takes the
// widest that the processor has. No copy fuses or reorders arithmetic, so all give the same bits.
// The compiler's own target_clones would need a loader that Windows lacks.
#ifdef SR_PICKS_VECTORS
#define VECTORISED(name, parameters, arguments)                                                    \
    INLINED void name##_body parameters;                                                           \
    __attribute__((target("avx512f"))) static void name##_by_16 parameters {                       \
        name##_body arguments;                                                                     \
    }                                                                                              \
    __attribute__((target("avx2"))) static void name##_by_8 parameters {                           \
        name##_body arguments;                                                                     \
    }                                                                                              \
    static void name parameters {                                                                  \
        if (SR_MOST_LANES >= 16 && __builtin_cpu_supports("avx512f"))                              \
            name##_by_16 arguments;                                                                \
        else if (SR_MOST_LANES >= 8 && __builtin_cpu_supports("avx2"))                             \
            name##_by_8 arguments;                                                                 \
        else                                                                                       \
            name##_body arguments;                                                                 \
    }                                                                                              \
    INLINED void name##_body parameters
#else
#define VECTORISED(name, parameters, arguments) static void name parameters
#endif
