#include "matte/field.h"

#include <algorithm>
#include <array>
#include <opencv2/imgproc.hpp>
#include <optional>
#include <vector>

#include "image/pieces.h"
#include "matte/edges.h"

namespace gambol {
namespace {

// Levels. A flat colour strays by no more than the first, tooth and washes
// included; nothing within the second of it is taken for paint.
constexpr int kMostSpread = 20;
constexpr int kLeastTolerance = 12;
constexpr int kLeastApart = 45;  // Between the two colours.
// Of the border: what each colour has at least, and both together.
constexpr double kLeastShare = 0.1;
constexpr double kWholeBorder = 0.95;
// Of the picture's long side. Field is broader than this, unlike a stick of
// its colour, and the horizon is known to within it where it shows.
constexpr double kBroad = 0.012;
// Pixels of doubt about a hidden horizon, for each from where it shows.
constexpr double kHorizonDoubt = 0.35;
// Of the largest piece. A smaller one is dirt, and if the others come to more
// than the second, the picture is a scene with things in it.
constexpr double kLeastPiece = 0.01;
constexpr double kMostClutter = 0.3;
constexpr int kHorizonWidth = 3;    // Pixels in which the two colours blend.
constexpr int kLargestPinhole = 8;  // Pixels.

struct FlatColour {
  cv::Vec4b colour;
  int tolerance = 0;
  double share = 0;  // Of the border.
};

int GapBetween(cv::Vec4b a, cv::Vec4b b) {
  return static_cast<int>(cv::norm(cv::Vec4i(a) - cv::Vec4i(b), cv::NORM_INF));
}

std::vector<cv::Vec4b> BorderOf(const Picture& picture) {
  std::vector<cv::Vec4b> border;
  for (const Picture& side : {picture.row(0), picture.row(picture.rows - 1),
                              picture.col(0), picture.col(picture.cols - 1)}) {
    border.insert(border.end(), side.begin(), side.end());
  }
  return border;
}

// The flat colour of the top or bottom row, if the border has one there.
FlatColour ColourOfRow(const Picture& row,
                       const std::vector<cv::Vec4b>& border) {
  FlatColour flat;
  for (int channel = 0; channel < 4; ++channel) {
    std::vector<std::uint8_t> levels;
    for (const cv::Vec4b& pixel : row) levels.push_back(pixel[channel]);
    std::ranges::sort(levels);
    flat.colour[channel] = levels[levels.size() / 2];
  }
  std::vector<int> gaps;
  for (const cv::Vec4b& pixel : border) {
    const int gap = GapBetween(pixel, flat.colour);
    if (gap <= kMostSpread) gaps.push_back(gap);
  }
  if (gaps.empty()) return flat;
  std::ranges::sort(gaps);
  flat.tolerance = kLeastTolerance + gaps[gaps.size() * 98 / 100];
  flat.share = static_cast<double>(gaps.size()) / border.size();
  return flat;
}

Mask Near(const Picture& picture, const FlatColour& flat) {
  const cv::Scalar slack = cv::Scalar::all(flat.tolerance);
  Mask near;
  cv::inRange(picture, cv::Scalar(flat.colour) - slack,
              cv::Scalar(flat.colour) + slack, near);
  return near;
}

// Where a colour is surely the field.
Mask OpenField(const Mask& near, int broad) {
  Mask open = Mask::zeros(near.size());
  for (const Piece& piece : FindPieces(Shrunk(near, broad))) {
    if (piece.TouchesBorder(near.size())) piece.Paint(open, 255);
  }
  return Grown(open, broad);
}

// Widens each half of the field to wherever it may lie behind the figure. The
// horizon is taken to run straight from where it goes in to where it comes out.
void ExtendToHorizon(int broad, Mask& upper, Mask& lower) {
  std::vector<cv::Point> seen;
  cv::findNonZero(Mask((Grown(upper, kHorizonWidth) & lower).t()), seen);
  if (seen.empty()) return;
  // Left to right, with x and y changed over.
  seen.insert(seen.begin(), {seen.front().x, -1});
  seen.emplace_back(seen.back().x, upper.cols);
  for (std::size_t i = 1; i < seen.size(); ++i) {
    const auto [from_y, from_x] = seen[i - 1];
    const auto [to_y, to_x] = seen[i];
    for (int x = from_x + 1; x <= std::min(to_x, upper.cols - 1); ++x) {
      const int y = from_y + (to_y - from_y) * (x - from_x) / (to_x - from_x);
      const int doubt =
          broad + cvRound(kHorizonDoubt * std::min(x - from_x, to_x - x));
      upper.col(x).rowRange(0, std::min(y + doubt, upper.rows)) = 255;
      lower.col(x).rowRange(std::max(y - doubt, 0), lower.rows) = 255;
    }
  }
}

// The pixels that have the colour which the field would have there.
Mask BareField(const Picture& picture, const FlatColour& upper,
               const FlatColour& lower) {
  const int broad = cvCeil(kBroad * std::max(picture.cols, picture.rows));
  const Mask as_upper = Near(picture, upper);
  const Mask as_lower = Near(picture, lower);
  Mask sky = OpenField(as_upper, broad);
  Mask earth = OpenField(as_lower, broad);
  ExtendToHorizon(broad, sky, earth);
  sky &= as_upper;
  earth &= as_lower;
  Mask bare = sky | earth;

  const cv::Vec4f way = cv::Vec4f(lower.colour) - cv::Vec4f(upper.colour);
  const double tolerance = std::max(upper.tolerance, lower.tolerance);
  ForEachInside(Grown(sky, kHorizonWidth) & Grown(earth, kHorizonWidth) & ~bare,
                [&](cv::Point at) {
                  const cv::Vec4f seen =
                      cv::Vec4f(picture(at)) - cv::Vec4f(upper.colour);
                  const float share =
                      std::clamp(seen.dot(way) / way.dot(way), 0.0F, 1.0F);
                  if (cv::norm(seen - way * share, cv::NORM_INF) <= tolerance) {
                    bare(at) = 255;
                  }
                });
  // A thread of it is only where two paints blend into that colour.
  Mask broad_enough;
  cv::erode(bare, broad_enough, Mask::ones(2, 2), {0, 0});
  cv::dilate(broad_enough, bare, Mask::ones(2, 2), {1, 1});
  return bare;
}

// Returns whether what is left is one figure, and not a scene.
bool KeepFigure(Mask& figure) {
  const std::vector<Piece> pieces = FindPieces(figure);
  if (pieces.empty()) return false;
  int clutter = -pieces[0].area;
  for (const Piece& piece : pieces) {
    clutter += piece.area;
    if (piece.area < kLeastPiece * pieces[0].area) piece.Paint(figure, 0);
  }
  // Where two paints blend, a pixel or two may pass for the field.
  for (const Piece& hole : FindHoles(figure)) {
    if (hole.area <= kLargestPinhole) hole.Paint(figure, 255);
  }
  return clutter <= kMostClutter * pieces[0].area;
}

}  // namespace

Picture LiftFromField(const Frame& still, Decontam decontam) {
  const Picture pixels = still.Pixels();
  const std::vector<cv::Vec4b> border = BorderOf(pixels);
  const FlatColour upper = ColourOfRow(pixels.row(0), border);
  const FlatColour lower = ColourOfRow(pixels.row(pixels.rows - 1), border);
  if (GapBetween(upper.colour, lower.colour) < kLeastApart ||
      std::min(upper.share, lower.share) < kLeastShare ||
      upper.share + lower.share < kWholeBorder) {
    return {};
  }
  Mask figure = ~BareField(pixels, upper, lower);
  if (!KeepFigure(figure)) return {};

  Picture lifted = LiftFromSurroundings(still, still.Ycc(), figure, decontam);
  pixels.copyTo(lifted, ShrunkAtSides(Shrunk(figure, 1)));
  return lifted;
}

}  // namespace gambol
