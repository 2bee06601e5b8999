#include "motion/which_foot.h"

#include "motion/rhythm.h"
#include "motion/statistics.h"

namespace gambol {
namespace {

// In body heights.
constexpr double kShinBand = 0.2;
constexpr double kLeastLevel = 0.004;  // The swing of a foot that shows a step.
constexpr double kLeastFloorGap = 0.004;  // Between the near and far floors.
// Each way from the middle, within which the feet may stand.
constexpr std::array kStances = {0.25, 0.17, 0.1};
constexpr double kClearer = 2.5;  // How much more they must move there.

constexpr double kLeastShade = 1.5;  // Levels of brightness between the legs.

// Shade and level may mislead, as when legs differ in colour or length, so far
// past its least each counts for only a little more.
double Hint(double times_least) { return 1.3 * std::asinh(times_least); }

// How much brighter the shins are on the picture's right than on its left.
double ShadeAcross(const Premultiplied& frame, const Body& body) {
  double mass = 0;
  cv::Vec4d sums;  // Of x, x squared, brightness, and brightness by x.
  const int top = std::max(0, cvRound(body.bottom - kShinBand * body.height));
  for (int y = top; y < frame.pixels.rows; ++y) {
    for (int x = 0; x < frame.pixels.cols; ++x) {
      const cv::Vec4b& pixel = frame.pixels(y, x);
      const double cover = pixel[kAlpha] / 255.0;
      const double light = (pixel[0] + 2 * pixel[1] + pixel[2]) / 4.0;
      mass += cover;
      sums += cv::Vec4d(cover * x, cover * x * x, light, light * x);
    }
  }
  if (mass == 0) return 0;
  sums /= mass;
  const double spread = std::sqrt(std::max(sums[1] - sums[0] * sums[0], 1.0));
  return 2 * (sums[3] - sums[2] * sums[0]) / spread;
}

using SideRows = std::array<std::vector<double>, 2>;

// The lowest rows within `reach` pixels each side of a line that is `axis` to
// the right of the figure's mass.
SideRows LowestBeside(std::span<const Premultiplied> frames,
                      std::span<const Body> bodies, double axis, int reach) {
  SideRows rows = {Track(bodies, &Body::bottom), Track(bodies, &Body::bottom)};
  for (std::size_t i = 0; i < frames.size(); ++i) {
    const cv::Mat4b& pixels = frames[i].pixels;
    if (pixels.cols < 2) continue;
    const int middle =
        std::clamp(cvRound(bodies[i].x + axis), 1, pixels.cols - 1);
    const cv::Mat4b legs = pixels.rowRange(cvFloor(bodies[i].y), pixels.rows);
    const auto lowest = [&](int begin, int end) {
      return MeasureBody(
                 {legs.colRange(std::max(begin, 0), std::min(end, legs.cols))})
          .bottom;
    };
    const double left = lowest(middle - reach, middle);
    const double right = lowest(middle, middle + reach);
    if (left * right == 0) continue;
    rows[0][i] = cvFloor(bodies[i].y) + left;
    rows[1][i] = cvFloor(bodies[i].y) + right;
  }
  return rows;
}

// How far the two sides move against each other, less their steepest jump: feet
// rise and fall, but what swings into view appears at once.
double Seesaw(const SideRows& rows) {
  std::vector<double> levels;
  double jump = 0;
  for (std::size_t i = 0; i < rows[0].size(); ++i) {
    levels.push_back(rows[0][i] - rows[1][i]);
    if (i > 0) jump = std::max(jump, std::abs(levels[i] - levels[i - 1]));
  }
  return Quantile(levels, 0.9) - Quantile(levels, 0.1) - jump;
}

}  // namespace

std::array<std::vector<double>, 2> SoleRows(
    std::span<const Premultiplied> frames, std::span<const Body> bodies) {
  const double height = UsualHeight(bodies);
  // The mass keeps its place over the line between the feet.
  const double axis =
      Mean(Track(bodies, &Body::foot_x)) - Mean(Track(bodies, &Body::x));
  SideRows rows = LowestBeside(frames, bodies, axis, cvCeil(height));
  // Hands or a staff may hang lower than the feet, further out.
  double best = kClearer * std::max(Seesaw(rows), 0.0);
  for (const double reach : kStances) {
    SideRows inner = LowestBeside(frames, bodies, 0, cvCeil(reach * height));
    if (Seesaw(inner) <= best) continue;
    best = Seesaw(inner);
    rows = std::move(inner);
  }
  return rows;
}

std::vector<double> FootLevels(std::span<const Premultiplied> frames,
                               std::span<const Body> bodies) {
  const double height = UsualHeight(bodies);
  auto [levels, right] = SoleRows(frames, bodies);
  for (std::size_t i = 0; i < levels.size(); ++i) {
    levels[i] = (levels[i] - right[i]) / height;
  }
  return levels;
}

FootPattern ReadFootPattern(std::span<const double> levels) {
  const double once = std::abs(Harmonic(levels, 1));
  const double twice = std::abs(Harmonic(levels, 2));
  if (once > twice && once > kLeastLevel) return FootPattern::kAlternate;
  // Two whole cycles swing twice too, but to both sides.
  const bool one_sided =
      Quantile(levels, 0) > -twice / 2 || Quantile(levels, 1) < twice / 2;
  return twice > 2 * std::max(once, kLeastLevel) && one_sided
             ? FootPattern::kSameFoot
             : FootPattern::kUnread;
}

std::optional<bool> NearFootLands(const Footage& loop, const LegFlow& legs,
                                  int strike, bool faces_left) {
  std::vector<double> shades(loop.count());
  for (int i = 0; i < loop.count(); ++i) {
    shades[i] = ShadeAcross(loop.frames[i], loop.bodies[i]);
  }
  // The leg that lands is ahead then, and goes back for a step after.
  const double ahead = faces_left ? -1 : 1;
  const double passing = strike + loop.count() / 4.0;
  const double in_front =
      -ahead * legs.drawings() / 2 *
      Harmonic(legs.RightwardInFront(), 1,
               passing * legs.drawings() / loop.count() - 0.5)
          .real();
  const double lighter = ahead * Harmonic(shades, 1, strike).real();
  const double lower =
      Harmonic(Track(loop.bodies, &Body::bottom), 1, passing).real() /
      UsualHeight(loop.bodies);
  const double evidence = in_front / kLeastCover + Hint(lighter / kLeastShade) +
                          Hint(lower / kLeastFloorGap);
  if (std::abs(evidence) < 1) return std::nullopt;
  return evidence > 0;
}

}  // namespace gambol
