#!/usr/bin/env bash
# The golden replays verify under GCC and Clang, unoptimised, optimised, and for this very CPU.
# shellcheck source=tests/e2e/common.sh
. "$(dirname "$0")/common.sh"

for compiler in gcc clang; do
    for flags in "-Doptimization=0" "-Doptimization=2" "-Doptimization=3 -Dc_args=-march=native"; do
        read -ra options <<<"$flags"
        rm -rf other
        CC=$compiler meson setup other "$source_dir" "${options[@]}" >log
        ninja -C other sinerun >log
        for replay in "$source_dir"/tests/data/v1/*.replay; do
            says "$("$game" verify "$replay")" other/sinerun verify "$replay"
        done
    done
done
