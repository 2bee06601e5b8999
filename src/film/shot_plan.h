#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "film/states.h"
#include "motion/direction.h"

namespace gambol {

enum class PlayMode : std::uint8_t { kLoop, kOnceReturn, kOnceHold, kLifetime };
constexpr std::array kPlayModeNames = {"loop", "once-return", "once-hold",
                                       "lifetime"};

// The picture on which a clip is made to end.
enum class LastFrame : std::uint8_t { kNone, kFirst, kGiven, kBlack };

// Whether whatever films the clip can end it on a given picture.
enum class Pinning : std::uint8_t {
  kPossible,
  kImpossible,  // Refuse a move that needs it.
  kWaived,      // Film such a move anyway, and search for its loop.
};

struct ShotRequest {
  std::string state;
  Direction direction;
  std::optional<PlayMode> play;  // The state's own, if unset.
  std::optional<int> seconds;
  bool has_end_frame = false;
  Pinning pinning = Pinning::kPossible;
};

// How one move is filmed and cut.
struct ShotPlan {
  std::string state;
  std::string move;  // "walk", for the state "Walk_left2".
  Direction direction;
  PlayMode play = PlayMode::kLoop;
  bool preset = true;  // The move's own words suit this way of playing.
  LastFrame last_frame = LastFrame::kNone;
  bool pin_waived = false;
  int seconds = 0;
  Cycle cycle = Cycle::kAuto;

  [[nodiscard]] bool is_gait() const { return TraitsOf(state).is_gait(); }
  // From a standing still, a model seldom walks straight at or from the camera.
  [[nodiscard]] bool starts_mid_step() const {
    return move == "walk" && direction.end_on();
  }
};

// Throws Error if the state cannot play that way.
[[nodiscard]] ShotPlan PlanShot(const ShotRequest& request);

}  // namespace gambol
