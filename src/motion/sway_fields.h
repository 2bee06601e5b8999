#pragma once

#include "motion/sway_account.h"
#include "motion/sway_record.h"

namespace gambol {

// Where a sway takes each pixel of each frame, once its regions and masks have
// been followed and its gains settled.
class SwayFields {
 public:
  SwayFields(const SwayScene& scene, const SwaySettings& settings,
             const SwayWork& work, const Swayed& swayed)
      : scene_(scene), settings_(settings), work_(work), swayed_(swayed) {}

  [[nodiscard]] MoveField FieldAt(int frame) const;

  // That frame's `field`, with what it was to move and what to leave.
  [[nodiscard]] ShapedMove Shaped(int frame, const MoveField& field) const;

 private:
  [[nodiscard]] Mask PartIn(int frame) const;
  [[nodiscard]] Mask HeldIn(int frame, cv::Rect box) const;
  [[nodiscard]] cv::Mat1f GainsIn(int frame, cv::Rect box) const;
  [[nodiscard]] MoveField LayerFieldAt(int frame) const;

  const SwayScene& scene_;
  const SwaySettings& settings_;
  const SwayWork& work_;
  const Swayed& swayed_;
};

}  // namespace gambol
