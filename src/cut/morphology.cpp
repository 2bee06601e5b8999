#include "cut/morphology.h"

#include <opencv2/imgproc.hpp>

#include "image/pieces.h"

namespace gambol {
namespace {

// Pixels. Up to here dilating is quicker than a distance transform.
constexpr float kMaxKernelRadius = 4;

}  // namespace

cv::Mat1f DistanceTo(const Mask& mask) {
  cv::Mat1f distance;
  cv::distanceTransform(~mask, distance, cv::DIST_L2, cv::DIST_MASK_5);
  return distance;
}

Mask GrownRound(const Mask& mask, float radius) {
  if (radius > kMaxKernelRadius) {
    Mask grown = Mask::zeros(mask.size());
    const cv::Rect near = BoxWithMargin(mask, cvCeil(radius));
    if (near.empty()) return grown;
    cv::compare(DistanceTo(mask(near)), radius, grown(near), cv::CMP_LE);
    return grown;
  }
  const int reach = static_cast<int>(radius);
  Mask disc(2 * reach + 1, 2 * reach + 1);
  for (int y = -reach; y <= reach; ++y) {
    for (int x = -reach; x <= reach; ++x) {
      disc(y + reach, x + reach) = std::hypot(x, y) <= radius ? 1 : 0;
    }
  }
  Mask grown;
  cv::dilate(mask, grown, disc, {-1, -1}, 1,
             cv::BORDER_CONSTANT | cv::BORDER_ISOLATED, 0);
  return grown;
}

Mask ShrunkRound(const Mask& mask, float radius) {
  return ~GrownRound(~mask, radius);
}

NearestOf::NearestOf(const Mask& mask) : places_(PixelsOf(mask)) {
  cv::Mat1f distance;
  cv::distanceTransform(~mask, distance, labels_, cv::DIST_L2, cv::DIST_MASK_5,
                        cv::DIST_LABEL_PIXEL);
}

std::optional<cv::Vec4b> MeanAround(const Picture& picture, const Mask& where,
                                    cv::Point centre, int radius) {
  cv::Vec4i sum;
  int count = 0;
  ForEachAround(centre, radius, picture.size(), [&](cv::Point pixel) {
    if (where(pixel) == 0) return;
    sum += cv::Vec4i(picture(pixel));
    ++count;
  });
  if (count == 0) return std::nullopt;
  return cv::Vec4b(sum / count);
}

std::vector<cv::Point> PixelsOf(const Mask& mask) {
  std::vector<cv::Point> pixels;
  if (!mask.empty()) cv::findNonZero(mask, pixels);
  return pixels;
}

}  // namespace gambol
