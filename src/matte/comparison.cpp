#include "matte/comparison.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "image/pieces.h"

namespace gambol {
namespace {

// Levels. What rounding, and then compression, do to a bare backdrop.
constexpr int kCleanTolerance = 2;
constexpr int kCompressedTolerance = 3;
// The further a key is from grey, the less of any figure lies near it.
constexpr float kTolerancePerChroma = 0.12F;
// Noise reaches about this many times its upper quartile.
constexpr double kNoiseReach = 3;

int NoiseQuartile(const cv::Mat1b& distance, cv::Rect box, int shift,
                  const Mask& bare) {
  const int stride = 1 + static_cast<int>(std::sqrt(box.area())) / 40;
  std::vector<int> samples;
  for (int y = 0; y < box.height; y += stride) {
    for (int x = 0; x < box.width; x += stride) {
      if (bare(std::min((box.y + y) >> shift, bare.rows - 1),
               std::min((box.x + x) >> shift, bare.cols - 1))) {
        samples.push_back(distance(y, x));
      }
    }
  }
  if (samples.empty()) return 0;
  const auto quartile = samples.begin() + std::ssize(samples) * 3 / 4;
  std::ranges::nth_element(samples, quartile);
  return *quartile;
}

}  // namespace

double Comparison::Contrast(const Mask& figure) const {
  // Several times faster than a masked mean.
  return cv::sum(distance & figure)[0] / std::max(1, cv::countNonZero(figure));
}

Comparison Comparison::Within(cv::Rect box) const {
  Comparison part = *this;
  for (int c = 0; c < 3; ++c) {
    part.pixels[c] = pixels[c](box);
    part.plate[c] = plate[c](box);
  }
  part.distance = distance(box);
  return part;
}

Planes PlateBehind(const Planes& planes, const Mask& figure) {
  const Mask bare = ~Grown(figure, 1);
  const auto sum_nearby = [](const cv::Mat& values) {
    constexpr int kWindow = 2 * kPlateReach + 1;
    cv::Mat sums;
    cv::boxFilter(values, sums, CV_16U, {kWindow, kWindow}, {-1, -1}, false);
    return sums;
  };
  const cv::Mat count = sum_nearby(bare);
  Planes plate;
  for (int c = 0; c < 3; ++c) {
    cv::divide(sum_nearby(planes[c] & bare), count, plate[c], 255, CV_8U);
    planes[c].copyTo(plate[c], bare);
  }
  return plate;
}

Comparison Compare(const Planes& pixels, cv::Rect box, int level,
                   const Backdrop& backdrop, const Frame& frame) {
  Comparison seen{.pixels = pixels,
                  .plate = backdrop.Plate(box, level),
                  .tone = backdrop.tone,
                  .is_page = backdrop.is_page,
                  .matrix = frame.matrix(),
                  .compressed = frame.coarse_chroma(),
                  .coarse_chroma = frame.coarse_chroma() && level == 0};
  seen.distance = Distance(pixels, seen.plate);
  const int noise = NoiseQuartile(seen.distance, box, backdrop.halvings - level,
                                  backdrop.bare);
  const int least =
      frame.coarse_chroma() ? kCompressedTolerance : kCleanTolerance;
  seen.tolerance = cvRound(std::max<double>(
      least + kTolerancePerChroma * backdrop.chroma, 1 + kNoiseReach * noise));
  return seen;
}

}  // namespace gambol
