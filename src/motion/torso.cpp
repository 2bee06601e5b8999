#include "motion/torso.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/error.h"
#include "core/parallel.h"
#include "image/box.h"
#include "image/pieces.h"
#include "motion/statistics.h"

namespace gambol {
namespace {

// In body heights from the top: where a neck may be, and how much of a figure
// with none is taken for its face.
constexpr double kHighestNeck = 0.08;
constexpr double kLowestNeck = 0.6;
constexpr double kFaceShare = 0.35;
constexpr double kLeastNarrowing = 0.06;  // Of the head's width.
constexpr double kEasing = 0.11;          // In body heights.
// In half torsos.
constexpr double kShoulderPlace = 0.55;
constexpr double kShoulderRadius = 0.45;

// The widest run in each row, which passes over arms and props held clear.
std::vector<PixelRun> TrunkRuns(const Picture& figure) {
  std::vector<PixelRun> rows(figure.rows);
  for (const PixelRun& run : FindRuns(Silhouette(figure))) {
    PixelRun& widest = rows[run.y];
    if (run.end - run.begin > widest.end - widest.begin) widest = run;
  }
  return rows;
}

// The row that narrows most against the widest above and below it.
int NeckRow(const std::vector<PixelRun>& rows) {
  const int height = static_cast<int>(rows.size());
  const auto width = [&](int y) { return rows[y].end - rows[y].begin; };
  std::vector<int> widest_below(height + 1);
  for (int y = height - 1; y >= 0; --y) {
    widest_below[y] = std::max(widest_below[y + 1], width(y));
  }
  int neck = cvFloor(kFaceShare * height);
  int deepest = 0;
  for (int y = 0, head = 0; y < kLowestNeck * height; ++y) {
    head = std::max(head, width(y));
    const int narrowing = std::min(head, widest_below[y]) - width(y);
    if (y >= kHighestNeck * height && narrowing >= deepest &&
        narrowing > kLeastNarrowing * head) {
      neck = y;
      deepest = narrowing;
    }
  }
  return neck;
}

// From -1 to 1 as before, but 0 at `bias`.
double Biased(double place, double bias) {
  return (place - bias) / (place < bias ? 1 + bias : 1 - bias);
}

cv::Point2d ChestCentre(const Torso& torso, const BreathSettings& settings) {
  return {torso.axis + settings.chest_x * torso.half_width,
          torso.rigid_row + settings.chest_y * torso.length()};
}

double ShoulderRow(const Torso& torso) {
  return torso.rigid_row + kEasing * torso.body.height;
}

}  // namespace

float Torso::FreedomAt(double row) const {
  const double easing = kEasing * body.height;
  return Falloff(1 - (row - rigid_row) / easing) *
         Falloff(1 - (sole() - row) / easing);
}

Torso MeasureTorso(const Picture& reference, const BreathSettings& settings) {
  Torso torso{.body = PaintedBounds(reference, kSolidAlpha)};
  const cv::Rect body = torso.body;
  if (body.height < 4) {
    throw Error("the frame shows no figure; name one that does");
  }
  const std::vector<PixelRun> rows = TrunkRuns(reference(body));
  torso.rigid_row = settings.rigid_row.value_or(body.y + NeckRow(rows));
  if (torso.rigid_row < body.y || torso.length() < 1 ||
      settings.axis_x.value_or(body.x) < body.x ||
      settings.axis_x.value_or(body.x) >= body.br().x) {
    throw Error(fmt::format(
        "--rigid-row or --axis-x is off the figure; keep to rows {} to {} and "
        "columns {} to {}",
        body.y, torso.sole() - 1, body.x, body.br().x - 1));
  }
  std::vector<double> middles;
  std::vector<double> widths;
  const int neck = cvFloor(torso.rigid_row) - body.y;
  for (const PixelRun& run :
       std::span(rows).subspan(neck, cvCeil(torso.length() / 2))) {
    middles.push_back(body.x + (run.begin + run.end - 1) / 2.0);
    widths.push_back(std::max(run.end - run.begin, 2));
  }
  torso.axis = settings.axis_x.value_or(Median(middles));
  torso.half_width = settings.torso_half.value_or(Median(widths) / 2);
  return torso;
}

cv::Rect ChestBox(const Torso& torso, const BreathSettings& settings,
                  cv::Size frame) {
  // Pixels; the last of a field stand for all beyond.
  constexpr int kStillRim = 2;
  const double half = torso.half_width;
  const cv::Size2d chest(2 * settings.chest_rx * half,
                         2 * settings.chest_ry * torso.length());
  cv::Rect box =
      cv::RotatedRect(ChestCentre(torso, settings), chest, settings.chest_tilt)
          .boundingRect();
  const cv::Size2d shoulders(2 * (kShoulderPlace + kShoulderRadius) * half,
                             2 * kShoulderRadius * half);
  box |=
      cv::RotatedRect(cv::Point2d(torso.axis, ShoulderRow(torso)), shoulders, 0)
          .boundingRect();
  const int neck = cvFloor(torso.rigid_row);
  const cv::Rect free(0, neck, frame.width, torso.body.br().y - neck);
  if (settings.arms_x != 0 || (box & free).empty()) box = free;
  return Inflated(box & free, kStillRim) & cv::Rect({}, frame);
}

ChestFields ShapeChest(const Torso& torso, const BreathSettings& settings,
                       cv::Rect box) {
  const double half = torso.half_width;
  const double length = torso.length();
  const cv::Point2d centre = ChestCentre(torso, settings);
  const double tilt = settings.chest_tilt * CV_PI / 180;
  const cv::Point2d along(std::cos(tilt), std::sin(tilt));
  const cv::Point2d rise = RiseOf(settings) * length;
  const double shoulder_row = ShoulderRow(torso);
  ChestFields fields{cv::Mat2f(box.size()), cv::Mat2f(box.size()),
                     cv::Mat2f(box.size()), cv::Mat2f(box.size())};
  ParallelFor(box.height, [&](int y) {
    const double free = torso.FreedomAt(box.y + y);
    for (int x = 0; x < box.width; ++x) {
      const cv::Point2d at(box.x + x, box.y + y);
      const cv::Point2d offset = at - centre;
      const double radius = cv::norm(
          cv::Point2d(Biased(along.dot(offset) / (settings.chest_rx * half),
                             settings.chest_bias),
                      Biased(along.cross(offset) / (settings.chest_ry * length),
                             settings.chest_bias_y)));
      const double chest =
          Falloff((radius - settings.chest_flat) / (1 - settings.chest_flat));
      const double out = (at.x - torso.axis) / half;
      const double shoulder =
          Falloff(cv::norm(cv::Point2d(std::abs(out) - kShoulderPlace,
                                       (at.y - shoulder_row) / half)) /
                  kShoulderRadius);
      const double arm = std::copysign(Falloff(2 - 2 * std::abs(out)), out) *
                         Falloff(2 * (offset.y / length));
      fields.rise(y, x) = cv::Vec2d(rise) * (free * chest);
      fields.swell(y, x) =
          cv::Vec2d(offset.x, settings.chest_round * offset.y) * (free * chest);
      fields.shoulders(y, x) = cv::Vec2d(
          0, -length * settings.shoulder * shoulder * (1 - chest) * free);
      fields.arms(y, x) = cv::Vec2d(settings.arms_x * half * arm * free, 0);
    }
  });
  return fields;
}

}  // namespace gambol
