#!/usr/bin/env bash
# Every command, with no display: results, refusals, limits and locales.
# shellcheck source=tests/e2e/common.sh
. "$(dirname "$0")/common.sh"
needs /dev/full localedef /usr/share/i18n/locales/de_DE
unset DISPLAY

says "1,1,0.016666666666666666,0.016666666666666666" "$game" trace player --input '1*30,0*10'
says "40,0,0,44.541587586254316" "$game" trace player --input '1*30,0*10'
says "tick,hinput,xspeed,x,vinput,yspeed,y" "$game" trace player --input '-0.5j*2'
says "25,26,32" "$game" --set enemy.math=nes trace enemy --ticks 25
says "turn_px=7.520" "$game" feel --preset tight
says "stop_ticks=never" "$game" feel --set player.overshoot=on
says "turn_ticks=27" "$game" feel --set player.turn=1 --preset tight
says "celeste-like" "$game" presets
says "sinerun 1." "$game" --version
says "--stop-px" "$game" solve --help

"$game" params --preset mario-like --set enemy.height=50 >saved.ini
"$game" params --preset saved.ini | cmp - saved.ini
"$game" solve --top-ticks 12 --stop-ticks 5 --turn-ticks 7 >solved.ini
[[ $("$game" feel --preset solved.ini | grep -c -x -e top_ticks=12 -e stop_ticks=5 -e turn_ticks=7) == 3 ]] || fail solve
refuses 1 "nearest reachable is --top-ticks 4000" "$game" solve --preset linear --top-ticks 9000

replay=$source_dir/tests/data/v1/edited.replay
says "ticks=2400" "$game" verify "$replay" --preset ice --set stick.deadzone=0.7
awk '/^-?[0-9]/ && ++tick == 77 { $4 = "0" } 1' "$replay" >changed.replay
refuses 1 "at tick 77" "$game" verify changed.replay
head -c 9000 "$replay" >cut.replay
refuses 2 truncated "$game" verify cut.replay

refuses 2 "did you mean '--preset'" "$game" feel --prest ice
refuses 2 "did you mean 'player.brake'" "$game" feel --set player.break=2
refuses 2 "did you mean 'tight'" "$game" feel --preset tigt
refuses 2 "did you mean 'verify'" "$game" verfy x
refuses 2 "'trace player' or 'trace enemy'" "$game" trace
refuses 2 "unexpected 'ice'" "$game" feel ice
refuses 2 "did you mean --level mine.tmx?" "$game" reach mine.tmx
refuses 2 "did you mean --preset saved.ini?" "$game" feel saved.ini
refuses 2 "'nope'; see sinerun presets" "$game" feel --preset nope
refuses 2 "did you mean 'mario-like'" "$game" feel --preset mario
refuses 2 "'--colour'; see sinerun --help" "$game" --colour
refuses 2 "second --preset" "$game" saved.ini solved.ini
refuses 2 "does not apply" "$game" feel --ticks 3
refuses 2 "needs a value" "$game" trace enemy --ticks
refuses 2 "input item 2" "$game" trace player --input '1*3,2*3'
refuses 2 "needs --preset or --set" "$game" export lua
refuses 2 "only godot and unity have a mover" "$game" export lua --preset post --only mover
mkdir -p tuned/sinerun # the autosave is named for its preset, so that its game follows the window
printf '[sinerun]\npreset = "ice"\n[jump]\nheight = 50\n' >tuned/sinerun/autosave.ini
says 'preset "ice, changed"' env XDG_DATA_HOME="$PWD/tuned" "$game" export lua --preset autosave
refuses 2 "no autosave" "$game" feel --preset autosave
refuses 2 "--size" "$game" --size 10x10
refuses 2 "cannot write" sh -c "exec '$game' params >/dev/full"
if ! "$game" pad --list >/dev/null 2>&1; then # unless this machine has a real one
    refuses 1 "no pad" "$game" pad --test rest
fi
[[ ! -e $XDG_DATA_HOME ]] || fail "a command wrote to the user folder"

# Input past each limit is refused within a memory cap and a few seconds of CPU.
(
    ulimit -v 400000 -t 10
    refuses 2 "out of range, 1 to 250000" "$game" bench step --enemies 250001
    refuses 2 "out of range, 1 to 250000" "$game" feel --set spawn.count=1e9
    refuses 2 "out of range, 1 to 10000000" "$game" trace enemy --ticks 10000001
    refuses 2 "limit of 10000000 ticks" "$game" trace player --input '1*9000000,0*9000000'
    refuses 2 "limit of 1 MiB" "$game" feel --preset /dev/zero
    refuses 2 "not a sinerun replay" "$game" verify /dev/zero
    refuses 2 "limit of 24 hours" "$game" verify <(echo sinerun replay 1 && yes 0 0 0 0)
    says "ns_per_enemy=" "$game" bench step --enemies 250000
)

refuses 2 "out of range" "$game" --set player.max_speed=99
refuses 2 "mine.tmx: No such file" "$game" mine.tmx
refuses 2 "no display" "$game" --frames 1
mkdir bare && cp -r "$game" "$build/assets" bare/ && rm bare/assets/regular.ttf
SDL_VIDEODRIVER=dummy refuses 2 "cannot load the font" bare/sinerun --frames 1
SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=none refuses 0 "without sound" "$game" --frames 3
SDL_VIDEODRIVER=dummy XDG_DATA_HOME=/dev/null refuses 0 "nothing will be saved" "$game" --frames 1

SDL_VIDEODRIVER=dummy "$game" saved.ini "$source_dir/tests/data/v2/castle/keep.tmx" --mute --frames 9 --record opened.replay
says "keep" cat opened.replay
says "set player.max_speed=$(sed -n 's/^max_speed = //p' saved.ini)" cat opened.replay

cases=$source_dir/tests/data/cases
status=0
"$game" reach --level "$cases/background-wall.tmx" 2>asked || status=$?
((status == 2)) || fail "a doubtful layer gave status $status"
says "kind=solid,20,Ground," cat asked
says "choose --as 'Background Wall=solid' or --as 'Background Wall=nothing'" cat asked
refuses 2 "need --level" "$game" --goal 1,2

mkdir locales
localedef -i de_DE -f UTF-8 locales/de_DE.UTF-8
german() { LOCPATH=$scratch/locales LC_ALL=de_DE.UTF-8 "$@"; }
says "0,5" german env printf '%.1f' 0.5
for words in params feel "trace player --input 0.5*9" "export gml"; do
    read -ra command <<<"$words --preset saved.ini"
    cmp <(german "$game" "${command[@]}") <("$game" "${command[@]}")
done

# A run in the Castle has a result only once it is finished, and that is the time that 1.1 stored.
castle=$source_dir/tests/data/v2/castle
stored=$(sed -n 's/^ticks = \([0-9]*\).*/\1/p' "$castle/times/keep-37f8ffdb.ini")
says "result_ticks=${stored:?}" "$game" verify "$castle/replays/best-keep-37f8ffdb.replay"
says "ticks=200" "$game" verify "$source_dir/tests/data/v3/pane.replay"
! grep result_ticks said || fail "an unfinished run has a result"
