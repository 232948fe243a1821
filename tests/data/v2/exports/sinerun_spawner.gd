extends Node2D
## Sends your scene in the volleys of the sinerun preset "ice", for Godot 4.
##
## Save this as sinerun_spawner.gd, attach it to a Node2D, and set its Enemy Scene. The scene's root
## is any Node2D, and needs no code to move. Free an enemy whenever you like.
##
## The model takes 60 ticks a second at any physics rate, and the enemies glide between them.

signal spawned(node: Node2D)

enum EnemyMath { REAL, NES }
enum EnemyMirror { OFF, POINT, SIDE }
enum EnemyAction { REVERSE, TURN }
enum SpawnFormation { STREAM, EIGHT, RING, FAN, AIMED, CASTLE, SWARM }

const TICKS_PER_SECOND := 60.0
const ROUNDING := 0.000001

@export var enemy_scene: PackedScene
## The player, which the aimed and castle formations go for.
@export var target: Node2D

@export_group("Volley", "spawn_")
## How a volley is laid out.
@export var spawn_formation := SpawnFormation.STREAM
## Heads in a ring or a fan, or kept alive in a swarm.
@export_range(1, 250000) var spawn_count := 6
## A fan's arc.
@export_range(0.0, 360.0, 0.001, "degrees") var spawn_spread := 80.0
## Volleys a second. 0 sends none.
@export_range(0.0, 60.0, 0.001, "suffix:/s") var spawn_rate := 0.5
## Time before the first volley.
@export_range(0.0, 3600.0, 0.001, "suffix:s") var spawn_delay := 0.0
## Added to the direction after each volley.
@export_range(-360.0, 360.0, 0.001, "degrees") var spawn_spin := 0.0

@export_group("Path", "enemy_")
## Speed along the direction.
@export_range(-5760.0, 5760.0, 0.001, "suffix:px/s") var enemy_hspeed := 63.75
## Starting speed across the direction. 0 is a straight line.
@export_range(-5760.0, 5760.0, 0.001, "suffix:px/s") var enemy_vspeed := 120.0
## The article's divisor, with no unit: not a height. Higher swings wider and slower.
@export_range(0.02, 1024.0, 0.001) var enemy_amplitude := 1.0
## Heading, counter-clockwise: 0 is right and 90 is up.
@export_range(-360.0, 360.0, 0.001, "degrees") var enemy_direction := 0.0
## The same pull, along the direction. 0 is none; 4 times the amplitude gives a figure-eight.
@export_range(0.0, 1024.0, 0.001) var enemy_loop := 0.0
## Doubles, or the console's whole-pixel arithmetic.
@export var enemy_math := EnemyMath.REAL
## Adds a twin, mirrored about the birth point: on both axes, or left to right.
@export var enemy_mirror := EnemyMirror.OFF
## Shows twin and original on alternate ticks, as the console did. Flashes fast.
@export var enemy_flicker := false
## Time between actions. 0 is none.
@export_range(0.0, 60.0, 0.001, "suffix:s") var enemy_timer := 0.0
## What the timer does: retrace the path, or turn.
@export var enemy_action := EnemyAction.REVERSE
## The angle of a timed turn.
@export_range(-180.0, 180.0, 0.001, "degrees") var enemy_turn := 90.0
## Time before an enemy is removed.
@export_range(0.0167, 3600.0, 0.001, "suffix:s") var enemy_life := 20.0

var _tuning := Tuning.new()
var _spawner := Spawner.new(_tuning)
var _ticks_ahead := 0.0  # how much of the latest tick the enemies have yet to glide through


func _ready() -> void:
	if enemy_scene == null:
		push_warning("%s has no Enemy Scene to send." % name)


func _physics_process(delta: float) -> void:
	if enemy_scene == null:
		return
	_retune()
	_look_around()
	_ticks_ahead -= delta * TICKS_PER_SECOND
	while _ticks_ahead < -ROUNDING:
		_tick()
		_ticks_ahead += 1.0
	for enemy in _spawner.enemies:
		if is_instance_valid(enemy.node):
			var now := Vector2(enemy.x, enemy.y)
			enemy.node.global_position = now.lerp(Vector2(enemy.last_x, enemy.last_y), _ticks_ahead)
			enemy.node.visible = enemy.is_shown()


func _look_around() -> void:
	var view := get_canvas_transform().affine_inverse() * get_viewport_rect()
	_spawner.set_view(view.position.x, view.position.y, view.end.x, view.end.y)
	_spawner.x = global_position.x
	_spawner.y = global_position.y
	var aim := target.global_position if is_instance_valid(target) else global_position
	var body := target as CharacterBody2D if is_instance_valid(target) else null
	_spawner.watch(aim.x, aim.y, body.velocity.x if body else 0.0)


func _tick() -> void:
	_spawner.step()
	for enemy in _spawner.enemies:
		if enemy.age == 1:
			enemy.node = enemy_scene.instantiate()
			enemy.node.top_level = true
			enemy.node.position = Vector2(enemy.last_x, enemy.last_y)
			add_child(enemy.node)
			spawned.emit(enemy.node)
		if not is_instance_valid(enemy.node):
			enemy.is_over = true
		elif enemy.is_over:
			enemy.node.queue_free()


func _retune() -> void:
	_tuning.spawn_formation = spawn_formation
	_tuning.spawn_count = spawn_count
	_tuning.spawn_spread = spawn_spread
	_tuning.spawn_rate = spawn_rate
	_tuning.spawn_delay = roundi(spawn_delay * TICKS_PER_SECOND)
	_tuning.spawn_spin = spawn_spin
	_tuning.enemy_hspeed = enemy_hspeed / TICKS_PER_SECOND
	_tuning.enemy_vspeed = enemy_vspeed / TICKS_PER_SECOND
	_tuning.enemy_amplitude = enemy_amplitude
	_tuning.enemy_direction = enemy_direction
	_tuning.enemy_loop = enemy_loop
	_tuning.enemy_math = enemy_math
	_tuning.enemy_mirror = enemy_mirror
	_tuning.enemy_flicker = enemy_flicker
	_tuning.enemy_timer = roundi(enemy_timer * TICKS_PER_SECOND)
	_tuning.enemy_action = enemy_action
	_tuning.enemy_turn = enemy_turn
	_tuning.enemy_life = roundi(enemy_life * TICKS_PER_SECOND)


## The inspector's values in pixels and ticks, which are the model's units.
class Tuning:
	var spawn_formation: SpawnFormation
	var spawn_count: int
	var spawn_spread: float
	var spawn_rate: float
	var spawn_delay: int
	var spawn_spin: float
	var enemy_hspeed: float
	var enemy_vspeed: float
	var enemy_amplitude: float
	var enemy_direction: float
	var enemy_loop: float
	var enemy_math: EnemyMath
	var enemy_mirror: EnemyMirror
	var enemy_flicker: bool
	var enemy_timer: int
	var enemy_action: EnemyAction
	var enemy_turn: float
	var enemy_life: int


## One enemy on Konami's sinusoid, turned to any direction.
class Enemy:
	var tuning: Tuning
	var node: Node2D
	var x := 0.0
	var y := 0.0
	var last_x := 0.0  # before the latest step
	var last_y := 0.0
	var birth_x := 0.0  # a twin is mirrored about this
	var birth_y := 0.0
	var start_x := 0.0  # a timed turn shifts this
	var start_y := 0.0
	var direction := 0.0
	var cosine := 1.0
	var sine := 0.0
	var xpos := 0.0  # along the direction
	var ypos := 0.0  # across it
	var hspeed := 0.0
	var vspeed := 0.0
	var age := 0
	var is_twin := false
	var is_over := false  # set this to have a spawner drop it

	func _init(at_x: float, at_y: float, degrees: float, own_tuning: Tuning) -> void:
		tuning = own_tuning
		_start(at_x, at_y, degrees)

	## The console keeps speeds in 65536ths, sines in 256ths, and the rest in whole numbers.
	func _rounded(value: float, parts: float) -> float:
		return floorf(value * parts + 0.5) / parts if tuning.enemy_math == EnemyMath.NES else value

	func _floored(value: float) -> float:
		return floorf(value) if tuning.enemy_math == EnemyMath.NES else value

	## What a distance from the centre line takes from the speed in each tick.
	func _pull(distance: float, divisor: float) -> float:
		if divisor == 0.0:
			return 0.0
		return _rounded(_floored(distance) / 256.0 / divisor, 65536.0)

	func _aim(degrees: float) -> void:
		var angle := signf(degrees) * _rounded(absf(degrees), 1.0) * PI / 180.0
		direction = degrees
		cosine = _rounded(cos(angle), 256.0)
		sine = _rounded(sin(angle), 256.0)

	func _offset_x() -> float:
		return _floored(xpos * cosine + ypos * sine)

	func _offset_y() -> float:
		return _floored(ypos * cosine - xpos * sine)

	func _start(at_x: float, at_y: float, degrees: float) -> void:
		x = at_x
		y = at_y
		birth_x = at_x
		birth_y = at_y
		start_x = at_x
		start_y = at_y
		hspeed = _rounded(tuning.enemy_hspeed, 65536.0)
		vspeed = _rounded(tuning.enemy_vspeed, 65536.0)
		_aim(degrees)

	func _act() -> void:
		if tuning.enemy_action == EnemyAction.TURN:
			# Shifting the start holds the position.
			_aim(fmod(direction + tuning.enemy_turn, 360.0))
			start_x = x - _offset_x()
			start_y = y - _offset_y()
		else:
			# Giving back the last pull retraces the path exactly.
			hspeed = -(hspeed + _pull(xpos, tuning.enemy_loop))
			vspeed = -(vspeed + _pull(ypos, tuning.enemy_amplitude))

	func _mirrored_x() -> float:
		return 2.0 * birth_x - x

	func _mirrored_y() -> float:
		return 2.0 * birth_y - y if tuning.enemy_mirror == EnemyMirror.POINT else y

	## One tick, which moves x and y. Returns false once its life is over.
	func step() -> bool:
		last_x = x
		last_y = y
		xpos += hspeed
		ypos += vspeed
		hspeed -= _pull(xpos, tuning.enemy_loop)
		vspeed -= _pull(ypos, tuning.enemy_amplitude)
		x = start_x + _offset_x()
		y = start_y + _offset_y()
		age += 1
		if tuning.enemy_timer > 0 and age % tuning.enemy_timer == 0:
			_act()
		if is_twin:
			x = _mirrored_x()
			y = _mirrored_y()
		return age < tuning.enemy_life

	## Flickering twins take turns to be drawn, though both hurt.
	func is_shown() -> bool:
		if is_over:
			return false
		if tuning.enemy_mirror == EnemyMirror.OFF or not tuning.enemy_flicker:
			return true
		return age % 2 == (1 if is_twin else 0)


## sinerun's spawner, which decides where each enemy is.
class Spawner:
	var tuning: Tuning
	var enemies: Array[Enemy] = []
	var x := 0.0
	var y := 0.0
	var target_x := 0.0  # what the aimed and castle formations go for
	var target_y := 0.0
	var facing := 1.0
	var view_left := 0.0  # castle comes from the edge of the view, and a swarm fills it
	var view_top := 0.0
	var view_right := 640.0
	var view_bottom := 360.0
	var waited := 0
	var due := 1.0  # a volley leaves when this reaches 1
	var spun := 0.0

	func _init(own_tuning: Tuning) -> void:
		tuning = own_tuning

	## Tells it where the middle of the player is, and which way that is going.
	func watch(at_x: float, at_y: float, xspeed: float) -> void:
		target_x = at_x
		target_y = at_y
		if xspeed != 0.0:
			facing = signf(xspeed)

	## Tells it what the camera sees.
	func set_view(left: float, top: float, right: float, bottom: float) -> void:
		view_left = left
		view_top = top
		view_right = right
		view_bottom = bottom

	func _launch(at_x: float, at_y: float, degrees: float) -> void:
		enemies.append(Enemy.new(at_x, at_y, degrees, tuning))
		if tuning.enemy_mirror != EnemyMirror.OFF:
			var twin := Enemy.new(at_x, at_y, degrees, tuning)
			twin.is_twin = true
			enemies.append(twin)

	## Makes up the swarm's number, anywhere but the rim of the view.
	func _send_swarm(degrees: float) -> void:
		var rim := 40.0
		var width := view_right - view_left - 2.0 * rim
		var height := view_bottom - view_top - 2.0 * rim
		var wanted := tuning.spawn_count * (1 if tuning.enemy_mirror == EnemyMirror.OFF else 2)
		while enemies.size() < wanted:
			var at_x := view_left + rim + randf() * width
			var at_y := view_top + rim + randf() * height
			_launch(at_x, at_y, degrees + randf() * 360.0)

	## How far from the volley's direction one head of a ring or a fan flies.
	func _turn_of(index: int, heads: int) -> float:
		if tuning.spawn_formation == SpawnFormation.FAN:
			return tuning.spawn_spread * ((index + 0.5) / heads - 0.5)
		return 360.0 * index / heads

	func _send_around(degrees: float, heads: int) -> void:
		for index in heads:
			_launch(x, y, degrees + _turn_of(index, heads))

	func _send_volley(degrees: float) -> void:
		if tuning.spawn_formation == SpawnFormation.EIGHT:
			_send_around(degrees, 8)
		elif tuning.spawn_formation == SpawnFormation.RING or tuning.spawn_formation == SpawnFormation.FAN:
			_send_around(degrees, tuning.spawn_count)
		elif tuning.spawn_formation == SpawnFormation.AIMED:
			var angle := atan2(y - target_y, target_x - x)
			_launch(x, y, degrees + angle * 180.0 / PI)
		elif tuning.spawn_formation == SpawnFormation.CASTLE:
			var beyond := 14.0  # the edge that the player faces
			if facing > 0.0:
				_launch(view_right + beyond, target_y, degrees + 180.0)
			else:
				_launch(view_left - beyond, target_y, degrees)
		elif tuning.spawn_formation == SpawnFormation.SWARM:
			_send_swarm(degrees)
		else:
			_launch(x, y, degrees)

	func _send_when_due() -> void:
		if waited < tuning.spawn_delay:
			waited += 1
			return
		due += tuning.spawn_rate / 60.0
		if tuning.spawn_rate > 0.0 and due >= 1.0:
			due -= 1.0
			_send_volley(tuning.enemy_direction + spun)
			spun = fmod(spun + tuning.spawn_spin, 360.0)

	## A swarm replaces those that are further out of view than they can swing back from.
	func _has_lost(at_x: float, at_y: float) -> bool:
		if tuning.spawn_formation != SpawnFormation.SWARM:
			return false
		if tuning.enemy_loop > 0.0 or tuning.enemy_timer > 0:
			return false
		var swing := absf(tuning.enemy_vspeed) * sqrt(256.0 * tuning.enemy_amplitude)
		var margin := 2.0 * swing + 24.0  # and enough to hide a sprite
		if at_x < view_left - margin or at_x > view_right + margin:
			return true
		return at_y < view_top - margin or at_y > view_bottom + margin

	## One tick: sends any volley that is due, and moves every enemy.
	## One that is over leaves the list in the next tick.
	func step() -> void:
		for index in range(enemies.size() - 1, -1, -1):
			var sent := enemies[index]
			if sent.is_over:
				enemies.remove_at(index)
		_send_when_due()
		for enemy in enemies:
			if not enemy.step() or _has_lost(enemy.x, enemy.y):
				enemy.is_over = true
# sinerun seal 5d515cd7: once edited, this file is never replaced.
