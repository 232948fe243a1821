extends SceneTree
## What a Godot user would try with the defaults, with every warning an error; see courses.js.

const SCRIPTS: Array[String] = [
	"sinerun_player", "sinerun_mover", "sinerun_spawner", "sinerun_run", "top_player", "top_mover",
	"movement", "movement_top", "run"
]
const GROUND := Rect2(-2000, 0, 4000, 20)

var _rate := int(OS.get_cmdline_user_args()[0])
var _scene: Node2D
var _script := "sinerun_player"  # the ready-made controller, or hero.gd with a mover


func _initialize() -> void:
	Engine.physics_ticks_per_second = _rate
	for setting in ProjectSettings.get_property_list():
		var level: Variant = ProjectSettings.get_setting(setting.name)
		if setting.name.begins_with("debug/gdscript/warnings/") and level is int and level == 1:
			ProjectSettings.set_setting(setting.name, 2)
	await process_frame
	for script in SCRIPTS:
		_expect(load("res://%s.gd" % script).can_instantiate(), script + " has a warning")
	await _try([
		_sends_enemies, _has_height_and_period, _only_runs, _keeps_what_was_made_for_1_1,
		_slides_in_top_view, _slides_along_a_slant, _dashes_and_wall_jumps,
		_follows_only_a_whole_and_fresh_file
	])
	for script: String in ["sinerun_player", "hero"]:
		_script = script
		await _try([
			_runs_and_jumps, _stops_with_time, _is_pushed, _tells_the_truth, _climbs, _descends,
			_jumps_through, _respawns, _rides, _hops_off_a_lift, _jumps_when_asked, _heeds_handlers
		])
	quit()


func _try(trials: Array[Callable]) -> void:
	for trial in trials:
		_scene = Node2D.new()
		_scene.process_mode = Node.PROCESS_MODE_PAUSABLE
		root.add_child(_scene)
		await trial.call()
		_scene.free()


func _sends_enemies() -> void:
	var enemy := Node2D.new()
	var spawner: Node2D = load("res://sinerun_spawner.gd").new()
	spawner.enemy_scene = PackedScene.new()
	spawner.enemy_scene.pack(enemy)
	enemy.free()
	spawner.position = Vector2(100, 150)
	await physics_frame
	_scene.add_child(spawner)
	await _wait(1.0)
	var places := spawner.get_children().map(
		func(node: Node2D) -> String: return "%f %f" % [node.global_position.x, node.global_position.y]
	)
	print("enemies ", " ".join(places))

	spawner.spawn_rate = 0.0
	spawner.get_child(0).free()
	await _wait(0.1)
	_expect(spawner.get_child_count() == places.size() - 1, "a freed enemy stays away")
	spawner.enemy_life = 0.1
	await _wait(0.1)
	_expect(spawner.get_child_count() == 0, "enemies go when their life is over")


## The figures are docs/maths.md's, for the article's values.
func _has_height_and_period() -> void:
	var spawner: Node2D = load("res://sinerun_spawner.gd").new()
	_expect_near(spawner.enemy_height, 32.016, 0.001, "the wave's height")
	_expect_near(spawner.enemy_period * 60.0, 100.515, 0.001, "the wave's period")
	spawner.enemy_direction = 0.0
	spawner.spawn_delay = 0.0
	spawner.enemy_height = 50.0
	spawner.enemy_period = 2.0
	spawner.enemy_scene = PackedScene.new()
	var enemy := Node2D.new()
	spawner.enemy_scene.pack(enemy)
	enemy.free()
	_scene.add_child(spawner)
	await _wait(0.5)
	_expect_near(spawner.get_child(0).position.y, 50.0, 0.2, "the swing after a quarter of the period")
	await _wait(1.0)
	_expect_near(spawner.get_child(0).position.y, -50.0, 0.2, "the swing after three quarters")


func _follows_only_a_whole_and_fresh_file() -> void:
	var script: GDScript = load("res://sinerun_spawner.gd")
	var spawner: Node2D = script.new()
	var enemy := Node2D.new()
	spawner.enemy_scene = PackedScene.new()
	spawner.enemy_scene.pack(enemy)
	enemy.free()
	_scene.add_child(spawner)
	var path: String = script.LiveTuning.PATH
	DirAccess.make_dir_absolute(path.get_base_dir())
	var whole := "sinerun live 1\nspawn_count 9\nenemy_flicker 1\nunknown 4\nuntil %d\nend\n"
	var now := int(Time.get_unix_time_from_system())
	for case: Array in [[whole % 5, 3], [whole % (now + 999), 9], ["sinerun live 1\nspawn_count 1", 9], [whole % 5, 3]]:
		FileAccess.open(path, FileAccess.WRITE).store_string(case[0])
		OS.delay_msec(30)
		await _wait(0.05)
		_expect(spawner._tuning.spawn_count == case[1] and spawner._tuning.enemy_flicker == (case[1] == 9), case[0])
	_expect(spawner.spawn_count == 3, "the inspector's value is kept")


func _keeps_what_was_made_for_1_1() -> void:
	for part: String in ["player", "spawner"]:
		var old: GDScript = load("res://old_%s.gd" % part)
		var now: Node2D = load("res://sinerun_%s.gd" % part).new()
		for property in old.get_script_property_list():
			if property.usage & PROPERTY_USAGE_STORAGE:
				_expect(property.name in now, property.name + " is still in the inspector")
		for event in old.get_script_signal_list():
			_expect(now.has_signal(event.name), event.name + " is still a signal")
		now.free()
	var subclass := FileAccess.open("res://subclass.gd", FileAccess.WRITE)
	subclass.store_string("""extends "res://sinerun_player.gd"
var facing := 1.0
var step := 0
var mover: Node
func _init() -> void:
	max_speed = 120.0
	model = Model.LINEAR
func _ready() -> void:
	right_action = &"ui_end"
func _physics_process(delta: float) -> void:
	super(delta)
	step += 1
""")
	subclass.close()
	_add_box(StaticBody2D.new(), GROUND)
	var player := await _add_player("subclass")
	await _hold(&"ui_end", 1.0)
	_expect(player.velocity == Vector2(120, 0) and player.step > _rate, "a subclass")


## At 45 degrees into a wall, it reaches at least max_speed times cos 45.
func _slides_in_top_view() -> void:
	_add_box(StaticBody2D.new(), GROUND)
	_add_box(StaticBody2D.new(), Rect2(1000, -100, 20, 100))
	var player := await _add_player("top_player")
	Input.action_press(&"ui_down")
	await _hold(&"ui_right", 2.0)
	_expect(player.get_real_velocity().x >= player.max_speed * 0.7 and player.is_on_wall(), "slides along a wall")
	await _hold(&"ui_right", 6.0)
	Input.action_release(&"ui_down")
	_expect_near(player.position.distance_to(Vector2(995, 0)), 0.0, 0.2, "the way to the corner")
	await _wait(0.1)
	_expect(player.velocity == Vector2.ZERO, "rests in a corner")
	player.velocity = Vector2(-800, 0)
	await _wait(2.0)
	_expect(player.position.x < 950.0 and player.velocity == Vector2.ZERO, "a push in top view")


func _slides_along_a_slant() -> void:
	_add_polygon([Vector2(-900, 950), Vector2(900, -850), Vector2(900, 950)])
	var body := CharacterBody2D.new()
	var mover: Node = load("res://top_mover.gd").new()
	body.add_child(mover)
	_add_box(body, Rect2(-5, -22, 10, 22))
	for frame in 2 * _rate:
		await physics_frame
		body.velocity = mover.step(Vector2.RIGHT, 1.0 / _rate)
		body.move_and_slide()
	var speed := body.get_real_velocity().dot(Vector2(1, -1).normalized())
	_expect(speed >= mover.max_speed * 0.7 and speed <= mover.max_speed + 1.0, "a slant is slid along at %f" % speed)


func _dashes_and_wall_jumps() -> void:
	_add_box(StaticBody2D.new(), GROUND)
	_add_box(StaticBody2D.new(), Rect2(300, -400, 20, 400))
	var player := await _add_player("hero")
	player.dash()
	await _wait(1.0)
	# 90 px of dash, and then from 15 px a tick: 99 px down to top speed, and 8 to stop. A tick may be added.
	_expect_near(player.position.x, 197.0, 20.0, "a dash")
	Input.action_press(&"ui_right")
	await _wait(1.5)
	player.position.y = -200.0  # where Godot calls the wall a floor
	await _wait(0.1)
	player.velocity.y = -60.0
	await _wait(0.1)
	var from := player.position
	await _hold(&"ui_accept", 0.1)
	Input.action_release(&"ui_right")
	_expect(player.position.x < from.x - 20.0, "a wall jump leaves the wall")
	_expect_near(from.y - await _highest(player, 1.0), 95.0, 8.0, "a wall jump's rise")


func _runs_and_jumps() -> void:
	_add_box(StaticBody2D.new(), GROUND)
	var player := await _add_player()
	var heard := []
	_tuned(player).jumped.connect(heard.append.bind("jumped"))
	_tuned(player).landed.connect(heard.append.bind("landed"))
	_tuned(player).max_speed = 120.0
	await _hold(&"ui_right", 1.0)
	_expect(player.velocity.is_equal_approx(Vector2(120, 0)) and player.is_on_floor(), "the inspector's speed")
	await _hold(&"ui_accept", 1.0 / _rate)
	await _wait(1.0)
	_expect(heard == ["jumped", "landed"], "a tap of one frame jumps")
	var stopped_at := player.position.x
	Input.action_press(&"ui_left", 0.19)
	await _wait(0.5)
	_expect(player.position.x == stopped_at, "the tuning's deadzone is 0.2")
	Input.action_press(&"ui_left", 0.3)
	await _wait(0.5)
	Input.action_release(&"ui_left")
	_expect(player.velocity.x < 0.0, "the action's own deadzone is not used")


func _stops_with_time() -> void:
	_add_box(StaticBody2D.new(), GROUND)
	var player := await _add_player()
	Input.action_press(&"ui_accept")
	await _hold(&"ui_right", 0.2)
	Engine.time_scale = 0.0
	await _wait(0.05)
	var frozen := player.position
	await _wait(0.2)
	_expect(player.position == frozen, "stays put while time does")
	Engine.time_scale = 1.0
	_expect_near(await _highest(player, 1.0), -72.0, 1.0, "the jump that time stopped in")
	Input.action_release(&"ui_accept")


func _is_pushed() -> void:
	_add_box(StaticBody2D.new(), GROUND)
	var player := await _add_player()
	player.velocity.x = 800.0
	await _wait(1.0)
	_expect_near(player.position.x, 85.0, 10.0, "the slide from 800 px/s")
	player.velocity.y = -600.0
	_expect_near(await _highest(player, 1.5), -140.0, 8.0, "the rise from 600 px/s")


func _tells_the_truth() -> void:
	_add_box(StaticBody2D.new(), GROUND)
	_add_box(StaticBody2D.new(), Rect2(200, -100, 20, 100))
	var player := await _add_player()
	Input.action_press(&"ui_right")
	await _wait(0.8)
	_expect_near(player.get_real_velocity().x, 240.0, 0.5, "the real velocity")
	await _wait(0.5)
	_expect(await _frames_without(player.is_on_wall, 0.5) == 0 and player.velocity.x == 0.0, "is on the wall")
	Input.action_release(&"ui_right")
	await _hold(&"ui_left", 0.5)
	_expect_near(player.position.x, 195.0 - 36.089, 4.0, "the start from a wall")


func _climbs() -> void:
	_add_polygon([Vector2(-400, 405), Vector2(400, -395), Vector2(400, 405)])
	var player := await _add_player()
	var start := player.position
	await _wait(0.5)
	_expect(player.position.distance_to(start) < 0.1, "stands on a slope")
	Input.action_press(&"ui_right")
	_expect(await _frames_without(player.is_on_floor, 1.0) == 0, "stays on a slope")
	Input.action_release(&"ui_right")
	_expect_near(player.position.x - start.x, 36.089 + 120.0, 4.5, "a second up 45 degrees")


func _descends() -> void:
	_add_polygon([Vector2(-50, 0), Vector2(50, 0), Vector2(850, 400), Vector2(-50, 400)])
	var player := await _add_player()
	Input.action_press(&"ui_right")
	_expect(await _frames_without(player.is_on_floor, 2.0) == 0, "stays on the floor downhill")
	Input.action_release(&"ui_right")
	_expect_near(player.position.x, 36.089 + 360.0, 8.0, "two seconds down 1 in 2")


func _jumps_through() -> void:
	_add_box(StaticBody2D.new(), GROUND)
	_add_box(StaticBody2D.new(), Rect2(-50, -48, 100, 8)).one_way_collision = true
	var player := await _add_player()
	await _hold(&"ui_accept", 1.5)
	_expect(absf(player.position.y + 48.0) < 0.1 and player.is_on_floor(), "a one-way platform")


func _respawns() -> void:
	_add_box(StaticBody2D.new(), Rect2(100, 0, 100, 8)).one_way_collision = true
	var player := await _add_player()
	for frames in 5:  # at each phase of a tick, from a fall
		player.position = Vector2(0, 0)
		await _wait(0.5 + float(frames) / _rate)
		player.position = Vector2(150, 0)
		player.velocity = Vector2.ZERO
		await _wait(0.3)
		_expect(absf(player.position.y) < 0.1 and player.is_on_floor(), "respawns on a one-way platform")


func _rides() -> void:
	_scene.scale = Vector2(3, 3)
	var platform := AnimatableBody2D.new()
	_add_box(platform, Rect2(-20, 0, 40, 20))
	var player := await _add_player()
	var tween := platform.create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	tween.tween_property(platform, "position", Vector2(120, -30), 2.0)
	await _wait(2.5)
	_expect(player.position.distance_to(platform.position) < 2.5, "rides a platform under a scaled parent")


func _hops_off_a_lift() -> void:
	var lift := AnimatableBody2D.new()
	_add_box(lift, Rect2(-20, 0, 40, 20))
	var player := await _add_player()
	lift.create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS).tween_property(lift, "position:y", -60.0, 2.0)
	await _wait(0.5)
	var from := player.position.y
	await _hold(&"ui_accept", 0.05)
	_expect(from - await _highest(player, 0.4) < 55.0, "a tap on a lift is still only a hop")


func _jumps_when_asked() -> void:
	_add_box(StaticBody2D.new(), GROUND)
	var player := await _add_player()
	paused = true
	await _wait(0.1)
	Input.action_press(&"ui_accept")
	paused = false
	_expect(await _highest(player, 0.5) > -1.0, "the button that unpauses is no jump")
	Input.action_release(&"ui_accept")
	await _wait(0.1)

	var key := InputEventKey.new()
	key.keycode = KEY_SPACE
	var button := InputEventJoypadButton.new()
	button.button_index = JOY_BUTTON_A
	for event: InputEvent in [key, button]:
		await process_frame
		for pressed: bool in [true, false]:
			event.set("pressed", pressed)
			Input.parse_input_event(event.duplicate())
		_expect(await _highest(player, 1.0) < -10.0, "a tap between two frames, by " + event.as_text())


func _heeds_handlers() -> void:
	_add_box(StaticBody2D.new(), GROUND)
	var player := await _add_player()
	_tuned(player).jumped.connect(func() -> void: player.velocity.x = 240.0)
	_tuned(player).landed.connect(func() -> void: player.velocity.y = -600.0, CONNECT_ONE_SHOT)
	await _hold(&"ui_accept", 0.05)
	_expect(await _highest(player, 1.5) < -130.0, "a handler of landed bounces")
	_expect(player.position.x > 5.0, "a handler of jumped pushes")


func _only_runs() -> void:
	var player := await _add_player("sinerun_run")
	await _hold(&"ui_right", 1.0)
	await _wait(0.5)
	# From docs/maths.md: 30 ticks to top speed, 30 at it, and the stop.
	_expect(absf(player.position.x - (36.089 + 120.0 + 8.452)) < 4.0, "the run alone")


func _add_box(body: PhysicsBody2D, box: Rect2) -> CollisionShape2D:
	var node := CollisionShape2D.new()
	node.shape = RectangleShape2D.new()
	node.shape.size = box.size
	node.position = box.get_center()
	body.add_child(node)
	_scene.add_child(body)
	return node


func _add_polygon(points: PackedVector2Array) -> void:
	var body := StaticBody2D.new()
	var node := CollisionPolygon2D.new()
	node.polygon = points
	body.add_child(node)
	_scene.add_child(body)


func _add_player(script := _script) -> CharacterBody2D:
	var player := CharacterBody2D.new()
	player.set_script(load("res://%s.gd" % script))
	if script == "hero":
		var mover: Node = load("res://sinerun_mover.gd").new()
		mover.name = "Mover"
		player.add_child(mover)
	await _wait(0.1)
	_add_box(player, Rect2(-5, -22, 10, 22))
	await _wait(0.5)
	return player


## The node that has the values and the signals.
func _tuned(player: Node) -> Node:
	return player.get_node("Mover") if player.has_node("Mover") else player


func _highest(player: Node2D, seconds: float) -> float:
	var highest := player.position.y
	for frame in roundi(seconds * _rate):
		await physics_frame
		highest = minf(highest, player.position.y)
	return highest


func _frames_without(holds: Callable, seconds: float) -> int:
	var count := 0
	for frame in roundi(seconds * _rate):
		await physics_frame
		count += 0 if holds.call() else 1
	return count


func _hold(action: StringName, seconds: float) -> void:
	Input.action_press(action)
	await _wait(seconds)
	Input.action_release(action)


func _wait(seconds: float) -> void:
	for frame in roundi(seconds * _rate):
		await physics_frame


func _expect(holds: bool, what: String) -> void:
	if not holds:
		push_error("%s, with %s at %d Hz" % [what, _script, _rate])


func _expect_near(got: float, wanted: float, tolerance: float, what: String) -> void:
	_expect(absf(got - wanted) <= tolerance, "%s is %f, not %f" % [what, got, wanted])
