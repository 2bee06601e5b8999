#include "image/picture.h"

#include <algorithm>
#include <cstdint>

#include "image/premultiply.h"
#include "image/shrink.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "image/picture.cpp"
#include <hwy/foreach_target.h>  // Before highway.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gambol::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// Sets `marks` to 255 where a pixel has that much alpha, and 0 elsewhere.
void MarkPaint(const std::uint32_t* pixels, int width, int least_alpha,
               std::uint8_t* __restrict marks) {
  for (int x = 0; x < width; ++x) {  // Written for the compiler to vectorise.
    marks[x] = static_cast<int>(pixels[x] >> 24) >= least_alpha ? 255 : 0;
  }
}

// The first of `count` pixels with that much alpha, or `count`.
int FirstPaint(const std::uint32_t* pixels, int count, int least_alpha) {
  const hn::ScalableTag<std::uint32_t> d;
  const hn::RebindToSigned<decltype(d)> alphas;
  const int lanes = hn::Lanes(d);
  int x = 0;
  for (; x + lanes <= count; x += lanes) {
    const auto alpha =
        hn::BitCast(alphas, hn::ShiftRight<24>(hn::LoadU(d, pixels + x)));
    if (!hn::AllTrue(alphas, hn::Lt(alpha, hn::Set(alphas, least_alpha)))) {
      break;
    }
  }
  while (x < count && static_cast<int>(pixels[x] >> 24) < least_alpha) ++x;
  return x;
}

// Only what lies outside the box so far can widen it.
cv::Rect BoundsOfPaint(const Picture& picture, int least_alpha) {
  const int width = picture.cols;
  cv::Rect bounds;
  for (int y = 0; y < picture.rows; ++y) {
    const auto* row = picture.ptr<std::uint32_t>(y);
    const int first = FirstPaint(row, width, least_alpha);
    if (first == width) continue;
    int end = std::max(first + 1, bounds.br().x);
    for (int x = end;
         (x += FirstPaint(row + x, width - x, least_alpha)) < width;) {
      end = ++x;
    }
    bounds |= cv::Rect(first, y, end - first, 1);
  }
  return bounds;
}

}  // namespace gambol::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gambol {
HWY_EXPORT(MarkPaint);
HWY_EXPORT(BoundsOfPaint);

Mask Silhouette(const Picture& picture, int least_alpha) {
  Mask mask(picture.size());
  for (int y = 0; y < picture.rows; ++y) {
    HWY_DYNAMIC_DISPATCH(MarkPaint)(picture.ptr<std::uint32_t>(y), picture.cols,
                                    least_alpha, mask[y]);
  }
  return mask;
}

cv::Rect PaintedBounds(const Picture& picture, int least_alpha) {
  return HWY_DYNAMIC_DISPATCH(BoundsOfPaint)(picture, least_alpha);
}

Picture Crop(const Picture& picture, cv::Rect box) {
  const cv::Rect shared = box & cv::Rect({0, 0}, picture.size());
  Picture cropped =
      shared == box ? Picture(box.size()) : Picture(Picture::zeros(box.size()));
  if (!shared.empty()) picture(shared).copyTo(cropped(shared - box.tl()));
  return cropped;
}

Picture Resize(const Picture& picture, cv::Size size) {
  if (size == picture.size()) return picture;
  if (size.area() < picture.size().area()) {
    return Unpremultiply(ShrinkByArea(Premultiply(picture), size));
  }
  return Unpremultiply(EnlargeByCubic(Premultiply(picture), size));
}

}  // namespace gambol
#endif
