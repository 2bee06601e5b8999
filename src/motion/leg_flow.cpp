#include "motion/leg_flow.h"

#include <opencv2/imgproc.hpp>

#include "core/parallel.h"
#include "image/box.h"
#include "image/pieces.h"
#include "image/shrink.h"
#include "motion/distance.h"
#include "motion/seam.h"
#include "motion/statistics.h"

namespace gambol {
namespace {

// In body heights.
constexpr double kLegBand = 0.35;
constexpr double kLongestStride = 2.5;
constexpr double kSoleReach = 0.03;  // Each way, in which nothing is lower.

// The most pixels of the copy; more are slower and no surer.
constexpr double kMostLegPaint = 2500;
constexpr double kMostHeight = 200;
constexpr int kMargin = 2;

// By how much there and back may miss the start: pixels, and a share of the
// way.
constexpr float kRoundTrip = 0.7F;
constexpr float kRoundTripShare = 0.2F;
constexpr int kOtherPaint = 100;  // Levels, summed over the channels.

cv::Rect LegBox(const Footage& loop) {
  const double floor = Quantile(Track(loop.bodies, &Body::bottom), 0.75);
  const int top =
      std::max(0, cvFloor(floor - kLegBand * UsualHeight(loop.bodies)));
  cv::Rect box;
  for (const auto& [pixels] : loop.frames) {
    box |= PaintedBounds(pixels.rowRange(top, pixels.rows));
  }
  return box.empty() ? cv::Rect(0, 0, 1, 1) : box + cv::Point(0, top);
}

bool Returns(const cv::Vec2f& there, const cv::Vec2f& back) {
  return cv::norm(there + back) <
         kRoundTrip + kRoundTripShare * cv::norm(there);
}

// Counts paint of `from` that other paint covers in `to`: up if the cover has
// come from its left, and down if from its right.
double Covered(const cv::Mat4b& from, const cv::Mat4b& to, const Flow& flow,
               const Flow& back) {
  double count = 0;
  ForEachInside(Silhouette(from), [&](cv::Point at) {
    const cv::Point there = Landing(at, flow(at), to.size());
    if (to(there)[kAlpha] < kSolidAlpha || Returns(flow(at), back(there))) {
      return;
    }
    const cv::Point rival = Landing(there, back(there), to.size());
    if (!Returns(back(there), flow(rival))) return;
    const double worse =
        std::min(Unlikeness(from(at), to(there)), kOtherPaint) -
        Unlikeness(from(rival), to(there));
    count += std::clamp(at.x - rival.x, -1, 1) * std::max(worse, 0.0);
  });
  return count / kOtherPaint;
}

}  // namespace

LegFlow::LegFlow(const Footage& loop, double cycles) : cycles_(cycles) {
  const cv::Rect box = LegBox(loop);
  const double height = UsualHeight(loop.bodies);
  const int paint = cv::countNonZero(Silhouette(loop.frames[0].pixels(box)));
  const double most = std::min(
      {1.0, kMostHeight / height, std::sqrt(kMostLegPaint / (paint + 1))});
  const cv::Size size(cvCeil(box.width * most), cvCeil(box.height * most));
  scale_ = 1.0 * size.width / box.width;
  body_height_ = height * scale_;

  std::vector<Premultiplied> frames(loop.count());
  ParallelFor(loop.count(), [&](int i) {
    frames[i] = {Crop(ShrinkByArea({loop.frames[i].pixels(box)}, size).pixels,
                      Inflated({{0, 0}, size}, kMargin))};
  });
  std::vector<double> steps = Steps(frames);
  steps.push_back(Distance(frames.back(), frames.front()));
  for (const int last : Changes(steps)) {
    firsts_.push_back((last + 1) % loop.count());
  }
  std::ranges::sort(firsts_);
  for (const int frame : firsts_) legs_.push_back(frames[frame]);

  const int reach =
      cvCeil(kLongestStride * body_height_ / std::max(cycle(), 10.0));
  flows_.resize(drawings());
  ParallelFor(drawings(), [&](int i) {
    flows_[i] =
        FlowsWithin(legs_[i], legs_[Wrapped(i + 1)], {reach, reach / 3 + 1});
  });
}

std::vector<cv::Point> LegFlow::Soles(int drawing) const {
  const Mask solid = Silhouette(legs_[Wrapped(drawing)].pixels);
  const int reach = cvCeil(kSoleReach * body_height_) + 1;
  Mask lower = Mask::zeros(reach + 2, 2 * reach + 1);
  lower.rowRange(2, lower.rows) = 255;
  Mask overhung;
  cv::dilate(solid, overhung, lower, {reach, 0});
  std::vector<cv::Point> soles;
  ForEachInside(solid & ~overhung, [&](cv::Point at) {
    if (solid(at.y + 1, at.x) == 0) soles.emplace_back(at.x, at.y - 1);
  });
  return soles;
}

std::optional<cv::Point2f> LegFlow::Move(int drawing, cv::Point2f at,
                                         int way) const {
  const Flows& flows = flows_[Wrapped(way > 0 ? drawing : drawing - 1)];
  const auto move_at = [&](int which, cv::Point2f place) {
    return flows[which](Landing({}, place, flows[which].size()));
  };
  const cv::Point2f move = move_at(way > 0 ? 0 : 1, at);
  if (!Returns(move, move_at(way > 0 ? 1 : 0, at + move))) return std::nullopt;
  return move;
}

std::vector<double> LegFlow::RightwardInFront() const {
  std::vector<double> covers(drawings());
  for (int i = 0; i < drawings(); ++i) {
    const auto& [onward, back] = flows_[i];
    const cv::Mat4b& now = legs_[i].pixels;
    const cv::Mat4b& next = legs_[Wrapped(i + 1)].pixels;
    covers[i] =
        (Covered(now, next, onward, back) - Covered(next, now, back, onward)) /
        (body_height_ * body_height_);
  }
  return covers;
}

}  // namespace gambol
