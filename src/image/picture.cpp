#include "image/picture.h"

#include <cstdint>
#include <cstring>
#include <opencv2/imgproc.hpp>
#include <vector>

#include "image/premultiply.h"
#include "image/shrink.h"

namespace gambol {
namespace {

// Sets `marks` to 255 where row `y` has that much alpha, and 0 elsewhere.
void MarkPaint(const Picture& picture, int y, int least_alpha,
               std::uint8_t* __restrict marks) {
  const auto* pixels = picture.ptr<std::uint32_t>(y);
  const int width = picture.cols;
  for (int x = 0; x < width; ++x) {  // Written for the compiler to vectorise.
    marks[x] = static_cast<int>(pixels[x] >> 24) >= least_alpha ? 255 : 0;
  }
}

}  // namespace

Mask Silhouette(const Picture& picture, int least_alpha) {
  Mask mask(picture.size());
  for (int y = 0; y < picture.rows; ++y) {
    MarkPaint(picture, y, least_alpha, mask[y]);
  }
  return mask;
}

cv::Rect PaintedBounds(const Picture& picture, int least_alpha) {
  cv::Rect bounds;
  std::vector<std::uint8_t> row(picture.cols);
  for (int y = 0; y < picture.rows; ++y) {
    MarkPaint(picture, y, least_alpha, row.data());
    const auto* first =
        static_cast<std::uint8_t*>(std::memchr(row.data(), 255, row.size()));
    if (first == nullptr) continue;
    const auto* last =
        static_cast<std::uint8_t*>(memrchr(row.data(), 255, row.size()));
    bounds |= cv::Rect(first - row.data(), y, last - first + 1, 1);
  }
  return bounds;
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
  Premultiplied resized;
  cv::resize(Premultiply(picture).pixels, resized.pixels, size, 0, 0,
             cv::INTER_CUBIC);
  return Unpremultiply(resized);
}

}  // namespace gambol
