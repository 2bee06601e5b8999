#include "rig/irises.h"

#include <opencv2/imgproc.hpp>

#include "image/box.h"
#include "image/pieces.h"

namespace gambol {
namespace {

// OpenCV's hues, of 180, from green to violet. Cheeks, ears and lips also come
// in pairs, but are warm.
constexpr std::array<std::pair<int, int>, 4> kCoolHues{
    {{40, 75}, {76, 100}, {90, 125}, {115, 145}}};
constexpr int kLeastSaturation = 110;
constexpr int kLeastBrightness = 70;

// In the skull's radii: how far from its middle an eye may be, the height of
// one, and the gap between two.
constexpr float kFaceRadius = 1.4F;
constexpr float kShortestIris = 0.12F;
constexpr float kTallestIris = 0.9F;
constexpr float kNearestSet = 0.4F;
constexpr double kLeastIrisFill = 0.5;  // Of the box round it.
constexpr float kIrisRadius = 0.27F;    // Of that box's width and height.

bool IsIrisLike(const Piece& mark, const Mask& face, float skull) {
  const auto height = static_cast<float>(mark.box.height);
  return height > std::max(kShortestIris * skull, 3.0F) &&
         height < kTallestIris * skull && mark.box.height >= mark.box.width &&
         mark.area > kLeastIrisFill * mark.box.area() && mark.Least(face) > 0;
}

}  // namespace

std::vector<Joint> FindIrises(const Shape& shape, const Candidate& head) {
  const Joint& skull = head.joints[3];
  const cv::Rect box = Inflated({PixelAt(skull.at), cv::Size(1, 1)},
                                cvCeil(kFaceRadius * skull.radius)) &
                       cv::Rect({}, shape.mask.size());
  if (box.empty()) return {};
  cv::Mat3b hues;
  cv::cvtColor(shape.picture(box), hues, cv::COLOR_RGB2HSV);
  const Mask face = shape.depth(box) > 2;
  for (const auto& [first, last] : kCoolHues) {
    Mask coloured;
    cv::inRange(hues, cv::Scalar(first, kLeastSaturation, kLeastBrightness),
                cv::Scalar(last, 255, 255), coloured);
    std::vector<Joint> irises;
    for (const Piece& mark : FindPieces(coloured & shape.mask(box))) {
      if (!IsIrisLike(mark, face, skull.radius)) continue;
      irises.push_back(
          {CornerOf(mark.box.tl() + mark.box.br()) / 2 + CornerOf(box.tl()),
           kIrisRadius * static_cast<float>(mark.box.width + mark.box.height)});
    }
    if (irises.size() != 2) continue;
    const Vec2 apart = irises[0].at - irises[1].at;
    const auto [small, large] = std::minmax(irises[0].radius, irises[1].radius);
    if (3 * small > 2 * large && 3 * std::abs(apart.y) < std::abs(apart.x) &&
        std::abs(apart.x) > kNearestSet * skull.radius) {
      return irises;
    }
  }
  return {};
}

}  // namespace gambol
