#pragma once

#include "puppet/action.h"

namespace gambol::actions {

// The built-in actions, as key poses.

[[nodiscard]] Action Jump();
[[nodiscard]] Action Bound();  // The same on four legs.

// Attacks:
[[nodiscard]] Action Chop();  // Overhead and down, with whatever the arm holds.
[[nodiscard]] Action Swipe();  // The same with an empty arm, drawn raised.
[[nodiscard]] Action Punch();
[[nodiscard]] Action
Jab();  // Straight out, for an arm that a big head overhangs.
[[nodiscard]] Action Kick();
[[nodiscard]] Action Pounce();  // Coils, and leaps with its forelegs out.
[[nodiscard]] Action Charge();  // Head down, and a toss of it.
[[nodiscard]] Action Bite();
[[nodiscard]] Action
Dart();  // Seen from above, where a lean would be a swerve.
[[nodiscard]] Action Butt();  // Gathers itself, and springs head first.

// Deaths:
[[nodiscard]] Action Topple();  // Reels, buckles and goes over backwards.
[[nodiscard]] Action Flip();    // Ends on its back with its legs curled.
[[nodiscard]] Action Collapse(
    const Gesture& slump);    // Goes down where it stands.
[[nodiscard]] Action Curl();  // From above, where there is nowhere to fall.

}  // namespace gambol::actions
