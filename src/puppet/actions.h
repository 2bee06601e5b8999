#pragma once

#include "puppet/action.h"

namespace gambol::actions {

// The built-in actions, as key poses.

[[nodiscard]] Action Jump();

// Attacks:
[[nodiscard]] Action Chop();  // Overhead and down, with whatever the arm holds.
[[nodiscard]] Action Punch();
[[nodiscard]] Action Lunge();  // Rears back, then throws the head forward.

// Deaths:
[[nodiscard]] Action Topple();  // Reels, buckles and goes over backwards.
[[nodiscard]] Action Flip();    // Ends on its back with its legs curled.
[[nodiscard]] Action Collapse(float squash);  // Goes down where it stands.
[[nodiscard]] Action Curl();  // From above, where there is nowhere to fall.

}  // namespace gambol::actions
