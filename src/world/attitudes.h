#pragma once

#include <array>
#include <string_view>

#include "puppet/gesture.h"

namespace gambol {

// What the verb `pose` asks of a body, in terms that fit any.
enum class Attitude : std::uint8_t {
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
constexpr std::array<std::string_view, 13> kAttitudeNames{
    "stand", "reach", "point", "pour", "measure", "offer", "bow",
    "peer",  "bask",  "argue", "sing", "wave",    "fold"};

[[nodiscard]] Gesture GestureOf(Attitude attitude, float seconds) noexcept;

}  // namespace gambol
