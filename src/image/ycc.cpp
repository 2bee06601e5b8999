#include "image/ycc.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "image/ycc.cpp"
#include <hwy/foreach_target.h>  // Before highway.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gambol::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// One output channel of an affine map, rounded and clamped to a byte's range.
template <class D, class V>
HWY_INLINE V Channel(D d, const cv::Matx34f& map, int row, V a, V b, V c) {
  const hn::RebindToFloat<D> df;
  auto sum = hn::Set(df, map(row, 3));
  sum = hn::MulAdd(hn::ConvertTo(df, a), hn::Set(df, map(row, 0)), sum);
  sum = hn::MulAdd(hn::ConvertTo(df, b), hn::Set(df, map(row, 1)), sum);
  sum = hn::MulAdd(hn::ConvertTo(df, c), hn::Set(df, map(row, 2)), sum);
  return hn::Min(hn::Max(hn::NearestInt(sum), hn::Zero(d)), hn::Set(d, 255));
}

// Calls step(d, x) for whole vectors of a row, then for single pixels.
template <class Step>
HWY_INLINE void AlongRow(std::size_t width, const Step& step) {
  const hn::ScalableTag<std::int32_t> d;
  std::size_t x = 0;
  for (; x + hn::Lanes(d) <= width; x += hn::Lanes(d)) step(d, x);
  for (; x < width; ++x) step(hn::CappedTag<std::int32_t, 1>(), x);
}

void PackRow(const Planes& planes, int y, cv::Matx34f map, std::int32_t* out) {
  const std::array in = {planes[0][y], planes[1][y], planes[2][y]};
  AlongRow(planes[0].cols, [&](auto d, std::size_t x) HWY_ATTR {
    const hn::Rebind<std::uint8_t, decltype(d)> bytes;
    const auto a = hn::PromoteTo(d, hn::LoadU(bytes, in[0] + x));
    const auto b = hn::PromoteTo(d, hn::LoadU(bytes, in[1] + x));
    const auto c = hn::PromoteTo(d, hn::LoadU(bytes, in[2] + x));
    auto pixels = hn::ShiftLeft<24>(hn::Set(d, -1));
    pixels = hn::Or(pixels, Channel(d, map, 0, a, b, c));
    pixels = hn::Or(pixels, hn::ShiftLeft<8>(Channel(d, map, 1, a, b, c)));
    pixels = hn::Or(pixels, hn::ShiftLeft<16>(Channel(d, map, 2, a, b, c)));
    hn::StoreU(pixels, d, out + x);
  });
}

void UnpackRow(const std::int32_t* in, cv::Matx34f map, Planes& planes, int y) {
  const std::array out = {planes[0][y], planes[1][y], planes[2][y]};
  AlongRow(planes[0].cols, [&](auto d, std::size_t x) HWY_ATTR {
    const hn::Rebind<std::uint8_t, decltype(d)> bytes;
    const auto pixels = hn::LoadU(d, in + x);
    const auto a = hn::And(pixels, hn::Set(d, 255));
    const auto b = hn::And(hn::ShiftRight<8>(pixels), hn::Set(d, 255));
    const auto c = hn::And(hn::ShiftRight<16>(pixels), hn::Set(d, 255));
    for (int row = 0; row < 3; ++row) {
      hn::StoreU(hn::DemoteTo(bytes, Channel(d, map, row, a, b, c)), bytes,
                 out[row] + x);
    }
  });
}

}  // namespace gambol::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gambol {
HWY_EXPORT(PackRow);
HWY_EXPORT(UnpackRow);

namespace {

cv::Matx34f Affine(const cv::Matx33f& linear, const cv::Vec3f& offset) {
  cv::Matx34f map;
  cv::hconcat(linear, offset, map);
  return map;
}

}  // namespace

YccMatrix::YccMatrix(float red_share, float blue_share, bool full_range)
    : black_(full_range ? 0 : 16, kNeutralChroma, kNeutralChroma) {
  const float luma_span = full_range ? 1 : 219 / 255.F;
  const float chroma_span = full_range ? 1 : 224 / 255.F;
  const cv::Vec3f luma(red_share, 1 - red_share - blue_share, blue_share);
  const cv::Vec3f blue = (cv::Vec3f(0, 0, 1) - luma) / (2 - 2 * blue_share);
  const cv::Vec3f red = (cv::Vec3f(1, 0, 0) - luma) / (2 - 2 * red_share);
  for (int c = 0; c < 3; ++c) {
    to_ycc_(0, c) = luma[c] * luma_span;
    to_ycc_(1, c) = blue[c] * chroma_span;
    to_ycc_(2, c) = red[c] * chroma_span;
  }
  to_rgb_ = to_ycc_.inv();
}

Picture YccMatrix::ToPicture(const Planes& planes) const {
  const cv::Matx34f map = Affine(to_rgb_, ToRgb({}));
  Picture picture(planes[0].size());
  for (int y = 0; y < picture.rows; ++y) {
    HWY_DYNAMIC_DISPATCH(PackRow)(planes, y, map, picture.ptr<std::int32_t>(y));
  }
  return picture;
}

Planes YccMatrix::ToPlanes(const Picture& picture) const {
  const cv::Matx34f map = Affine(to_ycc_, black_);
  Planes planes;
  for (cv::Mat1b& plane : planes) plane.create(picture.size());
  for (int y = 0; y < picture.rows; ++y) {
    HWY_DYNAMIC_DISPATCH(UnpackRow)
    (picture.ptr<std::int32_t>(y), map, planes, y);
  }
  return planes;
}

}  // namespace gambol
#endif
