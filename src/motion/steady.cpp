#include "motion/steady.h"

#include <opencv2/imgproc.hpp>

#include "core/parallel.h"
#include "motion/statistics.h"

namespace gambol {
namespace {

// Of the settled size. A lead-in starts further off than any pose could be,
// and lasts until the size is nearly right.
constexpr double kReframed = 0.1;
constexpr double kSettled = 0.03;

constexpr double kTrendSeconds = 1;  // Each way; more than a cycle in all.
// In body heights. With less, resampling would blur more than it aligns.
constexpr double kLeastWander = 0.06;

// A line fitted afresh about each value.
std::vector<double> Trend(std::span<const double> values, int reach) {
  const int count = static_cast<int>(values.size());
  const int span = std::min(2 * reach + 1, count);
  std::vector<double> trend(count);
  for (int i = 0; i < count; ++i) {
    const int first = std::clamp(i - reach, 0, count - span);
    trend[i] = FitLine(values.subspan(first, span)).At(i - first);
  }
  return trend;
}

std::vector<double> TrendOf(const Footage& footage, cv::Range range,
                            double Body::* measure) {
  return Trend(Track(footage.BodiesIn(range), measure),
               footage.FramesIn(kTrendSeconds));
}

double Swing(std::span<const double> values) {
  const auto [least, most] = std::ranges::minmax(values);
  return most - least;
}

}  // namespace

Premultiplied Place(const Premultiplied& frame, const Reframing& reframing,
                    cv::Size size) {
  // OpenCV counts from the first pixel's centre.
  const cv::Point2d shift = reframing({0.5, 0.5}) - cv::Point2d(0.5, 0.5);
  Premultiplied placed;
  cv::warpAffine(
      frame.pixels, placed.pixels,
      cv::Matx23d(reframing.scale, 0, shift.x, 0, reframing.scale, shift.y),
      size);
  return placed;
}

int CountLeadIn(const Footage& footage) {
  const int settled = footage.count() / 3;
  const auto later = footage.BodiesIn({settled, footage.count()});
  const Line height = FitLine(Track(later, &Body::height));
  const Line area = FitLine(Track(later, &Body::area));
  const auto excess = [&](int frame) {
    return footage.bodies[frame].height / height.At(frame - settled) - 1;
  };
  const double sign = excess(0) < 0 ? -1 : 1;
  const double by_area =
      std::sqrt(footage.bodies[0].area / area.At(-settled)) - 1;
  if (!(sign * excess(0) >= kReframed && sign * by_area >= kReframed)) return 0;
  int count = 1;
  while (count < settled && sign * excess(count) > kSettled) ++count;
  return count;
}

bool Wanders(const Footage& footage, cv::Range range) {
  const std::vector<double> height = TrendOf(footage, range, &Body::height);
  const double usual = UsualHeight(footage.BodiesIn(range));
  return std::ranges::min(height) >= usual / 4 &&
         std::max({Swing(TrendOf(footage, range, &Body::x)),
                   Swing(TrendOf(footage, range, &Body::y)), Swing(height)}) >=
             kLeastWander * usual;
}

std::vector<Premultiplied> Steadied(const Footage& footage, cv::Range range) {
  std::vector<Premultiplied> frames = footage.frames;
  if (!Wanders(footage, range)) return frames;
  const std::vector<double> x = TrendOf(footage, range, &Body::x);
  const std::vector<double> y = TrendOf(footage, range, &Body::y);
  const std::vector<double> height = TrendOf(footage, range, &Body::height);
  const double usual = UsualHeight(footage.BodiesIn(range));
  const cv::Size size = frames.front().pixels.size();
  const cv::Point2d middle(size.width / 2.0, Median(y));
  ParallelFor(range.size(), [&](int i) {
    const double scale = usual / height[i];
    Premultiplied& frame = frames[range.start + i];
    frame =
        Place(frame, {scale, middle - scale * cv::Point2d(x[i], y[i])}, size);
  });
  return frames;
}

}  // namespace gambol
