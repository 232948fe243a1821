#!/usr/bin/env bash
# Runs each export in its engine, the C one against an installed library.
# shellcheck source=tests/e2e/common.sh
. "$(dirname "$0")/common.sh"
export HOME=$scratch LANG=en_US # Godot complains of the C locale

meson install -C "$build" --no-rebuild --destdir "$scratch/root" >/dev/null
PKG_CONFIG_PATH=$(dirname "$(find root -name sinerun.pc)")
export PKG_CONFIG_PATH
read -ra c_flags < <(pkg-config --cflags --libs sinerun)

run() {
    case $1 in
    lua) luajit code ;;
    gml) node "$source_dir/tests/e2e/gml.js" code ;;
    gdscript) cp code code.gd && timeout 60 godot3-server -s code.gd ;;
    c) cc -Wall -Wextra -Werror -x c code -x none "${c_flags[@]}" -o program && ./program ;;
    esac
}

script='1*60,0*30,-1*60,0.4*90,1j*50,0*40,0j*3,-0.6*47,1:-1*70,0:1*40,-0.3:0.5*50,0*60'
check() {
    "$game" trace player --input "$script" "$@" >wanted.csv
    for language in lua gml gdscript c; do
        "$game" export $language --check --input "$script" "$@" >code
        run $language >got || fail "$language $*: $(tail -n 1 got)"
        [[ $(tail -n 1 got) == "sinerun check: ok" ]] || fail "$language $*: $(tail -n 1 got)"
        # The printed rows are the simulation's too, whatever the check makes of them.
        grep '^[0-9t]' got | paste -d, - wanted.csv | awk -F, '
            { for (i = 1; i <= 7; i++) if (($i - $(i + 7)) ^ 2 > 1e-12) exit 1 } END { exit NR != 601 }' ||
            fail "$language $*: its rows differ from trace player"
    done
}

# A generator of our own, since $RANDOM differs between versions of bash.
seed=1
draw() { # KEY LOW HIGH, in thousandths
    seed=$(((seed * 1103515245 + 12345) % 2147483648))
    sets+=(--set "$1=$(($2 + seed / 256 % ($3 - $2)))e-3")
}
shapes=(auto none axial scaled_axial radial scaled_radial)
enemies=("" math=nes loop=2.5 mirror=point "mirror=side flicker=on" timer=47 "timer=31 action=turn"
    "math=nes loop=0.7 timer=53" "math=nes timer=29 action=turn mirror=point" "loop=4 timer=700" "loop=9 timer=90 action=turn")
case=0
for model in linear sine tuned; do for view in side top; do for tilt in accel speed; do for variable in on off; do
    sets=(--set player.model="$model" --set player.view="$view" --set player.tilt="$tilt" --set jump.variable="$variable"
        --set stick.shape="${shapes[case % 6]}" --set stick.invert_x=$((case % 5 == 0)) --set stick.invert_y=$((case % 7 == 0))
        --set player.overshoot=$((case % 5 == 2)) --set jump.coyote=$((case % 9)) --set jump.buffer=$((case % 7)))
    for option in ${enemies[case++ % 11]}; do sets+=(--set "enemy.$option"); done
    for range in "player.max_speed 1000 12000" "player.acceleration 10 400" "player.reduction 800 6000" \
        "player.brake 200 2000" "player.turn 500 4000" "jump.height 20000 150000" "jump.gravity 100 900" \
        "jump.max_fall 3000 15000" "jump.air_control 0 1500" "enemy.hspeed -4000 4000" "enemy.vspeed -5000 5000" \
        "enemy.amplitude 200 9000" "enemy.direction -360000 360000" "enemy.turn -180000 180000" \
        "stick.deadzone 0 500" "stick.outer 0 200" "stick.curve 0 1000"; do
        read -ra words <<<"$range"
        draw "${words[@]}"
    done
    check "${sets[@]}"
done; done; done; done
check --preset post
check --preset mario-like --set enemy.hspeed=1e-7

# Changing any one constant fails the check.
sets=(--set enemy.loop=2 --set enemy.timer=40 --set enemy.action=turn)
constant='^(local [A-Z_]+ =|const [A-Z_]+ =|    [a-z_]+:|    \.[a-z_.]+ =) [0-9]'
for language in lua gml gdscript c; do
    "$game" export $language --check "${sets[@]}" >original
    mapfile -t lines < <(grep -nE "$constant" original | cut -d: -f1)
    ((${#lines[@]} >= 22)) || fail "$language: only ${#lines[@]} constants were found"
    for line in "${lines[@]}"; do
        sed -E "${line}s/([0-9]+)\.([0-9]+)/\1.\21/; t; ${line}s/[0-9]+/1&/" original >code
        says "sinerun check: FAILED" bash -c "$(declare -f run; declare -p source_dir c_flags); run $language || true"
    done
done

# The usage in the GDScript's own opening comment, in a node that is then stepped.
as_a_game() {
    printf 'extends SceneTree\nclass Game extends Node2D:\n'
    sed -n -E 's/^#   /\t/; T; s/    /\t/g; p' movement.gd
    printf 'func _initialize():\n\tvar game = Game.new()\n\tgame._physics_process(0.0)\n'
    printf '\tprint("moved ", game.enemy.x > 101.0)\n\tgame.free()\n\tquit()\n'
}

# The plain code loads too, and a preset's name cannot leave its comment.
name=$'a\nos.exit(3)\r]] --[[ ${name} \xe2\x80\xa8throw 1 %s??\\.ini'
cp "$source_dir/assets/presets/ice.ini" "$name"
for language in lua gml gdscript c; do
    "$game" export $language --check --preset "./$name" >code
    says "sinerun check: ok" run $language
    "$game" export $language --preset "./$name" >code
    case $language in
    gdscript) cp code movement.gd && as_a_game >code && says "moved True" run gdscript ;;
    c) echo 'int main(void) { return 0; }' >>code && run c ;;
    *) run $language ;;
    esac
done
