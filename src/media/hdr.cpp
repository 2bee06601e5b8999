#include "media/hdr.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace gambol {
namespace {

// Nits, by BT.2408: diffuse white, and the screen that HLG is graded for.
constexpr double kWhiteNits = 203;
constexpr double kHlgPeakNits = 1000;
constexpr float kHlgGamma = 1.2F;
constexpr float kKnee = 0.8F;  // Of white. Darker colours are left as they are.
constexpr int kLightSteps = 4095;

// BT.2100's formulas. The first gives a share of the peak, the second nits.
double HlgLight(double signal) {
  if (signal <= 0.5) return signal * signal / 3;
  return (std::exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12;
}

double PerceptualNits(double signal) {
  const double root = std::pow(signal, 1 / 78.84375);
  return 10'000 * std::pow(std::max(root - 0.8359375, 0.0) /
                               (18.8515625 - 18.6875 * root),
                           1 / 0.1593017578125);
}

std::array<std::uint8_t, kLightSteps + 1> SrgbLevels() {
  std::array<std::uint8_t, kLightSteps + 1> levels{};
  for (int step = 0; step <= kLightSteps; ++step) {
    const double light = 1.0 * step / kLightSteps;
    levels[step] = cvRound(
        255 * (light < 0.0031308 ? 12.92 * light
                                 : 1.055 * std::pow(light, 1 / 2.4) - 0.055));
  }
  return levels;
}

}  // namespace

void ToneMap(Picture& picture, HdrCurve curve) {
  static const auto levels = SrgbLevels();
  const cv::Vec3f luminance(0.2627F, 0.6780F, 0.0593F);
  const cv::Matx33f to_srgb(1.6605F, -0.5876F, -0.0728F,  //
                            -0.1246F, 1.1329F, -0.0083F,  //
                            -0.0182F, -0.1006F, 1.1187F);
  const bool hybrid = curve == HdrCurve::kHybridLogGamma;
  std::array<float, 256> lights{};
  for (int level = 0; level < 256; ++level) {
    lights[level] = hybrid ? HlgLight(level / 255.0)
                           : PerceptualNits(level / 255.0) / kWhiteNits;
  }
  for (cv::Vec4b& pixel : picture) {
    cv::Vec3f light(lights[pixel[0]], lights[pixel[1]], lights[pixel[2]]);
    if (hybrid) {
      light *= kHlgPeakNits / kWhiteNits *
               std::pow(light.dot(luminance), kHlgGamma - 1);
    }
    light = to_srgb * light;
    // All three together, which keeps the hue.
    const float most = std::max({light[0], light[1], light[2]});
    if (most > kKnee) {
      light *=
          (1 - (1 - kKnee) * std::exp((kKnee - most) / (1 - kKnee))) / most;
    }
    for (int c = 0; c < 3; ++c) {
      pixel[c] =
          levels[std::clamp(cvRound(light[c] * kLightSteps), 0, kLightSteps)];
    }
  }
}

}  // namespace gambol
