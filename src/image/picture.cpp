#include "image/picture.h"

#include <opencv2/imgproc.hpp>

#include "image/premultiply.h"
#include "image/shrink.h"

namespace gambol {

Mask Silhouette(const Picture& picture, int least_alpha) {
  Mask alpha;
  cv::extractChannel(picture, alpha, kAlpha);
  cv::threshold(alpha, alpha, least_alpha - 1, 255, cv::THRESH_BINARY);
  return alpha;
}

cv::Rect PaintedBounds(const Picture& picture, int least_alpha) {
  return cv::boundingRect(Silhouette(picture, least_alpha));
}

Picture Crop(const Picture& picture, cv::Rect box) {
  Picture cropped = Picture::zeros(box.size());
  const cv::Rect shared = box & cv::Rect({0, 0}, picture.size());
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
