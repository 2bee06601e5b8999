#pragma once

#include "puppet/action.h"

namespace gambol::actions {

// The further built-in actions that games need, as key poses.

// A jump whose arc the game owns. Each begins near where the one before ends.
[[nodiscard]] Action JumpStart();
[[nodiscard]] Action JumpRise();
[[nodiscard]] Action JumpFall();
[[nodiscard]] Action Land();

[[nodiscard]] Action Hurt();
[[nodiscard]] Action Crouch(float depth);  // In leg lengths.

// Climbs:
[[nodiscard]] Action Ladder();  // Hand over hand.
// On all legs, with the body turned by `spin` degrees to lie against a wall.
[[nodiscard]] Action Scramble(float spin);
[[nodiscard]] Action Inch(float spin);  // With no legs.
// From standing to the first pose of a climb, and from that to standing.
[[nodiscard]] Action ClimbStart(const Action& climb);
[[nodiscard]] Action ClimbStop(const Action& climb);

// Shots:
[[nodiscard]] Action Aim();
[[nodiscard]] Action Spit();

// Greetings:
[[nodiscard]] Action WaveArm();
[[nodiscard]] Action WavePaw();
[[nodiscard]] Action Wiggle();

// These begin facing the other way, so a game mirrors the figure and then plays
// one.
[[nodiscard]] Action PaperTurn();
[[nodiscard]] Action Swivel();  // From above.

}  // namespace gambol::actions
