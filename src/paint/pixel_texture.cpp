#include "paint/pixel_texture.h"

namespace gambol {
namespace {

// A corner takes the colour of the two neighbours that meet there, if they
// agree and the edge between them does not run straight on.
Picture Doubled(const Picture& picture) {
  Picture source;
  cv::copyMakeBorder(picture, source, 1, 1, 1, 1, cv::BORDER_REPLICATE);
  Picture doubled(picture.size() * 2);
  for (int y = 0; y < doubled.rows; ++y) {
    for (int x = 0; x < doubled.cols; ++x) {
      const cv::Point at(x / 2 + 1, y / 2 + 1);
      const cv::Point across(x % 2 * 2 - 1, 0);
      const cv::Point down(0, y % 2 * 2 - 1);
      const cv::Vec4b beside = source(at + across);
      const bool cut = beside == source(at + down) &&
                       beside != source(at - across) &&
                       beside != source(at - down);
      doubled(y, x) = cut ? beside : source(at);
    }
  }
  return doubled;
}

}  // namespace

Picture WithSmoothStairs(const Picture& texture) {
  Picture fine = Doubled(Doubled(texture));
  for (int y = 0; y < texture.rows; ++y) {
    for (int x = 0; x < texture.cols; ++x) {
      fine(cv::Rect(kPixelTextureScale * x + 1, kPixelTextureScale * y + 1, 2,
                    2)) = texture(y, x);
    }
  }
  return fine;
}

}  // namespace gambol
