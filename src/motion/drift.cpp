#include "motion/drift.h"

#include "motion/match.h"
#include "motion/statistics.h"

namespace gambol {
namespace {

// Less than these is the error of measuring, and frames are best left alone.
constexpr double kLeastShift = 0.003;      // Of the body's height.
constexpr double kLeastCutGrowth = 0.004;  // Of its size, over the cut.
constexpr double kLeastClipGrowth = 0.01;  // And over the whole clip.

constexpr double kSearchReach = 0.08;  // Of the height, from the mass's move.
constexpr double kHeadWeight = 0.7;

// The logarithm of the figure's growth in `lag` frames, from those in `range`.
double GrowthIn(const Footage& footage, cv::Range range, int lag) {
  std::vector<double> growths;
  for (int i = std::max(range.start, 0);
       i < range.end && i + lag < footage.count(); ++i) {
    const double before = footage.bodies[i].y_spread;
    const double after = footage.bodies[i + lag].y_spread;
    if (before > 0 && after > 0) growths.push_back(std::log(after / before));
  }
  return Median(growths);
}

// Like poses are compared, since a line through all frames would take the
// settling into a walk for shrinking.
double MeasureGrowth(const Footage& footage, cv::Range cut) {
  const int length = cut.size();
  const double near = GrowthIn(
      footage, {cut.start - length / 4, cut.start + length / 4}, length);
  const double overall = GrowthIn(footage, {0, footage.count()}, length) *
                         footage.count() / length;
  const bool grows = near * overall > 0 && std::abs(near) >= kLeastCutGrowth &&
                     std::abs(overall) >= kLeastClipGrowth;
  return grows ? std::exp(near) : 1;
}

std::vector<cv::Rect2d> RegionsOf(const Body& body,
                                  const DriftOptions& options) {
  const auto rows = [&](double from, double to, double middle, double width) {
    return cv::Rect2d(middle - width / 2, body.top + from * body.height, width,
                      (to - from) * body.height);
  };
  if (options.anchor == Anchor::kMotion) return options.regions;
  if (options.anchor == Anchor::kBody) {
    return {rows(0, 0.6, body.x, 5 * body.x_spread)};
  }
  return {rows(-0.03, 0.3, body.head_x, 0.4 * body.height),
          rows(0.25, 0.6, body.x, 3.5 * body.x_spread)};
}

cv::Point2d ShiftBetween(const Footage& footage, int first, int second,
                         const Drift& drift, const DriftOptions& options) {
  const Body& before = footage.bodies[first];
  const Body& after = footage.bodies[second];
  const Reframing resize = Drift{drift.pivot, {}, drift.growth}.Undo(1, 1);
  const Premultiplied& from = footage.frames[first];
  const Premultiplied to =
      Place(footage.frames[second], resize, from.pixels.size());
  const cv::Point guess =
      resize({after.x, after.y}) - cv::Point2d(before.x, before.y);
  const int reach = cvCeil(kSearchReach * before.height) + 1;

  const std::vector<cv::Rect2d> regions = RegionsOf(before, options);
  cv::Point2d shift;
  for (int i = 0; i < std::ssize(regions); ++i) {
    cv::Rect box = regions[i];
    box += cv::Size(1, 1);
    const double others = static_cast<double>(regions.size()) - 1;
    const double weight = others == 0 ? 1
                          : i == 0    ? kHeadWeight
                                      : (1 - kHeadWeight) / others;
    shift += weight * FindShift(from, to, box, guess, {reach, reach});
  }
  return shift * drift.growth;
}

cv::Point2d MeasureShift(const Footage& footage, cv::Range cut,
                         const Drift& drift, const DriftOptions& options) {
  const int length = cut.size();
  if (options.anchor == Anchor::kNone) return {};
  if (options.anchor == Anchor::kFeet) {
    return {FitLine(Track(footage.BodiesIn(cut), &Body::x)).slope * length, 0};
  }
  if (!options.repeats) {
    return ShiftBetween(footage, cut.start, cut.end - 1, drift, options) *
           (length / (length - 1.0));
  }
  cv::Point2d sum;
  int pairs = 0;
  for (int i = std::max(cut.start - 1, 0);
       i <= cut.start + 1 && i + length < footage.count(); ++i, ++pairs) {
    sum += ShiftBetween(footage, i, i + length, drift, options);
  }
  return sum / std::max(pairs, 1);
}

}  // namespace

Reframing Drift::Undo(double share, double zoom) const {
  const double scale = std::pow(growth, -share);
  return {scale, zoom * (pivot - scale * (pivot + share * shift))};
}

Drift MeasureDrift(const Footage& footage, cv::Range cut,
                   const DriftOptions& options) {
  const Body& first = footage.bodies[cut.start];
  Drift drift{.pivot = {first.x, first.bottom},
              .growth = options.hold_size ? MeasureGrowth(footage, cut) : 1};
  drift.shift = MeasureShift(footage, cut, drift, options);
  if (options.anchor == Anchor::kBody) drift.shift.y = 0;
  if (cv::norm(drift.shift) < kLeastShift * first.height) drift.shift = {};
  return drift;
}

}  // namespace gambol
