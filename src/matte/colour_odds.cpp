#include "matte/colour_odds.h"

#include "image/pieces.h"

namespace gambol {
namespace {

// Chroma spans half the range of luma in real pictures, so its bins are finer.
constexpr int kLumaStep = 8;  // Levels a bin.
constexpr int kChromaStep = 4;
constexpr int kChromaBins = 256 / kChromaStep;
constexpr int kPlaneBins = kChromaBins * kChromaBins;
constexpr int kBins = 256 / kLumaStep * kPlaneBins;

int BinAt(const Planes& planes, int y, int x) {
  return planes[0](y, x) / kLumaStep * kPlaneBins +
         planes[1](y, x) / kChromaStep * kChromaBins +
         planes[2](y, x) / kChromaStep;
}

}  // namespace

cv::Mat1f ColourFrequency(const Planes& planes, const Mask& samples) {
  // Padded, so that every bin has neighbours on each axis.
  cv::Mat1f padded = cv::Mat1f::zeros(1, kBins + 2 * kPlaneBins);
  cv::Mat1f counts = padded.colRange(kPlaneBins, kPlaneBins + kBins);
  const float weight = 1.F / std::max(1, cv::countNonZero(samples));
  for (const PixelRun& run : FindRuns(samples)) {
    for (int x = run.begin; x < run.end; ++x) {
      counts(BinAt(planes, run.y, x)) += weight;
    }
  }
  for (const int stride : {1, kChromaBins, kPlaneBins}) {
    const auto shifted = [&](int by) {
      return padded.colRange(kPlaneBins + by, kPlaneBins + by + kBins);
    };
    const cv::Mat1f sides = shifted(-stride) + shifted(stride);
    cv::addWeighted(counts, 0.6, sides, 0.2, 0, counts);
  }
  cv::Mat1f frequency(planes[0].size());
  for (int y = 0; y < frequency.rows; ++y) {
    for (int x = 0; x < frequency.cols; ++x) {
      frequency(y, x) = counts[0][BinAt(planes, y, x)];
    }
  }
  return frequency;
}

}  // namespace gambol
