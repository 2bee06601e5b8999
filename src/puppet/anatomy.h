#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace gambol {

// The words that cut files and baked puppets share. Each enum is followed by
// its names in files, in the same order.

enum class Facing : std::uint8_t { kLeft, kRight, kNone };
constexpr std::array<std::string_view, 3> kFacingNames{"left", "right", "none"};

enum class View : std::uint8_t { kSide, kThreeQuarter, kFront, kBack, kTop };
constexpr std::array<std::string_view, 5> kViewNames{"side", "three-quarter",
                                                     "front", "back", "top"};

constexpr bool SeenEndOn(View view) {
  return view == View::kFront || view == View::kBack;
}

// What a chain of joints is, which says what its joints mean:
enum class LimbKind : std::uint8_t {
  kBody,   // Pelvis to chest, or a legless body's tail end to its head end.
  kHead,   // Base of the neck, any bends in it, base of the skull, crown.
  kLeg,    // Hip, knee, ankle, toe; or hip, knee, tip if there is no foot.
  kArm,    // Shoulder, elbow, hand.
  kTail,   // Root to tip, like the next two.
  kWing,   // Also a fin.
  kLoose,  // An ear, antenna, trunk, plait or cape: it trails on a spring.
  kProp,   // Grip, far end. Rigid, and rides its parent.
};
constexpr std::array<std::string_view, 8> kLimbKindNames{
    "body", "head", "leg", "arm", "tail", "wing", "loose", "prop"};

constexpr bool IsBody(LimbKind kind) { return kind == LimbKind::kBody; }

constexpr bool IsTrunk(LimbKind kind) {
  return kind == LimbKind::kBody || kind == LimbKind::kHead;
}

constexpr bool Swings(LimbKind kind) {
  return kind == LimbKind::kLeg || kind == LimbKind::kArm;
}

// Whether it only follows what it hangs from.
constexpr bool Trails(LimbKind kind) {
  return kind == LimbKind::kTail || kind == LimbKind::kWing ||
         kind == LimbKind::kLoose;
}

// The side of the body. Seen from the front, back or top, where neither is
// nearer, `near` is the picture's left (or its bottom, from above).
enum class Side : std::uint8_t { kNear, kFar };
constexpr std::array<std::string_view, 2> kLimbSideNames{"near", "far"};

}  // namespace gambol
