#include "motion/flow.h"

#include <cmath>
#include <opencv2/imgproc.hpp>
#include <span>
#include <vector>

#include "image/box.h"
#include "image/shrink.h"
#include "motion/body.h"
#include "motion/flow_mend.h"
#include "motion/flow_refine.h"
#include "motion/flow_search.h"
#include "motion/flow_snap.h"

namespace gambol {
namespace {

// Pixels along the long side of frames that are sketched, and that are
// searched: there a limb is still several wide.
constexpr int kSketchSide = 96;
constexpr int kSearchSide = 160;
const cv::Size kSketchMoves(48, 25);
constexpr int kSpareMoves = 2;     // Pixels searched beyond any move foreseen.
constexpr double kLevelRatio = 3;  // At most, from one size to the next.
constexpr int kRounds = 2;
// Of the long side. Where no paint moves further than this, as in most pairs at
// 24 frames a second, a smaller search and one round of refining do.
constexpr double kGentleMove = 0.075;
constexpr int kGentleSearchSide = 112;

// From that long side up to `size`.
std::vector<cv::Size> LevelSizes(cv::Size size, int least_side) {
  const double ratio = 1.0 * std::max(size.width, size.height) / least_side;
  const int steps =
      ratio > 1 ? cvCeil(std::log(ratio) / std::log(kLevelRatio)) : 0;
  std::vector<cv::Size> sizes;
  for (int step = steps; step > 0; --step) {
    const double factor = std::pow(ratio, 1.0 * step / steps);
    sizes.emplace_back(cvCeil(size.width / factor),
                       cvCeil(size.height / factor));
  }
  sizes.push_back(size);
  return sizes;
}

// Vectors are not mixed, since between two limbs' motions lies neither.
Flow Resized(const Flow& flow, cv::Size size) {
  if (flow.empty()) return flow;
  const cv::Vec2f scale(
      cv::Vec2d(1.0 * size.width / flow.cols, 1.0 * size.height / flow.rows));
  Flow scaled = flow.clone();
  for (cv::Vec2f& move : std::span(scaled[0], scaled.total())) {
    move = move.mul(scale);
  }
  Flow large;
  cv::resize(scaled, large, size, 0, 0, cv::INTER_NEAREST_EXACT);
  return large;
}

// Takes over the vectors of neighbours on the side that the pass comes from.
void Spread(Flow& flow, cv::Mat1i& distance, int way) {
  const int top = way > 0 ? 0 : flow.rows - 1;
  const int left = way > 0 ? 0 : flow.cols - 1;
  for (int y = top; y >= 0 && y < flow.rows; y += way) {
    int* steps = distance[y];
    cv::Vec2f* vectors = flow[y];
    const int* steps_before = distance[y == top ? y : y - way];
    const cv::Vec2f* vectors_before = flow[y == top ? y : y - way];
    int beside = steps[left];
    for (int x = left, count = flow.cols; count > 0; --count, x += way) {
      int own = steps[x];
      if (steps_before[x] + 1 < own) {
        own = steps_before[x] + 1;
        vectors[x] = vectors_before[x];
      }
      if (beside + 1 < own) {
        own = beside + 1;
        vectors[x] = vectors[x - way];
      }
      beside = steps[x] = own;
    }
  }
}

using FramePair = std::array<Premultiplied, 2>;

FramePair Shrunk(const Premultiplied& first, const Premultiplied& second,
                 cv::Size size) {
  if (size == first.pixels.size()) return {first, second};
  return {ShrinkByArea(first, size), ShrinkByArea(second, size)};
}

Flows Improved(const FramePair& frames, Flows flows, int rounds) {
  for (int way = 0; way < 2; ++way) {
    SnapFlow(frames[way], frames[1 - way], flows[way]);
    RefineFlow(frames[way], frames[1 - way], rounds, flows[way]);
  }
  return {MendFlow(frames[0], frames[1], flows[0], flows[1]),
          MendFlow(frames[1], frames[0], flows[1], flows[0])};
}

// The box round all the vectors; none for an empty flow.
cv::Rect MovesIn(const Flow& flow) {
  return flow.empty() ? cv::Rect() : cv::boundingRect(flow.reshape(2, 1));
}

}  // namespace

Flows SketchFlows(const Premultiplied& first, const Premultiplied& second) {
  const FramePair frames = Shrunk(
      first, second, LevelSizes(first.pixels.size(), kSketchSide).front());
  const Body before = MeasureBody(frames[0]);
  const Body after = MeasureBody(frames[1]);
  const cv::Point shift =
      before.area * after.area > 0
          ? cv::Point2d(after.x - before.x, after.y - before.y)
          : cv::Point2d();
  const cv::Rect about(-cv::Point(kSketchMoves / 2), kSketchMoves);
  const Flows flows =
      Improved(frames,
               {SearchFlow(frames[0], frames[1], about + shift, {}),
                SearchFlow(frames[1], frames[0], about - shift, {})},
               kRounds);
  return {Resized(flows[0], first.pixels.size()),
          Resized(flows[1], first.pixels.size())};
}

Flows FinishFlows(const Premultiplied& first, const Premultiplied& second,
                  const Flows& sketch, const Flows& expected) {
  const bool gentle =
      cv::norm(sketch[0], cv::NORM_INF) <
      kGentleMove * std::max(first.pixels.cols, first.pixels.rows);
  const int rounds = gentle ? 1 : kRounds;
  const std::vector<cv::Size> sizes =
      LevelSizes(first.pixels.size(), gentle ? kGentleSearchSide : kSearchSide);
  const cv::Size least = sizes.front();
  const Flows hints = {Resized(expected[0], least),
                       Resized(expected[1], least)};
  const auto reversed = [](cv::Rect box) {
    return cv::Rect(cv::Point(1, 1) - box.br(), box.size());
  };
  const cv::Rect moves = Inflated(
      MovesIn(Resized(sketch[0], least)) | MovesIn(hints[0]) |
          reversed(MovesIn(Resized(sketch[1], least)) | MovesIn(hints[1])),
      kSpareMoves);
  FramePair frames = Shrunk(first, second, least);
  Flows flows =
      Improved(frames,
               {SearchFlow(frames[0], frames[1], moves, hints[0]),
                SearchFlow(frames[1], frames[0], reversed(moves), hints[1])},
               kRounds);
  for (const cv::Size size : std::span(sizes).subspan(1)) {
    frames = Shrunk(first, second, size);
    flows = Improved(frames, {Resized(flows[0], size), Resized(flows[1], size)},
                     rounds);
  }
  return flows;
}

Flows FlowsWithin(const Premultiplied& first, const Premultiplied& second,
                  cv::Size reach) {
  const cv::Rect moves(-cv::Point(reach), reach * 2 + cv::Size(1, 1));
  return Improved({first, second},
                  {SearchFlow(first, second, moves, {}),
                   SearchFlow(second, first, moves, {})},
                  kRounds);
}

void FillFromNearest(Flow& flow, const Mask& known) {
  cv::Mat1i distance(flow.size(), flow.rows + flow.cols);
  distance.setTo(0, known);
  Spread(flow, distance, 1);
  Spread(flow, distance, -1);
}

}  // namespace gambol
