#include "matte/ink.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <opencv2/imgproc.hpp>

#include "image/pieces.h"
#include "image/premultiply.h"

namespace gambol {
namespace {

// Levels of the brightest channel. Round darker paint, an outline either shows
// already or would not be missed.
constexpr int kBrightPaint = 70;
// Of the figure's long side.
constexpr double kWidestFineLine =
    0.01;  // Tried first, as it takes in no gaps.
constexpr double kWidestLine = 0.016;
constexpr double kLeastLineLength = 1.0;  // All told; a few gaps come to less.
// Of the paint on both sides. The middle of a black line is darker.
constexpr double kLineBrightness = 0.3;
// Of the figure's edge: where paint is at full strength this many pixels in.
constexpr double kLeastCrispShare = 0.65;
constexpr int kCrispDepth = 2;
constexpr double kFullStrength = 0.8;

// As it was seen on black.
cv::Mat1b BrightnessOf(const Picture& figure) {
  std::array<cv::Mat, 4> channels;
  cv::split(Premultiply(figure).pixels, channels.data());
  return cv::max(cv::Mat(cv::max(channels[0], channels[1])), channels[2]);
}

bool HasCrispEdge(const cv::Mat1b& brightness, const Mask& solid) {
  const Mask inside = Shrunk(solid, kCrispDepth);
  const cv::Mat1b strongest = Grown(brightness, 2 * kCrispDepth);
  const Mask edge =
      (inside - ShrunkAtSides(inside)) & (strongest > kBrightPaint);
  const Mask crisp = edge & (brightness > kFullStrength * strongest);
  return cv::countNonZero(crisp) > kLeastCrispShare * cv::countNonZero(edge);
}

// The mean width of the black lines up to `widest` of `side`; 0 if they are
// few.
float LineWidth(const cv::Mat1b& brightness, int side, double widest) {
  const int radius = std::max(1, cvRound(widest * side / 2));
  const cv::Mat1b painted_over = Shrunk(Grown(brightness, radius), radius);
  const Mask between = painted_over > kBrightPaint;
  const Mask lines = between & (brightness < kLineBrightness * painted_over);

  // Growing a line by a pixel adds about twice its length.
  const Mask near = GrownAtSides(lines);
  const double length = cv::countNonZero(near - lines) / 2.0;
  cv::Mat1f light;
  cv::divide(brightness, painted_over, light, 1, CV_32F);
  const Mask counted = near & between;
  const double area =
      (1 - cv::mean(light, counted)[0]) * cv::countNonZero(counted);
  return length > kLeastLineLength * side ? static_cast<float>(area / length)
                                          : 0;
}

// Dilation by a disc with a soft rim, so that any radius gives a smooth edge.
Mask Spread(const Mask& alpha, float radius) {
  const int reach = cvCeil(radius);
  Mask padded;
  cv::copyMakeBorder(alpha, padded, reach, reach, reach, reach,
                     cv::BORDER_CONSTANT);
  cv::Mat spread = alpha.clone();
  cv::Mat faded;
  for (int y = -reach; y <= reach; ++y) {
    for (int x = -reach; x <= reach; ++x) {
      const double beyond = std::max(0.0, std::hypot(x, y) - radius);
      if (beyond >= 1) continue;
      cv::subtract(padded({{reach + x, reach + y}, alpha.size()}),
                   cv::Scalar(255 * beyond), faded);
      cv::max(spread, faded, spread);
    }
  }
  return spread;
}

}  // namespace

float HiddenInkWidth(const Frame& frame, const Survey& survey,
                     const KeyOptions& options) {
  if (survey.backdrop.tone != Tone::kBlack || survey.box.empty()) return 0;
  const Picture figure =
      KeyFigure(frame.Within(survey.box), survey, options).figure;
  const Mask solid = Silhouette(figure);
  const cv::Rect box = BoxWithMargin(solid, 0);
  const int side = std::max(box.width, box.height);
  const cv::Mat1b brightness = BrightnessOf(figure);
  if (!HasCrispEdge(brightness, solid)) return 0;
  const float fine = LineWidth(brightness, side, kWidestFineLine);
  return fine > 0 ? fine : LineWidth(brightness, side, kWidestLine);
}

void RestoreOutline(Picture& figure, float width) {
  // Whiskers and sparks have none.
  const Mask paint = Grown(Shrunk(BrightnessOf(figure) > kBrightPaint, 1), 2);
  Mask alpha;
  cv::extractChannel(figure, alpha, kAlpha);
  const Mask outline = Spread(alpha & paint, width);
  ForEachInside(outline > alpha, [&](cv::Point at) {
    cv::Vec4b& pixel = figure(at);
    pixel *= 1.0 * pixel[kAlpha] / outline(at);
    pixel[kAlpha] = outline(at);
  });
}

}  // namespace gambol
