extends CharacterBody2D
## A user's own script, with names that the export has too, round a mover; see godot_scenes.gd.

const DASH_SECONDS := 0.1

var max_speed := 900.0
var jump_height := 500.0
var _dash_left := 0.0


func dash() -> void:
	_dash_left = DASH_SECONDS


func _physics_process(delta: float) -> void:
	if is_on_wall_only() and Input.is_action_just_pressed("ui_accept"):
		velocity = Vector2(get_wall_normal().x * 400.0, -jump_height)
	velocity = $Mover.step($Mover.read_axis("ui_left", "ui_right"), $Mover.read_jump("ui_accept"), delta)
	if _dash_left > 0.001:
		_dash_left -= delta
		velocity = Vector2(max_speed, 0.0)
	move_and_slide()
