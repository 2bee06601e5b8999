#include "matte/underlay.h"

#include <algorithm>
#include <array>
#include <numeric>

#include "image/pieces.h"
#include "matte/key.h"

namespace gambol {
namespace {

// Alphas. Fainter than the first is a glow; from the second up is solid paint.
constexpr int kFaintest = 48;
constexpr int kSolidPaint = 235;
constexpr int kEvenAlpha = 24;  // Either way.
// Of the figure. A veil covers at least this much evenly; wings cover less.
constexpr double kVeiledShare = 0.6;

struct Veil {
  int alpha = 0;     // The median of what is see-through; 0 if nothing is.
  double share = 0;  // Of the figure that has about that alpha.
};

Veil MeasureVeil(const Picture& picture) {
  std::array<double, 256> counts{};
  ForEachInside(Shrunk(Silhouette(picture, kFaintest), 2),
                [&](cv::Point pixel) { ++counts[picture(pixel)[kAlpha]]; });
  const auto between = [&](int low, int high) {
    return std::accumulate(&counts[low], &counts[std::min(high, 255)] + 1, 0.0);
  };
  const double veiled = between(0, kSolidPaint - 1);
  if (veiled == 0) return {};
  int median = kFaintest;
  while (between(0, median) < veiled / 2) ++median;
  return {median, between(median - kEvenAlpha,
                          std::min(median + kEvenAlpha, kSolidPaint - 1)) /
                      between(0, 255)};
}

}  // namespace

Frame LaidOverPaper(const Frame& still, const Underlay& underlay) {
  if (underlay.use == Underlay::Use::kNever || !HasOwnAlpha(still)) {
    return still;
  }
  const Picture picture = still.Pixels();
  const Veil veil = MeasureVeil(picture);
  if (veil.alpha == 0 ||
      (underlay.use == Underlay::Use::kIfVeiled && veil.share < kVeiledShare)) {
    return still;
  }
  const int least_solid = veil.alpha - kEvenAlpha / 2;
  const Mask inside = Shrunk(Silhouette(picture, kFaintest), 2);
  Picture laid = picture.clone();
  ForEachInside(Silhouette(picture, 1), [&](cv::Point at) {
    cv::Vec4b& pixel = laid(at);
    // At the edge, less alpha means less of the pixel and not thinner paint.
    const bool is_edge = inside(at) == 0 && pixel[kAlpha] < least_solid;
    const int cover = is_edge ? veil.alpha : pixel[kAlpha];
    for (int channel = 0; channel < kAlpha; ++channel) {
      pixel[channel] = (pixel[channel] * cover +
                        underlay.colour[channel] * (255 - cover) + 127) /
                       255;
    }
    pixel[kAlpha] = is_edge ? 255 * pixel[kAlpha] / least_solid : 255;
  });
  return Frame(laid);
}

}  // namespace gambol
