#pragma once

#include <optional>
#include <string>
#include <vector>

#include "motion/sway_settings.h"
#include "motion/warp.h"

namespace gambol {

// Offsets at a gain of 1, from something other than the body's motion.
struct SwayDrive {
  std::vector<cv::Point2d> offsets;  // For each frame.
  // Of the whole loop, where the frames are a stretch of it: all share a gain.
  std::vector<cv::Point2d> whole;
  Json record;
};

// The frames of a loop, all of one size.
struct SwayScene {
  std::vector<Picture> frames;
  Picture reference;  // On which regions and single masks were placed.
  double seconds = 0;
  PixelGrid grid;
  std::optional<SwayDrive> drive;
};

struct SwayedRegion {
  double gain = 0;
  std::vector<cv::Point> shifts;     // From its place on the reference.
  std::vector<cv::Point2d> offsets;  // Of its centre.
  std::vector<int> passing;          // Pixels held because they pass in front.
};

struct Swayed {
  std::vector<Picture> frames;
  std::vector<SwayedRegion> regions;
  double reach = 0;       // The longest move, in pixels.
  bool all_held = false;  // Every region would have folded, so none moves.
  Json record;
  std::vector<std::string> warnings;
};

// Moves each region as a damped mass that the body carries. Throws Error for a
// region off the figure, a mask of the wrong size or count, or a fold.
[[nodiscard]] Swayed Sway(const SwayScene& scene, const SwaySettings& settings);

// Throws Error, naming `flag`, unless there is one mask or one for each frame,
// of the frames' size and not blank.
void CheckMasks(const std::vector<Mask>& masks, std::span<const Picture> frames,
                std::string_view flag);

}  // namespace gambol
