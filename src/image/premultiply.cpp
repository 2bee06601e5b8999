#include "image/premultiply.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "image/premultiply.cpp"
#include <hwy/foreach_target.h>  // Before highway.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gambol::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// Scales the colour of one vector of pixels by alpha, or by its inverse.
template <class D>
HWY_INLINE void ScalePixels(D d, const std::int32_t* in, std::int32_t* out,
                            bool divide) {
  const hn::RebindToFloat<D> df;
  const auto byte = hn::Set(d, 255);
  const auto pixels = hn::LoadU(d, in);
  const auto alpha = hn::And(hn::ShiftRight<24>(pixels), byte);
  const auto clear = hn::Eq(alpha, hn::Zero(d));
  if (hn::AllTrue(d, hn::Or(clear, hn::Eq(alpha, byte)))) {
    hn::StoreU(hn::IfThenZeroElse(clear, pixels), d, out);
    return;
  }
  const auto full = hn::Set(df, 255);
  const auto coverage = hn::ConvertTo(df, hn::Max(alpha, hn::Set(d, 1)));
  const auto factor =
      divide ? hn::Div(full, coverage) : hn::Div(coverage, full);
  auto result = hn::ShiftLeft<24>(alpha);
  for (int shift = 0; shift < 24; shift += 8) {
    const auto colour = hn::And(hn::ShiftRightSame(pixels, shift), byte);
    const auto scaled =
        hn::NearestInt(hn::Mul(hn::ConvertTo(df, colour), factor));
    result = hn::Or(result, hn::ShiftLeftSame(hn::Min(scaled, byte), shift));
  }
  hn::StoreU(hn::IfThenZeroElse(clear, result), d, out);
}

void ScaleRow(const std::int32_t* in, std::int32_t* out, std::size_t width,
              bool divide) {
  const hn::ScalableTag<std::int32_t> d;
  std::size_t x = 0;
  for (; x + hn::Lanes(d) <= width; x += hn::Lanes(d)) {
    ScalePixels(d, in + x, out + x, divide);
  }
  for (; x < width; ++x) {
    ScalePixels(hn::CappedTag<std::int32_t, 1>(), in + x, out + x, divide);
  }
}

}  // namespace gambol::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gambol {
HWY_EXPORT(ScaleRow);

namespace {

cv::Mat4b ScaleByAlpha(const cv::Mat4b& in, bool divide) {
  cv::Mat4b out(in.size());
  for (int y = 0; y < in.rows; ++y) {
    HWY_DYNAMIC_DISPATCH(ScaleRow)
    (in.ptr<std::int32_t>(y), out.ptr<std::int32_t>(y), in.cols, divide);
  }
  return out;
}

}  // namespace

Premultiplied Premultiply(const Picture& picture) {
  return {ScaleByAlpha(picture, /*divide=*/false)};
}

Picture Unpremultiply(const Premultiplied& image) {
  return ScaleByAlpha(image.pixels, /*divide=*/true);
}

}  // namespace gambol
#endif
