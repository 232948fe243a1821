#!/usr/bin/env bash
# A real window under Xvfb, with keys from xdotool.
[[ ${SINERUN_IN_XVFB-} ]] || SINERUN_IN_XVFB=1 exec xvfb-run -a -s '-noreset -screen 0 1280x720x24' "$0" "$@"
# shellcheck source=tests/e2e/common.sh
. "$(dirname "$0")/common.sh"

mkdir locales
localedef -i de_DE -f UTF-8 locales/de_DE.UTF-8 # X11's input method reads the locale
LOCPATH=$scratch/locales LC_ALL=de_DE.UTF-8 "$game" --screen lab --log log.csv --record run.replay --screenshot last.png &
pid=$!
eventually grep -q '^5,0,0,0$' log.csv
xdotool windowfocus --sync "$(xdotool search --sync --onlyvisible --pid $pid)"
xdotool keydown d
eventually grep -q ',1,4,' log.csv
xdotool key i key l # max_speed, one step up, while still running
eventually grep -q ',1,4.1,' log.csv
xdotool keyup d
eventually grep -q '^[0-9]*,0,0,[1-9]' log.csv
kill $pid
wait $pid

# Until the edit, the log is the pure model.
cmp <(grep -m 30 '^[0-9]*,1,' log.csv | cut -d, -f2-) <("$game" trace player --input '1*30' | tail -n 30 | cut -d, -f2-)
says "ticks=$(($(wc -l <log.csv) - 1))" "$game" verify run.replay
says "max_speed = 4.1" "$game" params --preset autosave
says PNG head -c 4 last.png

"$game" --preset ice --frames 3
says "max_speed = 4.1" "$game" params --preset autosave
"$game" --screen play --renderer gpu --frames 20 --log gpu.csv
(($(wc -l <gpu.csv) > 10)) || fail "the game did not run on the gpu renderer"
says ms_per_frame= "$game" bench frame --enemies 3000 --screenshot swarm.png
