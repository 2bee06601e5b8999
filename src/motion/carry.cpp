#include "motion/carry.h"

#include <cmath>

namespace gambol {
namespace {

constexpr float kSameMotion = 2;  // Pixels.

// Calls visit(from, to, weight) for the four pixels round each move's end.
template <class Visit>
void ForEachLanding(const Load& load, const Visit& visit) {
  const cv::Rect corners({0, 0}, load.moves.size() - cv::Size(1, 1));
  load.pixels.ForEach([&](cv::Point at) {
    const cv::Point2f end = cv::Point2f(at) + cv::Point2f(load.moves(at));
    const cv::Point corner(cvFloor(end.x), cvFloor(end.y));
    if (!corners.contains(corner)) return;
    for (int i = 0; i < 4; ++i) {
      const cv::Point pixel = corner + cv::Point(i % 2, i / 2);
      // Never quite 0, so that whatever is in front has weight.
      visit(at, pixel,
            (1.001F - std::abs(end.x - pixel.x)) *
                (1.001F - std::abs(end.y - pixel.y)));
    }
  });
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
  ForEachLanding(load, [&](cv::Point from, cv::Point to, float /*weight*/) {
    if (load.depth(from) >= arrival.depth(to)) return;
    arrival.depth(to) = load.depth(from);
    front(to) = load.moves(from);
  });
  ForEachLanding(load, [&](cv::Point from, cv::Point to, float weight) {
    const cv::Vec2f move = load.moves(from);
    if (!AreOneMotion(move, front(to), kSameMotion)) return;
    arrival.weight(to) += weight;
    arrival.back(to) -= weight * move;
    arrival.onward(to) += weight * (load.onward(from) - move);
    arrival.doubt(to) += weight * load.doubt(from);
  });
  ForEachInside(arrival.weight > 0, [&](cv::Point at) {
    const float part = 1 / arrival.weight(at);
    arrival.back(at) *= part;
    arrival.onward(at) *= part;
    arrival.doubt(at) *= part;
  });
  return arrival;
}

}  // namespace gambol
