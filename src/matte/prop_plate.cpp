#include "matte/prop_plate.h"

#include "image/box.h"
#include "image/pieces.h"

namespace gambol {
namespace {

constexpr int kPlateTolerance = 48;  // Levels a channel.
// Levels of red and blue. The figure's shadow darkens the plate to 0.4.
constexpr int kDarkestShade = 100;
// Of the plate's area: a part that the figure hides from the rest, and one
// large enough to be the plate however far it has moved.
constexpr double kLeastPart = 0.01;
constexpr double kUnmistakablePart = 0.25;

bool IsShadeOfPlate(const cv::Vec4b& pixel, int darkest) {
  return pixel[kAlpha] > 0 && std::min(pixel[0], pixel[2]) >= darkest &&
         pixel[1] <= kPlateTolerance &&
         std::abs(pixel[0] - pixel[2]) <= kPlateTolerance;
}

// Whether the colour is a mix of the plate's and the key's, in any light.
bool IsBlend(const cv::Vec4b& pixel, const cv::Vec3b& key) {
  const cv::Vec3f colour(pixel[0], pixel[1], pixel[2]);
  const cv::Vec3f line = cv::Vec3f(255, 0, 255) - cv::Vec3f(key);
  const cv::Vec3f from_key = colour - cv::Vec3f(key);
  const float along = std::clamp(from_key.dot(line) / line.dot(line), 0.F, 1.F);
  return cv::norm(from_key - along * line, cv::NORM_INF) <= kPlateTolerance ||
         std::min(pixel[0], pixel[2]) - pixel[1] > kPlateTolerance;
}

}  // namespace

int ErasePropPlate(Picture& figure, cv::Rect painted, const cv::Vec3b& key) {
  if (figure.empty()) return 0;
  Mask shades(figure.size());
  std::transform(figure.begin(), figure.end(), shades.begin(),
                 [](const cv::Vec4b& pixel) {
                   return IsShadeOfPlate(pixel, kDarkestShade) ? 255 : 0;
                 });
  const int reach = cvCeil(std::hypot(painted.width, painted.height));
  const cv::Rect near = Inflated(painted, reach);
  for (const Piece& piece : FindPieces(shades)) {
    double bright = 0;
    piece.ForEach([&](cv::Point at) {
      bright += IsShadeOfPlate(figure(at), 255 - kPlateTolerance);
    });
    const bool is_near = !(piece.box & near).empty();
    if (bright < (is_near ? kLeastPart : kUnmistakablePart) * painted.area()) {
      piece.Paint(shades, 0);
    }
  }
  int erased = 0;
  for (const Piece& piece : FindPieces(Grown(shades, kPlateRim))) {
    piece.ForEach([&](cv::Point at) {
      if (figure(at)[kAlpha] == 0 || !IsBlend(figure(at), key)) return;
      figure(at) = {};
      ++erased;
    });
  }
  return erased;
}

}  // namespace gambol
