#!/usr/bin/env bash
# Live tuning, from a real window to a running game: live.sh BUILD godot|love.
# shellcheck source=tests/e2e/common.sh
. "$(dirname "$0")/common.sh"
export XDG_CACHE_HOME=${XDG_CACHE_HOME:-$HOME/.cache} # where scripts/godot keeps Godot
export HOME=$scratch
needs xdotool git "$2"
start_display

# Each game runs right for ever. To `seen` it writes its speed, whether it shows the notice, and its model.
mkdir my-game
if [[ $2 == godot ]]; then
    printf '%s\n' config_version=5 '[application]' 'run/main_scene="res://main.tscn"' \
        '[input]' 'move_right={' '"deadzone": 0.2,' '"events": []' '}' >my-game/project.godot
    printf '%s\n' '[gd_scene format=3]' '[ext_resource type="Script" path="res://hero.gd" id="1"]' \
        '[ext_resource type="Script" path="res://mover.gd" id="2"]' '[sub_resource type="RectangleShape2D" id="3"]' \
        'size = Vector2(600, 20)' '[node name="Main" type="Node2D"]' '[node name="Ground" type="StaticBody2D" parent="."]' \
        'position = Vector2(0, 100)' '[node name="Shape" type="CollisionShape2D" parent="Ground"]' 'shape = SubResource("3")' \
        '[node name="Hero" type="CharacterBody2D" parent="."]' 'script = ExtResource("1")' \
        '[node name="Mover" type="Node" parent="Hero"]' 'script = ExtResource("2")' >my-game/main.tscn
    exported=my-game/mover.gd
    to_speed=k # its scene opens, and with it the Level subject
    "$game" export godot --preset post --only mover -o $exported
    {
        printf '%s\n' 'extends CharacterBody2D' 'func _physics_process(delta):' $'\tInput.action_press("move_right")'
        sed -n -E 's/^##     (velocity|move_and_slide)/\t\1/p' $exported
        printf '\t%s\n' 'var live = not find_children("*", "Label", true, false).is_empty()' \
            "var model = \$Mover.Model.keys()[\$Mover._tuning.model].to_lower()" \
            "FileAccess.open(\"$scratch/seen\", FileAccess.WRITE).store_string(\"%.1f %s %s\" % [velocity.x / 60, live, model])"
    } >my-game/hero.gd
    start_game() { exec godot --headless --path my-game; }
else
    exported=my-game/movement.lua
    to_speed=i
    "$game" export lua --preset post -o $exported
    echo 'function love.conf(t) t.modules.audio = false t.window.width, t.window.height = 64, 64 end' >my-game/conf.lua
    cat >my-game/main.lua <<'LUA'
local movement = require "movement"
local player = movement.new_player(0, 0)
function love.update()
  movement.step_player(player, 1, false)
  local seen = io.open("seen", "w")
  seen:write(("%.1f %s %s"):format(player.xspeed, love.window.getTitle():find("sinerun") ~= nil, player.tuning.model))
  seen:close()
  love.timer.sleep(1 / 60)
end
LUA
    start_game() { exec love "${1:-my-game}" "${@:2}"; }
fi
git -C my-game init -q
git -C my-game add -A

shows() { grep -qF "$1" seen; }
open_window() {
    "$game" "$@" --screen lab --preset post --size 960x540 &
    window=$!
    xdotool windowfocus --sync "$(xdotool search --sync --onlyvisible --pid $window)"
}

start_game >log 2>&1 &
running=$!
eventually shows "4.0 false"
open_window my-game/
eventually shows "4.0 true"
xdotool key g key $to_speed key l # a ghost, and then max_speed one step up
eventually shows "4.1 true tuned"
xdotool key x
eventually shows "4.0 true tuned"
xdotool key z
eventually shows "4.1 true tuned"
xdotool key m
eventually shows "true linear"
[[ $(git -C my-game status --porcelain) != *sinerun* ]] || fail "git sees the live file"
kill -KILL $window
eventually shows "4.0 false tuned"

open_window # which remembers the project
eventually shows "4.0 true"
xdotool key $to_speed key l key l key F8
eventually shows "4.2 true"
eventually grep -qE 'max_speed (= 4.2,|:= 252.0)' $exported
if [[ $2 == love ]]; then # a fused game is a release
    kill $running
    wait $running || true
    rm seen
    start_game my-game --fused >>log 2>&1 &
    running=$!
    eventually shows "4.2 false"
fi
kill $window
wait $window
[[ ! -e my-game/.sinerun ]] || fail "the live folder was left behind"
eventually grep -q false seen
! grep -i error log || fail "the game complained"
