#include "matte/outlines.h"

#include <opencv2/imgproc.hpp>
#include <optional>
#include <span>

#include "image/pieces.h"

namespace gambol {
namespace {

// These are shares of the drawing's long side.
constexpr double kWidestGap = 0.07;
constexpr double kWidestStroke = 0.03;
// A gap this narrow is a skip of the pen, wherever it is.
constexpr double kPenSkip = 0.002;

// Of the way round a hole.
constexpr double kSlipShare = 0.015;
constexpr double kMostBridgedShare = 0.14;
constexpr double kMostWalledShare = 0.55;
// Of the solid figure: a line drawing is at least this empty.
constexpr double kLeastEmptyShare = 0.4;
// Stroke ends tried, at most; a hatched drawing has thousands.
constexpr std::size_t kMaxEnds = 200;

struct StrokeEnd {
  cv::Point at;
  cv::Point2d heading;  // Of length 1.
};

struct Bridge {
  cv::Point from;
  cv::Point to;
  [[nodiscard]] double length() const { return cv::norm(to - from); }
};

// An end is where the contour doubles back: two points that are far apart
// along it lie only a stroke's width apart.
std::vector<StrokeEnd> FindStrokeEnds(const Mask& solid, double stroke) {
  std::vector<std::vector<cv::Point>> contours;
  cv::findContours(solid, contours, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_NONE);
  const int reach = cvCeil(2.5 * stroke) + 3;
  std::vector<StrokeEnd> ends;
  for (const std::vector<cv::Point>& contour : contours) {
    const int count = static_cast<int>(contour.size());
    if (count < 3 * reach) continue;
    const auto at = [&](int i) { return contour[(i + count) % count]; };
    const auto jut = [&](int i) {
      return cv::Point2d(at(i)) -
             cv::Point2d(at(i - reach) + at(i + reach)) / 2;
    };
    for (int i = 0; i < count; ++i) {
      const double length = cv::norm(jut(i));
      if (cv::norm(at(i - reach) - at(i + reach)) > length || length < 1 ||
          length < cv::norm(jut(i - 1)) || length < cv::norm(jut(i + 1))) {
        continue;
      }
      const StrokeEnd end{at(i), jut(i) / length};
      // A notch doubles back too, but points into the ink.
      const cv::Point ahead = end.at + cv::Point(2 * end.heading);
      if (!cv::Rect({}, solid.size()).contains(ahead) || solid(ahead)) continue;
      ends.push_back(end);
      i += reach;
    }
  }
  if (ends.size() > kMaxEnds) ends.resize(kMaxEnds);
  return ends;
}

// To the nearest ink ahead, counting a step aside as longer than one straight
// on.
std::optional<Bridge> BridgeFrom(const StrokeEnd& end, const Mask& ink,
                                 double stroke, double longest) {
  constexpr int kRays = 18;  // Each side of straight ahead.
  constexpr double kWidestTurn = CV_PI / 2;
  std::optional<Bridge> best;
  double least_cost = longest;
  for (int ray = -kRays; ray <= kRays; ++ray) {
    const double turn = kWidestTurn * ray / kRays;
    const double angle = std::atan2(end.heading.y, end.heading.x) + turn;
    const double cost = 1 + 0.5 * turn * turn;
    bool left_ink = false;
    for (int step = 1; step * cost < least_cost; ++step) {
      const cv::Point at =
          end.at +
          cv::Point(step * cv::Point2d(std::cos(angle), std::sin(angle)));
      if (!cv::Rect({}, ink.size()).contains(at)) break;
      if (!ink(at)) {
        left_ink = true;
      } else if (left_ink && step > stroke / 2) {
        best = {end.at, at};
        least_cost = step * cost;
      }
    }
  }
  return best;
}

void Draw(const Bridge& bridge, Mask& mask, double stroke) {
  cv::line(mask, bridge.from, bridge.to, 255, std::max(1, cvRound(stroke / 2)));
}

// The bridges round a hole, if it is the inside of a broken outline: one that
// is walled mostly by lines, and not by bridges or by `bodies` that are solid.
std::vector<Bridge> BridgesThatClose(const Piece& hole,
                                     std::span<const Bridge> bridges,
                                     const Mask& bodies, double stroke) {
  const std::vector<cv::Point> edge = hole.Edge();
  std::vector<Bridge> closing;
  double bridged = 0;
  for (const Bridge& bridge : bridges) {
    const cv::Point2f middle = cv::Point2f(bridge.from + bridge.to) / 2;
    if (cv::pointPolygonTest(edge, middle, true) < -stroke / 2 - 2) continue;
    closing.push_back(bridge);
    bridged += bridge.length();
  }
  if (closing.empty()) return {};
  const double walled =
      std::ranges::count_if(edge, [&](cv::Point at) { return bodies(at); });
  // A slip of the pen is mended even among solid parts.
  const bool is_slip = bridged < kSlipShare * std::ssize(edge);
  const bool is_outline = bridged < kMostBridgedShare * std::ssize(edge) &&
                          walled < kMostWalledShare * std::ssize(edge);
  return is_slip || is_outline ? closing : std::vector<Bridge>();
}

// Twice the area over the perimeter is the width of a long stroke.
double StrokeWidth(const Mask& ink) {
  const int area = cv::countNonZero(ink);
  return 2.0 * area / std::max(1, area - cv::countNonZero(Shrunk(ink, 1)));
}

int LongSide(const Mask& ink) {
  const cv::Rect box = cv::boundingRect(ink);
  return std::max(box.width, box.height);
}

// Where a drawing runs off the picture, the border closes its outline.
void CloseAlongBorder(Mask& ink, double longest) {
  for (Mask line : {Mask(ink.row(0)), Mask(ink.row(ink.rows - 1)),
                    Mask(ink.col(0)), Mask(ink.col(ink.cols - 1))}) {
    int last = -1;
    for (int i = 0; i < static_cast<int>(line.total()); ++i) {
      if (!line(i)) continue;
      for (int j = last + 1; last >= 0 && i - last <= longest && j < i; ++j) {
        line(j) = 255;
      }
      last = i;
    }
  }
}

}  // namespace

Mask MendOutlines(const Mask& ink) {
  const int side = LongSide(ink);
  const double stroke = std::min(StrokeWidth(ink), kWidestStroke * side);
  const int skip = cvRound(kPenSkip * side);
  Mask mended = Shrunk(Grown(ink, skip), skip);
  CloseAlongBorder(mended, 2 * kWidestGap * side);

  const Mask solid = WithoutHoles(mended);
  std::vector<Bridge> bridges;
  Mask trial = solid.clone();
  for (const StrokeEnd& end : FindStrokeEnds(solid, stroke)) {
    if (const auto bridge = BridgeFrom(end, solid, stroke, kWidestGap * side)) {
      bridges.push_back(*bridge);
      Draw(*bridge, trial, stroke);
    }
  }
  const int radius = cvCeil(stroke);
  const Mask bodies = Grown(Shrunk(solid, radius), radius + 1);
  for (const Piece& hole : FindHoles(trial)) {
    for (const Bridge& bridge :
         BridgesThatClose(hole, bridges, bodies, stroke)) {
      Draw(bridge, mended, stroke);
    }
  }
  return mended;
}

Mask FillLineDrawing(const Mask& ink) {
  if (StrokeWidth(ink) > kWidestStroke * LongSide(ink)) return {};
  const Mask solid = WithoutHoles(MendOutlines(ink));
  const bool is_empty =
      cv::countNonZero(ink) < (1 - kLeastEmptyShare) * cv::countNonZero(solid);
  return is_empty ? solid : Mask();
}

}  // namespace gambol
