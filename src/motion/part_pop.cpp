#include "motion/part_pop.h"

#include <algorithm>

#include "motion/distance.h"

namespace gambol {
namespace {

constexpr double kWindowSide = 0.125;  // Body heights: about a face.
constexpr int kLeastWindowSide = 8;    // Pixels.
// Distances within a window. The first is a dark line across it, and the second
// is a codec's noise.
constexpr double kSeenChange = 0.03;
constexpr double kNoiseChange = 0.002;
// A limb that is at its fastest at the wrap stays under this.
constexpr double kLeastPopRatio = 3;

// None as soon as any step there is nearly as large as the wrap.
std::optional<double> PopRatioIn(std::span<const Premultiplied> frames,
                                 cv::Rect box) {
  const auto change = [&](std::size_t from, std::size_t to) {
    return Distance({frames[from].pixels(box)}, {frames[to].pixels(box)});
  };
  const double wrap = change(frames.size() - 1, 0);
  if (wrap < kSeenChange) return std::nullopt;
  double largest = kNoiseChange;
  for (std::size_t i = 1; i < frames.size(); ++i) {
    largest = std::max(largest, change(i - 1, i));
    if (kLeastPopRatio * largest > wrap) return std::nullopt;
  }
  return wrap / largest;
}

}  // namespace

std::optional<PartPop> FindPartPop(std::span<const Premultiplied> frames,
                                   double body_height) {
  const cv::Size size = frames.front().pixels.size();
  const int side =
      std::min({std::max(cvRound(kWindowSide * body_height), kLeastWindowSide),
                size.width, size.height});
  const int stride = (side + 1) / 2;
  std::optional<PartPop> plainest;
  for (int y = 0; y < size.height - side + stride; y += stride) {
    for (int x = 0; x < size.width - side + stride; x += stride) {
      const cv::Rect box(std::min(x, size.width - side),
                         std::min(y, size.height - side), side, side);
      const std::optional<double> ratio = PopRatioIn(frames, box);
      if (ratio && (!plainest || *ratio > plainest->ratio)) {
        plainest = {box, *ratio};
      }
    }
  }
  return plainest;
}

}  // namespace gambol
