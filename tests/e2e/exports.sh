#!/usr/bin/env bash
# Runs each export's --check in its language, the C one against an installed library.
# exports.sh BUILD [all]: a few tunings in the slower languages, or with `all` everything.
# shellcheck source=tests/e2e/common.sh
. "$(dirname "$0")/common.sh"
needs luajit node godot3-server mcs
thorough=${2:-}
export XDG_CACHE_HOME=${XDG_CACHE_HOME:-$HOME/.cache} # where scripts/godot keeps Godot
export HOME=$scratch LANG=en_US                       # Godot complains of the C locale

meson install -C "$build" --no-rebuild --destdir "$scratch/root" >/dev/null
PKG_CONFIG_PATH=$(dirname "$(find root -name sinerun.pc)")
export PKG_CONFIG_PATH
read -ra c_flags < <(pkg-config --cflags --libs sinerun)

# A runner is a target, or gdscript4 for the gdscript module in Godot 4.
runners=(lua gml gdscript c unity)
if command -v godot >/dev/null; then
    runners+=(godot gdscript4)
else
    echo "Skipping Godot 4, since there is no godot on the PATH; scripts/godot is one."
fi

run() { # RUNNER, on the file `code`
    case $1 in
    lua) luajit code ;;
    gml) node "$source_dir/tests/export/gamemaker.js" code ;;
    gdscript) cp code code.gd && timeout 60 godot3-server -s code.gd ;;
    godot | gdscript4) cp code code.gd && timeout 120 godot --headless -s code.gd ;;
    unity) cp code code.cs && mcs -warn:4 -warnaserror code.cs && mono code.exe ;;
    c) cc -Wall -Wextra -Wconversion -Werror -x c code -x none "${c_flags[@]}" -o program && ./program ;;
    esac
}

passes() { # RUNNER OPTION...
    "$game" export "${1%4}" --check "${@:2}" >code
    run "$1" >got || fail "$*: $(tail -n 1 got)"
    [[ $(tail -n 1 got) == "sinerun check: ok" ]] || fail "$*: $(tail -n 1 got)"
}

script='1*60,0*30,-1*60,0.4*90,1j*50,0*40,0j*3,-0.6*47,1:-1*70,0:1*40,-0.3:0.5*50,0*60'
check() { # RUNNER OPTION...
    passes "$@" --input "$script"
    # The printed rows are the simulation's too, whatever the check makes of them.
    "$game" trace player --input "$script" "${@:2}" >wanted.csv
    grep '^[0-9t]' got | paste -d, - wanted.csv | awk -F, '
        { for (i = 1; i <= 7; i++) if (($i - $(i + 7)) ^ 2 > 1e-12) exit 1 } END { exit NR != 601 }' ||
        fail "$*: its rows differ from trace player"
    [[ $1 != godot && $1 != unity ]] || passes "$@" --only enemy
}

# A generator of our own, since $RANDOM differs between versions of bash.
seed=1
draw() { # KEY LOW HIGH, in thousandths
    seed=$(((seed * 1103515245 + 12345) % 2147483648))
    sets+=(--set "$1=$(($2 + seed / 256 % ($3 - $2)))e-3")
}
shapes=(auto none axial scaled_axial radial scaled_radial)
formations=(ring stream eight fan aimed castle swarm)
enemies=("mirror=side flicker=on" math=nes loop=2.5 mirror=point "" timer=47 "timer=31 action=turn"
    "math=nes loop=0.7 timer=53" "math=nes timer=29 action=turn mirror=point" "loop=4 timer=700" "loop=9 timer=90 action=turn")
case=0
for model in linear sine tuned; do for view in side top; do for tilt in accel speed; do for variable in on off; do
    sets=(--set player.model="$model" --set player.view="$view" --set player.tilt="$tilt" --set jump.variable="$variable"
        --set stick.shape="${shapes[case % 6]}" --set stick.invert_x=$((case % 5 == 0)) --set stick.invert_y=$((case % 7 == 0))
        --set player.overshoot=$((case % 5 == 2)) --set jump.coyote=$((case % 9)) --set jump.buffer=$((case % 7))
        --set jump.air_jumps=$((case % 4)) --set spawn.formation="${formations[case % 7]}" --set spawn.count=$((7 - case % 5))
        --set spawn.delay=$((case % 3 * 17)) --set units.tile=$((case % 3 * 12 + 8)))
    for option in ${enemies[case % 11]}; do sets+=(--set "enemy.$option"); done
    for range in "player.max_speed 1000 12000" "player.acceleration 10 400" "player.reduction 800 6000" \
        "player.brake 200 2000" "player.turn 500 4000" "jump.height 20000 150000" "jump.gravity 100 900" \
        "jump.fall 500 3000" "jump.cut 1000 5000" "jump.max_fall 3000 15000" "jump.air_control 0 1500" \
        "enemy.hspeed -4000 4000" "enemy.vspeed -5000 5000" "enemy.amplitude 200 9000" \
        "enemy.direction -360000 360000" "enemy.turn -180000 180000" "spawn.rate 300 9000" "spawn.spin -90000 90000" \
        "spawn.spread 0 360000" "stick.deadzone 0 500" "stick.outer 0 200" "stick.curve 0 1000" "stick.centre_x -200 200"; do
        read -ra words <<<"$range"
        draw "${words[@]}"
    done
    # The model is one, so a quick run tries all of it in Lua, and each other language once.
    for i in "${!runners[@]}"; do
        if [[ $thorough || $i == 0 || $case == $((i * 3)) ]]; then check "${runners[i]}" "${sets[@]}"; fi
    done
    case=$((case + 1))
done; done; done; done

# One copy of the code moves two characters, each by its own export's tuning.
"$game" export lua --preset post >movement.lua
"$game" export lua --preset castlevania-like --set enemy.mirror=side --set enemy.flicker=on \
    --set spawn.formation=swarm --set spawn.count=20 --set spawn.rate=60 --set enemy.hspeed=8 >other.lua
cat >code <<'LUA'
local movement, other = require "movement", require("other").tuning
local hero, rival = movement.new_player(0, 0), movement.new_player(0, 0, other)
for _ = 1, 30 do
  for _, player in ipairs { hero, rival } do
    movement.step_player(player, 1, false)
    movement.land(player, 0)
  end
end
print(("%.3f %.3f"):format(hero.x, rival.x))

-- Twins take turns, and a swarm replaces those that leave: at 8 px a tick, none lasts 200 ticks.
local spawner, shown, oldest = movement.new_spawner(0, 0, other), 0, 0
movement.step_spawner(spawner)
for _, enemy in ipairs(spawner.enemies) do shown = shown + (movement.is_shown(enemy) and 1 or 0) end
for _ = 1, 400 do movement.step_spawner(spawner) end
for _, enemy in ipairs(spawner.enemies) do oldest = math.max(oldest, enemy.age) end
print(shown .. " shown", oldest < 200, #spawner.enemies >= 40 and #spawner.enemies <= 41)
LUA
says "36.089 30.000" run lua
says $'20 shown\ttrue\ttrue' run lua
{
    "$game" export gml --preset post
    "$game" export gml --preset castlevania-like | sed -n '/^global.sr_tuning/,/^};/ { s/sr_tuning/rival/; p; }'
    echo 'var _hero = sr_player_new(0, 0), _rival = sr_player_new(0, 0, global.rival);
        for (var _tick = 0; _tick < 30; _tick++) { sr_player_step(_hero, 1, false); sr_player_step(_rival, 1, false); }
        show_debug_message(string_format(_hero.sr_x, 1, 3) + " " + string(_rival.sr_x));'
} >code
says "36.089 30" run gml

"$game" export godot --preset post -o player.gd
"$game" export godot --preset ice -o player.gd
says '"ice"' cat player.gd
refuses 2 "is from 'export godot --only player'" "$game" export godot --preset post --only enemy -o player.gd
refuses 2 "is from 'export lua', not 'export c'" "$game" export c --preset post -o movement.lua
echo "# mine" >>player.gd
refuses 2 player.gd "$game" export godot --preset post -o player.gd
says "# mine" cat player.gd
refuses 2 "has no check" "$game" export gml --preset post --only run --check
refuses 2 "--only" "$game" export gml --preset post --only jump
[[ $thorough ]] || exit 0

for runner in "${runners[@]}"; do
    check "$runner" --preset post
    check "$runner" --preset mario-like --set enemy.hspeed=1e-7 --set spawn.rate=0 --set jump.height=4 --set jump.gravity=9
    passes "$runner" --preset post --only player
    passes "$runner" --preset swarm --only enemy
done

# Changing any one number fails the check. The body's size is for courses.js to try.
sets=(--set enemy.loop=2 --set enemy.timer=40 --set enemy.action=turn --set spawn.formation=fan --set jump.air_jumps=1
    --set spawn.delay=3 --set spawn.spin=5)
for runner in lua gml gdscript c; do
    "$game" export $runner --check "${sets[@]}" >original
    mapfile -t lines < <(awk '/^(movement.tuning|global.sr_tuning|const TUNING|static const SrParams)/ { on = 1 } /^}/ { on = 0 }
        on && /[=:] [0-9]/ && !/[ \t.](width|height)[ :]/ || on && /jump.height/ { print NR }' original)
    ((${#lines[@]} == 30)) || fail "$runner: ${#lines[@]} numbers were found"
    for line in "${lines[@]}"; do
        sed -E "${line}s/([0-9]+)\.([0-9]+)/\1.\21/; t; ${line}s/[0-9]+/1&/" original >code
        run $runner >got || true
        grep -qF "sinerun check: FAILED" got || fail "$runner passes despite: $(sed -n "${line}p" code)"
    done
done

# The calls that version 1.0 documented.
"$game" export lua --set enemy.mirror=point >movement.lua
cat >code <<'LUA'
local movement = require "movement"
local player, enemy = movement.new_player(100, 300), movement.new_enemy(100, 150)
movement.step_player(player, movement.shape_stick(1, 0), true)
movement.land(player, 300)
print(movement.step_enemy(enemy), player.x > 100, player.y, enemy.x, movement.twin(enemy))
LUA
says $'true\ttrue\t300\t101.0625\t98.9375\t148' run lua
"$game" export gml --set enemy.mirror=point >code
cat >>code <<'GML'
mover = sr_player_new(100, 300);
wave = sr_enemy_new(100, 150, global.sr_tuning.enemy_direction);
sr_player_step(mover, sr_shape_stick(1, 0)[0], true);
sr_player_land(mover, 300);
show_debug_message([sr_enemy_step(wave), mover.sr_x > 100, mover.sr_y, wave.sr_x, sr_enemy_twin(wave)].join());
GML
says true,true,300,101.0625,98.9375,148 run gml
"$game" export c --preset post >code
cat >>code <<'C'
int main(void) {
    SrPlayer player = {0};
    SrEnemy enemy = spawn_enemy((SrVec){0, 0});
    tick_player(&player, (SrVec){1, 0}, false);
    const SrSolid wall = {.box = {5.02, -50, 9, 50}};
    const bool stopped = move_player(&player, &TUNING, (SrVec){1, 0}, false, &(SrRoom){&wall, 1, NULL}).right;
    return !(stopped && player.xspeed == 0 && tick_enemy(&enemy) && sr_enemy_position(&enemy).y == 2);
}
C
run c || fail "the C module's calls"

# The usage in the GDScript's own opening comment, in a node that is then stepped.
"$game" export gdscript --preset ice >movement.gd
{
    printf 'extends SceneTree\nclass Game extends Node2D:\n'
    sed -n -E 's/^#   /\t/; T; s/    /\t/g; p' movement.gd
    printf 'func _initialize():\n\tvar game = Game.new()\n\tgame._physics_process(0.0)\n'
    printf '\tprint("moved ", int(game.enemy.x > 101.0 and game.player.y == 300.0), game.spawner.enemies.size())\n'
    printf '\tgame.free()\n\tquit()\n'
} >code
says "moved 11" run gdscript
[[ ${runners[*]} != *gdscript4* ]] || says "moved 11" run gdscript4

# The run alone is the same run. It ends as `trace player` does, to a hundredth.
for choices in "linear accel off" "sine speed on" "tuned speed off"; do
    read -r model tilt overshoot <<<"$choices"
    sets=(--set player.model="$model" --set player.tilt="$tilt" --set player.overshoot="$overshoot" --set player.turn=1.7)
    wanted=$("$game" trace player --input '1*40,-1*30,0*20' "${sets[@]}" | awk -F, 'END { printf "x=%.2f", $4 }')
    for runner in lua gml gdscript c unity; do
        "$game" export $runner --only run "${sets[@]}" >run.txt
        case $runner in
        lua) cp run.txt run.lua && echo 'local v, x = 0, 0 for t = 0, 89 do
            v = require("run")(v, t < 40 and 1 or t < 70 and -1 or 0) x = x + v end print(("x=%.2f"):format(x))' ;;
        gml) echo 'x = 0; var t = 0; keyboard_check = (key) => key == (t < 40 ? vk_right : t < 70 ? vk_left : 0);' &&
            sed 's|^// Step event|for (; t < 90; t++) {|' run.txt && echo '} show_debug_message("x=" + x.toFixed(2));' ;;
        gdscript) cp run.txt run.gd && printf '%s\n' 'extends SceneTree' 'func _initialize():' ' var v = 0.0' ' var x = 0.0' \
            ' for t in range(90):' '  v = preload("res://run.gd").run(v, 1.0 if t < 40 else -1.0 if t < 70 else 0.0)' \
            '  x += v' ' print("x=%.2f" % x)' ' quit()' ;;
        c) cat run.txt && echo '#include <stdio.h>
            int main(void) { double v = 0, x = 0; for (int t = 0; t < 90; t++) x += v = run(v, t < 40 ? 1 : t < 70 ? -1 : 0);
            printf("x=%.2f", x); }' ;;
        unity) cat run.txt && echo 'class Game { static void Main() { double v = 0, x = 0; for (int t = 0; t < 90; t++)
            x += v = SinerunRun.Step(v, t < 40 ? 1 : t < 70 ? -1 : 0); Console.WriteLine($"x={x:F2}"); } }' ;;
        esac >code
        says "$wanted" run $runner
    done
done

# A preset's name cannot leave its comment.
name=$'a\nos.exit(3)\r]] --[[ ${name} $1 \\n \xe2\x80\xa8throw 1 \xc2\x85 %s??\\.ini'
cp "$source_dir/assets/presets/ice.ini" "$name"
for runner in "${runners[@]}"; do passes "$runner" --preset "./$name"; done
