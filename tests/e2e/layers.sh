#!/usr/bin/env bash
# A folder of src includes and calls only itself and those below it, and no files call one another
# in a circle.
# shellcheck source=tests/e2e/common.sh
. "$(dirname "$0")/common.sh"
needs nm tsort
LAYERS="motion base sim formats level tuning export pad platform input gfx view screens app cli"

(cd "$source_dir/src" && grep -r --include='*.[ch]' '^#include ".*/' .) |
    sed -E 's|^\./(.*)\.[ch]:#include "(.*)\.h".*|\1 \2|' >uses

# Each object, with the source that it was compiled from.
awk -F'"' '$2 == "file" { file = $4 } $2 == "output" && sub(/.*\/src\//, "", file) { print $4, file }' \
    "$build/compile_commands.json" | while read -r object file; do
    nm -g -P "$build/$object" | sed "s|^|${file%.c} |"
done >symbols
awk 'NR == FNR { if ($3 != "U") home[$2] = $1; next } $3 == "U" && $2 in home { print $1, home[$2] }' symbols symbols >calls
(($(wc -l <calls) > 100)) || fail "the calls were not found"

sort -u uses calls | awk '$1 != $2' >edges
awk -v layers="$LAYERS" '
    BEGIN { for (count = split(layers, names); count > 0; count--) rank[names[count]] = count }
    { split($1, from, "/"); split($2, to, "/") }
    !(from[1] in rank) || rank[from[1]] < rank[to[1]] { print $1 " uses " $2; wrong = 1 }
    END { exit wrong }' edges || fail "those reach up a layer"
tsort calls >order || fail "those files are in a circle"
