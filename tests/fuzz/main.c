// libFuzzer's entry, built once for each parser with -DFUZZ=its function.
#include "fuzz/parsers.h"

#ifndef FUZZ
#define FUZZ fuzz_preset
#endif

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    FUZZ(bytes, size);
    return 0;
}
