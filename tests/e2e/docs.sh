#!/usr/bin/env bash
# The generated pages are fresh, links lead somewhere, and the commands shown give what is shown.
# shellcheck source=tests/e2e/common.sh
. "$(dirname "$0")/common.sh"
needs luajit
export PATH=$build:$PATH HOME=$scratch

"$build/tests/reference" markdown | cmp - "$source_dir/docs/reference.md" || fail "run scripts/update-docs"
"$build/tests/reference" man | cmp - "$source_dir/packaging/sinerun.6" || fail "run scripts/update-docs"

mkdir -p "$XDG_DATA_HOME"
cp -r "$source_dir/tests/data/v1" "$XDG_DATA_HOME/sinerun"
cp "$source_dir/tests/data/v1/victory.replay" run.replay
commands=0
for page in "$source_dir"/README.md "$source_dir"/docs/*.md; do
    rm -f ./*.ini # each page stands alone
    while read -r link; do
        [[ -e $(dirname "$page")/$link ]] || fail "$page links to $link"
    done < <(grep -o ']([^)#:]*[)#]' "$page" | sed 's/^](//; s/.$//')
    # In a console block, "$ " begins a command, and each other line is in its output.
    while IFS= read -r line; do
        if [[ $line == '$ '* ]]; then
            bash -o pipefail -c "${line:2}" >output 2>&1 </dev/null || fail "$page: $line: $(tail -n 3 output)"
            commands=$((commands + 1))
        else
            grep -qxF -- "$line" output || fail "$page: the output lacks '$line'"
        fi
    done < <(awk '/^```console$/ { on = 1; next } /^```/ { on = 0 } on' "$page")
done
((commands >= 10)) || fail "only $commands commands were found"
