#pragma once

#include "puppet/action.h"

namespace gambol::actions {

// The built-in actions, as key poses.

[[nodiscard]] Action Jump();
[[nodiscard]] Action Bound();  // The same on four legs.

// Attacks:
// Up, by `back` degrees past upright, and down, with whatever the arm holds.
[[nodiscard]] Action Chop(float back);
[[nodiscard]] Action Swipe();  // The same with an empty arm, drawn raised.
// Over the head from behind, until the upper arm is at `reach` on its dial.
[[nodiscard]] Action Cleave(float reach);
[[nodiscard]] Action Shove();  // With a shield, or anything as broad.
[[nodiscard]] Action Heave();  // The whole body, behind a prop held fast.
[[nodiscard]] Action Punch();
// Straight out, from `back` degrees behind where the arm would hang.
[[nodiscard]] Action Jab(float back);
[[nodiscard]] Action Kick();
[[nodiscard]] Action Pounce();  // Coils, and leaps with its forelegs out.
[[nodiscard]] Action Charge();  // Head down, and a toss of it.
// Up on its hind legs, and down. `back` is from hip to shoulder, in heights.
[[nodiscard]] Action Rear(float back);
[[nodiscard]] Action Bite();
[[nodiscard]] Action Lash();  // A snake rears back, and strikes.
[[nodiscard]] Action
Dart();  // Seen from above, where a lean would be a swerve.
[[nodiscard]] Action Butt();  // Gathers itself, and springs head first.

// Deaths:
[[nodiscard]] Action Topple();  // Reels, buckles and goes over backwards.
[[nodiscard]] Action Pitch();   // Rears, and goes down on its chin.
[[nodiscard]] Action Flip();    // Ends on its back with its legs curled.
[[nodiscard]] Action Collapse(
    const Gesture& slump);    // Goes down where it stands.
[[nodiscard]] Action Curl();  // From above, where there is nowhere to fall.

}  // namespace gambol::actions
