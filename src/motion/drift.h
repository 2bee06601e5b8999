#pragma once

#include <array>
#include <vector>

#include "motion/steady.h"

namespace gambol {

// What is held in place over a cut.
enum class Anchor {
  kNone,
  kFeet,        // The mass, sideways, by a line through all the cut's frames.
  kBody,        // The upper body, sideways.
  kMotion,      // Given boxes, both ways.
  kMotionAuto,  // The head and the torso, both ways.
};
constexpr std::array kAnchorNames = {"none", "feet", "body", "motion",
                                     "motion-auto"};

// How the figure moves and grows over the length of a cut, in the footage's
// pixels. It is undone by one even ramp: fitting each frame would shiver.
struct Drift {
  cv::Point2d pivot;  // The feet in the cut's first frame.
  cv::Point2d shift;
  double growth = 1;

  // For a frame that share of the way through the cut, and `zoom` times the
  // footage's size.
  [[nodiscard]] Reframing Undo(double share, double zoom) const;
};

struct DriftOptions {
  Anchor anchor = Anchor::kNone;
  std::vector<cv::Rect2d> regions;  // For kMotion: the head, then the torso.
  bool hold_size = false;
  // Whether frames a cut's length apart show one pose. If not, its ends do.
  bool repeats = true;
};

[[nodiscard]] Drift MeasureDrift(const Footage& footage, cv::Range cut,
                                 const DriftOptions& options);

}  // namespace gambol
