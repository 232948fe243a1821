#!/usr/bin/env bash
# A box lands where Godot says it does, to 0.5 px, in random scenes that Godot has saved.
# shellcheck source=tests/e2e/common.sh
. "$(dirname "$0")/common.sh"
needs apt-get dpkg-deb
export XDG_CACHE_HOME=${XDG_CACHE_HOME:-$HOME/.cache} # where scripts/godot keeps Godot
export HOME=$scratch
SCENES=30

echo "config_version=5" >project.godot
cp "$source_dir/tests/levels/scenes.gd" .
quietly timeout 600 "$source_dir/scripts/godot" --headless --path . -s scenes.gd -- $SCENES
grep '^landing ' log >landings || fail "Godot gave no landings: $(tail log)"
(($(wc -l <landings) >= 10 * SCENES)) || fail "Godot gave only $(wc -l <landings) landings"

while read -r _ scene x from wanted; do
    got=$("$game" trace player --level "$scene" --start "$x,$from" --input '0*120' | awk -F, 'END { print $NF }')
    echo "$scene $x $from $wanted $got"
done <landings >compared
awk '{ off = $4 > $5 ? $4 - $5 : $5 - $4; worst = off > worst ? off : worst }
    off > 0.5 { print $1 ": from " $2 "," $3 " Godot lands at " $4 ", and sinerun at " $5 }
    END { print NR " landings, at worst " worst " px apart"; exit worst > 0.5 }' compared || fail "they differ"
