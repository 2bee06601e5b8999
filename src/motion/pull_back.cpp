#include "motion/pull_back.h"

#include <algorithm>
#include <cstdint>
#include <vector>

#include "image/box.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "motion/pull_back.cpp"
#include <hwy/foreach_target.h>  // Before highway.h.
#include <hwy/highway.h>

#include "image/pixel_lanes.h"

HWY_BEFORE_NAMESPACE();
namespace gambol::HWY_NAMESPACE {

cv::Mat4b PullPixels(const cv::Mat4b& to, const Flow& flow) {
  constexpr int kBorder = 2;  // So that all four texels can be clear.
  const cv::Mat4b padded = Crop(to, Inflated({{}, to.size()}, kBorder));
  const int lanes = static_cast<int>(hn::Lanes(kWords));
  const int vectors = (flow.cols + lanes - 1) / lanes;
  std::vector<cv::Vec2f> moves(vectors * lanes);
  std::vector<TexelPlaces> places(vectors);
  std::vector<std::uint32_t> row(moves.size());
  const auto fixed = [](auto place, int side) HWY_ATTR {
    const auto exact = hn::NearestInt(hn::Mul(place, hn::Set(kFloats, 256)));
    return hn::Min(hn::Max(exact, hn::Zero(kIntegers)),
                   hn::Set(kIntegers, (side - 1) * 256 - 1));
  };
  cv::Mat4b pulled(flow.size());
  for (int y = 0; y < flow.rows; ++y) {
    std::copy_n(flow[y], flow.cols, moves.begin());
    auto x = hn::Iota(kFloats, kBorder);
    for (int i = 0; i < vectors; ++i, x = hn::Add(x, hn::Set(kFloats, lanes))) {
      hn::Vec<decltype(kFloats)> across;
      hn::Vec<decltype(kFloats)> down;
      hn::LoadInterleaved2(kFloats, moves[i * lanes].val, across, down);
      places[i].Set(
          fixed(hn::Add(x, across), padded.cols),
          fixed(hn::Add(hn::Set(kFloats, y + kBorder), down), padded.rows),
          padded.cols);
    }
    for (int i = 0; i < vectors; ++i) {
      hn::StoreU(Bilinear(padded.ptr<std::uint32_t>(), padded.cols, places[i]),
                 kWords, &row[i * lanes]);
    }
    std::copy_n(row.begin(), flow.cols, pulled.ptr<std::uint32_t>(y));
  }
  return pulled;
}

}  // namespace gambol::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gambol {
HWY_EXPORT(PullPixels);

Premultiplied PulledBack(const Premultiplied& to, const Flow& flow) {
  return {HWY_DYNAMIC_DISPATCH(PullPixels)(to.pixels, flow)};
}

}  // namespace gambol
#endif
