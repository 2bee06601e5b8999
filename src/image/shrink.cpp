#include "image/shrink.h"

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

void GatherRow(const float* sums, std::span<const int> firsts,
               const cv::Mat1f& weights, std::uint8_t* out) {
  const hn::CappedTag<float, 4> d;
  const hn::Rebind<std::uint8_t, decltype(d)> bytes;
  const int taps = weights.cols;
  const float* weight = weights[0];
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

}  // namespace

Premultiplied ShrinkByArea(const Premultiplied& image, cv::Size size) {
  const Coverage across = CoverageOf(image.pixels.cols, size.width);
  const Coverage down = CoverageOf(image.pixels.rows, size.height);
  Premultiplied shrunk{cv::Mat4b(size)};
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
    (sums.data(), across.firsts, across.weights, shrunk.pixels.ptr(y));
  }
  return shrunk;
}

}  // namespace gambol
#endif
