extends Node2D
# A small fight. Lengths are in the hero's body heights, y down from the ground.

const PLATFORMS = [Rect2(-9, 0, 27, 2), Rect2(3, -0.9, 4, 0.12), Rect2(0.4, -1.8, 1.8, 0.12)]
const SKY = Rect2(-9, -9, 27, 18)
const WIDTH = 7.4
const GRAVITY = 9.0
const JUMP_SPEED = 4.6
const HEALTH = 3
const COMPASS = ["e", "se", "s", "sw", "w", "nw", "n", "ne"]


class Fighter:
	var sprite
	var moves
	var home
	var from_above = false
	var facing = Vector2(1, 0)
	var fall_speed = 0.0
	var grounded = true
	var health = HEALTH
	var move = ""
	var busy = 0.0  # Seconds until an action ends.
	var struck = false

	func _init(node, start):
		sprite = node
		moves = node.get_meta("gambol")["moves"]
		from_above = moves.values()[0].has("direction")
		home = start
		sprite.position = start

	# Plays the first of these moves that the character has.
	func show_move(wanted):
		var suffix = ""
		if from_above:
			suffix = "-" + COMPASS[posmod(int(round(facing.angle() * 4 / PI)), 8)]
		for candidate in wanted:
			if moves.has(candidate + suffix):
				move = candidate
				if str(sprite.animation) != candidate + suffix:
					sprite.play(candidate + suffix)
				var drawn_left = data()["facing"] == "left"
				sprite.flip_h = not from_above and drawn_left != (facing.x < 0)
				return true
		return false

	func data():
		return moves[str(sprite.animation)]

	func act(action):
		if not show_move([action]):
			return
		sprite.play(sprite.animation)
		sprite.frame = 0
		struck = false
		busy = 0.0
		for length in data()["durations_ms"]:
			busy += length / 1000.0

	# How far from the pivot its attack lands.
	func reach():
		var furthest = 0.0
		for box in moves.get("attack", moves.get("attack-e", {})).get("hitboxes", []):
			furthest = max(furthest, max(-box["x"], box["x"] + box["w"]))
		return furthest

	func speed_of(gait, usual):
		return moves.get(gait, data()).get("ground_speed", usual)


var unit
var hero
var enemy
var rest = 0.0  # Seconds until the enemy may strike again.


func _ready():
	unit = float($Hero.get_meta("gambol")["body_h"])
	hero = Fighter.new($Hero, Vector2(1, 0) * unit)
	enemy = Fighter.new($Enemy, Vector2(6, -0.9) * unit)
	enemy.facing = Vector2(-1, 0)
	var view = get_viewport_rect().size
	scale = Vector2.ONE * view.x / (WIDTH * unit)
	position = Vector2(0, view.y * 0.9)


func _draw():
	draw_rect(_in_pixels(SKY), Color(0.81, 0.89, 0.91))
	for platform in [] if hero.from_above else PLATFORMS:
		draw_rect(_in_pixels(platform), Color(0.36, 0.45, 0.33))


func _physics_process(delta):
	var aim = Vector2(_axis("ui_left", "ui_right"), _axis("ui_up", "ui_down"))
	if not hero.from_above:
		aim.y = 0
	if hero.busy <= 0 and hero.health > 0:
		if Input.is_key_pressed(KEY_X):
			hero.act("attack")
		elif Input.is_action_pressed("ui_accept") and hero.grounded:
			_jump(hero)
	_step(hero, aim, "run" if Input.is_key_pressed(KEY_SHIFT) else "walk", delta)
	_step(enemy, _think(delta), "walk", delta)
	_strike(hero, enemy)
	_strike(enemy, hero)


func _axis(less, more):
	return Input.get_action_strength(more) - Input.get_action_strength(less)


func _in_pixels(box):
	return Rect2(box.position * unit, box.size * unit)


func _jump(fighter):
	if fighter.from_above:
		fighter.act("jump")
		return
	fighter.act("jump_start")
	fighter.fall_speed = -JUMP_SPEED * unit
	fighter.grounded = false


# The enemy paces its platform, and turns on a hero who comes close.
func _think(delta):
	rest -= delta
	var gap = (hero.sprite.position - enemy.sprite.position) / unit
	if enemy.busy > 0 or enemy.health <= 0:
		return Vector2.ZERO
	if abs(gap.x) < enemy.reach() / unit + 0.1 and abs(gap.y) < 0.3 and hero.health > 0:
		enemy.facing = Vector2(-1 if gap.x < 0 else 1, 0)
		if rest <= 0:
			rest = 3.0
			enemy.act("attack")
		return Vector2.ZERO
	rest = max(rest, 1.0)
	var strayed = (enemy.sprite.position.x - enemy.home.x) / unit
	return Vector2(-sign(strayed), 0) if abs(strayed) > 0.7 else enemy.facing


func _step(fighter, aim, gait, delta):
	fighter.busy -= delta
	if fighter.health <= 0 and fighter.busy < -1:
		fighter.health = HEALTH
		fighter.sprite.position = fighter.home
	var free_to_move = fighter.busy <= 0 and fighter.health > 0
	if aim != Vector2.ZERO and (free_to_move or fighter.move == "jump_start"):
		fighter.facing = aim.normalized()
		if fighter.grounded:
			fighter.show_move([gait, "walk"])
		var speed = fighter.speed_of(fighter.move if fighter.grounded else gait, unit)
		fighter.sprite.position += fighter.facing * speed * delta
		fighter.sprite.position.x = clamp(fighter.sprite.position.x, 0, WIDTH * unit)
	elif free_to_move and fighter.grounded:
		fighter.show_move(["idle", "walk"])
	if free_to_move and not fighter.grounded:
		fighter.show_move(["jump_rise" if fighter.fall_speed < 0 else "jump_fall", "run", "walk"])
	if not fighter.from_above:
		_fall(fighter, aim, delta)


func _fall(fighter, aim, delta):
	var was_grounded = fighter.grounded
	var from = fighter.sprite.position
	fighter.fall_speed += GRAVITY * unit * delta
	var to = from.y + fighter.fall_speed * delta
	fighter.grounded = false
	for platform in PLATFORMS:
		var top = _in_pixels(platform)
		var over = top.position.x <= from.x and from.x <= top.end.x
		if over and from.y <= top.position.y + 0.01 and top.position.y <= to:
			to = top.position.y
			fighter.fall_speed = 0.0
			fighter.grounded = true
	fighter.sprite.position.y = to
	if fighter.grounded and not was_grounded and aim.x == 0 and fighter.busy <= 0:
		fighter.act("land")


func _strike(attacker, victim):
	var hurtbox = victim.sprite.get_node_or_null("Body/Hurtbox")
	if attacker.move != "attack" or attacker.struck or victim.health <= 0 or not hurtbox:
		return
	if attacker.sprite.get_node("Body/Hitbox").overlaps_area(hurtbox):
		attacker.struck = true
		victim.health -= 1
		victim.act("hurt" if victim.health > 0 else "death")
