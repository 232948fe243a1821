extends SceneTree
## Plays all of plays.txt at once, each in a world of its own; see courses.js.

var _rate := int(OS.get_cmdline_user_args()[0])
var _frame := -2  # the solids need a frame to enter their worlds
var _plays: Array[Play] = []


func _initialize() -> void:
	Engine.physics_ticks_per_second = _rate
	for line in FileAccess.get_file_as_string("res://plays.txt").split("\n", false):
		_plays.append(Play.new(_plays.size(), line.split_floats(" "), _rate))
		root.add_child(_plays[-1])


func _physics_process(_delta: float) -> bool:
	_frame += 1
	var playing := false
	for play in _plays:
		playing = play.advance(_frame) or playing
	if not playing:
		for play in _plays:
			print("play %d %s" % [play.number, " ".join(play.seen)])
	return not playing


class Play extends SubViewport:
	const WAYS: Array[String] = ["left", "right", "up", "down", "jump"]
	const SPARE_TICKS := 2

	var number: int
	var seen := PackedStringArray()
	var _body := CharacterBody2D.new()
	var _inputs: PackedFloat64Array
	var _rate: int

	func _init(own_number: int, numbers: PackedFloat64Array, rate: int) -> void:
		number = own_number
		_rate = rate
		var size_of_body := Vector2(numbers[1], numbers[2])
		_body.position = Vector2(numbers[3], numbers[4])
		_body.add_child(_shape(Rect2(size_of_body * Vector2(-0.5, -1), size_of_body)))
		var ground := StaticBody2D.new()
		var end := 6 + 4 * int(numbers[5])
		for at in range(6, end, 4):
			ground.add_child(_shape(Rect2(numbers[at], numbers[at + 1], numbers[at + 2], numbers[at + 3])))
		add_child(ground)
		_inputs = numbers.slice(end)

		_body.set_script(load("res://player%d.gd" % int(numbers[0])))
		for way in WAYS:
			InputMap.add_action(way + str(number))
			_body.set(way + "_action", way + str(number))

	## Notes where the last frame left the body, and sets the input. False once there is no more.
	func advance(frame: int) -> bool:
		if frame == 0:
			add_child(_body)
		if frame > 0 and _body.is_inside_tree():
			seen.append("%.4f %.4f" % [_body.position.x, _body.position.y])
		var tick := floori(frame * 60.0 / _rate)
		if 3 * (tick - SPARE_TICKS) >= _inputs.size():
			if _body.is_inside_tree():
				remove_child(_body)
			return false
		if frame >= 0:
			_press(tick)
		return true

	func _press(tick: int) -> void:
		var at := 3 * tick
		var input := _inputs.slice(at, at + 3) if at < _inputs.size() else PackedFloat64Array([0, 0, 0])
		var strengths := [-input[0], input[0], -input[1], input[1], input[2]]
		for way in WAYS.size():
			if strengths[way] > 0:
				Input.action_press(WAYS[way] + str(number), strengths[way])
			else:
				Input.action_release(WAYS[way] + str(number))

	func _notification(what: int) -> void:
		if what == NOTIFICATION_PREDELETE:
			_body.free()

	static func _shape(box: Rect2) -> CollisionShape2D:
		var node := CollisionShape2D.new()
		node.shape = RectangleShape2D.new()
		node.shape.size = box.size
		node.position = box.get_center()
		return node
