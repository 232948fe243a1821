#!/usr/bin/env bash
# No output replaces an input or a file of another kind, and no failure to write is hidden.
# shellcheck source=tests/e2e/common.sh
. "$(dirname "$0")/common.sh"
needs /dev/full
export SDL_VIDEODRIVER=dummy
window=("$game" --screen lab --mute --frames 3)

printf '; My hero\n[player]\nturn = 3 ; snappy\n' >h.ini
printf 'name,price\n' >shop.csv
printf '# To do\n' >notes.md
cp "$source_dir/tests/data/v1/lab.replay" run.replay
mkdir before && cp h.ini notes.md shop.csv run.replay before
refuses 2 "h.ini is not a log" "${window[@]}" --preset h.ini --log h.ini
refuses 2 "shop.csv is not a log" "${window[@]}" --log shop.csv
refuses 2 "is not a replay" "${window[@]}" --record h.ini
refuses 2 "is not a screenshot of sinerun's" "${window[@]}" --screenshot run.replay
refuses 2 "name the same file" "${window[@]}" --log new --record ./new
refuses 2 "nothing was played" "${window[@]}" --record run.replay
refuses 2 "is not a preset" "$game" params -o shop.csv
refuses 2 "is not a file of keys" "$game" keys -o h.ini
refuses 2 "is not a file of keys" "$game" keys -o notes.md
refuses 2 "cannot be used together" "$game" run.replay --record run.replay
refuses 2 "is not an export" "$game" export lua --preset ice -o h.ini
refuses 1 "no solution" "$game" solve --preset h.ini --set player.model=linear --top-ticks 30000 -o h.ini
for file in before/*; do
    cmp "$file" "${file#before/}"
done

refuses 2 "cannot write" "${window[@]}" --screenshot /dev/full
refuses 2 "cannot write" "$game" params -o /dev/full
refuses 2 "No space left" "$game" --screen lab --mute --frames 30 --log /dev/full
says "max_speed = 4" "$game" params -o -
refuses 2 "it is a folder" "$game" --record newdir/
refuses 2 "cannot write" "$game" --record h.ini/run.replay
refuses 2 "needs a value" "$game" params -o
for _ in 1 2; do # each may replace its own kind
    "${window[@]}" --record idle.replay --log idle.csv --screenshot idle.png
    "$game" export lua --preset ice -o ice.lua
done

cp "$source_dir/assets/levels/blocks.png" .
refuses 2 "is not a screenshot" "${window[@]}" --screenshot blocks.png
cmp blocks.png "$source_dir/assets/levels/blocks.png"

# With no --preset, the preset that -o names is where a command starts.
printf '[player]\nmax_speed = 300 px/s\n[jump]\nair_jumps = 1\n' >hero.ini
"$game" params --set jump.coyote=3 -o hero.ini
"$game" solve --top-ticks 12 -o hero.ini
for kept in "max_speed = 300 px/s" "air_jumps = 1" "coyote = 3"; do
    says "$kept" cat hero.ini
done
"$game" params --preset post -o hero.ini
says "air_jumps = 0" cat hero.ini

chmod 600 h.ini
"$game" solve --preset h.ini --top-ticks 12 -o h.ini
says h.ini find h.ini -perm 600
says top_ticks=12 "$game" feel --preset h.ini
says "turn = 3 ; snappy" cat h.ini
mkdir -p "$XDG_DATA_HOME/sinerun"
printf '[keys]\njump = C ; mine\n' >"$XDG_DATA_HOME/sinerun/keys.ini"
"$game" keys -o "$XDG_DATA_HOME/sinerun/keys.ini"
grep -qx 'jump = C ; mine' "$XDG_DATA_HOME/sinerun/keys.ini"

HOME=$scratch/home XDG_DATA_HOME='' "${window[@]}"
[[ -d home/.local/share/sinerun ]] || fail "an empty XDG_DATA_HOME was taken for a folder"
XDG_DATA_HOME=$scratch$(printf '/%0200d' 1 2 3 4 5) refuses 0 "longer than" "${window[@]}"
