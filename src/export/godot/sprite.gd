extends AnimatedSprite2D
# Written by gambol, and replaced by each export: extend it rather than edit it.
# Keeps the hitbox and the sockets under Body in step with the frame shown.

# A footfall, a hit and so on. `limb` may be empty.
signal move_event(event, limb)

var _move = ""
var _frame = -1


# The move's timing, ground speed, velocity and root motion.
func move_data(move_name):
	return get_meta("gambol")["moves"][str(move_name)]


func _process(_delta):
	$Body.scale.x = -1.0 if flip_h else 1.0
	var move = move_data(animation)
	var now = int(move["shown"][frame]) if move.has("shown") else frame
	if str(animation) != _move:
		_move = str(animation)
		_frame = -1
	if now == _frame:
		return
	var before = _frame
	_frame = now
	_place_hitbox(move.get("hitboxes", []))
	_place_sockets(move.get("sockets", {}))
	for event in move["events"]:
		if _was_passed(event["frame"], before, move["loop"]):
			emit_signal("move_event", event["name"], event.get("limb", ""))


# A slow game skips frames, but must not miss their events.
func _was_passed(event_frame, before, loops):
	if before < _frame:
		return before < event_frame and event_frame <= _frame
	return event_frame <= _frame or (loops and before < event_frame)


func _place_hitbox(hitboxes):
	var shape = $Body/Hitbox/Shape
	var striking = false
	for box in hitboxes:
		if box["frame"] == _frame:
			var corner = Vector2(box["x"], box["y"])
			var across = Vector2(box["w"], 0)
			var down = Vector2(0, box["h"])
			shape.polygon = [corner, corner + across, corner + across + down, corner + down]
			striking = true
	shape.disabled = not striking


func _place_sockets(sockets):
	for socket in sockets:
		var place = sockets[socket][_frame]
		var marker = $Body.get_node(socket)
		marker.position = Vector2(place[0], place[1])
		marker.rotation = place[2] * PI / 180.0
