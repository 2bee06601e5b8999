extends Node2D
# Written by gambol, and replaced by each export: extend it rather than edit it.

# A footfall, a hit and so on. `limb` may be empty.
signal move_event(event, limb)


# The move's timing, ground speed, velocity and root motion.
func move_data(move_name):
	return get_meta("gambol")["moves"][str(move_name)]


# Called by the AnimationPlayer.
func announce(event, limb):
	move_event.emit(event, limb)
