#include "matte/scene.h"

#include <opencv2/imgproc.hpp>
// After imgproc.hpp, which it needs and does not include.
#include <opencv2/imgproc/detail/gcgraph.hpp>

#include "image/pieces.h"
#include "matte/colour_odds.h"
#include "matte/edges.h"
#include "matte/holes.h"
#include "matte/salience.h"
#include "matte/scraps.h"

// Iterated graph cuts (Rother, Kolmogorov and Blake, 2004), with histograms for
// colour models, first on a small copy and then along the edge at each size.

namespace gambol {
namespace {

constexpr int kFirstSide = 320;    // Pixels, at most.
constexpr int kFinestSide = 1400;  // Larger pictures are not cut again.
constexpr int kRounds = 3;
// Of the picture's long side: how far the edge may move in a round.
constexpr double kReach = 0.06;
constexpr int kFineReach = 3;           // Pixels, after doubling the size.
constexpr float kUnseenColour = 2e-6F;  // The frequency granted to any colour.
constexpr float kFamiliarColour = 3e-4F;
// A stray piece of scene inside the figure votes for itself, so such votes
// count less.
constexpr double kOwnColourWeight = 0.6;
// In log odds: the most that one pixel's colour says, and the cost of cutting
// between two pixels of one colour.
constexpr float kMostEvidence = 4;
constexpr float kSmoothness = 8;
constexpr float kEdgeContrast = 14;  // Levels at which that cost falls by 1/e.
constexpr float kLeastCutCost = 0.05F;  // Of kSmoothness.
constexpr double kLeastPart = 0.02;     // Of the body's area.

// Log odds that each pixel is the figure's, by colour.
cv::Mat1f Evidence(const Planes& planes, const Mask& figure) {
  const cv::Mat1f own = ColourFrequency(planes, figure);
  // The colours just outside are mixtures, and do not speak for the scene.
  const cv::Mat1f other = ColourFrequency(planes, ~Grown(figure, 2));
  const double prior = kOwnColourWeight * std::sqrt(cv::mean(figure)[0] / 255);
  cv::Mat1f odds;
  cv::log((own * prior + kUnseenColour) / (other + kUnseenColour), odds);
  return cv::max(cv::min(odds, kMostEvidence), -kMostEvidence);
}

// Holes are kept only if the scene beside the figure has their colours.
void FillUnfamiliarHoles(const Planes& planes, int reach, Mask& figure) {
  const std::vector<Piece> holes = FindHoles(figure);
  if (holes.empty()) return;
  const cv::Rect box = BoxWithMargin(figure, 0);
  const Mask solid = WithoutHoles(figure);
  const Mask familiar =
      ColourFrequency(planes, Grown(solid, reach) - Grown(solid, 1)) >
      kFamiliarColour;
  for (const Piece& hole : holes) {
    if (hole.Mean(familiar) < kSolidAlpha ||
        IsEyeOrGlint(hole, std::max(box.width, box.height))) {
      hole.Paint(figure, 255);
    }
  }
}

float CutCost(const Planes& planes, cv::Point a, cv::Point b) {
  float squared = 0;
  for (int c = 0; c < 3; ++c) {
    const float step = planes[c](a) - planes[c](b);
    squared += (c == 0 ? 1 : 2) * step * step;
  }
  return kSmoothness *
         (kLeastCutCost + 1 / (1 + squared / (kEdgeContrast * kEdgeContrast)));
}

// Decides the pixels of `open` afresh; the rest of `figure` stands.
void Recut(const Planes& planes, Mask open, Mask& figure) {
  cv::rectangle(open, cv::Rect({}, open.size()), 0);

  const cv::Mat1f evidence = Evidence(planes, figure);
  std::vector<cv::Point> pixels;
  cv::findNonZero(open, pixels);
  if (pixels.size() < 2) return;
  cv::detail::GCGraph<float> graph(pixels.size(), 4 * pixels.size());
  cv::Mat1i node(open.size());
  bool linked = false;
  for (const cv::Point at : pixels) {
    node(at) = graph.addVtx();
    float pull = evidence(at);
    for (const cv::Point step : {cv::Point(-1, 0), {0, -1}, {1, 0}, {0, 1}}) {
      const cv::Point next = at + step;
      if (!open(next)) {
        pull += (figure(next) ? 1 : -1) * CutCost(planes, at, next);
      } else if (step.x + step.y < 0) {
        const float cost = CutCost(planes, at, next);
        graph.addEdges(node(at), node(next), cost, cost);
        linked = true;
      }
    }
    graph.addTermWeights(node(at), std::max(pull, 0.F), std::max(-pull, 0.F));
  }
  if (!linked) return;
  graph.maxFlow();
  for (const cv::Point at : pixels) {
    figure(at) = graph.inSourceSegment(node(at)) ? 255 : 0;
  }
}

void KeepBody(Mask& figure) {
  const std::vector<Piece> pieces = FindPieces(figure);
  for (const Piece& piece : pieces) {
    if (piece.area < kLeastPart * pieces.front().area) piece.Paint(figure, 0);
  }
}

}  // namespace

Picture LiftFromScene(const Frame& still, Decontam decontam) {
  int level = HalvingsToFit(still.size(), kFirstSide);
  Planes planes = still.Ycc(level);
  Mask figure = GuessFigure(planes);
  if (figure.empty()) return {};
  const int reach = cvCeil(kReach * std::max(figure.cols, figure.rows));
  for (int round = 0; round < kRounds; ++round) {
    Recut(planes, Grown(figure, reach), figure);
    KeepBody(figure);
  }
  if (cv::countNonZero(figure) == 0) return {};

  FillUnfamiliarHoles(planes, reach, figure);
  DropScraps(planes, figure);
  KeepBody(figure);
  while (level > 0) {
    planes = still.Ycc(--level);
    cv::resize(figure, figure, planes[0].size());
    figure = figure >= kSolidAlpha;
    if (level < HalvingsToFit(still.size(), kFinestSide)) continue;
    Recut(planes, Grown(figure, kFineReach) - Shrunk(figure, kFineReach),
          figure);
    KeepBody(figure);
  }
  return LiftFromSurroundings(still, planes, figure, decontam);
}

}  // namespace gambol
