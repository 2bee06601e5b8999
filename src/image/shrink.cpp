#include "image/shrink.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "image/shrink.cpp"
#include <hwy/foreach_target.h>  // Before highway.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gambol::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

void AddWeightedRow(const std::uint8_t* row, float weight, float* sums,
                    int count) {
  const hn::ScalableTag<float> d;
  const hn::RebindToSigned<decltype(d)> whole;
  const hn::Rebind<std::uint8_t, decltype(d)> bytes;
  const int lanes = hn::Lanes(d);
  int x = 0;
  for (; x + lanes <= count; x += lanes) {
    const auto values =
        hn::ConvertTo(d, hn::PromoteTo(whole, hn::LoadU(bytes, row + x)));
    hn::StoreU(hn::MulAdd(values, hn::Set(d, weight), hn::LoadU(d, sums + x)),
               d, sums + x);
  }
  for (; x < count; ++x) sums[x] += weight * row[x];
}

// `taps` may be a constant, so that the loop over them is unrolled.
template <class Taps>
HWY_INLINE void GatherTaps(const float* sums, std::span<const int> firsts,
                           const float* weight, Taps taps, std::uint8_t* out) {
  const hn::CappedTag<float, 4> d;
  const hn::Rebind<std::uint8_t, decltype(d)> bytes;
  for (const int first : firsts) {
    for (int channel = 0; channel < 4; channel += hn::Lanes(d)) {
      auto sum = hn::Zero(d);
      for (int tap = 0; tap < taps; ++tap) {
        sum = hn::MulAdd(hn::LoadU(d, sums + 4 * (first + tap) + channel),
                         hn::Set(d, weight[tap]), sum);
      }
      hn::StoreU(hn::DemoteTo(bytes, hn::NearestInt(sum)), bytes,
                 out + channel);
    }
    weight += taps;
    out += 4;
  }
}

void GatherRow(const float* sums, std::span<const int> firsts,
               const cv::Mat1f& weights, std::uint8_t* out) {
  if (weights.cols == 3) {
    GatherTaps(sums, firsts, weights[0], std::integral_constant<int, 3>(), out);
  } else if (weights.cols == 4) {
    GatherTaps(sums, firsts, weights[0], std::integral_constant<int, 4>(), out);
  } else {
    GatherTaps(sums, firsts, weights[0], weights.cols, out);
  }
}

}  // namespace gambol::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gambol {
HWY_EXPORT(AddWeightedRow);
HWY_EXPORT(GatherRow);

namespace {

// For each new pixel along one side: the first old one under it, and the share
// of it that this one and each after it cover.
struct Coverage {
  std::vector<int> firsts;
  cv::Mat1f weights;
};

Coverage CoverageOf(int before, int after) {
  const double ratio = 1.0 * before / after;
  const int taps = std::min(cvCeil(ratio) + 1, before);
  Coverage coverage{std::vector<int>(after), cv::Mat1f(after, taps)};
  for (int i = 0; i < after; ++i) {
    const int first = coverage.firsts[i] =
        std::min(cvFloor(i * ratio), before - taps);
    for (int tap = 0; tap < taps; ++tap) {
      const double shared = std::min((i + 1) * ratio, first + tap + 1.0) -
                            std::max<double>(i * ratio, first + tap);
      coverage.weights(i, tap) = std::max(shared, 0.0) / ratio;
    }
  }
  return coverage;
}

// Keys's cubic convolution, at a distance of up to two pixels.
double CubicAt(double distance) {
  constexpr double kSlope = -0.75;
  return distance <= 1
             ? ((kSlope + 2) * distance - (kSlope + 3)) * distance * distance +
                   1
             : kSlope * (((distance - 5) * distance + 8) * distance - 4);
}

Coverage CubicCoverageOf(int before, int after) {
  const int taps = std::min(4, before);
  Coverage coverage{std::vector<int>(after), cv::Mat1f::zeros(after, taps)};
  for (int i = 0; i < after; ++i) {
    const double place = (i + 0.5) * before / after - 0.5;
    const int nearest = cvFloor(place);
    const int first = coverage.firsts[i] =
        std::clamp(nearest - 1, 0, before - taps);
    for (int old = nearest - 1; old <= nearest + 2; ++old) {
      coverage.weights(i, std::clamp(old, 0, before - 1) - first) +=
          CubicAt(std::abs(place - old));
    }
  }
  return coverage;
}

Premultiplied Resampled(const Premultiplied& image, cv::Size size,
                        Coverage (*coverage)(int, int)) {
  const Coverage across = coverage(image.pixels.cols, size.width);
  const Coverage down = coverage(image.pixels.rows, size.height);
  Premultiplied resampled{cv::Mat4b(size)};
  std::vector<float> sums(4 * image.pixels.cols);
  for (int y = 0; y < size.height; ++y) {
    std::ranges::fill(sums, 0.0F);
    for (int tap = 0; tap < down.weights.cols; ++tap) {
      if (down.weights(y, tap) == 0) continue;
      HWY_DYNAMIC_DISPATCH(AddWeightedRow)
      (image.pixels.ptr(down.firsts[y] + tap), down.weights(y, tap),
       sums.data(), std::ssize(sums));
    }
    HWY_DYNAMIC_DISPATCH(GatherRow)
    (sums.data(), across.firsts, across.weights, resampled.pixels.ptr(y));
  }
  return resampled;
}

}  // namespace

Premultiplied ShrinkByArea(const Premultiplied& image, cv::Size size) {
  return Resampled(image, size, CoverageOf);
}

Premultiplied EnlargeByCubic(const Premultiplied& image, cv::Size size) {
  return Resampled(image, size, CubicCoverageOf);
}

}  // namespace gambol
#endif
