#pragma once

#include <span>

#include "motion/sway_settings.h"

// How much of a region's offset each pixel takes.

namespace gambol {

struct WeightPatch {
  cv::Rect box;  // In the reference frame, past which it may reach.
  cv::Mat1f weights;
  double narrowest = 0;  // Pixels over which it falls from 1 to 0.
  double margin = 0;     // Pixels, as is the band; both are 0 without one.
  double band = 0;
};

// `reach` is the longest move, in pixels, from which a band takes its size.
[[nodiscard]] WeightPatch WeighRegion(const SwayRegion& region,
                                      const SwayBand& band, double reach);

[[nodiscard]] Mask EllipseMask(const SwayRegion& region, cv::Size size);

// The rim that lets these `moves` die away without folding, times `scale`, and
// wide enough that they change sideways by at most `shear`.
[[nodiscard]] cv::Size2d RimFor(std::span<const cv::Point2d> moves,
                                double scale, std::optional<double> shear = {});

// A drawn mask, moved to the crease if so set, and worn in.
[[nodiscard]] Mask PreparedMask(const Mask& mask, const Picture& frame,
                                const SwayLayer& layer);

struct LayerWeights {
  cv::Mat1f weights;
  Mask travelling;  // For MoveField::layer.
};

// All three pictures are of one box round the part. `held` is left out of it.
[[nodiscard]] LayerWeights WeighLayer(const Picture& frame, const Mask& part,
                                      const Mask& held, const SwayLayer& layer,
                                      cv::Size2d rim);

}  // namespace gambol
