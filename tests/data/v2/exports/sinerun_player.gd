extends CharacterBody2D
## A player that moves as the sinerun preset "ice" does, for Godot 4.
##
## Save this as sinerun_player.gd, and attach it to a CharacterBody2D that has a collision shape.
## In sinerun the body is 10 by 22 px. Each body that has this script has its own values,
## in the inspector. Other scripts may read and set its position and velocity as usual.
##
## The model takes 60 ticks a second at any physics rate, and the body glides between them.

signal jumped
signal landed

enum Model { LINEAR, SINE, TUNED }
enum Tilt { ACCEL, SPEED }
enum StickShape { NONE, AXIAL, SCALED_AXIAL, RADIAL, SCALED_RADIAL }

const TICKS_PER_SECOND := 60.0
const ROUNDING := 0.000001

@export_group("Actions")
@export var left_action := &"ui_left"
@export var right_action := &"ui_right"
@export var jump_action := &"ui_accept"

@export_group("Run")
## How speed builds: at a constant rate, along a sine, or along the article's tuned sine.
@export var model := Model.TUNED
## Top running speed.
@export_range(6.0, 5760.0, 0.001, "suffix:px/s") var max_speed := 270.0
## Speed gained from a standstill. Higher starts sooner.
@export_range(3.6, 345600.0, 0.001, "suffix:px/s²") var acceleration := 540.0
## Divides the tuned model's drive and braking, so has no unit. Higher feels heavier.
@export_range(0.01, 50.0, 0.001) var reduction := 3.0
## Scales braking after letting go. Lower slides further.
@export_range(0.001, 1000.0, 0.001) var brake := 0.15
## Scales drive while input opposes motion. Higher turns round sooner.
@export_range(0.02, 100.0, 0.001) var turn := 1.0
## What a part-tilted stick limits: acceleration, or the speed reached.
@export var tilt := Tilt.ACCEL
## Lets braking cross zero, as printed in the article. The player may never stop.
@export var overshoot := false

@export_group("Jump", "jump_")
## Height of a jump held to its peak.
@export_range(4.0, 4096.0, 0.001, "suffix:px") var jump_height := 72.0
## Higher makes the same jump quicker; its height holds.
@export_range(14.4, 57600.0, 0.001, "suffix:px/s²") var jump_gravity := 1260.0
## Scales gravity while falling. Higher comes down sooner.
@export_range(0.05, 20.0, 0.001) var jump_fall := 1.0
## Top falling speed.
@export_range(6.0, 5760.0, 0.001, "suffix:px/s") var jump_max_fall := 540.0
## Letting go while rising cuts the jump short, so a tap hops.
@export var jump_variable := true
## Scales gravity while rising with the button released. Higher hops lower.
@export_range(1.0, 100.0, 0.001) var jump_cut := 3.0
## Further jumps before landing. 1 is a double jump.
@export_range(0, 3) var jump_air_jumps := 0
## How long after leaving a ledge a jump still works.
@export_range(0.0, 1.0, 0.001, "suffix:s") var jump_coyote := 0.1
## How long before landing a press still counts.
@export_range(0.0, 1.0, 0.001, "suffix:s") var jump_buffer := 0.1
## Scales drive and braking in the air. 0 commits to the jump.
@export_range(0.0, 10.0, 0.001) var jump_air_control := 1.0

@export_group("Stick", "stick_")
## The deadzone's shape.
@export var stick_shape := StickShape.SCALED_AXIAL
## Tilt below this counts as zero. Full tilt is 1.
@export_range(0.0, 0.7, 0.001) var stick_deadzone := 0.2
## Tilt this close to the rim counts as full.
@export_range(0.0, 0.25, 0.001) var stick_outer := 0.05
## A blend with no unit, from linear to cubic, for finer control near the centre.
@export_range(0.0, 1.0, 0.001) var stick_curve := 0.0

var _tuning := Tuning.new()
var _mover := Mover.new(_tuning)
var _last_move := Vector2.ZERO  # in the latest tick
var _ticks_ahead := 0.0  # how much of that tick the body has yet to glide through
var _is_idle := true
var _jump_waiting := false  # a press that began between two ticks


func _init() -> void:
	safe_margin = 0.01  # the default would round off the corners of ledges
	platform_floor_layers = 0  # a floor's motion is added below, once a frame


func _physics_process(delta: float) -> void:
	_retune()
	if velocity != _model_velocity():  # another script has set it
		_mover.xspeed = velocity.x / TICKS_PER_SECOND
		_mover.yspeed = velocity.y / TICKS_PER_SECOND
	if Input.is_action_pressed(jump_action) and not _mover.jump_held:
		_jump_waiting = true
	if is_on_floor():
		position += get_platform_velocity() * delta

	position += _last_move * _ticks_ahead
	var ticks := delta * TICKS_PER_SECOND
	if _is_idle:  # start the clock afresh, so that the same input always gives the same ticks
		_ticks_ahead = -maxf(floorf(ticks + ROUNDING), 2.0 * ROUNDING)
	else:
		_ticks_ahead -= ticks
	while _ticks_ahead < -ROUNDING:
		_tick()
		_ticks_ahead += 1.0
	position -= _last_move * _ticks_ahead


func _tick() -> void:
	var start := position
	var was_airborne := _mover.airborne
	var hinput := _shape_axis(_raw_axis(left_action, right_action), 0.0, _tuning)
	var jumps := _mover.step(hinput, _jump_waiting or Input.is_action_pressed(jump_action))
	_jump_waiting = false

	var across := Vector2(_mover.xspeed, 0.0)
	if _mover.lift > 0.0:
		_mount_ledge(across)
	_slide(across)
	if is_on_wall() and get_wall_normal().dot(across) < 0.0:
		_mover.hit_wall()
		move_and_collide(across.normalized(), false, safe_margin)  # a long move stops a little short
	_slide(Vector2(0.0, _mover.yspeed))
	if is_on_floor() and _mover.yspeed >= 0.0:
		_mover.land()
	elif is_on_ceiling() and _mover.yspeed < 0.0:
		_mover.hit_ceiling()
	_last_move = position - start
	velocity = _model_velocity()
	_is_idle = hinput == 0.0 and velocity.x == 0.0 and not (_mover.airborne or _mover.jump_held)

	if jumps:
		jumped.emit()
	elif was_airborne and not _mover.airborne:
		landed.emit()


func _slide(move: Vector2) -> void:
	velocity = move / get_physics_process_delta_time()
	move_and_slide()


## At the peak of a jump, steps up onto a ledge that is in the way by a hair.
func _mount_ledge(across: Vector2) -> void:
	var rise := Vector2(0.0, -_mover.lift - safe_margin)
	# A move within the safe margin would leave it short of the edge.
	var ahead := across.normalized() * maxf(across.length(), 3.0 * safe_margin)
	if _is_blocked(Vector2.ZERO, ahead) and not _is_blocked(rise, ahead):
		move_and_collide(rise, false, safe_margin)
		global_position += ahead - across


func _is_blocked(from: Vector2, move: Vector2) -> bool:
	return test_move(global_transform.translated(from), move, null, safe_margin)


func _model_velocity() -> Vector2:
	return Vector2(_mover.xspeed, _mover.yspeed) * TICKS_PER_SECOND


## Without the actions' own deadzone, since the tuning has one.
static func _raw_axis(negative: StringName, positive: StringName) -> float:
	return Input.get_action_raw_strength(positive) - Input.get_action_raw_strength(negative)


func _retune() -> void:
	_tuning.model = model
	_tuning.max_speed = max_speed / TICKS_PER_SECOND
	_tuning.acceleration = acceleration / TICKS_PER_SECOND ** 2
	_tuning.reduction = reduction
	_tuning.brake = brake
	_tuning.turn = turn
	_tuning.tilt = tilt
	_tuning.overshoot = overshoot
	_tuning.jump_height = jump_height
	_tuning.jump_gravity = jump_gravity / TICKS_PER_SECOND ** 2
	_tuning.jump_fall = jump_fall
	_tuning.jump_max_fall = jump_max_fall / TICKS_PER_SECOND
	_tuning.jump_variable = jump_variable
	_tuning.jump_cut = jump_cut
	_tuning.jump_air_jumps = jump_air_jumps
	_tuning.jump_coyote = roundi(jump_coyote * TICKS_PER_SECOND)
	_tuning.jump_buffer = roundi(jump_buffer * TICKS_PER_SECOND)
	_tuning.jump_air_control = jump_air_control
	_tuning.stick_shape = stick_shape
	_tuning.stick_deadzone = stick_deadzone
	_tuning.stick_outer = stick_outer
	_tuning.stick_curve = stick_curve


static func _response(push: float, tuning: Tuning) -> float:
	if tuning.stick_shape != StickShape.NONE and push < tuning.stick_deadzone:
		return 0.0
	if tuning.stick_shape == StickShape.SCALED_AXIAL or tuning.stick_shape == StickShape.SCALED_RADIAL:
		push = (push - tuning.stick_deadzone) / (1.0 - tuning.stick_deadzone - tuning.stick_outer)
	push = minf(push, 1.0)
	return (1.0 - tuning.stick_curve) * push + tuning.stick_curve * push * push * push


## One raw axis as input. A radial deadzone depends on the other axis too.
static func _shape_axis(axis: float, other_axis: float, tuning: Tuning) -> float:
	if axis == 0.0:
		return 0.0
	var push := absf(axis)
	if tuning.stick_shape == StickShape.RADIAL or tuning.stick_shape == StickShape.SCALED_RADIAL:
		push = sqrt(axis * axis + other_axis * other_axis)
	return axis / push * _response(push, tuning)


## The inspector's values in pixels and ticks, which are the model's units.
class Tuning:
	var model: Model
	var max_speed: float
	var acceleration: float
	var reduction: float
	var brake: float
	var turn: float
	var tilt: Tilt
	var overshoot: bool
	var jump_height: float
	var jump_gravity: float
	var jump_fall: float
	var jump_max_fall: float
	var jump_variable: bool
	var jump_cut: float
	var jump_air_jumps: int
	var jump_coyote: int
	var jump_buffer: int
	var jump_air_control: float
	var stick_shape: StickShape
	var stick_deadzone: float
	var stick_outer: float
	var stick_curve: float


## sinerun's player, which decides the speeds.
class Mover:
	var tuning: Tuning
	var xspeed := 0.0
	var yspeed := 0.0
	var airborne := false
	var jump_held := false
	var coyote_left := 0
	var buffer_left := 0
	var air_jumps_used := 0
	var lift := 0.0  # how far the feet may be raised onto a ledge in this tick

	func _init(own_tuning: Tuning) -> void:
		tuning = own_tuning

	## A tick of driving or braking.
	func _next_speed(speed: float, hinput: float) -> float:
		var pace := absf(speed)
		var drive: float
		var braking: float
		if tuning.model == Model.LINEAR:
			drive = tuning.acceleration
			braking = tuning.acceleration * tuning.brake
		else:
			var sine := sin(PI / 2.0 * minf(pace / tuning.max_speed, 1.0))
			if tuning.model == Model.SINE:
				drive = tuning.acceleration * (1.0 + sine)
				braking = 2.0 * drive * tuning.brake
			else:
				drive = (sine + tuning.acceleration) / (2.0 * tuning.reduction)
				braking = 1.5 * maxf(tuning.acceleration, sine / tuning.reduction) * tuning.brake
		if airborne:
			drive *= tuning.jump_air_control
			braking *= tuning.jump_air_control

		if hinput == 0.0:
			if tuning.overshoot:
				speed -= signf(speed) * braking  # may cross zero, as in the article
			else:
				speed = signf(speed) * maxf(absf(speed) - braking, 0.0)
			if tuning.model != Model.LINEAR and absf(speed) < tuning.acceleration / 2.0:
				speed = 0.0
		else:
			if hinput * speed < 0.0:
				drive *= tuning.turn
			if tuning.tilt == Tilt.ACCEL:
				speed += hinput * drive
			else:
				var cap := absf(hinput) * tuning.max_speed
				var along := speed * signf(hinput)
				speed = signf(hinput) * clampf(cap, along - braking, along + drive)
		return clampf(speed, -tuning.max_speed, tuning.max_speed)

	func _jump() -> void:
		# Half a tick of gravity puts every tick on a parabola as high as the jump.
		yspeed = tuning.jump_gravity / 2.0 - sqrt(2.0 * tuning.jump_gravity * tuning.jump_height)
		if tuning.jump_gravity > 2.0 * tuning.jump_height:
			yspeed = -tuning.jump_height
		if coyote_left == 0:
			air_jumps_used += 1
		buffer_left = 0
		coyote_left = 0

	func _fall(jumping: bool) -> void:
		var rising := yspeed < 0.0
		var weight := tuning.jump_fall
		if rising:
			weight = tuning.jump_cut if tuning.jump_variable and not jumping else 1.0
		yspeed = minf(yspeed + tuning.jump_gravity * weight, tuning.jump_max_fall)
		if rising and yspeed >= 0.0:
			# The true peak is between ticks. Making that up gets a jump onto a ledge as high.
			var peak := maxf(sqrt(2.0 * tuning.jump_height / tuning.jump_gravity), 1.0)
			var early := peak - floorf(peak + 0.5)
			lift = tuning.jump_gravity / 2.0 * early * early + 0.000001
		if buffer_left > 0:
			buffer_left -= 1
		if coyote_left > 0:
			coyote_left -= 1

	## One tick, with hinput from -1 to 1 and whether jump is held. Returns whether a jump began.
	func step(hinput: float, jumping: bool) -> bool:
		xspeed = _next_speed(xspeed, hinput)
		if jumping and not jump_held:
			buffer_left = tuning.jump_buffer + 1
		if not airborne:
			coyote_left = tuning.jump_coyote + 1
			air_jumps_used = 0
		var may_jump := coyote_left > 0 or air_jumps_used < tuning.jump_air_jumps
		var jumps := may_jump and buffer_left > 0
		lift = 0.0
		if jumps:
			_jump()
		else:
			_fall(jumping)
		jump_held = jumping
		airborne = true  # until ground is found
		return jumps

	func land() -> void:
		yspeed = 0.0
		airborne = false

	func hit_wall() -> void:
		xspeed = 0.0

	func hit_ceiling() -> void:
		yspeed = 0.0
# sinerun seal 02a75bcf: once edited, this file is never replaced.
