#include "matte/gradient.h"

#include <algorithm>
#include <cmath>
#include <opencv2/imgproc.hpp>
#include <vector>

#include "image/pieces.h"
#include "matte/backdrop.h"
#include "matte/edges.h"
#include "matte/specks.h"

namespace gambol {
namespace {

constexpr int kGradientGridSide = 160;  // Cells, at most.
// Levels. More than this across three cells is an edge.
constexpr int kSteepestGradient = 16;
// Levels. Each fit keeps the cells this near the last, which sheds flat paint
// that the smooth cells had run into.
constexpr std::array kFitReaches = {24, 12, 6, 4};
// Powers of x, and of y, in the surface. A vignette needs the fourth.
constexpr int kPowers = 5;
// Keeps the surface tame behind the figure, where no cell holds it.
constexpr double kFitDamping = 1e-3;

constexpr double kLeastSmoothBorder = 0.7;  // Of the border.
// Levels from end to end. A gentler slope is keyed as a lit screen.
constexpr int kLeastGradientSpan = 20;
// Levels: of rounding and the fit, to which the noise is added so many times.
constexpr int kGradientTolerance = 4;
constexpr double kGradientNoiseReach = 4;
// Of the tolerance. A gap is nearer the surface than this on average, unlike a
// band of paint whose colour the gradient happens to pass through.
constexpr double kGapNearness = 0.35;
// Of the largest piece. More beside it makes a scene.
constexpr double kMostBesideFigure = 0.6;

// A row for each of `count` places, `step` apart in a side that runs from -1
// to 1.
cv::Mat1f PowersAlong(int count, double step) {
  cv::Mat1f powers(count, kPowers);
  for (int i = 0; i < count; ++i) {
    for (int power = 0; power < kPowers; ++power) {
      powers(i, power) = std::pow((i + 0.5) * step - 1, power);
    }
  }
  return powers;
}

// A polynomial for each plane, over a picture or its grid.
class Surface {
 public:
  Surface(const Planes& grid, const Mask& bare, cv::Size picture, int halvings)
      : step_(2.0 / picture.width, 2.0 / picture.height) {
    using Terms = cv::Vec<double, kPowers * kPowers>;
    const auto [across, down] = Powers(bare.size(), halvings);
    auto normal =
        cv::Matx<double, Terms::rows, Terms::rows>::eye() * kFitDamping;
    cv::Matx<double, Terms::rows, 3> moments;
    ForEachInside(bare, [&](cv::Point at) {
      if ((at.x + at.y) % 2 == 1) return;  // Half of them are plenty.
      Terms terms;
      for (int i = 0; i < Terms::rows; ++i) {
        terms[i] = down(at.y, i / kPowers) * across(at.x, i % kPowers);
      }
      normal += terms * terms.t();
      moments += terms * cv::Matx13d(grid[0](at), grid[1](at), grid[2](at));
    });
    cv::Mat(normal.solve(moments, cv::DECOMP_CHOLESKY).t())
        .convertTo(weights_, CV_32F);
  }

  // Over `size` pixels of the picture halved that many times.
  [[nodiscard]] Planes Draw(cv::Size size, int halvings) const {
    const auto [across, down] = Powers(size, halvings);
    Planes planes;
    for (int c = 0; c < 3; ++c) {
      cv::Mat(down * weights_.row(c).reshape(1, kPowers) * across.t())
          .convertTo(planes[c], CV_8U);
    }
    return planes;
  }

 private:
  [[nodiscard]] std::pair<cv::Mat1f, cv::Mat1f> Powers(cv::Size size,
                                                       int halvings) const {
    const cv::Size2d step = step_ * static_cast<double>(1 << halvings);
    return {PowersAlong(size.width, step.width),
            PowersAlong(size.height, step.height)};
  }

  cv::Size2d step_;    // Of one pixel.
  cv::Mat1f weights_;  // A row for each plane.
};

// The cells that can be reached from the border without crossing an edge.
Mask SmoothFromBorder(const Planes& grid) {
  Mask smooth(grid[0].size(), 255);
  for (const cv::Mat1b& plane : grid) {
    smooth &= Grown(plane, 1) - Shrunk(plane, 1) <= kSteepestGradient;
  }
  for (const Piece& piece : FindPieces(smooth)) {
    if (!piece.TouchesBorder(smooth.size())) piece.Paint(smooth, 0);
  }
  return smooth;
}

// A figure may run off the picture, but seldom at a corner.
Mask FromCorners(const Mask& cells) {
  Mask reached = cells.clone();
  for (const int x : {0, cells.cols - 1}) {
    for (const int y : {0, cells.rows - 1}) {
      if (cells(y, x) != 0) cv::floodFill(reached, {x, y}, 1);
    }
  }
  return reached == 1;
}

bool CoversBorder(const Mask& cells) {
  const Mask inner = cells({1, 1, cells.cols - 2, cells.rows - 2});
  return cv::countNonZero(cells) - cv::countNonZero(inner) >=
         kLeastSmoothBorder * (cells.total() - inner.total());
}

double SpanOf(const Planes& grid, const Mask& bare) {
  double span = 0;
  for (const cv::Mat1b& plane : grid) {
    double least = 0;
    double most = 0;
    cv::minMaxLoc(plane, &least, &most, nullptr, nullptr, bare);
    span = std::max(span, most - least);
  }
  return span;
}

// Empty if what stands out from the surface is not one figure.
Mask FigureBefore(const cv::Mat1b& distance, const Mask& bare) {
  const double noise = cv::mean(distance, bare)[0];
  const double tolerance = kGradientTolerance + kGradientNoiseReach * noise;
  Mask figure = distance > tolerance;
  for (const Piece& piece : FindPieces(figure)) {
    if (piece.Most(distance) < kClearlyFigure * tolerance) {
      piece.Paint(figure, 0);
    }
  }
  for (const Piece& hole : FindHoles(figure)) {
    if (hole.Mean(distance) > kGapNearness * tolerance) hole.Paint(figure, 255);
  }
  DropSpecks(figure, {{}, figure.size()});
  const std::vector<Piece> pieces = FindPieces(figure);
  const bool is_one =
      !pieces.empty() &&
      cv::countNonZero(figure) <= (1 + kMostBesideFigure) * pieces[0].area;
  // What fills a corner is a floor, or the table under a page.
  const bool floats = cv::countNonZero(FromCorners(figure)) == 0;
  return is_one && floats ? figure : Mask();
}

}  // namespace

Picture LiftFromGradient(const Frame& still, Decontam decontam) {
  const int halvings = HalvingsToFit(still.size(), kGradientGridSide);
  const Planes grid = still.Ycc(halvings);
  if (std::min(grid[0].cols, grid[0].rows) < 4 * kPowers) return {};
  const Mask smooth = SmoothFromBorder(grid);
  if (!CoversBorder(smooth)) return {};

  Mask bare = FromCorners(smooth);
  Surface surface(grid, bare, still.size(), halvings);
  for (const int reach : kFitReaches) {
    bare =
        smooth & (Distance(grid, surface.Draw(bare.size(), halvings)) <= reach);
    surface = Surface(grid, bare, still.size(), halvings);
  }
  if (!CoversBorder(bare) || SpanOf(grid, bare) < kLeastGradientSpan) {
    return {};
  }

  const Planes planes = still.Ycc();
  cv::resize(bare, bare, still.size(), 0, 0, cv::INTER_NEAREST);
  const Mask figure =
      FigureBefore(Distance(planes, surface.Draw(still.size(), 0)), bare);
  return figure.empty() ? Picture()
                        : LiftFromSurroundings(still, planes, figure, decontam);
}

}  // namespace gambol
