#pragma once

#include <array>
#include <string_view>

#include "puppet/gesture.h"

namespace gambol {

// What the verb `pose` asks of a body, in terms that fit any.
enum class Bearing : std::uint8_t {
  kNone,
  kReach,
  kPoint,
  kPour,     // Water falls from what it holds.
  kMeasure,  // A ruled line runs out from it.
  kOffer,
  kBow,
  kPeer,
  kBask,
  kArgue,
  kSing,
  kWave,
  kFold,
};
constexpr std::array<std::string_view, 13> kBearingNames{
    "stand", "reach", "point", "pour", "measure", "offer", "bow",
    "peer",  "bask",  "argue", "sing", "wave",    "fold"};

[[nodiscard]] Gesture GestureOf(Bearing bearing, float seconds) noexcept;

}  // namespace gambol
