#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "world/creature.h"

namespace gambol {

enum class Deed : std::uint8_t {
  kSays,
  kAnswers,
  kGreets,
  kPoses,
  kUnlocks,  // This and the next three are in the order of LandmarkKind.
  kWaters,
  kFolds,
  kPasses,
  kShuts,
  kLifts,
  kDrops,
  kCrosses,
  kFinishes,
  kGivesUp,
};
constexpr std::array<std::string_view, 14> kDeedNames{
    "says",   "answers", "greets", "poses", "unlocks", "waters",   "folds",
    "passes", "shuts",   "lifts",  "drops", "crosses", "finishes", "gives-up"};

struct Happening {
  std::int64_t tick = 0;
  Deed deed = Deed::kSays;
  int who = kNobody;   // Nobody shuts a door.
  int whom = kNobody;  // For an answer, whose voice it is in.
  int detail = 0;      // The speech, attitude, landmark or country.
  float x = 0;
};

// Something said. It rises, slows, and stays as part of the sky.
struct Utterance {
  Speech speech = Speech::kStatement;
  Tint colour;
  Vec2 from;
  float x = 0;            // Where it comes to rest,
  float altitude = 0;     // from 0 at the bottom of the sky to 1 at the top.
  std::uint32_t cut = 0;  // Seeds its shape.
  std::int64_t said_at = 0;
  float fading = 0;  // From 0 to 1, as it drifts out of the record.
};

}  // namespace gambol
