#!/usr/bin/env bash
# The zip for Windows and the C tests, under Wine, in a folder and for a user with a space and an
# accent in their names.
# shellcheck source=tests/e2e/window_common.sh
. "$(dirname "$0")/window_common.sh"
needs apt-get x86_64-w64-mingw32-gcc wine unzip xdotool script
zip=$("$source_dir/scripts/package" windows | tail -n 1)
cross_build=$(dirname "$zip")
quietly ninja -C "$cross_build" meson-test-prereq

export USER="Zoë Ann" LC_ALL=C.UTF-8 WINEPREFIX=$scratch/wine WINEDEBUG=-all
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=" # nothing is fetched or added to menus
trap 'wineserver -k || true; wineserver -w || true; clean_up' EXIT
start_display
mkdir "$WINEPREFIX"
wineserver -p
quietly wine wineboot --init
user_folder=$WINEPREFIX/drive_c/users/$USER/AppData/Roaming/sinerun
mkdir "$WINEPREFIX/drive_c/Mes jeux préférés"
cd "$WINEPREFIX/drive_c/Mes jeux préférés"

(($(wc -c <"$zip") < 5000000)) || fail "the zip is over 5 MB"
unzip -q "$zip"
exe=sinerun/sinerun.exe
describe() { x86_64-w64-mingw32-objdump -p "$@"; }
says "(Windows GUI)" describe $exe
grep -q 'Entry: ID: 0x00000e' said || fail "there is no icon"
if sed -n 's/.*DLL Name: //p' said |
    grep -ivE '^(advapi32|gdi32|imm32|kernel32|msvcrt|ole32|oleaut32|setupapi|shell32|user32|version|winmm)\.dll$'; then
    fail "Windows does not come with that"
fi
for licence in sinerun libsdl2 libsdl2-ttf libsdl2-image freetype libinih expat json-c zlib fonts-jetbrains-mono Apache-2.0; do
    says opyright cat sinerun/licences/$licence.txt
done

# Commands give the same bytes as on Linux, and their exit status.
cp -r "$source_dir/tests/data/v1" "$user_folder"
mkdir "$XDG_DATA_HOME" && cp -r "$source_dir/tests/data/v1" "$XDG_DATA_HOME/sinerun"
cp "$source_dir/docs/images/tiled-map.tmx" map.tmx
while read -ra words; do
    for program in $exe sinerun/sinerun.com; do
        wine "$program" "${words[@]}" >got </dev/null || fail "$program ${words[*]} exited $?"
        "$game" "${words[@]}" | cmp - got || fail "${words[*]} differs from Linux"
    done
done <<'END'
params --preset autosave
params --preset hero
presets
keys
feel --preset mario-like
solve --top-ticks 12 --stop-px 10
trace player --input 1*40,-0.4j*30,0*20
trace enemy --ticks 300 --set enemy.direction=33
level --level map.tmx
export godot --preset celeste-like
END
refuses 2 "did you mean 'tight'" wine $exe feel --preset tigt
printf '%s\r\n' '@echo off' 'cd sinerun' 'sinerun feel --preset tigt' 'echo status=%errorlevel%' 'exit /b 0' >status.bat
says status=2 wine cmd /c status.bat
cp "$user_folder"/presets/{hero,héros}.ini
says héros script -qc "wine sinerun/sinerun.com presets" /dev/null </dev/null # in a console
replays_verify wine $exe verify

wine $exe params --preset ice -o 'C:\Mes jeux préférés\héros 日本.ini'
cmp <(wine $exe feel --preset '.\héros 日本.ini') <("$game" feel --preset ice)
wine $exe params -o NUL
refuses 2 "for a device" wine $exe params -o CON.ini
refuses 2 "cannot hold any of" wine $exe params -o ab:c
refuses 2 "name the same file" wine $exe --log 'C:\Mes jeux préférés\new' --record ./new
iconv -t UTF-16 "héros 日本.ini" >powershell.ini
refuses 2 "with -o FILE" wine $exe feel --preset powershell.ini

# The window opens on what version 1 stored, and then for a new user.
shows_each_screen 640x360 wine $exe
rm -r "$user_folder"
plays_by_keys wine $exe
[[ -s $user_folder/autosave.ini ]] || fail "nothing was saved in the user's folder"
SDL_VIDEODRIVER=dummy "$game" --screen play --frames 60 --record linux.replay
cmp <(wine $exe verify linux.replay) <("$game" verify linux.replay)

# The tests were given their data by Unix paths, which Wine's drive Z: follows.
mkdir "$scratch/mes tests préférés"
cd "$scratch/mes tests préférés"
unset DISPLAY
WINEDLLOVERRIDES+=";xinput1_4,xinput1_3,xinput9_1_0=" # their pads are virtual, and Wine's can crash
failed=()
for name in $(meson test -C "$cross_build" --no-rebuild --list --suite unit | sed 's|.* / ||'); do
    cp "$(find "$cross_build/tests" -name "$name.exe")" test.exe
    timeout 600 wine test.exe >log 2>&1 </dev/null || { failed+=("$name") && tail -n 40 log; }
    rm test.exe
done
[[ ${name-} && ${#failed[@]} == 0 ]] || fail "under Wine: ${failed[*]}"
