#include "rig/ground.h"

#include <opencv2/imgproc.hpp>

#include "image/frame.h"
#include "image/pieces.h"
#include "matte/colour_odds.h"
#include "rig/perception.h"

namespace gambol {
namespace {

// Of the figure's height: how far up ground may reach, and how near the bottom
// it is already wide.
constexpr double kGroundBand = 0.4;
constexpr double kBottomBand = 0.08;
constexpr double kLeastWidth = 0.3;   // Of the figure's.
constexpr double kLeastFlatness = 4;  // Width over mean height.
// Chances of being stray, out of 255.
constexpr int kSurelyGround = 200;
constexpr int kSurelyFigure = 40;
constexpr float kUnseenColour = 1e-5F;  // The frequency granted to any colour.
// Ground has colours that are this many times commoner in it than in the rest.
constexpr float kOwnColour = 3;
// Of the ground's area. If more of it than this lies where the figure surely
// is, it is a tail or a pair of shoes.
constexpr double kMostOnFigure = 0.12;
// Of the ground's edge: how much has air within that share of the figure's
// height.
constexpr double kLeastOpen = 0.3;
constexpr double kSoftestRim = 0.003;

bool HasWideBottom(const Picture& figure) {
  const Mask bottom = Silhouette(
      figure.rowRange(figure.rows - cvCeil(kBottomBand * figure.rows),
                      figure.rows),
      kVisibleAlpha);
  return std::ranges::any_of(FindRuns(bottom), [&](const PixelRun& run) {
    return run.end - run.begin > kLeastWidth * figure.cols;
  });
}

// For each pixel of the figure's `box`, out of 255; 0 where there is no paint.
cv::Mat1b ChanceOfStray(const Picture& figure, cv::Rect box) {
  const PaintSample sample = SampleOf(figure);
  const Shape shape = ShapeOf(sample);
  const Perception perception = Glance(sample, shape);
  cv::Mat1b cells = cv::Mat1b::zeros(perception.index.size());
  for (const Opinion& cell : perception.cells) {
    cells(PixelAt(cell.at / kCellSide)) =
        cv::saturate_cast<uchar>(255 * cell.kinds[cell_output::kStray]);
  }
  Grown(cells, 1).copyTo(cells, perception.index < 0);
  const float scale = shape.scale / kCellSide;
  const Vec2 first = shape.FromPicture(CentreOf(box.tl())) / kCellSide;
  cv::Mat1b pixels;
  cv::warpAffine(
      cells, pixels,
      cv::Matx23f(scale, 0, first.x - 0.5F, 0, scale, first.y - 0.5F),
      box.size(), cv::INTER_LINEAR | cv::WARP_INVERSE_MAP);
  return pixels;
}

// The patches of the ground's colours that reach where it surely is.
Mask GroundByColour(const Picture& figure, const Mask& paint,
                    const Mask& surely_ground, const Mask& surely_figure) {
  const Planes planes = Frame(figure).Ycc();
  const Mask coloured =
      paint &
      (ColourFrequency(planes, surely_ground) >
       kOwnColour * ColourFrequency(planes, surely_figure) + kUnseenColour);
  Mask ground = Mask::zeros(paint.size());
  for (const Piece& piece : FindPieces(coloured)) {
    if (piece.Most(surely_ground) > 0) piece.Paint(ground, 255);
  }
  return ground;
}

bool LiesFlatBelow(const Mask& ground, const Mask& surely_figure) {
  const cv::Rect box = BoxWithMargin(ground, 0);
  const int area = cv::countNonZero(ground);
  return box.width > kLeastWidth * ground.cols &&
         box.y > (1 - kGroundBand) * ground.rows &&
         1.0 * box.width * box.width > kLeastFlatness * area &&
         cv::countNonZero(ground & surely_figure) < kMostOnFigure * area;
}

// What has an outline may be the sole of a shoe, and would leave that outline.
bool IsOpenToAir(const Mask& ground, const Picture& figure) {
  const Mask edge = ground - Shrunk(ground, 1);
  const Mask by_air =
      Grown(~Silhouette(figure), cvCeil(kSoftestRim * figure.rows));
  return cv::countNonZero(edge & by_air) > kLeastOpen * cv::countNonZero(edge);
}

// Empty if there is none that can be told from the figure.
Mask FindPatch(const Picture& figure, const Mask& paint,
               const cv::Mat1b& stray) {
  const int band_top = cvFloor((1 - kGroundBand) * figure.rows);
  Mask surely_ground = paint & (stray >= kSurelyGround);
  surely_ground.rowRange(0, band_top) = 0;
  if (cv::countNonZero(surely_ground) == 0) return {};
  const Mask surely_figure = paint & (stray <= kSurelyFigure);
  Mask ground = GroundByColour(figure, paint, surely_ground, surely_figure);
  if (!LiesFlatBelow(ground, surely_figure) || !IsOpenToAir(ground, figure)) {
    return {};
  }
  // Its rim and its specks are left with no figure to hang from.
  const Mask near = Grown(ground, 1);
  for (const Piece& piece : FindPieces(paint & ~ground)) {
    if (piece.Most(near) > 0 && piece.Mean(stray) > kSurelyFigure &&
        piece.box.y > band_top) {
      piece.Paint(ground, 255);
    }
  }
  return ground;
}

// Level strokes that lie apart from the figure, whatever their colour.
Mask FindDashes(const Mask& paint, const cv::Mat1b& stray) {
  Mask dashes = Mask::zeros(paint.size());
  for (const Piece& piece : FindPieces(paint)) {
    if (piece.box.y > (1 - 2 * kBottomBand) * paint.rows &&
        2 * piece.box.width > piece.box.height &&
        piece.Mean(stray) > kSurelyGround) {
      piece.Paint(dashes, 255);
    }
  }
  return dashes;
}

}  // namespace

Picture WithoutGround(const Picture& figure) {
  const cv::Rect box = PaintedBounds(figure);
  if (box.empty() || !HasWideBottom(figure(box))) return figure;
  const Mask paint = Silhouette(figure(box), 1);
  const cv::Mat1b stray = ChanceOfStray(figure, box);
  Mask ground = FindDashes(paint, stray);
  if (const Mask patch = FindPatch(figure(box), paint, stray); !patch.empty()) {
    ground |= patch;
  }
  if (cv::countNonZero(ground) == 0) return figure;
  Picture lifted = figure.clone();
  lifted(box).setTo(0, ground);
  return lifted;
}

}  // namespace gambol
