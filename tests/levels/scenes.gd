# Makes random scenes, saves them as Godot does, and drops a 10 x 22 box in each at random free places.
#   godot --headless --path PROJECT -s scenes.gd -- COUNT
# Prints "landing scene x y_from y_to", for the feet.
extends SceneTree

const MASK := 1 | 4
const DROPS := 12
const SIZE := Vector2(900, 500)

var probe := CharacterBody2D.new()


func adopt(parent: Node, child: Node, scene: Node) -> Node:
	parent.add_child(child, true)
	child.owner = scene
	return child


func saved(scene: Node, path: String) -> PackedScene:
	var packed := PackedScene.new()
	packed.pack(scene)
	ResourceSaver.save(packed, path)
	scene.free()
	return ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_REPLACE)


func polygon(radius: float, is_convex: bool) -> PackedVector2Array:
	var points := PackedVector2Array()
	var count := randi_range(4, 8)
	for i in count:
		points.append(Vector2.from_angle(TAU * (i + randf() / 2) / count) * radius * (1.0 if is_convex else randf_range(0.5, 1)))
	return points


func add_collider(body: Node, scene: Node) -> void:
	var sort := randi() % 8
	if sort < 2:
		var outline: CollisionPolygon2D = adopt(body, CollisionPolygon2D.new(), scene)
		outline.polygon = polygon(50, false)
		return
	var shape: Shape2D = [RectangleShape2D, RectangleShape2D, CircleShape2D, CapsuleShape2D, ConvexPolygonShape2D, SegmentShape2D][sort - 2].new()
	if shape is RectangleShape2D:
		shape.size = Vector2(randi_range(20, 120), randi_range(8, 40))
	elif shape is CircleShape2D:
		shape.radius = randf_range(10, 50)
	elif shape is CapsuleShape2D:
		shape.height = randf_range(40, 120)
	elif shape is ConvexPolygonShape2D:
		shape.points = polygon(40, true)
	else:
		shape.b = Vector2(80, randf_range(-40, 40))
	var collider: CollisionShape2D = adopt(body, CollisionShape2D.new(), scene)
	collider.shape = shape
	collider.position = Vector2(randi_range(-20, 20), randi_range(-20, 20))
	collider.disabled = randi() % 10 == 0


func place(node: Node2D, room: Vector2) -> void:
	node.position = room * Vector2(randf(), randf())
	node.rotation = [0.0, 0.0, PI / 2, randf() * TAU].pick_random()
	node.scale = Vector2([1, 1, -1].pick_random(), 1) * [1.0, 1.0, 0.5, 1.5].pick_random()


func part(path: String) -> PackedScene:
	var body := StaticBody2D.new()
	body.name = "Part"
	add_collider(body, body)
	return saved(body, path)


func tile_set(size: int, scene_tile: PackedScene) -> TileSet:
	var tiles := TileSet.new()
	tiles.tile_size = Vector2i(size, size)
	for layer in 3:
		tiles.add_physics_layer()
		tiles.set_physics_layer_collision_layer(layer, 1 << layer)
	var atlas := TileSetAtlasSource.new()
	atlas.texture = PlaceholderTexture2D.new()
	atlas.texture.size = Vector2(64, 16)
	tiles.add_source(atlas, 3)
	var half := size / 2.0
	for x in 4:
		atlas.create_tile(Vector2i(x, 0))
		atlas.create_alternative_tile(Vector2i(x, 0))
		for alternative in 2:
			var data := atlas.get_tile_data(Vector2i(x, 0), alternative)
			var layer := randi() % 3
			var corners := [Vector2(-half, half), Vector2(-half, -half), Vector2(half, [-half, -half, 0].pick_random()), Vector2(half, half)]
			data.add_collision_polygon(layer)
			data.set_collision_polygon_points(layer, 0, corners if x < 3 else polygon(half, false))
			data.set_collision_polygon_one_way(layer, 0, x == 0 and alternative == 1)
	var scenes := TileSetScenesCollectionSource.new()
	scenes.create_scene_tile(scene_tile, 1)
	tiles.add_source(scenes, 5)
	return tiles


func level(number: int) -> PackedScene:
	var scene := Node2D.new()
	scene.name = "Level"
	var instanced := part("res://part%d.tscn" % number)
	var size: int = [16, 32, 48].pick_random()
	var tiles := tile_set(size, instanced)
	if number % 2:
		ResourceSaver.save(tiles, "res://tiles%d.tres" % number)
		tiles.take_over_path("res://tiles%d.tres" % number)
	var map: Node2D = adopt(scene, TileMap.new() if number % 3 == 0 else TileMapLayer.new(), scene)
	map.tile_set = tiles
	map.position = SIZE / 2
	map.scale = Vector2.ONE * [1, 1, 2].pick_random()
	for i in 60:
		var cell := [Vector2i(SIZE * Vector2(randf() - 0.5, randf() - 0.5) / size / map.scale), 3, Vector2i(randi() % 4, 0), randi() % 2 | (randi() % 8) << 12]
		map.callv("set_cell", ([0] if map is TileMap else []) + (cell if i > 1 else [cell[0], 5, Vector2i.ZERO, 1]))
	for i in 10:
		var group: Node = adopt(scene, Node2D.new(), scene)
		place(group, SIZE)
		if i == 0:
			group = adopt(group, Node.new(), scene)
		var body: StaticBody2D = adopt(group, StaticBody2D.new() if i % 3 else instanced.instantiate(PackedScene.GEN_EDIT_STATE_INSTANCE), scene)
		place(body, Vector2(60, 60))
		body.collision_layer = [1, 1, 2, 6].pick_random()
		add_collider(body, scene)
	var player: CharacterBody2D = adopt(scene, CharacterBody2D.new(), scene)
	player.name = "Player"
	player.collision_mask = MASK
	return saved(scene, "res://%d.tscn" % number)


func is_free(feet: Vector2) -> bool:
	var query := PhysicsShapeQueryParameters2D.new()
	query.shape = RectangleShape2D.new()
	query.shape.size = Vector2(16, 28)
	query.transform.origin = feet - Vector2(0, 11)
	query.collision_mask = MASK
	query.exclude = [probe.get_rid()]
	return probe.get_world_2d().direct_space_state.intersect_shape(query, 1).is_empty()


# NAN unless it is on a floor that is well short of 45 degrees.
func landing(from: Vector2) -> float:
	probe.position = from
	while probe.position.y < SIZE.y:
		var hit := probe.move_and_collide(Vector2(0, 4), false, 0.001)
		if hit:
			return probe.position.y if hit.get_normal().y < -0.8 else NAN
	return NAN


func _initialize() -> void:
	seed(1)
	var box := CollisionShape2D.new()
	box.shape = RectangleShape2D.new()
	box.shape.size = Vector2(10, 22)
	box.position.y = -11
	probe.add_child(box)
	probe.collision_mask = MASK
	root.add_child(probe)
	for number in int(OS.get_cmdline_user_args()[0]):
		var scene := level(number).instantiate()
		root.add_child(scene)
		for i in 3:
			await physics_frame
		var left := DROPS
		for i in 100 * DROPS:
			var from := (SIZE * Vector2(randf(), randf())).round()
			var y := landing(from) if left > 0 and is_free(from) else NAN
			if [-2, 2].all(func(dx: int) -> bool: return absf(landing(from + Vector2(dx, 0)) - y) < 2.1):
				print("landing %d.tscn %d %d %.2f" % [number, from.x, from.y, y])
				left -= 1
		scene.free()
	quit()
