#include "image/alpha.h"

#include <span>

namespace gambol {

bool IsOpaque(const Picture& picture, int least_alpha) {
  return cv::countNonZero(Silhouette(picture, least_alpha)) ==
         picture.size().area();
}

bool HasSoftEdges(const Picture& picture) {
  for (int y = 0; y < picture.rows; ++y) {
    for (const cv::Vec4b& pixel : std::span(picture[y], picture.cols)) {
      if (pixel[kAlpha] != 0 && pixel[kAlpha] != 255) return true;
    }
  }
  return false;
}

}  // namespace gambol
