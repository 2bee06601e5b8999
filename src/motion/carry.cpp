#include "motion/carry.h"

#include <array>
#include <cmath>
#include <vector>

namespace gambol {
namespace {

constexpr float kSameMotion = 2;  // Pixels.

// Where a pixel's move ends: among four pixels, from `corner` on in reading
// order.
struct Landed {
  cv::Point from;
  int corner;
  cv::Point2f within;
};

std::vector<Landed> Landings(const Load& load) {
  const cv::Rect corners({0, 0}, load.moves.size() - cv::Size(1, 1));
  std::vector<Landed> landings;
  load.pixels.ForEach([&](cv::Point at) {
    const cv::Point2f end = cv::Point2f(at) + cv::Point2f(load.moves(at));
    const cv::Point corner(cvFloor(end.x), cvFloor(end.y));
    if (!corners.contains(corner)) return;
    landings.push_back(
        {at, corner.y * load.moves.cols + corner.x, end - cv::Point2f(corner)});
  });
  return landings;
}

}  // namespace

Arrival Carry(const Load& load) {
  const cv::Size size = load.moves.size();
  Arrival arrival{.back = Flow::zeros(size),
                  .onward = Flow::zeros(size),
                  .doubt = cv::Mat1f::zeros(size),
                  .depth = cv::Mat1f(size, 2 * kBehindAll),
                  .weight = cv::Mat1f::zeros(size)};
  Flow front = Flow::zeros(size);
  const std::vector<Landed> landings = Landings(load);
  const std::array four = {0, 1, size.width, size.width + 1};
  float* depths = arrival.depth[0];
  cv::Vec2f* fronts = front[0];
  for (const Landed& landed : landings) {
    const float depth = load.depth(landed.from);
    const cv::Vec2f move = load.moves(landed.from);
    for (const int offset : four) {
      const int to = landed.corner + offset;
      if (depth >= depths[to]) continue;
      depths[to] = depth;
      fronts[to] = move;
    }
  }
  float* weights = arrival.weight[0];
  float* doubts = arrival.doubt[0];
  cv::Vec2f* backs = arrival.back[0];
  cv::Vec2f* onwards = arrival.onward[0];
  for (const auto& [from, corner, within] : landings) {
    const cv::Vec2f move = load.moves(from);
    const cv::Vec2f onward = load.onward(from) - move;
    const float doubt = load.doubt(from);
    for (int i = 0; i < 4; ++i) {
      const int to = corner + four[i];
      const cv::Vec2f gap = move - fronts[to];
      if (gap.dot(gap) > kSameMotion * kSameMotion) continue;
      // Never quite 0, so that whatever is in front has weight.
      const float weight = (1.001F - std::abs(within.x - i % 2)) *
                           (1.001F - std::abs(within.y - (i >> 1)));
      weights[to] += weight;
      backs[to] -= weight * move;
      onwards[to] += weight * onward;
      doubts[to] += weight * doubt;
    }
  }
  ForEachInside(arrival.weight > 0, [&](cv::Point at) {
    const float part = 1 / arrival.weight(at);
    arrival.back(at) *= part;
    arrival.onward(at) *= part;
    arrival.doubt(at) *= part;
  });
  return arrival;
}

}  // namespace gambol
