extends SceneTree
# Plays hero.godot3.tscn and its demo, and prints what happened as JSON.

var seen = {"events": [], "frames": []}


func _initialize():
	yield(_play_moves(), "completed")
	yield(_play_demo(), "completed")
	print("SEEN ", to_json(seen))
	quit()


func _on_event(event, _limb):
	seen["events"].append(event)


func _play_moves():
	var hero = load("res://game/hero.godot3.tscn").instance()
	root.add_child(hero)
	hero.connect("move_event", self, "_on_event")
	hero.flip_h = true
	hero.play("attack")
	var shape = hero.get_node("Body/Hitbox/Shape")
	for _tick in range(120):
		yield(self, "idle_frame")
		var texture = hero.frames.get_frame("attack", hero.frame)
		var corner = hero.offset + texture.margin.position
		var head = hero.get_node("Body/head").global_position
		seen["frames"].append({
			"tick": hero.frame,
			"paint": [corner.x, corner.y, texture.region.size.x, texture.region.size.y],
			"head": [head.x, head.y],
			"striking": not shape.disabled,
		})
	seen["seconds"] = hero.frames.get_frame_count("attack") / hero.frames.get_animation_speed("attack")
	seen["loops"] = [hero.frames.get_animation_loop("walk"), hero.frames.get_animation_loop("attack")]
	seen["page"] = hero.frames.get_frame("walk", 0).atlas.get_width()
	seen["smooth"] = hero.frames.get_frame("walk", 0).atlas.flags & Texture.FLAG_FILTER != 0
	hero.queue_free()


func _hold(key, ticks):
	for pressed in [true, false]:
		var event = InputEventKey.new()
		event.scancode = key
		event.pressed = pressed
		Input.parse_input_event(event)
		for _tick in range(ticks if pressed else 0):
			yield(self, "idle_frame")


func _play_demo():
	var demo = load("res://game/hero.godot3.demo.tscn").instance()
	root.add_child(demo)
	var hero = demo.get_node("Hero")
	var start = hero.position.x
	yield(_hold(KEY_RIGHT, 60), "completed")
	seen["walked"] = hero.position.x - start
	while hero.position.x < 3.3 * demo.unit:
		yield(_hold(KEY_RIGHT, 1), "completed")
	yield(_hold(KEY_SPACE, 2), "completed")
	yield(_hold(KEY_A, 90), "completed")
	seen["stands_at"] = hero.position.y / demo.unit
	while demo.get_node("Enemy").position.x - hero.position.x > 0.6 * demo.unit:
		yield(_hold(KEY_RIGHT, 1), "completed")
	yield(_hold(KEY_X, 40), "completed")
	seen["enemy_health"] = demo.enemy.health
