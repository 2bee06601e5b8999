#pragma once

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "image/picture.h"
#include "rig/finish.h"

namespace gambol {

// The square of the distance between two colours, in levels.
[[nodiscard]] inline int SquaredGap(cv::Vec3i a, cv::Vec3i b) {
  return (a - b).dot(a - b);
}

[[nodiscard]] inline cv::Vec3b RgbOf(cv::Vec4b pixel) {
  return {pixel[0], pixel[1], pixel[2]};
}

// Where a colour lies on the way from one paint to another.
struct Mixture {
  float share = 0;  // Of the second, from 0 to 1.
  float miss = 0;   // Levels by which no mixture of the two explains it.
};

[[nodiscard]] inline Mixture Unmixed(cv::Vec3f colour, cv::Vec3f first,
                                     cv::Vec3f second) {
  const cv::Vec3f way = second - first;
  const cv::Vec3f seen = colour - first;
  const float share =
      std::clamp(seen.dot(way) / std::max(way.dot(way), 1.0F), 0.0F, 1.0F);
  const cv::Vec3f off = seen - way * share;
  return {share, std::sqrt(off.dot(off))};
}

// A figure with the grain of its paint evened out, and its edges kept.
struct EvenPaint {
  Picture picture;  // Colour runs on a little under its clear pixels.
  float grain = 0;  // Levels by which a pixel usually strays from its paint.
};

[[nodiscard]] EvenPaint WithoutGrain(const Picture& figure);

// The flat colours that the figures are painted in, commonest first, each with
// a plain name of its own such as "dark-blue".
[[nodiscard]] std::vector<Material> MeasurePalette(
    std::span<const EvenPaint> figures);

// The index of the material nearest a colour. The palette must not be empty.
[[nodiscard]] int NearestMaterial(std::span<const Material> palette,
                                  cv::Vec3b colour);

}  // namespace gambol
