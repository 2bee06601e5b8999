#pragma once

#include "puppet/action.h"

namespace gambol::actions {

// The built-in actions, as key poses.

[[nodiscard]] Action Jump();

// Attacks:
[[nodiscard]] Action Chop();  // Overhead and down, with whatever the arm holds.
[[nodiscard]] Action Swipe();  // The same with an empty arm, drawn raised.
[[nodiscard]] Action Punch();
[[nodiscard]] Action Kick();
[[nodiscard]] Action Pounce();  // Rears, and comes down ahead on its forelegs.
[[nodiscard]] Action Butt();    // Gathers itself, and springs head first.

// Deaths:
[[nodiscard]] Action Topple();  // Reels, buckles and goes over backwards.
[[nodiscard]] Action Flip();    // Ends on its back with its legs curled.
[[nodiscard]] Action Collapse(
    const Gesture& slump);    // Goes down where it stands.
[[nodiscard]] Action Curl();  // From above, where there is nowhere to fall.

}  // namespace gambol::actions
