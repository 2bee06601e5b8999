#include "motion/body_turn.h"

#include <opencv2/imgproc.hpp>

#include "core/parallel.h"
#include "image/orientation.h"
#include "motion/distance.h"
#include "motion/statistics.h"
#include "motion/steady.h"

namespace gambol {
namespace {

constexpr int kBustSide = 24;       // Pixels.
constexpr int kSlack = 2;           // Pixels each way, since the head nods.
constexpr double kBustShare = 0.5;  // Of the body's height, from the top.

Premultiplied Bust(const Footage& footage, int frame) {
  constexpr int kSide = kBustSide + 2 * kSlack;
  const Body& body = footage.bodies[frame];
  const double scale = kBustSide / (kBustShare * std::max(body.height, 1.0));
  const cv::Point2d crown(body.head_x, body.top);
  // Placed at twice the size, so that shrinking does not alias.
  Premultiplied bust =
      Place(footage.frames[frame],
            {2 * scale, 2 * (cv::Point2d(kSide / 2.0, kSlack) - scale * crown)},
            {2 * kSide, 2 * kSide});
  cv::resize(bust.pixels, bust.pixels, {kSide, kSide}, 0, 0, cv::INTER_AREA);
  return bust;
}

double NearestDistance(const Premultiplied& a, const Premultiplied& b) {
  const auto window = [](const Premultiplied& bust, int x, int y) {
    return Premultiplied{bust.pixels({x, y, kBustSide, kBustSide})};
  };
  double nearest = 1;
  for (int y = 0; y <= 2 * kSlack; ++y) {
    for (int x = 0; x <= 2 * kSlack; ++x) {
      nearest = std::min(nearest,
                         Distance(window(a, kSlack, kSlack), window(b, x, y)));
    }
  }
  return nearest;
}

}  // namespace

BodyTurns FindBodyTurns(const Footage& footage, int reference) {
  const Premultiplied still = Bust(footage, reference);
  const Premultiplied mirror{Flipped(still.pixels)};
  const double asymmetry = NearestDistance(still, mirror);
  const double mass = Distance(still, {cv::Mat4b::zeros(still.pixels.size())});
  BodyTurns found{.still_side = mass > 0 ? asymmetry / mass : 0};
  if (found.still_side <= kLeastAsymmetry) return found;

  found.side.resize(footage.count());
  ParallelFor(footage.count(), [&](int i) {
    const Premultiplied bust = Bust(footage, i);
    found.side[i] =
        (NearestDistance(bust, mirror) - NearestDistance(bust, still)) /
        asymmetry;
  });
  std::vector<double> sizes = found.side;
  for (double& size : sizes) size = std::abs(size);
  found.walk_side = Median(sizes);
  found.read = *found.walk_side >= kLeastWalkSide;
  if (!found.read) return found;
  const int shortest = std::max(2, footage.FramesIn(kShortestTurnSeconds));
  for (int start = 0, end = 0; start < footage.count(); start = ++end) {
    while (end < footage.count() && found.side[end] < kTurnedSide) ++end;
    if (end - start >= shortest) found.turns.emplace_back(start, end);
  }
  return found;
}

}  // namespace gambol
