#include "motion/cubic_mix.h"

#include <algorithm>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "motion/cubic_mix.cpp"
#include <hwy/foreach_target.h>  // Before highway.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gambol::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;
namespace {

constexpr int kPhases = 16;  // Places from one pixel to the next.
constexpr int kSoftest = 4;
constexpr int kWhole = 64;  // What four weights add up to.

// The weights of four pixels, each given for all the channels.
using Taps = std::array<std::int16_t, 16>;
using Kernel = std::array<Taps, kPhases>;

using Levels = hn::FixedTag<std::int16_t, 8>;  // Of two pixels.
using Sums = hn::FixedTag<std::int32_t, 4>;

double Cubic(double distance, double softness) {
  const double x = std::abs(distance);
  const double sharp =
      x < 1 ? (1.5 * x - 2.5) * x * x + 1 : (1 - x) * (2 - x) * (2 - x) / 2;
  const double soft =
      x < 1 ? (x / 2 - 1) * x * x + 2.0 / 3 : std::pow(2 - x, 3) / 6;
  return std::lerp(sharp, soft, softness);
}

Kernel MakeKernel(double softness) {
  Kernel kernel{};
  for (int phase = 0; phase < kPhases; ++phase) {
    // Rounding the running sum keeps the whole exact.
    double sum = 0;
    for (int tap = 0; tap < 4; ++tap) {
      const int before = cvRound(sum);
      sum += kWhole * Cubic(tap - 1 - 1.0 * phase / kPhases, softness);
      std::fill_n(kernel[phase].data() + 4 * tap, 4, cvRound(sum) - before);
    }
  }
  return kernel;
}

// A level of 1 comes out as kWhole squared.
HWY_INLINE auto Sample(const cv::Mat4b& pixels, cv::Point2f at,
                       const Kernel& kernel) {
  const Levels d;
  const hn::Rebind<std::uint8_t, Levels> bytes;
  const auto place = [](float pixel, int count) -> unsigned {
    return std::clamp(cvRound(pixel * kPhases), kPhases,
                      (count - 2) * kPhases - 1);
  };
  const unsigned x = place(at.x, pixels.cols);
  const unsigned y = place(at.y, pixels.rows);
  const std::uint8_t* row = pixels(y / kPhases - 1, x / kPhases - 1).val;
  auto left = hn::Zero(d);
  auto right = hn::Zero(d);
  for (int tap = 0; tap < 4; ++tap, row += pixels.step[0]) {
    const auto weight = hn::Set(d, kernel[y % kPhases][4 * tap]);
    left =
        hn::Add(left, hn::Mul(weight, hn::PromoteTo(d, hn::LoadU(bytes, row))));
    right = hn::Add(
        right, hn::Mul(weight, hn::PromoteTo(d, hn::LoadU(bytes, row + 8))));
  }
  const Sums wide;
  const std::int16_t* across = kernel[x % kPhases].data();
  const auto near = hn::LoadU(d, across);
  const auto far = hn::LoadU(d, across + 8);
  auto odd = hn::Zero(wide);
  auto sum = hn::ReorderWidenMulAccumulate(
      wide, hn::InterleaveLower(d, left, right),
      hn::InterleaveLower(d, near, far), hn::Zero(wide), odd);
  sum = hn::ReorderWidenMulAccumulate(wide, hn::InterleaveUpper(d, left, right),
                                      hn::InterleaveUpper(d, near, far), sum,
                                      odd);
  return hn::RearrangeToOddPlusEven(sum, odd);
}

}  // namespace

void PaintCells(const cv::Mat4b& first, const cv::Mat4b& second,
                const cv::Mat1b& shares, std::span<const MixCell> cells,
                int side, cv::Mat4b& mixed) {
  std::array<Kernel, kSoftest + 1> kernels;
  for (int i = 0; i <= kSoftest; ++i) {
    kernels[i] = MakeKernel(1.0 * i / kSoftest);
  }
  const hn::Rebind<float, Sums> d;
  const hn::Rebind<std::uint8_t, Sums> bytes;
  constexpr float kUnit = 1.0F / (255 * kWhole * kWhole);
  for (const MixCell& cell : cells) {
    const Kernel& kernel = kernels[cvRound(kSoftest * cell.softness)];
    for (int y = 0; y < side; ++y) {
      for (int x = 0; x < side; ++x) {
        const cv::Point at = cell.corner + cv::Point(x, y);
        const auto part = [&](const cv::Mat4b& pixels,
                              const MixCell::Source& source,
                              int share) HWY_ATTR {
          const cv::Point2f place =
              source.first + x * source.across + y * source.down;
          return hn::Mul(hn::ConvertTo(d, Sample(pixels, place, kernel)),
                         hn::Set(d, kUnit * share));
        };
        const auto levels = hn::NearestInt(
            hn::Add(part(first, cell.sources[0], 255 - shares(at)),
                    part(second, cell.sources[1], shares(at))));
        // A cubic may overshoot, and no colour is more than its alpha.
        hn::StoreU(
            hn::DemoteTo(bytes, hn::Min(levels, hn::Broadcast<kAlpha>(levels))),
            bytes, mixed(at).val);
      }
    }
  }
}

}  // namespace gambol::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gambol {
HWY_EXPORT(PaintCells);

void MixCells(const Premultiplied& first, const Premultiplied& second,
              const cv::Mat1b& shares, std::span<const MixCell> cells, int side,
              Premultiplied& mixed) {
  HWY_DYNAMIC_DISPATCH(PaintCells)(first.pixels, second.pixels, shares, cells,
                                   side, mixed.pixels);
}

}  // namespace gambol
#endif
