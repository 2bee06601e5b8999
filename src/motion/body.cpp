#include "motion/body.h"

#include "core/parallel.h"
#include "motion/statistics.h"

namespace gambol {
namespace {

// Shares of the body's height.
constexpr double kHeadBand = 0.15;
constexpr double kLegBand = 0.25;
constexpr double kFootBand = 0.08;

constexpr double kMassAboveHead = 0.1;
constexpr int kFaintAlpha = 64;  // Less is haze, which does not end a body.

struct Moments {
  double mass = 0;
  double first = 0;
  double second = 0;

  void Add(double place, double weight) {
    mass += weight;
    first += weight * place;
    second += weight * place * place;
  }
  [[nodiscard]] double Centre() const { return mass > 0 ? first / mass : 0; }
  [[nodiscard]] double Spread() const {
    if (mass == 0) return 0;
    return std::sqrt(std::max(0.0, second / mass - Centre() * Centre()));
  }
};

struct Row {
  Moments across;
  int strongest = 0;  // Alpha.
};

Row MeasureRow(const cv::Vec4b* pixels, int width) {
  std::int64_t mass = 0;
  std::int64_t first = 0;
  std::int64_t second = 0;
  int strongest = 0;
  for (std::int64_t x = 0; x < width; ++x) {
    const int alpha = pixels[x][kAlpha];
    mass += alpha;
    first += alpha * x;
    second += alpha * x * x;
    strongest = std::max(strongest, alpha);
  }
  return {{mass / 255.0, first / 255.0, second / 255.0}, strongest};
}

// Rows that the band only partly covers count in part, so that a measure does
// not jump as the band slides.
Moments Band(std::span<const Row> rows, double top, double bottom) {
  Moments band;
  for (int y = cvFloor(top); y < bottom && y < std::ssize(rows); ++y) {
    const double share = std::min(y + 1.0, bottom) - std::max<double>(y, top);
    band.mass += share * rows[y].across.mass;
    band.first += share * rows[y].across.first;
    band.second += share * rows[y].across.second;
  }
  return band;
}

double LevelBelow(std::span<const Row> rows, double mass) {
  double y = 0;
  for (const Row& row : rows) {
    if (row.across.mass >= mass) return y + mass / row.across.mass;
    mass -= row.across.mass;
    ++y;
  }
  return y;
}

}  // namespace

Body MeasureBody(const Premultiplied& frame) {
  const cv::Mat4b& pixels = frame.pixels;
  std::vector<Row> rows(pixels.rows);
  Moments down;
  Body body;
  int first = -1;
  int last = -1;
  for (int y = 0; y < pixels.rows; ++y) {
    rows[y] = MeasureRow(pixels[y], pixels.cols);
    down.Add(y, rows[y].across.mass);
    if (rows[y].strongest < kFaintAlpha) continue;
    if (first < 0) first = y;
    last = y;
    body.touches_edge |= y == 0 || y == pixels.rows - 1 ||
                         pixels(y, 0)[kAlpha] >= kSolidAlpha ||
                         pixels(y, pixels.cols - 1)[kAlpha] >= kSolidAlpha;
  }
  if (first < 0) return {};

  const Moments across = Band(rows, 0, pixels.rows);
  body.area = down.mass;
  body.x = across.Centre() + 0.5;
  body.y = down.Centre() + 0.5;
  body.x_spread = across.Spread();
  body.y_spread = down.Spread();
  body.top = first + (first < last ? 1 - rows[first].strongest / 255.0 : 0);
  body.bottom = last + rows[last].strongest / 255.0;
  body.height = body.bottom - body.top;
  const auto lowest = [&](double share) {
    return Band(rows, body.bottom - share * body.height, body.bottom);
  };
  body.head_x =
      Band(rows, body.top, body.top + kHeadBand * body.height).Centre() + 0.5;
  body.head_y = LevelBelow(rows, kMassAboveHead * body.area);
  body.foot_x = lowest(kFootBand).Centre() + 0.5;
  body.leg_spread = lowest(kLegBand).Spread();
  return body;
}

std::vector<Body> MeasureBodies(std::span<const Premultiplied> frames) {
  std::vector<Body> bodies(frames.size());
  ParallelFor(std::ssize(frames),
              [&](int i) { bodies[i] = MeasureBody(frames[i]); });
  return bodies;
}

std::vector<double> Track(std::span<const Body> bodies,
                          double Body::* measure) {
  std::vector<double> track(bodies.size());
  std::ranges::transform(bodies, track.begin(), measure);
  return track;
}

double UsualHeight(std::span<const Body> bodies) {
  return std::max(1.0, Median(Track(bodies, &Body::height)));
}

}  // namespace gambol
