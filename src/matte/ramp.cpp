#include "matte/ramp.h"

#include <opencv2/imgproc.hpp>

#include "image/pieces.h"

namespace gambol {
namespace {

constexpr double kRampWidth = 60;  // Levels from clear to opaque.

Mask FloodFromCorners(Mask alike) {
  const int right = alike.cols - 1;
  const int bottom = alike.rows - 1;
  constexpr int kMarked = 1;
  for (const cv::Point corner :
       {cv::Point(0, 0), {right, 0}, {0, bottom}, {right, bottom}}) {
    if (alike(corner)) cv::floodFill(alike, corner, kMarked);
  }
  return alike == kMarked;
}

}  // namespace

Picture KeyByRamp(const Picture& picture, const cv::Vec3b& backdrop,
                  const Ramp& ramp) {
  const auto from_backdrop = [&](const cv::Vec4b& pixel) {
    return cv::Vec3f(pixel[0], pixel[1], pixel[2]) - cv::Vec3f(backdrop);
  };
  cv::Mat1f distance(picture.size());
  std::transform(
      picture.begin(), picture.end(), distance.begin(),
      [&](const cv::Vec4b& pixel) { return cv::norm(from_backdrop(pixel)); });
  const Mask flooded = FloodFromCorners(distance <= ramp.tolerance);
  Mask cover;
  distance.convertTo(cover, CV_8U, 255 / kRampWidth,
                     -255 * ramp.strength / kRampWidth);
  cover = (cover | ~Grown(flooded, ramp.band)) & ~flooded;

  const int whole = cvFloor(ramp.erode);
  const double part = ramp.erode - whole;
  const Mask alpha =
      Shrunk(cover, whole) * (1 - part) + Shrunk(cover, whole + 1) * part;
  Picture keyed = Picture::zeros(picture.size());
  for (const Piece& piece : FindPieces(alpha > 0)) {
    piece.ForEach([&](cv::Point at) {
      const cv::Vec3b own = cv::Vec3f(backdrop) +
                            from_backdrop(picture(at)) * (255.F / cover(at));
      keyed(at) = {own[0], own[1], own[2], alpha(at)};
    });
  }
  return keyed;
}

}  // namespace gambol
