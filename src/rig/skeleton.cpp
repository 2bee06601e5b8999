#include "rig/skeleton.h"

#include <queue>

namespace gambol {
namespace {

// The cost of a step outside the paint, where one at the rim costs about 1.
// A way crosses a gap only to reach a detached piece.
constexpr float kGapCost = 20;
// A limb has met the body where it is this many times its own mean width.
constexpr float kWidening = 1.8F;

}  // namespace

Skeleton::Skeleton(const Shape& shape, Vec2 core)
    : depth_(shape.depth), span_(shape.span()), next_(depth_.size(), -1) {
  const cv::Rect frame({}, depth_.size());
  cv::Mat1f cost(depth_.size(), std::numeric_limits<float>::infinity());
  using Entry = std::pair<float, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  const cv::Point start(std::clamp(PixelAt(core).x, 0, frame.width - 1),
                        std::clamp(PixelAt(core).y, 0, frame.height - 1));
  cost(start) = 0;
  open.emplace(0, start.y * frame.width + start.x);
  while (!open.empty()) {
    const auto [so_far, index] = open.top();
    open.pop();
    const cv::Point from(index % frame.width, index / frame.width);
    if (so_far > cost(from)) continue;
    for (int around = 0; around < 9; ++around) {
      const cv::Point step(around % 3 - 1, around / 3 - 1);
      const cv::Point to = from + step;
      if (!frame.contains(to)) continue;
      const auto length = static_cast<float>(cv::norm(step));
      const float total =
          so_far + length * (depth_(to) > 0 ? 1 / depth_(to) : kGapCost);
      if (total >= cost(to)) continue;
      cost(to) = total;
      next_(to) = index;

      open.emplace(total, to.y * frame.width + to.x);
    }
  }
}

std::vector<Joint> Skeleton::LimbFrom(Vec2 end) const {
  cv::Point at(std::clamp(PixelAt(end).x, 0, depth_.cols - 1),
               std::clamp(PixelAt(end).y, 0, depth_.rows - 1));
  std::vector<Joint> line;
  float total_depth = 0;
  while (true) {
    line.push_back({.at = CentreOf(at), .radius = std::max(depth_(at), 1.0F)});
    total_depth += line.back().radius;
    const auto count = static_cast<float>(line.size());
    const bool past_the_tip = count > std::max(0.08F * span_, 2 * depth_(at));
    if (next_(at) < 0 ||
        (past_the_tip && depth_(at) > kWidening * total_depth / count + 1)) {
      return line;
    }
    at = {next_(at) % depth_.cols, next_(at) / depth_.cols};
  }
}

}  // namespace gambol
