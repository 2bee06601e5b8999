#include "cut/limb_line.h"

#include <queue>
#include <tuple>

#include "cut/capsules.h"
#include "cut/morphology.h"
#include "image/pieces.h"

namespace gambol {
namespace {

// Depth counts this much more than distance in choosing an end, which stops it
// short of the very edge.
constexpr float kDepthWeight = 1.3F;
// Of a limb's half width. A smaller bend is no sign of a knee.
constexpr float kLeastBend = 0.5F;
constexpr float kLeastAnkleTurn = Radians(40);
constexpr float kFar = 1e9F;

struct Ways {
  cv::Mat1f cost;
  cv::Mat_<cv::Point> back;  // The previous pixel on the cheapest way.
};

// Dijkstra's search over the pixels where `toll` is above zero.
Ways WaysFrom(cv::Point start, const cv::Mat1f& toll) {
  Ways ways{cv::Mat1f(toll.size(), kFar),
            cv::Mat_<cv::Point>(toll.size(), start)};
  using Visit = std::tuple<float, int, int>;
  std::priority_queue<Visit, std::vector<Visit>, std::greater<>> open;
  ways.cost(start) = 0;
  open.emplace(0, start.x, start.y);
  while (!open.empty()) {
    const auto [cost, x, y] = open.top();
    open.pop();
    const cv::Point pixel(x, y);
    if (cost > ways.cost(pixel)) continue;
    ForEachAround(pixel, 1, toll.size(), [&](cv::Point next) {
      const float onward = cost + Length(CornerOf(next - pixel)) * toll(next);
      if (toll(next) <= 0 || onward >= ways.cost(next)) return;
      ways.cost(next) = onward;
      ways.back(next) = pixel;
      open.emplace(onward, next.x, next.y);
    });
  }
  return ways;
}

cv::Point Highest(const cv::Mat1f& values, const Mask& within) {
  cv::Point highest;
  cv::minMaxLoc(values, nullptr, nullptr, nullptr, &highest, within);
  return highest;
}

// The place between two shares of the line that is furthest from its chord, or
// the middle if it is straight.
std::size_t Bend(Chain line, float from, float to) {
  const Vec2 across = Perpendicular(Normalized(line.back().at - line[0].at));
  std::size_t bend = line.size() / 2;
  float furthest = kLeastBend * line[bend].radius;
  const auto count = static_cast<float>(line.size());
  for (auto i = static_cast<std::size_t>(from * count);
       static_cast<float>(i) < to * count; ++i) {
    const float off = std::abs(Dot(line[i].at - line[0].at, across));
    if (off > furthest) {
      furthest = off;
      bend = i;
    }
  }
  return bend;
}

Joint Middle(Chain line) { return line[Bend(line, 0.4F, 0.6F)]; }

std::vector<Joint> LegJoints(Chain line) {
  const std::size_t shin = line.size() * 6 / 10;
  const std::size_t ankle = shin + Bend(line.subspan(shin), 0.1F, 0.95F);
  const Vec2 foot = line.back().at - line[ankle].at;
  const float turn = AngleBetween(line[ankle].at - line[shin].at, foot);
  if (std::abs(turn) < kLeastAnkleTurn || std::abs(foot.x) < foot.y) {
    return {line[0], Middle(line), line.back()};
  }
  return {line[0], Middle(line.first(ankle + 1)), line[ankle], line.back()};
}

}  // namespace

std::vector<Joint> MiddleLine(const Mask& shape) {
  Mask piece = Mask::zeros(shape.size());
  FindPieces(WithoutHoles(shape)).front().Paint(piece, 255);
  const cv::Mat1f depth = DistanceTo(~piece);
  const cv::Mat1f even = cv::Mat(cv::min(depth, 1.0F));
  const auto end_from = [&](cv::Point start) {
    return Highest(cv::Mat(WaysFrom(start, even).cost + kDepthWeight * depth),
                   piece);
  };
  const cv::Point first = end_from(end_from(Highest(depth, piece)));
  const cv::Point last = end_from(first);

  // Shallow ground costs more, which keeps the way in the middle.
  const cv::Mat1f toll = cv::Mat(even / cv::max(depth.mul(depth), 1.0F));
  const Ways ways = WaysFrom(first, toll);
  std::vector<Joint> line;
  for (cv::Point pixel = last;; pixel = ways.back(pixel)) {
    line.push_back({CentreOf(pixel), depth(pixel)});
    if (pixel == first) return line;
  }
}

std::vector<Joint> JointsAlong(const std::vector<Joint>& line, LimbKind kind) {
  if (kind == LimbKind::kLeg) return LegJoints(line);
  if (kind == LimbKind::kArm) return {line[0], Middle(line), line.back()};
  const std::size_t count = line.size();
  return {line[0], line[count / 3], line[2 * count / 3], line.back()};
}

}  // namespace gambol
