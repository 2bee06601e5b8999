#include "image/extend_edges.h"

#include <algorithm>

#include "image/pieces.h"

namespace gambol {
namespace {

// The mean of the coloured pixels round `at`, the more opaque counting more.
cv::Vec4b ColourBeside(const Picture& picture, const Mask& coloured,
                       cv::Point at) {
  cv::Vec4i sum;
  int total = 0;
  for (int y = std::max(at.y - 1, 0); y <= std::min(at.y + 1, picture.rows - 1);
       ++y) {
    for (int x = std::max(at.x - 1, 0);
         x <= std::min(at.x + 1, picture.cols - 1); ++x) {
      if (coloured(y, x) == 0) continue;
      const int weight = picture(y, x)[kAlpha] + 1;
      sum += cv::Vec4i(picture(y, x)) * weight;
      total += weight;
    }
  }
  const auto mean = [&](int channel) {
    return static_cast<std::uint8_t>(sum[channel] / total);
  };
  return {mean(0), mean(1), mean(2), 0};
}

}  // namespace

void ExtendEdgeColour(Picture& picture, int reach) {
  Mask coloured = Silhouette(picture, 1);
  for (int ring = 0; ring < reach; ++ring) {
    const Mask grown = Grown(coloured, 1);
    ForEachInside(Mask(grown ^ coloured), [&](cv::Point at) {
      picture(at) = ColourBeside(picture, coloured, at);
    });
    coloured = grown;
  }
}

}  // namespace gambol
