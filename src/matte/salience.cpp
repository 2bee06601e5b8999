#include "matte/salience.h"

#include <opencv2/imgproc.hpp>

#include "image/pieces.h"
#include "matte/colour_odds.h"

namespace gambol {
namespace {

// Of the picture's sides. Colours this near the border are the scene's.
constexpr double kFrameAtSides = 0.13;
constexpr double kFrameAtEnds = 0.02;  // Heads and feet come nearer.
// A colour rarer than this in the scene counts as half new.
constexpr double kRareShare = 2e-5;
constexpr int kLeastWall = 16;  // Levels. A figure's edge is at least this.
constexpr int kSoftStep = 10;   // Levels. Brushwork within the scene is less.
constexpr double kCentreSpread = 0.3;  // Of the picture's sides.

cv::Mat1b EdgeStrength(const Planes& scene) {
  const auto range = [&](int c) {
    return Grown(scene[c], 1) - Shrunk(scene[c], 1);
  };
  return cv::Mat1b(range(0)) + cv::Mat1b(range(1)) + cv::Mat1b(range(2));
}

// For each pixel, the strongest edge on its easiest way to the border: a
// priority flood (Barnes, Lehman and Mulla, 2014).
cv::Mat1b WallHeight(const cv::Mat1b& edges) {
  cv::Mat1b wall = edges.clone();
  Mask reached = Mask::zeros(edges.size());
  std::array<std::vector<cv::Point>, 256> waiting;
  const auto reach = [&](cv::Point at, std::uint8_t level) {
    if (!cv::Rect({}, edges.size()).contains(at) || reached(at)) return;
    reached(at) = 255;
    wall(at) = std::max(wall(at), level);
    waiting[wall(at)].push_back(at);
  };
  for (int x = 0; x < edges.cols; ++x) {
    for (const int y : {0, edges.rows - 1}) reach({x, y}, 0);
  }
  for (int y = 0; y < edges.rows; ++y) {
    for (const int x : {0, edges.cols - 1}) reach({x, y}, 0);
  }
  for (int level = 0; level < 256; ++level) {
    while (!waiting[level].empty()) {
      const cv::Point at = waiting[level].back();
      waiting[level].pop_back();
      for (const cv::Point step : {cv::Point(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
        reach(at + step, level);
      }
    }
  }
  return wall;
}

double Centrality(const Piece& piece, cv::Size size) {
  const cv::Point2d middle = cv::Point2d(piece.box.tl() + piece.box.br()) / 2;
  const double off =
      std::hypot(middle.x / size.width - 0.5, middle.y / size.height - 0.5);
  return std::exp(-off * off / (2 * kCentreSpread * kCentreSpread));
}

}  // namespace

Mask GuessFigure(const Planes& scene) {
  const cv::Size size = scene[0].size();
  const cv::Mat1b wall = WallHeight(EdgeStrength(scene));
  Mask known(size, 255);
  const cv::Point margin(cvRound(kFrameAtSides * size.width),
                         cvRound(kFrameAtEnds * size.height));
  known({margin, cv::Point(size) - margin}) = 0;
  known |= wall <= kSoftStep;

  cv::Mat1b salience;
  const cv::Mat1f novelty =
      kRareShare / (ColourFrequency(scene, known) + kRareShare);
  cv::multiply(wall, novelty, salience, 1, CV_8U);
  Mask standing;
  const double cut = cv::threshold(salience, standing, 0, 255, cv::THRESH_OTSU);
  // Opening parts the figure from the thin edges of things behind it.
  standing = Grown(
      Shrunk(WithoutHoles(salience > std::max<double>(cut, kLeastWall)), 1), 1);

  const std::vector<Piece> pieces = FindPieces(standing);
  if (pieces.empty()) return {};
  Mask figure = Mask::zeros(size);
  std::ranges::max_element(pieces, {}, [&](const Piece& piece) {
    return piece.area * piece.Mean(salience) * Centrality(piece, size);
  })->Paint(figure, 255);
  return figure;
}

}  // namespace gambol
