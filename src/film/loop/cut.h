#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/json.h"
#include "film/states.h"
#include "motion/drift.h"

namespace gambol {

// Seconds. No search looks for a longer loop: a strip could not hold it at a
// watchable rate.
constexpr double kLongestLoop = 6;

// Seconds. A strip of anything longer stutters, so no fallback takes it.
constexpr double kLongestPlay = 8;

// Of the figure's mass: a mismatch that may be only a redrawing, which the
// wrap blend can take back.
constexpr double kRedrawShare = 0.03;

// Mean steps: the largest step that a walk or run may take. A `seam_max` past
// this lifts that gate, and the one on an odd number of steps.
constexpr double kMostGaitStep = 2.5;

struct CutOptions {
  StateTraits traits;
  std::optional<int> start;  // With `length`, the frames of a fixed cut.
  std::optional<int> length;
  std::optional<int> min_length;  // Frames; they bind every search.
  std::optional<int> max_length;
  std::optional<int> steps;  // In the repeat found, if a person has counted.

  Anchor anchor = Anchor::kNone;
  std::vector<cv::Rect2d> anchor_regions;  // In the clip's pixels.
  bool hold_size = true;
  bool wrap_blend = true;
  bool refuse_turn = false;

  double seam_max = 2;  // In mean steps; 2 looks like a skipped frame.
  std::optional<double> seam_pop_max = 10;
  std::optional<double> jolt_max;
  std::optional<double> head_step_max;  // Per cent of the body's height.
};

// The frames of a clip that make an animation.
struct Cut {
  Cycle kind = Cycle::kFixed;
  cv::Range frames;
  Json record = Json::object();  // How they were found, for the report.
  std::vector<std::string> warnings;
  bool there_and_back = false;  // The frames play forwards, then backwards.

  // The clip's frame that is played at `index`.
  [[nodiscard]] int FrameAt(int index) const {
    return frames.start + std::min(index, 2 * frames.size() - 2 - index);
  }
  [[nodiscard]] bool loops() const {
    return kind == Cycle::kPeriodic || kind == Cycle::kFixed ||
           kind == Cycle::kPinned;
  }
  [[nodiscard]] bool plays_through() const { return PlaysThrough(kind); }
};

// Whether a loop of this state may have its wrap blended.
[[nodiscard]] inline bool MayBlend(const CutOptions& options) {
  return options.wrap_blend && options.anchor == Anchor::kNone &&
         !options.traits.is_gait();
}

}  // namespace gambol
